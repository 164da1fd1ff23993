import type { CaseFacts } from "../../model/answer.ts";
import { excerpt } from "../../model/phrases.ts";
import type { Prose } from "../../redaction/prose.ts";
import { createRedactor, type Masked } from "../../redaction/redactor.ts";

export interface MailSection {
  key: string;
  title: string;
  text: string;
  dropped?: boolean;
}

/** What a mail is made of. */
export interface UnmaskedDraft {
  subject: string;
  /** The person's own, with the bot's turns between them. */
  words: string;
  sections: MailSection[];
  names?: CaseFacts["privateNames"];
  /** How much of what the person wrote is not in `words`. */
  leftOut?: Pick<Prose, "pastedLines" | "pieces">;
}

/** A draft that has been redacted, and so may be stored and shown. Only `redactDraft` makes one. */
export interface Draft extends UnmaskedDraft {
  masked: Masked[];
}

export interface Redaction {
  /** The operator's own. */
  patterns: readonly RegExp[];
  /** Of the draft or the mail that this one follows. */
  earlier?: readonly Masked[];
  /** Text that is not sent, but may give away a secret that the mail repeats. */
  unsent?: readonly string[];
}

/** Far more than a mail holds, so a secret that this cut splits lies beyond the mail's own cut. */
const LONGEST_READ = 16_000;
const LONGEST_SUBJECT = 150;

/** The one way out: every text of every mail passes here, before it is shortened. */
export async function redactDraft(
  unmasked: UnmaskedDraft,
  { patterns, earlier = [], unsent = [] }: Redaction,
): Promise<Draft> {
  const redactor = createRedactor({ names: unmasked.names, patterns, earlier });
  // A name or a key that a line break splits would be whole again in the header.
  const oneLine = unmasked.subject.replace(/\s+/g, " ");
  const sent = [oneLine, unmasked.words, ...unmasked.sections.map(({ text }) => text)];
  const head = (text: string): string => text.slice(0, LONGEST_READ);
  const redacted = await redactor.redact(sent.map(head), unsent.map(head));
  const [subject = "", words = "", ...texts] = redacted;
  const standIns = [...earlier.map(({ standIn }) => standIn), ...redacted];
  return {
    subject: excerpt(subject, LONGEST_SUBJECT),
    words: words.trim(),
    sections: unmasked.sections.map((section, index) => ({ ...section, text: texts[index] ?? "" })),
    names: unmasked.names,
    leftOut: unmasked.leftOut,
    masked: redactor.maskedIn(standIns.join("\n")),
  };
}
