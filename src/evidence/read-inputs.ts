import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Input, Progress } from "../model/input.ts";
import { InputError } from "../model/input-error.ts";
import { excerpt } from "../model/phrases.ts";
import type { ArchiveEntry } from "./bytes/archives.ts";
import { type Chunks, chunksOfText, counting, peek } from "./bytes/chunks.ts";
import { chunksOfFile, unreadable } from "./bytes/files.ts";
import { formatOf } from "./bytes/formats.ts";
import { gunzipped, LimitError, UnpackingBudget, withoutMark } from "./bytes/unpacking.ts";
import { hasDocuments, type MergedContents, merged, noContents } from "./contents.ts";
import { MOST_ENTRIES, MOST_LAYERS } from "./limits.ts";
import { type ReadLog, readMixedText, readTextFile, type TextSink } from "./read-text.ts";

export interface ReadOptions {
  readLog?: ReadLog;
  onProgress?: (progress: Progress) => void;
  /** False where other inputs will do without these. */
  isRequired?: boolean;
}

interface File {
  name: string;
  path: string;
  size?: number;
  inFolder: boolean;
}

interface Opening extends TextSink {
  budget: UnpackingBudget;
  layers: number;
  takesProse: boolean;
}

/** A file's kind is judged by this much of it, and a file that is no longer may mix kinds. */
const HEAD_BYTES = 256 * 1024;
const LITTER = /(?:^|\/)(?:__MACOSX\/|\.[^./])/;
const REFUSALS = {
  image: "is a picture or a PDF, which I cannot read. Please paste the text, or upload it as a text file.",
  "other-archive": "is packed in a format that I cannot open. Send it as gzip, zip or tar, or unpacked.",
  binary: "is a binary file. Send the log or the command's output as text.",
};

async function filesOf(name: string, path: string): Promise<File[]> {
  if (path === "-") return [{ name, path, inFolder: false }];
  const top = await stat(path);
  if (!top.isDirectory()) return [{ name, path, size: top.isFile() ? top.size : undefined, inFolder: false }];
  const files: File[] = [];
  const folders = [""];
  for (const folder of folders) {
    for (const entry of await readdir(join(path, folder), { withFileTypes: true })) {
      if (entry.name.startsWith(".")) continue;
      const inner = join(folder, entry.name);
      const found = await stat(join(path, inner)).catch(() => undefined);
      if (entry.isDirectory()) folders.push(inner);
      else if (found?.isFile()) files.push({ name: inner, path: join(path, inner), size: found.size, inFolder: true });
      if (files.length + folders.length <= MOST_ENTRIES + 1) continue;
      throw new InputError(`${name} holds more than the limit of ${MOST_ENTRIES} files. Name the ones that matter.`);
    }
  }
  if (files.length === 0) throw new InputError(`${name} is a folder with no files in it.`);
  return files.sort((left, right) => (left.name < right.name ? -1 : 1));
}

function note({ contents }: TextSink, name: string, error: unknown): void {
  if (!(error instanceof InputError)) throw error;
  if (contents.problems.at(-1)?.message !== error.message) contents.problems.push({ name, message: error.message });
}

async function readEntries(opening: Opening, archive: string, entries: AsyncIterable<ArchiveEntry>): Promise<void> {
  for await (const { label, chunks } of entries) {
    if (LITTER.test(label)) continue;
    const name = `${excerpt(label.replace(/\p{Cc}/gu, " "), 100)} in ${archive}`;
    await readBytes({ ...opening, takesProse: false }, name, chunks).catch((error) => {
      if (error instanceof LimitError) throw error;
      note(opening, name, error);
    });
  }
}

async function readPacked(outer: Opening, name: string, format: "gzip" | "zip" | "tar", chunks: Chunks): Promise<void> {
  const opening = { ...outer, layers: outer.layers + 1 };
  if (opening.layers > MOST_LAYERS) {
    throw new InputError(
      `${name} is packed more than the limit of ${MOST_LAYERS} layers deep. Unpack it and send the files.`,
    );
  }
  if (format === "gzip") {
    const damage = new InputError(
      `${name} is a gzip file that is cut off or damaged, so what was read of it is partial. Send it again for the rest.`,
    );
    const unpacked = gunzipped(chunks, opening.budget, () => note(opening, name, damage));
    return readBytes(opening, name, unpacked);
  }
  const { tarEntries, zipEntries } = await import("./bytes/archives.ts");
  return readEntries(opening, name, (format === "zip" ? zipEntries : tarEntries)(name, chunks, opening.budget));
}

async function readBytes(opening: Opening, name: string, source: Chunks): Promise<void> {
  const file = await peek(source, HEAD_BYTES);
  const format = formatOf(file.head);
  try {
    if (format === "gzip" || format === "zip" || format === "tar")
      return await readPacked(opening, name, format, file.chunks);
    if (format !== "text" && format !== "marked-text") throw new InputError(`${name} ${REFUSALS[format]}`);
    const plain = format === "text" ? file : await peek(withoutMark(file.head, file.chunks), HEAD_BYTES);
    return await readTextFile(opening, name, plain, opening.takesProse);
  } finally {
    await file.close();
  }
}

/** A text that is longer than any message is a file's, and is read a piece at a time as that file would be. */
async function readGivenText(opening: Opening, name: string, text: string): Promise<void> {
  if (text.length > HEAD_BYTES) return readBytes(opening, name, chunksOfText(text));
  // A chat turns indentation into no-break spaces.
  const prose = await readMixedText(opening, name, text.replaceAll("\u00a0", " ").replace(/^\ufeff/, ""));
  if (prose !== "") opening.contents.prose.push(prose);
}

async function openBundles(sink: TextSink): Promise<void> {
  for (const { name, raw } of sink.contents.bundles.splice(0)) {
    const { readBundle } = await import("./bundle/bundle.ts");
    try {
      sink.contents.parts.push(readBundle(name, raw));
    } catch (error) {
      const isTooDeep = error instanceof RangeError;
      note(sink, name, isTooDeep ? new InputError(`${name} is nested too deeply to be a bundle.`) : error);
    }
  }
}

/**
 * Recognises each input by its content and merges what they show. One that cannot be used becomes a problem, and the
 * rest are still read; it is an `InputError` when a path does not exist or nothing at all could be used.
 */
export async function readInputs(inputs: readonly Input[], options: ReadOptions = {}): Promise<MergedContents> {
  const listed = await Promise.all(
    inputs.map(async (input) => {
      if ("text" in input) return [input];
      return filesOf(input.name, input.path).catch((error) => {
        throw error instanceof InputError ? error : unreadable(input.name, error);
      });
    }),
  );
  const items = listed.flat();
  const sizes = items.flatMap((item) => ("text" in item ? [] : [item.size ?? Number.NaN]));
  const totalBytes = sizes.reduce((sum, size) => sum + size, 0) || undefined;
  const sink: TextSink = { contents: noContents(), readLog: options.readLog, unread: [] };
  let bytesRead = 0;

  for (const item of items) {
    const { name } = item;
    const budget = new UnpackingBudget(name);
    const opening = { ...sink, budget, layers: 0, takesProse: "text" in item || !item.inFolder };
    const count = (bytes: number): void => {
      budget.packedBytes += bytes;
      bytesRead += bytes;
      options.onProgress?.({ bytesRead, totalBytes });
    };
    try {
      if ("text" in item) await readGivenText(opening, name, item.text);
      else await readBytes(opening, name, counting(chunksOfFile(item), count));
    } catch (error) {
      note(sink, name, error);
    }
  }

  await openBundles(sink);
  const found = sink.contents;
  if (hasDocuments(found) || found.logNames.length > 0) found.problems.push(...sink.unread);
  const isEmpty = !hasDocuments(found) && found.logNames.length + found.prose.length === 0;
  if (isEmpty && found.problems.length > 0 && options.isRequired !== false) {
    const messages = found.problems.map(({ message }) => message);
    throw new InputError(messages.slice(0, 3).join(" "));
  }
  return merged(found);
}
