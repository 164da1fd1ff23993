import { present } from "../../model/collections.ts";
import { parseKubernetesQuantity } from "../../model/quantity.ts";
import { type Fields, fieldsAt, fieldsOf, labelsOf } from "../fields.ts";
import {
  LEAST_OVERHEAD_MIB,
  overheadFactorOf,
  SPARK_ROLES,
  type SparkJob,
  type SparkRole,
  sparkPods,
} from "./spark.ts";
import { overlay, type WorkloadPods } from "./template.ts";

/** Stackable's memory limit is the whole pod's, so it takes out the overhead that Spark will add again. */
function heapOf(limit: unknown, language: SparkJob["language"]): string {
  const bytes = parseKubernetesQuantity("memory", String(limit));
  if (bytes === undefined) return "?";
  const whole = Number(bytes / 2n ** 20n);
  const overhead = Math.max(LEAST_OVERHEAD_MIB, whole - Math.floor(whole / (1 + overheadFactorOf(language))));
  return `${whole < LEAST_OVERHEAD_MIB ? whole : whole - overhead}m`;
}

export function stackableSpark(object: Fields): WorkloadPods {
  const spec = fieldsOf(object.spec);
  const language = spec.mainClass ? "jvm" : "python";
  const cpuOf = (role: SparkRole): unknown => fieldsAt(spec, role, "config", "resources", "cpu").min;
  const limitOf = (role: SparkRole): unknown => fieldsAt(spec, role, "config", "resources", "memory").limit;
  const sizes = SPARK_ROLES.flatMap((role) => [
    [`spark.kubernetes.${role}.request.cores`, cpuOf(role) ?? "250m"],
    [`spark.kubernetes.${role}.podTemplateContainerName`, "spark"],
    [`spark.${role}.memory`, heapOf(limitOf(role) ?? "1Gi", language)],
  ]);
  const templateOf = (role: SparkRole): unknown => {
    const { nodeSelector, ...affinity } = fieldsAt(spec, role, "config", "affinity");
    return overlay({ spec: { nodeSelector, affinity } }, fieldsAt(spec, role, "podOverrides"));
  };
  const replicas = fieldsOf(spec.executor).replicas;
  const pods = sparkPods({
    conf: labelsOf({ ...Object.fromEntries(sizes), "spark.executor.instances": replicas, ...fieldsOf(spec.sparkConf) }),
    language: /\.(?:py|zip|egg)$/.test(String(spec.mainApplicationFile)) ? "python" : "jvm",
    templates: { driver: templateOf("driver"), executor: templateOf("executor") },
    hasAllSettings: true,
  });
  const hasAgent = SPARK_ROLES.some((role) => fieldsAt(spec, role, "config", "logging").enableVectorAgent === true);
  return {
    ...pods,
    assumed: present(
      ...(pods.assumed ?? []),
      SPARK_ROLES.some((role) => cpuOf(role) === undefined || limitOf(role) === undefined) &&
        "Where it gives no size, Stackable's default is taken: 250m of CPU and 1Gi.",
      "The small Job that runs spark-submit is not counted.",
    ),
    unseen: present(hasAgent && "the size of the Vector sidecar"),
  };
}
