import type { Part } from "../../model/answer.ts";
import { distinct, groupBy, largestFirst, present } from "../../model/collections.ts";
import { list, paragraph } from "../../model/parts.ts";
import { counted, listed } from "../../model/phrases.ts";
import { formatResource, formatResources } from "../../model/quantity.ts";
import { amountOf, sumResources } from "../../model/resources.ts";
import { formatTerms, nodeTermsOf } from "../../predicates/labels.ts";
import { formatTaint, untoleratedTaints } from "../../predicates/taints.ts";
import type { Host } from "../snapshot/hosts.ts";
import { type FollowUp, resourceNamedIn, scarceResource, wanted } from "./follow-up.ts";

const MOST_LINES = 5;
const MOST_NAMED = 6;
/** Every node has these, and they set none apart. */
const COMMON_LABEL = /^(?:beta\.)?kubernetes\.io\//;

const namesOf = (hosts: readonly Host[]): string =>
  `${counted(hosts.length, "node")} (${listed(
    hosts.map(({ name }) => name),
    MOST_NAMED,
  )})`;

function describedHosts({ situation }: FollowUp): Host[] {
  return situation.snapshot.hosts?.filter(({ node }) => node) ?? [];
}

export function tellTaints(asked: FollowUp): Part[] {
  const hosts = describedHosts(asked);
  if (hosts.length === 0) return [];
  const { tolerations } = asked.situation.task.pod;
  const groups = groupBy(hosts, ({ node, cordoned }) =>
    present(cordoned && "a cordon", ...(node ? untoleratedTaints(node, tolerations).map(formatTaint) : [])).join(", "),
  );
  const closed = [...groups].flatMap(([taints, members]) => (taints ? `${taints} on ${namesOf(members)}` : []));
  const open = groups.get("");
  if (closed.length === 0) return paragraph("No node is cordoned or has a taint that the pod does not tolerate.");
  return [
    ...list("The pod does not tolerate:", closed, MOST_LINES),
    ...paragraph(open && `No taint keeps it from ${namesOf(open)}.`),
  ];
}

export function tellLabels(asked: FollowUp): Part[] {
  const hosts = describedHosts(asked);
  if (hosts.length === 0) return [];
  const { pod } = asked.situation.task;
  const terms = nodeTermsOf(pod);
  const all = distinct(hosts.flatMap(({ node }) => Object.keys(node?.labels ?? {})));
  const words = asked.words.toLowerCase();
  const named = all.filter((key) => words.includes(key.split("/").at(-1)?.toLowerCase() ?? key));
  const required = terms?.flatMap(({ matchExpressions = [] }) => matchExpressions.map(({ key }) => key)) ?? [];
  const meant = distinct([...named, ...required, ...(pod.spread?.map(({ topologyKey }) => topologyKey) ?? [])]);
  const others = meant.some((key) => all.includes(key)) ? [] : all.filter((key) => !COMMON_LABEL.test(key));
  const lines = [...meant, ...others].flatMap((key) => {
    const values = [...groupBy(hosts, ({ node }) => node?.labels[key])];
    if (values.length === 0) return `no ${key} on any node`;
    return values.map(([value, members]) => `${key}=${value} on ${namesOf(members)}`);
  });
  return [
    ...list("The nodes have:", lines, MOST_LINES + 2),
    ...paragraph(terms && `The pod requires ${formatTerms(terms)}.`),
  ];
}

export function tellRoom(asked: FollowUp): Part[] {
  const { snapshot, task } = asked.situation;
  const all = snapshot.hosts?.filter(({ available }) => available) ?? [];
  if (all.length === 0) return [];
  const named = all.filter(({ name }) => asked.words.includes(name));
  const resource = resourceNamedIn(asked) ?? scarceResource(asked);
  const hosts = largestFirst(named.length > 0 ? named : all, ({ available }) => amountOf(available, resource));
  const lines = hosts.map(({ name, capacity, available = capacity, cordoned }) => {
    const [free, size] = [available, capacity].map((amounts) => formatResources(wanted(asked, amounts)));
    return `${name}${cordoned ? " (cordoned)" : ""}: ${free} free, of ${size}`;
  });
  const free = amountOf(sumResources(all.flatMap(({ available }) => available ?? [])), resource);
  const need = task.size.size > 0 ? `, and the pod needs ${formatResources(task.size)} on one node` : "";
  return list(`In all, ${formatResource(resource, free)} is free on ${counted(all.length, "node")}${need}.`, lines, 4);
}
