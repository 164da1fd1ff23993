export type Chunks = AsyncIterable<Buffer>;

export interface Peeked {
  head: Buffer;
  /** The head is all that there is. */
  isWhole: boolean;
  /** Everything from the first byte, the head included. */
  chunks: Chunks;
  close(): Promise<unknown>;
}

export async function peek(source: Chunks, bytes: number): Promise<Peeked> {
  const iterator = source[Symbol.asyncIterator]();
  const taken: Buffer[] = [];
  let length = 0;
  while (length <= bytes) {
    const next = await iterator.next();
    if (next.done) break;
    taken.push(next.value);
    length += next.value.length;
  }
  async function* replay(): Chunks {
    yield* taken.splice(0);
    for (let next = await iterator.next(); !next.done; next = await iterator.next()) yield next.value;
  }
  return {
    head: Buffer.concat(taken, Math.min(length, bytes)),
    isWhole: length <= bytes,
    chunks: replay(),
    close: async () => iterator.return?.(),
  };
}

export async function* counting(chunks: Chunks, onBytes: (bytes: number) => void): Chunks {
  for await (const chunk of chunks) {
    onBytes(chunk.length);
    yield chunk;
  }
}

export async function* chunksOfText(text: string): Chunks {
  yield Buffer.from(text);
}

/** Gives nothing, and reads no further, once there are more than `mostBytes`. */
export async function textWithin(chunks: Chunks, mostBytes: number): Promise<string | undefined> {
  const taken: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (bytes > mostBytes) return undefined;
    taken.push(chunk);
  }
  return Buffer.concat(taken).toString();
}
