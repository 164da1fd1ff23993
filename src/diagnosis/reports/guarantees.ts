import type { Knowledge } from "../../knowledge/knowledge.ts";
import type { Answer, Finding, Part } from "../../model/answer.ts";
import { largestFirst, present } from "../../model/collections.ts";
import { list, paragraph, verdict } from "../../model/parts.ts";
import { counted, formatDuration, listed } from "../../model/phrases.ts";
import { podKey } from "../../model/pod.ts";
import { formatAmount, formatResource, formatShare } from "../../model/quantity.ts";
import type { Question } from "../../model/question.ts";
import { amountOf, sumResources } from "../../model/resources.ts";
import { isWithinQueue, type Queue } from "../../model/scheduler.ts";
import { firstThatFits } from "../../render/text.ts";
import { barOf } from "../answers/charts.ts";
import { answerFrom } from "../answers/facts.ts";
import { findingOf } from "../finding.ts";
import { showsEveryQueue } from "../snapshot/queues.ts";
import { isOwnQueue, type Snapshot } from "../snapshot/snapshot.ts";
import { groupByCause, type WaitingPod } from "../triage/groups.ts";
import { showsWhatWaits } from "../triage/overview.ts";
import { accountGaps, askForState, backlogOf, closingNote, type Prospect, prospectOf } from "./backlog.ts";
import { fullPath, noSuchQueue } from "./queue-report.ts";

/** Each plays the scheduler forward. */
const MOST_EXPLAINED = 3;
const MOST_IN_DETAILS = 50;
const MOST_BARS = 8;

/** A queue, on the resource in which it is furthest from its guarantee. */
interface Share {
  queue: Queue;
  resource: string;
  used: bigint;
  guaranteed: bigint;
}

export interface Starved extends Share {
  asked: bigint;
  waiting: WaitingPod[];
  prospect?: Prospect;
}

const fill = ({ used, guaranteed }: Share): number => Number(used) / Number(guaranteed || 1n);

/** Fullest first. */
function sharesOf(queue: Queue): Share[] {
  const shares = [...(queue.guaranteed ?? [])].map(([resource, guaranteed]) => ({
    ...{ queue, resource, guaranteed },
    used: amountOf(queue.allocated, resource),
  }));
  return largestFirst(
    largestFirst(shares, ({ resource }) => Number(resource === "vcore")),
    fill,
  );
}

function queuesIn(snapshot: Snapshot, top: string): Queue[] {
  const all = [...(snapshot.queues?.values() ?? [])];
  return all.filter(({ path }) => path !== "root" && isWithinQueue(path, top) && isOwnQueue(snapshot, path));
}

function oldestOf(waiting: readonly WaitingPod[]): WaitingPod | undefined {
  return largestFirst(waiting, ({ task }) => -(task.pod.createdAt ?? Infinity))[0];
}

/** Emptiest first. A queue that has its guarantee of one resource that it waits for has no claim to the others. */
export function starvedQueues(snapshot: Snapshot, backlog: readonly WaitingPod[], top: string = "root"): Starved[] {
  const starved = queuesIn(snapshot, top).flatMap((queue): Starved[] => {
    if (!queue.guaranteed) return [];
    const waiting = backlog.filter(({ diagnosis }) => isWithinQueue(diagnosis.queue ?? "", queue.path));
    const pending = queue.pending ?? sumResources(waiting.map(({ task }) => task.size));
    const [share] = sharesOf(queue).filter(({ resource }) => amountOf(pending, resource) > 0n);
    return share && share.used < share.guaranteed
      ? [{ ...share, waiting, asked: amountOf(pending, share.resource) }]
      : [];
  });
  const lowest = starved.filter(({ queue }) => !starved.some((one) => one.queue.path.startsWith(`${queue.path}.`)));
  return largestFirst(lowest, (one) => -fill(one)).map((one, rank) => {
    const oldest = rank < MOST_EXPLAINED ? oldestOf(one.waiting) : undefined;
    return { ...one, prospect: oldest && prospectOf(snapshot, oldest.task) };
  });
}

export function starvedFinding({ now }: Snapshot, starved: Starved, knowledge: Knowledge): Finding {
  const { queue, resource, used, guaranteed, asked, waiting, prospect } = starved;
  const oldest = oldestOf(waiting);
  const since = oldest?.task.pod.createdAt;
  const age = now !== undefined && since !== undefined ? `, the oldest for ${formatDuration(now - since)}` : "";
  const who =
    waiting.length > 0 ? `${counted(waiting.length, "pod")} ${waiting.length > 1 ? "wait" : "waits"}` : "pods wait";
  const cause = oldest && groupByCause([oldest])[0]?.cause;
  const summary = `${queue.path} is starved: it has ${formatAmount(resource, used)} of its guaranteed ${formatResource(resource, guaranteed)}, while ${who} for ${formatResource(resource, asked)}${age}.`;
  const evidence = present(
    cause && `That one waits because ${cause.because}.`,
    prospect?.startsUnaided && "It will start unaided.",
    ...(prospect?.outlook ?? []),
  );
  return findingOf(knowledge, "queue-starved", "warning", summary, { evidence });
}

function describeBorrower({ queue, resource, used, guaranteed }: Share): string {
  return `${queue.path} uses ${formatResource(resource, used)}, ${formatAmount(resource, used - guaranteed)} over its guarantee of ${formatAmount(resource, guaranteed)}.`;
}

export function reportGuarantees(snapshot: Snapshot, asked: Question<"guarantees">, knowledge: Knowledge): Answer {
  if (!snapshot.queues || snapshot.usageFrom === "nothing" || !showsEveryQueue(snapshot.evidence))
    return askForState(snapshot, "the queues' guarantees and use");
  const top = fullPath(asked.queue ?? "root");
  if (!snapshot.queues.has(top) || !isOwnQueue(snapshot, top)) return noSuchQueue(snapshot, top);

  const queues = queuesIn(snapshot, top);
  if (queues.some(({ guaranteed, pending }) => guaranteed && !pending) && !showsWhatWaits(snapshot))
    return askForState(snapshot, "which pods wait");
  const starved = starvedQueues(snapshot, backlogOf(snapshot), top);
  const shares = queues.flatMap((queue) => sharesOf(queue).slice(0, 1));
  const borrowers = largestFirst(
    shares.filter(({ used, guaranteed }) => used > guaranteed),
    fill,
  );
  const within = shares
    .filter(({ queue }) => ![...starved, ...borrowers].some((one) => one.queue === queue))
    .map(({ queue, resource, used, guaranteed }) => `${queue.path} (${formatShare(resource, used, guaranteed)})`);
  const unguaranteed = largestFirst(
    queues.filter(({ isLeaf, guaranteed, allocated }) => isLeaf && !guaranteed && amountOf(allocated, "vcore") > 0n),
    ({ allocated }) => amountOf(allocated, "vcore"),
  ).map(({ path, allocated }) => `${path} (${formatResource("vcore", amountOf(allocated, "vcore"))})`);

  const where = `${snapshot.scope.namespaces === "all" ? "" : " of yours"}${top === "root" ? "" : ` in ${top}`}`;
  const names = (some: readonly Share[]): string =>
    listed(
      some.map(({ queue }) => queue.path),
      2,
    );
  const opening =
    shares.length === 0
      ? [`No queue${where} has a guarantee, so none is starved, and none borrows.`]
      : [
          starved.length > 0
            ? `${names(starved)} ${starved.length > 1 ? "wait under their guarantees" : "waits under its guarantee"}.`
            : `No queue${where} waits under its guarantee.`,
          borrowers.length > 0
            ? `${names(borrowers)} ${borrowers.length > 1 ? "borrow" : "borrows"}.`
            : `None${where} is over its guarantee.`,
        ];
  const findings = starved.map((one) => starvedFinding(snapshot, one, knowledge));
  const told = (most: number): Part[] => [
    ...list(
      undefined,
      findings.map(({ summary, evidence }) => [summary, ...evidence].join(" ")),
      most,
    ),
    ...list("Borrowing:", borrowers.map(describeBorrower), most + 1),
    ...paragraph(
      unguaranteed.length > 0 && `Running without a guarantee of their own: ${listed(unguaranteed, most)}.`,
      within.length > 0 && `Within their guarantee: ${listed(within, most)}.`,
    ),
  ];
  const bars = [
    ...starved.map((one) => ({ ...barOf(one.queue, one.resource, one.asked, false), waitingPods: one.waiting.length })),
    ...borrowers.map(({ queue, resource }) => barOf(queue, resource, 0n, false)),
  ].slice(0, MOST_BARS);
  const body = firstThatFits(
    [4, 2, 1].map((most) => () => [...verdict(...opening), ...told(most), ...closingNote(snapshot)]),
  );
  return answerFrom(snapshot, "answered", body, {
    details: told(MOST_IN_DETAILS),
    findings,
    notChecked: accountGaps(snapshot),
    chart: bars.length > 0 ? { kind: "queues", title: "Queues against their guarantees", bars } : undefined,
    facts: {
      otherPods: starved.flatMap(({ waiting }) => present(oldestOf(waiting)).map(({ task }) => podKey(task.pod))),
    },
  });
}
