import { present } from "../../model/collections.ts";
import { amountOf, filterResources, type Resources, resourceIn } from "../../model/resources.ts";
import type { CauseId } from "../../model/rules.ts";
import { queuePathsIn } from "../../model/scheduler.ts";
import type { Cause } from "../gates/cause.ts";
import type { Diagnosis } from "../gates/walk.ts";

/** A diagnosis, and the words that ask more of it. */
export interface FollowUp extends Diagnosis {
  words: string;
}

export function blockerAmong({ blockers }: Diagnosis, ...rules: CauseId[]): Cause | undefined {
  return blockers.find(({ rule }) => rules.includes(rule));
}

export function queueNamedIn({ words, situation }: FollowUp): string | undefined {
  return queuePathsIn(words.toLowerCase()).find((path) => situation.snapshot.queues?.has(path));
}

export function resourceNamedIn({ words, situation: { task } }: FollowUp): string | undefined {
  return resourceIn(words, task.size.keys());
}

/** The resource that holds the pod: a limit's, or the one that fewest nodes have enough of. */
export function scarceResource({ blockers, situation: { snapshot, task } }: Diagnosis): string {
  const [limited] = blockers.flatMap(({ shortages = [] }) => shortages);
  if (limited) return limited.resource;
  const nodesWith = (name: string): number =>
    snapshot.hosts?.filter(({ available }) => amountOf(available, name) >= amountOf(task.size, name)).length ?? 0;
  const names = present(task.size.has("vcore") && "vcore", ...task.size.keys());
  return names.toSorted((left, right) => nodesWith(left) - nodesWith(right))[0] ?? "vcore";
}

/** Only what the pod asks for, which is all that matters to it. */
export function wanted({ situation: { task } }: Diagnosis, resources: Resources): Resources {
  return filterResources(resources, (name) => ["vcore", "memory"].includes(name) || task.size.has(name));
}
