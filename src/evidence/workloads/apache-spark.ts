import { type Fields, fieldsAt, fieldsOf, labelsOf } from "../fields.ts";
import { sparkPods } from "./spark.ts";
import { countOf, templateOf, type WorkloadPods } from "./template.ts";

/** Apache's operator hands `sparkConf` and the two templates to Spark as they are, and writes no task groups. */
export function apacheSpark(object: Fields): WorkloadPods {
  const spec = fieldsOf(object.spec);
  const other = spec.pyFiles ? "python" : spec.sparkRFiles ? "r" : "jvm";
  return sparkPods({
    conf: labelsOf(spec.sparkConf),
    language: spec.jars ? "jvm" : other,
    templates: {
      driver: fieldsAt(spec, "driverSpec", "podTemplateSpec"),
      executor: fieldsAt(spec, "executorSpec", "podTemplateSpec"),
    },
    hasAllSettings: true,
  });
}

/** A standalone Spark cluster is two StatefulSets, whose pods ask for what their templates say. */
export function apacheSparkCluster({ spec }: Fields): WorkloadPods {
  const template = (role: string): Fields => fieldsAt(spec, `${role}Spec`, "statefulSetSpec", "template");
  const workers = countOf(fieldsAt(spec, "clusterTolerations", "instanceConfig").initWorkers);
  return {
    templates: [
      templateOf("the master", template("master"), { roleKey: "master", count: 1 }),
      templateOf("the worker", template("worker"), { roleKey: "worker", count: workers }),
    ],
  };
}
