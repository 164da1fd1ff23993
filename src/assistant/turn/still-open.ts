import { rowOf, yieldsToPod } from "../../engine/questions.ts";
import { type Question, type QuestionKind, routeIn } from "../../model/question.ts";
import type { Utterance } from "../understand/intent.ts";
import type { Recalled } from "./recall.ts";

/** An upload alone gets these reports, or the upload is what they are asked of. */
const OF_THE_UPLOAD: readonly QuestionKind[] = ["why-pending", "will-it-run", "check-config", "what-if"];

/** The question about the cluster that a message's evidence was asked for, unless its words ask another. */
export function stillOpen(last: Recalled | undefined, { question, words }: Utterance): Question | undefined {
  const asksAnother =
    question && (question.kind !== "question" || question.target || question.isGeneral || question.route?.isSure);
  if (!last || asksAnother) return undefined;
  const asked = routeIn(last.question)?.question ?? last.question;
  const { status, notChecked, facts } = last.answer;
  // A pasted pod was diagnosed in its place, and the evidence is for that.
  if (facts.pod && yieldsToPod(asked)) return undefined;
  const isOpen =
    (status === "needs-evidence" || asked.kind === "restart-check") && notChecked.some(({ command }) => command);
  const isOfCluster = ["state", "every-pod"].includes(rowOf(asked).reads) && !OF_THE_UPLOAD.includes(asked.kind);
  return isOpen && isOfCluster
    ? { kind: "question", text: words, route: { question: asked, isSure: true } }
    : undefined;
}
