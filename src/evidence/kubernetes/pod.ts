import type { Container, HiddenPodPart, HostPort, Owner, Pod } from "../../model/pod.ts";
import { largerOfEach, type Resources } from "../../model/resources.ts";
import {
  type Fields,
  fieldsOf,
  isFields,
  itemsOf,
  labelsOf,
  NO_FIELDS,
  numberOf,
  someOf,
  textOf,
  timeOf,
} from "../fields.ts";
import { kubernetesResourcesOf, unlessEmpty } from "../resource-lists.ts";
import { toAffinity, toSpread, toTolerations } from "./constraints.ts";

// The shim's cache has a field for tolerations, but no release fills it in.
const HIDDEN_IN_CACHE: readonly HiddenPodPart[] = [
  "tolerations",
  "volumes",
  "hostPorts",
  "spread",
  "gates",
  "initContainers",
];

export function requestsOf(resources: unknown): Resources {
  const { requests, limits } = fieldsOf(resources);
  if (!isFields(limits)) return kubernetesResourcesOf(requests);
  const stated = fieldsOf(requests);
  for (const name in limits) {
    if (!(name in stated)) return kubernetesResourcesOf({ ...limits, ...stated });
  }
  return kubernetesResourcesOf(stated);
}

function isResizeRefused({ resize, conditions }: Fields): boolean {
  const isRefusal = ({ type, reason }: Fields): boolean => type === "PodResizePending" && reason === "Infeasible";
  return resize === "Infeasible" || itemsOf(conditions).some(isRefusal);
}

function resizingOf(requests: Resources, status: Fields, ofPod: Fields): Resources | undefined {
  if (status.resources === undefined && status.allocatedResources === undefined) return undefined;
  const running = kubernetesResourcesOf(fieldsOf(status.resources).requests);
  const allocated = kubernetesResourcesOf(status.allocatedResources);
  // Equal lists are one object.
  if (running === requests && (allocated === requests || allocated.size === 0)) return undefined;
  return status.resources && isResizeRefused(ofPod)
    ? running
    : largerOfEach(largerOfEach(requests, allocated), running);
}

function toContainer(raw: Fields, role: Container["role"], ofPod: Fields): Container {
  const statuses = role === "main" ? ofPod.containerStatuses : ofPod.initContainerStatuses;
  const requests = requestsOf(raw.resources);
  const status = itemsOf(statuses).find((candidate) => candidate.name === raw.name) ?? NO_FIELDS;
  const { waiting, terminated } = fieldsOf(status.state);
  const end = terminated ?? fieldsOf(status.lastState).terminated;
  return {
    name: textOf(raw.name) ?? "",
    image: textOf(raw.image) ?? textOf(status.image),
    role,
    requests,
    resizing: resizingOf(requests, status, ofPod),
    waiting: isFields(waiting) ? { reason: textOf(waiting.reason) ?? "", message: textOf(waiting.message) } : undefined,
    lastEnd: isFields(end) ? { reason: textOf(end.reason) ?? "", exitCode: numberOf(end.exitCode) } : undefined,
    restarts: numberOf(status.restartCount),
  };
}

function containersOf(spec: Fields, status: Fields): Container[] {
  const mains = itemsOf(spec.containers).map((raw) => toContainer(raw, "main", status));
  const starters = someOf(spec.initContainers, (raw) =>
    toContainer(raw, raw.restartPolicy === "Always" ? "sidecar" : "init", status),
  );
  return starters ? [...starters, ...mains] : mains;
}

function hostPortsOf(spec: Fields): HostPort[] | undefined {
  let hostPorts: HostPort[] | undefined;
  const sidecars = itemsOf(spec.initContainers).filter((raw) => raw.restartPolicy === "Always");
  for (const container of sidecars.concat(itemsOf(spec.containers))) {
    for (const raw of itemsOf(container.ports)) {
      const port = numberOf(raw.hostPort);
      if (!port) continue;
      hostPorts ??= [];
      hostPorts.push({ port, protocol: textOf(raw.protocol) ?? "TCP", hostIp: textOf(raw.hostIP) });
    }
  }
  return hostPorts;
}

function claimsOf(podName: string, volumes: unknown): string[] | undefined {
  let claims: string[] | undefined;
  for (const volume of itemsOf(volumes)) {
    const claim = volume.ephemeral
      ? `${podName}-${textOf(volume.name)}`
      : textOf(fieldsOf(volume.persistentVolumeClaim).claimName);
    if (claim === undefined) continue;
    claims ??= [];
    claims.push(claim);
  }
  return claims;
}

function scheduledCondition({ conditions }: Fields, status: "True" | "False"): Fields | undefined {
  return itemsOf(conditions).find((raw) => raw.type === "PodScheduled" && raw.status === status);
}

function unscheduledOf(status: Fields): Pod["unscheduled"] {
  const condition = scheduledCondition(status, "False");
  return condition && { reason: textOf(condition.reason), message: textOf(condition.message) };
}

export function ownersOf(metadata: Fields): Owner[] | undefined {
  return someOf(metadata.ownerReferences, (raw) => ({ kind: textOf(raw.kind) ?? "", name: textOf(raw.name) ?? "" }));
}

function buildPod(metadata: Fields, spec: Fields, status: Fields, hidden?: readonly HiddenPodPart[]): Pod {
  const name = textOf(metadata.name) ?? "";
  return {
    namespace: textOf(metadata.namespace) ?? "default",
    name,
    uid: textOf(metadata.uid),
    labels: labelsOf(metadata.labels),
    annotations: labelsOf(metadata.annotations),
    createdAt: timeOf(metadata.creationTimestamp),
    scheduledAt: timeOf(scheduledCondition(status, "True")?.lastTransitionTime),
    deleting: metadata.deletionTimestamp ? true : undefined,
    owners: ownersOf(metadata),
    schedulerName: textOf(spec.schedulerName),
    nodeName: textOf(spec.nodeName),
    phase: textOf(status.phase),
    reason: textOf(status.reason),
    message: textOf(status.message),
    unscheduled: unscheduledOf(status),
    priority: numberOf(spec.priority),
    priorityClass: textOf(spec.priorityClassName),
    preemptionPolicy: textOf(spec.preemptionPolicy),
    containers: containersOf(spec, status),
    overhead: unlessEmpty(kubernetesResourcesOf(spec.overhead)),
    podLevelRequests: unlessEmpty(kubernetesResourcesOf(fieldsOf(spec.resources).requests)),
    nodeSelector: isFields(spec.nodeSelector) ? labelsOf(spec.nodeSelector) : undefined,
    tolerations: toTolerations(spec.tolerations),
    affinity: toAffinity(spec.affinity),
    spread: toSpread(spec.topologySpreadConstraints),
    hostPorts: hostPortsOf(spec),
    gates: someOf(spec.schedulingGates, (gate) => textOf(gate.name) ?? ""),
    claims: claimsOf(name, spec.volumes),
    usesResourceClaims: itemsOf(spec.resourceClaims).length > 0 ? true : undefined,
    hidden,
  };
}

export function toPod(raw: Fields): Pod {
  return buildPod(fieldsOf(raw.metadata), fieldsOf(raw.spec), fieldsOf(raw.status));
}

/** A pod of the shim's cache, which has the fields of metadata and spec side by side. */
export function toCachedPod(raw: Fields): Pod {
  return buildPod(raw, raw, fieldsOf(raw.status), HIDDEN_IN_CACHE);
}
