import { isSerious } from "../evidence/log/record.ts";
import { entryOf } from "../knowledge/knowledge.ts";
import { counted, excerpt, formatDuration } from "../model/phrases.ts";
import { type LogContext, type LogFinding, shownQuote } from "./context.ts";
import { isFlood } from "./entry-findings.ts";
import type { MessageTally } from "./messages.ts";
import { isPlaceholder, type LoggedPod, labelOf, milestoneOf } from "./pods.ts";
import type { Quote } from "./quote.ts";
import type { Restart } from "./runs.ts";
import { clockTime, placeWords, shareAndRate, withReadableResources } from "./wording.ts";

export const UNKNOWN_WARNINGS = "log-unknown-warnings";
export const PODS_NOT_PLACED = "log-pods-not-placed";
const MOST_LISTED = 30;
const MOST_FLOODS = 3;
const WORST_FIRST = ["FATAL", "PANIC", "DPANIC", "ERROR", "WARN"];

function computed(
  context: LogContext,
  rule: string,
  shown: Pick<LogFinding, "facts" | "records"> & Partial<LogFinding>,
  quote?: Quote,
): LogFinding[] {
  const entry = entryOf(context.knowledge, "log", rule);
  if (!entry) return [];
  const { title, meaning, fix, guide } = entry;
  return [{ rule, rank: entry.class, title, meaning, fix, guide, quote: shownQuote(quote, context), ...shown }];
}

export function uncleanRestarts(context: LogContext, restarts: Restart[]): LogFinding[] {
  const unclean = restarts.filter(({ after }) => after === "unknown").map(({ start }) => start);
  const [first] = unclean;
  if (!first) return [];
  const when = Number.isNaN(first.time) ? "" : ` at ${clockTime(first.time)}`;
  const again = unclean.length > 1 ? ` It happened ${counted(unclean.length, "time")}.` : "";
  const facts = [`It started again${when} with no shutdown or crash logged before that.${again}`];
  return computed(context, "log-unclean-restart", { facts, records: unclean.length }, first);
}

export function finalShutdown(context: LogContext): LogFinding[] {
  const shutdown = context.tally.runs.finalShutdown;
  if (!shutdown) return [];
  const facts = Number.isNaN(shutdown.time) ? [] : [`The shutdown came at ${clockTime(shutdown.time)}.`];
  return computed(context, "log-shut-down", { facts, records: 1 }, shutdown);
}

/** Messages that flood the log and that no entry knows. */
export function unknownFloods(context: LogContext): LogFinding[] {
  const total = context.tally.recordsIn();
  // A step that each pod takes once is a large share of any busy log, and no flood.
  const perPod = 5 * (context.tally.pods.byUid.size + context.tally.pods.forgotten);
  const floods = context.tally.messages.all
    .filter(({ unknown, span }) => unknown > perPod && isFlood(unknown, total, span))
    .sort((left, right) => right.unknown - left.unknown)
    .slice(0, MOST_FLOODS);
  const [worst] = floods;
  if (!worst) return [];
  const facts = floods.map(
    ({ heading, unknown, span }, index) =>
      `${index === 0 ? "It" : `"${excerpt(heading.message, 60)}"`} takes ${shareAndRate(unknown, total, span)}.`,
  );
  const { layout, level, logger } = worst.heading;
  const quieter = level === "DEBUG" ? "INFO" : level === "INFO" ? "WARN" : undefined;
  const setting = layout === "zap" && logger && quieter && `log.${logger}.level: ${quieter}`;
  const fix = setting && `Set \`${setting}\` in the yunikorn-configs ConfigMap.`;
  const own = layout === "log4j" ? { fix: "Raise that class's level in log4j.properties." } : fix && { fix };
  const title = `"${excerpt(worst.heading.message, 60)}" floods the log`;
  const shown = { title, facts, records: worst.unknown, rank: "flood" as const, ...own };
  return computed(context, "log-flood", shown, worst.firstUnknown);
}

export function unknownWarnings(context: LogContext): LogFinding[] {
  const { messages, sources } = context.tally;
  const rank = ({ heading }: MessageTally): number => WORST_FIRST.indexOf(heading.level);
  const unknown = messages.all
    .filter((message) => isSerious(message.heading) && message.unknown > 0)
    .sort((left, right) => rank(left) - rank(right) || right.unknown - left.unknown);
  const [worst] = unknown;
  if (!worst) return [];
  const facts = unknown.slice(0, MOST_LISTED).map(({ firstUnknown: quote, unknown: count }) => {
    return quote ? `${counted(count, "time")}, from ${placeWords(quote, sources)}: ${quote.gist}` : "";
  });
  if (unknown.length > MOST_LISTED) facts.push(`And ${counted(unknown.length - MOST_LISTED, "rarer message")}.`);
  const records = unknown.reduce((sum, message) => sum + message.unknown, messages.untallied.serious);
  const isFatal = rank(worst) <= WORST_FIRST.indexOf("PANIC");
  const fatal =
    isFatal && ({ title: "The process ended on an error that I have no entry for", rank: "crash" } as const);
  return computed(context, UNKNOWN_WARNINGS, { facts, records, ...fatal }, worst.firstUnknown);
}

function since(pod: LoggedPod): number {
  return Math.min(...pod.milestones.map(({ time }) => time));
}

/** Those that have waited longest come first, and a gang's placeholders last. */
export function waitingPods({ tally }: LogContext): LoggedPod[] {
  return tally.pods.waiting.sort(
    (left, right) => +isPlaceholder(left.name) - +isPlaceholder(right.name) || since(left) - since(right),
  );
}

export function podsNotPlaced(context: LogContext, waiting: LoggedPod[], endsAt: number): LogFinding[] {
  if (waiting.length === 0) return [];
  const facts = waiting.slice(0, MOST_LISTED).map((pod) => {
    const asked = milestoneOf(pod, "asked");
    const queue = context.tally.pods.applications.get(pod.application ?? "")?.queue;
    const size = asked?.detail && `asked for ${withReadableResources(asked.detail, context.release)}`;
    const state = `${size || (asked ? "asked" : "has not reached the scheduler's core")}${queue ? `, in ${queue}` : ""}`;
    const waited = endsAt - since(pod);
    return `${labelOf(pod)}: ${state}${waited >= 1000 ? `, waiting ${formatDuration(waited)}` : ""}`;
  });
  const count = `${context.tally.pods.isPartial ? "At least " : ""}${counted(waiting.length, "pod")}`;
  const title = `${count} had not been placed when the log ends`;
  return computed(context, PODS_NOT_PLACED, { title, facts, records: waiting.length });
}
