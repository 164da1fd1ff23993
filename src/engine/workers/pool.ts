import { readFileSync, statSync } from "node:fs";
import { formatOf } from "../../evidence/bytes/formats.ts";
import type { Entry } from "../../knowledge/schema/entry.ts";
import { kept } from "../../model/collections.ts";
import type { Input } from "../../model/input.ts";
import { targetOf } from "../../model/question.ts";
import { rowOf } from "../questions.ts";
import type { RunTask, Task } from "../task.ts";
import { Lane, type LaneLimits } from "./lane.ts";
import { startProcess, startThread } from "./start-worker.ts";

const THREAD = { start: startThread, workers: 1, waiting: 500 };
// Live tasks mostly wait for replies, and share their reads only if they run side by side in one thread.
const LIVE = { ...THREAD, atOnce: 50, eachAtOnce: 10, deadlineMs: 120_000, heapMegabytes: 2048 };
const FILES = { ...THREAD, workers: 2, atOnce: 1, eachAtOnce: 1, deadlineMs: 30_000, heapMegabytes: 512 };

/** Each has workers of its own, so that small work never waits behind large. */
const LIMITS = {
  onePod: LIVE,
  wholeCluster: { ...LIVE, workers: 2, eachAtOnce: 1, idleMs: 300_000 },
  paste: FILES,
  small: { ...FILES, idleMs: 60_000 },
  large: {
    ...FILES,
    start: startProcess,
    workers: 1,
    waiting: 50,
    deadlineMs: 600_000,
    heapMegabytes: 2048,
    idleMs: 5000,
  },
} satisfies Record<string, LaneLimits>;

/** A message holds no more. */
const MOST_PASTE_BYTES = 100_000;
/** Whatever this much holds, it is read in moments and fits a thread's heap. */
const MOST_SMALL_BYTES = 2 * 1024 * 1024;

export type WorkerPool = RunTask & {
  /** Tasks that run or wait. */
  backlog(): number;
};

/** A folder or a packed file may hold any amount. */
function sizeOf(input: Input): number {
  if ("text" in input) return input.text.length;
  try {
    const stats = statSync(input.path);
    if (!stats.isFile() || stats.size > MOST_SMALL_BYTES) return Infinity;
    return ["gzip", "zip", "tar"].includes(formatOf(readFileSync(input.path))) ? Infinity : stats.size;
  } catch {
    // The task itself says what is wrong with the path.
    return 0;
  }
}

function laneFor(task: Task): keyof typeof LIMITS {
  const inputs = [...task.files, ...task.uploads, ...(task.proposed ? [task.proposed] : [])];
  const bytes = inputs.reduce((sum, input) => sum + sizeOf(input), 0);
  if (bytes > MOST_SMALL_BYTES || (rowOf(task.question).reads === "log" && task.cluster)) return "large";
  if (task.cluster) return targetOf(task.question).name === undefined ? "wholeCluster" : "onePod";
  return bytes > MOST_PASTE_BYTES ? "small" : "paste";
}

/** Runs tasks as `inProcess` does, but off the thread that keeps Slack's socket alive. */
export function startWorkerPool(ownEntries: readonly Entry[] = []): WorkerPool {
  const lanes = new Map<string, Lane>();
  const run: RunTask = (task, onProgress) => {
    const name = laneFor(task);
    return kept(lanes, name, () => new Lane(LIMITS[name], ownEntries)).run(task, onProgress);
  };
  return Object.assign(run, { backlog: () => [...lanes.values()].reduce((sum, lane) => sum + lane.backlog, 0) });
}
