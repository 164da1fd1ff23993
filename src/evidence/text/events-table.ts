import type { ClusterEvent } from "../../model/kubernetes.ts";
import { withStatedPod } from "../unnamed-events.ts";

const UNIT_MS: Readonly<Record<string, number>> = {
  s: 1000,
  m: 60_000,
  h: 3_600_000,
  d: 86_400_000,
  y: 31_536_000_000,
};
const AGE = String.raw`(?<age>(?:\d{1,4}[smhdy]){1,2}|<\w{1,10}>)(?: \(x(?<count>\d{1,9}) over [^)]{1,12}\))?`;
const TYPE = "(?<type>Normal|Warning)";
const DESCRIBED_ROW = new RegExp(
  String.raw`^\s*${TYPE}\s+(?:(?<reason>[A-Za-z]\S*(?: [a-z]+){0,3})\s+)?${AGE}(?<rest>\s.*)$`,
);
const LISTED_ROW = new RegExp(
  String.raw`^\s*(?:(?<namespace>[a-z0-9-]{1,63})\s+)?${AGE}\s+${TYPE}\s+(?:(?<reason>[A-Za-z][^\s/]*(?: [a-z]+){0,3})\s+)?(?<kind>[\w.]+)/(?<name>\S+)(?<rest>\s.*)?$`,
);
const DESCRIBED_HEADER = /^\s*(Events:\s*(<none>)?|Type\s+Reason\s+Age\s+From\s+Message|-{4}(\s+-{3,7}){4})\s*$/;
const LISTED_HEADER = /^\s*(NAMESPACE\s+)?LAST SEEN\s+TYPE\s+REASON\s+OBJECT\s/;
/** What ends a row of `-o wide`, after the message: first seen, count and the event's own name. */
const WIDE_TAIL = /\s(?:(?:\d{1,4}[smhdy]){1,2}|<\w{1,10}>)\s+(\d{1,9})\s+\S+$/;
const KINDS = [
  "Pod",
  "Job",
  "Node",
  "PersistentVolumeClaim",
  "SparkApplication",
  "RayCluster",
  "RayJob",
  "ReplicaSet",
  "StatefulSet",
  "DaemonSet",
  "CronJob",
];

type Groups = Record<string, string | undefined>;

export interface EventLines {
  events: ClusterEvent[];
  /** The index of the first line that is not part of the table. */
  end: number;
}

const isHeader = (line: string): boolean => DESCRIBED_HEADER.test(line) || LISTED_HEADER.test(line);
const isRow = (line: string): boolean => DESCRIBED_ROW.test(line) || LISTED_ROW.test(line);

export function isEventsLine(line: string): boolean {
  return isHeader(line) || isRow(line);
}

export function startsEvents(lines: readonly string[], at: number): boolean {
  const line = lines[at] ?? "";
  if (LISTED_HEADER.test(line) || isRow(line)) return true;
  return DESCRIBED_HEADER.test(line) && startsEvents(lines.slice(at + 1, at + 3), 0);
}

function ageOf(text: string): number | undefined {
  const parts = [...text.matchAll(/(\d+)([smhdy])/g)];
  return parts.length > 0
    ? parts.reduce((sum, [, count, unit = ""]) => sum + Number(count) * (UNIT_MS[unit] ?? 0), 0)
    : undefined;
}

function toEvent(row: Groups, about: ClusterEvent["about"], message: string, from?: string): ClusterEvent {
  const { type = "", reason = "", age = "", count = "1" } = row;
  return { about, type, reason, message, from, count: Number(count), ageMs: ageOf(age) };
}

/** The source is a component, followed in some versions by a comma and a host. It may be blank. */
function splitSource(rest: string): { from?: string; message: string } {
  const parts = /^(?<from>[a-z][\w./-]*)(?:, \S+)?(?<gap>\s+)/.exec(rest.trimStart());
  const isColumn = parts && (parts.groups?.gap !== " " || !/^\s{2}/.test(rest));
  if (!parts || !isColumn) return { message: rest.trim() };
  return { from: parts.groups?.from, message: rest.trimStart().slice(parts[0].length).trim() };
}

/** A controller's events go to its own kind of object. */
function kindSpokenOf(from: string | undefined): string {
  return KINDS.find((kind) => from === `${kind.toLowerCase()}-controller`) ?? "Pod";
}

function toListedEvent(row: Groups, namespace: string | undefined, isWide: boolean): ClusterEvent {
  const written = row.kind?.split(".")[0] ?? "";
  const kind =
    KINDS.find((known) => known.toLowerCase() === written) ?? written.replace(/^./, (first) => first.toUpperCase());
  const about = { kind, namespace: row.namespace ?? namespace, name: row.name ?? "" };
  const rest = row.rest ?? "";
  if (!isWide) return toEvent(row, about, rest.trim());
  const { from, message } = splitSource(rest.replace(/^\s+spec\.\w+\{\S+\}/, ""));
  return toEvent(row, about, message, from);
}

function withoutWideTail(event: ClusterEvent): ClusterEvent {
  const tail = WIDE_TAIL.exec(event.message.slice(-1000).replace(/\s+/g, " "));
  if (!tail) return event;
  const words = event.message.split(/(\s+)/);
  return { ...event, message: words.slice(0, -6).join(""), count: Number(tail[1]) };
}

/** kubectl prints a message's line breaks as they are, so its next line starts at the margin, as prose would. */
function continues(event: ClusterEvent, lines: readonly string[], at: number): boolean {
  if (/(failed plugin: '\w*'|[:,])$/.test(event.message.slice(-80))) return true;
  if (/\(\d+x\);\s*$|^(?:node\(s\)|pod has unbound) /.test(lines[at] ?? "")) return true;
  for (const line of lines.slice(at + 1, at + 8)) {
    if (line.trim() === "" || isHeader(line)) return false;
    if (isRow(line)) return true;
  }
  return /^\s{8}/.test(lines[at] ?? "");
}

/** The table of `kubectl describe`, `kubectl get events` or `kubectl events`, with or without its header. */
export function readEventLines(lines: readonly string[], start: number, about: ClusterEvent["about"]): EventLines {
  const events: ClusterEvent[] = [];
  let isWide = false;
  let end = start;
  for (; end < lines.length; end += 1) {
    const line = (lines[end] ?? "").trimEnd();
    const last = events.at(-1);
    if (isHeader(line)) {
      if (last) break;
      isWide = line.includes("SUBOBJECT");
      if (line.endsWith("<none>")) return { events, end: end + 1 };
      continue;
    }
    const described = DESCRIBED_ROW.exec(line)?.groups;
    const listed = described ? undefined : LISTED_ROW.exec(line)?.groups;
    if (described) {
      const { from, message } = splitSource(described.rest ?? "");
      const kind = about.name === "" ? kindSpokenOf(from) : about.kind;
      events.push(toEvent(described, { ...about, kind }, message, from));
    } else if (listed) events.push(toListedEvent(listed, about.namespace, isWide));
    else if (last && line !== "" && continues(last, lines, end)) last.message += `\n${line.trim()}`;
    else break;
  }
  const ordered = (isWide ? events.map(withoutWideTail) : events).sort(
    (left, right) => (right.ageMs ?? 0) - (left.ageMs ?? 0),
  );
  return { events: withStatedPod(ordered), end };
}
