import { groupBy } from "../../model/collections.ts";
import { type Evidence, observedAt } from "../../model/evidence.ts";
import { InputError } from "../../model/input-error.ts";
import type { Pod } from "../../model/pod.ts";
import { applicationIdOf, identityOf, isPlaceholder, requestedQueueOf } from "../../model/pod-identity.ts";
import { configuredQueues } from "../../model/queue-config.ts";
import type { Release } from "../../model/release.ts";
import { sumResources } from "../../model/resources.ts";
import { type Application, lineageOf, type Queue } from "../../model/scheduler.ts";
import { WHOLE_CLUSTER } from "../../model/scope.ts";
import { checkConfig } from "../../queue-config/check-config.ts";
import { DEFAULT_CONFIG } from "../../queue-config/write-config.ts";
import { askFor } from "./asks.ts";
import { hostsOf } from "./hosts.ts";
import { createLookups, isLive } from "./lookups.ts";
import { placeNow } from "./placement.ts";
import { queuesUnder, withSubmission } from "./queues.ts";
import type { Snapshot, StoredFile } from "./snapshot.ts";

/** An application takes its queue and user from its first pod. */
function toApplication(id: string, pods: Pod[], snapshot: Snapshot): Application | undefined {
  const [pod] = snapshot.lookups
    .podsOfApplication(id)
    .toSorted((a, b) => Number(isPlaceholder(a)) - Number(isPlaceholder(b)) || (a.createdAt ?? 0) - (b.createdAt ?? 0));
  if (!pod) return undefined;
  const identity = identityOf(pod);
  const queue = placeNow(snapshot, { pod, identity, requestedQueue: requestedQueueOf(pod, snapshot.release) })?.queue;
  if (queue === undefined) return undefined;
  const allocations = pods.map((bound) => askFor(snapshot, bound));
  const state = allocations.every(({ placeholder }) => placeholder) ? "Accepted" : "Running";
  return { id, queue, state, pastStates: [], ...identity, submittedAt: pod.createdAt, allocations, placeholders: [] };
}

/** Without the scheduler's own state: what each queue holds, worked out from the bound pods and the placement rules. */
function reconstruct(snapshot: Snapshot): Snapshot {
  const bound = groupBy(snapshot.lookups.boundPods(), (pod) =>
    pod.schedulerName === "yunikorn" ? applicationIdOf(pod, snapshot.release) : undefined,
  );
  const applications = [...bound].flatMap(([id, pods]) => toApplication(id, pods, snapshot) ?? []);
  const queues = new Map<string, Queue>(snapshot.queues);
  for (const [path, members] of groupBy(applications, ({ queue }) => queue)) {
    const namespace = snapshot.evidence.namespaces?.get(members[0].allocations[0]?.pod?.split("/")[0] ?? "");
    const leaf = withSubmission(queues, path, namespace).get(path);
    if (leaf) queues.set(path, leaf);
    const held = sumResources(members.flatMap(({ allocations }) => allocations.map(({ resources }) => resources)));
    for (const queue of lineageOf(path).flatMap((ancestor) => queues.get(ancestor) ?? [])) {
      queues.set(queue.path, {
        ...queue,
        allocated: sumResources([queue.allocated, held]),
        runningApplications: (queue.runningApplications ?? 0) + members.length,
      });
    }
  }
  return { ...snapshot, queues, applications, hasAllApplications: true, usageFrom: "pods" };
}

function storedOf(evidence: Evidence, release: Release | undefined): StoredFile | undefined {
  if (!evidence.storedConfig) return undefined;
  const { text } = evidence.storedConfig;
  try {
    const inspection = checkConfig(text.trim() === "" ? DEFAULT_CONFIG : text, release);
    return {
      inspection,
      config: inspection.config,
      refusal: inspection.problems.find(({ severity }) => severity === "blocker"),
    };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function snapshotOf(evidence: Evidence): Snapshot {
  const release = evidence.release ?? evidence.releaseRange?.until;
  const lookups = createLookups(evidence, release);
  const stored = storedOf(evidence, release);
  const config = evidence.activeConfig ?? (stored?.refusal ? undefined : stored?.config);
  const snapshot: Snapshot = {
    evidence,
    scope: WHOLE_CLUSTER,
    lookups,
    release,
    now: observedAt(evidence),
    stored,
    config,
    configured: config ? configuredQueues(config) : new Map(),
    queues: evidence.queues ?? (config && queuesUnder(config, new Map(), release)),
    usageFrom: evidence.queues ? "scheduler" : "nothing",
    applications: evidence.applications?.filter(isLive) ?? [],
    hasAllApplications: evidence.complete.has("applications"),
    hosts: hostsOf(evidence, lookups, release),
  };
  return !evidence.queues && config && evidence.complete.has("pods") ? reconstruct(snapshot) : snapshot;
}
