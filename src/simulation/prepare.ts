import { distinct, kept, lazy } from "../model/collections.ts";
import { type Pod, podKey } from "../model/pod.ts";
import type { Resources } from "../model/resources.ts";
import { toApp, toAsk, toHost, toSpec } from "./first-state.ts";
import { type Changes, type ClusterInput, podsOf } from "./input.ts";
import { type Shapes, shapesOf } from "./shapes.ts";
import { type App, type Host, isAsk, type LiveAsk, type Owner, type Resident } from "./state.ts";
import { addTo, toVector, type Vector } from "./vectors.ts";

/** The cluster in the simulation's own terms. It is made once, and serves every run. */
export interface Prepared {
  cluster: ClusterInput;
  names: readonly string[];
  now: number;
  /** By name. */
  hosts: Map<string, Host>;
  /** With its asks made. */
  appOf(id: string): App | undefined;
  owners: Map<string, Owner>;
  usedBy(owner: Owner): Vector;
  askCount: number;
  /** It makes all that are not yet made, and `others`. */
  asks(): LiveAsk[];
  /** Those that had no node. */
  unplaced: LiveAsk[];
  /** The applications to set back before the next order. One that only runs seldom needs it. */
  stirred: Set<App>;
  others: Resident[];
  /** Bound pods that are being deleted. */
  leaving: Resident[];
  reservations: Array<[LiveAsk, Host]>;
  shapes: Shapes;
  /** Equal sizes share one vector. */
  sizeOf(resources: Resources): Vector;
  residentOf(key: string): Resident | undefined;
}

const LONG_AGO = -1e12;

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

/** `foreseen` holds what later changes bring, and the vectors and shapes must allow for. */
export function prepareCluster(
  cluster: ClusterInput,
  foreseen: { names: Iterable<string>; pods: readonly Pod[] },
): Prepared {
  const held = [...(cluster.rules.queues.get("root")?.allocated ?? [])].flatMap(([name, amount]) =>
    amount > 0n ? name : [],
  );
  const names = distinct([
    ...resourceNamesOf({ ...cluster, submit: cluster.applications }),
    ...held,
    ...foreseen.names,
  ]).sort();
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
    cluster.applications.flatMap(podsOf).reduce((last, { ask }) => Math.max(last, ask.requestedAt ?? 0), 0);
  const since = (time: number | undefined): number => (time === undefined ? LONG_AGO : time - now);

  const byName = cluster.nodes.toSorted((left, right) => (left.name < right.name ? -1 : 1));
  const hosts = new Map(byName.map((input, id) => [input.name, toHost(id, id, toSpec(sizeOf, input))]));
  const reserved = new Map<string, Host>();
  for (const host of hosts.values()) for (const uid of host.given.input.reservedFor) reserved.set(uid, host);
  const owners = new Map<string, Owner>();
  const apps = new Map<string, App>();
  const unplaced: LiveAsk[] = [];
  const leaving: Resident[] = [];
  const others: Resident[] = [];
  const reservations: Prepared["reservations"] = [];

  function asksOf(app: App): LiveAsk[] {
    if (app.firstAsks.length > 0) return app.firstAsks;
    for (const pod of podsOf(app.input)) {
      const { resources, requestedAt, nodeName, uid, preempted } = pod.ask;
      const size = sizeOf(resources);
      const ask = toAsk(
        app.firstId + app.firstAsks.length,
        pod,
        app,
        size,
        since(requestedAt),
        hosts.get(nodeName ?? ""),
      );
      app.firstAsks.push(ask);
      ask.host?.firstResidents.push(ask);
      if (preempted || (ask.host && ask.pod?.deleting)) leaving.push(ask);
      if (!nodeName) unplaced.push(ask);
      else if (!ask.isPlaceholder) addTo(app.firstUsed, size);
      const host = ask.firstState === "waiting" && reserved.get(uid);
      if (host) reservations.push([ask, host]);
    }
    return app.firstAsks;
  }

  let askCount = 0;
  const all = cluster.applications.map((input, id) => {
    const app = toApp(id, askCount, input, owners, zero, since(input.submittedAt));
    askCount += input.resting?.count ?? input.pods.length;
    apps.set(input.id, app);
    app.owner.apps.push(app);
    app.owner.running += Number(app.isCharged);
    return app;
  });
  const active = all.filter(({ input }) => !input.resting);
  const activeAsks = active.flatMap(asksOf);
  const asks = lazy(() => {
    for (const pod of cluster.otherPods()) {
      const host = hosts.get(pod.nodeName ?? "");
      const resident = { pod, firstHost: host, host };
      others.push(resident);
      host?.firstResidents.push(resident);
      if (host && pod.deleting) leaving.push(resident);
    }
    return all.flatMap(asksOf);
  });
  if (cluster.isOtherLeaving) asks();

  /** Most lookups are of a pod whose application is active, and those are few. */
  function lookUp<Key>(keyOf: (resident: Resident) => Key): (key: Key) => Resident | undefined {
    const index = (residents: Resident[]): Map<Key, Resident> => new Map(residents.map((one) => [keyOf(one), one]));
    const [near, far] = [lazy(() => index(activeAsks)), lazy(() => index([...asks(), ...others]))];
    return (key) => near().get(key) ?? far().get(key);
  }
  const used = new Map<Owner, Vector>();
  const sumFor = (owner: Owner): Vector => {
    const sum = zero.slice();
    for (const { firstState, size } of owner.apps.flatMap(asksOf)) if (firstState === "placed") addTo(sum, size);
    return sum;
  };
  return {
    cluster,
    names,
    now,
    hosts,
    appOf(id): App | undefined {
      const app = apps.get(id);
      if (app) asksOf(app);
      return app;
    },
    owners,
    usedBy: (owner) => (owner.apps.length > 0 ? kept(used, owner, () => sumFor(owner)) : zero),
    askCount,
    asks,
    unplaced,
    stirred: new Set(active),
    others,
    leaving,
    reservations,
    shapes: shapesOf(
      cluster,
      activeAsks,
      lookUp(({ pod }) => pod),
      foreseen.pods,
    ),
    sizeOf,
    residentOf: lookUp((one) => (isAsk(one) ? one.input.key : podKey(one.pod as Pod))),
  };
}
