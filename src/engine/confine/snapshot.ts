import { admissionSettingsFor } from "../../diagnosis/gates/admission.ts";
import { createLookups, isLive } from "../../diagnosis/snapshot/lookups.ts";
import { isOfSchedulerDeployment, type Snapshot } from "../../diagnosis/snapshot/snapshot.ts";
import { type EveryField, indexBy } from "../../model/collections.ts";
import type { Evidence } from "../../model/evidence.ts";
import { isPreemption } from "../../model/kubernetes.ts";
import { type Pod, podKey } from "../../model/pod.ts";
import { configuredQueues } from "../../model/queue-config.ts";
import type { Application } from "../../model/scheduler.ts";
import { isInScope, type Scope, withoutWithheld } from "../../model/scope.ts";
import { storageOfTenant } from "../../predicates/volumes.ts";
import { confinedHistory, confinedPreemption } from "./history.ts";
import { type Own, ownIn } from "./own.ts";
import { confinedConfig, confinedFile, confinedQueues } from "./queues.ts";
import { confinedWork } from "./rivals.ts";
import { confinedApplication, confinedUsage, foreignNamespace, foreignPod, schedulerPod } from "./work.ts";

const NAMES_IN_TEXT = /\broot(?:\.[\w:#/@-]+)+|(?<![\w./-])([a-z\d-]{1,63})\/[\w.-]+|"([a-z\d-]{1,63})"/g;

/** For what Kubernetes and the scheduler said to the asker, which may name another tenant's queue, namespace or pod. */
function textConfiner({ queues, evidence }: Snapshot, scope: Scope, own: Own): (text: string) => string {
  const namespaces = new Set(evidence.namespaces?.keys());
  for (const { namespace } of evidence.pods?.values() ?? []) namespaces.add(namespace);
  return (text) =>
    text.replace(NAMES_IN_TEXT, (whole, beforeSlash?: string, quoted?: string) => {
      const namespace = beforeSlash ?? quoted;
      if (namespace === undefined) return queues?.has(whole) ? own.path(whole) : whole;
      const isKnown = isInScope(scope, namespace) || (quoted !== undefined && own.word(quoted) === quoted);
      return namespaces.has(namespace) && !isKnown && namespace !== evidence.installation?.namespace
        ? own.standIn(whole)
        : whole;
    });
}

function confinedEvidence(
  snapshot: Snapshot,
  scope: Scope,
  own: Own,
  uidOf: (uid: string) => string,
  planned: readonly Pod[],
): Evidence {
  const { evidence } = snapshot;
  const { sources, complete, release, releaseRange, kubernetesVersion, nodes, storageClasses, schedulerObservedAt } =
    evidence;
  const { installation, storedConfig } = evidence;
  const isOwn = ({ namespace }: { namespace?: string }): boolean => isInScope(scope, namespace);
  const text = textConfiner(snapshot, scope, own);
  const remade = <Item>(
    items: ReadonlyMap<string, Item> | undefined,
    remake: (item: Item) => Item,
    keyOf: (item: Item) => string,
  ) => items && indexBy([...items.values()].map(remake), keyOf);
  const nameOf = ({ name }: { name: string }): string => name;

  function confinedPod(pod: Pod): Pod {
    if (isOwn(pod)) return pod.message ? { ...pod, message: text(pod.message) } : pod;
    return isOfSchedulerDeployment(snapshot, pod) ? schedulerPod(pod, own) : foreignPod(pod, own);
  }
  const events = evidence.events?.filter(({ about }) => isOwn(about));
  const preemption = (message: string): string => confinedPreemption(message, own);
  const { claims, volumes, attachLimits } = storageOfTenant(evidence, isOwn);
  const namespaces = scope.namespaces === "all" ? [] : scope.namespaces;
  return {
    ...{ sources, complete, release, releaseRange, kubernetesVersion, nodes, schedulerObservedAt },
    ...{ claims, volumes, storageClasses, attachLimits },
    namespaceLimits: evidence.namespaceLimits?.filter(isOwn),
    history: evidence.history && confinedHistory(evidence.history, scope, own, text),
    gaps: evidence.gaps.map((gap) => ({ ...gap, why: gap.why && withoutWithheld(text(gap.why)) })),
    pods: remade(evidence.pods, confinedPod, podKey),
    events: events?.map((event) => ({ ...event, message: (isPreemption(event) ? preemption : text)(event.message) })),
    namespaces: remade(
      evidence.namespaces,
      (one) => (isInScope(scope, one.name) ? one : foreignNamespace(one, own)),
      nameOf,
    ),
    workloads: evidence.workloads?.filter(isOwn),
    installation: installation && {
      namespace: installation.namespace,
      deployment: installation.deployment,
      settings: installation.settings && admissionSettingsFor(installation.settings, namespaces),
    },
    storedConfig: storedConfig && { text: "", configMap: storedConfig.configMap },
    queues: evidence.queues && confinedQueues(evidence.queues, own),
    applications: evidence.applications
      ?.filter((one) => isLive(one) || own.applications.has(one.id))
      .map((one) => ({ ...confinedApplication(one, scope, own), rejection: one.rejection && text(one.rejection) })),
    nodeAccounts: remade(evidence.nodeAccounts, (one) => ({ ...one, reservedFor: one.reservedFor.map(uidOf) }), nameOf),
    activeConfig: evidence.activeConfig && confinedConfig(evidence.activeConfig, own),
    userUsage: confinedUsage(evidence.userUsage, own),
    groupUsage: confinedUsage(evidence.groupUsage, own),
    priorityClasses: remade(
      evidence.priorityClasses,
      (one) =>
        planned.some(({ priorityClass }) => priorityClass === one.name) ? one : { ...one, name: own.standIn(one.name) },
      nameOf,
    ),
    health: undefined,
  } satisfies EveryField<Evidence>;
}

/**
 * The cluster as the asker may know it: every number, and stand-ins for other tenants' names. Diagnosis is given
 * nothing else, so no sentence of it can hold such a name.
 */
export function confine(snapshot: Snapshot, scope: Scope, planned: readonly Pod[] = []): Snapshot {
  const { release, now, usageFrom, hasAllApplications, stored } = snapshot;
  const own = ownIn(snapshot, scope, planned);
  const ownUids = new Set(
    snapshot.applications.flatMap(({ id, asks = [] }) => (own.applications.has(id) ? asks.map(({ uid }) => uid) : [])),
  );
  const uidOf = (uid: string): string => (ownUids.has(uid) ? uid : own.standIn(uid));
  const evidence = confinedEvidence(snapshot, scope, own, uidOf, planned);
  const config = snapshot.config && confinedConfig(snapshot.config, own);
  const reconstructed = (): Application[] => snapshot.applications.map((one) => confinedApplication(one, scope, own));
  return {
    ...{ release, now, usageFrom, hasAllApplications, evidence, config, scope },
    ownQueues: own.queues,
    work: () => confinedWork(snapshot, scope, own),
    lookups: createLookups(evidence, release),
    stored: stored && confinedFile(stored, release, own),
    configured: config ? configuredQueues(config) : new Map(),
    queues: evidence.queues ?? (snapshot.queues && confinedQueues(snapshot.queues, own)),
    applications: usageFrom === "pods" ? reconstructed() : (evidence.applications?.filter(isLive) ?? []),
    hosts: snapshot.hosts?.map((host) => ({ ...host, reservedFor: host.reservedFor.map(uidOf) })),
  } satisfies EveryField<Snapshot>;
}
