import { Table } from "./table.ts";

export type MailState =
  | "draft"
  | "queued"
  /** The text is on its way to the relay. */
  | "sending"
  /** It went, and no answer came. */
  | "unknown"
  | "failed"
  /** The relay took it, which says nothing of the list. */
  | "submitted"
  /** Given to its author to send. */
  | "handed-over"
  | "unseen"
  | "archived";

export interface NewMail<Draft> {
  key: string;
  escalation: string;
  /** The id of the request that made it. */
  request: string;
  author: string;
  /** Null once the thread is forgotten. */
  draft: Draft | null;
  /** Null for a mail that its author sends. */
  sender: string | null;
  recipient: string;
  subject: string;
  body: string;
  messageId: string;
  /** The Message-IDs that it answers, oldest first. None for a first mail. */
  parents: string[];
  changedAt: number;
}

export interface Mail<Draft = unknown> extends NewMail<Draft> {
  state: MailState;
  attempts: number;
  approvedAt: number | null;
  /** Its page in the archive. */
  link: string | null;
}

export type MailChanges = Partial<
  Pick<Mail, "state" | "attempts" | "approvedAt" | "changedAt" | "link" | "messageId"> & { dueAt: number }
>;

type Row = Omit<Mail, "draft" | "parents"> & Record<"draft" | "parents", string>;

const COLUMNS = `key, escalation, request, author, draft, sender, recipient, subject, body, message_id AS messageId, parents,
  state, attempts, approved_at AS approvedAt, changed_at AS changedAt, link`;

export class Mails<Draft> extends Table {
  add(mail: NewMail<Draft>): Mail<Draft> {
    this.run(
      `INSERT INTO mails (key, escalation, request, author, draft, sender, recipient, subject, body, message_id, parents, state, changed_at)
         VALUES (@key, @escalation, @request, @author, @draft, @sender, @recipient, @subject, @body, @messageId, @parents, 'draft', @changedAt)`,
      { ...mail, draft: JSON.stringify(mail.draft), parents: JSON.stringify(mail.parents) },
    );
    return { ...mail, state: "draft", attempts: 0, approvedAt: null, link: null };
  }

  get(key: string): Mail<Draft> | undefined {
    return this.#where("key = ?", key)[0];
  }

  /** Oldest first. */
  of(escalation: string): Array<Mail<Draft>> {
    return this.#where("escalation = ? ORDER BY rowid", escalation);
  }

  madeBy(request: string, author: string): Mail<Draft> | undefined {
    return this.#where("state = 'draft' AND request = ? AND author = ?", request, author)[0];
  }

  inState(state: MailState): Array<Mail<Draft>> {
    return this.#where("state = ?", state);
  }

  nextDue(now: number): Mail<Draft> | undefined {
    return this.#where("state = 'queued' AND due_at <= ? ORDER BY due_at LIMIT 1", now)[0];
  }

  /** Oldest first. */
  approvedSince(time: number): Array<Mail<Draft>> {
    return this.#where("approved_at > ? ORDER BY approved_at", time);
  }

  /** Only if it is still in one of these states; tells whether it was. */
  change(key: string, from: readonly MailState[], changes: MailChanges): boolean {
    const columnOf = (name: string): string => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
    const assignments = Object.keys(changes).map((name) => `${columnOf(name)} = @${name}`);
    const update = `UPDATE mails SET ${assignments.join()} WHERE key = @key AND state IN (SELECT value FROM json_each(@from))`;
    return this.run(update, { ...changes, key, from: JSON.stringify(from) }) > 0;
  }

  /** Reaches the disk before it returns. Other writes survive the process, but not a power cut. */
  markSending(key: string): boolean {
    const usual = this.database.pragma("synchronous", { simple: true });
    this.database.pragma("synchronous = FULL");
    try {
      return this.change(key, ["queued"], { state: "sending" });
    } finally {
      this.database.pragma(`synchronous = ${usual}`);
    }
  }

  removeDraft(key: string): void {
    this.run("DELETE FROM mails WHERE key = ? AND state = 'draft'", key);
  }

  countByState(): Record<string, number> {
    const counts = this.rows<{ state: string; count: number }>("SELECT state, count(*) AS count FROM mails GROUP BY 1");
    return Object.fromEntries(counts.map(({ state, count }) => [state, count]));
  }

  #where(condition: string, ...values: Array<string | number>): Array<Mail<Draft>> {
    const rows = this.rows<Row>(`SELECT ${COLUMNS} FROM mails WHERE ${condition}`, ...values);
    return rows.map((row) => ({ ...row, draft: JSON.parse(row.draft), parents: JSON.parse(row.parents) }));
  }
}
