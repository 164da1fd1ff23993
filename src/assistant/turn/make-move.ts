import { describeAccess } from "../../access/permit.ts";
import { type Reply, type Request, saying } from "../../model/conversation.ts";
import type { Move } from "../understand/intent.ts";
import { answerKeyIn, CHOOSE, chosenIn, isButtonName } from "./controls.ts";
import { answerQuestion } from "./deliver.ts";
import { rate } from "./endings.ts";
import { forget } from "./forget.ts";
import { escalate, replyToList, withEscalator } from "./handover.ts";
import { type Recalled, recall } from "./recall.ts";
import { checkAgain, otherPod, showDetails, withNewRelease } from "./revisit.ts";
import type { Turn } from "./turn.ts";
import { narrowest, type TurnResult, toAsker, toEveryone } from "./turn-result.ts";
import { unwatch, watch } from "./watching.ts";

export const NOTHING_ABOVE =
  "I have no earlier answer here to go on. Mention me in the thread of one, or ask the whole question.";

/** What is of no use to the others in a channel. */
export function aside({ request }: Turn, reply: Reply): TurnResult {
  return { audience: request.kind === "command" ? "asker" : "everyone", reply };
}

export async function showHelp(turn: Turn): Promise<TurnResult> {
  const { answer } = await turn.services.engine({ question: { kind: "help" }, viewer: turn.request });
  return aside(turn, { parts: answer.body });
}

/** Moves that need an earlier answer: the one whose button was pressed, or else the last. */
async function moveOn(turn: Turn, move: Move, basis: Recalled): Promise<TurnResult> {
  switch (move.kind) {
    case "details":
      return showDetails(turn, basis);
    case "other-pod":
      return otherPod(turn, basis);
    case "release":
      return withNewRelease(turn, basis);
    case "watch":
      return watch(turn, basis);
    case "solved":
    case "not-helpful":
      return rate(turn, basis, move.kind);
    default:
      return checkAgain(turn, basis, move.kind === "again" ? move.cluster : undefined);
  }
}

export async function makeMove(turn: Turn, move: Move, basis: Recalled | undefined): Promise<TurnResult> {
  const { services, request, thread } = turn;
  switch (move.kind) {
    case "forget":
      return forget(turn, move.extent);
    case "escalate":
      return escalate(turn);
    case "reply":
      return replyToList(turn, move.text);
    case "escalations":
      return withEscalator(turn, (escalator, requester) => escalator.list(requester));
    case "clusters":
      return { audience: "asker", reply: { parts: describeAccess(services.access, request).body } };
    case "unwatch":
      return unwatch(turn);
    case "thanks":
      return toEveryone("You are welcome.");
  }
  if (basis) {
    const response = await moveOn(turn, move, basis);
    return { live: basis.live, ...response, audience: narrowest(response.audience, basis.audience) };
  }
  if (move.kind === "look") return showHelp(turn);
  if (move.kind === "release") return toEveryone(`Noted: YuniKorn ${thread.release}. What is the trouble?`);
  return aside(turn, saying(NOTHING_ABOVE));
}

export async function answerClick(turn: Turn, { action, key }: Request & { kind: "action" }): Promise<TurnResult> {
  const kept = turn.services.store.answers.byKey(answerKeyIn(key));
  const basis = kept && recall(turn.services, turn.request, kept);
  if (!basis) return toAsker("That answer rests on a grant that does not cover you here now.", "refused");
  const question = action === CHOOSE ? chosenIn(basis, key) : undefined;
  if (question) {
    return { ...(await answerQuestion(turn, { question, audience: basis.audience })), kind: question.kind };
  }
  if (!isButtonName(action)) return toAsker("That button is from another release of me. Please ask again.");
  return { ...(await makeMove(turn, { kind: action }, basis)), kind: action };
}
