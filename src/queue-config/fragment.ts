import type { Block } from "../evidence/config/pasted-block.ts";
import type { Release } from "../model/release.ts";
import type { CauseId } from "../model/rules.ts";
import { checkConfig } from "./check-config.ts";
import { RULE_NAMES } from "./checks/placement.ts";
import type { ConfigProblem } from "./problem.ts";
import { LIMIT, PARTITION, QUEUE, RULE, type Section } from "./schema.ts";

const UNNAMED = "this-queue";
const IN_PARTITION = ["partitions:", "- name: default"];
/** The lines that stand above each kind of item in a file. */
const HEADS: ReadonlyMap<Section, string[]> = new Map([
  [QUEUE, [...IN_PARTITION, "  queues:"]],
  [PARTITION, ["partitions:"]],
  [RULE, [...IN_PARTITION, "  queues: []", "  placementrules:"]],
  [LIMIT, [...IN_PARTITION, "  queues:", `  - name: ${UNNAMED}`, "    limits:"]],
]);
/** The rest of the file may settle these. */
const NEEDS_WHOLE_FILE: readonly CauseId[] = ["config-no-access", "config-fixed-queue", "config-partition"];

/** The kind of item that takes most of its outermost keys, or else that its name suggests. */
function sectionOf(text: string, keys: string[], isList: boolean): Section {
  const name = (isList ? /^[- ] name: *["']?(\w+)/m : /^name: *["']?(\w+)/m).exec(text)?.[1] ?? "";
  const isPartition = name === "" ? keys.includes("queues") : /\n *- name: *["']?root\b/m.test(text);
  const likely = isPartition ? PARTITION : RULE_NAMES.includes(name) && RULE;
  const likeness = (section: Section): number =>
    keys.filter((key) => key in section.keys).length + (section === likely ? 0.5 : 0);
  return [...HEADS.keys()].reduce((best, section) => (likeness(section) > likeness(best) ? section : best));
}

/** Some queues, rules or limits, given the keys that would stand above them in a file. */
export function completed({ text, linesAbove }: Required<Block>): Required<Block> {
  const isList = /^[^\s#]/m.exec(text.replace(/^---$/m, ""))?.[0] === "-";
  const keys = [...text.matchAll(isList ? /^[- ] (\w+):/gm : /^(\w+):/gm)].map(([, key = ""]) => key.toLowerCase());
  const section = sectionOf(text, keys, isList);
  const lacking = [
    section === QUEUE && !keys.includes("name") ? [`name: ${UNNAMED}`] : [],
    section === PARTITION && !keys.includes("queues") ? ["queues: []"] : [],
  ].flat();
  const margin = " ".repeat(6);
  const head = [...(HEADS.get(section) ?? []), ...(isList ? [] : ["    -", ...lacking.map((line) => margin + line)])];
  const whole = `${head.join("\n")}\n${text.replace(/^---$/m, "").replace(/^(?=.)/gm, margin)}`;
  return { text: whole, linesAbove: linesAbove - head.length };
}

export function checkFragment(fragment: Required<Block>, release: Release): ConfigProblem[] {
  const { text, linesAbove } = completed(fragment);
  const named = (words: string): string => words.replaceAll(`root.${UNNAMED}`, "the queue");
  return checkConfig(text, release, linesAbove)
    .problems.filter(({ rule }) => !NEEDS_WHOLE_FILE.includes(rule))
    .map((problem) => ({
      ...problem,
      message: named(problem.message),
      correction: problem.correction && named(problem.correction),
    }));
}
