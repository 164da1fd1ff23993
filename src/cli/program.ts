import { Command } from "commander";
import { withFlags } from "./flags.ts";
import { packageFacts } from "./package-files.ts";
import { addQuestionCommands } from "./question-commands.ts";

// Each command's code is imported when it runs, so that a quick one pays for nothing else.

function addKnowledgeCommands(program: Command): void {
  withFlags(program.command("knowledge").description("work on your own knowledge entries").command("check"), "output")
    .description("validate a folder of entries; exits 1 if any is not valid")
    .argument("<folder>")
    .action(async (folder, flags) => (await import("./commands/knowledge.ts")).checkKnowledge(folder, flags));
  withFlags(program.command("gaps"), "output")
    .description("list the questions that went unanswered or unhelpful, the most frequent first")
    .action(async (flags) => (await import("./commands/gaps.ts")).gaps(flags));
}

function addSharingCommands(program: Command): void {
  withFlags(program.command("draft-mail"), "files", "release", "cluster", "output")
    .description("print a redacted mail for the developers' list; sends nothing")
    .argument("<text...>", "what is wrong, in your own words")
    .option("--pod <namespace/pod>", "the pod that it is about")
    .action(async (words, flags) => (await import("./commands/draft-mail.ts")).draftMail(words, flags));
}

function addRunningCommands(program: Command): void {
  program
    .command("serve")
    .description("run the Slack app")
    .action(async () => (await import("./commands/serve.ts")).serve());
  withFlags(program.command("chat"), "files", "cluster")
    .description("talk to the bot in this terminal; with no cluster or files, about a bundled recording")
    .action(async (flags) => (await import("./chat/chat.ts")).chat(flags));
  withFlags(program.command("mcp"), "files", "release", "cluster")
    .description("serve the questions as read-only MCP tools, on standard input and output")
    .action(async (flags) => (await import("./commands/mcp.ts")).mcp(flags));
  program
    .command("start")
    .description("serve if Slack's tokens are set, and otherwise chat")
    .action(async () => (await import("./commands/start.ts")).start());
  withFlags(program.command("doctor"), "cluster", "output")
    .description("check Slack, each cluster, mail and the database, and say how to mend them; exits 1 if any fails")
    .action(async (flags) => (await import("./commands/doctor.ts")).doctor(flags));
  program
    .command("backup")
    .description("copy the database, also while the bot runs")
    .argument("<file>")
    .action(async (file) => (await import("./commands/backup.ts")).backup(file));
}

export function buildProgram(): Command {
  const { version, description } = packageFacts();
  const program = new Command("yunikorn-bot")
    .description(description)
    .version(version)
    .exitOverride()
    .showHelpAfterError("Add --help for usage.");
  addQuestionCommands(program);
  addSharingCommands(program);
  addKnowledgeCommands(program);
  addRunningCommands(program);
  return program;
}
