import { kept } from "../../model/collections.ts";
import type { Identity } from "../../model/pod-identity.ts";
import type { LimitConfig, LimitHolder } from "../../model/queue-config.ts";
import { isAtLeast } from "../../model/release.ts";
import { NO_RESOURCES, type Resources, sumResources } from "../../model/resources.ts";
import { type Application, isWithinQueue, lineageOf, type Usage } from "../../model/scheduler.ts";
import { derive } from "./reads.ts";
import type { Snapshot } from "./snapshot.ts";

/** A user's or group's limit on one queue. */
export interface HolderLimit {
  queue: string;
  /** Whose use counts against it. Everyone under a group wildcard shares the one group `*`. */
  holder: LimitHolder;
  /** The name in the file: the holder's own, or `*`. */
  entry: LimitHolder;
  limit: LimitConfig;
}

const held = new WeakMap<Application, Resources>();

export function heldBy(application: Application): Resources {
  return kept(held, application, () => sumResources(application.allocations.map(({ resources }) => resources)));
}

export function namespaceOf({ allocations, asks }: Application): string | undefined {
  return (allocations[0] ?? asks?.[0])?.pod?.split("/")[0];
}

export function applicationsUnder(snapshot: Snapshot, path: string): Application[] {
  return snapshot.applications.filter(({ queue }) => isWithinQueue(queue, path));
}

/** An application is charged to one group: from the leaf up, the first configured one of the user's, or that level's wildcard. */
function chargedGroupOf(snapshot: Snapshot, leaf: string, { user, groups }: Identity, id: string): string | undefined {
  const tracked = snapshot.evidence.userUsage?.get(user)?.chargedGroups?.[id];
  if (tracked || groups.length === 0) return tracked;
  for (const path of lineageOf(leaf)) {
    const named = snapshot.configured.get(path)?.limits.flatMap((limit) => limit.groups) ?? [];
    const group = named.find((name) => groups.includes(name)) ?? named.find((name) => name === "*");
    if (group !== undefined) return group;
  }
  return undefined;
}

/** Every user and group limit that applies to an application, leaf first. */
export function holderLimitsOf(
  snapshot: Snapshot,
  leaf: string,
  owner: { identity: Identity; applicationId: string },
): HolderLimit[] {
  if (!isAtLeast(snapshot.release, "1.4")) return [];
  const { identity } = owner;
  const group = derive(owner, (own) => chargedGroupOf(snapshot, leaf, own.identity, own.applicationId));
  const found: HolderLimit[] = [];
  for (const queue of lineageOf(leaf)) {
    const limits = snapshot.configured.get(queue)?.limits ?? [];
    const add = (holder: LimitHolder, name: string): boolean => {
      const limit = limits.find((one) => (holder.kind === "user" ? one.users : one.groups).includes(name));
      if (limit) found.push({ queue, holder, entry: { kind: holder.kind, name }, limit });
      return limit !== undefined;
    };
    const user: LimitHolder = { kind: "user", name: identity.user };
    // On 1.4 a wildcard counts only where no lower queue has limited the user.
    const takesWildcard = isAtLeast(snapshot.release, "1.5") || !found.some(({ holder }) => holder.kind === "user");
    if (user.name !== "" && !add(user, user.name) && takesWildcard) add(user, "*");
    if (group !== undefined) add({ kind: "group", name: group }, group);
  }
  return found;
}

/** The applications that hold resources in the holder's name. */
export function chargedApplications(snapshot: Snapshot, { holder, queue }: HolderLimit): Application[] {
  return applicationsUnder(snapshot, queue).filter(({ id, queue: leaf, user, groups = [], allocations }) => {
    if (allocations.length === 0) return false;
    return holder.name === (holder.kind === "user" ? user : chargedGroupOf(snapshot, leaf, { user, groups }, id));
  });
}

export function usageOf(snapshot: Snapshot, limit: HolderLimit): Usage | undefined {
  const { userUsage, groupUsage } = snapshot.evidence;
  const trackers = limit.holder.kind === "user" ? userUsage : groupUsage;
  // A pasted reply may be one user's alone, and then says nothing of the others.
  if (trackers && (trackers.has(limit.holder.name) || !snapshot.evidence.sources.some(({ kind }) => kind === "rest"))) {
    return trackers.get(limit.holder.name)?.queues.get(limit.queue) ?? { used: NO_RESOURCES, applications: [] };
  }
  if (!snapshot.hasAllApplications) return undefined;
  const applications = chargedApplications(snapshot, limit);
  return { used: sumResources(applications.map(heldBy)), applications: applications.map(({ id }) => id) };
}
