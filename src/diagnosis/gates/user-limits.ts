import { distinct, groupBy, present } from "../../model/collections.ts";
import { listed } from "../../model/phrases.ts";
import { formatResource, parseConfigResources } from "../../model/quantity.ts";
import type { ConfigChange } from "../../model/queue-config.ts";
import { isAtLeast } from "../../model/release.ts";
import { lineageOf } from "../../model/scheduler.ts";
import { roomIn, type Shortage, shortagesUnder } from "../snapshot/shortage.ts";
import type { Situation } from "../snapshot/situation.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { chargedApplications, type HolderLimit, holderLimitsOf, usageOf } from "../snapshot/usage.ts";
import { blocker, type Cause, type GateResult, PASSES, type Raise, type Remedy } from "./cause.ts";
import { askForLess, type Demand, describeShortage } from "./demand.ts";
import { describeHolders } from "./holders.ts";

interface HolderShortage extends Shortage {
  limit: HolderLimit;
}

export function holderName({ holder }: HolderLimit): string {
  return holder.name === "*" ? "the pool of all other groups" : `${holder.kind} ${holder.name}`;
}

export function notesOn({ holder, entry }: HolderLimit): string[] {
  return present(
    entry.name === "*" && holder.kind === "user" && 'This is the limit for users: ["*"], which each user gets alone.',
    holder.name === "nobody" && "Pods without user information all count as this one user.",
  );
}

export function raiseLimits(raises: Array<Raise & { limit: HolderLimit }>): Remedy {
  const values = [...groupBy(raises, ({ queue, limit }) => `for ${holderName(limit)} in ${queue}`)].map(
    ([whose, own]) => {
      const amounts = own.map(({ resource, amount }) =>
        resource ? formatResource(resource, amount) : `maxapplications: ${amount}`,
      );
      return `${whose} to ${listed(amounts)}`;
    },
  );
  const shared = raises.find(({ limit }) => limit.entry.name === "*")?.limit.entry;
  return {
    summary: `Raise the limit ${listed(values)}`,
    config: raises.map(
      ({ queue, limit: { entry: holder }, resource, amount }): ConfigChange =>
        resource
          ? { set: "limit-resource", queue, holder, resource, amount }
          : { set: "limit-applications", queue, holder, count: Number(amount) },
    ),
    risk: shared && `That raises it for every ${shared.kind} without a limit of their own.`,
    raises,
  };
}

function userQuota(situation: Situation, demand: Demand, shortages: [HolderShortage, ...HolderShortage[]]): Cause {
  const [{ limit, resource }] = shortages;
  const resources = distinct(shortages.map((shortage) => shortage.resource));
  return blocker(
    "user-quota",
    `${holderName(limit)} has too little ${listed(resources)} quota left in ${limit.queue}`,
    () => [
      shortages
        .slice(0, 2)
        .map((one) => describeShortage(one, `The limit for ${holderName(one.limit)} in ${one.queue}`, demand.who))
        .join(" "),
      ...notesOn(limit),
      describeHolders(chargedApplications(situation.snapshot, limit), resource),
      "Neither more nodes nor preemption lifts this limit.",
    ],
    () => [
      raiseLimits(shortages.map((one) => ({ ...one, amount: one.used + one.need }))),
      !demand.isGang && askForLess(roomIn(shortages)),
    ],
  );
}

export function limitsUsers({ configured }: Snapshot, queue: string): boolean {
  return lineageOf(queue).some((path) => configured.get(path)?.limits.length);
}

export function checkHolders(situation: Situation, leaf: string, demand: Demand): GateResult {
  const { snapshot, task } = situation;
  if (!isAtLeast(snapshot.release, "1.4")) return PASSES;
  if (!snapshot.config) return { causes: [], missing: ["configuration"] };
  const usages = holderLimitsOf(snapshot, leaf, task)
    .filter(({ limit }) => limit.maxResources)
    .map((limit) => ({ limit, used: usageOf(snapshot, limit)?.used }));
  const [first, ...more] = usages.flatMap(({ limit, used }): HolderShortage[] => {
    const max = parseConfigResources(limit.limit.maxResources);
    return used ? shortagesUnder(limit.queue, max, used, demand.need).map((one) => ({ ...one, limit })) : [];
  });
  if (first) return { causes: [userQuota(situation, demand, [first, ...more])] };
  if (task.identity.isPartial && limitsUsers(snapshot, leaf)) return { causes: [], missing: ["pod-spec"] };
  return usages.some(({ used }) => !used)
    ? { causes: [], missing: ["user-usage"] }
    : { causes: [], passed: ["user limits"] };
}
