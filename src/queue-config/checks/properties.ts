import type { Labels } from "../../model/pod.ts";
import { isAtLeast, isWithin, type Release, type ReleaseRange } from "../../model/release.ts";
import { meantWord } from "../key-advice.ts";
import { isZero, lineage, type Partition } from "../partition.ts";
import { keyAs, type Problems, quoted, type Replacement, remark, warning } from "../problem.ts";

interface Property extends ReleaseRange {
  values: RegExp;
  words: string;
}

const UNREAD = "is not a property that the scheduler reads";
const DURATION = {
  values: /^\+?((\d+(\.\d*)?|\.\d+)(ns|us|µs|ms|s|m|h))+$/,
  words: "a duration with its unit, such as `30s`",
};
const PROPERTIES: ReadonlyMap<string, Property> = new Map<string, Property>([
  ["application.sort.policy", { values: /^(fifo|fair|stateaware|)$/, words: "`fifo` or `fair`, in lower case" }],
  ["application.sort.priority", { since: "1.2", values: /^(enabled|disabled)$/i, words: "`enabled` or `disabled`" }],
  ["priority.policy", { since: "1.2", values: /^(default|fence|)$/i, words: "`default` or `fence`" }],
  ["priority.offset", { since: "1.2", values: /^[+-]?\d{1,10}$/, words: "a whole number" }],
  [
    "preemption.policy",
    { since: "1.2", values: /^(default|fence|disabled|)$/i, words: "`default`, `fence` or `disabled`" },
  ],
  ["preemption.delay", { since: "1.2", ...DURATION }],
  ["application.unschedasks.backoff", { since: "1.8", values: /^\d+$/, words: "a whole number" }],
  ["application.unschedasks.backoff.delay", { since: "1.8", ...DURATION }],
  ["preemption.quota.delay", { since: "1.8", until: "1.8", ...DURATION }],
  ["quota.preemption.delay", { since: "1.9", ...DURATION }],
]);

/** Why the scheduler does not act on a property as it is written, and the correction. */
function faultOf(key: string, value: string, release: Release): [string, string, Replacement?] | undefined {
  const property = PROPERTIES.get(key);
  if (!property) {
    const meant = meantWord(key, [...PROPERTIES.keys()]);
    return meant ? [UNREAD, `Write \`${meant}\`.`, keyAs(key, meant)] : undefined;
  }
  if (!isWithin(release, property)) {
    const renamed = "1.8 reads `preemption.quota.delay`, and 1.9 `quota.preemption.delay`.";
    const isRenamed = key.includes("quota") && isAtLeast(release, "1.8");
    return ["is ignored by this release", isRenamed ? renamed : `It came with ${property.since}.`];
  }
  if (!property.values.test(value.slice(0, 100))) return ["is ignored", `Write ${property.words}.`];
  if (value !== "stateaware" || !isAtLeast(release, "1.6")) return undefined;
  return ["acts as fifo: that policy was removed in 1.6", "Write `fifo`, and use `maxapplications` to pace starts."];
}

function* checkValues(properties: Labels | undefined, path: string, { release, lineOf }: Partition): Problems {
  for (const [key, value] of Object.entries(properties ?? {})) {
    const [rule, line] = ["config-property", lineOf(properties, key)] as const;
    const [subject, fault] = [`${quoted(`${key}: ${value}`)} on ${path}`, faultOf(key, value, release)];
    if (fault) yield warning(rule, line, `${subject} ${fault[0]}.`, fault[1], fault[2]);
    else if (!PROPERTIES.has(key)) {
      yield remark(rule, line, `${subject} ${UNREAD}.`, "Remove it, unless a tool of yours reads it.");
    } else if (value === "fair") {
      const message = `${subject} makes the scheduler reject gangs there.`;
      yield remark(rule, line, message, "Use `fifo` wherever task groups run.");
    }
  }
}

function asksToPreempt(properties: Labels | undefined): boolean {
  return properties?.["preemption.delay"] !== undefined && properties["preemption.policy"] !== "disabled";
}

export function* checkProperties(partition: Partition): Problems {
  for (const queue of partition.queues) {
    const { entry, path, children } = queue;
    yield* checkValues(entry.properties, path, partition);
    yield* checkValues(entry.childtemplate?.properties, path, partition);
    if (children.length > 0 || entry.parent || !asksToPreempt(entry.properties)) continue;
    if (lineage(queue).some(({ guaranteed }) => !isZero(guaranteed))) continue;
    const message = `${path} has a \`preemption.delay\` but no guarantee, and only a queue below its guarantee preempts.`;
    const line = partition.lineOf(entry.properties, "preemption.delay");
    yield warning("config-no-effect", line, message, "Add `resources.guaranteed`.");
  }
}
