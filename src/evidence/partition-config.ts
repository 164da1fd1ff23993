import type { Labels } from "../model/pod.ts";
import {
  type LimitConfig,
  type PartitionConfig,
  type PlacementRule,
  type QueueConfig,
  type TemplateConfig,
  writtenRoot,
} from "../model/queue-config.ts";
import { type Fields, fieldsOf, isFields, itemsOf, labelsOf, textsOf } from "./fields.ts";
import { DEEPEST_YAML_NESTING } from "./limits.ts";

// queues.yaml has its keys in lower case, and the scheduler's JSON has Go's names for the same fields.
function lowerKeys(raw: unknown): Fields {
  return Object.fromEntries(Object.entries(fieldsOf(raw)).map(([key, value]) => [key.toLowerCase(), value]));
}

function scalarOf(value: unknown): string | undefined {
  return textsOf([value])[0] || undefined;
}

function countOf(value: unknown): number | undefined {
  return Number(scalarOf(value)) || undefined;
}

/** Go's YAML takes `yes` and `on` for true where it expects a boolean. */
function booleanOf(value: unknown): boolean | undefined {
  const word = scalarOf(value);
  return word === undefined ? undefined : /^(true|yes|on|y)$/i.test(word);
}

function entriesOf(value: unknown): Labels | undefined {
  const entries = labelsOf(value);
  return Object.keys(entries).length > 0 ? entries : undefined;
}

function toTemplate(fields: Fields): TemplateConfig {
  const { max, guaranteed } = lowerKeys(fields.resources);
  return {
    max: entriesOf(max),
    guaranteed: entriesOf(guaranteed),
    maxApplications: countOf(fields.maxapplications),
    properties: entriesOf(fields.properties),
  };
}

function toLimit(raw: Fields): LimitConfig {
  const fields = lowerKeys(raw);
  return {
    description: scalarOf(fields.limit),
    users: textsOf(fields.users),
    groups: textsOf(fields.groups),
    maxResources: entriesOf(fields.maxresources),
    maxApplications: countOf(fields.maxapplications),
  };
}

function toQueue(raw: unknown, depth: number): QueueConfig {
  const fields = lowerKeys(raw);
  const template = toTemplate(lowerKeys(fields.childtemplate));
  return {
    name: scalarOf(fields.name) ?? "",
    parent: booleanOf(fields.parent) ?? false,
    ...toTemplate(fields),
    submitAcl: scalarOf(fields.submitacl),
    adminAcl: scalarOf(fields.adminacl),
    childTemplate: Object.values(template).some(Boolean) ? template : undefined,
    limits: itemsOf(fields.limits).map(toLimit),
    children: depth < DEEPEST_YAML_NESTING ? itemsOf(fields.queues).map((child) => toQueue(child, depth + 1)) : [],
  };
}

function toRule(raw: unknown, depth: number): PlacementRule {
  const fields = lowerKeys(raw);
  const written = lowerKeys(fields.filter);
  const filter = { type: scalarOf(written.type) ?? "", users: textsOf(written.users), groups: textsOf(written.groups) };
  return {
    name: scalarOf(fields.name) ?? "",
    create: booleanOf(fields.create) ?? false,
    value: scalarOf(fields.value),
    parent: isFields(fields.parent) && depth < DEEPEST_YAML_NESTING ? toRule(fields.parent, depth + 1) : undefined,
    filter: filter.type !== "" || filter.users.length + filter.groups.length > 0 ? filter : undefined,
  };
}

function toNodeSorting(fields: Fields): PartitionConfig["nodeSorting"] {
  const [type, weights] = [scalarOf(fields.type), entriesOf(fields.resourceweights)];
  return type || weights ? { type, weights } : undefined;
}

/**
 * The partition `default` of a whole configuration (`{partitions: [...]}`), as parsed from queues.yaml or from the
 * scheduler's JSON. Absent when there is no such partition. It validates nothing.
 */
export function toPartitionConfig(document: unknown): PartitionConfig | undefined {
  const partition = itemsOf(lowerKeys(document).partitions)
    .map(lowerKeys)
    .find(({ name }) => (scalarOf(name) ?? "default").toLowerCase() === "default");
  if (!partition) return undefined;

  const top = itemsOf(partition.queues).map((queue) => toQueue(queue, 0));
  const root = writtenRoot(top) ?? { name: "root", parent: true, limits: [], children: top };
  return {
    root: root.limits.length > 0 ? root : { ...root, limits: itemsOf(partition.limits).map(toLimit) },
    placementRules: itemsOf(partition.placementrules).map((rule) => toRule(rule, 0)),
    preemptionEnabled: booleanOf(lowerKeys(partition.preemption).enabled),
    quotaPreemptionEnabled: booleanOf(lowerKeys(partition.preemption).quotapreemptionenabled),
    nodeSorting: toNodeSorting(lowerKeys(partition.nodesortpolicy)),
    groupResolver: scalarOf(lowerKeys(partition.usergroupresolver).type),
  };
}
