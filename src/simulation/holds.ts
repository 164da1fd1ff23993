import { kept } from "../model/collections.ts";
import { fullAccountAmong, slotlessAccountOf } from "./books.ts";
import { hostNamed, overdrawnQueueOf } from "./cycle.ts";
import { passesFilters } from "./filters.ts";
import { awaitsPlaceholder } from "./gangs.ts";
import type { Hold, Precedence, Start } from "./outcome.ts";
import { isFair } from "./sorting.ts";
import { type LiveAsk, perWorld, queueOf, type Shape, type World } from "./state.ts";
import { at, excessOf, fits } from "./vectors.ts";

// Why a pod still waits once an order is played out, and why others came first.

const nodeHolds = perWorld(() => new Map<Shape, Hold>());

function nodeHoldOf(world: World, ask: LiveAsk): Hold {
  const { requiredNode } = ask.input.ask;
  const shape = world.shapeOf(ask);
  const among = (hosts: World["hosts"]): Hold => {
    world.budget.left -= hosts.length >> 2;
    const roomy = hosts.filter(({ available }) => fits(available, ask.size));
    if (roomy.some((host) => host.reservations.length > 0 && passesFilters(world, shape, host)))
      return { kind: "reserved" };
    return { kind: roomy.length > 0 ? "filters" : "no-room" };
  };
  if (requiredNode) return among([hostNamed(world, requiredNode) ?? []].flat());
  return kept(nodeHolds(world), shape, () => among(world.hosts));
}

/** For a pod that is held, a placeholder or first pod that it waits for. */
export function spokesmanOf(ask: LiveAsk): LiveAsk {
  return (ask.state === "held" && ask.app.line.find((one) => one.state === "waiting")) || ask;
}

export function holdOf(world: World, asked: LiveAsk, isRemoved: boolean): Hold {
  if (world.victims.has(asked)) return { kind: "preempted" };
  if (isRemoved) return { kind: "removed" };
  if (asked.state === "gone" || !queueOf(asked).isLeaf) return { kind: "rejected" };
  const ask = spokesmanOf(asked);
  if (ask.state === "held" || awaitsPlaceholder(world, ask)) return { kind: "placeholders" };
  const slotless = slotlessAccountOf(ask.app);
  if (slotless) return { kind: "max-applications", queue: slotless.path, holder: slotless.holder };
  const leaf = queueOf(ask);
  const full =
    fullAccountAmong(ask.app.owner.accounts, ask.size) ??
    fullAccountAmong(leaf.lineage, ask.size) ??
    overdrawnQueueOf(world, leaf);
  if (!full) return nodeHoldOf(world, ask);
  const { path, holder, max = [], used } = full;
  const excess = excessOf(max, used, ask.size);
  const index = excess >= 0 ? excess : max.findIndex((limit, one) => at(used, one) > limit);
  return { kind: "max", queue: path, holder, resource: world.names[index] ?? "" };
}

/** Only for an ask that was placed in this order. */
export function startOf({ victimsOf }: World, ask: LiveAsk): Start {
  const { host, position, afterMs } = ask.start as NonNullable<LiveAsk["start"]>;
  // A gang's placeholders preempt for its pods.
  const preemptors =
    ask.isWatched && !ask.isPlaceholder ? ask.app.asks.filter((one) => one === ask || one.isPlaceholder) : [ask];
  return {
    pod: ask.input.key,
    application: ask.app.input.id,
    queue: queueOf(ask).path,
    isPlaceholder: ask.isPlaceholder,
    node: host.spec.input.name,
    position,
    afterMs,
    victims: preemptors.flatMap((one) => victimsOf.get(one) ?? []),
  };
}

export function precedenceOf({ slipped }: World, other: LiveAsk, own: LiveAsk): Precedence {
  const inTurn = turnOf(other, own);
  return other === slipped && inTurn === "fits" ? "race" : inTurn;
}

function turnOf(other: LiveAsk, own: LiveAsk): Precedence {
  const leaf = queueOf(own);
  if (other.start?.wasReserved) return "reservation";
  if (queueOf(other) !== leaf) return "queue";
  const isMate = other.app === own.app;
  const byPriority = other.priority - own.priority;
  if (byPriority !== 0 && (isMate || leaf.settings.sortsByPriority)) return byPriority > 0 ? "priority" : "fits";
  if (!isMate && isFair(leaf)) return "share";
  const byAge = isMate ? own.createdAt - other.createdAt : own.app.submittedAt - other.app.submittedAt;
  return byAge > 0 ? "age" : byAge < 0 ? "fits" : "chance";
}
