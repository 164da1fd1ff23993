import { kept } from "../model/collections.ts";
import type { Pod } from "../model/pod.ts";
import { fullAccountAmong } from "./books.ts";
import { play } from "./cycle.ts";
import { holdOf, precedenceOf, spokesmanOf, startOf } from "./holds.ts";
import type { Budget, Changes, ClusterInput, RunOptions } from "./input.ts";
import { Order } from "./order.ts";
import type { Doubt, DoubtKind, Fate, Frequency, Outcome, Range, Victim, WatchedFate } from "./outcome.ts";
import { obstacleOf } from "./preemption.ts";
import { type Prepared, prepareCluster, resourceNamesOf } from "./prepare.ts";
import { type Scenario, scenarioOf } from "./scenario.ts";
import type { LiveAsk, World } from "./state.ts";
import { at, fits } from "./vectors.ts";
import { stage } from "./world.ts";

export interface Simulation {
  run(changes?: Changes, options?: RunOptions): Outcome;
}

/** A second or two. */
const MOST_WORK = 10_000_000;
const FEWEST_ORDERS = 3;
/** Beyond the fewest, orders are added while a run has cost less than this for each that it may try, and less than a quarter of what is left. */
const WORK_FOR_AN_ORDER = 6000;

export function newBudget(): Budget {
  return { left: MOST_WORK };
}

function widened(range: Range | undefined, value: number): Range {
  return range ? [Math.min(range[0], value), Math.max(range[1], value)] : [value, value];
}

function frequencyOf(count: number, orders: number): Frequency {
  return count === 0 ? "never" : count === orders ? "always" : "sometimes";
}

/** Where nothing can be preempted or swapped, a start is for good, and so is a full queue once the changes are made. */
function earlyStopOf({ watched, unplaced, tree }: Scenario): (world: World) => boolean {
  if (!watched || unplaced.some(({ input }) => input.ask.requiredNode)) return () => false;
  const { owner } = watched.app;
  const hasGuarantees = tree.queues.some(({ guaranteed }) => guaranteed);
  const hasPlaceholders = unplaced.some(({ input }) => input.ask.taskGroup);
  const isShut = (): boolean =>
    (fullAccountAmong(owner.queue?.lineage ?? [], watched.size) ?? fullAccountAmong(owner.accounts, watched.size)) !==
    undefined;
  const mayEvict = tree.queues.some(({ settings }) => settings.quotaDelayMs > 0);
  return ({ preempts, events }) =>
    !(hasGuarantees && preempts) &&
    (watched.state === "placed" ? !mayEvict : !hasPlaceholders && !events.peek() && isShut());
}

/** What the orders have shown so far. */
class Tallies {
  orders = 0;
  readonly fates = new Map<LiveAsk, Fate & { count: number }>();
  readonly applications = new Map<string, Range>();
  readonly victims = new Map<LiveAsk, Omit<Victim, "preempted"> & { count: number }>();
  starts?: Range;
  preempts?: Range;
  watched: Pick<WatchedFate, "ahead" | "obstacle"> = { ahead: [] };

  add(world: World, { open, watched, removed }: Scenario): void {
    this.orders++;
    const started = new Map<string, number>();
    for (const ask of open) {
      const { id } = ask.app.input;
      const fate = kept(this.fates, ask, (): Fate & { count: number } => ({
        application: id,
        starts: "never",
        count: 0,
      }));
      const start = ask.state === "placed" && !ask.isPreempted ? ask.start : undefined;
      const isLatest = start !== undefined && start.position > (fate.start?.position ?? 0);
      if (ask === watched && !fate.hold && (isLatest || !start)) this.watch(world, ask, !start);
      started.set(id, (started.get(id) ?? 0) + Number(start !== undefined));
      if (!start) fate.hold ??= holdOf(world, ask, removed.has(ask));
      else {
        fate.count++;
        if (isLatest) fate.start = startOf(world, ask);
      }
    }
    for (const [id, count] of started) this.applications.set(id, widened(this.applications.get(id), count));
    const lost = [...world.victims].filter(([ask]) => ask.firstState === "placed" && !ask.isPlaceholder);
    for (const [ask, victim] of lost) kept(this.victims, ask, () => ({ ...victim, count: 0 })).count++;
    this.starts = widened(
      this.starts,
      [...started.values()].reduce((sum, count) => sum + count, 0),
    );
    this.preempts = widened(this.preempts, lost.length);
  }

  private watch(world: World, own: LiveAsk, waits: boolean): void {
    const ahead = world.started
      .slice(0, (own.start?.position ?? Infinity) - 1)
      .filter((other) => !(other.isPlaceholder && other.app === own.app))
      .map((other) => Object.assign(startOf(world, other), { because: precedenceOf(world, other, own) }));
    world.budget.left -= 4 * ahead.length;
    this.watched = { ahead, obstacle: waits && own.state !== "gone" ? obstacleOf(world, spokesmanOf(own)) : undefined };
  }

  outcome({ watched }: Scenario, doubts: Doubt[]): Outcome {
    const { orders, applications, starts = [0, 0], preempts = [0, 0] } = this;
    const pods = new Map(
      [...this.fates].map(([ask, { count, ...fate }]) => [
        ask.input.key,
        { ...fate, starts: frequencyOf(count, orders) },
      ]),
    );
    const victims = [...this.victims.values()].map(({ count, ...one }) => ({
      ...one,
      preempted: frequencyOf(count, orders),
    }));
    const own = watched && pods.get(watched.input.key);
    return {
      orders,
      watched: own && { ...own, ...this.watched },
      pods,
      applications,
      starts,
      preempts,
      victims,
      doubts,
    };
  }
}

/** Whether a rival may hold a reservation that the evidence does not show: it fits a node, but not the room on any. */
function mayBeReserved({ prepared: { cluster, hosts, unplaced, names }, watched }: Scenario): boolean {
  if (!cluster.hidesReservations || unplaced.length < 2) return false;
  const specs = [...hosts.values()].map(({ given }) => given);
  const [room = [], capacity = []] = (["available", "capacity"] as const).map((part) =>
    names.map((_, index) => specs.reduce((most, spec) => Math.max(most, at(spec[part], index)), 0)),
  );
  return unplaced.some(
    ({ app, size }) => app.input.id !== watched?.app.input.id && fits(capacity, size) && !fits(room, size),
  );
}

function runOrders(prepared: Prepared, changes: Changes, options: RunOptions): Outcome {
  const { watch, stopsAtFailure, withinMs = 300_000, mostOrders = 32, budget = newBudget() } = options;
  const scenario = scenarioOf(prepared, changes, watch);
  const doubts = new Map<DoubtKind, Doubt>(prepared.cluster.doubts.map((kind) => [kind, { kind }]));
  const isAboutOther = (kind: DoubtKind, pod: string | undefined): boolean =>
    watch !== undefined &&
    pod !== undefined &&
    pod !== watch &&
    /^(pod-spec|neighbours|volumes|resource-claims)$/.test(kind);
  // Under `watch`, other pods' unknown constraints are played both ways instead.
  const doubt: World["doubt"] = (kind, where) => {
    if (!doubts.has(kind) && !isAboutOther(kind, where?.pod)) doubts.set(kind, { kind, ...where });
  };
  if (mayBeReserved(scenario)) doubt("reservations");
  const tallies = new Tallies();
  const isDecided = earlyStopOf(scenario);
  const enough = budget.left - Math.min(mostOrders * WORK_FOR_AN_ORDER, budget.left / 4);
  for (let index = 0; index < FEWEST_ORDERS || (index < mostOrders && budget.left > enough); index++) {
    const world = budget.left > 0 && stage(scenario, new Order(index), budget, doubt);
    if (world) play(world, withinMs, isDecided);
    if (!world || budget.left <= 0) {
      doubt("work");
      break;
    }
    tallies.add(world, scenario);
    if (stopsAtFailure && scenario.watched && tallies.fates.get(scenario.watched)?.hold) break;
  }
  return tallies.outcome(scenario, [...doubts.values()]);
}

/** Does the work that every run shares, when the first is asked for. The input must have a root queue. */
export function simulate(cluster: ClusterInput): Simulation {
  const foreseen = { names: new Set<string>(), pods: [] as Pod[] };
  let prepared: Prepared | undefined;
  return {
    run(changes = {}, options = {}): Outcome {
      const nodes = changes.nodes?.filter((node) => prepared?.hosts.get(node.name)?.given.input !== node);
      const names = [...resourceNamesOf({ ...changes, nodes })].filter((name) => !prepared?.names.includes(name));
      const submitted = (changes.submit ?? []).flatMap(({ pods }) => pods.flatMap(({ pod }) => pod ?? []));
      const pods = submitted.filter((pod) => pod.affinity && !prepared?.shapes.foresees(pod));
      if (!prepared || names.length + pods.length > 0) {
        foreseen.names = new Set([...foreseen.names, ...names]);
        foreseen.pods = foreseen.pods.concat(pods);
        prepared = prepareCluster(cluster, foreseen);
      }
      return runOrders(prepared, { ...changes, nodes }, options);
    },
  };
}
