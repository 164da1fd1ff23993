import {
  Composer,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Pair,
  visit,
  type YAMLMap,
} from "yaml";
import { InputError } from "../../model/input-error.ts";
import { CONFIGS_MAP, DEFAULTS_MAP } from "../../model/installation.ts";
import type { Release } from "../../model/release.ts";
import { gunzippedBase64 } from "../bytes/unpacking.ts";
import { LARGEST_CONFIG_BYTES } from "../limits.ts";
import { isFaultInGo, tokensOf } from "../text/yaml-tokens.ts";
import type { Block } from "./pasted-block.ts";

/** The key that a queues.yaml stands under. */
export interface Holder {
  key: string;
  line?: number;
  /** The key that the scheduler looks for there. */
  wanted: string;
  form: "text" | "folded" | "keys";
  /** `values` is anywhere in Helm's values but `yunikornDefaults`. */
  within?: "yunikornDefaults" | "values" | { configMap: string; line?: number };
}

export interface HeldFile extends Block {
  holder?: Holder;
}

export interface Holdings {
  files: HeldFile[];
  /** Helm's values by their dotted names, two levels deep. Absent unless the text has some, or installs the chart. */
  values?: Map<string, { line?: number; text: string }>;
  chartVersion?: Release;
  /** It also takes values from somewhere that was not sent. */
  hasOtherValues?: boolean;
  hasConfigMap?: boolean;
  /** What wraps the file and is not YAML. */
  broken: Block[];
}

interface Search {
  block: Block;
  found: Holdings;
  /** How many texts this one is quoted in. */
  depth: number;
  anchors: Map<string, unknown>;
  /** Maps that are known to be the chart's values by where they stand. */
  valueMaps: Set<unknown>;
  /** Heredocs that have been looked into. */
  opened: Set<unknown>;
  lineOf(node: unknown): number | undefined;
}

/** A map, and the key and the map above it. */
interface NestedMap {
  map: YAMLMap;
  key: string;
  above?: NestedMap;
  /** Its `metadata.name`. */
  name: unknown;
  installsChart: boolean;
}

/** No other chart has these. */
export const OWN_VALUES: RegExp =
  /\b(?:yunikornDefaults|embedAdmissionController|enableSchedulerPlugin|enableWebService|placeHolderImage|operatorPlugins|pluginImage)\b/;
const CHART = /(?:^|\/)yunikorn$/;
const VALUES_KEY = /^values(?:Object|Inline|Content|\.ya?ml)?$/;
const DEEPEST_WRAPPING = 3;
const MOST_FILES = 20;

function textOf(node: unknown): string {
  if (isScalar(node)) return String(node.value ?? "");
  return typeof node === "string" ? node : "";
}

function isValues(map: YAMLMap): boolean {
  const image = `${map.getIn(["image", "repository"])}:${map.getIn(["image", "tag"])}`;
  return (
    /yunikorn(?:-scheduler-k8s)?:(?!web|admission)/.test(image) ||
    /^[ \t]*partitions:/m.test(textOf(map.get("configuration"))) ||
    map.items.some(({ key }) => /^\w+$/.test(textOf(key)) && OWN_VALUES.test(textOf(key)))
  );
}

function namesChart(map: unknown, key: string = ""): boolean {
  if (!isMap(map)) return false;
  const repository = textOf(map.get("repo") ?? map.get("repository"));
  // Terraform often gives the chart by a variable, and then only the block's name tells.
  const isSoNamed = /^yunikorn(?:_helm_config)?$/.test(key) && (map.has("chart") || map.has("values"));
  return isSoNamed || CHART.test(textOf(map.get("chart"))) || /\/yunikorn-release\/?$/.test(repository);
}

/** Flux names the chart in `chart.spec`, and Argo CD beside `helm`. The rest have it beside the values. */
function nestedMapOf(map: YAMLMap, key: string, above: NestedMap | undefined): NestedMap {
  const installsChart =
    namesChart(map, key) ||
    namesChart(map.getIn(["chart", "spec"])) ||
    (key === "helm" && above?.installsChart === true);
  return { map, key, above, name: map.getIn(["metadata", "name"], true), installsChart };
}

/** A range such as `>=1.5` pins nothing. Helm stamps what it renders with the chart's name and version. */
function pinnedBy({ map, key }: NestedMap): Release | undefined {
  const version = namesChart(map, key)
    ? textOf(map.get("version") ?? map.get("targetRevision") ?? map.get("chart_version"))
    : /^yunikorn-(.*)/.exec(textOf(map.get("chart")))?.[1];
  return /^[v~=]?([01]\.\d+(?:\.\d+)?)(?:\.[x*])?$/.exec(version ?? "")?.[1];
}

function unpacked(key: string, base64: string): string {
  const text = gunzippedBase64(base64, LARGEST_CONFIG_BYTES);
  if (text !== undefined) return text;
  throw new InputError(`The value of ${key} is not gzip in base64, or it unpacks to over 1 MiB.`);
}

function blockOf(node: unknown, { block, lineOf }: Search): Block {
  const line = lineOf(node);
  if (isCollection(node)) {
    const [start = 0, end] = node.range ?? [];
    const margin = " ".repeat(start - block.text.lastIndexOf("\n", start) - 1);
    return { text: margin + block.text.slice(start, end), linesAbove: line && line - 1 };
  }
  const keepsLines = isScalar(node) && (node.type === "BLOCK_LITERAL" || node.tag === "!heredoc");
  return { text: textOf(node), linesAbove: keepsLines ? line : undefined };
}

function addValues(map: YAMLMap, search: Search, prefix: string = ""): void {
  search.found.values ??= new Map();
  for (const { key, value } of map.items) {
    const text = isCollection(value) ? "…".repeat(Number(value.items.length > 0)) : textOf(value);
    search.found.values.set(prefix + textOf(key), { line: search.lineOf(key), text });
    if (isMap(value) && prefix === "") addValues(value, search, `${textOf(key)}.`);
  }
}

function isConfig(node: unknown): boolean {
  if (isMap(node)) return isSeq(node.getIn(["partitions", 0, "queues"]));
  return (
    /^\s*partitions:\s/.test(textOf(node).replace(/^[ \t]*(?:#.*|---)$/gm, "")) && textOf(node).includes("queues:")
  );
}

function addFile(pair: Pair, wanted: string, within: Holder["within"], search: Search): void {
  const key = textOf(pair.key);
  const node = isAlias(pair.value) ? search.anchors.get(pair.value.source) : pair.value;
  const isRead = [wanted, `${wanted}.gz`].includes(key) || (key === "configuration" && within === "values");
  const isSet = isCollection(node) || !/^(?:null|~|)$/.test(textOf(node).trim());
  // Under any other key, a configuration that is quoted on one line is more likely part of a log.
  const isLaidOut = within || key.endsWith("ml") || !isScalar(node) || node.type !== "QUOTE_DOUBLE" || node.tag;
  if (!(isRead ? isSet : isLaidOut && isConfig(node))) return;

  const file = key.endsWith(".gz") ? { text: unpacked(key, textOf(node)) } : blockOf(node, search);
  let form: Holder["form"] = isScalar(node) && node.type === "BLOCK_FOLDED" ? "folded" : "text";
  if (isCollection(node) && node.tag !== "!encoded") form = "keys";
  search.opened.add(node);
  const { files } = search.found;
  files.push({ ...file, holder: { key, line: search.lineOf(pair.key), wanted, form, within } });
  if (files.length > MOST_FILES) {
    throw new InputError(`This holds over ${MOST_FILES} queue configurations. Send those that you want checked.`);
  }
}

/** Looks into YAML that stands as text, such as Argo CD's `values` or a heredoc. */
function open(node: unknown, holdsValues: boolean, search: Search): void {
  const { found, depth, opened } = search;
  const block = blockOf(node, search);
  opened.add(node);
  // It names a file, or is an expression.
  if (!block.text.includes(":")) found.hasOtherValues ||= holdsValues && block.text.trim() !== "";
  else if (depth < DEEPEST_WRAPPING && (holdsValues || /yunikorn/i.test(block.text) || OWN_VALUES.test(block.text))) {
    searchBlock(block, found, depth + 1, holdsValues);
  }
}

function withinOf({ map, key, above }: NestedMap, { valueMaps, lineOf }: Search): Holder["within"] {
  if (key === "yunikornDefaults") return key;
  const name = /^(?:binary_?)?data$/i.test(key) && above?.name;
  if (name) return { configMap: textOf(name), line: lineOf(name) };
  return valueMaps.has(map) || isValues(map) ? "values" : undefined;
}

function searchMap(nested: NestedMap, search: Search): void {
  const [{ map, key, above }, { found }] = [nested, search];
  const [name, within, isOurs] = [textOf(map.get("name")), withinOf(nested, search), nested.installsChart];
  if (!above && isConfig(map)) found.files.push(blockOf(map, search));
  if (isOurs) found.values ??= new Map();
  if (within === "values") addValues(map, search);
  found.chartVersion ??= pinnedBy(nested);
  found.hasConfigMap ||= key === "metadata" && [CONFIGS_MAP, DEFAULTS_MAP].includes(name);
  // One value at a time, from Terraform or Argo CD.
  if ((key === "set" || key === "parameters") && above?.installsChart) {
    found.values?.set(name, { line: search.lineOf(map.get("name", true)), text: textOf(map.get("value")) });
    found.hasOtherValues ||= /^(?:yunikornDefaults\.queues|configuration$)/.test(name);
  }
  const wanted = `${textOf(map.get("service.policyGroup")) || "queues"}.yaml`;
  for (const pair of map.items) {
    found.hasOtherValues ||= isOurs && /^value(?:sFrom|Files|sFile)$/.test(textOf(pair.key));
    if (!VALUES_KEY.test(textOf(pair.key))) addFile(pair, wanted, within, search);
    else {
      for (const node of isSeq(pair.value) ? pair.value.items : [pair.value]) {
        if (!isMap(node)) open(node, isOurs, search);
        else if (isOurs) search.valueMaps.add(node);
      }
    }
  }
}

function searchNode(node: unknown, key: string, above: NestedMap | undefined, search: Search): void {
  if (isScalar(node) && node.tag === "!heredoc" && !search.opened.has(node)) open(node, false, search);
  if (isSeq(node)) for (const item of node.items) searchNode(item, key, above, search);
  if (!isMap(node)) return;
  const nested = nestedMapOf(node, key, above);
  searchMap(nested, search);
  for (const pair of node.items) searchNode(pair.value, textOf(pair.key), nested, search);
}

/** Looks through Kubernetes objects, Helm's values and whatever installs the chart, for queues.yaml and the values. */
export function searchBlock(block: Block, found: Holdings, depth: number = 0, areValues: boolean = false): void {
  const { text, linesAbove } = block;
  const lineCounter = new LineCounter();
  const lineAt = (offset: number = 0): number => lineCounter.linePos(offset).line + (linesAbove ?? 0);
  const lineOf = (node: unknown): number | undefined =>
    isNode(node) && linesAbove !== undefined ? lineAt(node.range?.[0]) : undefined;
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false });
  for (const { contents, errors, range } of composer.compose(tokensOf(text, lineCounter))) {
    if (errors.some(isFaultInGo)) {
      found.broken.push({
        text: text.slice(text.lastIndexOf("\n", range[0] - 1) + 1, range[2]),
        linesAbove: lineAt(range[0]) - 1,
      });
      continue;
    }
    const anchors = new Map<string, unknown>();
    visit(contents, { Value: (_, node) => void anchors.set(node.anchor ?? "", node) });
    const valueMaps = new Set(areValues ? [contents] : []);
    searchNode(contents, "", undefined, { block, found, depth, anchors, valueMaps, opened: new Set(), lineOf });
  }
}
