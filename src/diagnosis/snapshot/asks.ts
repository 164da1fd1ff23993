import { type Pod, podKey } from "../../model/pod.ts";
import { isPlaceholder } from "../../model/pod-identity.ts";
import { podSize } from "../../model/pod-size.ts";
import type { Resources } from "../../model/resources.ts";
import type { Ask } from "../../model/scheduler.ts";
import { taskGroupNameOf } from "../../model/task-groups.ts";
import type { Snapshot } from "./snapshot.ts";

function requiredNodeOf({ owners, affinity }: Pod): string | undefined {
  if (!owners?.some(({ kind }) => kind === "DaemonSet")) return undefined;
  const terms = affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms ?? [];
  const fields = terms.flatMap(({ matchFields = [] }) => matchFields);
  return fields.find(({ key, operator }) => key === "metadata.name" && operator === "In")?.values?.[0];
}

/** What the shim would ask the core for. */
export function askFor({ release }: Snapshot, pod: Pod, size: Resources = podSize(pod, release)): Ask {
  return {
    uid: pod.uid ?? podKey(pod),
    pod: podKey(pod),
    resources: size,
    priority: pod.priority ?? 0,
    requestedAt: pod.createdAt,
    nodeName: pod.nodeName,
    placeholder: isPlaceholder(pod),
    taskGroup: taskGroupNameOf(pod.annotations),
    requiredNode: requiredNodeOf(pod),
  };
}
