import { InputError } from "../../model/input-error.ts";
import { counted, formatDuration } from "../../model/phrases.ts";
import type { MailState } from "../../store/mails.ts";
import { DAY_MS, isFirstMail, type Mail, type MailContext } from "../context.ts";

const REPLIES_A_DAY = 10;
const UNDER_WAY: readonly MailState[] = ["queued", "sending", "unknown", "submitted", "archived"];

export const WHO_MAY_SEND = "Only the person who asked, or a maintainer of this bot, can send it.";

export function maySend({ settings }: MailContext, user: string, asker: string): boolean {
  return user === asker || settings.maintainers.includes(user);
}

/** A thread goes to the list once. One that failed, or was only handed over, may be drafted anew. */
export function refuseSecondMail({ mails }: MailContext, escalation: string): void {
  const sent = mails.of(escalation).find((mail) => isFirstMail(mail) && UNDER_WAY.includes(mail.state));
  if (!sent) return;
  throw new InputError(
    `This thread is already escalated to ${sent.recipient}. To add to it, mention me there with \`reply\` and your words.`,
  );
}

export function refuseOverLimit({ mails, settings, now }: MailContext, mail: Mail): void {
  const today = mails.approvedSince(now() - DAY_MS).filter((other) => isFirstMail(other) === isFirstMail(mail));
  const { perPerson, perDay } = settings.limits;
  function refuseAt(most: number, used: Mail[], limit: string): void {
    if (used.length < most) return;
    const wait = formatDuration((used.at(-most)?.approvedAt ?? now()) + DAY_MS - now());
    throw new InputError(`Not sent: the limit is ${limit}. The draft is kept, so press the button again in ${wait}.`);
  }
  if (isFirstMail(mail)) {
    const own = today.filter(({ author }) => author === mail.author);
    refuseAt(perPerson, own, `${counted(perPerson, "escalation")} a day for each person`);
    refuseAt(perDay, today, `${counted(perDay, "escalation")} a day in all`);
  } else {
    const ofThread = today.filter(({ escalation }) => escalation === mail.escalation);
    refuseAt(REPLIES_A_DAY, ofThread, `${REPLIES_A_DAY} replies a day for each thread`);
  }
}
