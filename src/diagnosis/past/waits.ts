import { distinct } from "../../model/collections.ts";
import type { SchedulerEvent, Span } from "../../model/history.ts";
import { preemptorIn } from "../../model/kubernetes.ts";
import { isAtLeast } from "../../model/release.ts";
import { NO_RESOURCES } from "../../model/resources.ts";
import type { Life } from "./lives.ts";
import { overlap, type Past } from "./past.ts";
import { type Fullness, fullnessOver } from "./replay.ts";

/** What the events can report, in the order of the scheduler's own checks, of which it reports the first to fail. */
const REPORTED = ["queue-applications", "user-applications", "victims", "user", "queue", "nodes"] as const;

type Reported = (typeof REPORTED)[number];

/** With `no-room` no limit held it and no node refused it. With `unreported`, this source would not have said. */
export type WaitCause = Reported | "no-room" | "intake" | "gang" | "unreported" | "unknown";

export interface Phase extends Fullness {
  cause: WaitCause;
  said?: SchedulerEvent;
  /** It was the placeholders of its gang that waited. */
  isOfGang?: boolean;
  /** Its span before it took in the moments around it. */
  core?: Span;
}

/** The scheduler speaks only when a check's outcome changes. */
interface Sign {
  at: number;
  cause: Reported;
  isOn: boolean;
  event?: SchedulerEvent;
}

const SHORTEST_PHASE_MS = 1000;
/** The shim takes two or three seconds to hand a pod over, and a pod's own time is in whole seconds. */
export const USUAL_INTAKE_MS = 5000;

function victimSigns({ history }: Past, { uid }: Life): Sign[] {
  const marks = history.events.filter(
    ({ kind, message = "" }) => kind === "preempted" && preemptorIn(message)?.uid === uid,
  );
  const victims = new Set(marks.map((mark) => mark.uid));
  const last = history.events.findLast((event) => event.kind === "released" && victims.has(event.uid));
  const signs: Sign[] = marks.map(({ at }) => ({ at, cause: "victims", isOn: true }));
  return last ? [...signs, { at: last.at, cause: "victims", isOn: false }] : signs;
}

function signsOf(past: Past, life: Life): Sign[] {
  const signs = past.eventsOf(life.application).flatMap((event): Sign[] => {
    const { at, kind, detail, uid } = event;
    const isOn = kind === "held" || kind === "blocked";
    const name = kind === "held" || kind === "admitted" ? `${detail}-applications` : uid === life.uid && detail;
    const cause = REPORTED.find((one) => one === name);
    return cause ? [{ at, cause, isOn, event }] : [];
  });
  return [...signs, ...victimSigns(past, life)];
}

function breaksInRecord({ holes, history }: Past): number[] {
  return [...holes.flatMap(({ from, to }) => [from, to]), ...history.starts];
}

function splitAt(span: Span, times: readonly number[]): Span[] {
  const starts = distinct([span.from, ...times.filter((at) => at > span.from && at < span.to)]).sort((a, b) => a - b);
  return starts.map((from, index) => ({ from, to: starts[index + 1] ?? span.to }));
}

/** The unbroken record around a time. */
function stretchAround(past: Past, at: number): Span {
  const edges = breaksInRecord(past);
  return { from: Math.max(...edges.filter((edge) => edge <= at)), to: Math.min(...edges.filter((edge) => edge > at)) };
}

/** A running application is told that maxapplications is reached as well, and is not held by it. */
function isBeforeItRuns(states: readonly SchedulerEvent[], at: number): boolean {
  const last = states.findLast((state) => state.at <= at);
  return last ? last.detail === "Accepted" : /^(?:Running|Starting|Accepted)$/.test(states[0]?.detail ?? "Accepted");
}

function silenceOf({ history, snapshot }: Past): WaitCause {
  return history.source !== "log" && isAtLeast(snapshot.release, "1.5") ? "no-room" : "unreported";
}

/** Within one unbroken stretch of the record. */
function phasesWithin(past: Past, life: Life, span: Span, all: readonly Sign[]): Phase[] {
  if (past.holes.some((hole) => overlap(hole, span) > 0)) return [{ ...span, cause: "unknown" }];
  const stretch = stretchAround(past, span.from);
  const within = ({ at }: { at: number }): boolean => at >= stretch.from && at < stretch.to;
  const signs = all.filter(within).sort((left, right) => left.at - right.at);
  const states = past.eventsOf(life.application).filter((event) => event.kind === "state" && within(event));
  const asked = life.events.find((event) => event.kind === "asked" && within(event));
  // A check that is first heard of as passing again had been failing until then.
  const on = new Map<Reported, SchedulerEvent | undefined>();
  for (const cause of REPORTED)
    if (signs.find((sign) => sign.cause === cause)?.isOn === false) on.set(cause, undefined);

  const edges = [...signs, ...states, ...(asked ? [asked] : [])].map(({ at }) => at);
  let next = 0;
  return splitAt(span, edges).map(({ from, to }): Phase => {
    for (let sign = signs[next]; sign && sign.at <= from; sign = signs[++next]) {
      if (!sign.isOn) on.delete(sign.cause);
      else if (!on.has(sign.cause)) on.set(sign.cause, sign.event);
    }
    if (asked && from < asked.at) return { from, to, cause: "intake" };
    const holds = (one: Reported): boolean =>
      (one !== "queue-applications" && one !== "user-applications") || isBeforeItRuns(states, from);
    const cause = REPORTED.find((one) => on.has(one) && holds(one));
    return { from, to, cause: cause ?? (asked ? silenceOf(past) : "unknown"), said: cause && on.get(cause) };
  });
}

const isSame = (last: Phase, { cause, queue, orAbove, isOfGang }: Phase): boolean =>
  last.cause === cause && last.orAbove === orAbove && last.queue === queue && last.isOfGang === isOfGang;

/** Neighbours of one cause become one, and a blink goes to the phase before it. */
function joined(phases: readonly Phase[], isUsual?: (phase: Phase) => boolean): Phase[] {
  const join = (all: readonly Phase[], belongs: (last: Phase, phase: Phase) => boolean): Phase[] =>
    all.reduce<Phase[]>((kept, phase) => {
      const last = kept.at(-1);
      if (!last || !belongs(last, phase)) kept.push({ core: phase, ...phase });
      else {
        if (last.core && isSame(last, phase)) last.core = { from: last.core.from, to: phase.core?.to ?? phase.to };
        last.to = phase.to;
      }
      return kept;
    }, []);
  const isBlink = (phase: Phase): boolean => phase.to - phase.from < SHORTEST_PHASE_MS || isUsual?.(phase) === true;
  const [first, second, ...rest] = join(
    join(join(phases, isSame), (_, phase) => isBlink(phase)),
    isSame,
  );
  if (!first || !second) return first ? [first] : [];
  return isBlink(first) ? [{ ...second, from: first.from }, ...rest] : [first, second, ...rest];
}

function replayed(past: Past, life: Life, phase: Phase): Phase[] {
  const leaf = past.queueOf(life.application);
  if (phase.cause !== "queue" || leaf === undefined) return [phase];
  const need = (life.asked ?? life.started)?.resources ?? phase.said?.resources ?? NO_RESOURCES;
  return fullnessOver(past, phase.core ?? phase, leaf, need, phase.said).map((full, index, all) => ({
    ...phase,
    ...full,
    core: full,
    from: index === 0 ? phase.from : full.from,
    to: index === all.length - 1 ? phase.to : full.to,
  }));
}

/** A gang's own pods are handed to the scheduler only once every placeholder has a node, so it waits as the last does. */
function withGang(past: Past, phase: Phase, placeholders: readonly Life[]): Phase[] {
  const waits = placeholders.flatMap((life) => {
    const to = Math.min((life.started ?? life.ended)?.at ?? Infinity, phase.to);
    return life.asked && to > phase.from ? [{ life, from: Math.max(life.asked.at, phase.from), to }] : [];
  });
  const [last] = waits.filter(({ from, to }) => from <= to).sort((left, right) => right.to - left.to);
  if (!last) return [phase];
  const inner = phasesOf(past, last.life, last, []).map((one) => ({ ...one, isOfGang: true }));
  return [{ from: phase.from, to: last.from, cause: "gang" }, ...inner, { from: last.to, to: phase.to, cause: "gang" }];
}

/** A pod's wait, split by cause. `others` are the pods of its application. */
export function phasesOf(past: Past, life: Life, span: Span, others: readonly Life[]): Phase[] {
  const signs = signsOf(past, life);
  const placeholders = life.isPlaceholder ? [] : others.filter(({ isPlaceholder }) => isPlaceholder);
  const phases = splitAt(span, breaksInRecord(past))
    .flatMap((part) => phasesWithin(past, life, part, signs))
    .map(
      (phase): Phase =>
        !life.asked && placeholders.length > 0 && !life.started ? { ...phase, cause: "intake" } : phase,
    );
  const split = joined(phases).flatMap((phase) =>
    phase.cause === "intake" ? withGang(past, phase, placeholders) : replayed(past, life, phase),
  );
  const isUsual = ({ from, to, cause }: Phase): boolean =>
    (cause === "intake" || cause === "gang") && to - from < USUAL_INTAKE_MS;
  return joined(split, isUsual);
}
