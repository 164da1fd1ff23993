import type { Part } from "../../model/answer.ts";
import { indexBy } from "../../model/collections.ts";
import { saying } from "../../model/conversation.ts";
import { note, verdict } from "../../model/parts.ts";
import { formatDuration } from "../../model/phrases.ts";
import type { Escalation } from "../../store/escalations.ts";
import type { MailState } from "../../store/mails.ts";
import { isFirstMail, type Mail, type MailContext, nameOf, rootOf } from "../context.ts";
import { shortened } from "../draft/mail-text.ts";
import { Archive, type ArchivedMail, ArchiveError } from "./archive.ts";
import { ownWords, writerOf } from "./reply-text.ts";
import { FOLLOW_MS, MODERATION_MS, nextPollAt } from "./schedule.ts";

const AWAITED: readonly MailState[] = ["submitted", "handed-over", "unknown"];
/** A mail that was queued again may turn out to have arrived the first time. */
const MAY_APPEAR: readonly MailState[] = [...AWAITED, "unseen", "queued", "sending", "failed"];
const LONGEST_REPLY = 6000;
const MOST_POSTS_AT_ONCE = 20;
const HOW_TO_ANSWER = "To answer on the list, mention me here with `reply` and your words.";

function letters(text: string): string {
  return text.replace(/[^\p{L}\d]/gu, "");
}

/** A relay or a person's mail program may have replaced the Message-ID, so the text counts too. */
function ownMail(approved: readonly Mail[], entry: ArchivedMail, body: string, isOpening: boolean): Mail | undefined {
  const written = letters(ownWords(body));
  const isNoAnswer = isOpening && !/^\p{L}{2,3} ?[:：]/u.test(entry.subject);
  return (
    approved.find(({ messageId }) => messageId === entry.messageId) ??
    approved.findLast(
      (mail) => (isFirstMail(mail) || mail.state !== "archived") && written === letters(ownWords(mail.body)),
    ) ??
    approved.findLast((mail) => isNoAnswer && isFirstMail(mail))
  );
}

async function takeIn(context: MailContext, archive: Archive, { key }: Escalation, entry: ArchivedMail): Promise<void> {
  const { escalations, mails, tell } = context;
  const email = await archive.read(entry);
  if (!email) return;
  const approved = mails.of(key).filter(({ state }) => state !== "draft");
  const mail = ownMail(approved, entry, email.body, !approved.some(({ state }) => state === "archived"));
  const kind = mail ? "own" : (await archive.isAutomatic(entry)) ? "automatic" : "reply";
  const link: Part = { kind: "link", label: "In the archive", url: archive.linkTo(entry) };
  context.atomically(() => {
    escalations.addPost(key, { messageId: entry.messageId, kind });
    if (kind === "automatic") return;
    escalations.touch(key, context.now());
    if (!mail) {
      const words = shortened(ownWords(email.body), LONGEST_REPLY) || "(only quoted text or an attachment)";
      const heading = verdict(`${writerOf(email.from)} replied on the list:`);
      return tell(key, { reply: saying([...heading, words, link, ...note(HOW_TO_ANSWER)]) });
    }
    if (mails.change(mail.key, MAY_APPEAR, { state: "archived", link: link.url, messageId: entry.messageId }))
      tell(key, { reply: saying([`The ${nameOf(mail)} is now on ${mail.recipient}.`, link]) });
  });
}

async function poll(context: MailContext, archive: Archive, escalation: Escalation): Promise<void> {
  // The token finds what lost its Message-ID or its References, and the thread finds what changed its subject.
  const found = await archive.withToken(escalation.token);
  const root = rootOf(context.mails.of(escalation.key).filter(({ state }) => state !== "draft"));
  const thread = root ? await archive.thread(root.messageId) : [];
  const unseen = indexBy([...found, ...thread], ({ messageId }) => messageId);
  for (const { messageId } of context.escalations.posts(escalation.key)) unseen.delete(messageId);
  const entries = [...unseen.values()].sort((left, right) => left.epoch - right.epoch);
  for (const entry of entries.slice(0, MOST_POSTS_AT_ONCE)) await takeIn(context, archive, escalation, entry);
}

function tellOverdue(context: MailContext, { key }: Escalation, trouble: ArchiveError | undefined): void {
  const window = formatDuration(MODERATION_MS);
  for (const mail of context.mails.of(key).filter(({ changedAt }) => context.now() - changedAt > MODERATION_MS)) {
    if (!context.mails.change(mail.key, AWAITED, { state: "unseen" })) continue;
    const cause = `${mail.state === "submitted" ? "" : "it was never sent, or "}no moderator passed it`;
    const news = trouble
      ? `After ${window}, I cannot tell whether the ${nameOf(mail)} reached ${mail.recipient}: ${trouble.message}.`
      : `The ${nameOf(mail)} has not appeared on ${mail.recipient} after ${window}. Most likely ${cause}. A subscriber's mail needs no moderator, unless the mail server changes its envelope sender, as Amazon SES does.`;
    const again = isFirstMail(mail) ? " For a new draft, mention me with `escalate`." : "";
    context.tell(key, { reply: saying(news + again) });
  }
}

/** Gives a step that looks at one escalation which is due, and tells whether there was any. */
export function createFollower(context: MailContext, onError: (error: unknown) => void): () => Promise<boolean> {
  const { escalations, mails, settings, now } = context;
  let pausedUntil = 0;

  return async () => {
    const escalation = now() >= pausedUntil && escalations.nextToPoll(now());
    if (!escalation) return false;
    const { key } = escalation;
    if (!settings.archive || !mails.of(key).some(({ recipient }) => recipient === settings.recipient)) {
      escalations.pollAt(key, undefined);
      return true;
    }
    const { url, pollMs } = settings.archive;
    escalations.pollAt(key, now() + pollMs);
    let trouble: ArchiveError | undefined;
    try {
      await poll(context, new Archive(url, settings.recipient), escalation);
    } catch (error) {
      if (!(error instanceof ArchiveError)) throw error;
      trouble = error;
      pausedUntil = now() + (error.pauseMs ?? 0);
      onError(error);
    }
    context.atomically(() => {
      if (trouble?.pauseMs === undefined) tellOverdue(context, escalation, trouble);
      const next = nextPollAt(escalations.get(key), pollMs, now());
      escalations.pollAt(key, next);
      const isUnanswered = escalations.posts(key).at(-1)?.kind === "own";
      const farewell = `Nobody has answered on the list in ${formatDuration(FOLLOW_MS)}, so I have stopped following it.`;
      if (next === undefined && isUnanswered) context.tell(key, { reply: saying(farewell) });
    });
    return true;
  };
}
