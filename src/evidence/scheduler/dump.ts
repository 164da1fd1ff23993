import { byName, indexBy } from "../../model/collections.ts";
import type { CompletePart, Evidence } from "../../model/evidence.ts";
import { podKey } from "../../model/pod.ts";
import type { ReleaseRange } from "../../model/release.ts";
import { type Fields, fieldsOf, isFields, itemsOf, longListOf, nanosecondTimeOf, textOf } from "../fields.ts";
import { toCachedNode } from "../kubernetes/objects.ts";
import { toCachedPod } from "../kubernetes/pod.ts";
import { toPartitionConfig } from "../partition-config.ts";
import { toApplication } from "./application.ts";
import { releaseOfClusters, toNodeAccount, toQueues } from "./state.ts";

export function isStateDump(raw: Fields): boolean {
  return ("timestamp" in raw || "Timestamp" in raw) && Array.isArray(raw.queues ?? raw.Queues);
}

/** Pods go to the partition `default`, which some releases write `[mycluster]default`. */
function inDefaultPartition(entries: unknown, key: string): Fields | undefined {
  const items = itemsOf(entries);
  return items.find((entry) => /(^|\])default$/.test(textOf(entry[key]) ?? "")) ?? items[0];
}

function rangeByShape(dump: Fields, root: Fields): ReleaseRange {
  if ("Timestamp" in dump) {
    if (!("RMDiagnostics" in dump)) return { since: "1.0", until: "1.1" };
    return "preemptingResource" in root ? { since: "1.3", until: "1.3" } : { since: "1.2", until: "1.2" };
  }
  if ("quotaPreemptionDelay" in root) return { since: "1.8" };
  if ("sortingPolicy" in root) return { since: "1.7", until: "1.7" };
  if ("placementRules" in dump) return { since: "1.6", until: "1.6" };
  return "headroom" in root ? { since: "1.5", until: "1.5" } : { since: "1.4", until: "1.5" };
}

export function readStateDump(name: string, dump: Fields): Evidence {
  const observedAt = nanosecondTimeOf(dump.timestamp ?? dump.Timestamp);
  const root = inDefaultPartition(dump.queues ?? dump.Queues, "partition");
  const accounts = inDefaultPartition(dump.nodes ?? dump.Nodes, "partitionName")?.nodesInfo;
  const { cache } = fieldsOf(dump.rmDiagnostics ?? dump.RMDiagnostics);
  const cached = (part: string): unknown[] => Object.values(fieldsOf(fieldsOf(cache)[part]));
  const release = releaseOfClusters(dump.clusterInfo ?? dump.ClusterInfo);
  return {
    sources: [{ kind: "dump", name, observedAt }],
    complete: new Set<CompletePart>(isFields(cache) ? ["applications", "nodes", "pods"] : ["applications", "nodes"]),
    gaps: [],
    release,
    releaseRange: release === undefined ? rangeByShape(dump, fieldsOf(root)) : undefined,
    pods: isFields(cache) ? indexBy(longListOf(cached("pods"), toCachedPod), podKey) : undefined,
    nodes: isFields(cache) ? byName(longListOf(cached("nodes"), toCachedNode)) : undefined,
    queues: root && toQueues(root),
    applications: longListOf(dump.applications ?? dump.Applications, toApplication),
    nodeAccounts: byName(longListOf(accounts, toNodeAccount)),
    activeConfig: toPartitionConfig(dump.config),
    schedulerObservedAt: observedAt,
  };
}
