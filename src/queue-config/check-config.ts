import { toPartitionConfig } from "../evidence/partition-config.ts";
import type { PartitionConfig } from "../model/queue-config.ts";
import { NEWEST_RELEASE, type Release } from "../model/release.ts";
import { checkAccess, checkAcls } from "./checks/acls.ts";
import { checkInheritedLimits, checkLimitsWithinQueues, checkSizes } from "./checks/bounds.ts";
import { checkFixedPaths } from "./checks/fixed-paths.ts";
import { checkLimits } from "./checks/limits.ts";
import { checkPlacementRules } from "./checks/placement.ts";
import { checkProperties } from "./checks/properties.ts";
import { checkQuantities } from "./checks/quantities.ts";
import { checkIdleSettings, checkNodeSorting, checkQueueNames, checkRoot } from "./checks/structure.ts";
import { decodeConfig } from "./decode.ts";
import { type Partition, toPartition } from "./partition.ts";
import { blocker, type ConfigProblem, type Problems, quoted, warning } from "./problem.ts";
import type { FileEntry } from "./schema.ts";
import { readYaml, type YamlSource } from "./yaml-source.ts";

export interface ConfigCheck {
  source: YamlSource;
  /** Blockers first, then pre-1.0 units, then the rest, each in the file's order. */
  problems: ConfigProblem[];
  /** This and what follows are there whenever the YAML could be read, even if the scheduler would refuse it. */
  file?: FileEntry;
  /** The partition `default`, as it lies in the file and as the rest of the program knows it. */
  partition?: Partition;
  config?: PartitionConfig;
}

const CHECKS: ReadonlyArray<(partition: Partition) => Iterable<ConfigProblem>> = [
  checkRoot,
  checkQueueNames,
  checkQuantities,
  checkSizes,
  checkLimits,
  checkLimitsWithinQueues,
  checkInheritedLimits,
  checkAcls,
  checkAccess,
  checkPlacementRules,
  checkFixedPaths,
  checkNodeSorting,
  checkProperties,
  checkIdleSettings,
];

function* checkPartitions(partitions: Partition[]): Problems {
  const names = new Set<string>();
  for (const partition of partitions) {
    const { name, entry, lineOf } = partition;
    const message = `A second partition is named ${quoted(name)}.`;
    if (names.has(name)) yield blocker("config-partition", lineOf(entry, "name"), message, "Merge the two.");
    names.add(name);
    for (const check of CHECKS) yield* check(partition);
  }
  if (names.has("default")) return;
  const message = "The file has no partition named `default`, which is where pods go.";
  const correction = "Under `partitions`, put the queues in one with `name: default`.";
  yield warning("config-partition", partitions[0]?.lineOf(partitions[0].entry, "name"), message, correction);
}

function rank({ severity, rule }: ConfigProblem): number {
  return rule === "legacy-memory-units" ? 0.5 : ["blocker", "warning", "info"].indexOf(severity);
}

/** An anchor's faults are met once for each alias, and reported once. */
export function inOrder(problems: ConfigProblem[]): ConfigProblem[] {
  const distinct = new Map(problems.map((problem) => [`${problem.line} ${problem.message}`, problem]));
  return [...distinct.values()].sort((left, right) => rank(left) - rank(right) || (left.line ?? 0) - (right.line ?? 0));
}

/** What a release's scheduler would make of a queues.yaml. Throws `InputError` past the limits of size and nesting. */
export function checkConfig(text: string, release: Release = NEWEST_RELEASE, linesAbove: number = 0): ConfigCheck {
  const source = readYaml(text, linesAbove);
  if (source.syntaxProblems.length > 0) return { source, problems: inOrder(source.syntaxProblems) };
  const { file, problems, lineOf } = decodeConfig(source, release);
  const partitions = (file.partitions ?? []).map((entry, at) =>
    toPartition(entry, ["partitions", at], release, lineOf),
  );
  if (source.unread) {
    const message = "The scheduler reads only the first YAML document, so it skips all from here on.";
    problems.push(warning("config-wrapping", source.lineOf(source.unread), message, "Merge it into the first."));
  }
  return {
    source,
    problems: inOrder([...problems, ...checkPartitions(partitions)]),
    file,
    partition: partitions.find(({ name }) => name === "default"),
    config: toPartitionConfig(file),
  };
}
