import { groupBy, lazy } from "../model/collections.ts";
import { toApp, toAsk, toHost, toSpec } from "./first-state.ts";
import type { Changes, Rules } from "./input.ts";
import type { Prepared } from "./prepare.ts";
import { treeOf } from "./queues.ts";
import { type App, type Host, type HostSpec, isAsk, type LiveAsk, type Resident, type Tree } from "./state.ts";
import { addTo, toVector, type Vector } from "./vectors.ts";

/** The cluster with one set of changes. It serves every order of a run. */
export interface Scenario {
  prepared: Prepared;
  rules: Rules;
  tree: Tree;
  earlierTree(): Tree;
  hosts: Host[];
  newHosts: Host[];
  replaced: Map<Host, HostSpec>;
  /** The sizes that the nodes come in. */
  capacities: Vector[];
  /** Of the nodes that are there from the start. */
  capacity: Vector;
  asks(): LiveAsk[];
  unplaced: LiveAsk[];
  newAsks: LiveAsk[];
  /** The applications with a pod that waits, arrives or is on its way out. */
  inPlay: Set<App>;
  /** New asks, by application. */
  arrivals: LiveAsk[][];
  removed: Set<Resident>;
  /** The asks whose fate is wanted. */
  open: LiveAsk[];
  watched?: LiveAsk;
}

/** When new pods arrive. By then the other changes have been taken up. */
export const ARRIVAL_MS = 10_000;

export function scenarioOf(prepared: Prepared, changes: Changes, watch: string | undefined): Scenario {
  const { cluster, names } = prepared;
  const rules = changes.rules ?? cluster.rules;
  const replaced = new Map<Host, HostSpec>();
  const newHosts: Host[] = [];
  for (const input of changes.nodes ?? []) {
    const host = prepared.hosts.get(input.name);
    if (!host)
      newHosts.push(
        toHost(-1 - newHosts.length, prepared.hosts.size + newHosts.length, toSpec(prepared.sizeOf, input)),
      );
    else if (host.given.input !== input) replaced.set(host, toSpec(prepared.sizeOf, input));
  }

  const hosts = [...prepared.hosts.values(), ...newHosts];
  const capacity = toVector(names, undefined);
  const capacities = new Set<Vector>();
  for (const host of hosts) {
    const spec = replaced.get(host) ?? host.given;
    capacities.add(spec.capacity);
    if (host.id >= 0) addTo(capacity, spec.capacity);
  }

  const ended = new Set(changes.end);
  const keys = [...(changes.remove ?? []), ...(changes.submit ?? []).flatMap(({ pods }) => pods.map(({ key }) => key))];
  const removed = new Set<Resident>([
    ...[...ended].flatMap((id) => prepared.appOf(id)?.firstAsks ?? []),
    ...keys.flatMap((key) => prepared.residentOf(key) ?? []),
  ]);
  const owners = new Map(prepared.owners);
  let apps = cluster.applications.length;
  const newAsks: LiveAsk[] = [];
  for (const input of changes.submit ?? []) {
    const live = ended.has(input.id) ? undefined : prepared.appOf(input.id);
    const nextId = (): number => prepared.askCount + newAsks.length;
    const app = live ?? toApp(apps++, nextId(), input, owners, toVector(names, undefined), ARRIVAL_MS);
    for (const pod of input.pods)
      newAsks.push(toAsk(nextId(), pod, app, prepared.sizeOf(pod.ask.resources), ARRIVAL_MS));
  }

  const asks = lazy(() => prepared.asks().concat(newAsks));
  const unplaced = prepared.unplaced.concat(newAsks);
  const isAsked = (ask: LiveAsk): boolean => ask.input.key === watch;
  const replacedKeys = new Set(newAsks.map(({ input }) => input.key));
  const isWanted = (ask: LiveAsk): boolean =>
    !ask.isPlaceholder && !(removed.has(ask) && replacedKeys.has(ask.input.key));
  const watched = watch === undefined ? undefined : unplaced.findLast(isAsked);
  const inPlay = new Set<App>();
  for (const { app } of unplaced.concat(prepared.leaving.filter(isAsk))) inPlay.add(app);
  return {
    prepared,
    rules,
    hosts,
    capacity,
    newHosts,
    replaced,
    asks,
    unplaced,
    newAsks,
    removed,
    watched,
    inPlay,
    tree: treeOf(prepared, rules, owners.values()),
    earlierTree: lazy(() => treeOf(prepared, cluster.rules, prepared.owners.values())),
    capacities: [...capacities],
    arrivals: [...groupBy(newAsks, ({ app }) => app.input.id).values()],
    open: watch === undefined ? unplaced.filter(isWanted) : watched ? [watched] : [],
  };
}
