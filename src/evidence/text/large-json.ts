import { StringDecoder } from "node:string_decoder";
import { InputError } from "../../model/input-error.ts";
import type { Chunks } from "../bytes/chunks.ts";
import type { Contents } from "../contents.ts";
import { addDocuments } from "../documents.ts";
import { parseJson, type Reviver } from "../fields.ts";
import { formatLimit, MOST_DOCUMENTS, MOST_INDENTED_JSON_BYTES, MOST_JSON_BYTES } from "../limits.ts";
import { addDamagedJson, addJson, endOfJson } from "./json.ts";
import { goesOn, startMissing } from "./json-pieces.ts";
import { LongListCutter } from "./long-lists.ts";
import { METER_LINE, withoutMeter } from "./progress-meter.ts";

const OPENER = new RegExp(String.raw`^(?:${METER_LINE})?[ \t\x60]*(?=\{\s*"|\[\s*\{\s*")`, "m");
/** Small enough that a piece, and what is parsed from it, is collected while it is young, which is cheap. */
const PIECE_BYTES = 96 * 1024;

/** Where JSON starts, past a prompt line or curl's progress. JSON inside YAML or `kubectl describe` does not count. */
export function startOfJson(head: string): number | undefined {
  const opener = OPENER.exec(head.slice(0, 4096));
  if (!opener || /^[ \t-]*(?:apiVersion|kind|metadata|Name):/m.test(head.slice(0, opener.index))) return undefined;
  return opener.index + opener[0].length;
}

/** A scheduler's periodic dump file holds several documents in a row. */
function addEach(contents: Contents, name: string, text: string, reviver: Reviver | undefined): void {
  const whole = parseJson(text.slice(0, text.lastIndexOf(text[0] === "{" ? "}" : "]") + 1), reviver);
  if ("value" in whole) {
    addDocuments(contents, name, [whole.value]);
    return;
  }
  let rest = withoutMeter(text);
  for (let count = 0; count < MOST_DOCUMENTS; count += 1) {
    const end = endOfJson(rest, 0);
    if (end === undefined) addDamagedJson(contents, name, rest);
    else if (goesOn(rest.slice(end, end + 200))) throw new InputError(startMissing(name));
    if (end === undefined || !addJson(contents, name, rest.slice(0, end), reviver)) return;
    const next = startOfJson(rest.slice(end));
    if (next === undefined) return;
    rest = rest.slice(end + next);
  }
  contents.problems.push({ name, message: `${name} was read only up to the limit of ${MOST_DOCUMENTS} documents.` });
}

/** JSON that is too large to split into lines. `head` is the start of what `chunks` holds. */
export async function addLargeJson(contents: Contents, name: string, head: string, chunks: Chunks): Promise<void> {
  const start = startOfJson(head);
  const cutter = new LongListCutter(/^\{\r?\n([ \t]{1,8})"/.exec(head.slice(start))?.[1]);
  const decoder = new StringDecoder();
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (bytes > MOST_INDENTED_JSON_BYTES || cutter.heldLength + chunk.length > MOST_JSON_BYTES) {
      throw new InputError(
        `${name} is over the limit for JSON: ${formatLimit(MOST_INDENTED_JSON_BYTES)} as kubectl or the scheduler indents it, and otherwise ${formatLimit(MOST_JSON_BYTES)}. Send it as it was written, or send one namespace's objects.`,
      );
    }
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
      cutter.write(decoder.write(chunk.subarray(at, at + PIECE_BYTES)));
    }
  }
  addEach(contents, name, cutter.end().slice(start), cutter.reviver);
}
