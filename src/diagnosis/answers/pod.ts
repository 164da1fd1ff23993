import type { Knowledge } from "../../knowledge/knowledge.ts";
import type { Answer } from "../../model/answer.ts";
import { hasEnded, type Pod } from "../../model/pod.ts";
import { hasTimedOutHard } from "../gates/gangs/reported.ts";
import { rejectionOf } from "../gates/placement/check.ts";
import { claimInProvision } from "../gates/volumes/claims.ts";
import { walk } from "../gates/walk.ts";
import { situationOf } from "../snapshot/situation.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { answerPlacedPod } from "./placed-pod.ts";
import { answerWaitingPod } from "./waiting-pod.ts";

/** A pod that waits for a node, or that the scheduler failed before it had one. */
export function isHeld(snapshot: Snapshot, pod: Pod): boolean {
  if (pod.deleting) return false;
  // A dump shows the chosen node before the pod is bound to it.
  if (pod.nodeName !== undefined) return claimInProvision(snapshot.evidence, pod) !== undefined;
  if (!hasEnded(pod)) return true;
  const { task } = situationOf(snapshot, pod);
  return rejectionOf(task) !== undefined || hasTimedOutHard(task);
}

export function answerPod(snapshot: Snapshot, pod: Pod, knowledge: Knowledge): Answer {
  const situation = situationOf(snapshot, pod);
  return isHeld(snapshot, pod) ? answerWaitingPod(walk(situation), knowledge) : answerPlacedPod(situation, knowledge);
}
