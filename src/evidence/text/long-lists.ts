import { randomUUID } from "node:crypto";
import { ConvertedItems, type Fields, itemsOf, parseJson, type Reviver } from "../fields.ts";
import { toListed } from "../kubernetes/listing.ts";
import { toCachedNode } from "../kubernetes/objects.ts";
import { toCachedPod } from "../kubernetes/pod.ts";
import { toApplication } from "../scheduler/application.ts";
import { toNodeAccount } from "../scheduler/state.ts";

type Convert = (raw: Fields) => unknown;

/** The lists that grow with a cluster, in kubectl's output and in a state dump: how each opens, and how deep. */
const LONG_LISTS: ReadonlyArray<readonly [opening: string, depth: number, convert: Convert]> = [
  ['"items": [', 1, (raw) => toListed(raw)],
  ['"applications": [', 1, toApplication],
  ['"Applications": [', 1, toApplication],
  ['"nodesInfo": [', 3, toNodeAccount],
  ['"nodes": {', 3, toCachedNode],
  ['"pods": {', 3, toCachedPod],
];

interface LongList {
  opening: string;
  /** The last line of one item, and of the list. */
  itemEnd: string;
  closing: string;
  isMap: boolean;
  convert: Convert;
}

/**
 * Shortens indented JSON as it arrives, so that a large document is never held whole, as text or parsed. Each run of a
 * long list's items is converted and leaves a marker, which `reviver` turns into the result. Indentation only suggests
 * where items end: a run that does not parse stays as text, as does all that follows it.
 */
export class LongListCutter {
  private lists: readonly LongList[];
  private open?: LongList;
  private kept = "";
  private unfinished = "";
  private lastLine = "";
  private readonly runs = new Map<unknown, ConvertedItems>();
  private readonly marker = randomUUID();

  /** `indent` is that of the document's first level. Without one, nothing is cut. */
  constructor(indent: string | undefined) {
    this.lists = LONG_LISTS.flatMap(([opening, depth, convert]) => {
      if (indent === undefined) return [];
      const line = `\n${indent.repeat(depth)}`;
      const isMap = opening.endsWith("{");
      const closing = line + (isMap ? "}" : "]");
      return { opening: line + opening, itemEnd: `${line}${indent}},`, closing, isMap, convert };
    });
  }

  get heldLength(): number {
    return this.kept.length + this.unfinished.length + this.lastLine.length;
  }

  get reviver(): Reviver | undefined {
    return this.runs.size > 0 ? (_, value) => (typeof value === "string" && this.runs.get(value)) || value : undefined;
  }

  write(text: string): void {
    const lastBreak = text.lastIndexOf("\n");
    if (lastBreak < 0) {
      this.lastLine += text;
      return;
    }
    // Apart, since searching the two joined would first copy all of the text.
    const firstBreak = text.indexOf("\n");
    this.readLines(this.lastLine + text.slice(0, firstBreak));
    this.readLines(text.slice(firstBreak, lastBreak));
    this.lastLine = text.slice(lastBreak);
  }

  end(): string {
    return this.kept + this.unfinished + this.lastLine;
  }

  private readLines(lines: string): void {
    let rest = lines;
    while (rest !== "") rest = this.open ? this.readItems(this.open, rest) : this.readUpToList(rest);
  }

  private readUpToList(lines: string): string {
    let end = lines.length;
    for (const list of this.lists) {
      const at = lines.indexOf(list.opening);
      const after = at + list.opening.length;
      // An empty list closes on the same line.
      if (at >= 0 && after <= end && /^\r?(?:\n|$)/.test(lines.slice(after, after + 2)))
        [end, this.open] = [after, list];
    }
    this.kept += lines.slice(0, end);
    return lines.slice(end);
  }

  /** A run that passes the list's end cannot parse, which saves searching all of the text for that end. */
  private readItems(list: LongList, lines: string): string {
    const lastItem = lines.lastIndexOf(list.itemEnd);
    const comma = lastItem + list.itemEnd.length - 1;
    if (lastItem >= 0 && this.convertRun(list, lines.slice(0, comma))) {
      this.kept += ",";
      return lines.slice(comma + 1);
    }
    const closing = lines.indexOf(list.closing);
    if (closing < 0 && lastItem < 0) {
      this.unfinished += lines;
      return "";
    }
    this.open = undefined;
    if (closing >= 0 && this.convertRun(list, lines.slice(0, closing))) return lines.slice(closing);
    this.kept += this.unfinished;
    this.unfinished = "";
    this.lists = [];
    return lines;
  }

  private convertRun({ isMap, convert }: LongList, rest: string): boolean {
    const run = this.unfinished + rest;
    const parsed = parseJson(isMap ? `{${run}}` : `[${run}]`);
    if ("error" in parsed) return false;
    const marker = `${this.marker} ${this.runs.size}`;
    this.runs.set(marker, new ConvertedItems(itemsOf(Object.values(parsed.value as object)).map(convert)));
    this.kept += isMap ? `"${marker}":"${marker}"` : `"${marker}"`;
    this.unfinished = "";
    return true;
  }
}
