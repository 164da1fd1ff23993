import { kept } from "../model/collections.ts";
import type { Labels } from "../model/pod.ts";
import { isWithinQueue, parentOf } from "../model/scheduler.ts";
import { fullAccountAmong, hasNoSlot } from "./books.ts";
import { isChargedAtFirst } from "./first-state.ts";
import type { Rules } from "./input.ts";
import type { Prepared } from "./prepare.ts";
import { inheritedProperties, settingsOf } from "./settings.ts";
import type { Account, LiveAsk, Owner, Queue, QueueSpec, Tree } from "./state.ts";
import { addTo, plus, toLimit, toVector } from "./vectors.ts";

export function treeOf({ cluster, names, usedBy }: Prepared, rules: Rules, owners: Iterable<Owner>): Tree {
  const properties = new Map<string, Labels>();
  const queues = [...rules.queues.values()].map((queue): QueueSpec => {
    const { path, isLeaf, isManaged } = queue;
    const parent = parentOf(path);
    const now = cluster.rules.queues.get(path);
    // Up to 1.8 a reload drops inherited properties from the report, though they stay in force.
    const own = { ...(isManaged ? inheritedProperties(properties.get(parent)) : {}), ...queue.properties };
    properties.set(path, own);
    return {
      ...{ path, parent, isLeaf, isManaged },
      max: toLimit(names, queue.max),
      guaranteed: toLimit(names, queue.guaranteed),
      maxApplications: queue.maxApplications || Infinity,
      used: toVector(names, now?.allocated),
      running: now?.runningApplications ?? 0,
      settings: settingsOf(own, cluster.release),
    };
  });
  const byHolder = new Map<string, Account>();
  const accounts = new Map<Owner, Account[]>();
  for (const owner of owners) {
    const own = rules.limitsOf(owner.sample).map(({ queue: path, holder, max, maxApplications }) =>
      kept(byHolder, `${path} ${holder.kind} ${holder.name}`, () => ({
        ...{ path, holder, max: toLimit(names, max), maxApplications: maxApplications || Infinity },
        ...{ used: toVector(names, undefined), running: 0 },
      })),
    );
    for (const account of own) {
      addTo(account.used, usedBy(owner));
      account.running += owner.running;
    }
    accounts.set(owner, own);
  }
  return { queues, accounts };
}

/** Whether `maxapplications` or a user's or group's limit stops the ask before preemption is thought of. */
export function isPassedOver({ queues, accounts }: Tree, { app: { input, owner }, size }: LiveAsk): boolean {
  const own = accounts.get(owner) ?? [];
  const above = input.hasSlot ? [] : queues.filter(({ path }) => isWithinQueue(input.queue ?? "", path));
  const counting = input.isRunning ? [] : [...above, ...(isChargedAtFirst(input) ? [] : own)];
  return counting.some(hasNoSlot) || fullAccountAmong(own, size) !== undefined;
}

/** Fresh queues and accounts for one order, which the owners are pointed at. */
export function growTree(tree: Tree): Map<string, Queue> {
  const queues = new Map<string, Queue>();
  for (const { path, isLeaf, isManaged, max, guaranteed, maxApplications, running, settings, ...spec } of tree.queues) {
    const parent = queues.get(spec.parent);
    const zero = plus(spec.used, spec.used, -1);
    const queue: Queue = {
      path,
      holder: undefined,
      max,
      maxApplications,
      used: spec.used.slice(),
      running,
      id: queues.size,
      parent,
      lineage: [],
      children: [],
      isLeaf,
      isManaged,
      guaranteed,
      settings,
      preempting: zero,
      pending: zero.slice(),
      least: zero.slice().fill(Infinity),
      priorities: new Map(),
      apps: new Set(),
      reserving: [],
      isWatched: false,
      waiting: 0,
      reservations: 0,
      priority: Number.NaN,
      share: Number.NaN,
      shareBy: undefined,
      line: undefined,
      lineIn: 0,
      failures: 0,
      spentIn: 0,
      reservedSpentIn: 0,
    };
    queue.lineage.push(queue, ...(parent?.lineage ?? []));
    parent?.children.push(queue);
    queues.set(path, queue);
  }
  const copies = new Map<Account, Account>();
  for (const [owner, accounts] of tree.accounts) {
    owner.queue = queues.get(owner.sample.queue ?? "");
    owner.accounts = accounts.map((account) =>
      kept(copies, account, () => ({ ...account, used: account.used.slice() })),
    );
  }
  return queues;
}
