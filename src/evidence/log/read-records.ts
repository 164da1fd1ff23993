import { goHeading, parseRecord } from "./layouts.ts";
import { MOST_FOLLOWING_CHARACTERS } from "./limits.ts";
import { LineSplitter } from "./lines.ts";
import type { Heading, LogRecord } from "./record.ts";
import { Rejoiner } from "./rejoin.ts";
import { LEVEL, levelColumn, runTogether, trailingTime } from "./starts.ts";
import { zapTime } from "./time.ts";
import { type LineSink, Unwrapper } from "./unwrap.ts";
import { ZapHeadings } from "./zap-headings.ts";

const NO_LINES: readonly string[] = [];
const STARTS_WITH_LEVEL = new RegExp(`^${LEVEL}\\b`);
const SHORTEST_EXACT = 32;
const GOROUTINE = /^goroutine \d/;

/** Gathers each record with the lines under it, and passes it on when the next one starts. */
class Assembler implements LineSink {
  cuts = 0;
  private readonly onRecord: (record: LogRecord) => void;
  private readonly headings = new ZapHeadings();
  private readonly rejoiner = new Rejoiner();
  private text = "";
  private line = 0;
  /** Known from the start for a line that is as zap wrote it, and for Go's own. */
  private heading: Heading | undefined;
  private fieldsAt = 0;
  private following: string[] | undefined;
  private followingCharacters = 0;
  /** In a log that runs newest first, a crash's stack comes before it. */
  private stackAbove: string[] | undefined;
  private time = Number.NaN;
  private ownTime = Number.NaN;

  constructor(onRecord: (record: LogRecord) => void) {
    this.onRecord = onRecord;
  }

  /** Takes a line only if it is exactly as zap wrote it. */
  startExact(text: string, line: number, piece: string, start: number): boolean {
    const level = text.length < SHORTEST_EXACT ? 0 : levelColumn(piece, start);
    if (level === 0) return false;
    const heading = this.headings.inLine(text, level, piece, start);
    if (!heading) return false;
    this.begin(text, line, heading, Math.min(level + heading.columns.length + 1, text.length));
    this.ownTime = zapTime(piece, start);
    return true;
  }

  start(text: string, line: number): void {
    if (this.startExact(text, line, text, 0)) return;
    const time = STARTS_WITH_LEVEL.test(text) ? trailingTime(this.following?.at(-1) ?? "") : undefined;
    // Chat and word processors put in no-break spaces and curly quotes.
    const plain = text.replaceAll("\u00a0", " ").replace(/[“”]/g, '"');
    for (const one of runTogether(time ? `${time} ${plain}` : plain)) this.begin(one, line, undefined, 0);
  }

  startGo(text: string, line: number): void {
    const isGoroutine = GOROUTINE.test(text);
    const isInGo = this.heading?.layout === "go";
    const hasStack = this.following?.some((one) => GOROUTINE.test(one)) || GOROUTINE.test(this.text);
    const above = `${this.text.slice(0, 400)} ${this.following?.slice(0, 2).join(" ") ?? ""}`;
    const isPartOfIt = isGoroutine
      ? (isInGo && !GOROUTINE.test(this.text)) || /POTENTIAL\s+DEADLOCK|panic/.test(above)
      : (isInGo && !hasStack) || (text.startsWith("POTENTIAL") && /\.go:\d+\s*$/.test(above));
    if (isPartOfIt) {
      this.follow(text);
      return;
    }
    const stackAbove = isGoroutine ? this.following?.toReversed() : this.stackAbove;
    if (!isGoroutine && GOROUTINE.test(this.text) && !this.following?.some((one) => one.includes(".go:")))
      this.text = "";
    this.begin(text, line, goHeading(text), text.length);
    this.stackAbove = stackAbove;
  }

  follow(text: string): void {
    if (this.followingCharacters > MOST_FOLLOWING_CHARACTERS) return;
    this.followingCharacters += text.length + 1;
    this.following ??= [];
    this.following.push(text);
  }

  cut(): void {
    this.cuts += 1;
  }

  flush(): void {
    const { text, heading, line, fieldsAt } = this;
    const following = this.following ?? NO_LINES;
    if (text === "") return;
    if (heading?.layout === "go") {
      const hasOwnStack = following.some((one) => one.includes(".go:"));
      const stack = hasOwnStack ? following : (this.stackAbove ?? following);
      this.onRecord({ heading, time: this.time, line, text, fieldsAt, following: stack });
    } else if (heading && (following.length === 0 || text.endsWith("}"))) {
      this.time = this.ownTime;
      this.onRecord({ heading, time: this.time, line, text, fieldsAt, following });
    } else this.flushWrapped(following);
  }

  private flushWrapped(following: readonly string[]): void {
    const { text, taken } = this.rejoiner.rejoin(this.text, following);
    const parsed = parseRecord(text, this.headings);
    if (!parsed) return;
    if (!Number.isNaN(parsed.time)) this.time = parsed.time;
    const { heading, fieldsAt } = parsed;
    this.onRecord({ heading, time: this.time, line: this.line, text, fieldsAt, following: following.slice(taken) });
  }

  private begin(text: string, line: number, heading: Heading | undefined, fieldsAt: number): void {
    this.flush();
    this.text = text;
    this.line = line;
    this.heading = heading;
    this.fieldsAt = fieldsAt;
    this.following = undefined;
    this.followingCharacters = 0;
    this.stackAbove = undefined;
  }
}

/** Streams a log's records out of its UTF-8, in any layout and wrapper. `onCuts` is told how many lines passed a limit. */
export async function readRecords(
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>,
  onRecord: (record: LogRecord) => void,
  onCuts: (lines: number) => void,
): Promise<void> {
  const assembler = new Assembler(onRecord);
  const unwrapper = new Unwrapper(assembler);
  const splitter = new LineSplitter((text, line, piece, start) => {
    if (assembler.startExact(text, line, piece, start)) unwrapper.sawBareRecord();
    else unwrapper.take(text, line);
  });
  try {
    for await (const chunk of chunks) splitter.write(chunk);
  } finally {
    // What was read before a source failed still counts.
    splitter.end();
    unwrapper.end();
    assembler.flush();
    onCuts(splitter.cutLines + assembler.cuts);
  }
}
