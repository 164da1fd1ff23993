import type { MergedContents } from "../../evidence/contents.ts";
import { wasSubmitted } from "../../evidence/kubernetes/listing.ts";
import { identify } from "../../evidence/text/identify.ts";
import { pastedPodIn } from "../../evidence/unnamed-events.ts";
import { templatesOf } from "../../evidence/workloads/workloads.ts";
import { type Answer, hasBlocker, plainAnswer } from "../../model/answer.ts";
import type { Source } from "../../model/evidence.ts";
import { InputError } from "../../model/input-error.ts";
import { type Question, targetOf } from "../../model/question.ts";
import { isNamed, podTarget, type Target } from "../../model/target.ts";
import { type Gathered, snapshotIn } from "../gather.ts";
import type { Report } from "../task.ts";
import { diagnose, reportOnContents, showsPods } from "./contents.ts";
import { checkAlone, foundItsSubject, fromKnowledge, isSpecific } from "./known.ts";
import { reportOnManifests } from "./manifests.ts";
import { orKnownAnswer } from "./unread.ts";

// What came with a message chooses the report, and then joins what the thread holds.

export function showsCluster({ evidence }: MergedContents): boolean {
  const isWhole = ({ kind }: Source): boolean => ["live", "dump", "rest", "bundle"].includes(kind);
  return (
    evidence.sources.some(isWhole) || (evidence.sources.some(({ kind }) => kind === "objects") && showsPods(evidence))
  );
}

/** A queues.yaml on its own is checked, and tried against whatever shows the cluster as it is. */
export async function reportOnProposal(text: string, gathered: Gathered, before?: MergedContents): Promise<Report> {
  const { task, knowledge } = gathered;
  if (before && (showsCluster(before) || task.proposed)) {
    const { whatIf } = await import("../../diagnosis/reports/what-if.ts");
    return {
      answer: whatIf(await snapshotIn(before), { proposed: text }, knowledge),
      keepAs: showsCluster(before) ? undefined : "config",
    };
  }
  const alone = await checkAlone(text, gathered);
  if (hasBlocker(alone)) return { answer: alone, keepAs: "config" };
  if (before && task.subject && gathered.uploads) {
    return { answer: await reportOnContents(gathered, task.subject), keepAs: "config" };
  }
  const next = before
    ? undefined
    : ({ question: { kind: "check-config" }, proposed: { name: "queues.yaml", text } } as const);
  return { answer: await orKnownAnswer(alone, gathered), keepAs: "config", next };
}

function onlyConfigIn({ configs, evidence, logNames, manifests }: MergedContents): string | undefined {
  const showsMore = showsPods(evidence) || evidence.events?.length || evidence.workloads || logNames.length > 0;
  return showsMore || manifests.some(({ object }) => templatesOf(object).length > 0) ? undefined : configs.at(-1)?.text;
}

/** A pod that has no name yet cannot be a thread's subject, so it is sought in what the thread holds. */
function unnamedPodIn({ earlier, evidence }: Gathered): Target | undefined {
  const wasUnnamed = earlier && pastedPodIn(earlier.parts, earlier.evidence)?.name === "";
  return wasUnnamed ? pastedPodIn(earlier.parts, evidence) : undefined;
}

async function reportOnEvidence(question: Question, gathered: Gathered, uploads: MergedContents): Promise<Answer> {
  const asked = isNamed(targetOf(question)) ? targetOf(question) : undefined;
  const sure = (question.kind === "question" ? undefined : asked) ?? pastedPodIn(uploads.parts, gathered.evidence);
  const guessed = asked ?? gathered.task.subject ?? unnamedPodIn(gathered);
  const answer = await reportOnContents(gathered, sure ?? guessed ?? {});
  if (sure || !guessed || foundItsSubject(answer) || answer.log) return answer;
  const alone = await reportOnContents({ ...gathered, ...uploads }, {});
  return foundItsSubject(alone) ? alone : answer;
}

async function reportOnUploads(question: Question, gathered: Gathered, uploads: MergedContents): Promise<Report> {
  const config = onlyConfigIn(uploads);
  if (config !== undefined) return reportOnProposal(config, gathered, gathered.earlier);
  if (uploads.parts.length + uploads.logNames.length === 0) {
    const alone = await reportOnContents({ ...gathered, ...uploads, logs: undefined }, targetOf(question));
    return { answer: await orKnownAnswer(alone, gathered) };
  }
  const isGeneral = question.kind === "question" && question.isGeneral && !gathered.task.subject;
  const isAside =
    isGeneral && !pastedPodIn(uploads.parts, gathered.evidence) && uploads.evidence.complete.has("applications");
  const known =
    isAside && (await fromKnowledge(gathered.knowledge, gathered.task.words ?? "", gathered.evidence.release));
  if (known && isSpecific(known) && !gathered.logs) return { answer: known, keepAs: "evidence" };
  const answer = await orKnownAnswer(await reportOnEvidence(question, gathered, uploads), gathered);
  const pod = answer.status === "needs-evidence" ? answer.facts.pod : undefined;
  return {
    answer,
    keepAs: "evidence",
    next: pod ? { question: { kind: "why-pending", target: podTarget(pod) } } : undefined,
  };
}

/** Why pods wait or, for anything else, whatever it is that the inputs can tell. */
export async function reportOnInputs(question: Question, gathered: Gathered): Promise<Report> {
  const { uploads, evidence, logs, manifests, prose, task } = gathered;
  const planned = await reportOnManifests(question, gathered);
  if (planned) return planned;
  if (uploads) {
    const report = await reportOnUploads(question, gathered, uploads);
    // A pod that was asked for by name is still sought when what came with the question does not show it.
    const isMissed = question.kind === "why-pending" && question.target.name && !report.answer.facts.podState;
    return isMissed && !report.next && report.keepAs !== "config" ? { ...report, next: { question } } : report;
  }
  const target = targetOf(question);
  if (question.kind !== "why-pending") {
    if (task.files.length > 0 || task.cluster) {
      return { answer: await reportOnContents(gathered, isNamed(target) ? target : (task.subject ?? {})) };
    }
    const text =
      "Mention me with a scheduler log, a state dump, a queues.yaml or the output of `kubectl describe pod`, pasted or as a file.";
    return { answer: plainAnswer("needs-evidence", text) };
  }
  const hasPieces = gathered.pieces.some(({ kind }) => kind !== "objects");
  if (logs || hasPieces || manifests.some(({ object }) => wasSubmitted(object)))
    return { answer: await reportOnContents(gathered, target) };
  if (evidence.sources.length === 0 && prose.length > 0 && task.files.every((input) => "path" in input)) {
    const what = identify(prose[0] ?? "")?.what;
    throw new InputError(
      `${task.files[0]?.name} ${what ? `is ${what}` : "holds only text"}, and nothing about a cluster. Give a state dump, or the output of kubectl describe pod or kubectl get -o json.`,
    );
  }
  return { answer: await diagnose(gathered, target) };
}
