import type { EveryField } from "../model/collections.ts";
import { type CompletePart, type Evidence, NO_EVIDENCE, observedAt } from "../model/evidence.ts";
import { CONFIGS_MAP, DEFAULTS_MAP } from "../model/installation.ts";
import type { ClusterEvent, Installation, StoredConfig } from "../model/kubernetes.ts";
import type { Application } from "../model/scheduler.ts";
import { mergeHistories } from "./merge-histories.ts";
import { mergePods } from "./merge-pods.ts";
import { withEventsNamed } from "./unnamed-events.ts";

type Index<Item> = ReadonlyMap<string, Item> | undefined;

function overlay<Item>(older: Index<Item>, newer: Index<Item>, newerIsWhole: boolean = false): Index<Item> {
  return older && newer && !newerIsWhole ? new Map([...older, ...newer]) : (newer ?? older);
}

/** Drops the older items that the newer list has too. */
function union<Item>(
  older: Item[] | undefined,
  newer: Item[] | undefined,
  keyOf: (item: Item) => string,
): Item[] | undefined {
  if (!older || !newer) return newer ?? older;
  const keys = new Set(newer.map(keyOf));
  return [...older.filter((item) => !keys.has(keyOf(item))), ...newer];
}

function keyOfObject({ kind, namespace, name }: { kind: string; namespace: string; name: string }): string {
  return `${kind}/${namespace}/${name}`;
}

function mergeApplications(older: Evidence, newer: Evidence): Application[] | undefined {
  if (newer.complete.has("applications") && newer.sources[0]?.kind === "dump") return newer.applications;
  // A live read lists only what is active, and before 1.5 cannot list rejections.
  const kept = newer.complete.has("applications")
    ? older.applications?.filter(({ rejection }) => rejection !== undefined)
    : older.applications;
  return union(kept, newer.applications, ({ id }) => id);
}

function mergeEvents(older: Evidence, newer: Evidence): ClusterEvent[] | undefined {
  if (!older.events || !newer.events) return newer.events ?? older.events;
  const keyOf = ({ about, reason, message }: ClusterEvent): string =>
    [about.kind.toLowerCase(), about.name, about.uid, about.namespace, reason, message.replace(/\s+/g, " ")].join("\n");
  const looseKeyOf = (event: ClusterEvent): string =>
    keyOf({ ...event, about: { ...event.about, uid: undefined, namespace: undefined } });
  const all = union(older.events, newer.events, keyOf) ?? [];
  // A printed line gives way to the object that it was printed from, which has the time and the UID.
  const timed = new Set(all.filter((event) => event.lastSeenAt !== undefined).map(looseKeyOf));
  const now = observedAt(newer) ?? observedAt(older) ?? 0;
  const timeOf = (event: ClusterEvent): number => event.lastSeenAt ?? now - (event.ageMs ?? 0);
  return all
    .filter((event) => event.lastSeenAt !== undefined || !timed.has(looseKeyOf(event)))
    .sort((left, right) => timeOf(left) - timeOf(right));
}

function mergeInstallation(older: Installation | undefined, newer: Installation | undefined): Installation | undefined {
  if (!older || !newer || older.namespace !== newer.namespace) return newer ?? older;
  return {
    namespace: newer.namespace,
    deployment: newer.deployment ?? older.deployment,
    settings: (newer.settings ?? older.settings) && { ...older.settings, ...newer.settings },
  } satisfies EveryField<Installation>;
}

function mergeStoredConfig(older: StoredConfig | undefined, newer: Evidence): StoredConfig | undefined {
  // The two ConfigMaps may come as two files, in either order.
  const isOverridden = older?.configMap?.name === CONFIGS_MAP && newer.storedConfig?.configMap?.name === DEFAULTS_MAP;
  return isOverridden && newer.sources[0]?.kind !== "live" ? older : (newer.storedConfig ?? older);
}

function mergeTwo(older: Evidence, newer: Evidence): EveryField<Evidence> {
  const isWhole = (part: CompletePart): boolean => newer.complete.has(part);
  // The scheduler's own word outranks an image's tag.
  const keepsRelease = newer.sources[0]?.kind === "objects" && older.sources.some(({ kind }) => kind === "dump");
  const release = keepsRelease ? (older.release ?? newer.release) : (newer.release ?? older.release);
  return {
    sources: [...older.sources, ...newer.sources],
    complete: new Set([...older.complete, ...newer.complete]),
    gaps: [...older.gaps, ...newer.gaps],
    release,
    releaseRange: release === undefined ? (newer.releaseRange ?? older.releaseRange) : undefined,
    kubernetesVersion: newer.kubernetesVersion ?? older.kubernetesVersion,
    pods: mergePods(older, newer),
    nodes: overlay(older.nodes, newer.nodes, isWhole("nodes")),
    events: mergeEvents(older, newer),
    namespaces: overlay(older.namespaces, newer.namespaces),
    claims: overlay(older.claims, newer.claims),
    volumes: overlay(older.volumes, newer.volumes),
    priorityClasses: overlay(older.priorityClasses, newer.priorityClasses),
    storageClasses: overlay(older.storageClasses, newer.storageClasses),
    workloads: union(older.workloads, newer.workloads, keyOfObject),
    attachLimits: overlay(older.attachLimits, newer.attachLimits),
    namespaceLimits: union(older.namespaceLimits, newer.namespaceLimits, keyOfObject),
    history: mergeHistories(older.history, newer.history),
    installation: mergeInstallation(older.installation, newer.installation),
    storedConfig: mergeStoredConfig(older.storedConfig, newer),
    queues: overlay(older.queues, newer.queues, newer.queues?.has("root") && newer.queues.size > 1),
    applications: mergeApplications(older, newer),
    nodeAccounts: overlay(older.nodeAccounts, newer.nodeAccounts, isWhole("nodes")),
    activeConfig: newer.activeConfig ?? older.activeConfig,
    // Usage from before the applications were read would contradict them.
    userUsage: overlay(isWhole("applications") ? undefined : older.userUsage, newer.userUsage),
    groupUsage: overlay(isWhole("applications") ? undefined : older.groupUsage, newer.groupUsage),
    health: newer.health ?? older.health,
    schedulerObservedAt: newer.schedulerObservedAt ?? older.schedulerObservedAt,
  };
}

/** Parts come oldest first. Their own times outrank that order, and one without a time follows all before it. */
export function mergeEvidence(parts: readonly Evidence[]): Evidence {
  let latest = 0;
  const dated = parts.map((part) => {
    const isLive = part.sources.some(({ kind }) => kind === "live");
    const time = observedAt(part) ?? latest;
    latest = Math.max(latest, time);
    return { part, time: isLive ? Number.MAX_SAFE_INTEGER : time };
  });
  const ordered = dated.sort((left, right) => left.time - right.time).map(({ part }) => part);
  return ordered.length > 0 ? withEventsNamed(ordered.reduce(mergeTwo)) : NO_EVIDENCE;
}
