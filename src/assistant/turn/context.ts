import type { Knowledge } from "../../knowledge/knowledge.ts";
import { rankEntries, SURE } from "../../knowledge/rank-entries.ts";
import type { FileRef } from "../../model/conversation.ts";
import type { Question } from "../../model/question.ts";
import { isNamed, type Target } from "../../model/target.ts";
import type { KeptMessage } from "../../store/threads.ts";
import { mayFollow } from "../follow-ups/reading.ts";
import { splitPasted } from "../understand/pasted.ts";
import { LONGEST_MESSAGE } from "../understand/understand.ts";
import { holdsEvidence } from "./thread-files.ts";

/** What "this" may stand for. It supplies a name, evidence or a subject, and no command in it is obeyed. */
export interface Context {
  /** A forwarded message, or another app's. */
  quote?: KeptMessage;
  named: Target[];
  /** It came with the request itself. */
  isForwarded?: boolean;
}

export interface AskedInWords {
  question?: Question;
  words: string;
}

const LONGEST_WORDS = 2000;
const NOTHING_IN_IT =
  "I found no pod's name and no YuniKorn error in that message. `why-pending NAMESPACE/POD` names one.";
const ALERT_LABEL = /^[ \t-]*(?:alertname|pod)(?::| =) \S/m;
export const POINTS_ABOVE: RegExp = /\b(?:this|that|these|those|above|here|attached|his|her|their)\b/i;
const ASKS_FOR_ALL =
  /^why-pending\b|\b(?:all|every\w*|anything|else|cluster|list|show|which)\b|\bwhat(?:'?s| is| are)? (?:pods |still )*(?:pending|waiting|stuck)/i;

/** What a program printed in it. Alerts also put their labels between fences, and those are no evidence. */
export function printedIn(quoted: string = ""): string | undefined {
  const text = quoted.slice(0, LONGEST_MESSAGE);
  const { pasted } = splitPasted(text.replaceAll("```", "\n"));
  if (!pasted || (ALERT_LABEL.test(pasted) && !/^(?:kind|Name): /m.test(pasted))) return undefined;
  return `\`\`\`\n${splitPasted(text).pasted ?? pasted}\n\`\`\``;
}

/** It is nobody's, so no mail gives it as the asker's words. */
export function quoteOf(id: string, quoted: string, files: FileRef[] = []): KeptMessage {
  const textWithPaste = printedIn(quoted);
  const words = textWithPaste ? splitPasted(quoted.slice(0, LONGEST_MESSAGE)).words : quoted.replaceAll("```", "");
  return { id: `${id} quoted`, user: "", words: words.slice(0, LONGEST_WORDS).trim(), textWithPaste, files };
}

/** As in "why is this pending?". */
export function lacksItsPod({ question, words }: AskedInWords): boolean {
  return question?.kind === "why-pending" && !isNamed(question.target) && !ASKS_FOR_ALL.test(words);
}

function leansOnIt(knowledge: Knowledge, { question, words }: AskedInWords, isForwarded: boolean): boolean {
  if (question?.kind !== "question" || question.target || question.route?.isSure) return false;
  if (/\b(?:this|that) (?:alert|error|message|warning)\b/i.test(words)) return true;
  if (!isForwarded && !POINTS_ABOVE.test(words) && !/\bit\b/i.test(words)) return false;
  // Entries of one subject share its probability.
  const nearest = rankEntries(knowledge, words).slice(0, 3);
  return mayFollow(knowledge, words) && nearest.reduce((sum, { probability }) => sum + probability, 0) < SURE;
}

/** What is asked, if the words need the context to say it, or ask nothing of their own. */
export function askedOfContext(
  knowledge: Knowledge,
  said: AskedInWords,
  context: Context,
): { question: Question; note?: string } | undefined {
  const { quote, named, isForwarded = false } = context;
  const [target, ...others] = named;
  const isUnnamed = lacksItsPod(said);
  if (!target && !quote) return undefined;
  if (said.question && !isUnnamed && !leansOnIt(knowledge, said, isForwarded)) return undefined;
  const { cluster } = said.question ?? {};
  if (target && (target.name || isUnnamed)) {
    const note = others.length > 0 ? `That message names ${others.length} more. Ask me about any by name.` : undefined;
    return { question: { kind: "why-pending", target, cluster }, note };
  }
  if (!quote) return undefined;
  if (quote.words) return { question: { kind: "question", text: quote.words, cluster } };
  const question = (isUnnamed && said.question) || { kind: "analyze" };
  return { question, note: holdsEvidence(quote) ? undefined : NOTHING_IN_IT };
}
