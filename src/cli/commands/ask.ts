import { inquiryOf } from "../../assistant/first-message.ts";
import { type Answer, plainAnswer } from "../../model/answer.ts";
import { InputError } from "../../model/input-error.ts";
import { routeIn } from "../../model/question.ts";
import { askOnce } from "../ask-once.ts";
import type { Flags } from "../flags.ts";
import { configuredKnowledge } from "../own-knowledge.ts";
import { printAnswer } from "../print.ts";
import { askedClusterOf, inputOf, inputsOf } from "../task-flags.ts";

const NEEDS_A_THREAD =
  "That follows on from something earlier, and `ask` keeps nothing. Ask the whole question, or keep the conversation with `--thread FILE`.";

/** Does what a first mention does, and keeps nothing. */
export async function askInWords(text: string, flags: Flags): Promise<Answer> {
  const cluster = askedClusterOf(flags);
  const knowledge = await configuredKnowledge();
  const inquiry = inquiryOf(text, inputsOf(flags.from), cluster ? [cluster.name] : [], knowledge);
  const answer = inquiry && (await askOnce(inquiry, { cluster }, flags)).answer;
  if (answer && (answer.status === "answered" || inquiry.uploads || routeIn(inquiry.question)?.isSure)) return answer;
  const { onlyFollows } = await import("../../assistant/follow-ups/reading.ts");
  return answer && !onlyFollows(knowledge, text) ? answer : plainAnswer("needs-evidence", NEEDS_A_THREAD);
}

export async function ask(words: string[], flags: Flags): Promise<void> {
  const text = words.join(" ");
  if (flags.thread !== undefined) {
    const { askInThread } = await import("../chat/ask-in-thread.ts");
    return printAnswer(await askInThread(text, inputOf(flags.thread).name, flags), flags);
  }
  if (text.trim() === "") throw new InputError('The question is empty. Try: ask "how do I turn on debug logging?"');
  printAnswer(await askInWords(text, flags), flags);
}
