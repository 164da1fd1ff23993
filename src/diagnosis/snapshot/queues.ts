import type { Evidence } from "../../model/evidence.ts";
import type { Namespace } from "../../model/kubernetes.ts";
import type { Labels } from "../../model/pod.ts";
import { YUNIKORN_PREFIX } from "../../model/pod-identity.ts";
import { parseConfigResources, parseKubernetesResources } from "../../model/quantity.ts";
import { configuredQueues, type PartitionConfig, type WrittenResources } from "../../model/queue-config.ts";
import { isAtLeast, type Release } from "../../model/release.ts";
import { NO_RESOURCES, type Resources } from "../../model/resources.ts";
import { parentOf, type Queue, type Queues, queuesAbove } from "../../model/scheduler.ts";
import { inheritedProperties } from "../../simulation/settings.ts";

export const SORT_POLICY = "application.sort.policy";
export const QUOTA_ANNOTATION: string = `${YUNIKORN_PREFIX}namespace.quota`;
const MAX_APPS_ANNOTATION: string = `${YUNIKORN_PREFIX}namespace.maxApps`;

/** The scheduler discards a limit in which nothing is above zero. */
function effective(resources: Resources): Resources | undefined {
  return [...resources.values()].some((amount) => amount > 0n) ? resources : undefined;
}

function limitOf(written: WrittenResources | undefined): Resources | undefined {
  return effective(parseConfigResources(written));
}

/** The queues once the scheduler has loaded `config`. What runs stays where it is, and a removed queue drains. */
export function queuesUnder(config: PartitionConfig, before: Queues, release: Release | undefined): Queues {
  const queues = new Map<string, Queue>();
  for (const [path, written] of configuredQueues(config)) {
    const old = before.get(path);
    const template = written.childTemplate;
    queues.set(path, {
      allocated: NO_RESOURCES,
      runningApplications: 0,
      ...old,
      path,
      isLeaf: path !== "root" && !written.parent && written.children.length === 0,
      isManaged: true,
      draining: old?.draining === true && !isAtLeast(release, "1.6"),
      max: path === "root" ? old?.max : limitOf(written.max),
      guaranteed: limitOf(written.guaranteed),
      maxApplications: written.maxApplications || undefined,
      properties: { ...inheritedProperties(queues.get(parentOf(path))?.properties), ...written.properties },
      template: template && { max: limitOf(template.max), maxApplications: template.maxApplications || undefined },
    });
  }
  for (const [path, old] of before) {
    if (!queues.has(path)) queues.set(path, old.isManaged ? { ...old, draining: true } : old);
  }
  return queues;
}

/** The quota that a namespace's annotations set, in Kubernetes' names and spelling. */
export function writtenQuotaOf(namespace: Namespace | undefined): Labels | undefined {
  const annotations = namespace?.annotations ?? {};
  const quota = annotations[QUOTA_ANNOTATION];
  if (quota === undefined) {
    const older = ["cpu", "memory"].flatMap((name) => {
      const value = annotations[`${YUNIKORN_PREFIX}namespace.max.${name}`];
      return value === undefined ? [] : [[name, value]];
    });
    return older.length > 0 ? Object.fromEntries(older) : undefined;
  }
  try {
    const written = JSON.parse(quota);
    return Object.values(written).every((value) => typeof value === "string") ? written : undefined;
  } catch {
    return undefined;
  }
}

/** The nearest ancestor whose `childtemplate` a created queue takes. */
export function templateOwnerOf(queues: Queues, path: string): Queue | undefined {
  return queuesAbove(queues, parentOf(path)).find(({ template }) => template);
}

/** The queues after a new application of `namespace` is placed in `path`, which is created if need be. */
export function withSubmission(queues: Queues, path: string, namespace: Namespace | undefined): Queues {
  const existing = queues.get(path);
  if (existing?.isManaged || (existing && !namespace)) return queues;
  const template = templateOwnerOf(queues, path)?.template;
  const queue: Queue = existing ?? {
    path,
    isLeaf: true,
    isManaged: false,
    draining: false,
    allocated: NO_RESOURCES,
    runningApplications: 0,
    properties: {},
    ...template,
  };
  return new Map(queues).set(path, {
    ...queue,
    max: effective(parseKubernetesResources(writtenQuotaOf(namespace))) ?? queue.max,
    maxApplications: Number(namespace?.annotations[MAX_APPS_ANNOTATION]) || queue.maxApplications,
  });
}

export function sortPolicyOf(queue: Queue | undefined): string {
  return queue?.properties[SORT_POLICY]?.toLowerCase() ?? "fifo";
}

/** False where all that is known of the queues' state is single queues' replies. */
export function showsEveryQueue({ queues, sources }: Evidence): boolean {
  return (
    !queues ||
    !sources.some(({ kind }) => kind === "rest") ||
    sources.some(({ kind, hasEveryQueue }) => hasEveryQueue ?? ["live", "dump", "bundle"].includes(kind))
  );
}
