import type { Labels } from "./pod.ts";
import type { Resources } from "./resources.ts";

/** A queue as the running scheduler reports it. */
export interface Queue {
  /** In lower case, as the scheduler keeps it. */
  path: string;
  isLeaf: boolean;
  /** False for a queue that a placement rule created. */
  isManaged: boolean;
  draining: boolean;
  /** Its own maximum, not an inherited one. Absent is unlimited. On root, it is the sum of the nodes. */
  max?: Resources;
  guaranteed?: Resources;
  allocated: Resources;
  /** What its waiting pods ask for together. */
  pending?: Resources;
  maxApplications?: number;
  /** Running applications plus accepted ones that hold allocations: what `maxapplications` is held against. */
  runningApplications?: number;
  /** Accepted applications that already hold a slot. */
  allocatingApplications?: string[];
  properties: Labels;
  template?: { max?: Resources; maxApplications?: number };
}

/** One entry of an ask's `allocationLog`. Entries are never cleared, so `lastAt` tells which still hold. */
export interface Attempt {
  message: string;
  count: number;
  lastAt: number;
}

/** A pod as the scheduler's core knows it: an ask while it waits, an allocation once it has a node. */
export interface Ask {
  uid: string;
  /** `namespace/name`. */
  pod?: string;
  resources: Resources;
  priority: number;
  requestedAt?: number;
  nodeName?: string;
  placeholder?: boolean;
  taskGroup?: string;
  requiredNode?: string;
  attempts?: Attempt[];
  schedulingAttempted?: boolean;
  triggeredScaleUp?: boolean;
  triggeredPreemption?: boolean;
  /** The pod that began its application, which is preempted last. */
  originator?: boolean;
  /** It was chosen as a victim, and has yet to exit. */
  preempted?: boolean;
}

export interface PlaceholderCount {
  taskGroup: string;
  count: number;
  size: Resources;
  replaced: number;
  timedOut: number;
}

export interface Application {
  id: string;
  /** Where it was placed, in lower case. For a rejected application, what it asked for. */
  queue: string;
  state: string;
  /** Every state that it has been in, oldest first. */
  pastStates: string[];
  /** When it entered each of those. */
  stateTimes?: number[];
  user: string;
  /** Not reported before 1.3. */
  groups?: string[];
  submittedAt?: number;
  rejection?: string;
  /** Pending asks. Absent on 1.0, which does not report them. */
  asks?: Ask[];
  allocations: Ask[];
  placeholders: PlaceholderCount[];
  backoffUntil?: number;
}

/** A node as the scheduler's core accounts for it. */
export interface NodeAccount {
  name: string;
  capacity: Resources;
  available: Resources;
  /** Held by other schedulers' pods. */
  occupied: Resources;
  schedulable: boolean;
  /** UIDs of the pods that have reserved it, without the prefix of older releases. */
  reservedFor: string[];
}

/** A user's or group's use of one queue, from the usage routes. */
export interface Usage {
  used: Resources;
  applications: string[];
}

export interface UsageTracker {
  /** By queue path. */
  queues: ReadonlyMap<string, Usage>;
  /** For a user: the group that each application is charged to, by application id. */
  chargedGroups?: Labels;
}

export interface HealthCheck {
  name: string;
  succeeded: boolean;
  message: string;
}

/** Where the scheduler puts running work that no rule places when it starts. */
export const RECOVERY_QUEUE = "root.@recovery@";

/** The queue that a pod's label means, which may leave out `root.`. */
export function requestedPath(label: string): string {
  return label.toLowerCase().replace(/^(?!root\.)/, "root.");
}

export function queuePathsIn(text: string): string[] {
  return text.match(/\broot(?:\.[\w-]+)+/g) ?? [];
}

/** The queue and its ancestors, leaf first. */
export function lineageOf(path: string): string[] {
  const names = path.split(".");
  return names.map((_, dropped) => names.slice(0, names.length - dropped).join("."));
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("."), 0));
}

export type Queues = ReadonlyMap<string, Queue>;

/** The existing queues from `path` up to root. */
export function queuesAbove(queues: Queues, path: string): Queue[] {
  return lineageOf(path).flatMap((ancestor) => queues.get(ancestor) ?? []);
}

export function isWithinQueue(path: string, ancestor: string): boolean {
  return path === ancestor || path.startsWith(`${ancestor}.`);
}
