/** `go` is what the runtime and the standard library print: panics, aborts and goroutine dumps. */
export type Layout = "zap" | "klog" | "log4j" | "go" | "web";

/** What all records of one logging call have in common. Those of zap are shared, so they can key a cache. */
export interface Heading {
  layout: Layout;
  level: string;
  logger?: string;
  caller?: string;
  message: string;
}

/** Its strings are slices of a far larger one, which they keep alive: pass what is kept through `detached`. */
export interface LogRecord {
  heading: Heading;
  /** Epoch milliseconds. A record without a full time of its own has that of the one before it, or NaN. */
  time: number;
  line: number;
  /** The record itself, without wrappers. */
  text: string;
  /** Where the fields start in `text`; its length if there are none. */
  fieldsAt: number;
  following: readonly string[];
}

const ROUTINE_LEVELS = new Set(["TRACE", "DEBUG", "INFO"]);

export function isSerious({ level }: Heading): boolean {
  return !ROUTINE_LEVELS.has(level);
}

/** A copy that does not hold on to the string that it was cut from. */
export function detached(text: string): string {
  return Buffer.from(text).toString();
}
