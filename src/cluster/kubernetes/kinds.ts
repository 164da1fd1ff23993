import type { Fields } from "../../evidence/fields.ts";
import {
  toAttachLimits,
  toClaim,
  toEvent,
  toLimitRange,
  toNamespace,
  toNode,
  toPriorityClass,
  toResourceQuota,
  toStorageClass,
  toVolume,
  toWorkload,
} from "../../evidence/kubernetes/objects.ts";
import { toPod } from "../../evidence/kubernetes/pod.ts";
import type { Workload } from "../../model/kubernetes.ts";
import type { ApiResource } from "./api-server.ts";

function kind<Item>(apiVersion: string, resource: string, convert: (raw: Fields) => Item): ApiResource<Item> {
  return { apiVersion, resource, convert };
}

function workload(apiVersion: string, name: string): ApiResource<Workload> {
  return kind(apiVersion, `${name.toLowerCase()}s`, (raw) => toWorkload(name, raw));
}

const asItIs = (raw: Fields): Fields => raw;

export const PODS = kind("v1", "pods", toPod);
export const NODES = kind("v1", "nodes", toNode);
export const EVENTS = kind("v1", "events", toEvent);
export const NAMESPACES = kind("v1", "namespaces", toNamespace);
export const CLAIMS = kind("v1", "persistentvolumeclaims", toClaim);
export const VOLUMES = kind("v1", "persistentvolumes", toVolume);
export const STORAGE_CLASSES = kind("storage.k8s.io/v1", "storageclasses", toStorageClass);
export const CSI_NODES = kind("storage.k8s.io/v1", "csinodes", toAttachLimits);
export const PRIORITY_CLASSES = kind("scheduling.k8s.io/v1", "priorityclasses", toPriorityClass);
export const RESOURCE_QUOTAS = kind("v1", "resourcequotas", toResourceQuota);
export const LIMIT_RANGES = kind("v1", "limitranges", toLimitRange);
export const SERVICES = kind("v1", "services", asItIs);
export const CONFIG_MAPS = kind("v1", "configmaps", asItIs);
export const DEPLOYMENTS = kind("apps/v1", "deployments", asItIs);

const JOBS = workload("batch/v1", "Job");

/** The kinds that make their pods through another. */
export const CHILDREN: Readonly<Record<string, ApiResource<Workload>>> = {
  CronJob: JOBS,
  Deployment: workload("apps/v1", "ReplicaSet"),
};

export const WORKLOADS: ReadonlyArray<ApiResource<Workload>> = [
  JOBS,
  workload("batch/v1", "CronJob"),
  workload("apps/v1", "Deployment"),
  workload("apps/v1", "StatefulSet"),
  workload("apps/v1", "DaemonSet"),
  workload("sparkoperator.k8s.io/v1beta2", "SparkApplication"),
  workload("ray.io/v1", "RayCluster"),
  workload("ray.io/v1", "RayJob"),
];
