import { present } from "../../model/collections.ts";
import type { Labels } from "../../model/pod.ts";
import type { Flaw } from "../../model/pod-template.ts";
import { GROUP_NAME_KEY, GROUPS_KEY, taskGroupsOf } from "../../model/task-groups.ts";
import { type Fields, fieldsAt, fieldsOf, itemsOf, labelsOf, textOf } from "../fields.ts";
import { SPARK_ROLES, type SparkJob, type SparkRole, sparkMemoryOf, sparkPods } from "./spark.ts";
import { countOf, metadataOf, overlay, type WorkloadPods, withContainers, withRequests } from "./template.ts";

// Kubeflow's Spark operator: internal/scheduler/yunikorn, and the submission of internal/controller/sparkapplication.

function settingsOfRole(role: SparkRole, own: Fields): Fields {
  return {
    [`spark.${role}.cores`]: own.cores,
    [`spark.kubernetes.${role}.request.cores`]: own.coreRequest,
    [`spark.${role}.memory`]: own.memory,
    [`spark.${role}.memoryOverhead`]: own.memoryOverhead,
  };
}

/** The settings that the spec's own fields stand for. They win over `sparkConf`. */
function settingsOfFields(spec: Fields): Labels {
  const dynamic = fieldsOf(spec.dynamicAllocation);
  const dynamicSettings = Object.entries(dynamic.enabled === true ? dynamic : {});
  return labelsOf({
    ...settingsOfRole("driver", fieldsOf(spec.driver)),
    ...settingsOfRole("executor", fieldsOf(spec.executor)),
    ...Object.fromEntries(dynamicSettings.map(([key, value]) => [`spark.dynamicAllocation.${key}`, value])),
    "spark.executor.instances": fieldsOf(spec.executor).instances,
    "spark.kubernetes.memoryOverheadFactor": spec.memoryOverheadFactor,
  });
}

function templateOfRole(role: SparkRole, spec: Fields, labels: Labels): unknown {
  const own = fieldsOf(spec[role]);
  const { name, quantity } = fieldsOf(own.gpu);
  const written = fieldsAt(own.template, "spec");
  const containers = itemsOf(written.containers);
  const main = containers.find((one) => one.name === `spark-kubernetes-${role}`) ?? containers[0];
  const sized = withRequests(own.template, main, role, typeof name === "string" ? { [name]: quantity } : {});
  const tolerations = [...itemsOf(written.tolerations), ...itemsOf(own.tolerations)];
  const whole = withContainers(withContainers(sized, "containers", own.sidecars), "initContainers", own.initContainers);
  return overlay(whole, {
    metadata: { labels: { ...labels, ...fieldsOf(own.labels) }, annotations: own.annotations },
    spec: {
      schedulerName: spec.batchScheduler ?? own.schedulerName,
      nodeSelector: overlay(spec.nodeSelector, own.nodeSelector),
      affinity: own.affinity,
      tolerations,
    },
  });
}

/** The operator sizes and counts by the spec's fields, and misses what is only in `sparkConf` or in a template. */
function taskGroups(spec: Fields, job: SparkJob): Fields[] {
  const fields = settingsOfFields(spec);
  const alsoRead = Object.entries(job.conf).filter(([key]) => /\.offHeap\.|\.pyspark\.memory$/.test(key));
  const isDynamic = fields["spark.dynamicAllocation.enabled"] === "true";
  const { initialExecutors, minExecutors } = fieldsOf(spec.dynamicAllocation);
  const { instances } = fieldsOf(spec.executor);
  const executors = isDynamic
    ? Math.max(...[instances, initialExecutors, minExecutors].map((count) => countOf(count) ?? 0))
    : countOf(instances, labelsOf(spec.sparkConf)["spark.executor.instances"] ? 2 : 1);
  return SPARK_ROLES.filter((role) => role === "driver" || executors !== 0).map((role) => {
    const own = fieldsOf(spec[role]);
    const heap = `spark.${role}.memory`;
    const conf = { ...(job.conf[heap] && { [heap]: "0" }), ...Object.fromEntries(alsoRead), ...fields };
    const memory = sparkMemoryOf(role, { ...job, conf });
    return {
      name: `spark-${role}`,
      minMember: role === "driver" ? 1 : (executors ?? "$unknown"),
      minResource: { cpu: own.coreRequest ?? own.cores ?? 1, memory: memory ? `${memory.mebibytes}Mi` : "$unknown" },
      nodeSelector: overlay(spec.nodeSelector, own.nodeSelector),
      tolerations: own.tolerations,
      affinity: own.affinity,
      labels: own.labels,
    };
  });
}

function gangSettings(spec: Fields, job: SparkJob): Labels {
  const queue = textOf(fieldsOf(spec.batchSchedulerOptions).queue);
  const ofRoles = SPARK_ROLES.flatMap((role) => [
    [`spark.kubernetes.${role}.annotation.${GROUP_NAME_KEY}`, `spark-${role}`],
    [`spark.kubernetes.${role}.label.queue`, queue],
  ]);
  const groups = JSON.stringify(taskGroups(spec, job));
  return labelsOf({ ...Object.fromEntries(ofRoles), [`spark.kubernetes.driver.annotation.${GROUPS_KEY}`]: groups });
}

const OVERWRITTEN: Flaw = {
  rule: "gang-groups-overwritten",
  summary: "The operator overwrites the task groups that are written in it.",
  evidence: ["With `batchScheduler: yunikorn` it writes its own, so editing minMember or minResource changes nothing."],
  fix: "Remove the task-groups and task-group-name annotations, or remove batchScheduler to keep yours",
};

function unreadQueue(queue: string): Flaw {
  return {
    rule: "manifest-setting-ignored",
    summary: `batchSchedulerOptions.queue, ${queue}, does not reach the pods.`,
    evidence: ["The operator reads it only with a batch scheduler, and the file names none. Its own default may."],
    fix: "Set `batchScheduler: yunikorn`",
  };
}

export function kubeflowSpark(object: Fields): WorkloadPods {
  const isScheduled = object.kind === "ScheduledSparkApplication";
  const spec = isScheduled ? fieldsAt(object, "spec", "template") : fieldsOf(object.spec);
  const { labels, annotations } = metadataOf(object);
  const given = { ...labelsOf(spec.sparkConf), ...settingsOfFields(spec) };
  const hasNoCount = given["spark.executor.instances"] === undefined && !given["spark.dynamicAllocation.enabled"];
  const job: SparkJob = {
    conf: { ...(hasNoCount && { "spark.executor.instances": "1" }), ...given },
    language: spec.type === "Python" ? "python" : spec.type === "R" ? "r" : "jvm",
    templates: Object.fromEntries(SPARK_ROLES.map((role) => [role, templateOfRole(role, spec, labels)])),
    hasAllSettings: true,
  };
  const written = sparkPods(job);
  const common = { stranded: { labels: {}, annotations }, isSuspended: fieldsOf(object.spec).suspend === true };
  const assumed = present(...(written.assumed ?? []), hasNoCount && "The operator's default is 1 executor.");
  if (spec.batchScheduler !== "yunikorn") {
    const queue = spec.batchScheduler === undefined && textOf(fieldsOf(spec.batchSchedulerOptions).queue);
    return { ...written, ...common, assumed, flaws: queue ? [unreadQueue(queue)] : [] };
  }
  return {
    ...sparkPods({ ...job, conf: { ...job.conf, ...gangSettings(spec, job) } }),
    ...common,
    groupsBy: {
      operator: "the Spark operator",
      fix: "The operator reads only the cores, memory and placement fields under driver and executor. For anything else, such as a GPU or a sidecar, remove batchScheduler and write the task groups yourself",
    },
    assumed: ["That takes operator 2.0 or later, with controller.batchScheduler.enable set.", ...assumed],
    flaws: written.templates.some(({ pod }) => taskGroupsOf(pod.annotations)) ? [OVERWRITTEN] : [],
  };
}
