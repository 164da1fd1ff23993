import { YUNIKORN_PREFIX } from "../../model/pod-identity.ts";
import type { PodTemplate } from "../../model/pod-template.ts";
import { type Fields, fieldsOf, isFields, itemsOf, textOf } from "../fields.ts";
import { countOf, DEEPEST, templateOf, type WorkloadPods } from "./template.ts";

const SAYS_NOTHING = /^(?:spec|metadata|templates?|podTemplate(?:Spec)?|\w+SetSpec|jobTemplate)$/;

export function hasOurKeys(value: unknown): boolean {
  return Object.keys(fieldsOf(value)).some((key) => key.startsWith(YUNIKORN_PREFIX));
}

/** Whatever has the shape of a pod template, or at least labels or annotations that are meant for YuniKorn. */
export function templatesIn(root: unknown): PodTemplate[] {
  const found: PodTemplate[] = [];
  const seen = new Set<unknown>();
  function search(value: unknown, name: string | undefined, count: number | undefined, depth: number): void {
    if (depth > DEEPEST || typeof value !== "object" || seen.has(value)) return;
    seen.add(value);
    for (const item of itemsOf(value)) search(item, textOf(item.name) ?? name, undefined, depth + 1);
    if (!isFields(value)) return;
    const [role, roleKey] = name ? [`the pod of ${name}`, name] : ["the pod", "pod"];
    const { labels = value.podLabels, annotations = value.podAnnotations } = value;
    if (itemsOf(fieldsOf(value.spec).containers).length > 0) found.push(templateOf(role, value, { roleKey, count }));
    else if (hasOurKeys(labels) || hasOurKeys(annotations)) {
      found.push(templateOf(role, { metadata: { labels, annotations } }, { roleKey, isPartial: true }));
    } else {
      const replicas = countOf(value.replicas ?? value.parallelism);
      for (const [key, child] of Object.entries(value))
        search(child, SAYS_NOTHING.test(key) ? name : key, replicas, depth + 1);
    }
  }
  search(root, undefined, undefined, 0);
  return found;
}

export function unknownKind(object: Fields): WorkloadPods {
  return {
    templates: templatesIn(object.spec),
    unseen: [`what the operator of ${textOf(object.kind)}, which I do not know, adds to these pod templates`],
  };
}
