import { distinct, kept, lazy } from "../model/collections.ts";
import type { Node } from "../model/kubernetes.ts";
import type { NodeSelectorTerm, Pod, PodAffinityTerm, Toleration } from "../model/pod.ts";
import { byLabels, candidatesAmong } from "../predicates/label-index.ts";
import { matchesAnyTerm, nodeTermsOf, selects } from "../predicates/labels.ts";
import {
  affinityTermsOf,
  boundRepellersOf,
  keyOfTerm,
  matcherOf,
  type Repeller,
  repellersAmong,
} from "../predicates/neighbours.ts";
import { hardSpreadOf, peerTestOf } from "../predicates/spread.ts";
import { toleratesCordon, untoleratedTaints } from "../predicates/taints.ts";
import type { ClusterInput } from "./input.ts";
import type { LiveAsk, NeighbourRule, Pool, Resident, Shape, Term } from "./state.ts";
import type { Vector } from "./vectors.ts";

export interface Shapes {
  shapeOf(ask: LiveAsk): Shape;
  /** Whether the shapes already allow for this pod's anti-affinity. */
  foresees(pod: Pod): boolean;
}

/** A term's key holds the rest of what its rule says. */
function keyOfRule(rule: NeighbourRule): string {
  return `${rule.term.id} ${rule.kind !== "apart" && rule.matchesItself}`;
}

/** Numbers plain data by its content. An object that many pods share is read once. */
function numbering(): (data: object | undefined) => number {
  const byContent = new Map<string, number>();
  const byObject = new Map<object, number>();
  const number = (data: object): number => kept(byContent, JSON.stringify(data), () => byContent.size + 1);
  return (data) => (data ? kept(byObject, data, () => number(data)) : 0);
}

function repellingKeysOf(pod: Pod | undefined): string[] {
  return pod ? affinityTermsOf(pod, "podAntiAffinity").map((term) => keyOfTerm(term, pod)) : [];
}

/** `active` are the pods that `cluster.boundPods` may lack, and `foreseen` those that may be submitted later. */
export function shapesOf(
  cluster: ClusterInput,
  active: readonly Resident[],
  residentOf: (pod: Pod) => Resident | undefined,
  foreseen: readonly Pod[],
): Shapes {
  const around = { evidence: cluster };
  const pools = new Map<string, Pool>();
  const terms = new Map<string, Term>();
  const shapes = new Map<Vector, Map<string, Shape>>();
  const idOf = numbering();
  const activeFor = byLabels(active, ({ pod }) => pod?.labels);
  const residentsOf = (pods: readonly Pod[]): Resident[] => pods.flatMap((pod) => residentOf(pod) ?? []);

  /** With `tolerations` of null, taints do not count. A node must have each of `labelKeys`. */
  function poolOf(
    lists: Array<NodeSelectorTerm[] | undefined>,
    tolerations: Toleration[] | undefined | null,
    labelKeys: readonly string[] = [],
  ): Pool {
    const required = lists.filter((list) => list !== undefined);
    return kept(pools, `${required.map(idOf)} ${tolerations === null ? "" : idOf(tolerations)} ${labelKeys}`, () => ({
      id: pools.size,
      toleratesCordon: tolerations === null || toleratesCordon(tolerations),
      allows: (node: Node) =>
        labelKeys.every((key) => Object.hasOwn(node.labels, key)) &&
        required.every((list) => matchesAnyTerm(node, list)) &&
        (tolerations === null || untoleratedTaints(node, tolerations).length === 0),
    }));
  }

  function termOf(
    key: string,
    { topologyKey, labelSelector }: PodAffinityTerm,
    makeTest: () => Term["matches"],
    within?: Pool,
  ): Term {
    return kept(terms, key, () => {
      const matches = makeTest();
      const members = lazy(() =>
        distinct([
          ...activeFor(labelSelector).filter(({ pod }) => pod && matches(pod)),
          ...residentsOf(candidatesAmong(cluster.boundPods, labelSelector).filter(matches)),
        ]),
      );
      return { id: terms.size, topologyKey, matches, members, within };
    });
  }

  const repellers = lazy(() => ({
    active: repellersAmong(active.concat(foreseen.map((pod) => ({ pod }))), ({ pod }) => pod, around),
    bound: boundRepellersOf(cluster.boundPods, around),
  }));
  const heldTerms = new Map<object, NeighbourRule>();

  /** An anti-affinity, as a term that counts the pods which state it. */
  function ruleOf(repeller: Repeller<unknown>, members: Term["members"]): NeighbourRule {
    const {
      key,
      term: { topologyKey },
    } = repeller;
    const matches = (other: Pod): boolean => repellingKeysOf(other).includes(key);
    return kept(heldTerms, repeller, () => ({
      kind: "apart",
      term: { id: -1 - heldTerms.size, topologyKey, matches, members },
    }));
  }

  function repelledBy(pod: Pod): NeighbourRule[] {
    const { active, bound } = repellers();
    return [
      ...active.against(pod).map((one) => ruleOf(one, () => one.holders)),
      ...bound.against(pod).map((one) => ruleOf(one, () => residentsOf(one.holders))),
    ];
  }

  function affinityRulesOf(pod: Pod): NeighbourRule[] {
    const apart = affinityTermsOf(pod, "podAntiAffinity").map(
      (stated): NeighbourRule => ({
        kind: "apart",
        term: termOf(keyOfTerm(stated, pod), stated, () => matcherOf(stated, pod, around)),
      }),
    );
    const drawn = affinityTermsOf(pod, "podAffinity");
    const beside = drawn.map((stated, index): NeighbourRule => {
      const term = termOf(`${index} ${drawn.map((one) => keyOfTerm(one, pod))}`, stated, () => {
        const tests = drawn.map((one) => matcherOf(one, pod, around));
        return (other) => tests.every((test) => test(other));
      });
      return { kind: "beside", term, matchesItself: term.matches(pod) };
    });
    return [...apart, ...beside];
  }

  function spreadRulesOf(pod: Pod, nodeTerms: NodeSelectorTerm[] | undefined): NeighbourRule[] {
    const constraints = hardSpreadOf(pod);
    return constraints.map((constraint) => {
      const { maxSkew, minDomains = 1, matchLabelKeys = [], nodeAffinityPolicy, nodeTaintsPolicy } = constraint;
      const within = poolOf(
        [nodeAffinityPolicy === "Ignore" ? undefined : nodeTerms],
        nodeTaintsPolicy === "Honor" ? pod.tolerations : null,
        constraints.map(({ topologyKey }) => topologyKey),
      );
      const own = matchLabelKeys.map((key) => JSON.stringify(pod.labels[key]));
      const key = `spread ${pod.namespace} ${idOf(constraint)} ${within.id} ${own}`;
      const term = termOf(key, constraint, () => peerTestOf(pod, constraint), within);
      const matchesItself = selects(constraint.labelSelector)(pod.labels);
      return { kind: "spread", term, maxSkew, minDomains, matchesItself };
    });
  }

  function shapeOf({ input: { pod, volumeTerms }, size }: LiveAsk): Shape {
    const nodeTerms = pod && nodeTermsOf(pod);
    const tolerations = pod && !pod.hidden?.includes("tolerations") ? pod.tolerations : null;
    const reservePool = poolOf([nodeTerms], tolerations);
    const pool = volumeTerms?.length ? poolOf([nodeTerms, ...volumeTerms], tolerations) : reservePool;
    const rules = pod ? [...affinityRulesOf(pod), ...repelledBy(pod), ...spreadRulesOf(pod, nodeTerms)] : [];
    const ofSize = kept(shapes, size, () => new Map<string, Shape>());
    return kept(ofSize, `${pool.id} ${reservePool.id} ${idOf(pod?.hostPorts)} ${rules.map(keyOfRule)}`, () => ({
      size,
      pool,
      reservePool,
      rules,
      ports: pod?.hostPorts ?? [],
      failedIn: 0,
    }));
  }

  return {
    shapeOf: (ask) => (ask.shape ??= shapeOf(ask)),
    foresees: (pod) => repellingKeysOf(pod).every((key) => repellers().active.has(key) || repellers().bound.has(key)),
  };
}
