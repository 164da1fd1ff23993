import { distinct, present } from "../../../model/collections.ts";
import { listed } from "../../../model/phrases.ts";
import { formatAmount, formatResource } from "../../../model/quantity.ts";
import { isLegacyMemory } from "../../../queue-config/checks/quantities.ts";
import { queueShortages, roomIn, type Shortage } from "../../snapshot/shortage.ts";
import type { Situation } from "../../snapshot/situation.ts";
import { showsUseOf } from "../../snapshot/snapshot.ts";
import { applicationsUnder } from "../../snapshot/usage.ts";
import { blocker, type Cause, type GateResult, type Remedy } from "../cause.ts";
import { askForLess, type Demand, describeShortage, hiddenBulk } from "../demand.ts";
import { describeHolders } from "../holders.ts";
import { otherQueues } from "../placement/causes.ts";
import { describeSource, raiseMax, raiseToFit } from "./raise-max.ts";

/** Shortages of one kind on a pod's path, leaf first. */
interface OverQuota {
  situation: Situation;
  leaf: string;
  demand: Demand;
  shortages: [Shortage, ...Shortage[]];
}

const BYTES_IN_MEGABYTE = 1_000_000n;

function nameOf(queue: string, leaf: string): string {
  return queue === leaf ? `queue ${queue}` : `parent queue ${queue}`;
}

function waysRound({ situation, leaf, demand, shortages }: OverQuota): Remedy[] {
  return [...present(!demand.isGang && askForLess(roomIn(shortages))), ...otherQueues(situation, leaf)];
}

function queueFull(overQuota: OverQuota): Cause {
  const { situation, leaf, demand, shortages } = overQuota;
  const [{ queue, resource }] = shortages;
  const queues = distinct(shortages.map((shortage) => shortage.queue));
  const resources = distinct(shortages.map((shortage) => shortage.resource));
  return blocker(
    "queue-full",
    `${listed(queues.map((path) => nameOf(path, leaf)))} ${queues.length > 1 ? "have" : "has"} too little ${listed(resources)} left`,
    () => [
      shortages
        .slice(0, 3)
        .map((shortage) => describeShortage(shortage, shortage.queue, demand.who))
        .join(" "),
      describeSource(situation, queue) ?? (queue !== leaf && `Its own queue, ${leaf}, has room.`),
      describeHolders(applicationsUnder(situation.snapshot, queue), resource),
      !demand.isGang && hiddenBulk(situation, resource),
      "More nodes will not lift this limit.",
    ],
    () => [raiseToFit(situation, shortages), ...waysRound(overQuota)],
  );
}

function requestExceedsMax(overQuota: OverQuota): Cause {
  const { situation, leaf, demand, shortages } = overQuota;
  const [{ queue, resource, max, need }] = shortages;
  return blocker(
    "request-exceeds-queue-max",
    `it asks for more ${resource} than ${nameOf(queue, leaf)} may ever use`,
    () => [
      `${demand.who} needs ${formatResource(resource, need)}, and the max of ${queue} is ${formatAmount(resource, max)}. It would not fit if the queue were empty, and the scheduler never rejects it.`,
      describeSource(situation, queue),
      hiddenBulk(situation, resource),
    ],
    () => [raiseToFit(situation, shortages), ...waysRound(overQuota)],
  );
}

function legacyMemoryUnits({ situation, shortages }: OverQuota): Cause {
  const [{ queue, max, need }] = shortages;
  return blocker(
    "legacy-memory-units",
    `the memory limit of ${queue} is written in the units of before 1.0`,
    () => [
      `Its max memory is ${max}, which now means ${max} bytes, and ${formatAmount("memory", need)} are needed.`,
      "Before 1.0 a bare number meant megabytes (YUNIKORN-1173).",
    ],
    () => [
      raiseMax(
        situation,
        shortages.map((one) => ({ ...one, amount: one.max * BYTES_IN_MEGABYTE, written: `${one.max}M` })),
      ),
    ],
  );
}

export function isLegacy({ resource, max }: Shortage): boolean {
  return isLegacyMemory(resource, String(max));
}

export function checkQueues(situation: Situation, leaf: string, demand: Demand): GateResult {
  const { snapshot } = situation;
  const all = queueShortages(snapshot, leaf, demand.need);
  const rest = all.filter((shortage) => !isLegacy(shortage));
  // One raise of a queue settles all its shortages, so they are told under its gravest.
  const outgrown = demand.isGang ? [] : rest.filter(({ need, max }) => need > max);
  const isOutgrown = (shortage: Shortage): boolean => outgrown.some(({ queue }) => queue === shortage.queue);
  const kinds: Array<[Shortage[], (overQuota: OverQuota) => Cause]> = [
    [all.filter(isLegacy), legacyMemoryUnits],
    [[...outgrown, ...rest.filter((one) => isOutgrown(one) && !outgrown.includes(one))], requestExceedsMax],
    [rest.filter((one) => !isOutgrown(one)), queueFull],
  ];
  const causes = kinds.flatMap(([[first, ...more], toCause]) => {
    if (!first) return [];
    const overQuota: OverQuota = { situation, leaf, demand, shortages: [first, ...more] };
    return { ...toCause(overQuota), shortages: overQuota.shortages };
  });
  if (!showsUseOf(snapshot, leaf)) return { causes, missing: ["queues"] };
  return { causes, passed: causes.length === 0 ? ["queue limits"] : [] };
}
