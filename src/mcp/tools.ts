import { z } from "zod";
import { inquiryOf } from "../assistant/first-message.ts";
import { usageAbout } from "../assistant/understand/commands.ts";
import { parseTarget } from "../assistant/understand/targets.ts";
import type { Inquiry } from "../engine/inquiry.ts";
import { readManifests } from "../evidence/read-manifests.ts";
import type { Knowledge } from "../knowledge/knowledge.ts";
import { present } from "../model/collections.ts";
import type { Input } from "../model/input.ts";
import { InputError } from "../model/input-error.ts";
import type { QuestionKind } from "../model/question.ts";
import { parseRelease } from "../model/release.ts";

type ToolInquiry = Omit<Inquiry, "viewer">;

export interface Tool<Shape extends z.ZodRawShape = z.ZodRawShape> {
  /** Default: the kind, with underscores. */
  name?: string;
  description: string;
  operands?: Shape;
  /** Unless this is set, `files` are evidence to ask about. `uploads` are the very thing that it is asked to read. */
  files?: "uploads" | "none";
  inquire(
    operands: z.output<z.ZodObject<Shape>>,
    files: Input[],
    knowledge: Knowledge,
  ): ToolInquiry | Promise<ToolInquiry>;
}

/** Gives `inquire` the types of the operands. */
function tool<Shape extends z.ZodRawShape>(definition: Tool<Shape>): Tool {
  return definition;
}

/** These two are read on the thread that takes requests. */
const LONGEST_QUESTION = 40_000;
const LONGEST_MANIFEST = 100_000;

const word = (what: string): z.ZodString => z.string().trim().min(1).max(600).describe(what);

export const RELEASE = word("A YuniKorn release, such as 1.6.3").transform((text, context) => {
  const release = parseRelease(text);
  if (!release) context.addIssue("Give a YuniKorn release, such as 1.6.3");
  return release ?? z.NEVER;
});
const NAME = word("NAMESPACE/POD, an application id, or NAMESPACE/KIND/NAME for a Job, SparkApplication and the like");
const NAMESPACE = word("Look only in this namespace").optional();
const WHEN = word('A span of time in words, such as "last 2 hours" or "since 14:00"').optional();
const RESOURCE = z.enum(["cpu", "memory", "gpu"]).optional();
const CONFIG = z.string().describe("The text of queues.yaml, its ConfigMap or the Helm values that hold it");
const MANIFESTS = z.string().max(LONGEST_MANIFEST).describe("The YAML of a Pod, Job, SparkApplication or the like");

const configFile = (text: string): Input => ({ name: "queues.yaml", text });

/** How an agent asks each kind of question, if it does. */
export const TOOLS: Record<QuestionKind, Tool | undefined> = {
  "why-pending": tool({
    description:
      "Why a pod is Pending under YuniKorn: every blocker with its numbers, and a fix that was checked by simulation. Without a name, groups everything that waits by cause.",
    operands: { name: NAME.optional(), namespace: NAMESPACE, queue: word("Look only in this queue").optional() },
    inquire: ({ name, namespace, queue }) => ({
      question: { kind: "why-pending", target: { queue, ...parseTarget(name, namespace) } },
    }),
  }),
  "will-it-run": tool({
    description:
      "Whether a workload that is not submitted yet would start, wait or be rejected, and whether its gang's task groups match its pods.",
    operands: {
      manifests: MANIFESTS,
      user: word("Who would submit it").optional(),
      groups: z.array(word("A group of that user")).max(100).optional(),
    },
    async inquire({ manifests: text, user, groups = [] }) {
      const input = { name: "manifests", text };
      await readManifests(input);
      const words = user && `as user ${user}${groups.length > 0 ? ` in groups ${groups.join(",")}` : ""}`;
      return { question: { kind: "analyze" }, uploads: async () => [input], words };
    },
  }),
  queue: tool({
    description: "A queue's use and limits, who holds it and what waits in it.",
    operands: { path: word("Such as root.etl") },
    inquire: ({ path }) => ({ question: { kind: "queue", queue: path } }),
  }),
  health: tool({
    description:
      "What needs action: a refused ConfigMap, failed checks, deadlocks and starved queues. Also known bugs.",
    inquire: () => ({ question: { kind: "health" } }),
  }),
  guarantees: tool({
    description: "Which queues wait while under their guarantee, and why, and which borrow.",
    operands: { queue: word("Look only at this queue and those below it").optional() },
    inquire: ({ queue }) => ({ question: { kind: "guarantees", queue } }),
  }),
  usage: tool({
    description: "Who holds the most, by user, queue and application. With `holder`, what that one holds.",
    operands: {
      holder: word("A user, group or namespace").optional(),
      queue: word("Look only in this queue, such as root.etl").optional(),
      resource: RESOURCE,
    },
    inquire: ({ holder, queue, resource }) => ({ question: usageAbout(present(holder, queue, resource)) }),
  }),
  idle: tool({
    description:
      "How much is free on the nodes while pods wait, and behind what: taints, quotas, reservations, fragments.",
    operands: { resource: RESOURCE },
    inquire: ({ resource }) => ({ question: { kind: "idle", text: resource } }),
  }),
  line: tool({
    description: "A waiting pod's place in line, and what must end before it starts. It never gives a time.",
    operands: { name: NAME },
    inquire: ({ name }) => ({ question: { kind: "line", target: parseTarget(name) } }),
  }),
  "restart-check": tool({
    description: "What a restart of the scheduler, or an upgrade to `upgradeTo`, would harm now. It restarts nothing.",
    operands: { upgradeTo: RELEASE.optional() },
    inquire: ({ upgradeTo }) => ({ question: { kind: "restart-check", upgradeTo } }),
  }),
  story: tool({
    description: "What happened to a pod or an application, from the scheduler's event history, also after it is gone.",
    operands: { name: NAME },
    inquire: ({ name }) => ({ question: { kind: "story", target: parseTarget(name) } }),
  }),
  changes: tool({
    description: "What changed in the queues and nodes, from the scheduler's event history.",
    operands: { when: WHEN },
    inquire: ({ when }) => ({ question: { kind: "changes", when } }),
  }),
  preemptions: tool({
    description: "Who was preempted, and for whom, from the scheduler's event history.",
    operands: { when: WHEN, name: NAME.optional(), namespace: NAMESPACE },
    inquire: ({ when, name, namespace }) => ({
      question: { kind: "preemptions", when, target: parseTarget(name, namespace) },
    }),
  }),
  logs: tool({
    description: "What the scheduler's log means: faults, floods and restarts. With a name, that pod's timeline.",
    operands: { name: NAME.optional() },
    inquire: ({ name }) => ({ question: { kind: "logs", target: parseTarget(name) } }),
  }),
  "check-config": tool({
    description:
      "Whether the scheduler would load a queues.yaml, with the line of each fault, and what it would change in the cluster. Without `config`, checks the cluster's own.",
    operands: { config: CONFIG.optional() },
    inquire: ({ config }) => ({
      question: { kind: "check-config" },
      proposed: config === undefined ? undefined : configFile(config),
    }),
  }),
  correct: tool({
    name: "correct_config",
    description: "A queues.yaml with the corrections that check_config asks for, where they can be made for certain.",
    operands: { config: CONFIG },
    files: "none",
    inquire: ({ config }) => ({ question: { kind: "correct" }, uploads: async () => [configFile(config)] }),
  }),
  "what-if": tool({
    description:
      "Who would start, still wait or be preempted after any of these changes together. It simulates, and changes nothing.",
    operands: {
      config: CONFIG.optional(),
      addNodes: z.int().positive().describe("How many nodes join").optional(),
      like: word("The node that they copy. Default: one of the commonest size").optional(),
      end: z.array(word("An application that ends")).max(100).optional(),
      submit: MANIFESTS.optional(),
    },
    async inquire({ config, addNodes: count, like, end, submit }) {
      if ((config ?? count ?? end?.[0] ?? submit) === undefined || (like && !count)) {
        throw new InputError("Say what to suppose, with config, addNodes, end or submit. `like` goes with addNodes.");
      }
      const manifests = submit === undefined ? undefined : await readManifests({ name: "submit", text: submit });
      return {
        question: { kind: "what-if", addNodes: count ? { count, like } : undefined, end, manifests },
        proposed: config === undefined ? undefined : configFile(config),
        withCluster: true,
      };
    },
  }),
  bugs: tool({
    description: "The known bugs that an upgrade of YuniKorn would cure or bring.",
    operands: { release: RELEASE.describe("The release in use"), upgradeTo: RELEASE.optional() },
    files: "none",
    inquire: ({ release, upgradeTo }) => ({ question: { kind: "bugs", release, upgradeTo } }),
  }),
  question: tool({
    name: "ask",
    description:
      "Answers a question about YuniKorn from checked knowledge: an error message, a setting, an annotation, how to do something. Also writes a queues.yaml or task groups from a description. Where it gives `choices`, ask again with one of them.",
    operands: { text: z.string().trim().min(1).max(LONGEST_QUESTION).describe("One whole question") },
    files: "uploads",
    inquire: ({ text }, files, knowledge) =>
      inquiryOf(text, files, [], knowledge) ?? { question: { kind: "question", text }, words: text },
  }),
  analyze: tool({
    description: "Explains whatever `files` hold, as one body of evidence: logs, a state dump, kubectl's output.",
    files: "uploads",
    inquire: (_, files) => ({ question: { kind: "analyze" }, uploads: async () => files }),
  }),
  // These need a thread, a file to write, or the list of tools itself.
  entry: undefined,
  "follow-up": undefined,
  rewrite: undefined,
  collect: undefined,
  help: undefined,
};
