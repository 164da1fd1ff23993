import { distinct, largest, present } from "../../model/collections.ts";
import { amountOf } from "../../model/resources.ts";
import { lineageOf } from "../../model/scheduler.ts";
import type { Hold } from "../../simulation/outcome.ts";
import { raiseCount } from "../gates/applications.ts";
import type { Raise, Remedy } from "../gates/cause.ts";
import { checkNodes } from "../gates/nodes/check.ts";
import { addNodes, MOST_NODES_TRIED } from "../gates/nodes/funnel.ts";
import { isOfDaemonSet } from "../gates/nodes/required-node.ts";
import { raiseMax } from "../gates/queue-limits/raise-max.ts";
import { raiseLimits } from "../gates/user-limits.ts";
import type { Situation } from "../snapshot/situation.ts";
import { applicationsUnder, holderLimitsOf } from "../snapshot/usage.ts";
import { amountFor, type Limit, lineOf, needOf } from "./line.ts";
import { lifting } from "./preemption.ts";
import { isOutOfWork, starts, type Trial, type Trials, tryOut } from "./trial.ts";

// The search for the smallest fix: play it, raise whatever then holds the pod, and play again.

interface Amounts {
  /** By `keyOf`. */
  raises: ReadonlyMap<string, Raise>;
  nodes: number;
  /** Settings that let it preempt, by what they set. */
  lifts: ReadonlyMap<string, Remedy>;
}

/** Amounts with which the pod starts. */
interface Found {
  amounts: Amounts;
  grown: Grown;
  /** The attempt before, if all that it lacked was nodes. */
  tooFew?: { nodes: number; ahead: number };
}

export interface Grown {
  remedy: Remedy;
  /** With the remedies that it was searched beside. */
  trial: Trial;
}

const MOST_ROUNDS = 40;
/** After this many rounds the steps grow, so that a line of thousands takes few more. */
const CAREFUL_ROUNDS = 8;

function countAhead({ outcome }: Trial): number {
  return outcome()?.watched?.ahead.length ?? 0;
}

function keyOf({ queue, limit, resource }: Limit): string {
  return [queue, limit?.holder.kind, resource].join(" ");
}

function remediesFor(situation: Situation, all: Raise[]): Remedy[] {
  const raises = all.toSorted((left, right) => right.queue.length - left.queue.length);
  const maxes = raises.flatMap(({ queue, limit, resource, amount }) =>
    !limit && resource ? { queue, resource, amount } : [],
  );
  const counts = raises.filter(({ limit, resource }) => !limit && !resource);
  const limits = raises.flatMap(({ limit, ...rest }) => (limit ? { ...rest, limit } : []));
  return present(
    maxes.length > 0 && raiseMax(situation, maxes),
    counts.length > 0 && raiseCount(situation, counts),
    limits.length > 0 && raiseLimits(limits),
  );
}

function joined(parts: readonly Remedy[]): Remedy {
  const texts = (pick: (part: Remedy) => string | undefined, joiner: string): string | undefined =>
    distinct(parts.flatMap((part) => pick(part) ?? [])).join(joiner) || undefined;
  const [first = "", ...more] = parts.map(({ summary }) => summary);
  const rest = more.map((text) => text.charAt(0).toLowerCase() + text.slice(1)).join(", and ");
  const steps = distinct(parts.flatMap((part) => part.steps ?? []));
  return {
    summary: rest ? `${first}, and ${parts[0]?.nodes ? "before that " : ""}${rest}` : first,
    config: parts.some(({ config }) => config) ? parts.flatMap(({ config }) => config ?? []) : undefined,
    trial: (start) => parts.reduce((tried, { trial }) => trial?.(tried) ?? tried, start),
    command: texts(({ command }) => command, "\n"),
    risk: texts(({ risk }) => risk, " "),
    steps: steps.length > 0 ? steps : undefined,
    nodes: parts[0]?.nodes,
  };
}

/** The limit that holds the pod, unless that is the size of the cluster. */
export function limitIn({ snapshot, task }: Situation, leaf: string, hold: Hold): Limit | undefined {
  if (hold.kind !== "max" && hold.kind !== "max-applications") return undefined;
  const { queue, holder } = hold;
  const resource = hold.kind === "max" ? hold.resource : undefined;
  if (!holder) return queue === "root" && resource ? undefined : { queue, resource };
  const limit = holderLimitsOf(snapshot, leaf, task).find(
    (one) => one.queue === queue && one.holder.kind === holder.kind,
  );
  return limit && { queue, limit, resource };
}

export function lacksNodes(hold: Hold): boolean {
  return hold.kind === "max"
    ? hold.queue === "root" && !hold.holder
    : ["no-room", "filters", "reserved", "preempted"].includes(hold.kind);
}

/** What a queue's limit would be for all that the scheduler knows to run or wait there. */
function amountForAll({ snapshot }: Situation, { queue, limit, resource }: Limit): bigint {
  const own = limit ? undefined : snapshot.queues?.get(queue);
  if (!own) return 0n;
  if (resource === undefined) return BigInt(applicationsUnder(snapshot, queue).length);
  return amountOf(own.allocated, resource) + amountOf(own.pending, resource);
}

function nodesLikeItsOwn(situation: Situation): Remedy["nodes"] {
  const { usable = [], causes } = checkNodes(situation, { ignoresRoom: true });
  const canUse =
    usable.length > 0 && causes.length === 0 && !isOfDaemonSet(situation.task.pod) && !situation.task.ask?.requiredNode;
  const kind = usable.length < (situation.snapshot.hosts?.length ?? 0) ? "like those that it could use" : "";
  return canUse ? addNodes({ situation, hosts: usable, excluded: [], count: 1 }, kind).nodes : undefined;
}

/**
 * Makes one remedy of `seeds`, which give the pod room as if it waited alone, and enlarges it until the pod starts in
 * every order. `beside` are made too, as they are. Room that the cluster lacks comes from nodes, or from preemption.
 */
export function grow(
  trials: Trials,
  seeds: readonly Remedy[],
  beside: readonly Remedy[],
  by: "nodes" | "preemption",
): Grown | undefined {
  const { situation, leaf } = trials;
  if (leaf === undefined) return undefined;
  const isTaken = (limit: Limit): boolean =>
    by === "nodes" || !limit.resource || limit.queue === leaf || limit.limit !== undefined;
  const first = new Map(seeds.flatMap(({ raises = [] }) => raises.filter(isTaken)).map((one) => [keyOf(one), one]));
  const steps = seeds.flatMap((seed) => seed.steps?.filter((step) => step === "resubmit") ?? []);
  let newNodes = by === "nodes" ? seeds.find(({ nodes }) => nodes)?.nodes : undefined;

  function attempt({ raises, nodes, lifts }: Amounts): Grown {
    const parts = present(
      nodes > 0 && newNodes?.times(nodes),
      ...remediesFor(situation, [...raises.values()]),
      ...lifts.values(),
    );
    const whole = joined(parts);
    const remedy = {
      ...whole,
      raises: [...raises.values()],
      steps: steps.length > 0 ? distinct([...(whole.steps ?? []), ...steps]) : whole.steps,
    };
    return { remedy, trial: tryOut(trials, [remedy, ...beside]) };
  }

  function enlarged(amounts: Amounts, trial: Trial, isCareful: boolean): Amounts | undefined {
    const { hold, obstacle } = trial.outcome()?.watched ?? {};
    if (!hold || leaf === undefined) return undefined;
    const limit = limitIn(trial.tried, leaf, hold);
    if (limit && lineageOf(leaf).includes(limit.queue) && isTaken(limit)) {
      const key = keyOf(limit);
      const [now = 0n, wanted] = [amounts.raises.get(key)?.amount, amountFor(trial, limit)];
      const step = limit.resource ? amountOf(needOf(trial.tried), limit.resource) : 1n;
      const least = wanted > now ? wanted : now + step;
      if (!first.has(key)) first.set(key, { ...limit, amount: least });
      const forAll = amountForAll(situation, limit);
      const leap = forAll >= least ? forAll : least + 7n * (least - (first.get(key)?.amount ?? least));
      const amount = isCareful ? least : leap;
      return step > 0n ? { ...amounts, raises: new Map(amounts.raises).set(key, { ...limit, amount }) } : undefined;
    }
    if (!limit && !lacksNodes(hold)) return undefined;
    if (by === "preemption") {
      const lift = obstacle && lifting(trial, leaf, obstacle);
      const isNew = lift && amounts.lifts.get(lift.sets)?.summary !== lift.summary;
      return isNew ? { ...amounts, lifts: new Map(amounts.lifts).set(lift.sets, lift) } : undefined;
    }
    newNodes ??= nodesLikeItsOwn(trial.tried);
    // With more new nodes than pods that took them, it is not room that the pod lacks.
    const isFutile =
      amounts.nodes > (newNodes?.count ?? 0) + lineOf(trial).length + 2 || amounts.nodes >= MOST_NODES_TRIED;
    const nodes = isCareful ? amounts.nodes + 1 : Math.min(amounts.nodes * 4 + 1, MOST_NODES_TRIED);
    return newNodes && !isFutile ? { ...amounts, nodes } : undefined;
  }

  function search(from: Amounts, rounds: number, careful: number): Found | undefined {
    let amounts: Amounts | undefined = from;
    let tooFew: Found["tooFew"];
    for (let round = 0; amounts && round < rounds; round++) {
      const grown = attempt(amounts);
      const { trial } = grown;
      if (!trial.isMade || isOutOfWork(trial.outcome())) return undefined;
      if (starts(trial)) return { amounts, grown, tooFew };
      const { nodes }: Amounts = amounts;
      amounts = enlarged(amounts, trial, round < careful && (trial.outcome()?.orders ?? 0) > 0);
      tooFew = amounts?.nodes === nodes ? undefined : { nodes, ahead: countAhead(trial) };
    }
    return undefined;
  }

  /** Halves the gap. Between halvings it tries as many nodes as the line would fill, at the rate of the last failure. */
  function withFewestNodes(found: Found, spared: number): Found {
    let { tooFew = { nodes: 0, ahead: 0 }, ...best } = found;
    let isGuessed = false;
    while (best.amounts.nodes - tooFew.nodes > 1 && (trials.budget?.left ?? 0) >= spared) {
      const guess = Math.ceil(((countAhead(best.grown.trial) + 1) * tooFew.nodes) / tooFew.ahead);
      isGuessed = !isGuessed && guess > tooFew.nodes && guess < best.amounts.nodes;
      const amounts: Amounts = { ...best.amounts, nodes: isGuessed ? guess : (tooFew.nodes + best.amounts.nodes) >> 1 };
      const grown = attempt(amounts);
      if (starts(grown.trial)) best = { amounts, grown };
      else tooFew = { nodes: amounts.nodes, ahead: countAhead(grown.trial) };
    }
    return best;
  }

  // Trimming the nodes leaves work enough for the fixes that follow.
  const spared = (trials.budget?.left ?? 0) / 4;
  const seeded = new Map(first);
  const isLarge = (trials.snapshot.hosts?.length ?? 0) > 500;
  const found = search(
    { raises: seeded, nodes: newNodes?.count ?? 0, lifts: new Map() },
    MOST_ROUNDS,
    isLarge ? 0 : CAREFUL_ROUNDS,
  );
  if (!found) return undefined;
  const best = withFewestNodes(found, spared);
  // A step may have gone too far, and those that really came first show by how much.
  const { amounts } = best;
  const exact = [...amounts.raises].map(([key, raise]): [string, Raise] => {
    const amount = largest([amountFor(best.grown.trial, raise), first.get(key)?.amount ?? 0n]);
    return [key, amount < raise.amount ? { ...raise, amount } : raise];
  });
  const isSmaller = exact.some(([key, raise]) => raise !== amounts.raises.get(key));
  const tighter = isSmaller
    ? search({ ...amounts, raises: new Map(exact) }, CAREFUL_ROUNDS, CAREFUL_ROUNDS)
    : undefined;
  const { grown } = tighter && tighter.amounts.nodes <= amounts.nodes ? tighter : best;
  return grown.remedy.summary ? grown : undefined;
}
