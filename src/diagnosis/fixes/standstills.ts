import { largestFirst, total } from "../../model/collections.ts";
import { counted, formatDuration, listed } from "../../model/phrases.ts";
import { hasEnded, type Pod, podKey } from "../../model/pod.ts";
import { formatResource } from "../../model/quantity.ts";
import { amountOf } from "../../model/resources.ts";
import type { Application, Ask } from "../../model/scheduler.ts";
import { isWithheld } from "../../model/scope.ts";
import { shell } from "../../model/shell.ts";
import { gangPolicyOf } from "../../model/task-groups.ts";
import { forecast } from "../forecast/forecast.ts";
import { type Cause, type Remedy, warning } from "../gates/cause.ts";
import { askFor } from "../snapshot/asks.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { namesOf, startsAfter } from "./endings.ts";
import type { Limit } from "./line.ts";
import { hasPreempted } from "./preemption.ts";
import { leastThat, type Trials } from "./trial.ts";

// Room that will not come free by itself: deadlocks, and pods that do not finish terminating.

interface Held {
  trials: Trials;
  /** On root, it stands for the nodes. */
  limit: Limit;
  holders: readonly Application[];
}

/** The labels of the pod that leads a Spark, Flink or Ray job, and does no work without the others. */
const LEADS = Object.entries({ "spark-role": "driver", component: "jobmanager", "ray.io/node-type": "head" });
const MOST_ENDED = 64;

function placeOf({ queue, limit }: Limit): string {
  return limit ? `the limit in ${queue}` : queue === "root" ? "the cluster" : queue;
}

function amountIn(asks: readonly Ask[], resource: string = "vcore"): string {
  return formatResource(resource, total(asks.map(({ resources }) => amountOf(resources, resource))));
}

function waitingOf(snapshot: Snapshot, { id, asks }: Application): Ask[] {
  const waits = (pod: Pod): boolean => pod.nodeName === undefined && !hasEnded(pod);
  return (
    asks ??
    snapshot.lookups
      .podsOfApplication(id)
      .filter(waits)
      .map((pod) => askFor(snapshot, pod))
  );
}

function isDriver({ lookups }: Snapshot, { pod: key = "" }: Ask): boolean {
  const pod = lookups.pods().get(key);
  return pod?.hidden?.includes("spec")
    ? key.endsWith("-driver")
    : LEADS.some(([name, value]) => pod?.labels[name] === value);
}

/** Two or more that each hold a part and wait for the rest, if none would get it even once all the other holders had ended. */
function lockedAmong(
  { trials: { snapshot, budget }, holders }: Held,
  holdsPart: (one: Application) => boolean,
): Application[] | undefined {
  const stuck = new Set(holders.filter(holdsPart));
  if (stuck.size < 2) return undefined;
  const end = holders.filter((one) => !stuck.has(one)).map(({ id }) => id);
  const { applications, pods, doubts } = forecast(snapshot, { end }, { budget });
  const ids = new Set([...stuck].map(({ id }) => id));
  const moves = [...ids].some((id) => (applications.get(id)?.[1] ?? 0) > 0);
  const isKeptOff = [...pods.values()].some(
    ({ application, hold }) => ids.has(application) && hold?.kind === "filters",
  );
  const isSure = doubts.every(({ kind }) => kind === "pod-spec");
  return moves || isKeptOff || !isSure ? undefined : largestFirst(stuck, ({ submittedAt = 0 }) => submittedAt);
}

/** `locked` is newest first, and the newest have the least to lose. */
function endNewest(trials: Trials, locked: readonly Application[], noun: string): Remedy | undefined {
  const ids = locked.map(({ id }) => id).filter((id) => id !== trials.situation.task.applicationId);
  const count = leastThat(Math.min(ids.length, MOST_ENDED), (some) => startsAfter(trials, { end: ids.slice(0, some) }));
  const end = ids.slice(0, count ?? 1);
  const which =
    ids.length === 1
      ? `the other ${noun}`
      : end.length === 1
        ? `the newest other ${noun}`
        : `the ${end.length} newest other ${noun}s`;
  return { summary: `End ${which} (${namesOf(end)}), to be submitted again later`, ends: { end } };
}

function driverDeadlock(held: Held): Cause | undefined {
  const { trials, limit } = held;
  const { snapshot, situation } = trials;
  const locked = lockedAmong(
    held,
    (one) => one.allocations.every((ask) => isDriver(snapshot, ask)) && waitingOf(snapshot, one).length > 0,
  );
  if (!locked) return undefined;
  const { resource = "vcore" } = limit;
  const drivers = locked.flatMap(({ allocations }) => allocations);
  const room = total(drivers.map(({ resources }) => amountOf(resources, resource)));
  const each = room / BigInt(locked.length) + amountOf(situation.task.size, resource);
  const most = Math.max(1, Number(room / (each || 1n)));
  const queue = limit.queue === "root" ? "their queues" : limit.queue;
  return warning(
    "driver-deadlock",
    `this is a deadlock: drivers fill ${placeOf(limit)}`,
    () => [
      `${counted(locked.length, "driver")} hold ${amountIn(drivers, resource)}, and each waits for executors that have no room, so none will ever end.`,
      `To keep it from coming back, set maxapplications of ${queue} to ${most} or fewer, or submit each job as a gang.`,
    ],
    () => [endNewest(trials, locked, "application")],
  );
}

function gangDeadlock(held: Held): Cause | undefined {
  const { trials, limit } = held;
  const { snapshot, situation } = trials;
  const isPlaceholder = ({ placeholder }: Ask): boolean => placeholder === true;
  const locked = lockedAmong(
    held,
    (one) => one.allocations.every(isPlaceholder) && waitingOf(snapshot, one).some(isPlaceholder),
  );
  if (!locked) return undefined;
  const parts = locked.map((one) => {
    const members = one.allocations.length + waitingOf(snapshot, one).filter(isPlaceholder).length;
    return `${isWithheld(one.id) ? "another tenant's gang" : one.id} has ${one.allocations.length} of its ${members}`;
  });
  const isOwn = locked.some(({ id }) => id === situation.task.applicationId);
  const timeout = formatDuration(gangPolicyOf(situation.task.pod.annotations).timeoutSeconds * 1000);
  return warning(
    "gang-deadlock",
    `this is a deadlock: ${locked.length} gangs each hold a part of ${placeOf(limit)}`,
    () => [
      `Of their placeholders, ${listed(parts)}.`,
      `None lets go until its placeholders time out${isOwn ? `, after ${timeout} for this one` : ""}.`,
    ],
    () => [endNewest(trials, locked, "gang")],
  );
}

/** A ReplicaSet is named after its Deployment and the hash of its template. */
function revisionOf({ owners, labels }: Pod): { deployment: string; hash: string } | undefined {
  const [set, hash] = [owners?.find(({ kind }) => kind === "ReplicaSet")?.name, labels["pod-template-hash"]];
  return hash && set?.endsWith(`-${hash}`) ? { deployment: set.slice(0, -hash.length - 1), hash } : undefined;
}

function rolloutDeadlock({ trials, limit, holders }: Held): Cause | undefined {
  const { pod } = trials.situation.task;
  const own = revisionOf(pod);
  if (!own) return undefined;
  const mates = trials.snapshot.lookups
    .boundPods()
    .filter((one) => one.namespace === pod.namespace && revisionOf(one)?.deployment === own.deployment);
  // While an old pod goes or a new one comes up, the rollout still moves.
  if (mates.some(({ deleting, phase }) => deleting || phase === "Pending")) return undefined;
  const holding = new Set(holders.flatMap(({ allocations }) => allocations.map((ask) => ask.pod)));
  const isOld = (one: Pod): boolean =>
    revisionOf(one)?.hash !== own.hash && (one.createdAt ?? 0) <= (pod.createdAt ?? Infinity);
  const old = mates
    .filter(isOld)
    .map(podKey)
    .filter((key) => holding.has(key));
  const count = leastThat(old.length, (some) => startsAfter(trials, { remove: old.slice(0, some) }));
  if (count === undefined) return undefined;
  return warning(
    "rollout-deadlock",
    `this is a deadlock: the rollout of Deployment ${own.deployment} needs its old pods' room`,
    () => [
      `Its ${counted(old.length, "old pod")} in ${placeOf(limit)} may stop only once a new one is ready, since maxUnavailable lets no more go first.`,
    ],
    () => [
      {
        summary: `Let the rollout stop ${counted(count, "old pod")} first: raise strategy.rollingUpdate.maxUnavailable by ${count}`,
        command: shell`kubectl -n ${pod.namespace} edit deployment ${own.deployment}`,
        risk: "Fewer replicas serve during the rollout.",
        ends: { remove: old.slice(0, count) },
      },
    ],
  );
}

function holdersTerminating({ trials, limit, holders }: Held): Cause | undefined {
  const pods = trials.snapshot.lookups.pods();
  const leaving = holders.flatMap(({ allocations }) => allocations).filter(({ pod = "" }) => pods.get(pod)?.deleting);
  const remove = leaving.flatMap(({ pod }) => pod ?? []);
  if (remove.length === 0 || hasPreempted(trials.situation)) return undefined;
  // On a whole cluster some pod is always terminating.
  if (limit.queue === "root" && !startsAfter(trials, { remove })) return undefined;
  const first = pods.get(remove.find((key) => !isWithheld(key)) ?? "");
  return warning(
    "holders-terminating",
    "pods that are terminating still hold the room",
    () => [
      `${amountIn(leaving, limit.resource)} in ${placeOf(limit)} is held by ${counted(remove.length, "Terminating pod")} (${namesOf(remove)}).`,
      "A pod counts until it is gone, and a finalizer or a lost node can keep it for ever.",
    ],
    () => [
      {
        summary:
          "Once they are past their grace period, clear what keeps them: remove the finalizer, or force the deletion",
        command: first && shell`kubectl -n ${first.namespace} delete pod ${first.name} --grace-period=0 --force`,
        risk: "On a node that is only cut off, the containers may still run.",
        ends: { remove },
      },
    ],
  );
}

export function standstillOf(held: Held): Cause | undefined {
  const terminating = holdersTerminating(held);
  if (terminating || held.limit.resource === undefined) return terminating;
  return rolloutDeadlock(held) ?? gangDeadlock(held) ?? driverDeadlock(held);
}
