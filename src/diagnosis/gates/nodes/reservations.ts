import { distinct } from "../../../model/collections.ts";
import { counted, listed } from "../../../model/phrases.ts";
import { fitsIn, NO_RESOURCES, type Resources } from "../../../model/resources.ts";
import { isWithheld } from "../../../model/scope.ts";
import type { Remedy } from "../cause.ts";
import type { Funnel } from "./funnel.ts";

/** The nodes that have room for the pod and are kept for others, and those others. */
function reservationsOf(
  { hosts, situation: { snapshot, task } }: Funnel,
  size: Resources,
): { nodes: string[]; pods: string[] } {
  const own = new Set(
    task.application?.asks?.flatMap(({ uid, placeholder }) => (placeholder || uid === task.ask?.uid ? uid : [])),
  );
  const kept = hosts.filter(
    ({ available = NO_RESOURCES, reservedFor }) => reservedFor.some((uid) => !own.has(uid)) && fitsIn(available, size),
  );
  const uids = new Set(kept.flatMap(({ reservedFor }) => reservedFor));
  const asks = kept.length > 0 ? snapshot.applications.flatMap(({ asks = [] }) => asks) : [];
  return {
    nodes: kept.map(({ name }) => name),
    pods: distinct(asks.flatMap(({ uid, pod }) => (uids.has(uid) && pod) || [])),
  };
}

export function describeReserved(funnel: Funnel, size: Resources): string | false {
  const { nodes, pods } = reservationsOf(funnel, size);
  const named = pods.filter((pod) => !isWithheld(pod));
  const hidden = pods.length - named.length;
  const holders = [...named, ...(hidden > 0 ? [`${counted(hidden, "pod")} of another tenant's`] : [])];
  const [has, is] = nodes.length === 1 ? ["has", "is"] : ["have", "are"];
  return (
    nodes.length > 0 &&
    `${listed(nodes)} ${has} room, but ${is} reserved for ${listed(holders) || "other pods"}. A reserved node takes no other pod.`
  );
}

export function releaseReserved(funnel: Funnel, size: Resources): Remedy | false {
  const { pods } = reservationsOf(funnel, size);
  const summary = `Have ${listed(pods)} deleted, which frees the ${pods.length === 1 ? "reservation" : "reservations"}`;
  return pods.length > 0 && { summary, ends: { remove: pods }, onlyIfEnough: true };
}
