import { groupBy } from "../model/collections.ts";
import { preempt } from "./books.ts";
import { type Host, isAsk, type LiveAsk, type Queue, residentsOf, type World } from "./state.ts";
import { addTo, at, compareShares, excessOf, fits, lowerOf, plus, sharesOf, type Vector } from "./vectors.ts";
import { isEvictable, isOriginator, optsOut, reluctanceOf } from "./victims.ts";

// The two kinds of preemption that need no guarantee: for a pod that belongs to one node, and for a lowered max.

/** Victims are taken until they alone cover the ask, whatever room the node has already. */
export function preemptForRequiredNode(world: World, ask: LiveAsk, host: Host): boolean {
  const classOf = (victim: LiveAsk): number => (isOriginator(victim) ? 2 : Number(optsOut(victim)));
  const residents = residentsOf(world, host);
  world.budget.left -= 4 * residents.length;
  const candidates = residents
    .filter((one): one is LiveAsk => isAsk(one) && isEvictable(one, ask.size) && one.priority <= ask.priority)
    .sort(
      (left, right) =>
        classOf(left) - classOf(right) ||
        left.priority - right.priority ||
        right.createdAt - left.createdAt ||
        Number(fits(left.size, right.size)) - Number(fits(right.size, left.size)) ||
        world.order.tie(left, right),
    );
  const freed = ask.size.map(() => 0);
  const victims = candidates.filter((victim) => {
    if (fits(freed, ask.size)) return false;
    addTo(freed, victim.size);
    return true;
  });
  if (victims.length === 0 || !fits(plus(freed, host.available), ask.size)) return false;
  preempt(world, victims, ask);
  return true;
}

export function isOverMax({ max, used }: Queue): boolean {
  return max?.some((limit, index) => at(used, index) > limit) ?? false;
}

/** Only the amounts below zero, as amounts above it. */
function deficitOf(balance: Vector): Vector {
  return balance.map((amount) => (amount < 0 ? -amount : Number.NaN));
}

/** No victim may take the leaf below what it has to give, so it can stay over its max. */
function evictFromLeaf(world: World, leaf: Queue, owed: Vector, running: readonly LiveAsk[]): void {
  const named = owed.map((amount) => Number(!Number.isNaN(amount)));
  const hourOf = ({ input }: LiveAsk): number => Math.floor((input.ask.requestedAt ?? 0) / 3_600_000);
  const matchOf = ({ size }: LiveAsk): number =>
    size.filter((amount, index) => amount > 0 && named[index]).length / size.filter((amount) => amount > 0).length;
  const weightOf = ({ size }: LiveAsk): Vector =>
    sharesOf(
      size.map((amount, index) => amount * at(named, index)),
      leaf.max,
    );
  world.budget.left -= 40 * running.length;
  const candidates = running
    .filter((victim) => isEvictable(victim, named))
    .sort(
      (left, right) =>
        reluctanceOf(right) - reluctanceOf(left) ||
        matchOf(right) - matchOf(left) ||
        left.priority - right.priority ||
        hourOf(right) - hourOf(left) ||
        compareShares(weightOf(left), weightOf(right)) ||
        world.order.tie(left, right),
    );
  const taken = owed.map(() => 0);
  const victims = candidates.filter(({ size }) => {
    if (excessOf(owed, taken, size) >= 0) return false;
    addTo(taken, size);
    return true;
  });
  preempt(world, victims);
}

/** A parent's excess is shared among its children by how far each is from its guarantee. */
function evictUnder(world: World, queue: Queue, owed: Vector, running: Map<string, LiveAsk[]>): void {
  if (queue.isLeaf) evictFromLeaf(world, queue, owed, running.get(queue.path) ?? []);
  const debtors = queue.children
    .filter(({ guaranteed, used }) => used.some((amount, index) => amount > (guaranteed ? at(guaranteed, index) : 0)))
    .map((child) => ({
      child,
      excess: child.guaranteed
        ? plus(child.guaranteed, child.used, -1).map(Math.abs)
        : child.used.map((one) => one || Number.NaN),
    }));
  const totals = owed.map((_, index) => debtors.reduce((sum, { excess }) => sum + (at(excess, index) || 0), 0));
  for (const { child, excess } of debtors) {
    const part = owed.map((amount, index) => Math.floor((at(excess, index) / (at(totals, index) || 1)) * amount));
    evictUnder(world, child, part, running);
  }
}

export function preemptForQuota(world: World, queue: Queue): void {
  const { max, used, preempting, lineage } = queue;
  if (!max || !isOverMax(queue)) return;
  const balances = lineage.map((one) => (one.guaranteed ? plus(one.guaranteed, one.used, -1) : one.used));
  const overGuarantee = deficitOf(balances.reduce<Vector | undefined>(lowerOf, undefined) ?? []);
  const owed = deficitOf(plus(plus(max, used, -1), preempting)).map((amount, index) =>
    Math.min(amount, at(overGuarantee, index) || Infinity),
  );
  world.budget.left -= world.asks().length;
  evictUnder(
    world,
    queue,
    owed,
    groupBy(world.asks(), ({ app }) => app.owner.queue?.path),
  );
}
