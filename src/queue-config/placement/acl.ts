import type { Identity } from "../../model/pod-identity.ts";
import type { QueueConfig } from "../../model/queue-config.ts";
import { lineageOf } from "../../model/scheduler.ts";
import { aclNames, admitsEveryone } from "../checks/acls.ts";
import { canStandInAcl, type HolderKind } from "../checks/names.ts";

function admits(acl: string | undefined, { user, groups }: Identity): boolean {
  if (acl === undefined) return false;
  if (admitsEveryone(acl)) return true;
  const names = aclNames(acl);
  const lists = (kind: HolderKind, name: string): boolean => names[kind].includes(name) && canStandInAcl(kind, name);
  return lists("user", user) || groups.some((group) => lists("group", group));
}

/** Either ACL of the queue, or of any ancestor, is enough. */
export function maySubmit(configured: ReadonlyMap<string, QueueConfig>, path: string, identity: Identity): boolean {
  return lineageOf(path).some((ancestor) => {
    const queue = configured.get(ancestor);
    return admits(queue?.submitAcl, identity) || admits(queue?.adminAcl, identity);
  });
}
