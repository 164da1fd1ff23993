import { present } from "../../model/collections.ts";
import { listed } from "../../model/phrases.ts";
import { APP_ID_KEY, QUEUE_KEY } from "../../model/pod-identity.ts";
import type { Flaw, PodTemplate } from "../../model/pod-template.ts";
import { writeKubernetesResources } from "../../model/quantity.ts";
import { sumResources } from "../../model/resources.ts";
import { GROUP_NAME_KEY, GROUPS_KEY } from "../../model/task-groups.ts";
import { type Fields, fieldsAt, fieldsOf, itemsOf, textOf } from "../fields.ts";
import { countOf, metadataOf, overlay, templateOf, type WorkloadPods, withContainers } from "./template.ts";

// KubeRay: controllers/ray/batchscheduler/yunikorn, and the containers that controllers/ray/common adds.

interface Group extends Pick<PodTemplate, "role" | "count" | "initialCount"> {
  name: string;
  minMember?: number;
  template: unknown;
  /** With the containers that KubeRay adds after it has sized the task group. */
  built: unknown;
}

const GANG_LABEL = "ray.io/gang-scheduling-enabled";

const container = (name: string, cpu: string, memory: string): Fields => ({
  name,
  resources: { requests: { cpu, memory } },
});
const SUBMITTER = container("ray-job-submitter", "500m", "200Mi");

function headOf(cluster: Fields, hasSubmitter: boolean): Group {
  const template = withContainers(fieldsOf(cluster.headGroupSpec).template, "containers", hasSubmitter && [SUBMITTER]);
  const { resources } = fieldsOf(cluster.autoscalerOptions);
  const autoscaler = { ...container("autoscaler", "500m", "512Mi"), ...(resources !== undefined && { resources }) };
  const built = withContainers(template, "containers", cluster.enableInTreeAutoscaling === true && [autoscaler]);
  return { name: "headgroup", role: "the head", count: 1, minMember: 1, template, built };
}

function workersOf(group: Fields, scales: boolean): Group {
  const pods = (replicas: unknown, unlessGiven: number): number =>
    (countOf(replicas, unlessGiven) ?? Number.NaN) * (countOf(group.numOfHosts, 1) ?? Number.NaN);
  const known = (count: number): number | undefined => (Number.isNaN(count) ? undefined : count);
  const least = pods(group.minReplicas, 0);
  const most = countOf(group.maxReplicas) === undefined ? Infinity : pods(group.maxReplicas, 0);
  const count = group.suspend === true ? 0 : known(Math.max(least, Math.min(pods(group.replicas, 0), most)));
  const name = textOf(group.groupName) ?? "";
  return {
    name,
    role: `worker group ${name}`.trim(),
    ...(scales && count !== most ? { initialCount: count } : { count }),
    minMember: known(least),
    template: group.template,
    built: withContainers(group.template, "initContainers", [container("wait-gcs-ready", "200m", "256Mi")]),
  };
}

function groupsOf(object: Fields): Group[] {
  const spec = fieldsOf(object.spec);
  const cluster = fieldsOf(object.kind === "RayCluster" ? spec : (spec.rayClusterSpec ?? spec.rayClusterConfig));
  const mode = object.kind === "RayJob" && (spec.submissionMode ?? "K8sJobMode");
  const template = spec.submitterPodTemplate ?? { spec: { containers: [SUBMITTER] } };
  return present<Group>(
    cluster.headGroupSpec !== undefined && headOf(cluster, mode === "SidecarMode"),
    ...itemsOf(cluster.workerGroupSpecs).map((group) => workersOf(group, cluster.enableInTreeAutoscaling === true)),
    mode === "K8sJobMode" && {
      name: "submittergroup",
      role: "the submitter",
      count: 1,
      minMember: 1,
      template,
      built: template,
    },
  );
}

function toTaskGroup({ name, minMember, template }: Group): Fields {
  const { pod, unsized = [] } = templateOf(name, template);
  const size = sumResources(pod.containers.filter(({ role }) => role === "main").map(({ requests }) => requests));
  const unknown = Object.fromEntries(unsized.map((key) => [key, "$unknown"]));
  const minResource = { ...writeKubernetesResources(size), ...unknown };
  const { nodeSelector, tolerations, affinity } = pod;
  return { name, minMember: minMember ?? "$unknown", minResource, nodeSelector, tolerations, affinity };
}

function emptyGroups(names: string[]): Flaw {
  return {
    rule: "gang-annotation-invalid",
    summary: `KubeRay writes a minMember of 0 for ${listed(names)}, which YuniKorn refuses.`,
    evidence: ["It takes minMember from minReplicas. All the task groups are then dropped, and there is no gang."],
    fix: "Set minReplicas to 1 or more in every worker group",
  };
}

export function ray(object: Fields): WorkloadPods {
  const { labels, annotations } = metadataOf(object);
  const { [APP_ID_KEY]: applicationId, [QUEUE_KEY]: queue, ...otherLabels } = labels;
  const isGang = labels[GANG_LABEL] !== undefined;
  const groups = groupsOf(object);
  const writesGroups = isGang && !annotations[GROUPS_KEY];
  const empty = writesGroups ? groups.filter(({ minMember }) => minMember === 0).map(({ role }) => role) : [];
  const taskGroups = writesGroups ? JSON.stringify(groups.map(toTaskGroup)) : annotations[GROUPS_KEY];
  const templates = groups.map(({ name, role, count, initialCount, built }, at) => {
    const gang = isGang && empty.length === 0 ? { [GROUPS_KEY]: taskGroups, [GROUP_NAME_KEY]: name } : {};
    const added = { labels: { ...(applicationId && { applicationId }), ...(queue && { queue }) }, annotations: gang };
    return templateOf(role, overlay(built, { metadata: added }), { count, initialCount, comesLater: at > 0 });
  });
  const hasOwnGroups = groups.some(({ template }) => fieldsAt(template, "metadata", "annotations")[GROUPS_KEY]);
  return {
    templates,
    stranded: { labels: otherLabels, annotations },
    groupsBy: writesGroups
      ? {
          operator: "KubeRay",
          fix: `KubeRay sizes a group by its template's containers alone. Write ${GROUPS_KEY} in the ${object.kind}'s own annotations, which KubeRay 1.5 and later pass on`,
        }
      : undefined,
    assumed: present(
      (isGang || applicationId || queue) && "That takes a KubeRay operator with batchScheduler.name set to yunikorn.",
      object.kind === "RayJob" &&
        !fieldsOf(object.spec).submitterPodTemplate &&
        "The submitter has KubeRay's default size.",
      !isGang && !hasOwnGroups && `The label ${GANG_LABEL} would make KubeRay write task groups.`,
    ),
    flaws: present<Flaw>(
      empty.length > 0 && emptyGroups(empty),
      isGang &&
        hasOwnGroups && {
          rule: "gang-groups-overwritten",
          summary: "KubeRay overwrites the task groups that are written in the pod templates.",
          evidence: [`With the label ${GANG_LABEL} it sets both annotations on every pod.`],
          fix: "Remove them, or remove that label to keep yours",
        },
    ),
    isSuspended: fieldsOf(object.spec).suspend === true,
  };
}
