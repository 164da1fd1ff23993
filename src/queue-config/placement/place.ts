import type { Identity } from "../../model/pod-identity.ts";
import type { PlacementRule, QueueConfig } from "../../model/queue-config.ts";
import { isAtLeast, NEWEST_RELEASE, type Release } from "../../model/release.ts";
import { type Queues, queuesAbove } from "../../model/scheduler.ts";
import { queueNameRule } from "../checks/names.ts";
import { maySubmit } from "./acl.ts";
import { passesFilter } from "./filter.ts";

export interface NewApplication {
  requestedQueue?: string;
  identity: Identity;
  namespace: string;
  /** The namespace's `parentqueue` annotation. */
  parentQueue?: string;
}

export interface PartitionState {
  rules: readonly PlacementRule[];
  configured: ReadonlyMap<string, QueueConfig>;
  queues: Queues;
  release?: Release;
}

/** Why one rule did not place the application. After an `error`, no later rule is tried. */
export interface Refusal {
  rule: string;
  reason: "not-found" | "parent" | "acl" | "draining" | "filtered" | "no-value" | "error";
  queue?: string;
  error?: string;
}

export interface Placement {
  queue?: string;
  /** The rule that placed it. Absent for the fallback to root.default. */
  rule?: string;
  refusals: Refusal[];
}

const IMPLICIT_RULES: readonly PlacementRule[] = [{ name: "provided", create: false }];

/** What the shim asks for when the pod names no queue. */
function defaultRequest(release: Release | undefined): string | undefined {
  if (isAtLeast(release, "1.5.2")) return undefined;
  return isAtLeast(release, "1.5") ? "root.default" : "root.sandbox";
}

function nameGivenBy(
  rule: PlacementRule,
  application: NewApplication,
  release: Release | undefined,
): string | undefined {
  switch (rule.name.toLowerCase()) {
    case "provided":
      return application.requestedQueue ?? defaultRequest(release);
    case "user":
      return application.identity.user;
    case "fixed":
      return rule.value;
    case "tag":
      if (rule.value?.toLowerCase() === "namespace") return application.namespace;
      return rule.value?.toLowerCase() === "namespace.parentqueue" ? application.parentQueue : undefined;
    default:
      return undefined;
  }
}

function parentPathOf(rule: PlacementRule, application: NewApplication, partition: PartitionState): string | Refusal {
  if (!rule.parent) return "root";
  const given = pathOf(rule.parent, application, partition);
  if (typeof given !== "string") return given;
  // Even `root` itself is put under root.
  const parent = given.startsWith("root.") ? given : `root.${given}`;
  if (!partition.queues.get(parent)?.isLeaf) return parent;
  return { rule: rule.name, reason: "error", queue: parent, error: `parent rule returned a leaf queue: ${parent}` };
}

function pathOf(rule: PlacementRule, application: NewApplication, partition: PartitionState): string | Refusal {
  const name = rule.name.toLowerCase();
  const given = nameGivenBy(rule, application, partition.release);
  if (!given) return { rule: name, reason: "no-value" };
  if (!passesFilter(rule.filter, application.identity)) return { rule: name, reason: "filtered" };

  let path = given.toLowerCase();
  // Case counts here alone, so `Root.x` is one name with a dot in it.
  const isQualified = name === "fixed" ? path.startsWith("root") : name !== "user" && given.startsWith("root.");
  if (!isQualified) {
    const parent = parentPathOf(rule, application, partition);
    if (typeof parent !== "string") return parent;
    path = `${parent}.${name === "fixed" ? path : path.replaceAll(".", "_dot_")}`;
  }
  if (partition.queues.has(path)) return path;
  const { pattern, words } = queueNameRule(partition.release ?? NEWEST_RELEASE);
  // From 1.6 the rule itself checks the name. Before, only creating the queue did.
  if ((rule.create || isAtLeast(partition.release, "1.6")) && !path.split(".").every((part) => pattern.test(part))) {
    return { rule: name, reason: "error", queue: path, error: `a queue's name takes ${words}, which ${path} does not` };
  }
  return rule.create ? path : { rule: name, reason: "not-found", queue: path };
}

function refusalOf(rule: string, path: string, identity: Identity, partition: PartitionState): Refusal | undefined {
  const [nearest] = queuesAbove(partition.queues, path);
  if (!nearest)
    return { rule, reason: "error", queue: path, error: `${path} is outside root, which crashes the scheduler` };
  const exists = nearest.path === path;
  if (exists && !nearest.isLeaf) return { rule, reason: "parent", queue: path };
  if (!maySubmit(partition.configured, path, identity)) return { rule, reason: "acl", queue: path };
  if (nearest.draining && (!exists || isAtLeast(partition.release, "1.7"))) {
    return { rule, reason: "draining", queue: nearest.path };
  }
  if (exists || !nearest.isLeaf) return undefined;
  return { rule, reason: "error", queue: path, error: `${path} cannot be created, since ${nearest.path} is a leaf` };
}

/** Replays the placement rules and ACLs for a new application. */
export function place(application: NewApplication, partition: PartitionState): Placement {
  const refusals: Refusal[] = [];
  for (const rule of partition.rules.length > 0 ? partition.rules : IMPLICIT_RULES) {
    const name = rule.name.toLowerCase();
    const path = pathOf(rule, application, partition);
    const refusal = typeof path === "string" ? refusalOf(name, path, application.identity, partition) : path;
    if (!refusal) return { queue: String(path), rule: name, refusals };
    refusals.push(refusal);
    if (refusal.reason === "error") return { refusals };
  }
  if (!isAtLeast(partition.release, "1.5.2") || !partition.queues.has("root.default")) return { refusals };
  const refusal = refusalOf("default", "root.default", application.identity, partition);
  return refusal ? { refusals: [...refusals, refusal] } : { queue: "root.default", refusals };
}
