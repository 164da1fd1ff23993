import { createRequire } from "node:module";
import type { Chart, QueueBar } from "../model/chart.ts";
import { present } from "../model/collections.ts";
import { excerpt } from "../model/phrases.ts";
import { barFigures, bindingLabel, shortName, shownBars } from "./chart-labels.ts";
import { chartToSvg, FONT_FAMILY } from "./svg.ts";

const FONT_FILES = ["DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf"];
const PIXELS_PER_UNIT = 2.5;
/** Slack's limit for a file's alt text. */
const LONGEST_ALT_TEXT = 1000;

export async function chartToPng(chart: Chart): Promise<Buffer> {
  const { renderAsync } = await import("@resvg/resvg-js");
  const fontFiles = FONT_FILES.map((file) => createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${file}`));
  const image = await renderAsync(chartToSvg(chart), {
    background: "white",
    fitTo: { mode: "zoom", value: PIXELS_PER_UNIT },
    font: { fontFiles, loadSystemFonts: false, defaultFontFamily: FONT_FAMILY },
  });
  return image.asPng();
}

function describeBar(bar: QueueBar): string {
  return `${shortName(bar.queue, 80)}: ${present(...barFigures(bar), bar.binding && bindingLabel(bar)).join(", ")}`;
}

/** What the picture shows, with the limits that bind first, so that they outlast the cut. */
export function chartAltText(chart: Chart): string {
  if (chart.kind === "timeline") {
    const rows = chart.rows.map(({ label }) => shortName(label, 120)).join("; ");
    return excerpt(
      `Timeline of ${shortName(chart.title, 150)}, ${chart.ticks.join(" to ")}: ${rows}.`,
      LONGEST_ALT_TEXT,
    );
  }
  const { bars, omission } = shownBars(chart);
  const rows = bars.toSorted((first, second) => Number(second.binding) - Number(first.binding)).map(describeBar);
  const described = present(...rows, omission).join("; ");
  return excerpt(`Bar chart: ${shortName(chart.title, 150)}. ${described}.`, LONGEST_ALT_TEXT);
}
