import { writeQuantity } from "../../model/quantity.ts";
import type { ConfigChange, LimitHolder } from "../../model/queue-config.ts";
import { isWithinQueue } from "../../model/scheduler.ts";
import { aclNames, admitsEveryone } from "../checks/acls.ts";
import { canStandInAcl } from "../checks/names.ts";
import { isParent, type Partition, type Path, type Queue } from "../partition.ts";
import type { LimitEntry } from "../schema.ts";
import type { Write } from "./write-at.ts";
import type { Value } from "./yaml-text.ts";

type LimitChange = Extract<ConfigChange, { holder: LimitHolder; set: `limit-${string}` }>;

/** `missing` names what the file lacks below `nearest`. */
function newLeaf(nearest: Queue, missing: string[]): Write[] | undefined {
  if (missing.length === 0) return isParent(nearest) ? undefined : [];
  // A child would make a parent of a leaf, and leave its applications without a queue.
  if (!isParent(nearest)) return undefined;
  const [leaf, ...above] = missing.toReversed();
  const value = above.reduce<Value>((child, name) => ({ name, parent: "true", queues: [child] }), { name: leaf });
  return [{ path: [...nearest.at, "queues", nearest.children.length], value, inserts: true }];
}

function withAccess(acl: string, { kind, name }: LimitHolder): string | undefined {
  if (admitsEveryone(acl)) return acl;
  if (name === "*") return name;
  if (!canStandInAcl(kind, name)) return undefined;
  const names = aclNames(acl);
  if (!names[kind].includes(name)) names[kind].push(name);
  return `${names.user.join(",")} ${names.group.join(",")}`.trimEnd();
}

function limitWrites(change: LimitChange, path: Path, limits: LimitEntry[]): Write[] {
  const { kind, name } = change.holder;
  const indexOf = (wanted: string): number => limits.findIndex((limit) => limit[`${kind}s`]?.includes(wanted));
  const [keys, value] =
    change.set === "limit-resource"
      ? [["maxresources", change.resource], writeQuantity(change.resource, change.amount)]
      : [["maxapplications"], String(change.count)];
  if (indexOf(name) >= 0) return [{ path: [...path, "limits", indexOf(name), ...keys], value }];

  // A new name must come before the wildcard, and keeps the rest of what that allowed it.
  const wildcard = limits[indexOf("*")];
  const at = [...path, "limits", wildcard ? indexOf("*") : limits.length];
  const entry = {
    limit: `${kind} ${name}`,
    [`${kind}s`]: [name],
    maxresources: wildcard?.maxresources && { ...wildcard.maxresources },
    maxapplications: wildcard?.maxapplications?.toString(),
  };
  return [
    { path: at, value: entry, inserts: true },
    { path: [...at, ...keys], value },
  ];
}

/** The partition's limits stand for root's, and where both are written they must stay equal. */
function limitOwners(partition: Partition, queue: Queue): Array<Partition | Queue> {
  if (queue.parent || !partition.entry.limits?.length) return [queue];
  return queue.entry.limits?.length ? [queue, partition] : [partition];
}

/** What a change means in this file, or nothing when the file has no place for it. */
export function writesFor(change: ConfigChange, partition: Partition): Write[] | undefined {
  const queue = partition.queues.findLast(({ path }) => isWithinQueue(change.queue, path));
  if (!queue) return undefined;
  if (change.set === "new-leaf") return newLeaf(queue, change.queue.slice(queue.path.length).split(".").slice(1));
  if (queue.path !== change.queue) return undefined;

  const set = (value: string | undefined, ...keys: string[]): Write[] | undefined =>
    value === undefined ? undefined : [{ path: [...queue.at, ...keys], value }];
  switch (change.set) {
    case "max":
    case "guaranteed":
    case "template-max": {
      const keys = change.set === "template-max" ? ["childtemplate", "resources", "max"] : ["resources", change.set];
      return set(change.written ?? writeQuantity(change.resource, change.amount), ...keys, change.resource);
    }
    case "max-applications":
      return set(String(change.count), "maxapplications");
    case "property":
      return set(change.value, "properties", change.key);
    case "submit-access":
      return set(withAccess(queue.entry.submitacl ?? "", change.holder), "submitacl");
    default:
      return limitOwners(partition, queue).flatMap(({ at, entry }) => limitWrites(change, at, entry.limits ?? []));
  }
}
