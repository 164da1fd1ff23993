import { distinct, indexBy, present } from "../../model/collections.ts";
import { capitalised, listed } from "../../model/phrases.ts";
import { applicationIdOf } from "../../model/pod-identity.ts";
import { type Flaw, isUnrendered, type Spot } from "../../model/pod-template.ts";
import type { Release } from "../../model/release.ts";
import { GROUP_NAME_KEY, GROUPS_KEY, taskGroupNameOf, taskGroupsOf } from "../../model/task-groups.ts";
import { flawsOf } from "../gates/gangs/manifest.ts";
import { nameFlawsOf, strandedFlawOf } from "./names.ts";
import { groupOf, type Plan } from "./plan.ts";

function notFormed(summary: string, why: string, fix: string, at?: Spot): Flaw {
  return { rule: "gang-not-formed", summary, evidence: [why], fix, at };
}

export function groupsNamedIn({ templates }: Plan): string[] {
  return distinct(templates.flatMap(({ pod }) => taskGroupNameOf(pod.annotations) ?? []));
}

/** Another file may hold the application's first pod. */
export function mayBeDefinedElsewhere({ templates }: Plan): boolean {
  return templates.some(({ isPartial }) => isPartial) || templates.every(({ count }) => count === undefined);
}

function formationFlaws(plan: Plan, release: Release | undefined): Flaw[] {
  const { definer, templates, workloads } = plan;
  const named = groupsNamedIn(plan);
  if (!definer) {
    const why =
      "Task groups are read from the application's first pod. Unless that is in another file, there is no gang.";
    const summary = `It names task group ${listed(named)}, and defines none.`;
    const flaw = notFormed(summary, why, `Add ${GROUPS_KEY}`, { key: GROUP_NAME_KEY });
    return named.length > 0 && !mayBeDefinedElsewhere(plan) ? [flaw] : [];
  }
  const mayBeFirst = templates.filter((one) => workloads[0]?.templates.includes(one) && !one.comesLater);
  const bare = mayBeFirst.find(({ pod, isPartial }) => !isPartial && !taskGroupsOf(pod.annotations));
  const members = templates.filter((one) => !one.isPartial && groupOf(plan, one));
  const ids = distinct(members.map(({ pod }) => applicationIdOf(pod, release)));
  return present(
    bare &&
      notFormed(
        `${capitalised(bare.role)} does not carry the task groups, and ${mayBeFirst.length > 1 ? "may be" : "is"} made first.`,
        "They are read from the application's first pod alone, so there is then no gang.",
        `Put ${GROUPS_KEY} on ${bare.role}`,
        { template: bare },
      ),
    ids.length > 1 &&
      notFormed(
        `Its pods are in different applications: ${listed(ids)}.`,
        "A pod can replace only a placeholder of its own application.",
        "Give them all the same application id",
      ),
  );
}

/** Kubernetes gives these to placeholders too, and they show in a manifest that was copied from a live pod. */
function isAddedToEveryPod(toleration: string | undefined): boolean {
  return toleration === "node.kubernetes.io/not-ready" || toleration === "node.kubernetes.io/unreachable";
}

function memberFlaws(plan: Plan, release: Release | undefined): Flaw[] {
  const comparable = plan.templates.filter((one) => {
    const name = taskGroupNameOf(one.pod.annotations);
    // With no executors to begin with, the Spark operator rightly writes no group for them.
    const mayMatch = !groupOf(plan, one) && [name, ...plan.groups.map((group) => group.name)].some(isUnrendered);
    return !mayMatch && one.initialCount !== 0 && !(one.isPartial && name === undefined);
  });
  const seen = comparable.map((one) => {
    const { nodeSelector, tolerations, affinity } = (one.isPartial && groupOf(plan, one)) || one.pod;
    const own = tolerations?.filter(
      ({ key }) => !isAddedToEveryPod(key) || groupOf(plan, one)?.tolerations?.some((same) => same?.key === key),
    );
    return { ...one, pod: { ...one.pod, nodeSelector, tolerations: own, affinity } };
  });
  const writer = plan.workloads.find(({ groupsBy }) => groupsBy)?.groupsBy;
  return flawsOf(seen, plan, release).map((flaw) => (writer ? { ...flaw, fix: writer.fix } : flaw));
}

/** All that the manifests show to be wrong by themselves, each said once. */
export function flawsIn(plan: Plan, release: Release | undefined): Flaw[] {
  const { workloads, templates } = plan;
  const all = [
    ...workloads.flatMap(({ flaws = [] }) => flaws),
    ...workloads.flatMap((workload) => strandedFlawOf(workload, release) ?? []),
    ...memberFlaws(plan, release),
    ...templates.flatMap((template) => nameFlawsOf(template, release)),
  ];
  const isExplained = !plan.definer && all.length > 0;
  const flaws = isExplained ? all : [...formationFlaws(plan, release), ...all];
  return [...indexBy(flaws, ({ summary }) => summary).values()];
}
