import { statSync } from "node:fs";
import { type Knowledge, loadKnowledge } from "../knowledge/knowledge.ts";
import type { Entry } from "../knowledge/schema/entry.ts";
import { lazy } from "../model/collections.ts";
import { InputError } from "../model/input-error.ts";
import { readCommandSettings } from "./settings.ts";

/** The entries in an operator's folder. One that is not valid stops the start, since it was written to be used. */
export async function readOwnEntries(folder: string | undefined): Promise<Entry[]> {
  if (folder === undefined) return [];
  const { entries, problems } = await checkFolder(folder);
  if (problems.length === 0) return entries;
  throw new InputError(["Mend these entries, or unset YUNIKORN_BOT_KNOWLEDGE:", ...problems].join("\n"));
}

/** Each problem is `file:line: message`. */
export async function checkFolder(folder: string): Promise<{ entries: Entry[]; problems: string[] }> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`${folder} is not a folder. Name the folder that holds the YAML entries.`);
  }
  const { readEntries } = await import("../knowledge/read-entries.ts");
  const { entries, problems } = readEntries(folder);
  return { entries, problems: problems.map(({ file, line, message }) => `${file}:${line}: ${message}`) };
}

/** The built-in entries, and those in the folder that the settings name. */
export const configuredKnowledge: () => Promise<Knowledge> = lazy(async () =>
  loadKnowledge(await readOwnEntries(readCommandSettings().knowledgeFolder)),
);
