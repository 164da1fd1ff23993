import type { Labels } from "../../model/pod.ts";
import type { PodTemplate } from "../../model/pod-template.ts";
import { type Fields, fieldsAt, fieldsOf, isFields, itemsOf, labelsOf } from "../fields.ts";
import { countOf, mebibytesOf, metadataOf, overlay, templateOf, type WorkloadPods, withRequests } from "./template.ts";

// The operator has a default configuration of its own, so a size or a count that the file leaves out is unknown.

const MAIN_CONTAINER = "flink-main-container";
const MOST_KEY_PARTS = 6;

function flattened(fields: Fields, path: string[] = []): Array<[string, unknown]> {
  return Object.entries(fields).flatMap(([key, value]) =>
    isFields(value) && path.length < MOST_KEY_PARTS
      ? flattened(value, [...path, key])
      : [[[...path, key].join("."), value]],
  );
}

/** Flink writes a map as `key:value,key:value`, in which a value with commas is in single quotes. */
function mapOf(conf: Labels, key: string): Labels {
  const pairs = [...(conf[key] ?? "").matchAll(/(?:^|,)[\s{]*'?([\w./-]+)\s*:\s*(?:'([^']*)'|([^,'}]*))/g)];
  const nested = Object.entries(conf).filter(([name]) => name.startsWith(`${key}.`));
  return Object.fromEntries([
    ...pairs.map(([, name, quoted, plain = ""]) => [name, quoted ?? plain.trim()]),
    ...nested.map(([name, value]) => [name.slice(key.length + 1), value]),
  ]);
}

function managerOf(field: "jobManager" | "taskManager", spec: Fields, conf: Labels, count?: number): PodTemplate {
  const own = fieldsOf(spec[field]);
  const name = field.toLowerCase();
  const key = `kubernetes.${name}`;
  const template = overlay(overlay(spec.podTemplate, own.podTemplate, true), {
    metadata: { labels: mapOf(conf, `${key}.labels`), annotations: mapOf(conf, `${key}.annotations`) },
    spec: { nodeSelector: mapOf(conf, `${key}.node-selector`) },
  });
  const stated = { ...fieldsAt(own, "resources", "limits"), ...fieldsAt(own, "resources", "requests") };
  const { cpu, memory, ephemeralStorage } = fieldsOf(own.resource);
  const process = memory ?? conf[`${name}.memory.process.size`] ?? "?";
  const mebibytes = mebibytesOf(process, "b");
  const requests = {
    cpu: cpu ?? conf[`${key}.cpu.amount`] ?? conf[`${key}.cpu`] ?? "?",
    memory: mebibytes === undefined ? process : `${mebibytes}Mi`,
    ...(ephemeralStorage !== undefined && { "ephemeral-storage": ephemeralStorage }),
    ...stated,
  };
  const main = itemsOf(fieldsAt(template, "spec").containers).find((one) => one.name === MAIN_CONTAINER);
  const comesLater = field === "taskManager" && spec.mode !== "standalone";
  const role = field === "jobManager" ? "the JobManager" : "the TaskManager";
  return templateOf(role, withRequests(template, main, MAIN_CONTAINER, requests), {
    roleKey: field,
    count,
    comesLater,
  });
}

export function flink(object: Fields): WorkloadPods {
  const spec = fieldsOf(object.spec);
  const conf = labelsOf(Object.fromEntries(flattened(fieldsOf(spec.flinkConfiguration))));
  const parallelism = countOf(fieldsOf(spec.job).parallelism);
  const slots = countOf(conf["taskmanager.numberOfTaskSlots"]);
  const needed = parallelism && slots ? Math.ceil(parallelism / slots) : undefined;
  return {
    templates: [
      managerOf("jobManager", spec, conf, countOf(fieldsOf(spec.jobManager).replicas, 1)),
      managerOf("taskManager", spec, conf, countOf(fieldsOf(spec.taskManager).replicas, needed)),
    ],
    stranded: metadataOf(object),
    isSuspended: fieldsOf(spec.job).state === "suspended",
  };
}
