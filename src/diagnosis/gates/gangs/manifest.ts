import { isDeepStrictEqual } from "node:util";
import { present } from "../../../model/collections.ts";
import { capitalised, counted, listed } from "../../../model/phrases.ts";
import type { Labels } from "../../../model/pod.ts";
import { podSize } from "../../../model/pod-size.ts";
import type { Flaw, PodTemplate, Spot } from "../../../model/pod-template.ts";
import { writeKubernetesResources } from "../../../model/quantity.ts";
import type { Release } from "../../../model/release.ts";
import { filterResources, largerOfEach, type Resources, shortIn } from "../../../model/resources.ts";
import {
  GROUP_NAME_KEY,
  GROUPS_KEY,
  type TaskGroup,
  type TaskGroupsAnnotation,
  taskGroupNameOf,
} from "../../../model/task-groups.ts";
import { againstMinResource } from "./causes.ts";

function inGroup({ name }: TaskGroup): Spot {
  return { key: GROUPS_KEY, within: [`"${name}"`] };
}

export function requestsOf({ pod }: PodTemplate, release: Release | undefined): Resources {
  return filterResources(podSize(pod, release), (name) => name !== "pods");
}

function tooLarge(template: PodTemplate, group: TaskGroup, release: Release | undefined): Flaw | undefined {
  const { role, pod, memoryNote } = template;
  const size = requestsOf(template, release);
  const over = shortIn(group.minResource, size);
  if (over.length === 0) return undefined;
  const pairs = over.map((name) => againstMinResource(size, group, name));
  const together = pod.containers.filter((container) => container.role !== "init");
  return {
    rule: "gang-member-too-large",
    summary: `${capitalised(role)} is larger than the placeholders of ${group.name}: ${listed(pairs)}.`,
    evidence: present(
      over.includes("memory") && memoryNote,
      together.length > 1 && `That counts containers ${listed(together.map(({ name }) => name))}.`,
      together.length < pod.containers.length &&
        "An init container counts where it asks for more than the rest together.",
      pod.overhead && "That counts the pod's overhead.",
      "It cannot replace one, and must find room beside them.",
    ),
    fix: `Set minResource to \`${JSON.stringify(writeKubernetesResources(largerOfEach(group.minResource, size)))}\``,
    at: { template, ...inGroup(group) },
  };
}

function constraintsDiffer(template: PodTemplate, group: TaskGroup): Flaw | undefined {
  const { role, pod } = template;
  const same = (left: Labels = {}, right: Labels = {}): boolean => isDeepStrictEqual({ ...left }, { ...right });
  const keysOf = (owner: Pick<TaskGroup, "tolerations">): Labels =>
    Object.fromEntries(owner.tolerations?.map((toleration) => [toleration?.key ?? "", ""]) ?? []);
  const differing = present(
    !same(pod.nodeSelector, group.nodeSelector) && "nodeSelector",
    !same(keysOf(pod), keysOf(group)) && "tolerations",
    Boolean(pod.affinity?.nodeAffinity) !== Boolean(group.affinity?.nodeAffinity) && "node affinity",
  );
  if (differing.length === 0) return undefined;
  return {
    rule: "gang-constraints-differ",
    summary: `${capitalised(role)} and task group ${group.name} differ in ${listed(differing)}.`,
    evidence: ["Placeholders go by the group's alone, so they may reserve nodes that the pod cannot use."],
    fix: `Give both the same ${listed(differing)}`,
    at: { template, ...inGroup(group) },
    mayBeMeant: true,
  };
}

function flawsOfMember(template: PodTemplate, groups: TaskGroup[], release: Release | undefined): Flaw[] {
  const name = taskGroupNameOf(template.pod.annotations);
  const group = groups.find((one) => one.name === name);
  if (group) return present(tooLarge(template, group, release), constraintsDiffer(template, group));
  const summary = `${capitalised(template.role)} names ${name === undefined ? "no task group" : `task group ${name}, which is not defined`}.`;
  const names = groups.map((one) => one.name);
  const evidence = ["It gets no placeholder, and needs room beside them."];
  const fix = `Set ${GROUP_NAME_KEY} to ${listed(names, 5, "or")}`;
  const at = { template, key: name && GROUP_NAME_KEY };
  return [{ rule: "gang-unknown-task-group", summary, evidence, fix, at }];
}

function unusedPlaceholders(templates: readonly PodTemplate[], group: TaskGroup): Flaw | undefined {
  const members = templates.filter(({ pod }) => taskGroupNameOf(pod.annotations) === group.name);
  const count = members.reduce((sum, member) => sum + (member.count ?? Infinity), 0);
  if (members.length === 0 || count >= group.minMember) return undefined;
  return {
    rule: "gang-unused-placeholders",
    summary: `Task group ${group.name} reserves ${group.minMember} placeholders, for ${counted(count, "pod")} at a time.`,
    evidence: ["The gang waits for room for all of them, and the spare ones hold it until they time out."],
    fix: `Set minMember to ${count}`,
    at: inGroup(group),
  };
}

export function flawsOf(
  templates: readonly PodTemplate[],
  { groups, error }: TaskGroupsAnnotation,
  release: Release | undefined,
): Flaw[] {
  if (error) {
    const summary = `The task-groups annotation cannot be read: ${error}.`;
    const evidence = ["The pods then run without a gang."];
    return [
      { rule: "gang-annotation-invalid", summary, evidence, fix: "Correct the annotation", at: { key: GROUPS_KEY } },
    ];
  }
  if (groups.length === 0) return [];
  return [
    ...templates.flatMap((template) => flawsOfMember(template, groups, release)),
    ...groups.flatMap((group) => unusedPlaceholders(templates, group) ?? []),
  ];
}
