import { checkName, type NameProblem } from "../../knowledge/reference/check-name.ts";
import { distinct, present } from "../../model/collections.ts";
import { formatDuration, listed } from "../../model/phrases.ts";
import type { Labels, Pod } from "../../model/pod.ts";
import { isQueueKey, requestedQueueOf, statedApplicationId, YUNIKORN_PREFIX } from "../../model/pod-identity.ts";
import { type Flaw, isUnrendered, type PlannedWorkload, type PodTemplate } from "../../model/pod-template.ts";
import type { Release } from "../../model/release.ts";
import { GROUPS_KEY, gangPolicyOf, PARAMETERS_KEY } from "../../model/task-groups.ts";

// The scheduler passes over a name or a value that it does not know, mostly without a word.

const GROUP_FIELDS = /^(?:name|minMember|minResource|nodeSelector|tolerations|affinity|labels|annotations)$/i;

function ignored(summary: string, fix: string, ...evidence: Array<string | false>): Flaw {
  return { rule: "manifest-setting-ignored", summary, evidence: present(...evidence), fix: fix.replace(/\.$/, "") };
}

function toFlaw({ fault, message, correction = "Remove it" }: NameProblem, effect: string | false = false): Flaw {
  return { ...ignored(message, correction, effect), mayBeMeant: fault === "not-in-release" };
}

export function describePolicy(annotations: Labels): string {
  const { hard, timeoutSeconds } = gangPolicyOf(annotations);
  return `The gang is ${hard ? "Hard" : "Soft"}, with a timeout of ${formatDuration(timeoutSeconds * 1000)}.`;
}

function parameterFlaws(annotations: Labels, release: Release | undefined): Flaw[] {
  const written = annotations[PARAMETERS_KEY] ?? "";
  if (isUnrendered(written)) return [];
  const whole = checkName("pod-annotation", PARAMETERS_KEY, written, release);
  const pairs = written.split(" ").filter(Boolean);
  const each = pairs.every((pair) => pair.split("=").length === 2)
    ? pairs.map((pair) => checkName("pod-annotation", PARAMETERS_KEY, pair, release))
    : [whole];
  return present(...each).map((problem, at) => toFlaw(problem, at === 0 && describePolicy(annotations)));
}

/** Go matches these to its fields without regard to case. */
function groupFieldFlaws(annotations: Labels, release: Release | undefined): Flaw[] {
  try {
    const groups: object[] = JSON.parse(annotations[GROUPS_KEY] ?? "[]");
    const others = distinct(groups.flatMap(Object.keys)).filter((field) => !GROUP_FIELDS.test(field));
    return present(...others.map((field) => checkName("task-group", field, undefined, release))).map((one) =>
      toFlaw(one),
    );
  } catch {
    // The gang's own check says why it cannot be read.
    return [];
  }
}

function keyFlaw(place: "pod-label" | "pod-annotation", key: string, pod: Pod, release?: Release): Flaw | undefined {
  const value = (place === "pod-label" ? pod.labels : pod.annotations)[key];
  const isCheckedApart = key === GROUPS_KEY || key === PARAMETERS_KEY || isUnrendered(value);
  const problem = checkName(place, key, isCheckedApart ? undefined : value, release);
  const bare = key.slice(key.lastIndexOf("/") + 1);
  if (!problem) {
    const isLabelOnly = place === "pod-annotation" && key === "applicationId" && !statedApplicationId(pod, release);
    return isLabelOnly ? ignored("`applicationId` is read only as a label.", "Move it to the labels") : undefined;
  }
  if (problem.fault !== "unknown" || checkName("parameter", bare, undefined, release)) return toFlaw(problem);
  const isRight = !checkName("parameter", bare, value, release);
  const fix = `Write it inside the annotation \`${PARAMETERS_KEY}\`, as \`${bare}=${isRight ? value : /^hard$/i.test(value ?? "") ? "Hard" : "VALUE"}\``;
  return ignored(problem.message, fix, describePolicy(pod.annotations));
}

export function nameFlawsOf(template: PodTemplate, release: Release | undefined): Flaw[] {
  const { pod, unquoted = [], isPartial } = template;
  const under = (key: string | undefined, ...flaws: Array<Flaw | undefined | false>): Flaw[] =>
    present(...flaws).map((flaw) => ({ ...flaw, at: { template, key } }));
  // A block that was pasted alone may be a namespace's.
  const mayBeNamespaces = (key: string): boolean =>
    isPartial === true &&
    !checkName("namespace-annotation", key, pod.annotations[key], release) &&
    key.startsWith(YUNIKORN_PREFIX);
  const notString = `The value of ${listed(unquoted)} is not a string, so Kubernetes refuses the manifest.`;
  return [
    ...Object.keys(pod.labels).flatMap((key) => under(key, keyFlaw("pod-label", key, pod, release))),
    ...Object.keys(pod.annotations).flatMap((key) =>
      under(key, !mayBeNamespaces(key) && keyFlaw("pod-annotation", key, pod, release)),
    ),
    ...under(PARAMETERS_KEY, ...parameterFlaws(pod.annotations, release)),
    ...under(GROUPS_KEY, ...groupFieldFlaws(pod.annotations, release)),
    ...under(unquoted[0], unquoted.length > 0 && ignored(notString, "Put it in quotes, or under `|-`")),
  ];
}

/** YuniKorn sees pods only. What the pods have anyway is harmless on their owner. */
export function strandedFlawOf({ stranded, templates, title }: PlannedWorkload, release?: Release): Flaw | undefined {
  const pods = templates.map(({ pod }) => pod);
  const reaches = (key: string, pod: Pod): boolean => {
    if (isQueueKey(key)) return requestedQueueOf(pod, release) !== undefined;
    if (/^applicationId$|\/app-id$/.test(key)) return statedApplicationId(pod, release) !== undefined;
    return key in pod.labels || key in pod.annotations;
  };
  const lost = Object.keys({ ...stranded?.labels, ...stranded?.annotations })
    .filter((key) => key.startsWith(YUNIKORN_PREFIX) || key === "queue" || key === "applicationId")
    .filter((key) => !key.endsWith("/user.info") && !pods.some((pod) => reaches(key, pod)));
  if (lost.length === 0) return undefined;
  const keys = listed(lost.map((key) => `\`${key}\``));
  const flaw = ignored(
    `${keys} ${lost.length > 1 ? "are" : "is"} in the metadata of ${title} itself, and ignored there.`,
    `Move ${lost.length > 1 ? "them" : "it"} to the metadata of the pods`,
    "YuniKorn reads only pods, and this is not passed on to them.",
  );
  return { ...flaw, at: { template: templates[0], key: lost[0] } };
}
