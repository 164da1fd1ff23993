import type { Knowledge } from "../../knowledge/knowledge.ts";
import type { Answer, Finding, Gap } from "../../model/answer.ts";
import { present } from "../../model/collections.ts";
import { note, paragraph } from "../../model/parts.ts";
import { excerpt } from "../../model/phrases.ts";
import {
  type Container,
  hasEnded,
  isHidden,
  kubectlOn,
  type Pod,
  podInCommand,
  podInWords,
  podKey,
} from "../../model/pod.ts";
import { shell } from "../../model/shell.ts";
import { findingOf } from "../finding.ts";
import { lapsesOf } from "../gates/intake.ts";
import type { Situation } from "../snapshot/situation.ts";
import { answerFrom, describeEvidence } from "./facts.ts";
import { findingInFull, fixInFull } from "./fix-text.ts";
import { askFor } from "./gaps.ts";
import { preemptionOf } from "./victim.ts";
import { toFinding } from "./waiting-pod.ts";

const ORDINARY_WAITS = ["ContainerCreating", "PodInitializing"];
const KUBELET_COMPLAINT = /^(Failed(Mount|AttachVolume|CreatePodSandBox|MapVolume)?|BackOff|NetworkNotReady)$/;

export function stuckContainerOf({ containers }: Pod): Container | undefined {
  return containers.find(({ waiting }) => waiting && !ORDINARY_WAITS.includes(waiting.reason));
}

function onNode({ nodeName }: Pod): string {
  return nodeName ? `on node ${nodeName}` : "on a node";
}

function adviceOn(pod: Pod, container: Container | undefined): Finding["fixes"][number] {
  const reason = container?.waiting?.reason ?? "";
  if (container && /CrashLoop/.test(reason)) {
    const command = shell`kubectl -n ${pod.namespace} logs ${pod.name} -c ${container.name} --previous`;
    return { summary: "Read what the container wrote before it ended", command };
  }
  const summary = /Image/.test(reason)
    ? "Check the image's name and tag, and the pod's imagePullSecrets"
    : "Mend what the kubelet's events name";
  return { summary, command: kubectlOn(pod, "describe") };
}

function notStarted({ task: { pod, reported } }: Situation, knowledge: Knowledge): Finding | undefined {
  const container = stuckContainerOf(pod);
  const complaint =
    pod.phase === "Running"
      ? undefined
      : reported.events.findLast(({ type, reason }) => type === "Warning" && KUBELET_COMPLAINT.test(reason));
  if (!container && !complaint) return undefined;
  const trouble = container
    ? `container ${container.name} is in ${container.waiting?.reason}`
    : `the kubelet reports ${complaint?.reason}`;
  const message = container?.waiting?.message ?? complaint?.message;
  const summary = `${podInWords(pod)} is already scheduled, ${onNode(pod)}, but ${trouble}.`;
  const evidence = present(
    message && `The kubelet says: "${excerpt(message, 300)}"`,
    container?.lastEnd && `Its last run ended with ${container.lastEnd.reason}.`,
    "The scheduler's part is done, so no queue or quota is involved.",
  );
  const fixes = [adviceOn(podInCommand(pod), container)];
  return findingOf(knowledge, "scheduled-not-started", "blocker", summary, { evidence, fixes });
}

function scheduled({ task: { pod, application } }: Situation, isWell: boolean, knowledge: Knowledge): Finding {
  const isRunning = pod.phase === "Running";
  const state = isRunning ? `${isWell ? "is healthy: it " : ""}is scheduled and running` : "is already scheduled,";
  const evidence = present(
    application && `It is in queue ${application.queue}, as part of application ${application.id}.`,
    pod.deleting ? "It is being deleted." : !isRunning && "Starting its containers is the kubelet's part.",
  );
  return findingOf(knowledge, "scheduled", "info", `${podInWords(pod)} ${state} ${onNode(pod)}.`, {
    evidence,
  });
}

function ended({ task: { pod } }: Situation, knowledge: Knowledge): Finding {
  const failures = pod.containers.filter(({ lastEnd }) => lastEnd && lastEnd.reason !== "Completed");
  const evidence = present(
    pod.reason && `Reason: ${pod.reason}.`,
    pod.message && `"${excerpt(pod.message, 300)}"`,
    ...failures.slice(0, 2).map(({ name, lastEnd }) => `Container ${name} ended with ${lastEnd?.reason}.`),
  );
  const how = pod.phase === "Failed" ? "has failed" : pod.phase === "Succeeded" ? "has finished" : "is being deleted";
  const where = pod.nodeName !== undefined ? `was scheduled ${onNode(pod)}, and ${how}` : how;
  return findingOf(knowledge, "pod-ended", "info", `${podInWords(pod)} is not waiting: it ${where}.`, { evidence });
}

/** The answer for a pod that the scheduler is done with. */
export function answerPlacedPod(situation: Situation, knowledge: Knowledge): Answer {
  const { snapshot, task } = situation;
  const { pod } = task;
  const isOver = hasEnded(pod) || pod.nodeName === undefined;
  const lead = `${podInWords(pod)} ${hasEnded(pod) ? "has ended" : "is being stopped"}`;
  const victim = { lead, uid: pod.uid, queue: task.application?.queue, events: task.reported.events };
  const lapses = isOver ? [] : lapsesOf(situation).map((cause) => toFinding(cause, cause.remedies(), knowledge));
  const finding =
    preemptionOf(snapshot, victim, knowledge) ??
    (isOver
      ? ended(situation, knowledge)
      : (notStarted(situation, knowledge) ?? scheduled(situation, lapses.length === 0, knowledge)));
  const describe = kubectlOn(pod, "describe");
  const gaps: Gap[] =
    isHidden(pod, "spec") || !pod.phase ? [{ what: "whether its containers started", command: describe }] : [];
  const podState = pod.phase === "Failed" ? "failed" : pod.nodeName === undefined ? "gone" : "scheduled";
  const body = [
    ...findingInFull(finding, snapshot),
    ...lapses.flatMap(({ summary, evidence, fixes }) => [
      ...paragraph(summary, ...evidence),
      ...fixes.flatMap((fix) => fixInFull(fix, snapshot)),
    ]),
    ...askFor(gaps, "If it still shows Pending, this says why:"),
    ...note(describeEvidence(snapshot)),
  ];
  return answerFrom(snapshot, "answered", body, {
    findings: [finding, ...lapses],
    notChecked: gaps,
    facts: {
      pod: podKey(pod) || undefined,
      podState,
      queue: task.application?.queue,
      privateNames: { nodes: present(pod.nodeName || undefined) },
    },
  });
}
