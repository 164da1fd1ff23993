import { recount } from "./filters.ts";
import { touch } from "./nodes.ts";
import { compareAsks } from "./sorting.ts";
import {
  type Account,
  type App,
  type Host,
  type LiveAsk,
  type Queue,
  queueOf,
  type Resident,
  type World,
  wake,
} from "./state.ts";
import { addTo, at, excessOf, plus, type Vector } from "./vectors.ts";

// Every change to what waits, runs or is reserved, with the accounts that it moves.

export function fullAccountAmong(accounts: readonly Account[], size: Vector): Account | undefined {
  for (const account of accounts) if (excessOf(account.max, account.used, size) >= 0) return account;
  return undefined;
}

export function hasNoSlot({ running, maxApplications }: Pick<Account, "running" | "maxApplications">): boolean {
  return running >= maxApplications;
}

/** The account whose `maxapplications` holds the application back. */
export function slotlessAccountOf({ isRunning, hasSlot, isCharged, owner }: App): Account | undefined {
  if (isRunning) return undefined;
  return (
    (hasSlot ? undefined : owner.queue?.lineage.find(hasNoSlot)) ??
    (isCharged ? undefined : owner.accounts.find(hasNoSlot))
  );
}

export function setSlot(app: App, hasSlot: boolean): void {
  if (app.hasSlot === hasSlot) return;
  app.hasSlot = hasSlot;
  for (const queue of app.owner.queue?.lineage ?? []) queue.running += hasSlot ? 1 : -1;
}

function setCharged(app: App, isCharged: boolean): void {
  if (app.isCharged === isCharged) return;
  app.isCharged = isCharged;
  for (const account of app.owner.accounts) account.running += isCharged ? 1 : -1;
}

function countWaiting(ask: LiveAsk, change: 1 | -1): void {
  const leaf = queueOf(ask);
  const alike = (leaf.priorities.get(ask.priority) ?? 0) + change;
  if (alike > 0) leaf.priorities.set(ask.priority, alike);
  else leaf.priorities.delete(ask.priority);
  ask.app.waiting += change;
  if (ask.isPlaceholder) ask.app.unplacedPlaceholders += change;
  for (const queue of leaf.lineage) {
    queue.waiting += change;
    addTo(queue.pending, ask.size, change);
    if (alike < 2) queue.priority = Number.NaN;
  }
}

/** Hands asks of one application to the core. */
export function enqueue(world: World, app: App, asks: readonly LiveAsk[]): void {
  const leaf = app.owner.queue as Queue;
  for (const ask of asks) {
    ask.state = "waiting";
    countWaiting(ask, 1);
    for (let index = 0; index < ask.size.length; index++) {
      leaf.least[index] = Math.min(at(leaf.least, index), at(ask.size, index));
    }
    if (ask.input.ask.taskGroup && !ask.isPlaceholder) world.swapping.add(app);
  }
  app.line = app.line.concat(asks);
  if (app.line.length > 1) app.line.sort((left, right) => compareAsks(world, left, right));
  app.head = 0;
  leaf.apps.add(app);
  world.budget.left -= 4 * app.line.length;
  wake(world);
}

/** The shim looks at its applications once a second. */
const SHIM_TICK_MS = 1000;

/** Once every placeholder is placed or one is preempted, the shim submits the pods that it has held. */
export function releaseHeld(world: World, app: App): void {
  const isWhole = app.unplacedPlaceholders === 0 && !app.isBroken;
  if (!isWhole && !app.isLetGo) return;
  app.isRunning ||= isWhole && app.placed > 0;
  world.events.push({
    at: (Math.floor(world.clock / SHIM_TICK_MS) + 1) * SHIM_TICK_MS,
    happen() {
      const isLed = app.asks.some(({ input, state }) => input.ask.originator && state === "placed");
      const due = app.asks.filter(({ input, state }) => state === "held" && (isLed || !input.follows));
      if (due.length > 0) enqueue(world, app, due);
    },
  });
}

export function unreserve(world: World, ask: LiveAsk): void {
  const { reserved: host, app } = ask;
  if (!host) return;
  const leaf = queueOf(ask);
  ask.reserved = undefined;
  host.reservations = host.reservations.filter((other) => other !== ask);
  app.reservations = app.reservations.filter((other) => other !== ask);
  if (app.reservations.length === 0) leaf.reserving.splice(leaf.reserving.indexOf(app), 1);
  for (const queue of leaf.lineage) queue.reservations--;
  world.budget.left -= app.reservations.length >> 3;
  touch(world, host);
  wake(world);
}

export function reserve(world: World, ask: LiveAsk, host: Host): void {
  if (ask.reserved === host) return;
  unreserve(world, ask);
  const { app } = ask;
  const leaf = queueOf(ask);
  ask.reserved = host;
  host.reservations = [...host.reservations, ask];
  if (app.reservations.length === 0) leaf.reserving.push(app);
  app.reservations = [...app.reservations, ask];
  for (const queue of leaf.lineage) queue.reservations++;
  world.budget.left -= 4 + (app.reservations.length >> 3);
  touch(world, host);
}

function charge(ask: LiveAsk, change: 1 | -1): void {
  const { app, size } = ask;
  app.placed += change;
  if (!ask.isPlaceholder) app.used = plus(app.used, size, change);
  for (const account of app.owner.accounts) addTo(account.used, size, change);
  for (const queue of app.owner.queue?.lineage ?? []) {
    addTo(queue.used, size, change);
    queue.share = Number.NaN;
  }
}

export function place(world: World, ask: LiveAsk, host: Host): void {
  const { app, isPlaceholder } = ask;
  world.budget.left -= 20;
  ask.start = {
    host,
    position: world.started.push(ask),
    afterMs: world.clock,
    wasReserved: ask.reserved !== undefined,
  };
  if (!host.spec.input.node) world.doubt("node-labels");
  unreserve(world, ask);
  countWaiting(ask, -1);
  charge(ask, 1);
  setSlot(app, true);
  setCharged(app, true);
  app.isRunning ||= !isPlaceholder;
  ask.state = "placed";
  ask.host = host;
  host.available = plus(host.available, ask.size, -1);
  host.arrivals = [...host.arrivals, ask];
  touch(world, host);
  recount(world, ask, host, 1);
}

export function vacate(world: World, resident: Resident, size: Vector): void {
  const { host } = resident;
  if (!host) return;
  resident.host = undefined;
  host.available = plus(host.available, size);
  touch(world, host);
  recount(world, resident, host, -1);
  wake(world);
}

export function countPreempting(ask: LiveAsk, change: 1 | -1): void {
  ask.isPreempted = change > 0;
  for (const queue of ask.app.owner.queue?.lineage ?? []) addTo(queue.preempting, ask.size, change);
}

/** The pod is gone, whether it ran or waited. An application that has nothing left gives up its slot. */
export function remove(world: World, ask: LiveAsk): void {
  const { app, state } = ask;
  if (state === "gone") return;
  ask.state = "gone";
  world.stirred.add(app);
  world.budget.left -= 20;
  app.isBroken ||= ask.isPlaceholder && app.unplacedPlaceholders > 0;
  if (state === "waiting") {
    unreserve(world, ask);
    countWaiting(ask, -1);
  } else if (state === "placed") {
    if (ask.isPreempted) countPreempting(ask, -1);
    charge(ask, -1);
    vacate(world, ask, ask.size);
  }
  if (app.placed + app.waiting === 0) {
    setSlot(app, false);
    setCharged(app, false);
  }
  world.version++;
  wake(world);
}

/** How long a victim may take to exit: at once, soon, or after the usual grace period. */
const EXIT_MS = [0, 500, 30_000];

export function preempt(world: World, victims: readonly LiveAsk[], by?: LiveAsk): void {
  const { order, clock } = world;
  const exit = clock + at(EXIT_MS, order.below(EXIT_MS.length));
  for (const victim of victims) {
    const { input, app } = victim;
    const who = { pod: input.key, application: app.input.id, queue: queueOf(victim).path };
    world.victims.set(victim, { ...who, by: by && { application: by.app.input.id }, afterMs: clock });
    countPreempting(victim, 1);
    world.stirred.add(app);
    app.isLetGo ||= victim.isPlaceholder && world.minor >= 6;
    if (victim.isPlaceholder) releaseHeld(world, app);
    world.events.push({ at: exit + 2 * order.below(2), happen: () => remove(world, victim) });
  }
  world.version++;
  if (!by) return;
  by.hasPreempted = true;
  world.victimsOf.set(
    by,
    victims.map(({ input }) => input.key),
  );
}
