import { indexBy } from "../../model/collections.ts";
import { parseRelease, type Release } from "../../model/release.ts";
import type { HealthCheck, NodeAccount, Queue, Usage, UsageTracker } from "../../model/scheduler.ts";
import { type Fields, fieldsOf, isFields, itemsOf, labelsOf, numberOf, textOf, textsOf } from "../fields.ts";
import { schedulerResourcesOf, unlessEmpty } from "../resource-lists.ts";

/** The root and everything under its `children`, parents first. */
function flatten(root: Fields): Fields[] {
  const all = [root];
  for (const parent of all) {
    for (const child of itemsOf(parent.children)) all.push(child);
  }
  return all;
}

function toQueue(raw: Fields): Queue {
  const allocating = textsOf(raw.allocatingAcceptedApps).filter(Boolean);
  // `currentPriority` came with the application counts in 1.2, and unlike them is never left out.
  const countsApplications = "currentPriority" in raw || "runningApps" in raw || "maxRunningApps" in raw;
  const template = isFields(raw.template) ? raw.template : undefined;
  return {
    path: (textOf(raw.queuename) ?? "").toLowerCase(),
    isLeaf: raw.isLeaf === true,
    isManaged: raw.isManaged === true,
    draining: raw.status === "Draining",
    max: unlessEmpty(schedulerResourcesOf(raw.maxResource)),
    guaranteed: unlessEmpty(schedulerResourcesOf(raw.guaranteedResource)),
    allocated: schedulerResourcesOf(raw.allocatedResource),
    pending: unlessEmpty(schedulerResourcesOf(raw.pendingResource)),
    maxApplications: numberOf(raw.maxRunningApps) || undefined,
    runningApplications: countsApplications ? (numberOf(raw.runningApps) ?? 0) + allocating.length : undefined,
    allocatingApplications: countsApplications ? allocating : undefined,
    properties: labelsOf(raw.properties),
    template: template && {
      max: unlessEmpty(schedulerResourcesOf(template.maxResource)),
      maxApplications: numberOf(template.maxApplications) || undefined,
    },
  };
}

export function toQueues(root: Fields): Map<string, Queue> {
  return indexBy(flatten(root).map(toQueue), ({ path }) => path);
}

export function toNodeAccount(raw: Fields): NodeAccount {
  return {
    name: textOf(raw.nodeID) ?? "",
    capacity: schedulerResourcesOf(raw.capacity),
    available: schedulerResourcesOf(raw.available),
    occupied: schedulerResourcesOf(raw.occupied),
    schedulable: raw.schedulable === true,
    reservedFor: textsOf(raw.reservations)
      .filter(Boolean)
      .map((key) => key.slice(key.lastIndexOf("|") + 1)),
  };
}

function toUsage(raw: Fields): [string, Usage] {
  const usage = { used: schedulerResourcesOf(raw.resourceUsage), applications: textsOf(raw.runningApplications) };
  return [(textOf(raw.queuePath) ?? "").toLowerCase(), usage];
}

export function toUsageTrackers(list: readonly Fields[], nameKey: "userName" | "groupName"): Map<string, UsageTracker> {
  return new Map(
    list.map((raw) => [
      textOf(raw[nameKey]) ?? "",
      {
        queues: new Map(isFields(raw.queues) ? flatten(raw.queues).map(toUsage) : []),
        chargedGroups: nameKey === "userName" ? labelsOf(raw.groups) : undefined,
      },
    ]),
  );
}

export function toHealthChecks(reply: unknown): HealthCheck[] {
  return itemsOf(fieldsOf(reply).HealthChecks).map((raw) => ({
    name: textOf(raw.Name) ?? "",
    succeeded: raw.Succeeded === true,
    message: textOf(raw.DiagnosisMessage) ?? textOf(raw.Description) ?? "",
  }));
}

export function releaseOfClusters(clusters: unknown): Release | undefined {
  return parseRelease(textOf(itemsOf(itemsOf(clusters)[0]?.rmBuildInformation)[0]?.buildVersion));
}
