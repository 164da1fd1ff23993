import { distinct, largestFirst, present } from "../../../model/collections.ts";
import type { Node } from "../../../model/kubernetes.ts";
import { counted, listed } from "../../../model/phrases.ts";
import { isHidden, type Pod, podKey } from "../../../model/pod.ts";
import { isWithheld } from "../../../model/scope.ts";
import { formatSelector } from "../../../predicates/labels.ts";
import {
  type AffinityRule,
  affinityRules,
  affinityTermsOf,
  type PortUse,
  portConflicts,
} from "../../../predicates/neighbours.ts";
import { hardSpreadOf, type SpreadRule, spreadRules } from "../../../predicates/spread.ts";
import type { Situation } from "../../snapshot/situation.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { blocker, type Cause, changePod } from "../cause.ts";
import { addNodes, allOf, byNode, describeExclusions, type Funnel, type NodeFilter } from "./funnel.ts";

function portTaken(funnel: Funnel, conflicts: ReadonlyMap<string, PortUse[]>): Cause {
  const uses = funnel.hosts.flatMap(({ name }) => conflicts.get(name) ?? []);
  const ports = listed(distinct(uses.map(({ port }) => `${port.port}/${port.protocol}`)));
  const drop = "Drop hostPort from the pod's template and reach it through a Service, then create it again";
  return blocker(
    "host-port-conflict",
    `host port ${ports} is taken on ${allOf(funnel)}`,
    () => {
      const holders = uses.flatMap(({ holder }) => (isWithheld(holder.name) ? [] : podKey(holder)));
      const named = holders.length > 0 ? `, and these do: ${listed(holders, 2)}` : "";
      return [`Only one pod on a node can hold a host port${named}.`, describeExclusions(funnel)];
    },
    () => [changePod(drop, { hostPorts: undefined }), addNodes(funnel)],
  );
}

function affinityUnmet(funnel: Funnel, { kind, term, owner }: AffinityRule): Cause {
  const labels = formatSelector(term.labelSelector);
  const { affinity } = funnel.situation.task.pod;
  const domain = term.topologyKey === "kubernetes.io/hostname" ? "node" : term.topologyKey;
  const words: Record<AffinityRule["kind"], [string, string]> = {
    affinity: [
      `it must share a ${domain} with a pod labelled ${labels}`,
      `That pod affinity rules out ${allOf(funnel)}.`,
    ],
    "anti-affinity": [
      `it may not share a ${domain} with a pod labelled ${labels}`,
      `Such a pod is already on or beside ${allOf(funnel)}, and the anti-affinity is a required one.`,
    ],
    repelled: [
      `running pods refuse to share a ${domain} with ${isWithheld(owner.name) ? "it" : `pods labelled ${labels}`}`,
      `Their required anti-affinity rules out ${allOf(funnel)}.`,
    ],
  };
  const [because, detail] = words[kind];
  const relax = changePod("Make the rule preferredDuringSchedulingIgnoredDuringExecution, and create the pod again", {
    affinity: { ...affinity, [kind === "affinity" ? "podAffinity" : "podAntiAffinity"]: undefined },
  });
  return blocker(
    "pod-affinity",
    because,
    () => [detail, describeExclusions(funnel)],
    () => [
      kind === "affinity"
        ? { summary: `Start a pod labelled ${labels} first` }
        : addNodes(funnel, domain === "node" ? "" : `in another ${domain}`, { [term.topologyKey]: "another" }),
      kind !== "repelled" && relax,
    ],
  );
}

function spreadUnmet(funnel: Funnel, { constraint, counts }: SpreadRule): Cause {
  const { topologyKey, maxSkew } = constraint;
  const others = funnel.situation.task.pod.spread?.filter((other) => other !== constraint);
  const ranked = largestFirst(counts, ([, count]) => count);
  const [emptiest] = ranked.at(-1) ?? [];
  const tally = ranked.map(([domain, count]) => `${counted(count, "pod")} in ${domain}`);
  return blocker(
    "topology-spread",
    `it must spread evenly over ${topologyKey}`,
    () => [
      emptiest === undefined
        ? `No node that it could use has the label ${topologyKey}.`
        : `With ${listed(tally, 4)}, one more on any usable node would pass maxSkew ${maxSkew}.`,
      describeExclusions(funnel),
    ],
    () => [
      emptiest !== undefined && addNodes(funnel, `in ${emptiest}`, { [topologyKey]: emptiest }),
      changePod("Set whenUnsatisfiable: ScheduleAnyway, and create the pod again", { spread: others }),
    ],
  );
}

export function dependsOnNeighbours(pod: Pod): boolean {
  const terms = [...affinityTermsOf(pod, "podAffinity"), ...affinityTermsOf(pod, "podAntiAffinity")];
  return terms.length + hardSpreadOf(pod).length + (pod.hostPorts?.length ?? 0) > 0;
}

/** The dump lists every pod, but none of their host ports. */
export function showsNeighboursOf({ evidence, lookups }: Snapshot, pod: Pod): boolean {
  if (!dependsOnNeighbours(pod)) return true;
  const hidesPorts = (other: Pod): boolean => isHidden(other, "hostPorts");
  return evidence.complete.has("pods") && !(pod.hostPorts?.length && lookups.boundPods().some(hidesPorts));
}

export function neighbourFilters({ snapshot, task: { pod } }: Situation): NodeFilter[] {
  if (!snapshot.evidence.complete.has("pods")) return [];
  const taken = pod.hostPorts?.length ? portConflicts(snapshot, pod) : undefined;
  const isFree = ({ name }: Node): boolean => !taken?.has(name);
  return [
    ...present(taken && byNode(isFree, "a host port in use", (at) => portTaken(at, taken))),
    ...affinityRules(snapshot, pod).map((rule) => byNode(rule.allows, "pod affinity", (at) => affinityUnmet(at, rule))),
    ...spreadRules(snapshot, pod).map((rule) => byNode(rule.allows, "topology spread", (at) => spreadUnmet(at, rule))),
  ];
}
