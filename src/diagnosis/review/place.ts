import type { WorkloadAsSent } from "../../evidence/workloads/workloads.ts";
import type { Spot, WrittenKey } from "../../model/pod-template.ts";

function lineWithin({ line, source }: WrittenKey, words: readonly string[]): number {
  const offset = words.reduce((from, word) => Math.max(source.indexOf(word, from), from), 0);
  return line + source.slice(0, offset).split("\n").length - 1;
}

/** The file and line of a spot. Where its key is not written, as an operator adds it, that of its role or its object. */
export function placeOf(workloads: readonly WorkloadAsSent[], spot: Spot = {}): { file?: string; line: number } {
  const { template, key, within = [] } = spot;
  // Templates are copied on their way here, and their labels are not.
  const owner = workloads.find(({ templates }) => templates.some(({ pod }) => pod.labels === template?.pod.labels));
  const { name: file, keys = [] } = (owner ?? workloads[0])?.manifests[0] ?? {};
  const role = template?.roleKey?.toLowerCase();
  const isOfRole = (name: string): boolean => role !== undefined && [role, `${role}spec`].includes(name.toLowerCase());
  const value = key && (template?.pod.annotations[key] ?? template?.pod.labels[key]);
  const likeness = (one: WrittenKey): number => 2 * Number(one.value === value) + Number(one.above.some(isOfRole));
  const [written] = keys.filter(({ name }) => name === key).sort((left, right) => likeness(right) - likeness(left));
  if (written) return { file, line: lineWithin(written, within) };
  const near = keys.find(({ name }) => isOfRole(name)) ?? keys.find(({ name, above }) => name === "kind" && !above[0]);
  return { file, line: near?.line ?? 1 };
}
