import type { Chart, QueueBar, QueueChart, Timeline, TimelineRow } from "../model/chart.ts";
import { barExtent, barFigures, bindingLabel, shortName, shownBars } from "./chart-labels.ts";
import { KILLED, omissionOf, placeRow, runsOn, STATE_NAMES, showsKill, statesIn } from "./timeline.ts";

// One unit is about one point on a phone. The font is monospaced, so a text's width follows from its length.
export const FONT_FAMILY = "DejaVu Sans Mono";
const WIDTH = 440;
const MARGIN = 16;
const INNER = WIDTH - 2 * MARGIN;
const GLYPH_WIDTH = 0.603;
const BAR_HEIGHT = 16;
const [TITLE_SIZE, NAME_SIZE, SMALL_SIZE] = [15, 14, 12];
const COLOUR = {
  ink: "#1d1c1d",
  faint: "#5b616b",
  free: "#e6e9ed",
  used: "#2f6fb3",
  waiting: "#f2b134",
  over: "#c62828",
  bindingRow: "#fdf0ef",
} as const;

interface Drawn {
  svg: string;
  height: number;
}

function fitting(width: number, size: number): number {
  return Math.floor(width / (size * GLYPH_WIDTH));
}

function text(content: string, x: number, y: number, size: number, attributes: string): string {
  const escaped = content.replace(/[\p{Cs}\uFFFE\uFFFF]/gu, "").replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" font-size="${size}" ${attributes}>${escaped}</text>`;
}

function box(x: number, y: number, width: number, height: number, fill: string): string {
  return width > 0 ? `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>` : "";
}

function guaranteeMark(x: number, y: number): string {
  return `<path d="M${x} ${y} l4.5 7 h-9 z" fill="${COLOUR.ink}"/>`;
}

function wrap(pieces: readonly string[], joiner: string, most: number): string[] {
  const lines: string[] = [];
  for (const piece of pieces.map((whole) => shortName(whole, most))) {
    const longer = lines.length > 0 && `${lines.at(-1)}${joiner}${piece}`;
    if (longer && longer.length <= most) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines;
}

function drawBar(bar: QueueBar, y: number): string {
  const at = (value: number): number => (Math.max(value, 0) / barExtent(bar)) * INNER;
  const span = (from: number, to: number, fill: string): string => {
    const width = to > from ? Math.max(at(to) - at(from), 2) : 0;
    return box(MARGIN + Math.min(at(from), INNER - width), y, width, BAR_HEIGHT, fill);
  };
  const wanted = bar.used + bar.requested;
  const limit = bar.max ?? Infinity;
  return [
    box(MARGIN, y, INNER, BAR_HEIGHT, bar.max === undefined ? "url(#open)" : COLOUR.free),
    span(0, bar.used, COLOUR.used),
    span(bar.used, Math.min(wanted, limit), COLOUR.waiting),
    span(Math.max(bar.used, limit), wanted, COLOUR.over),
    bar.max === undefined ? "" : box(MARGIN + at(bar.max) - 1.25, y - 4, 2.5, BAR_HEIGHT + 8, COLOUR.ink),
    bar.guaranteed ? guaranteeMark(MARGIN + at(bar.guaranteed), y + BAR_HEIGHT - 2) : "",
  ].join("");
}

function drawRow(bar: QueueBar, standsOut: boolean): Drawn {
  const label = bar.binding ? bindingLabel(bar) : "";
  const room = fitting(INNER, NAME_SIZE) - (label ? label.length + 2 : 0);
  const names = wrap(shortName(bar.queue, 2 * room).split(/(?<=[.-])/), "", room);
  const figures = wrap(barFigures(bar), " · ", fitting(INNER, SMALL_SIZE));
  const top = 12 + 18 * names.length;
  const height = top + 28 + 16 * figures.length;
  const nameStyle = `fill="${COLOUR.ink}" font-weight="${bar.binding ? "bold" : "normal"}"`;
  const svg = [
    standsOut ? box(0, 1, WIDTH, height - 2, COLOUR.bindingRow) + box(0, 1, 4, height - 2, COLOUR.over) : "",
    ...names.map((line, index) => text(line, MARGIN, 21 + 18 * index, NAME_SIZE, nameStyle)),
    text(label, WIDTH - MARGIN, top - 9, NAME_SIZE, `fill="${COLOUR.over}" font-weight="bold" text-anchor="end"`),
    drawBar(bar, top),
    ...figures.map((line, index) => text(line, MARGIN, top + 34 + 16 * index, SMALL_SIZE, `fill="${COLOUR.faint}"`)),
  ];
  return { svg: svg.join(""), height };
}

function drawTitle(title: string): Drawn {
  const lines = wrap(shortName(title, 150).split(" "), " ", fitting(INNER, TITLE_SIZE));
  const style = `fill="${COLOUR.ink}" font-weight="bold"`;
  const svg = lines.map((line, index) => text(line, MARGIN, 28 + 20 * index, TITLE_SIZE, style)).join("");
  return { svg, height: 18 + 20 * lines.length };
}

type Key = [label: string, mark: (x: number) => string];

const swatch = (fill: string) => (x: number) => box(x, 12, 10, 10, fill);

function queueKeys(bars: readonly QueueBar[]): Key[] {
  const keys: Key[] = [
    ["used", swatch(COLOUR.used)],
    ["waiting", swatch(COLOUR.waiting)],
    ["too much", swatch(COLOUR.over)],
    ["limit", (x) => box(x + 6, 10, 2.5, 14, COLOUR.ink)],
  ];
  if (bars.some((bar) => bar.guaranteed)) keys.push(["guaranteed", (x) => guaranteeMark(x + 5, 14)]);
  return keys;
}

function drawLegend(keys: readonly Key[]): Drawn {
  let x = MARGIN;
  let svg = "";
  for (const [label, mark] of keys) {
    svg += mark(x) + text(label, x + 14, 21, SMALL_SIZE, `fill="${COLOUR.faint}"`);
    x += 26 + label.length * SMALL_SIZE * GLYPH_WIDTH;
  }
  return { svg, height: 36 };
}

function drawOmission(words: string | undefined): Drawn[] {
  return words ? [{ svg: text(words, MARGIN, 21, NAME_SIZE, `fill="${COLOUR.faint}"`), height: 28 }] : [];
}

function drawQueues(chart: QueueChart): Drawn[] {
  const { bars, omission } = shownBars(chart);
  const rows = bars.map((bar) => drawRow(bar, bar.binding && bars.some((other) => !other.binding)));
  return [...rows, ...drawOmission(omission), drawLegend(queueKeys(bars))];
}

const FILLS = { waiting: COLOUR.waiting, running: COLOUR.used, unknown: COLOUR.faint } as const;

function drawStretch(timeline: Timeline, row: TimelineRow): Drawn {
  const label = wrap(shortName(row.label, 140).split(" "), " ", fitting(INNER, SMALL_SIZE));
  const top = 8 + 16 * label.length;
  const spans = placeRow(timeline, row, INNER, 2);
  const arrow = `<path d="M${MARGIN + INNER} ${top} l8 ${BAR_HEIGHT / 2} l-8 ${BAR_HEIGHT / 2} z" fill="${COLOUR.used}"/>`;
  const kill = row.isKilled ? box(MARGIN + (spans.at(-1)?.to ?? 0) - 2, top - 3, 4, BAR_HEIGHT + 6, COLOUR.over) : "";
  const svg = [
    ...label.map((line, index) => text(line, MARGIN, 18 + 16 * index, SMALL_SIZE, `fill="${COLOUR.ink}"`)),
    box(MARGIN, top, INNER, BAR_HEIGHT, COLOUR.free),
    ...spans.map(({ from, to, state }) => box(MARGIN + from, top, to - from, BAR_HEIGHT, FILLS[state])),
    runsOn(timeline, row) ? arrow : kill,
  ];
  return { svg: svg.join(""), height: top + BAR_HEIGHT + 4 };
}

function drawTimeline(timeline: Timeline): Drawn[] {
  const [first, last] = timeline.ticks;
  const style = `fill="${COLOUR.faint}"`;
  const axis =
    text(first, MARGIN, 14, SMALL_SIZE, style) +
    text(last, WIDTH - MARGIN, 14, SMALL_SIZE, `${style} text-anchor="end"`);
  const keys = statesIn(timeline).map((state): Key => [STATE_NAMES[state], swatch(FILLS[state])]);
  if (showsKill(timeline)) keys.push([KILLED, (x) => box(x + 5, 10, 4, 14, COLOUR.over)]);
  const rows = timeline.rows.map((row) => drawStretch(timeline, row));
  return [...rows, { svg: axis, height: 16 }, ...drawOmission(omissionOf(timeline)), drawLegend(keys)];
}

export function chartToSvg(chart: Chart): string {
  let height = 0;
  let body = "";
  for (const drawn of [
    drawTitle(chart.title),
    ...(chart.kind === "timeline" ? drawTimeline(chart) : drawQueues(chart)),
  ]) {
    body += `<g transform="translate(0 ${height})">${drawn.svg}</g>`;
    height += drawn.height;
  }
  const open = `<linearGradient id="open"><stop offset="0.6" stop-color="${COLOUR.free}"/><stop offset="1" stop-color="${COLOUR.free}" stop-opacity="0"/></linearGradient>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" font-family="${FONT_FAMILY}">${open}${body}</svg>`;
}
