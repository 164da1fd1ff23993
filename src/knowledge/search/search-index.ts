import { kept } from "../../model/collections.ts";
import { readIndex } from "../compiled.ts";
import { type Knowledge, ownEntriesOf } from "../knowledge.ts";
import { extendIndex, type SearchIndex } from "./build-index.ts";
import { documentsOf, vocabularyOf } from "./documents.ts";

const indexes = new WeakMap<Knowledge, SearchIndex>();

function withOwnEntries(builtIn: SearchIndex, knowledge: Knowledge): SearchIndex {
  const own = ownEntriesOf(knowledge);
  return own.length === 0 ? builtIn : extendIndex(builtIn, documentsOf(own), vocabularyOf(own));
}

/** Read on first use, so that a command that asks nothing pays nothing. */
export function indexOf(knowledge: Knowledge): SearchIndex {
  return kept(indexes, knowledge, () => withOwnEntries(readIndex(), knowledge));
}
