import { distinct, groupBy, largestFirst, present, total } from "../../model/collections.ts";
import type { SchedulerEvent, Span } from "../../model/history.ts";
import { counted, excerpt, formatDuration, listed } from "../../model/phrases.ts";
import { formatAmount, formatResource } from "../../model/quantity.ts";
import { NO_RESOURCES } from "../../model/resources.ts";
import { lineageOf } from "../../model/scheduler.ts";
import { isWithheld } from "../../model/scope.ts";
import { resourcesAfter } from "../snapshot/reported.ts";
import { shortagesUnder } from "../snapshot/shortage.ts";
import type { Life } from "./lives.ts";
import { clock, type Past } from "./past.ts";
import { type Allocation, allocationsIn, holdersIn } from "./replay.ts";
import type { Phase } from "./waits.ts";

/** All the phases of one wait that had the same cause. */
export interface Reason {
  /** Completes "it waited". */
  what: string;
  phases: Phase[];
  lasted: number;
  /** Who was in the way, as sentences. */
  more: string[];
}

/** An event and what it caused are this close. */
export const AT_ONCE_MS = 1000;

function runningIn(past: Past, phase: Span, path: string, own: string): string[] {
  return distinct(allocationsIn(past, phase, path).map(({ application }) => application)).filter((id) => id !== own);
}

/** No event has the limit or its queue, so this goes by the limits of today. */
function queueOfSlots(past: Past, phase: Phase, { application }: Life): string | undefined {
  const path = lineageOf(past.queueOf(application) ?? "");
  const limited = path.flatMap((one) => past.snapshot.queues?.get(one) ?? []).filter((queue) => queue.maxApplications);
  const first = { from: phase.from, to: phase.from + 1 };
  const full = limited.find(
    ({ path, maxApplications = 0 }) => runningIn(past, first, path, application).length >= maxApplications,
  );
  return (full ?? (limited.length === 1 ? limited[0] : undefined))?.path;
}

function whatOf(past: Past, life: Life, phase: Phase): string {
  const leaf = past.queueOf(life.application);
  const somewhere = leaf ? `${leaf} or a queue above it` : "its queue or one above it";
  switch (phase.cause) {
    case "queue-applications":
      return `for a place under maxapplications in ${queueOfSlots(past, phase, life) ?? somewhere}`;
    case "user-applications":
      return "for a place under its user's or group's maxapplications";
    case "user":
      return "for room in its user's or group's quota";
    case "queue":
      if (phase.queue === "root") return "for room in the cluster, which was full";
      return `for room in ${phase.queue ? `${phase.queue}${phase.orAbove ? " or a queue above it" : ""}` : somewhere}`;
    case "victims":
      return "for the pods that it preempted to exit";
    case "nodes":
      return "for a node that had room and would take it";
    case "no-room":
      return "for a node with room, or for its turn";
    case "intake":
      return "before YuniKorn took it up";
    case "gang":
      return "for its gang to be set up";
    case "unreported":
      return `for a cause that ${past.history.source === "log" ? "the log" : "this release"} does not report`;
    case "unknown":
      return "for a cause that is not on record";
  }
}

function describeHolders(owner: string, held: readonly Allocation[], span: Span, resource: string): string | undefined {
  const holders = holdersIn(held, span, resource);
  // An average has more digits than anyone needs.
  const round = (amount: bigint): bigint =>
    resource === "vcore" && amount > 1000n ? ((amount + 50n) / 100n) * 100n : amount;
  const hidden = total(holders.flatMap(([id, amount]) => (isWithheld(id) ? amount : [])));
  const named = holders.filter(([id]) => !isWithheld(id));
  const shown = named
    .slice(0, 3)
    .map(([id, amount]) => `${excerpt(id, 80)} (${formatAmount(resource, round(amount))})`);
  const rest = present(
    named.length > 3 && counted(named.length - 3, "more application"),
    hidden > 0n && `other tenants (${formatAmount(resource, round(hidden))})`,
  );
  const all = formatResource(resource, round(total(holders.map(([, amount]) => amount))));
  const isSteady = held.every(({ from, to }) => from <= span.from + AT_ONCE_MS && to >= span.to - AT_ONCE_MS);
  return holders.length === 0
    ? undefined
    : `${owner} had ${all} in use${isSteady ? "" : " on average"}, held by ${listed([...shown, ...rest], 5)}.`;
}

function aboutRoom(past: Past, life: Life, phase: Phase): Array<string | undefined | false> {
  const leaf = past.queueOf(life.application);
  const path = phase.queue;
  if (path === undefined) return [];
  const isAtItsEnd = (at: number): boolean => Math.abs(phase.to - at) < AT_ONCE_MS;
  const raised = past.history.events.find(
    ({ kind, at, queue = "", isFound }) =>
      !isFound && kind === "queue-max" && isAtItsEnd(at) && at <= phase.to && lineageOf(leaf ?? "").includes(queue),
  );
  const held = allocationsIn(past, phase, path);
  const ahead = held.filter(({ from }) => from > phase.from + AT_ONCE_MS && !isAtItsEnd(from));
  return [
    describeHolders(path === "root" ? "The cluster" : path, held, phase, phase.resource ?? "vcore"),
    ahead.length > 0 && `${counted(ahead.length, "other pod")} started there meanwhile.`,
    raised && `It fitted when the max of ${raised.queue} was changed.`,
  ];
}

/** The event names neither the limit nor its queue, so this is all that the user held. */
function aboutUser(past: Past, life: Life, phase: Phase): string | undefined {
  const user =
    life.started?.user ?? past.notes().get(life.uid)?.user ?? past.snapshot.lookups.application(life.application)?.user;
  if (!user || isWithheld(user)) return undefined;
  const available = resourcesAfter("available", phase.said?.message ?? "");
  const [short] = shortagesUnder("", available, NO_RESOURCES, phase.said?.resources ?? NO_RESOURCES);
  const held = allocationsIn(past, phase, "root").filter((one) => one.user === user);
  return describeHolders(`User ${user}`, held, phase, short?.resource ?? "vcore");
}

function moreOf(past: Past, life: Life, phase: Phase): string[] {
  if (phase.cause === "queue") return present(...aboutRoom(past, life, phase));
  if (phase.cause === "user") return present(aboutUser(past, life, phase));
  const isNew = ({ kind, node, at }: SchedulerEvent): boolean =>
    kind === "node-added" && node === life.started?.node && at > phase.from && at <= phase.to;
  const relief = past.history.events.some(isNew) && "The node that it got was added in that time.";
  if (phase.cause === "no-room") return present("No limit held it, and no node's filter refused it.", relief);
  if (phase.cause === "nodes") {
    const refusals = phase.said?.message?.replace(/^[^:]*: |failed plugin: '\w+'\s*|;\s*$/g, "");
    return present(refusals && `Nodes with room refused it: "${excerpt(refusals, 200)}".`, relief);
  }
  const path = phase.cause === "queue-applications" && queueOfSlots(past, phase, life);
  const running = path ? runningIn(past, phase, path, life.application) : [];
  const hidden = running.filter(isWithheld).length;
  const names = [...running.filter((id) => !isWithheld(id)), ...present(hidden > 0 && `${hidden} of other tenants`)];
  return present(names.length > 0 && `${path} was running ${listed(names)}.`);
}

/** In the order in which each first held the pod. */
export function reasonsOf(past: Past, life: Life, phases: readonly Phase[]): Reason[] {
  const groups = groupBy(phases, (phase) => `${phase.isOfGang ? "with its gang, " : ""}${whatOf(past, life, phase)}`);
  return [...groups].map(([what, own]) => {
    const [longest = own[0]] = largestFirst(own, ({ from, to }) => to - from);
    const { from, to } = longest.core ?? longest;
    const lasted = own.reduce((sum, phase) => sum + (phase.to - phase.from), 0);
    return { what, phases: own, lasted, more: moreOf(past, life, { ...longest, from, to }) };
  });
}

export function lasting(ms: number): string {
  return ms < 500 ? "under a second" : formatDuration(ms);
}

/** Completes "it waited": `31 seconds: 10 seconds for this, then 21 seconds for that`. */
export function splitInWords(reasons: readonly Reason[]): string {
  const whole = lasting(reasons.reduce((sum, { lasted }) => sum + lasted, 0));
  if (reasons.length === 1) return `${whole} ${reasons[0]?.what}`;
  const isInTurn = reasons.every(({ phases }) => phases.length === 1);
  const parts = reasons.map(({ lasted, what }) => `${lasting(lasted)} ${what}`);
  return `${whole}: ${isInTurn ? parts.join(", then ") : listed(parts, 6)}`;
}

/** A line for each reason of which there is more to say. */
export function reasonLines({ now }: Past, reasons: readonly Reason[]): string[] {
  return reasons.flatMap(({ phases, more }) => {
    const [first, last] = [phases[0], phases.at(-1)];
    if (!first || !last || more.length === 0) return [];
    const when = `${clock(first.from, now)} to ${clock(last.to, now)}${phases.length > 1 ? `, ${phases.length} times` : ""}`;
    return `${when}: ${more.join(" ")}`;
  });
}
