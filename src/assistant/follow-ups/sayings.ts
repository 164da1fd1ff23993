import { entryOf, type Knowledge } from "../../knowledge/knowledge.ts";
import { passageOf, passageParts, sentencesOf } from "../../knowledge/passage.ts";
import { existsIn, type Item, itemIn, reference } from "../../knowledge/reference/items.ts";
import { mentionsIn } from "../../knowledge/reference/mentions.ts";
import { allowedFor } from "../../knowledge/reference/values.ts";
import { rarityIn } from "../../knowledge/search/build-index.ts";
import { occurrencesOf } from "../../knowledge/search/postings.ts";
import { queryOf } from "../../knowledge/search/query.ts";
import { indexOf } from "../../knowledge/search/search-index.ts";
import { tellAspect } from "../../knowledge/tell.ts";
import type { Answer, Part } from "../../model/answer.ts";
import { distinct, largestFirst, present } from "../../model/collections.ts";
import { itemsOf, paragraph } from "../../model/parts.ts";
import type { Release } from "../../model/release.ts";
import { partsToText } from "../../render/text.ts";
import { isComputed } from "../turn/recall.ts";

/** A few sentences, or a snippet, that can be told on their own. */
export type Saying = Part[];

/** What a word counts for that the subject was already asked in. */
const OF_THE_SUBJECT = 0.3;
/** An entry may say a telling word just once. */
const LEAST_TELLING = 0.15;
const LONGEST_RUN = 420;
/** Keeps one everyday word from being all of a message. */
const LEAST_WEIGHT = 0.5;

/** Each sentence with those that follow, which often hold the "so" or the "instead". */
function runsOf(text: string): Saying[] {
  const sentences = sentencesOf(text);
  return sentences.map((sentence, at) => {
    const run = sentences.slice(at, at + 3);
    return run.join(" ").length <= LONGEST_RUN ? paragraph(...run) : paragraph(sentence, run[1]);
  });
}

export function sayingsOfEntry(
  knowledge: Knowledge,
  id: string,
  release: Release | undefined,
  isBesideCause = false,
): Saying[] {
  const entry = knowledge.get(id);
  const passage = entry && passageOf(knowledge, entry, release);
  if (!passage) return [];
  const practice = entryOf(knowledge, "topic", id) ?? entryOf(knowledge, "cause", id);
  const { where, restart, running, availability, risks = [], otherwise = [] } = practice ?? {};
  // A cause's topic says the same of these, in other words.
  const own = isBesideCause ? [] : [where, restart, running, practice?.default && `By default: ${practice.default}`];
  const fields = present(...own, availability, passage.note, ...risks, ...otherwise);
  const example = practice && !passage.isVariant ? tellAspect(knowledge, id, "example", { release }).body : [];
  return [
    ...runsOf(entry.kind === "cause" ? [entry.meaning, ...entry.fixes].join(" ") : passage.text),
    ...fields.map((text) => paragraph(text)),
    ...codeIn([...passageParts(passage), ...example]).map((part) => [...paragraph("For example:"), part]),
  ];
}

/** The parts themselves are taken, since one may be marked as naming every tenant. */
export function codeIn(parts: Part[]): Part[] {
  return parts.filter(({ kind }) => kind === "code");
}

/** The reference's items that a text of ours names, leaving out those whose name is also a plain word. */
export function settingsIn(text: string, release: Release | undefined): Item[] {
  const named = mentionsIn(text, release).filter(({ written }) => /[._]|[a-z][A-Z]/.test(written));
  return distinct(named.flatMap((one) => (one.is === "known" && existsIn(one.item, release) ? one.item : [])));
}

/** What the reference says of the settings that an entry names. Each is told whole, as "it may be negative" needs. */
export function sayingsOfSettings(knowledge: Knowledge, id: string, release: Release | undefined): Saying[] {
  const entry = entryOf(knowledge, "topic", id);
  if (!entry || reference().items.has(id)) return [];
  return settingsIn(`${entry.snippet ?? ""} ${entry.answer}`, release).map((item) => {
    const allowed = item.type !== "block" && allowedFor(itemIn(item, release));
    return paragraph(`\`${item.name}\` ${item.meaning}`, allowed && `Allowed values: ${allowed.words}.`);
  });
}

export function sayingsOfAnswer(answer: Answer): Saying[] {
  const { findings, details, facts } = answer;
  const computed = isComputed(answer) || facts.written ? findings.slice(0, 3) : [];
  return [
    ...computed.flatMap(({ evidence }) => evidence.map((text) => paragraph(text))),
    ...details.flatMap(itemsOf).map((text) => paragraph(text)),
  ];
}

export function sayingsOfReply({ body }: Answer): Saying[] {
  return body.flatMap((part) =>
    part.kind === "paragraph" ? runsOf(part.text) : itemsOf(part).map((text) => paragraph(text)),
  );
}

export interface SayingMatch {
  saying: Saying;
  /** The share of the words' weight that it has. */
  share: number;
}

/** Best first, and in their own order where none is better. */
export function matching(knowledge: Knowledge, sayings: Saying[], words: string, context: string): SayingMatch[] {
  const index = indexOf(knowledge);
  const termsIn = (text: string): Set<string> => new Set(queryOf(index, text).meanings.keys());
  const known = termsIn(context);
  const weights = [...termsIn(words)].map((term) => {
    const { items, counts } = occurrencesOf(index.tables, "meanings", term);
    // Chatter, however rare, is scattered over many entries. A word that tells a subject comes back within one.
    const repeated = counts.reduce((sum, count) => sum + (count > 1 ? count : 0), 0);
    const telling = Math.max(
      repeated / counts.reduce((sum, count) => sum + count, 1),
      items.length > 0 ? LEAST_TELLING : 0,
    );
    return { term, weight: rarityIn(index, items.length) * telling * (known.has(term) ? OF_THE_SUBJECT : 1) };
  });
  const whole = weights.reduce((sum, { weight }) => sum + weight, LEAST_WEIGHT);
  const texts = sayings.map((saying) => partsToText(saying));
  const matches = distinct(texts).map((text) => {
    const terms = termsIn(text);
    const held = weights.reduce((sum, { term, weight }) => sum + (terms.has(term) ? weight : 0), 0);
    return { saying: sayings[texts.indexOf(text)] ?? [], share: held / whole };
  });
  return largestFirst(matches, ({ share }) => share);
}

/** Whether it has words of substance, and no entry has any of them. */
export function isUnheardOf(knowledge: Knowledge, words: string): boolean {
  const index = indexOf(knowledge);
  const terms = [...queryOf(index, words).meanings.keys()];
  return terms.length > 0 && terms.every((term) => occurrencesOf(index.tables, "meanings", term).items.length === 0);
}
