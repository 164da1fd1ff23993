import type { Answer, Part } from "../../model/answer.ts";
import { distinct, groupBy, largest, largestFirst, present, total } from "../../model/collections.ts";
import { list, paragraph, verdict } from "../../model/parts.ts";
import { counted, listed } from "../../model/phrases.ts";
import { podKey } from "../../model/pod.ts";
import { isPlaceholder } from "../../model/pod-identity.ts";
import { formatResource, formatShare } from "../../model/quantity.ts";
import type { Question } from "../../model/question.ts";
import { amountOf, NO_RESOURCES, type Resources, resourceIn, shortIn, sumResources } from "../../model/resources.ts";
import { hasTrait } from "../../model/rules.ts";
import { withoutWithheld } from "../../model/scope.ts";
import { matchesAnyTerm, nodeTermsOf } from "../../predicates/labels.ts";
import { formatTaint, toleratesCordon, untoleratedTaints } from "../../predicates/taints.ts";
import { firstThatFits, partsToText } from "../../render/text.ts";
import { answerFrom, privateNamesIn } from "../answers/facts.ts";
import { gapsOf } from "../answers/gaps.ts";
import { countsTaints } from "../gates/nodes/taints.ts";
import type { Host } from "../snapshot/hosts.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { groupByCause, headlineOf, rootCauseOf, type WaitingPod } from "../triage/groups.ts";
import { showsWhatWaits } from "../triage/overview.ts";
import { askForState, backlogOf, closingNote } from "./backlog.ts";

const MOST_IN_DETAILS = 40;
const MOST_OTHER_PODS = 20;

/** What keeps a pod off a node, in the order in which it is asked. From `reservation` on, the pod would fit. */
const BARRIERS = {
  cordon: "cordoned",
  taint: "behind the taint",
  selector: "on nodes that selectors or node affinity rule out",
  fragment: "in fragments, with too little",
  reservation: "on nodes that are reserved for a pod that does not fit yet, and take no other",
  filter: "on nodes that affinity, spread, ports or volumes rule out",
  cause: "for pods that wait for something other than room",
  quota: "behind quotas",
  unknown: "for pods that would fit, and this evidence does not show what keeps them out",
};
const ORDER = Object.keys(BARRIERS);

interface Barrier {
  kind: keyof typeof BARRIERS;
  /** Continues its words. */
  detail?: string;
}

function barrierTo({ node, cordoned, available, reservedFor }: Host, { task, diagnosis }: WaitingPod): Barrier {
  const { pod, size, ask } = task;
  if (cordoned && !toleratesCordon(pod.tolerations)) return { kind: "cordon" };
  const taints = node ? untoleratedTaints(node, pod.tolerations) : [];
  if (taints.length > 0 && countsTaints(task)) return { kind: "taint", detail: listed(taints.map(formatTaint), 2) };
  const terms = nodeTermsOf(pod);
  if (node && terms && !matchesAnyTerm(node, terms)) return { kind: "selector" };
  const [short] = shortIn(available, size);
  if (short)
    return { kind: "fragment", detail: `${short === "pods" ? "room under the node's pod limit" : short} for a pod` };
  if (reservedFor.some((uid) => uid !== ask?.uid)) return { kind: "reservation" };
  const cause = rootCauseOf(diagnosis);
  if (cause && hasTrait(cause, "setInConfig")) return { kind: "quota" };
  if (!cause || hasTrait(cause, "vague") || !node || taints.length > 0) return { kind: "unknown" };
  return { kind: cause.rule === "nodes-full" ? "filter" : "cause" };
}

/** Free room of one node, and what it is behind. */
interface Share {
  node: string;
  amount: bigint;
  why: string;
  isSpare?: true;
}

/** A node's room goes to the pods that get furthest on it. Those that would fit take only as much as they ask for. */
function sharesOf(hosts: readonly Host[], waiting: readonly WaitingPod[], resource: string): Share[] {
  const keyOf = ({ task, diagnosis }: WaitingPod): string =>
    JSON.stringify([
      [...task.size].join(),
      countsTaints(task) && task.pod.tolerations,
      nodeTermsOf(task.pod),
      rootCauseOf(diagnosis)?.rule,
    ]);
  const shapes = [...groupBy(waiting, keyOf).values()].map(([pod, ...more]) => ({
    pod,
    wants: amountOf(pod.task.size, resource) * BigInt(more.length + 1),
  }));
  return hosts.flatMap((host) => {
    const shares: Share[] = [];
    let left = amountOf(host.available, resource);
    const tried = left > 0n ? shapes.map((shape) => ({ shape, ...barrierTo(host, shape.pod) })) : [];
    for (const { shape, kind, detail } of largestFirst(tried, ({ kind }) => ORDER.indexOf(kind))) {
      const fits = ORDER.indexOf(kind) >= ORDER.indexOf("reservation");
      const amount = fits && shape.wants < left ? shape.wants : left;
      if (fits) shape.wants -= amount;
      left -= amount;
      if (amount > 0n) shares.push({ node: host.name, amount, why: present(BARRIERS[kind], detail).join(" ") });
    }
    return left > 0n
      ? [...shares, { node: host.name, amount: left, why: "that no waiting pod needs", isSpare: true }]
      : shares;
  });
}

/** A gang's member takes the room of its placeholder, so only one of the two asks for any. */
function withoutHeldMembers(backlog: readonly WaitingPod[]): WaitingPod[] {
  const gangs = new Set(backlog.flatMap(({ task }) => (isPlaceholder(task.pod) ? task.applicationId : [])));
  return backlog.filter(({ task }) => isPlaceholder(task.pod) || !gangs.has(task.applicationId));
}

/** A GPU that is asked for, or else the fuller of vcore and memory. */
function scarcest(hosts: readonly Host[], capacity: Resources, asked: Resources): string {
  const free = sumResources(hosts.map(({ available = NO_RESOURCES }) => available));
  const isMemoryFuller =
    amountOf(asked, "memory") > 0n &&
    amountOf(free, "memory") * amountOf(capacity, "vcore") < amountOf(free, "vcore") * amountOf(capacity, "memory");
  const gpu = resourceIn(
    "gpu",
    [...asked.keys()].filter((name) => capacity.has(name)),
  );
  return gpu ?? (isMemoryFuller ? "memory" : "vcore");
}

export function reportIdle(snapshot: Snapshot, { text = "" }: Question<"idle">): Answer {
  const { hosts } = snapshot;
  if (!hosts || hosts.some(({ available }) => !available)) return askForState(snapshot, "the room on the nodes");
  const backlog = withoutHeldMembers(backlogOf(snapshot));
  const capacity = sumResources(hosts.map((host) => host.capacity));
  const asked = sumResources(backlog.map(({ task }) => task.size));
  const resource = resourceIn(text, [...capacity.keys(), "gpu"]) ?? scarcest(hosts, capacity, asked);
  const unused = total(hosts.map(({ available }) => largest([amountOf(available, resource)])));
  const free = `${formatShare(resource, unused, amountOf(capacity, resource))} is free`;
  const wanting = backlog.filter(({ task }) => amountOf(task.size, resource) > 0n);
  if (wanting.length === 0) {
    if (!showsWhatWaits(snapshot)) return askForState(snapshot, "which pods wait");
    const body = [
      ...verdict(`${free}, and no pod waits for ${backlog.length > 0 ? resource : "a node"}, so nothing is stranded.`),
      ...closingNote(snapshot),
    ];
    return answerFrom(snapshot, "answered", body, { notChecked: snapshot.evidence.gaps });
  }

  const amountIn = (shares: readonly Share[]): bigint => total(shares.map(({ amount }) => amount));
  const stranded = largestFirst(
    groupBy(sharesOf(hosts, wanting, resource), ({ why }) => why),
    ([, shares]) => (shares[0].isSpare ? 0 : amountIn(shares)),
  );
  const lines = (most: number): string[] =>
    stranded.map(([why, shares]) => {
      const nodes = distinct(shares.map(({ node }) => node));
      return `${formatResource(resource, amountIn(shares))} ${why}: ${counted(nodes.length, "node")} (${listed(nodes, most)})`;
    });
  const missing = distinct(wanting.flatMap(({ diagnosis }) => diagnosis.missing));
  const gaps = gapsOf(
    snapshot,
    present(...missing, hosts.some(({ node }) => !node) && !missing.includes("node-labels") && "node-labels"),
  );
  const groups = groupByCause(wanting);
  const headlines = groups.map((group) => withoutWithheld(headlineOf(group)));
  const body = (most: number) => (): Part[] => [
    ...verdict(
      `${free}, while ${counted(wanting.length, "pod")} ${wanting.length > 1 ? "wait" : "waits"} for ${formatResource(resource, amountOf(asked, resource))}.`,
    ),
    ...list("Where it is:", lines(2), most),
    ...paragraph(
      stranded.length === 0 && "Nothing is stranded. This goes by what pods request, not by what they really use.",
    ),
    ...list("Why they wait:", headlines, most - 1),
    ...closingNote(snapshot, gaps),
  ];
  const details = [
    ...list("Where it is:", lines(MOST_IN_DETAILS), MOST_IN_DETAILS),
    ...list("Why they wait:", headlines, MOST_IN_DETAILS),
  ];
  return answerFrom(snapshot, "answered", firstThatFits([6, 4, 2].map(body)), {
    details,
    notChecked: gaps,
    facts: {
      otherPods: groups
        .flatMap(({ members }) => members.slice(0, 1).map(({ task }) => podKey(task.pod)))
        .slice(0, MOST_OTHER_PODS),
      privateNames: privateNamesIn(partsToText(details), snapshot),
    },
  });
}
