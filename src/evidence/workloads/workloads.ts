import { present } from "../../model/collections.ts";
import type { Manifest, PlannedWorkload, PodTemplate } from "../../model/pod-template.ts";
import { taskGroupsOf } from "../../model/task-groups.ts";
import { type Fields, fieldsOf, labelsOf, textOf } from "../fields.ts";
import { apacheSpark, apacheSparkCluster } from "./apache-spark.ts";
import { flink } from "./flink.ts";
import { kubeflowSpark } from "./kubeflow-spark.ts";
import { barePod, job, jobSet, replicated } from "./kubernetes.ts";
import { EXCERPT, excerptOfManifest } from "./pasted.ts";
import { ray } from "./ray.ts";
import { SPARK_ROLES, type SparkRole, templateFileOf } from "./spark.ts";
import { isSparkTemplate, SPARK_SUBMIT, sparkSubmit } from "./spark-submit.ts";
import { stackableSpark } from "./stackable-spark.ts";
import { metadataOf, titleOf, type WorkloadPods } from "./template.ts";
import { replicaSpecsOf, training } from "./training.ts";
import { unknownKind } from "./unknown-kind.ts";

type Reader = (object: Fields) => WorkloadPods;

/** With the manifests that it was read from. */
export type WorkloadAsSent = PlannedWorkload & { manifests: Manifest[] };

/** By kind and, where several projects use one kind, by API group and kind. */
const READERS: ReadonlyMap<string, Reader> = new Map(
  Object.entries({
    Pod: barePod,
    Job: job,
    "batch.volcano.sh/Job": unknownKind,
    CronJob: job,
    JobSet: jobSet,
    Deployment: replicated,
    ReplicaSet: replicated,
    ReplicationController: replicated,
    StatefulSet: replicated,
    DaemonSet: replicated,
    SparkApplication: kubeflowSpark,
    ScheduledSparkApplication: kubeflowSpark,
    "spark.apache.org/SparkApplication": apacheSpark,
    "spark.apache.org/SparkCluster": apacheSparkCluster,
    "spark.stackable.tech/SparkApplication": stackableSpark,
    RayCluster: ray,
    RayJob: ray,
    RayService: ray,
    FlinkDeployment: flink,
    [EXCERPT]: excerptOfManifest,
  }),
);

function podsOf(object: Fields): WorkloadPods {
  const kind = textOf(object.kind) ?? "";
  const reader = READERS.get(`${textOf(object.apiVersion)?.split("/")[0]}/${kind}`) ?? READERS.get(kind);
  return (reader ?? (replicaSpecsOf(object) ? training : unknownKind))(object);
}

/** The Pod that a podTemplateFile means: the file of that name, or else the one that is named for the role. */
function sparkTemplateAmong(all: readonly Manifest[], submit: Fields, role: SparkRole): Manifest | undefined {
  const file = templateFileOf(role, labelsOf(submit.spec))?.split("/").at(-1);
  const pods = all.filter(({ object }) => object.kind === "Pod" && (file !== undefined || isSparkTemplate(object)));
  const roleOf = ({ name, object }: Manifest): SparkRole => {
    const said = /driver|exec/i.exec(`${name.split("/").at(-1)} ${titleOf(object)}`)?.[0].toLowerCase();
    return (said ? said === "driver" : taskGroupsOf(metadataOf(object).annotations)) ? "driver" : "executor";
  };
  return pods.findLast(({ name }) => name.split("/").at(-1) === file) ?? pods.findLast((one) => roleOf(one) === role);
}

function planned(manifest: Manifest, all: readonly Manifest[]): WorkloadAsSent {
  const { object } = manifest;
  const isSubmit = object.kind === SPARK_SUBMIT;
  const [driver, executor] = SPARK_ROLES.map((role) => (isSubmit ? sparkTemplateAmong(all, object, role) : undefined));
  const pods = isSubmit ? sparkSubmit(object, { driver: driver?.object, executor: executor?.object }) : podsOf(object);
  const metadata = fieldsOf(object.metadata);
  const [name, namespace] = [textOf(metadata.name ?? metadata.generateName), textOf(metadata.namespace)];
  const templates = pods.templates
    .filter(({ pod }) => pod.labels.app !== "yunikorn")
    .map((one) => ({ ...one, pod: { ...one.pod, namespace: namespace ?? "default" } }));
  const title = isSubmit ? `Spark job ${name ?? ""}`.trim() : titleOf(object);
  const manifests = present(manifest, driver, executor);
  return {
    ...pods,
    templates,
    title: title.includes(" ") && name ? title : `this ${title}`,
    name,
    namespace,
    manifests,
  };
}

/** What would create pods, apart from YuniKorn's own. A Spark job takes in its pod templates. */
export function workloadsOf(manifests: readonly Manifest[]): WorkloadAsSent[] {
  const all = manifests.map((manifest) => planned(manifest, manifests));
  const takenIn = new Set(all.flatMap((workload) => workload.manifests.slice(1)));
  return all.filter(({ templates, manifests: [own] }) => templates.length > 0 && own && !takenIn.has(own));
}

export function templatesOf(object: Fields): PodTemplate[] {
  return workloadsOf([{ name: "", object }]).flatMap(({ templates }) => templates);
}
