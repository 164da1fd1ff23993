import type { Answer, CaseFacts, Part } from "../model/answer.ts";
import { gapCommand, list, note, paragraph, verdict } from "../model/parts.ts";
import { counted, excerpt, listed } from "../model/phrases.ts";
import type { Target } from "../model/target.ts";
import { isFault, type LogContext, type LogFinding, matters, toFinding } from "./context.ts";
import { caseSentence } from "./entry-findings.ts";
import type { PodStep } from "./pod-steps.ts";
import { type LoggedPod, labelOf, type Milestone, milestoneOf } from "./pods.ts";
import type { LogPosition } from "./quote.ts";
import { detailsOf, dumpGap, findingParts } from "./reply.ts";
import type { LogReport } from "./report.ts";
import { clockTime, placeWords, withReadableResources } from "./wording.ts";

interface Moment extends LogPosition {
  words: string;
  rule?: string;
}

const MOST_MOMENTS = 9;
const SHORTEST_NAME_IN_PROSE = 5;

const STEP_WORDS: Readonly<Record<PodStep, [alone: string, withDetail: string]>> = {
  seen: ["The shim saw the pod", ""],
  asked: ["It was handed to the scheduler's core", "It asked the core for"],
  reserved: ["A node was reserved for it", "It reserved node"],
  placed: ["It was given a node", "It was given node"],
  binding: ["It was bound", "The shim began to bind it to"],
  preempted: ["It was preempted", "It was preempted for application"],
  failed: ["Its task failed", "Its task failed:"],
  ended: ["It ended or was deleted", ""],
};

/** Tells the pod that the asker means: by `target`, or else by a name or UID among the question's words. */
export function wantedBy(target: Target | undefined, question: string = ""): (pod: LoggedPod) => boolean {
  // An ordinary word can be a pod's name too, so one in prose must have a digit or a hyphen in it.
  const inProse = question
    .match(/[a-z\d](?:[a-z\d./-]*[a-z\d])?/gi)
    ?.filter((word) => word.length >= SHORTEST_NAME_IN_PROSE && /[\d-]/.test(word));
  const names = new Set((target?.name ? [target.name] : inProse)?.map((name) => name.toLowerCase()));
  return ({ uid, name = "", application = "" }) => {
    const [own = "", namespace] = name.split("/").reverse();
    if (target?.namespace && namespace && namespace !== target.namespace) return false;
    return names.has(uid) || names.has(name) || names.has(own) || names.has(application.toLowerCase());
  };
}

function stepWords(context: LogContext, { step, detail }: Milestone): string {
  const [alone, withDetail] = STEP_WORDS[step];
  return `${detail && withDetail ? `${withDetail} ${excerpt(withReadableResources(detail, context.release), 140)}` : alone}.`;
}

function momentsOf(context: LogContext, pod: LoggedPod): Moment[] {
  const subjects = new Set([pod.uid, pod.application, pod.name, pod.name?.split("/").at(-1)].filter(Boolean));
  const moments: Moment[] = pod.milestones.map((milestone) => ({ ...milestone, words: stepWords(context, milestone) }));
  for (const { entry, cases } of context.tally.entries.values()) {
    const own = [...cases.values()]
      .filter(({ subject }) => subjects.has(subject))
      .sort((left, right) => +left.isEcho - +right.isEcho);
    const [first] = own;
    if (!first || entry.class === "noise") continue;
    const words = excerpt(caseSentence(context, entry, first) ?? `${entry.title}.`, 200);
    moments.push({ ...first.quote, words, rule: entry.id });
  }
  return moments.sort((left, right) => left.time - right.time || left.line - right.line);
}

function fateOf({ tally }: LogContext, pod: LoggedPod): { words: string; state: CaseFacts["podState"] } {
  const placed = milestoneOf(pod, "placed") ?? milestoneOf(pod, "binding");
  const node = placed?.detail ?? milestoneOf(pod, "binding")?.detail;
  const where = node ? `was placed on ${node}` : "was placed";
  if (milestoneOf(pod, "failed"))
    return { words: placed ? `${where}, and then failed` : "failed before it was placed", state: "failed" };
  if (milestoneOf(pod, "preempted")) return { words: "was preempted", state: "gone" };
  if (placed)
    return milestoneOf(pod, "ended")
      ? { words: `${where}, and has ended since`, state: "gone" }
      : { words: where, state: "scheduled" };
  if (tally.pods.applications.get(pod.application ?? "")?.failedAt !== undefined && tally.pods.isOver(pod)) {
    return { words: "was not placed, because its application was rejected or failed", state: "failed" };
  }
  return milestoneOf(pod, "ended")
    ? { words: "ended, and this log does not show it placed", state: "gone" }
    : { words: "had not been placed when the log ends", state: "waiting" };
}

/** One pod's story. Of several that the name fits, it is the one that still waits, or else the newest. */
export function timelineOf(report: LogReport, pods: LoggedPod[]): Answer | undefined {
  const pod = pods.findLast((one) => !report.tally.pods.isOver(one)) ?? pods.at(-1);
  if (!pod) return undefined;
  const moments = momentsOf(report, pod);
  const fate = fateOf(report, pod);
  const own = report.findings.filter(
    (finding) => matters(finding) && moments.some(({ rule }) => rule === finding.rule),
  );
  const others = report.findings.filter((finding) => !own.includes(finding));
  const graver = others.filter((finding) => isFault(finding) || finding.rank === "waiting");
  const items = moments.slice(-MOST_MOMENTS).map((moment) => {
    return `${Number.isNaN(moment.time) ? "" : `${clockTime(moment.time)} `}${moment.words} (${placeWords(moment, report.tally.sources)})`;
  });
  const gap = dumpGap(report);
  const needsDump = fate.state === "waiting" && own.every(({ rank }) => rank === "check" || rank === "flood");
  const queue = report.tally.pods.applications.get(pod.application ?? "")?.queue;
  const elsewhere = graver.map(({ title }) => title);
  const ask =
    "The log does not say why it waits. Send `kubectl describe pod`, or the state dump (it names every tenant):";
  const brief = (finding: LogFinding): Part[] =>
    findingParts({ ...finding, facts: [], extent: undefined, quote: undefined }, true);
  const body = [
    ...verdict(`Pod ${labelOf(pod)} ${fate.words}.`),
    ...list(undefined, items),
    ...(needsDump ? [...paragraph(ask), ...gapCommand(gap)] : own.slice(0, 1).flatMap(brief)),
    ...note(
      report.summary,
      pods.length > 1 &&
        `${counted(pods.length - 1, "other pod")} in the log also ${pods.length > 2 ? "fit" : "fits"} that name.`,
      elsewhere.length > 0 && `Elsewhere in the log: ${listed(elsewhere, 2)}.`,
      ...report.limits.map(({ why }) => `This result is partial: ${why}.`),
    ),
  ];
  return {
    status: "answered",
    body,
    details: detailsOf(report.findings),
    findings: [...own, ...others].map(toFinding),
    notChecked: [...(needsDump ? [gap] : []), ...report.limits],
    log: report.log,
    facts: { ...report.facts, pod: pod.name?.includes("/") ? pod.name : undefined, podState: fate.state, queue },
  };
}
