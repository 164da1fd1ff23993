import { isFields, parseJson } from "../../evidence/fields.ts";
import { listed } from "../../model/phrases.ts";
import { parseKubernetesQuantity } from "../../model/quantity.ts";
import type { ValueType } from "../schema/reference.ts";
import type { Item } from "./items.ts";

export interface Allowed {
  /** It continues "It takes ". */
  words: string;
  accepts: (value: string) => boolean;
}

const isQuantity = (value: unknown): boolean =>
  typeof value === "string" && parseKubernetesQuantity("memory", value) !== undefined;

function areQuantities(text: string): boolean {
  const { value } = parseJson(text);
  return isFields(value) && Object.values(value).every(isQuantity);
}

function matching(words: string, pattern: RegExp): Allowed {
  return { words, accepts: (value) => value.length <= 100 && pattern.test(value) };
}

const TYPES: Record<ValueType, Allowed> = {
  boolean: matching("`true` or `false`", /^([01tTfF]|[tT]rue|TRUE|[fF]alse|FALSE)$/),
  integer: matching("a whole number", /^[+-]?\d+$/),
  duration: matching(
    "a duration with its unit, such as `90s` or `5m`",
    /^\+?(0|((\d+(\.\d*)?|\.\d+)(ns|us|µs|ms|s|m|h))+)$/,
  ),
  level: matching(
    "`DEBUG`, `INFO`, `WARN`, `ERROR`, `DPANIC`, `PANIC` or `FATAL`, or a number from -1 to 5",
    /^(debug|info|warn|error|dpanic|panic|fatal|-?\d+)$/i,
  ),
  patterns: { words: "regular expressions, separated by commas", accepts: () => true },
  json: { words: "JSON", accepts: (text) => parseJson(text).value instanceof Object },
  quantity: { words: "a Kubernetes quantity, such as `500m` or `2Gi`", accepts: isQuantity },
  quantities: { words: "a JSON object of Kubernetes quantities, each in quotes", accepts: areQuantities },
  parameters: {
    words: "`key=value` pairs, separated by a space",
    accepts: (value) => value.split(" ").every((pair) => pair === "" || pair.split("=").length === 2),
  },
  block: { words: "a block of YAML", accepts: () => true },
};

/** Absent where any text will do. */
export function allowedFor({ values, anyCase, type }: Item): Allowed | undefined {
  if (!values) return type && TYPES[type];
  const quoted = values.map((value) => `\`${value}\``);
  return {
    words: listed(quoted, quoted.length, "or"),
    accepts: (value) => values.includes(anyCase ? value.toLowerCase() : value),
  };
}
