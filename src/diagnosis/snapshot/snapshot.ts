import type { Evidence } from "../../model/evidence.ts";
import { schedulerNamespaceOf } from "../../model/installation.ts";
import type { Pod } from "../../model/pod.ts";
import { configuredQueues, type PartitionConfig, type QueueConfig } from "../../model/queue-config.ts";
import type { Release } from "../../model/release.ts";
import { type Application, lineageOf, type Queues } from "../../model/scheduler.ts";
import type { Scope } from "../../model/scope.ts";
import type { ConfigCheck } from "../../queue-config/check-config.ts";
import type { ConfigProblem } from "../../queue-config/problem.ts";
import type { ClusterInput } from "../../simulation/input.ts";
import type { Host } from "./hosts.ts";
import type { Lookups } from "./lookups.ts";
import { queuesUnder, showsEveryQueue } from "./queues.ts";

/** The operator's queues.yaml, and what the scheduler makes of it. */
export interface StoredFile {
  /** Absent where the asker may not see the file. */
  inspection?: ConfigCheck;
  config?: PartitionConfig;
  refusal?: ConfigProblem;
}

/** The pods, as the simulation takes them. */
export type Work = Pick<ClusterInput, "applications" | "otherPods" | "isOtherLeaving" | "boundPods">;

/** The evidence, arranged for the gates. It is never changed: the trial of a fix is a shallow copy. */
export interface Snapshot {
  evidence: Evidence;
  /** Under a narrow one, every name outside it is a stand-in, and `ownQueues` are those that its work uses. */
  scope: Scope;
  ownQueues?: ReadonlySet<string>;
  lookups: Lookups;
  /** The release to compute for. Absent is the newest. */
  release?: Release;
  now?: number;
  stored?: StoredFile;
  /** The configuration in force. */
  config?: PartitionConfig;
  configured: ReadonlyMap<string, QueueConfig>;
  queues?: Queues;
  /** Where the queues' use comes from. With `nothing`, they have their limits only. */
  usageFrom: "scheduler" | "pods" | "nothing";
  /** Live ones. */
  applications: readonly Application[];
  hasAllApplications: boolean;
  hosts?: readonly Host[];
  /** Under a narrow grant, the pods for the simulation, which needs more of other tenants' than the evidence keeps. */
  work?(): Work;
}

export function withConfig(snapshot: Snapshot, config: PartitionConfig): Snapshot {
  const queues = queuesUnder(config, snapshot.queues ?? new Map(), snapshot.release);
  return { ...snapshot, config, configured: configuredQueues(config), queues, stored: undefined };
}

export function isOwnQueue({ ownQueues }: Snapshot, path: string): boolean {
  return ownQueues?.has(path) ?? true;
}

export function isOfSchedulerDeployment(snapshot: Snapshot, { namespace, name }: Pod): boolean {
  const deployment = snapshot.evidence.installation?.deployment;
  return deployment !== undefined && namespace === schedulerNamespaceOf(snapshot) && name.startsWith(deployment.name);
}

/** Whether the use of the queue, and of all those above it, is known. */
export function showsUseOf({ evidence, usageFrom }: Snapshot, leaf: string): boolean {
  if (usageFrom === "nothing") return false;
  return lineageOf(leaf).every((path) => evidence.queues?.has(path)) || showsEveryQueue(evidence);
}
