import { ALLOW_PREEMPTION } from "../model/pod-identity.ts";
import type { Obstacle } from "./outcome.ts";
import { type LiveAsk, type Queue, queueOf, type World } from "./state.ts";
import { at, lowerOf, plus, sharesResource, type Vector } from "./vectors.ts";

// Whose pods an ask may preempt: the fences, the priorities and the guarantees.

/** What is left of a queue's guarantee, as the preemptor of an ask in `asking` reckons it. Absent without one. */
export function remainingOf(queue: Queue | undefined, asking: Queue): Vector | undefined {
  if (!queue) return undefined;
  const above = remainingOf(queue.parent, asking);
  const own = queue.guaranteed?.map((amount, index) => amount - at(queue.used, index) + at(queue.preempting, index));
  if (!own) return above;
  if (queue === asking) return own.map((left, index) => (Number.isNaN(left) ? (above?.[index] ?? left) : left));
  // The scheduler tests for an ancestor by the start of the path, so root.a also passes for one of root.ab.
  return asking.guaranteed && asking.path.startsWith(queue.path) ? undefined : lowerOf(own, above);
}

function effectiveMaxOf({ lineage }: Queue): Vector | undefined {
  return lineage.map(({ max }) => max).reduce(lowerOf);
}

function fenceAt({ minor }: World, queue: Queue, { size }: LiveAsk): Obstacle | undefined {
  const { path, max, used, parent, settings } = queue;
  if (!parent) return undefined;
  if (settings.preemptionPolicy === "fence") return { kind: "fence", queue: path };
  const after = plus(used, size);
  const isFull =
    minor >= 9
      ? effectiveMaxOf(queue)?.some((limit, index) => at(after, index) > limit)
      : max?.every((limit, index) => (limit || 0) === at(used, index));
  return isFull ? { kind: "full-queue", queue: path } : undefined;
}

/** How the ask stands to the pods of one other leaf. */
export interface Reach {
  /** The highest priority that it may take there. */
  priority: number;
  /** Each condition that puts the whole leaf out of reach. */
  bars: Obstacle[];
  /** The nearest offset or priority fence that lowered `priority`. */
  shift?: Obstacle;
}

export function reachOf(world: World, ask: LiveAsk): Map<Queue, Reach> {
  const own = queueOf(ask);
  const reaches = new Map<Queue, Reach>();
  world.budget.left -= 20 * world.queues.size;

  function descend(queue: Queue, above: Reach, isFenced: boolean): void {
    const { path, settings } = queue;
    const { offset, isPriorityFence } = settings;
    const reach = { ...above, priority: above.priority - (isPriorityFence ? 0 : offset) };
    if (isPriorityFence && offset > above.priority) {
      reach.bars = [...reach.bars, { kind: "priority-fence", queue: path, offset }];
    } else if (offset > 0 && !isPriorityFence) reach.shift = { kind: "offset", queue: path, offset };
    for (const child of queue.children) descend(child, reach, isFenced || isPriorityFence);
    if (!queue.isLeaf || !queue.used.some((amount) => amount > 0)) return;
    const bars = [...reach.bars];
    if (settings.preemptionPolicy === "disabled") bars.push({ kind: "victims-disabled", queue: path });
    if (remainingOf(queue, own)?.every((left) => !(left < 0))) bars.push({ kind: "victims-guaranteed", queue: path });
    reaches.set(queue, { ...reach, bars, priority: isFenced || isPriorityFence ? Infinity : reach.priority });
  }

  let reach: Reach = { priority: ask.priority, bars: [] };
  own.lineage.forEach((queue, level) => {
    const { offset, isPriorityFence } = queue.settings;
    const priority = offset + (isPriorityFence ? 0 : reach.priority);
    const kind = isPriorityFence ? "priority-fence" : "offset";
    reach = {
      ...reach,
      priority,
      shift: priority < reach.priority ? { kind, queue: queue.path, offset } : reach.shift,
    };
    for (const child of queue.children) if (child !== own.lineage[level - 1]) descend(child, reach, false);
    const fence = reach.bars.length === 0 && fenceAt(world, queue, ask);
    if (fence) reach = { ...reach, bars: [fence] };
  });
  return reaches;
}

/** What every kind of preemption asks of a victim. */
export function isEvictable(victim: LiveAsk, wanted: Vector): boolean {
  const { state, isPreempted, input, size } = victim;
  return state === "placed" && !isPreempted && !input.ask.requiredNode && sharesResource(wanted, size);
}

/** The conditions that keep the ask from this pod of another leaf. */
export function barsTo(victim: LiveAsk, ask: LiveAsk, { priority, bars, shift }: Reach): Obstacle[] {
  if (victim.priority <= priority) return bars;
  if (shift && victim.priority <= ask.priority) return [...bars, shift];
  const priorities = { priority: ask.priority, victimPriority: victim.priority };
  return [...bars, { kind: "priority", queue: queueOf(victim).path, ...priorities }];
}

export function isOriginator({ input }: LiveAsk): boolean {
  return input.ask.originator === true;
}

export function optsOut({ pod }: LiveAsk): boolean {
  return pod?.annotations[ALLOW_PREEMPTION] === "false";
}

/** Pods that opt out go last, and before them those that began their application. */
export function reluctanceOf(victim: LiveAsk): number {
  return 2 * Number(optsOut(victim)) + Number(isOriginator(victim));
}

export function compareVictims({ order }: World, left: LiveAsk, right: LiveAsk): number {
  return reluctanceOf(left) - reluctanceOf(right) || right.createdAt - left.createdAt || -order.tie(left, right);
}
