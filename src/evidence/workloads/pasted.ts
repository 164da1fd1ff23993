import { YUNIKORN_PREFIX } from "../../model/pod-identity.ts";
import type { Manifest } from "../../model/pod-template.ts";
import { type Fields, fieldsOf, itemsOf, textOf } from "../fields.ts";
import { MOST_ALIASES, MOST_MANIFESTS } from "../limits.ts";
import { endOfYaml, outdented, startsYaml } from "../text/yaml-extent.ts";
import { documentsOf, isFaultInGo } from "../text/yaml-tokens.ts";
import { readSparkSettings } from "./spark-submit.ts";
import { templateOf, type WorkloadPods } from "./template.ts";
import { hasOurKeys, templatesIn } from "./unknown-kind.ts";

export const EXCERPT = "excerpt of a manifest";

const LONGEST_PASTE = 100_000;

export function excerptOfManifest({ spec }: Fields): WorkloadPods {
  // Bare keys may be labels or annotations, and every name that is read as a label is read as an annotation too.
  const templates = hasOurKeys(spec)
    ? [templateOf("the pod", { metadata: { annotations: fieldsOf(spec) } })]
    : templatesIn(spec);
  return { templates: templates.map((one) => ({ ...one, isPartial: true })), unseen: ["the rest of the manifest"] };
}

/** What does not parse is left as the text that it is. */
function parsed(yaml: string): unknown {
  try {
    const [document, another] = documentsOf(yaml);
    return another || document?.errors.some(isFaultInGo) ? undefined : document?.toJS({ maxAliasCount: MOST_ALIASES });
  } catch {
    return undefined;
  }
}

function readExcerpt(text: string): Fields | undefined {
  if (!text.includes(YUNIKORN_PREFIX)) return undefined;
  const lines = text.split("\n");
  const start = lines.findIndex((_, at) => startsYaml(lines, at));
  if (start < 0) return undefined;
  const object = { kind: EXCERPT, spec: parsed(outdented(lines.slice(start, endOfYaml(lines, start)))) };
  return excerptOfManifest(object).templates.length > 0 ? object : undefined;
}

/** An Argo workflow holds the objects that its steps create as text. */
export function manifestsWithin(manifests: readonly Manifest[]): Manifest[] {
  const steps = manifests.flatMap(({ name, object: { spec } }) =>
    itemsOf(fieldsOf(fieldsOf(spec).workflowSpec ?? spec).templates).map(({ resource }) => ({
      name,
      text: textOf(fieldsOf(resource).manifest),
    })),
  );
  const held = steps.filter(({ text }) => text && text.length <= LONGEST_PASTE).slice(0, MOST_MANIFESTS);
  const objects = held.map(({ name, text = "" }) => ({ name, object: fieldsOf(parsed(text)) }));
  return objects.filter(({ object }) => textOf(object.kind));
}

/** What describes pods in text that is no whole document: Spark's settings, or a piece of a manifest. */
export function manifestsAmong(name: string, texts: readonly string[]): Manifest[] {
  const short = texts.filter(({ length }) => length <= LONGEST_PASTE);
  const objects = short.map((text) => readSparkSettings(text) ?? readExcerpt(text));
  return objects.flatMap((object) => (object ? { name, object } : []));
}
