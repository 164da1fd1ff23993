import { closest } from "fastest-levenshtein";
import { distinct } from "../../../model/collections.ts";
import { counted, listed } from "../../../model/phrases.ts";
import type { NodeSelectorTerm, Requirement } from "../../../model/pod.ts";
import {
  formatRequirement,
  formatTerms,
  labelOf,
  matchesAnyTerm,
  meets,
  nodeTermsOf,
  requirementsInTerm,
} from "../../../predicates/labels.ts";
import type { Host } from "../../snapshot/hosts.ts";
import type { Situation } from "../../snapshot/situation.ts";
import { blocker, type Cause, changePod, type Remedy } from "../cause.ts";
import { addNodes, byNode, type Funnel, type NodeFilter } from "./funnel.ts";

export function addNodesMeeting(funnel: Funnel, terms: readonly NodeSelectorTerm[]): Remedy {
  const wanted = terms[0]?.matchExpressions?.filter(({ operator }) => operator === "In" || operator === "Exists");
  const labels = Object.fromEntries(wanted?.map(({ key, values }) => [key, values?.[0] ?? "true"]) ?? []);
  return addNodes(funnel, `with ${formatTerms(terms)}`, labels);
}

function valuesOf(hosts: readonly Host[], key: string): string[] {
  return distinct(hosts.flatMap(({ node }) => (node && labelOf(node.labels, key)) ?? []));
}

function unmetRequirement(hosts: readonly Host[], terms: readonly NodeSelectorTerm[]): Requirement | undefined {
  return terms[0]?.matchExpressions?.find((one) => !hosts.some(({ node }) => node && meets(node.labels, one)));
}

export function whatNodesHave({ hosts }: Funnel, terms: readonly NodeSelectorTerm[]): string {
  const unmet = unmetRequirement(hosts, terms);
  if (!unmet) {
    const isCombination = terms.flatMap(requirementsInTerm).length > 1;
    return isCombination ? "No one node meets all of it." : "No such node is in the cluster.";
  }
  const values = valuesOf(hosts, unmet.key);
  if (values.length === 0) return `No node has the label ${unmet.key} at all.`;
  return `On ${counted(hosts.length, "node")}, ${unmet.key} is ${listed(values, 4, "or")}.`;
}

function selectExisting({ hosts, situation }: Funnel, terms: readonly NodeSelectorTerm[]): Remedy | undefined {
  const unmet = unmetRequirement(hosts, terms);
  if (!unmet) return undefined;
  const { pod } = situation.task;
  const values = valuesOf(hosts, unmet.key);
  const value = values.length > 0 && unmet.operator === "In" && closest(unmet.values?.[0] ?? "", values);
  const replacement: Requirement[] = value ? [{ ...unmet, values: [value] }] : [{ key: "", operator: "DoesNotExist" }];
  const nodeSelectorTerms = terms.slice(0, 1).map((term) => ({
    ...term,
    matchExpressions: term.matchExpressions?.flatMap((one) => (one === unmet ? replacement : [one])),
  }));
  const nodeAffinity = { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } };
  const edit = value ? `select ${unmet.key}=${value}` : `drop ${formatRequirement(unmet)}`;
  const summary = `If it can run on the nodes you have, ${edit} in the pod's template, and create it again`;
  return changePod(summary, { nodeSelector: undefined, affinity: { ...pod.affinity, nodeAffinity } });
}

function noNodeSelected(funnel: Funnel, terms: NodeSelectorTerm[]): Cause {
  return blocker(
    "node-selector",
    `no node matches ${formatTerms(terms)}`,
    () => [
      `Its ${funnel.situation.task.pod.affinity?.nodeAffinity ? "node affinity" : "nodeSelector"} requires that. ${whatNodesHave(funnel, terms)}`,
    ],
    () => [selectExisting(funnel, terms), addNodesMeeting(funnel, terms)],
  );
}

export function selectorFilters(situation: Situation): NodeFilter[] {
  const terms = nodeTermsOf(situation.task.pod);
  if (!terms) return [];
  const cause = (funnel: Funnel): Cause => noNodeSelected(funnel, terms);
  const filter = byNode((node) => matchesAnyTerm(node, terms), `its need for ${formatTerms(terms)}`, cause);
  return [{ ...filter, key: `terms ${JSON.stringify(terms)}` }];
}
