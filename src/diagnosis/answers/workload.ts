import type { Knowledge } from "../../knowledge/knowledge.ts";
import { present } from "../../model/collections.ts";
import { listsPods } from "../../model/evidence.ts";
import type { ClusterEvent, Workload } from "../../model/kubernetes.ts";
import { counted, excerpt, listed } from "../../model/phrases.ts";
import { hasEnded, type Pod } from "../../model/pod.ts";
import { shell } from "../../model/shell.ts";
import type { Target } from "../../model/target.ts";
import { type CauseFinding, findingOf } from "../finding.ts";
import { whyUntrusted } from "../gates/admission.ts";
import { fullQuota, rangesBehind } from "../gates/namespace-limits.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";

// A workload is judged by the pods that it wants. One that the API server refused was never made, so it is not Pending.

/** Kubernetes lets a controller repeat its complaint only once in five minutes. */
const REPEATED_WITHIN_MS = 6 * 60_000;

interface Shortfall {
  /** The start of the verdict, such as `Job retail/orders has no pod`. */
  lead: string;
  namespace: string;
}

function quotaRefuses({ lead, namespace }: Shortfall, quota: string, why: string, knowledge: Knowledge): CauseFinding {
  const summary = `${lead} because ResourceQuota ${quota} refuses to let a pod be created.`;
  const evidence = [why, "That is Kubernetes' own quota, which rejects a pod before YuniKorn could queue it."];
  const command = shell`kubectl -n ${namespace} describe resourcequota ${quota}`;
  const fixes = [
    { summary: "Meet or raise that quota, or delete it and let the queue's max do the limiting", command },
  ];
  return findingOf(knowledge, "resource-quota-denied", "blocker", summary, { evidence, fixes });
}

function creationRefused(
  snapshot: Snapshot,
  shortfall: Shortfall,
  text: string,
  knowledge: Knowledge,
): CauseFinding | undefined {
  const { lead, namespace } = shortfall;
  const quote = `Kubernetes says: "${excerpt(text, 450)}"`;
  const quota = /(?:exceeded|failed) quota: ([\w.-]*\w)/.exec(text)?.[1];
  if (quota !== undefined) return quotaRefuses(shortfall, quota, quote, knowledge);
  const denied = (because: string, fix: { summary: string; command?: string }, more?: string): CauseFinding =>
    findingOf(knowledge, "admission-denied", "blocker", `${lead} because ${because}.`, {
      evidence: present(more, quote),
      fixes: [{ summary: fix.summary, command: fix.command }],
    });
  const ranges = rangesBehind(snapshot.evidence, namespace, text);
  if (ranges) {
    return denied(`${ranges.length > 0 ? `LimitRange ${listed(ranges, 3, "or")}` : "a LimitRange"} refuses its pods`, {
      summary: "Bring the template's requests and limits within that range, or widen it",
      command: shell`kubectl -n ${namespace} describe limitrange`,
    });
  }
  const untrusted = whyUntrusted(snapshot, text);
  if (untrusted)
    return denied("YuniKorn's admission controller refuses its pods", untrusted.remedy, untrusted.sentence);
  const webhook = /webhook \\?"([^"\\]+)/.exec(text)?.[1];
  if (webhook === undefined && !/is forbidden|Error creating/.test(text)) return undefined;
  const refuser = webhook ? `admission webhook ${webhook}` : "the API server";
  return text.includes("failed calling webhook")
    ? denied(`${refuser} does not answer`, { summary: "Bring that webhook's service back" })
    : denied(`${refuser} refuses to create one`, { summary: "Correct what the message names in the pod's template" });
}

/** The workload of that name, and those that it made: a Deployment's ReplicaSets, or a CronJob's Jobs. */
function familyOf({ evidence: { workloads = [] } }: Snapshot, { kind, namespace, name }: Target): Workload[] {
  const named = workloads.filter((one) => one.name === name && (namespace ?? one.namespace) === one.namespace);
  const head = named.find((one) => one.kind.toLowerCase() === kind) ?? named[0];
  if (!head) return [];
  const isChild = (one: Workload): boolean =>
    one.namespace === head.namespace &&
    (one.owners ?? []).some((owner) => owner.name === name && owner.kind === head.kind);
  return [head, ...workloads.filter(isChild)];
}

function lastComplaint(
  { evidence }: Snapshot,
  { namespace, name }: Target,
  family: Workload[],
): ClusterEvent | undefined {
  const names = new Set([name, ...family.map((one) => one.name)]);
  return evidence.events?.findLast(({ type, about }) => {
    const kind = about.kind.toLowerCase();
    if (type !== "Warning" || kind === "pod") return false;
    if (namespace !== undefined && (about.namespace ?? namespace) !== namespace) return false;
    return (
      name === undefined ||
      names.has(about.name) ||
      (kind === "replicaset" && names.has(about.name.replace(/-\w+$/, "")))
    );
  });
}

/** Whether a pod that it had would be in the evidence. */
export function showsPods({ evidence }: Snapshot): boolean {
  return evidence.complete.has("pods") || (listsPods(evidence) && evidence.pods !== undefined);
}

/** A pod that was made since shows that the refusal is over. */
function isOver({ lastSeenAt = Infinity }: ClusterEvent, members: readonly Pod[], slackMs: number): boolean {
  return members.some(({ createdAt = 0 }) => createdAt > lastSeenAt + slackMs);
}

/** Its status may be older than the pods that were read. */
function countedAgain(workload: Workload, members: readonly Pod[]): Workload {
  const { pods, name } = workload;
  const own = members.filter((pod) => !hasEnded(pod) && !pod.deleting && pod.owners?.some((one) => one.name === name));
  return pods ? { ...workload, pods: { ...pods, made: Math.max(pods.made, own.length) } } : workload;
}

function fromEventsAlone(snapshot: Snapshot, complaint: ClusterEvent, members: readonly Pod[], knowledge: Knowledge) {
  const { about, message } = complaint;
  if (isOver(complaint, members, 0)) return undefined;
  const object = about.name ? `${about.kind} ${present(about.namespace, about.name).join("/")}` : `The ${about.kind}`;
  const lead = `${object} ${members.length > 0 || !showsPods(snapshot) ? "lacks pods" : "has no pod"}`;
  return creationRefused(snapshot, { lead, namespace: about.namespace ?? "NAMESPACE" }, message, knowledge);
}

function leadOf(head: Workload, short: Workload | undefined, members: readonly Pod[]): string {
  const object = `${head.kind} ${head.namespace}/${head.name}`;
  if (!short?.pods || (members.length === 0 && short.pods.made === 0)) return `${object} has no pod`;
  const whose = short === head ? "it" : `its ${short.kind} ${short.name}`;
  return `${object} has ${short.pods.made} of the ${counted(short.pods.wanted, "pod")} that ${whose} wants`;
}

/** Why the workload has fewer pods than it wants. Nothing if it has them all. `members` are the pods that it has. */
export function missingPodsOf(
  snapshot: Snapshot,
  target: Target,
  members: readonly Pod[],
  knowledge: Knowledge,
): CauseFinding | undefined {
  const family = familyOf(snapshot, target).map((one) => countedAgain(one, members));
  const [head] = family;
  const complaint = lastComplaint(snapshot, { ...target, namespace: head?.namespace ?? target.namespace }, family);
  const short = family.find(({ pods }) => pods && pods.made < pods.wanted);
  // A rollout's refused pod shows only in its ReplicaSet.
  const isCounted = family.some(({ kind, pods }) => pods && kind !== "Deployment");
  const told = complaint && !short && !isCounted ? fromEventsAlone(snapshot, complaint, members, knowledge) : undefined;
  const hasPods = members.length > 0 || family.some(({ pods }) => pods?.made);
  if (told || !head || (!short && hasPods)) return told;

  const { kind, namespace, name, suspended, status } = head;
  const shortfall = { lead: leadOf(head, short, members), namespace };
  const command = shell`kubectl -n ${namespace} describe ${kind.toLowerCase()} ${name}`;
  if (suspended && !short) {
    const fixes = [{ summary: "Set spec.suspend to false, or ask the controller that suspended it", command }];
    return findingOf(knowledge, "workload-suspended", "blocker", `${shortfall.lead} because it is suspended.`, {
      fixes,
    });
  }
  const words = present(
    short && complaint && !isOver(complaint, members, REPEATED_WITHIN_MS) && complaint.message,
    short?.status,
    status,
  );
  const [refusal] = words.flatMap((text) => creationRefused(snapshot, shortfall, text, knowledge) ?? []);
  if (refusal) return refusal;
  // A StatefulSet makes its next pod only once the others are ready, so a full quota may not be what holds it.
  const isHeldBack = kind === "StatefulSet" && members.some(({ phase }) => phase !== "Running");
  if (isHeldBack) return undefined;
  const quota = short?.podRequests && fullQuota(snapshot.evidence, namespace, short.podRequests, "a pod needs");
  if (quota) return quotaRefuses(shortfall, quota.name, quota.sentence, knowledge);
  const rest = hasPods ? ". YuniKorn can schedule only pods that exist" : ", so YuniKorn has nothing to schedule";
  const summary =
    short || showsPods(snapshot) ? `${shortfall.lead}${rest}.` : `These files show no pod of ${namespace}/${name}.`;
  return findingOf(knowledge, "workload-without-pods", "info", summary, {
    evidence: present(status && `Its controller says: "${excerpt(status, 300)}"`),
    fixes: [{ summary: "Its controller creates the pods. See what it reports", command }],
  });
}
