import type { Part } from "../../model/answer.ts";
import { present } from "../../model/collections.ts";
import { type Button, type Form, type Reply, saying } from "../../model/conversation.ts";
import { code, list, paragraph, verdict } from "../../model/parts.ts";
import { counted, excerpt, listed } from "../../model/phrases.ts";
import type { Masked } from "../../redaction/redactor.ts";
import type { MaskKind } from "../../redaction/span.ts";
import { ACTIONS } from "../actions.ts";
import { isFirstMail, type Mail } from "../context.ts";
import type { Draft } from "../draft/draft.ts";
import { LONGEST_WORDS, shortened, wholeMail } from "../draft/mail-text.ts";
import type { MissingEvidence } from "../draft/missing.ts";
import { reportPrivately, vulnerabilitySign } from "../draft/vulnerability.ts";
import { DEV_LIST, type EscalationSettings } from "../settings.ts";

export type MailText = Pick<Mail, "recipient" | "subject" | "body" | "parents">;

const MOST_NAMED = 12;
const KINDS: Record<MaskKind, string> = {
  secret: "Secrets",
  env: "Environment values",
  account: "Accounts",
  mail: "Mail addresses",
  ip: "IP addresses",
  host: "Hosts",
  node: "Nodes",
  registry: "Image registries",
  user: "Users",
  group: "Groups",
  slack: "Slack ids",
  private: "The operator's patterns",
};

/** A reply may hold stand-ins of someone else's mail, so it does not tell what they stand for. */
export function maskedList(mail: MailText, masked: readonly Masked[]): Part[] {
  const text = wholeMail(mail);
  const named = ({ standIn, original }: Masked): string =>
    original && isFirstMail(mail) ? `${standIn} is ${excerpt(original, 60)}` : standIn;
  const items = Object.entries(KINDS).flatMap(([kind, title]) => {
    const ofKind = masked.filter((one) => one.kind === kind && text.includes(one.standIn));
    return ofKind.length > 0 ? `${title}: ${listed(ofKind.map(named), MOST_NAMED)}` : [];
  });
  const caveat = "Names of queues, namespaces and pods stay, and masking can miss things, so read every line.";
  return [...list("Masked:", items), ...paragraph(items.length === 0 && "Nothing was masked.", caveat)];
}

export function leftOutNote({ leftOut }: Draft, how: string): Part[] {
  const { pastedLines = 0, pieces = 0 } = leftOut ?? {};
  const what = present(
    pastedLines > 0 && counted(pastedLines, "pasted line"),
    pieces > 0 && `${counted(pieces, "piece")} of a sentence that may be code or a password`,
  );
  if (what.length === 0) return [];
  return paragraph(
    `Left out: ${listed(what)}.`,
    "Of a paste I take only sizes, task groups, events, queues and the scheduler's log lines.",
    `If the list needs more, ${how}.`,
  );
}

export function missingList(missing: readonly MissingEvidence[]): Part[] {
  const items = missing.map(({ what, command }) => `${what}: \`${command}\``);
  return list("A committer would first ask for these. Add them and draft again, or go on without:", items);
}

function warning({ archive }: EscalationSettings, recipient: string): string {
  return archive || recipient === DEV_LIST
    ? `${recipient} is public and archived for good. Nothing can be taken back.`
    : `Treat a mail to ${recipient} as public: it cannot be taken back.`;
}

export function previewOf(
  settings: EscalationSettings,
  mail: MailText,
  draft: Draft,
  missing: readonly MissingEvidence[],
): Reply {
  const sign = vulnerabilitySign(draft);
  if (sign) return saying(reportPrivately(sign));
  return saying([
    ...verdict("A draft, not sent.", warning(settings, mail.recipient)),
    ...missingList(missing),
    "This is the exact text:",
    ...code(wholeMail(mail)),
    ...leftOutNote(draft, "press Edit and type it in; it is masked and shown again"),
    ...maskedList(mail, draft.masked),
  ]);
}

/** A message of its own, so that it comes after the whole text and can be replaced without it. */
export function promptOf({ key, sender, recipient }: Mail, draft: Draft): Reply {
  const others: Button[] = [
    { action: ACTIONS.edit, key, label: "Edit" },
    { action: ACTIONS.cancel, key, label: "Cancel" },
  ];
  if (vulnerabilitySign(draft)) return saying("If it is not one, change the wording and I will look again.", others);
  const [question, label] =
    sender === null
      ? ["I have no mail server. Approve the text above, and you get it to send yourself.", "Approve"]
      : [`Send the text above from ${sender} to ${recipient}?`, "Send"];
  return saying(question, [{ action: ACTIONS.approve, key, label, style: "primary" }, ...others]);
}

export function formOf(mail: Mail, { subject, words, sections }: Draft): Form {
  const options = sections.map(({ key, title, dropped }) => ({ key, label: title, checked: !dropped }));
  const value = shortened(words, LONGEST_WORDS);
  const fields: Form["fields"] = [{ kind: "text", name: "words", label: "Your words", value }];
  if (isFirstMail(mail)) fields.unshift({ kind: "line", name: "subject", label: "Subject", value: subject });
  if (options.length > 0) fields.push({ kind: "checkboxes", name: "sections", label: "Sections to keep", options });
  return { action: ACTIONS.save, key: mail.key, title: "Edit the mail", submit: "Preview", fields };
}
