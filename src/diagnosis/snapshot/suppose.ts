import { groupBy } from "../../model/collections.ts";
import type { Pod } from "../../model/pod.ts";
import { type Resources, subtractResources, sumResources } from "../../model/resources.ts";
import { type Application, type Queue, queuesAbove } from "../../model/scheduler.ts";
import type { Host } from "./hosts.ts";
import { NOTHING_REPORTED } from "./reported.ts";
import type { Situation } from "./situation.ts";
import type { Snapshot } from "./snapshot.ts";
import { heldBy } from "./usage.ts";

// Changes to a copy of the evidence, for trying a fix.

export function withPod({ snapshot, task }: Situation, changes: Partial<Pod>): Situation {
  return { snapshot, task: { ...task, pod: { ...task.pod, ...changes } } };
}

export function withSize({ snapshot, task }: Situation, changes: Resources): Situation {
  return { snapshot, task: { ...task, size: new Map([...task.size, ...changes]) } };
}

export function withHosts({ snapshot, task }: Situation, change: (hosts: readonly Host[]) => Host[]): Situation {
  return { snapshot: { ...snapshot, hosts: change(snapshot.hosts ?? []) }, task };
}

export function withQueue({ snapshot, task }: Situation, path: string, changes: Partial<Queue>): Situation {
  const queue = snapshot.queues?.get(path);
  if (!queue) return { snapshot, task };
  return { snapshot: { ...snapshot, queues: new Map(snapshot.queues).set(path, { ...queue, ...changes }) }, task };
}

/** What the scheduler said was said of the cluster as it was. */
export function withoutReport({ snapshot, task }: Situation): Situation {
  return { snapshot, task: { ...task, reported: NOTHING_REPORTED } };
}

/** The cluster once an application that has only placeholders has given them back. */
function withoutPlaceholders(snapshot: Snapshot, application: Application | undefined): Snapshot {
  if (!application?.allocations.length || !application.allocations.every(({ placeholder }) => placeholder))
    return snapshot;
  const queues = new Map(snapshot.queues);
  for (const queue of queuesAbove(queues, application.queue)) {
    const allocated = subtractResources(queue.allocated, heldBy(application));
    queues.set(queue.path, { ...queue, allocated, runningApplications: (queue.runningApplications ?? 1) - 1 });
  }
  const byNode = groupBy(application.allocations, ({ nodeName }) => nodeName);
  const hosts = snapshot.hosts?.map((host) => {
    const freed = byNode.get(host.name)?.map(({ resources }) => resources);
    return freed && host.available ? { ...host, available: sumResources([host.available, ...freed]) } : host;
  });
  const applications = snapshot.applications.filter(({ id }) => id !== application.id);
  // The scheduler's own count of each user's usage still has the placeholders in it.
  const evidence = { ...snapshot.evidence, userUsage: undefined, groupUsage: undefined };
  return { ...snapshot, evidence, queues, hosts, applications };
}

export function resubmitted(
  { snapshot, task }: Situation,
  requestedQueue: string | undefined = task.requestedQueue,
): Situation {
  const pod: Pod = { ...task.pod, phase: "Pending", reason: undefined, message: undefined };
  const { size, applicationId, identity } = task;
  return {
    snapshot: withoutPlaceholders(snapshot, task.application),
    task: { pod, size, applicationId, identity, requestedQueue, reported: NOTHING_REPORTED, resubmitted: true },
  };
}
