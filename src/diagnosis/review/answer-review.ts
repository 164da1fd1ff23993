import type { Located } from "../../evidence/config/locate.ts";
import type { Knowledge } from "../../knowledge/knowledge.ts";
import { type Answer, type Finding, type Gap, plainAnswer } from "../../model/answer.ts";
import { distinct, present } from "../../model/collections.ts";
import { list, note, paragraph, verdict } from "../../model/parts.ts";
import { counted, listed } from "../../model/phrases.ts";
import { NEWEST_RELEASE, type Release } from "../../model/release.ts";
import { checkConfig } from "../../queue-config/check-config.ts";
import type { ConfigProblem } from "../../queue-config/problem.ts";
import { readYaml } from "../../queue-config/yaml-source.ts";
import { findingToLine } from "../../render/located.ts";
import { type JudgedConfig, toFinding } from "../answer-config.ts";
import type { ReviewedFile } from "./files.ts";
import { reviewWorkloads, type TargetCluster } from "./workloads.ts";

/** If it has a queues.yaml: the verdict on that, and the answer, which may add what it would change in a cluster. */
export type CheckedFile = ReviewedFile & { judged?: JudgedConfig; checked?: Answer };

/** The check of a paste passes over words and fences around it, and the scheduler would not. */
function strayProblems({ leftOut, files: [file] }: Located, text: string, release?: Release): ConfigProblem[] {
  if (leftOut.length === 0 && !/^```/m.test(text)) return [];
  if (!file || file.holder) return readYaml(text).syntaxProblems;
  return checkConfig(text, release).problems.filter(
    ({ rule, line }) => rule === "config-yaml-syntax" || leftOut.some((stray) => stray.line === line),
  );
}

/** The line is to stand in front. One that was counted within a packed file stays in the sentence. */
function forReview(finding: Finding, problem: ConfigProblem | undefined): Finding {
  if (!problem) return finding;
  const { line, message, crashes } = problem;
  const summary = line === undefined || line === finding.line ? message : `Line ${line} of its text: ${message}`;
  // The scheduler would load it, but nobody should merge what makes it panic.
  return { ...finding, summary, severity: crashes ? "blocker" : finding.severity };
}

function fileFindings(
  { text, broken, judged, checked }: CheckedFile,
  release: Release | undefined,
  knowledge: Knowledge,
): Finding[] {
  const own = checked?.findings.map((finding) => forReview(finding, judged?.problemOf.get(finding))) ?? [];
  if (own.some(({ rule }) => rule === "config-yaml-syntax")) return own;
  const config = checked?.status === "answered" && judged?.located;
  const syntax = broken.flatMap((block) => readYaml(block.text, block.linesAbove).syntaxProblems);
  const more = syntax.length === 0 && config ? strayProblems(config, text, release) : syntax;
  return [...own, ...more.map((problem) => forReview(toFinding(problem, knowledge), problem))];
}

function isUnrendered({ isTemplate, checked }: CheckedFile): boolean {
  return isTemplate || checked?.status === "needs-evidence";
}

function headlineOf(findings: readonly Finding[], files: number): string {
  const count = (wanted: Finding["severity"]): number => findings.filter(({ severity }) => severity === wanted).length;
  const [errors, warnings] = [count("blocker"), count("warning")];
  const found = present(errors > 0 && counted(errors, "error"), warnings > 0 && counted(warnings, "warning"));
  return files === 0 ? "Nothing to check." : `Checked ${counted(files, "file")}: ${listed(found) || "no problems"}.`;
}

/** A line for each finding in some files of a repository, as a compiler prints them. */
export function answerReview(
  files: readonly CheckedFile[],
  queues: TargetCluster | undefined,
  release: Release | undefined,
  knowledge: Knowledge,
): Answer {
  const workloads = files.flatMap((file) => file.workloads);
  const planned = reviewWorkloads(workloads, queues, release, knowledge);
  const byFile = files.flatMap((file) =>
    fileFindings(file, release, knowledge)
      .map((finding): Finding => ({ ...finding, file: file.name, line: finding.line ?? 1 }))
      .concat(planned.findings.filter((finding) => finding.file === file.name))
      .sort((left, right) => (left.line ?? 0) - (right.line ?? 0)),
  );
  const wasChecked = ({ checked, workloads: own, broken }: CheckedFile): boolean =>
    checked?.status === "answered" || own.length + broken.length > 0;
  const namesOf = (is: (file: CheckedFile) => boolean): string[] => files.filter(is).map(({ name }) => name);
  const [templates, others] = [namesOf(isUnrendered), namesOf((file) => !wasChecked(file) && !isUnrendered(file))];
  const gaps: Gap[] = [
    ...templates.map((what) => ({ what, why: "it has to be rendered first" })),
    ...others.map((what) => ({ what, why: "it holds no queues and no workload for YuniKorn" })),
    ...planned.gaps,
  ];
  const body = [
    ...verdict(headlineOf(byFile, namesOf(wasChecked).length)),
    ...paragraph(byFile.map(findingToLine).join("\n")),
    ...note(
      templates.length > 0 && `Not checked until rendered, as by \`helm template\`: ${listed(templates, 5)}.`,
      others.length > 0 && `Nothing for YuniKorn in ${listed(others, 5)}.`,
      planned.gaps.length > 0 && `Unknown: ${listed(distinct(planned.gaps.map(({ what }) => what)), 3)}.`,
      workloads.length > 0 && !queues && "To try workloads against the queues, give one valid queues.yaml, or --from.",
      !release && files.some(wasChecked) && `Checked for ${NEWEST_RELEASE}, except where a file pins another release.`,
    ),
  ];
  const verdicts = files.flatMap(({ name, checked }) =>
    checked?.body[0]?.kind === "verdict" ? `${name}: ${checked.body[0].text}` : [],
  );
  const rank = ({ severity }: Finding): number => ["blocker", "warning", "info"].indexOf(severity);
  return {
    ...plainAnswer("answered", ...body),
    details: list(false, verdicts),
    findings: byFile.toSorted((left, right) => rank(left) - rank(right)),
    notChecked: gaps,
    facts: { release },
  };
}
