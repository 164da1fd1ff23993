import type { CaseFacts } from "../../model/answer.ts";
import type { Timeline, TimelineRow } from "../../model/chart.ts";
import { distinct, groupBy, largestFirst, present } from "../../model/collections.ts";
import type { Span } from "../../model/history.ts";
import { capitalised, counted, excerpt, listed } from "../../model/phrases.ts";
import { hasEnded, type Pod } from "../../model/pod.ts";
import { CANNOT_TELL, endInKubernetes, endOf, killLines, killOf, wasKilled, wasPreempted } from "./endings.ts";
import { type Life, livesOf } from "./lives.ts";
import { clock, holesIn, type Past, podInPast } from "./past.ts";
import { isReplayable } from "./replay.ts";
import { AT_ONCE_MS, lasting, type Reason, reasonLines, reasonsOf, splitInWords } from "./wait-words.ts";
import { phasesOf, USUAL_INTAKE_MS } from "./waits.ts";

export interface Story {
  /** Such as `Pod etl/orders`. */
  subject: string;
  /** Sentences about the subject, the first without it. */
  headline: string[];
  lines: string[];
  /** What the evidence cannot tell. */
  caveats: string[];
  timeline?: Timeline;
  /** Of a pod's story. */
  life?: Life;
  state?: CaseFacts["podState"];
  waited: number;
}

interface Wait extends Span {
  isOpen: boolean;
}

const MOST_ROWS = 8;

function waitOf(past: Past, life: Life, pod?: Pod): Wait | undefined {
  const { asked, started, recovered, ended, missedAt } = life;
  const created = past.notes().get(life.uid)?.createdAt ?? pod?.createdAt ?? life.gangAskedAt;
  const isPrompt = asked && asked.at - (created ?? asked.at) < USUAL_INTAKE_MS;
  const from = isPrompt ? asked.at : (created ?? (recovered ? undefined : life.events[0]?.at));
  const isPlaced = recovered !== undefined || pod?.nodeName !== undefined || ended?.kind === "released";
  const to = started?.at ?? (isPlaced ? pod?.scheduledAt : (ended?.at ?? missedAt));
  const isOpen = to === undefined && !isPlaced && (pod ? !hasEnded(pod) : life.asked !== undefined);
  if (from === undefined || (to === undefined && !isOpen) || (!asked && created === undefined && from === to)) {
    return undefined;
  }
  return { from, to: Math.max(from, to ?? past.now), isOpen };
}

function runOf({ now }: Past, life: Life, wait: Wait | undefined): Span | undefined {
  const from = life.started?.at ?? (life.recovered && (wait?.to ?? life.recovered.at));
  return from === undefined ? undefined : { from, to: endOf(life) ?? life.missedAt ?? now };
}

function endLine(past: Past, life: Life, pod: Pod | undefined, run: Span | undefined): string | undefined {
  const [at, kill] = [endOf(life), killOf(past, life)];
  if (at === undefined) {
    const { missedAt } = life;
    return missedAt && !pod
      ? `It was gone by ${clock(missedAt, past.now)}, and no event says how it ended.`
      : undefined;
  }
  const after = run && life.started ? ` after ${lasting(run.to - run.from)}` : "";
  if (kill) return `${clock(at, past.now)}: It was ${kill}${after && `,${after}`}.`;
  if (life.ended?.detail === "replaced") return `${clock(at, past.now)}: The gang's real pod took its place.`;
  if (life.ended?.kind === "withdrawn" && !run) return `${clock(at, past.now)}: It was withdrawn before it had a node.`;
  const end = endInKubernetes(past, life);
  return `${clock(at, past.now)}: It ended${after}${end ? `: ${end}.` : `.${pod && hasEnded(pod) ? "" : ` ${CANNOT_TELL}`}`}`;
}

function timelineOf(title: string, rows: TimelineRow[], now: number, waitEnd?: number): Timeline {
  const spans = rows.flatMap((row) => row.spans);
  const [from, end] = [Math.min(...spans.map((one) => one.from)), Math.max(...spans.map((one) => one.to))];
  // Days of running would leave no room for the wait.
  const to = waitEnd === undefined || end - from < 4 * (waitEnd - from) ? end : waitEnd + (waitEnd - from) / 3;
  return { kind: "timeline", title, from, to, ticks: [clock(from, now), `${clock(to, now)} UTC`], rows };
}

function rowOf({ what, phases, lasted }: Reason): TimelineRow {
  const state = phases[0]?.cause === "unknown" ? "unknown" : "waiting";
  const spans = phases.map(({ from, to }) => ({ from, to, state }) as const);
  return { label: `${capitalised(lasting(lasted))} ${what}`, spans };
}

function caveatsOf(past: Past, span: Span, reasons: readonly Reason[]): string[] {
  const forRoom = reasons.flatMap(({ phases }) => phases.filter(({ cause }) => cause === "queue"));
  const isOldest = past.history.source !== "log" && past.snapshot.release?.startsWith("1.4");
  return present(
    ...(past.snapshot.evidence.history ? holesIn(past, span) : []),
    isOldest &&
      forRoom.length > 0 &&
      span.to < past.now &&
      "1.4 does not say when a queue had room again, so the last part may have been for a node.",
    past.history.source !== "log" &&
      forRoom.some((phase) => !isReplayable(past, phase)) &&
      "I lack the other pods of that time, so I cannot say who held the room.",
  );
}

export function podStory(past: Past, life: Life, pod: Pod | undefined): Story & { reasons: Reason[] } {
  const { now } = past;
  const wait = waitOf(past, life, pod);
  const waited = wait ? wait.to - wait.from : 0;
  const others = livesOf(past, life.application);
  const reasons =
    wait && waited >= (life.asked ? AT_ONCE_MS : USUAL_INTAKE_MS)
      ? reasonsOf(past, life, phasesOf(past, life, wait, others))
      : [];
  const run = runOf(past, life, wait);
  const name = podInPast(past, life.uid, life.application);
  const subject = past.notes().has(life.uid) ? `Pod ${name}` : `Pod ${life.uid}, of ${life.application},`;
  const least = life.asked || past.notes().get(life.uid)?.createdAt || pod?.createdAt ? "" : "at least ";
  const told = `${wait?.isOpen ? "has waited" : "waited"} ${least}${splitInWords(reasons)}.`;
  const prompt =
    run || pod?.nodeName ? "got a node at once." : wait?.isOpen ? "has only just come." : "went again at once.";
  const headline = !wait
    ? "began before the events do, so I cannot tell its wait."
    : reasons.length > 0
      ? told
      : prompt;
  const node = life.started?.node ?? pod?.nodeName;
  const started = life.started && `${clock(life.started.at, now)}: It got ${node ? `node ${node}` : "a node"}.`;
  const ending = wasPreempted(life) ? "preempted" : life.ended && (wasKilled(life) ? "lost" : "ended");
  const running: TimelineRow | undefined = run && {
    label: ending ? `Ran for ${lasting(run.to - run.from)}, then ${ending}` : "Running",
    spans: [{ ...run, state: "running" }],
    isKilled: wasKilled(life),
  };
  const span = {
    from: wait?.from ?? 0,
    to: endOf(life) ?? life.missedAt ?? (pod && !wait?.isOpen && wait ? wait.to : now),
  };
  const isShown = reasons.some(({ phases }) => phases[0]?.cause !== "unknown");
  return {
    ...{ subject, life, waited, reasons },
    headline: present(headline, wasKilled(life) && !wasPreempted(life) && "It was later lost with its node."),
    lines: present(...reasonLines(past, reasons), started, endLine(past, life, pod, run)),
    caveats: caveatsOf(past, span, reasons),
    timeline: isShown ? timelineOf(name, present(...reasons.map(rowOf), running), now, wait?.to) : undefined,
    state: life.ended || life.missedAt ? "gone" : run ? "scheduled" : "waiting",
  };
}

function stateLines(past: Past, id: string): string[] {
  const { pastStates = [], stateTimes = [] } = past.snapshot.lookups.application(id) ?? {};
  const logged = stateTimes.map((at, index) => ({ at, detail: pastStates[index], message: undefined }));
  const states = past.eventsOf(id).filter(({ kind }) => kind === "state");
  const steps = [...logged.filter(({ at }) => states.length === 0 || at < past.history.from), ...states]
    .filter(({ detail }) => detail !== "New")
    .map(
      ({ at, detail, message }) =>
        `${detail} at ${clock(at, past.now)}${message ? ` ("${excerpt(message, 120)}")` : ""}`,
    );
  const shown = steps.length > 5 ? [...steps.slice(0, 2), "…", ...steps.slice(-2)] : steps;
  return present(shown.length > 0 && `The application was ${shown.join(", ")}.`);
}

/** From the application's states alone, which a scheduler of any release keeps. */
export function statesStory(past: Past, id: string): Story | undefined {
  const { pastStates = [], stateTimes = [], submittedAt } = past.snapshot.lookups.application(id) ?? {};
  const from = stateTimes[pastStates.indexOf("Accepted")] ?? submittedAt;
  const to = stateTimes[pastStates.findIndex((state) => state === "Starting" || state === "Running")];
  const lines = stateLines(past, id);
  if (lines.length === 0) return undefined;
  const waited = from !== undefined && to !== undefined ? to - from : 0;
  const headline = to === undefined ? "has not run." : `waited ${lasting(waited)} for its first pod to get a node.`;
  return { subject: `Application ${excerpt(id, 100)}`, headline: [headline], lines, caveats: [], waited };
}

export function applicationStory(past: Past, id: string): Story | undefined {
  const all = livesOf(past, id);
  const real = all.filter(({ isPlaceholder }) => !isPlaceholder);
  const pods = new Map(past.snapshot.lookups.podsOfApplication(id).map((pod) => [pod.uid, pod]));
  const members = (real.length > 0 ? real : all).map((life) => ({
    life,
    wait: waitOf(past, life, pods.get(life.uid)),
  }));
  const [longest] = largestFirst(members, ({ wait }) => (wait ? wait.to - wait.from : -1));
  if (!longest) return statesStory(past, id);
  const ofLongest = podStory(past, longest.life, pods.get(longest.life.uid));
  const subject = `Application ${excerpt(id, 100)}`;
  const kills = killLines(past, all);
  const count = (isSo: (life: Life) => unknown): number => members.filter(({ life }) => isSo(life)).length;
  const isOver = (life: Life): unknown => life.ended ?? life.missedAt ?? life.preempted;
  const fates: Array<[number, string]> = [
    [count((life) => !isOver(life) && (life.started ?? life.recovered)), "running"],
    [count((life) => !isOver(life) && !life.started && !life.recovered), "waiting"],
    [count(wasPreempted), "preempted"],
    [count((life) => life.ended?.detail === "node-removed" && !wasPreempted(life)), "lost with a node"],
    [count((life) => life.ended?.detail === "timeout"), "timed out"],
    ...[
      ...groupBy(members, ({ life }) =>
        isOver(life) && !killOf(past, life) ? (past.notes().get(life.uid)?.end ?? "ended") : undefined,
      ),
    ].map(([end, { length }]): [number, string] => [
      length,
      end.replace(/^(?:Succeeded|Deleted|Evicted|Failed)$/, (word) => word.toLowerCase()),
    ]),
  ];
  const tally = fates.flatMap(([number, fate]) => (number > 0 ? `${number} ${fate}` : []));
  const shown = largestFirst(
    members,
    ({ life, wait }) => (killOf(past, life) ? 1e13 : 0) + (wait ? wait.to - wait.from : 0),
  ).slice(0, MOST_ROWS);
  const rows = members
    .filter((member) => shown.includes(member))
    .flatMap(({ life, wait }): TimelineRow[] => {
      const run = runOf(past, life, wait);
      const spans = present<TimelineRow["spans"][number]>(
        wait && { from: wait.from, to: wait.to, state: "waiting" },
        run && { ...run, state: "running" },
      );
      const label = past.notes().get(life.uid)?.name ?? "A pod that is gone";
      return spans.length > 0 ? [{ label, spans, isKilled: wasKilled(life) }] : [];
    });
  const name = past.notes().has(longest.life.uid) ? podInPast(past, longest.life.uid, undefined) : "One";
  const waits =
    members.length > 1 && ofLongest.waited < AT_ONCE_MS
      ? members.every(({ wait }) => wait)
        ? "None had to wait."
        : "The events show no wait, but lack the start of some."
      : `${members.length > 1 ? name : "It"} ${ofLongest.headline[0]}`;
  const [first] = past.eventsOf(id);
  const isWhole = first?.kind === "submitted" && !all.some(({ recovered }) => recovered);
  return {
    subject,
    headline: [
      `has had ${counted(members.length, real.length > 0 ? "pod" : "placeholder")}: ${listed(tally, 6)}.`,
      members.length > 1 && ofLongest.waited >= AT_ONCE_MS ? `The longest wait: ${waits}` : waits,
    ],
    lines: [
      ...reasonLines(past, ofLongest.reasons),
      ...kills.slice(0, 4),
      ...present(kills.length > 4 && `${counted(kills.length - 4, "more cause")} ended others.`),
      ...stateLines(past, id),
    ],
    caveats: distinct([
      ...holesIn(past, {
        from: isWhole ? first.at : 0,
        to: all.every(isOver) ? (past.eventsOf(id).at(-1)?.at ?? 0) : past.now,
      }),
      ...ofLongest.caveats,
      ...present(
        count((life) => life.ended && !killOf(past, life) && !endInKubernetes(past, life)) > 0 && CANNOT_TELL,
        past.history.isCut && "These may be only some of its pods.",
      ),
    ]),
    timeline:
      real.length < 2 || rows.length === 0
        ? ofLongest.timeline
        : { ...timelineOf(id, rows, past.now), omitted: members.length - rows.length || undefined },
    waited: ofLongest.waited,
    state: all.every(isOver) ? "gone" : undefined,
  };
}
