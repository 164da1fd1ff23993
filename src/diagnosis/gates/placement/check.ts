import { present } from "../../../model/collections.ts";
import { isHidden, type Pod } from "../../../model/pod.ts";
import { requestedQueueOf } from "../../../model/pod-identity.ts";
import { filterResources, fitsIn } from "../../../model/resources.ts";
import { requestedPath } from "../../../model/scheduler.ts";
import type { Placement, Refusal } from "../../../queue-config/placement/place.ts";
import { likelyMeant, placeNow } from "../../snapshot/placement.ts";
import { showsEveryQueue } from "../../snapshot/queues.ts";
import { hasSaid, lastSaid } from "../../snapshot/reported.ts";
import type { PodTask, Situation } from "../../snapshot/situation.ts";
import { isOwnQueue } from "../../snapshot/snapshot.ts";
import type { GateResult, Missing } from "../cause.ts";
import { applicationRejected, queueDiffers, refusedPlacement } from "./causes.ts";

interface Placed extends GateResult {
  /** Where the pod is or, after a refusal, where it was meant to go. */
  queue?: string;
}

/** Rejections of a gang come after placement, and are the gang gate's to explain. */
export const GANG_REJECTION: RegExp = /task group request|cannot (?:run|fit) application/;

/** The scheduler's words if it rejected the pod's application, which may be none. */
export function rejectionOf({ pod, ended, reported }: PodTask): string | undefined {
  const event = lastSaid(reported, /ApplicationRejected/);
  const wasRejected = pod.reason === "ApplicationRejected" || event !== undefined;
  if (!wasRejected && !(ended?.state === "Rejected" && isHidden(pod, "spec"))) return undefined;
  const said = event?.message.replace(/^.*?ApplicationRejected:? ?/s, "");
  return (said?.endsWith("...") ? ended?.rejection : said) ?? ended?.rejection ?? pod.message ?? said ?? "";
}

function mainRefusal(refusals: Refusal[]): Refusal | undefined {
  const named = refusals.filter(({ queue, rule }) => queue !== undefined && rule !== "default");
  const error = refusals.find(({ reason }) => reason === "error");
  return error ?? named.find(({ rule }) => rule === "provided") ?? named[0] ?? refusals.find(({ queue }) => queue);
}

/** The file alone does not show a removed queue, but pods that still run in it do. */
function orDraining({ snapshot }: Situation, refusal: Refusal | undefined): Refusal | undefined {
  if (refusal?.reason !== "not-found" || (snapshot.evidence.queues && showsEveryQueue(snapshot.evidence)))
    return refusal;
  const runsThere = (pod: Pod): boolean =>
    pod.schedulerName === "yunikorn" && requestedQueueOf(pod, snapshot.release)?.toLowerCase() === refusal.queue;
  return snapshot.lookups.boundPods().some(runsThere) ? { ...refusal, reason: "draining" } : refusal;
}

function intendedQueue(situation: Situation, refusal: Refusal | undefined): string | undefined {
  if (refusal?.reason === "not-found") return likelyMeant(situation, refusal.queue ?? "");
  const queue = refusal?.reason === "acl" || refusal?.reason === "parent" ? refusal.queue : undefined;
  // Naming a queue in a pod must not show that queue's limits and use.
  return queue !== undefined && isOwnQueue(situation.snapshot, queue) ? queue : undefined;
}

function inQueue(situation: Situation, queue: string, now: Placement | undefined): Placed {
  const requested = situation.task.requestedQueue?.toLowerCase();
  const named = requested && requestedPath(requested);
  // Up to 1.5.1 the admission controller labels every pod root.default, whatever the rules then do.
  const differs = named && named !== queue && named !== "root.default" && !queue.endsWith(`.${requested}`);
  return { queue, causes: present(differs && queueDiffers(situation, queue, named, now)), passed: ["placement"] };
}

/** Without the rules, the queue that the pod names is taken for its own only if as much as it asks for waits there. */
function namedQueue({ snapshot, task }: Situation): string | undefined {
  const path = task.requestedQueue && requestedPath(task.requestedQueue);
  const queue = snapshot.evidence.queues?.get(path ?? "");
  const asked = filterResources(task.size, (name) => name !== "pods");
  // Before 1.2 a queue tells neither its applications nor what waits.
  const mayWaitThere = queue?.pending ? fitsIn(queue.pending, asked) : queue?.runningApplications === undefined;
  return queue?.isLeaf && asked.size > 0 && mayWaitThere ? path : undefined;
}

export function checkPlacement(situation: Situation): Placed {
  const { snapshot, task } = situation;
  const now = placeNow(snapshot, task);
  if (task.application) return inQueue(situation, task.application.queue, now);

  const rejection = rejectionOf(task);
  const rejected = rejection !== undefined && !GANG_REJECTION.test(rejection);
  const wasAccepted = rejection === undefined && hasSaid(task.reported, /is queued and waiting|placeholders/);
  if (now && now.queue === undefined && !wasAccepted && (rejected || rejection === undefined)) {
    const refusal = orDraining(situation, mainRefusal(now.refusals));
    return { causes: [refusedPlacement(situation, now.refusals, refusal)], queue: intendedQueue(situation, refusal) };
  }
  const missing: Missing[] = now ? [] : [snapshot.config ? "pod-spec" : "configuration"];
  if (rejected)
    return { causes: [applicationRejected(situation, rejection, now !== undefined)], queue: now?.queue, missing };
  const queue =
    task.reported.quota?.queue ?? now?.queue ?? /queue (root\S*) /.exec(rejection ?? "")?.[1] ?? namedQueue(situation);
  if (queue === undefined) return { causes: [], missing: [snapshot.config ? "pod-spec" : "queues"] };
  return now ? inQueue(situation, queue, now) : { ...inQueue(situation, queue, now), passed: [] };
}
