import { isDeepStrictEqual } from "node:util";
import { entriesOf, entryOf } from "../../knowledge/knowledge.ts";
import { type Passage, passageLine, passageOf, passageParts } from "../../knowledge/passage.ts";
import { type RankedEntry, rankEntries } from "../../knowledge/rank-entries.ts";
import { mentionsIn } from "../../knowledge/reference/mentions.ts";
import { closestSide, LIKENESS, sideParts } from "../../knowledge/sides.ts";
import { tellAspect, tellEntry } from "../../knowledge/tell.ts";
import { type Part, plainAnswer, type Topic } from "../../model/answer.ts";
import { distinct, indexBy, largestFirst, present } from "../../model/collections.ts";
import { gapCommand, LONGEST_REPLY, list, note, paragraph } from "../../model/parts.ts";
import { partsToText } from "../../render/text.ts";
import type { Recalled } from "../turn/recall.ts";
import { withValue } from "./example.ts";
import { type FollowUp, from, type Neighbour, type ReplyPiece, together } from "./follow.ts";
import {
  codeIn,
  matching,
  type Saying,
  type SayingMatch,
  sayingsOfAnswer,
  sayingsOfEntry,
  sayingsOfReply,
  sayingsOfSettings,
} from "./sayings.ts";
import { entryIdsOf, inPlay, ownDiagnosis } from "./subject.ts";

/** The least share of the words that a saying must have, and how near to the best a second must come. */
const LEAST = { share: 0.3, ofBest: 0.7, offered: 0.04 };
const MOST_SAYINGS = 3;
/** The likeness that it takes to answer from side questions that were not written for this subject. */
const OF_ANY_SUBJECT = 0.68;
const UNRANKED = 0.005;
const PLAINLY_ASKED = 0.85;

function best(matches: SayingMatch[]): SayingMatch[] {
  const top = matches[0]?.share ?? 0;
  return matches.filter(({ share }) => share >= Math.max(LEAST.share, top * LEAST.ofBest)).slice(0, MOST_SAYINGS);
}

function passageIn({ knowledge, release }: FollowUp, id: string = ""): Passage | undefined {
  const entry = knowledge.get(id);
  return entry && passageOf(knowledge, entry, release);
}

export function idsInPlay({ knowledge, subject }: FollowUp): string[] {
  const offered = subject.basis.answer.choices?.map(({ id }) => id) ?? [];
  return distinct([...offered, ...inPlay(subject).flatMap(({ answer }) => entryIdsOf(knowledge, answer))]);
}

export interface SideAnswer {
  told?: ReplyPiece;
  /** Of the words to the side question. */
  likeness: number;
}

/** A neighbour's side question is told under its title, and never leads. */
function fromSidesNearby(follow: FollowUp): SideAnswer {
  const near = follow.neighbours().filter(({ probability }) => probability >= LEAST.offered);
  const ids = near.map(({ id }) => id);
  const match = closestSide(follow.knowledge, ids, follow.words);
  if (!match?.side.answer || match.likeness < LIKENESS.plain) return { likeness: 0 };
  const title = paragraph(`As for "${near.find(({ id }) => id === match.id)?.title}":`);
  return { told: from(follow.subject.basis, [...title, ...sideParts(match.side)]), likeness: LIKENESS.fair };
}

/** The answer to one of the side questions that the subject's entries list, if the words are like it. */
export function fromSides(follow: FollowUp): SideAnswer {
  const { knowledge, words, subject } = follow;
  const ids = idsInPlay(follow);
  // What is asked of any waiting pod, and of any edit of queues.yaml, is written down once.
  const isOfFile = ids.some((id) => entryOf(knowledge, "topic", id)?.where?.includes("queues.yaml"));
  const ofAny = ownDiagnosis(subject) ? "topic-pending-first-steps" : isOfFile && "topic-define-queues";
  const match = closestSide(knowledge, present(...ids, ofAny), words);
  if (!match || (!ids.includes(match.id) && match.likeness < OF_ANY_SUBJECT)) return fromSidesNearby(follow);
  const { side, likeness } = match;
  const snippet = side.snippet && withValue(side.snippet, words);
  const own = from(subject.basis, sideParts({ ...side, snippet }));
  return { told: side.see ? turnTo(follow, { id: side.see, title: "" }) : own, likeness };
}

/** A snippet of the subject's, where the words give a value for it. */
export function withOwnValue(follow: FollowUp): ReplyPiece | undefined {
  const { knowledge, release, words, subject } = follow;
  // A diagnosis has a fix with its own queue and amounts, and only a gang's timeout is the asker's to choose.
  const ids = idsInPlay(follow).filter((id) => !ownDiagnosis(subject) || id === "topic-gang-timeout");
  for (const id of ids) {
    const entry = tellEntry(knowledge, id, { release });
    const [shown] = codeIn(entry?.body ?? []);
    const text = shown?.kind === "code" && withValue(shown.text, words);
    if (!entry || !text || text === shown.text) continue;
    const own = [...paragraph("With your value in the example:"), { ...shown, text }];
    const rest = entry.body.filter((part) => part !== shown);
    return together(from(subject.basis, own), from(subject.basis, rest));
  }
  return undefined;
}

/** What the subject itself says to the words, and how much of them that covers. */
export function fromOwnSayings(follow: FollowUp): { told?: ReplyPiece; share: number } {
  const { knowledge, release, words, context, subject } = follow;
  const ids = idsInPlay(follow);
  const last = subject.followUps.at(-1);
  const ofLast = last ? sayingsOfReply(last.answer) : [];
  const ofCauses = ids.map((id) => entryOf(knowledge, "cause", id)?.topic);
  const ofEntries = ids.flatMap((id) => sayingsOfEntry(knowledge, id, release, ofCauses.includes(id)));
  const ofSettings = ids.flatMap((id) => sayingsOfSettings(knowledge, id, release));
  const sayings = [...sayingsOfAnswer(subject.basis.answer), ...ofLast, ...ofEntries, ...ofSettings];
  const own = best(matching(knowledge, sayings, words, context));
  const earlier = subject.before ? entryIdsOf(knowledge, subject.before.answer) : [];
  const ofBefore = earlier.flatMap((id) => sayingsOfEntry(knowledge, id, release));
  const [before] = best(matching(knowledge, ofBefore, words, context));
  const matches = before && before.share * LEAST.ofBest > (own[0]?.share ?? 0) ? [before] : own;
  const sourceOf = (saying: Saying): Recalled => (last && ofLast.includes(saying) ? last : subject.basis);
  return {
    told: together(...matches.map(({ saying }) => from(sourceOf(saying), saying))),
    share: matches[0]?.share ?? 0,
  };
}

/**
 * Other entries that the words may ask for, likeliest first. A short message finds the subject's neighbours whatever it
 * says, and on its own it finds strays, so an entry has to be found both ways.
 */
export function neighboursOf(follow: FollowUp): Neighbour[] {
  const { knowledge, words, context, release, subjectIds: without } = follow;
  const alone = follow.ranked().filter(({ id }) => !without.includes(id));
  const inContext = rankEntries(knowledge, words, { release, isAboutYuniKorn: true, earlier: context, without });
  const chanceIn = (ranked: RankedEntry[], id: string): number =>
    ranked.find((one) => one.id === id)?.probability ?? UNRANKED;
  // Beside a diagnosis, the text of another cause would read as a second verdict on the pod.
  const isDiagnosed = ownDiagnosis(follow.subject)?.answer.status === "answered";
  const rivals = isDiagnosed ? entriesOf(knowledge, "cause").flatMap(({ id, topic }) => present(id, topic)) : [];
  // A bug or a log line has odd words, which a short message meets by chance.
  const general = [...alone, ...inContext].filter(
    ({ id, kind, isQuoted }) =>
      isQuoted ||
      ((kind === "topic" || kind === "cause") && (!rivals.includes(id) || chanceIn(alone, id) >= PLAINLY_ASKED)),
  );
  const neighbours = [...indexBy(general, ({ id }) => id).values()].map(({ id, title }) => {
    const chances = { alone: chanceIn(alone, id), inContext: chanceIn(inContext, id) };
    return {
      id,
      title,
      ...chances,
      probability: Math.sqrt(Math.max(chances.alone, shareIn(follow, id) ** 2 / 2) * chances.inContext),
    };
  });
  return largestFirst(neighbours, ({ probability }) => probability);
}

/** How much of the words an entry's best saying has. */
export function shareIn({ knowledge, release, words, context }: FollowUp, id: string): number {
  return matching(knowledge, sayingsOfEntry(knowledge, id, release), words, context)[0]?.share ?? 0;
}

export function namesInWords({ words, release }: FollowUp): boolean {
  return mentionsIn(words, release).some((one) => one.is !== "unknown" && /[._/]|[a-z][A-Z]/.test(one.written));
}

/** Another entry, with whatever else of it the words ask for. It becomes the subject if it leads the reply. */
export function turnTo(follow: FollowUp, { id, title }: Topic, { isAside = false } = {}): ReplyPiece | undefined {
  const { knowledge, release, words, context, subject } = follow;
  const general = tellEntry(knowledge, id, { release });
  if (!general) return undefined;
  const body = general.body.map((part) =>
    part.kind === "code" ? { ...part, text: withValue(part.text, words) } : part,
  );
  const entry = { ...general, body };
  const { side } = closestSide(knowledge, [id], words) ?? {};
  const aspects = follow.aspects.map((aspect) => tellAspect(knowledge, id, aspect, { release }));
  const [closest] = best(matching(knowledge, sayingsOfEntry(knowledge, id, release), words, context));
  const isSecondSnippet = closest && codeIn(closest.saying).length > 0 && codeIn(body).length > 0;
  const [first, ...rest] = entry.body;
  const lead = first && "text" in first ? first.text : "";
  const aside = [...paragraph(`Related: ${title}.`, lead), ...rest.filter(({ kind }) => kind !== "note")];
  return together(
    { ...from(subject.basis, isAside ? aside : entry), question: { kind: "entry", id, earlier: context } },
    ...aspects.map((answer) => !isAside && answer.status === "answered" && from(subject.basis, answer)),
    closest && !isSecondSnippet && from(subject.basis, closest.saying),
    side && from(subject.basis, sideParts(side)),
  );
}

/** Where none of them is likely enough to be told as the answer. They come after `retold`, as far as they fit. */
export function offer(follow: FollowUp, retold?: ReplyPiece): ReplyPiece | undefined {
  const before = retold?.answer.body ?? [];
  const likeliest = follow.neighbours().slice(0, MOST_SAYINGS);
  const passages = likeliest.flatMap(
    ({ id, probability }) => (probability >= LEAST.offered && passageIn(follow, id)) || [],
  );
  const bodyOf = (some: Passage[]): Part[] => [
    ...before,
    ...paragraph(retold ? "Or do you mean one of these?" : "I am not sure what you are asking. Is it one of these?"),
    ...some.flatMap((passage, at) => paragraph(`${at + 1}. ${passageLine(passage)}`)),
    ...note("Reply with the number, or say more."),
  ];
  while (passages.length > 0 && partsToText(bodyOf(passages)).length > LONGEST_REPLY) passages.pop();
  if (passages.length === 0 || retold?.answer.status === "needs-evidence") return retold;
  const choices = passages.map(({ id, title }) => ({ id, title }));
  return from(follow.subject.basis, { ...plainAnswer("needs-evidence", ...bodyOf(passages)), choices });
}

/** Where no sentence stands out, the subject's own text is likelier to hold the answer than any other. */
export function retell(follow: FollowUp): ReplyPiece | undefined {
  const { knowledge, subject } = follow;
  const { basis } = subject;
  const gap =
    basis.answer.status === "needs-evidence" ? basis.answer.notChecked.find(({ command }) => command) : undefined;
  if (gap) {
    const lead = `I cannot tell that without ${gap.what}. Send me what this gives, or a state dump:`;
    return from(basis, plainAnswer("needs-evidence", lead, ...gapCommand(gap)));
  }
  const passage = passageIn(follow, follow.subjectIds.at(-1));
  if (!passage) return undefined;
  const lead = `I have nothing on exactly that. This is what I know of "${passage.title}":`;
  const answer = plainAnswer("declined", lead, passage.text, ...codeIn(passageParts(passage)));
  const wasRetold = subject.followUps.some((one) => isDeepStrictEqual(one.answer.body[0], answer.body[0]));
  const { risks = [], otherwise = [] } = entryOf(knowledge, "topic", passage.id) ?? {};
  const more = list(
    `I have nothing on exactly that. More on "${passage.title}":`,
    [...otherwise, ...risks].slice(0, MOST_SAYINGS),
  );
  return from(basis, wasRetold && more.length > 0 ? { ...answer, body: more } : answer);
}

export function restate({ knowledge, release, subject, subjectIds }: FollowUp): ReplyPiece | undefined {
  const entry = tellEntry(knowledge, subjectIds.at(-1) ?? "", { release });
  return entry && from(subject.basis, entry);
}

/** The subject's own text, short enough to follow another entry's. Of a diagnosis, what its cause means. */
export function recapOf(follow: FollowUp): ReplyPiece | undefined {
  const passage = passageIn(follow, follow.subjectIds[0]);
  if (!passage) return undefined;
  const cause = entryOf(follow.knowledge, "cause", passage.id);
  const text = cause ? [cause.meaning, ...cause.fixes] : [`As for "${passage.title}":`, passage.text];
  return from(follow.subject.basis, paragraph(...text));
}

/** That the words, taken alone, ask for the subject itself. */
export function chanceOfSubject({ ranked, subjectIds }: FollowUp): number {
  const [top] = ranked();
  return top && subjectIds.includes(top.id) ? top.probability : 0;
}
