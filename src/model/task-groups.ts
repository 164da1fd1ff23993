import type { Labels, NodeConstraints } from "./pod.ts";
import { YUNIKORN_PREFIX } from "./pod-identity.ts";
import { parseKubernetesQuantity, parseKubernetesResources } from "./quantity.ts";
import { type Resources, scaleResources, sumResources } from "./resources.ts";

export interface TaskGroup extends NodeConstraints {
  name: string;
  minMember: number;
  minResource: Resources;
  labels?: Labels;
}

export interface GangPolicy {
  timeoutSeconds: number;
  hard: boolean;
}

/** `cut` is an annotation that `kubectl describe` shortened; `groups` then holds those that were whole. */
export interface TaskGroupsAnnotation {
  groups: TaskGroup[];
  error?: string;
  cut?: boolean;
}

export const GROUPS_KEY: string = `${YUNIKORN_PREFIX}task-groups`;
export const GROUP_NAME_KEY: string = `${YUNIKORN_PREFIX}task-group-name`;
export const PARAMETERS_KEY: string = `${YUNIKORN_PREFIX}schedulingPolicyParameters`;

const DEFAULT_TIMEOUT_SECONDS = 900;

function readGroup(written: unknown): TaskGroup {
  // Go matches JSON keys to fields without regard to case.
  const fields = Object.fromEntries(Object.entries(written ?? {}).map(([key, value]) => [key.toLowerCase(), value]));
  const { name, minmember, minresource } = fields;
  if (typeof name !== "string" || name === "") throw new Error("a task group has no name");
  if (typeof minresource !== "object" || minresource === null) throw new Error(`task group ${name} has no minResource`);
  if (!Number.isInteger(minmember) || minmember <= 0) {
    throw new Error(`minMember of task group ${name} must be a whole number above 0, without quotes`);
  }
  for (const [resource, amount] of Object.entries(minresource)) {
    if (parseKubernetesQuantity(resource, String(amount)) !== undefined) continue;
    throw new Error(`${resource}: ${amount} in task group ${name} is not a Kubernetes quantity`);
  }
  const listOrNone = <Item>(value: Item[]): Item[] | undefined => (Array.isArray(value) ? value : undefined);
  return {
    name,
    minMember: minmember,
    minResource: parseKubernetesResources(minresource),
    labels: fields.labels,
    nodeSelector: fields.nodeselector,
    tolerations: listOrNone(fields.tolerations),
    affinity: fields.affinity,
    spread: listOrNone(fields.topologyspreadconstraints),
  };
}

function syntaxFaultIn(text: string, message: string): string {
  const position = /,\s*[\]}]/.exec(text)?.index;
  const before = (end: number): string =>
    `\`${text
      .slice(Math.max(end - 30, 0), end)
      .replace(/\s+/g, " ")
      .trim()}\``;
  if (position !== undefined) return `it has a trailing comma after ${before(position)}`;
  return message.replace(/ in JSON at position ([1-9]\d*).*/, (_, at) => `, after ${before(Number(at))}`);
}

function readGroups(text: string): TaskGroupsAnnotation {
  try {
    const written: unknown = JSON.parse(text);
    if (!Array.isArray(written)) return { groups: [], error: "it is not a JSON list" };
    return { groups: written.map(readGroup) };
  } catch (error) {
    const { message } = error as Error;
    if (!(error instanceof SyntaxError)) return { groups: [], error: message };
    return { groups: [], error: `it is not valid JSON (${syntaxFaultIn(text, message)})` };
  }
}

/** Absent for a pod that defines no task groups. */
export function taskGroupsOf(annotations: Labels): TaskGroupsAnnotation | undefined {
  const text = annotations[GROUPS_KEY];
  if (text === undefined) return undefined;
  if (!text.endsWith("...")) return readGroups(text);
  const lastWholeGroupEnd = [...text.matchAll(/\}\s*,\s*\{/g)].at(-1)?.index;
  const groups = lastWholeGroupEnd === undefined ? [] : readGroups(`${text.slice(0, lastWholeGroupEnd)}}]`).groups;
  return { groups, cut: true };
}

export function taskGroupNameOf(annotations: Labels): string | undefined {
  return annotations[GROUP_NAME_KEY] || undefined;
}

export function gangPolicyOf(annotations: Labels): GangPolicy {
  const parameters = (annotations[PARAMETERS_KEY] ?? "").split(" ");
  const timeout = parameters
    .map((parameter) => /^placeholderTimeoutInSeconds=(\d+)$/.exec(parameter)?.[1])
    .findLast(Boolean);
  return {
    timeoutSeconds: Number(timeout) || DEFAULT_TIMEOUT_SECONDS,
    hard: parameters.includes("gangSchedulingStyle=Hard"),
  };
}

export function gangSize(groups: readonly TaskGroup[]): Resources {
  return sumResources(groups.map(({ minResource, minMember }) => scaleResources(minResource, minMember)));
}
