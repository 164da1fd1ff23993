import { distinct, present } from "../../model/collections.ts";
import type { ClusterEvent } from "../../model/kubernetes.ts";
import { counted, excerpt } from "../../model/phrases.ts";
import { isHidden, type Labels, type Pod } from "../../model/pod.ts";
import { formatResources } from "../../model/quantity.ts";
import { filterResources, type Resources } from "../../model/resources.ts";
import { gangPolicyOf, taskGroupNameOf, taskGroupsOf } from "../../model/task-groups.ts";

// All of a pod that may go to the mailing list. Its images, commands, environment and other annotations may not.

const MOST_EVENTS = 6;
const MOST_GROUPS = 6;
const LONGEST_EVENT = 400;

function selectorOf(labels: Labels | undefined): string {
  return Object.entries(labels ?? {})
    .map(([key, value]) => `${key}=${value}`)
    .join(", ");
}

export function describePod(pod: Pod, requests: Resources): string[] {
  const size = filterResources(requests, (name) => name !== "pods");
  const isSizeKnown = size.size > 0 || (pod.containers.length > 0 && !isHidden(pod, "spec"));
  const { groups = [] } = taskGroupsOf(pod.annotations) ?? {};
  const { hard, timeoutSeconds } = gangPolicyOf(pod.annotations);
  const [selector, member] = [selectorOf(pod.nodeSelector), taskGroupNameOf(pod.annotations)];
  const tolerated = (pod.tolerations ?? []).flatMap(({ key = "any" }) =>
    key.startsWith("node.kubernetes.io/") ? [] : key,
  );
  return present(
    isSizeKnown && `Requests: ${formatResources(size)}`,
    Boolean(pod.priority) && `Priority: ${pod.priority}`,
    selector && `Node selector: ${selector}`,
    tolerated.length > 0 && `Tolerates: ${tolerated.join(", ")}`,
    member && `Belongs to task group ${member}`,
    ...groups.slice(0, MOST_GROUPS).map(({ name, minMember, minResource, nodeSelector }) => {
      const where = selectorOf(nodeSelector);
      return `Task group ${name}: ${counted(minMember, "member")} of ${formatResources(minResource)}${where && `, on ${where}`}`;
    }),
    groups.length > 0 && `Gang style: ${hard ? "Hard" : "Soft"}, with a timeout of ${timeoutSeconds} seconds`,
  );
}

/** The newest, each once. */
export function describeEvents(events: readonly ClusterEvent[]): string[] {
  const lines = events.map(
    ({ type, reason, from, message }) =>
      `${present(type, reason, from && `(${from})`).join(" ")}: ${excerpt(message, LONGEST_EVENT)}`,
  );
  return distinct(lines.reverse()).slice(0, MOST_EVENTS).reverse();
}
