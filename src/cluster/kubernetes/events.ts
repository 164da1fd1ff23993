import { oldestFirst } from "../../evidence/kubernetes/objects.ts";
import { indexBy } from "../../model/collections.ts";
import type { History, PodNote } from "../../model/history.ts";
import type { ClusterEvent } from "../../model/kubernetes.ts";
import { MOST_NARROW_READS } from "../limits.ts";
import type { ApiServer, Selection } from "./api-server.ts";
import { EVENTS } from "./kinds.ts";
import { type AskedPods, isInGang, isObjectName } from "./pods.ts";

/** Most of a cluster's events are the kubelet's, about pods that started well. */
const NOT_ROUTINE = ["Pulling", "Pulled", "Created", "Started"].map((reason) => `reason!=${reason}`).join(",");

function about(name: string, namespace?: string): Selection {
  return { namespace, fields: `involvedObject.name=${name}` };
}

function selectionsFor({ namespace, named, pods }: AskedPods, name: string | undefined): Selection[] {
  if (namespace !== undefined && !isObjectName(namespace)) return [];
  // A gang's events go to its first pod and to its placeholders, which may be gone.
  if (named.length > 0 && !named.some(isInGang)) {
    const narrow = named.flatMap((pod) => [pod.name, ...(pod.claims ?? [])].map((each) => about(each, pod.namespace)));
    if (narrow.length <= MOST_NARROW_READS) return narrow;
  }
  if (namespace !== undefined) {
    const isElsewhere = name !== undefined && pods.some((pod) => pod.namespace !== namespace);
    return [{ namespace, fields: NOT_ROUTINE }, ...(isElsewhere ? [about(name)] : [])];
  }
  const namespaces = new Set(pods.map((pod) => pod.namespace));
  if (namespaces.size > MOST_NARROW_READS) return [{ fields: NOT_ROUTINE }];
  return [
    ...[...namespaces].map((each) => ({ namespace: each, fields: NOT_ROUTINE })),
    // What is left of a pod that is gone, and of a workload that could not create any.
    ...(name !== undefined && isObjectName(name) ? [about(name)] : []),
    { fields: "reason=FailedCreate" },
  ];
}

/** Oldest first. */
export async function readEvents(api: ApiServer, subjects: AskedPods, name?: string): Promise<ClusterEvent[]> {
  const selections = selectionsFor(subjects, name);
  const lists = await Promise.all(selections.map((selection) => api.list(EVENTS, selection)));
  // Lists of the whole cluster repeat what those of single namespaces hold.
  return [...indexBy(lists.flat(), JSON.stringify).values()].sort(oldestFirst);
}

/** The scheduler's events have only UIDs. For an hour, the shim's last event about a pod has its name as well. */
export async function readEndedPods(api: ApiServer): Promise<PodNote[]> {
  const events = await api.list(EVENTS, { fields: "reason=TaskCompleted" }).catch(() => []);
  return events.flatMap(({ about: { uid, name, namespace } }) => (uid && namespace ? { uid, name, namespace } : []));
}

export async function withEndedPods(api: ApiServer, history: History): Promise<History> {
  return { ...history, pods: indexBy(await readEndedPods(api), ({ uid }) => uid) };
}
