import { isAtLeast } from "../../model/release.ts";
import { meantWord } from "../key-advice.ts";
import { isParent, type Partition } from "../partition.ts";
import { blocker, loadFailure, type Problems, quoted, valueAs, warning } from "../problem.ts";
import { queueNameRule } from "./names.ts";

export function* checkRoot({ entry, root, lineOf }: Partition): Problems {
  if (entry.queues === undefined) {
    const correction = "Add `queues:` with one queue named root.";
    yield blocker("config-root-queue", lineOf(entry, "queues"), "The partition has no queues.", correction);
  }
  const { name = "root", resources } = root.entry;
  if (name !== "root") {
    const message = `The top queue is written ${quoted(name)}.`;
    const line = lineOf(root.entry, "name");
    yield loadFailure("config-root-queue", line, message, "Write `root` in lower case.", valueAs(name, "root"));
  }
  for (const key of ["max", "guaranteed"] as const) {
    if (resources?.[key] === undefined) continue;
    const message = `root has \`resources.${key}\`, but its size always comes from the nodes.`;
    yield blocker("config-root-queue", lineOf(resources, key), message, "Remove it, or move it to a child queue.");
  }
}

export function* checkQueueNames({ queues, release, lineOf }: Partition): Problems {
  const { pattern, words } = queueNameRule(release);
  for (const { path, children } of queues) {
    const firstLines = new Map<string, number | undefined>();
    for (const { entry } of children) {
      const [name, line] = [entry.name ?? "", lineOf(entry, "name")];
      if (!pattern.test(name)) {
        const message = name ? `${quoted(name)} is not a valid queue name.` : `A queue under ${path} has no name.`;
        const nesting = name.includes(".") ? " For a path, nest one queue under another." : "";
        yield blocker("config-queue-name", line, message, `Use ${words}.${nesting}`);
      } else if (firstLines.has(name.toLowerCase())) {
        const message = `${path} already has a child named ${quoted(name)}, on line ${firstLines.get(name.toLowerCase())}.`;
        yield blocker("config-queue-name", line, message, "Rename one or merge them. Letter case does not count.");
      } else firstLines.set(name.toLowerCase(), line);
    }
  }
}

export function* checkNodeSorting({ entry, lineOf }: Partition): Problems {
  const { type = "", resourceweights = {} } = entry.nodesortpolicy ?? {};
  const policies = ["fair", "binpacking"];
  if (type !== "" && !policies.includes(type)) {
    const [meant, line] = [meantWord(type, policies), lineOf(entry.nodesortpolicy, "type")];
    const correction = `Write \`${meant ?? policies.join("` or `")}\`.`;
    const message = `${quoted(type)} is not a node sorting policy.`;
    yield blocker("config-node-sorting", line, message, correction, valueAs(type, meant));
  }
  for (const [resource, weight] of Object.entries(resourceweights)) {
    if (weight >= 0) continue;
    const message = `The weight ${quoted(`${resource}: ${weight}`)} is negative.`;
    yield blocker("config-node-sorting", lineOf(resourceweights, resource), message, "Use 0 or more.");
  }
}

export function* checkIdleSettings({ entry, queues, release, lineOf }: Partition): Problems {
  const rule = "config-no-effect";
  for (const queue of queues) {
    if (!queue.entry.childtemplate || isParent(queue)) continue;
    const message = `${queue.path} has a \`childtemplate\` but is a leaf, so no queue can be created under it.`;
    yield warning(rule, lineOf(queue.entry, "childtemplate"), message, "Add `parent: true`.");
  }
  const limited = [entry, ...queues.map((queue) => queue.entry)].find(({ limits }) => limits?.length);
  if (limited && !isAtLeast(release, "1.4")) {
    const message = "User and group `limits` are read but not enforced before 1.4.";
    yield warning(rule, lineOf(limited, "limits"), message, "Upgrade, or give each user a queue with a max.");
  }
  const capped = queues.find((queue) => queue.entry.maxapplications);
  if (capped && !isAtLeast(release, "1.2")) {
    const message = "`maxapplications` is read but not enforced before 1.2.";
    yield warning(rule, lineOf(capped.entry, "maxapplications"), message, "Upgrade, or rely on `resources.max`.");
  }
}
