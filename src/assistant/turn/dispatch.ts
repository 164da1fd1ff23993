import { describeAccess } from "../../access/permit.ts";
import { statedRelease } from "../../knowledge/stated-release.ts";
import { present } from "../../model/collections.ts";
import { type Reply, type Request, saying } from "../../model/conversation.ts";
import { note } from "../../model/parts.ts";
import type { Question } from "../../model/question.ts";
import type { KeptMessage } from "../../store/threads.ts";
import { inThread } from "../follow-ups/in-thread.ts";
import { onlyFollows } from "../follow-ups/reading.ts";
import { isFromBystander } from "../intake/admit.ts";
import type { Move, Utterance } from "../understand/intent.ts";
import { namedIn } from "../understand/quoted.ts";
import { understand } from "../understand/understand.ts";
import { catchUp, messageOf, NOTHING } from "./catch-up.ts";
import { askedOfContext, type Context, lacksItsPod, POINTS_ABOVE, quoteOf } from "./context.ts";
import { answerKeyIn, CHOOSE, chosenIn, isButtonName } from "./controls.ts";
import { answerQuestion } from "./deliver.ts";
import { rate } from "./endings.ts";
import { forget } from "./forget.ts";
import { escalate, replyToList, withEscalator } from "./handover.ts";
import { type Recalled, recall, withoutFollowUps } from "./recall.ts";
import { checkAgain, otherPod, showDetails, withNewRelease } from "./revisit.ts";
import { stillOpen } from "./still-open.ts";
import { holdsEvidence } from "./thread-files.ts";
import type { Turn } from "./turn.ts";
import { narrowest, type TurnResult, toAsker, toEveryone } from "./turn-result.ts";
import { unwatch, watch, watchNamed } from "./watching.ts";

type Spoken = Exclude<Request, { kind: "action" }>;

const NEEDS_NO_EVIDENCE: ReadonlyArray<Move["kind"]> = ["forget", "reply", "escalations", "clusters"];
const NOTHING_ABOVE =
  "I have no earlier answer here to go on. Mention me in the thread of one, or ask the whole question.";
const NOTHING_SAID = "I see no question in that. Ask me more about my last answer, send evidence, or say `help`.";
const CANNOT_READ_ABOVE =
  "I may not read the messages above, as this Slack has not given me its history scopes. Mention me with the question, and paste or upload the evidence again.";

/** What is of no use to the others in a channel. */
function aside({ request }: Turn, reply: Reply): TurnResult {
  return { audience: request.kind === "command" ? "asker" : "everyone", reply };
}

async function showHelp(turn: Turn): Promise<TurnResult> {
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

async function makeMove(turn: Turn, move: Move, basis: Recalled | undefined): Promise<TurnResult> {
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

/** A question asked on the side does not change which pod "it" is. */
function basisFor({ kind }: Move, recalled: Recalled[]): Recalled | undefined {
  const isAboutPods = ["watch", "again", "other-pod"].includes(kind);
  const diagnosis = isAboutPods
    ? recalled.findLast(({ live, answer, question }) => (live && question.kind !== "entry") || answer.facts.pod)
    : undefined;
  return diagnosis ?? recalled.at(-1);
}

/** What "any ideas?" stands for: the question that the asker put to everyone. */
function questionIn({ services }: Turn, messages: KeptMessage[]): Question | undefined {
  const questions = messages.flatMap(({ words }) => (words && understand(words).question) || []);
  const words = messages.flatMap((message) => message.words || []).join("\n");
  const named = questions.findLast((question) => question.kind === "why-pending" && question.target.name);
  return named ?? (words ? understand(words, [], services.knowledge).question : undefined) ?? questions[0];
}

/** Evidence from above is what a question is about only if it points there. Otherwise it waits for a later turn. */
function isAboutAbove({ question, words }: Utterance): boolean {
  if (!question) return true;
  return question.kind === "question"
    ? POINTS_ABOVE.test(words)
    : question.kind === "analyze" || question.kind === "check-config";
}

/** As "why?" is, which has no meaning without something above it. */
function isBareFollowUp({ services }: Turn, { question, words }: Utterance, own: KeptMessage): boolean {
  if (own.words === "" || holdsEvidence(own) || question?.kind !== "question" || question.route?.isSure) return false;
  return onlyFollows(services.knowledge, words);
}

async function answerUtterance(turn: Turn, request: Spoken, said: Utterance): Promise<TurnResult> {
  const { services, thread } = turn;
  const { threads, atomically } = services.store;
  const own = messageOf({ files: [], ...request }, said);
  const move = said.move?.kind;
  const quoted = request.kind === "message" ? request.quoted : undefined;
  const forwarded: Context | undefined = quoted
    ? { quote: quoteOf(request.id, quoted), named: namedIn(quoted), isForwarded: true }
    : undefined;
  if (said.question?.kind === "help" && !holdsEvidence(own) && !forwarded) return showHelp(turn);
  if (said.move && NEEDS_NO_EVIDENCE.includes(said.move.kind)) return makeMove(turn, said.move, undefined);

  const recalled = withoutFollowUps(turn.answers);
  const isNew = threads.messages(thread.key).every(({ id }) => id === request.id) && recalled.length === 0;
  const steers = move === undefined ? recalled.length === 0 && isBareFollowUp(turn, said, own) : move !== "thanks";
  const isLooking = !holdsEvidence(own) && (move === "look" || (isNew && steers));
  const seeksPod = lacksItsPod(said) && !recalled.some(({ answer }) => answer.facts.pod);
  const caughtUp = isNew || isLooking || seeksPod ? await catchUp(turn, isNew && isLooking && !forwarded) : NOTHING;
  const above = caughtUp?.messages ?? [];
  const readsAbove = (steers || isAboutAbove(said)) && move !== "escalate";
  thread.release = said.release ?? thread.release ?? statedRelease(forwarded?.quote?.words ?? "");
  atomically(() => {
    for (const message of above) threads.keep(thread.key, readsAbove ? message : { ...message, keptAs: "evidence" });
    if ((own.words && !onlyFollows(services.knowledge, own.words)) || holdsEvidence(own)) threads.keep(thread.key, own);
    if (thread.release) threads.setRelease(thread.key, thread.release);
  });

  if (move === "escalate") return escalate(turn);
  const context =
    forwarded ?? ((recalled.length === 0 || seeksPod) && !holdsEvidence(own) && caughtUp ? caughtUp : NOTHING);
  const typed = steers || said.question?.kind === "help" ? undefined : said.question;
  const asked = typed ?? (forwarded ? undefined : questionIn(turn, above));
  const words = typed ? said.words : above.map((message) => message.words).join("\n");
  const isOwnMove = move === "thanks" || (move !== undefined && move !== "look" && recalled.length > 0);
  const pointed = isOwnMove ? undefined : askedOfContext(services.knowledge, { question: asked, words }, context);
  const quotes = present(context.quote).filter((quote) => pointed || (forwarded && holdsEvidence(quote)));
  const fresh = [...(readsAbove ? above : []), ...quotes, own];
  if (said.move && said.about) return watchNamed(turn, { question: said.about, fresh });
  const followed = pointed || [own, ...quotes].some(holdsEvidence) ? undefined : await inThread(turn, said);
  if (followed) return followed;
  const open = holdsEvidence(own) ? stillOpen(recalled.at(-1), said) : undefined;
  const question = open ?? pointed?.question ?? asked ?? (fresh.some(holdsEvidence) ? { kind: "analyze" } : undefined);
  if (question) {
    const result = await answerQuestion(turn, { question, fresh, subject: context.named[0] });
    result.reply?.parts.push(...note(pointed?.note));
    return { ...result, kind: question.kind };
  }
  if (move === "look" && recalled.length > 0 && !/\p{L}/u.test(said.words)) return toEveryone(NOTHING_SAID, "declined");
  if (!caughtUp && isNew && move === "look") return toEveryone(CANNOT_READ_ABOVE);
  if (said.move) return makeMove(turn, said.move, basisFor(said.move, recalled));
  return steers ? aside(turn, saying(NOTHING_ABOVE)) : showHelp(turn);
}

export async function answerWords(turn: Turn, request: Spoken): Promise<TurnResult> {
  const clusters = turn.services.access.clusters.map(({ name }) => name);
  const said = understand(request.text, clusters, turn.services.knowledge);
  const result = { kind: (said.question ?? said.move).kind, ...(await answerUtterance(turn, request, said)) };
  const isOfNoUse = result.outcome === "bad-input" || result.outcome === "declined";
  return isFromBystander(request, turn.thread) && isOfNoUse ? { ...result, reply: undefined } : result;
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
