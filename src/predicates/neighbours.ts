import { groupBy, isSameData, kept } from "../model/collections.ts";
import type { Node } from "../model/kubernetes.ts";
import type { HostPort, Pod, PodAffinityTerm } from "../model/pod.ts";
import { bySelector, candidatesAmong } from "./label-index.ts";
import { labelOf, selects } from "./labels.ts";
import type { Surroundings } from "./surroundings.ts";

// The filters that depend on which pods already run where.

export interface PortUse {
  port: HostPort;
  holder: Pod;
}

export function portsClash(left: HostPort, right: HostPort): boolean {
  const addresses = [left, right].map(({ hostIp }) => hostIp || "0.0.0.0");
  const shareAddress = addresses.includes("0.0.0.0") || addresses[0] === addresses[1];
  return left.port === right.port && left.protocol === right.protocol && shareAddress;
}

const portHolders = new WeakMap<readonly Pod[], Pod[]>();

/** By node: the ports that the pod wants and another pod holds. */
export function portConflicts({ lookups }: Surroundings, pod: Pod): Map<string, PortUse[]> {
  const bound = lookups.boundPods();
  const holders = kept(portHolders, bound, () => bound.filter(({ hostPorts }) => hostPorts));
  const uses = holders.flatMap((holder) =>
    (holder.hostPorts ?? [])
      .filter((port) => pod.hostPorts?.some((wanted) => portsClash(port, wanted)))
      .map((port) => ({ port, holder })),
  );
  return groupBy(uses, ({ holder }) => holder.nodeName);
}

export interface AffinityRule {
  /** `repelled` is another pod's anti-affinity, which matches this one. */
  kind: "affinity" | "anti-affinity" | "repelled";
  term: PodAffinityTerm;
  /** The pod whose term it is. */
  owner: Pod;
  allows(node: Node): boolean;
}

export function affinityTermsOf(pod: Pod, kind: "podAffinity" | "podAntiAffinity"): PodAffinityTerm[] {
  return pod.affinity?.[kind]?.requiredDuringSchedulingIgnoredDuringExecution ?? [];
}

export function matcherOf(
  term: PodAffinityTerm,
  owner: Pod,
  { evidence }: { evidence: Pick<Surroundings["evidence"], "namespaces"> },
): (pod: Pod) => boolean {
  const hasLabels = selects(term.labelSelector);
  const inSelectedNamespace = selects(term.namespaceSelector);
  const named = term.namespaces?.length || term.namespaceSelector ? (term.namespaces ?? []) : [owner.namespace];
  return ({ namespace, labels }): boolean =>
    hasLabels(labels) &&
    (named.includes(namespace) ||
      inSelectedNamespace(evidence.namespaces?.get(namespace)?.labels ?? { "kubernetes.io/metadata.name": namespace }));
}

function ruleOf(rule: Omit<AffinityRule, "allows">, others: Pod[], around: Surroundings): AffinityRule {
  const { kind, term } = rule;
  const domainOf = (node: Node | undefined): string | undefined => node && labelOf(node.labels, term.topologyKey);
  const taken = new Set(others.map(({ nodeName = "" }) => domainOf(around.evidence.nodes?.get(nodeName))));
  taken.delete(undefined);
  return { ...rule, allows: (node) => taken.has(domainOf(node)) === (kind === "affinity") };
}

function attractionsOf(around: Surroundings, pod: Pod): AffinityRule[] {
  const terms = affinityTermsOf(pod, "podAffinity");
  if (terms.length === 0) return [];
  const matchers = terms.map((term) => matcherOf(term, pod, around));
  const matchesAll = (other: Pod): boolean => matchers.every((matches) => matches(other));
  const partners = candidatesAmong(around.lookups.boundPods(), terms[0]?.labelSelector).filter(matchesAll);
  // The first of a set of pods that are drawn to each other may go anywhere.
  if (partners.length === 0 && matchesAll(pod)) {
    return terms.map((term) => ({
      kind: "affinity",
      term,
      owner: pod,
      allows: (node) => term.topologyKey in node.labels,
    }));
  }
  return terms.map((term) => ruleOf({ kind: "affinity", term, owner: pod }, partners, around));
}

const termKeys = new WeakMap<PodAffinityTerm, string>();

/** Equal for terms that mean the same. */
export function keyOfTerm(term: PodAffinityTerm, { namespace }: Pod): string {
  return `${namespace} ${kept(termKeys, term, () => JSON.stringify(term))}`;
}

/** One term of anti-affinity, with all that state it. */
export interface Repeller<Holder> {
  key: string;
  term: PodAffinityTerm;
  owner: Pod;
  holders: Holder[];
}

export interface Repellers<Holder> {
  has(key: string): boolean;
  against(pod: Pod): Array<Repeller<Holder>>;
}

export function repellersAmong<Holder>(
  holders: readonly Holder[],
  podOf: (holder: Holder) => Pod | undefined,
  around: Parameters<typeof matcherOf>[2],
): Repellers<Holder> {
  const byKey = new Map<string, Repeller<Holder>>();
  let last: Repeller<Holder> | undefined;
  for (const holder of holders) {
    const owner = podOf(holder);
    if (!owner?.affinity) continue;
    for (const term of affinityTermsOf(owner, "podAntiAffinity")) {
      // An application's pods come together and state one term, and comparing it costs far less than its key.
      if (last?.owner.namespace !== owner.namespace || !isSameData(last.term, term)) {
        const key = keyOfTerm(term, owner);
        last = kept(byKey, key, () => ({ key, term, owner, holders: [] }));
      }
      last.holders.push(holder);
    }
  }
  const near = bySelector(byKey.values(), ({ term }) => term.labelSelector);
  const matchers = new Map<Repeller<Holder>, (pod: Pod) => boolean>();
  return {
    has: (key) => byKey.has(key),
    against: (pod) =>
      near(pod.labels).filter((one) => kept(matchers, one, () => matcherOf(one.term, one.owner, around))(pod)),
  };
}

const boundRepellers = new WeakMap<readonly Pod[], Repellers<Pod>>();

export function boundRepellersOf(bound: readonly Pod[], around: Parameters<typeof matcherOf>[2]): Repellers<Pod> {
  return kept(boundRepellers, bound, () => repellersAmong(bound, (pod) => pod, around));
}

export function affinityRules(around: Surroundings, pod: Pod): AffinityRule[] {
  const avoided = affinityTermsOf(pod, "podAntiAffinity").map((term) =>
    ruleOf(
      { kind: "anti-affinity", term, owner: pod },
      candidatesAmong(around.lookups.boundPods(), term.labelSelector).filter(matcherOf(term, pod, around)),
      around,
    ),
  );
  const repellers = boundRepellersOf(around.lookups.boundPods(), around).against(pod);
  const repelled = [...groupBy(repellers, ({ term }) => term.topologyKey).values()].map((group) => {
    const others = group.flatMap(({ holders }) => holders);
    return ruleOf({ kind: "repelled", term: group[0].term, owner: group[0].owner }, others, around);
  });
  return [...attractionsOf(around, pod), ...avoided, ...repelled];
}
