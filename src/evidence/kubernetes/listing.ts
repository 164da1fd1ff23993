import { byName, indexBy, kept, orNone } from "../../model/collections.ts";
import type { CompletePart, Evidence } from "../../model/evidence.ts";
import type { ClusterEvent } from "../../model/kubernetes.ts";
import { type Pod, podKey } from "../../model/pod.ts";
import { type Fields, fieldsOf, itemsOf, laterOf, textOf, timeOf } from "../fields.ts";
import { isSchedulerPod, readInstallation } from "./installation.ts";
import {
  oldestFirst,
  toAttachLimits,
  toClaim,
  toEvent,
  toLimitRange,
  toNamespace,
  toNode,
  toPriorityClass,
  toResourceQuota,
  toStorageClass,
  toVolume,
  toWorkload,
} from "./objects.ts";
import { toPod } from "./pod.ts";

/** One object of a listing. Pods and events of a cluster, which are most of it, are converted at once. */
export interface Listed {
  kind?: string;
  pod?: Pod;
  event?: ClusterEvent;
  raw?: Fields;
  /** The latest time among its conditions. Times in UTC sort as text, which spares parsing each. */
  changedAt: string;
}

/** False for a manifest as its author wrote it. */
export function wasSubmitted({ metadata, status }: Fields): boolean {
  const { uid, creationTimestamp } = fieldsOf(metadata);
  return Boolean(uid ?? creationTimestamp) || textOf(fieldsOf(status).phase) !== undefined;
}

export function toListed(raw: Fields, kind: string | undefined = textOf(raw.kind)): Listed {
  let changedAt = "";
  for (const { lastHeartbeatTime, lastTransitionTime } of itemsOf(fieldsOf(raw.status).conditions)) {
    const time = textOf(lastHeartbeatTime ?? lastTransitionTime) ?? "";
    if (time > changedAt) changedAt = time;
  }
  const pod = kind === "Pod" && wasSubmitted(raw) ? toPod(raw) : undefined;
  const event = kind === "Event" && wasSubmitted(raw) ? toEvent(raw) : undefined;
  return { kind, pod, event, raw: pod || event ? undefined : raw, changedAt };
}

const WORKLOAD_KIND =
  /^(Deployment|StatefulSet|DaemonSet|ReplicaSet|JobSet|Workflow|FlinkDeployment|Ray\w+|\w*SparkApplication|\w*Job)$/;

export function isWorkloadKind(kind: string): boolean {
  return WORKLOAD_KIND.test(kind);
}

function readObjects(listed: readonly Listed[]): Omit<Evidence, "sources" | "complete"> {
  const pods: Pod[] = [];
  const events: ClusterEvent[] = [];
  const objects = new Map<string, Fields[]>();
  for (const { kind = "", pod, event, raw } of listed) {
    if (pod) pods.push(pod);
    if (event) events.push(event);
    if (raw) kept(objects, kind, () => []).push(raw);
  }
  const claims = objects.get("PersistentVolumeClaim")?.map(toClaim);
  const named = <Item extends { name: string }>(
    kind: string,
    convert: (raw: Fields) => Item,
  ): Map<string, Item> | undefined => {
    const items = objects.get(kind);
    return items && byName(items.map(convert));
  };
  const csiNodes = objects.get("CSINode");
  const limits = [
    ...(objects.get("ResourceQuota") ?? []).map(toResourceQuota),
    ...(objects.get("LimitRange") ?? []).map(toLimitRange),
  ];
  const workloadKinds = [...objects].filter(([kind]) => isWorkloadKind(kind));
  const schedulerPods = pods.filter(isSchedulerPod);
  const schedulerPod = schedulerPods.find(({ phase }) => phase === "Running") ?? schedulerPods[0];
  return {
    ...readInstallation(objects.get("ConfigMap") ?? [], objects.get("Deployment") ?? [], schedulerPod),
    pods: pods.length > 0 ? indexBy(pods, podKey) : undefined,
    nodes: named("Node", toNode),
    events: orNone(events.sort(oldestFirst)),
    namespaces: named("Namespace", toNamespace),
    claims: claims && indexBy(claims, podKey),
    volumes: named("PersistentVolume", toVolume),
    priorityClasses: named("PriorityClass", toPriorityClass),
    storageClasses: named("StorageClass", toStorageClass),
    attachLimits: csiNodes && new Map(csiNodes.map(toAttachLimits)),
    namespaceLimits: orNone(limits),
    workloads: orNone(workloadKinds.flatMap(([kind, items]) => items.map((raw) => toWorkload(kind, raw)))),
  };
}

/**
 * A listing does not say how it was filtered. Pods of several namespaces show `-A`, and running pods of the cluster's
 * own beside them show that no selector picked only the waiting ones, or one team's.
 */
function isClusterWide({ pods, nodes, namespaces }: Partial<Evidence>): boolean {
  const seen = new Set<string>();
  const hosts = new Set<string>();
  let hasOthers = false;
  for (const pod of pods?.values() ?? []) {
    seen.add(pod.namespace);
    if (pod.nodeName === undefined) continue;
    hosts.add(pod.nodeName);
    hasOthers ||= pod.namespace === "kube-system" || isSchedulerPod(pod);
  }
  if (seen.size < 2) return false;
  // A selector on pods' fields is an error for other kinds, and one on labels would drop them.
  return (namespaces?.size ?? 0) > 1 || (nodes !== undefined && hosts.size > 0) || (hasOthers && hosts.size > 1);
}

function completePartsOf(parts: Partial<Evidence>): Set<CompletePart> {
  const complete = new Set<CompletePart>();
  const clusterWide = isClusterWide(parts);
  if (clusterWide) complete.add("pods");
  if (parts.nodes) complete.add("nodes");
  if (parts.claims || (clusterWide && (parts.volumes || parts.storageClasses))) complete.add("claims");
  return complete;
}

function newestTimeIn(listed: readonly Listed[], { pods, events }: Partial<Evidence>): number | undefined {
  let newest = events?.at(-1)?.lastSeenAt;
  for (const pod of pods?.values() ?? []) newest = laterOf(newest, pod.createdAt);
  let latest = "";
  for (const { changedAt } of listed) if (changedAt > latest) latest = changedAt;
  return laterOf(newest, timeOf(latest));
}

/** What `kubectl get` printed. Only a whole `List` can show that something does not exist. */
export function readListing(name: string, listed: readonly Listed[], isWholeList: boolean): Evidence {
  const parts = readObjects(listed);
  const complete = isWholeList ? completePartsOf(parts) : new Set<CompletePart>();
  return {
    ...parts,
    claims: parts.claims ?? (complete.has("claims") ? new Map() : undefined),
    sources: [{ kind: "objects", name, observedAt: newestTimeIn(listed, parts) }],
    complete,
  };
}
