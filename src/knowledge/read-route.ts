import { kept } from "../model/collections.ts";
import { type Classifier, classify, type Examples, type Prediction, trainClassifier } from "./classifier.ts";
import { readCompiled } from "./compiled.ts";
import { entriesOf, type Knowledge } from "./knowledge.ts";
import type { Entry } from "./schema/entry.ts";
import type { RouteKind } from "./schema/examples.ts";

/** Longer ones tell a story, which the classifier would learn by its length alone. */
const LONGEST_COUNTER_EXAMPLE = 140;
/** The counter-examples are over ten times as many. */
const REPEATS = 4;

const QUEUE_PATH = /\broot(?:\.[\w@-]{1,64}){1,12}/gi;
const COMPOUND = /[\w.]{1,253}(?:[-/@][\w.]{1,253}){1,20}/g;

/** That a pod or a queue is named tells the kind, and neither what it is called nor a question mark does. */
function withoutNames(text: string): string {
  return text
    .replaceAll("?", " ")
    .replace(QUEUE_PATH, "qqq")
    .replace(COMPOUND, (word) => (/[\d/@]/.test(word) && /[a-z]/i.test(word) ? "nnn" : word));
}

export function coveredBy(entries: readonly Entry[]): string[] {
  return entries.flatMap((entry) => (entry.kind === "route" ? entry.covers : []));
}

/** Whether an entry only tells in general what a route works out from the evidence. */
export function isCovered(knowledge: Knowledge, id: string): boolean {
  return [...readCompiled("route-covers"), ...coveredBy(entriesOf(knowledge, "route"))].includes(id);
}

/** What the routes are learned from: their own examples and, as `general`, the wordings of what they do not cover. */
export function routeExamples(entries: readonly Entry[]): Array<Examples<RouteKind> & { id: string }> {
  const covered = new Set(coveredBy(entries));
  return entries.flatMap((entry) => {
    const { id } = entry;
    if (entry.kind === "route")
      return { id, means: entry.means, examples: Array(REPEATS).fill(entry.examples.map(withoutNames)).flat() };
    const isAsked = entry.kind === "follow-up" || entry.kind === "other-product";
    const wordings = isAsked ? entry.examples : ("asks" in entry && entry.asks) || [];
    const examples = wordings.filter(({ length }) => length <= LONGEST_COUNTER_EXAMPLE).map(withoutNames);
    return covered.has(id) || examples.length === 0 ? [] : { id, means: "general", examples };
  });
}

const classifiers = new WeakMap<Knowledge, Classifier<RouteKind>>();

function classifierFor(knowledge: Knowledge): Classifier<RouteKind> {
  const own = entriesOf(knowledge, "route");
  if (own.length === 0) return readCompiled("route-classifier");
  const isKept = ({ id }: { id: string }): boolean => !own.some((one) => one.id === id || one.covers.includes(id));
  return trainClassifier([...readCompiled("route-examples").filter(isKept), ...routeExamples(own)]);
}

/** Which question about the cluster a person's words may be, likeliest first. */
export function readRoute(knowledge: Knowledge, words: string): Array<Prediction<RouteKind>> {
  const classifier = kept(classifiers, knowledge, () => classifierFor(knowledge));
  return classify(classifier, withoutNames(words));
}
