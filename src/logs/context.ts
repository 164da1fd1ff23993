import type { Knowledge } from "../knowledge/knowledge.ts";
import type { Finding } from "../model/answer.ts";
import type { Quote } from "./quote.ts";
import type { LogRelease } from "./release.ts";
import type { LogTally } from "./tally.ts";
import { placeWords } from "./wording.ts";

export interface LogContext {
  knowledge: Knowledge;
  tally: LogTally;
  release: LogRelease;
}

export function shownQuote(quote: Quote | undefined, { tally }: LogContext): LogFinding["quote"] {
  return quote && { ...quote, place: placeWords(quote, tally.sources) };
}

export const RANKS = ["crash", "fault", "config", "waiting", "flood", "check", "passed", "noise"] as const;

/** A finding, in the pieces from which a longer or a shorter account of it is made. */
export interface LogFinding {
  rule: string;
  rank: (typeof RANKS)[number];
  title: string;
  /** What this log shows. The first is always told. */
  facts: string[];
  /** How many it touched, and whether it is over. */
  extent?: string;
  /** How much of the log it takes, and the known issue behind that. */
  flood?: string;
  /** That issue in short: its key and the release with the fix. */
  issue?: string;
  meaning: string;
  bugs?: string;
  fix?: string;
  quote?: Quote & { place: string };
  records: number;
  guide?: string;
}

export const matters = ({ rank }: LogFinding): boolean => rank !== "noise" && rank !== "passed";
export const isFault = ({ rank }: LogFinding): boolean => rank === "crash" || rank === "fault" || rank === "config";

export function toFinding(found: LogFinding): Finding {
  const { rule, rank, title, facts, extent, flood, meaning, bugs, fix, quote, guide } = found;
  const evidence = [...facts, extent, flood, meaning, bugs, quote && `${quote.place}: ${quote.text}`];
  return {
    rule,
    severity: rank === "crash" ? "blocker" : matters(found) ? "warning" : "info",
    summary: `${title}.`,
    evidence: evidence.filter((sentence) => sentence !== undefined),
    fixes: fix ? [{ summary: fix }] : [],
    ...(guide && { guide }),
  };
}
