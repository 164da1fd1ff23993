import { groupBy } from "../../model/collections.ts";
import { hasEnded, type Pod } from "../../model/pod.ts";
import { applicationIdOf, identityOf, isPlaceholder, requestedQueueOf } from "../../model/pod-identity.ts";
import type { Application, Ask } from "../../model/scheduler.ts";
import type { ApplicationInput, PodInput } from "../../simulation/input.ts";
import { askFor } from "../snapshot/asks.ts";
import { placeNow } from "../snapshot/placement.ts";
import type { Snapshot, Work } from "../snapshot/snapshot.ts";
import { toPodInput } from "./pods.ts";

// The applications and pods of a cluster, as the simulation takes them.

/** An application takes its queue and user from its first pod. */
export function newApplication(snapshot: Snapshot, id: string, first: Pod, pods: PodInput[]): ApplicationInput {
  const identity = identityOf(first);
  const requestedQueue = requestedQueueOf(first, snapshot.release);
  const asked = snapshot.queues?.get(requestedQueue?.toLowerCase() ?? "");
  const queue = snapshot.config ? placeNow(snapshot, { pod: first, identity, requestedQueue })?.queue : asked?.path;
  return { id, queue, ...identity, submittedAt: first.createdAt, isRunning: false, hasSlot: false, pods };
}

function isWaiting(pod: Pod): boolean {
  return pod.nodeName === undefined && pod.schedulerName === "yunikorn" && !pod.deleting && !pod.gates?.length;
}

/** `unasked` are its waiting pods that the core has no ask for. */
function toApplicationInput(
  snapshot: Snapshot,
  application: Application,
  known: readonly PodInput[],
  unasked: readonly Pod[],
): ApplicationInput {
  const { id, queue, user, groups = [], state, submittedAt, allocations, asks } = application;
  const { evidence, queues } = snapshot;
  const isGathering = unasked.length > 0 && (known.some(({ ask }) => ask.placeholder) || unasked.some(isPlaceholder));
  // Any other pod that the core does not know is stuck in the shim.
  const coming = unasked
    .filter((pod) => !asks || isGathering || (pod.createdAt ?? 0) > (evidence.schedulerObservedAt ?? Infinity))
    .map((pod) => toPodInput(snapshot, askFor(snapshot, pod), pod, isGathering && !isPlaceholder(pod)));
  const isRunning = state !== "New" && state !== "Accepted";
  const isAllocating = queues?.get(queue)?.allocatingApplications?.includes(id) ?? allocations.length > 0;
  return {
    id,
    queue,
    user,
    groups,
    submittedAt,
    isRunning,
    resting: undefined,
    pods: coming.length > 0 ? known.concat(coming) : known,
    chargedGroup: evidence.userUsage?.get(user)?.chargedGroups?.[id],
    hasSlot: isRunning ? state !== "Completing" : isAllocating,
  };
}

export function workOf(snapshot: Snapshot): Work {
  const { evidence, lookups, release } = snapshot;
  const all = lookups.pods();
  const inputsOf = ({ allocations, asks = [] }: Application): PodInput[] =>
    allocations.concat(asks).map((ask) => {
      const pod = all.get(ask.pod ?? "");
      const dated = ask.requestedAt === undefined && pod ? { ...ask, requestedAt: pod.createdAt } : ask;
      return toPodInput(snapshot, dated, pod);
    });
  const unsettled = new Map<string | undefined, Pod>();
  all.forEach((pod, key) => {
    if (pod.nodeName === undefined || pod.deleting || hasEnded(pod)) unsettled.set(key, pod);
  });
  const isSettled = ({ pod, nodeName, preempted }: Ask): boolean =>
    Boolean(nodeName) && !preempted && !unsettled.has(pod);
  const asked = snapshot.applications.map((one) =>
    !one.asks?.length && one.allocations.every(isSettled) ? undefined : inputsOf(one),
  );
  const known = new Set(asked.flatMap((inputs) => inputs?.map(({ pod }) => pod) ?? []));
  const rest = [...unsettled.values()].filter((pod) => !known.has(pod) && !hasEnded(pod));
  const unasked = groupBy(rest.filter(isWaiting), (pod) => applicationIdOf(pod, release));
  const live = snapshot.applications.map((one, at) => {
    const coming = unasked.get(one.id);
    const inputs = asked[at] ?? (coming && inputsOf(one));
    const input = toApplicationInput(snapshot, one, inputs ?? [], coming ?? []);
    if (!inputs) input.resting = { count: one.allocations.length, pods: () => inputsOf(one) };
    return input;
  });
  for (const { id } of live) unasked.delete(id);
  const arriving = [...unasked].flatMap(([id, pods]) => {
    const first = pods.reduce((oldest, pod) => ((pod.createdAt ?? 0) < (oldest.createdAt ?? 0) ? pod : oldest));
    if (evidence.complete.has("applications") && (first.createdAt ?? 0) <= (evidence.schedulerObservedAt ?? Infinity))
      return [];
    const isGathering = pods.some(isPlaceholder);
    const inputs = pods.map((pod) =>
      toPodInput(snapshot, askFor(snapshot, pod), pod, isGathering && !isPlaceholder(pod)),
    );
    return newApplication(snapshot, id, first, inputs);
  });
  return {
    applications: [...live, ...arriving],
    otherPods(): Pod[] {
      const asks = snapshot.applications.flatMap(({ allocations, asks = [] }) => allocations.concat(asks));
      const inApplications = new Set(asks.map(({ pod }) => all.get(pod ?? "")));
      return lookups.boundPods().filter((pod) => !inApplications.has(pod));
    },
    isOtherLeaving: rest.some(({ nodeName }) => nodeName !== undefined),
    boundPods: lookups.boundPods(),
  };
}
