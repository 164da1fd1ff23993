import { distance } from "fastest-levenshtein";
import type { Knowledge } from "../../knowledge/knowledge.ts";
import type { Answer, Part } from "../../model/answer.ts";
import { distinct, groupBy, largestFirst, present, total } from "../../model/collections.ts";
import { list, note, paragraph, table, verdict } from "../../model/parts.ts";
import { counted, excerpt, listed } from "../../model/phrases.ts";
import { podKey } from "../../model/pod.ts";
import { formatAmount, formatResource, formatResources, formatShare } from "../../model/quantity.ts";
import type { LimitConfig } from "../../model/queue-config.ts";
import { amountOf } from "../../model/resources.ts";
import { lineageOf, parentOf, type Queue, queuesAbove } from "../../model/scheduler.ts";
import { isWithheld } from "../../model/scope.ts";
import { barOf } from "../answers/charts.ts";
import { answerFrom, describeEvidence } from "../answers/facts.ts";
import { askFor, describeGaps, gapsOf } from "../answers/gaps.ts";
import { findingOf } from "../finding.ts";
import { describeHolders, isVisible } from "../gates/holders.ts";
import { sortPolicyOf } from "../snapshot/queues.ts";
import { podsInSight } from "../snapshot/search.ts";
import { isOwnQueue, type Snapshot } from "../snapshot/snapshot.ts";
import { applicationsUnder, heldBy } from "../snapshot/usage.ts";
import { groupByCause, headlineOf, type WaitingPod } from "../triage/groups.ts";
import { waitingIn } from "../triage/overview.ts";

const MOST_SHOWN = 4;
const MOST_CHILDREN = 6;

/** The resource that is nearest to a limit on the queue's path. */
function tightestResource(path: readonly Queue[]): string {
  const shares = path.flatMap(({ max, allocated }) =>
    [...(max ?? [])].map(([name, limit]) => ({ name, share: Number(amountOf(allocated, name)) / Number(limit) || 0 })),
  );
  return largestFirst(shares, ({ share }) => share)[0]?.name ?? "vcore";
}

function describeUse({ allocated, max }: Queue): string {
  const names = distinct(["vcore", "memory", ...allocated.keys()]).filter((name) => name !== "pods" || max?.has(name));
  const uses = names.map((name) => {
    const [used, limit] = [amountOf(allocated, name), max?.get(name)];
    return limit === undefined ? formatResource(name, used) : formatShare(name, used, limit);
  });
  return listed(uses, 5);
}

function describeLimit({ users, groups, maxResources = {}, maxApplications }: LimitConfig): string {
  const holders = present(users.length > 0 && `user ${listed(users)}`, groups.length > 0 && `group ${listed(groups)}`);
  const amounts = Object.entries(maxResources).map(([name, amount]) => `${amount} ${name}`);
  return `${holders.join(", ")}: ${listed([...amounts, ...(maxApplications ? [counted(maxApplications, "application")] : [])], 5)}`;
}

function describeSettings(queue: Queue, above: readonly Queue[], resource: string): string[] {
  const room = ({ max, allocated }: Queue): bigint => amountOf(max, resource) - amountOf(allocated, resource);
  const limited = [queue, ...above].filter(({ max }) => max?.has(resource));
  const [tightest] = largestFirst(limited, (one) => -room(one));
  const running = counted(queue.runningApplications ?? 0, "application");
  return present(
    !queue.max && "It has no max of its own.",
    tightest &&
      tightest !== queue &&
      `${tightest.path} binds first, with ${formatResource(resource, room(tightest))} left.`,
    queue.guaranteed ? `It is guaranteed ${formatResources(queue.guaranteed)}.` : "It has no guarantee.",
    `It runs ${running}${queue.maxApplications ? `, of at most ${queue.maxApplications}` : ""}.`,
    queue.isLeaf && `It sorts them ${sortPolicyOf(queue)}.`,
    queue.draining && "It is draining, and takes nothing new.",
  );
}

/** Those in which most pods wait come first, and then those that use most. */
function tableOfChildren(
  snapshot: Snapshot,
  parent: string,
  resource: string,
  waiting: WaitingPod[],
  most: number,
): Part[] {
  const children = [...(snapshot.queues?.values() ?? [])].filter(
    ({ path }) => parentOf(path) === parent && isOwnQueue(snapshot, path),
  );
  if (children.length < 2) return [];
  const waitsIn = groupBy(
    waiting.flatMap(({ diagnosis }) => lineageOf(diagnosis.queue ?? "")),
    (path) => path,
  );
  const waits = ({ path }: Queue): number => waitsIn.get(path)?.length ?? 0;
  const used = ({ allocated }: Queue): bigint => amountOf(allocated, resource);
  const rows = largestFirst(largestFirst(children, used), waits)
    .slice(0, most)
    .map((child) => {
      const max = child.max?.get(resource);
      const name = child.path.slice(parent.length + 1);
      return [
        name,
        formatAmount(resource, used(child)),
        max === undefined ? "none" : formatAmount(resource, max),
        String(waits(child)),
      ];
    });
  const all = snapshot.scope.namespaces === "all" ? "queues in it" : "queues in it that you use";
  const which = children.length > most ? `The busiest ${most} of the ${children.length} ${all}` : `The ${all}`;
  return table(`${which}, in ${resource}:`, ["Queue", "Uses", "Max", "Pods waiting"], rows);
}

export function fullPath(typed: string): string {
  return excerpt(typed.toLowerCase().replace(/^(?!root(\.|$))/, "root."), 300);
}

export function noSuchQueue(snapshot: Snapshot, path: string): Answer {
  const known = [...(snapshot.queues?.keys() ?? [])].filter((one) => isOwnQueue(snapshot, one));
  const near = largestFirst(known, (one) => (one.endsWith(path.slice("root".length)) ? 1 : -distance(one, path)));
  const where = snapshot.scope.namespaces === "all" ? "" : " that work in your namespaces uses";
  const body = [...verdict(`There is no queue ${path}${where}.`), ...list("The closest:", near.slice(0, 3))];
  return answerFrom(snapshot, "answered", body);
}

export function reportQueue(snapshot: Snapshot, typed: string, knowledge: Knowledge): Answer {
  const { evidence } = snapshot;
  if (!snapshot.queues || snapshot.usageFrom === "nothing") {
    const gaps = gapsOf(snapshot, ["queues"]);
    return answerFrom(snapshot, "needs-evidence", askFor(gaps, "Send me what this gives:"), { notChecked: gaps });
  }
  const path = fullPath(typed);
  const [queue, ...above] = queuesAbove(snapshot.queues, path);
  if (!queue || queue.path !== path || !isOwnQueue(snapshot, path)) return noSuchQueue(snapshot, path);

  const resource = tightestResource([queue, ...above]);
  const waiting = waitingIn(snapshot, podsInSight(snapshot, {}), path);
  const findings = groupByCause(waiting).map((group) =>
    findingOf(knowledge, group.cause?.rule ?? "no-blocker-found", group.cause ? "blocker" : "info", headlineOf(group), {
      pods: group.members.map(({ task }) => podKey(task.pod)),
    }),
  );
  const applications = applicationsUnder(snapshot, path);
  const visible = applications.filter((one) => isVisible(one) && one.allocations.length > 0);
  const holders = largestFirst(visible, (one) => amountOf(heldBy(one), resource)).slice(0, 10);
  const holderRows = holders.map((one) => [
    one.id,
    one.user,
    formatResource(resource, amountOf(heldBy(one), resource)),
  ]);
  const topHolders = (most: number): Part[] =>
    table("Top holders:", ["Application", "User", "Holds"], holderRows.slice(0, most));
  const childTable = (most: number): Part[] => tableOfChildren(snapshot, path, resource, waiting, most);
  const limits = (snapshot.configured.get(path)?.limits.map(describeLimit) ?? []).filter((one) => !isWithheld(one));
  const headlines = findings.map(({ summary }) => summary);
  const requested = total(waiting.map(({ task }) => amountOf(task.size, resource)));
  const shortages = waiting.flatMap(({ diagnosis }) => diagnosis.blockers.flatMap((cause) => cause.shortages ?? []));
  const binds = (one: Queue): boolean =>
    shortages.some((short) => short.queue === one.path && short.resource === resource);
  const bars = [queue, ...above].map((one) => ({
    ...barOf(one, resource, requested, binds(one)),
    waitingPods: waiting.length,
  }));
  const body = [
    ...verdict(`Queue ${path} uses ${describeUse(queue)}.`),
    ...paragraph(...describeSettings(queue, above, resource)),
    ...paragraph(describeHolders(applications, resource)),
    ...list("Limits for users and groups:", limits, 3),
    ...childTable(MOST_CHILDREN),
    ...topHolders(3),
    ...(waiting.length > 0 ? list("Waiting:", headlines, MOST_SHOWN) : paragraph("No pod that I can see waits in it.")),
    ...note(describeGaps(evidence.gaps), describeEvidence(snapshot)),
  ];
  return answerFrom(snapshot, "answered", body, {
    details: [...list("Limits:", limits, 50), ...childTable(50), ...topHolders(10), ...list("Waiting:", headlines, 50)],
    findings,
    notChecked: evidence.gaps,
    chart: { kind: "path", title: `${resource} from root to ${path}`, bars: bars.reverse() },
    facts: {
      queue: path,
      otherPods: findings.flatMap(({ pods = [] }) => pods.slice(0, 1)).slice(0, 20),
      privateNames: { users: distinct(applications.filter(isVisible).map(({ user }) => user)) },
    },
  });
}
