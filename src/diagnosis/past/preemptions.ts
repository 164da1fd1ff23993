import type { Knowledge } from "../../knowledge/knowledge.ts";
import type { Answer } from "../../model/answer.ts";
import { distinct, groupBy, largestFirst, present } from "../../model/collections.ts";
import type { Span } from "../../model/history.ts";
import { counted, listed } from "../../model/phrases.ts";
import { podKey } from "../../model/pod.ts";
import { isWithinQueue } from "../../model/scheduler.ts";
import { isWithheld } from "../../model/scope.ts";
import type { Target } from "../../model/target.ts";
import { NAMES_NO_PREEMPTOR, preemptionOf } from "../answers/victim.ts";
import { podsInSight } from "../snapshot/search.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { answerSpan } from "./answer-span.ts";
import { CANNOT_TELL, endOf, killLines, killOf, wasPreempted } from "./endings.ts";
import { type Life, livesOf } from "./lives.ts";
import { type Past, podInPast } from "./past.ts";

function killedIn(past: Past, { from, to }: Span): Life[] {
  const ends = past.history.events.filter(
    ({ kind, detail = "stopped" }) =>
      kind === "preempted" || (kind === "released" && detail !== "stopped" && detail !== "replaced"),
  );
  return distinct(ends.flatMap(({ application }) => application ?? []))
    .filter((id) => !isWithheld(id))
    .flatMap((id) => livesOf(past, id))
    .filter((life) => killOf(past, life) && (endOf(life) ?? 0) >= from && (endOf(life) ?? 0) <= to);
}

/** A pod whose name is lost is in the namespace of its application's other pods. */
function namespacesOf(past: Past): (life: Life) => string | undefined {
  const notes = past.notes();
  const ofApplication = new Map<string | undefined, string>();
  for (const { uid = "", application } of [...notes.values(), ...past.history.events]) {
    const known = notes.get(uid);
    if (known && application) ofApplication.set(application, known.namespace);
  }
  return ({ uid, application }) => notes.get(uid)?.namespace ?? ofApplication.get(application);
}

function leadOf(past: Past, { uid, application }: Life): string {
  return past.notes().has(uid) ? `Pod ${podInPast(past, uid, application)}` : `A pod of ${application}`;
}

/** What the kubelet ended, of which the scheduler knows nothing. It shows only while the pod is still there. */
function kubeletsKills(snapshot: Snapshot, { namespace }: Target): string[] {
  const pods = namespace === undefined ? [] : podsInSight(snapshot, { namespace });
  const byReason = groupBy(pods, ({ reason, containers }) =>
    [reason, ...containers.map(({ lastEnd }) => lastEnd?.reason)].find(
      (one) => one === "Evicted" || one === "OOMKilled",
    ),
  );
  return [...byReason].map(
    ([reason, own]) => `By the kubelet, at a time that I do not have: ${listed(own.map(podKey))} (${reason}).`,
  );
}

/** What the scheduler ended in a span, in the whole cluster or in the target's namespace or queue. */
export function reportPreemptions(
  snapshot: Snapshot,
  when: string | undefined,
  target: Target,
  knowledge: Knowledge,
): Answer {
  const { namespace, queue } = target;
  return answerSpan(snapshot, when, (past, span, during) => {
    const namespaceOf = namespacesOf(past);
    const inQueue = killedIn(past, span).filter(
      ({ application }) => !queue || isWithinQueue(past.queueOf(application) ?? "", queue.toLowerCase()),
    );
    const killed = inQueue.filter((life) => !namespace || namespaceOf(life) === namespace);
    const unplaced = namespace ? inQueue.filter((life) => wasPreempted(life) && !namespaceOf(life)).length : 0;
    const [victims, others] = [killed.filter(wasPreempted), killed.filter((life) => !wasPreempted(life))];
    const [newest] = largestFirst(victims, (life) => endOf(life) ?? 0);
    const victim = newest && { lead: leadOf(past, newest), uid: newest.uid, events: [] };
    const queues = largestFirst(
      groupBy(victims, ({ application }) => past.queueOf(application)),
      ([, own]) => own.length,
    );
    const from = queues.map(([path, { length }]) => (queues.length > 1 ? `${path} (${length})` : path));
    const whose = snapshot.scope.namespaces === "all" || namespace ? "" : " of yours";
    const where = present(namespace && ` in namespace ${namespace}`, queue && ` in ${queue}`).join("");
    const lost = others.filter(({ ended }) => ended?.detail === "node-removed").length;
    const howMany = victims.length > 0 ? counted(victims.length, "pod") : "No pod";
    return {
      verdict: `${howMany}${whose}${where} ${victims.length > 1 ? "were" : "was"} preempted ${during}${from.length > 0 ? `, from ${listed(from)}` : ""}.${lost > 0 ? ` ${counted(lost, "pod was", "pods were")} lost with a node.` : ""}`,
      lines: [...killLines(past, victims), ...killLines(past, others), ...kubeletsKills(snapshot, target)],
      findings: present(victim && preemptionOf(snapshot, victim, knowledge)),
      more: [
        victims.length === 1 &&
          victim &&
          preemptionOf(snapshot, { ...victim, preemptor: "The preempting pod" }, knowledge)?.evidence[0],
        killed.length === 0 &&
          namespace &&
          snapshot.evidence.namespaces?.has(namespace) === false &&
          `There is no namespace ${namespace} now.`,
        victims.length > 0 && "`story` with a pod's name tells why, and how to keep such pods.",
        victims.some(({ preempted }) => !preempted?.message) && NAMES_NO_PREEMPTOR,
        victims.some(({ uid }) => !past.notes().has(uid)) &&
          "Events name a pod only by its UID, and Kubernetes forgets a deleted pod's name within an hour.",
        whose &&
          victims.length === 0 &&
          "I can tell that a deleted pod was yours only if I, or Kubernetes' events of the last hour, saw its name.",
        unplaced > 0 &&
          `${counted(unplaced, "more pod")} of a namespace that I cannot tell ${unplaced > 1 ? "were" : "was"} preempted.`,
        killed.length === 0 && namespace && CANNOT_TELL,
      ],
    };
  });
}
