import { largestFirst } from "../../model/collections.ts";
import { podSize } from "../../model/pod-size.ts";
import { formatAmount, formatResource, formatResources } from "../../model/quantity.ts";
import { isAtLeast } from "../../model/release.ts";
import { amountOf, type Resources } from "../../model/resources.ts";
import type { Shortage } from "../snapshot/shortage.ts";
import type { Situation } from "../snapshot/situation.ts";
import { withSize } from "../snapshot/suppose.ts";
import type { Remedy } from "./cause.ts";

/** What must fit under the limits at once: one pod, or all the placeholders that a gang still lacks. */
export interface Demand {
  need: Resources;
  /** As the subject of "needs". */
  who: string;
  isGang?: boolean;
}

const MEBIBYTE = 2n ** 20n;

/** Says so when an init container, the overhead or a pod-level request, not the containers that people look at, sets the pod's size. */
export function hiddenBulk({ snapshot, task: { pod, size } }: Situation, resource: string): string | undefined {
  const mains = pod.containers.filter(({ role }) => role === "main");
  const visible = amountOf(podSize({ containers: mains }, snapshot.release), resource);
  if (mains.length === 0 || resource === "pods" || amountOf(size, resource) <= visible) return undefined;
  if (isAtLeast(snapshot.release, "1.7") && pod.podLevelRequests?.has(resource)) {
    return `The pod-level request in spec.resources sets that, in place of the containers' ${formatResource(resource, visible)}.`;
  }
  const others = pod.containers.filter(({ role, requests }) => role !== "main" && amountOf(requests, resource) > 0n);
  const [bulkiest] = largestFirst(others, ({ requests }) => amountOf(requests, resource));
  const rest = `the main containers ask for ${formatResource(resource, visible)}`;
  if (!bulkiest) return `Init containers, sidecars or overhead add to it; ${rest}.`;
  const asked = formatResource(resource, amountOf(bulkiest.requests, resource));
  return `${bulkiest.role === "init" ? "Init container" : "Sidecar"} ${bulkiest.name} asks for ${asked}; ${rest}.`;
}

/** The largest request that fits, given the room in each resource that is short. */
export function askForLess(room: Resources): Remedy | undefined {
  const rounded = new Map(
    [...room].map(([name, amount]) => [name, name === "memory" ? amount - (amount % MEBIBYTE) : amount]),
  );
  if (room.size === 0 || room.has("pods") || [...rounded.values()].some((amount) => amount <= 0n)) return undefined;
  return {
    summary: `Request at most ${formatResources(rounded)}`,
    lowersRequestTo: formatResources(rounded),
    trial: (situation) => withSize(situation, rounded),
    onlyIfEnough: true,
    changesPod: true,
  };
}

export function describeShortage({ resource, max, used, need }: Shortage, owner: string, who: string): string {
  const amount = (value: bigint): string => formatAmount(resource, value);
  const short = `${who} needs ${amount(need)}, so it is ${amount(used + need - max)} short`;
  return `${owner} allows ${formatResource(resource, max)} and ${amount(used)} ${used === 1000n ? "is" : "are"} in use. ${short}.`;
}
