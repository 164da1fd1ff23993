import type { Part } from "../../model/answer.ts";
import { present } from "../../model/collections.ts";
import { list, paragraph } from "../../model/parts.ts";
import { capitalised, listed } from "../../model/phrases.ts";
import { formatResources, parseConfigResources } from "../../model/quantity.ts";
import { parseResourceMap, RESOURCE_MAP } from "../../model/resource-map.ts";
import { amountOf, filterResources, type Resources } from "../../model/resources.ts";
import { lineageOf, queuesAbove } from "../../model/scheduler.ts";
import { describeLine } from "../fixes/line.ts";
import { planFixes } from "../fixes.ts";
import { GANG_REJECTION, rejectionOf } from "../gates/placement/check.ts";
import { holderName } from "../gates/user-limits.ts";
import { queueShortages } from "../snapshot/shortage.ts";
import { isOwnQueue } from "../snapshot/snapshot.ts";
import { holderLimitsOf, usageOf } from "../snapshot/usage.ts";
import { type FollowUp, queueNamedIn, wanted } from "./follow-up.ts";

const MOST_QUEUES = 8;

function useOf(max: Resources, used: Resources | undefined): string {
  const each = (amount: (name: string, limit: bigint) => bigint): string =>
    formatResources(new Map([...max].map(([name, limit]) => [name, amount(name, limit)])));
  if (!used) return `max ${formatResources(max)}`;
  const left = each((name, limit) => (limit > amountOf(used, name) ? limit - amountOf(used, name) : 0n));
  return `max ${formatResources(max)}; in use ${each((name) => amountOf(used, name))}; free ${left}`;
}

function slotsOf(most: number | undefined, running: number | undefined): string | false {
  return Boolean(most) && `maxapplications ${most}${running === undefined ? "" : `, with ${running} running`}`;
}

/** A gang's rejection quotes its whole size and then the max, so it needs no other evidence. */
function tellRejectedSize({ situation: { task } }: FollowUp): Part[] {
  const rejection = rejectionOf(task) ?? "";
  const [gang, max] = GANG_REJECTION.test(rejection) ? (rejection.match(RESOURCE_MAP) ?? []).map(parseResourceMap) : [];
  if (!gang || !max) return [];
  const over = filterResources(gang, (name) => max.has(name) && amountOf(gang, name) > amountOf(max, name));
  return paragraph(
    over.size > 0 &&
      `The max must be at least ${formatResources(over)}, which the whole gang takes. It is ${formatResources(filterResources(max, (name) => over.has(name)))}.`,
  );
}

/** Every limit on the pod's way: its user's, its queue's and those of the queues above. */
export function tellLimits(asked: FollowUp): Part[] {
  const { snapshot, task } = asked.situation;
  const leaf = queueNamedIn(asked) ?? asked.queue;
  if (leaf === undefined || !snapshot.queues) return tellRejectedSize(asked);
  const isCounted = snapshot.usageFrom !== "nothing";
  const ofHolders = holderLimitsOf(snapshot, leaf, task).map((one) => {
    const [usage, max] = [usageOf(snapshot, one), parseConfigResources(one.limit.maxResources)];
    const slots = slotsOf(one.limit.maxApplications, usage?.applications.length);
    const limits = present(max.size > 0 && useOf(max, usage?.used), slots);
    return `${capitalised(holderName(one))} in ${one.queue}: ${limits.join("; ")}`;
  });
  const ofQueues = queuesAbove(snapshot.queues, leaf)
    .filter(({ path }) => path !== "root")
    .map(({ path, max, guaranteed, allocated, maxApplications, runningApplications }) => {
      const limits = present(
        max ? useOf(max, isCounted ? allocated : undefined) : "no max of its own",
        !max && isCounted && `in use ${formatResources(wanted(asked, allocated))}`,
        guaranteed && `guaranteed ${formatResources(guaranteed)}`,
        slotsOf(maxApplications, isCounted ? runningApplications : undefined),
      );
      return `${path === leaf ? "Queue" : "Parent queue"} ${path}: ${limits.join("; ")}`;
    });
  return list(undefined, [...ofHolders, ...ofQueues], MOST_QUEUES);
}

export function tellQueues({ situation: { snapshot, task } }: FollowUp): Part[] {
  const { requestedQueue, size, application, reported } = task;
  const placed = application?.queue ?? reported.quota?.queue;
  const leaves = [...(snapshot.queues?.values() ?? [])]
    .filter(({ path, isLeaf, draining }) => isLeaf && !draining && path !== placed && isOwnQueue(snapshot, path))
    .map(({ path }) => path);
  const roomy =
    snapshot.usageFrom === "nothing" ? [] : leaves.filter((path) => !queueShortages(snapshot, path, size)[0]);
  return paragraph(
    placed !== undefined && `The pod is in ${placed}.`,
    requestedQueue !== undefined && requestedQueue !== placed && `It asks for ${requestedQueue}.`,
    leaves.length > 0 && `The ${placed ? "other " : ""}leaf queues are ${listed(leaves, MOST_QUEUES)}.`,
    roomy.length > 0 &&
      `${roomy.length === leaves.length ? "Each" : listed(roomy, 4)} has room for it under its max, though an ACL or a placement rule may keep you out.`,
  );
}

export function tellLine(asked: FollowUp): Part[] {
  const { sized, ahead } = planFixes(asked);
  return paragraph(sized && (describeLine(ahead, "pod") ?? "It is first in line for the room that it needs."));
}

export function tellAccess(asked: FollowUp): Part[] {
  const { snapshot } = asked.situation;
  const leaf = queueNamedIn(asked) ?? asked.queue;
  // Under a narrow grant the ACLs are not the file's own.
  if (leaf === undefined || !snapshot.config || snapshot.scope.namespaces !== "all") return [];
  const lines = lineageOf(leaf).flatMap((path) => {
    const { submitAcl, adminAcl } = snapshot.configured.get(path) ?? {};
    return present(
      submitAcl && `${path}: submitacl ${JSON.stringify(submitAcl)}`,
      adminAcl && `${path}: adminacl ${JSON.stringify(adminAcl)}`,
    );
  });
  return list(`These ACLs admit to ${leaf}. Each has users, a space, and then groups:`, lines, MOST_QUEUES);
}
