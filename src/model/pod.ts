import type { Resources } from "./resources.ts";
import { shell } from "./shell.ts";

export type Labels = Readonly<Record<string, string>>;

// Selectors, tolerations and affinity keep Kubernetes' own shape, so that they are shared with the parsed input, not copied.

export interface Requirement {
  key: string;
  operator: string;
  values?: string[];
}

export interface LabelSelector {
  matchLabels?: Labels;
  matchExpressions?: Requirement[];
}

export interface NodeSelectorTerm {
  matchExpressions?: Requirement[];
  matchFields?: Requirement[];
}

export interface Toleration {
  key?: string;
  operator?: string;
  value?: string;
  effect?: string;
}

export interface PodAffinityTerm {
  labelSelector?: LabelSelector;
  namespaces?: string[];
  namespaceSelector?: LabelSelector;
  topologyKey: string;
}

export interface Affinity {
  nodeAffinity?: { requiredDuringSchedulingIgnoredDuringExecution?: { nodeSelectorTerms?: NodeSelectorTerm[] } };
  podAffinity?: { requiredDuringSchedulingIgnoredDuringExecution?: PodAffinityTerm[] };
  podAntiAffinity?: { requiredDuringSchedulingIgnoredDuringExecution?: PodAffinityTerm[] };
}

export interface SpreadConstraint {
  maxSkew: number;
  topologyKey: string;
  whenUnsatisfiable: string;
  labelSelector?: LabelSelector;
  matchLabelKeys?: string[];
  minDomains?: number;
  nodeAffinityPolicy?: string;
  nodeTaintsPolicy?: string;
}

/** Where a pod may go. A task group states the same for its placeholders. */
export interface NodeConstraints {
  nodeSelector?: Labels;
  tolerations?: Toleration[];
  affinity?: Affinity;
  spread?: SpreadConstraint[];
}

export interface HostPort {
  port: number;
  protocol: string;
  hostIp?: string;
}

export interface Container {
  name: string;
  image?: string;
  /** A sidecar is an init container with `restartPolicy: Always`. */
  role: "main" | "init" | "sidecar";
  /** A limit without a request counts as the request, as the API server would default it. */
  requests: Resources;
  /** While it is resized in place: the largest of its spec and status, or what it keeps if the resize was refused. */
  resizing?: Resources;
  /** Why the kubelet has not started it, such as `ImagePullBackOff`. */
  waiting?: { reason: string; message?: string };
  /** How it ended, or how its previous run did, such as `OOMKilled`. */
  lastEnd?: { reason: string; exitCode?: number };
  restarts?: number;
}

export interface Owner {
  kind: string;
  name: string;
}

/** What a source does not show of a pod. An absent field means "none" unless it is listed here. */
export const POD_PARTS = [
  "schedulerName",
  "affinity",
  "tolerations",
  "volumes",
  "hostPorts",
  "spread",
  "gates",
  "initContainers",
  "spec",
  "labels",
  "annotations",
] as const;
export type HiddenPodPart = (typeof POD_PARTS)[number];

/** Times, here and everywhere in the model, are milliseconds since 1970. */
export interface Pod extends NodeConstraints {
  /** Empty, as `name` can be too, where a paste does not give it. */
  namespace: string;
  name: string;
  uid?: string;
  labels: Labels;
  /** `kubectl describe` cuts long values short, and they then end in `...`. */
  annotations: Labels;
  createdAt?: number;
  /** When it was bound to its node. */
  scheduledAt?: number;
  deleting?: boolean;
  owners?: Owner[];
  schedulerName?: string;
  nodeName?: string;
  phase?: string;
  reason?: string;
  message?: string;
  /** The `PodScheduled` condition when it is False. Reason `Unschedulable` is the signal to autoscalers. */
  unscheduled?: { reason?: string; message?: string };
  priority?: number;
  priorityClass?: string;
  preemptionPolicy?: string;
  containers: Container[];
  overhead?: Resources;
  podLevelRequests?: Resources;
  hostPorts?: HostPort[];
  gates?: string[];
  /** Names of the PersistentVolumeClaims that it mounts, generic ephemeral volumes included. */
  claims?: string[];
  usesResourceClaims?: boolean;
  hidden?: readonly HiddenPodPart[];
}

export function podKey(pod: { namespace: string; name: string }): string {
  return pod.namespace === "" ? pod.name : `${pod.namespace}/${pod.name}`;
}

export function isHidden(pod: Pod, part: HiddenPodPart): boolean {
  return pod.hidden?.includes(part) ?? false;
}

/** As the subject of a sentence. */
export function podInWords(pod: Pod): string {
  return pod.name === "" ? "The pod" : `Pod ${podKey(pod)}`;
}

/** For a command, with words to fill in for what is unknown. */
export function podInCommand(pod: Pod): Pod {
  return { ...pod, namespace: pod.namespace || "NAMESPACE", name: pod.name || "POD" };
}

export function kubectlOn(pod: Pod, verb: string): string {
  const { namespace, name } = podInCommand(pod);
  return shell`kubectl -n ${namespace} ${verb} pod ${name}`;
}

export function hasEnded(pod: Pod): boolean {
  return pod.phase === "Failed" || pod.phase === "Succeeded";
}
