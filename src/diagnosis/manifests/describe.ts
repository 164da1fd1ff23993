import type { Knowledge } from "../../knowledge/knowledge.ts";
import { distinct, present } from "../../model/collections.ts";
import { capitalised, counted, listed } from "../../model/phrases.ts";
import { statedApplicationId } from "../../model/pod-identity.ts";
import type { PodTemplate } from "../../model/pod-template.ts";
import { formatResources } from "../../model/quantity.ts";
import type { Release } from "../../model/release.ts";
import { type Resources, scaleResources, sumResources } from "../../model/resources.ts";
import { gangSize } from "../../model/task-groups.ts";
import { type CauseFinding, findingOf } from "../finding.ts";
import { requestsOf } from "../gates/gangs/manifest.ts";
import { flawsIn, mayBeDefinedElsewhere } from "./flaws.ts";
import { type Plan, podsAtStart } from "./plan.ts";

export function flawFindings(plan: Plan, release: Release | undefined, knowledge: Knowledge): CauseFinding[] {
  return flawsIn(plan, release).map(({ rule, summary, evidence, fix }) =>
    findingOf(knowledge, rule, "warning", summary, { evidence, fixes: [{ summary: fix }] }),
  );
}

function amountsOf(resources: Resources): string {
  return resources.size > 0 ? formatResources(resources) : "";
}

function describePods(template: PodTemplate, release: Release | undefined): string | false {
  const { role, count, initialCount, unsized = [], pod } = template;
  if (template.isPartial && count === undefined && (pod.containers.length === 0 || unsized.length > 1)) return false;
  const number = (count ?? initialCount ?? 1) === 1 ? "" : ` (${count ?? `${initialCount} at first`})`;
  const size = present(amountsOf(requestsOf(template, release)), unsized.length > 0 && `${listed(unsized)} not given`);
  return `${capitalised(role)}${number}: ${size.join("; ") || "no requests"}`;
}

export function describeSizes({ templates }: Plan, release: Release | undefined): string[] {
  return present(...templates.map((template) => describePods(template, release)));
}

/** The gang's size or, without a gang, that of all its pods where each is known. */
export function describeTotal(
  { groups, templates, workloads, unknown }: Plan,
  release: Release | undefined,
): string | false {
  if (groups.length > 0) {
    const writer = workloads.find(({ groupsBy }) => groupsBy)?.groupsBy?.operator;
    const members = groups.reduce((sum, { minMember }) => sum + minMember, 0);
    const each = listed(
      groups.map(({ name, minMember }) => `${minMember} ${name}`),
      4,
    );
    const gang = `${writer ? `${capitalised(writer)} writes its task groups. ` : ""}The whole gang reserves`;
    return `${gang} ${amountsOf(gangSize(groups)) || "no resources"} for ${counted(members, "pod")} (${each}), which must fit in its queue at once.`;
  }
  const pods = templates.reduce((sum, one) => sum + (podsAtStart(one) ?? 0), 0);
  const total = amountsOf(
    sumResources(templates.map((one) => scaleResources(requestsOf(one, release), podsAtStart(one) ?? 0))),
  );
  return unknown.length === 0 && pods > 1 && total !== "" && `Its ${counted(pods, "pod")} ask for ${total} in all.`;
}

export function assumptionsOf(plan: Plan, release: Release | undefined): string[] {
  const { workloads, definer, groups } = plan;
  const lacksId =
    groups.length > 0 && definer && !mayBeDefinedElsewhere(plan) && !statedApplicationId(definer.pod, release);
  return present(
    ...distinct(workloads.flatMap(({ assumed = [] }) => assumed)),
    lacksId &&
      "It has no application id, so it shares one with its namespace, and forms a gang only if no other such pod is there first.",
    workloads.some(({ isSuspended }) => isSuspended) && "It is suspended, and makes no pods until it is resumed.",
  );
}
