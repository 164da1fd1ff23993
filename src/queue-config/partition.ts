import { parseConfigResources } from "../model/quantity.ts";
import { writtenRoot } from "../model/queue-config.ts";
import { isAtLeast, type Release } from "../model/release.ts";
import type { Resources } from "../model/resources.ts";
import type { LineOf } from "./decode.ts";
import type { LimitEntry, PartitionEntry, QueueEntry } from "./schema.ts";

export type Path = ReadonlyArray<string | number>;

export interface Queue {
  /** Lower case, as the scheduler has it. */
  path: string;
  entry: QueueEntry;
  /** The keys and indexes that lead to it in the file. For a root that is left implied, those of the partition. */
  at: Path;
  parent?: Queue;
  children: Queue[];
  max: Resources;
  guaranteed: Resources;
  /** From 1.5 a root without limits takes the partition's. */
  limits: LimitEntry[];
}

/** One partition with what every check needs to know. */
export interface Partition {
  name: string;
  entry: PartitionEntry;
  at: Path;
  root: Queue;
  /** Parents first. */
  queues: Queue[];
  release: Release;
  lineOf: LineOf;
}

function toQueue(entry: QueueEntry, at: Path, parent?: Queue): Queue {
  return {
    path: parent ? `${parent.path}.${(entry.name ?? "").slice(0, 80).toLowerCase()}` : "root",
    entry,
    at,
    parent,
    children: [],
    max: parseConfigResources(entry.resources?.max),
    guaranteed: parseConfigResources(entry.resources?.guaranteed),
    limits: entry.limits ?? [],
  };
}

export function toPartition(entry: PartitionEntry, at: Path, release: Release, lineOf: LineOf): Partition {
  const written = writtenRoot(entry.queues ?? []);
  const root = written ? toQueue(written, [...at, "queues", 0]) : toQueue({ name: "root", queues: entry.queues }, at);
  if (root.limits.length === 0 && isAtLeast(release, "1.5")) root.limits = entry.limits ?? [];
  const queues = [root];
  for (const queue of queues) {
    queue.children = (queue.entry.queues ?? []).map((child, index) =>
      toQueue(child, [...queue.at, "queues", index], queue),
    );
    for (const child of queue.children) queues.push(child);
  }
  return { name: entry.name?.toLowerCase() || "default", entry, at, root, queues, release, lineOf };
}

/** The queue, then each ancestor up to root. */
export function lineage(queue: Queue | undefined): Queue[] {
  const chain: Queue[] = [];
  for (let link = queue; link; link = link.parent) chain.push(link);
  return chain;
}

export function isParent(queue: Queue): boolean {
  return queue.parent === undefined || queue.entry.parent === true || queue.children.length > 0;
}

export function isZero(resources: Resources): boolean {
  return [...resources.values()].every((amount) => amount === 0n);
}

/** Every list of limits with the queue that it stands on, the partition's own included. */
export function limitLists({ entry, root, queues }: Partition): Array<{ queue: Queue; limits: LimitEntry[] }> {
  const lists = queues.map((queue) => ({ queue, limits: queue.limits }));
  return entry.limits && entry.limits !== root.limits ? [{ queue: root, limits: entry.limits }, ...lists] : lists;
}
