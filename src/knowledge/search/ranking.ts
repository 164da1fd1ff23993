import { isWithin, type Release } from "../../model/release.ts";
import { isOld, mayHaveBug } from "../bugs.ts";
import type { Knowledge } from "../knowledge.ts";
import type { Entry } from "../schema/entry.ts";
import { softmax } from "../softmax.ts";
import { statedRelease } from "../stated-release.ts";
import type { IndexedDocument, SearchIndex } from "./build-index.ts";
import { leaningOf } from "./elsewhere.ts";
import { namesYuniKorn, queryOf } from "./query.ts";
import { type Candidate, type SearchResult, type Signals, search } from "./search.ts";
import { flatten } from "./words.ts";

export interface SearchOptions {
  release?: Release;
  /** Earlier words of the thread, which count for less than the text. */
  earlier?: string;
  /** Ids of entries that were told already, or turned down. */
  without?: readonly string[];
  /** The thread or the asker has settled that it is about YuniKorn, so no other product is considered. */
  isAboutYuniKorn?: boolean;
}

export interface Shortlist extends SearchResult {
  /** Absent once it is settled that the question is about YuniKorn. */
  leaning: Signals | undefined;
}

/** What each signal is worth, as `npm run fit` found. */
export type Weights = Record<"entries" | "uncovered" | "elsewhere", Signals>;

/** The signals of the best entry and product that also say whether to believe in either. */
const TELLING = [
  "coverage",
  "nearestAsk",
  "sameAsk",
  "meanings",
  "wordings",
  "phrases",
  "neighbours",
  "titleMeanings",
  "theme",
];
/** A product is named from this share among the products on. */
const STANDING_OUT = 0.6;
/** "We do not use YuniKorn" names it too, so the rest of the words must decide. */
const DISOWNED = / (?:no|not|t|without)(?: (?:use|using|run|running|have|about|on|a))? yunikorn /;

function appliesTo(entry: Entry | undefined, release: Release | undefined): boolean {
  if (release && entry?.kind === "bug") return mayHaveBug(release, entry);
  return !(release && entry?.kind === "cause" && entry.releases) || isWithin(release, entry.releases);
}

/** A bug is likelier once the asker's release is known to have it, and more so if that very release brought it. */
function releaseSignals(entry: Entry | undefined, release: Release | undefined): Signals {
  if (entry?.kind !== "bug") return {};
  if (release) return { "bug is present": 1, "bug is new": Number(entry.since === release) };
  return { "bug is old": Number(isOld(entry)) };
}

/** A file's name counts only with its dot: "RabbitMQ queues YAML" does not name `queues.yaml`. */
function hasPhrase(text: string, flat: string, phrase: string): boolean {
  return flat.includes(flatten(phrase)) && (!phrase.includes(".") || text.toLowerCase().includes(phrase.toLowerCase()));
}

/** Everything that may answer a text, measured but not yet weighed. */
export function shortlistFor(
  knowledge: Knowledge,
  index: SearchIndex,
  text: string,
  options: SearchOptions,
): Shortlist {
  const { release, earlier, without = [] } = options;
  const [query, flat] = [queryOf(index, text, earlier), flatten(text)];
  const entryFor = ({ id, kind }: IndexedDocument): Entry | undefined =>
    kind === "bug" || kind === "cause" ? knowledge.get(id) : undefined;
  const found = search(index, query, flat, (one) => !without.includes(one.id) && appliesTo(entryFor(one), release));
  for (const { document, signals } of found.candidates)
    Object.assign(signals, releaseSignals(entryFor(document), release));
  const isNamed = namesYuniKorn(query) || index.onTopic.some((phrase) => hasPhrase(text, flat, phrase));
  const isOurs = options.isAboutYuniKorn || (isNamed && !DISOWNED.test(flat));
  return {
    ...found,
    leaning: isOurs
      ? undefined
      : { ...leaningOf(index, query), statesRelease: Number(statedRelease(text) !== undefined) },
  };
}

export function scoreOf(signals: Signals, weights: Signals): number {
  let score = 0;
  for (const name in signals) score += (signals[name] ?? 0) * (weights[name] ?? 0);
  return score;
}

type Ranked = Array<Candidate & { score: number; probability: number }>;

/** Likeliest first, if one of them is the answer. */
function ranked(candidates: Candidate[], weights: Signals): Ranked {
  const scores = candidates.map(({ signals }) => scoreOf(signals, weights));
  return softmax(scores)
    .map((probability, at) => ({ ...(candidates[at] as Candidate), score: scores[at] ?? 0, probability }))
    .sort((left, right) => right.score - left.score);
}

/** The signs that no entry answers a question, and that it is about something else. */
export function doubtsAbout(shortlist: Shortlist, weights: Signals): Record<"uncovered" | "elsewhere", Signals> {
  const [[best], [product]] = [ranked(shortlist.candidates, weights), ranked(shortlist.products, weights)];
  const fitOf = (name: string, { score = 0, signals = {} }: Partial<Ranked[number]> = {}): Signals => ({
    [`${name} score`]: score,
    ...Object.fromEntries(TELLING.map((signal) => [`${name} ${signal}`, signals[signal] ?? 0])),
  });
  const share = Math.log(best?.probability ?? 1);
  const uncovered = {
    always: 1,
    length: shortlist.length,
    brevity: Math.exp(-shortlist.length),
    share,
    ...fitOf("entry", best),
  };
  return { uncovered, elsewhere: { ...uncovered, ...shortlist.leaning, ...fitOf("product", product) } };
}

export interface Weighed {
  /** Likeliest first. What they and `elsewhere` leave to 1 is the chance that no entry answers. */
  entries: Ranked;
  /** That it is about something else, and what, if one product stands out. */
  elsewhere: { probability: number; name: string | undefined };
}

export function weigh(shortlist: Shortlist, weights: Weights): Weighed {
  const doubts = doubtsAbout(shortlist, weights.entries);
  const chanceOf = (doubt: keyof typeof doubts): number => 1 / (1 + Math.exp(-scoreOf(doubts[doubt], weights[doubt])));
  const probability = shortlist.leaning ? chanceOf("elsewhere") : 0;
  const covered = (1 - probability) * (1 - chanceOf("uncovered"));
  const [product] = ranked(shortlist.products, weights.entries);
  return {
    entries: ranked(shortlist.candidates, weights.entries).map((one) => ({
      ...one,
      probability: one.probability * covered,
    })),
    elsewhere: {
      probability,
      name: (product && product.probability >= STANDING_OUT && product.document.name) || undefined,
    },
  };
}
