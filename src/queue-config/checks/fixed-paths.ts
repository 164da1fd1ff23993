import { isAtLeast } from "../../model/release.ts";
import type { Partition, Queue } from "../partition.ts";
import { blocker, type Problems, quoted } from "../problem.ts";
import type { RuleEntry } from "../schema.ts";
import { ruleChain } from "./placement.ts";

/** The part of a rule's result that is known from the file alone. */
interface FixedPath {
  path: string;
  /** A rule that depends on the application adds to it. */
  continues: boolean;
}

type Fault = [what: string, correction: string];
type FindChild = (parent: Queue | undefined, name: string) => Queue | undefined;

const MISSING: Fault = [
  "which is not in the file",
  "Add the queue, with its name in lower case, or set `create: true` on the rule.",
];

function fixedPath(rule: RuleEntry): FixedPath | undefined {
  let path = "";
  for (const { name, value = "" } of ruleChain(rule)) {
    if (name !== "fixed") return path ? { path, continues: true } : undefined;
    // A full path under a parent rule is reported with the rule itself.
    if (value.startsWith("root") && path) return undefined;
    path = value.startsWith("root") ? value : `${path || "root"}.${value}`;
  }
  return { path, continues: false };
}

function fixedPathIn13(rule: RuleEntry): FixedPath {
  const above = rule.parent ? fixedPathIn13(rule.parent) : { path: "root", continues: false };
  if (rule.name !== "fixed") return { ...above, continues: true };
  const value = rule.value?.toLowerCase() ?? "";
  if (value.startsWith("root")) return { path: value, continues: false };
  return above.continues ? { path: "root", continues: true } : { path: `${above.path}.${value}`, continues: false };
}

/** The validator goes by the flag alone, whether or not the queue has children. */
function isMarkedParent(queue: Queue): boolean {
  return queue.parent === undefined || queue.entry.parent === true;
}

function needsParent({ path }: Queue): Fault {
  return [`but ${path} is not marked as a parent`, `Add \`parent: true\` to ${path}, or name another queue.`];
}

function pathFault(
  { path, continues }: FixedPath,
  create: boolean,
  is13: boolean,
  child: FindChild,
): Fault | undefined {
  let queue: Queue | undefined;
  for (const name of path.toLowerCase().split(".")) {
    if (queue?.children.length === 0 && !isMarkedParent(queue)) return needsParent(queue);
    queue = child(queue, name);
    if (!queue) return create ? undefined : MISSING;
    if (is13 && !isMarkedParent(queue)) {
      return [
        `and 1.3 wants \`parent: true\` on every queue of that path, which ${queue.path} lacks`,
        "Upgrade to 1.4, or name a queue that the rule creates.",
      ];
    }
  }
  if (is13 || !queue || isMarkedParent(queue) === continues) return undefined;
  return continues
    ? needsParent(queue)
    : ["which is a parent, and applications run only in leaves", "Name a leaf queue."];
}

export function* checkFixedPaths({ entry, root, queues, release, lineOf }: Partition): Problems {
  if (!isAtLeast(release, "1.3")) return;
  const is13 = !isAtLeast(release, "1.4");
  // The lower-cased path is compared with names as they are written.
  const byName = new Map(
    queues.map((queue) => [`${queue.parent?.path} ${queue === root ? "root" : queue.entry.name}`, queue]),
  );
  const child: FindChild = (parent, name) => byName.get(`${parent?.path} ${name}`);
  for (const rule of entry.placementrules ?? []) {
    const fixed = is13 ? fixedPathIn13(rule) : fixedPath(rule);
    const fault = fixed && pathFault(fixed, rule.create ?? false, is13, child);
    if (!fault) continue;
    const last = ruleChain(rule).findLast(({ name }) => name === "fixed");
    const message = `A \`fixed\` rule leads to ${quoted(fixed.path)}, ${fault[0]}.`;
    yield blocker("config-fixed-queue", lineOf(last, "value"), message, fault[1]);
  }
}
