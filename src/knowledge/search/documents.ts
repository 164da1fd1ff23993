import { indexBy, present } from "../../model/collections.ts";
import type { Entry } from "../schema/entry.ts";

/** What the search sees of an entry. */
export interface SearchDocument {
  id: string;
  kind: "topic" | "bug" | "cause" | "change" | "reference" | "other-product";
  title: string;
  asks: string[];
  answer: string;
  messages: string[];
  telltale?: string;
  defines?: string[];
}

function documentOf(entry: Entry): SearchDocument | undefined {
  const { id, kind } = entry;
  const asks = ("asks" in entry && entry.asks) || [];
  const common = { id, title: "title" in entry ? entry.title : "", asks, answer: "", messages: [] };
  const lines = (...texts: Array<string | undefined>): string => present(...texts).join("\n");
  switch (kind) {
    case "topic": {
      const { answer, snippet, messages, telltale, defines } = entry;
      return { ...common, kind, answer: lines(answer, snippet), messages, telltale, defines };
    }
    case "bug":
      return { ...common, kind, answer: lines(entry.symptom, entry.workaround), messages: entry.messages };
    case "cause":
      return { ...common, kind, answer: lines(entry.meaning, ...entry.fixes) };
    case "change":
      return { ...common, kind, answer: entry.action };
    case "other-product":
      return { ...common, kind, title: entry.name ?? "", asks: entry.examples };
    case "vocabulary":
      return entry.offTopic.length > 0 ? { ...common, kind: "other-product", asks: entry.offTopic } : undefined;
    default:
      return undefined;
  }
}

/** `settings` are the reference's items that can be asked for without their name. */
export function documentsOf(entries: readonly Entry[], settings: readonly Entry[] = []): SearchDocument[] {
  const documents = indexBy(present(...entries.map(documentOf)), ({ id }) => id);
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
