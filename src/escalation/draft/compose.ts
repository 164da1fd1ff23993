import { restsOnEvidence } from "../../model/answer.ts";
import type { Case } from "../../model/case.ts";
import { keepProse, type Prose } from "../../redaction/prose.ts";
import type { Masked } from "../../redaction/redactor.ts";
import { keepWords } from "../../redaction/words.ts";
import { type Draft, type MailSection, redactDraft } from "./draft.ts";
import { extractFrom } from "./extract.ts";
import { unmatchedLine } from "./log-lines.ts";
import { MISSING, type MissingEvidence, stillMissing } from "./missing.ts";
import { bullets, diagnosisSections, evidenceSections, gistOf, logLinesOf, suggested } from "./sections.ts";
import { subjectLineOf } from "./subject.ts";

export type CaseContent = Pick<Case, "turns" | "facts" | "unhelpful">;

/** The newest messages are read for what they paste, and for secrets that the mail may repeat. */
const MOST_MESSAGES_READ = 6;

function newestMessages({ turns }: CaseContent): string[] {
  return turns.flatMap(({ said }) => said ?? []).slice(-MOST_MESSAGES_READ);
}

function filled(sections: MailSection[]): MailSection[] {
  return sections.filter(({ text }) => text !== "");
}

function leftOutOf(all: readonly Prose[]): Draft["leftOut"] {
  const sum = (key: "pastedLines" | "pieces"): number => all.reduce((total, prose) => total + prose[key], 0);
  return { pastedLines: sum("pastedLines"), pieces: sum("pieces") };
}

/** The asker's turns, each after the answer that it responds to. The last answer has sections of its own. */
function conversationOf({ turns }: CaseContent): { words: string; written: Prose[] } {
  const written: Prose[] = [];
  const paragraphs = turns.flatMap(({ said }, at) => {
    if (said === undefined) return [];
    const prose = keepProse(said);
    written.push(prose);
    const before = turns[at - 1]?.answer;
    return before ? [`> The bot: ${gistOf(before)}`, prose.text] : [prose.text];
  });
  return { words: paragraphs.join("\n\n"), written };
}

/** A thread as the report that a committer wishes for. */
export async function draftFirstMail(
  content: CaseContent,
  patterns: readonly RegExp[],
): Promise<{ draft: Draft; missing: MissingEvidence[] }> {
  const { turns, unhelpful } = content;
  const answers = turns.flatMap(({ answer }) => answer ?? []);
  const unsent = newestMessages(content);
  const pasted = await extractFrom(unsent, content.facts.release);
  const ofPod = answers.findLast(({ facts }) => facts.podSpec && facts.pod === content.facts.pod)?.facts;
  const facts = {
    ...content.facts,
    podSpec: ofPod?.podSpec?.length ? ofPod.podSpec : pasted.podSpec,
    events: ofPod?.events?.length ? ofPod.events : pasted.events,
    configExcerpt: content.facts.configExcerpt ?? pasted.configExcerpt,
  };
  const missing = stillMissing(facts);
  // Evidence adds up in a thread, so the newest diagnosis replaces the earlier ones. A what-if on the side does not.
  const computed = answers.filter(restsOnEvidence);
  const diagnosis = computed.findLast(({ findings, forecast }) => findings.length > 0 && !forecast) ?? computed.at(-1);
  const last = turns.at(-1)?.answer;
  const advice = suggested(last?.status === "answered" ? gistOf(last) : "", unhelpful);
  const logLines = logLinesOf(answers.findLast((answer) => answer.facts.logLines));
  const told = diagnosis ? diagnosisSections(diagnosis, unhelpful) : [advice];
  const sections = filled([
    { key: MISSING, title: "Not supplied yet", text: bullets(missing.map(({ what }) => what)) },
    ...evidenceSections(facts, logLines).toSpliced(1, 0, ...told),
  ]);
  const { words, written } = conversationOf(content);
  const found = (diagnosis ?? (advice.text ? last : undefined))?.findings[0]?.summary;
  const subject = subjectLineOf(written.flatMap(({ lines }) => lines).join("\n"), facts, found && keepWords(found));
  const unmasked = { subject, words, sections, names: facts.privateNames, leftOut: leftOutOf(written) };
  return { draft: await redactDraft(unmasked, { patterns, unsent }), missing };
}

/** `earlier` is what the mail before it masked. */
export async function draftReply(
  content: CaseContent,
  message: string,
  patterns: readonly RegExp[],
  earlier: readonly Masked[] | undefined,
): Promise<Draft> {
  const prose = keepProse(message);
  const pasted = await extractFrom([message], content.facts.release);
  const sections = filled(evidenceSections(pasted, message.split("\n").flatMap(unmatchedLine)));
  const unmasked = {
    subject: "",
    words: prose.text,
    sections,
    names: content.facts.privateNames,
    leftOut: leftOutOf([prose]),
  };
  return redactDraft(unmasked, { patterns, earlier, unsent: [...newestMessages(content), message] });
}
