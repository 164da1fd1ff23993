import type { LimitHolder } from "../model/queue-config.ts";

/** Least and most, over the orders that were tried. */
export type Range = [least: number, most: number];

export type Frequency = "always" | "sometimes" | "never";

export type DoubtKind =
  // Missing from the evidence.
  | "queues"
  | "config"
  | "applications"
  | "nodes"
  | "node-labels"
  | "pod-spec"
  | "neighbours"
  | "priority"
  | "reservations"
  // There, but not modelled.
  | "volumes"
  | "resource-claims"
  | "backoff"
  | "stateaware"
  | "old-preemption"
  | "required-node"
  | "huge-amounts"
  /** The budget ran out. */
  | "work";

/** Something that could make the outcome untrue, with the first pod or queue at which it was met. */
export interface Doubt {
  kind: DoubtKind;
  pod?: string;
  queue?: string;
}

/** The first thing that holds a pod once nothing more moves. A `max` on root is the size of the cluster. */
export type Hold =
  | { kind: "max-applications"; queue: string; holder?: LimitHolder }
  | { kind: "max"; queue: string; holder?: LimitHolder; resource: string }
  /** With `preempted`, it starts first. */
  | { kind: "no-room" | "filters" | "reserved" | "placeholders" | "rejected" | "removed" | "preempted" };

/** The condition of preemption that fails. Amounts are in the scheduler's units. */
export type Obstacle =
  | { kind: "release" | "partition-disabled" | "policy-never" | "already-preempted" | "ten-ahead" }
  /** A user's limit, `maxapplications` or its gang stops it before preemption is thought of. */
  | { kind: "not-reached" }
  | { kind: "no-guarantee"; queue: string }
  | { kind: "over-guarantee"; queue: string; resource: string; guaranteed: number; used: number; asked: number }
  | { kind: "delay"; queue: string; delayMs: number; leftMs: number }
  /** Victims must be inside `queue`: by its `preemption.policy`, or because the pod does not fit under its max. */
  | { kind: "fence" | "full-queue"; queue: string }
  /** `queue` is the victims' own. */
  | { kind: "victims-disabled" | "victims-guaranteed"; queue: string }
  /** A `priority.offset` or `priority.policy: fence` on `queue` puts the victims above the pod. */
  | { kind: "offset" | "priority-fence"; queue: string; offset: number }
  | { kind: "priority"; queue: string; priority: number; victimPriority: number }
  /** Nothing runs in another queue, or only pods that belong to their node. */
  | { kind: "no-victims" }
  /** There are victims, but those that it may take free too little on any node that it can use. */
  | { kind: "too-little" };

export interface Start {
  pod: string;
  application: string;
  queue: string;
  isPlaceholder: boolean;
  node: string;
  /** From 1, among all that start in that order. */
  position: number;
  /** Roughly, from now. */
  afterMs: number;
  /** Whom it preempted. */
  victims: string[];
}

export interface Fate {
  application: string;
  starts: Frequency;
  /** From the order in which it starts latest. */
  start?: Start;
  /** From the first order in which it does not start. */
  hold?: Hold;
}

/** Why another pod is served before the watched one. */
export type Precedence = "reservation" | "queue" | "priority" | "share" | "age" | "chance" | "fits" | "race";

export interface WatchedFate extends Fate {
  /** What starts before it, or instead of it, in the order that is worst for it. */
  ahead: Array<Start & { because: Precedence }>;
  /** Why it does not preempt, in the first order in which it does not start. */
  obstacle?: Obstacle;
}

export interface Victim {
  pod: string;
  application: string;
  queue: string;
  preempted: Frequency;
  /** Who takes its place. Nobody does where a max was lowered. */
  by?: { application: string };
  afterMs: number;
}

/** Under `watch`, only `watched`, `victims` so far and `doubts` are filled in. Placeholders count only in `ahead`. */
export interface Outcome {
  orders: number;
  watched?: WatchedFate;
  /** Every pod that waits or is submitted, by key. */
  pods: ReadonlyMap<string, Fate>;
  /** How many of those start, by application. */
  applications: ReadonlyMap<string, Range>;
  starts: Range;
  /** Of the pods that run now. */
  preempts: Range;
  victims: Victim[];
  /** Claim nothing as checked unless this is empty. */
  doubts: Doubt[];
}
