import { kept, lazy } from "../model/collections.ts";
import { type Pod, podKey } from "../model/pod.ts";
import type { Resources } from "../model/resources.ts";
import type { ApplicationInput, Changes, ClusterInput, NodeInput, PodInput } from "./input.ts";
import { type Shapes, shapesOf } from "./shapes.ts";
import type { App, Ask, Host, HostSpec, Owner, Resident } from "./state.ts";
import { addTo, toVector, type Vector } from "./vectors.ts";

/** The cluster in the simulation's own terms. It is made once, and serves every run. */
export interface Prepared {
  cluster: ClusterInput;
  names: readonly string[];
  now: number;
  /** By name. */
  hosts: Map<string, Host>;
  apps: Map<string, App>;
  owners: Map<string, Owner>;
  asks: Ask[];
  /** Those that had no node. */
  unplaced: Ask[];
  /** The applications to set back before the next order. One that only runs seldom needs it. */
  stirred: Set<App>;
  others: Resident[];
  /** Bound pods that are being deleted. */
  leaving: Resident[];
  reservations: Array<[Ask, Host]>;
  shapes: Shapes;
  /** Equal sizes share one vector. */
  sizeOf(resources: Resources): Vector;
  residentOf(key: string): Resident | undefined;
}

const LONG_AGO = -1e12;
/** Cut from a list of objects, since to V8 `[]` is another kind of array than those that take its place. */
export const NONE: readonly never[] = [{} as never].slice(1);

/** Every resource that the changes name. */
export function resourceNamesOf({ rules, nodes = [], submit = [] }: Changes): Set<string> {
  const names = new Set<string>();
  const lists = new Set<Resources | undefined>();
  for (const { guaranteed } of rules?.queues.values() ?? []) lists.add(guaranteed);
  for (const { pods } of submit) for (const { ask } of pods) lists.add(ask.resources);
  for (const list of lists) for (const name of list?.keys() ?? []) names.add(name);
  for (const capacity of new Set(nodes.map((node) => node.capacity))) {
    for (const [name, amount] of capacity) if (amount > 0n) names.add(name);
  }
  return names;
}

export function toSpec(sizeOf: Prepared["sizeOf"], input: NodeInput): HostSpec {
  return { input, capacity: sizeOf(input.capacity), available: sizeOf(input.available ?? input.capacity) };
}

export function toHost(id: number, index: number, given: HostSpec): Host {
  const { available } = given;
  return {
    id,
    index,
    given,
    spec: given,
    // Not whole numbers, since V8 would rebuild every node at the first fraction.
    rank: id + 0.5,
    isOpen: true,
    available,
    score: Number.NaN,
    reservations: NONE,
    firstResidents: [],
    residents: NONE,
  };
}

export function toApp(
  id: number,
  input: ApplicationInput,
  owners: Map<string, Owner>,
  zero: Vector,
  submittedAt: number,
): App {
  const key = [input.queue, input.user, input.chargedGroup, ...input.groups].join("\0");
  const owner = kept(
    owners,
    key,
    (): Owner => ({ sample: input, used: zero.slice(), running: 0, queue: undefined, accounts: NONE }),
  );
  return {
    id,
    input,
    owner,
    submittedAt,
    firstAsks: [],
    firstUsed: zero.slice(),
    isWatched: false,
    asks: NONE,
    line: [],
    head: 0,
    cursor: 0,
    waiting: 0,
    placed: 0,
    unplacedPlaceholders: 0,
    used: zero,
    shares: zero,
    isRunning: false,
    hasSlot: false,
    isCharged: false,
    isBroken: false,
    isLetGo: false,
    reservations: NONE,
  };
}

export function toAsk(id: number, input: PodInput, app: App, size: Vector, createdAt: number, firstHost?: Host): Ask {
  const { priority, placeholder = false, nodeName } = input.ask;
  const firstState = nodeName ? "placed" : input.isHeld ? "held" : "waiting";
  return {
    id,
    input,
    app,
    size,
    priority,
    createdAt,
    isPlaceholder: placeholder,
    firstState,
    pod: input.pod,
    firstHost,
    host: firstHost,
    shape: undefined,
    isWatched: false,
    state: firstState,
    reserved: undefined,
    start: undefined,
    hasPreempted: false,
    isPreempted: false,
    triesAt: Number.NaN,
    triedIn: -1,
  };
}

function isChargedAtFirst({ input }: App): boolean {
  return (input.isRunning && input.hasSlot) || input.pods.some(({ ask }) => ask.nodeName);
}

/** `foreseen` holds what later changes bring, and the vectors and shapes must allow for. */
export function prepareCluster(
  cluster: ClusterInput,
  foreseen: { names: Iterable<string>; pods: readonly Pod[] },
): Prepared {
  const names = [
    ...new Set([...resourceNamesOf({ ...cluster, submit: cluster.applications }), ...foreseen.names]),
  ].sort();
  const zero = toVector(names, undefined);
  const sizes = new Map<string, Vector>();
  const sizesByList = new Map<Resources, Vector>();
  function sizeOf(resources: Resources): Vector {
    const known = sizesByList.get(resources);
    if (known) return known;
    const size = toVector(names, resources);
    const shared = kept(sizes, size.join(), () => size);
    sizesByList.set(resources, shared);
    return shared;
  }
  const now =
    cluster.now ??
    cluster.applications.flatMap(({ pods }) => pods).reduce((last, { ask }) => Math.max(last, ask.requestedAt ?? 0), 0);
  const since = (time: number | undefined): number => (time === undefined ? LONG_AGO : time - now);

  const byName = cluster.nodes.toSorted((left, right) => (left.name < right.name ? -1 : 1));
  const hosts = new Map(byName.map((input, id) => [input.name, toHost(id, id, toSpec(sizeOf, input))]));
  const reserved = new Map<string, Host>();
  for (const host of hosts.values()) for (const uid of host.given.input.reservedFor) reserved.set(uid, host);
  const owners = new Map<string, Owner>();
  const apps = new Map<string, App>();
  const asks: Ask[] = [];
  const unplaced: Ask[] = [];
  const leaving: Resident[] = [];
  const reservations: Prepared["reservations"] = [];
  for (const input of cluster.applications) {
    const app = toApp(apps.size, input, owners, zero, since(input.submittedAt));
    apps.set(input.id, app);
    app.owner.running += Number(isChargedAtFirst(app));
    for (const pod of input.pods) {
      const { resources, requestedAt, nodeName, uid, preempted } = pod.ask;
      const size = sizeOf(resources);
      const ask = toAsk(asks.length, pod, app, size, since(requestedAt), hosts.get(nodeName ?? ""));
      asks.push(ask);
      app.firstAsks.push(ask);
      ask.host?.firstResidents.push(ask);
      if (preempted || (ask.host && ask.pod?.deleting)) leaving.push(ask);
      if (nodeName) addTo(app.owner.used, size);
      else unplaced.push(ask);
      if (nodeName && !ask.isPlaceholder) addTo(app.firstUsed, size);
      const host = ask.firstState === "waiting" && reserved.get(uid);
      if (host) reservations.push([ask, host]);
    }
  }
  const others = cluster.otherPods.map((pod): Resident => {
    const host = hosts.get(pod.nodeName ?? "");
    const resident = { pod, firstHost: host, host };
    host?.firstResidents.push(resident);
    if (host && pod.deleting) leaving.push(resident);
    return resident;
  });
  // Most changes name only pods that wait, and those are few.
  const waitingByKey = lazy(() => new Map(unplaced.map((ask) => [ask.input.key, ask])));
  const byKey = lazy(() => {
    const all = new Map<string, Resident>(others.map((one) => [podKey(one.pod as Pod), one]));
    for (const ask of asks) all.set(ask.input.key, ask);
    return all;
  });
  const shapes = shapesOf(cluster, (asks as Resident[]).concat(others), foreseen.pods);
  return {
    unplaced,
    stirred: new Set(apps.values()),
    leaving,
    cluster,
    names,
    now,
    hosts,
    apps,
    owners,
    asks,
    others,
    reservations,
    shapes,
    sizeOf,
    residentOf: (key) => waitingByKey().get(key) ?? byKey().get(key),
  };
}
