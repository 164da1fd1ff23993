import { isSameData } from "../../model/collections.ts";
import type {
  Affinity,
  LabelSelector,
  NodeSelectorTerm,
  PodAffinityTerm,
  Requirement,
  SpreadConstraint,
  Toleration,
} from "../../model/pod.ts";
import { type Fields, fieldsOf, isFields, labelsOf, numberOf, someOf, textOf, textsOf } from "../fields.ts";

const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";

function toRequirement(raw: Fields): Requirement {
  return { key: textOf(raw.key) ?? "", operator: textOf(raw.operator) ?? "", values: textsOf(raw.values) };
}

export function toSelector(raw: unknown): LabelSelector | undefined {
  if (!isFields(raw)) return undefined;
  return {
    matchLabels: isFields(raw.matchLabels) ? labelsOf(raw.matchLabels) : undefined,
    matchExpressions: someOf(raw.matchExpressions, toRequirement),
  };
}

export function toNodeTerms(selector: unknown): NodeSelectorTerm[] | undefined {
  return someOf(fieldsOf(selector).nodeSelectorTerms, (term) => ({
    matchExpressions: someOf(term.matchExpressions, toRequirement),
    matchFields: someOf(term.matchFields, toRequirement),
  }));
}

function toPodTerm(raw: Fields): PodAffinityTerm {
  return {
    labelSelector: toSelector(raw.labelSelector),
    namespaces: Array.isArray(raw.namespaces) ? textsOf(raw.namespaces) : undefined,
    namespaceSelector: toSelector(raw.namespaceSelector),
    topologyKey: textOf(raw.topologyKey) ?? "",
  };
}

/** Only the required terms, since preferences never hold a pod back. */
function affinityIn(raw: unknown): Affinity | undefined {
  if (!isFields(raw)) return undefined;
  const nodeSelectorTerms = toNodeTerms(fieldsOf(raw.nodeAffinity)[REQUIRED]);
  const together = someOf(fieldsOf(raw.podAffinity)[REQUIRED], toPodTerm);
  const apart = someOf(fieldsOf(raw.podAntiAffinity)[REQUIRED], toPodTerm);
  if (!nodeSelectorTerms && !together && !apart) return undefined;
  return {
    nodeAffinity: nodeSelectorTerms && { [REQUIRED]: { nodeSelectorTerms } },
    podAffinity: together && { [REQUIRED]: together },
    podAntiAffinity: apart && { [REQUIRED]: apart },
  };
}

function toSpreadConstraint(raw: Fields): SpreadConstraint {
  return {
    maxSkew: numberOf(raw.maxSkew) ?? 1,
    topologyKey: textOf(raw.topologyKey) ?? "",
    whenUnsatisfiable: textOf(raw.whenUnsatisfiable) ?? "DoNotSchedule",
    labelSelector: toSelector(raw.labelSelector),
    matchLabelKeys: Array.isArray(raw.matchLabelKeys) ? textsOf(raw.matchLabelKeys) : undefined,
    minDomains: numberOf(raw.minDomains),
    nodeAffinityPolicy: textOf(raw.nodeAffinityPolicy),
    nodeTaintsPolicy: textOf(raw.nodeTaintsPolicy),
  };
}

function toToleration(raw: Fields): Toleration {
  return { key: textOf(raw.key), operator: textOf(raw.operator), value: textOf(raw.value), effect: textOf(raw.effect) };
}

type Converter<Value> = (raw: unknown) => Value | undefined;

/** An application's pods are listed together and state the same constraints, so they share one copy. */
function sharedWithLast<Value>(convert: Converter<Value>): Converter<Value> {
  let last: Value | undefined;
  return (raw) => {
    const value = convert(raw);
    if (value === undefined) return undefined;
    if (!isSameData(value, last)) last = value;
    return last;
  };
}

export const toAffinity: Converter<Affinity> = sharedWithLast(affinityIn);
export const toSpread: Converter<SpreadConstraint[]> = sharedWithLast((raw) => someOf(raw, toSpreadConstraint));
export const toTolerations: Converter<Toleration[]> = sharedWithLast((raw) => someOf(raw, toToleration));
