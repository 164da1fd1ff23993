import { detached, isSerious, type LogRecord } from "../evidence/log/record.ts";
import { excerpt } from "../model/phrases.ts";

/** Where a record stands. `source` is the name of its file. */
export interface LogPosition {
  source: string;
  line: number;
  time: number;
}

export interface Quote extends LogPosition {
  /** The whole line, within reason. */
  text: string;
  /** Its level, message and fields, without the columns that only a developer reads. */
  gist: string;
  isDebug: boolean;
  /** At WARN or above. */
  isSerious: boolean;
}

const LONGEST_QUOTE = 500;
const LONGEST_SEARCHED = 16_000;

export function keptText(text: string, most: number = 300): string {
  return detached(excerpt(text.slice(0, most * 2), most));
}

export function quoteOf(record: LogRecord, source: string): Quote {
  const { heading, line, time } = record;
  const fields = record.text.startsWith("{") ? "" : record.text.slice(record.fieldsAt);
  const gist = heading.layout === "go" ? heading.message : `${heading.level} ${heading.message} ${fields}`;
  const text = keptText(record.text, LONGEST_QUOTE);
  const isDebug = heading.level === "DEBUG";
  return { source, line, time, text, gist: keptText(gist, 200), isDebug, isSerious: isSerious(heading) };
}

/** What an entry's patterns are tried on: the message, the fields and the stack. */
export function searchedText({ heading, text, fieldsAt, following }: LogRecord): string {
  const own = `${heading.message} ${text.slice(fieldsAt, fieldsAt + LONGEST_SEARCHED)}`;
  if (following.length === 0) return own;
  // A crash prints the goroutine at fault first. The others would name bystanders.
  const second = /^(?:panic|fatal)/.test(text) ? following.filter((line) => /^goroutine \d/.test(line))[1] : undefined;
  const stack = second === undefined ? following : following.slice(0, following.indexOf(second));
  return `${own}\n${stack.join("\n").slice(0, LONGEST_SEARCHED)}`;
}
