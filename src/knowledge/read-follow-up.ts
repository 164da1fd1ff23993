import { kept } from "../model/collections.ts";
import { type Classifier, classify, type Prediction, trainClassifier } from "./classifier.ts";
import { readCompiled } from "./compiled.ts";
import { entriesOf, type Knowledge } from "./knowledge.ts";
import type { FollowUpKind } from "./schema/examples.ts";

const classifiers = new WeakMap<Knowledge, Classifier<FollowUpKind>>();

function classifierFor(knowledge: Knowledge): Classifier<FollowUpKind> {
  const own = entriesOf(knowledge, "follow-up");
  if (own.length === 0) return readCompiled("follow-up-classifier");
  return trainClassifier([...readCompiled("follow-up-examples").filter(({ id }) => !knowledge.has(id)), ...own]);
}

/** What a message in a thread may be, likeliest first. Give it the person's words, without what they pasted. */
export function readFollowUp(knowledge: Knowledge, message: string): Array<Prediction<FollowUpKind>> {
  const classifier = kept(classifiers, knowledge, () => classifierFor(knowledge));
  return classify(classifier, message);
}
