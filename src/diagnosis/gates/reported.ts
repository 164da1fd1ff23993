import { present } from "../../model/collections.ts";
import { excerpt, listed } from "../../model/phrases.ts";
import { formatAmount, formatResource } from "../../model/quantity.ts";
import { amountOf, NO_RESOURCES, shortIn } from "../../model/resources.ts";
import { type CauseId, hasTrait } from "../../model/rules.ts";
import { formatTerms, nodeTermsOf } from "../../predicates/labels.ts";
import { isSystemTaint } from "../../predicates/taints.ts";
import { derive } from "../snapshot/reads.ts";
import type { QuotaComplaint, SchedulerReport } from "../snapshot/reported.ts";
import type { PodTask, Situation } from "../snapshot/situation.ts";
import { blocker, blockersOf, type Cause, type GateResult, type Missing } from "./cause.ts";
import { fromGangEvents } from "./gangs/reported.ts";
import { describeSignal } from "./nodes/funnel.ts";

// Causes that rest on the scheduler's word alone, since the state to compute them from is missing.

/** Events are pushed every two seconds, and their ages are printed coarsely. */
const SAME_PASS_MS = 60_000;
const LESS_THAN_ANY_POD = 2n ** 20n;

interface ReportedFilter {
  rule: CauseId;
  pattern: RegExp;
  because: string;
  fix: string;
  command?: string;
}

/** In the order that Kubernetes runs them. A node that failed a later one had passed all before it. */
const REPORTED_FILTERS: readonly ReportedFilter[] = [
  {
    rule: "nodes-cordoned",
    pattern: /were unschedulable|NodeUnschedulable/,
    because: "the nodes that have room are cordoned",
    fix: "Find them, and uncordon each with kubectl uncordon NODE",
    command: "kubectl get nodes --field-selector spec.unschedulable=true",
  },
  {
    rule: "untolerated-taint",
    pattern: /taint/i,
    because: "the nodes that have room have a taint that it does not tolerate",
    fix: "Give the pod a toleration, or add a node without the taint",
  },
  {
    rule: "node-selector",
    pattern: /node affinity\/selector|match node selector|'NodeAffinity'/,
    because: "no node that has room matches its node selector or affinity",
    fix: "Correct the selector, or add a node that matches it",
  },
  {
    rule: "host-port-conflict",
    pattern: /free ports/,
    because: "its host port is taken on the nodes that have room",
    fix: "Drop hostPort, or add a node",
  },
  {
    rule: "volume-node-affinity",
    pattern: /volume node affinity|PersistentVolume's node affinity|no available volume zone/,
    because: "its volume cannot be attached to any node that has room",
    fix: "Add a node in the volume's zone",
  },
  {
    rule: "topology-spread",
    pattern: /topology spread/,
    because: "its topology spread constraint rules out the nodes that have room",
    fix: "Add a usable node where the fewest such pods run, or set whenUnsatisfiable: ScheduleAnyway",
  },
  {
    rule: "pod-affinity",
    pattern: /pod (anti-)?affinity|pods anti-affinity/,
    because: "pod affinity or anti-affinity rules out the nodes that have room",
    fix: "Add a node, or make the rule a preferred one",
  },
];

function quote(texts: readonly string[]): string {
  const plain = texts.map((text) => `"${excerpt(text.replace(/^failed plugin: '\w*'\s*/, ""), 160)}"`);
  return `The scheduler reports ${listed(plain)}.`;
}

function refusedByFilter({ pod }: PodTask, filter: ReportedFilter, texts: readonly string[]): Cause {
  const terms = filter.rule === "node-selector" ? nodeTermsOf(pod) : undefined;
  return blocker(
    filter.rule,
    filter.because,
    () => [
      quote(texts) + (terms ? ` The pod requires ${formatTerms(terms)}.` : ""),
      "It tries only nodes that have room, so nodes that would suit may exist and be full.",
    ],
    () => [{ summary: filter.fix, command: filter.command }],
  );
}

function noNodeAccepts(task: PodTask, texts: readonly string[]): Cause {
  return blocker("no-node-accepts", "no node will take it", () => [
    texts.length > 0
      ? `${quote(texts)} It tries only nodes that have room, so nodes that would suit may exist and be full.`
      : "The scheduler has marked it Unschedulable, which it does only when the queue's limits allow the pod. That does not say whether the nodes are full, too small, or closed to it.",
    texts.length > 0 && describeSignal(task),
  ]);
}

function shortResourcesIn({ requested = NO_RESOURCES, available }: QuotaComplaint): string[] {
  return shortIn(available, requested).filter((name) => available?.has(name));
}

function describeComplaint(complaint: QuotaComplaint): string | false {
  const amounts = shortResourcesIn(complaint).map(
    (name) =>
      `${formatResource(name, amountOf(complaint.requested, name))} with ${formatAmount(name, amountOf(complaint.available, name))} left`,
  );
  return amounts.length > 0 && `When the scheduler last said so, the pod asked for ${listed(amounts)}.`;
}

function reportedQuota(task: PodTask, complaint: QuotaComplaint): Cause {
  const queue = complaint.queue ?? "its queue";
  const rule = derive(task.reported, quotaRuleOf);
  const [because, meaning, summary] = (
    {
      "user-quota": [
        `it does not fit in the quota of ${task.identity.user ? `user ${task.identity.user}` : "its user"}, or of their group`,
        "More nodes will not lift that limit.",
        "Raise maxresources in that limit, or wait for their other pods to end",
      ],
      "nodes-full": [
        "the cluster is full",
        `The event names ${queue}, but the pod is also marked Unschedulable, which happens only when every configured limit allows it.`,
        "Add a node, or wait for running pods to end",
      ],
      "legacy-memory-units": [
        `a memory limit on ${queue} or above it is written in the units of before 1.0`,
        "A bare number now means bytes, where it once meant megabytes (YUNIKORN-1173).",
        "Add the suffix M to that number in queues.yaml",
      ],
      "held-by-quota": [
        `it does not fit in ${queue}, or in a queue above it`,
        "The scheduler names the leaf whichever queue binds, and does not say whether the pod could ever fit.",
        "Raise the max of the queue that binds, ask for less, or wait for running pods to end",
      ],
    } as const
  )[rule];
  return blocker(
    rule,
    because,
    () => [describeComplaint(complaint), meaning],
    () => [{ summary }],
  );
}

function quotaRuleOf({
  quota,
  signalledAt = -Infinity,
}: SchedulerReport): "user-quota" | "nodes-full" | "legacy-memory-units" | "held-by-quota" {
  if (quota?.limit === "user") return "user-quota";
  const memory = amountOf(quota?.available, "memory");
  if (quota && memory > 0n && memory < LESS_THAN_ANY_POD && shortResourcesIn(quota).includes("memory")) {
    return "legacy-memory-units";
  }
  // The signal is never taken back, so one from long before the complaint says nothing about it.
  const isCurrent = signalledAt > (quota?.at ?? Infinity) - SAME_PASS_MS;
  return isCurrent ? "nodes-full" : "held-by-quota";
}

function fromRefusals(task: PodTask, refusals: string[]): Cause {
  const met = REPORTED_FILTERS.filter(({ pattern }) => refusals.some((text) => pattern.test(text)));
  const furthest = met.at(-1);
  const isUnexplained = refusals.some(
    (text) => !REPORTED_FILTERS.some(({ pattern }) => pattern.test(text)) || /Insufficient/.test(text),
  );
  const taints = refusals.flatMap((text) => /taint \{([^:}]+)/.exec(text)?.[1] ?? []);
  // Taints are tried before selectors, so with both, either may be what closes the right nodes.
  const isAmbiguous =
    refusals.at(-1)?.endsWith("...") ||
    (furthest?.rule === "node-selector" && met.length > 1) ||
    (furthest?.rule === "untolerated-taint" && taints.length > 0 && taints.every(isSystemTaint));
  return furthest && !isAmbiguous && !isUnexplained
    ? refusedByFilter(task, furthest, refusals)
    : noNodeAccepts(task, refusals);
}

/** The scheduler's own words, where a gate could not be computed or is one that only Kubernetes can run. */
export function checkReported(situation: Situation, computed: GateResult): GateResult {
  const { task } = situation;
  const { quota, signalled } = task.reported;
  const found = blockersOf(computed);
  const lacks = (...parts: Missing[]): boolean => computed.missing?.some((part) => parts.includes(part)) ?? false;
  const gang = found.some((cause) => hasTrait(cause, "ofGang")) ? undefined : fromGangEvents(situation);
  if (found.some(({ rule }) => rule !== "gang-member-too-large")) return { causes: present(gang) };

  const isQuotaUnknown = lacks("queues") || (quota?.limit === "user" && lacks("configuration", "user-usage"));
  if (quota && isQuotaUnknown) return { causes: present(gang, reportedQuota(task, quota)) };

  const areNodesUnknown = lacks("nodes", "node-labels", "pod-spec");
  const wasComputed = (text: string): boolean =>
    /unbound immediate/.test(text) ||
    REPORTED_FILTERS.some(
      ({ rule, pattern }) => pattern.test(text) && !(rule === "volume-node-affinity" && lacks("claims", "volumes")),
    );
  const refusals = task.reported.refusals.filter((text) => areNodesUnknown || !wasComputed(text));
  if (refusals.length > 0) return { causes: present(gang, fromRefusals(task, refusals)) };
  // Up to 1.4 a pod held by maxapplications is signalled too, and only later releases send these events.
  const isSureSignal = signalled && lacks("nodes") && !gang && !lacks("queues");
  return { causes: present(gang, isSureSignal && noNodeAccepts(task, [])) };
}
