import type { Node } from "../model/kubernetes.ts";
import type { LabelSelector, Labels, NodeSelectorTerm, Pod, Requirement } from "../model/pod.ts";

export function labelOf(labels: Labels, key: string): string | undefined {
  return Object.hasOwn(labels, key) ? labels[key] : undefined;
}

export function meets(labels: Labels, { key, operator, values = [] }: Requirement): boolean {
  const value = labelOf(labels, key);
  if (value === undefined) return operator === "NotIn" || operator === "DoesNotExist";
  switch (operator) {
    case "In":
      return values.includes(value);
    case "NotIn":
      return !values.includes(value);
    case "Gt":
      return Number(value) > Number(values[0]);
    case "Lt":
      return Number(value) < Number(values[0]);
    default:
      return operator === "Exists";
  }
}

export function requirementsOf({ matchLabels = {}, matchExpressions = [] }: LabelSelector): Requirement[] {
  const exact = Object.entries(matchLabels).map(([key, value]) => ({ key, operator: "In", values: [value] }));
  return [...exact, ...matchExpressions];
}

/** An absent selector matches nothing, and an empty one everything. */
export function selects(selector: LabelSelector | undefined): (labels: Labels) => boolean {
  const requirements = selector && requirementsOf(selector);
  return (labels): boolean => requirements?.every((requirement) => meets(labels, requirement)) ?? false;
}

export function matchesAnyTerm(node: Node, terms: readonly NodeSelectorTerm[]): boolean {
  return terms.some(
    ({ matchExpressions = [], matchFields = [] }) =>
      matchExpressions.length + matchFields.length > 0 &&
      matchExpressions.every((requirement) => meets(node.labels, requirement)) &&
      matchFields.every((requirement) => meets({ "metadata.name": node.name }, requirement)),
  );
}

/** The node selector and the required node affinity as one list, of which a node must match one term. */
export function nodeTermsOf(pod: Pod): NodeSelectorTerm[] | undefined {
  if (!pod.nodeSelector && !pod.affinity?.nodeAffinity) return undefined;
  const exact = requirementsOf({ matchLabels: pod.nodeSelector });
  const terms = pod.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms;
  if (!terms) return exact.length > 0 ? [{ matchExpressions: exact }] : undefined;
  return terms.map((term) => ({ ...term, matchExpressions: [...exact, ...(term.matchExpressions ?? [])] }));
}

export function requirementsInTerm({ matchExpressions = [], matchFields = [] }: NodeSelectorTerm): Requirement[] {
  return [...matchExpressions, ...matchFields];
}

/** As `kubectl -l` takes it. */
export function formatRequirement({ key, operator, values = [] }: Requirement): string {
  if (operator === "Exists") return key;
  if (operator === "DoesNotExist") return `!${key}`;
  const sign = { In: "=", NotIn: "!=", Gt: ">", Lt: "<" }[operator];
  return values.length === 1 ? `${key}${sign}${values[0]}` : `${key} ${operator.toLowerCase()} (${values.join(",")})`;
}

export function formatTerms(terms: readonly NodeSelectorTerm[]): string {
  return terms.map((term) => requirementsInTerm(term).map(formatRequirement).join(" and ")).join(", or ");
}

export function formatSelector(selector: LabelSelector | undefined): string {
  const requirements = requirementsOf(selector ?? {});
  return requirements.map(formatRequirement).join(",") || "any labels";
}
