import { groupBy } from "../../../model/collections.ts";
import { hasEnded, type Pod } from "../../../model/pod.ts";
import { isPlaceholder } from "../../../model/pod-identity.ts";
import { podSize } from "../../../model/pod-size.ts";
import { type Resources, scaleResources, subtractResources, sumResources } from "../../../model/resources.ts";
import {
  type TaskGroup,
  type TaskGroupsAnnotation,
  taskGroupNameOf,
  taskGroupsOf,
} from "../../../model/task-groups.ts";
import { copiesIn, type Host } from "../../snapshot/hosts.ts";
import { NOTHING_REPORTED } from "../../snapshot/reported.ts";
import { type PodTask, type Situation, situationOf } from "../../snapshot/situation.ts";

/** The placeholders of one task group that have no node yet. */
export interface UnplacedGroup {
  group: string;
  lacking: number;
  /** All that the group has, placed or not. */
  members: number;
  placeholder: PodTask;
}

/** Task groups come from the application's first pod, and later pods need not repeat them. */
export function taskGroupsFor({ snapshot, task }: Situation): TaskGroupsAnnotation | undefined {
  const own = taskGroupsOf(task.pod.annotations);
  if (own || taskGroupNameOf(task.pod.annotations) === undefined) return own;
  const siblings = snapshot.lookups.podsOfApplication(task.applicationId);
  const defining = siblings.find((pod) => taskGroupsOf(pod.annotations));
  return defining && taskGroupsOf(defining.annotations);
}

export function placeholderSize({ snapshot }: Situation, { minResource }: TaskGroup): Resources {
  return podSize({ containers: [{ name: "pause", role: "main", requests: minResource }] }, snapshot.release);
}

export function sizeOfPlaceholders(situation: Situation, groups: readonly TaskGroup[]): Resources {
  return sumResources(groups.map((group) => scaleResources(placeholderSize(situation, group), group.minMember)));
}

/** A placeholder takes its constraints from the task group, never from the real pod. */
function plannedPlaceholder(situation: Situation, group: TaskGroup): PodTask {
  const { task } = situation;
  const { nodeSelector, tolerations, affinity, spread, labels = {} } = group;
  const own = { namespace: task.pod.namespace, name: `tg-${group.name}`, annotations: {}, containers: [] };
  const pod: Pod = { ...own, labels, nodeSelector, tolerations, affinity, spread };
  return { ...task, pod, size: placeholderSize(situation, group), ask: undefined, reported: NOTHING_REPORTED };
}

function fromRequests(situation: Situation, groups: TaskGroup[]): UnplacedGroup[] {
  const { snapshot, task } = situation;
  const waiting = task.application?.asks?.filter(({ placeholder }) => placeholder) ?? [];
  return [...groupBy(waiting, ({ taskGroup = "" }) => taskGroup)].flatMap(([name, asks]) => {
    const pod = snapshot.lookups.pods().get(asks[0].pod ?? "");
    const group = groups.find((one) => one.name === name);
    const placed = task.application?.allocations.filter((one) => one.placeholder && one.taskGroup === name) ?? [];
    const seen = pod && situationOf(snapshot, pod).task;
    const planned = group && plannedPlaceholder(situation, group);
    const placeholder = seen && planned && pod.hidden ? { ...seen, pod: planned.pod } : (seen ?? planned);
    return placeholder ? { group: name, lacking: asks.length, members: asks.length + placed.length, placeholder } : [];
  });
}

/** What the gang still lacks. Empty once all its placeholders are placed, and all of them for a gang not yet submitted. */
export function unplacedGroupsOf(situation: Situation, groups: TaskGroup[], isFresh: boolean): UnplacedGroup[] {
  const { snapshot, task } = situation;
  if (task.application?.asks) return fromRequests(situation, groups);
  const placeholders = isFresh
    ? []
    : snapshot.lookups.podsOfApplication(task.applicationId).filter((pod) => isPlaceholder(pod) && !hasEnded(pod));
  if (!isFresh && placeholders.every(({ nodeName }) => nodeName !== undefined)) return [];
  return groups.flatMap((group) => {
    const own = placeholders.filter(({ annotations }) => taskGroupNameOf(annotations) === group.name);
    const lacking = group.minMember - own.filter(({ nodeName }) => nodeName !== undefined).length;
    const placeholder = plannedPlaceholder(situation, group);
    return lacking > 0 ? { group: group.name, lacking, members: group.minMember, placeholder } : [];
  });
}

export function occupy(
  hosts: readonly Host[],
  usable: readonly Host[],
  { lacking, placeholder }: UnplacedGroup,
): Host[] {
  const open = new Set(usable);
  let left = lacking;
  return hosts.map((host) => {
    const copies = host.available && open.has(host) ? copiesIn(host.available, placeholder.size, left) : 0;
    if (!host.available || copies === 0) return host;
    left -= copies;
    return { ...host, available: subtractResources(host.available, scaleResources(placeholder.size, copies)) };
  });
}
