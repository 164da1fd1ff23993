import type { Part } from "../../model/answer.ts";
import { type Reply, saying } from "../../model/conversation.ts";
import { verdict } from "../../model/parts.ts";
import { counted, formatDuration } from "../../model/phrases.ts";
import type { MailState } from "../../store/mails.ts";
import { isFirstMail, type Mail, type MailContext, rootOf } from "../context.ts";
import { FOLLOW_MS } from "../following/schedule.ts";

const MOST_LISTED = 20;
const STATES: Record<MailState, string> = {
  draft: "waiting for approval",
  queued: "approved and waiting for the mail server",
  sending: "being sent",
  unknown: "possibly sent, and waiting for a decision in its thread",
  failed: "not sent, as the mail server refused it",
  submitted: "sent",
  "handed-over": "with its author to send",
  unseen: "overdue in the archive",
  archived: "on the list",
};

export function stateOf({ state }: Mail): string {
  return STATES[state];
}

/** A person sees their own, and what is public. A maintainer also sees all that were approved. */
export function listEscalations({ escalations, mails, settings, now }: MailContext, user: string): Reply {
  const isVisible = ({ author, state }: Mail): boolean =>
    author === user || state === "archived" || (state !== "draft" && settings.maintainers.includes(user));
  const entries = escalations.activeSince(now() - FOLLOW_MS).flatMap(({ key, activeAt }): Part[][] => {
    const visible = mails.of(key).filter(isVisible);
    const first = rootOf(visible);
    if (!first) return [];
    const replies = escalations.posts(key).filter(({ kind }) => kind === "reply").length;
    const pending = visible.findLast((mail) => !isFirstMail(mail) && mail.state !== "archived");
    const notes = [
      stateOf(first),
      first.state === "archived" && counted(replies, "reply", "replies"),
      pending && `an answer is ${stateOf(pending)}`,
      `last news ${formatDuration(now() - activeAt)} ago`,
    ];
    const title: Part = first.link
      ? { kind: "link", label: first.subject, url: first.link }
      : { kind: "paragraph", text: first.subject };
    return [[title, { kind: "note", text: notes.filter(Boolean).join("; ") }]];
  });
  if (entries.length === 0) return saying("No open escalations. To start one, say `escalate` in a thread.");
  const cut = entries.length > MOST_LISTED ? `, the newest ${MOST_LISTED}` : "";
  return saying([
    ...verdict(`${counted(entries.length, "open escalation")}${cut}:`),
    ...entries.slice(0, MOST_LISTED).flat(),
  ]);
}
