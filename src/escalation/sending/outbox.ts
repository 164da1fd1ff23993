import { type Button, saying } from "../../model/conversation.ts";
import { excerpt, formatDuration } from "../../model/phrases.ts";
import { maskSecrets } from "../../redaction/answer.ts";
import type { MailChanges } from "../../store/mails.ts";
import { ACTIONS, attemptKey } from "../actions.ts";
import { DAY_MS, type Mail, type MailContext, nameOf } from "../context.ts";
import { startFollowing } from "../following/schedule.ts";
import { handOver } from "./hand-over.ts";
import { toMime } from "./mime.ts";
import { type RelayResult, rewritesSender, submit } from "./smtp.ts";

const PATIENCE_MS = 2 * DAY_MS;

interface NextStep {
  changes: MailChanges;
  news?: string;
  choices?: Array<Omit<Button, "key">>;
}

const SEND_AGAIN = { action: ACTIONS.sendAgain, label: "Send again" };

/** Five seconds, then three times as long each time, up to half an hour. */
function backOffMs(failures: number): number {
  return Math.min(5000 * 3 ** failures, 1_800_000);
}

function nextStep({ settings, now }: MailContext, mail: Mail, result: RelayResult): NextStep {
  const it = `${nameOf(mail)} to ${mail.recipient}`;
  if (result.kind === "accepted") {
    const wait =
      settings.relay && rewritesSender(settings.relay)
        ? "will wait for a moderator, as Amazon SES hides who sent it from the list's check"
        : "may wait for a moderator";
    const next = settings.archive
      ? `It ${wait}. I will post its link and the replies here.`
      : "I cannot see the replies to it.";
    return { changes: { state: "submitted", changedAt: now() }, news: `The mail server took the ${it}. ${next}` };
  }
  const reason = excerpt(maskSecrets(result.reason), 300);
  if (result.kind === "unknown") {
    const watching = settings.archive ? " If it shows in the archive, I will say so." : "";
    return {
      changes: { state: "unknown", changedAt: now() },
      news: `I do not know whether the mail server took the ${it}: ${reason}. Sending it again could deliver it twice, so that is for its sender to decide.${watching}`,
      choices: [SEND_AGAIN, { action: ACTIONS.leave, label: "Leave it" }],
    };
  }
  const patience = formatDuration(PATIENCE_MS);
  if (result.kind === "later" && now() - mail.changedAt < PATIENCE_MS) {
    const delay = `The mail server has not taken the ${it} yet: ${reason}. I will keep trying for ${patience}.`;
    return {
      changes: { state: "queued", dueAt: now() + backOffMs(mail.attempts) },
      news: mail.attempts === 0 ? delay : undefined,
    };
  }
  const refusal = result.kind === "later" ? `did not take it in ${patience}` : "refused it";
  return {
    changes: { state: "failed", changedAt: now() },
    news: `The ${it} was not sent. The mail server ${refusal}: ${reason}.`,
    choices: [SEND_AGAIN, { action: ACTIONS.take, label: "Get it as a file" }],
  };
}

function record(context: MailContext, mail: Mail, result: RelayResult): void {
  const { changes, news, choices } = nextStep(context, mail, result);
  const attempts = mail.attempts + 1;
  const buttons = choices?.map((choice) => ({ ...choice, key: attemptKey({ key: mail.key, attempts }) }));
  context.atomically(() => {
    if (!context.mails.change(mail.key, ["queued", "sending"], { ...changes, attempts })) return;
    if (news) context.tell(mail.escalation, { reply: saying(news, buttons) });
    if (result.kind === "accepted" || result.kind === "unknown") startFollowing(context, mail);
  });
}

/** Deals with one approved mail, and tells whether there was any. Never run twice at once. */
export async function sendNext(context: MailContext): Promise<boolean> {
  const { mails, settings, now } = context;
  for (const interrupted of mails.inState("sending")) {
    record(context, interrupted, { kind: "unknown", reason: "I was interrupted while it was going out" });
  }
  const mail = mails.nextDue(now());
  if (!mail) return false;
  if (!settings.relay || mail.sender === null) {
    await handOver(context, mail, "queued");
    return true;
  }
  const mime = await toMime(mail, new Date(now()));
  const result = await submit(settings.relay, { from: mail.sender, to: mail.recipient }, mime, () => {
    if (!mails.markSending(mail.key)) throw new Error("the mail has left the outbox");
  });
  record(context, mail, result);
  return true;
}
