import type { Gap } from "./answer.ts";
import type { History } from "./history.ts";
import type {
  AttachLimit,
  Claim,
  ClusterEvent,
  Installation,
  Namespace,
  NamespaceLimit,
  Node,
  PriorityClass,
  StorageClass,
  StoredConfig,
  Volume,
  Workload,
} from "./kubernetes.ts";
import type { Pod } from "./pod.ts";
import type { PartitionConfig } from "./queue-config.ts";
import type { Release, ReleaseRange } from "./release.ts";
import type { Application, HealthCheck, NodeAccount, Queue, UsageTracker } from "./scheduler.ts";

export interface Source {
  kind: "live" | "objects" | "dump" | "rest" | "describe" | "events" | "config" | "bundle";
  /** A file's name, or a cluster's. */
  name: string;
  /** A dump's own timestamp, the time of a live read, or else the newest time that the file mentions. */
  observedAt?: number;
  /** The `namespace/name` that a bundle was collected for. */
  subject?: string;
  /** A bundle of evidence that would have listed the pod, had it been there. */
  listsPods?: boolean;
  /** A reply that holds the whole tree of queues, and not single ones. */
  hasEveryQueue?: true;
}

/** A part that is known whole, so that what it does not list does not exist. */
export type CompletePart = "pods" | "nodes" | "applications" | "claims";

/** All that is known of one cluster. An absent part is unknown, which is not the same as empty. */
export interface Evidence {
  sources: Source[];
  complete: ReadonlySet<CompletePart>;
  /** Sources that were tried and failed. */
  gaps: Gap[];
  release?: Release;
  /** What the release lies within when it is not stated, judged by the shape of the data. */
  releaseRange?: ReleaseRange;
  kubernetesVersion?: string;

  /** By `namespace/name`, as are `claims`. */
  pods?: ReadonlyMap<string, Pod>;
  nodes?: ReadonlyMap<string, Node>;
  /** Oldest first. */
  events?: ClusterEvent[];
  namespaces?: ReadonlyMap<string, Namespace>;
  claims?: ReadonlyMap<string, Claim>;
  volumes?: ReadonlyMap<string, Volume>;
  storageClasses?: ReadonlyMap<string, StorageClass>;
  /** By node. */
  attachLimits?: ReadonlyMap<string, AttachLimit[]>;
  priorityClasses?: ReadonlyMap<string, PriorityClass>;
  workloads?: Workload[];
  namespaceLimits?: NamespaceLimit[];
  installation?: Installation;
  storedConfig?: StoredConfig;

  /** By path, parents first. */
  queues?: ReadonlyMap<string, Queue>;
  /** Live, rejected and completed ones, so an id can repeat. */
  applications?: Application[];
  nodeAccounts?: ReadonlyMap<string, NodeAccount>;
  /** The configuration that the scheduler says it runs. */
  activeConfig?: PartitionConfig;
  userUsage?: ReadonlyMap<string, UsageTracker>;
  groupUsage?: ReadonlyMap<string, UsageTracker>;
  health?: HealthCheck[];
  history?: History;
  /** When the scheduler's state was read. A pod created later cannot be in it. */
  schedulerObservedAt?: number;
}

export const NO_EVIDENCE: Evidence = { sources: [], complete: new Set(), gaps: [] };

export function hasSource({ sources }: Evidence, ...kinds: Array<Source["kind"]>): boolean {
  return sources.some(({ kind }) => kinds.includes(kind));
}

/** The evidence's own clock: the newest time of any source. */
export function observedAt(evidence: Evidence): number | undefined {
  const times = evidence.sources.flatMap((source) => source.observedAt ?? []);
  return times.length > 0 ? Math.max(...times) : undefined;
}

/** Whether a pod that was asked about and is not there is gone. A dump's pods are complete but for those that failed. */
export function listsPods({ sources, complete }: Evidence): boolean {
  return sources.some(
    (source) => source.listsPods || source.kind === "live" || (source.kind === "objects" && complete.has("pods")),
  );
}
