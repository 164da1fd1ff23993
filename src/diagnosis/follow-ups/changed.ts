import type { Part } from "../../model/answer.ts";
import { paragraph } from "../../model/parts.ts";
import { listed } from "../../model/phrases.ts";
import { formatResource, parseKubernetesQuantity } from "../../model/quantity.ts";
import type { ConfigChange } from "../../model/queue-config.ts";
import { amountOf } from "../../model/resources.ts";
import { isLiveRead } from "../answers/gaps.ts";
import { planFixes } from "../fixes.ts";
import { type Remedy, withoutGangWait } from "../gates/cause.ts";
import { walk } from "../gates/walk.ts";
import { withoutReport, withSize } from "../snapshot/suppose.ts";
import { type FollowUp, queueNamedIn, resourceNamedIn, scarceResource } from "./follow-up.ts";

/** A number that is no part of a name or a release, no time, and not the value that was there before. */
const AMOUNT =
  /(?<![\w.-]|\b(?:from|of|was|not) )(\d{1,12}(?:\.\d{1,3})?) ?(?:([kmgt]i?)b?|gigs?|v?(?:cores?|cpus?)|gpus?)?(?![\w-]|\.\d| ?(?:s|secs?|seconds?|mins?|minutes?|h|hours?|times|(?:\w+ )?(?:nodes?|pods?|executors?|workers?))\b)/gi;
const OF_THE_POD = /\b(?:request\w*|lower\w*|reduc\w*|down to|shr[iau]nk|dropp?\w*|cut|smaller|ask\w* for)\b/i;
const OF_A_LIMIT = /\b(?:max\w*|limit|quota|queue|rais\w*|bump\w*|increas\w*)\b/i;

function amountIn(words: string, resource: string): bigint | undefined {
  const [whole = "", number, unit = ""] = [...words.matchAll(AMOUNT)].at(-1) ?? [];
  if (number === undefined) return undefined;
  if (resource !== "memory") return parseKubernetesQuantity(resource === "vcore" ? "cpu" : resource, number + unit);
  // People who say "20" or "20 gb" of memory mean gibibytes. "20G" is what they wrote in the file.
  const isDecimal = /^[KMGT]$/.test(unit) && !/b$/i.test(whole);
  return parseKubernetesQuantity(resource, number + (isDecimal ? unit : `${unit[0]?.toUpperCase() ?? "G"}i`));
}

function judgeRequest(asked: FollowUp, resource: string, amount: bigint): Part[] {
  const left = walk(withoutReport(withSize(asked.situation, new Map([[resource, amount]])))).blockers;
  const request = `A request of ${formatResource(resource, amount)}`;
  if (left.length === 0 && asked.missing.some((part) => part === "queues" || part === "nodes")) return [];
  if (left.length === 0) {
    return paragraph(
      `${request} fits, by the evidence from before your change.`,
      "A pod keeps the request that it was created with, so it must be created again. If the new pod waits too, send me its describe and a fresh state dump.",
    );
  }
  const smaller = left.flatMap((cause) => cause.remedies()).find(({ lowersRequestTo }) => lowersRequestTo);
  return paragraph(
    `${request} is not enough of a change: it still waits because ${listed(left.map(({ because }) => because))}.`,
    smaller ? `There is room for at most ${smaller.lowersRequestTo}.` : left[0]?.explain()[0],
  );
}

function judgeLimit(
  asked: FollowUp,
  fix: Remedy | undefined,
  change: ConfigChange,
  given: bigint,
  needed: bigint,
): Part[] {
  const { snapshot } = asked.situation;
  const shown = (amount: bigint): string =>
    "resource" in change ? formatResource(change.resource, amount) : `${amount}`;
  const cause = asked.blockers.find((one) => one.remedies().some(({ config }) => config));
  const named = queueNamedIn(asked);
  if (named !== undefined && named !== change.queue) {
    return paragraph(
      `The limit that holds it is on ${change.queue}, not on ${named}, and needs to be ${shown(needed)}.`,
    );
  }
  if (given < needed) {
    const own = cause?.shortages?.find(({ resource }) => "resource" in change && resource === change.resource);
    const fitsAlone = own !== undefined && given >= own.used + own.need;
    return paragraph(
      `${shown(given)} is not enough${fitsAlone ? " for the requests that come before it too" : ""}: the limit in ${change.queue} needs to be at least ${shown(needed)}.`,
      cause?.explain()[0],
    );
  }
  const others = withoutGangWait(asked.blockers).filter((one) => one !== cause);
  const also = (fix?.config ?? [])
    .filter((one) => "amount" in one)
    .filter((one) => one.queue !== change.queue || ("resource" in change && one.resource !== change.resource))
    .map((one) => `${formatResource(one.resource, one.amount)} in ${one.queue}`);
  return paragraph(
    `${shown(given)} is enough for that limit, which needs ${shown(needed)}.`,
    also.length > 0 && `It also takes a limit of ${listed(also)}.`,
    others.length === 0 && fix?.nodes && "Its line then fills the cluster, so it takes more nodes too.",
    others.length > 0 && `It would still wait, because ${listed(others.map(({ because }) => because))}.`,
    fix?.steps?.includes("restart") && "On this release the change takes effect only after a restart of the scheduler.",
    isLiveRead(snapshot.evidence)
      ? "The scheduler does not have that value now. If you have saved it, look in its log for why the configuration was not reloaded."
      : "My evidence is from before your change. If it still waits, check at /ws/v1/config that the edit was loaded, as an invalid file is refused whole, and send me a fresh state dump.",
  );
}

/** "I set it to 20Gi", or "would 12 do?", held against what is needed. */
export function tellChanged(asked: FollowUp): Part[] {
  const { words, blockers, situation } = asked;
  const { sized: forLine } = planFixes(asked);
  const fixes = blockers
    .flatMap((cause) => cause.remedies().find(({ config }) => config) ?? [])
    .map((one) => (one.raises && forLine) || one);
  const changes = fixes.flatMap(({ config = [] }) => config);
  const named = resourceNamedIn(asked);
  const sized = changes.filter((one) => "amount" in one);
  const limit = sized.find((one) => one.resource === (named ?? one.resource));
  const resource = named ?? limit?.resource ?? scarceResource(asked);
  const slots = changes.find((one) => "count" in one);
  const amount = amountIn(words, slots && !named ? "pods" : resource);
  if (amount === undefined) return [];
  if (slots && !named) return judgeLimit(asked, fixes[0], slots, amount, BigInt(slots.count));

  const isSmaller = amount < amountOf(situation.task.size, resource);
  const isOfPod = OF_THE_POD.test(words) ? isSmaller || !OF_A_LIMIT.test(words) : isSmaller && !OF_A_LIMIT.test(words);
  if (isOfPod) return judgeRequest(asked, resource, amount);
  if (limit) return judgeLimit(asked, fixes[0], limit, amount, limit.amount);
  const [cause] = blockers;
  const isKnown = cause !== undefined && !asked.missing.includes("queues") && OF_A_LIMIT.test(words);
  return isKnown
    ? paragraph(`That limit is not what holds it: it waits because ${cause.because}.`, cause.explain()[0])
    : [];
}
