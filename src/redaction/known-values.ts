import { kept } from "../model/collections.ts";
import type { MaskKind, TextSpan } from "./span.ts";

const WORD = /[\p{L}\d]+/gu;
const LONGEST = 300;

/** Values to find wherever they stand, in any letter case, in one pass however many there are. */
export interface KnownValues<Kind = MaskKind> {
  add(value: string, kind: Kind): void;
  find(text: string): Array<TextSpan<Kind>>;
}

export function createKnownValues<Kind = MaskKind>(): KnownValues<Kind> {
  const kinds = new Map<string, Kind>();
  /** By a value's first word: how many marks stand before that word, and the value's lengths. */
  const shapes = new Map<string, Map<number, Set<number>>>();

  function add(value: string, kind: Kind): void {
    const first = value.length > LONGEST ? null : new RegExp(WORD).exec(value);
    if (first === null || kinds.has(value.toLowerCase())) return;
    kinds.set(value.toLowerCase(), kind);
    const byLead = kept(shapes, first[0].toLowerCase(), () => new Map<number, Set<number>>());
    kept(byLead, first.index, () => new Set<number>()).add(value.length);
  }

  function find(text: string): Array<TextSpan<Kind>> {
    const found: Array<TextSpan<Kind>> = [];
    function tryAt(wordStart: number, word: string): void {
      for (const [lead, lengths] of shapes.get(word.toLowerCase()) ?? []) {
        for (const length of lengths) {
          const start = wordStart - lead;
          const end = start + length;
          const kind = kinds.get(text.slice(start, end).toLowerCase());
          const endsInsideWord = /^[\p{L}\d]{2}/u.test(text.slice(end - 1, end + 1));
          if (kind !== undefined && end <= text.length && !endsInsideWord) found.push({ start, end, kind });
        }
      }
    }
    for (const { index, 0: word } of text.matchAll(WORD)) {
      tryAt(index, word);
      // The `n` of an escaped line break, or the digits of `%3D`, run into the word that follows.
      if (text[index - 1] === "\\") tryAt(index + 1, word.slice(1));
      if (text[index - 1] === "%") tryAt(index + 2, word.slice(2));
    }
    return found;
  }

  return { add, find };
}
