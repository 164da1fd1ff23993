import { distance } from "fastest-levenshtein";
import type { Pod } from "../../model/pod.ts";
import { hidesMetadata, type Identity, YUNIKORN_PREFIX } from "../../model/pod-identity.ts";
import type { PartitionConfig, PlacementRule } from "../../model/queue-config.ts";
import { isWithinQueue, type Queue } from "../../model/scheduler.ts";
import { maySubmit } from "../../queue-config/placement/acl.ts";
import { type Placement, place } from "../../queue-config/placement/place.ts";
import { queuesUnder, showsEveryQueue } from "./queues.ts";
import type { Situation } from "./situation.ts";
import { isOwnQueue, type Snapshot } from "./snapshot.ts";

function chainOf(rule: PlacementRule | undefined): PlacementRule[] {
  return rule ? [rule, ...chainOf(rule.parent)] : [];
}

/** Whether the rules go by something that the evidence does not show of the pod. */
function readsUnknown(config: PartitionConfig, pod: Pod, identity: Identity, requestedQueue?: string): boolean {
  if (!pod.hidden && !identity.isPartial) return false;
  const rules = config.placementRules.flatMap(chainOf);
  const has = (name: string): boolean => rules.some((rule) => rule.name.toLowerCase() === name);
  return (
    (requestedQueue === undefined && hidesMetadata(pod) && (has("provided") || rules.length === 0)) ||
    (pod.namespace === "" && has("tag")) ||
    (identity.user === "" && has("user")) ||
    (identity.isPartial === true && rules.some(({ filter }) => filter?.users.length || filter?.groups.length))
  );
}

/** Where the pod's application would go if it arrived now. Unknown without the configuration, or what its rules read. */
export function placeNow(
  { config, configured, queues, release, evidence }: Snapshot,
  { pod, identity, requestedQueue }: { pod: Pod; identity: Identity; requestedQueue?: string },
): Placement | undefined {
  if (!config || !queues || readsUnknown(config, pod, identity, requestedQueue)) return undefined;
  const parentQueue = evidence.namespaces?.get(pod.namespace)?.annotations[`${YUNIKORN_PREFIX}parentqueue`];
  const placement = place(
    { requestedQueue, identity, namespace: pod.namespace, parentQueue },
    {
      rules: config.placementRules,
      configured,
      queues: showsEveryQueue(evidence) ? queues : queuesUnder(config, queues, release),
      release,
    },
  );
  return identity.isPartial && placement.refusals.some(({ reason }) => reason === "acl") ? undefined : placement;
}

/** The configured leaves that the pod's user may submit to, nearest in name to `near` first. */
export function openQueues({ snapshot, task }: Situation, near: string): Queue[] {
  const farness = ({ path }: Queue): number => (isWithinQueue(path, near) ? 0 : distance(path, near));
  return [...(snapshot.queues?.values() ?? [])]
    .filter(({ isLeaf, isManaged, draining }) => isLeaf && isManaged && !draining)
    .filter(({ path }) => isOwnQueue(snapshot, path) && maySubmit(snapshot.configured, path, task.identity))
    .map((queue) => ({ queue, farness: farness(queue) }))
    .sort((left, right) => left.farness - right.farness)
    .map(({ queue }) => queue);
}

const MOST_TYPING_SLIPS = 2;

/** The queue that was probably meant: one a slip or two away, or the same path with `root.` before it. */
export function likelyMeant(situation: Situation, missing: string): string | undefined {
  const written = missing.replaceAll("_dot_", ".");
  const open = openQueues(situation, written).filter(({ path }) => path !== missing);
  const near = open.find(({ path }) => distance(path, written) <= MOST_TYPING_SLIPS);
  return (near ?? open.find(({ path }) => path.endsWith(written.slice("root".length))))?.path;
}
