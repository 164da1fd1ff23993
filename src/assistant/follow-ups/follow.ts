import type { Result } from "../../engine/inquiry.ts";
import type { Knowledge } from "../../knowledge/knowledge.ts";
import { sentencesOf } from "../../knowledge/passage.ts";
import type { RankedEntry } from "../../knowledge/rank-entries.ts";
import type { FollowUpKind } from "../../knowledge/schema/examples.ts";
import type { Aspect } from "../../knowledge/tell.ts";
import { type Answer, type Part, plainAnswer, type Topic } from "../../model/answer.ts";
import type { OutgoingFile } from "../../model/conversation.ts";
import { LONGEST_REPLY } from "../../model/parts.ts";
import type { Question } from "../../model/question.ts";
import type { Release } from "../../model/release.ts";
import { podTarget } from "../../model/target.ts";
import { partsToText } from "../../render/text.ts";
import { inquire } from "../turn/inquire.ts";
import type { Recalled } from "../turn/recall.ts";
import type { Turn } from "../turn/turn.ts";
import { narrowest } from "../turn/turn-result.ts";
import { podOf, type Subject } from "./subject.ts";

/** Another entry than the subject's. */
export interface Neighbour extends Topic {
  /** That it is the answer: to the words alone, to them with the subject as context, and both together. */
  alone: number;
  inContext: number;
  probability: number;
}

/** A message, being read against its thread's subject. */
export interface FollowUp {
  turn: Turn;
  knowledge: Knowledge;
  release: Release | undefined;
  subject: Subject;
  /** The entries behind the subject. */
  subjectIds: string[];
  words: string;
  /** The subject in words, for searching. */
  context: string;
  /** The likeliest kind of follow-up. */
  kind: FollowUpKind;
  /** That it is of one of these kinds. */
  chance(...kinds: FollowUpKind[]): number;
  aspects: Aspect[];
  /** The entries that the words find by themselves. This and the next are searched for once, if at all. */
  ranked(): RankedEntry[];
  neighbours(): Neighbour[];
}

/** A reply or a piece of one. With a `question` of its own, it becomes the subject. */
export type ReplyPiece = Result & { question?: Question | undefined; files?: OutgoingFile[] };

/** What rests on an earlier answer is for those who could see that one, and under its grant. */
export function from({ audience, live }: Recalled, answer: Answer | Part[]): ReplyPiece {
  return { answer: Array.isArray(answer) ? plainAnswer("answered", ...answer) : answer, audience, live };
}

/** Puts another question to the engine. Nothing where that declines it. */
export async function ask({ turn, subject }: FollowUp, question: Question): Promise<ReplyPiece | undefined> {
  const result = await inquire(turn, { question, audience: subject.basis.audience });
  return result.answer.status === "declined" && !result.error ? undefined : { ...result, question };
}

/** Asks the evidence that the thread's pod was diagnosed from. Nothing where it has nothing to say. */
export async function fromEvidence(
  follow: FollowUp,
  wants: Question<"follow-up">["wants"],
): Promise<ReplyPiece | undefined> {
  const { diagnosis } = follow.subject;
  const pod = diagnosis && podOf(diagnosis.answer);
  if (!pod) return undefined;
  const { live, audience } = diagnosis;
  const question: Question = {
    kind: "follow-up",
    text: follow.words,
    wants,
    target: podTarget(pod),
    cluster: live?.cluster,
  };
  const result = await inquire(follow.turn, { question, audience });
  return result.answer.status === "declined" && !result.error && !result.isRefused ? undefined : result;
}

function withoutRepeats(body: Part[], more: Part[]): Part[] {
  const said = partsToText(body).replace(/\s+/g, " ");
  const isNew = (text: string): boolean => !said.includes(text.replace(/\s+/g, " ").trim());
  return more.flatMap((part): Part[] => {
    if (part.kind === "link") return body.some(({ kind }) => kind === "link") ? [] : [part];
    if (part.kind === "list" || part.kind === "table") return [part];
    if (part.kind === "code") return isNew(part.text) ? [part] : [];
    const text = sentencesOf(part.text).filter(isNew).join(" ");
    return text ? [{ kind: part.kind === "verdict" ? "paragraph" : part.kind, text }] : [];
  });
}

const isTrailing = ({ kind }: Part): boolean => kind === "link" || kind === "note";

/** The first piece, and as many of the others as fit, with nothing said twice. */
export function together(...pieces: Array<ReplyPiece | undefined | false>): ReplyPiece | undefined {
  const [first, ...others] = pieces.flatMap((piece) => (piece && piece.answer.body.length > 0 ? piece : []));
  if (!first || first.error || first.isRefused) return first;
  const whole = { ...first, answer: { ...first.answer } };
  for (const { answer, audience, live, error, isRefused } of others) {
    const all = [...whole.answer.body, ...withoutRepeats(whole.answer.body, answer.body)];
    const body = [...all.filter((part) => !isTrailing(part)), ...all.filter(isTrailing)];
    if (error || isRefused || partsToText(body).length > LONGEST_REPLY) continue;
    whole.answer.body = body;
    whole.audience = narrowest(whole.audience, audience);
    whole.live ??= live;
  }
  return whole;
}

/** Without the sentences that the subject and its follow-ups have already had. */
export function unsaid(
  { subject: { basis, followUps } }: FollowUp,
  piece: ReplyPiece | undefined,
): ReplyPiece | undefined {
  const said = [basis, ...followUps].flatMap(({ answer }) => answer.body);
  return piece && { ...piece, answer: { ...piece.answer, body: withoutRepeats(said, piece.answer.body) } };
}
