import { createReadStream } from "node:fs";
import { InputError } from "../../model/input-error.ts";
import type { Chunks } from "./chunks.ts";

export function unreadable(name: string, error: unknown, ifFolder: string = "Name a file in it."): InputError {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === "ENOENT" || code === "ENOTDIR") return new InputError(`${name} does not exist. Check the path.`);
  if (code === "EISDIR") return new InputError(`${name} is a folder. ${ifFolder}`);
  return new InputError(`${name} cannot be read (${code === "EACCES" ? "permission denied" : (code ?? message)}).`);
}

export async function* chunksOfFile({ name, path }: { name: string; path: string }, ifFolder?: string): Chunks {
  try {
    yield* path === "-" ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 20 });
  } catch (error) {
    throw unreadable(name, error, ifFolder);
  }
}
