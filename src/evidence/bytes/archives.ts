import { createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { InputError } from "../../model/input-error.ts";
import type { Chunks } from "./chunks.ts";
import type { UnpackingBudget } from "./unpacking.ts";

export interface ArchiveEntry {
  /** Only ever shown, never used as a path. */
  label: string;
  chunks: Chunks;
}

/** A library's error as one for the person. What our own layers below threw passes through. */
async function* explained<Item>(items: AsyncIterable<Item>, message: string): AsyncIterable<Item> {
  try {
    yield* items;
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(message, { cause: error });
  }
}

export function tarEntries(name: string, chunks: Chunks, budget: UnpackingBudget): AsyncIterable<ArchiveEntry> {
  const damaged = `${name} is a tar archive that is cut off or damaged, so only part of it was read. Pack it again.`;
  async function* list(): AsyncIterable<ArchiveEntry> {
    const extractor = (await import("tar-stream")).extract();
    const source = Readable.from(chunks, { objectMode: false });
    source.on("error", (error) => extractor.destroy(error)).pipe(extractor as unknown as NodeJS.WritableStream);
    try {
      for await (const entry of extractor) {
        budget.countEntry();
        // Closing an entry's iterator would end the whole archive, so the reader gets one that cannot be closed.
        const iterator = (entry as AsyncIterable<Buffer>)[Symbol.asyncIterator]();
        const unclosable = { [Symbol.asyncIterator]: () => ({ next: () => iterator.next() }) };
        if (entry.header.type === "file") yield { label: entry.header.name, chunks: explained(unclosable, damaged) };
        while (!(await iterator.next()).done);
      }
    } finally {
      source.destroy();
    }
  }
  return explained(list(), damaged);
}

export function zipEntries(name: string, chunks: Chunks, budget: UnpackingBudget): AsyncIterable<ArchiveEntry> {
  async function* list(path: string): AsyncIterable<ArchiveEntry> {
    const { default: yauzl } = await import("yauzl");
    // Decoding names would end the listing at the first that has `../` in it.
    const zip = await yauzl.openPromise(path, { decodeStrings: false, autoClose: false });
    try {
      for await (const entry of zip.eachEntry()) {
        budget.countEntry();
        const label = entry.fileNameRaw.toString();
        async function* content(): Chunks {
          yield* await zip.openReadStreamPromise(entry);
        }
        const unreadable = `An entry of ${name} is encrypted, damaged or packed by a rare method. Pack it again as a plain zip.`;
        if (label.endsWith("/")) continue;
        yield { label, chunks: budget.meter(explained(content(), unreadable), () => entry.compressedSize) };
      }
    } finally {
      zip.close();
    }
  }
  // A zip's directory is at its end, so it cannot be read as a stream.
  async function* spooled(): AsyncIterable<ArchiveEntry> {
    const folder = await mkdtemp(join(tmpdir(), "yunikorn-bot-"));
    try {
      const path = join(folder, "archive.zip");
      await pipeline(chunks, createWriteStream(path));
      yield* explained(list(path), `${name} is a zip archive that is cut off or damaged. Pack it and send it again.`);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }
  return spooled();
}
