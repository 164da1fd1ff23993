import { distinct } from "../../model/collections.ts";
import { YUNIKORN_PREFIX } from "../../model/pod-identity.ts";
import type { PlannedWorkload, PodTemplate } from "../../model/pod-template.ts";
import { parseKubernetesQuantity } from "../../model/quantity.ts";
import { type Fields, fieldsAt, fieldsOf, isFields, itemsOf, labelsOf, textOf } from "../fields.ts";
import { toPod } from "../kubernetes/pod.ts";

/** What an operator's reader makes of one object. Its title, name and namespace are the same for all. */
export type WorkloadPods = Omit<PlannedWorkload, "title" | "name" | "namespace">;

/** YAML's aliases can make an object hold itself. */
export const DEEPEST = 16;

const BYTES_IN: Readonly<Record<string, number>> = { b: 1, k: 2 ** 10, m: 2 ** 20, g: 2 ** 30, t: 2 ** 40 };

/** `unlessGiven` stands for a count that is left out, and never for one that cannot be read. */
export function countOf(written: unknown, unlessGiven?: number): number | undefined {
  if (written === undefined || written === null) return unlessGiven;
  return typeof written !== "object" && /^\d{1,7}$/.test(String(written)) ? Number(written) : undefined;
}

/** A size as Spark and Flink write it, in which `m` and `g` are binary. */
export function mebibytesOf(written: unknown, bareUnit: "m" | "b" = "m"): number | undefined {
  const [, digits, unit = bareUnit] = /^(\d{1,15})\s*(?:([kmgt])b?|b)?$/i.exec(String(written).trim()) ?? [];
  const bytes = /\db$/i.test(String(written)) ? 1 : (BYTES_IN[unit.toLowerCase()] ?? 1);
  return digits === undefined ? undefined : Math.floor((Number(digits) * bytes) / 2 ** 20);
}

/** `over` wins. Lists are replaced, or with `isByPosition` merged item by item. */
export function overlay(base: unknown, over: unknown, isByPosition: boolean = false, depth: number = 0): unknown {
  const deeper = (left: unknown, right: unknown): unknown => overlay(left, right, isByPosition, depth + 1);
  if (depth < DEEPEST && isFields(base) && isFields(over)) {
    return Object.fromEntries(Object.keys({ ...base, ...over }).map((key) => [key, deeper(base[key], over[key])]));
  }
  if (depth < DEEPEST && isByPosition && Array.isArray(base) && Array.isArray(over)) {
    return (base.length > over.length ? base : over).map((_, at) => deeper(base[at], over[at]));
  }
  return over ?? base;
}

/** The template with more containers beside its own. */
export function withContainers(template: unknown, key: "containers" | "initContainers", more: unknown): unknown {
  return overlay(template, { spec: { [key]: [...itemsOf(fieldsAt(template, "spec")[key]), ...itemsOf(more)] } });
}

/** Spark and Flink set the requests of one container themselves, whatever the template says. `?` is an unknown amount. */
export function withRequests(template: unknown, main: Fields | undefined, name: string, requests: Fields): unknown {
  const others = itemsOf(fieldsAt(template, "spec").containers).filter((container) => container !== main);
  const sized = overlay({ name, ...main }, { resources: { requests } });
  return overlay(template, { spec: { containers: [sized, ...others] } });
}

function unreadableRequests(spec: Fields): string[] {
  const written = [...itemsOf(spec.containers), ...itemsOf(spec.initContainers)].flatMap(({ resources }) =>
    Object.entries({ ...fieldsAt(resources, "limits"), ...fieldsAt(resources, "requests") }),
  );
  const isUnreadable = ([name, amount]: [string, unknown]): boolean =>
    typeof amount === "object" || parseKubernetesQuantity(name, String(amount)) === undefined;
  return distinct(written.filter(isUnreadable).map(([name]) => name));
}

export function templateOf(role: string, template: unknown, rest: Partial<PodTemplate> = {}): PodTemplate {
  const { metadata, spec } = fieldsOf(template);
  const unquoted = Object.entries({ ...fieldsAt(metadata, "labels"), ...fieldsAt(metadata, "annotations") })
    .filter(([key, value]) => key.startsWith(YUNIKORN_PREFIX) && typeof value !== "string" && value !== null)
    .map(([key]) => key);
  return { role, pod: toPod({ metadata, spec }), unsized: unreadableRequests(fieldsOf(spec)), unquoted, ...rest };
}

export function metadataOf(object: Fields): NonNullable<PlannedWorkload["stranded"]> {
  const { labels, annotations } = fieldsOf(object.metadata);
  return { labels: labelsOf(labels), annotations: labelsOf(annotations) };
}

export function titleOf(object: Fields): string {
  const { name, generateName } = fieldsOf(object.metadata);
  return `${textOf(object.kind) ?? ""} ${textOf(name ?? generateName) ?? ""}`.trim();
}
