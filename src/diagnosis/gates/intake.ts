import { present } from "../../model/collections.ts";
import { schedulerLogCommand, schedulerNamespaceOf } from "../../model/installation.ts";
import { counted, excerpt, listed } from "../../model/phrases.ts";
import { isHidden, kubectlOn } from "../../model/pod.ts";
import { hidesMetadata, statedApplicationId } from "../../model/pod-identity.ts";
import { isAtLeast } from "../../model/release.ts";
import { shell } from "../../model/shell.ts";
import { derive } from "../snapshot/reads.ts";
import { lastSaid } from "../snapshot/reported.ts";
import type { PodTask, Situation } from "../snapshot/situation.ts";
import { isOfSchedulerDeployment, type Snapshot } from "../snapshot/snapshot.ts";
import { withPod } from "../snapshot/suppose.ts";
import { whyBypassed } from "./admission.ts";
import { asWarning, blocker, type Cause, type GateResult } from "./cause.ts";
import { gangFellBack } from "./gangs/fell-back.ts";
import { inRecoveryQueue } from "./placement/causes.ts";

// What can keep a pod from reaching the scheduler's core at all.

const SAME_MOMENT_MS = 60_000;
const TAKEN_IN_WITHIN_MS = 10_000;

/** The other scheduler that is in fact working on the pod. */
export function rivalSchedulerOf({ pod, reported }: PodTask): string | undefined {
  if (
    pod.schedulerName === "yunikorn" ||
    derive(reported, ({ events }) => events.some(({ from }) => from === "yunikorn"))
  )
    return undefined;
  const speaker = derive(
    reported,
    ({ events }) => events.findLast(({ reason, from }) => reason === "FailedScheduling" && from)?.from,
  );
  return speaker ?? (pod.unscheduled?.reason === "Unschedulable" ? pod.schedulerName : undefined);
}

function wrongSchedulerName({ snapshot, task }: Situation): Cause | undefined {
  const { pod } = task;
  const rival = rivalSchedulerOf(task);
  const name = isHidden(pod, "schedulerName") ? rival : (pod.schedulerName ?? "default-scheduler");
  if (name === undefined || name === "yunikorn") return undefined;
  const cause = blocker(
    "wrong-scheduler-name",
    `its schedulerName is ${name}, so YuniKorn never sees it`,
    () => [
      rival
        ? `This pod is scheduled by ${rival}, not by YuniKorn, so no queue applies to it.`
        : "YuniKorn takes only pods whose schedulerName is exactly yunikorn, and no other scheduler has spoken for this one.",
      whyBypassed(snapshot, pod.namespace)?.sentence ??
        `YuniKorn's admission controller would have set the name, so it is absent, down, or bypasses ${pod.namespace ? `namespace ${pod.namespace}` : "its namespace"}.`,
    ],
    () => [
      {
        summary: "Set the scheduler's name in the pod's template, and create the pod again",
        snippet: "spec:\n  schedulerName: yunikorn",
        trial: (situation) => withPod(situation, { schedulerName: "yunikorn" }),
      },
      whyBypassed(snapshot, pod.namespace)?.remedy,
    ],
  );
  return rival ? asWarning(cause) : cause;
}

export function schedulerDown(snapshot: Snapshot): Cause | undefined {
  const { installation, schedulerObservedAt } = snapshot.evidence;
  const deployment = installation?.deployment;
  if (!deployment || deployment.readyReplicas > 0) return undefined;
  if (schedulerObservedAt !== undefined && schedulerObservedAt + SAME_MOMENT_MS > (snapshot.now ?? 0)) return undefined;
  const { name, replicas } = deployment;
  const namespace = schedulerNamespaceOf(snapshot);
  const trouble = [...snapshot.lookups.pods().values()]
    .filter((pod) => isOfSchedulerDeployment(snapshot, pod))
    .flatMap(({ containers }) =>
      containers.flatMap(({ waiting, lastEnd }) => present(waiting?.reason, lastEnd?.reason)),
    );
  const trial = ({ snapshot: before, task }: Situation): Situation => ({
    snapshot: { ...before, evidence: { ...before.evidence, installation: { namespace } } },
    task,
  });
  return blocker(
    "scheduler-down",
    "the scheduler is not running",
    () => [
      `Deployment ${namespace}/${name} ${replicas === 0 ? "is scaled to 0" : `has none of its ${counted(replicas, "replica")} ready`}, so no pod of YuniKorn's can start.`,
      trouble.length > 0 && `Its containers report ${listed(trouble)}.`,
    ],
    () => [
      replicas === 0
        ? { summary: "Start it", command: shell`kubectl -n ${namespace} scale deployment ${name} --replicas=1`, trial }
        : {
            summary: "Find out why it stops, and send me its log",
            command: `${schedulerLogCommand(snapshot)} --previous`,
          },
    ],
  );
}

function gatesOf({ pod, reported, ask }: PodTask): string[] | undefined {
  if (!isHidden(pod, "gates") || ask) return pod.gates?.length ? pod.gates : undefined;
  const last = lastSaid(reported, /waiting for scheduling gates|is queued and waiting/)?.message;
  const named = /scheduling gates: (.+)/
    .exec(last ?? "")?.[1]
    ?.split(/,\s*/)
    .filter((gate) => !gate.endsWith("..."));
  return named ?? (pod.unscheduled?.reason === "SchedulingGated" ? [] : undefined);
}

function schedulingGated({ task }: Situation): Cause | undefined {
  const gates = gatesOf(task);
  if (!gates) return undefined;
  const removal = '[{"op":"remove","path":"/spec/schedulingGates"}]';
  return blocker(
    "scheduling-gated",
    `it has the scheduling ${gates.length > 1 ? "gates" : "gate"} ${listed(gates)}`.trimEnd(),
    () => ["A gated pod cannot be bound until the controller that set the gate removes it."],
    () => [
      {
        summary: "Ask the gate's owner what it waits for, or remove it",
        command: kubectlOn(task.pod, "patch") + shell` --type=json -p ${removal}`,
        risk: "Removing a gate skips the check that it stands for.",
        trial: (situation) => withPod(situation, { gates: undefined, unscheduled: undefined }),
      },
    ],
  );
}

function noApplicationId({ snapshot, task }: Situation): Cause | undefined {
  if (isAtLeast(snapshot.release, "1.4") || task.ask || hidesMetadata(task.pod)) return undefined;
  if (statedApplicationId(task.pod, snapshot.release) !== undefined) return undefined;
  return blocker(
    "no-application-id",
    "it has no application id",
    () => ["Up to 1.3 the scheduler ignores such a pod, without an event."],
    () => [{ summary: "Give it the label applicationId, and create it again" }],
  );
}

function bindFailed({ task }: Situation): Cause | undefined {
  const { ask, reported } = task;
  const failure = !ask && lastSaid(reported, /^(PodVolumesBindFailure|PodBindFailure|AssumePodError|TaskRejected)$/);
  if (!failure) return undefined;
  const summary = "Mend what the event names, then delete the pod so that it is created again";
  return blocker(
    "bind-failed",
    "the scheduler's attempt to start it failed, and it never tries twice",
    () => [`${failure.reason}: "${excerpt(failure.message, 300)}"`],
    () => [{ summary, command: kubectlOn(task.pod, "delete") }],
  );
}

function joinedFailedApplication({ snapshot, task }: Situation): Cause | undefined {
  const { pod, ended } = task;
  if (!ended || ended.state === "Completed" || ended.state === "Expired" || pod.phase === "Failed") return undefined;
  const { createdAt = 0 } = pod;
  const cameLater = createdAt > (ended.submittedAt ?? Infinity) + TAKEN_IN_WITHIN_MS;
  if (!cameLater || createdAt + TAKEN_IN_WITHIN_MS > (snapshot.evidence.schedulerObservedAt ?? 0)) return undefined;
  return blocker(
    "application-failed",
    `it joined application ${ended.id}, which had already failed`,
    () => [`The application is ${ended.state}, and the scheduler skips later pods with its id.`],
    () => [{ summary: "Submit the work under a new application id" }],
  );
}

function usesResourceClaims({ task }: Situation): Cause | undefined {
  if (!task.pod.usesResourceClaims || task.pod.schedulerName !== "yunikorn") return undefined;
  return blocker(
    "resource-claims-unsupported",
    "it uses resourceClaims, which YuniKorn cannot allocate",
    () => ["No release up to 1.9 supports dynamic resource allocation."],
    () => [{ summary: "Request the device as an extended resource, or leave this pod to the default scheduler" }],
  );
}

/** A pod may run, and yet be without the gang or the queue that its owner counts on. */
export function lapsesOf(situation: Situation): Cause[] {
  return present(gangFellBack(situation), inRecoveryQueue(situation));
}

export function checkIntake(situation: Situation): GateResult {
  const early = present(wrongSchedulerName(situation), schedulerDown(situation.snapshot));
  const checks = [schedulingGated, noApplicationId, bindFailed, joinedFailedApplication, usesResourceClaims];
  return { causes: [...early, ...checks.flatMap((check) => check(situation) ?? []), ...lapsesOf(situation)] };
}
