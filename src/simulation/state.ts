import type { Node } from "../model/kubernetes.ts";
import type { HostPort, Pod } from "../model/pod.ts";
import type { LimitHolder } from "../model/queue-config.ts";
import type { Heap } from "./heap.ts";
import type { ApplicationInput, Budget, NodeInput, PodInput } from "./input.ts";
import type { Order } from "./order.ts";
import type { Doubt, DoubtKind, Start, Victim } from "./outcome.ts";
import type { Settings } from "./settings.ts";
import type { Vector } from "./vectors.ts";

// Nodes, applications and asks are made once. What is not `readonly` is set back before each order is played.
// Times are milliseconds from now.

export interface HostSpec {
  input: NodeInput;
  capacity: Vector;
  available: Vector;
}

export interface Host {
  /** New nodes count down from -1. */
  readonly id: number;
  /** Its place in `World.hosts`. */
  readonly index: number;
  readonly given: HostSpec;
  spec: HostSpec;
  /** Its place by name, which settles equal scores. */
  rank: number;
  isOpen: boolean;
  available: Vector;
  score: number;
  reservations: readonly LiveAsk[];
  /** Read these two with `residentsOf`. */
  readonly firstResidents: Resident[];
  arrivals: readonly Resident[];
}

/** A pod as the filters see it. */
export interface Resident {
  readonly pod?: Pod;
  readonly firstHost?: Host;
  host?: Host;
}

/** The pods that a rule of affinity or spread counts, by a label of their nodes. */
export interface Term {
  readonly id: number;
  readonly topologyKey: string;
  matches(pod: Pod): boolean;
  /** Those of the cluster as given. */
  members(): readonly Resident[];
  /** For spread: the nodes whose pods count. */
  readonly within?: Pool;
}

/** The nodes that pass the filters which look at the node alone. */
export interface Pool {
  readonly id: number;
  allows(node: Node): boolean;
  readonly toleratesCordon: boolean;
  /** Among the nodes as given. */
  hosts?: readonly Host[];
}

export type NeighbourRule =
  | { kind: "apart"; term: Term }
  | { kind: "beside"; term: Term; matchesItself: boolean }
  | { kind: "spread"; term: Term; matchesItself: boolean; maxSkew: number; minDomains: number };

/** All that decides which nodes can take a pod. Pods that agree in it share one. */
export interface Shape {
  readonly size: Vector;
  readonly pool: Pool;
  /** Without the volumes, which neither a reservation nor the swap for a placeholder looks at. */
  readonly reservePool: Pool;
  readonly rules: readonly NeighbourRule[];
  readonly ports: readonly HostPort[];
  /** The epoch in which no node took it. */
  failedIn: number;
}

export type AskState = "held" | "waiting" | "placed" | "gone";

export interface LiveAsk extends Resident {
  readonly id: number;
  readonly input: PodInput;
  readonly app: App;
  readonly size: Vector;
  readonly priority: number;
  readonly createdAt: number;
  readonly isPlaceholder: boolean;
  readonly firstState: AskState;
  shape?: Shape;
  isWatched: boolean;
  state: AskState;
  reserved?: Host;
  /** Having reserved a node, it was served before all that had not. */
  start?: { host: Host; wasReserved: boolean } & Pick<Start, "position" | "afterMs">;
  hasPreempted: boolean;
  /** It is preempted, and has yet to exit. */
  isPreempted: boolean;
  /** When it next tries to preempt. NaN until that is drawn. */
  triesAt: number;
  /** The world's version at its last vain try. */
  triedIn: number;
}

/** Applications of one queue, user and groups, which the same limits apply to. */
export interface Owner {
  readonly sample: ApplicationInput;
  readonly apps: App[];
  running: number;
  queue?: Queue;
  accounts: readonly Account[];
}

export interface App {
  readonly id: number;
  readonly input: ApplicationInput;
  readonly owner: Owner;
  readonly submittedAt: number;
  /** The id of its first ask. A resting application's asks are made on first use. */
  readonly firstId: number;
  readonly firstAsks: LiveAsk[];
  readonly firstUsed: number[];
  isWatched: boolean;
  asks: readonly LiveAsk[];
  /** What waits or has waited, in the order served. All before `head` have stopped waiting. */
  line: LiveAsk[];
  head: number;
  /** All before it have failed in this epoch. */
  cursor: number;
  waiting: number;
  placed: number;
  unplacedPlaceholders: number;
  /** Without placeholders. */
  used: Vector;
  shares: Vector;
  isRunning: boolean;
  hasSlot: boolean;
  /** It counts against its user's and group's `maxapplications`. */
  isCharged: boolean;
  /** A placeholder was lost before the gang was whole, so its pods stay held. */
  isBroken: boolean;
  /** A placeholder was preempted, at which the shim, from 1.6, stops waiting for the rest of the gang. */
  isLetGo: boolean;
  reservations: readonly LiveAsk[];
}

/** A limit on a queue, or on a user or group in it. */
export interface Account {
  readonly path: string;
  readonly holder?: LimitHolder;
  max?: Vector;
  readonly maxApplications: number;
  readonly used: number[];
  running: number;
}

export interface Queue extends Account {
  readonly id: number;
  readonly parent?: Queue;
  /** Itself and its ancestors. */
  readonly lineage: Queue[];
  readonly children: Queue[];
  readonly isLeaf: boolean;
  readonly isManaged: boolean;
  readonly guaranteed?: Vector;
  readonly settings: Settings;
  readonly preempting: number[];
  readonly pending: number[];
  /** No waiting ask here is smaller in any resource. */
  readonly least: number[];
  /** How many asks wait at each priority. */
  readonly priorities: Map<number, number>;
  /** Those that have had a pod waiting. */
  readonly apps: Set<App>;
  readonly reserving: App[];
  isWatched: boolean;
  waiting: number;
  reservations: number;
  /** As its parent sees it. NaN when it must be worked out again, as is `share`. */
  priority: number;
  share: number;
  /** The queue by whose max `share` was measured. */
  shareBy?: Queue;
  line?: Heap<App>;
  lineIn: number;
  /** Asks that have failed in this epoch. */
  failures: number;
  /** The epochs in which nothing below it could be allocated, and no reservation be taken up. */
  spentIn: number;
  reservedSpentIn: number;
}

export interface QueueSpec
  extends Pick<Queue, "path" | "isLeaf" | "isManaged" | "max" | "guaranteed" | "maxApplications" | "running"> {
  parent: string;
  used: Vector;
  settings: Settings;
}

/** The queues and the users' limits as they start, parents first. */
export interface Tree {
  queues: QueueSpec[];
  accounts: Map<Owner, Account[]>;
}

export interface Tally {
  readonly term: Term;
  readonly counts: Map<string, number>;
  fewest?: number;
  /** A pod that it bears on has found no node. */
  hasStalled: boolean;
}

export interface World {
  readonly names: readonly string[];
  /** The minor release of 1.x. */
  readonly minor: number;
  readonly order: Order;
  readonly budget: Budget;
  readonly root: Queue;
  readonly queues: ReadonlyMap<string, Queue>;
  /** The queues and limits before any change. */
  earlierTree(): Tree;
  readonly hosts: readonly Host[];
  /** The sizes that they come in. */
  readonly capacities: readonly Vector[];
  /** New nodes, and those that were replaced. */
  readonly changedHosts: ReadonlySet<Host>;
  /** Every one, the resting applications' too. */
  asks(): readonly LiveAsk[];
  readonly newAsks: readonly LiveAsk[];
  readonly preempts: boolean;
  readonly packs: boolean;
  readonly weights: Vector;
  /** Pods whose constraints are unknown fit nowhere in this order. */
  readonly barsUnknown: boolean;
  shapeOf(ask: LiveAsk): Shape;
  doubt(kind: DoubtKind, where?: Omit<Doubt, "kind">): void;

  clock: number;
  readonly events: Heap<{ at: number; happen(): void }>;
  readonly alarms: Set<number>;
  /** Within an epoch room only shrinks, so what has failed once need not be tried again. */
  epoch: number;
  /** Counts every change. */
  version: number;
  /** Each change to a node, for the indexes to catch up on. */
  readonly touched: Host[];
  readonly tallies: Map<Term, Tally>;
  readonly talliesOf: Map<Resident, Tally[]>;
  /** Applications whose pods may replace placeholders. */
  readonly swapping: Set<App>;
  readonly stirred: Set<App>;
  readonly started: LiveAsk[];
  /** It was tried out of its turn. */
  slipped?: LiveAsk;
  readonly victims: Map<LiveAsk, Omit<Victim, "preempted">>;
  readonly victimsOf: Map<LiveAsk, string[]>;
  readonly indexes: Map<object, unknown>;
}

let epochs = 0;

/** Something may fit that did not. Epochs never repeat, since shapes outlive a world. */
export function wake(world: World): void {
  world.epoch = ++epochs;
}

export function wakeAt(world: World, at: number): void {
  if (world.alarms.has(at)) return;
  world.alarms.add(at);
  world.events.push({ at, happen: () => wake(world) });
}

export function isAsk(resident: Resident): resident is LiveAsk {
  return "app" in resident;
}

/** With those that have left since. */
export function residentsOf(world: World, host: Host): Resident[] {
  // Those that rest are put on their nodes as they are made.
  world.asks();
  return host.firstResidents.concat(host.arrivals);
}

/** Only for an application that was placed in a queue. */
export function queueOf({ app }: LiveAsk): Queue {
  return app.owner.queue as Queue;
}

/** Something that each world makes on first use. */
export function perWorld<Value>(make: (world: World) => Value): (world: World) => Value {
  return (world) => {
    if (!world.indexes.has(make)) world.indexes.set(make, make(world));
    return world.indexes.get(make) as Value;
  };
}
