import type {
  AttachLimit,
  Claim,
  ClusterEvent,
  Namespace,
  NamespaceLimit,
  Node,
  PriorityClass,
  StorageClass,
  Volume,
  VolumeTraits,
  Workload,
} from "../../model/kubernetes.ts";
import { podKey } from "../../model/pod.ts";
import { podSize } from "../../model/pod-size.ts";
import { parseKubernetesQuantity } from "../../model/quantity.ts";
import {
  type Fields,
  fieldsOf,
  flagOf,
  isFields,
  itemsOf,
  labelsOf,
  numberOf,
  someOf,
  textOf,
  textsOf,
  timeOf,
} from "../fields.ts";
import { kubernetesResourcesOf } from "../resource-lists.ts";
import { toNodeTerms, toSelector } from "./constraints.ts";
import { ownersOf, toPod } from "./pod.ts";

export function nameOf(raw: Fields): string {
  return textOf(fieldsOf(raw.metadata).name) ?? "";
}

export function namespaceOf(raw: Fields): string {
  return textOf(fieldsOf(raw.metadata).namespace) ?? "default";
}

function buildNode(metadata: Fields, spec: Fields, status: Fields): Node {
  const taints = itemsOf(spec.taints).map((raw) => ({
    key: textOf(raw.key) ?? "",
    value: textOf(raw.value),
    effect: textOf(raw.effect) ?? "",
  }));
  const ready = itemsOf(status.conditions).find((condition) => condition.type === "Ready");
  return {
    name: textOf(metadata.name) ?? "",
    labels: labelsOf(metadata.labels),
    taints,
    // The shim's cache leaves `unschedulable` out, but Kubernetes mirrors it in this taint.
    cordoned: spec.unschedulable === true || taints.some(({ key }) => key === "node.kubernetes.io/unschedulable"),
    ready: ready && ready.status === "True",
    allocatable: kubernetesResourcesOf(status.allocatable),
  };
}

export function toNode(raw: Fields): Node {
  return buildNode(fieldsOf(raw.metadata), fieldsOf(raw.spec), fieldsOf(raw.status));
}

export function toCachedNode(raw: Fields): Node {
  return buildNode(raw, raw, raw);
}

/** An event in the shape of either `v1` or `events.k8s.io/v1`. */
export function toEvent(raw: Fields): ClusterEvent {
  const about = fieldsOf(raw.involvedObject ?? raw.regarding);
  const series = fieldsOf(raw.series);
  return {
    about: {
      kind: textOf(about.kind) ?? "",
      namespace: textOf(about.namespace),
      name: textOf(about.name) ?? "",
      uid: textOf(about.uid),
    },
    type: textOf(raw.type) ?? "Normal",
    reason: textOf(raw.reason) ?? "",
    action: textOf(raw.action),
    message: (textOf(raw.message ?? raw.note) ?? "").trim(),
    from:
      textOf(fieldsOf(raw.source ?? raw.deprecatedSource).component) ??
      textOf(raw.reportingComponent ?? raw.reportingController),
    count: numberOf(series.count) ?? (numberOf(raw.count ?? raw.deprecatedCount) || 1),
    lastSeenAt:
      timeOf(series.lastObservedTime) ??
      timeOf(raw.lastTimestamp ?? raw.deprecatedLastTimestamp) ??
      timeOf(raw.eventTime) ??
      timeOf(fieldsOf(raw.metadata).creationTimestamp),
  };
}

export function oldestFirst(left: ClusterEvent, right: ClusterEvent): number {
  return (left.lastSeenAt ?? 0) - (right.lastSeenAt ?? 0);
}

export function toNamespace(raw: Fields): Namespace {
  const { labels, annotations } = fieldsOf(raw.metadata);
  return { name: nameOf(raw), labels: labelsOf(labels), annotations: labelsOf(annotations) };
}

function traitsOf({ accessModes, volumeMode }: Fields, amounts: unknown): VolumeTraits {
  const bytes = Number(parseKubernetesQuantity("storage", labelsOf(amounts).storage ?? "0") ?? 0);
  return { accessModes: textsOf(accessModes), bytes, isBlock: volumeMode === "Block" };
}

function annotationOf(raw: Fields, key: string): string | undefined {
  return textOf(fieldsOf(fieldsOf(raw.metadata).annotations)[key]);
}

function storageClassOf(raw: Fields): string | undefined {
  return annotationOf(raw, "volume.beta.kubernetes.io/storage-class") ?? textOf(fieldsOf(raw.spec).storageClassName);
}

export function toClaim(raw: Fields): Claim {
  const spec = fieldsOf(raw.spec);
  return {
    namespace: namespaceOf(raw),
    name: nameOf(raw),
    phase: textOf(fieldsOf(raw.status).phase),
    volumeName: textOf(spec.volumeName),
    storageClass: storageClassOf(raw),
    needs: traitsOf(spec, fieldsOf(spec.resources).requests),
    selector: toSelector(spec.selector),
    selectedNode: annotationOf(raw, "volume.kubernetes.io/selected-node"),
    deleting: fieldsOf(raw.metadata).deletionTimestamp ? true : undefined,
  };
}

export function toVolume(raw: Fields): Volume {
  const spec = fieldsOf(raw.spec);
  const { namespace, name } = labelsOf(spec.claimRef);
  return {
    name: nameOf(raw),
    labels: labelsOf(fieldsOf(raw.metadata).labels),
    nodeTerms: toNodeTerms(fieldsOf(spec.nodeAffinity).required),
    storageClass: storageClassOf(raw),
    offers: traitsOf(spec, spec.capacity),
    driver: textOf(fieldsOf(spec.csi).driver) ?? annotationOf(raw, "pv.kubernetes.io/migrated-to"),
    claim: namespace && name && podKey({ namespace, name }),
    isAvailable: fieldsOf(raw.status).phase === "Available" && !fieldsOf(raw.metadata).deletionTimestamp,
  };
}

export function toPriorityClass(raw: Fields): PriorityClass {
  return {
    name: nameOf(raw),
    priority: numberOf(raw.value) ?? 0,
    preemptionPolicy: textOf(raw.preemptionPolicy),
    isDefault: raw.globalDefault === true,
  };
}

export function toStorageClass(raw: Fields): StorageClass {
  return {
    name: nameOf(raw),
    provisioner: textOf(raw.provisioner),
    waitsForConsumer: raw.volumeBindingMode === "WaitForFirstConsumer",
    allowedTopologies: someOf(raw.allowedTopologies, (term) => ({
      matchExpressions: itemsOf(term.matchLabelExpressions).map(({ key, values }) => ({
        key: textOf(key) ?? "",
        operator: "In",
        values: textsOf(values),
      })),
    })),
  };
}

/** From a CSINode, which has its node's name. */
export function toAttachLimits(raw: Fields): [node: string, AttachLimit[]] {
  const limits = itemsOf(fieldsOf(raw.spec).drivers).flatMap(({ name, allocatable }) => {
    const most = numberOf(fieldsOf(allocatable).count);
    return most === undefined ? [] : { driver: textOf(name) ?? "", most };
  });
  return [nameOf(raw), limits];
}

export function toResourceQuota(raw: Fields): NamespaceLimit {
  const { hard, scopes, scopeSelector } = fieldsOf(raw.spec);
  return {
    kind: "ResourceQuota",
    namespace: namespaceOf(raw),
    name: nameOf(raw),
    bounds: labelsOf(hard),
    used: labelsOf(fieldsOf(raw.status).used),
    isScoped: textsOf(scopes).length > 0 || isFields(scopeSelector),
  };
}

export function toLimitRange(raw: Fields): NamespaceLimit {
  const bounds = itemsOf(fieldsOf(raw.spec).limits).flatMap((limit) =>
    ["max", "min", "maxLimitRequestRatio"].flatMap((bound) =>
      Object.entries(labelsOf(limit[bound])).map(([resource, amount]) => [`${bound}.${resource}`, amount]),
    ),
  );
  return { kind: "LimitRange", namespace: namespaceOf(raw), name: nameOf(raw), bounds: Object.fromEntries(bounds) };
}

function statusOf(status: Fields): string | undefined {
  const spark = fieldsOf(status.applicationState);
  const ending = itemsOf(status.conditions).findLast(
    ({ type, status }) => status === "True" && /Fail|^Complete$|Suspended/.test(textOf(type) ?? ""),
  );
  const words = ending
    ? [ending.type, ending.reason, ending.message]
    : [
        spark.state ?? status.jobDeploymentStatus ?? status.state ?? status.phase,
        spark.errorMessage ?? status.message ?? status.reason,
      ];
  return words.flatMap((word) => textOf(word) ?? []).join(": ") || undefined;
}

function podsOfJob(spec: Fields, status: Fields): Workload["pods"] {
  const isOver = itemsOf(status.conditions).some(
    ({ type, status }) =>
      status === "True" && /^(?:Complete|Failed|FailureTarget|SuccessCriteriaMet)$/.test(String(type)),
  );
  const succeeded =
    (numberOf(status.succeeded) ?? 0) + textsOf(fieldsOf(status.uncountedTerminatedPods).succeeded).length;
  // Without `completions`, the first success ends the making of pods.
  const left = (numberOf(spec.completions) ?? (succeeded > 0 ? 0 : Infinity)) - succeeded;
  const wanted = isOver || spec.suspend === true ? 0 : Math.min(numberOf(spec.parallelism) ?? 1, Math.max(left, 0));
  return { wanted, made: numberOf(status.active) ?? 0 };
}

function podsOf(kind: string, { apiVersion }: Fields, spec: Fields, status: Fields): Workload["pods"] {
  // Other groups have kinds of these names, which count otherwise.
  if (!/^(?:batch|apps)\//.test(textOf(apiVersion) ?? "apps/")) return undefined;
  if (kind === "Job") return podsOfJob(spec, status);
  if (kind === "DaemonSet") {
    return { wanted: numberOf(status.desiredNumberScheduled) ?? 0, made: numberOf(status.currentNumberScheduled) ?? 0 };
  }
  const isReplicated = ["Deployment", "ReplicaSet", "StatefulSet"].includes(kind);
  return isReplicated ? { wanted: numberOf(spec.replicas) ?? 1, made: numberOf(status.replicas) ?? 0 } : undefined;
}

export function toWorkload(kind: string, raw: Fields): Workload {
  const spec = fieldsOf(raw.spec);
  const pods = podsOf(kind, raw, spec, fieldsOf(raw.status));
  const lacksPods = pods !== undefined && pods.made < pods.wanted && isFields(spec.template);
  return {
    kind,
    namespace: namespaceOf(raw),
    name: nameOf(raw),
    owners: ownersOf(fieldsOf(raw.metadata)),
    suspended: flagOf(spec.suspend ?? fieldsOf(spec.runPolicy).suspend),
    status: statusOf(fieldsOf(raw.status)),
    pods,
    podRequests: lacksPods ? podSize(toPod(fieldsOf(spec.template)), undefined) : undefined,
  };
}
