import type { Knowledge } from "../../knowledge/knowledge.ts";
import { type Answer, type Finding, type Gap, hasBlocker, plainAnswer, type Severity } from "../../model/answer.ts";
import { distinct, groupBy, largestFirst, present } from "../../model/collections.ts";
import { list, note, paragraph, verdict } from "../../model/parts.ts";
import { capitalised, counted, formatDuration, listed } from "../../model/phrases.ts";
import { podKey } from "../../model/pod.ts";
import { identityOf, requestedQueueOf } from "../../model/pod-identity.ts";
import { isAtLeast } from "../../model/release.ts";
import type { CauseId } from "../../model/rules.ts";
import { firstThatFits } from "../../render/text.ts";
import type { Fate, Outcome, Victim } from "../../simulation/outcome.ts";
import { configIn, type JudgedConfig, judgeConfig } from "../answer-config.ts";
import { answerFrom, describeEvidence } from "../answers/facts.ts";
import { askFor, describeGaps } from "../answers/gaps.ts";
import { findingOf } from "../finding.ts";
import { forecast } from "../forecast/forecast.ts";
import { describeHold, formatRange, gapsOfDoubts } from "../forecast/words.ts";
import { placeNow } from "../snapshot/placement.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { workOverQuota, workWithoutQueue } from "./overruns.ts";
import { type Supposed, suppose, type WhatIf } from "./suppositions.ts";

const THOROUGH = { withinMs: Infinity, mostOrders: 200 };
/** What takes longer is told. */
const SOON_MS = 60_000;

/** What the second list has and the first has not. */
function added(before: readonly string[], after: readonly string[]): string[] {
  const known = new Set(before);
  return after.filter((line) => !known.has(line));
}

function restartNote(before: Snapshot, after: Snapshot): string | false {
  const changed = [...(after.queues ?? [])].some(
    ([path, { maxApplications }]) =>
      before.queues?.has(path) && before.queues.get(path)?.maxApplications !== maxApplications,
  );
  return (
    changed &&
    !isAtLeast(before.release, "1.6") &&
    "On this release a new maxapplications takes effect only after a restart."
  );
}

/** Pods that were rejected, and that a queue would now take. */
function placeable(before: Snapshot, after: Snapshot): string[] {
  const failed = [...before.lookups.pods().values()].filter(({ reason }) => reason === "ApplicationRejected");
  return failed
    .filter((pod) => {
      const submission = { pod, identity: identityOf(pod), requestedQueue: requestedQueueOf(pod, before.release) };
      return !placeNow(before, submission)?.queue && placeNow(after, submission)?.queue;
    })
    .map(podKey);
}

function delayOf(times: readonly number[]): string {
  const latest = times.reduce((most, time) => Math.max(most, time), 0);
  return latest > SOON_MS ? `, within about ${formatDuration(latest)}` : "";
}

function describeStarts({ applications }: Outcome, fates: readonly Fate[]): string[] {
  const byApplication = [...groupBy(fates, ({ application }) => application)];
  const starting = byApplication.filter(([id]) => applications.get(id)?.[1]);
  return largestFirst(starting, ([id]) => applications.get(id)?.[0] ?? 0).map(([id, own]) => {
    const starts = own.flatMap(({ start }) => start ?? []);
    const how = starts.some(({ victims }) => victims.length > 0) ? ", by preempting" : "";
    const only = starts.find(({ pod }) => !pod.includes("+"))?.pod ?? "its one pod";
    const count =
      own.length === 1
        ? `${own[0]?.starts === "always" ? "" : "perhaps "}${only}`
        : `${formatRange(applications.get(id) ?? [0, 0])} of ${counted(own.length, "pod")}`;
    return `${id} in ${starts[0]?.queue}: ${count}${how}${delayOf(starts.map(({ afterMs }) => afterMs))}`;
  });
}

/** The applications that never start in full, by what holds them. */
function describeWaits({ applications }: Outcome, fates: readonly Fate[]): string[] {
  const short = [...groupBy(fates, ({ application }) => application)].flatMap(([id, own]) => {
    const [least = 0, most = 0] = applications.get(id) ?? [];
    const hold = (own.find(({ starts }) => starts === "never") ?? own.find((one) => one.hold))?.hold;
    return hold && most < own.length
      ? { id, because: describeHold(hold), least: own.length - most, most: own.length - least }
      : [];
  });
  const groups = [...groupBy(short, ({ because }) => because)].map(([because, members]) => {
    const sum = (end: "least" | "most"): number => members.reduce((total, member) => total + member[end], 0);
    const count = `${formatRange([sum("least"), sum("most")])} ${sum("most") === 1 ? "pod" : "pods"}`;
    return {
      size: sum("least"),
      line: `${count} of ${listed(
        members.map(({ id }) => id),
        2,
      )}: ${because}`,
    };
  });
  return largestFirst(groups, ({ size }) => size).map(({ line }) => line);
}

function describeVictims({ victims }: Outcome): string[] {
  const lineOf = ({ application, queue, by }: Victim): string =>
    `${application} in ${queue}, ${by ? `for ${by.application}` : "to bring its queue under its max"}`;
  return [...groupBy(victims, lineOf)].map(([line, own]) => {
    const isSure = own.every(({ preempted }) => preempted === "always");
    const names = listed(
      own.map(({ pod }) => pod),
      2,
    );
    return `${isSure ? "" : "Perhaps "}${names} of ${line}${delayOf(own.map(({ afterMs }) => afterMs))}`;
  });
}

function headlineOf(
  { changes, isOnlyConfig, supposition }: Supposed,
  { starts, preempts }: Outcome,
  waiting: number,
  harms: boolean,
): string {
  const subject = `${listed(changes, Infinity)}${isOnlyConfig ? " would load, and" : ""}`;
  const isNew = Boolean(supposition.submit?.length);
  const which =
    waiting === 1 && starts[0] === 1 ? "the one pod" : `${formatRange(starts)} of the ${counted(waiting, "pod")}`;
  const some = isNew ? `start ${which}, new or waiting` : `free ${which} that ${waiting === 1 ? "waits" : "wait"}`;
  const effect = starts[1] > 0 ? some : isNew ? "start no pod" : "free no waiting pod";
  const loss = preempts[1] > 0 && `preempt ${formatRange(preempts)} running ${preempts[1] === 1 ? "pod" : "pods"}`;
  const harm = loss || (harms && "affect running work");
  return `${capitalised(subject)} would ${effect}${harm ? `, and would ${harm}` : ""}.`;
}

function withoutForecast(checked: Answer | undefined, gaps: Gap[]): Answer {
  const answer = checked ?? plainAnswer("needs-evidence", ...verdict("I cannot tell what that would change."));
  return {
    ...answer,
    body: [...answer.body, ...askFor(gaps, "To learn what it would change, send me:")],
    notChecked: gaps,
  };
}

/** Who would start, who would still wait and who would be preempted, after some changes to the cluster. */
export function whatIf(before: Snapshot, asked: WhatIf, knowledge: Knowledge, judged?: JudgedConfig): Answer {
  const { proposed } = asked;
  const file = proposed === undefined ? undefined : (judged ?? judgeConfig(proposed, before.release, knowledge));
  const checked = file?.answer;
  const config = file && !hasBlocker(file.answer) ? configIn(file.located, before.release) : undefined;
  if (checked && !config) return checked;
  if (before.usageFrom === "nothing" || !before.hasAllApplications)
    return withoutForecast(checked, gapsOfDoubts(before, [{ kind: "queues" }]));

  const supposed = suppose(before, asked, config);
  const after = supposed.supposition.under;
  const outcome = forecast(before, supposed.supposition, THOROUGH);
  const gaps = [...gapsOfDoubts(before, outcome.doubts), ...supposed.unknown.map((what) => ({ what }))];
  if (outcome.doubts.some(({ kind }) => kind === "work")) return withoutForecast(checked, gaps);

  const fates = [...outcome.pods.values()].filter(({ hold }) => hold?.kind !== "removed");
  const anyway = outcome.starts[1] > 0 ? forecast(before, {}, { withinMs: Infinity }) : undefined;
  const unaided = anyway && anyway.starts[1] > 0 && anyway.doubts.length === 0 && anyway.starts;
  const [starting, waits, victims] = [
    describeStarts(outcome, fates),
    describeWaits(outcome, fates),
    describeVictims(outcome),
  ];
  const overQuota = config ? added(workOverQuota(before), workOverQuota(after)) : [];
  const homeless = config ? added(workWithoutQueue(before), workWithoutQueue(after)) : [];
  const rejected = config ? placeable(before, after) : [];
  const isRange = [...outcome.applications.values(), outcome.preempts].some(([least, most]) => least < most);
  const lists = (most: number): Answer["body"] => [
    ...list("Would start:", starting, most),
    ...list("Would be preempted:", victims, most),
    ...list("Over quota, so that nothing new starts there:", overQuota, most),
    ...list("Without a queue. What runs may finish, and new applications are refused:", homeless, most),
    ...list("Would still wait:", waits, most),
  ];
  const body = (most: number): Answer["body"] => [
    ...verdict(headlineOf(supposed, outcome, fates.length, overQuota.length + homeless.length > 0)),
    ...paragraph(
      unaided && `With no change at all, ${formatRange(unaided)} would start.`,
      rejected.length > 0 &&
        `A queue would take ${counted(rejected.length, "rejected pod")}, such as ${rejected[0]}, once submitted again.`,
      restartNote(before, after),
    ),
    ...lists(most),
    ...list("Check in the file:", checked?.findings.map(({ summary }) => summary) ?? [], most),
    ...note(
      isRange && `The ranges are over ${outcome.orders} of the ways that it could go.`,
      "No other pod is taken to arrive or end.",
      ...supposed.assumed,
      describeGaps(gaps),
      describeEvidence(before),
    ),
  ];

  const found = (rule: CauseId, severity: Severity, lines: string[]): Finding[] =>
    lines.map((line) => findingOf(knowledge, rule, severity, `${line}.`));
  const freed = [...outcome.pods].filter(
    ([key, { starts }]) => starts !== "never" && anyway?.pods.get(key)?.starts !== "always",
  );
  const pods = distinct([...freed.map(([key]) => key), ...rejected]);
  const freedLine = `It could free ${listed(pods, 2)}.`;
  const answer = answerFrom(before, "answered", firstThatFits([5, 3, 2, 1].map((most) => () => body(most))), {
    details: [...lists(50), ...(checked?.body ?? [])],
    findings: [
      ...found("config-leaves-over-quota", "warning", overQuota),
      ...found("config-removes-queue", "warning", homeless),
      ...present(config && pods.length > 0 && findingOf(knowledge, "config-frees-pods", "info", freedLine, { pods })),
      ...(checked?.findings ?? []),
    ],
    notChecked: gaps,
  });
  const applications = [...outcome.applications].map(([id, starts]) => ({ id, starts }));
  return { ...answer, forecast: { applications, preempts: outcome.preempts } };
}
