import { type Fields, fieldsOf, itemsOf } from "../../evidence/fields.ts";
import { toPartitionConfig } from "../../evidence/partition-config.ts";
import { toApplication } from "../../evidence/scheduler/application.ts";
import {
  releaseOfClusters,
  toHealthChecks,
  toNodeAccount,
  toQueues,
  toUsageTrackers,
} from "../../evidence/scheduler/state.ts";
import { byName } from "../../model/collections.ts";
import type { Evidence } from "../../model/evidence.ts";
import type { Application, Queue } from "../../model/scheduler.ts";
import { GapList } from "../gap-list.ts";
import { MOST_QUEUES_AT_ONCE } from "../limits.ts";
import { hasStatus, noneOn, ReadError } from "../transport/read-error.ts";
import { getJson, getText, type RestApi } from "./rest-api.ts";

const PARTITION = "/ws/v1/partition/default";

async function getList(rest: RestApi, route: string): Promise<readonly Fields[]> {
  const list = await getJson(rest, `${PARTITION}/${route}`);
  // Go writes an empty list as null.
  if (list === null || Array.isArray(list)) return itemsOf(list);
  throw new ReadError("the scheduler's reply was not a list");
}

export async function getQueues(rest: RestApi): Promise<Map<string, Queue>> {
  const queues = toQueues(fieldsOf(await getJson(rest, `${PARTITION}/queues`)));
  if (queues.has("root")) return queues;
  throw new ReadError("the scheduler's reply had no root queue");
}

async function applicationsByQueue(rest: RestApi, queues: ReadonlyMap<string, Queue>): Promise<Application[]> {
  const leaves = [...queues.values()].filter(({ isLeaf }) => isLeaf);
  const lists: Application[][] = [];
  let next = 0;
  async function work(): Promise<void> {
    for (let at = next++; at < leaves.length; at = next++) {
      // 400 is a queue that has just been removed, or the recovery queue, whose name these releases refuse.
      const list = await getList(rest, `queue/${encodeURIComponent(leaves[at]?.path ?? "")}/applications`).catch(
        noneOn(400),
      );
      lists[at] = list?.map(toApplication) ?? [];
    }
  }
  await Promise.all(Array.from({ length: MOST_QUEUES_AT_ONCE }, work)).finally(() => {
    next = leaves.length;
  });
  return lists.flat();
}

/** Completed ones are left out, since the scheduler keeps three days of them. Rejected ones are listed from 1.5. */
export async function getApplications(rest: RestApi, queues: Promise<Map<string, Queue>>): Promise<Application[]> {
  const [active, rejected = []] = await Promise.all(
    ["active", "rejected"].map((state) => getList(rest, `applications/${state}`).catch(noneOn(404))),
  );
  return active ? [...active, ...rejected].map(toApplication) : applicationsByQueue(rest, await queues);
}

async function getNodeAccounts(rest: RestApi): Promise<Evidence["nodeAccounts"]> {
  return byName((await getList(rest, "nodes")).map(toNodeAccount));
}

async function getConfig(rest: RestApi): Promise<Evidence["activeConfig"]> {
  const [text, { parseDocument }] = await Promise.all([getText(rest, "/ws/v1/config"), import("yaml")]);
  const document = parseDocument(text, { uniqueKeys: false });
  const config = document.errors.length === 0 ? toPartitionConfig(document.toJS()) : undefined;
  if (config) return config;
  throw new ReadError("the scheduler's reply had no partition named default");
}

async function getUsage(rest: RestApi, holder: "user" | "group"): Promise<Evidence["userUsage"]> {
  // Usage is not tracked before 1.2.
  const list = await getList(rest, `usage/${holder}s`).catch(noneOn(404));
  return list && toUsageTrackers(list, `${holder}Name`);
}

async function getHealth(rest: RestApi): Promise<Evidence["health"]> {
  try {
    return toHealthChecks(await getJson(rest, "/ws/v1/scheduler/healthcheck"));
  } catch (error) {
    // Up to 1.4 a failed check is a 503 without details. A 404 means that no check has run yet.
    if (!hasStatus(error, 503) || !error.message.includes("not healthy")) return noneOn(404)(error);
    return [
      { name: "Scheduler health", succeeded: false, message: "a check failed, and the scheduler's log says which" },
    ];
  }
}

export async function getRelease(rest: RestApi): Promise<Evidence["release"]> {
  return releaseOfClusters(await getJson(rest, "/ws/v1/clusters"));
}

/**
 * Asks by route rather than by release, since a build's version can be anything. It never asks for the full state dump,
 * which the scheduler builds whole in its own memory. It fails only if the scheduler gave nothing.
 */
export async function readSchedulerState(rest: RestApi): Promise<{ state: Partial<Evidence>; gaps: GapList }> {
  const gaps = new GapList();
  const schedulerObservedAt = Date.now();
  const queueTree = getQueues(rest);
  const [release, queues, applications, nodeAccounts, activeConfig, userUsage, groupUsage, health] = await Promise.all([
    gaps.attempt("the scheduler's release", getRelease(rest)),
    gaps.attempt("the scheduler's queues", queueTree),
    gaps.attempt("the scheduler's applications", getApplications(rest, queueTree)),
    gaps.attempt("the scheduler's view of the nodes", getNodeAccounts(rest)),
    gaps.attempt("the scheduler's configuration", getConfig(rest)),
    gaps.attempt("users' usage", getUsage(rest, "user")),
    gaps.attempt("groups' usage", getUsage(rest, "group")),
    gaps.attempt("the scheduler's health check", getHealth(rest)),
  ]);
  if (!applications && !nodeAccounts) await queueTree;
  const state = { release, queues, applications, nodeAccounts, activeConfig, userUsage, groupUsage, health };
  return { state: { ...state, schedulerObservedAt }, gaps };
}
