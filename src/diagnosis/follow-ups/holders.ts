import type { Part } from "../../model/answer.ts";
import { largestFirst } from "../../model/collections.ts";
import { list, paragraph } from "../../model/parts.ts";
import { counted, listed } from "../../model/phrases.ts";
import { formatResource } from "../../model/quantity.ts";
import { amountOf, sumResources } from "../../model/resources.ts";
import { type CauseId, hasTrait } from "../../model/rules.ts";
import { type Application, queuesAbove } from "../../model/scheduler.ts";
import type { Cause } from "../gates/cause.ts";
import { describeHolders, isVisible } from "../gates/holders.ts";
import { holderName } from "../gates/user-limits.ts";
import { applicationsUnder, chargedApplications, heldBy, holderLimitsOf } from "../snapshot/usage.ts";
import { blockerAmong, type FollowUp, queueNamedIn, resourceNamedIn, scarceResource } from "./follow-up.ts";

const MOST_APPLICATIONS = 6;

/** Whether what others hold may be what it comes from. */
export function isOfRoom(cause: Cause): boolean {
  const others: CauseId[] = ["queue-max-applications", "user-max-applications", "request-exceeds-queue-max"];
  return hasTrait(cause, "lacksRoom") || hasTrait(cause, "vague") || others.includes(cause.rule);
}

function bindingQueue(asked: FollowUp): string | undefined {
  const { blockers, queue, situation } = asked;
  if (queue === undefined || !blockerAmong(asked, "queue-max-applications"))
    return blockers.flatMap(({ shortages = [] }) => shortages)[0]?.queue;
  return queuesAbove(situation.snapshot.queues ?? new Map(), queue).find(
    ({ maxApplications = Infinity, runningApplications = 0 }) => runningApplications >= maxApplications,
  )?.path;
}

/** The applications that count against whichever limit holds the pod. */
function holdersOf(asked: FollowUp): { where: string; applications: Application[]; isCluster?: boolean } {
  const { snapshot, task } = asked.situation;
  const named = queueNamedIn(asked);
  const isOwnLimit = named === undefined && blockerAmong(asked, "user-quota", "user-max-applications");
  const [limit] = isOwnLimit && asked.queue !== undefined ? holderLimitsOf(snapshot, asked.queue, task) : [];
  if (limit)
    return { where: `for ${holderName(limit)} in ${limit.queue}`, applications: chargedApplications(snapshot, limit) };
  const queue = named ?? bindingQueue(asked);
  return queue === undefined
    ? { where: "on the nodes", applications: [...snapshot.applications], isCluster: true }
    : { where: `in ${queue}`, applications: applicationsUnder(snapshot, queue) };
}

function lineOf(application: Application, resource: string): string {
  const { id, user, queue, allocations } = application;
  const pods = allocations.flatMap(({ pod }) => pod ?? []);
  const kind = allocations.every(({ placeholder }) => placeholder) ? "placeholder" : "pod";
  const held = formatResource(resource, amountOf(heldBy(application), resource));
  return `${id} of ${user} in ${queue}: ${held} in ${counted(allocations.length, kind)}${pods.length > 0 ? ` (${listed(pods, 1)})` : ""}`;
}

export function tellHolders(asked: FollowUp): Part[] {
  const { snapshot } = asked.situation;
  if (!snapshot.hasAllApplications) return [];
  const resource = resourceNamedIn(asked) ?? scarceResource(asked);
  const { where, applications, isCluster } = holdersOf(asked);
  const sizeOf = (application: Application): bigint => amountOf(heldBy(application), resource);
  const holders = largestFirst(applications, sizeOf).filter((application) => sizeOf(application) > 0n);
  const foreign = isCluster ? amountOf(sumResources(snapshot.hosts?.map((host) => host.foreign) ?? []), resource) : 0n;
  const lines = holders.filter(isVisible).map((application) => lineOf(application, resource));
  return [
    ...paragraph(
      holders.length > 0
        ? `${counted(holders.length, "running application")} ${holders.length > 1 ? "hold" : "holds"} ${resource} ${where}.`
        : `No application holds ${resource} ${where}.`,
      describeHolders(holders, resource),
      foreign > 0n && `Pods of other schedulers, which count in no queue, hold ${formatResource(resource, foreign)}.`,
    ),
    ...list(undefined, lines, MOST_APPLICATIONS),
  ];
}
