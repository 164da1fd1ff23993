import type { Labels } from "./pod.ts";

/** Quantities as they were written, since the spelling matters: `150000` is not `150000M`. */
export type WrittenResources = Readonly<Record<string, string>>;

export interface LimitConfig {
  description?: string;
  users: string[];
  groups: string[];
  maxResources?: WrittenResources;
  maxApplications?: number;
}

export interface TemplateConfig {
  max?: WrittenResources;
  guaranteed?: WrittenResources;
  maxApplications?: number;
  properties?: Labels;
}

export interface QueueConfig extends TemplateConfig {
  /** As written; the scheduler lower-cases it. */
  name: string;
  /** Only an explicit `parent: true`. A queue with children is a parent either way. */
  parent: boolean;
  submitAcl?: string;
  adminAcl?: string;
  childTemplate?: TemplateConfig;
  limits: LimitConfig[];
  children: QueueConfig[];
}

export interface PlacementRule {
  name: string;
  create: boolean;
  value?: string;
  parent?: PlacementRule;
  filter?: { type: string; users: string[]; groups: string[] };
}

/** The partition `default`, the only one that Kubernetes pods go to. Its limits stand on `root`. */
export interface PartitionConfig {
  root: QueueConfig;
  placementRules: PlacementRule[];
  preemptionEnabled?: boolean;
  quotaPreemptionEnabled?: boolean;
  nodeSorting?: { type?: string; weights?: Labels };
  /** Kept so that a file written from this loses nothing. */
  groupResolver?: string;
}

/** The scheduler puts a root above a partition's top queues, unless they are a single one of that name. */
export function writtenRoot<Queue extends { name?: string }>([first, second]: readonly Queue[]): Queue | undefined {
  return first?.name?.toLowerCase() === "root" && !second ? first : undefined;
}

/** Every configured queue by its lower-case path, parents first. */
export function configuredQueues(config: PartitionConfig): Map<string, QueueConfig> {
  const queues = new Map([["root", config.root]]);
  for (const [path, queue] of queues) {
    for (const child of queue.children) queues.set(`${path}.${child.name.toLowerCase()}`, child);
  }
  return queues;
}

/** Names one entry of a queue's `limits`. The name may be `*`. */
export interface LimitHolder {
  kind: "user" | "group";
  name: string;
}

/** One change to queues.yaml. `queue` is a lower-case path, and amounts are in the scheduler's units. */
export type ConfigChange = { queue: string } & (
  | { set: "max" | "guaranteed" | "template-max"; resource: string; amount: bigint; written?: string }
  | { set: "max-applications"; count: number }
  | { set: "limit-resource"; holder: LimitHolder; resource: string; amount: bigint }
  | { set: "limit-applications"; holder: LimitHolder; count: number }
  | { set: "submit-access"; holder: LimitHolder }
  | { set: "property"; key: string; value: string }
  | { set: "new-leaf" }
);
