import type { Cluster } from "../../cluster/cluster.ts";
import type { Timing } from "../../cluster/connection.ts";
import type { Knowledge } from "../../knowledge/knowledge.ts";
import type { ClusterAddress } from "../../model/cluster-address.ts";
import { kept } from "../../model/collections.ts";
import { doTask } from "../do-task.ts";
import type { RunTask, TaskRunner } from "../task.ts";

/** Does tasks on the calling thread. Each cluster is opened once, so that those who ask at once share its reads. */
export function inProcess(knowledge: Knowledge, timing: Timing = { waitsForSignIn: true }): TaskRunner {
  const clusters = new Map<string, Promise<Cluster>>();

  function clusterAt(address: ClusterAddress): Promise<Cluster> {
    const open = async (): Promise<Cluster> => (await import("../../cluster/cluster.ts")).openCluster(address, timing);
    return kept(clusters, JSON.stringify(address), open);
  }

  const run: RunTask = async (task, onProgress) =>
    doTask(task, { knowledge, onProgress, live: task.cluster && (await clusterAt(task.cluster)) });
  return Object.assign(run, {
    async close(): Promise<void> {
      for (const cluster of clusters.values()) (await cluster).close();
    },
  });
}
