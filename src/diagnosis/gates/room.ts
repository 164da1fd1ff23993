import type { Situation } from "../snapshot/situation.ts";
import { blockersOf, type GateResult, joinResults, PASSES } from "./cause.ts";
import type { Demand } from "./demand.ts";
import { checkNodes } from "./nodes/check.ts";
import { checkQueues } from "./queue-limits/check.ts";
import { checkHolders } from "./user-limits.ts";

export function checkQuotas(situation: Situation, leaf: string | undefined, demand: Demand): GateResult {
  if (leaf === undefined) return PASSES;
  if (demand.need.size === 0) return { causes: [], missing: ["pod-spec"] };
  if (!situation.snapshot.queues) return { causes: [], missing: ["queues"] };
  return joinResults(checkHolders(situation, leaf, demand), checkQueues(situation, leaf, demand));
}

/** Quotas and nodes for a pod that needs room of its own. */
export function checkRoom(situation: Situation, leaf: string | undefined, stopsEarly: boolean = false): GateResult {
  const quotas = checkQuotas(situation, leaf, { need: situation.task.size, who: "The pod" });
  return stopsEarly && blockersOf(quotas).length > 0 ? quotas : joinResults(quotas, checkNodes(situation, {}));
}
