import { IS_NO_WISH } from "../../diagnosis/writing/wish.ts";
import { LIKENESS } from "../../knowledge/sides.ts";
import { ASPECTS } from "../../knowledge/tell.ts";
import { largestFirst } from "../../model/collections.ts";
import { paragraph } from "../../model/parts.ts";
import { CERTAIN, FAINT, FAIR, LIKELY, PLAIN, POSSIBLE, STRONG, UNLIKELY } from "../chances.ts";
import { explain, explainFixes, explainSimply } from "../turn/revisit.ts";
import { ownFixOf, tellOfSubject } from "./aspects.ts";
import { tellNext } from "./did-not-work.ts";
import { type FollowUp, from, fromEvidence, type Neighbour, type ReplyPiece, together, unsaid } from "./follow.ts";
import { messageForAdmin } from "./for-an-admin.ts";
import { REFERS_BACK } from "./reading.ts";
import { sayingsOfAnswer } from "./sayings.ts";
import { ownDiagnosis } from "./subject.ts";
import {
  chanceOfSubject,
  fromOwnSayings,
  offer,
  recapOf,
  restate,
  retell,
  type SideAnswer,
  shareIn,
  turnTo,
  withOwnValue,
} from "./within-subject.ts";

const NOT_AN_ADMIN = "topic-not-an-admin";
/** The topics that are found by the very words in which any entry's aspects are asked for. */
const OF_ANY_CHANGE = ["topic-restart", "topic-needs-restart", "topic-config-reload", "topic-default-config"];
const ASKS_FOR_A_FACT = /\b(?:which|whose|how (?:much|many|big|large|small|far)|where (?:are|is) (?:my|our))\b/i;
/** Shares of the words that a saying has. */
const [HALF, MOST] = [0.5, 0.7];

/** What each source has for the words. */
interface Candidates {
  /** What their kind calls for. */
  lead?: ReplyPiece;
  own: { told?: ReplyPiece; share: number };
  /** From the pod's evidence. `isMeant` where the words ask for one of its facts or amounts. */
  computed: { told?: ReplyPiece; isMeant: boolean };
}

/** They did as they were told, or changed an amount, and it did not help. */
function isRetry({ kind, chance, words, subject }: FollowUp): boolean {
  const isOfAmount = /\d/.test(words) && (subject.diagnosis !== undefined || chance("changed") >= LIKELY);
  return kind === "failed" || (kind === "changed" && (isOfAmount || chance("failed", "changed") >= PLAIN));
}

/** The reply that its kind of follow-up calls for, where the subject has one. */
async function byKind(follow: FollowUp): Promise<ReplyPiece | undefined> {
  const { subject, kind, chance } = follow;
  const { basis } = subject;
  const aspects = together(...follow.aspects.map((aspect) => tellOfSubject(follow, aspect)));
  const least = kind === "simpler" ? LIKELY : kind === "failed" ? FAIR : POSSIBLE;
  if (chance(kind, kind === "failed" ? "changed" : kind) < least) return aspects;
  switch (kind) {
    case "failed":
      return tellNext(follow);
    case "changed":
      return isRetry(follow) ? tellNext(follow) : aspects;
    case "holders":
    case "wait":
    case "detail":
      return together(await fromEvidence(follow, kind), aspects);
    case "no-access":
      return messageForAdmin(follow) ?? turnTo(follow, { id: NOT_AN_ADMIN, title: "" });
    case "simpler":
      return from(basis, explainSimply(basis));
    case "why": {
      const { answer } = basis;
      const reasons = answer.facts.written ? sayingsOfAnswer(answer).flat() : explain(follow.knowledge, basis);
      return together(from(basis, reasons));
    }
    case "fix": {
      const fixed = ownDiagnosis(subject) ?? basis;
      if (ownFixOf(fixed.answer)) return { ...from(fixed, []), ...explainFixes(fixed) };
      return chance(kind) >= PLAIN ? tellOfSubject(follow, "example") : undefined;
    }
    default:
      return aspects;
  }
}

/** An aspect may be asked of something else than the subject: "and how long do placeholders wait by default?" */
function elsewhere(follow: FollowUp, ownShare: number): Neighbour | undefined {
  const { subject, words, kind, chance } = follow;
  if (subject.diagnosis && chance("detail") >= (ASKS_FOR_A_FACT.test(words) ? UNLIKELY : LIKELY)) return undefined;
  // Every entry has something on these, and so do the entries about restarts and running jobs as such.
  if (chance("restart", "running", "risks", "holders", "wait", "failed", "changed") >= PLAIN) return undefined;
  const isAskedFor = ({ alone, inContext }: Neighbour): boolean =>
    alone >= CERTAIN || (alone >= STRONG && chance(...ASPECTS) >= LIKELY && (inContext >= FAINT || kind === "default"));
  return follow.neighbours().find((one) => isAskedFor(one) && shareIn(follow, one.id) > ownShare + 0.15);
}

/** What the pod's evidence says to the words, beside what their kind has already fetched. */
async function byEvidence(follow: FollowUp, hasLead: boolean, isAside = false): Promise<Candidates["computed"]> {
  const { subject, kind, chance, words } = follow;
  const isOpen = !hasLead || ["why", "holders", "wait", "no-access"].includes(kind) || chance(kind) < PLAIN;
  if (!ownDiagnosis(subject) || !isOpen) return { isMeant: false };
  const isOfAmount = /\d/.test(words) && chance("changed", "edit", "failed") >= POSSIBLE;
  const isOfFact = !hasLead && (chance("detail", "holders") >= POSSIBLE || ASKS_FOR_A_FACT.test(words));
  const wantsDetail = !isAside && (isOfFact || chance(kind) < LIKELY);
  const told = await fromEvidence(follow, isOfAmount ? "changed" : wantsDetail ? "detail" : undefined);
  return { told, isMeant: told !== undefined && (isOfAmount || isOfFact) };
}

const wantsOther = ({ chance }: FollowUp): boolean => chance("correction", "variant", "new") >= LIKELY;

/** "And for groups?" says little by itself, so the context has more to say in it. */
function strengthOf(follow: FollowUp, { probability, inContext }: Neighbour, { own }: Candidates): number {
  return wantsOther(follow) ? Math.max(probability * 1.5, inContext * (own.told ? 0.3 : 0.6)) : probability;
}

/** Whether a neighbour comes before all that the subject has. */
function outweighs(follow: FollowUp, other: Neighbour, found: Candidates): boolean {
  const { words, kind, chance } = follow;
  const { lead, own, computed } = found;
  const isStrongest = lead
    ? other.probability > Math.max(chance(kind), chance(kind) >= LIKELY ? 0.55 : FAIR)
    : strengthOf(follow, other, found) >= Math.max(POSSIBLE, own.share * 0.8);
  if (!isStrongest || computed.isMeant || (kind !== "variant" && other.probability < UNLIKELY)) return false;
  // Where the subject has an answer too, a neighbour that the words only lean to is an aside, and the subject stays.
  if (!own.told || chance("correction", "new") >= LIKELY || other.alone >= STRONG) return true;
  if (other.probability >= LIKELY && own.share < MOST) return true;
  const isOfSubject = own.share >= HALF && REFERS_BACK.test(words) && !/\binstead\b/i.test(words);
  return !isOfSubject && shareIn(follow, other.id) > own.share;
}

function withNeighbourFirst(
  follow: FollowUp,
  other: Neighbour,
  { lead, own, computed }: Candidates,
): ReplyPiece | undefined {
  const whole = together(turnTo(follow, other), lead, computed.told, own.told);
  if (!whole) return undefined;
  const { probability, alone } = other;
  const refersBack = REFERS_BACK.test(follow.words);
  // A pod's diagnosis gives way only to a question that would find its entry without it.
  const keepsSubject = follow.subject.isOfPod
    ? alone < PLAIN || refersBack
    : (!wantsOther(follow) && probability < FAIR) || alone < FAINT;
  const kept = keepsSubject ? { ...whole, question: undefined } : whole;
  const isGuess = probability < UNLIKELY || (!wantsOther(follow) && alone < STRONG && shareIn(follow, other.id) === 0);
  // Unless the words plainly leave the subject, its own text may well hold the answer.
  const isPlain = !isGuess && alone >= PLAIN && (probability >= LIKELY || !refersBack);
  return together(isGuess ? asGuess(kept, other.title) : kept, !isPlain && recapOf(follow));
}

async function withSubjectFirst(
  follow: FollowUp,
  other: Neighbour | undefined,
  found: Candidates,
): Promise<ReplyPiece | undefined> {
  const { subject, kind, chance, neighbours } = follow;
  const { lead, own, computed } = found;
  const isLeadWeaker = kind === "why" || (chance(kind) < LIKELY && (own.share >= MOST || computed.told !== undefined));
  const said = isLeadWeaker ? together(computed.told, own.told, lead) : together(lead, computed.told, own.told);
  if (!said) return withNothingFound(follow);
  const isWorthAnAside = other && strengthOf(follow, other, found) >= (lead || own.share >= HALF ? POSSIBLE : UNLIKELY);
  // The kind was a guess and no sentence bears it out, so the subject's own text follows.
  const isShaky =
    !computed.told &&
    (lead ? chance(kind) < 0.6 && (!own.told || chanceOfSubject(follow) >= LIKELY) : own.share < HALF);
  const aside = isWorthAnAside ? other : isShaky && neighbours().find(({ inContext }) => inContext >= LIKELY);
  const ofCause = subject.isOfPod && !lead && (await fromEvidence(follow, "detail"));
  const recap = subject.isOfPod
    ? (isShaky || !lead) && !computed.isMeant && recapOf(follow)
    : isShaky && restate(follow);
  const whole = together(said, ofCause, recap, aside && turnTo(follow, aside, { isAside: true }));
  const related = neighbours()
    .slice(0, 2)
    .flatMap(({ id, title, probability }) => (probability >= FAINT ? { id, title } : []));
  return whole && { ...whole, answer: { ...whole.answer, related } };
}

async function withNothingFound(follow: FollowUp): Promise<ReplyPiece | undefined> {
  const { subject, words, kind, chance } = follow;
  if (follow.aspects.length > 0 && chance(kind) >= LIKELY) return undefined;
  if (!ownDiagnosis(subject) && chanceOfSubject(follow) >= POSSIBLE) return restate(follow);
  if (chance("correction", "new") >= LIKELY && !REFERS_BACK.test(words)) return offer(follow);
  if (subject.isOfPod && subject.basis.answer.status === "answered")
    return offer(follow, (await fromEvidence(follow, "detail")) ?? retell(follow));
  const [near] = largestFirst(follow.neighbours(), ({ inContext }) => inContext);
  return near && near.inContext >= LIKELY
    ? together(retell(follow), turnTo(follow, near, { isAside: true }))
    : offer(follow, retell(follow));
}

/** What its kind calls for and, unless the kind is plain, what its words find in the evidence, the subject and other entries. */
async function tell(follow: FollowUp): Promise<ReplyPiece | undefined> {
  const { kind, chance } = follow;
  const [own, neighbours] = [fromOwnSayings(follow), follow.neighbours()];
  const forwarded = chance("no-access") >= FAINT && neighbours[0]?.id === NOT_AN_ADMIN && messageForAdmin(follow);
  if (forwarded) return forwarded;
  const turned = elsewhere(follow, own.share);
  if (turned) return together(turnTo(follow, turned), own.share >= HALF && own.told);
  const lead = await byKind(follow);
  if (lead && kind !== "why" && chance(kind) >= PLAIN) {
    if (follow.aspects.length === 0) return together(lead);
    // "Can I change it on a job that is running?" is of a plain kind, and asks for something else as well.
    const named = neighbours.find(({ id, alone }) => alone >= PLAIN && !OF_ANY_CHANGE.includes(id));
    const isOfSubject = kind !== "example" && chanceOfSubject(follow) >= LIKELY;
    return together(lead, isOfSubject && recapOf(follow), named && turnTo(follow, named, { isAside: true }));
  }
  // Whoever tried the answer has read it, so none of its sentences follows the next causes.
  if (lead && isRetry(follow)) {
    const likeliest = neighbours.find(({ probability }) => probability >= 0.4);
    const aside = likeliest && turnTo(follow, likeliest, { isAside: true });
    return together(lead, unsaid(follow, own.told), unsaid(follow, aside));
  }
  const found = { lead, own, computed: await byEvidence(follow, lead !== undefined && chance(kind) >= LIKELY) };
  const [other] = largestFirst(neighbours, (one) => strengthOf(follow, one, found));
  return other && outweighs(follow, other, found)
    ? withNeighbourFirst(follow, other, found)
    : withSubjectFirst(follow, other, found);
}

/** What the subject has ready for these very words comes first, and what merely comes close follows the rest. */
export async function chooseReply(follow: FollowUp, side: SideAnswer): Promise<ReplyPiece | undefined> {
  const { subject, kind, chance } = follow;
  const filled = kind !== "failed" && !IS_NO_WISH.test(follow.words.replace(/^can\b/i, "")) && withOwnValue(follow);
  if (filled) {
    const others = follow.aspects.filter((aspect) => aspect !== "example" && chance(aspect) >= LIKELY);
    return together(filled, side.told, ...others.map((aspect) => tellOfSubject(follow, aspect)));
  }
  if (side.likeness >= LIKENESS.plain && chance("failed", "changed") < PLAIN) {
    const computed = await byEvidence(follow, false, true);
    const lead = chance(kind) >= LIKELY && !isRetry(follow) && (await byKind(follow));
    return chance(kind) >= PLAIN ? together(lead, side.told, computed.told) : together(side.told, computed.told, lead);
  }
  const told = await tell(follow);
  if (!side.told) return told;
  const isAtALoss = !told || (told.answer.status !== "answered" && !isRetry(follow) && !ownDiagnosis(subject));
  return isAtALoss ? together(side.told, restate(follow)) : withRoomFor(told, side.told);
}

/** Both, or where they are too long together, the second first with the opening of the other. */
function withRoomFor(told: ReplyPiece, side: ReplyPiece): ReplyPiece | undefined {
  const both = together(told, side);
  const opening = { ...told, answer: { ...told.answer, body: told.answer.body.slice(0, 2) } };
  return both?.answer.body.length === told.answer.body.length ? together(opening, side) : both;
}

export function asGuess(told: ReplyPiece, title: string): ReplyPiece {
  const body = [...paragraph(`I take it that you mean "${title}".`), ...told.answer.body];
  return { ...told, answer: { ...told.answer, body } };
}
