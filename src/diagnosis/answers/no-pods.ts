import type { Knowledge } from "../../knowledge/knowledge.ts";
import type { Answer } from "../../model/answer.ts";
import { present } from "../../model/collections.ts";
import { guideLink, note, paragraph } from "../../model/parts.ts";
import { excerpt } from "../../model/phrases.ts";
import { hasTrait } from "../../model/rules.ts";
import type { Target } from "../../model/target.ts";
import { type CauseFinding, findingOf } from "../finding.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { answerFrom, describeEvidence } from "./facts.ts";
import { findingInFull } from "./fix-text.ts";
import { describeGaps } from "./gaps.ts";
import { preemptionOf } from "./victim.ts";
import { missingPodsOf, showsPods } from "./workload.ts";

// A workload that has no pods, and a pod that is gone, are known only by what was said of them.

function gonePod(snapshot: Snapshot, { namespace = "", name }: Target, knowledge: Knowledge): CauseFinding | undefined {
  const all = name === undefined ? [] : snapshot.lookups.eventsAbout({ namespace, name });
  const last = all.at(-1);
  if (!last) return undefined;
  const { uid } = last.about;
  const events = all.filter(({ about }) => about.uid === undefined || uid === undefined || about.uid === uid);
  const lead = `${name ? `Pod ${present(last.about.namespace, name).join("/")}` : "The pod"} is gone`;
  const preemption = preemptionOf(snapshot, { lead, uid, events }, knowledge);
  if (preemption || !showsPods(snapshot) || name === "") return preemption;
  const lastWord = `Its last word, ${last.reason}: "${excerpt(last.message, 300)}"`;
  return findingOf(knowledge, "pod-gone", "info", `${lead}.`, { evidence: [lastWord] });
}

function answerOf(snapshot: Snapshot, finding: CauseFinding): Answer {
  const { gaps } = snapshot.evidence;
  const body = [
    ...findingInFull(finding, snapshot),
    ...note(describeGaps(gaps), describeEvidence(snapshot)),
    ...guideLink(finding),
  ];
  const facts = { podState: hasTrait(finding, "podIsGone") ? ("gone" as const) : undefined };
  return answerFrom(snapshot, "answered", body, { findings: [finding], notChecked: gaps, facts });
}

export function answerWithoutPods(snapshot: Snapshot, target: Target, knowledge: Knowledge): Answer | undefined {
  const finding = missingPodsOf(snapshot, target, [], knowledge) ?? gonePod(snapshot, target, knowledge);
  return finding && answerOf(snapshot, finding);
}

/** `answer` is about the pods that the workload has. What keeps the rest from being made goes before "all is well". */
export function withMissingPods(answer: Answer, snapshot: Snapshot, finding: CauseFinding | undefined): Answer {
  if (!finding) return answer;
  if (answer.findings.every(({ severity }) => severity === "info") && answer.facts.podState !== "waiting")
    return answerOf(snapshot, finding);
  const also = paragraph(`Also: ${finding.summary}`, finding.fixes[0] && `${finding.fixes[0].summary}.`);
  return { ...answer, body: answer.body.toSpliced(1, 0, ...also), findings: [...answer.findings, finding] };
}
