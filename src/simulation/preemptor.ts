import { hostsSuiting, isInPool, keepsRules, portHoldersOn } from "./filters.ts";
import { type Host, isAsk, type LiveAsk, perWorld, type Queue, queueOf, residentsOf, type World } from "./state.ts";
import { addTo, at, excessOf, fits, plus, type Vector } from "./vectors.ts";
import { compareVictims, reluctanceOf, remainingOf } from "./victims.ts";

// The choice of a node and of victims, step for step as the scheduler makes it from 1.6.

interface Choice {
  host: Host;
  victims: LiveAsk[];
}

interface Option extends Choice {
  /** The index of the victim with which the ask first fits, or -1. */
  enough: number;
  /** All that could be victims on the node. */
  candidates: LiveAsk[];
}

const BATCH = 10;
const VICTIM_WORK = 12;
const RELUCTANT = 2 ** 32;

function isNegative(left: Vector): boolean {
  return left.some((amount) => amount < 0) && !left.some((amount) => amount > 0);
}

/** Whether nothing is below zero: from 1.8 among the resources that the ask names, and before among all. */
function isWithin({ minor }: World, remaining: Vector | undefined, size: Vector): boolean {
  return remaining?.every((left, index) => !(left < 0 && (minor < 8 || at(size, index) > 0))) ?? false;
}

/** No victim can make up for these, so they are tested before any is looked for. */
export function lacksGuarantee(leaf: Queue, size: Vector): boolean {
  if (!leaf.guaranteed) return !leaf.lineage.some(({ guaranteed }) => guaranteed);
  return excessOf(leaf.guaranteed, plus(leaf.used, leaf.preempting, -1), size) >= 0;
}

const everyPod = perWorld((world) => {
  world.budget.left -= 8 * world.asks().length;
  return world.asks().toSorted((left, right) => compareVictims(world, left, right));
});

export class Preemptor {
  private readonly world: World;
  private readonly ask: LiveAsk;
  private readonly leaf: Queue;
  private readonly mayTake: (victim: LiveAsk) => boolean;
  private readonly moves: Array<[Queue, Vector, number]> = [];

  constructor(world: World, ask: LiveAsk, mayTake: (victim: LiveAsk) => boolean) {
    this.world = world;
    this.ask = ask;
    this.leaf = queueOf(ask);
    this.mayTake = mayTake;
  }

  /** Whether the ask's queue would stay within its guarantee, once victims under the same parent are gone. */
  isGuaranteed(): boolean {
    const { world, leaf, ask } = this;
    const remaining = remainingOf(leaf, leaf);
    if (world.minor >= 8 && remaining && fits(remaining, ask.size)) return true;
    world.budget.left -= world.asks().length;
    this.move(leaf, ask.size, 1);
    const passes = world.asks().some((victim) => {
      if (!this.mayTake(victim)) return false;
      this.move(queueOf(victim), victim.size, -1);
      return isWithin(world, remainingOf(leaf, leaf), ask.size);
    });
    this.undo();
    return passes;
  }

  /** `hasTriedNodes` is false for an ask that a queue's max holds back, for which a node may have room already. */
  plan(hasTriedNodes: boolean): Choice | undefined {
    const { size } = this.ask;
    const chosen = this.bestOption(hasTriedNodes);
    const more = chosen && this.moreVictims(chosen.victims);
    if (!chosen || !more) return undefined;
    const { host } = chosen;
    const hasRoom = fits(host.available, size);
    const total = size.map(() => 0);
    // It counts as enough once any one resource is exceeded, and `pods` is one, so there are at most two victims.
    const isShort = (): boolean =>
      total.every((amount) => amount === 0) ||
      (size.every((amount, index) => amount === 0 || at(total, index) <= amount) &&
        size.some((amount, index) => at(total, index) > 0 && at(total, index) < amount));
    const victims = [...chosen.victims, ...more].filter((victim) => {
      if (!hasRoom && victim.host !== host) return false;
      const isNeeded = isShort();
      addTo(total, victim.size);
      return isNeeded;
    });
    return isShort() ? undefined : { host, victims };
  }

  /** Moves use on the queues' own books, until `undo`. */
  private move(queue: Queue, size: Vector, times: number): void {
    this.world.budget.left -= VICTIM_WORK;
    for (const above of queue.lineage) addTo(above.used, size, times);
    this.moves.push([queue, size, times]);
  }

  private undo(count: number = this.moves.length): void {
    for (const [queue, size, times] of this.moves.splice(this.moves.length - count)) {
      for (const above of queue.lineage) addTo(above.used, size, -times);
    }
  }

  /** Takes the victim off its queue, if that is over its guarantee. */
  private take(victim: LiveAsk): boolean {
    const remaining = remainingOf(queueOf(victim), this.leaf);
    const isOver =
      !remaining || (this.world.minor >= 8 ? !isWithin(this.world, remaining, this.ask.size) : isNegative(remaining));
    if (isOver) this.move(queueOf(victim), victim.size, -1);
    return isOver;
  }

  /** Gives a taken victim's room to the ask's queue, if its guarantee covers that. */
  private receive({ size }: LiveAsk): boolean {
    const before = remainingOf(this.leaf, this.leaf);
    this.move(this.leaf, size, 1);
    if (this.world.minor < 8) return !isNegative(remainingOf(this.leaf, this.leaf) ?? []);
    return before !== undefined && fits(before, size);
  }

  private optionOn(host: Host): Option | undefined {
    const { world } = this;
    const { size } = this.ask;
    const residents = residentsOf(world, host);
    world.budget.left -= 4 * residents.length;
    const candidates = residents
      .filter((one): one is LiveAsk => isAsk(one) && this.mayTake(one))
      .sort((left, right) => compareVictims(world, left, right));
    if (fits(host.available, size)) return { host, candidates, victims: [], enough: -1 };

    const helpful: LiveAsk[] = [];
    const others: LiveAsk[] = [];
    let room = host.available;
    for (const victim of candidates) {
      if (!this.take(victim)) continue;
      if (!this.receive(victim)) break;
      const helps = size.some((amount, index) => amount > at(room, index) && at(victim.size, index) > 0);
      (helps ? helpful : others).push(victim);
      if (helps) room = plus(room, victim.size);
      else this.undo(2);
    }
    this.undo();
    const victims = [...helpful, ...others].filter((victim) => this.take(victim));
    this.undo();
    const freed = host.available.slice();
    const enough = victims.findIndex((victim) => {
      addTo(freed, victim.size);
      return fits(freed, size);
    });
    return enough < 0 ? undefined : { host, candidates, victims, enough };
  }

  /** The filters are run with the victims off the node, but with affinity and spread as they stood. */
  private filtered(option: Option): Option | undefined {
    const { world } = this;
    const { host, victims } = option;
    const shape = world.shapeOf(this.ask);
    const holders = portHoldersOn(world, host, shape).map((holder) => victims.indexOf(holder as LiveAsk));
    if (!isInPool(shape.pool, host.spec) || !keepsRules(world, shape, host) || holders.includes(-1)) return undefined;
    const enough = Math.max(option.enough, ...holders);
    return { ...option, enough, victims: victims.slice(0, enough + 1) };
  }

  private bestOption(hasTriedNodes: boolean): Option | undefined {
    const { world, ask } = this;
    const costOf = ({ candidates, enough }: Option): number => {
      const reluctance = candidates.slice(0, enough + 1).reduce((all, victim) => all | reluctanceOf(victim), 0);
      return candidates.length === 0 ? 4 * RELUCTANT : reluctance * RELUCTANT + enough + 1;
    };
    let best: Option | undefined;
    const isSettledBy = (batch: Option[]): boolean => {
      const passed = batch.flatMap((option) => this.filtered(option) ?? []);
      world.order.some(
        passed.map((option) => ({ id: 0, isWatched: false, option })),
        ({ option }) => {
          if (!best || costOf(option) < costOf(best)) best = option;
          return false;
        },
      );
      return best !== undefined && costOf(best) < RELUCTANT;
    };

    // Nodes go by how few victims they need and then by name, ten at a time, so the first ten of the fewest may do.
    const fewest = hasTriedNodes ? 0 : -1;
    const optionOn = (host: Host): Option | undefined => {
      const isBarred = !host.isOpen || (host.reservations.length > 0 && ask.reserved !== host);
      const option = isBarred || !fits(host.spec.capacity, ask.size) ? undefined : this.optionOn(host);
      return option && option.enough >= fewest ? option : undefined;
    };
    // The scheduler weighs victims on every node before it runs the filters, in vain if the pod's own nodes have none.
    const suitable = hostsSuiting(world, world.shapeOf(ask));
    world.budget.left -= suitable.length >> 2;
    if (!suitable.some(optionOn)) return undefined;
    world.budget.left -= world.hosts.length >> 2;
    const batch: Option[] = [];
    const later: Option[] = [];
    for (const host of world.hosts) {
      const option = optionOn(host);
      if (!option) continue;
      (option.enough === fewest ? batch : later).push(option);
      if (batch.length === BATCH && isSettledBy(batch.splice(0))) return best;
    }
    const rest = [...batch, ...later.sort((left, right) => left.enough - right.enough)];
    for (let from = 0; from < rest.length; from += BATCH) if (isSettledBy(rest.slice(from, from + BATCH))) break;
    return best;
  }

  /** Victims on any node, for as long as the guarantee covers them. Absent if the ask's queue would then be over it. */
  private moreVictims(chosen: readonly LiveAsk[]): LiveAsk[] | undefined {
    const { world, leaf } = this;
    for (const victim of chosen) this.move(queueOf(victim), victim.size, -1);
    const more: LiveAsk[] = [];
    for (const victim of everyPod(world)) {
      world.budget.left--;
      if (!this.mayTake(victim) || chosen.includes(victim) || !this.take(victim)) continue;
      const counts = remainingOf(leaf, leaf)?.some((left, index) => !Number.isNaN(left) && at(victim.size, index) > 0);
      const isCovered = this.receive(victim);
      if (isCovered && counts) more.push(victim);
      else this.undo(2);
      if (!isCovered) break;
    }
    const passes = (world.minor >= 8 && more.length === 0) || isWithin(world, remainingOf(leaf, leaf), this.ask.size);
    this.undo();
    return passes ? more : undefined;
  }
}
