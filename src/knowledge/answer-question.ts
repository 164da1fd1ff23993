import { type Answer, type Part, plainAnswer, type Topic } from "../model/answer.ts";
import { itemsOf, LONGEST_REPLY, note, paragraph } from "../model/parts.ts";
import type { Release } from "../model/release.ts";
import { withAskedAspect } from "./asked-aspect.ts";
import { answerBugs } from "./bugs.ts";
import { entriesOf, entryOf, type Knowledge } from "./knowledge.ts";
import { isForeign } from "./language.ts";
import { type Passage, passageFinding, passageLine, passageOf, passageParts } from "./passage.ts";
import { pastedErrors, quotedLogEntry, withoutPastes } from "./pasted-errors.ts";
import { questionsIn } from "./questions-in.ts";
import { holdsError, type RankedEntry, rankEntries, rankText, type SearchOptions, SURE } from "./rank-entries.ts";
import { lookUp } from "./reference/look-up.ts";
import { withoutNoise } from "./search/words.ts";
import { closestSide, LIKENESS } from "./sides.ts";
import { statedRelease, statedUpgrade } from "./stated-release.ts";
import { tellPassage } from "./tell.ts";

/** Of a longer text only the two ends are read, since people ask before or after what they paste. */
const LONGEST_QUESTION = 8000;
const MOST_OFFERED = 3;
const JIRA_KEY = /\bYUNIKORN-\d{2,5}\b/gi;

/** The least probabilities: of all choices together, of an entry that is named, of half a message, of another product. */
const LEAST = { choices: 0.1, named: 0.002, half: 0.8, elsewhere: 0.25 };

/** To blame a bug sends people to upgrade, so it takes more. */
const SURE_OF_A_BUG = 0.7;

const IN_ENGLISH = "I only read English. Please ask in English, and leave errors and output as they are.";
const SEND_EVIDENCE = "the exact error, `kubectl describe pod` or a state dump";

function bothEnds(text: string): string {
  const half = LONGEST_QUESTION / 2;
  return text.length > LONGEST_QUESTION ? `${text.slice(0, half)}\n${text.slice(-half)}` : text;
}

function fits(parts: Part[]): boolean {
  const textOf = (part: Part): string =>
    "text" in part ? part.text : part.kind === "link" ? `${part.label}: ${part.url}` : itemsOf(part).join("\n- ");
  return parts.reduce((sum, part) => sum + textOf(part).replaceAll("\n", "\n  ").length + 4, 0) <= LONGEST_REPLY;
}

const topicOf = ({ id, title }: Passage): Topic => ({ id, title });

function worthNaming(ranked: RankedEntry[]): RankedEntry[] {
  return ranked.filter(({ probability }) => probability >= LEAST.named).slice(0, MOST_OFFERED);
}

function withRelated(answer: Answer, ranked: RankedEntry[]): Answer {
  const related = worthNaming(ranked.filter(({ id }) => !answer.findings.some(({ rule }) => rule === id)));
  return related.length > 0 ? { ...answer, related: related.map(topicOf) } : answer;
}

/** As fully as there is room for. If not even their bare texts fit, the second is left to the details. */
function tellBoth(first: Passage, second: Passage): Answer {
  const short = (passage: Passage): Passage => ({ ...passage, note: undefined, link: undefined });
  const bare = (passage: Passage): Passage => ({ ...short(passage), snippet: undefined });
  const bodyOf = (one: Passage, other: Passage): Part[] => [...passageParts(one), ...passageParts(other, "Second")];
  const findings = [first, second].map(passageFinding);
  const bodies = [
    bodyOf(first, second),
    bodyOf(short(first), short(second)),
    bodyOf(short(first), bare(second)),
    bodyOf(bare(first), bare(second)),
  ];
  const body = bodies.find(fits);
  if (body) return { ...plainAnswer("answered", ...body), findings };
  const pointer = paragraph("Second:", passageLine(second), "The rest is in the details.");
  return {
    ...plainAnswer("answered", ...passageParts(bare(first)), ...pointer),
    details: passageParts(second),
    findings,
  };
}

function askWhich(choices: Passage[]): Answer {
  const answer = plainAnswer(
    "needs-evidence",
    choices.length > 1
      ? "I am not sure what you are asking. Which of these is it?"
      : "I am not sure what you are asking. Is it this?",
    ...choices.map((choice, at) => `${at + 1}. ${passageLine(choice)}`),
    ...note(`Reply with the number. If it is something else, say more, or send ${SEND_EVIDENCE}.`),
  );
  return { ...answer, choices: choices.map(topicOf) };
}

function declineAsElsewhere(name: string | undefined): Answer {
  const seems = name
    ? `That looks like a question about ${name}, and I only know Apache YuniKorn.`
    : "That does not look like a question about Apache YuniKorn, which is all I know.";
  return plainAnswer("declined", `${seems} If it is about YuniKorn, say so, and add the exact error or event.`);
}

/** A bug named by its key is told even to a release that has the fix, since that is then the answer. */
function namedBugs(knowledge: Knowledge, question: string, { release, without = [] }: SearchOptions): Passage[] {
  const keys = new Set(question.match(JIRA_KEY)?.map((key) => key.toUpperCase()));
  return entriesOf(knowledge, "bug").flatMap(
    (bug) => (keys.has(bug.jira) && !without.includes(bug.id) && passageOf(knowledge, bug, release, true)) || [],
  );
}

/** A topic that `lists` is led by what the asker's releases change. */
function tellFor(knowledge: Knowledge, passage: Passage, question: string, release: Release | undefined): Answer {
  const lists = entryOf(knowledge, "topic", passage.id)?.lists;
  const upgrade = lists && statedUpgrade(question);
  const from = upgrade?.from ?? (lists === "bugs" ? release : undefined);
  if (!from) {
    const told = tellPassage(passage);
    // The fields are written for today's releases, and a bug's answer already gives its own.
    const fuller =
      passage.isVariant || passage.kind === "bug" ? told : withAskedAspect(knowledge, told, question, release);
    return fits(fuller.body) ? fuller : told;
  }
  const answer = answerBugs(knowledge, from, upgrade?.to);
  const body = [...answer.body, ...passageParts({ ...passage, snippet: undefined }, "In general")];
  return lists === "upgrade" && fits(body) ? { ...answer, body } : answer;
}

/** Two parts of a message that each clearly ask for another entry, one of them the likeliest for the whole. */
function twoAnswers(knowledge: Knowledge, question: string, options: SearchOptions, best: Passage): Answer | undefined {
  const parts = questionsIn(question);
  if (parts.length < 2 || parts.length > MOST_OFFERED) return undefined;
  const tops = parts.flatMap((part) => rankEntries(knowledge, part, options).slice(0, 1));
  const sure = tops.filter(({ id, probability }) => id === best.id || probability >= LEAST.half);
  const [first] = sure;
  const second = sure.find(({ id }) => id !== first?.id);
  const areSure = first && second && Math.min(first.probability, second.probability) >= SURE;
  return areSure && [first.id, second.id].includes(best.id) ? tellBoth(first, second) : undefined;
}

/** What the message quotes, where no entry that the search found holds it. */
function answerQuoted(
  knowledge: Knowledge,
  question: string,
  options: SearchOptions,
  ranked: RankedEntry[],
): Answer | undefined {
  const { errors, rest } = pastedErrors(question);
  const isHeld = ({ id, isQuoted }: RankedEntry): boolean =>
    isQuoted || errors.some((error) => holdsError(knowledge, id, error));
  if (worthNaming(ranked).some(isHeld)) return undefined;
  const logged = quotedLogEntry(knowledge, question, options.without);
  if (!logged && errors.length === 0) return undefined;
  // The person's own words may settle it, whatever they pasted.
  const [meant] = errors.length > 0 ? rankEntries(knowledge, rest, options) : ranked;
  if (meant && meant.probability >= SURE && meant.id === ranked[0]?.id) return undefined;
  const passage = logged && passageOf(knowledge, logged, options.release);
  if (passage) return tellPassage(passage);
  return plainAnswer(
    "needs-evidence",
    "I do not know that error: none of my entries has it.",
    "Say what you did and on which release, and send the log around it, `kubectl describe pod` or a state dump. Or ask the community at dev@yunikorn.apache.org.",
  );
}

function answerFor(knowledge: Knowledge, question: string, options: SearchOptions): Answer {
  const { entries: ranked, elsewhere } = rankText(knowledge, question, options);
  const [bug, otherBug] = namedBugs(knowledge, question, options);
  if (bug) return withRelated(otherBug ? tellBoth(bug, otherBug) : tellPassage(bug), ranked);

  const quoted = answerQuoted(knowledge, question, options, ranked);
  if (quoted?.status === "answered") return withRelated(quoted, ranked);
  const choices = worthNaming(ranked);
  const chance = choices.reduce((sum, { probability }) => sum + probability, 0);
  const isUnsure = (ranked[0]?.probability ?? 0) < SURE;
  if (isUnsure && elsewhere.probability > Math.max(chance / 2, LEAST.elsewhere)) {
    // People who write to this bot mean YuniKorn, so words that name no product get the entry that fits them offered.
    const [ours] = elsewhere.name ? [] : rankEntries(knowledge, question, { ...options, isAboutYuniKorn: true });
    return ours && ours.probability >= LEAST.half ? askWhich([ours]) : declineAsElsewhere(elsewhere.name);
  }
  if (quoted) return withRelated(quoted, ranked);

  const [best] = ranked;
  const both = best && twoAnswers(knowledge, question, options, best);
  if (both) return withRelated(both, ranked);
  if (best && best.probability >= (best.kind === "bug" ? SURE_OF_A_BUG : SURE))
    return withRelated(tellFor(knowledge, best, question, options.release), ranked);
  // A side question of one of the choices settles which is meant.
  const likely = choices.filter(({ probability }) => probability >= LEAST.choices);
  const side = closestSide(
    knowledge,
    likely.map(({ id }) => id),
    question,
  );
  const settled = side?.side.answer && side.likeness >= LIKENESS.plain && likely.find(({ id }) => id === side.id);
  if (settled) return withRelated(tellFor(knowledge, settled, question, options.release), ranked);
  if (chance >= LEAST.choices + elsewhere.probability) return askWhich(choices);
  return plainAnswer(
    "declined",
    `I have nothing on that. Send ${SEND_EVIDENCE}, or ask the community at dev@yunikorn.apache.org.`,
  );
}

/** Of a message in another language, only a quoted error is understood. */
function answerForeign(knowledge: Knowledge, question: string, options: SearchOptions): Answer {
  const [best] = rankEntries(knowledge, question, options);
  const logged = quotedLogEntry(knowledge, question, options.without);
  const passage =
    best?.isQuoted && best.probability >= SURE ? best : logged && passageOf(knowledge, logged, options.release);
  if (!passage) return plainAnswer("needs-evidence", IN_ENGLISH);
  const answer = tellPassage(passage);
  return { ...answer, body: [...answer.body, ...note("That goes by the error that you quoted.", IN_ENGLISH)] };
}

/** Whether a message's own words, apart from what it quotes, are in another language than English. */
export function isInAnotherLanguage(text: string): boolean {
  return isForeign(withoutPastes(bothEnds(text)));
}

/** Answers prose from the entries. A release stated in the text outranks the one given. */
export function answerQuestion(knowledge: Knowledge, text: string, given: SearchOptions = {}): Answer {
  const question = withoutNoise(bothEnds(text));
  const release = statedRelease(question) ?? given.release;
  const options = { ...given, release };
  const answer = isInAnotherLanguage(question)
    ? answerForeign(knowledge, question, options)
    : lookUp(pastedErrors(question).rest, release, answerFor(knowledge, question, options));
  return release && answer.status !== "declined" ? { ...answer, facts: { release, ...answer.facts } } : answer;
}
