import { present } from "../../model/collections.ts";
import type { Entry } from "../schema/entry.ts";

/** What the search sees of an entry. */
export interface SearchDocument {
  id: string;
  kind: "topic" | "bug" | "cause" | "change" | "reference" | "other-product";
  title: string;
  asks: string[];
  answer: string;
  messages: string[];
  telltale?: string | undefined;
  defines?: string[] | undefined;
}

function documentOf(entry: Entry): SearchDocument | undefined {
  const from = (
    kind: SearchDocument["kind"],
    title: string,
    asks: string[] = [],
    ...answer: Array<string | undefined>
  ) => ({
    id: entry.id,
    kind,
    title,
    asks,
    answer: present(...answer).join("\n"),
    messages: entry.kind === "topic" || entry.kind === "bug" ? entry.messages : [],
  });
  switch (entry.kind) {
    case "topic":
      return {
        ...from("topic", entry.title, entry.asks, entry.answer, entry.snippet),
        telltale: entry.telltale,
        defines: entry.defines,
      };
    case "bug":
      return from("bug", entry.title, entry.asks, entry.symptom, entry.workaround);
    case "cause":
      return from("cause", entry.title, entry.asks, entry.meaning, ...entry.fixes);
    case "change":
      return from("change", entry.title, entry.asks, entry.action);
    case "other-product":
      return from("other-product", entry.name ?? "", entry.examples);
    case "vocabulary":
      return entry.offTopic.length > 0 ? from("other-product", "", entry.offTopic) : undefined;
    default:
      return undefined;
  }
}

/** `settings` are the reference's items that can be asked for without their name. */
export function documentsOf(entries: readonly Entry[], settings: readonly Entry[] = []): SearchDocument[] {
  const documents = new Map(entries.flatMap((entry) => documentOf(entry) ?? []).map((one) => [one.id, one]));
  // A cause and its topic answer the same question, and would split the vote.
  for (const entry of entries) {
    const cause = documents.get(entry.id);
    if (entry.kind !== "cause" || !entry.topic || !cause) continue;
    const topic = documents.get(entry.topic) ?? { ...cause, id: entry.topic, kind: "topic", asks: [] };
    documents.set(topic.id, { ...topic, asks: [...topic.asks, ...cause.asks] });
    documents.delete(cause.id);
  }
  const items = settings.flatMap((entry) => documentOf(entry) ?? []);
  return [...documents.values(), ...items.map((item) => ({ ...item, kind: "reference" as const }))];
}

export interface Vocabulary {
  synonyms: string[][];
  onTopic: string[];
}

export function vocabularyOf(entries: readonly Entry[]): Vocabulary {
  const all = entries.filter((entry) => entry.kind === "vocabulary");
  return { synonyms: all.flatMap(({ synonyms }) => synonyms), onTopic: all.flatMap(({ onTopic }) => onTopic) };
}
