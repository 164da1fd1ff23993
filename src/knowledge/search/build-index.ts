import { distinct } from "../../model/collections.ts";
import type { SearchDocument, Vocabulary } from "./documents.ts";
import { FIELD_NAMES, FIELDS, type Field, type Views, viewsOf } from "./fields.ts";
import { hashOf, occurrencesOf, type Postings, postingsOf } from "./postings.ts";
import { type Thesaurus, thesaurusOf } from "./terms.ts";
import { type Themes, themesOf } from "./themes.ts";
import { flatten, stem, withoutNoise, wordsOf } from "./words.ts";

export interface IndexedDocument extends Pick<SearchDocument, "id" | "kind" | "telltale" | "defines"> {
  /** Of another product, its name. */
  name?: string;
  /** Flattened. */
  messages: string[];
  /** Of its vector of meanings. */
  length: number;
}

/** Plain data, so that the build can store it. Documents and asks are known by their place in these lists. */
export interface SearchIndex {
  documents: IndexedDocument[];
  /** For each way to ask, its document, and the length of its vector of meanings. */
  askOwners: number[];
  askLengths: number[];
  /** One from the build, and another if an operator has entries. */
  tables: Postings[];
  thesaurus: Thesaurus;
  /** Words and phrases that show a question to be about YuniKorn. */
  onTopic: string[];
  /** The words in use, commonest first, and their stems. */
  words: string[];
  stems: Set<string>;
  themes: Themes;
  /** By field, how many terms each document has. */
  sizes: Record<Field, number[]>;
}

/** The field whose items are single ways to ask, not documents. */
export const EACH_ASK = "ask";

/** Inverse document frequency. */
export function rarityIn(index: Pick<SearchIndex, "documents">, holders: number): number {
  return Math.log(1 + index.documents.length / (holders + 2));
}

/** A meaning's part in a document's vector. */
export function strengthOf(count: number, rarity: number): number {
  return Math.sqrt(count) * rarity;
}

/** The index with more documents. What it held is not computed again, so that an operator's few cost little. */
export function extendIndex(base: SearchIndex, added: readonly SearchDocument[], vocabulary: Vocabulary): SearchIndex {
  const thesaurus = thesaurusOf(vocabulary.synonyms, base.thesaurus, base.stems);
  const [lists, wordCounts] = [new Map<number, number[]>(), new Map<string, number>()];
  const post = (field: string, terms: string[], item: number): void => {
    for (const term of terms) {
      const hash = hashOf(field, term);
      if (!lists.get(hash)?.push(item)) lists.set(hash, [item]);
    }
  };
  const read = (line: string): Views => {
    const text = withoutNoise(line);
    const words = wordsOf(text);
    for (const word of words.sequence) wordCounts.set(word, (wordCounts.get(word) ?? 0) + 1);
    return viewsOf(text, words, thesaurus);
  };
  read(vocabulary.synonyms.flat().join(" "));

  const [documents, askOwners] = [[...base.documents], [...base.askOwners]];
  const sizes = structuredClone(base.sizes);
  const askMeanings: string[][] = [];
  const meanings = new Set<string>();
  for (const { id, kind, title, asks, answer, messages, telltale, defines } of added) {
    const lines = { title: [read(title)], asks: [title, ...messages, ...asks].map(read), answer: [read(answer)] };
    for (const field of FIELD_NAMES) {
      const { view, of } = FIELDS[field];
      const terms = of.flatMap((place) => lines[place]).flatMap((line) => distinct(line[view]));
      if (field === "meanings") for (const term of terms) meanings.add(term);
      post(field, terms, documents.length);
      sizes[field].push(terms.length);
    }
    for (const ask of lines.asks.map((line) => distinct(line.meanings))) {
      post(EACH_ASK, ask, askOwners.length);
      askOwners.push(documents.length);
      askMeanings.push(ask);
    }
    const name = kind === "other-product" && { name: title };
    const flat = distinct(messages.map(flatten));
    documents.push({ id, kind, ...name, telltale, defines, messages: flat, length: 0 });
  }

  const tables = [...base.tables, postingsOf(lists)];
  const rarities = new Map<string, number>();
  for (const meaning of meanings) {
    const { items, counts } = occurrencesOf(tables, "meanings", meaning);
    const rarity = rarityIn({ documents }, items.length);
    rarities.set(meaning, rarity);
    for (const [at, item] of items.entries()) {
      const document = item >= base.documents.length && documents[item];
      if (document) document.length = Math.hypot(document.length, strengthOf(counts[at] ?? 0, rarity));
    }
  }
  const askLengths = askMeanings.map((ask) => Math.hypot(...ask.map((meaning) => rarities.get(meaning) ?? 0)));
  const words = [...wordCounts].sort((left, right) => right[1] - left[1]).map(([word]) => word);
  const index = {
    documents,
    askOwners,
    askLengths: [...base.askLengths, ...askLengths],
    tables,
    thesaurus,
    onTopic: [...base.onTopic, ...vocabulary.onTopic],
    words: [...base.words, ...words],
    stems: new Set([...base.stems, ...words.map(stem)]),
    themes: base.themes,
    sizes,
  };
  return base.documents.length > 0 ? index : { ...index, themes: themesOf(likenessAmong(index, rarities)) };
}

/** The cosine of each two documents. */
function likenessAmong({ documents, tables }: SearchIndex, rarities: Map<string, number>): Float32Array[] {
  const likeness = documents.map(() => new Float32Array(documents.length));
  for (const [meaning, rarity] of rarities) {
    const { items, counts } = occurrencesOf(tables, "meanings", meaning);
    const parts = Float32Array.from(
      items,
      (item, at) => strengthOf(counts[at] ?? 0, rarity) / (documents[item]?.length ?? 1),
    );
    items.forEach((item, at) => {
      const [row = new Float32Array(), part = 0] = [likeness[item], parts[at]];
      items.forEach((other, otherAt) => {
        row[other] = (row[other] ?? 0) + part * (parts[otherAt] ?? 0);
      });
    });
  }
  return likeness;
}

export function buildIndex(documents: readonly SearchDocument[], vocabulary: Vocabulary): SearchIndex {
  const sizes = Object.fromEntries(FIELD_NAMES.map((field) => [field, [] as number[]])) as SearchIndex["sizes"];
  const none = { documents: [], askOwners: [], askLengths: [], tables: [], onTopic: [], words: [], sizes };
  return extendIndex({ ...none, thesaurus: new Map(), stems: new Set(), themes: themesOf([]) }, documents, vocabulary);
}
