import { dirname } from "node:path";
import type { WorkloadAsSent } from "../../evidence/workloads/workloads.ts";
import type { Knowledge } from "../../knowledge/knowledge.ts";
import type { Finding, Gap } from "../../model/answer.ts";
import { distinct, groupBy } from "../../model/collections.ts";
import { isQueueKey } from "../../model/pod-identity.ts";
import type { PlannedWorkload } from "../../model/pod-template.ts";
import type { PlacementRule } from "../../model/queue-config.ts";
import type { Release } from "../../model/release.ts";
import { hasTrait } from "../../model/rules.ts";
import { GROUPS_KEY, taskGroupsOf } from "../../model/task-groups.ts";
import { findingOf } from "../finding.ts";
import { flawsIn } from "../manifests/flaws.ts";
import { type Plan, plansOf } from "../manifests/plan.ts";
import { judge } from "../manifests/will-it-run.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { placeOf } from "./place.ts";

/** What workloads are tried against, and what to call it. */
export interface TargetCluster {
  snapshot: Snapshot;
  name: string;
}

const sentOf = (plan: Plan): WorkloadAsSent[] => plan.workloads as WorkloadAsSent[];
const fileOf = ({ manifests }: WorkloadAsSent): string => manifests[0]?.name ?? "";
const definesGang = ({ templates }: PlannedWorkload): boolean =>
  templates.some(({ pod }) => taskGroupsOf(pod.annotations));

/** An application may span the files of a folder. But two files that both define its gang are two versions of it. */
function applicationsOf(workloads: readonly WorkloadAsSent[], release: Release | undefined): Plan[] {
  const defining = new Set(workloads.filter(definesGang).map(fileOf));
  const inOrder = workloads.toSorted((a, b) => Number(defining.has(fileOf(b))) - Number(defining.has(fileOf(a))));
  const by = (some: WorkloadAsSent[], keyOf: (one: WorkloadAsSent) => string): Plan[] =>
    [...groupBy(some, keyOf).values()].flatMap((group) => plansOf(group, release));
  return by(inOrder, (one) => dirname(fileOf(one))).flatMap((plan) =>
    distinct(sentOf(plan).filter(definesGang).map(fileOf)).length === 1 ? [plan] : by(sentOf(plan), fileOf),
  );
}

/** Such as Kustomize lays over a whole manifest. */
function isPatch({ templates }: Plan): boolean {
  return templates.some(({ pod }) => pod.containers.length === 0);
}

function locatedFlaws(plan: Plan, release: Release | undefined, knowledge: Knowledge): Finding[] {
  return flawsIn(plan, release).map(({ rule, summary, evidence, fix, at, mayBeMeant }) => {
    const isSure = !mayBeMeant && (!isPatch(plan) || hasTrait({ rule }, "ofOneKey"));
    const rest = { evidence, fixes: [{ summary: `${fix}.` }], ...placeOf(sentOf(plan), at) };
    return findingOf(knowledge, rule, isSure ? "blocker" : "warning", summary, rest);
  });
}

function goesByTag(rule: PlacementRule | undefined): boolean {
  return rule !== undefined && (rule.name.toLowerCase() === "tag" || goesByTag(rule.parent));
}

/** Only what holds on an idle cluster too, since what waits today is no fault of the file. */
function lastingFindings(plan: Plan, { snapshot, name }: TargetCluster, knowledge: Knowledge): Finding[] {
  const judged = isPatch(plan) ? undefined : judge(snapshot, plan, "", knowledge);
  const [cause, template] = [judged?.findings[0], plan.definer ?? plan.templates[0]];
  if (!judged || !cause) return [];
  const { fate, isLasting } = judged.outlook;
  if (fate !== "rejected" && fate !== "never" && !(fate === "part" && isLasting)) return [];
  // Kustomize, Helm or `kubectl -n` may give it a namespace, and so another queue.
  const isUnplaced = plan.workloads[0]?.namespace === undefined && snapshot.config?.placementRules.some(goesByTag);
  const queueKey = Object.keys({ ...template?.pod.labels, ...template?.pod.annotations }).find(isQueueKey);
  const key = hasTrait(cause, "ofGang") ? GROUPS_KEY : queueKey;
  const assumed = isUnplaced ? ["It names no namespace, so default is taken."] : [];
  return [
    {
      ...cause,
      ...placeOf(sentOf(plan), { template, key }),
      severity: fate === "part" || isUnplaced ? "warning" : "blocker",
      summary: `Against ${name}: ${judged.headline}`,
      evidence: [...cause.evidence.slice(0, 2), ...assumed],
    },
  ];
}

export function reviewWorkloads(
  workloads: readonly WorkloadAsSent[],
  queues: TargetCluster | undefined,
  release: Release | undefined,
  knowledge: Knowledge,
): { findings: Finding[]; gaps: Gap[] } {
  const plans = applicationsOf(workloads, release);
  return {
    findings: plans.flatMap((plan) => [
      ...locatedFlaws(plan, release, knowledge),
      ...(queues ? lastingFindings(plan, queues, knowledge) : []),
    ]),
    gaps: plans.flatMap((plan) => plan.unknown.map((what) => ({ what: `${what}, in ${placeOf(sentOf(plan)).file}` }))),
  };
}
