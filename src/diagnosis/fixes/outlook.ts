import { distinct, present } from "../../model/collections.ts";
import { formatDuration, listed } from "../../model/phrases.ts";
import type { Application } from "../../model/scheduler.ts";
import type { DoubtKind, Outcome } from "../../simulation/outcome.ts";
import { type Cause, type Remedy, type Waiting, waiting } from "../gates/cause.ts";
import { holdersOf } from "./endings.ts";
import { type Grown, lacksNodes, limitIn } from "./grow.ts";
import { type Ahead, countedAgainst, describeLine, type Limit, lineOf } from "./line.ts";
import { describeObstacle, describeVictims, hasPreempted } from "./preemption.ts";
import type { Trials } from "./trial.ts";

// What becomes of the pod if nobody does anything.

export interface Binding {
  /** On root, it stands for the nodes. */
  limit: Limit;
  holders: Application[];
}

/** These leave open where the pod may run, and not whom it may preempt. */
const HARMLESS: readonly DoubtKind[] = ["pod-spec", "node-labels", "neighbours", "volumes"];

export function bindingOf({ situation, snapshot, leaf }: Trials, unaided: Outcome | undefined): Binding | undefined {
  const hold = unaided?.watched?.hold;
  if (!hold || leaf === undefined) return undefined;
  const nodes = lacksNodes(hold)
    ? { queue: "root", resource: hold.kind === "max" ? hold.resource : "vcore" }
    : undefined;
  const limit = limitIn(situation, leaf, hold) ?? nodes;
  return limit && { limit, holders: holdersOf(snapshot, limit) };
}

/** Preemption frees room on the nodes and under a parent, but never under the pod's own queue or user. */
export function mayPreempt({ leaf, situation }: Trials, { queue, limit, resource }: Limit): boolean {
  return queue !== leaf && !limit && resource !== undefined && !situation.task.ask?.requiredNode;
}

/** Those that take the room that the fix makes before the pod does. */
export function aheadIn({ remedy: { raises = [], nodes }, trial }: Grown): Ahead {
  const line = lineOf(trial);
  const counted = new Set(raises.flatMap((raise) => countedAgainst(trial.tried.snapshot, raise, line)));
  return nodes ? line : line.filter((start) => counted.has(start));
}

/** What the fix enlarges only because of those ahead. `seeds` would do if the pod waited alone. */
export function describeAlsoMet(seeds: readonly Remedy[], { raises = [], nodes }: Remedy): string | undefined {
  const nameOf = ({ queue, limit, resource }: Limit): string =>
    `the ${limit ? `limit for ${limit.holder.kind} ${limit.holder.name} in` : resource ? "max of" : "maxapplications of"} ${queue}`;
  const own = new Set(seeds.flatMap((seed) => seed.raises ?? []).map(nameOf));
  const more = present(
    ...distinct(raises.map(nameOf)).filter((name) => !own.has(name)),
    nodes && !seeds.some((seed) => seed.nodes) && "the room on the nodes",
  );
  return more.length > 0 ? `Together they would also exceed ${listed(more)}.` : undefined;
}

export function startsUnaided(unaided: Outcome | undefined): Waiting | undefined {
  const { starts, start } = unaided?.watched ?? {};
  if (starts !== "always" || !start) return undefined;
  const victims = describeVictims(unaided);
  const within = formatDuration(Math.ceil((start.afterMs + 1) / 10_000) * 10_000);
  const prospect = `starts unaided within about ${within}${victims ? `, once the scheduler has preempted ${victims}` : ""}`;
  return waiting("Change nothing", prospect);
}

/** Time enough, once a delay is over, for the next try and for its victims to exit. */
const AFTER_DELAY_MS = 120_000;

export function waitOutDelay(unaided: Outcome | undefined): Waiting | undefined {
  const obstacle = unaided?.watched?.obstacle;
  if (obstacle?.kind !== "delay") return undefined;
  const prospect = `starts unaided in about ${formatDuration(obstacle.leftMs)}, by preempting`;
  return waiting("Wait", prospect, { waitsMs: obstacle.leftMs + AFTER_DELAY_MS });
}

export function describeOutlook(
  trials: Trials,
  unaided: Outcome | undefined,
  binding: Binding | undefined,
  ahead: Ahead,
  standstill: Cause | undefined,
  alsoMet?: string,
): string[] {
  const { starts, obstacle, start } = unaided?.watched ?? {};
  const line = [describeLine(ahead, binding && !binding.limit.resource ? "application" : "pod"), alsoMet];
  if (hasPreempted(trials.situation)) return present("It has preempted other pods, and waits for them to exit.");
  if (!binding || !unaided?.doubts.every(({ kind }) => HARMLESS.includes(kind))) return present(...line);
  if (starts === "sometimes" && !standstill) {
    return present(
      ...line,
      `It may start unaided${start?.victims.length ? ", by preempting" : ""}, but not in every order that the scheduler may take.`,
    );
  }
  return present(...line, obstacle && mayPreempt(trials, binding.limit) && describeObstacle(obstacle));
}
