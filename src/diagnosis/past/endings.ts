import { distinct, groupBy, largestFirst, memoByOwner } from "../../model/collections.ts";
import type { SchedulerEvent } from "../../model/history.ts";
import { preemptorIn } from "../../model/kubernetes.ts";
import { counted, listed } from "../../model/phrases.ts";
import { isWithheld } from "../../model/scope.ts";
import type { Life } from "./lives.ts";
import { clock, type Past, podInPast } from "./past.ts";

export const CANNOT_TELL = "The scheduler's events read the same for a success, a crash, an OOM kill and a deletion.";

/** Past this, preemptors are told by their queue. */
const MOST_CAUSES = 6;

const removals = memoByOwner<SchedulerEvent[]>();

export function wasPreempted({ preempted, ended }: Life): boolean {
  return preempted !== undefined || ended?.detail === "preempted";
}

export function wasKilled(life: Life): boolean {
  return wasPreempted(life) || life.ended?.detail === "node-removed";
}

function preemptionInWords(past: Past, { preempted }: Life): string {
  const said = preemptorIn(preempted?.message ?? "");
  if (!said) return "preempted";
  if (said.uid === undefined) return `preempted to enforce the lowered max of ${said.queue}`;
  const who = podInPast(past, said.uid, said.application);
  return `preempted for ${who}${isWithheld(`${said.application} ${said.queue}`) ? "" : `, in queue ${said.queue}`}`;
}

/** Where something other than the pod itself ended it. It completes "it was". */
export function killOf(past: Past, life: Life): string | undefined {
  if (wasPreempted(life)) return preemptionInWords(past, life);
  const { detail, at = 0 } = life.ended ?? {};
  if (detail === "node-removed") {
    // A pod that took a placeholder's place has no event on its node.
    const removed = removals(past, "", () => past.history.events.filter(({ kind }) => kind === "node-removed")).filter(
      (one) => Math.abs(one.at - at) < 1000,
    );
    const node = (life.started ?? life.recovered)?.node ?? (removed.length === 1 ? removed[0]?.node : undefined);
    return `lost when ${node ? `node ${node}` : "a node"} was removed`;
  }
  return detail === "timeout" ? "given up, as the gang's timeout ran out" : undefined;
}

/** How the pod ended, where the recorder saw that in Kubernetes. */
export function endInKubernetes({ notes }: Past, { uid }: Life): string | undefined {
  const end = notes().get(uid)?.end;
  if (end === "Succeeded") return "it succeeded";
  return end === "Deleted" ? "it was deleted, and nothing says by whom" : end && `it failed (${end})`;
}

export function endOf({ ended, preempted }: Life): number | undefined {
  return (preempted ?? ended)?.at;
}

/** One line for each cause, the commonest first: who was ended by it, and when. */
export function killLines(past: Past, lives: readonly Life[]): string[] {
  const forQueue = (life: Life): string | undefined => {
    const { uid, queue = "" } = preemptorIn(life.preempted?.message ?? "") ?? {};
    return uid && !isWithheld(queue) ? `preempted for pods of queue ${queue}` : killOf(past, life);
  };
  const exact = groupBy(lives, (life) => killOf(past, life));
  const groups = largestFirst(exact.size > MOST_CAUSES ? groupBy(lives, forQueue) : exact, ([, own]) => own.length);
  return groups.map(([kill, own]) => {
    const times = own.map((life) => endOf(life) ?? 0).sort((left, right) => left - right);
    const [first, last] = [clock(times[0] ?? 0, past.now), clock(times.at(-1) ?? 0, past.now)];
    const names = groupBy(own, ({ uid, application }) => podInPast(past, uid, application));
    const who = [...names].map(([name, [{ uid, application }, ...more]]) =>
      more.length > 0 && !past.notes().has(uid) ? `${counted(more.length + 1, "pod")} of ${application}` : name,
    );
    const some = who.length > 3 ? `${counted(own.length, "pod")}, including ${who[0]},` : listed(who);
    const subject = own.every(({ isPlaceholder }) => isPlaceholder) ? counted(own.length, "placeholder") : some;
    return `${distinct([first, last]).join(" to ")}: ${subject} ${own.length > 1 ? "were" : "was"} ${kill}.`;
  });
}
