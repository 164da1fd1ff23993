import { distance } from "fastest-levenshtein";
import { present } from "../../model/collections.ts";
import type { Question, QuestionKind } from "../../model/question.ts";
import { NEWEST_RELEASE, parseRelease } from "../../model/release.ts";
import { namesResource } from "../../model/resources.ts";
import { isSpan } from "../../model/span.ts";
import type { Target } from "../../model/target.ts";
import type { TypedFlags } from "./flags.ts";
import type { Intent } from "./intent.ts";
import { bareWord, isQueuePath, kindOf, looksLikeName, parseTarget, waitingIn } from "./targets.ts";
import { readWhatIf } from "./what-if.ts";

/** No sentence starts with these, so a near miss can be forgiven. */
const UNMISTAKABLE = ["why-pending", "check-config", "restart-check", "upgrade-check"];
const MOST_TYPOS = 2;

function commandOf(line: string): { name: string; operands: string[] } {
  const [first = "", ...operands] = line
    .replace(/^why pending\b/i, "why-pending")
    .replace(
      /^(?:check|validate)[ -](?:(?:my|this|the|our) )?(?:queues? )?(?:config(?:uration|map)?|queues\.yaml)\b/i,
      "check-config",
    )
    .replace(/^(?:kubectl|k) (?:describe|get) (?=pods?\b|po\b)(?=\S+\/|\S+ \S+$)/, "why-pending ")
    .split(" ")
    .map(bareWord)
    .filter(Boolean);
  const typed = first.toLowerCase();
  return { name: UNMISTAKABLE.find((name) => distance(name, typed) <= MOST_TYPOS) ?? typed, operands };
}

/** `X`, `pod X`, `namespace X`, `queue X`, `X in NAMESPACE` or nothing. Absent for a sentence. */
function targetIn(operands: readonly string[], flags: TypedFlags): Target | undefined {
  const [first, second, third] = operands;
  const withQueue = (target: Target): Target => (flags.queue ? { ...target, queue: flags.queue } : target);
  if (first === undefined || second === undefined) return withQueue(parseTarget(first, flags.namespace));
  if (operands.length === 3 && second === "in") return parseTarget(first, third);
  if (operands.length > 2) return undefined;
  if (/^queue$/i.test(first)) return { ...parseTarget(undefined, flags.namespace), queue: second };
  if (/^(?:namespace|ns|in)$/i.test(first) && !isQueuePath(second)) return withQueue(parseTarget(undefined, second));
  if (/^(?:for|of|in|app|application)$/i.test(first)) return parseTarget(second, flags.namespace);
  const kind = kindOf(first);
  return kind ? { kind, ...parseTarget(second, flags.namespace) } : undefined;
}

/** For commands that are also English words: "logs are gone" is a question. */
function nameIn(operands: readonly string[], flags: TypedFlags): Target | undefined {
  const isNamed = flags.namespace !== undefined || operands.some(looksLikeName);
  return isNamed ? targetIn(operands, flags) : undefined;
}

function whyPending(operands: readonly string[], flags: TypedFlags): Question<"why-pending"> {
  const [first = "", second = ""] = operands;
  const isNamespaceThenName = operands.length === 2 && !first.includes("/") && looksLikeName(second);
  const target =
    targetIn(operands, flags) ??
    (isNamespaceThenName ? parseTarget(second, first) : undefined) ??
    waitingIn(`${operands.join(" ")} pending`, flags.namespace)?.target;
  return { kind: "why-pending", target: target ?? {} };
}

function bugs(operands: readonly string[]): Question<"bugs"> | undefined {
  const releases = operands.filter((word) => !/^(?:in|for|from|to|-|yunikorn)$/i.test(word)).map(parseRelease);
  if (releases.length > 2 || releases.includes(undefined)) return undefined;
  return { kind: "bugs", release: releases[0], upgradeTo: releases[1] };
}

/** Nothing where the words turn out to be a sentence. `name` is the one that was typed. */
type Reader<Kind extends QuestionKind> = (
  operands: readonly string[],
  flags: TypedFlags,
  name: string,
) => Question<Kind> | undefined;

/** For a command that takes a pod's name or nothing. */
function optionalName<Kind extends "analyze" | "logs">(kind: Kind) {
  return (operands: readonly string[], flags: TypedFlags): { kind: Kind; target?: Target } | undefined => {
    const target = nameIn(operands, flags);
    return operands.length === 0 || target ? { kind, target } : undefined;
  };
}

function queue([only, ...rest]: readonly string[], flags: TypedFlags): Question<"queue"> | undefined {
  if (only === undefined) return { kind: "queue", queue: flags.queue ?? "root" };
  const isEnglish = !isQueuePath(only) && /^(?:full|stuck|empty|\w+(?:ing|s))$/i.test(only);
  return rest.length > 0 || isEnglish ? undefined : { kind: "queue", queue: only };
}

const isHolder = (word: string): boolean => !isQueuePath(word) && !namesResource(word);

/** Of a user, group or namespace, if one of the words is neither a queue nor a resource. */
export function usageAbout(words: readonly string[]): Question<"usage"> {
  return { kind: "usage", text: words.join(" "), isOfOne: words.some(isHolder) };
}

function usage(operands: readonly string[], flags: TypedFlags): Question<"usage"> | undefined {
  const words = present(...operands, flags.namespace, flags.queue);
  return words.filter(isHolder).length > 1 ? undefined : usageAbout(words);
}

function restartCheck(operands: readonly string[], _: TypedFlags, name: string): Question<"restart-check"> {
  const upgradeTo = operands.map(parseRelease).findLast(Boolean);
  return { kind: "restart-check", upgradeTo: upgradeTo ?? (name === "upgrade-check" ? NEWEST_RELEASE : undefined) };
}

/** A span, what to look in, both or neither. */
function preemptions(operands: readonly string[], flags: TypedFlags): Question<"preemptions"> | undefined {
  for (let count = 0; count <= Math.min(operands.length, 3); count++) {
    const [place, when] = [operands.slice(0, count), operands.slice(count).join(" ")];
    const isPlace = count !== 1 || place.some((word) => looksLikeName(word) || isQueuePath(word));
    const target = isPlace && (when === "" || isSpan(when)) ? targetIn(place, flags) : undefined;
    if (target) return { kind: "preemptions", when, target };
  }
  return undefined;
}

/** How each kind of question is typed in a conversation, if it is: its name, and what this reads. */
const COMMANDS: { [Kind in QuestionKind]: Reader<Kind> | undefined } = {
  "why-pending": (operands, flags, name) =>
    name === "why-pending" || operands.length === 0 || nameIn(operands, flags)
      ? whyPending(operands, flags)
      : undefined,
  "check-config": () => ({ kind: "check-config" }),
  "what-if": (operands, _, name) => readWhatIf(operands, name !== "what"),
  analyze: optionalName("analyze"),
  logs: optionalName("logs"),
  health: (operands) => (["", "check"].includes(operands.join(" ")) ? { kind: "health" } : undefined),
  queue,
  guarantees: ([queue, ...rest], flags) =>
    rest.length === 0 && isQueuePath(queue ?? "root") ? { kind: "guarantees", queue: queue ?? flags.queue } : undefined,
  usage,
  idle: ([text, ...rest]) => (rest.length === 0 && (!text || namesResource(text)) ? { kind: "idle", text } : undefined),
  line(operands, flags, name) {
    const target = name === "line" && operands.length < 2 ? targetIn(operands, flags) : nameIn(operands, flags);
    return target && { kind: "line", target };
  },
  "restart-check": restartCheck,
  bugs,
  story(operands, flags, name) {
    const target = name === "story" ? targetIn(operands, flags) : nameIn(operands, flags);
    return target?.name ? { kind: "story", target } : undefined;
  },
  changes: (operands) =>
    operands.length === 0 || isSpan(operands.join(" ")) ? { kind: "changes", when: operands.join(" ") } : undefined,
  preemptions,
  question: undefined,
  help: undefined,
  entry: undefined,
  "follow-up": undefined,
  rewrite: undefined,
  correct: undefined,
  collect: undefined,
  "will-it-run": undefined,
};

/** The other names that a command goes by. */
const ALIASES: Readonly<Record<string, string[]>> = {
  "why-pending": ["pending", "triage"],
  "what-if": ["whatif", "what"],
  analyze: ["analyse"],
  logs: ["log"],
  health: ["status"],
  queue: ["queues"],
  guarantees: ["starved"],
  idle: ["stranded"],
  line: ["eta"],
  "restart-check": ["upgrade-check"],
  story: ["history", "timeline"],
} satisfies Partial<Record<QuestionKind, string[]>>;

/** A line that is a command with its operands, or only a name. `line` has had its flags taken out. */
export function readCommand(line: string, flags: TypedFlags): Intent | undefined {
  const { name, operands } = commandOf(line);
  if (name === "watch") {
    const target = nameIn(operands, flags);
    if (target?.name)
      return { move: { kind: "watch" }, about: { kind: "why-pending", target, cluster: flags.cluster } };
  }
  const [, read] = Object.entries(COMMANDS).find(([kind]) => kind === name || ALIASES[kind]?.includes(name)) ?? [];
  const question = read?.(operands, flags, name);
  if (question) return { question };

  const words = line.split(" ").map(bareWord).filter(Boolean);
  const [only] = words.length === 1 ? words : [];
  if (only && isQueuePath(only)) return { question: { kind: "queue", queue: only } };
  const target = flags.queue || flags.namespace || words.some(looksLikeName) ? targetIn(words, flags) : undefined;
  if (!target) return undefined;
  // "bin-packing" is a topic, and "etl-driver" a pod. Only looking tells them apart.
  const mayBeTopic =
    target.namespace === undefined && target.kind === undefined && /^[a-z_-]+$/i.test(target.name ?? "0");
  return { question: mayBeTopic ? { kind: "question", text: line, target } : { kind: "why-pending", target } };
}
