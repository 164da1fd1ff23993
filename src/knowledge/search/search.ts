import { EACH_ASK, type IndexedDocument, rarityIn, type SearchIndex, strengthOf } from "./build-index.ts";
import { FIELD_NAMES, FIELDS, type Field } from "./fields.ts";
import { occurrencesOf } from "./postings.ts";
import type { Query } from "./query.ts";
import { likenessByTheme } from "./themes.ts";

/** Measures of how well something fits a question. `weights.json` says what each is worth. */
export type Signals = Record<string, number>;

export interface Candidate {
  document: IndexedDocument;
  signals: Signals;
}

const BM25 = { k: 1.6, b: 0.5 };
const MOST_CANDIDATES = 24;
const MOST_PRODUCTS = 3;
const USUAL_ASKS = 25;
/** So many suffice of a long error, most of which is names and values. */
const PAIRS_OF_A_KNOWN_ERROR = 5;
/** Not words, since a single coined name such as `ResourceReservationTimeout` is as telling as a sentence. */
const LETTERS_OF_A_FULL_QUOTE = 28;

function add(scores: Float32Array, at: number, amount: number): void {
  scores[at] = (scores[at] ?? 0) + amount;
}

/** Divided by the question's own length, so that long and short questions score alike. */
function bm25(index: SearchIndex, query: Query, field: Field): (at: number) => number {
  const sizes = index.sizes[field];
  const perTerm = (BM25.k * BM25.b * sizes.length) / sizes.reduce((sum, size) => sum + size, 0);
  const scores = new Float32Array(sizes.length);
  let squares = 0;
  for (const [term, weight] of query[FIELDS[field].view]) {
    const { items, counts } = occurrencesOf(index.tables, field, term);
    const mass = weight * rarityIn(index, items.length);
    squares += mass * mass;
    for (let at = 0; at < items.length; at++) {
      const item = items[at] as number;
      const count = counts[at] as number;
      add(scores, item, (mass * count) / (count + BM25.k * (1 - BM25.b) + perTerm * (sizes[item] as number)));
    }
  }
  return (at) => (scores[at] ?? 0) / Math.sqrt(squares || 1);
}

/** The question against each document and each way to ask, as cosines and as the share of it that is covered. */
function compareMeanings(index: SearchIndex, query: Query) {
  const { documents, tables, askOwners, askLengths } = index;
  const [cosines, covered] = [new Float32Array(documents.length), new Float32Array(documents.length)];
  const askScores = new Float32Array(askOwners.length);
  let [squares, telling] = [0, 0];
  for (const [term, weight] of query.meanings) {
    const { items, counts } = occurrencesOf(tables, "meanings", term);
    const rarity = rarityIn(index, items.length);
    const mass = weight * rarity;
    // A word that tells the subject comes back within an entry. Chatter, however rare, is scattered over many.
    const repeated = counts.reduce((sum, count) => sum + (count > 1 ? count : 0), 0.5);
    const worth = (mass * repeated) / counts.reduce((sum, count) => sum + count, 1.5);
    items.forEach((item, at) => {
      add(cosines, item, (mass * strengthOf(counts[at] ?? 0, rarity)) / (documents[item]?.length ?? 1));
      add(covered, item, worth);
    });
    for (const ask of occurrencesOf(tables, EACH_ASK, term).items) add(askScores, ask, mass * rarity);
    squares += mass * mass;
    telling += worth;
  }
  const length = Math.sqrt(squares) || 1;
  const askCosinesOf = (at: number): number[] => {
    const found: number[] = [];
    for (let ask = askOwners.indexOf(at); askOwners[ask] === at; ask++) {
      found.push((askScores[ask] ?? 0) / (askLengths[ask] || 1) / length);
    }
    return found.sort((left, right) => right - left);
  };
  return {
    cosines: cosines.map((cosine) => cosine / length),
    coverages: covered.map((worth) => worth / (telling || 1)),
    askCosinesOf,
    telling,
  };
}

/** From 0 to 1, by the longest of a document's messages that the question quotes. */
function quoteIn(flat: string, { messages }: IndexedDocument): number {
  let letters = 0;
  for (const message of messages) if (flat.includes(message)) letters = Math.max(letters, message.length);
  return Math.min(letters / LETTERS_OF_A_FULL_QUOTE, 1);
}

export interface SearchResult {
  candidates: Candidate[];
  /** How much the question says, by its telling words. */
  length: number;
  /** The other products, with the same signals. */
  products: Candidate[];
}

/** `flat` is the question, flattened. */
export function search(
  index: SearchIndex,
  query: Query,
  flat: string,
  isEligible: (document: IndexedDocument) => boolean,
): SearchResult {
  const fields = FIELD_NAMES.map((field) => [field, bm25(index, query, field)] as const);
  const { cosines, coverages, askCosinesOf, telling } = compareMeanings(index, query);
  const near = index.documents
    .map((document, at) => {
      const quote = quoteIn(flat, document);
      return { document, at, quote, rough: quote + (cosines[at] ?? 0) + (coverages[at] ?? 0) / 4 };
    })
    .filter(({ rough }) => rough > 0)
    .sort((left, right) => right.rough - left.rough);
  const isProduct = ({ document }: { document: IndexedDocument }): boolean => document.kind === "other-product";
  const picked = near
    .slice(0, 2 * MOST_CANDIDATES)
    .filter((one) => !isProduct(one) && isEligible(one.document))
    .slice(0, MOST_CANDIDATES);

  const byTheme = likenessByTheme(index.themes, cosines);
  // An operator's entry came after the themes were found, and gets the benefit of the doubt.
  const bestTheme = (): number => Math.max(0, ...picked.map(({ at }) => byTheme(at) ?? 0));
  const measure = ({ document, at, quote }: (typeof near)[number]): Candidate => {
    const asks = askCosinesOf(at);
    const signals: Signals = {
      cosine: cosines[at] ?? 0,
      theme: byTheme(at) ?? bestTheme(),
      coverage: coverages[at] ?? 0,
      nearestAsk: asks[0] ?? 0,
      // Only for a question that is all but one of the ways to ask.
      sameAsk: Math.min(asks[0] ?? 0, 1) ** 6,
      quote,
      // Much-asked topics have more ways to ask. That an operator wrote only a few says nothing.
      asks: Math.log(byTheme(at) === undefined ? Math.max(asks.length, USUAL_ASKS) : asks.length),
    };
    for (const [field, scoreOf] of fields) signals[field] = scoreOf(at);
    // A change, like a bug, concerns a few releases, and changes have too few asks to be weighed on their own.
    signals[`is ${document.kind === "change" ? "bug" : document.kind}`] = 1;
    return { document, signals };
  };
  return {
    candidates: picked.map(measure),
    length: Math.log(1 + telling),
    products: near.filter(isProduct).slice(0, MOST_PRODUCTS).map(measure),
  };
}

/** Whether an entry has most of a text's pairs of words, as it has of an error that it explains. */
export function holds(index: SearchIndex, id: string, { pairs }: Query): boolean {
  const has = (field: Field, pair: string): boolean =>
    occurrencesOf(index.tables, field, pair).items.some((item) => index.documents[item]?.id === id);
  const held = [...pairs.keys()].filter((pair) => has("pairs", pair) || has("answerPairs", pair));
  return held.length >= Math.min(PAIRS_OF_A_KNOWN_ERROR, pairs.size * 0.6);
}
