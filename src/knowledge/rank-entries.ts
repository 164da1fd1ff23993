import { groupBy } from "../model/collections.ts";
import type { Knowledge } from "./knowledge.ts";
import { type Passage, passageOf } from "./passage.ts";
import { queryOf } from "./search/query.ts";
import { type SearchOptions, shortlistFor, type Weighed, weigh } from "./search/ranking.ts";
import { holds } from "./search/search.ts";
import { indexOf } from "./search/search-index.ts";
import weights from "./search/weights.json" with { type: "json" };

export type { SearchOptions };

/** From here on an entry is told as the answer. */
export const SURE = 0.5;
const MOST_RANKED = 8;

export interface RankedEntry extends Passage {
  /** That this entry is the answer. What the entries leave to 1 is the chance that none of them is. */
  probability: number;
  /** The text quotes one of its messages, or has its telltale. */
  isQuoted: boolean;
}

export interface Ranking {
  /** Likeliest first. */
  entries: RankedEntry[];
  elsewhere: Weighed["elsewhere"];
}

/** A value that shows the cause outweighs any wording, which only shows the symptom. */
function byTelltale(knowledge: Knowledge, text: string, { without = [] }: SearchOptions): string | undefined {
  return indexOf(knowledge).documents.find(
    ({ id, telltale }) => telltale && !without.includes(id) && new RegExp(telltale, "i").test(text),
  )?.id;
}

const WHAT_IS =
  /^\W{0,3}(?:what(?:'?s| is| are)|define|explain) (?:exactly )?([\w -]{1,40}?)(?: in yunikorn)?\W{0,4}$/i;

/** Dozens of entries use a basic term, and the one word says nothing of which explains it. */
function byDefinition(knowledge: Knowledge, text: string, { without = [] }: SearchOptions): string | undefined {
  const index = indexOf(knowledge);
  const meaningOf = (words: string): string => [...queryOf(index, words).meanings.keys()].sort().join();
  const term = WHAT_IS.exec(text)?.[1]?.replace(/^an? /i, "");
  // "What is my queue?" and "what is the reservation?" ask about a cluster.
  if (term === undefined || /^(?:the|my|our|this|that|its?|in|on) /i.test(term)) return undefined;
  const meaning = meaningOf(term);
  return index.documents.findLast(
    ({ id, defines }) => !without.includes(id) && defines?.some((one) => meaningOf(one) === meaning),
  )?.id;
}

export function rankText(knowledge: Knowledge, text: string, options: SearchOptions = {}): Ranking {
  const { entries: weighed, elsewhere } = weigh(shortlistFor(knowledge, indexOf(knowledge), text, options), weights);
  // An operator's entry and the built-in one that it replaces are two documents with one id.
  const found = [...groupBy(weighed.slice(0, MOST_RANKED), ({ document }) => document.id)]
    .map(([id, same]) => ({
      id,
      probability: same.reduce((sum, { probability }) => sum + probability, 0),
      isQuoted: same.some(({ signals }) => signals.quote),
    }))
    .sort((left, right) => right.probability - left.probability);
  const defining = byDefinition(knowledge, text, options);
  const certain = defining ?? byTelltale(knowledge, text, options);
  const ranked = certain
    ? [
        { id: certain, probability: defining ? 1 : 1 - elsewhere.probability, isQuoted: !defining },
        ...found.filter(({ id }) => id !== certain).map((one) => ({ ...one, probability: 0 })),
      ]
    : found;
  const entries = ranked.flatMap((one) => {
    const entry = knowledge.get(one.id);
    const passage = entry && passageOf(knowledge, entry, options.release);
    return passage ? [{ ...passage, ...one }] : [];
  });
  return { entries, elsewhere };
}

/** The entries that may answer a text, likeliest first. */
export function rankEntries(knowledge: Knowledge, text: string, options: SearchOptions = {}): RankedEntry[] {
  return rankText(knowledge, text, options).entries;
}

/** Whether an entry has a pasted error in its own text, or in a way to ask. */
export function holdsError(knowledge: Knowledge, id: string, error: string): boolean {
  const index = indexOf(knowledge);
  return holds(index, id, queryOf(index, error));
}
