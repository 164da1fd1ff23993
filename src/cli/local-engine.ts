import { ownAccess } from "../access/grants.ts";
import type { EngineOptions } from "../engine/inquiry.ts";
import type { TaskRunner } from "../engine/task.ts";
import { inProcess } from "../engine/workers/in-process.ts";
import type { ClusterAddress } from "../model/cluster-address.ts";
import { configuredKnowledge } from "./own-knowledge.ts";

/** For an engine that works on this thread, with the person's own credentials. */
export async function localEngineOptions(cluster?: ClusterAddress): Promise<EngineOptions & { runTask: TaskRunner }> {
  const knowledge = await configuredKnowledge();
  return { knowledge, access: ownAccess(cluster), runTask: inProcess(knowledge) };
}
