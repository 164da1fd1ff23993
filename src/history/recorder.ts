import { setTimeout as sleep } from "node:timers/promises";
import { type Connection, openConnection } from "../cluster/connection.ts";
import { readEndedPods } from "../cluster/kubernetes/events.ts";
import { PodWatch } from "../cluster/kubernetes/watch-pods.ts";
import type { RestApi } from "../cluster/scheduler/rest-api.ts";
import { hasStatus, ReadError } from "../cluster/transport/read-error.ts";
import type { ClusterAddress } from "../model/cluster-address.ts";
import { lazy } from "../model/collections.ts";
import type { PodNote } from "../model/history.ts";
import { InputError } from "../model/input-error.ts";
import { openHistory } from "../store/history-file.ts";
import { noteOf } from "./notes.ts";
import { Poller } from "./poller.ts";
import { ClusterRecord } from "./record.ts";
import { type RecordStatus, statusesIn } from "./status.ts";
import { expire, type Retention, trim } from "./upkeep.ts";

export interface RecorderSettings extends Retention {
  /** The history's SQLite file. */
  file: string;
  clusters: readonly ClusterAddress[];
}

export type RecorderMessage =
  /** Without a trouble, the last one has passed. */
  | { kind: "events" | "pods"; cluster: string; trouble?: string }
  | { kind: "progress"; statuses: RecordStatus[] }
  | { kind: "trimmed" }
  | { kind: "failure"; error: Error };

type Tell = (message: RecorderMessage) => void;

/** What happens in the last of these before the scheduler stops is lost. */
const POLL_MS = 2000;
/** Where asking again soon cannot help: the release is too old, or the account may not. */
const SLOW_POLL_MS = 60_000;
const NOTES_EVERY_MS = 1000;
/** Kubernetes' events name, for an hour, the pods that came and went while none were watched. */
const ENDED_PODS_EVERY_MS = 1_800_000;
const EXPIRE_EVERY_MS = 600_000;

/** Repeats `work` for good, and tells when a trouble begins and ends. */
async function repeat(
  work: () => Promise<void> | void,
  everyMs: number,
  tell: (error?: Error) => void,
): Promise<never> {
  for (let last: string | undefined; ; ) {
    let failure: Error | undefined;
    try {
      await work();
    } catch (error) {
      failure = error as Error;
    }
    if (failure?.message !== last) tell(failure);
    last = failure?.message;
    await sleep(hasStatus(failure, 403, 404) ? SLOW_POLL_MS : everyMs);
  }
}

/** A kubeconfig that cannot be used is a trouble like any other, and is read again for the next try. */
function connectTo(address: ClusterAddress): Connection {
  try {
    return openConnection(address);
  } catch (error) {
    throw error instanceof InputError ? new ReadError(error.message) : error;
  }
}

/** Gives one round of reading events. The scheduler is looked for anew only after a failure. */
function eventsOf(connect: () => Connection, poller: Poller): () => Promise<void> {
  let found: RestApi | undefined;
  const rest: RestApi = async (route) => {
    found ??= await connect().restApi();
    return found(route);
  };
  return () =>
    poller.poll(rest).catch((error) => {
      found = undefined;
      throw error;
    });
}

/** Records each cluster until its thread ends. Every write is whole, so it may be ended at any moment. */
export function record(settings: RecorderSettings, tell: Tell): void {
  const database = openHistory(settings.file);
  const tellFailure = (error?: Error): void => error && tell({ kind: "failure", error });
  for (const address of settings.clusters) {
    const tellOf = (kind: "events" | "pods") => (error?: Error) =>
      !error || error instanceof ReadError
        ? tell({ kind, cluster: address.name, trouble: error?.message })
        : tellFailure(error);
    const [connect, record] = [lazy(() => connectTo(address)), new ClusterRecord(database, address.name, Date.now())];
    const notes: PodNote[] = [];
    const watch = new PodWatch((pod, isDeleted) => notes.push(...noteOf(pod, isDeleted)));
    void repeat(eventsOf(connect, new Poller(record, Date.now)), POLL_MS, tellOf("events"));
    void repeat(() => watch.follow(connect().api), POLL_MS, tellOf("pods"));
    const noteEnded = async (): Promise<void> => record.note(await readEndedPods(connect().api), Date.now());
    void repeat(noteEnded, ENDED_PODS_EVERY_MS, (error) => error instanceof ReadError || tellFailure(error));
    void repeat(() => record.note(notes.splice(0), Date.now()), NOTES_EVERY_MS, tellFailure);
  }

  const names = settings.clusters.map(({ name }) => name);
  let hasTrimmed = false;
  function takeStock(): void {
    tell({ kind: "progress", statuses: statusesIn(database) });
    if (!trim(database, settings) || hasTrimmed) return;
    hasTrimmed = true;
    tell({ kind: "trimmed" });
  }
  void repeat(() => expire(database, settings, names, Date.now()), EXPIRE_EVERY_MS, tellFailure);
  void repeat(takeStock, POLL_MS / 2, tellFailure);
}
