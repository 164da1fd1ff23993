import { resolve } from "node:path";
import { createAssistant } from "../../assistant/assistant.ts";
import type { Answered } from "../../assistant/services.ts";
import { readMove } from "../../assistant/understand/moves.ts";
import { type Answer, type Part, plainAnswer } from "../../model/answer.ts";
import type { FileRef } from "../../model/conversation.ts";
import { InputError } from "../../model/input-error.ts";
import { partsToText } from "../../render/text.ts";
import { conversationsIn } from "../../store/conversations.ts";
import { openDatabase } from "../../store/database.ts";
import type { Flags } from "../flags.ts";
import { localEngineOptions } from "../local-engine.ts";
import { askedClusterOf, inputsOf } from "../task-flags.ts";
import { HERE, messageHere, terminalReplier } from "./terminal-replier.ts";

/** By their whole paths, since a later call may be made from another folder. */
function uploadsOf(flags: Flags): FileRef[] {
  if (flags.from?.includes("-"))
    throw new InputError("A thread reads its files again later, so it cannot take standard input. Give a file.");
  return inputsOf(flags.from).map(({ name }) => ({ id: resolve(name), name }));
}

/** One turn of the conversation that is kept in a file. */
export async function askInThread(text: string, path: string, flags: Flags): Promise<Answer> {
  const move = readMove(text);
  if (move !== "help" && move?.kind === "watch")
    throw new InputError("`ask` ends with its answer, so it cannot watch a pod. `yunikorn-bot chat --live` can.");
  const request = messageHere(text, uploadsOf(flags));
  const options = await localEngineOptions(askedClusterOf(flags));
  const database = openDatabase(path);
  const { threads, answers } = conversationsIn(database);
  const said: Part[] = [];
  const errors: unknown[] = [];
  const outcomes: Array<Answered["outcome"]> = [];
  try {
    const thread = threads.byRoot(HERE.channel, HERE.thread) ?? threads.open(HERE.channel, request.user, Date.now());
    threads.addRoot(thread, HERE.thread);
    if (flags.yunikornVersion) threads.setRelease(thread.key, flags.yunikornVersion);
    const replier = {
      ...terminalReplier(({ parts }) => said.splice(0, said.length, ...parts)),
      file: async () => true,
    };
    const assistant = createAssistant({
      ...options,
      database,
      replierFor: () => replier,
      onError: (error) => errors.push(error),
      onAnswer: ({ outcome }) => outcomes.push(outcome),
    });
    await assistant.handle(request);
    await assistant.stop();

    const [outcome] = outcomes;
    if (errors.length > 0) throw errors[0];
    if (outcome === "bad-input" && flags.from) throw new InputError(partsToText(said));
    const kept = answers.inThread(thread.key).find((one) => one.request === request.id)?.answer;
    const status = outcome === "answered" || outcome === "needs-evidence" ? outcome : "declined";
    return { ...(kept ?? plainAnswer(status)), body: said };
  } finally {
    await options.runTask.close();
    database.close();
  }
}
