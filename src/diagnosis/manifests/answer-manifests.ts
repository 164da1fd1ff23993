import type { Knowledge } from "../../knowledge/knowledge.ts";
import type { Answer, Finding, Part } from "../../model/answer.ts";
import { guideLink, list, note, paragraph, verdict } from "../../model/parts.ts";
import { capitalised, counted, listed } from "../../model/phrases.ts";
import { requestedQueueOf } from "../../model/pod-identity.ts";
import type { PlannedWorkload } from "../../model/pod-template.ts";
import type { Release } from "../../model/release.ts";
import { GROUPS_KEY, PARAMETERS_KEY } from "../../model/task-groups.ts";
import { firstThatFits } from "../../render/text.ts";
import { inOneLine } from "../answers/fix-text.ts";
import { assumptionsOf, describeSizes, describeTotal, flawFindings } from "./describe.ts";
import { groupsNamedIn, mayBeDefinedElsewhere } from "./flaws.ts";
import { describePolicy } from "./names.ts";
import { type Plan, plansOf, unrenderedKeysOf } from "./plan.ts";

function headlineOf(plan: Plan, findings: readonly Finding[]): string {
  const { groups, definer, templates, unknown } = plan;
  const title = capitalised(plan.title);
  const named = groupsNamedIn(plan);
  if (findings.length > 0) return `${title} has ${counted(findings.length, "problem")}.`;
  if (groups.length > 0) {
    return unknown.length > 0
      ? `${title} has task groups that YuniKorn can read, and nothing wrong in what it shows.`
      : `${title} is a gang. Its task groups match its pods, in names, sizes, selectors and tolerations.`;
  }
  if (plan.workloads.some(({ groupsBy }) => groupsBy)) {
    return `${title} gets its task groups from its operator, but has a size or a count that I cannot read. If it is a template, send the rendered manifest.`;
  }
  if (definer) {
    return unrenderedKeysOf(definer).includes(GROUPS_KEY)
      ? `${title} is a template whose task groups are not rendered yet. Send the rendered manifest, such as the output of \`helm template\`.`
      : `${title} has task groups that are cut short, so I cannot check them.`;
  }
  if (named.length > 0 && mayBeDefinedElsewhere(plan)) {
    return `${title} is a member of task group ${listed(named)}. The groups are defined on the application's first pod, which for Spark is the driver, so send me that one too.`;
  }
  return templates.some(({ isPartial }) => isPartial)
    ? `${title} shows no task groups, and nothing that YuniKorn would ignore.`
    : `${title} defines no task groups, so ${unknown.length > 0 ? "unless something else adds them, " : ""}its pods are scheduled one by one.`;
}

function describePlan(plan: Plan, findings: Finding[], release: Release | undefined, most: number): Part[] {
  const { definer, groups, templates, unknown } = plan;
  const queue = templates[0] && requestedQueueOf(templates[0].pod, release);
  const hasPolicy = groups.length > 0 && findings.length === 0 && definer?.pod.annotations[PARAMETERS_KEY];
  return [
    ...list(undefined, findings.map(inOneLine), most),
    ...paragraph(
      describeTotal(plan, release),
      hasPolicy && !unrenderedKeysOf(definer).includes(PARAMETERS_KEY) && describePolicy(definer.pod.annotations),
      queue && `It asks for queue ${queue}.`,
    ),
    ...list("What YuniKorn is asked for, per pod:", describeSizes(plan, release), most),
    ...note(...assumptionsOf(plan, release), unknown.length > 0 && `Unknown: ${listed(unknown, most)}.`),
  ];
}

/** What manifests show by themselves. The application with the most to say comes first, and the others are in the details. */
export function answerManifests(
  workloads: readonly PlannedWorkload[],
  release: Release | undefined,
  knowledge: Knowledge,
): Answer {
  const checked = plansOf(workloads, release)
    .map((plan) => ({ plan, findings: flawFindings(plan, release, knowledge) }))
    .sort((a, b) => b.findings.length - a.findings.length || b.plan.groups.length - a.plan.groups.length);
  const findings = checked.flatMap((one) => one.findings);
  const headlines = checked.map((one) => headlineOf(one.plan, one.findings));
  const told = checked.map((one) => (most: number) => describePlan(one.plan, one.findings, release, most));
  const body = (most: number): Answer["body"] => [
    ...verdict(headlines[0]),
    ...(told[0]?.(most) ?? []),
    ...list("Also:", headlines.slice(1), most),
    ...note("To learn whether it would start, send your queues.yaml or a state dump as well."),
    ...guideLink(findings[0]),
  ];
  const isLong = checked.length > 1 || findings.length > 1;
  return {
    status: findings.length > 0 || checked.some(({ plan }) => plan.groups.length > 0) ? "answered" : "needs-evidence",
    body: firstThatFits([6, 3, 2, 1].map((most) => () => body(most))),
    details: isLong ? told.flatMap((tell, at) => [...paragraph(headlines[at]), ...tell(100)]) : [],
    findings,
    notChecked: checked.flatMap(({ plan }) => plan.unknown).map((what) => ({ what })),
    facts: { release, evidenceKinds: ["manifest"] },
  };
}
