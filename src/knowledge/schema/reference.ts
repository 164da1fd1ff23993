import { z } from "zod";
import { practiceShape } from "./practice.ts";
import { asksSchema, idSchema, linkSchema, releaseSchema } from "./shared.ts";

const { example, where, restart } = practiceShape;
const text = (description: string): z.ZodOptional<z.ZodString> =>
  z.string().min(1).max(300).optional().describe(description);

const placeSchema = z.enum([
  "configmap",
  "environment",
  "queues",
  "property",
  "pod-label",
  "pod-annotation",
  "namespace-annotation",
  "parameter",
  "task-group",
  "route",
  "metric",
  "helm",
]);

const valueTypeSchema = z.enum([
  "boolean",
  "integer",
  "duration",
  "level",
  "patterns",
  "json",
  "quantity",
  "quantities",
  "parameters",
  "block",
]);

/** What can differ between releases. Given on a whole list, it holds for each item that does not say otherwise. */
const factsShape = {
  default: text("What holds when it is not set."),
  type: valueTypeSchema.optional(),
  values: z.array(z.string()).min(1).optional().describe("All that is allowed, where that is a closed list."),
  value: text("A value to make the example from."),
  note: text("A caveat."),
  restart,
};

const itemSchema = z.strictObject({
  name: z.string().min(1).describe("As it is written. In a route or a metric, `{word}` stands for any name."),
  meaning: z.string().min(1).max(300).describe("It continues the name, as the rest of a sentence."),
  ...factsShape,
  anyCase: z.boolean().optional().describe("The `values` may be written in any letter case."),
  earlier: z
    .array(z.strictObject({ until: releaseSchema, ...factsShape }))
    .optional()
    .describe("What was different up to a release, oldest first."),
  since: releaseSchema.optional(),
  until: releaseSchema.optional(),
  instead: text("What to do on a release that does not have it."),
  where,
  example,
  revealsAllTenants: z.boolean().optional().describe("Its example fetches what names every tenant."),
  also: z.array(z.string().min(3)).optional().describe("Short names that cannot mean anything else."),
  ordinary: z.boolean().optional().describe("The name is an everyday word, and counts only beside a `context` word."),
  asks: asksSchema.optional(),
});

/** A list of names that go in one place. */
export const referenceSchema = z.strictObject({
  kind: z.literal("reference"),
  id: idSchema,
  what: z.string().min(1).describe("What one item is called, such as `queue property`."),
  place: placeSchema,
  context: z.array(z.string().min(3)).min(1).describe("Words by which a question shows that it means this list."),
  since: releaseSchema.optional(),
  ...factsShape,
  where: where.unwrap(),
  link: linkSchema.optional(),
  items: z.array(itemSchema).min(1),
});

export const kubernetesSupportSchema = z.strictObject({
  kind: z.literal("kubernetes-support"),
  id: idSchema,
  topic: idSchema.describe("The topic whose general answer this makes exact."),
  link: linkSchema,
  releases: z
    .array(
      z.strictObject({
        release: releaseSchema,
        oldest: releaseSchema,
        newest: releaseSchema,
        tested: releaseSchema.optional().describe("A newer Kubernetes that passed its tests, but is not supported."),
      }),
    )
    .min(1)
    .describe("Oldest first."),
});

export type NamePlace = z.infer<typeof placeSchema>;
export type ValueType = z.infer<typeof valueTypeSchema>;
export type ReferenceList = z.infer<typeof referenceSchema>;
export type KubernetesSupport = z.infer<typeof kubernetesSupportSchema>;
