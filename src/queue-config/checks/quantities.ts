import {
  formatAmount,
  parseConfigQuantity,
  parseConfigResources,
  parseKubernetesQuantity,
  writeQuantity,
} from "../../model/quantity.ts";
import type { WrittenResources } from "../../model/queue-config.ts";
import { isAtLeast } from "../../model/release.ts";
import { meantWord } from "../key-advice.ts";
import { isParent, limitLists, type Partition } from "../partition.ts";
import { blocker, keyAs, loadFailure, type Problems, quoted, remark, valueAs, warning } from "../problem.ts";
import type { TemplateEntry } from "../schema.ts";

/** No queue is meant to hold less than this, so a smaller bare number was meant as megabytes. */
const LEAST_PLAUSIBLE_BYTES = 64n * 2n ** 20n;
const LEAST_PLAUSIBLE_BYTES_PER_CORE = 128n * 2n ** 20n;
/** `memory: 64` was more likely meant as gigabytes than as megabytes. */
const LEAST_MEGABYTES = 1000;
const MEANT_RESOURCES: ReadonlyMap<string, string> = new Map([
  ["cpu", "vcore"],
  ["cpus", "vcore"],
  ["cores", "vcore"],
  ["vcpu", "vcore"],
  ["mem", "memory"],
  ["gpu", "nvidia.com/gpu"],
  ["gpus", "nvidia.com/gpu"],
]);

interface Amounts {
  written: WrittenResources;
  /** Such as `the max of root.a`. */
  label: string;
  isMax: boolean;
  template?: TemplateEntry;
}

function* amountsIn(partition: Partition): Generator<Amounts> {
  for (const queue of partition.queues) {
    const template = isParent(queue) ? queue.entry.childtemplate : undefined;
    for (const key of ["max", "guaranteed"] as const) {
      const [own, inherited, isMax] = [queue.entry.resources?.[key], template?.resources?.[key], key === "max"];
      if (own) yield { written: own, label: `the ${key} of ${queue.path}`, isMax };
      if (inherited) yield { written: inherited, label: `the childtemplate of ${queue.path}`, isMax, template };
    }
  }
  for (const { queue, limits } of limitLists(partition)) {
    for (const { maxresources } of limits) {
      if (maxresources) yield { written: maxresources, label: `a limit of ${queue.path}`, isMax: false };
    }
  }
}

export function isLegacyMemory(resource: string, text: string | undefined): boolean {
  return resource === "memory" && /^[1-9]\d{0,8}$/.test(text ?? "") && BigInt(text ?? 0) < LEAST_PLAUSIBLE_BYTES;
}

function respelt(written: string, text: string): { correction: string; exact?: string } {
  // Whoever writes `cpu` is also told to rename it, so its amount is given for the new name.
  const resource = /^(?:cpus?|v?cores?)$/i.test(written) ? "vcore" : written;
  const {
    number,
    unit = "",
    binary,
  } = /^(?<number>[\d.]+(?:e\d+)?) ?(?:(?<unit>[kmgtp])(?<binary>i)?)?(?:b|v?cores?|cpus?)?$/i.exec(text.trim())
    ?.groups ?? {};
  let suffix = binary ? `${unit.toUpperCase()}i` : unit.toUpperCase().replace("K", "k");
  if (resource === "vcore" && unit === "m") suffix = "m";
  // A fraction without a unit is no number of bytes or devices, and rounding it would be a guess.
  const isClear = resource === "vcore" || suffix !== "" || Number.isInteger(Number(number));
  const amount = number && isClear && parseKubernetesQuantity(resource === "vcore" ? "cpu" : resource, number + suffix);
  const exact = typeof amount === "bigint" ? writeQuantity(resource, amount) : "";
  if (typeof parseConfigQuantity(resource, exact) === "bigint") return { correction: `Write \`${exact}\`.`, exact };
  if (resource === "vcore") return { correction: "Write whole cores or millicores, such as `4` or `500m`." };
  return {
    correction:
      "Write a whole number with an optional unit, such as `16Gi` or `500M`. For no limit, leave the line out.",
  };
}

/** The scheduler skips a template in which nothing has a value. */
function isBlank({ maxapplications, properties, resources }: TemplateEntry): boolean {
  const maps = [properties, resources?.max, resources?.guaranteed];
  return !maxapplications && maps.every((map) => Object.values(map ?? {}).every((value) => value === ""));
}

function* checkSpelling({ written, label, template }: Amounts, partition: Partition): Problems {
  if (template && isBlank(template)) return;
  for (const [resource, text] of Object.entries(written)) {
    const error = parseConfigQuantity(resource, text);
    if (typeof error === "bigint") continue;
    const [line, { correction, exact }] = [partition.lineOf(written, resource), respelt(resource, text)];
    const fault = error === "invalid quantity: overflow" ? "is too large for 64 bits" : `is refused as an ${error}`;
    const subject = `${quoted(`${resource}: ${text}`)} in ${label}`;
    const isSkipped = template && !isAtLeast(partition.release, "1.6");
    const message = isSkipped
      ? `${subject} cannot be read, so the template and that queue's own resources and properties are silently skipped.`
      : `${subject} ${fault}.`;
    const report = isSkipped ? warning : template ? loadFailure : blocker;
    yield report("config-quantity", line, message, correction, valueAs(text, exact));
  }
}

function* checkUnits({ written, label }: Amounts, { lineOf, release }: Partition): Problems {
  if (!isAtLeast(release, "1.0")) return;
  const { memory = "", vcore = "" } = written;
  const isLegacy = isLegacyMemory("memory", memory);
  if (isLegacy) {
    const message = `\`memory: ${memory}\` in ${label} means ${memory} bytes. A bare number meant megabytes only before 1.0.`;
    const correction = `Write \`${memory}M\` for ${formatAmount("memory", BigInt(memory) * 10n ** 6n)}, or give the unit that you meant.`;
    const replacement = Number(memory) < LEAST_MEGABYTES ? undefined : valueAs(memory, `${memory}M`);
    yield warning("legacy-memory-units", lineOf(written, "memory"), message, correction, replacement);
  }
  if (!/^[1-9]\d{2,12}$/.test(vcore) || (vcore.length < 4 && !isLegacy)) return;
  const bytes = parseConfigResources(written).get("memory");
  if (bytes !== undefined && bytes / BigInt(vcore) >= LEAST_PLAUSIBLE_BYTES_PER_CORE) return;
  const message = `\`vcore: ${vcore}\` in ${label} means ${vcore} whole cores. A bare number meant millicores only before 1.0.`;
  const report = bytes === undefined || vcore.length < 4 ? remark : warning;
  const correction = `If you meant millicores, write \`${vcore}m\`.`;
  yield report("config-vcore-units", lineOf(written, "vcore"), message, correction, valueAs(vcore, `${vcore}m`));
}

function* checkMeaning({ written, label, isMax }: Amounts, { lineOf }: Partition): Problems {
  for (const resource of Object.keys(written)) {
    const meant = MEANT_RESOURCES.get(resource.toLowerCase()) ?? meantWord(resource, ["vcore", "memory", "pods"]);
    if (meant === undefined || meant === resource) continue;
    const message = `${quoted(resource)} in ${label} has no effect: no pod's request reaches the scheduler under that name.`;
    yield warning(
      "config-resource-name",
      lineOf(written, resource),
      message,
      `Write \`${meant}\`.`,
      keyAs(resource, meant),
    );
  }
  const amounts = Object.entries(written).map(([resource, text]) => parseConfigQuantity(resource, text));
  if (isMax && amounts.length > 0 && amounts.every((amount) => amount === 0n)) {
    const message = `Every value in ${label} is 0, so the scheduler discards it and it limits nothing.`;
    const correction = "A 0 forbids a resource only beside a value above 0: add one.";
    yield warning("config-zero-max", lineOf(written), message, correction);
  }
}

export function* checkQuantities(partition: Partition): Problems {
  for (const amounts of amountsIn(partition)) {
    yield* checkSpelling(amounts, partition);
    yield* checkUnits(amounts, partition);
    yield* checkMeaning(amounts, partition);
  }
}
