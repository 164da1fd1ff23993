import type { Heading, LogRecord } from "../evidence/log/record.ts";
import type { LogEntry, LogSignature } from "../knowledge/schema/log.ts";
import { groupBy, kept } from "../model/collections.ts";
import { literalPattern } from "../model/literal-pattern.ts";
import { searchedText } from "./quote.ts";

export interface Signature {
  entry: LogEntry;
  written: LogSignature;
  text: string;
  pattern: RegExp | undefined;
}

export interface SignatureMatch {
  signature: Signature;
  groups: Readonly<Record<string, string | undefined>> | undefined;
}

/** The shortest message that an entry may give. */
const KEY_LENGTH = 4;
const NONE: readonly never[] = [];

function startsWithWords(message: string, words: string): boolean {
  return message.startsWith(words) && !/^\w\w$/.test(message.slice(words.length - 1, words.length + 1));
}

/** Finds the entries for a message by look-up, so that more entries cost no more time. */
export class Matcher {
  private readonly byStart: Map<string, Signature[]>;
  private readonly byPart: Map<string, Signature[]>;
  private readonly byEnding = new Map<string, LogEntry[]>();
  private readonly anyPart: RegExp;

  constructor(entries: readonly LogEntry[]) {
    const signatures = entries.flatMap((entry) =>
      entry.match.map((written) => ({
        entry,
        written,
        text: "message" in written ? written.message : written.contains,
        pattern: written.with === undefined ? undefined : new RegExp(written.with),
      })),
    );
    // An operator's entries come last, and win a tie.
    signatures.reverse();
    signatures.sort((left, right) => right.text.length - left.text.length || +!left.pattern - +!right.pattern);
    this.byStart = groupBy(signatures, ({ written, text }) =>
      "message" in written ? text.slice(0, KEY_LENGTH) : undefined,
    );
    this.byPart = groupBy(signatures, ({ written, text }) => ("contains" in written ? text : undefined));
    for (const entry of entries) for (const end of entry.endedBy) kept(this.byEnding, end, () => []).push(entry);
    const parts = [...this.byPart.keys()].map(literalPattern);
    this.anyPart = new RegExp(parts.join("|") || "(?!)", "g");
  }

  /** The signatures that a record with this heading may match, the most specific first. */
  candidates({ layout, message }: Heading): readonly Signature[] {
    if (layout === "klog" || layout === "log4j") {
      const found = [...(message.match(this.anyPart) ?? [])].flatMap((part) => this.byPart.get(part) ?? []);
      return found.sort((left, right) => +!left.pattern - +!right.pattern);
    }
    return this.byStart.get(message.slice(0, KEY_LENGTH))?.filter(({ text }) => startsWithWords(message, text)) ?? NONE;
  }

  endedBy({ message }: Heading): readonly LogEntry[] {
    return this.byEnding.get(message) ?? NONE;
  }
}

export function firstMatch(candidates: readonly Signature[], record: LogRecord): SignatureMatch | undefined {
  let text: string | undefined;
  for (const signature of candidates) {
    if (!signature.pattern) return { signature, groups: undefined };
    text ??= searchedText(record);
    const found = signature.pattern.exec(text);
    if (found) return { signature, groups: found.groups };
  }
  return undefined;
}
