import type { Check } from "../model/check.ts";
import { byName } from "../model/collections.ts";
import { counted, formatDuration } from "../model/phrases.ts";
import type { Database } from "../store/database.ts";
import { readHistoryFile } from "../store/history-file.ts";
import { historyBytes, type Retention } from "./upkeep.ts";

export interface RecordStatus {
  id: number;
  name: string;
  /** Absent until the scheduler has answered once. */
  from: number | null;
  /** Every event up to then has been read. */
  to: number;
  polledAt: number;
  trouble: string | null;
  gaps: number;
}

/** The troubles that need the operator. The second is in the scheduler's own words. */
export const KEEPS_NO_EVENTS = "the scheduler keeps no events before 1.4";
export const TRACKING_IS_OFF = "tracking is disabled";

/** Past this, the recorder is behind. */
export const MOST_LAG_MS = 30_000;
/** A running recorder has polled within this time. */
const LONGEST_SILENCE_MS = 180_000;

export function statusesIn(database: Database): RecordStatus[] {
  return database
    .prepare<[], RecordStatus>(
      `SELECT id, name, kept_from AS "from", read_to AS "to", polled_at AS polledAt, trouble,
         (SELECT count(*) FROM gaps WHERE cluster = id) AS gaps
       FROM clusters`,
    )
    .all();
}

function mendFor(trouble: string): string {
  if (trouble.includes(TRACKING_IS_OFF)) return "Set event.trackingEnabled to true in yunikorn-configs.";
  if (trouble === KEEPS_NO_EVENTS) return "Upgrade YuniKorn, or set YUNIKORN_BOT_HISTORY_DAYS=0.";
  return "It goes on by itself once the scheduler answers, and marks any events that were lost as a gap.";
}

function checkOf(name: string, status: RecordStatus | undefined, now: number): Check {
  const what = `Events of ${name}`;
  if (!status) return { what, ok: true, detail: "will be recorded once the bot runs" };
  const { from, to, polledAt, trouble, gaps } = status;
  const lag = `${formatDuration(now - to)} behind`;
  const detail =
    from === null
      ? "none recorded yet"
      : `${lag}, with ${formatDuration(to - from)} recorded and ${gaps > 0 ? counted(gaps, "gap") : "no gap"}`;
  const behind = { what, ok: false, optional: true };
  if (now - polledAt > LONGEST_SILENCE_MS) {
    const silence = `${detail}; the recorder last asked ${formatDuration(now - polledAt)} ago`;
    return { ...behind, detail: silence, mend: "It runs in `yunikorn-bot serve`. If that runs, see its log." };
  }
  if (trouble) return { ...behind, detail: `${detail}; ${trouble}`, mend: mendFor(trouble) };
  return now - to > MOST_LAG_MS ? { ...behind, detail } : { what, ok: true, detail };
}

/** For `doctor`. It neither makes nor migrates the file. */
export function checkHistory(file: string, clusters: readonly string[], { days, megabytes }: Retention): Check[] {
  if (days === 0) return [{ what: "Recording", ok: true, detail: "off, as YUNIKORN_BOT_HISTORY_DAYS is 0" }];
  let found: [RecordStatus[], number] | undefined;
  try {
    found = readHistoryFile(file, (database) => [statusesIn(database), historyBytes(database)]);
  } catch (error) {
    const mend = "Stop the bot and delete that file, with its -wal and -shm. Only the history is lost.";
    return [{ what: "SQLite", ok: false, detail: `${file} cannot be read: ${(error as Error).message}`, mend }];
  }
  const [statuses, bytes] = found ?? [[], 0];
  const size = `${Math.round(bytes / 1e6)} of ${megabytes} MB, kept for ${counted(days, "day")}`;
  const recorded = byName(statuses);
  return [
    ...clusters.map((name) => checkOf(name, recorded.get(name), Date.now())),
    { what: "Size", ok: true, detail: size },
  ];
}
