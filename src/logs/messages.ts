import { detached, type Heading, isSerious, type LogRecord } from "../evidence/log/record.ts";
import { MOST_MESSAGES } from "./limits.ts";
import { keptText, type Quote, quoteOf } from "./quote.ts";
import { TimeRange } from "./time-range.ts";

/** The records of one message, whatever ids they carry. */
export interface MessageTally {
  heading: Heading;
  span: TimeRange;
  /** Those that no entry knows. */
  unknown: number;
  firstUnknown?: Quote;
  /** The start of the first record's stack, whose module versions tell the release. */
  stack: string;
}

/** Words with a digit, a slash or a value in them, and what is quoted after the message's own text. */
const DATA = /(?<=[= ])"[^"]*"|[^\s"]*[\d/=][^\s"]*/g;

export class Messages {
  /** Records whose message came after the limit was reached. */
  readonly untallied: { routine: number; serious: number } = { routine: 0, serious: 0 };
  private readonly routine = new Map<string, MessageTally>();
  private readonly serious = new Map<string, MessageTally>();

  get all(): MessageTally[] {
    return [...this.serious.values(), ...this.routine.values()];
  }

  tallyFor(record: LogRecord): MessageTally | undefined {
    const { layout, level, logger, caller, message } = record.heading;
    const serious = isSerious(record.heading);
    const tallies = serious ? this.serious : this.routine;
    // One line of klog's callers prints one message, so its chatter needs no closer look.
    const words = layout === "klog" && !serious && caller ? "" : message.slice(0, 100).replace(DATA, "_").slice(0, 60);
    const key = `${level} ${caller ?? logger} ${words}`;
    const known = tallies.get(key);
    if (known || tallies.size >= MOST_MESSAGES) return known;
    const heading = {
      layout,
      level: keptText(level),
      logger: logger && keptText(logger),
      caller: caller && keptText(caller),
    };
    const modules = record.following.slice(0, 40).filter((line) => line.includes("@v"));
    const tally: MessageTally = {
      heading: { ...heading, message: keptText(message) },
      span: new TimeRange(),
      unknown: 0,
      stack: keptText(modules.join(" "), 1000),
    };
    tallies.set(detached(key), tally);
    return tally;
  }
}

export function countUnknown(tally: MessageTally, record: LogRecord, source: string): void {
  tally.unknown += 1;
  tally.firstUnknown ??= quoteOf(record, source);
}
