import { cutShort, isUnfinished, looksWhole } from "./cuts.ts";
import { startsDescription, startsSection } from "./describe.ts";
import { isEventsLine } from "./events-table.ts";
import { CUT } from "./outline.ts";

// A terminal wraps what kubectl prints at its width, a mail client between words, and a pager or `cut` drops the rest.

const NARROWEST = 40;
const WIDEST_MAIL = 100;
const USUAL_WIDTHS = [72, 80, 100, 120, 132];
/** A message's own second line, which starts at the margin as the rest of a wrapped one does. */
const SECOND_LINE = /^(?:node\(s\)|pod has unbound) /;

interface Row {
  at: number;
  text: string;
  /** The line below it, unless that starts a line of kubectl's own. */
  below?: string;
}

function startsLine(line: string): boolean {
  return /^ {2}/.test(line) || startsSection(line) || isEventsLine(line) || SECOND_LINE.test(line);
}

/** The lines that kubectl began, of each description or table of events. */
function rowsOf(lines: readonly string[]): Row[] {
  const rows: Row[] = [];
  let isInside = false;
  for (const [at, text] of lines.entries()) {
    if (text.trim() === "") isInside = false;
    else if (/^\s*Name:\s{2}/.test(text) || startsDescription(lines, at) || startsSection(text) || isEventsLine(text))
      isInside = true;
    if (!isInside || !startsLine(text)) continue;
    const next = lines[at + 1] ?? "";
    rows.push({ at, text, below: next.trim() === "" || startsLine(next) ? undefined : next });
  }
  return rows;
}

function showsBreak(rows: readonly Row[], width: number, least: number): boolean {
  const open = rows.filter(({ text }) => !looksWhole(text));
  const isUsual = USUAL_WIDTHS.includes(width) && open.some(({ text }) => text.length === width);
  return isUsual || new Set(open.map(({ text }) => text)).size >= least || open.some(({ text }) => isUnfinished(text));
}

function rejoined(lines: readonly string[], rows: readonly Row[], width: number): string[] | undefined {
  const isFull = (text: string, below: string): boolean =>
    text.length + 1 + (/^\S*/.exec(below)?.[0].length ?? 0) > width;
  const broken = rows.filter(({ text, below }) => below !== undefined && isFull(text, below));
  const isByWords = width <= WIDEST_MAIL && broken.some(({ text }) => text.length < width - 1 && !looksWhole(text));
  const atEdge = isByWords ? broken : broken.filter(({ text }) => text.length >= width - 1);
  if (!showsBreak(atEdge, width, 2)) return undefined;

  const joined: Array<string | undefined> = [...lines];
  for (const { at } of atEdge) {
    for (let next = at + 1; next < lines.length; next += 1) {
      const [above = "", below = ""] = lines.slice(next - 1, next + 1);
      const wasFull = isByWords ? isFull(above, below) : above.length >= width - 1;
      if (!wasFull || below.trim() === "" || startsLine(below)) break;
      // A copy from a terminal loses the space that ends a row.
      joined[at] += (isByWords || above.length < width ? " " : "") + below;
      joined[next] = undefined;
    }
  }
  return joined.filter((line) => line !== undefined);
}

/** Rejoins the lines of `kubectl describe` and its events, and marks those that were cut. Other text stays as it is. */
export function unwrapped(text: string): string {
  const lines = text.split("\n");
  const rows = rowsOf(lines);
  const width = rows.reduce((widest, row) => Math.max(widest, row.text.length), 0);
  if (width < NARROWEST) return text;
  const joined = rejoined(lines, rows, width);
  if (joined) return joined.join("\n");
  const atEdge = rows.filter((row) => row.text.length >= width - 1 && !row.text.endsWith(CUT));
  if (!showsBreak(atEdge, width, 3)) return text;
  for (const { at, text: line } of atEdge) lines[at] = cutShort(line);
  return lines.join("\n");
}
