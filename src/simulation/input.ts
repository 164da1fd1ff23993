import type { Namespace, Node } from "../model/kubernetes.ts";
import type { NodeSelectorTerm, Pod } from "../model/pod.ts";
import type { LimitHolder, PartitionConfig } from "../model/queue-config.ts";
import type { Release } from "../model/release.ts";
import type { Resources } from "../model/resources.ts";
import type { Ask, Queues } from "../model/scheduler.ts";
import type { DoubtKind } from "./outcome.ts";

/** A pod that runs or waits. */
export interface PodInput {
  /** `namespace/name`, by which the outcome tells of it. */
  key: string;
  ask: Ask;
  /** For its labels and constraints. */
  pod?: Pod;
  /** A node must match one term of each list. An empty list is a claim that no node can mount. */
  volumeTerms?: NodeSelectorTerm[][];
  /** The shim keeps it from the core until the application's placeholders are placed. */
  isHeld?: boolean;
  /** It is held until the application's first pod has started, too. */
  follows?: boolean;
  /** What is not known of where it may run. */
  doubt?: DoubtKind;
}

export interface ApplicationInput {
  id: string;
  /** Absent if no placement rule takes it. */
  queue?: string;
  user: string;
  groups: readonly string[];
  chargedGroup?: string;
  submittedAt?: number;
  /** Past Accepted, so that no `maxapplications` holds it back. */
  isRunning: boolean;
  /** It is counted in its queues' running applications. */
  hasSlot: boolean;
  pods: readonly PodInput[];
  /** In place of `pods`, where all of them run and stay. Those are most of a cluster, and few runs look at them. */
  resting?: { count: number; pods(): readonly PodInput[] };
}

export function podsOf({ pods, resting }: ApplicationInput): readonly PodInput[] {
  return resting?.pods() ?? pods;
}

export interface NodeInput {
  name: string;
  /** Without it, the node is taken to have whatever labels a pod asks for, and no taints. */
  node?: Node;
  capacity: Resources;
  available?: Resources;
  cordoned: boolean;
  /** UIDs. */
  reservedFor: readonly string[];
}

export interface LimitInput {
  queue: string;
  holder: LimitHolder;
  max: Resources;
  maxApplications?: number;
}

/** What queues.yaml decides. */
export interface Rules {
  queues: Queues;
  partition?: Pick<PartitionConfig, "preemptionEnabled" | "quotaPreemptionEnabled" | "nodeSorting">;
  /** Must agree for applications of the same queue, user and groups. */
  limitsOf(application: ApplicationInput): LimitInput[];
}

export interface ClusterInput {
  release?: Release;
  now?: number;
  rules: Rules;
  nodes: readonly NodeInput[];
  applications: readonly ApplicationInput[];
  /** Bound pods outside every application. Their room is already missing from their nodes' `available`. */
  otherPods(): readonly Pod[];
  /** One of those is being deleted. */
  isOtherLeaving: boolean;
  /** It holds `otherPods` and the resting ones, so that a selector can be tried without calling for either. */
  boundPods: readonly Pod[];
  namespaces?: ReadonlyMap<string, Namespace>;
  /** Only the scheduler's own account of the nodes shows them. */
  hidesReservations: boolean;
  /** What is missing from the evidence as a whole. */
  doubts: readonly DoubtKind[];
}

export interface Changes {
  /** Only the limits and settings are read: what the queues hold stays as it is. */
  rules?: Rules;
  /** New nodes, and ones that replace those of their name. */
  nodes?: readonly NodeInput[];
  /** Application ids. */
  end?: readonly string[];
  /** Keys of pods, running or waiting. */
  remove?: readonly string[];
  /** Their pods join the live application of that id, or begin one, and replace any pod of their key. */
  submit?: readonly ApplicationInput[];
}

/** Steps of work that are left. Pass one object to every run of a search, to bound the whole. */
export interface Budget {
  left: number;
}

export interface RunOptions {
  /** The key of the one pod that matters. Orders are then chosen against it, and end once it is decided. */
  watch?: string;
  /** Try no further order after one in which the watched pod does not start. `never` then means "not always". */
  stopsAtFailure?: boolean;
  /** How far ahead to wait for a delay to run out. Five minutes by default. */
  withinMs?: number;
  /** Fewer are tried where each is dear, but at least three. */
  mostOrders?: number;
  budget?: Budget;
}
