import { valueUnder } from "./fields.ts";
import { LONGEST_MESSAGE } from "./limits.ts";
import type { Heading } from "./record.ts";
import { CALLER, KLOG_HEAD, LEVEL, LOG4J_TIME, LOGGER, TIME } from "./starts.ts";
import { writtenTime } from "./time.ts";
import type { ZapHeadings } from "./zap-headings.ts";

export interface Parsed {
  heading: Heading;
  time: number;
  fieldsAt: number;
}

const ZAP = new RegExp(`^(?:(${TIME})\\s+)?(${LEVEL})\\s+(?:(${LOGGER})\\s+)?(${CALLER})(?:\\s+|$)`);
const CUT_ZAP = new RegExp(`^(${TIME})\\s+(${LEVEL})\\b`);
const KLOG = new RegExp(`^${KLOG_HEAD}\\s*(?:\\d+\\s+([\\w.-]+:\\d+)\\]\\s*)?`);
const LOG4J = new RegExp(
  `^(${LOG4J_TIME})\\s+(?:\\[[^\\]]*\\]\\s+)?([A-Z]+)\\s*(?:\\[[^\\]]{0,200}\\]\\s+)?([\\w.$]*)(?: \\(\\S{1,200}\\))?(?::| -)?\\s*`,
);
const KLOG_LEVELS: Readonly<Record<string, string>> = { I: "INFO", W: "WARN", E: "ERROR", F: "FATAL" };

function whole(text: string, heading: Heading, time: number = Number.NaN): Parsed {
  return { heading, time, fieldsAt: text.length };
}

function parseOther(text: string): Parsed | undefined {
  const rest = (match: RegExpExecArray): string => text.slice(match[0].length, match[0].length + LONGEST_MESSAGE);
  const klog = KLOG.exec(text);
  if (klog) {
    const level = KLOG_LEVELS[text.charAt(0)] ?? "INFO";
    return whole(text, { layout: "klog", level, caller: klog[1], message: rest(klog) });
  }
  const log4j = LOG4J.exec(text);
  if (log4j) {
    const [, time, level = "", logger] = log4j;
    return whole(text, { layout: "log4j", level, logger, message: rest(log4j) }, writtenTime(time));
  }
  const plain = /^(\d{4}\/\d\d\/\d\d \S+) /.exec(text);
  if (!plain) return undefined;
  const [layout, level] = text.includes("yunikorn-web") ? (["web", "INFO"] as const) : (["go", "ERROR"] as const);
  return whole(text, { layout, level, message: rest(plain) }, writtenTime(plain[1]));
}

export function goHeading(text: string): Heading {
  return {
    layout: "go",
    level: text.startsWith("goroutine") ? "INFO" : "FATAL",
    message: text.slice(0, LONGEST_MESSAGE),
  };
}

function columnsOf(level: string, logger: string | undefined, caller: string, message: string): string {
  const text = message.slice(0, LONGEST_MESSAGE).replace(/\s\s+|[^\S ]/g, " ");
  return `${level}\t${logger ? `${logger}\t` : ""}${caller}\t${text}`;
}

function parseJsonRecord(text: string, headings: ZapHeadings): Parsed | undefined {
  const first = (...keys: string[]): string | undefined => keys.map((key) => valueUnder(text, key)).find(Boolean);
  const level = (first("level", "severity") ?? "").toUpperCase().replace("WARNING", "WARN");
  const caller = (first("caller") ?? "").split("/").slice(-2).join("/");
  const heading = headings.of(columnsOf(level, first("logger"), caller, first("message", "msg") ?? ""));
  // A field may be named `message` too, and then stands after the record's own.
  const fieldsAt = /^\{"level":/.test(text) ? text.indexOf('"message":') + 1 : 0;
  return heading && { heading, time: writtenTime(first("time", "ts", "timestamp")), fieldsAt };
}

/** Reads a record's first columns. */
export function parseRecord(text: string, headings: ZapHeadings): Parsed | undefined {
  if (text.startsWith("{")) return parseJsonRecord(text, headings);
  const zap = ZAP.exec(text);
  if (!zap) {
    const [, time, level] = CUT_ZAP.exec(text) ?? [];
    return level ? whole(text, { layout: "zap", level, message: "" }, writtenTime(time)) : parseOther(text);
  }
  const [{ length }, time, level = "", logger, caller = ""] = zap;
  const fields = text.slice(length).search(/(?<!\S)\{(?:"|$)/);
  const fieldsAt = fields < 0 ? text.length : length + fields;
  const heading = headings.of(columnsOf(level, logger, caller, text.slice(length, fieldsAt)));
  return heading && { heading, time: writtenTime(time), fieldsAt };
}
