import { groupBy, indexBy, present } from "../../model/collections.ts";
import { counted } from "../../model/phrases.ts";
import { formatAmount, formatResource, parseConfigResources } from "../../model/quantity.ts";
import { amountOf, NO_RESOURCES, type Resources } from "../../model/resources.ts";
import type { Queue } from "../../model/scheduler.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { holderLimitsOf, usageOf } from "../snapshot/usage.ts";

// What a configuration does to work that runs.

interface Quota {
  owner: string;
  max?: Resources;
  maxApplications?: number;
  use(): { used?: Resources; running?: number };
}

function queueQuota({ path, max, maxApplications, allocated, runningApplications }: Queue): Quota {
  const use: Quota["use"] = () => ({ used: allocated, running: runningApplications });
  // Root's max is the size of the cluster, which no file sets.
  return { owner: path, max: path === "root" ? undefined : max, maxApplications, use };
}

function holderQuotas(snapshot: Snapshot, leaf: string, owner: Parameters<typeof holderLimitsOf>[2]): Quota[] {
  return holderLimitsOf(snapshot, leaf, owner).map((limit) => ({
    owner: `${limit.holder.kind} ${limit.holder.name} in ${limit.queue}`,
    max: parseConfigResources(limit.limit.maxResources),
    maxApplications: limit.limit.maxApplications,
    use() {
      const usage = usageOf(snapshot, limit);
      return { used: usage?.used, running: usage?.applications.length };
    },
  }));
}

function overruns({ owner, max = NO_RESOURCES, maxApplications, use }: Quota): string[] {
  const { used = NO_RESOURCES, running = 0 } = use();
  const over = [...max].filter(([name, limit]) => amountOf(used, name) > limit);
  const uses = over.map(
    ([name, limit]) =>
      `uses ${formatResource(name, amountOf(used, name))}, over a limit of ${formatAmount(name, limit)}`,
  );
  const runs =
    running > (maxApplications || Infinity) &&
    `runs ${counted(running, "application")}, over a limit of ${maxApplications}`;
  return present(...uses, runs).map((excess) => `${owner} ${excess}`);
}

export function workOverQuota(snapshot: Snapshot): string[] {
  const queues = [...(snapshot.queues?.values() ?? [])].map(queueQuota);
  const holders = snapshot.applications.flatMap(({ id, queue, user, groups = [] }) =>
    holderQuotas(snapshot, queue, { identity: { user, groups }, applicationId: id }),
  );
  return [...queues, ...indexBy(holders, ({ owner }) => owner).values()].flatMap(overruns);
}

export function workWithoutQueue({ applications, queues }: Snapshot): string[] {
  return [...groupBy(applications, ({ queue }) => queue)].flatMap(([path, { length }]) => {
    const queue = queues?.get(path);
    const fate = queue?.draining ? "is removed" : queue?.isLeaf === false && "becomes a parent";
    return fate ? `${path} ${fate}, and has ${counted(length, "application")}` : [];
  });
}
