import { LONGEST_LINE, MOST_WRAPPERS } from "../evidence/log/limits.ts";
import type { Heading } from "../evidence/log/record.ts";
import type { Gap, LogCounts } from "../model/answer.ts";
import { counted, listed } from "../model/phrases.ts";
import { parseRelease } from "../model/release.ts";
import type { LogContext } from "./context.ts";
import { MOST_MESSAGES, MOST_PODS, MOST_STARTS } from "./limits.ts";
import type { Restart } from "./runs.ts";
import type { LogTally } from "./tally.ts";
import { TimeRange } from "./time-range.ts";
import { spanWords } from "./wording.ts";

type Component = "scheduler" | "admission" | "hadoop" | "java" | "web" | "klog" | "go";

/** What the log is, before anything that it says. */
export interface Overview {
  /** The most telling first. */
  components: Component[];
  span: TimeRange;
  restarts: Restart[];
  hasDebug: boolean;
}

export const A_FEW_LINES: number = 10;
const NAMES: Readonly<Record<Component, string>> = {
  scheduler: "Scheduler log",
  admission: "Admission controller log",
  hadoop: "Hadoop YARN log, not YuniKorn's",
  java: "A Java program's log, not YuniKorn's",
  web: "Web container log",
  go: "Go stack trace",
  klog: "Kubernetes client log (klog)",
};
const ENDINGS: Readonly<Record<Restart["after"], string>> = {
  shutdown: "after a clean shutdown",
  exit: "after a crash",
  unknown: "with no shutdown logged",
};

function componentOf({ layout, logger = "", caller = "" }: Heading): Component | undefined {
  if (layout === "log4j")
    return /hadoop|yarn|resourcemanager|^(?:fair|capacity)\.|^FS[A-Z]/i.test(logger) ? "hadoop" : "java";
  if (layout !== "zap") return layout;
  if (/^(?:admission|webhook\/)/.test(logger || caller)) return "admission";
  // The admission controller uses these packages of the shim too.
  return /^(?:client|conf|log|utils|metadata)\//.test(caller) ? undefined : "scheduler";
}

export function overviewOf(tally: LogTally): Overview {
  const found = new Set<Component | undefined>();
  const [span, schedulerSpan] = [new TimeRange(), new TimeRange()];
  for (const { heading, span: own } of tally.messages.all) {
    const component = componentOf(heading);
    found.add(component);
    if (!own.isKnown) continue;
    for (const one of component === "scheduler" ? [span, schedulerSpan] : [span]) {
      one.add(own.first);
      one.add(own.last);
    }
  }
  if (found.has(undefined) && !found.has("admission")) found.add("scheduler");
  if (found.has("hadoop")) found.delete("java");
  const components = (Object.keys(NAMES) as Component[]).filter((component) => found.has(component));
  const hasDebug = tally.levels.get("zap")?.has("DEBUG") ?? false;
  return { components, span, restarts: tally.runs.restarts(schedulerSpan.first), hasDebug };
}

function releaseWords({ release: { candidates, basis }, tally }: LogContext): string {
  if (basis === "unknown") return "release unknown";
  const range = candidates.length > 1 ? `${candidates[0]} to ${candidates.at(-1)}` : candidates[0];
  const earlier = tally.runs.versions.flatMap((version) => parseRelease(version) ?? []).slice(0, -1);
  const notes = {
    banner: earlier.length > 0 ? ` (earlier runs: ${listed(earlier)})` : "",
    stated: " (as you said)",
    inferred: " (inferred from its lines)",
  };
  return `YuniKorn ${range}${notes[basis]}`;
}

function restartWords({ restarts }: Overview): string {
  const ways = Object.entries(ENDINGS).flatMap(([after, words]) => {
    const count = restarts.filter((restart) => restart.after === after).length;
    return count === 0 ? [] : [count === restarts.length ? words : `${count} ${words}`];
  });
  return restarts.length > 0 ? `${counted(restarts.length, "restart")}, ${listed(ways)}.` : "No restart.";
}

export function overviewWords(context: LogContext, overview: Overview): string {
  const { tally } = context;
  const { components, span } = overview;
  const [main = "scheduler"] = components;
  const isOurs = main === "scheduler" || main === "admission" || (main === "go" && context.release.basis !== "unknown");
  const name =
    main === "scheduler" && components.includes("admission") ? "Scheduler and admission controller logs" : NAMES[main];
  const [zap, klog] = [tally.recordsIn("zap"), tally.recordsIn("klog")];
  const records = `${counted(zap || tally.recordsIn(), "record")}${zap && klog ? ` (and ${counted(klog, "klog line")})` : ""}`;
  const sentence = `${name}${isOurs ? `, ${releaseWords(context)}` : ""}: ${records}${span.isKnown ? ` ${spanWords(span)}` : ""}.`;
  return main === "scheduler" && (zap > A_FEW_LINES || overview.restarts.length > 0)
    ? `${sentence} ${restartWords(overview)}`
    : sentence;
}

export function countsOf(tally: LogTally): LogCounts {
  const levels = Array.from(tally.levels.get("zap") ?? [], ([level, { records }]) => [level, records]);
  return { records: tally.recordsIn("zap"), levels: Object.fromEntries(levels) };
}

/** Each limit that the log passed. */
export function limitsPassed({ messages, pods, runs, cutLines }: LogTally): Gap[] {
  const untallied = messages.untallied.routine + messages.untallied.serious;
  const passed: Array<[boolean, string]> = [
    [
      cutLines > 0,
      `${counted(cutLines, "line")} passed the limit of ${LONGEST_LINE / 2 ** 20} MiB or of ${MOST_WRAPPERS} wrappers, and only so much was read`,
    ],
    [
      untallied > 0,
      `past the limit of ${counted(MOST_MESSAGES, "distinct message")}, ${counted(untallied, "record")} (${messages.untallied.serious} at WARN or above) were counted but not grouped`,
    ],
    [
      pods.isPartial,
      `more than the limit of ${counted(MOST_PODS, "pod")} waited at once, and the rest were not followed`,
    ],
    [runs.isPartial, `restarts were followed only up to the limit of ${counted(MOST_STARTS, "run")}`],
  ];
  return passed.filter(([isPassed]) => isPassed).map(([, why]) => ({ what: "Part of the log", why }));
}
