import type { NodeConstraints } from "./pod.ts";
import type { LimitHolder, WrittenResources } from "./queue-config.ts";

// What someone asked to have written, as plain JSON, so that a later message can change it.
// Resources have the scheduler's names, and percentages are of the parent's size.

export interface Allowance {
  max?: WrittenResources;
  maxPercent?: number;
  maxApplications?: number;
}

export interface HolderAllowance extends Allowance {
  holder: LimitHolder;
}

export interface Team extends Allowance {
  name: string;
  percent?: number;
  /** Its part of what the percentages and the absolute sizes leave. */
  weight?: number;
  size?: WrittenResources;
  /** It may not borrow beyond its share. */
  isCapped?: boolean;
  isProtected?: boolean;
  priority?: number;
  submitters?: LimitHolder[];
  limits?: HolderAllowance[];
  teams: Team[];
}

export interface QueuesWish {
  kind: "queues";
  /** Its size is the cluster's. */
  root: Team;
  /** A queue is made on demand for each of these. */
  each?: Allowance & { of: "namespace" | "user"; size?: WrittenResources };
  preemption?: boolean;
  packsNodes?: boolean;
}

export interface Members extends NodeConstraints {
  name: string;
  count?: number;
  size: WrittenResources;
  /** The memory is Spark's heap, so the pod asks for more. */
  isHeap?: boolean;
  overhead?: string;
}

export interface GangWish {
  kind: "gang";
  groups: Members[];
  spark?: "jvm" | "python";
  overheadFactor?: number;
  isHard?: boolean;
  timeoutSeconds?: number;
}

/** A few settings for one queue of a file that the asker already has. */
export interface SettingsWish {
  kind: "settings";
  /** What an amount is for, where the words do not say. */
  of: "max" | "guaranteed" | "template" | "limits" | "acl";
  /** What a bare number counts: a resource, or `applications`. */
  unit?: string;
  path?: string;
  /** Its limits are in the order in which they were last spoken of. */
  team: Team;
  /** The topic that it was asked under. */
  topic: string;
}

export type Written = QueuesWish | GangWish | SettingsWish;
