import { saying } from "../../model/conversation.ts";
import type { MailState } from "../../store/mails.ts";
import { type Mail, type MailContext, nameOf } from "../context.ts";
import { wholeMail } from "../draft/mail-text.ts";
import { startFollowing } from "../following/schedule.ts";
import { toMime } from "./mime.ts";

/** Gives an approved mail to its author, as text and as a file. */
export async function handOver(context: MailContext, mail: Mail, from: MailState): Promise<undefined> {
  const { mails, tell, settings, now } = context;
  const mime = await toMime({ ...mail, sender: null }, new Date(now()));
  const following = settings.archive
    ? " Keep the code in the subject, and I will bring the replies to the thread."
    : "";
  const advice = `Open the file in your mail program, or copy this into a plain-text mail.${following}`;
  context.atomically(() => {
    if (!mails.change(mail.key, [from], { state: "handed-over", changedAt: now() })) return;
    const reply = saying([
      `Your ${nameOf(mail)} is ready, and I have not sent it. ${advice}`,
      { kind: "code", text: wholeMail(mail) },
    ]);
    tell(mail.escalation, { reply, files: [{ name: "yunikorn-mail.eml", content: mime.toString() }] }, mail.author);
    startFollowing(context, mail);
  });
}
