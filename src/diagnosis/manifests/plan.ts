import { distinct, groupBy, present } from "../../model/collections.ts";
import { listed } from "../../model/phrases.ts";
import { applicationIdOf, statedApplicationId, YUNIKORN_PREFIX } from "../../model/pod-identity.ts";
import { isUnrendered, type PlannedWorkload, type PodTemplate } from "../../model/pod-template.ts";
import type { Release } from "../../model/release.ts";
import { GROUPS_KEY, type TaskGroup, taskGroupNameOf, taskGroupsOf } from "../../model/task-groups.ts";

/** The workloads that the scheduler would take for one application. */
export interface Plan {
  title: string;
  workloads: PlannedWorkload[];
  /** The one whose pod is made first comes first. */
  templates: PodTemplate[];
  /** The template that the task groups are read from. */
  definer?: PodTemplate;
  groups: TaskGroup[];
  error?: string;
  /** What it would take to know its pods. */
  unknown: string[];
}

/** An id or a group's name decides nothing by its spelling, so a variable may stand in one. */
export function unrenderedKeysOf({ pod }: PodTemplate): string[] {
  const entries = [...Object.entries(pod.labels), ...Object.entries(pod.annotations)];
  const decides = (key: string): boolean =>
    key === GROUPS_KEY
      ? taskGroupsOf(pod.annotations)?.error !== undefined
      : key === "queue" || (key.startsWith(YUNIKORN_PREFIX) && !/\/(?:app-id|task-group-name)$/.test(key));
  return entries.filter(([key, value]) => isUnrendered(value) && decides(key)).map(([key]) => key);
}

export function podsAtStart({ count, initialCount }: PodTemplate): number | undefined {
  return count ?? initialCount;
}

export function groupOf({ groups }: Plan, { pod }: PodTemplate): TaskGroup | undefined {
  return groups.find(({ name }) => name === taskGroupNameOf(pod.annotations));
}

function planOf(workloads: PlannedWorkload[], release: Release | undefined): Plan {
  const templates = workloads.flatMap((workload) => workload.templates).filter(({ count }) => count !== 0);
  const definer = templates.find(({ pod }) => taskGroupsOf(pod.annotations));
  const unrendered = distinct(templates.flatMap(unrenderedKeysOf));
  const isComputed = workloads.some(({ groupsBy }) => groupsBy);
  const annotation = unrendered.includes(GROUPS_KEY) ? undefined : definer && taskGroupsOf(definer.pod.annotations);
  const lacks = (one: PodTemplate): string[] =>
    present(...(one.unsized ?? []), podsAtStart(one) === undefined && !one.isPartial && "number");
  const unknown = present(
    ...workloads.flatMap(({ unseen = [] }) => unseen),
    ...unrendered.map((key) =>
      isComputed && key === GROUPS_KEY ? "the size of its gang" : `the rendered value of ${key}`,
    ),
    annotation?.cut && "the end of the task-groups annotation",
    ...templates.map((one) => lacks(one).length > 0 && `the ${listed(lacks(one))} of ${one.role}`),
  );
  const [first, ...others] = workloads;
  return {
    title:
      others.length > 0 && templates[0]
        ? `application ${applicationIdOf(templates[0].pod, release)}`
        : (first?.title ?? ""),
    workloads,
    templates,
    definer,
    groups: annotation?.cut ? [] : (annotation?.groups ?? []),
    error: annotation?.error,
    unknown: distinct(unknown),
  };
}

export function plansOf(workloads: readonly PlannedWorkload[], release: Release | undefined): Plan[] {
  const applications = groupBy(workloads.entries(), ([at, { templates }]) => {
    const pod = templates[0]?.pod;
    const id = pod && statedApplicationId(pod, release);
    // Spark makes up an id for each run, whereas the pods of a namespace that have none share one.
    if (id !== undefined) return id === pod?.labels["spark-app-selector"] ? `#${at}` : id;
    return pod && taskGroupNameOf(pod.annotations) ? `/${pod.namespace}` : `#${at}`;
  });
  return [...applications.values()].map((members) =>
    planOf(
      members.map(([, workload]) => workload),
      release,
    ),
  );
}
