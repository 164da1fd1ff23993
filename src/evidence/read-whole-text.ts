import type { Input } from "../model/input.ts";
import { InputError } from "../model/input-error.ts";
import { counting, type Peeked, peek, textWithin } from "./bytes/chunks.ts";
import { chunksOfFile } from "./bytes/files.ts";
import { formatOf } from "./bytes/formats.ts";
import { gunzipped, UnpackingBudget, withoutMark } from "./bytes/unpacking.ts";
import { formatLimit, MOST_TEXT_BYTES } from "./limits.ts";

const HEAD_BYTES = 4096;

/** What to do instead, in words that fit the file. */
interface Advice {
  ifFolder?: string;
  ifNotText?: string;
}

async function decode(
  name: string,
  { head, chunks }: Peeked,
  advice: Advice,
  budget?: UnpackingBudget,
): Promise<string> {
  const format = formatOf(head);
  if (format === "gzip" && budget) {
    const refuse = (): never => {
      throw new InputError(`${name} is a gzip file that is cut off or damaged. Send it again.`);
    };
    const packed = counting(chunks, (bytes) => {
      budget.packedBytes += bytes;
    });
    return decode(name, await peek(gunzipped(packed, budget, refuse), HEAD_BYTES), advice);
  }
  if (format !== "text" && format !== "marked-text") {
    throw new InputError(`${name} is not text. ${advice.ifNotText ?? "Give a text file."}`);
  }
  const text = await textWithin(format === "text" ? chunks : withoutMark(head, chunks), MOST_TEXT_BYTES);
  if (text !== undefined) return text;
  throw new InputError(`${name} is over the limit of ${formatLimit(MOST_TEXT_BYTES)} for a configuration.`);
}

export async function readWholeText(input: Input, advice: Advice = {}): Promise<string> {
  if ("text" in input) return input.text;
  const file = await peek(chunksOfFile(input, advice.ifFolder), HEAD_BYTES);
  return decode(input.name, file, advice, new UnpackingBudget(input.name)).finally(file.close);
}

/** A file that is said to be a configuration, as it was written: one too broken to be recognised still gets checked. */
export function readConfigText(input: Input): Promise<string> {
  return readWholeText(input, {
    ifFolder: "Name the file that holds the queues.",
    ifNotText: "Send queues.yaml, its ConfigMap or Helm's values as a text file.",
  });
}
