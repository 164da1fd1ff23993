import { labelsOf } from "../../evidence/fields.ts";
import { sparkMemoryOf } from "../../evidence/workloads/spark.ts";
import { present } from "../../model/collections.ts";
import type { Labels } from "../../model/pod.ts";
import type { PodTemplate } from "../../model/pod-template.ts";
import { parseConfigResources, writeKubernetesResources } from "../../model/quantity.ts";
import { isAtLeast, type Release } from "../../model/release.ts";
import { amountOf, type Resources } from "../../model/resources.ts";
import { GROUP_NAME_KEY, GROUPS_KEY, gangSize, PARAMETERS_KEY, taskGroupsOf } from "../../model/task-groups.ts";
import type { GangWish, Members } from "../../model/written.ts";
import { flawsOf } from "../gates/gangs/manifest.ts";

export interface GangAnnotation {
  /** For the first pod, which is a member of the first group. */
  annotations: Labels;
  /** What the whole gang reserves. */
  total: Resources;
  /** How each group's memory comes about, where Spark adds to it. */
  memoryNotes: string[];
  faults: string[];
}

function templateOf(group: Members, { spark, overheadFactor }: GangWish): PodTemplate {
  const { name, count = 1, nodeSelector, tolerations, affinity } = group;
  const requests = new Map([...parseConfigResources(group.size)].filter(([, amount]) => amount > 0n));
  const conf = labelsOf({
    "spark.executor.memory": `${amountOf(requests, "memory") / 2n ** 20n}m`,
    "spark.executor.memoryOverhead": group.overhead,
    "spark.executor.memoryOverheadFactor": overheadFactor,
  });
  const sized = spark && group.isHeap ? sparkMemoryOf("executor", { conf, language: spark }) : undefined;
  if (sized) requests.set("memory", BigInt(sized.mebibytes) * 2n ** 20n);
  const containers = [{ name, role: "main" as const, requests }];
  const pod = { namespace: "", name, labels: {}, annotations: { [GROUP_NAME_KEY]: name }, containers };
  return { role: name, count, pod: { ...pod, nodeSelector, tolerations, affinity }, memoryNote: sized?.note };
}

const unlessEmpty = <Value extends object>(value: Value | undefined): Value | undefined =>
  value && Object.keys(value).length > 0 ? value : undefined;

export function gangAnnotation(wish: GangWish, release: Release | undefined): GangAnnotation {
  const templates = wish.groups.map((group) => templateOf(group, wish));
  const lines = templates.map(({ role, count, pod }, index) => {
    const amounts = [...(pod.containers[0]?.requests ?? [])].sort(
      ([left], [right]) => Number(right === "vcore") - Number(left === "vcore"),
    );
    return JSON.stringify({
      name: role,
      minMember: count,
      minResource: writeKubernetesResources(amounts),
      nodeSelector: unlessEmpty(pod.nodeSelector),
      tolerations: unlessEmpty(pod.tolerations),
      affinity: unlessEmpty(pod.affinity),
      topologySpreadConstraints: isAtLeast(release, "1.6") ? unlessEmpty(wish.groups[index]?.spread) : undefined,
    });
  });
  const parameters = present(
    wish.timeoutSeconds !== undefined && `placeholderTimeoutInSeconds=${wish.timeoutSeconds}`,
    wish.isHard !== undefined && `gangSchedulingStyle=${wish.isHard ? "Hard" : "Soft"}`,
  ).join(" ");
  const annotations = {
    [GROUP_NAME_KEY]: wish.groups[0]?.name ?? "",
    ...(parameters && { [PARAMETERS_KEY]: parameters }),
    [GROUPS_KEY]: `[${lines.join(",\n ")}]`,
  };
  const { groups = [], error } = taskGroupsOf(annotations) ?? {};
  return {
    annotations,
    total: gangSize(groups),
    memoryNotes: templates.flatMap(({ role, memoryNote }) => (memoryNote ? `For the ${role}, ${memoryNote}` : [])),
    faults: flawsOf(templates, { groups, error }, release).map(({ summary }) => summary),
  };
}
