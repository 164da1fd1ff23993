import { kept } from "../../../model/collections.ts";
import type { ClusterEvent } from "../../../model/kubernetes.ts";
import { listed } from "../../../model/phrases.ts";
import { shell } from "../../../model/shell.ts";
import { derive } from "../../snapshot/reads.ts";
import type { Situation } from "../../snapshot/situation.ts";
import { type Cause, warning } from "../cause.ts";
import { fullQuota, limitsIn } from "../namespace-limits.ts";
import { sizeOfPlaceholders, taskGroupsFor } from "./placeholders.ts";

// A gang whose placeholder the API server refuses goes on as ordinary pods.

const fallenBack = new WeakMap<readonly ClusterEvent[], ReadonlySet<string>>();

/** From 1.6 the gang's first pod is told, and not why. */
function applicationsThatFellBack(events: readonly ClusterEvent[]): ReadonlySet<string> {
  const idIn = ({ type, message }: ClusterEvent) =>
    (type === "Warning" && /^Application (\S+) fall back to normal scheduling/.exec(message)?.[1]) || [];
  return kept(fallenBack, events, () => new Set(events.flatMap(idIn)));
}

function whatRefused(situation: Situation): string {
  const { evidence } = situation.snapshot;
  const { namespace } = situation.task.pod;
  const need = sizeOfPlaceholders(situation, taskGroupsFor(situation)?.groups ?? []);
  const quota = fullQuota(evidence, namespace, need, "the placeholders need");
  if (quota) return quota.sentence;
  const suspects = limitsIn(evidence, namespace).map(({ kind, name }) => `${kind} ${name}`);
  const suspect =
    suspects.length > 0 ? `It may be ${listed(suspects, 3, "or")}.` : "Often a ResourceQuota or a webhook is why.";
  return `${suspect} The scheduler's log has the refusal, at "failed to create placeholder pod".`;
}

export function gangFellBack(situation: Situation): Cause | undefined {
  const { snapshot, task } = situation;
  const events = snapshot.lookups.notableEvents();
  if (!derive(task, ({ applicationId }) => applicationsThatFellBack(events).has(applicationId))) return undefined;
  return warning(
    "gang-fell-back",
    "its application is no longer a gang",
    () => [
      "The API server refused a placeholder, so its pods are scheduled one by one, with no room kept for the rest.",
      whatRefused(situation),
    ],
    () => [
      {
        summary: "Let the namespace hold the placeholders and the real pods at once, and submit the gang again",
        command: shell`kubectl -n ${task.pod.namespace} describe resourcequota,limitrange`,
      },
    ],
  );
}
