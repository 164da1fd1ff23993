import { InputError } from "../../model/input-error.ts";
import { CONFIGS_MAP } from "../../model/installation.ts";
import { LARGEST_CONFIG_BYTES } from "../limits.ts";
import { indentOf } from "../text/outline.ts";
import { outdented } from "../text/yaml-extent.ts";
import { type HeldFile, type Holdings, OWN_VALUES, searchBlock } from "./holders.ts";
import { type Block, pastedBlock, unpasted } from "./pasted-block.ts";
import { TERRAFORM, terraformAsYaml } from "./terraform.ts";

interface Line {
  line?: number;
  text: string;
}

/** The last of its `files` is the one that the scheduler would take. */
export interface Located extends Holdings {
  /** Some queues, rules or limits, without the keys that stand above them in a file. */
  fragment?: Required<Block>;
  /** Where it shows itself to be a template that has not been rendered. It then has no `files`. */
  template?: Line;
  /** It is the reply of `/ws/v1/config`, whose own keys start here. */
  replyKeys?: Line;
  leftOut: Line[];
}

const FRAGMENT_KEY =
  /^[ \t-]*(?:(?:placementrules|submitacl|adminacl|maxapplications|maxresources|childtemplate|nodesortpolicy|guaranteed|application\.sort\.policy|(?:preemption|priority)\.(?:policy|delay|offset)):|name: ["']?(?:root|provided)\b)|\bresources:\s{1,80}\{?max:|^[ \t]*queues:\s{1,80}- name:|^[ \t]*limits:\s{1,80}- (?:limit|users|groups):|^[ \t]*- name: (?:default\s{1,80}queues|(?:tag|fixed|user)\s{1,80}(?:value|create)):/im;
const FRAGMENT_START =
  /^\s*(?:-\s+)?(?:name|parent|queues|placementrules|limits?|users|groups|resources|properties|preemption|submitacl|adminacl|maxapplications|childtemplate|nodesortpolicy):/i;
const BARE = /^(?:\{\s*)?["']?partitions?["']?[ \t]*(?::(?![ \t]*\d)|$)/im;
const WRAPPED =
  /\bpartitions\\?["']?\s?[:=]\s*(?:[[#-]|\\n)|\bqueues\.yaml(?:\.gz)?["']? *[:=]|name["']?\s*[:=] *["']?yunikorn-(?:configs|defaults)\b|chart["']?\s*[:=] *["']?(?:[\w.-]+\/)*yunikorn\b(?!-)|\/yunikorn-release\b|"helm_release" "yunikorn"|yunikorn_helm_config|(?:repository: \S*yunikorn|tag: ["']?scheduler-)/;
/** A text without this holds no configuration, and need not be parsed to find that out. */
const SIGN = new RegExp([BARE, WRAPPED, OWN_VALUES, FRAGMENT_KEY].map(({ source }) => source).join("|"), "im");
/** The scheduler adds this to the configuration that it prints. */
export const SCHEDULERS_CHECKSUM: RegExp = /^checksum: [0-9A-F]{64}$/m;
/** Helm, Jinja, Terraform and envsubst. */
const PLACEHOLDER = /\{\{|\{%|[$%]\{/;
const PLACEHOLDER_LINE = /^\s*(?:\{\{|\{%|[$%]\{)/;

function firstLine({ text, linesAbove }: Block, pattern: RegExp): Line | undefined {
  const lines = text.split("\n");
  const at = lines.findIndex((line) => pattern.test(line.replace(/(?:^|\s)#.*/, "")));
  return at < 0
    ? undefined
    : { line: linesAbove === undefined ? undefined : linesAbove + at + 1, text: lines[at]?.trim() ?? "" };
}

/** The block under `partitions:`, for when what wraps it does not parse. */
function embeddedIn({ text, linesAbove = 0 }: Block): HeldFile[] {
  const lines = text.split("\n");
  const start = lines.findIndex((line) => /^[ \t]+partitions:/.test(line));
  if (start < 0) return [];
  const margin = indentOf(lines[start] ?? "");
  const isOutside = (line: string): boolean =>
    indentOf(line) < margin && /^\s*(?:[\w.-]+:|---)/.test(line) && !/^\s*(?:queues|name):/.test(line);
  const end = lines.findIndex((line, at) => at > start && isOutside(line));
  return [{ text: outdented(lines.slice(start, end < 0 ? undefined : end)), linesAbove: linesAbove + start }];
}

/** The shim lays yunikorn-configs over yunikorn-defaults and a packed key over a plain one. Helm puts `configuration` last. */
export function rankOf({ holder }: HeldFile): number {
  if (!holder) return 0;
  const { key, wanted, within } = holder;
  if (within === "values") return key === "configuration" ? 2 : 0;
  if (key !== wanted && key !== `${wanted}.gz`) return 1;
  return (typeof within === "object" && within.configMap === CONFIGS_MAP ? 5 : 3) + Number(key !== wanted);
}

function read(block: Required<Block>, isTerraform: boolean): Omit<Located, "leftOut"> {
  const found: Holdings = { files: [], broken: [] };
  const { text } = block;
  if (!isTerraform && BARE.test(text) && !/^(?:kind|yunikornDefaults):/m.test(text)) {
    const ownKeys = SCHEDULERS_CHECKSUM.test(text) ? /^(?:extra|deadlock\w+):/m : undefined;
    const file = { ...block, text: ownKeys ? (text.split(ownKeys, 1)[0] ?? "") : text };
    return { ...found, files: [file], replyKeys: ownKeys && firstLine(block, ownKeys) };
  }
  const start = text.replace(/^[ \t]*(?:#.*|---)$/gm, "");
  const isFragment = FRAGMENT_START.test(start) && FRAGMENT_KEY.test(start) && !WRAPPED.test(start);
  if (!isTerraform && isFragment) return { ...found, fragment: block };
  searchBlock(block, found);
  found.broken = found.broken.filter((broken) => SIGN.test(broken.text));
  found.files = [...found.broken.flatMap(embeddedIn), ...found.files].sort(
    (left, right) => rankOf(left) - rankOf(right),
  );
  return found;
}

/**
 * Finds queues.yaml in a file or a message: bare, in part, as the scheduler prints it, in ConfigMaps, or in Helm's
 * values, which Flux, Argo CD or Terraform may wrap in turn. Gives nothing for a text that is none of these.
 */
export function locateConfig(input: string): Located | undefined {
  if (!SIGN.test(input.replace(/^[>\uFEFF \t]+|`{3}/gm, ""))) return undefined;
  if (input.length > 4 * LARGEST_CONFIG_BYTES) throw new InputError("This is over 4 MiB. Send queues.yaml alone.");
  const text = unpasted(input, SIGN);
  const isTerraform = TERRAFORM.test(text);
  const { leftOut, ...block } = isTerraform
    ? { text: terraformAsYaml(text), linesAbove: 0, leftOut: [] }
    : pastedBlock(text);
  const found = read(block, isTerraform);
  const { files, broken, fragment, values, hasConfigMap } = found;
  if (files.length + broken.length === 0 && !fragment && !values && !hasConfigMap) return undefined;

  const template =
    [...files, ...broken, ...(fragment ? [fragment] : [])].map((one) => firstLine(one, PLACEHOLDER)).find(Boolean) ??
    (files.length === 0 ? firstLine(block, PLACEHOLDER_LINE) : undefined);
  return template ? { ...found, files: [], broken: [], fragment: undefined, template, leftOut } : { ...found, leftOut };
}
