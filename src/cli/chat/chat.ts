import { once } from "node:events";
import { createInterface } from "node:readline";
import { createAssistant } from "../../assistant/assistant.ts";
import type { Request } from "../../model/conversation.ts";
import type { Input } from "../../model/input.ts";
import { printable } from "../../render/text.ts";
import { openDatabase } from "../../store/database.ts";
import type { Flags } from "../flags.ts";
import { localEngineOptions } from "../local-engine.ts";
import { packageFile } from "../package-files.ts";
import { readCommandSettings } from "../settings.ts";
import { askedClusterOf, inputsOf } from "../task-flags.ts";
import { messageHere, terminalReplier } from "./terminal-replier.ts";

const RECORDING: Input = {
  name: "the bundled recording",
  path: packageFile("src/cli/chat/recording"),
};
const FIRST_QUESTION = "why-pending media-etl/images-g47tfr-worker-0";
const ABOUT_RECORDING =
  "This is a bundled recording of a troubled cluster, and not a live one. For yours, run `yunikorn-bot chat --live`; for Slack, see docs/setup.md.";
const HINT = "Type what you would in Slack: help lists it. `upload PATH` sends a file, and Ctrl-D leaves.";
/** Lines that arrive within this time of each other were pasted, and are one message. */
const PASTE_MS = 30;

function toMessage(typed: string): Request {
  const path = /^upload\s+["']?(.+?)["']?$/i.exec(typed.trim())?.[1];
  return path ? messageHere("", [{ id: path, name: path }]) : messageHere(typed.replace(/^\s*\/yunikorn\b/i, ""));
}

async function converse(say: (typed: string) => Promise<void>): Promise<void> {
  const { stdin: input, stdout: output } = process;
  const terminal = createInterface({ input, output: input.isTTY ? output : undefined, prompt: "> " });
  let isOpen = true;
  let answered = Promise.resolve();
  let pause: NodeJS.Timeout | undefined;
  const lines: string[] = [];
  function send(): void {
    const typed = lines.splice(0).join("\n");
    answered = answered.then(async () => {
      if (/^(exit|quit)$/i.test(typed.trim())) terminal.close();
      else if (typed.trim() !== "") await say(typed);
      if (isOpen) terminal.prompt();
    });
  }
  terminal.on("line", (line) => {
    lines.push(line);
    clearTimeout(pause);
    if (input.isTTY) pause = setTimeout(send, PASTE_MS);
    else send();
  });
  terminal.prompt();
  await once(terminal, "close");
  isOpen = false;
  await answered;
}

/** The same assistant as in Slack, with its threads kept in memory. */
export async function chat(flags: Flags, { readsPipe = true } = {}): Promise<void> {
  const cluster = askedClusterOf(flags) ?? (flags.from ? undefined : readCommandSettings().cluster);
  const isDemo = !cluster && !flags.from;
  const options = await localEngineOptions(cluster);
  const replier = terminalReplier();
  const assistant = createAssistant({
    ...options,
    database: openDatabase(":memory:"),
    replierFor: () => replier,
    recording: isDemo ? [RECORDING] : flags.from && inputsOf(flags.from),
    onError: (error) => console.error(printable(String(error))),
  });
  const say = (typed: string): Promise<void> => assistant.handle(toMessage(typed));

  const first = isDemo ? FIRST_QUESTION : "why-pending";
  console.log(`${isDemo ? `${ABOUT_RECORDING}\n\n` : ""}> /yunikorn ${first}\n`);
  await say(first);
  if (process.stdin.isTTY) console.log(`${HINT}\n`);
  assistant.start();
  if (process.stdin.isTTY || readsPipe) await converse(say);
  await assistant.stop();
  await options.runTask.close();
}
