import { type Terms, type Thesaurus, termsOf } from "./terms.ts";
import { letterGroups, type Words } from "./words.ts";

const NEAR = 4;

/** Every way in which one line is seen. */
export interface Views extends Terms {
  /** Each two meanings that stand near each other, in either order. */
  neighbours: string[];
  /** Plain words and pairs of them, with the small ones that tell "how do I" from "why does it". */
  phrases: string[];
  letters: string[];
}

/** What is indexed: one view of an entry's ways to ask, of its answer, or of both. */
export const FIELDS = {
  meanings: { view: "meanings", of: ["asks", "answer"] },
  wordings: { view: "wordings", of: ["asks", "answer"] },
  pairs: { view: "pairs", of: ["asks"] },
  neighbours: { view: "neighbours", of: ["asks"] },
  phrases: { view: "phrases", of: ["asks"] },
  titleMeanings: { view: "meanings", of: ["title"] },
  answerMeanings: { view: "meanings", of: ["answer"] },
  answerPairs: { view: "pairs", of: ["answer"] },
  answerLetters: { view: "letters", of: ["answer"] },
} as const satisfies Record<string, { view: keyof Views; of: ReadonlyArray<"title" | "asks" | "answer"> }>;

export type Field = keyof typeof FIELDS;
export const FIELD_NAMES = Object.keys(FIELDS) as Field[];

export function viewsOf(text: string, words: Words, thesaurus: Thesaurus): Views {
  const terms = termsOf(words, thesaurus);
  const plain =
    text
      .toLowerCase()
      .replaceAll("'", "")
      .match(/[a-z]+/g) ?? [];
  return {
    ...terms,
    neighbours: terms.meanings.flatMap((one, at) =>
      terms.meanings.slice(at + 1, at + 1 + NEAR).map((other) => (one < other ? `${one} ${other}` : `${other} ${one}`)),
    ),
    phrases: plain.flatMap((word, at) => [word, `${plain[at - 1] ?? ""} ${word}`]),
    letters: words.sequence.flatMap(letterGroups),
  };
}
