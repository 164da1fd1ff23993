import type { HeldFile, Holder } from "../evidence/config/holders.ts";
import { type Located, locateConfig, rankOf } from "../evidence/config/locate.ts";
import type { Block } from "../evidence/config/pasted-block.ts";
import { parseJson } from "../evidence/fields.ts";
import { toPartitionConfig } from "../evidence/partition-config.ts";
import { InputError } from "../model/input-error.ts";
import { CONFIGS_MAP, DEFAULTS_MAP } from "../model/installation.ts";
import type { Release } from "../model/release.ts";
import { checkConfig, inOrder } from "./check-config.ts";
import { checkFragment, completed } from "./fragment.ts";
import { blocker, type ConfigProblem, type Problems, quoted, warning } from "./problem.ts";
import { writeConfig } from "./write-config.ts";
import { readYaml } from "./yaml-source.ts";

const RULE = "config-wrapping";

function* checkHolder({ key, line, wanted, form, within }: Holder): Problems {
  const isWanted = [wanted, `${wanted}.gz`].includes(key);
  if (form === "keys" && within && (isWanted || within !== "values")) {
    const correction = isWanted ? `Write ${quoted(`${key}: |`)}.` : `Put them under ${quoted(`${wanted}: |`)}.`;
    yield blocker(RULE, line, `${quoted(key)} holds YAML keys, but queues.yaml must be one text.`, correction);
  } else if (within === "values" && key !== "configuration") {
    const message = `The chart reads no value named ${quoted(key)}, so these queues never reach the scheduler.`;
    yield warning(RULE, line, message, "Move them under `yunikornDefaults`, as `queues.yaml: |`.");
  } else if (within && within !== "values" && !isWanted) {
    const message = `The scheduler reads the key ${quoted(wanted)}, so it ignores ${quoted(key)}.`;
    yield warning(RULE, line, message, "Rename it, unless `service.policyGroup` names it.");
  }
  if (form === "folded") {
    yield warning(RULE, line, `The \`>\` after ${quoted(key)} joins lines that are indented alike.`, "Write `|`.");
  }
  if (typeof within === "object" && ![CONFIGS_MAP, DEFAULTS_MAP].includes(within.configMap)) {
    const message = `The scheduler reads no ConfigMap named ${quoted(within.configMap)}.`;
    yield warning(RULE, within.line, message, `Name it \`${CONFIGS_MAP}\`, in the scheduler's namespace.`);
  }
}

function nameOf({ holder }: HeldFile): string {
  const within = typeof holder?.within === "object" ? holder.within.configMap : holder?.within;
  return `${quoted(holder?.key ?? "partitions")}${within && within !== "values" ? ` in ${quoted(within)}` : ""}`;
}

/** A file that another replaces is not loaded, so its faults wait for the day that the other is removed. */
function* checkFile(file: HeldFile, taken: HeldFile, release: Release): Problems {
  const isReplaced = rankOf(file) < rankOf(taken);
  if (isReplaced) {
    const message = `The scheduler takes ${nameOf(taken)} in place of ${nameOf(file)}, and does not merge the two.`;
    yield warning(RULE, file.holder?.line, message, "Make your changes in the one that it takes.");
  }
  const heldAt = file.linesAbove === undefined ? (file.holder?.line ?? 1) : undefined;
  const problems = checkConfig(file.text, release, file.linesAbove).problems.map((one) => ({ ...one, heldAt }));
  for (const problem of [...(file.holder ? checkHolder(file.holder) : []), ...problems]) {
    yield isReplaced && problem.severity === "blocker" ? { ...problem, severity: "warning" } : problem;
  }
}

const bare = (file: HeldFile): Located => ({ files: [file], broken: [], leftOut: [] });

/** What a text that is said to be a configuration holds. One too broken to be recognised is checked all the same. */
export function findConfig(input: string): Located {
  if (input.trim() === "") throw new InputError("This is empty. Send queues.yaml, its ConfigMap or the Helm values.");
  // As JSON, the reply of `/ws/v1/config` has Go's names for its keys.
  const json =
    /"Checksum": ?"[0-9A-F]{64}"/.test(input) && parseJson(input.slice(input.indexOf("{"), input.lastIndexOf("}") + 1));
  const running = json && "value" in json && toPartitionConfig(json.value);
  if (running) return { ...bare({ text: writeConfig(running) }), replyKeys: { text: "Extra" } };
  const located = locateConfig(input);
  if (located) return located;
  if (/partition|queues/i.test(input) && input.includes(":") && !/^kind: /m.test(input))
    return bare({ text: input, linesAbove: 0 });
  // An alias bomb is named as one.
  readYaml(input);
  throw new InputError(
    "This is not a queue configuration, which starts with `partitions:`. Send queues.yaml, its ConfigMap or the Helm values.",
  );
}

/** The file that the scheduler would take, or else the fragment under the keys that belong above it. */
export function fileOf({ files, fragment }: Located): Block | undefined {
  return fragment ? completed(fragment) : files.at(-1);
}

/** Every queues.yaml that was found, and how each is wrapped, by the sender's line numbers. */
export function checkLocated(
  { files, broken, fragment, replyKeys, leftOut }: Located,
  release: Release,
): ConfigProblem[] {
  const problems = broken.flatMap(({ text, linesAbove }) => readYaml(text, linesAbove).syntaxProblems);
  if (problems.length > 0) return problems;
  // With root in it and nothing around it, it may well be meant as the whole file.
  if (fragment && leftOut.length === 0 && /^ {0,4}- name: ["']?root["']?\s/m.test(fragment.text)) {
    const message = "If this is the whole file, it lacks the `partitions:` that must come first.";
    problems.push(blocker(RULE, fragment.linesAbove + 1, message, "Put it under `partitions:` and `- name: default`."));
  }
  if (replyKeys) {
    const message = `${quoted(replyKeys.text.replace(/:.*/, ""))} and what follows are no part of queues.yaml, and would be refused in one.`;
    problems.push(warning(RULE, replyKeys.line, message, "Remove them before you store this."));
  }
  return inOrder([
    ...problems,
    ...(fragment ? checkFragment(fragment, release) : []),
    ...files.flatMap((file) => [...checkFile(file, files.at(-1) ?? file, release)]),
  ]);
}
