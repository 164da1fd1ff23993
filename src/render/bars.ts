import type { Chart, QueueBar } from "../model/chart.ts";
import { present } from "../model/collections.ts";
import { barExtent, barFigures, bindingLabel, shortName, shownBars } from "./chart-labels.ts";
import { timelineToText } from "./timeline.ts";

const CELLS = 30;
const LONGEST_NAME = 56;
const LEGEND = "█ used  ▒ waiting  · free  | limit";

function drawBar(bar: QueueBar): string {
  const cells = (value: number): number => (value > 0 ? Math.max(1, Math.round((value / barExtent(bar)) * CELLS)) : 0);
  const used = Math.min(cells(bar.used), bar.requested > 0 ? CELLS - 1 : CELLS);
  const wanted = Math.max(cells(bar.used + bar.requested), bar.requested > 0 ? used + 1 : used);
  const drawn = "█".repeat(used).padEnd(wanted, "▒").padEnd(CELLS, "·");
  if (bar.max === undefined) return `${drawn} `;
  const limit = Math.min(cells(bar.max), bar.used + bar.requested > bar.max ? CELLS - 1 : CELLS);
  return `${drawn.slice(0, limit)}|${drawn.slice(limit)}`;
}

export function chartToText(chart: Chart): string {
  if (chart.kind === "timeline") return timelineToText(chart);
  const { bars, omission } = shownBars(chart);
  const rows = bars.flatMap((bar) => [
    `${shortName(bar.queue, LONGEST_NAME)}${bar.binding ? `  <- ${bindingLabel(bar)}` : ""}`,
    `  ${drawBar(bar)} ${barFigures(bar).join(", ")}`,
  ]);
  return [shortName(chart.title, 200), ...rows, ...present(omission), LEGEND].join("\n");
}
