import { kept } from "../model/collections.ts";
import { labelOf } from "../predicates/labels.ts";
import { portsClash } from "../predicates/neighbours.ts";
import {
  type Host,
  type HostSpec,
  type NeighbourRule,
  type Pool,
  perWorld,
  type Resident,
  residentsOf,
  type Shape,
  type Tally,
  type Term,
  type World,
  wake,
} from "./state.ts";
import { fits } from "./vectors.ts";

// Kubernetes' filters, against the pods as the simulation has placed them.

/** Testing a node's labels costs about as much as this many plain steps. */
const LABEL_WORK = 3;

export function isInPool(pool: Pool, { input: { node, cordoned } }: HostSpec): boolean {
  return (!cordoned || pool.toleratesCordon) && (!node || pool.allows(node));
}

const poolHosts = perWorld(() => new Map<Pool, readonly Host[]>());

export function hostsIn(world: World, pool: Pool): readonly Host[] {
  return kept(poolHosts(world), pool, () => findHostsIn(world, pool));
}

function findHostsIn({ hosts, changedHosts, budget }: World, pool: Pool): readonly Host[] {
  if (!pool.hosts) {
    budget.left -= hosts.length * LABEL_WORK;
    pool.hosts = hosts.filter((host) => host.id >= 0 && isInPool(pool, host.given));
  }
  if (changedHosts.size === 0) return pool.hosts;
  const changed = [...changedHosts].filter(({ spec }) => isInPool(pool, spec));
  return pool.hosts.filter(({ spec, given }) => spec === given).concat(changed);
}

const shapeHosts = perWorld(() => new Map<Shape, readonly Host[]>());

/** Those of its pool that it would fit, were they empty. */
export function hostsSuiting(world: World, shape: Shape): readonly Host[] {
  return kept(shapeHosts(world), shape, () => {
    const hosts = hostsIn(world, shape.pool);
    world.budget.left -= hosts.length >> 1;
    return hosts.filter(({ spec }) => fits(spec.capacity, shape.size));
  });
}

function domainOf({ spec: { input } }: Host, { topologyKey }: Term): string | undefined {
  return input.node && labelOf(input.node.labels, topologyKey);
}

function count(tally: Tally, host: Host, change: number): void {
  const { term, counts } = tally;
  const domain = domainOf(host, term);
  if (domain === undefined || (term.within && !term.within.allows(host.spec.input.node as never))) return;
  const total = (counts.get(domain) ?? 0) + change;
  if (total > 0) counts.set(domain, total);
  else counts.delete(domain);
  tally.fewest = undefined;
}

function tallyOf(world: World, term: Term): Tally {
  const known = world.tallies.get(term);
  if (known) return known;
  const tally: Tally = { term, counts: new Map(), hasStalled: false };
  const members = [...term.members(), ...world.newAsks.filter(({ pod }) => pod && term.matches(pod))];
  world.budget.left -= members.length * LABEL_WORK + world.newAsks.length;
  for (const member of members) {
    kept(world.talliesOf, member, (): Tally[] => []).push(tally);
    if (member.host) count(tally, member.host, 1);
  }
  world.tallies.set(term, tally);
  return tally;
}

/** Call it when a pod comes to a node or leaves it. */
export function recount(world: World, resident: Resident, host: Host, change: 1 | -1): void {
  for (const tally of world.talliesOf.get(resident) ?? []) {
    count(tally, host, change);
    if (tally.hasStalled) wake(world);
    tally.hasStalled = false;
  }
}

/** Affinity and spread can let a pod in once another is placed. */
export function noteStall(world: World, { rules }: Shape): void {
  for (const { kind, term } of rules) if (kind !== "apart") tallyOf(world, term).hasStalled = true;
}

const domainCounts = perWorld(() => new Map<string, number>());

function fewestIn(world: World, tally: Tally, minDomains: number): number {
  const { term, counts } = tally;
  const pool = term.within as Pool;
  const domains = kept(domainCounts(world), `${pool.id} ${term.topologyKey}`, () => {
    world.budget.left -= world.hosts.length;
    return new Set(hostsIn(world, pool).map((host) => domainOf(host, term))).size;
  });
  if (domains < minDomains || counts.size < domains) return 0;
  world.budget.left -= counts.size;
  return [...counts.values()].reduce((least, one) => Math.min(least, one), Infinity);
}

function keepsRule(world: World, rule: NeighbourRule, host: Host): boolean {
  const tally = tallyOf(world, rule.term);
  const domain = domainOf(host, rule.term);
  if (domain === undefined) return rule.kind === "apart" || !host.spec.input.node;
  const present = tally.counts.get(domain) ?? 0;
  if (rule.kind === "apart") return present === 0;
  // The first of a set of pods that are drawn to each other may go anywhere.
  if (rule.kind === "beside") return present > 0 || (tally.counts.size === 0 && rule.matchesItself);
  tally.fewest ??= fewestIn(world, tally, rule.minDomains);
  return present + Number(rule.matchesItself) - tally.fewest <= rule.maxSkew;
}

export function keepsRules(world: World, { rules }: Shape, host: Host): boolean {
  world.budget.left -= rules.length;
  return rules.every((rule) => keepsRule(world, rule, host));
}

export function portHoldersOn(world: World, host: Host, { ports }: Shape): Resident[] {
  if (ports.length === 0) return [];
  return residentsOf(world, host).filter(
    (one) => one.host === host && one.pod?.hostPorts?.some((held) => ports.some((port) => portsClash(port, held))),
  );
}

export function suitsNeighbours(world: World, shape: Shape, host: Host): boolean {
  return keepsRules(world, shape, host) && portHoldersOn(world, host, shape).length === 0;
}

export function passesFilters(world: World, shape: Shape, host: Host, pool: Pool = shape.pool): boolean {
  return isInPool(pool, host.spec) && suitsNeighbours(world, shape, host);
}
