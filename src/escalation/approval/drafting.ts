import { randomUUID } from "node:crypto";
import type { Case, Click, Requester } from "../../model/case.ts";
import { type Reply, saying } from "../../model/conversation.ts";
import { InputError } from "../../model/input-error.ts";
import { counted } from "../../model/phrases.ts";
import type { Escalation } from "../../store/escalations.ts";
import { isFirstMail, type Mail, type MailContext, rootOf } from "../context.ts";
import { draftFirstMail, draftReply } from "../draft/compose.ts";
import { type Draft, redactDraft } from "../draft/draft.ts";
import { LONGEST_WORDS, mailBody, mailSubject, newToken } from "../draft/mail-text.ts";
import type { MissingEvidence } from "../draft/missing.ts";
import { type MailText, previewOf, promptOf } from "./preview.ts";
import { maySend, refuseSecondMail, WHO_MAY_SEND } from "./rules.ts";

/** Another's Message-ID goes into our headers, so it must be nothing but one. */
const MESSAGE_ID = /^<[!-;=?-~]{1,400}>$/;

/** Replaces the message with the mail's buttons. */
export function closePrompt({ tell }: MailContext, { key, escalation, author }: Mail, outcome: string): undefined {
  tell(escalation, { reply: saying(outcome), slot: key }, author);
}

/** Stores a draft in place of its author's earlier ones, and shows it. Its buttons come only after all of its text. */
function offer(
  context: MailContext,
  requester: Requester,
  escalation: string,
  shown: MailText,
  draft: Draft,
  missing: MissingEvidence[] = [],
): undefined {
  const { mails, settings, tell } = context;
  // A request that is done again after a crash has had its draft.
  if (mails.madeBy(requester.id, requester.user)) return;
  const sender = settings.relay?.from ?? null;
  const replaced = mails.of(escalation).filter(({ state, author }) => state === "draft" && author === requester.user);
  context.atomically(() => {
    for (const earlier of replaced) {
      mails.removeDraft(earlier.key);
      closePrompt(context, earlier, "Replaced by the draft below.");
    }
    const messageId = `<${randomUUID()}@${sender?.split("@")[1] ?? "yunikorn-bot.invalid"}>`;
    const made = { key: randomUUID(), request: requester.id, author: requester.user, changedAt: context.now() };
    const mail = mails.add({ ...shown, ...made, escalation, draft, sender, messageId });
    tell(escalation, { reply: previewOf(settings, mail, draft, missing) }, mail.author);
    tell(escalation, { reply: promptOf(mail, draft), slot: mail.key }, mail.author);
  });
}

function pointToDraft({ place }: Requester): Reply | undefined {
  return place.kind === "channel" ? saying("The draft is in your direct messages. Nothing has been sent.") : undefined;
}

function escalationOf({ escalations, now }: MailContext, { key, place, asker }: Case): Escalation {
  const known = escalations.ofThread(key);
  if (known) return known;
  const escalation = { key: randomUUID(), place, asker, token: newToken(), activeAt: now() };
  escalations.add(key, escalation);
  return escalation;
}

function firstMail({ settings }: MailContext, draft: Draft, token: string): MailText {
  return { recipient: settings.recipient, subject: mailSubject(draft, token), body: mailBody(draft), parents: [] };
}

export async function begin(context: MailContext, requester: Requester, thread: Case): Promise<Reply | undefined> {
  const { key, token } = escalationOf(context, thread);
  refuseSecondMail(context, key);
  const { draft, missing } = await draftFirstMail(thread, context.settings.patterns);
  const shown = firstMail(context, draft, token);
  if (maySend(context, requester.user, thread.asker)) offer(context, requester, key, shown, draft, missing);
  else {
    const { parts } = previewOf(context.settings, shown, draft, missing);
    const how = `${WHO_MAY_SEND} They get their own copy when they say \`escalate\` in the thread.`;
    context.tell(key, { reply: saying([...parts, how]) }, requester.user);
  }
  return pointToDraft(requester);
}

export async function reply(
  context: MailContext,
  requester: Requester,
  thread: Case,
  words: string,
): Promise<Reply | undefined> {
  const escalation = context.escalations.ofThread(thread.key);
  const sent = (escalation ? context.mails.of(escalation.key) : []).filter(
    ({ state }) => state !== "draft" && state !== "failed",
  );
  const root = rootOf(sent);
  if (!root) throw new InputError("This thread is not on the list yet. Say `escalate` to draft the first mail.");
  if (!maySend(context, requester.user, thread.asker))
    throw new InputError(`That would be a reply on the list. ${WHO_MAY_SEND}`);
  if (words.trim() === "") throw new InputError("Put your answer after the word: `reply It still happens on 1.9.0.`");
  if (words.length > LONGEST_WORDS) {
    throw new InputError(
      `That is over the limit of ${counted(LONGEST_WORDS, "character")} for a reply. Leave out what matters least.`,
    );
  }
  const draft = await draftReply(thread, words, context.settings.patterns, sent.at(-1)?.draft?.masked);
  const answered = context.escalations.posts(root.escalation).findLast(({ kind }) => kind === "reply");
  const parents = [root.messageId, answered?.messageId ?? ""].filter((id) => MESSAGE_ID.test(id));
  // Having a parent is what makes it a reply, even if the archive showed no usable id.
  if (parents.length === 0) parents.push(`<${root.key}@yunikorn-bot.invalid>`);
  const shown = { recipient: root.recipient, subject: `Re: ${root.subject}`, body: mailBody(draft), parents };
  offer(context, requester, root.escalation, shown, draft);
  return pointToDraft(requester);
}

export async function revise(
  context: MailContext,
  requester: Requester,
  mail: Mail,
  before: Draft,
  values: Click["values"] = {},
): Promise<undefined> {
  const kept = [values.sections ?? []].flat();
  // What is typed here is meant to go, so it is masked but not judged as prose.
  const unmasked = {
    subject: String(values.subject ?? "").trim() || before.subject,
    words: String(values.words ?? ""),
    sections: before.sections.map((section) => ({ ...section, dropped: !kept.includes(section.key) })),
    names: before.names,
  };
  if (unmasked.words.trim() === "" && kept.length === 0) {
    throw new InputError("That would leave the mail empty, so the draft stays as it was.");
  }
  const draft = await redactDraft(unmasked, { patterns: context.settings.patterns, earlier: before.masked });
  if (context.mails.get(mail.key)?.state !== "draft")
    throw new InputError("That draft is no longer open, so the edit was not used.");
  const { recipient, subject, parents } = mail;
  const shown = isFirstMail(mail)
    ? firstMail(context, draft, context.escalations.get(mail.escalation).token)
    : { recipient, subject, parents, body: mailBody(draft) };
  offer(context, requester, mail.escalation, shown, draft);
}
