import { fieldOf } from "../evidence/log/fields.ts";
import type { Heading, LogRecord } from "../evidence/log/record.ts";
import { MOST_STARTS } from "./limits.ts";
import { keptText, type LogPosition, type Quote, quoteOf } from "./quote.ts";

export type RunEvent = "start" | "registration" | "shutdown" | "exit";

export interface Restart {
  start: Quote;
  /** How the run before it ended. With `unknown` the log just stops, as it does when a container is killed. */
  after: "shutdown" | "exit" | "unknown";
}

/** A process writes a few records before its banner. */
const BEFORE_THE_BANNER_MS = 2000;

export function runEventOf({ layout, level, message }: Heading): RunEvent | undefined {
  if (level === "FATAL" || level === "PANIC") return message.startsWith("POTENTIAL") ? undefined : "exit";
  if (layout !== "zap") return undefined;
  if (message.startsWith("Build info")) return "start";
  if (message.startsWith("Shutdown signal received")) return "shutdown";
  return message === "register RM to the scheduler" ? "registration" : undefined;
}

/** The scheduler's starts and ends. They are ordered by time, since files come in any order. */
export class Runs {
  isPartial = false;
  private readonly starts: Quote[] = [];
  private readonly ends: Array<Quote & { how: "shutdown" | "exit" }> = [];
  private readonly builds = new Map<string, number>();

  /** The versions that the banners give, oldest run first. */
  get versions(): string[] {
    return [...this.builds].sort(([, left], [, right]) => left - right).map(([version]) => version);
  }

  get lastStart(): number {
    return Math.max(...this.starts.map(({ time }) => time || Number.NEGATIVE_INFINITY));
  }

  /** The shutdown that no start follows. */
  get finalShutdown(): Quote | undefined {
    return this.ends.findLast(({ how, time }) => how === "shutdown" && !(time < this.lastStart));
  }

  add(record: LogRecord, event: RunEvent, source: string): void {
    const { time, heading } = record;
    if (this.starts.length + this.ends.length >= 2 * MOST_STARTS) this.isPartial = true;
    else if (event === "shutdown" || event === "exit") this.ends.push({ how: event, ...quoteOf(record, source) });
    else {
      const version = /version=(\S+)/.exec(heading.message)?.[1] ?? fieldOf(record, ["buildVersion", "version"]);
      if (version && this.builds.size < MOST_STARTS) this.builds.set(keptText(version, 60), time);
      if (event === "start" && !this.starts.some((start) => start.time === time))
        this.starts.push(quoteOf(record, source));
    }
  }

  restarts(firstRecordAt: number): Restart[] {
    const starts = this.starts.toSorted((left, right) => left.time - right.time);
    return starts.flatMap((start, index): Restart[] => {
      const previous = starts[index - 1]?.time ?? Number.NEGATIVE_INFINITY;
      // A crash that opens its file has no time at all.
      const isBetween = (end: LogPosition): boolean =>
        Number.isNaN(end.time) ? index === 0 : end.time >= previous && end.time < start.time;
      const ends = this.ends.filter(isBetween);
      const after = ends.some(({ how }) => how === "exit") ? "exit" : (ends[0]?.how ?? "unknown");
      const isFirstRun = index === 0 && ends.length === 0 && !(firstRecordAt < start.time - BEFORE_THE_BANNER_MS);
      return isFirstRun ? [] : [{ start, after }];
    });
  }
}
