import { present } from "../../model/collections.ts";
import { listed } from "../../model/phrases.ts";
import type { Labels } from "../../model/pod.ts";
import { type PodTemplate, UNKNOWN_SPARK_ID } from "../../model/pod-template.ts";
import { type Fields, fieldsAt, fieldsOf, itemsOf } from "../fields.ts";
import { countOf, mebibytesOf, overlay, templateOf, type WorkloadPods, withRequests } from "./template.ts";

// Every operator ends in spark-submit. Spark sizes its own pods: the heap, plus an overhead that people forget.

export type SparkRole = "driver" | "executor";

export interface SparkJob {
  conf: Labels;
  language: "jvm" | "python" | "r";
  templates?: Partial<Record<SparkRole, unknown>>;
  /** No spark-defaults.conf is read, so Spark's defaults hold for what `conf` leaves out. */
  hasAllSettings?: boolean;
}

export const SPARK_ROLES: readonly SparkRole[] = ["driver", "executor"];

export const LEAST_OVERHEAD_MIB = 384;
const DEFAULT_EXECUTORS = 2;

export function overheadFactorOf(language: SparkJob["language"]): number {
  return language === "jvm" ? 0.1 : 0.4;
}

export function sparkMemoryOf(role: SparkRole, job: SparkJob): { mebibytes: number; note: string } | undefined {
  const { conf, language, hasAllSettings } = job;
  const setting = (key: string, unlessGiven: number, bareUnit?: "b"): number =>
    conf[key] === undefined ? unlessGiven : (mebibytesOf(conf[key], bareUnit) ?? Number.NaN);
  const heap = setting(`spark.${role}.memory`, hasAllSettings ? 1024 : Number.NaN);
  const stated = conf[`spark.${role}.memoryOverheadFactor`] ?? conf["spark.kubernetes.memoryOverheadFactor"];
  const factor = stated === undefined ? overheadFactorOf(language) : Number(stated);
  const least = setting(`spark.${role}.minMemoryOverhead`, LEAST_OVERHEAD_MIB);
  const overhead = setting(`spark.${role}.memoryOverhead`, Math.max(Math.floor(heap * factor), least));
  const python = language === "python" ? setting("spark.executor.pyspark.memory", 0) : 0;
  const offHeap = conf["spark.memory.offHeap.enabled"] === "true" ? setting("spark.memory.offHeap.size", 0, "b") : 0;
  const extra = role === "executor" ? python + offHeap : 0;
  if (Number.isNaN(heap + overhead + extra)) return undefined;
  return {
    mebibytes: heap + overhead + extra,
    note: `Spark asks for the heap of ${heap}Mi plus ${overhead}Mi of memory overhead${extra > 0 ? ` and ${extra}Mi of off-heap and Python memory` : ""}.`,
  };
}

function settingsUnder(conf: Labels, prefix: string): Labels {
  const entries = Object.entries(conf).filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(entries.map(([key, value]) => [key.slice(prefix.length), value]));
}

function devicesOf(role: SparkRole, conf: Labels): Fields {
  const settings = settingsUnder(conf, `spark.${role}.resource.`);
  const names = Object.keys(settings).flatMap((key) => /^(\w+)\.vendor$/.exec(key)?.[1] ?? []);
  return Object.fromEntries(names.map((name) => [`${settings[`${name}.vendor`]}/${name}`, settings[`${name}.amount`]]));
}

function coresOf(role: SparkRole, conf: Labels): string | undefined {
  return conf[`spark.kubernetes.${role}.request.cores`] ?? conf[`spark.${role}.cores`];
}

function executorsOf({ conf, hasAllSettings }: SparkJob): Pick<PodTemplate, "count" | "initialCount"> {
  const instances = conf["spark.executor.instances"];
  const dynamic = settingsUnder(conf, "spark.dynamicAllocation.");
  if (dynamic.enabled !== "true") return { count: countOf(instances, hasAllSettings ? DEFAULT_EXECUTORS : undefined) };
  const counts = [instances, dynamic.initialExecutors, dynamic.minExecutors].map((count) => countOf(count) ?? 0);
  return { initialCount: Math.max(...counts) };
}

export function templateFileOf(role: SparkRole, conf: Labels): string | undefined {
  return conf[`spark.kubernetes.${role}.podTemplateFile`];
}

function roleTemplate(role: SparkRole, job: SparkJob, hasDriver: boolean): PodTemplate {
  const { conf, templates, hasAllSettings } = job;
  const own = settingsUnder(conf, `spark.kubernetes.${role}.`);
  const configured = overlay(templates?.[role], {
    metadata: {
      labels: { ...settingsUnder(own, "label."), "spark-app-selector": UNKNOWN_SPARK_ID },
      annotations: settingsUnder(own, "annotation."),
    },
    spec: {
      schedulerName: own["scheduler.name"] ?? conf["spark.kubernetes.scheduler.name"],
      nodeSelector: {
        ...settingsUnder(conf, "spark.kubernetes.node.selector."),
        ...settingsUnder(own, "node.selector."),
      },
    },
  });
  const containers = itemsOf(fieldsAt(configured, "spec").containers);
  const main = containers.find(({ name }) => name === own.podTemplateContainerName) ?? containers[0];
  const memory = sparkMemoryOf(role, job);
  const requests = {
    cpu: coresOf(role, conf) ?? (hasAllSettings ? 1 : "?"),
    memory: memory ? `${memory.mebibytes}Mi` : "?",
    ...devicesOf(role, conf),
  };
  return templateOf(`the ${role}`, withRequests(configured, main, role, requests), {
    ...(role === "driver" ? { count: 1 } : executorsOf(job)),
    roleKey: role,
    memoryNote: memory?.note,
    comesLater: role === "executor" && hasDriver,
    isPartial: templateFileOf(role, conf) !== undefined && Object.keys(fieldsOf(templates?.[role])).length === 0,
  });
}

function defaultsUsed({ conf }: SparkJob, roles: readonly SparkRole[]): string[] {
  const isFixed = conf["spark.dynamicAllocation.enabled"] !== "true";
  return present(
    roles.some((role) => coresOf(role, conf) === undefined) && "1 core",
    roles.some((role) => conf[`spark.${role}.memory`] === undefined) && "a heap of 1g",
    isFixed && conf["spark.executor.instances"] === undefined && `${DEFAULT_EXECUTORS} executors`,
  );
}

export function sparkPods(job: SparkJob): WorkloadPods {
  const hasDriver = job.conf["spark.submit.deployMode"] !== "client";
  const roles = hasDriver ? SPARK_ROLES : SPARK_ROLES.slice(1);
  const templates = roles.map((role) => roleTemplate(role, job, hasDriver));
  const defaults = job.hasAllSettings ? defaultsUsed(job, roles) : [];
  return {
    templates,
    assumed: present(
      defaults.length > 0 && `Where it gives none, Spark's default is taken: ${listed(defaults)}.`,
      !hasDriver && "In client mode Spark makes no driver pod.",
    ),
    unseen: templates.filter(({ isPartial }) => isPartial).map(({ role }) => `${role}'s pod template`),
  };
}
