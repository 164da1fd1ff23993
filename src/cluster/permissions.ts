import { CONFIGS_MAP, DEFAULTS_MAP, USUAL_DEPLOYMENT, USUAL_SERVICE } from "../model/installation.ts";

/** One RBAC rule. Together they are all that the bot does in a cluster. */
export interface Permission {
  /** A ClusterRole's rule, or one for a Role in YuniKorn's own namespace. */
  scope: "cluster" | "scheduler";
  apiGroup: string;
  resource: string;
  verbs: readonly string[];
  resourceNames?: readonly string[];
  /** Completes "It is needed for". */
  purpose: string;
  optional?: boolean;
}

function listing(apiGroup: string, resource: string, purpose: string, optional?: true): Permission {
  return { scope: "cluster", apiGroup, resource, verbs: ["list"], purpose, optional };
}

function getting(apiGroup: string, resource: string, purpose: string, resourceNames?: string[]): Permission {
  return { scope: "scheduler", apiGroup, resource, verbs: ["get"], resourceNames, purpose };
}

export const PERMISSIONS: readonly Permission[] = [
  { scope: "cluster", apiGroup: "", resource: "pods", verbs: ["get", "list"], purpose: "every diagnosis" },
  { ...listing("", "pods", "noting short-lived pods, and how each ended, in the history", true), verbs: ["watch"] },
  listing("", "nodes", "labels, taints and cordons"),
  listing("", "events", "what the scheduler, autoscalers and controllers said"),
  listing("", "namespaces", "quotas set on namespaces"),
  listing("", "persistentvolumeclaims", "missing and unbound claims"),
  listing("", "persistentvolumes", "volumes' zones"),
  listing("storage.k8s.io", "storageclasses", "claims that wait for their first pod"),
  listing("", "services", "finding a scheduler that is down, or whose Service has another name or port", true),
  listing("storage.k8s.io", "csinodes", "how many volumes a node can attach", true),
  listing("scheduling.k8s.io", "priorityclasses", "the priority of a manifest's pods", true),
  listing("", "resourcequotas", "naming the quota that refuses a pod or a placeholder", true),
  listing("", "limitranges", "naming the range that refuses a pod", true),
  listing("batch", "jobs", "a Job that lacks pods", true),
  listing("batch", "cronjobs", "finding a CronJob's pods", true),
  listing("apps", "deployments", "a Deployment that lacks pods", true),
  listing("apps", "replicasets", "a rollout that lacks pods", true),
  listing("apps", "statefulsets", "a StatefulSet that lacks pods", true),
  listing("apps", "daemonsets", "a DaemonSet that lacks pods", true),
  listing("sparkoperator.k8s.io", "sparkapplications", "a SparkApplication that has no pods", true),
  listing("ray.io", "rayclusters", "a RayCluster that has no pods", true),
  listing("ray.io", "rayjobs", "a RayJob that has no pods", true),
  getting("", "configmaps", "queues.yaml, and fixes to it", [CONFIGS_MAP, DEFAULTS_MAP]),
  getting("apps", "deployments", "telling that the scheduler is down", [USUAL_DEPLOYMENT]),
  getting("", "pods/log", "the scheduler's log"),
  getting("", "services/proxy", "the scheduler's REST API, unless its URL is set", [USUAL_SERVICE]),
];
