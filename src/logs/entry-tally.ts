import { fieldOf } from "../evidence/log/fields.ts";
import { detached, type LogRecord } from "../evidence/log/record.ts";
import type { LogEntry } from "../knowledge/schema/log.ts";
import { MOST_CASES_OF_AN_ENTRY, READ_IN_FULL, SAMPLING_STEP } from "./limits.ts";
import type { Signature, SignatureMatch } from "./matcher.ts";
import { keptText, type Quote, quoteOf, searchedText } from "./quote.ts";
import { TimeRange } from "./time-range.ts";

/** The records of one entry that say the same about the same subject. */
export interface LogCase {
  subject: string | undefined;
  /** The sentence of `says` that these records can fill, and what fills it. */
  sentence: string | undefined;
  values: Map<string, string>;
  isEcho: boolean;
  count: number;
  quote: Quote;
  lastAt: number;
  bugs: string[];
}

/** Shared by all entries. */
interface CaseAllowance {
  left: number;
}

interface Sentence {
  text: string;
  /** Each placeholder, with the fields that may fill it. */
  blanks: Array<[string, string[]]>;
}

export const PLACEHOLDER: RegExp = /\{([^{}]+)\}/g;
const OWN_FRAME =
  /github\.com\/apache\/(?:incubator-)?yunikorn-[\w-]+\/pkg\/(?!locking)(?:[\w-]+\/)*(\w+\.(?:\(\*?\w+\)\.)?\w+)/;

function sentenceOf(text: string, { compare }: LogEntry): Sentence {
  const blanks = Array.from(text.matchAll(PLACEHOLDER), ([, name = ""]): [string, string[]] => {
    const fields = compare && (name === "wants" || name === "has") ? compare[name] : name;
    return [name, fields.split("|")];
  });
  return { text, blanks };
}

function valueIn(record: LogRecord, groups: SignatureMatch["groups"], names: readonly string[]): string | undefined {
  for (const name of names) {
    if (groups?.[name]) return groups[name];
    if (name === "_message") return record.heading.message;
    if (name === "_frame") return OWN_FRAME.exec(searchedText(record))?.[1];
  }
  return fieldOf(record, names);
}

/** All that a log has shown of one entry. */
export class EntryTally {
  readonly entry: LogEntry;
  readonly span: TimeRange = new TimeRange();
  readonly counts: Map<Signature, { records: number }> = new Map();
  readonly cases: Map<string, LogCase> = new Map();
  /** When the condition last ended, by subject. */
  readonly endings: Map<string, number> = new Map();
  records = 0;
  /** There were more cases than are kept. */
  isPartial = false;
  private readonly subjects = new Set<string | undefined>();
  private lastRepeated: string | undefined;
  private readonly allowance: CaseAllowance;
  private readonly sentences: Sentence[];
  private readonly subjectNames: string[];

  constructor(entry: LogEntry, allowance: CaseAllowance) {
    this.entry = entry;
    this.allowance = allowance;
    this.sentences = entry.says.map((text) => sentenceOf(text, entry));
    this.subjectNames = entry.subject?.split("|") ?? [];
  }

  /** How often it happened, which is fewer than the records where one incident writes several. */
  get times(): number {
    const counts = [...this.counts].map(([{ written }, { records }]) => ({ isEcho: written.echo, records }));
    const told = counts.filter(({ isEcho }) => !isEcho).reduce((sum, { records }) => sum + records, 0);
    return told || Math.max(0, ...counts.map(({ records }) => records));
  }

  add(record: LogRecord, match: SignatureMatch, source: string): void {
    this.records += 1;
    this.span.add(record.time);
    const count = this.counts.get(match.signature) ?? { records: 0 };
    if (++count.records === 1) this.counts.set(match.signature, count);
    if (count.records <= READ_IN_FULL || !this.isRepeat(record, match)) this.addCase(record, match, source, 1);
    else if (count.records % SAMPLING_STEP === 0) this.addCase(record, match, source, SAMPLING_STEP);
  }

  private isRepeat(record: LogRecord, { groups }: SignatureMatch): boolean {
    if (this.isPartial || this.subjectNames.length === 0) return true;
    // A flood tries one pod on node after node.
    if (this.lastRepeated && record.text.includes(this.lastRepeated, record.fieldsAt)) return true;
    const subject = valueIn(record, groups, this.subjectNames);
    this.lastRepeated = this.subjects.has(subject) ? `"${subject}"` : undefined;
    return this.lastRepeated !== undefined;
  }

  end(record: LogRecord): void {
    const subject = fieldOf(record, this.subjectNames) ?? "";
    const before = this.endings.get(subject);
    if (before === undefined && this.endings.size >= MOST_CASES_OF_AN_ENTRY) return;
    if (before === undefined || record.time > before) this.endings.set(keptText(subject), record.time);
  }

  private addCase(record: LogRecord, { signature, groups }: SignatureMatch, source: string, weight: number): void {
    const subject = valueIn(record, groups, this.subjectNames);
    let found: Array<string | undefined> = [];
    const sentence = this.sentences.find(({ blanks }) => {
      found = blanks.map(([, names]) => valueIn(record, groups, names));
      return found.every(Boolean);
    });
    const isEcho = signature.written.echo === true;
    const key = `${isEcho} ${subject} ${sentence ? found.join(" ") : ""}`.slice(0, 600);
    const known = this.cases.get(key);
    if (known) {
      known.count += weight;
      if (record.time > known.lastAt) known.lastAt = record.time;
      return;
    }
    if (this.cases.size >= MOST_CASES_OF_AN_ENTRY || (this.allowance.left <= 0 && this.cases.size > 0)) {
      this.isPartial = true;
      return;
    }
    this.allowance.left -= 1;
    const keptSubject = subject && keptText(subject);
    this.subjects.add(keptSubject);
    const bugs = this.entry.bugs.filter((bug) => !bug.with || new RegExp(bug.with).test(searchedText(record)));
    this.cases.set(detached(key), {
      subject: keptSubject,
      sentence: sentence?.text,
      values: new Map(sentence?.blanks.map(([name], index) => [name, keptText(found[index] ?? "", 400)])),
      isEcho,
      count: weight,
      quote: quoteOf(record, source),
      lastAt: record.time,
      bugs: bugs.map(({ id }) => id),
    });
  }
}
