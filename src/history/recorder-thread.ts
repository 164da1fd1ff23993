import { existsSync } from "node:fs";
import { Worker } from "node:worker_threads";
import type { Logger } from "pino";
import { deleteHistory } from "../store/history-file.ts";
import type { RecorderMessage, RecorderSettings } from "./recorder.ts";
import type { RecordStatus } from "./status.ts";

/** Reached through the package's root, so that it is found from both `src/` and `dist/`. */
const WORKER_FILE = new URL("../../dist/history/worker.js", import.meta.url);
const HEAP = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 24 };
const RESTART_MS = 30_000;

export interface Recorder {
  /** The file to read history from. Absent while none is recorded. */
  recordedIn?: string;
  start(): void;
  stop(): Promise<unknown>;
  /** By cluster, as are `gaps`. */
  lagSeconds(): Record<string, number>;
  gaps(): Record<string, number>;
}

/** Runs the recorder off the thread that acknowledges requests. */
export function createRecorder(settings: RecorderSettings, log: Logger, onError: (error: unknown) => void): Recorder {
  const clusters = settings.days > 0 ? settings.clusters : [];
  let thread: Worker | undefined;
  let statuses: RecordStatus[] = [];
  const createdAt = Date.now();
  let restart: NodeJS.Timeout | undefined;

  function tell(message: RecorderMessage): void {
    if (message.kind === "progress") statuses = message.statuses;
    else if (message.kind === "failure") onError(message.error);
    else if (message.kind === "trimmed") {
      log.warn("history is losing its oldest events early: raise YUNIKORN_BOT_HISTORY_MEGABYTES, or enlarge the disk");
    } else if (message.trouble)
      log.warn({ cluster: message.cluster, why: message.trouble }, `cannot record ${message.kind}`);
    else log.info({ cluster: message.cluster }, `recording ${message.kind} again`);
  }

  function start(): void {
    if (settings.days === 0) deleteHistory(settings.file);
    // What was recorded of a cluster that has been taken out still has to expire.
    if (clusters.length === 0 && !existsSync(settings.file)) return;
    thread = new Worker(WORKER_FILE, { workerData: { ...settings, clusters }, resourceLimits: HEAP });
    thread.on("message", tell).on("error", (error) => {
      onError(error);
      restart = setTimeout(start, RESTART_MS);
    });
  }

  function byCluster(measure: (status?: RecordStatus) => number): Record<string, number> {
    return Object.fromEntries(clusters.map(({ name }) => [name, measure(statuses.find((one) => one.name === name))]));
  }

  return {
    recordedIn: clusters.length > 0 ? settings.file : undefined,
    start,
    async stop() {
      clearTimeout(restart);
      await thread?.terminate();
    },
    lagSeconds: () => byCluster((status) => Math.max(0, Date.now() - (status?.to ?? createdAt)) / 1000),
    gaps: () => byCluster((status) => status?.gaps ?? 0),
  };
}
