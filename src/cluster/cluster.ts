import type { ReadLog } from "../evidence/read-text.ts";
import type { Gap } from "../model/answer.ts";
import type { Check } from "../model/check.ts";
import type { ClusterAddress } from "../model/cluster-address.ts";
import type { Evidence } from "../model/evidence.ts";
import { InputError } from "../model/input-error.ts";
import type { Target } from "../model/target.ts";
import { checkAccess, nextStepAfter } from "./check-access.ts";
import { type Connection, openConnection, type Timing } from "./connection.ts";
import { type GatherOptions, gather } from "./gather.ts";
import { readSchedulerLog } from "./scheduler/log.ts";
import { asFailure } from "./transport/read-error.ts";

/** One cluster, which is only ever read. Keep one for each address, since those who ask at once share its reads. */
export interface Cluster {
  /** A source that fails becomes a gap. It is an InputError when nothing of use could be read. */
  gather(target: Target, options?: GatherOptions): Promise<Evidence>;
  /** Hands over the previous run, if the scheduler has restarted, and then the current one. */
  schedulerLog(read: ReadLog): Promise<Gap[]>;
  checkAccess(): Promise<Check[]>;
  close(): void;
}

export function openCluster(address: ClusterAddress, timing: Timing = {}): Cluster {
  let connection: Connection | undefined;

  function connected(): Connection {
    // A failure is not kept, so a kubeconfig that has been mended works without a restart.
    connection ??= openConnection(address, timing);
    return connection;
  }

  async function reading<Result>(what: string, read: (connection: Connection) => Promise<Result>): Promise<Result> {
    try {
      return await read(connected());
    } catch (error) {
      const failure = asFailure(error);
      throw new InputError(`I could not read ${what}: ${failure.message}. ${nextStepAfter(failure)}`);
    }
  }

  return {
    gather: (target, options = {}) => reading("the cluster", (connection) => gather(connection, target, options)),
    schedulerLog: (read) =>
      reading("the scheduler's log", async ({ api, findScheduler }) =>
        readSchedulerLog(api, await findScheduler(), read),
      ),
    async checkAccess() {
      try {
        return await checkAccess(connected());
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return [{ what: "Kubeconfig", ok: false, detail: error.message }];
      }
    },
    close() {
      connection?.close();
      connection = undefined;
    },
  };
}
