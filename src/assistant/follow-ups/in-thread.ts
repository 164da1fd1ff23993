import { isInAnotherLanguage } from "../../knowledge/answer-question.ts";
import { rankEntries, rankText, SURE } from "../../knowledge/rank-entries.ts";
import { readFollowUp } from "../../knowledge/read-follow-up.ts";
import { lazy } from "../../model/collections.ts";
import { counted } from "../../model/phrases.ts";
import { type Question, type Route, routeIn, targetOf } from "../../model/question.ts";
import { isNamed } from "../../model/target.ts";
import { CERTAIN, LIKELY } from "../chances.ts";
import { isProse } from "../turn/catch-up.ts";
import { answerQuestion } from "../turn/deliver.ts";
import { isComputed, type Recalled } from "../turn/recall.ts";
import type { Turn } from "../turn/turn.ts";
import { type TurnResult, toEveryone } from "../turn/turn-result.ts";
import { choiceIn } from "../understand/choice.ts";
import type { Utterance } from "../understand/intent.ts";
import { answerFollowUp } from "./answer-follow-up.ts";
import { withOtherOperand } from "./other-operand.ts";
import { isWholeQuestion, onlyFollows, REFERS_BACK } from "./reading.ts";
import { type Subject, subjectIn, wordsAskedIn } from "./subject.ts";

/** Past this, words are a story of their own, or no words at all. */
const LONGEST_FOLLOW_UP = 1200;
/** A wrong pick can be followed by another. */
const MOST_ANSWERS_SINCE_CHOICES = 3;
const SAYING_MORE = ["new", "within", "failed", "evidence", "why", "detail", "variant"];

async function pick(turn: Turn, words: string): Promise<TurnResult | undefined> {
  const recent = turn.answers.slice(-MOST_ANSWERS_SINCE_CHOICES);
  const offer = recent.findLast(({ question }) => question.kind !== "entry");
  const choices = offer?.answer.choices ?? [];
  const at = choices.length > 0 ? choiceIn(words, choices.length) : undefined;
  if (at === undefined) return undefined;
  const id = choices[at]?.id;
  if (id !== undefined) return answerQuestion(turn, { question: { kind: "entry", id }, audience: offer?.audience });
  const text = `I offered ${counted(choices.length, "choice")}. Reply with the number of one, or say more.`;
  return toEveryone(text, "needs-evidence");
}

/** Prose, unless it turns to a pod or a namespace other than the thread's. */
function staysInThread(question: Question, words: string): boolean {
  const { name, namespace } = targetOf(question);
  if (!isProse(question, words) || question.cluster !== undefined) return false;
  return namespace === undefined && (name === undefined || question.kind === "question");
}

/** Whether words leave the subject for a question about the cluster. A pod's own follow-ups come first. */
function turnsToCluster(
  { services }: Turn,
  route: Route | undefined,
  words: string,
  subject: Subject | undefined,
): boolean {
  if (!route) return false;
  const { question, isSure } = route;
  if (!subject || targetOf(question).name !== undefined) return true;
  // A place or a time of its own is more than the thread's pod.
  if (question.kind === "preemptions" && (question.when || isNamed(question.target ?? {}))) return true;
  // "When will it start?" needs a pod for its "it".
  if (question.kind === "line" || question.kind === "story") {
    const { pod, podState } = subject.diagnosis?.answer.facts ?? {};
    // Of a pod that no longer waits, little but the past is left to ask.
    const isOfThePast = question.kind === "story" && podState !== "waiting" && subject.isOfPod;
    return pod !== undefined && (isSure || isOfThePast);
  }
  if (!subject.isOfPod) {
    const isOnEvidence = isComputed(subject.basis.answer);
    return REFERS_BACK.test(words) ? isSure && isOnEvidence : isSure || isOnEvidence;
  }
  // Who holds the pod's own limit says more than who holds the cluster.
  const isOfHolders =
    question.kind === "usage" && !question.isOfOne && readFollowUp(services.knowledge, words)[0]?.kind === "holders";
  return isSure && !isOfHolders;
}

/** The last question got no answer, so what comes next may be more of it. */
async function askWithBoth(
  turn: Turn,
  last: Recalled,
  words: string,
  subject: Subject | undefined,
): Promise<TurnResult | undefined> {
  const { knowledge } = turn.services;
  const before = wordsAskedIn(last);
  const isOpen =
    before !== "" && last.answer.status !== "answered" && last.answer.findings.length === 0 && !last.answer.facts.pod;
  const [{ kind = "new", probability = 0 } = {}] = readFollowUp(knowledge, words);
  const saysMore =
    subject === undefined ||
    ["insist", "correction"].includes(kind) ||
    (subject.basis === last && (SAYING_MORE.includes(kind) || probability < LIKELY));
  if (!isOpen || !saysMore || ["thanks", "nonsense"].includes(kind)) return undefined;
  const standsAlone =
    kind !== "insist" && (rankEntries(knowledge, words, { isAboutYuniKorn: true })[0]?.probability ?? 0) >= SURE;
  if (standsAlone && kind === "new") return undefined;
  // To offer the same choice first once more would get nobody further.
  const [joint] = rankEntries(knowledge, `${before}\n${words}`, { isAboutYuniKorn: true });
  const isSameOffer = joint && joint.probability < SURE && joint.id === last.answer.choices?.[0]?.id;
  if (isSameOffer && !standsAlone && subject?.basis === last) return undefined;
  const isApart = standsAlone || isInAnotherLanguage(before);
  if (isInAnotherLanguage(before) && onlyFollows(knowledge, words))
    return toEveryone("I could not read your question above. Please ask the whole of it in English.", "declined");
  const question: Question = {
    kind: "question",
    text: isApart ? words : `${before}\n${words}`,
    earlier: isApart ? before : "",
  };
  return answerQuestion(turn, { question, audience: last.audience });
}

/** What words without evidence come to in a thread that has had answers. Nothing where they stand on their own. */
export async function inThread(turn: Turn, { question, words }: Utterance): Promise<TurnResult | undefined> {
  const last = turn.answers.at(-1);
  if (!last) return undefined;
  const picked = await pick(turn, words);
  if (picked) return picked;
  const subject = subjectIn(turn.answers);
  const varied = subject && withOtherOperand(subject.basis.question, words);
  if (varied) return answerQuestion(turn, { question: varied, audience: subject.basis.audience });
  if (!question || !staysInThread(question, words) || turnsToCluster(turn, routeIn(question), words, subject))
    return undefined;
  if (isInAnotherLanguage(words))
    return toEveryone("I only read English. Please ask that again in English; I still have the thread.", "declined");
  if (words.length > LONGEST_FOLLOW_UP) {
    const [best] = rankEntries(turn.services.knowledge, words.slice(-LONGEST_FOLLOW_UP));
    const text =
      "That is long, and I found no question in it. Ask in a sentence or two, and put any output in a code block.";
    return !subject || (best?.probability ?? 0) >= SURE ? undefined : toEveryone(text, "declined");
  }
  // Whoever has been talking of YuniKorn still means it, unless they plainly ask about another product.
  const otherProduct = lazy(() => {
    const { elsewhere } = rankText(turn.services.knowledge, words);
    return elsewhere.probability >= CERTAIN ? elsewhere : undefined;
  });
  if (subject && isWholeQuestion(words) && otherProduct()?.name) return undefined;
  const followed =
    (await askWithBoth(turn, last, words, subject)) ?? (subject && (await answerFollowUp(turn, subject, words)));
  if (followed || !subject || question.kind !== "question") return followed;
  return otherProduct() ? undefined : answerQuestion(turn, { question: { ...question, earlier: "" } });
}
