import { byName } from "../../model/collections.ts";
import { type CompletePart, type Evidence, NO_EVIDENCE } from "../../model/evidence.ts";
import type { PartitionSummary, Piece } from "../../model/piece.ts";
import type { Application } from "../../model/scheduler.ts";
import { type Fields, fieldsOf, isFields, itemsOf, laterOf, numberOf, textOf } from "../fields.ts";
import { toPartitionConfig } from "../partition-config.ts";
import { schedulerResourcesOf } from "../resource-lists.ts";
import { toApplication } from "./application.ts";
import { REQUEST } from "./events.ts";
import { releaseOfClusters, toHealthChecks, toNodeAccount, toQueues, toUsageTrackers } from "./state.ts";

function partsOf(first: Fields, items: readonly Fields[], isList: boolean): Partial<Evidence> | undefined {
  if ("queuename" in first && "isLeaf" in first)
    return { queues: new Map(items.flatMap((item) => [...toQueues(item)])) };
  if ("applicationID" in first && "applicationState" in first) return { applications: items.map(toApplication) };
  if ("nodeID" in first && "schedulable" in first && isFields(first.capacity)) {
    return { nodeAccounts: byName(items.map(toNodeAccount)), complete: new Set<CompletePart>(isList ? ["nodes"] : []) };
  }
  if ("userName" in first && "queues" in first) return { userUsage: toUsageTrackers(items, "userName") };
  if ("groupName" in first && "queues" in first) return { groupUsage: toUsageTrackers(items, "groupName") };
  if ("HealthChecks" in first) return { health: toHealthChecks(first) };
  if ("rmBuildInformation" in first) return { release: releaseOfClusters(items) };
  if ("Partitions" in first && "Checksum" in first) return { activeConfig: toPartitionConfig(first) };
  return undefined;
}

function newestTimeIn(applications: readonly Application[]): number | undefined {
  let newest: number | undefined;
  for (const { submittedAt, asks = [] } of applications) {
    newest = laterOf(newest, submittedAt);
    for (const { requestedAt, attempts = [] } of asks) {
      newest = attempts.reduce((time, { lastAt }) => laterOf(time, lastAt), laterOf(newest, requestedAt));
    }
  }
  return newest;
}

/** One reply of the scheduler's REST API, known by its shape. */
export function readRestReply(name: string, reply: unknown): Evidence | undefined {
  const items = isFields(reply) ? [reply] : itemsOf(reply);
  const parts = items[0] && partsOf(items[0], items, Array.isArray(reply));
  if (!parts) return undefined;
  // One queue's reply names its children, and does not hold them.
  const hasEveryQueue = (parts.queues?.has("root") && (parts.queues.size > 1 || !items[0]?.childNames)) || undefined;
  return {
    ...NO_EVIDENCE,
    ...parts,
    sources: [{ kind: "rest", name, observedAt: newestTimeIn(parts.applications ?? []), hasEveryQueue }],
  };
}

const MOST_MESSAGES = 20;

function toPartition(raw: Fields): PartitionSummary {
  const { capacity, usedCapacity } = fieldsOf(raw.capacity);
  const counts = Object.entries(fieldsOf(raw.applications)).map(([state, count]) => [state, numberOf(count) ?? 0]);
  return {
    name: textOf(raw.name) ?? "",
    capacity: schedulerResourcesOf(capacity),
    used: schedulerResourcesOf(usedCapacity),
    nodes: numberOf(raw.totalNodes),
    applications: Object.fromEntries(counts),
  };
}

function ruleInWords({ name, parameters }: Fields): string {
  const settings = Object.entries(fieldsOf(parameters)).map(([key, value]) => ` ${key}=${value}`);
  return `${name}${settings.join("")}`;
}

/** A reply that the gates have no use for. */
export function readRestPiece(reply: unknown): Piece | undefined {
  const items = isFields(reply) ? [reply] : itemsOf(reply);
  const [first = {}] = items;
  if ("nodeSortingPolicy" in first && "capacity" in first)
    return { kind: "partitions", partitions: items.map(toPartition) };
  if (items.at(-1)?.name === "recovery") return { kind: "placement-rules", rules: items.slice(0, -1).map(ruleInWords) };
  if ("HighestID" in first) {
    const records = itemsOf(first.EventRecords);
    const messages = records.flatMap(({ type, message }) => (type === REQUEST && textOf(message)) || []);
    return { kind: "event-history", count: records.length, messages: messages.slice(-MOST_MESSAGES) };
  }
  const [status, message] = [numberOf(first.status_code ?? first.StatusCode), textOf(first.message ?? first.Message)];
  return status && message ? { kind: "rest-error", status, message } : undefined;
}
