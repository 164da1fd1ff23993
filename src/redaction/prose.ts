import { looksLikeLog } from "../evidence/log/recognise.ts";
import { counted } from "../model/phrases.ts";
import { visible } from "./span.ts";
import { hasCommonWords, keepWords, LEFT_OUT, type ProseToken, tokensOf } from "./words.ts";

// A line stays only if it reads as a sentence. So a kind of paste that nobody thought of is left out as well.

export interface Prose {
  /** With a mark wherever something was left out. */
  text: string;
  /** The lines that stayed. */
  lines: string[];
  pastedLines: number;
  /** Pieces of code within sentences. */
  pieces: number;
}

interface Line {
  text: string;
  kind: "prose" | "paste" | "blank";
}

const FENCE = /`{3,}(?:[a-z]{0,10}[ \t]*\n)?|^~{3,}.*/m;
const BULLET = /^(?:> ?)*(?: {0,4}(?:[-*•◦]|\d{1,2}[.)]) )?/;
/** Indented, in columns, a comment, or after a prompt. */
const LAID_OUT = /^\s{2}|\t|\S {3,}\S|^\s?(?:[#$%;]|\/[/*]|--|<[!?/a-z]+[ >-](?!\d))|[\\{]$|["')];$/;
const KEY_FIRST = /^(?:- )?[a-z][\w./-]*:(?: |$)|^ +- |^\w+:$/;

function isSentence(text: string): boolean {
  const tokens = tokensOf(text);
  if (LAID_OUT.test(text) || looksLikeLog(text) || tokens.length === 0) return false;
  const [first] = tokens;
  if (hasCommonWords(tokens)) return first?.kind !== "code" || tokens.length > 4;
  // A language whose words are not listed still shows by its capital, its full stop or its letters.
  const looksWritten = /^[¿¡]?\p{Lu}\p{Ll}+,? |\p{L}[.?!]$|[^\p{ASCII}\P{L}]/u.test(text);
  return looksWritten && tokens.length > 2 && tokens.filter(({ kind }) => kind === "code").length * 8 <= tokens.length;
}

function judged(text: string): Line[] {
  const lines = text.split("\n").map((line): Line => {
    if (line.trim() === "") return { text: "", kind: "blank" };
    return { text: line.trimEnd(), kind: isSentence(line.replace(BULLET, "").trimEnd()) ? "prose" : "paste" };
  });
  // A value or a message within a paste may read as a sentence. One that leads to the next paste ends in a colon.
  return lines.map((line, at) => {
    const pastesBeside = [lines[at - 1], lines[at + 1]].filter((other) => other?.kind === "paste").length;
    const isField = KEY_FIRST.test(line.text) && pastesBeside > 0;
    const isWithin = pastesBeside === 2 && !/[:?]$/.test(line.text);
    return line.kind === "prose" && (isField || isWithin) ? { ...line, kind: "paste" } : line;
  });
}

function linesOf(message: string): Line[] {
  return message.split(FENCE).flatMap((piece, index): Line[] => {
    const text = piece.replace(/^ ?\n?|\n$/g, "");
    if (text.trim() === "") return [];
    if (index % 2 === 0) return judged(text);
    return text.split("\n").map((line) => ({ text: line, kind: line.trim() === "" ? "blank" : "paste" }));
  });
}

/** All lines are read as one text, so that a password is still near its word after a line break. */
function withoutCode(lines: readonly string[]): string[] {
  let offset = 0;
  const tokens = lines.flatMap((line) => {
    const from = offset;
    offset += line.length + 1;
    return tokensOf(line).map((token): ProseToken => ({ ...token, start: token.start + from, end: token.end + from }));
  });
  return keepWords(lines.join("\n"), tokens).split("\n");
}

/** What a person wrote in sentences, without what they pasted, whether fenced or not. It is not masked yet. */
export function keepProse(message: string): Prose {
  const all = linesOf(visible(message));
  const written = all.flatMap(({ kind, text }) => (kind === "prose" ? text : []));
  const lines = written.length > 0 ? withoutCode(written) : [];
  const kept = lines.values();
  const shown: string[] = [];
  let run = 0;
  for (const { kind } of [...all, { kind: "end" }]) {
    if (kind === "paste") run += 1;
    if (kind === "paste" || (kind === "blank" && run > 0)) continue;
    if (run > 0) shown.push(`[${counted(run, "pasted line")} left out]`);
    run = 0;
    shown.push(kind === "prose" ? (kept.next().value ?? "") : "");
  }
  const marks = (texts: readonly string[]): number => texts.join("\n").split(LEFT_OUT).length;
  const pastedLines = all.filter(({ kind }) => kind === "paste").length;
  return { text: shown.join("\n").trim(), lines, pastedLines, pieces: Math.max(0, marks(lines) - marks(written)) };
}
