import type { App, LiveAsk, Queue, World } from "./state.ts";
import { at, compareShares, fits, sharesOf } from "./vectors.ts";

// Who is served first: among sibling queues, among a leaf's applications, and among an application's asks.

const NOTHING_WAITS = -(2 ** 31);
/** Up to this many siblings, Go's own sort is replayed. */
const MOST_REPLAYED = 8;

export function compareAsks({ order, minor }: World, left: LiveAsk, right: LiveAsk): number {
  return (minor > 0 && right.priority - left.priority) || left.createdAt - right.createdAt || order.tie(left, right);
}

function priorityOfApp(app: App): number {
  while (app.head < app.line.length && app.line[app.head]?.state !== "waiting") app.head++;
  return app.line[app.head]?.priority ?? NOTHING_WAITS;
}

export function isFair({ settings }: Queue): boolean {
  return settings.sortPolicy === "fair";
}

export function compareApps({ order, minor }: World, leaf: Queue, left: App, right: App): number {
  const byPolicy = isFair(leaf) ? compareShares(left.shares, right.shares) : left.submittedAt - right.submittedAt;
  const byPriority = minor < 2 ? 0 : priorityOfApp(right) - priorityOfApp(left);
  return (leaf.settings.sortsByPriority ? byPriority || byPolicy : byPolicy || byPriority) || order.tie(left, right);
}

function priorityOf(queue: Queue): number {
  if (!Number.isNaN(queue.priority)) return queue.priority;
  let highest = NOTHING_WAITS;
  for (const priority of queue.priorities.keys()) highest = Math.max(highest, priority);
  for (const child of queue.children) highest = Math.max(highest, priorityOf(child));
  const { offset, isPriorityFence } = queue.settings;
  const shifted = Math.min(Math.max(offset + (isPriorityFence ? 0 : highest), NOTHING_WAITS), 2 ** 31 - 1);
  queue.priority = highest === NOTHING_WAITS ? highest : shifted;
  return queue.priority;
}

/** Its largest use of a resource, as a part of its guarantee or else of the nearest max from `sized` up. */
function shareOf(queue: Queue, sized: Queue): number {
  if (queue.shareBy === sized && !Number.isNaN(queue.share)) return queue.share;
  let share = 0;
  for (let index = 0; index < queue.used.length; index++) {
    const used = at(queue.used, index);
    if (used <= 0) continue;
    let whole = queue.guaranteed?.[index] ?? Number.NaN;
    for (let above: Queue | undefined = sized; above && Number.isNaN(whole); above = above.parent) {
      whole = above.max?.[index] ?? Number.NaN;
    }
    if (!Number.isNaN(whole)) share = Math.max(share, whole > 0 ? used / whole : 1);
  }
  queue.share = share;
  queue.shareBy = sized;
  return share;
}

/** Zero also where neither has more pending in every resource, which leaves it to chance. */
function compareQueues({ minor }: World, left: Queue, right: Queue, leftSized: Queue, rightSized: Queue): number {
  const byPriority = minor < 2 ? 0 : priorityOf(right) - priorityOf(left);
  if (byPriority !== 0 && left.parent?.settings.sortsByPriority) return byPriority;
  const byShare =
    minor < 6
      ? compareShares(sharesOf(left.used, left.guaranteed), sharesOf(right.used, right.guaranteed))
      : shareOf(left, leftSized) - shareOf(right, rightSized);
  return byShare || byPriority || Number(fits(right.pending, left.pending)) - Number(fits(left.pending, right.pending));
}

/** The scheduler swaps the queues as it sorts but not their maxes, so a queue is measured by the max of its place. */
function replaySort(world: World, siblings: readonly Queue[]): Queue[] {
  const places = world.order.shuffled(siblings);
  const sorted = places.slice();
  for (let next = 1; next < sorted.length; next++) {
    for (let index = next; index > 0; index--) {
      const left = sorted[index] as Queue;
      const right = sorted[index - 1] as Queue;
      world.budget.left -= 2;
      if (compareQueues(world, left, right, places[index] as Queue, places[index - 1] as Queue) >= 0) break;
      sorted[index] = right;
      sorted[index - 1] = left;
    }
  }
  return sorted;
}

/** Tries the children for which `isLive` holds, in the scheduler's order, until one succeeds. */
export function someChild(
  world: World,
  { children }: Queue,
  isLive: (child: Queue) => boolean,
  succeeds: (child: Queue) => boolean,
): boolean {
  const { order, budget } = world;
  budget.left -= children.length;
  const live = children.filter(isLive);
  if (live.length < 2) return live.some(succeeds);
  const waiting = live.length > MOST_REPLAYED ? live : children.filter((child) => child.waiting > 0);
  if (waiting.length <= MOST_REPLAYED)
    return replaySort(world, waiting).some((child) => isLive(child) && succeeds(child));

  // Among many, every other order measures each queue by the max of some sibling.
  const shift = order.index % 2 === 0 ? 0 : order.below(children.length);
  const sized = (queue: Queue): Queue =>
    shift === 0 ? queue : (children[(queue.id + shift) % children.length] as Queue);
  const compare = (left: Queue, right: Queue): number =>
    compareQueues(world, left, right, sized(left), sized(right)) || order.tie(left, right);
  budget.left -= live.length;
  const first = live.reduce((best, child) => (compare(child, best) < 0 ? child : best));
  if (succeeds(first)) return true;
  budget.left -= 8 * live.length;
  return live.sort(compare).some((child) => child !== first && succeeds(child));
}
