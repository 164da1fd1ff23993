import type { Timeline, TimelineRow } from "../model/chart.ts";
import { counted } from "../model/phrases.ts";
import { shortName } from "./chart-labels.ts";

type RowSpan = TimelineRow["spans"][number];

const CELLS = 48;
const MARKS: Record<RowSpan["state"], string> = { waiting: "▒", running: "█", unknown: "?" };

export const STATE_NAMES: Record<RowSpan["state"], string> = {
  waiting: "waiting",
  running: "running",
  unknown: "not on record",
};

/** A row on an axis of that width. The shortest span is still `least` wide. */
export function placeRow({ from, to }: Timeline, { spans }: TimelineRow, width: number, least: number): RowSpan[] {
  const at = (time: number): number => Math.min(Math.max((time - from) / (to - from || 1), 0), 1) * width;
  return spans.map((span) => {
    const start = Math.min(at(span.from), width - least);
    return { from: start, to: Math.max(at(span.to), start + least), state: span.state };
  });
}

/** Whether the row goes on past the end of the axis. */
export function runsOn({ to }: Timeline, { spans }: TimelineRow): boolean {
  return spans.some((span) => span.to > to);
}

export function statesIn({ rows }: Timeline): Array<RowSpan["state"]> {
  return [...new Set(rows.flatMap(({ spans }) => spans.map(({ state }) => state)))];
}

export function omissionOf({ omitted }: Timeline): string | undefined {
  return omitted ? `and ${counted(omitted, "more pod")}` : undefined;
}

export const KILLED = "preempted or lost";

export function showsKill(timeline: Timeline): boolean {
  return timeline.rows.some((row) => row.isKilled && !runsOn(timeline, row));
}

export function timelineToText(timeline: Timeline): string {
  const rows = timeline.rows.flatMap((row) => {
    const cells = Array<string>(CELLS + 1).fill("·", 0, CELLS);
    const spans = placeRow(timeline, row, CELLS, 1);
    for (const { from, to, state } of spans) cells.fill(MARKS[state], Math.round(from), Math.round(to));
    if (runsOn(timeline, row)) cells[CELLS] = ">";
    else if (row.isKilled) cells[Math.round(spans.at(-1)?.to ?? CELLS)] = "x";
    return [shortName(row.label, 100), `  ${cells.join("")}`];
  });
  const [first, last] = timeline.ticks;
  const legend = statesIn(timeline).map((state) => `${MARKS[state]} ${STATE_NAMES[state]}`);
  if (showsKill(timeline)) legend.push(`x ${KILLED}`);
  const axis = `  ${`${first} `.padEnd(CELLS - last.length)}${last}`;
  return [...rows, omissionOf(timeline), axis, legend.join("  ")].filter(Boolean).join("\n");
}
