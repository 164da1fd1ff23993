import type { Pod } from "../../model/pod.ts";
import type { Ask } from "../../model/scheduler.ts";
import type { TaskGroup } from "../../model/task-groups.ts";
import type { PodInput } from "../../simulation/input.ts";
import { showsNeighboursOf } from "../gates/nodes/neighbours.ts";
import { askFor } from "../snapshot/asks.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { volumeTermsOf } from "./volumes.ts";

// Pods as the simulation takes them.

export function toPodInput(snapshot: Snapshot, ask: Ask, pod: Pod | undefined, isHeld: boolean = false): PodInput {
  const key = ask.pod ?? ask.uid;
  if (ask.nodeName) return { key, ask, pod };
  if (!pod || pod.hidden?.includes("spec")) return { key, ask, pod, isHeld, doubt: "pod-spec" };
  const volumes = volumeTermsOf(snapshot, pod);
  let doubt: PodInput["doubt"];
  if (pod.usesResourceClaims) doubt = "resource-claims";
  else if (volumes.includes(null)) doubt = "volumes";
  else if (pod.hidden?.some((part) => part !== "schedulerName" && part !== "gates")) doubt = "pod-spec";
  else if (!showsNeighboursOf(snapshot, pod)) doubt = "neighbours";
  return { key, ask, pod, isHeld, doubt, volumeTerms: volumes.filter((terms) => terms !== null) };
}

/** A placeholder takes its constraints from the task group, and only its priority from the first pod. */
export function placeholdersOf(snapshot: Snapshot, first: Pod, id: string, group: TaskGroup): PodInput[] {
  const { name, minMember, minResource, nodeSelector, tolerations, affinity, spread } = group;
  const { namespace, priority, preemptionPolicy } = first;
  const pod: Pod = {
    ...{ namespace, name, priority, preemptionPolicy, nodeSelector, tolerations, affinity, spread, annotations: {} },
    labels: { ...group.labels, "yunikorn.apache.org/app-id": id },
    containers: [{ name: "pause", role: "main", requests: minResource }],
  };
  const ask = { ...askFor(snapshot, pod), placeholder: true, taskGroup: name };
  return Array.from({ length: minMember }, (_, index) =>
    toPodInput(snapshot, { ...ask, pod: `${namespace}/tg-${id}-${name}-${index}` }, pod),
  );
}
