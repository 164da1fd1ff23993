import type { Answer, Gap, Part } from "../../model/answer.ts";
import { hasSource } from "../../model/evidence.ts";
import { gapCommand, note, paragraph } from "../../model/parts.ts";
import { hasEnded } from "../../model/pod.ts";
import { hasTrait } from "../../model/rules.ts";
import { answerFrom, describeEvidence } from "../answers/facts.ts";
import { askFor, describeGaps, dumpGap, isLiveRead, objectsGap } from "../answers/gaps.ts";
import { bindingOf, describeOutlook } from "../fixes/outlook.ts";
import { standstillOf } from "../fixes/standstills.ts";
import { tryOut } from "../fixes/trial.ts";
import { trialsFor } from "../fixes.ts";
import { surelyStarts } from "../forecast/forecast.ts";
import type { Cause } from "../gates/cause.ts";
import { walk } from "../gates/walk.ts";
import { podsInSight } from "../snapshot/search.ts";
import type { PodTask } from "../snapshot/situation.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import type { WaitingPod } from "../triage/groups.ts";
import { waitingIn } from "../triage/overview.ts";

// What the reports on the whole cluster share.

/** Without the pods that the scheduler has failed, which ask for nothing any more. */
export function backlogOf(snapshot: Snapshot): WaitingPod[] {
  return waitingIn(
    snapshot,
    podsInSight(snapshot, {}).filter((pod) => !hasEnded(pod)),
  );
}

export interface Prospect {
  startsUnaided: boolean;
  standstill?: Cause;
  /** Why it does not preempt. */
  outlook: string[];
}

/** What becomes of a pod if nobody does anything. It tries no fix, and so costs a small part of a diagnosis. */
export function prospectOf(snapshot: Snapshot, task: PodTask): Prospect {
  const diagnosis = walk({ snapshot, task });
  const { blockers } = diagnosis;
  const trials = trialsFor(diagnosis, false);
  const unaided = blockers.every((cause) => hasTrait(cause, "simulated")) ? tryOut(trials, []).outcome() : undefined;
  const binding = bindingOf(trials, unaided);
  const standstill = binding && blockers.length > 0 ? standstillOf({ trials, ...binding }) : undefined;
  return {
    startsUnaided: unaided !== undefined && surelyStarts(unaided),
    standstill,
    outlook: describeOutlook(trials, unaided, binding, [], standstill),
  };
}

/** Queues that are worked out from the pods lack the work that no rule places any more, as in a removed queue. */
export function accountGaps(snapshot: Snapshot): Gap[] {
  const { evidence, usageFrom } = snapshot;
  const isGuessed = usageFrom === "pods" && evidence.gaps.length === 0;
  return isGuessed
    ? [dumpGap(snapshot, "the scheduler's own accounts, with any work in a removed queue")]
    : evidence.gaps;
}

export function askForState(snapshot: Snapshot, what: string): Answer {
  const { evidence } = snapshot;
  const hasDump = hasSource(evidence, "dump");
  const gaps =
    isLiveRead(evidence) && evidence.gaps.length > 0
      ? evidence.gaps
      : [hasDump ? objectsGap(what) : dumpGap(snapshot, what)];
  const body =
    evidence.sources.length === 0
      ? [
          ...paragraph(`I cannot see your cluster, and for that I need ${what}. Send me what this gives:`),
          ...gapCommand(gaps[0]),
        ]
      : askFor(gaps, "Send me what this gives:");
  return answerFrom(snapshot, "needs-evidence", body, { notChecked: gaps });
}

/** What was not checked, with the command that would show it, and what the answer rests on. */
export function closingNote(snapshot: Snapshot, gaps: readonly Gap[] = accountGaps(snapshot)): Part[] {
  const canSend = !isLiveRead(snapshot.evidence) && gaps.some(({ command }) => command);
  return [
    ...(canSend ? askFor(gaps) : []),
    ...note(
      snapshot.scope.namespaces !== "all" && "This goes by the work in the namespaces that you may see.",
      !canSend && describeGaps(gaps),
      describeEvidence(snapshot),
    ),
  ];
}
