import { largestFirst } from "../../../model/collections.ts";
import { counted, listed } from "../../../model/phrases.ts";
import { type Pod, podKey } from "../../../model/pod.ts";
import { podSize } from "../../../model/pod-size.ts";
import { formatAmount, formatResource } from "../../../model/quantity.ts";
import { isAtLeast } from "../../../model/release.ts";
import { amountOf, fitsIn, NO_RESOURCES, type Resources, shortIn, sumResources } from "../../../model/resources.ts";
import { isWithheld } from "../../../model/scope.ts";
import type { Host } from "../../snapshot/hosts.ts";
import { derive } from "../../snapshot/reads.ts";
import type { Situation } from "../../snapshot/situation.ts";
import { withHosts } from "../../snapshot/suppose.ts";
import { blocker, type Cause, type Remedy } from "../cause.ts";
import { askForLess } from "../demand.ts";
import type { Funnel } from "./funnel.ts";

// A DaemonSet's pod belongs to one node, so another node is no use to it, and it preempts by rules of its own.

export function isOfDaemonSet(pod: Pod): boolean {
  return derive(pod, ({ owners }) => owners?.some(({ kind }) => kind === "DaemonSet") ?? false);
}

interface Resident {
  pod: Pod;
  size: Resources;
}

function residentsOf({ snapshot }: Situation, { name }: Host, resource: string): Resident[] {
  const pods = snapshot.lookups.boundPods().filter((pod) => pod.nodeName === name && !isOfDaemonSet(pod));
  const sized = pods.map((pod) => ({ pod, size: podSize(pod, snapshot.release) }));
  return largestFirst(sized, ({ size }) => amountOf(size, resource));
}

function moveOff(situation: Situation, host: Host, resource: string): Remedy {
  let available = host.available ?? NO_RESOURCES;
  const moved: string[] = [];
  for (const { pod, size } of residentsOf(situation, host, resource)) {
    if (fitsIn(available, situation.task.size)) break;
    available = sumResources([available, size]);
    moved.push(podKey(pod));
  }
  if (!fitsIn(available, situation.task.size)) return { summary: `Move other pods off ${host.name}` };
  return {
    summary: `Move ${moved.some(isWithheld) ? `the ${counted(moved.length, "largest pod")}` : listed(moved)} off ${host.name}`,
    risk: "What is moved is stopped, and needs room elsewhere.",
    trial: (tried) =>
      withHosts(tried, (all) => all.map((one) => (one.name === host.name ? { ...one, available } : one))),
  };
}

function describePreemption({ snapshot, task }: Situation, host: Host, resource: string): string {
  if (!isAtLeast(snapshot.release, "1.1")) return "This release does not preempt for a DaemonSet.";
  if (task.ask?.triggeredPreemption) return "It has preempted pods there, and waits for them to exit.";
  const foreign = amountOf(host.foreign, resource);
  const rule =
    "It may preempt YuniKorn's pods there whatever their guarantee, but no DaemonSet's and none of a higher priority.";
  return foreign > 0n
    ? `Pods of other schedulers hold ${formatResource(resource, foreign)} there, and are never preempted. ${rule}`
    : rule;
}

/** In place of `full`, for a pod that has just the one node. */
export function onRequiredNode({ situation, hosts }: Funnel, full: Cause): Cause {
  const { pod, size, ask } = situation.task;
  const [host] = hosts;
  if (!host || hosts.length > 1 || !(isOfDaemonSet(pod) || ask?.requiredNode)) return full;
  const short = shortIn(host.available, size);
  const [resource] = short.sort().reverse();
  if (resource === undefined) return full;
  return blocker(
    "nodes-full",
    `the one node that its DaemonSet made it for has too little ${listed(short)} free`,
    () => [
      `It needs ${formatResource(resource, amountOf(size, resource))}, and ${host.name} has ${formatAmount(resource, amountOf(host.available, resource))} free.`,
      "Another node is no use to it.",
      describePreemption(situation, host, resource),
    ],
    () => [
      moveOff(situation, host, resource),
      askForLess(new Map(short.map((name) => [name, amountOf(host.available, name)]))),
    ],
  );
}
