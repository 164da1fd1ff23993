import { podSize } from "../model/pod-size.ts";
import { NEWEST_RELEASE } from "../model/release.ts";
import { countPreempting, enqueue, releaseHeld, remove, reserve, vacate } from "./books.ts";
import { slipIn } from "./cycle.ts";
import { isOverMax, preemptForQuota } from "./evictions.ts";
import { NONE } from "./first-state.ts";
import { Heap } from "./heap.ts";
import type { Budget } from "./input.ts";
import { scoreOf, touch } from "./nodes.ts";
import type { Order } from "./order.ts";
import { growTree } from "./queues.ts";
import { ARRIVAL_MS, type Scenario } from "./scenario.ts";
import { isFair } from "./sorting.ts";
import { type App, type Host, isAsk, type LiveAsk, type Queue, type Resident, type World, wake } from "./state.ts";
import { addTo, at, excessOf, plus, toVector, type Vector, vectorOf } from "./vectors.ts";

// Sets the stage for one order: the cluster as it was given, and the changes as events.

/** Nodes join and pods end one after another, so every other order makes those changes in up to this many steps. */
const MOST_STEPS = 8;
const STEP_MS = 1000;

function resetHosts(world: World, { hosts, replaced }: Scenario): void {
  for (const host of hosts) {
    host.spec = (replaced.size > 0 && replaced.get(host)) || host.given;
    host.available = host.spec.available;
    host.isOpen = host.id >= 0 && takesPods(world, host);
    host.reservations = NONE;
    host.arrivals = NONE;
    host.score = scoreOf(world, host);
    // A new node's name is not known.
    if (host.id < 0) host.rank = world.order.below(hosts.length) + 0.5 + 1 / (host.id - 1);
  }
}

/** From 1.5 to 1.8 a cordon is left to the filters. */
function takesPods({ minor }: World, { spec }: Host): boolean {
  return !spec.input.cordoned || (minor >= 5 && minor <= 8 && spec.input.node !== undefined);
}

function growRoot(world: World, capacities: readonly Vector[]): void {
  const total = vectorOf(world.names, (_, index) => world.root.max?.[index] || 0);
  for (const capacity of capacities) addTo(total, capacity);
  world.root.max = vectorOf(total, (amount) => amount || Number.NaN);
  for (const queue of world.queues.values()) queue.share = Number.NaN;
  wake(world);
}

function resetAsk(ask: LiveAsk, state: LiveAsk["state"], watched: LiveAsk | undefined): void {
  ask.state = state;
  ask.host = ask.firstHost;
  ask.isPreempted = false;
  if (state === "placed") return;
  // A gang's pod is served when its placeholders are.
  ask.isWatched = ask === watched || (ask.isPlaceholder && ask.app === watched?.app);
  ask.reserved = ask.start = undefined;
  ask.hasPreempted = ask.input.ask.triggeredPreemption === true;
  ask.triesAt = Number.NaN;
  ask.triedIn = -1;
}

/** Hands over what is not held for a gang. */
function submit(world: World, app: App, asks: readonly LiveAsk[]): void {
  const waiting = asks.filter(({ firstState }) => firstState === "waiting");
  if (waiting.length > 0) enqueue(world, app, waiting);
  if (asks.some(({ state }) => state === "held")) releaseHeld(world, app);
}

function resetApp(world: World, app: App, watched: LiveAsk | undefined): void {
  const { input, firstAsks } = app;
  world.budget.left -= firstAsks.length;
  app.asks = firstAsks;
  app.used = app.firstUsed;
  app.isWatched = app === watched?.app;
  app.isRunning = input.isRunning;
  app.hasSlot = input.hasSlot;
  app.isBroken = app.isLetGo = false;
  app.reservations = NONE;
  app.waiting = app.placed = app.unplacedPlaceholders = app.head = 0;
  if (app.line.length > 0) app.line = [];
  for (const ask of firstAsks) {
    resetAsk(ask, ask.firstState === "placed" ? "placed" : app.owner.queue ? "held" : "gone", watched);
    if (ask.state !== "placed") continue;
    app.placed++;
    if (ask.input.ask.preempted) countPreempting(ask, 1);
  }
  app.isCharged = app.placed > 0 || (input.isRunning && input.hasSlot);
  if (app.placed < firstAsks.length && app.owner.queue) submit(world, app, firstAsks);
}

/** The core refuses a gang in a fair queue, and one that is larger than a configured max. */
function isRefused({ names }: World, leaf: Queue, asks: readonly LiveAsk[]): boolean {
  const zero: Vector = toVector(names, undefined);
  const gang = asks.filter(({ isPlaceholder }) => isPlaceholder).reduce((sum, { size }) => plus(sum, size), zero);
  return (
    gang !== zero && (isFair(leaf) || leaf.lineage.some(({ parent, max }) => parent && excessOf(max, zero, gang) >= 0))
  );
}

function arrive(world: World, asks: readonly LiveAsk[]): void {
  const { app } = asks[0] as LiveAsk;
  const leaf = app.owner.queue;
  if (!leaf || (app.asks.length === 0 && isRefused(world, leaf, asks))) return;
  for (const ask of asks) ask.state = "held";
  app.asks = app.asks.concat(asks);
  submit(world, app, asks);
}

function inSteps<Item>(world: World, items: readonly Item[], happen: (some: Item[]) => void, from = 0): void {
  const steps = Math.min(world.order.coin() ? MOST_STEPS : 1, items.length);
  for (let step = 0; step < steps; step++) {
    const some = items.filter((_, index) => index % steps === step);
    world.events.push({ at: from + step * STEP_MS, happen: () => happen(some) });
  }
}

/** A node counts toward the cluster's size a moment before it takes pods. */
function join(world: World, hosts: Host[], slipping: readonly LiveAsk[]): void {
  growRoot(
    world,
    hosts.map(({ spec }) => spec.capacity),
  );
  const open = (): void => {
    for (const host of hosts) {
      host.isOpen = takesPods(world, host);
      touch(world, host);
    }
    wake(world);
    if (slipping.length > 0) slipIn(world, slipping);
  };
  world.events.push({ at: world.clock + (world.order.index < 3 ? 0 : world.order.below(2)), happen: open });
}

function planRemovals(world: World, { removed, prepared }: Scenario): void {
  const leave = (resident: Resident): void => {
    if (isAsk(resident)) remove(world, resident);
    else if (resident.pod)
      vacate(world, resident, toVector(world.names, podSize(resident.pod, prepared.cluster.release)));
  };
  const bound = [...removed].filter((resident) => !isAsk(resident) || resident.state === "placed");
  for (const resident of removed) if (isAsk(resident) && resident.state !== "placed") remove(world, resident);
  const turn = world.order.below(bound.length);
  inSteps(world, [...bound.slice(turn), ...bound.slice(0, turn)], (some) => some.forEach(leave));
  // A pod that is being deleted may go in a moment, or be stuck.
  if (!world.order.coin()) world.events.push({ at: STEP_MS, happen: () => prepared.leaving.forEach(leave) });
}

/** The timer starts when a max is lowered, or a delay first set. Of an older excess, it may have run out or not. */
function planQuotaPreemption(world: World, { rules }: Scenario): void {
  if (!rules.partition?.quotaPreemptionEnabled) return;
  const earlier = new Map(world.earlierTree().queues.map((queue) => [queue.path, queue]));
  for (const queue of world.queues.values()) {
    const { path, max = [], parent, isManaged, settings } = queue;
    if (!parent || !isManaged || settings.quotaDelayMs === 0 || !isOverMax(queue)) continue;
    if (world.minor < 9) world.doubt("old-preemption", { queue: path });
    const before = earlier.get(path) ?? queue;
    const drops = max.map((limit, index) => (before.max?.[index] || 0) - (limit || 0));
    const isSet = drops.every((drop) => drop >= 0) && (drops.some(Boolean) || before.settings.quotaDelayMs === 0);
    const wasOver = before.max?.some((limit, index) => at(queue.used, index) > limit);
    if (!isSet && !(wasOver && world.order.coin())) continue;
    world.events.push({
      at: settings.quotaDelayMs + queue.lineage.length,
      happen: () => preemptForQuota(world, queue),
    });
  }
}

export function stage(scenario: Scenario, order: Order, budget: Budget, doubt: World["doubt"]): World {
  const { prepared, rules, hosts, newHosts, asks, newAsks, watched } = scenario;
  const { names, cluster } = prepared;
  const release = cluster.release ?? NEWEST_RELEASE;
  const minor = release.startsWith("0") ? 0 : Number(release.split(".")[1]);
  const queues = growTree(scenario.tree);
  const { type, weights = {} } = rules.partition?.nodeSorting ?? {};
  const given = Object.keys(weights).length > 0 ? weights : { vcore: "1", memory: "1" };
  const world: World = {
    names,
    minor,
    order,
    budget,
    queues,
    hosts,
    asks,
    newAsks,
    doubt,
    root: queues.get("root") as Queue,
    earlierTree: scenario.earlierTree,
    capacities: scenario.capacities,
    changedHosts: new Set([...newHosts, ...scenario.replaced.keys()]),
    preempts: minor === 3 || (minor > 3 && rules.partition?.preemptionEnabled !== false),
    packs: type === "binpacking",
    weights: vectorOf(names, (name) => Number(given[name]) || 0),
    barsUnknown: order.index % 4 === 1,
    shapeOf: prepared.shapes.shapeOf,
    clock: Number.NaN,
    events: new Heap<{ at: number; happen(): void }>([], (left, right) => left.at - right.at),
    alarms: new Set(),
    epoch: 0,
    version: 0,
    touched: [],
    tallies: new Map(),
    talliesOf: new Map(),
    swapping: new Set(),
    stirred: prepared.stirred,
    started: [],
    slipped: undefined,
    victims: new Map(),
    victimsOf: new Map(),
    indexes: new Map(),
  };
  // Had it begun as a whole number, V8 would drop all code that reads a world at the first event.
  world.clock = 0;
  budget.left -= hosts.length + scenario.unplaced.length + (prepared.others.length >> 2) + 20 * queues.size;
  resetHosts(world, scenario);
  world.root.max = undefined;
  growRoot(world, [scenario.capacity]);
  if (world.root.used.some((amount) => amount > Number.MAX_SAFE_INTEGER / 2)) doubt("huge-amounts");
  for (const other of prepared.others) other.host = other.firstHost;
  const { inPlay } = scenario;
  // Those of an earlier run's submissions are no more, and those that wait are always in play.
  for (const app of world.stirred) if (!inPlay.has(app) && app.firstAsks.length > 0) resetApp(world, app, undefined);
  world.stirred.clear();
  for (const app of inPlay) {
    world.stirred.add(app);
    resetApp(world, app, watched);
  }
  for (const ask of newAsks) resetAsk(ask, "gone", watched);
  for (const queue of watched?.app.owner.queue?.lineage ?? []) queue.isWatched = true;
  for (const [ask, host] of prepared.reservations) if (ask.state === "waiting") reserve(world, ask, host);

  for (const arrival of scenario.arrivals)
    world.events.push({ at: ARRIVAL_MS + order.below(2), happen: () => arrive(world, arrival) });
  planRemovals(world, scenario);
  // New rules take hold at once, and new nodes may come after all that the rules set off.
  const isLate = rules !== cluster.rules && newAsks.length === 0 && order.index % 3 === 2;
  // That a pod slips in is too rare to widen a forecast by, and too common for a fix to rely on its absence.
  const raced = watched && order.index % 4 === 2 ? newHosts[order.below(newHosts.length)] : undefined;
  const slipping = (some: Host[]): readonly LiveAsk[] => (raced && some.includes(raced) ? scenario.unplaced : NONE);
  inSteps(world, newHosts, (some) => join(world, some, slipping(some)), isLate ? 20 * STEP_MS : 0);
  planQuotaPreemption(world, scenario);
  return world;
}
