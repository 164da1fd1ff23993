import type { StoredFile } from "../../diagnosis/snapshot/snapshot.ts";
import { distinct, indexBy } from "../../model/collections.ts";
import type { Labels } from "../../model/pod.ts";
import type { PartitionConfig, PlacementRule, QueueConfig } from "../../model/queue-config.ts";
import type { Release } from "../../model/release.ts";
import type { Resources } from "../../model/resources.ts";
import type { Queue, Queues } from "../../model/scheduler.ts";
import { isWithheld } from "../../model/scope.ts";
import { checkConfig } from "../../queue-config/check-config.ts";
import { passesFilter } from "../../queue-config/placement/filter.ts";
import type { ConfigProblem } from "../../queue-config/problem.ts";
import { writeConfig } from "../../queue-config/write-config.ts";
import type { Own } from "./own.ts";

// Other tenants' queues keep their numbers, which decide who is served first and who may be preempted.

const SCHEDULER_SETTING =
  /^(?:application|preemption|priority|quota)\.[a-z.]+=(?:fifo|fair|stateaware|fence|default|(?:en|dis)abled|[-\d][\dhms.]*)$/i;

function propertiesOf(path: string, properties: Labels = {}, own: Own): Labels {
  if (own.queues.has(path)) return properties;
  return Object.fromEntries(Object.entries(properties).filter((entry) => SCHEDULER_SETTING.test(entry.join("="))));
}

export function confinedQueues(queues: Queues, own: Own): Queues {
  const confined = [...queues.values()].map(
    ({ path, properties, allocatingApplications, ...numbers }): Queue => ({
      ...(numbers satisfies Record<string, number | boolean | Resources | Queue["template"]>),
      path: own.path(path),
      properties: propertiesOf(path, properties, own),
      allocatingApplications: allocatingApplications?.map(own.application),
    }),
  );
  return indexBy(confined, ({ path }) => path);
}

function confinedQueue(queue: QueueConfig, path: string, own: Own): QueueConfig {
  const { parent, max, guaranteed, maxApplications, childTemplate } = queue;
  const acl = (text: string | undefined): string | undefined => text?.replace(/[^\s,]+/g, (name) => own.word(name));
  return {
    name: own.path(path).split(".").at(-1) ?? "",
    parent,
    max,
    guaranteed,
    maxApplications,
    properties: queue.properties && propertiesOf(path, queue.properties, own),
    submitAcl: acl(queue.submitAcl),
    adminAcl: acl(queue.adminAcl),
    childTemplate: childTemplate && { ...childTemplate, properties: propertiesOf(path, childTemplate.properties, own) },
    limits: queue.limits.map(({ users, groups, maxResources, maxApplications }) => ({
      users: users.map(own.word),
      groups: groups.map(own.word),
      maxResources,
      maxApplications,
    })),
    children: queue.children.map((child) => confinedQueue(child, `${path}.${child.name.toLowerCase()}`, own)),
  };
}

/** A pattern cannot be matched against stand-ins, so it gives way to the asker's names that it matches. */
function confinedFilter(
  { type, users, groups }: NonNullable<PlacementRule["filter"]>,
  own: Own,
): PlacementRule["filter"] {
  const matching = (entries: string[], names: string[]): string[] => {
    if (entries.length === 0) return [];
    const matches = (user: string): unknown =>
      passesFilter({ type: "allow", users: entries, groups: [] }, { user, groups: [] });
    return [...distinct(names).filter(matches), own.standIn(""), own.standIn(" ")];
  };
  const ownUsers = own.identities.map((identity) => identity.user);
  const ownGroups = own.identities.flatMap((identity) => identity.groups);
  return { type, users: matching(users, ownUsers), groups: matching(groups, ownGroups) };
}

function confinedRule({ name, create, value, parent, filter }: PlacementRule, own: Own): PlacementRule {
  function fixed(queue: string): string {
    if (queue.startsWith("root")) return own.path(queue);
    const isOwn = [...own.queues].some((path) => path.endsWith(`.${queue}`));
    return isOwn || queue === "default" ? queue : queue.split(".").map(own.standIn).join(".");
  }
  const tag = (key: string): string => (/^namespace(?:\.parentqueue)?$/.test(key) ? key : own.standIn(key));
  return {
    name,
    create,
    value: value && (name.toLowerCase() === "fixed" ? fixed : tag)(value.toLowerCase()),
    parent: parent && confinedRule(parent, own),
    filter: filter && confinedFilter(filter, own),
  };
}

export function confinedConfig(config: PartitionConfig, own: Own): PartitionConfig {
  const { preemptionEnabled, quotaPreemptionEnabled, nodeSorting } = config;
  const placementRules = config.placementRules.map((rule) => confinedRule(rule, own));
  return {
    root: confinedQueue(config.root, "root", own),
    placementRules,
    preemptionEnabled,
    quotaPreemptionEnabled,
    nodeSorting,
  };
}

function ownPart(queue: QueueConfig, path: string, own: Own): QueueConfig {
  const children = queue.children.flatMap((child) => {
    const childPath = `${path}.${child.name}`;
    return own.queues.has(childPath) ? ownPart(child, childPath, own) : [];
  });
  const limits = queue.limits.filter(({ users, groups }) => ![...users, ...groups].some(isWithheld));
  return { ...queue, parent: queue.parent || queue.children.length > 0, limits, children };
}

/** The file's text is left behind, and its fault is told only if the asker's own part has that fault by itself. */
export function confinedFile(
  { config: whole, refusal }: StoredFile,
  release: Release | undefined,
  own: Own,
): StoredFile {
  const config = whole && confinedConfig(whole, own);
  if (!refusal) return { config };
  const part = config && writeConfig({ root: ownPart(config.root, "root", own), placementRules: [] });
  const same = part && checkConfig(part, release).problems.find(({ message }) => message === refusal.message);
  const withheld: ConfigProblem = {
    rule: refusal.rule,
    severity: "blocker",
    message: "I may show its fault only under a grant for the whole cluster.",
    correction: "Ask whoever runs YuniKorn to have me check the file, with `check-config`.",
  };
  return { config, refusal: same ? { ...same, line: refusal.line } : withheld };
}
