import { isAtLeast, type Release } from "../../model/release.ts";
import { meantWord } from "../key-advice.ts";
import type { Partition } from "../partition.ts";
import { patternOf } from "../placement/filter.ts";
import { blocker, type ConfigProblem, loadFailure, type Problems, quoted, valueAs, warning } from "../problem.ts";
import type { FilterEntry, RuleEntry } from "../schema.ts";
import { HOLDER_KINDS, holderNameRule, queueNameRule } from "./names.ts";

export const RULE_NAMES: readonly string[] = ["provided", "user", "fixed", "tag"];

/** Outermost parent first. */
export function ruleChain(rule: RuleEntry): RuleEntry[] {
  return rule.parent ? [...ruleChain(rule.parent), rule] : [rule];
}

function nameAdvice(name: string): string {
  if (/namespace/i.test(name)) return "Write `name: tag` with `value: namespace`.";
  const meant = meantWord(name, RULE_NAMES) ?? RULE_NAMES.find((known) => name.includes(known));
  return meant ? `Write \`${meant}\`.` : "The rules are `provided`, `user`, `fixed` and `tag`.";
}

/** What stops the scheduler from building a rule that passed validation, and the correction. */
function buildFault({ name = "", value = "", parent }: RuleEntry, release: Release): [string, string] | undefined {
  const kind = name.toLowerCase();
  // `test` is meant for the scheduler's own tests, but it loads.
  if (![...RULE_NAMES, "test"].includes(kind)) return [`${quoted(name)} is not a placement rule.`, nameAdvice(name)];
  if (kind === "tag" && !value) return ["The `tag` rule has no `value`.", "Name the tag, as in `value: namespace`."];
  if (kind !== "fixed") return undefined;
  if (!value) return ["The `fixed` rule has no `value`.", "Name the queue, as in `value: root.default`."];
  const { pattern, words } = queueNameRule(release);
  if (isAtLeast(release, "1.6") && !value.split(".").every((part) => pattern.test(part))) {
    return [`${quoted(value)} in the \`fixed\` rule is not a valid queue path.`, `Between the dots use ${words}.`];
  }
  if (!parent || !value.toLowerCase().startsWith("root")) return undefined;
  return [
    `The \`fixed\` rule has a \`parent\`, though ${quoted(value)} starts with root.`,
    "Remove the parent rule, or give only the last name.",
  ];
}

function ruleProblem(rule: RuleEntry, { release, lineOf }: Partition): ConfigProblem | undefined {
  const [id, name, line] = ["config-placement-rule", rule.name ?? "", lineOf(rule, "name")] as const;
  const [message, correction] = buildFault(rule, release) ?? [];
  if (!message || !correction) return undefined;
  const replacement = valueAs(name, meantWord(name, RULE_NAMES));
  if (!/^[_a-zA-Z]\w*$/.test(name)) return blocker(id, line, message, correction, replacement);
  if (isAtLeast(release, "1.4"))
    return { ...loadFailure(id, line, message, correction, replacement), losesRules: true };
  const effect = "This release then runs with no rules at all, or refuses the reload if it has rules already.";
  return warning(id, line, `${message} ${effect}`, correction, replacement);
}

function* checkFilter(filter: FilterEntry, { release, lineOf }: Partition): Problems {
  const [id, type, typeLine] = ["config-placement-filter", filter.type ?? "", lineOf(filter, "type")] as const;
  if (!/^(allow|deny|)$/i.test(type)) {
    yield blocker(id, typeLine, `${quoted(type)} is not a filter type.`, "Write `allow` or `deny`.");
  } else if (type !== "deny" && type.toLowerCase() === "deny") {
    const message = `${quoted(`type: ${type}`)} acts as allow: only lower case denies.`;
    yield warning(id, typeLine, message, "Write `deny`.", valueAs(type, "deny"));
  }
  for (const kind of HOLDER_KINDS) {
    const names = filter[`${kind}s`] ?? [];
    const { pattern, words } = holderNameRule(kind, release);
    for (const [index, name] of names.entries()) {
      if (pattern.test(name)) continue;
      const [line, subject] = [lineOf(names, index), `${quoted(name)} in the filter`];
      if (names.length > 1) {
        const correction = "A regular expression works only as the list's one item: join them with `|`.";
        yield warning(id, line, `${subject} is not a valid ${kind} name, and is ignored.`, correction);
        continue;
      }
      const compiled = patternOf(names);
      if (!compiled) {
        const correction = `It must ${words}, or be a regular expression.`;
        yield blocker(id, line, `${subject} is not a valid ${kind} name.`, correction);
      } else if (compiled instanceof Error) {
        const message = `${subject} is not a valid regular expression: ${compiled.message.split(": ")[1]}.`;
        const correction = "Correct it in Go's syntax, where `.*` matches anything and nothing looks ahead or behind.";
        yield blocker(id, line, message, correction, name === "*" ? valueAs(name, ".*") : undefined);
      }
    }
  }
}

/** A `fixed` value counts as a full path if it starts with the letters of root, with or without a dot. */
function* checkRootLike(rule: RuleEntry, { lineOf }: Partition): Problems {
  const fixedValue = ({ name, value = "" }: RuleEntry): string =>
    name?.toLowerCase() === "fixed" ? value.toLowerCase() : "";
  const [id, value] = ["config-placement-rule", fixedValue(rule)] as const;
  if (rule.create && !rule.parent && /^root[^.]/.test(value)) {
    const message = `The \`fixed\` rule takes ${quoted(value)} for a full path outside root, and the scheduler panics at the first application that reaches it.`;
    yield { ...warning(id, lineOf(rule, "value"), message, `Write ${quoted(`root.${value}`)}.`), crashes: true };
  }
  const parent = ruleChain(rule)
    .slice(0, -1)
    .find((one) => fixedValue(one) === "root");
  if (!parent) return;
  const message = "What a parent rule gives is put under root, so `root` here leads to queues under `root.root`.";
  yield warning(id, lineOf(parent, "value"), message, "Remove the parent rule: without one, the parent is root.");
}

function catchesAll(rule: RuleEntry): boolean {
  const matchesAlways = ({ name, value, filter }: RuleEntry): boolean =>
    !filter && (name === "user" || name === "fixed" || (name === "tag" && value === "namespace"));
  return rule.create === true && ruleChain(rule).every(matchesAlways);
}

export function* checkPlacementRules(partition: Partition): Problems {
  const rules = partition.entry.placementrules ?? [];
  for (const rule of rules.flatMap(ruleChain)) {
    const problem = ruleProblem(rule, partition);
    if (problem) yield problem;
    if (rule.filter) yield* checkFilter(rule.filter, partition);
  }
  for (const rule of rules) yield* checkRootLike(rule, partition);
  const provided = rules.findIndex(({ name }) => name === "provided");
  const catchAll = rules.slice(0, Math.max(provided, 0)).find(catchesAll);
  if (!catchAll) return;
  const message = `The \`${catchAll.name}\` rule places every application that its ACL admits before \`provided\` is tried, so their queue labels are ignored.`;
  yield warning("config-rule-order", partition.lineOf(catchAll), message, "Put `provided` first.");
}
