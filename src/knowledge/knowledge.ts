import { indexBy, lazy } from "../model/collections.ts";
import { readCompiled } from "./compiled.ts";
import { referenceTopic } from "./reference/tell.ts";
import type { Entry } from "./schema/entry.ts";

/** Every entry, by id. */
export type Knowledge = ReadonlyMap<string, Entry>;

export type EntryOf<Kind extends Entry["kind"]> = Extract<Entry, { kind: Kind }>;

const topics = lazy(() => indexBy(readCompiled("topics"), ({ id }) => id));

/** Built-in topics and the reference's items are not listed, but found by their ids, and read only then. */
class Entries extends Map<string, Entry> {
  override get(id: string): Entry | undefined {
    return super.get(id) ?? topics().get(id) ?? referenceTopic(id);
  }
}

const ownEntriesIn = new WeakMap<Knowledge, readonly Entry[]>();

/** The built-in entries, without their `asks`, and an operator's own, which replace built-in ones of the same id. */
export function loadKnowledge(ownEntries: readonly Entry[] = []): Knowledge {
  const knowledge = new Entries([...readCompiled("knowledge"), ...ownEntries].map((entry) => [entry.id, entry]));
  ownEntriesIn.set(knowledge, ownEntries);
  return knowledge;
}

/** Those that the build has not seen, and so has not indexed. */
export function ownEntriesOf(knowledge: Knowledge): readonly Entry[] {
  return ownEntriesIn.get(knowledge) ?? [];
}

export function entriesOf<Kind extends Exclude<Entry["kind"], "topic">>(
  knowledge: Knowledge,
  kind: Kind,
): EntryOf<Kind>[] {
  return [...knowledge.values()].filter((entry): entry is EntryOf<Kind> => entry.kind === kind);
}

export function entryOf<Kind extends Entry["kind"]>(
  knowledge: Knowledge,
  kind: Kind,
  id: string,
): EntryOf<Kind> | undefined {
  const entry = knowledge.get(id);
  return entry?.kind === kind ? (entry as EntryOf<Kind>) : undefined;
}
