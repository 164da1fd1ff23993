import type { Database } from "../store/database.ts";
import { Escalations } from "../store/escalations.ts";
import { Mails, type Mail as StoredMail } from "../store/mails.ts";
import type { Outbox, Post } from "../store/outbox.ts";
import type { Draft } from "./draft/draft.ts";
import type { EscalationSettings } from "./settings.ts";

export type Mail = StoredMail<Draft>;

export const DAY_MS = 86_400_000;

/** What the approval, the outbox and the follower share. */
export interface MailContext {
  settings: EscalationSettings;
  escalations: Escalations;
  mails: Mails<Draft>;
  /** For the thread or, with `to`, for that person's direct messages. */
  tell(escalation: string, content: Pick<Post, "reply" | "files" | "slot">, to?: string): void;
  now(): number;
  atomically<Result>(work: () => Result): Result;
}

export function createMailContext(
  database: Database,
  outbox: Outbox,
  settings: EscalationSettings,
  now: () => number,
): MailContext {
  const escalations = new Escalations(database);
  return {
    settings,
    escalations,
    mails: new Mails(database),
    tell(escalation, content, to) {
      const { place, asker } = escalations.get(escalation);
      outbox.add(escalation, { place, user: to ?? asker, to: to ? "direct" : "everyone", ...content }, { escalation });
    },
    now,
    atomically: (work) => database.transaction(work).immediate(),
  };
}

export function isFirstMail({ parents }: Pick<Mail, "parents">): boolean {
  return parents.length === 0;
}

/** Of several first mails, the one that the list has, or else the newest. */
export function rootOf(mails: readonly Mail[]): Mail | undefined {
  return mails.find((mail) => isFirstMail(mail) && mail.state === "archived") ?? mails.findLast(isFirstMail);
}

/** How a sentence calls it. */
export function nameOf(mail: Mail): string {
  return isFirstMail(mail) ? "mail" : "reply";
}
