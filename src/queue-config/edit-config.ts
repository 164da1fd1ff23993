import { InputError } from "../model/input-error.ts";
import type { ConfigChange, PartitionConfig } from "../model/queue-config.ts";
import { isAtLeast, NEWEST_RELEASE, type Release } from "../model/release.ts";
import { type ConfigCheck, checkConfig } from "./check-config.ts";
import { settingOf } from "./describe-change.ts";
import { shortDiff, spliced, toDraft } from "./edit/changed-lines.ts";
import { writesFor } from "./edit/plan.ts";
import { stepTowards, type Write } from "./edit/write-at.ts";
import { DEFAULT_CONFIG } from "./write-config.ts";

export interface ConfigEdit {
  /** The whole new file. */
  text: string;
  diff: string;
  /** Those asked for that changed something, then those that the validator demanded. */
  changes: ConfigChange[];
  config: PartitionConfig;
}

/** Each step reads the file anew, and a fix that needs more is no longer a small one. */
const MOST_STEPS = 100;

/** Decoded values with every scalar as text and every key in order, to be compared. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, inner) => {
    if (typeof inner !== "object") return inner === undefined ? undefined : String(inner);
    return Array.isArray(inner)
      ? inner
      : Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

function afterWrite(before: unknown, { path, value, inserts }: Write): unknown {
  const [key, ...rest] = path;
  if (key === undefined) return value;
  const inner = (old: unknown): unknown => afterWrite(old, { path: rest, value, inserts });
  if (typeof key === "string") return { ...Object(before), [key]: inner(Object(before)[key]) };
  const items: unknown[] = Array.isArray(before) ? before : [];
  return items.toSpliced(key, inserts && rest.length === 0 ? 0 : 1, inner(items[key]));
}

function edited(original: ConfigCheck, changes: readonly ConfigChange[], release: Release): ConfigEdit | undefined {
  let [check, draft, steps] = [original, toDraft(original.source.text), 0];
  const made = new Map<string, ConfigChange>();

  /** The new text is decoded again, and counts only if this one value is all that differs. */
  function write(wanted: Write, label: string): boolean {
    const expected = canonical(afterWrite(check.file, wanted));
    if (expected === canonical(check.file)) return true;
    while (check.file && steps++ < MOST_STEPS) {
      const step = stepTowards(check.source, wanted, isAtLeast(release, "1.4"));
      if (!step) return false;
      for (const splice of step.splices.toReversed()) draft = spliced(draft, splice, label);
      check = checkConfig(draft.text, release);
      if (step.isDone) return canonical(check.file) === expected;
    }
    return false;
  }

  function apply(change: ConfigChange): boolean {
    const before = draft;
    if (!check.partition || !writesFor(change, check.partition)?.every((one) => write(one, change.queue))) return false;
    if (draft !== before) made.set(settingOf(change), change);
    return true;
  }

  if (!changes.every(apply)) return undefined;
  for (let [problem] = check.problems; problem?.severity === "blocker"; [problem] = check.problems) {
    const before = draft;
    if (!problem.remedy || !apply(problem.remedy) || draft === before) return undefined;
  }
  const { config } = check;
  return (
    config && { text: draft.text, diff: shortDiff(original.source.text, draft), changes: [...made.values()], config }
  );
}

/**
 * Makes the changes in the text itself, so that every other line stays as it was, and then whatever else the
 * release's validator demands, such as a higher max on an ancestor. Gives nothing when no valid file results.
 * `file` is the text or, to save reading it again, its check for the same release.
 */
export function editConfig(
  file: string | ConfigCheck,
  changes: readonly ConfigChange[],
  release: Release = NEWEST_RELEASE,
): ConfigEdit | undefined {
  try {
    const check = typeof file === "string" ? checkConfig(file.trim() === "" ? DEFAULT_CONFIG : file, release) : file;
    return edited(check, changes, release);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
