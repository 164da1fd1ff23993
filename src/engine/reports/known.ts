import type { Knowledge } from "../../knowledge/knowledge.ts";
import { type Answer, type Part, plainAnswer } from "../../model/answer.ts";
import type { Question } from "../../model/question.ts";
import type { Release } from "../../model/release.ts";
import { firstThatFits } from "../../render/text.ts";
import type { Gathered } from "../gather.ts";

const ONLY_SAYS_PENDING = "topic-pending-first-steps";

/** With `earlier` words of the thread, it is settled that the text is about YuniKorn. */
export async function fromKnowledge(
  knowledge: Knowledge,
  text: string,
  release: Release | undefined,
  earlier?: string,
): Promise<Answer> {
  const { answerQuestion } = await import("../../knowledge/answer-question.ts");
  return answerQuestion(knowledge, text, { release, earlier, isAboutYuniKorn: earlier !== undefined });
}

export async function reportEntry({ id }: Question<"entry">, knowledge: Knowledge, release?: Release): Promise<Answer> {
  const answer = (await import("../../knowledge/tell.ts")).tellEntry(knowledge, id, { release });
  return answer ?? plainAnswer("declined", "I no longer have that entry. Please ask again.");
}

export async function checkAlone(text: string, { evidence, knowledge }: Gathered): Promise<Answer> {
  return (await import("../../diagnosis/answer-config.ts")).answerConfig(text, evidence.release, knowledge);
}

/** What to send for one's own cluster, and then as much as fits of what holds in general. */
export function withEntry(asking: Answer, known: Answer): Answer {
  if (known.status !== "answered") return { ...asking, related: known.choices };
  const general = known.body.map(
    (part): Part => (part.kind === "verdict" ? { kind: "paragraph", text: `In general: ${part.text}` } : part),
  );
  const body = firstThatFits([general.length, 2, 0].map((most) => () => [...asking.body, ...general.slice(0, most)]));
  return { ...asking, body, findings: known.findings, related: known.related };
}

export function onlySaysPending(answer: Answer): boolean {
  return (answer.findings[0]?.rule ?? answer.choices?.[0]?.id) === ONLY_SAYS_PENDING;
}

/** Whether an entry answers, and with more than the first steps for any pending pod. */
export function isSpecific(known: Answer): boolean {
  return known.status === "answered" && !onlySaysPending(known);
}

/** Whether a diagnosis is about something that exists, and not the news that no such pod does. */
export function foundItsSubject({ status, facts, findings }: Answer): boolean {
  if (facts.podState === "gone") return false;
  return facts.podState !== undefined || (status === "answered" && findings.length > 0);
}

export async function reportBugs(asked: Question<"bugs">, knowledge: Knowledge, known?: Release): Promise<Answer> {
  const release = asked.release ?? known;
  if (release) return (await import("../../knowledge/bugs.ts")).answerBugs(knowledge, release, asked.upgradeTo);
  return plainAnswer("needs-evidence", "Which release are you on? Say `bugs 1.5.0`, for example. This shows it:", {
    kind: "code",
    text: "kubectl -n yunikorn get deployment yunikorn-scheduler -o jsonpath='{..image}'",
  });
}
