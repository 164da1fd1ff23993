import { type Answer, type Gap, hasBlocker, type Part } from "../model/answer.ts";
import { present } from "../model/collections.ts";
import { dumpRoute, proxyPath, USUAL_NAMESPACE } from "../model/installation.ts";
import { code, gapCommand, list, note, paragraph, verdict } from "../model/parts.ts";
import { counted, excerpt } from "../model/phrases.ts";
import { firstThatFits } from "../render/text.ts";
import { PODS_NOT_PLACED, UNKNOWN_WARNINGS } from "./computed-findings.ts";
import { isFault, type LogFinding, matters, toFinding } from "./context.ts";
import { A_FEW_LINES } from "./overview.ts";
import type { LogReport } from "./report.ts";

const LONGEST_GIST = 150;

/** How much is told: findings in full, findings by title, and items of a list. */
interface Measure {
  full: number;
  titles: number;
  items: number;
}

const MEASURES: readonly Measure[] = [
  ...[3, 2, 1].flatMap((full) => [4, 2].map((items) => ({ full, titles: 6, items }))),
  ...[4, 2, 0].map((titles) => ({ full: 1, titles, items: Math.min(titles, 1) })),
];

const isList = ({ rule }: LogFinding): boolean => rule === PODS_NOT_PLACED || rule === UNKNOWN_WARNINGS;

export function dumpGap({ release }: LogReport): Gap {
  return {
    what: "Why pods wait",
    why: "at INFO the log seldom says",
    command: `kubectl get --raw ${proxyPath(USUAL_NAMESPACE, dumpRoute(release.candidates[0]))} > statedump.json`,
    revealsAllTenants: true,
  };
}

export function findingParts(finding: LogFinding, withTitle: boolean, isWhole: boolean = false): Part[] {
  const { title, facts, extent, flood, meaning, bugs, fix, quote } = finding;
  const told = facts
    .slice(0, isWhole ? undefined : 2)
    .filter((fact, index) => index === 0 || isWhole || fact.length < 140);
  return [
    ...paragraph(withTitle && `${title}.`, ...told, extent, meaning),
    ...code(quote && `${quote.place}: ${isWhole ? quote.text : excerpt(quote.gist, LONGEST_GIST)}`),
    ...paragraph(flood, bugs),
    ...paragraph(fix && `Fix: ${fix}`),
  ];
}

function listOf({ rule, title, facts, records }: LogFinding, most: number, withTitle: boolean): Part[] {
  const count = rule === PODS_NOT_PLACED ? records : facts.length;
  const items = facts.slice(0, count === most + 1 ? count : most).map((fact) => excerpt(fact, 170));
  if (items.length === 0) return paragraph(withTitle && `${title}; see the details.`);
  const rest = count > items.length ? [`and ${counted(count - items.length, "more", "more")}`] : [];
  return list(withTitle && `${title}:`, [...items, ...rest]);
}

function titlesOf(heading: string, findings: LogFinding[], most: number, withFacts: boolean = false): Part[] {
  if (findings.length === 0) return [];
  const items = findings.slice(0, most).map(({ title, issue, quote, facts, flood }) => {
    const fact = facts[0] ?? flood?.split(". ")[0];
    const remarks = present(quote?.place, issue).join("; ");
    return `${title}${remarks && ` (${remarks})`}${withFacts && fact ? `. ${excerpt(fact, 160)}` : ""}`;
  });
  if (items.length === 0) return paragraph(`${heading} ${counted(findings.length, "more finding")}, in the details.`);
  return list(
    heading,
    present(...items, findings.length > most && `and ${findings.length - most} more, in the details`),
  );
}

function harmlessNote(findings: LogFinding[], most: number): Part[] {
  if (findings.length === 0) return [];
  const named = findings.slice(0, most).map(({ quote, title, issue }) => {
    const message = excerpt(quote?.gist.replace(/^[A-Z]+ | \{".*/g, "") ?? title, 60);
    return `"${message}"${issue ? ` (${issue})` : ""}`;
  });
  const unnamed = findings.length - named.length;
  const rest = unnamed > 0 && counted(unnamed, named.length > 0 ? "more message" : "message");
  return note(`Harmless, or over by the end: ${present(...named, rest).join(", ")}.`);
}

/** A few pasted lines are a question about those lines, even when they are harmless. */
function leadingFindings({ tally, findings }: LogReport): LogFinding[] {
  const leading = findings.filter(matters);
  const harmless = findings.filter((finding) => !matters(finding));
  const isAboutThem =
    harmless.reduce((sum, { records }) => sum + records, 0) * 2 >= tally.recordsIn() ||
    tally.recordsIn() <= A_FEW_LINES;
  return isAboutThem ? [...leading, ...harmless] : leading;
}

function quietVerdict({ overview }: LogReport): string {
  const isOurs = overview.components.some((component) => component === "scheduler" || component === "admission");
  return isOurs
    ? "This log shows no fault that I know."
    : "I know of nothing wrong in these lines, which are not the scheduler's own.";
}

function nextStep(report: LogReport): Part[] {
  const { components } = report.overview;
  if (!components.includes("scheduler") || report.findings.some(({ rank }) => rank === "crash")) return [];
  const waits = report.findings.some(({ rule }) => rule === PODS_NOT_PLACED);
  const isExplained = report.findings.some(
    (finding) => isFault(finding) || (finding.rank === "waiting" && !isList(finding)),
  );
  const send = "send the state dump (it names every tenant) or `kubectl describe pod`";
  if (isExplained) return paragraph(waits && `For what holds each pod, ${send}.`);
  // A few pasted lines were never meant to show health.
  if (!waits && report.findings.length > 0 && report.tally.recordsIn() <= A_FEW_LINES) return [];
  const text = waits
    ? `${report.overview.hasDebug ? "The log does not say" : "At INFO the log seldom says"} why a pod waits. For the cause, ${send}:`
    : `A quiet log is no proof of health: a full queue or a node that does not suit writes nothing at INFO. If a pod waits, ${send}:`;
  return [...paragraph(text), ...gapCommand(dumpGap(report))];
}

function limitNotes({ limits }: LogReport): Part[] {
  return limits.flatMap(({ why }) => note(`This result is partial: ${why}.`));
}

function bodyOf(report: LogReport, { full, titles, items }: Measure): Part[] {
  const leading = leadingFindings(report);
  const [lead] = leading;
  const nonLists = leading.filter((finding) => !isList(finding));
  // What only needs watching is told in full only when it leads.
  const inFull = nonLists.slice(0, full).filter((finding) => finding === lead || finding.rank !== "check");
  const lists = leading.filter(isList);
  const listParts = (finding: LogFinding): Part[] => listOf(finding, items, finding !== lead);
  const byTitle = nonLists.filter((finding) => !inFull.includes(finding));
  const harmless = report.findings.filter((finding) => !leading.includes(finding) && finding.quote?.isSerious);
  return [
    ...verdict(lead ? `${lead.title}.` : quietVerdict(report)),
    ...paragraph(report.summary),
    ...lists.filter((finding) => finding === lead).flatMap(listParts),
    ...inFull.flatMap((finding) => findingParts(finding, finding !== lead)),
    ...titlesOf("Also:", byTitle, titles, items > 1),
    ...lists.filter((finding) => finding !== lead).flatMap(listParts),
    ...nextStep(report),
    ...harmlessNote(harmless, Math.min(items, 2)),
    ...limitNotes(report),
  ];
}

export function detailsOf(findings: LogFinding[]): Part[] {
  return findings.flatMap((finding): Part[] => {
    if (!isList(finding)) return findingParts(finding, true, true);
    return list(`${finding.title}. ${finding.meaning}`, finding.facts);
  });
}

export function replyTo(report: LogReport): Answer {
  const { findings, limits, overview, log, facts } = report;
  const isScheduler = overview.components.includes("scheduler");
  return {
    status: overview.components[0] === "web" ? "needs-evidence" : "answered",
    body: firstThatFits(MEASURES.map((measure) => () => bodyOf(report, measure))),
    details: detailsOf(findings),
    findings: findings.map(toFinding),
    notChecked: [...(isScheduler ? [dumpGap(report)] : []), ...limits],
    log,
    facts,
  };
}

/** One answer from a log and from the diagnosis of what came with it, which knows better why pods wait. */
export function replyBeside(report: LogReport, diagnosis: Answer): Answer {
  const findings = report.findings.filter(({ rule }) => rule !== PODS_NOT_PLACED);
  const notable = findings.filter((finding) => matters(finding) && (finding.rank !== "check" || isList(finding)));
  const lead = notable.find(
    (finding) => !isList(finding) && (finding.rank === "crash" || (!hasBlocker(diagnosis) && isFault(finding))),
  );
  const opening: Part[] = lead ? [...verdict(`${lead.title}.`), ...findingParts(lead, false)] : [];
  const diagnosed = diagnosis.body.map(
    (part): Part => (lead && part.kind === "verdict" ? { ...part, kind: "paragraph" } : part),
  );
  const others = notable.filter((finding) => finding !== lead);
  const [first, ...rest] = others;
  const summary = paragraph(report.summary, notable.length === 0 && "It shows no fault that I know.");
  const sections: Array<() => Part[]> = [
    () => [
      ...summary,
      ...(first && !isList(first)
        ? [...findingParts(first, true), ...titlesOf("Also:", rest, 4)]
        : titlesOf("It shows:", others, 4)),
    ],
    () => [...summary, ...titlesOf("It shows:", others, 4)],
    () => titlesOf("The log also shows:", others, 2),
    () => titlesOf("The log has", others, 0),
  ];
  const own = findings.map(toFinding);
  const { facts, log } = report;
  const names = (kind: "users" | "groups" | "nodes"): string[] =>
    [facts, diagnosis.facts].flatMap((one) => one.privateNames?.[kind] ?? []);
  return {
    ...diagnosis,
    status: lead ? "answered" : diagnosis.status,
    body: firstThatFits(
      sections.map((section) => () => [...opening, ...diagnosed, ...section(), ...limitNotes(report)]),
    ),
    details: [...diagnosis.details, ...paragraph(report.summary), ...detailsOf(findings)],
    findings: lead ? [...own.slice(0, 1), ...diagnosis.findings, ...own.slice(1)] : [...diagnosis.findings, ...own],
    notChecked: [...diagnosis.notChecked, ...report.limits],
    log,
    facts: {
      ...facts,
      ...diagnosis.facts,
      release: diagnosis.facts.release ?? facts.release,
      logLines: facts.logLines,
      privateNames: { users: names("users"), groups: names("groups"), nodes: names("nodes") },
      evidenceKinds: [...(diagnosis.facts.evidenceKinds ?? []), "log"],
      worthEscalating: facts.worthEscalating || diagnosis.facts.worthEscalating,
    },
  };
}
