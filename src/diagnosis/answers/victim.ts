import type { Knowledge } from "../../knowledge/knowledge.ts";
import { present } from "../../model/collections.ts";
import { type ClusterEvent, isPreemption, preemptorIn } from "../../model/kubernetes.ts";
import { excerpt } from "../../model/phrases.ts";
import { podKey } from "../../model/pod.ts";
import { isWithheld } from "../../model/scope.ts";
import { type CauseFinding, findingOf } from "../finding.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";

// Who took a pod's place. The scheduler preempts for three reasons, and what protects against one is no use against another.

export interface PreemptedPod {
  /** The start of the verdict, such as `Pod retail/orders is gone`. */
  lead: string;
  uid?: string;
  queue?: string;
  events: readonly ClusterEvent[];
  /** What to call the pod that took its place, where the verdict that names it is not shown. */
  preemptor?: string;
}

interface Preemption {
  /** Completes "it was preempted". */
  why: string;
  evidence: string[];
  fixes: string[];
}

export const NAMES_NO_PREEMPTOR =
  "Before 1.7 the events do not say for whom a pod was preempted. From 1.4 the scheduler's log does.";
const AGAINST_A_DAEMONSET =
  "Give such pods a higher PriorityClass than the DaemonSet's, or leave room for its pod on every node";

/** The scheduler gives only the UID. The pod, its request or its events have the name. */
function identify({ lookups, applications, evidence }: Snapshot, uid: string, applicationId: string | undefined) {
  const application = applications.find(({ id }) => id === applicationId);
  const ask = [...(application?.allocations ?? []), ...(application?.asks ?? [])].find((one) => one.uid === uid);
  const pod = [...lookups.pods().values()].find((one) => one.uid === uid);
  const about = evidence.history?.pods.get(uid) ?? evidence.events?.find((event) => event.about.uid === uid)?.about;
  const daemonSet = pod?.owners?.find(({ kind }) => kind === "DaemonSet")?.name;
  return {
    name: pod ? podKey(pod) : (ask?.pod ?? (about && present(about.namespace, about.name).join("/"))),
    daemonSet,
    needsNode: daemonSet !== undefined || ask?.requiredNode !== undefined,
    isKnown: ask !== undefined || (pod !== undefined && !isWithheld(pod.name)),
  };
}

function forLoweredMax(queue: string): Preemption {
  return {
    why: `because the max of ${queue} was lowered below what it held`,
    evidence: [
      "No pod took its place. With quota preemption on, the scheduler stops pods to enforce a new max once quota.preemption.delay has passed.",
    ],
    fixes: [`Raise that max again, or make quota.preemption.delay on ${queue} long enough for running work to end`],
  };
}

function explainPreemption(snapshot: Snapshot, victim: PreemptedPod, message: string): Preemption {
  const said = preemptorIn(message);
  const guarantee = `To keep such pods, give ${victim.queue ?? "their queue"} a guarantee that covers them`;
  if (!said) {
    const isByPriority = victim.events.some((event) => isPreemption(event) && event.from === "default-scheduler");
    return {
      why: isByPriority ? "by the default scheduler, for a pod of a higher priority" : "",
      evidence: [message ? `Its last word: "${excerpt(message, 300)}"` : NAMES_NO_PREEMPTOR],
      fixes: isByPriority
        ? ["Give such pods a higher PriorityClass. That scheduler knows nothing of queues"]
        : [`${guarantee}. Against a DaemonSet's pod, only a higher priority helps`],
    };
  }
  const { uid, application = "", queue } = said;
  if (uid === undefined) return forLoweredMax(queue);
  const { name, daemonSet, needsNode, isKnown } = identify(snapshot, uid, application);
  const isOthers = isWithheld(`${name} ${application}`);
  const who = isOthers ? "another tenant's pod" : (name ?? `a pod of application ${application}`);
  // A queue never preempts its own pods for its guarantee.
  if (needsNode || queue === victim.queue) {
    return {
      why: `for ${who}, of ${daemonSet ? `DaemonSet ${daemonSet}` : "a DaemonSet"}`,
      evidence: [
        "A DaemonSet's pod can run on one node only, and takes room there whatever any queue's guarantee or preemption.policy.",
      ],
      fixes: [AGAINST_A_DAEMONSET],
    };
  }
  const { preemptor = "That pod" } = victim;
  return {
    why: `for ${who}${isOthers ? "" : `, in queue ${queue}`}`,
    evidence: present(
      isKnown
        ? `${preemptor}'s queue was below its guarantee, and may then take back what other queues use beyond theirs.`
        : `${preemptor} is not in this evidence. Either its queue was below its guarantee, or it was a DaemonSet's.`,
      name && `It belongs to application ${application}.`,
    ),
    fixes: present(
      `${guarantee}, or set preemption.policy to disabled there`,
      !isKnown && "If it was a DaemonSet's, only a higher priority protects them",
    ),
  };
}

function queueInHistory({ evidence }: Snapshot, id: string | undefined): string | undefined {
  return id && evidence.history?.events.findLast(({ application, queue }) => application === id && queue)?.queue;
}

export function preemptionOf(snapshot: Snapshot, victim: PreemptedPod, knowledge: Knowledge): CauseFinding | undefined {
  const recorded = snapshot.evidence.history?.events.filter(({ uid }) => uid && uid === victim.uid) ?? [];
  const marks = recorded.filter(({ kind, detail }) => kind === "preempted" || detail === "preempted");
  const message = marks.find((mark) => mark.message)?.message ?? victim.events.findLast(isPreemption)?.message;
  if (message === undefined && marks.length === 0) return undefined;
  const queue = victim.queue ?? queueInHistory(snapshot, recorded[0]?.application);
  const { why, evidence, fixes } = explainPreemption(snapshot, { ...victim, queue }, message ?? "");
  const summary = `${victim.lead}: ${present("it was preempted", why).join(" ")}.`;
  return findingOf(knowledge, "pod-preempted", "warning", summary, {
    evidence,
    fixes: fixes.map((fix) => ({ summary: fix })),
  });
}
