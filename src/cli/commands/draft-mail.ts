import { parseTarget } from "../../assistant/understand/targets.ts";
import { understand } from "../../assistant/understand/understand.ts";
import { leftOutNote, maskedList, missingList } from "../../escalation/approval/preview.ts";
import { draftFirstMail } from "../../escalation/draft/compose.ts";
import { mailBody, mailSubject, newToken, wholeMail } from "../../escalation/draft/mail-text.ts";
import { reportPrivately, vulnerabilitySign } from "../../escalation/draft/vulnerability.ts";
import { type Answer, plainAnswer } from "../../model/answer.ts";
import { InputError } from "../../model/input-error.ts";
import { paragraph } from "../../model/parts.ts";
import { partsToText } from "../../render/text.ts";
import { askOnce } from "../ask-once.ts";
import type { Flags } from "../flags.ts";
import { printAnswer, printJson } from "../print.ts";
import { readDraftSettings } from "../settings.ts";
import { askedClusterOf, inputsOf } from "../task-flags.ts";
import { askInWords } from "./ask.ts";

type DraftFlags = Flags & { pod?: string };

async function diagnose(text: string, pasted: string | undefined, flags: DraftFlags): Promise<Answer> {
  if (flags.pod === undefined) return askInWords(text, flags);
  const inputs = [...inputsOf(flags.from), ...(pasted === undefined ? [] : [{ name: "your message", text: pasted }])];
  const question = { kind: "analyze", target: parseTarget(flags.pod) } as const;
  return (await askOnce({ question }, { inputs, cluster: askedClusterOf(flags) }, flags)).answer;
}

/** The mail goes to standard output and the advice to standard error, so that a pipe gets only what is redacted. */
export async function draftMail(typed: string[], flags: DraftFlags): Promise<void> {
  const text = typed.join(" ");
  if (text.trim() === "") throw new InputError('Say what is wrong: draft-mail "my pod stays pending" --from FILE');
  const { recipient, patterns } = readDraftSettings();
  const { text: said, pasted, release } = understand(text);
  const answer = await diagnose(text, pasted, flags);
  const facts = { ...answer.facts, release: answer.facts.release ?? flags.yunikornVersion ?? release };
  const { draft, missing } = await draftFirstMail({ turns: [{ said }, { answer }], facts, unhelpful: false }, patterns);

  const sign = vulnerabilitySign(draft);
  if (sign) return printAnswer(plainAnswer("declined", reportPrivately(sign)), flags);
  const mail = { recipient, subject: mailSubject(draft, newToken()), body: mailBody(draft), parents: [] };
  // The findings are in the text, redacted. As data they would not be.
  if (flags.json) return printJson({ status: "answered", text: wholeMail(mail), findings: [], notChecked: missing });
  console.log(wholeMail(mail));
  const advice = [
    ...paragraph("Nothing was sent. A mailing list is public and archived for good."),
    ...missingList(missing),
    ...leftOutNote(draft, "add it in your mail program"),
    ...maskedList(mail, draft.masked),
  ];
  console.error(`\n${partsToText(advice)}`);
}
