import type { Gap } from "../../model/answer.ts";
import { groupBy, lazy, present } from "../../model/collections.ts";
import {
  EVENT_HISTORY,
  type History,
  type HistoryGap,
  type PodNote,
  SCHEDULER_STATE,
  type SchedulerEvent,
  type Span,
} from "../../model/history.ts";
import { proxyPath, schedulerLogCommand, schedulerNamespaceOf } from "../../model/installation.ts";
import { formatDuration, listed } from "../../model/phrases.ts";
import { podKey } from "../../model/pod.ts";
import { applicationIdOf, isPlaceholder } from "../../model/pod-identity.ts";
import { isAtLeast } from "../../model/release.ts";
import { isWithheld } from "../../model/scope.ts";
import { shell } from "../../model/shell.ts";
import { isLiveRead } from "../answers/gaps.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";

/** The history, joined with what the present knows of the same pods and applications. */
export interface Past {
  snapshot: Snapshot;
  history: History;
  now: number;
  /** All of which nothing is known, oldest first: the gaps, and what lies before and after the history. */
  holes: readonly Span[];
  notes(): ReadonlyMap<string, PodNote>;
  eventsOf(application: string): readonly SchedulerEvent[];
  queueOf(application: string | undefined): string | undefined;
}

/** Files are saved one after another, and a recorder polls, so the newest event is always a little behind. */
const FRESH_FOR_MS = 60_000;

/** By UID, from every source that ties one to a name. */
export function podNotesIn({ evidence, lookups, release }: Snapshot): Map<string, PodNote> {
  const notes = new Map(evidence.history?.pods);
  for (const { about } of evidence.events ?? []) {
    const { uid, name, namespace = "" } = about;
    if (uid && name && about.kind === "Pod" && !notes.has(uid)) notes.set(uid, { uid, namespace, name });
  }
  for (const pod of lookups.pods().values()) {
    const { uid, namespace, name, createdAt } = pod;
    if (uid === undefined) continue;
    const application = applicationIdOf(pod, release);
    const known = { uid, namespace, name, createdAt, application, isPlaceholder: isPlaceholder(pod) };
    notes.set(uid, { ...known, ...notes.get(uid), createdAt: createdAt ?? notes.get(uid)?.createdAt });
  }
  return notes;
}

export function pastOf(snapshot: Snapshot): Past {
  const { evidence, lookups } = snapshot;
  const now = Math.max(snapshot.now ?? 0, evidence.history?.to ?? 0);
  const none: History = { source: "scheduler", from: now, to: now, events: [], pods: new Map(), gaps: [], starts: [] };
  const history = evidence.history ?? none;
  const isBehind = now - history.to > FRESH_FOR_MS;
  const notes = lazy(() => podNotesIn(snapshot));
  const byApplication = lazy(() => groupBy(history.events, ({ application }) => application));
  const queues = lazy(() => {
    const placed = new Map<string, string>();
    for (const list of [history.pods.values(), history.events]) {
      for (const { application, queue } of list) if (application && queue) placed.set(application, queue);
    }
    return placed;
  });
  return {
    ...{ snapshot, history, now, notes },
    holes: [
      { from: 0, to: history.from },
      ...history.gaps.toSorted((left, right) => left.from - right.from),
      ...(isBehind ? [{ from: history.to, to: Infinity }] : []),
    ],
    eventsOf: (application) => byApplication().get(application) ?? [],
    queueOf: (id = "") => queues().get(id) ?? lookups.application(id)?.queue,
  };
}

export function overlap(left: Span, right: Span): number {
  return Math.min(left.to, right.to) - Math.max(left.from, right.from);
}

/** In UTC, with its date unless that is today's. */
export function clock(at: number, now: number): string {
  const [day, time = ""] = new Date(at).toISOString().split("T");
  return `${new Date(now).toISOString().startsWith(`${day}T`) ? "" : `${day} `}${time.slice(0, 8)}`;
}

export function spanInWords({ from, to }: Span, now: number): string {
  return to >= now ? `since ${clock(from, now)} UTC` : `between ${clock(from, now)} and ${clock(to, now)} UTC`;
}

/** Its name, or else what it belongs to. */
export function podInPast({ notes }: Past, uid: string, application: string | undefined): string {
  const note = notes().get(uid);
  if (isWithheld(`${note?.name} ${application}`)) return "another tenant's pod";
  return note ? podKey(note) : `a pod of ${application ?? "an unknown application"}`;
}

const LOSSES: Record<HistoryGap["why"], string> = {
  wrapped: "the scheduler dropped its events before they were read",
  unreachable: "the scheduler could not be read",
  "tracking-off": "event tracking was off",
  "not-recording": "nothing was recorded",
  restart: "the scheduler restarted",
};

function beginningOf({ history, now }: Past): string {
  const from = clock(history.from, now);
  if (history.source !== "scheduler") {
    return `${history.source === "log" ? "The log" : "My record"} begins at ${from}, and I know nothing from before.`;
  }
  return history.starts[0] === history.from
    ? `The scheduler started at ${from}, and keeps no events from before.`
    : `The scheduler's events reach back only to ${from}.`;
}

/** What the history lacks of a span, a sentence each. */
export function holesIn(past: Past, span: Span): string[] {
  const { history, now, holes } = past;
  const gaps = history.gaps
    .filter((gap) => overlap(gap, span) > 0)
    .map(({ from, to, why }) => `${formatDuration(to - from)} from ${clock(from, now)} (${LOSSES[why]})`);
  return present(
    span.from < history.from && beginningOf(past),
    gaps.length > 0 && `Events are missing for ${listed(gaps)}.`,
    holes.at(-1)?.to === Infinity && span.to > history.to && `The events end at ${clock(history.to, now)}.`,
  );
}

/** For evidence without a history: why there is none, and what to send if anything would help. */
export function historyGap(snapshot: Snapshot): Gap & { why: string } {
  const what = EVENT_HISTORY;
  if (!isAtLeast(snapshot.release, "1.4")) {
    const why =
      "Before 1.4 the scheduler keeps no events, only the times of each application's states. Its log has more.";
    return { what, why, command: `${schedulerLogCommand(snapshot)} > scheduler.log`, revealsAllTenants: true };
  }
  if (isLiveRead(snapshot.evidence)) {
    const failure = snapshot.evidence.gaps.find((gap) => gap.what === what || gap.what === SCHEDULER_STATE);
    const why = failure
      ? `I could not read ${what}${failure.why ? `: ${failure.why}` : ""}.`
      : "The scheduler has no events, as when event.trackingEnabled is false.";
    return { what, why };
  }
  const why = "The scheduler's events would tell, and it keeps them for some hours. Send me the newest:";
  // Without `start` the reply has the oldest events, and none at all once the buffer has wrapped.
  const command = [
    shell`route=${proxyPath(schedulerNamespaceOf(snapshot), "ws/v1/events/batch")}`,
    `start=$(kubectl get --raw "$route?count=1" | jq '[.LowestID, .HighestID - 9999] | max')`,
    'kubectl get --raw "$route?start=$start&count=10000" > events.json',
  ].join("\n");
  return { what, why, command, revealsAllTenants: true };
}
