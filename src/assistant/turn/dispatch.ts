import { statedRelease } from "../../knowledge/stated-release.ts";
import { present } from "../../model/collections.ts";
import { type Request, saying } from "../../model/conversation.ts";
import { note } from "../../model/parts.ts";
import type { Question } from "../../model/question.ts";
import type { KeptMessage } from "../../store/threads.ts";
import { inThread } from "../follow-ups/in-thread.ts";
import { onlyFollows } from "../follow-ups/reading.ts";
import { isFromBystander } from "../intake/admit.ts";
import type { Move, Utterance } from "../understand/intent.ts";
import { namedIn } from "../understand/quoted.ts";
import { understand } from "../understand/understand.ts";
import { type Above, catchUp, messageOf, NOTHING } from "./catch-up.ts";
import { type AskedInWords, askedOfContext, type Context, lacksItsPod, POINTS_ABOVE, quoteOf } from "./context.ts";
import { answerQuestion } from "./deliver.ts";
import { escalate } from "./handover.ts";
import { aside, makeMove, NOTHING_ABOVE, showHelp } from "./make-move.ts";
import { type Recalled, withoutFollowUps } from "./recall.ts";
import { stillOpen } from "./still-open.ts";
import { holdsEvidence } from "./thread-files.ts";
import type { Turn } from "./turn.ts";
import { type TurnResult, toEveryone } from "./turn-result.ts";
import { watchNamed } from "./watching.ts";

type Spoken = Exclude<Request, { kind: "action" }>;

const NEEDS_NO_EVIDENCE: ReadonlyArray<Move["kind"]> = ["forget", "reply", "escalations", "clusters"];
const NOTHING_SAID = "I see no question in that. Ask me more about my last answer, send evidence, or say `help`.";
const CANNOT_READ_ABOVE =
  "I may not read the messages above, as this Slack has not given me its history scopes. Mention me with the question, and paste or upload the evidence again.";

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

/** As "why?" is, which has no meaning without something above it. */
function isBareFollowUp({ services }: Turn, { question, words }: Utterance, own: KeptMessage): boolean {
  if (own.words === "" || holdsEvidence(own) || question?.kind !== "question" || question.route?.isSure) return false;
  return onlyFollows(services.knowledge, words);
}

/** A message, and how it stands to its thread. */
interface Message {
  said: Utterance;
  /** As it is kept. */
  own: KeptMessage;
  forwarded?: Context;
  /** The thread's answers, without its follow-ups. */
  recalled: Recalled[];
  /** Nothing else is kept of the thread. */
  isFirst: boolean;
  /** It asks nothing of its own, and leans on what came before. */
  steers: boolean;
  /** It is about a pod that neither it nor an earlier answer names. */
  seeksPod: boolean;
}

function forwardedIn(request: Spoken): Context | undefined {
  const quoted = request.kind === "message" ? request.quoted : undefined;
  return quoted ? { quote: quoteOf(request.id, quoted), named: namedIn(quoted), isForwarded: true } : undefined;
}

function messageIn(turn: Turn, request: Spoken, said: Utterance): Message {
  const own = messageOf({ files: [], ...request }, said);
  const recalled = withoutFollowUps(turn.answers);
  const isUnanswered = recalled.length === 0;
  return {
    said,
    own,
    forwarded: forwardedIn(request),
    recalled,
    isFirst: isUnanswered && turn.services.store.threads.messages(turn.thread.key).every(({ id }) => id === request.id),
    steers: said.move ? said.move.kind !== "thanks" : isUnanswered && isBareFollowUp(turn, said, own),
    seeksPod: lacksItsPod(said) && !recalled.some(({ answer }) => answer.facts.pod),
  };
}

/** What people wrote above, where the message may need that. Absent if the bot may not read it. */
async function readAbove(turn: Turn, message: Message): Promise<Above | undefined> {
  const { said, own, forwarded, isFirst, steers, seeksPod } = message;
  const isBare = !holdsEvidence(own);
  const isNeeded = isFirst || seeksPod || (isBare && said.move?.kind === "look");
  return isNeeded ? catchUp(turn, isFirst && isBare && steers && !forwarded) : NOTHING;
}

/** Evidence from above is what a message is about only if it points there. Otherwise it waits for a later turn. */
function isAboutAbove({ said: { question, move, words }, steers }: Message): boolean {
  if (!question) return move.kind !== "escalate";
  if (steers) return true;
  return question.kind === "question"
    ? POINTS_ABOVE.test(words)
    : question.kind === "analyze" || question.kind === "check-config";
}

function keep({ services, thread }: Turn, message: Message, above: KeptMessage[]): void {
  const { threads, atomically } = services.store;
  const { said, own, forwarded } = message;
  thread.release = said.release ?? thread.release ?? statedRelease(forwarded?.quote?.words ?? "");
  atomically(() => {
    for (const one of above) threads.keep(thread.key, isAboutAbove(message) ? one : { ...one, keptAs: "evidence" });
    if ((own.words && !onlyFollows(services.knowledge, own.words)) || holdsEvidence(own)) threads.keep(thread.key, own);
    if (thread.release) threads.setRelease(thread.key, thread.release);
  });
}

/** The message's own question, or else the one above it, with the words that it was put in. */
function askedIn(turn: Turn, { said, forwarded, steers }: Message, above: KeptMessage[]): AskedInWords {
  if (said.question && said.question.kind !== "help" && !steers) return said;
  return {
    question: forwarded ? undefined : questionIn(turn, above),
    words: above.map(({ words }) => words).join("\n"),
  };
}

/** Nothing where neither the message nor what it points at asks anything. */
async function answerAsked(turn: Turn, message: Message, above: Above): Promise<TurnResult | undefined> {
  const { said, own, forwarded, recalled, seeksPod } = message;
  const move = said.move?.kind;
  const context = forwarded ?? ((recalled.length === 0 || seeksPod) && !holdsEvidence(own) ? above : NOTHING);
  const asked = askedIn(turn, message, above.messages);
  const isOwnMove = move === "thanks" || (move !== undefined && move !== "look" && recalled.length > 0);
  const pointed = isOwnMove ? undefined : askedOfContext(turn.services.knowledge, asked, context);
  const quotes = present(context.quote).filter((quote) => pointed || (forwarded && holdsEvidence(quote)));
  const fresh = [...(isAboutAbove(message) ? above.messages : []), ...quotes, own];
  if (said.move && said.about) return watchNamed(turn, { question: said.about, fresh });

  const followed = pointed || [own, ...quotes].some(holdsEvidence) ? undefined : await inThread(turn, said);
  if (followed) return followed;

  const open = holdsEvidence(own) ? stillOpen(recalled.at(-1), said) : undefined;
  const question =
    open ?? pointed?.question ?? asked.question ?? (fresh.some(holdsEvidence) ? { kind: "analyze" } : undefined);
  if (!question) return undefined;
  const result = await answerQuestion(turn, { question, fresh, subject: context.named[0] });
  result.reply?.parts.push(...note(pointed?.note));
  return { ...result, kind: question.kind };
}

async function answerUtterance(turn: Turn, request: Spoken, said: Utterance): Promise<TurnResult> {
  const { move } = said;
  if (move && NEEDS_NO_EVIDENCE.includes(move.kind)) return makeMove(turn, move, undefined);
  const message = messageIn(turn, request, said);
  const { own, forwarded, recalled, isFirst, steers } = message;
  if (said.question?.kind === "help" && !holdsEvidence(own) && !forwarded) return showHelp(turn);

  const above = await readAbove(turn, message);
  keep(turn, message, above?.messages ?? []);
  if (move?.kind === "escalate") return escalate(turn);
  const answered = await answerAsked(turn, message, above ?? NOTHING);
  if (answered) return answered;

  if (!move) return steers ? aside(turn, saying(NOTHING_ABOVE)) : showHelp(turn);
  if (move.kind === "look" && recalled.length > 0 && !/\p{L}/u.test(said.words))
    return toEveryone(NOTHING_SAID, "declined");
  if (move.kind === "look" && isFirst && !above) return toEveryone(CANNOT_READ_ABOVE);
  return makeMove(turn, move, basisFor(move, recalled));
}

export async function answerWords(turn: Turn, request: Spoken): Promise<TurnResult> {
  const clusters = turn.services.access.clusters.map(({ name }) => name);
  const said = understand(request.text, clusters, turn.services.knowledge);
  const result = { kind: (said.question ?? said.move).kind, ...(await answerUtterance(turn, request, said)) };
  const isOfNoUse = result.outcome === "bad-input" || result.outcome === "declined";
  return isFromBystander(request, turn.thread) && isOfNoUse ? { ...result, reply: undefined } : result;
}
