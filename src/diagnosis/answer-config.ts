import type { Located } from "../evidence/config/locate.ts";
import { entryOf, type Knowledge } from "../knowledge/knowledge.ts";
import type { Answer, Finding, Fix, Gap, Part } from "../model/answer.ts";
import { distinct, present } from "../model/collections.ts";
import { code, guideLink, list, note, paragraph, verdict } from "../model/parts.ts";
import { counted, listed } from "../model/phrases.ts";
import type { PartitionConfig } from "../model/queue-config.ts";
import { compareReleases, isAtLeast, NEWEST_RELEASE, parseRelease, RELEASES, type Release } from "../model/release.ts";
import { checkConfig, inOrder } from "../queue-config/check-config.ts";
import { describeChange } from "../queue-config/describe-change.ts";
import { editConfig } from "../queue-config/edit-config.ts";
import { checkHelmValues } from "../queue-config/helm-values.ts";
import { afterRestart, type ConfigProblem, isBlocker, quoted } from "../queue-config/problem.ts";
import { checkLocated, findConfig } from "../queue-config/wrapping.ts";

const MOST_REPORTED = 500;
const MOST_BLOCKERS_SHOWN = 20;
const LEAST_SHOWN = 3;
const ROOM_FOR_PROBLEMS = 1300;
/** Trying other releases and corrections reads the file many times, which is worth it only for a small one. */
const LARGEST_RETRIED = 20_000;
const RENDERED: Gap = { what: "the rendered configuration", command: "helm template RELEASE CHART -f values.yaml" };

/** The configuration that the scheduler would take from a text. A part of a file or a template gives none. */
export function configIn({ files }: Located, release: Release | undefined): PartitionConfig | undefined {
  const file = files.at(-1);
  return file && checkConfig(file.text, release).config;
}

function placed({ line, message }: Pick<ConfigProblem, "line" | "message">): string {
  return line === undefined ? message : `Line ${line}: ${message}`;
}

function sentenceOf(problem: ConfigProblem): string {
  return present(placed(problem), problem.correction).join(" ");
}

/** What was sent, where that is not a whole queues.yaml. */
function describeSent(located: Located, isRefused: boolean, release: Release): string | undefined {
  const { template, fragment, replyKeys, files, broken, values, hasOtherValues } = located;
  if (template) {
    return `This is a template that has not been rendered, so I cannot check its queues: ${template.line ? `line ${template.line}` : "it"} has ${quoted(template.text)}.`;
  }
  if (broken.length > 0 && isRefused) return "This is not valid YAML, so none of it would reach the scheduler.";
  if (fragment)
    return `This is a part of a queues.yaml. YuniKorn ${release} would ${isRefused ? "refuse" : "take"} it${isRefused ? "" : ", as far as it goes"}.`;
  if (replyKeys && !isRefused)
    return `This is the reply of /ws/v1/config, not a queues.yaml. YuniKorn ${release} would load the queues in it.`;
  if (files.length > 0) return undefined;
  if (hasOtherValues)
    return "This installs the YuniKorn chart. It has no queues.yaml, and takes Helm values from somewhere that I have not seen: send me those.";
  const [what, other] = values
    ? [
        values.size > 0 ? "These Helm values have" : "This installs the YuniKorn chart with",
        "the ConfigMap yunikorn-configs",
      ]
    : ["This ConfigMap has", "the other of yunikorn-configs and yunikorn-defaults"];
  return `${what} no queues.yaml. Unless ${other} has one, the scheduler runs its default: one queue for each namespace, open to everyone.`;
}

function verdictOf(problems: ConfigProblem[], release: Release): string {
  const blockers = problems.filter(isBlocker);
  const warnings = problems.filter(({ severity }) => severity === "warning");
  if (blockers.length > 0) {
    const count = counted(blockers.length, "problem");
    return blockers.every(({ passesValidation }) => passesValidation)
      ? `This configuration passes validate-conf, but YuniKorn ${release} would then fail to load it: ${count}.`
      : `YuniKorn ${release} would refuse this configuration: ${count}.`;
  }
  if (problems.some(({ crashes }) => crashes))
    return `YuniKorn ${release} would load this configuration, and then crash.`;
  if (warnings.length === 0) return `This configuration is valid: YuniKorn ${release} would load it.`;
  return `YuniKorn ${release} would load this configuration, but ${counted(warnings.length, "setting")} may not do what you meant.`;
}

function shownOf(problems: ConfigProblem[]): ConfigProblem[] {
  let length = 0;
  const end = problems.findIndex((problem, index) => {
    length += sentenceOf(problem).length;
    return index >= (isBlocker(problem) ? MOST_BLOCKERS_SHOWN : LEAST_SHOWN) && length > ROOM_FOR_PROBLEMS;
  });
  return end < 0 ? problems : problems.slice(0, end);
}

function listParts(problems: ConfigProblem[]): Part[] {
  const [blockers, others] = [problems.filter(isBlocker), problems.filter((problem) => !isBlocker(problem))];
  return [
    ...list(false, blockers.map(sentenceOf)),
    ...list(blockers.length > 0 && "These would load, but check them:", others.map(sentenceOf)),
  ];
}

function limitNote(release: Release): string | false {
  if (compareReleases(release.split(".", 2).join("."), NEWEST_RELEASE) > 0) {
    return `I know the rules only up to ${NEWEST_RELEASE}, and used those.`;
  }
  return (
    !isAtLeast(release, "1.0") &&
    "I know the rules only from 1.0, and used those. Before 1.0, quantities took no units."
  );
}

function newestNote(located: Located, isRefused: boolean, size: number): string {
  const lines = size > LARGEST_RETRIED ? [] : RELEASES.filter((release) => /^1\.\d+\.0$/.test(release));
  const others = lines.filter((release) => checkLocated(located, release).some(isBlocker) !== isRefused);
  const names = others.map((release) => release.slice(0, -".0".length));
  const differing =
    others.length > 0 ? ` ${listed(names, lines.length)} would ${isRefused ? "load" : "refuse"} it.` : "";
  return `Checked for ${NEWEST_RELEASE}, the newest release, since none was named.${differing}`;
}

/** The whole corrected file, when raising some values settles every refusal. */
function wholeFix({ files: [file, other] }: Located, problems: ConfigProblem[], release: Release): Fix | undefined {
  const blockers = problems.filter(isBlocker);
  const isSettled = blockers.length > 0 && blockers.every(({ remedy }) => remedy);
  const edit = file && !other && isSettled && file.text.length <= LARGEST_RETRIED && editConfig(file.text, [], release);
  if (!edit) return undefined;
  const summary = `It loads if you ${listed(edit.changes.map(describeChange))}.`;
  return { summary, snippet: edit.diff, queuesYaml: edit.text };
}

export function toFinding(problem: ConfigProblem, knowledge: Knowledge): Finding {
  return {
    rule: problem.rule,
    severity: problem.severity,
    summary: placed(problem),
    evidence: problem.passesValidation ? ["validate-conf lets this through, and the load then fails."] : [],
    fixes: problem.correction ? [{ summary: problem.correction }] : [],
    guide: entryOf(knowledge, "cause", problem.rule)?.guide,
    line: problem.heldAt ?? problem.line,
  };
}

function leftOutNote({ leftOut: [first, ...more] }: Located): string | undefined {
  const others = more.length > 0 ? ` and ${counted(more.length, "more line")}` : "";
  return (
    first &&
    `I left out line ${first.line}, ${quoted(first.text)},${others} as not YAML. It must not be in the file that you apply.`
  );
}

export interface JudgedConfig {
  answer: Answer;
  located: Located;
  /** What each of the answer's findings was made from. */
  problemOf: ReadonlyMap<Finding, ConfigProblem>;
}

/** The verdict of a release's scheduler on a queues.yaml, wherever in the text it stands. Throws `InputError` when there is none. */
export function judgeConfig(input: string, stated: Release | undefined, knowledge: Knowledge): JudgedConfig {
  const located = findConfig(input);
  const { files, fragment, template, chartVersion, values } = located;
  const pinned = parseRelease(values?.get("image.tag")?.text) ?? chartVersion;
  const [release, chart] = [stated ?? pinned ?? NEWEST_RELEASE, stated ?? chartVersion ?? pinned ?? NEWEST_RELEASE];
  const [ofChart, ofFile] = [[...checkHelmValues(located, chart)], checkLocated(located, release)];
  const all = inOrder([...ofChart, ...ofFile]);
  const [problems, shown] = [all.slice(0, MOST_REPORTED), shownOf(all)];
  const [isRefused, ignored] = [ofFile.some(isBlocker), ofChart.filter(isBlocker).length];
  const problemOf = new Map(problems.map((problem) => [toFinding(problem, knowledge), problem]));
  const findings = [...problemOf.keys()];
  const fix = wholeFix(located, all, release);
  if (fix) findings[0]?.fixes.push(fix);

  const sent = describeSent(located, isRefused, release);
  const hidden = all.length - shown.length;
  const size = [...files, ...present(fragment)].reduce((sum, { text }) => sum + text.length, 0);
  const body = [
    ...verdict(
      ignored > 0 && `The ${chart} chart would ignore ${ignored} of these Helm values.`,
      sent ?? ((ignored === 0 || isRefused) && verdictOf(ofFile, release)),
    ),
    ...listParts(shown),
    ...paragraph(
      fix?.summary,
      template &&
        "Send me the ConfigMap that it makes, as `helm template` or `kubectl get configmap -o yaml` prints it:",
    ),
    ...code(template && RENDERED.command),
    ...note(
      hidden > 0 &&
        `${counted(hidden, "more problem")} not shown here; the details list ${all.length > MOST_REPORTED ? `the first ${MOST_REPORTED}` : "them"}.`,
      files.some(({ linesAbove }) => linesAbove === undefined) &&
        ofFile.length > 0 &&
        "Lines are counted within queues.yaml, as unpacked.",
      leftOutNote(located),
      fragment && "How it fits with the queues and ACLs around it takes the whole file.",
      problems[0]?.rule === "config-yaml-syntax" && "The rest can be checked once the YAML parses.",
      isRefused && !sent && `A running scheduler keeps its old configuration. ${afterRestart(ofFile)}`,
      !template &&
        pinned &&
        (pinned === release
          ? `Checked for ${pinned}, the version that it pins.`
          : `It pins ${pinned}, and I checked it for ${release}.`),
      (stated ?? pinned) ? limitNote(release) : (size > 0 || values) && newestNote(located, isRefused, size),
    ),
    ...guideLink(findings[0]),
  ];
  const meanings = distinct(problems.map(({ rule }) => rule)).map((rule) => entryOf(knowledge, "cause", rule)?.meaning);
  const isWanting = template || (located.hasOtherValues && files.length === 0);
  const answer: Answer = {
    status: isWanting ? "needs-evidence" : "answered",
    body,
    details: [...listParts(problems.slice(shown.length)), ...meanings.flatMap((meaning) => paragraph(meaning))],
    findings,
    notChecked: present(template && RENDERED),
    facts: { release: stated, evidenceKinds: ["config"] },
  };
  return { answer, located, problemOf };
}

export function answerConfig(input: string, stated: Release | undefined, knowledge: Knowledge): Answer {
  return judgeConfig(input, stated, knowledge).answer;
}
