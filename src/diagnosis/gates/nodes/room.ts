import { distinct, largest, largestFirst, lazy, memoByOwner, present, total } from "../../../model/collections.ts";
import { counted, listed } from "../../../model/phrases.ts";
import { formatAmount, formatResource, formatResources } from "../../../model/quantity.ts";
import { amountOf, fitsIn, type Resources, scaleResources, shortIn } from "../../../model/resources.ts";
import type { Ask } from "../../../model/scheduler.ts";
import { isSystemTaint } from "../../../predicates/taints.ts";
import type { Host } from "../../snapshot/hosts.ts";
import { derive } from "../../snapshot/reads.ts";
import { shortagesUnder } from "../../snapshot/shortage.ts";
import type { PodTask, Situation } from "../../snapshot/situation.ts";
import { blocker, type Cause, type Remedy } from "../cause.ts";
import { askForLess, hiddenBulk } from "../demand.ts";
import { type Fit, fitAmong } from "./fit.ts";
import { addNodes, describeExclusions, describeSignal, type Funnel } from "./funnel.ts";
import { describeReserved, releaseReserved } from "./reservations.ts";
import { taintSetsOf, tolerate } from "./taints.ts";

export function noNodes(situation: Situation): Cause {
  return blocker(
    "no-nodes",
    "the cluster has no nodes",
    () => ["With none, the scheduler tries no pod, and from 1.5 it signals no autoscaler either."],
    () => [addNodes({ situation, hosts: [], excluded: [], count: 1 }, "and keep one running at all times")],
  );
}

export function resourceAbsent(funnel: Funnel, resources: string[]): Cause {
  const { size } = funnel.situation.task;
  return blocker(
    "resource-not-in-cluster",
    `no node offers ${listed(resources)}`,
    () => [
      `It asks for ${listed(resources.map((name) => formatResource(name, amountOf(size, name))))}, and no node lists that under allocatable. A node with the device lists it only once its device plugin runs.`,
    ],
    () => [
      addNodes(funnel),
      { summary: "If such nodes exist, mend their device plugin, or the resource's name in the pod" },
    ],
  );
}

function roomOn({ available, capacity }: Host): Resources {
  return available ?? capacity;
}

/** The room, in each resource that is short, on the node where the request must shrink least. */
function bestRoom(size: Resources, rooms: Resources[]): Resources {
  const share = (room: Resources): number =>
    Math.min(...[...size].map(([name, amount]) => (amount > 0n ? Number(amountOf(room, name)) / Number(amount) : 1)));
  const [best] = largestFirst(rooms, share);
  return new Map(shortIn(best, size).map((name) => [name, amountOf(best, name)]));
}

/** `rooms` are the sizes that the nodes come in. */
export function largerThanEveryNode(funnel: Funnel, size: Resources, rooms: readonly Resources[]): Cause {
  const { situation, hosts, excluded } = funnel;
  const { scarce } = fitAmong([rooms], size, 1);
  const compare = (name: string): string =>
    `${formatResource(name, amountOf(size, name))}, where the largest has ${formatAmount(name, largest(rooms.map((room) => amountOf(room, name))))}`;
  return blocker(
    "request-exceeds-every-node",
    `it asks for more ${listed(scarce)} than any node${excluded.length > 0 ? " that it could use" : ""} has`,
    () => [
      `It would not fit on an empty node: it needs ${scarce.map(compare).join("; and ")}.`,
      hiddenBulk(situation, scarce[0] ?? ""),
      describeExclusions(funnel),
    ],
    () => [addNodes(funnel), askForLess(bestRoom(size, hosts.map(roomOn)))],
  );
}

function describeRoom({ hosts, count }: Funnel, size: Resources, name: string, fitting: number): string {
  const free = hosts.map(({ available }) => largest([amountOf(available, name)]));
  const need = amountOf(size, name);
  const nodes = counted(hosts.length, "node");
  if (count > 1) {
    return `${count} of ${formatResources(size)} each must fit, and ${nodes} ${hosts.length === 1 ? "has" : "have"} room for ${fitting}: ${formatResource(name, total(free))} are free in all.`;
  }
  const scattered =
    total(free) >= need && largest(free) < need
      ? ` ${formatAmount(name, total(free))} are free in all, but a pod cannot span nodes.`
      : "";
  return `It needs ${formatResource(name, need)}, and ${hosts.length === 1 ? "what is free on that one node" : `the most that is free on any of ${nodes}`} is ${formatAmount(name, largest(free))}.${scattered}`;
}

function describeForeign({ hosts }: Funnel, name: string): string | false {
  const foreign = total(hosts.map((host) => amountOf(host.foreign, name)));
  const capacity = total(hosts.map((host) => amountOf(host.capacity, name)));
  return (
    foreign * 4n >= capacity &&
    `Pods of other schedulers hold ${formatAmount(name, foreign)} of the ${formatResource(name, capacity)}, which no queue's usage shows.`
  );
}

function tolerateRoomyNodes({ excluded, situation: { task } }: Funnel): Remedy | undefined {
  const roomy = excluded
    .flatMap(({ hosts }) => hosts())
    .filter(({ available }) => available && fitsIn(available, task.size));
  const [taints] = taintSetsOf(roomy, task.pod.tolerations).find(([set]) => set.length > 0) ?? [];
  return taints && !taints.some(({ key }) => isSystemTaint(key))
    ? { ...tolerate(taints), onlyIfEnough: true }
    : undefined;
}

/** `lists` hold the usable nodes that no other pod has reserved. */
function nodesFull(funnel: Funnel, size: Resources, lists: Host[][], { copies: fitting, scarce }: Fit): Cause {
  const { situation, excluded, count } = funnel;
  const open = lazy(() => lists.flat());
  const [name = "vcore"] = scarce;
  const closed = lists.reduce((left, { length }) => left - length, funnel.hosts.length);
  const isReserved = closed === funnel.hosts.length;
  return blocker(
    "nodes-full",
    isReserved
      ? "every node that it could use is reserved for another pod"
      : `no node${excluded.length > 0 ? " that it could use" : ""} has enough ${listed(scarce, 3, "or")} free`,
    () => [
      !isReserved && describeRoom({ ...funnel, hosts: open() }, size, name, fitting),
      describeReserved(funnel, size) ||
        (!isReserved && closed > 0 && `That leaves out ${counted(closed, "node")} reserved for other pods.`),
      describeExclusions(funnel),
      describeForeign(funnel, name),
      hiddenBulk(situation, name),
      describeSignal(situation.task),
    ],
    () => [
      addNodes({ ...funnel, count: count - fitting }, excluded.length > 0 ? "like those that it could use" : ""),
      count === 1 && askForLess(bestRoom(size, open().map(roomOn))),
      releaseReserved(funnel, size),
      tolerateRoomyNodes(funnel),
    ],
  );
}

/** For when only the root queue's totals are known. */
function clusterFull(resource: string, free: bigint, need: bigint): Cause {
  return blocker(
    "nodes-full",
    `no node has enough ${resource} free`,
    () => [
      `It needs ${formatResource(resource, need)}, and all nodes together have ${formatAmount(resource, free)} free.`,
    ],
    () => [{ summary: "Add a node, or wait for running pods to end" }],
  );
}

const vacancies = memoByOwner<{ unreserved: Host[]; rooms: Resources[]; reservedBy: Map<string, Host> }>();

export function checkFreeRoom(funnel: Funnel, size: Resources): Cause | undefined {
  const { hosts, count, situation } = funnel;
  const { unreserved, rooms, reservedBy } = vacancies(hosts, "", () => {
    const free = hosts.filter(({ reservedFor }) => reservedFor.length === 0);
    const reservations = hosts.flatMap((host) => host.reservedFor.map((uid) => [uid, host] as const));
    return { unreserved: free, rooms: free.map(roomOn), reservedBy: new Map(reservations) };
  });
  const asksOf = ({ ask, applicationId }: PodTask): Ask[] =>
    count > 1 ? (situation.snapshot.lookups.application(applicationId)?.asks ?? []) : present(ask);
  const ownIds = new Set(
    derive(situation.task, (one) => asksOf(one).flatMap(({ uid }) => (reservedBy.has(uid) ? uid : []))),
  );
  const own = distinct([...ownIds].flatMap((uid) => reservedBy.get(uid) ?? [])).filter(({ reservedFor }) =>
    reservedFor.every((uid) => ownIds.has(uid)),
  );
  const fit = fitAmong([own.map(roomOn), rooms], size, count);
  return fit.copies < count ? nodesFull(funnel, size, [own, unreserved], fit) : undefined;
}

export function checkTotals({ snapshot, task }: Situation, count: number): Cause[] {
  const root = snapshot.usageFrom === "scheduler" ? snapshot.queues?.get("root") : undefined;
  const [short] = root ? shortagesUnder("root", root.max, root.allocated, scaleResources(task.size, count)) : [];
  return short ? [clusterFull(short.resource, short.max - short.used, short.need)] : [];
}
