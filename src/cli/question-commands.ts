import { Command } from "commander";
import { usageAbout } from "../assistant/understand/commands.ts";
import { parseTarget } from "../assistant/understand/targets.ts";
import type { Question, QuestionKind } from "../model/question.ts";
import { askOnce } from "./ask-once.ts";
import { type FlagGroup, type Flags, releaseArgument, repeatedArgument, withFlags } from "./flags.ts";
import { printAnswer } from "./print.ts";
import { askedClusterOf, inputsOf, sourcesOf } from "./task-flags.ts";

/** From the files that `--from` names, or else from the cluster. */
async function print(question: Question, flags: Flags): Promise<void> {
  printAnswer((await askOnce({ question }, sourcesOf(flags), flags)).answer, flags);
}

async function analyze(paths: string[], flags: Flags): Promise<void> {
  const [question, inputs, cluster] = [{ kind: "analyze" } as const, inputsOf(paths), askedClusterOf(flags)];
  const asking = cluster
    ? askOnce({ question }, { inputs, cluster }, flags)
    : askOnce({ question, uploads: async () => inputs }, {}, flags);
  printAnswer((await asking).answer, flags);
}

const WHEN = "such as 2h, last night or since 14:00, in UTC (default: the last day)";
const EVIDENCE: FlagGroup[] = ["files", "release", "cluster"];
const IN_NAMESPACE: FlagGroup[] = [...EVIDENCE, "namespace"];

/** `flags` come before those of the output. */
function command(name: string, flags: FlagGroup[] = EVIDENCE): Command {
  return withFlags(new Command(name), ...flags, "output");
}

/** How each kind of question is typed in a terminal, if it is. */
const COMMANDS: Record<QuestionKind, Command | undefined> = {
  "why-pending": command("why-pending", IN_NAMESPACE)
    .description("say why a pod waits and what would fix it; without one, group everything that waits by cause")
    .argument("[name]", "NAMESPACE/POD, an application id, or a Job, SparkApplication or RayCluster")
    .option("--queue <path>", "look only in this queue")
    .action((name, flags) =>
      print({ kind: "why-pending", target: { queue: flags.queue, ...parseTarget(name, flags.namespace) } }, flags),
    ),
  queue: command("queue")
    .description("show a queue's use, limits, top holders and what waits")
    .argument("<path>", "such as root.etl")
    .action((queue, flags) => print({ kind: "queue", queue }, flags)),
  health: command("health")
    .description("say what needs action: a refused ConfigMap, failed checks, deadlocks, starved queues")
    .action((flags) => print({ kind: "health" }, flags)),
  guarantees: command("guarantees")
    .description("list the queues that wait under their guarantee, and those that borrow")
    .argument("[queue]", "look only at this queue and those below it")
    .action((queue, flags) => print({ kind: "guarantees", queue }, flags)),
  usage: command("usage")
    .description("say who holds the most, or what one user, group or namespace holds")
    .argument("[words...]", "a user, group or namespace; a queue's path; cpu, memory or gpu")
    .action((words, flags) => print(usageAbout(words), flags)),
  idle: command("idle")
    .description("say how much is free while pods wait, and what keeps them from it")
    .argument("[resource]", "cpu, memory or gpu (default: what the waiting pods are shortest of)")
    .action((text, flags) => print({ kind: "idle", text }, flags)),
  line: command("line", IN_NAMESPACE)
    .description("give a pod's place in line, and what must end before it starts")
    .argument("<name>", "NAMESPACE/POD, an application id, or a Job, SparkApplication or RayCluster")
    .action((name, flags) => print({ kind: "line", target: parseTarget(name, flags.namespace) }, flags)),
  "restart-check": command("restart-check")
    .description("say what a restart or an upgrade of the scheduler would harm now")
    .argument("[upgrade-to]", "the release to upgrade to", releaseArgument)
    .action((upgradeTo, flags) => print({ kind: "restart-check", upgradeTo }, flags)),
  logs: command("logs", IN_NAMESPACE)
    .description("read the scheduler's log from the cluster, and explain it")
    .argument("[pod]", "a pod whose timeline to show")
    .action((name, flags) => print({ kind: "logs", target: parseTarget(name, flags.namespace) }, flags)),
  analyze: command("analyze", ["release", "cluster"])
    .description("explain logs, dumps, kubectl's output and archives of them, as one body of evidence")
    .argument("<path...>", "files or folders, or - for standard input")
    .action(analyze),
  question: command("ask")
    .description("answer a question or pasted text, as a mention in Slack would")
    .argument("<text...>")
    .option("--thread <file>", "continue the conversation that is kept in this file, which is made on first use")
    .action(async (words, flags) => (await import("./commands/ask.ts")).ask(words, flags)),
  "check-config": command("check-config")
    .description("check queues.yaml and workloads, and with evidence say what would change; exits 1 on an error")
    .argument("<path...>", "queues.yaml, its ConfigMap, Helm's values or manifests, or - for standard input")
    .option("--lines", "print file:line: findings and pass over other files, as for several paths")
    .option("--strict", "exit 1 on a warning too")
    .action(async (paths, flags) => (await import("./commands/check-config.ts")).checkConfig(paths, flags)),
  "what-if": command("what-if")
    .description("say who would start, still wait or be preempted after a change")
    .option("--config <path>", "another queues.yaml, its ConfigMap or Helm's values")
    .option("--add-nodes <count>", "more nodes")
    .option("--like <node>", "the node to copy (default: one of the commonest size)")
    .option("--end <application>", "an application that ends; repeat it for more", repeatedArgument)
    .option("--submit <path>", "manifests to submit")
    .action(async (flags) => (await import("./commands/what-if.ts")).whatIf(flags)),
  bugs: command("bugs", [])
    .description("list the known bugs that an upgrade would cure or bring")
    .argument("<release>", "the release in use", releaseArgument)
    .argument("[upgrade-to]", "default: the newest", releaseArgument)
    .action((release, upgradeTo, flags) => print({ kind: "bugs", release, upgradeTo }, flags)),
  collect: command("collect", IN_NAMESPACE)
    .description("write one redacted file from which the bot can diagnose a pod, for when it cannot see your cluster")
    .argument("<name>", "NAMESPACE/POD")
    .option("-o, --output <file>", "the file to write", "yunikorn-bundle.json")
    .action(async (name, flags) => (await import("./commands/collect.ts")).collect(name, flags)),
  story: command("story", IN_NAMESPACE)
    .description("say how long a pod or an application waited, for what, and how it ended")
    .argument("<name>", "NAMESPACE/POD, a pod's UID, an application id, or a Job or SparkApplication")
    .action((name, flags) => print({ kind: "story", target: parseTarget(name, flags.namespace) }, flags)),
  changes: command("changes")
    .description("say what changed in the queues and the nodes")
    .argument("[when...]", WHEN)
    .action((when, flags) => print({ kind: "changes", when: when.join(" ") }, flags)),
  preemptions: command("preemptions", IN_NAMESPACE)
    .description("say what was preempted, and for whom")
    .argument("[when...]", WHEN)
    .option("--queue <path>", "look only in this queue")
    .action((when, flags) => {
      const target = { queue: flags.queue, ...parseTarget(undefined, flags.namespace) };
      return print({ kind: "preemptions", when: when.join(" "), target }, flags);
    }),
  help: undefined,
  "will-it-run": undefined,
  entry: undefined,
  "follow-up": undefined,
  rewrite: undefined,
  correct: undefined,
};

export function addQuestionCommands(program: Command): void {
  for (const one of Object.values(COMMANDS)) if (one) program.addCommand(one.copyInheritedSettings(program));
}
