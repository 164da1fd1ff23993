import { distinct, largest } from "../../model/collections.ts";
import { isPreemption } from "../../model/kubernetes.ts";
import { counted, formatDuration, listed } from "../../model/phrases.ts";
import { formatAmount, formatResource, formatResources } from "../../model/quantity.ts";
import { amountOf } from "../../model/resources.ts";
import { isWithheld } from "../../model/scope.ts";
import type { Obstacle, Outcome } from "../../simulation/outcome.ts";
import type { Remedy } from "../gates/cause.ts";
import type { Situation } from "../snapshot/situation.ts";
import { amountFor, needOf } from "./line.ts";
import type { Trial } from "./trial.ts";

// Why preemption has not made room, and the setting that would let it.

function named(queue: string): string {
  return isWithheld(queue) ? "another tenant's queue" : queue;
}

export function hasPreempted({ snapshot, task: { ask, application, pod } }: Situation): boolean {
  const asks = ask ? [ask] : (application?.asks?.filter(({ placeholder }) => placeholder) ?? []);
  if (asks.some(({ triggeredPreemption }) => triggeredPreemption)) return true;
  const { uid } = pod;
  return (
    uid !== undefined && snapshot.lookups.notableEvents().some((one) => one.message.includes(uid) && isPreemption(one))
  );
}

function reasonOf(obstacle: Obstacle): string | undefined {
  const queue = "queue" in obstacle ? named(obstacle.queue) : "";
  switch (obstacle.kind) {
    case "partition-disabled":
      return "preemption is switched off for the partition";
    case "policy-never":
      return "its preemptionPolicy is Never";
    case "ten-ahead":
      return "before 1.8 only a queue's first ten waiting pods try to";
    case "no-guarantee":
      return `${queue} has no guarantee, and no priority makes up for that`;
    case "over-guarantee": {
      const { resource, guaranteed, used, asked } = obstacle;
      return `${queue} would then use ${formatAmount(resource, BigInt(used + asked))}, over its guarantee of ${formatResource(resource, BigInt(guaranteed))}`;
    }
    case "fence":
      return `${queue} has preemption.policy: fence, and the pods that it could take are outside that`;
    case "full-queue":
      return `only pods inside ${queue}, which is full, could make room, and none there may be taken`;
    case "victims-disabled":
      return `${queue}, which holds the room, has preemption.policy: disabled`;
    case "victims-guaranteed":
      return `${queue}, which holds the room, is within its own guarantee`;
    case "offset":
      return `priority.offset: ${obstacle.offset} on ${queue} ranks the pods that hold the room above it`;
    case "priority-fence":
      return `priority.policy: fence on ${queue}, with priority.offset: ${obstacle.offset}, ranks the pods that hold the room above it`;
    case "priority":
      return `the pods in ${queue} have priority ${obstacle.victimPriority}, above its ${obstacle.priority}`;
    case "no-victims":
      return "no other queue runs a pod that could be taken";
    case "too-little":
      return "the pods that it may take would not free enough on any one node";
    default:
      return undefined;
  }
}

export function describeObstacle(obstacle: Obstacle): string | undefined {
  if (obstacle.kind === "delay") {
    const [delay, left] = [formatDuration(obstacle.delayMs), formatDuration(obstacle.leftMs)];
    const rest = left === delay ? "which has only just begun" : `of which ${left} are left`;
    return `It may preempt only after the preemption.delay of ${named(obstacle.queue)}, ${delay}, ${rest}.`;
  }
  const reason = reasonOf(obstacle);
  return reason && `It cannot preempt: ${reason}.`;
}

/** Only settings on the pod's own path: another queue's protection is not the asker's to drop. */
export function lifting(trial: Trial, leaf: string, obstacle: Obstacle): (Remedy & { sets: string }) | undefined {
  const queue = "queue" in obstacle ? obstacle.queue : leaf;
  const own = trial.tried.snapshot.queues?.get(queue);
  if (!own?.isManaged) return undefined;
  const property = (key: string, value: string): Remedy & { sets: string } => ({
    sets: `${queue} ${key}`,
    summary: `Set ${key} of ${queue} to ${value}, so that it may preempt`,
    config: [{ set: "property", queue, key, value }],
  });
  if (obstacle.kind === "fence") return property("preemption.policy", "default");
  if (obstacle.kind === "delay") return property("preemption.delay", "30s");
  if (obstacle.kind === "offset" && obstacle.offset < 0) return property("priority.offset", "0");
  if (!["no-guarantee", "over-guarantee", "too-little"].includes(obstacle.kind)) return undefined;
  const { applications } = trial.tried.snapshot;
  const victims =
    obstacle.kind === "too-little" ? applications.flatMap((one) => (one.queue === leaf ? [] : one.allocations)) : [];
  const wanted = new Map(
    [...needOf(trial.tried)]
      .filter(([name, amount]) => name !== "pods" && amount > 0n && (own.guaranteed?.has(name) ?? true))
      .map(([resource, need]): [string, bigint] => {
        // The scheduler counts whole victims against the guarantee, though the pod needs only a part of the last.
        const victim = largest(victims.map(({ resources }) => amountOf(resources, resource))) || need;
        const amount = amountFor(trial, { queue, resource }) + ((victim - (need % victim)) % victim);
        return [resource, largest([amount, amountOf(own.guaranteed, resource)])];
      }),
  );
  return {
    sets: queue,
    summary: `Give ${queue} a guarantee of ${formatResources(wanted)}, so that it may preempt`,
    config: [...wanted].map(([resource, amount]) => ({ set: "guaranteed", queue, resource, amount })),
  };
}

/** `2 running pods in root.a`, for whoever is preempted in any order. */
export function describeVictims(outcome: Outcome | undefined): string | undefined {
  const { victims = [], preempts: [least, most] = [0, 0], watched } = outcome ?? {};
  const queues = listed(distinct(victims.map(({ queue }) => named(queue))), 2, "or");
  if (most > 0) return `${least < most ? "up to " : ""}${counted(most, "running pod")} in ${queues}`;
  const preempts = [watched?.start, ...(watched?.ahead ?? [])].some((start) => start?.victims.length);
  return preempts ? "placeholders or newly started pods of other queues" : undefined;
}
