import { letterGroups, withoutNoise } from "./search/words.ts";
import { softmax } from "./softmax.ts";

/** Logistic regression. Each feature has a weight for each kind, in hundredths. */
export interface Classifier<Kind> {
  kinds: Kind[];
  weights: Record<string, number[]>;
}

export interface Examples<Kind> {
  means: Kind;
  examples: readonly string[];
}

export interface Prediction<Kind> {
  kind: Kind;
  probability: number;
}

const LONGEST_READ = 400;
const ROUNDS = 12;
const FIRST_STEP = 2;
/** Features that weigh less decide nothing, and would be most of the file. */
const LEAST_WEIGHT = 3;
/** A prime, so that stepping by it visits every example and mixes the kinds, the same way in every build. */
const STRIDE = 7919;

/** Small words carry the meaning here ("still", "no", "and"), so none is dropped. Numbers all read as 0. */
function featuresOf(message: string): string[] {
  const text = withoutNoise(message.slice(0, LONGEST_READ)).toLowerCase().replaceAll("'", "");
  const plain = text.replace(/\b[01]\.\d+(?:\.\d+)?\b/g, "1v").replace(/\d+(?!v)/g, "0");
  const words = plain.match(/[\p{L}\d]+|[?%]|\p{Extended_Pictographic}/gu) ?? [];
  const features = [`length:${Math.round(Math.log2(words.length + 1))}`];
  for (const [at, word] of [...words, "$"].entries()) features.push(`pair:${words[at - 1] ?? "^"} ${word}`);
  for (const word of words) features.push(`word:${word}`, ...letterGroups(word));
  return [...new Set(features)];
}

function probabilitiesOf(rows: number[][], kinds: number, scale: number): number[] {
  const scores = new Array<number>(kinds).fill(0);
  for (const row of rows) for (let at = 0; at < kinds; at++) scores[at] = (scores[at] ?? 0) + (row[at] ?? 0) * scale;
  return softmax(scores);
}

export function trainClassifier<Kind>(entries: ReadonlyArray<Examples<Kind>>): Classifier<Kind> {
  const kinds = [...new Set(entries.map(({ means }) => means))];
  const examples = entries.flatMap(({ means, examples }) =>
    examples.map((text) => ({ kind: kinds.indexOf(means), features: featuresOf(text) })),
  );
  const known = new Set(examples.flatMap(({ features }) => features));
  const weights = new Map([...known].map((feature) => [feature, new Array<number>(kinds.length).fill(0)]));
  const lessons = examples.map(({ kind, features }) => ({
    kind,
    rows: features.map((feature) => weights.get(feature)).filter((row) => row !== undefined),
    scale: features.length ** -0.5,
  }));
  for (let turn = 0; turn < ROUNDS * lessons.length; turn++) {
    const { kind = 0, rows = [], scale = 0 } = lessons[(turn * STRIDE) % lessons.length] ?? {};
    const step = FIRST_STEP * scale * (1 - turn / (ROUNDS * lessons.length));
    for (const [at, probability] of probabilitiesOf(rows, kinds.length, scale).entries()) {
      const error = Number(at === kind) - probability;
      if (Math.abs(error) > 0.002) for (const row of rows) row[at] = (row[at] ?? 0) + step * error;
    }
  }
  const rounded = [...weights]
    .map(([feature, row]) => [feature, row.map((weight) => Math.round(weight * 100))] as const)
    .filter(([, row]) => row.some((weight) => Math.abs(weight) >= LEAST_WEIGHT));
  return { kinds, weights: Object.fromEntries(rounded) };
}

/** Every kind, likeliest first. */
export function classify<Kind>({ kinds, weights }: Classifier<Kind>, message: string): Array<Prediction<Kind>> {
  const features = featuresOf(message);
  const rows = features.map((feature) => weights[feature]).filter((row) => row !== undefined);
  const probabilities = probabilitiesOf(rows, kinds.length, features.length ** -0.5 / 100);
  return kinds
    .map((kind, at) => ({ kind, probability: probabilities[at] ?? 0 }))
    .sort((left, right) => right.probability - left.probability);
}
