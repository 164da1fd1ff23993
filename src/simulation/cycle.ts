import { fullAccountAmong, reserve, setSlot, slotlessAccountOf, unreserve } from "./books.ts";
import { preemptForRequiredNode } from "./evictions.ts";
import { passesFilters } from "./filters.ts";
import { awaitsPlaceholder, start, swapPlaceholders } from "./gangs.ts";
import { Heap } from "./heap.ts";
import { findHost, hostToReserve } from "./nodes.ts";
import { tryPreemption } from "./preemption.ts";
import { lacksGuarantee } from "./preemptor.ts";
import { compareApps, isFair, someChild } from "./sorting.ts";
import { type App, type Host, type LiveAsk, perWorld, type Queue, queueOf, type World, wake, wakeAt } from "./state.ts";
import { at, fits, sharesOf } from "./vectors.ts";

// The scheduler's cycle. Each function tells whether it changed anything, which ends the cycle.

const RESERVATION_DELAY_MS = 2000;

/** Up to 1.5, a queue that is over its max in one resource takes nothing, whatever is asked for. */
export function overdrawnQueueOf({ minor }: World, leaf: Queue): Queue | undefined {
  return minor < 6
    ? leaf.lineage.find(({ max, used }) => max?.some((limit, index) => at(used, index) > limit))
    : undefined;
}

/** Whether nodes are tried for it at all. */
function isKnownToFit(world: World, ask: LiveAsk): boolean {
  const { doubt, key } = ask.input;
  if (doubt) world.doubt(doubt, { pod: key });
  return !(doubt && world.barsUnknown && !ask.isWatched);
}

function allocate(world: World, ask: LiveAsk, host: Host | undefined): boolean {
  if (!host || overdrawnQueueOf(world, queueOf(ask))) return false;
  start(world, ask, host);
  return true;
}

function tryHost(world: World, ask: LiveAsk, host: Host): boolean {
  const isFree = host.reservations.length === 0 || ask.reserved === host;
  const takes = isFree && fits(host.available, ask.size) && passesFilters(world, world.shapeOf(ask), host);
  return takes && allocate(world, ask, host);
}

function tryReservationsOf(world: World, app: App): boolean {
  world.budget.left -= 1 + 3 * app.reservations.length;
  if (slotlessAccountOf(app)) return false;
  const { order } = world;
  const mayTry = (ask: LiveAsk): boolean =>
    !fullAccountAmong(app.owner.accounts, ask.size) &&
    !fullAccountAmong(queueOf(ask).lineage, ask.size) &&
    isKnownToFit(world, ask);
  function onItsNode(ask: LiveAsk): boolean {
    const host = ask.reserved as Host;
    if (fits(host.available, ask.size)) return mayTry(ask) && tryHost(world, ask, host);
    const mayPreempt = ask.input.ask.requiredNode !== undefined && !ask.hasPreempted;
    return mayPreempt && mayTry(ask) && preemptForRequiredNode(world, ask, host);
  }
  const elsewhere = (ask: LiveAsk): boolean =>
    !ask.input.ask.requiredNode && mayTry(ask) && allocate(world, ask, findHost(world, world.shapeOf(ask)));
  return order.some(app.reservations, onItsNode) || order.some(app.reservations, elsewhere);
}

function tryReservations(world: World, queue: Queue): boolean {
  const isLive = (one: Queue): boolean => one.reservations > 0 && one.reservedSpentIn !== world.epoch;
  if (!isLive(queue)) return false;
  const moved = queue.isLeaf
    ? world.order.some(queue.reserving, (app) => tryReservationsOf(world, app))
    : someChild(world, queue, isLive, (child) => tryReservations(world, child));
  if (!moved) queue.reservedSpentIn = world.epoch;
  return moved;
}

const hostsByName = perWorld(({ hosts }) => new Map(hosts.map((host) => [host.spec.input.name, host])));

export function hostNamed(world: World, name: string): Host | undefined {
  return hostsByName(world).get(name);
}

function tryRequiredNode(world: World, ask: LiveAsk, name: string): boolean {
  const host = hostNamed(world, name);
  // On such an ask the scheduler ends cycle after cycle, and may starve all behind it.
  if (host ? !fits(host.spec.capacity, ask.size) : world.minor <= 6)
    world.doubt("required-node", { pod: ask.input.key });
  if (!host || !fits(host.spec.capacity, ask.size)) return false;
  for (const other of host.reservations) if (!other.input.ask.requiredNode) unreserve(world, other);
  if (tryHost(world, ask, host)) return true;
  if (ask.reserved) return false;
  reserve(world, ask, host);
  wake(world);
  return true;
}

function tryAsk(world: World, ask: LiveAsk): boolean {
  const { app, size } = ask;
  world.budget.left -= 3;
  if (ask.state !== "waiting" || awaitsPlaceholder(world, ask) || fullAccountAmong(app.owner.accounts, size))
    return false;
  if (fullAccountAmong(queueOf(ask).lineage, size)) return tryPreemption(world, ask, false);
  if (!isKnownToFit(world, ask)) return false;
  if (ask.input.ask.requiredNode) return tryRequiredNode(world, ask, ask.input.ask.requiredNode);

  const shape = world.shapeOf(ask);
  if (allocate(world, ask, findHost(world, shape))) return true;
  const { backoffAfter } = queueOf(ask).settings;
  if (backoffAfter > 0 && app.line.length > backoffAfter) world.doubt("backoff", { queue: queueOf(ask).path });
  const reservesAt = ask.createdAt + RESERVATION_DELAY_MS;
  if (reservesAt > world.clock) wakeAt(world, reservesAt);
  const host = !ask.reserved && reservesAt <= world.clock && hostToReserve(world, shape);
  if (!host) return tryPreemption(world, ask, true);
  reserve(world, ask, host);
  return true;
}

function tryApp(world: World, app: App): boolean {
  if (slotlessAccountOf(app)) return false;
  for (; app.cursor < app.line.length; app.cursor++) {
    if (!tryAsk(world, app.line[app.cursor] as LiveAsk)) continue;
    // A reservation takes up one of `maxapplications` too.
    setSlot(app, true);
    return true;
  }
  return false;
}

/** A node that joins in the middle of a cycle goes to whichever ask is tried next, though all before it have waited. */
export function slipIn(world: World, asks: readonly LiveAsk[]): void {
  world.order.some(asks, (ask) => {
    const mayTry = ask.state === "waiting" && !ask.isWatched && !slotlessAccountOf(ask.app);
    if (!mayTry || !tryAsk(world, ask)) return false;
    setSlot(ask.app, true);
    world.slipped = ask;
    return true;
  });
  wake(world);
}

function tryLeaf(world: World, leaf: Queue): boolean {
  if (fullAccountAmong(leaf.lineage, leaf.least) && (!world.preempts || lacksGuarantee(leaf, leaf.least))) return false;
  if (leaf.settings.sortPolicy === "stateaware" && world.minor < 6) world.doubt("stateaware", { queue: leaf.path });
  const weigh = (app: App): void => {
    if (isFair(leaf)) app.shares = sharesOf(app.used, leaf.guaranteed);
  };
  if (!leaf.line || leaf.lineIn !== world.epoch) {
    const apps = [...leaf.apps].filter((app) => app.waiting > 0 && !slotlessAccountOf(app));
    world.budget.left -= leaf.apps.size + apps.length;
    for (const app of apps) {
      app.cursor = app.head;
      weigh(app);
    }
    leaf.line = new Heap(apps, (left, right) => compareApps(world, leaf, left, right));
    leaf.lineIn = world.epoch;
    leaf.failures = 0;
  }
  for (let app = leaf.line.pop(); app && world.budget.left > 0; app = leaf.line.pop()) {
    world.budget.left -= 6;
    if (!tryApp(world, app)) continue;
    weigh(app);
    if (app.waiting > 0) leaf.line.push(app);
    return true;
  }
  return false;
}

function tryQueue(world: World, queue: Queue): boolean {
  const isLive = (one: Queue): boolean => one.waiting > 0 && one.spentIn !== world.epoch;
  if (!isLive(queue)) return false;
  const moved = queue.isLeaf
    ? tryLeaf(world, queue)
    : someChild(world, queue, isLive, (child) => tryQueue(world, child));
  if (!moved) queue.spentIn = world.epoch;
  return moved;
}

/** Runs cycles until nothing more moves within the time, `isDecided` holds, or the budget is spent. */
export function play(world: World, withinMs: number, isDecided: (world: World) => boolean): void {
  const { events, budget, root } = world;
  let swappedIn = 0;
  let restedAt = world.version;
  while (budget.left > 0 && !isDecided(world)) {
    while ((events.peek()?.at ?? Infinity) <= world.clock) events.pop()?.happen();
    let moved = tryReservations(world, root);
    if (!moved && swappedIn !== world.epoch) {
      swappedIn = world.epoch;
      moved = swapPlaceholders(world);
    }
    if (moved || tryQueue(world, root)) world.clock++;
    else if (restedAt !== world.version) {
      // What others took may have given an ask a victim, or another node to reserve.
      restedAt = world.version;
      wake(world);
    } else {
      const next = events.peek();
      if (!next || next.at > withinMs) return;
      world.clock = next.at;
    }
  }
}
