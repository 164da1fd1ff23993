import { counted, excerpt, formatDuration, listed } from "../model/phrases.ts";
import { formatAmount, formatResource, formatResources } from "../model/quantity.ts";
import { compareReleases } from "../model/release.ts";
import { parseResourceMap, RESOURCE_MAP } from "../model/resource-map.ts";
import { amountOf, type Resources } from "../model/resources.ts";
import type { LogPosition } from "./quote.ts";
import type { LogRelease } from "./release.ts";
import type { TimeRange } from "./time-range.ts";

const MEGABYTE = 10n ** 6n;
/** No pod asks for so few bytes, and no node has so many megabytes. */
const MOST_MEGABYTES = 4_000_000n;

/** Up to 0.12.2 the scheduler counts memory in megabytes. */
function inMegabytes({ candidates }: LogRelease, memory: bigint): boolean {
  const old = candidates.filter((release) => compareReleases(release, "1.0") < 0);
  return old.length === candidates.length || (old.length > 0 && memory < MOST_MEGABYTES);
}

export function resourcesIn(text: string, release: LogRelease): Resources {
  const resources = new Map(parseResourceMap(text));
  const memory = resources.get("memory");
  return memory !== undefined && inMegabytes(release, memory) ? resources.set("memory", memory * MEGABYTE) : resources;
}

/** Text with its resource maps in the units that people type. */
export function withReadableResources(text: string, release: LogRelease): string {
  return text.replace(RESOURCE_MAP, (map) => formatResources(resourcesIn(map, release)));
}

interface Shortfall {
  wants: string;
  has: string;
  /** A sentence on the resources that do fit, or nothing. */
  rest: string;
}

export function shortfallOf(wants: Resources, has: Resources, unlisted: "zero" | "unlimited"): Shortfall {
  const limited = [...wants.keys()].filter((name) => has.has(name) || unlisted === "zero");
  const short = limited.filter((name) => amountOf(wants, name) > amountOf(has, name));
  if (short.length === 0) return { wants: formatResources(wants), has: formatResources(has), rest: "" };
  const written = (resources: Resources): string =>
    listed(short.map((name) => formatResource(name, amountOf(resources, name))));
  const memoryFits = limited.includes("memory") && !short.includes("memory");
  const memory = (resources: Resources): string => {
    const bytes = amountOf(resources, "memory");
    return bytes % MEGABYTE === 0n && bytes % 2n ** 20n !== 0n
      ? `${bytes / MEGABYTE} MB`
      : formatAmount("memory", bytes);
  };
  return {
    wants: written(wants),
    has: written(has),
    rest: memoryFits ? ` Memory fits (${memory(wants)} of ${memory(has)}).` : "",
  };
}

export function clockTime(time: number): string {
  return new Date(time).toISOString().slice(11, 19);
}

function dateAndTime(time: number): string {
  return `${new Date(time).toISOString().slice(0, 10)} ${clockTime(time)} UTC`;
}

export function spanWords(span: TimeRange): string {
  return span.milliseconds < 1000
    ? `at ${dateAndTime(span.first)}`
    : `over ${formatDuration(span.milliseconds)} from ${dateAndTime(span.first)}`;
}

/** `line 12`, with the file's name when there are several. */
export function placeWords({ source, line }: LogPosition, sources: readonly string[]): string {
  return `line ${line}${sources.length > 1 ? ` of ${excerpt(source, 40)}` : ""}`;
}

/** `1,200 records, 64% of the log, 40 a second`. */
export function shareAndRate(records: number, total: number, span: TimeRange): string {
  const share = Math.min(Math.round((100 * records) / total), records < total ? 99 : 100);
  const words = `${counted(records, "record")}, ${share || "under 1"}% of the log`;
  if (span.milliseconds < 100) return words;
  const perSecond = records / (span.milliseconds / 1000);
  const [rate, unit] =
    perSecond >= 1
      ? [perSecond, "a second"]
      : perSecond * 60 >= 1
        ? [perSecond * 60, "a minute"]
        : [perSecond * 3600, "an hour"];
  return rate < 1 ? words : `${words}, ${counted(Math.round(rate), unit, unit)}`;
}
