import { groupBy, largestFirst, memoByOwner } from "../../model/collections.ts";
import type { EventKind, SchedulerEvent, Span } from "../../model/history.ts";
import { amountOf, NO_RESOURCES, type Resources, subtractResources, sumResources } from "../../model/resources.ts";
import { isWithinQueue, lineageOf } from "../../model/scheduler.ts";
import { resourcesAfter } from "../snapshot/reported.ts";
import { shortagesUnder } from "../snapshot/shortage.ts";
import { withoutAnnouncements } from "./announcements.ts";
import { overlap, type Past } from "./past.ts";

// An event names the leaf whichever queue is full, and never who holds it. Playing the allocations again tells both.

export interface Allocation extends Span {
  application: string;
  queue?: string;
  user?: string;
  resources: Resources;
}

/** A stretch for which one queue had no room. */
export interface Fullness extends Span {
  queue?: string;
  /** The replay cannot tell that queue from one above it. */
  orAbove?: boolean;
  resource?: string;
}

/** Room that one pod leaves is given to the next within this, and was never free for the one that waits. */
const HANDOVER_MS = 100;
const RESIZING: readonly EventKind[] = ["node-added", "node-removed", "node-resized"];

const memo = memoByOwner<Allocation[]>();

function replayAll({ history, snapshot, queueOf }: Past): Allocation[] {
  const all: Allocation[] = [];
  const latest = new Map<string, Allocation>();
  for (const { at, kind, uid = "", application = "", queue, user, resources = NO_RESOURCES } of history.events) {
    if (kind !== "allocated" && kind !== "released") continue;
    const known = latest.get(uid);
    if (known) known.to = Math.min(known.to, at);
    if (known && kind === "released") continue;
    // A new scheduler announces again what still runs.
    const [from, to] = kind === "released" ? [0, at] : [at, history.starts.find((start) => start > at) ?? Infinity];
    const allocation = { from, to, application, queue: queue ?? queueOf(application), user, resources };
    latest.set(uid, allocation);
    all.push(allocation);
  }
  for (const { id, queue, user, allocations } of history.source === "recorder" ? [] : snapshot.applications) {
    for (const { uid, resources, requestedAt = Infinity } of allocations) {
      if (latest.has(uid) || requestedAt >= history.from) continue;
      all.push({ from: 0, to: history.starts[0] ?? Infinity, application: id, queue, user, resources });
    }
  }
  return all;
}

export function isReplayable({ history: { isCut, replayable } }: Past, span: Span): boolean {
  return !isCut && (replayable?.some((loaded) => overlap(loaded, span) >= span.to - span.from - 1000) ?? true);
}

/** What was allocated at some time in the span, under that queue. */
export function allocationsIn(past: Past, span: Span, path: string): Allocation[] {
  if (!isReplayable(past, span)) return [];
  return memo(past, "", () => replayAll(past)).filter(
    (one) => overlap(one, span) > 0 && (path === "root" || (one.queue !== undefined && isWithinQueue(one.queue, path))),
  );
}

/** The applications that held most of the resource, by what they held on average over the span. */
export function holdersIn(allocations: readonly Allocation[], span: Span, resource: string): Array<[string, bigint]> {
  const share = (one: Allocation): number =>
    (Number(amountOf(one.resources, resource)) * overlap(one, span)) / (span.to - span.from);
  const held = [...groupBy(allocations, ({ application }) => application)].map(([id, own]): [string, bigint] => [
    id,
    BigInt(Math.round(own.reduce((sum, one) => sum + share(one), 0))),
  ]);
  return largestFirst(held, ([, amount]) => amount).filter(([, amount]) => amount > 0n);
}

/** A max, and whether it surely was that. An unsure one is a floor for root, and unknown for any other queue. */
type Limit = { max?: Resources; isSure: boolean };
type Era = Limit & { from: number };

/** Root's max is the sum of the nodes, so that of the past is today's with the nodes' later changes undone. */
function sizesOf({ history, snapshot }: Past): Era[] {
  const sized = groupBy(history.events, ({ node, kind }) =>
    kind === "node-added" || kind === "node-resized" ? node : undefined,
  );
  const changes = withoutAnnouncements(history).filter(({ kind }) => RESIZING.includes(kind));
  const lastStart = history.starts.at(-1) ?? 0;
  let limit: Limit = { max: snapshot.queues?.get("root")?.max, isSure: true };
  const eras = changes.toReversed().map(({ kind, node = "", at, resources = NO_RESOURCES }): Era => {
    const after = { ...limit, from: at, isSure: limit.isSure && at >= lastStart };
    const before = kind === "node-added" ? NO_RESOURCES : sized.get(node)?.findLast((one) => one.at < at)?.resources;
    const max = limit.max && subtractResources(sumResources([limit.max, before ?? NO_RESOURCES]), resources);
    limit = { max, isSure: limit.isSure && before !== undefined };
    return after;
  });
  const first = { ...limit, from: 0, isSure: limit.isSure && history.starts.length < 2 && lastStart <= history.from };
  return [first, ...eras.reverse()];
}

/** Oldest first. */
function erasOf(past: Past, path: string): Era[] {
  if (path === "root") return sizesOf(past);
  const { history, snapshot } = past;
  const own = history.events.filter(
    ({ queue, kind }) => queue === path && (kind === "queue-max" || kind === "queue-removed"),
  );
  const told = own.map(({ at, resources }) => ({ from: at, max: resources, isSure: resources !== undefined }));
  // A queue's first max has no event, nor has a change while the scheduler was away. Today's holds since the last of those.
  const present = snapshot.queues?.get(path);
  const since = [...own.map(({ at }) => at), ...history.starts, ...history.gaps.map(({ to }) => to)].reduce(
    (latest, time) => Math.max(latest, time),
    0,
  );
  const today =
    present && !own.at(-1)?.resources ? [{ from: since, max: present.max ?? NO_RESOURCES, isSure: true }] : [];
  return [{ from: 0, isSure: false }, ...told, ...today];
}

/** Whether every allocation of that time is known, with its queue. */
function isWhole({ history, snapshot }: Past, at: number, allocations: readonly Allocation[]): boolean {
  if (allocations.some(({ queue }) => queue === undefined)) return false;
  if (history.source === "recorder") return true;
  const start = history.starts.findLast((time) => time <= at);
  const gaps = history.gaps.filter(({ to }) => to > (start ?? 0));
  if (start !== undefined) return gaps.every(({ from }) => from > at);
  return snapshot.hasAllApplications && gaps.length + history.starts.length === 0;
}

interface QueueUse extends Limit {
  path: string;
  used: Map<string, bigint>;
}

/** Something that changes a queue's use or its max. */
interface Step {
  at: number;
  take(): void;
}

function stepsOf(past: Past, use: QueueUse, allocations: readonly Allocation[], need: Resources): Step[] {
  const eras = erasOf(past, use.path);
  const limited = [...need.keys()].filter((name) => eras.some(({ max }) => max?.has(name)));
  const add =
    ({ resources }: Allocation, sign: bigint) =>
    (): void => {
      for (const name of limited) use.used.set(name, amountOf(use.used, name) + sign * amountOf(resources, name));
    };
  const own = limited.length > 0 ? allocations.filter(({ queue = "root" }) => isWithinQueue(queue, use.path)) : [];
  return [
    ...eras.map(({ from, max, isSure }) => ({ at: from, take: () => void Object.assign(use, { max, isSure }) })),
    ...own.map((one) => ({ at: one.from, take: add(one, 1n) })),
    ...own.map((one) => ({ at: one.to, take: add(one, -1n) })),
  ];
}

function fullAmong(
  queues: readonly QueueUse[],
  need: Resources,
  isTrusted: boolean,
): Omit<Fullness, keyof Span> | undefined {
  const suspects: Array<{ queue: string; resource?: string }> = [];
  for (const { path: queue, max, isSure, used } of queues) {
    const resource = shortagesUnder(queue, max, used, need)[0]?.resource;
    if (resource && isSure) return { queue, resource, orAbove: false };
    const hadRoom = max && (isTrusted ? !resource : ![...need.keys()].some((name) => max.has(name)));
    if (!hadRoom) suspects.push({ queue, resource });
  }
  return suspects[0] && { ...suspects[0], orAbove: suspects.length > 1 };
}

/** Splits a wait for room by the queue that had none. `said` is the scheduler's event, against which this is checked. */
export function fullnessOver(past: Past, span: Span, leaf: string, need: Resources, said?: SchedulerEvent): Fullness[] {
  const [short] = shortagesUnder(leaf, resourcesAfter("available", said?.message ?? ""), NO_RESOURCES, need);
  const allocations = allocationsIn(past, span, "root");
  const isTrusted = isReplayable(past, span) && isWhole(past, span.from, allocations);
  const queues = lineageOf(leaf).map((path): QueueUse => ({ path, isSure: false, used: new Map() }));
  const steps = queues
    .flatMap((use) => stepsOf(past, use, allocations, need))
    .filter(({ at }) => at < span.to)
    .sort((left, right) => left.at - right.at);

  const found: Fullness[] = [];
  for (const [index, step] of steps.entries()) {
    step.take();
    const at = Math.max(step.at, span.from);
    const lasts = (steps[index + 1]?.at ?? Infinity) - at;
    if (lasts <= (found.length > 0 ? HANDOVER_MS : 0)) continue;
    if (at === said?.at && short && queues.some((use) => leavesLess(use, short.resource, short.max))) {
      return [{ from: span.from, to: span.to, orAbove: true }];
    }
    const last = found.at(-1);
    const full = fullAmong(queues, need, isTrusted) ?? last ?? { queue: leaf, orAbove: true };
    if (last && last.queue === full.queue && last.orAbove === full.orAbove) continue;
    if (last) last.to = at;
    found.push({ ...full, from: at, to: span.to, resource: full.resource ?? short?.resource });
  }
  return found;
}

/** Less than the scheduler said was available, so the replay has an allocation or a max that was not there. */
function leavesLess({ max, isSure, used }: QueueUse, resource: string, available: bigint): boolean {
  const room = (max?.get(resource) ?? 0n) - amountOf(used, resource);
  return isSure && max?.has(resource) === true && (room > 0n ? room : 0n) < available;
}
