import { UNKNOWN_WARNINGS } from "../../logs/computed-findings.ts";
import { type Answer, type CaseFacts, type Finding, type Fix, restsOnEvidence } from "../../model/answer.ts";
import { distinct } from "../../model/collections.ts";
import { counted, excerpt } from "../../model/phrases.ts";
import { keepWords } from "../../redaction/words.ts";
import type { MailSection } from "./draft.ts";
import { matchedLine, unmatchedLine } from "./log-lines.ts";

// The bot's sentences quote events, logs and files, so they pass the same allow-list as the asker's.

const MOST_FINDINGS = 6;
const MOST_LOG_LINES = 12;
const LONGEST_GIST = 400;
/** These quote lines that no entry knows. */
const OF_UNMATCHED_LINES = [UNKNOWN_WARNINGS, "log-flood"];

export function bullets(items: readonly string[]): string {
  return distinct(items)
    .map((item) => `- ${item}`)
    .join("\n");
}

function isOfUnmatchedLines({ rule }: Finding): boolean {
  return OF_UNMATCHED_LINES.includes(rule);
}

function opening(text: string): string {
  const cut = excerpt(keepWords(text), LONGEST_GIST);
  return cut.replace(/(?<=\.) (?:(?!\. ).)*…$/, "");
}

/** What an answer came to, in a sentence or two. */
export function gistOf(answer: Answer): string {
  const [finding] = answer.findings;
  const sentences = answer.body.flatMap((part) =>
    part.kind === "verdict" || part.kind === "paragraph" ? part.text : [],
  );
  if (!restsOnEvidence(answer)) return opening(sentences.slice(0, 2).join(" "));
  const fix = finding?.fixes[0]?.summary;
  const verdict = answer.log && finding ? finding.summary : (sentences[0] ?? "");
  return opening(fix ? `${verdict} Fix: ${fix}` : verdict);
}

function findingText(finding: Finding, logLines: readonly string[]): string {
  const { summary, evidence, pods } = finding;
  const reach = pods && pods.length > 1 ? ` (${counted(pods.length, "pod")})` : "";
  const isShownElsewhere = (line: string): boolean =>
    line === summary || logLines.some((quoted) => line.endsWith(quoted));
  const lines = isOfUnmatchedLines(finding) ? [] : evidence.filter((line) => !isShownElsewhere(line));
  return [summary + reach, ...lines].map((line) => keepWords(line)).join("\n  ");
}

function fixText({ summary, checked }: Fix): string {
  if (checked === undefined) return keepWords(summary);
  return `${keepWords(summary)} (${checked.enough ? "enough" : "not enough"}, by the bot's calculation)`;
}

export function suggested(text: string, unhelpful: boolean): MailSection {
  return { key: "tried", title: `Suggested by the bot${unhelpful ? ", and marked as not helpful" : ""}`, text };
}

export function diagnosisSections(answer: Answer, unhelpful: boolean): MailSection[] {
  const telling = answer.findings.filter(({ severity }, index) => severity !== "info" || index === 0);
  const findings = telling.slice(0, MOST_FINDINGS);
  const found = bullets(findings.map((finding) => findingText(finding, answer.facts.logLines ?? [])));
  const gaps = answer.notChecked.map(({ what, why }) => keepWords(why ? `${what}: ${why}` : what));
  return [
    { key: "findings", title: "What the bot found", text: found || gistOf(answer) },
    { key: "ruled-out", title: "Checked and ruled out", text: bullets(answer.facts.ruledOut ?? []) },
    { key: "not-checked", title: "Could not be checked", text: bullets(gaps) },
    suggested(bullets(findings.flatMap(({ fixes }) => fixes.slice(0, 2).map(fixText))), unhelpful),
  ];
}

export function logLinesOf(answer: Answer | undefined): string[] {
  const unmatched = answer?.findings.filter(isOfUnmatchedLines).flatMap(({ evidence }) => evidence) ?? [];
  return (answer?.facts.logLines ?? []).flatMap((line) =>
    unmatched.some((quote) => quote.endsWith(line)) ? unmatchedLine(line) : matchedLine(line),
  );
}

/** `logLines` have been through log-lines.ts. */
export function evidenceSections(facts: CaseFacts, logLines: readonly string[]): MailSection[] {
  const { release, kubernetesVersion, pod, podState, queue, observedAt, podSpec = [], events = [] } = facts;
  const readAt = observedAt === undefined ? undefined : new Date(observedAt).toISOString();
  const setting = Object.entries({
    YuniKorn: release,
    Kubernetes: kubernetesVersion,
    "Evidence from": readAt && `${readAt.slice(0, 16).replace("T", " ")} UTC`,
    Pod: pod && [pod, podState].filter(Boolean).join(", "),
    Queue: queue,
  }).flatMap(([name, value]) => (value ? `${name}: ${value}` : []));
  return [
    { key: "setting", title: "Setting", text: [...setting, ...podSpec.map((line) => keepWords(line))].join("\n") },
    { key: "events", title: "Events", text: bullets(events.map((line) => keepWords(line))) },
    { key: "config", title: "Queue configuration (the relevant part)", text: facts.configExcerpt?.trimEnd() ?? "" },
    { key: "log", title: "Log lines", text: distinct(logLines).slice(0, MOST_LOG_LINES).join("\n") },
  ];
}
