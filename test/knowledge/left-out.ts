import { loadKnowledge } from "../../src/knowledge/knowledge.ts";
import { SURE } from "../../src/knowledge/rank-entries.ts";
import { readEntries } from "../../src/knowledge/read-entries.ts";
import { searchedTopics } from "../../src/knowledge/reference/tell.ts";
import { buildIndex } from "../../src/knowledge/search/build-index.ts";
import { documentsOf, vocabularyOf } from "../../src/knowledge/search/documents.ts";
import { type Shortlist, shortlistFor, type Weights, weigh } from "../../src/knowledge/search/ranking.ts";
import { withoutNoise } from "../../src/knowledge/search/words.ts";
import { statedRelease } from "../../src/knowledge/stated-release.ts";

export const { entries } = readEntries(new URL("../../knowledge", import.meta.url).pathname);
const knowledge = loadKnowledge();
export const documents = documentsOf(entries, searchedTopics());

export const FOLDS = 5;
/** Shorter asks are mostly labels that the entry's author wrote, not messages. */
const FEWEST_WORDS = 3;
const SPARSE = { oneIn: 12, asks: 3 };

export interface Trial extends Shortlist {
  text: string;
  isElsewhere: boolean;
  isRight: boolean[];
}

export function trialOf(index, text: string, right: string[]): Trial {
  const shortlist = shortlistFor(knowledge, index, withoutNoise(text), { release: statedRelease(text) });
  const isRight = shortlist.candidates.map(({ document }) => right.includes(document.id));
  return { ...shortlist, text, isRight, isElsewhere: right.length === 0 };
}

/**
 * Asks a run of each entry's asks of an index without them. A run, and not every fifth, because neighbours in a file
 * are by one writer and resemble each other. `oneIn` thins them out.
 */
export function leftOutTrials(fold: number, oneIn = 1): Trial[] {
  const split = documents.map((document, number) => {
    const isOut = (at: number) => Math.floor((at * FOLDS) / document.asks.length) === fold;
    const [kept, out] = [false, true].map((side) => document.asks.filter((_, at) => isOut(at) === side));
    // Some entries keep only a few, so that the weights also suit an operator's, which have no more.
    const isSparse = document.kind === "topic" && (number + fold) % SPARSE.oneIn === 0;
    return { ...document, asks: isSparse ? kept.slice(0, SPARSE.asks) : kept, out };
  });
  const index = buildIndex(split, vocabularyOf(entries));
  let count = 0;
  return split.flatMap(({ id, kind, out }) =>
    out
      .filter((text) => kind === "other-product" || text.split(" ").length >= FEWEST_WORDS)
      .filter(() => count++ % oneIn === 0)
      .map((text) => trialOf(index, text, kind === "other-product" ? [] : [id])),
  );
}

/** How often the right entry is first or among three, and how often a question is declined as another product's. */
export function accuracyOf(trials: Trial[], weights: Weights) {
  const results = trials.map((trial) => {
    const { entries, elsewhere } = weigh(trial, weights);
    const right = trial.candidates.filter((_, at) => trial.isRight[at]).map(({ document }) => document);
    const place = entries.findIndex(({ document }) => right.includes(document));
    return { isElsewhere: trial.isElsewhere, place, isDeclined: elsewhere.probability >= SURE };
  });
  const [ours, others] = [false, true].map((side) => results.filter(({ isElsewhere }) => isElsewhere === side));
  const share = (some: typeof results, test) => +(some.filter(test).length / some.length).toFixed(3);
  return {
    ours: ours.length,
    first: share(ours, ({ place }) => place === 0),
    amongThree: share(ours, ({ place }) => place >= 0 && place < 3),
    oursDeclined: share(ours, ({ isDeclined }) => isDeclined),
    others: others.length,
    othersDeclined: share(others, ({ isDeclined }) => isDeclined),
  };
}
