import type { Evidence } from "../../model/evidence.ts";
import type { Namespace } from "../../model/kubernetes.ts";
import type { LabelSelector, Labels, Pod, PodAffinityTerm, Requirement } from "../../model/pod.ts";
import type { Application, Ask, UsageTracker } from "../../model/scheduler.ts";
import { isInScope, type Scope } from "../../model/scope.ts";
import { requirementsOf } from "../../predicates/labels.ts";
import { affinityTermsOf } from "../../predicates/neighbours.ts";
import type { Own } from "./own.ts";

// Other tenants' pods and applications are made anew from the fields that the gates compute on. A field that is
// added to the model stays out until it is named here.

function confinedLabels(labels: Labels, { word }: Own): Labels {
  return Object.fromEntries(Object.entries(labels).map(([key, value]) => [word(key), word(value)]));
}

export function confinedSelector(selector: LabelSelector | undefined, own: Own): LabelSelector | undefined {
  const confined = ({ key, operator, values }: Requirement): Requirement => ({
    key: own.word(key),
    operator,
    values: values?.map(own.word),
  });
  return selector && { matchExpressions: requirementsOf(selector).map(confined) };
}

export function confinedTerm(term: PodAffinityTerm, own: Own): PodAffinityTerm {
  return {
    topologyKey: term.topologyKey,
    labelSelector: confinedSelector(term.labelSelector, own),
    namespaceSelector: confinedSelector(term.namespaceSelector, own),
    namespaces: term.namespaces?.map(own.word),
  };
}

export function foreignPod(pod: Pod, own: Own): Pod {
  const { nodeName, phase, deleting, priority, hostPorts, overhead, podLevelRequests } = pod;
  const terms = affinityTermsOf(pod, "podAntiAffinity").map((term) => confinedTerm(term, own));
  return {
    namespace: own.word(pod.namespace),
    name: own.standIn(pod.name),
    uid: pod.uid && own.standIn(pod.uid),
    labels: confinedLabels(pod.labels, own),
    annotations: {},
    nodeName,
    phase,
    deleting,
    priority,
    hostPorts,
    overhead,
    podLevelRequests,
    containers: pod.containers.map(({ role, requests, resizing }) => ({
      name: own.standIn(""),
      role,
      requests,
      resizing,
    })),
    affinity:
      terms.length > 0 ? { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: terms } } : undefined,
  };
}

/** Everyone may know why the scheduler itself is down. */
export function schedulerPod(pod: Pod, own: Own): Pod {
  const containers = pod.containers.map(({ name, role, requests, waiting, lastEnd }) => ({
    ...{ name, role, requests, lastEnd },
    waiting: waiting && { reason: waiting.reason },
  }));
  return { ...foreignPod(pod, own), namespace: pod.namespace, name: pod.name, containers };
}

export function foreignNamespace({ name, labels }: Namespace, own: Own): Namespace {
  return { name: own.word(name), labels: confinedLabels(labels, own), annotations: {} };
}

export function foreignAsk(
  { uid, pod, resources, priority, requestedAt, nodeName, placeholder, requiredNode }: Ask,
  own: Own,
): Ask {
  const [namespace = "", name] = pod?.split("/") ?? [];
  const key = name && `${own.word(namespace)}/${own.standIn(name)}`;
  return { uid: own.standIn(uid), pod: key, resources, priority, requestedAt, nodeName, placeholder, requiredNode };
}

/** Two tenants' pods can share an application, so each ask is judged by itself. */
export function confinedApplication(application: Application, scope: Scope, own: Own): Application {
  const { id, state, pastStates, submittedAt, backoffUntil } = application;
  const isOwn = own.applications.has(id);
  const confined = (ask: Ask): Ask =>
    (ask.pod === undefined ? isOwn : isInScope(scope, ask.pod.split("/")[0])) ? ask : foreignAsk(ask, own);
  return {
    ...(isOwn ? application : { id: own.standIn(id), state, pastStates, submittedAt, backoffUntil, placeholders: [] }),
    queue: own.path(application.queue),
    user: own.word(application.user),
    groups: application.groups?.map(own.word),
    asks: application.asks?.map(confined),
    allocations: application.allocations.map(confined),
  };
}

export function confinedUsage(trackers: Evidence["userUsage"], own: Own): Evidence["userUsage"] {
  const confined = ({ queues, chargedGroups = {} }: UsageTracker): UsageTracker => ({
    queues: new Map(
      [...queues].map(([path, { used, applications }]) => [
        own.path(path),
        { used, applications: applications.map(own.application) },
      ]),
    ),
    chargedGroups: Object.fromEntries(
      Object.entries(chargedGroups).map(([id, group]) => [own.application(id), own.word(group)]),
    ),
  });
  return trackers && new Map([...trackers].map(([name, tracker]) => [own.word(name), confined(tracker)]));
}
