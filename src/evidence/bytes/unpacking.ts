import { Readable } from "node:stream";
import { createGunzip, gunzipSync } from "node:zlib";
import { InputError } from "../../model/input-error.ts";
import {
  formatLimit,
  MOST_ENTRIES,
  MOST_PACKING_RATIO,
  MOST_UNPACKED_BYTES,
  RATIO_APPLIES_FROM_BYTES,
} from "../limits.ts";
import { type Chunks, counting } from "./chunks.ts";

/** Ends the whole input, where another error ends only one of its entries. */
export class LimitError extends InputError {}

/** What one input may unpack to, over all its layers and entries. */
export class UnpackingBudget {
  packedBytes = 0;
  private unpackedBytes = 0;
  private entries = 0;
  private readonly name: string;

  constructor(name: string) {
    this.name = name;
  }

  countEntry(): void {
    if (++this.entries <= MOST_ENTRIES) return;
    throw new LimitError(
      `${this.name} holds more than the limit of ${MOST_ENTRIES} files, and the rest were not read. Send only the files that matter.`,
    );
  }

  /** Passes a layer's output on, for as long as neither it nor the whole input unpacks out of all proportion. */
  meter(chunks: Chunks, layerPackedBytes: () => number): Chunks {
    let layerBytes = 0;
    const isBomb = (unpacked: number, packed: number): boolean =>
      unpacked > RATIO_APPLIES_FROM_BYTES && unpacked > packed * MOST_PACKING_RATIO;
    return counting(chunks, (bytes) => {
      layerBytes += bytes;
      this.unpackedBytes += bytes;
      if (isBomb(layerBytes, layerPackedBytes()) || isBomb(this.unpackedBytes, this.packedBytes)) {
        throw new LimitError(
          `${this.name} unpacks to more than the limit of ${MOST_PACKING_RATIO} times its size, as a decompression bomb does. If it is a real log, send a part of it unpacked.`,
        );
      }
      if (this.unpackedBytes > MOST_UNPACKED_BYTES) {
        throw new LimitError(
          `${this.name} unpacks to more than the limit of ${formatLimit(MOST_UNPACKED_BYTES)}. Send a shorter part of it.`,
        );
      }
    });
  }
}

/** Gives all that can be unpacked, and calls `onDamage` if that is not everything. */
export function gunzipped(packed: Chunks, budget: UnpackingBudget, onDamage: () => void): Chunks {
  const gunzip = createGunzip({ chunkSize: 256 * 1024 });
  const source = Readable.from(packed, { objectMode: false });
  async function* unpack(): Chunks {
    source.on("error", (error) => gunzip.destroy(error)).pipe(gunzip);
    try {
      yield* gunzip;
    } catch (error) {
      if (!String((error as NodeJS.ErrnoException).code).startsWith("Z_")) throw error;
      // A failed stream's iterator drops what was still in its buffer.
      const last: Buffer | null = gunzip.read();
      if (last) yield last;
      onDamage();
    } finally {
      source.destroy();
    }
  }
  return budget.meter(unpack(), () => gunzip.bytesWritten);
}

/** A ConfigMap's `NAME.gz`. Gives nothing if it is not gzip in base64, or unpacks to more than `mostBytes`. */
export function gunzippedBase64(base64: string, mostBytes: number): string | undefined {
  try {
    return gunzipSync(Buffer.from(base64, "base64"), { maxOutputLength: mostBytes }).toString();
  } catch {
    return undefined;
  }
}

/** Text with a byte-order mark, as UTF-8 without one. */
export async function* withoutMark(head: Buffer, chunks: Chunks): Chunks {
  const { getBOMEncoding, TextDecoder } = await import("@exodus/bytes/encoding-lite.js");
  const decoder = new TextDecoder(getBOMEncoding(head) ?? "utf-8");
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}
