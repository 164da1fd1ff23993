import { kept } from "../model/collections.ts";
import { fullAccountAmong, preempt, reserve, slotlessAccountOf } from "./books.ts";
import { hostsSuiting } from "./filters.ts";
import { awaitsPlaceholder } from "./gangs.ts";
import type { Obstacle } from "./outcome.ts";
import { lacksGuarantee, Preemptor } from "./preemptor.ts";
import { isPassedOver } from "./queues.ts";
import { type LiveAsk, perWorld, type Queue, queueOf, type World, wakeAt } from "./state.ts";
import { at, excessOf, plus } from "./vectors.ts";
import { barsTo, isEvictable, type Reach, reachOf } from "./victims.ts";

// Preemption for a queue's guarantee: when an ask tries it, and why it fails.

const RETRY_MS = 15_000;
/** Where in those 15 seconds an ask stands is unknown, so each order draws one of this many points. */
const PHASES = 6;
/** Before 1.8, only the first ten asks that fail in a leaf ever get to try. */
const MOST_TRYING = 10;

function refusalOf({ minor, preempts }: World, { pod, hasPreempted }: LiveAsk): Obstacle | undefined {
  if (minor < 3) return { kind: "release" };
  if (!preempts) return { kind: "partition-disabled" };
  if (pod?.preemptionPolicy === "Never") return { kind: "policy-never" };
  return hasPreempted ? { kind: "already-preempted" } : undefined;
}

function dueOf(ask: LiveAsk): number {
  return ask.createdAt + queueOf(ask).settings.preemptionDelayMs;
}

function firstTryOf({ order, earlierTree }: World, ask: LiveAsk): number {
  // One that has not been trying does so at once.
  if (dueOf(ask) > 0 || ask.input.ask.schedulingAttempted !== true || isPassedOver(earlierTree(), ask))
    return dueOf(ask);
  const drawn = Math.floor(PHASES * order.chanceOf(order.index % 3 === 2 ? ask.id : ask.app.id));
  const phase = ask.isWatched && order.bias !== 0 ? (order.bias > 0 ? PHASES : 0) : drawn;
  return ((phase + 0.5) * RETRY_MS) / (PHASES + 1);
}

/** Takes the victims to whom no condition applies, other than one of the kind that is `waived`. */
function preemptorFor(world: World, ask: LiveAsk, reaches: Map<Queue, Reach>, waived?: Obstacle["kind"]): Preemptor {
  return new Preemptor(world, ask, (victim) => {
    const reach = reaches.get(queueOf(victim));
    if (!reach || !isEvictable(victim, ask.size)) return false;
    if (!waived) return reach.bars.length === 0 && victim.priority <= reach.priority;
    return barsTo(victim, ask, reach).every(({ kind }) => kind === waived);
  });
}

const failures = perWorld(() => new Map<object, Map<string, number>>());

export function tryPreemption(world: World, ask: LiveAsk, hasTriedNodes: boolean): boolean {
  const leaf = queueOf(ask);
  const isTooFarBack = world.minor < 8 && leaf.failures++ >= MOST_TRYING;
  if (ask.triedIn === world.version || isTooFarBack || ask.input.ask.requiredNode) return false;
  if (lacksGuarantee(leaf, ask.size) || refusalOf(world, ask)) return false;
  if (Number.isNaN(ask.triesAt)) ask.triesAt = firstTryOf(world, ask);
  if (ask.triesAt > world.clock) {
    wakeAt(world, ask.triesAt);
    return false;
  }
  ask.triesAt = world.clock + RETRY_MS;
  ask.triedIn = world.version;

  if (hostsSuiting(world, world.shapeOf(ask)).length === 0) return false;
  const alike = kept(failures(world), world.shapeOf(ask), () => new Map<string, number>());
  const key = `${leaf.id} ${ask.priority} ${ask.reserved?.id}`;
  if (alike.get(key) === world.version) return false;
  alike.set(key, world.version);
  const reaches = reachOf(world, ask);
  if (ask.pod?.priorityClass && ask.pod.priority === undefined) world.doubt("priority", { pod: ask.input.key });
  if (world.minor < 6 && reaches.size > 0) world.doubt("old-preemption", { pod: ask.input.key, queue: leaf.path });
  if (![...reaches.values()].some(({ bars }) => bars.length === 0)) return false;
  const preemptor = preemptorFor(world, ask, reaches);
  const plan = preemptor.isGuaranteed() && preemptor.plan(hasTriedNodes);
  if (!plan) return false;
  preempt(world, plan.victims, ask);
  reserve(world, ask, plan.host);
  return true;
}

function guaranteeObstacle({ names }: World, ask: LiveAsk): Obstacle {
  const leaf = queueOf(ask);
  for (const { path, guaranteed, used, preempting } of leaf.lineage) {
    const held = plus(used, preempting, -1);
    const index = excessOf(guaranteed, held, ask.size);
    if (!guaranteed || index < 0) continue;
    const amounts = { guaranteed: at(guaranteed, index), used: at(held, index), asked: at(ask.size, index) };
    return { kind: "over-guarantee", queue: path, resource: names[index] ?? "", ...amounts };
  }
  return lacksGuarantee(leaf, ask.size) ? { kind: "no-guarantee", queue: leaf.path } : { kind: "too-little" };
}

/** The one condition without which it would preempt. If no one would do, the first that it meets. */
export function obstacleOf(world: World, ask: LiveAsk): Obstacle | undefined {
  const { app, size } = ask;
  const leaf = queueOf(ask);
  if (ask.state !== "waiting" || awaitsPlaceholder(world, ask)) return { kind: "not-reached" };
  if (slotlessAccountOf(app) || fullAccountAmong(app.owner.accounts, size)) return { kind: "not-reached" };
  const hasTriedNodes = !fullAccountAmong(leaf.lineage, size);
  if (ask.input.ask.requiredNode) {
    return { kind: ask.hasPreempted ? "already-preempted" : hasTriedNodes ? "too-little" : "not-reached" };
  }
  const refusal = refusalOf(world, ask) ?? (lacksGuarantee(leaf, size) ? guaranteeObstacle(world, ask) : undefined);
  if (refusal) return refusal;

  const reaches = reachOf(world, ask);
  const victimsWith = (waived?: Obstacle["kind"]): LiveAsk[] | undefined => {
    const preemptor = preemptorFor(world, ask, reaches, waived);
    return preemptor.isGuaranteed() ? preemptor.plan(hasTriedNodes)?.victims : undefined;
  };
  if (victimsWith()) {
    const leftMs = dueOf(ask);
    if (leftMs > world.clock)
      return { kind: "delay", queue: leaf.path, delayMs: leaf.settings.preemptionDelayMs, leftMs };
    return world.minor < 8 ? { kind: "ten-ahead" } : undefined;
  }
  const barsOf = (victim: LiveAsk): Obstacle[] => barsTo(victim, ask, reaches.get(queueOf(victim)) as Reach);
  const others = world
    .asks()
    .filter((victim) => reaches.has(queueOf(victim)) && isEvictable(victim, size))
    .map(barsOf);
  for (const kind of new Set(others.flatMap((bars) => (bars.length === 1 ? bars.map((bar) => bar.kind) : [])))) {
    const [decisive] = victimsWith(kind)?.flatMap(barsOf) ?? [];
    if (decisive) return decisive;
  }
  const nearest = others.reduce((best, bars) => (bars.length < best.length ? bars : best), others[0] ?? []);
  if (others.length === 0) return { kind: "no-victims" };
  if (!preemptorFor(world, ask, reaches).isGuaranteed() && nearest.length === 0) return guaranteeObstacle(world, ask);
  return nearest[0] ?? { kind: "too-little" };
}
