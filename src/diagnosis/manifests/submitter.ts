import { distinct } from "../../model/collections.ts";
import type { Pod } from "../../model/pod.ts";
import { type Identity, identityOf } from "../../model/pod-identity.ts";
import type { PlacementRule } from "../../model/queue-config.ts";
import { lineageOf } from "../../model/scheduler.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { namespaceOf } from "../snapshot/usage.ts";

/** Who the pods would run as, which no manifest decides. */
export interface Submitter {
  /** Absent when nothing tells. */
  identity?: Identity;
  /** Says what is assumed. */
  sentence: string;
}

const SET_BY =
  "The admission controller sets the user from whoever creates the pod, which for an operator's pods is a service account.";
const STATED = /\bas (?:the )?user `?([\w:@.-]*\w)`?(?:,? (?:in|with|of) (?:the )?groups? `?([\w:@.,-]*\w))?/i;

export function submitterOf(snapshot: Snapshot, pod: Pod, words: string): Submitter {
  const neighbours = snapshot.applications.filter((one) => namespaceOf(one) === pod.namespace);
  const known = neighbours.map(({ user, groups = [] }): Identity => ({ user, groups }));
  const [, user, groups] = STATED.exec(words) ?? [];
  const written = identityOf(pod);
  const said = user === undefined ? undefined : known.find((one) => one.user === user && !groups);
  const stated = user === undefined ? written : (said ?? { user, groups: groups?.split(",") ?? [] });
  // Under a narrow grant other users' names are stand-ins, so nothing can be computed for them.
  const identity = snapshot.scope.namespaces === "all" ? stated : known.find((one) => one.user === stated.user);
  if (identity && (user !== undefined || written.user !== "nobody")) {
    const source = user === undefined ? "the manifest has it" : "you say";
    const inGroups = identity.groups.length > 0 ? "" : ", in no group";
    return { identity, sentence: `The user is taken to be ${identity.user}${inGroups}, as ${source}. ${SET_BY}` };
  }
  const [usual] = known;
  if (usual && distinct(known.map((one) => one.user)).length === 1) {
    const sentence = `The user is taken to be ${usual.user}, like all that now runs in ${pod.namespace}. ${SET_BY}`;
    return { identity: usual, sentence };
  }
  return { sentence: `Its user is unknown. ${SET_BY} To name one, send it again with "as user NAME in group NAME".` };
}

export function goesByUser(rule: PlacementRule | undefined): boolean {
  if (!rule) return false;
  const { users = [], groups = [] } = rule.filter ?? {};
  return rule.name.toLowerCase() === "user" || users.length + groups.length > 0 || goesByUser(rule.parent);
}

/** Whether any ACL at or above the queue lets anyone in. */
export function admitsSomeone({ configured }: Snapshot, queue: string): boolean {
  return lineageOf(queue).some((path) =>
    `${configured.get(path)?.submitAcl ?? ""}${configured.get(path)?.adminAcl ?? ""}`.trim(),
  );
}
