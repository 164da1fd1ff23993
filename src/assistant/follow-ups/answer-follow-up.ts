import { rankEntries } from "../../knowledge/rank-entries.ts";
import { readFollowUp } from "../../knowledge/read-follow-up.ts";
import { kubernetesVersionsIn } from "../../knowledge/reference/kubernetes.ts";
import { LIKENESS } from "../../knowledge/sides.ts";
import { ASPECTS, tellAspect } from "../../knowledge/tell.ts";
import { plainAnswer } from "../../model/answer.ts";
import { lazy } from "../../model/collections.ts";
import { FAIR, LIKELY, PLAIN, STRONG } from "../chances.ts";
import { deliver } from "../turn/deliver.ts";
import { rate } from "../turn/endings.ts";
import { escalate } from "../turn/handover.ts";
import type { Turn } from "../turn/turn.ts";
import { narrowest, type TurnResult, toEveryone } from "../turn/turn-result.ts";
import { aspectsIn } from "./aspects.ts";
import { asGuess, chooseReply } from "./choose-reply.ts";
import { ask, type FollowUp, from, type ReplyPiece } from "./follow.ts";
import { isWholeQuestion, REFERS_BACK } from "./reading.ts";
import { rewrite } from "./rewrite.ts";
import { isUnheardOf } from "./sayings.ts";
import { contextOf, entryIdsOf, type Subject } from "./subject.ts";
import { fromSides, namesInWords, neighboursOf } from "./within-subject.ts";

const OF_RELEASES = ["topic-kubernetes-versions", "topic-which-release", "topic-install", "topic-upgrade"];
const OPENS_AS_QUESTION =
  /^(?:(?:and|so|but|ok),? )?(?:should|do|does|can|could|is|are|will|would|must)\b(?! ?n'?o?t)/i;

/** A version of Kubernetes, where the subject or the words are about which release to run. */
async function ofKubernetes(follow: FollowUp): Promise<ReplyPiece | undefined> {
  const versions = kubernetesVersionsIn(follow.words);
  if (versions.length === 0) return undefined;
  const [top] = rankEntries(follow.knowledge, follow.words, { isAboutYuniKorn: true });
  const isOfReleases = top?.id === OF_RELEASES[0] || follow.subjectIds.some((id) => OF_RELEASES.includes(id));
  const text = `Is Kubernetes ${versions.join(" or ")} supported?`;
  return isOfReleases ? ask(follow, { kind: "question", text, earlier: "" }) : undefined;
}

function nothingMore({ knowledge, release, subject, subjectIds: [id = ""], aspects: [aspect] }: FollowUp): ReplyPiece {
  if (aspect) return from(subject.basis, { ...tellAspect(knowledge, id, aspect, { release }), status: "declined" });
  const text =
    "I have nothing on that for what we were talking about. Ask it as a whole question, or send the exact error.";
  return from(subject.basis, plainAnswer("declined", text));
}

/** Whether the words are a whole question about something else. */
function isNewSubject(follow: FollowUp): boolean {
  const { words, kind, chance } = follow;
  const [alone] = follow.ranked();
  if (alone && follow.subjectIds.includes(alone.id) && !namesInWords(follow)) return false;
  if (alone?.isQuoted && alone.probability >= LIKELY) return true;
  if (namesInWords(follow) && chance("new", "within", "detail", ...ASPECTS) >= LIKELY) return true;
  // "Running" or "restart" makes a whole question look like one about the subject, but those have no entry of their own.
  if (isWholeQuestion(words) && chance("running", "restart") >= LIKELY && (alone?.probability ?? 0) >= 0.65)
    return true;
  if (kind === "new" && (alone?.probability ?? 0) >= (REFERS_BACK.test(words) ? STRONG : 0.4)) return true;
  return chance("new") >= PLAIN && !REFERS_BACK.test(words);
}

/** Words that ask nothing. */
async function acknowledge(follow: FollowUp): Promise<TurnResult | undefined> {
  const { turn, words, chance } = follow;
  const found = rankEntries(follow.knowledge, words, { isAboutYuniKorn: /^\d{3}$/.test(words) })[0]?.probability ?? 0;
  const isQuestion = found >= LIKELY;
  if (chance("escalate") >= STRONG) return escalate(turn);
  if (chance("thanks", "solved") >= LIKELY && !words.includes("?") && !isQuestion)
    return chance("solved") >= LIKELY ? rate(turn, follow.subject.basis, "solved") : toEveryone("You are welcome.");
  if (chance("evidence") >= PLAIN && !isQuestion)
    return toEveryone("I see no file or paste in that message. Send it here, in this thread.", "needs-evidence");
  const isNoise = (follow.kind === "nonsense" || chance(follow.kind) < FAIR) && isUnheardOf(follow.knowledge, words);
  if (isNoise || (chance("nonsense") >= LIKELY && found < FAIR)) {
    const text = "I could not make sense of that. Ask me more about my last answer, or something new.";
    return toEveryone(text, "declined");
  }
  return undefined;
}

/** Reads a message against the thread's subject. Nothing where it opens a new one. */
export async function answerFollowUp(turn: Turn, subject: Subject, words: string): Promise<TurnResult | undefined> {
  const { knowledge } = turn.services;
  // Whoever tells of a failure does not open as a question does, whatever other words the two share.
  const isAsking = OPENS_AS_QUESTION.test(words);
  const kinds = readFollowUp(knowledge, words).filter(
    ({ kind, probability }) => kind !== "failed" || !isAsking || probability >= PLAIN,
  );
  const chance: FollowUp["chance"] = (...some) =>
    kinds.reduce((sum, { kind, probability }) => sum + (some.includes(kind) ? probability : 0), 0);
  const { release } = turn.thread;
  const follow: FollowUp = {
    turn,
    knowledge,
    release,
    subject,
    subjectIds: entryIdsOf(knowledge, subject.basis.answer),
    words,
    context: contextOf(knowledge, subject),
    kind: kinds[0]?.kind ?? "new",
    chance,
    aspects: aspectsIn(knowledge, words, chance),
    ranked: lazy(() => rankEntries(knowledge, words, { release, isAboutYuniKorn: true })),
    neighbours: lazy(() => neighboursOf(follow)),
  };
  let told = (await rewrite(follow)) ?? (await ofKubernetes(follow));
  if (!told) {
    const side = fromSides(follow);
    const isOfSide = side.likeness >= LIKENESS.plain;
    const acknowledged =
      isOfSide && chance("thanks", "solved", "escalate") < LIKELY ? undefined : await acknowledge(follow);
    if (acknowledged) return { ...acknowledged, audience: narrowest(acknowledged.audience, subject.basis.audience) };
    if (!isOfSide && isNewSubject(follow)) return undefined;
    told = (await chooseReply(follow, side)) ?? nothingMore(follow);
    const [guess] = told.question || follow.aspects.length === 0 ? [] : (subject.basis.answer.choices ?? []);
    if (guess) told = asGuess(told, guess.title);
  }
  const question = told.question ?? { kind: "follow-up", text: words };
  return { ...deliver(turn, { question }, told), ...(told.files && { files: told.files }), kind: "follow-up" };
}
