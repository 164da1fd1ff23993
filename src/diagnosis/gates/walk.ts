import { distinct } from "../../model/collections.ts";
import { withSubmission } from "../snapshot/queues.ts";
import type { Situation } from "../snapshot/situation.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { checkApplicationLimits, checkBackoff } from "./applications.ts";
import { blockersOf, type Cause, type GateResult, joinResults, type Missing, oncePerRule, PASSES } from "./cause.ts";
import { checkGang } from "./gangs/check.ts";
import { checkIntake, rivalSchedulerOf } from "./intake.ts";
import { checkNodes } from "./nodes/check.ts";
import { checkPlacement } from "./placement/check.ts";
import { checkReported } from "./reported.ts";
import { checkRoom } from "./room.ts";
import { checkStoredConfig } from "./stored-config.ts";
import { checkClaims, claimInProvision } from "./volumes/claims.ts";

export interface Diagnosis {
  /** With the queue that a new application would create. */
  situation: Situation;
  /** The snapshot that the walk began with. */
  built: Snapshot;
  queue?: string;
  /** In the order that the scheduler meets them, each rule once. */
  blockers: Cause[];
  warnings: Cause[];
  passed: string[];
  missing: Missing[];
}

function submittedTo({ snapshot, task }: Situation, queue: string | undefined): Situation {
  if (queue === undefined || !snapshot.queues || task.application) return { snapshot, task };
  const queues = withSubmission(snapshot.queues, queue, snapshot.evidence.namespaces?.get(task.pod.namespace));
  return { snapshot: { ...snapshot, queues }, task };
}

function toDiagnosis(
  situation: Situation,
  queue: string | undefined,
  { causes, passed = [], missing = [] }: GateResult,
): Diagnosis {
  const once = oncePerRule(causes);
  return {
    situation,
    built: situation.snapshot,
    queue,
    blockers: once.filter(({ severity }) => severity === "blocker"),
    warnings: once.filter(({ severity }) => severity !== "blocker"),
    passed: distinct(passed),
    missing: distinct(missing),
  };
}

/**
 * Takes an unbound pod through every gate. Unlike the scheduler, it goes on past one that fails.
 * `stopsEarly` spares the search of the nodes, by far the dearest gate, once an earlier one has failed.
 */
export function walk(start: Situation, { stopsEarly = false } = {}): Diagnosis {
  const arrival = joinResults(checkIntake(start), checkClaims(start));
  // The scheduler has given it its room already, and the other gates would count that against it.
  if (claimInProvision(start.snapshot.evidence, start.task.pod) && !start.task.ask) {
    return toDiagnosis(start, start.task.application?.queue, arrival);
  }
  if (rivalSchedulerOf(start.task) !== undefined) {
    const computed = joinResults(arrival, checkNodes(start, {}));
    return toDiagnosis(start, undefined, joinResults(computed, checkReported(start, computed)));
  }

  const placed = checkPlacement(start);
  const { queue } = placed;
  const situation = submittedTo(start, queue);
  const admitted = joinResults(
    arrival,
    placed,
    queue === undefined ? PASSES : checkApplicationLimits(situation, queue),
  );
  // Whether a refused queues.yaml comes first depends on the gates that follow.
  const isSettled = stopsEarly && !start.snapshot.stored?.refusal && blockersOf(admitted).length > 0;
  const room = isSettled ? PASSES : (checkGang(situation, queue) ?? checkRoom(situation, queue, stopsEarly));
  const computed = joinResults(admitted, room);
  const found = joinResults(computed, checkReported(situation, computed), checkBackoff(situation, computed));
  const stored = { causes: checkStoredConfig(situation.snapshot, queue, blockersOf(found)) };
  return { ...toDiagnosis(situation, queue, joinResults(stored, found)), built: start.snapshot };
}
