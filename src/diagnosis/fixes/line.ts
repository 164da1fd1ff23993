import { distinct, groupBy, total } from "../../model/collections.ts";
import { counted } from "../../model/phrases.ts";
import { identityOf } from "../../model/pod-identity.ts";
import { podSize } from "../../model/pod-size.ts";
import { amountOf, NO_RESOURCES, type Resources, scaleResources, sumResources } from "../../model/resources.ts";
import { isWithinQueue } from "../../model/scheduler.ts";
import { taskGroupNameOf } from "../../model/task-groups.ts";
import type { Precedence, WatchedFate } from "../../simulation/outcome.ts";
import type { Raise } from "../gates/cause.ts";
import { taskGroupsFor, unplacedGroupsOf } from "../gates/gangs/placeholders.ts";
import type { Situation } from "../snapshot/situation.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { holderLimitsOf, usageOf } from "../snapshot/usage.ts";
import type { Trial } from "./trial.ts";

// Those that the simulation starts before the pod, and what they take of each limit.

export type Ahead = WatchedFate["ahead"];
export type Limit = Omit<Raise, "amount">;

const REASONS: Record<Precedence, string> = {
  reservation: "by reserving a node first",
  queue: "from another queue",
  priority: "of a higher priority",
  share: "with a smaller share of the queue",
  age: "older",
  chance: "of the same age, in no fixed order",
  fits: "small enough to pass it",
  race: "that may slip in as a node joins",
};

/** A gang's member takes its placeholder's room, and so no place of its own. */
export function lineOf({ outcome, tried: { snapshot } }: Trial): Ahead {
  const ahead = outcome()?.watched?.ahead ?? [];
  const gangs = new Set(ahead.flatMap(({ isPlaceholder, application }) => (isPlaceholder ? application : [])));
  return ahead.filter(({ pod, application, isPlaceholder }) => {
    if (isPlaceholder || !taskGroupNameOf(snapshot.lookups.pods().get(pod)?.annotations ?? {})) return true;
    return !gangs.has(application) && !snapshot.lookups.application(application)?.placeholders.length;
  });
}

function sizeOf({ lookups, release }: Snapshot, key: string): Resources {
  const pod = lookups.pods().get(key);
  return pod ? (lookups.askOf(pod)?.ask.resources ?? podSize(pod, release)) : NO_RESOURCES;
}

/** For a gang, all the placeholders that it lacks. */
export function needOf(situation: Situation): Resources {
  const groups = unplacedGroupsOf(
    situation,
    taskGroupsFor(situation)?.groups ?? [],
    !situation.task.application && situation.task.resubmitted === true,
  );
  const sizes = groups.map(({ placeholder, lacking }) => scaleResources(placeholder.size, lacking));
  return sizes.length > 0 ? sumResources(sizes) : situation.task.size;
}

export function countedAgainst(snapshot: Snapshot, { queue, limit }: Limit, ahead: Ahead): Ahead {
  return ahead.filter((start) => {
    if (!isWithinQueue(start.queue, queue)) return false;
    if (!limit) return true;
    const pod = snapshot.lookups.pods().get(start.pod);
    const { user = "", groups = [] } =
      snapshot.lookups.application(start.application) ?? (pod && identityOf(pod)) ?? {};
    return holderLimitsOf(snapshot, start.queue, { identity: { user, groups }, applicationId: start.application }).some(
      (one) => one.queue === queue && one.holder.kind === limit.holder.kind && one.holder.name === limit.holder.name,
    );
  });
}

/** What the limit must be for all that runs, those that started first in this trial, and the pod. */
export function amountFor(trial: Trial, wanted: Limit): bigint {
  const { snapshot, task } = trial.tried;
  const { limit, resource } = wanted;
  const queue = snapshot.queues?.get(wanted.queue);
  const usage = limit && usageOf(snapshot, limit);
  const ahead = countedAgainst(snapshot, wanted, lineOf(trial));
  if (resource !== undefined) {
    const sizes = [
      limit ? usage?.used : queue?.allocated,
      needOf(trial.tried),
      ...ahead.map(({ pod }) => sizeOf(snapshot, pod)),
    ];
    return total(sizes.map((size) => amountOf(size, resource)));
  }
  const admitted = distinct([task.applicationId, ...ahead.map(({ application }) => application)]).filter(
    (id) => !snapshot.lookups.application(id)?.allocations.length,
  );
  return BigInt(((limit ? usage?.applications.length : queue?.runningApplications) ?? 0) + admitted.length);
}

/** `4 pods are ahead of it: 3 of a higher priority, 1 older.` */
export function describeLine(ahead: Ahead, unit: "pod" | "application"): string | undefined {
  const places = [...groupBy(ahead, (start) => start[unit]).values()].map(([first]) => first);
  if (places.length === 0) return undefined;
  const groups = [...groupBy(places, ({ because }) => REASONS[because])];
  const reasons = groups.map(([reason, { length }]) =>
    groups.length > 1 ? `${length} ${reason}` : length > 1 ? `all ${reason}` : reason,
  );
  const isSure = places.every(({ because }) => !["chance", "queue", "race"].includes(because));
  const verb = isSure ? (places.length > 1 ? "are" : "is") : "may be";
  return `${counted(places.length, unit)} ${verb} ahead of it in line${groups.length > 1 ? ":" : ","} ${reasons.join(", ")}.`;
}
