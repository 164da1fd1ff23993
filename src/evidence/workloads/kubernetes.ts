import { type Fields, fieldsAt, fieldsOf, itemsOf, textOf } from "../fields.ts";
import { isSparkTemplate } from "./spark-submit.ts";
import { countOf, metadataOf, templateOf, titleOf, type WorkloadPods } from "./template.ts";

function podsAtOnce({ parallelism, completions }: Fields): number | undefined {
  const count = countOf(parallelism, 1);
  return count && Math.min(count, countOf(completions) ?? count);
}

function controller(object: Fields, spec: Fields, count: number | undefined): WorkloadPods {
  return {
    templates: spec.template ? [templateOf(titleOf(object), spec.template, { count })] : [],
    stranded: metadataOf(object),
    isSuspended: fieldsOf(object.spec).suspend === true,
  };
}

export function barePod(object: Fields): WorkloadPods {
  const role = `pod ${textOf(fieldsOf(object.metadata).name) ?? ""}`.trim();
  // More pods of the same application may be in other files.
  if (!isSparkTemplate(object)) return { templates: [templateOf(role, object, { initialCount: 1 })] };
  return {
    templates: [templateOf("the template's pod", object, { isPartial: true, unsized: ["cpu", "memory"] })],
    assumed: ["It is taken for a pod template, in which Spark fills in the requests and the application id."],
    unseen: ["the Spark settings"],
  };
}

export function job(object: Fields): WorkloadPods {
  const spec = object.kind === "CronJob" ? fieldsAt(object, "spec", "jobTemplate", "spec") : fieldsOf(object.spec);
  return controller(object, spec, podsAtOnce(spec));
}

export function replicated(object: Fields): WorkloadPods {
  const spec = fieldsOf(object.spec);
  return controller(object, spec, object.kind === "DaemonSet" ? undefined : countOf(spec.replicas, 1));
}

export function jobSet(object: Fields): WorkloadPods {
  const templates = itemsOf(fieldsOf(object.spec).replicatedJobs).map(({ name, replicas, template }) => {
    const spec = fieldsAt(template, "spec");
    const [jobs, pods] = [countOf(replicas, 1), podsAtOnce(spec)];
    return templateOf(`job ${textOf(name) ?? ""}`.trim(), spec.template, { count: jobs && pods && jobs * pods });
  });
  return { ...controller(object, {}, undefined), templates };
}
