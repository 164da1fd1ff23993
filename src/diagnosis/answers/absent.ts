import { type Answer, type Gap, plainAnswer } from "../../model/answer.ts";
import { hasSource } from "../../model/evidence.ts";
import { code, list, note, paragraph, verdict } from "../../model/parts.ts";
import { excerpt, listed } from "../../model/phrases.ts";
import { type Pod, podKey } from "../../model/pod.ts";
import { shell } from "../../model/shell.ts";
import type { Target } from "../../model/target.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { answerFrom } from "./facts.ts";
import { describeGaps, isLiveRead } from "./gaps.ts";

const MOST_OFFERED = 5;

function typed({ namespace, name = "" }: Target): string {
  return excerpt(namespace ? `${namespace}/${name}` : name, 120);
}

export function podGap({ namespace, name, kind = "pod" }: Target): Gap {
  const within = namespace === undefined ? "" : shell` -n ${namespace}`;
  if (name === undefined) return { what: "the pod", command: `kubectl${within || " -n NAMESPACE"} describe pod POD` };
  return { what: `the ${kind}`, command: `kubectl${within} describe ${shell`${kind} ${name.replace(/^-+/, "")}`}` };
}

/** With no cluster and no files. */
export function askForPod(target: Target): Answer {
  const gap = podGap(target);
  const answer = plainAnswer(
    "needs-evidence",
    ...paragraph("I cannot see your cluster. Run this, then mention me with what it prints, pasted or as a file:"),
    ...code(gap.command),
    ...note("The pod's events tell a queue's limit from full nodes, a taint or a selector."),
  );
  return { ...answer, notChecked: [gap] };
}

export function offerPods(snapshot: Snapshot, question: string, pods: readonly Pod[]): Answer {
  const keys = pods.map(podKey);
  const body = [...verdict(question), ...list(undefined, keys, MOST_OFFERED)];
  return answerFrom(snapshot, "needs-evidence", body, { facts: { otherPods: keys.slice(0, MOST_OFFERED) } });
}

export function askWhichPod(snapshot: Snapshot, target: Target, pods: readonly Pod[]): Answer {
  const namespaces = pods.map(({ namespace }) => namespace);
  return offerPods(snapshot, `${typed(target)} is in ${listed(namespaces, MOST_OFFERED)}. Which do you mean?`, pods);
}

/** Nothing in the evidence goes by the name. Only a live read can tell that nothing does in the cluster. */
export function answerAbsent(snapshot: Snapshot, target: Target, near: readonly Pod[]): Answer {
  const { evidence } = snapshot;
  const otherPods = near.slice(0, MOST_OFFERED).map(podKey);
  const offer = list("Did you mean:", otherPods);
  const wasReadWhole = !evidence.gaps.some(({ hidesPods }) => hidesPods) || evidence.complete.has("pods");
  if (isLiveRead(evidence) && evidence.pods && wasReadWhole) {
    const advice = paragraph(
      offer.length === 0 && "Check the name and the namespace. `why-pending` alone lists what waits.",
    );
    const opening = verdict(`I find no pod, application or job named ${typed(target)}.`);
    const body = [...opening, ...offer, ...advice, ...note(describeGaps(evidence.gaps))];
    return answerFrom(snapshot, "answered", body, {
      notChecked: evidence.gaps,
      facts: { otherPods, podState: "gone" },
    });
  }
  const gap = podGap(target);
  const hasOnlyDump = !hasSource(evidence, "objects") && hasSource(evidence, "dump");
  const body = [
    ...verdict(`${isLiveRead(evidence) ? "I could not read" : "These files do not show"} ${typed(target)}.`),
    ...paragraph(
      hasOnlyDump &&
        (snapshot.applications.every(({ asks }) => asks)
          ? "A state dump lacks a pod that was rejected or has failed, one with another schedulerName, and one that came later."
          : "The state dump of 1.0 names no waiting pod."),
      describeGaps(evidence.gaps),
    ),
    ...offer,
    ...paragraph(`${offer.length > 0 ? "If not, send" : "Send"} me what this prints:`),
    ...code(gap.command),
  ];
  return answerFrom(snapshot, "needs-evidence", body, { notChecked: [gap, ...evidence.gaps], facts: { otherPods } });
}
