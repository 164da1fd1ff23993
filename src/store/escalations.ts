import type { Place } from "../model/conversation.ts";
import { Table } from "./table.ts";

/** A thread's dealings with the list. */
export interface Escalation {
  key: string;
  place: Place;
  asker: string;
  /** Stands in the subject of each of its mails. */
  token: string;
  /** When a mail last went or came. */
  activeAt: number;
}

/** A mail that the archive has shown, and that has been dealt with. */
export interface ListPost {
  messageId: string;
  kind: "own" | "reply" | "automatic";
}

type Row = Omit<Escalation, "place"> & { place: string };

const COLUMNS = "key, place, asker, token, active_at AS activeAt";

export class Escalations extends Table {
  add(thread: string, { key, place, asker, token, activeAt }: Escalation): void {
    const insert = "INSERT INTO escalations (key, thread, place, asker, token, active_at) VALUES (?, ?, ?, ?, ?, ?)";
    this.run(insert, key, thread, JSON.stringify(place), asker, token, activeAt);
  }

  get(key: string): Escalation {
    const [escalation] = this.#where("key = ?", key);
    if (!escalation) throw new Error("a mail has outlived its escalation");
    return escalation;
  }

  ofThread(thread: string): Escalation | undefined {
    return this.#where("thread = ?", thread)[0];
  }

  /** Newest first. */
  activeSince(time: number): Escalation[] {
    return this.#where("active_at >= ? ORDER BY active_at DESC", time);
  }

  nextToPoll(now: number): Escalation | undefined {
    return this.#where("poll_at <= ? ORDER BY poll_at LIMIT 1", now)[0];
  }

  /** With no time, it is no longer followed. */
  pollAt(key: string, time: number | undefined): void {
    this.run("UPDATE escalations SET poll_at = ? WHERE key = ?", time, key);
  }

  /** Also keeps its thread from expiring. */
  touch(key: string, now: number): void {
    this.run("UPDATE escalations SET active_at = ? WHERE key = ?", now, key);
    const update = `UPDATE threads SET updated_at = ?, state = iif(state = 'solved', state, 'escalated')
      WHERE key = (SELECT thread FROM escalations WHERE key = ?)`;
    this.run(update, now, key);
  }

  /** Oldest first. */
  posts(key: string): ListPost[] {
    const select = "SELECT message_id AS messageId, kind FROM list_posts WHERE escalation = ? ORDER BY rowid";
    return this.rows<ListPost>(select, key);
  }

  addPost(key: string, { messageId, kind }: ListPost): void {
    this.run("INSERT INTO list_posts VALUES (?, ?, ?)", key, messageId, kind);
  }

  /** Those whose thread is gone, and for which nothing is left to do. */
  removeFinished(activeBefore: number): void {
    this.run(
      `DELETE FROM escalations WHERE thread IS NULL AND poll_at IS NULL AND active_at < ?
         AND NOT EXISTS (SELECT 1 FROM mails WHERE escalation = escalations.key AND state IN ('queued', 'sending'))
         AND NOT EXISTS (SELECT 1 FROM posts WHERE escalation = escalations.key)`,
      activeBefore,
    );
  }

  #where(condition: string, value: string | number): Escalation[] {
    const rows = this.rows<Row>(`SELECT ${COLUMNS} FROM escalations WHERE ${condition}`, value);
    return rows.map((row) => ({ ...row, place: JSON.parse(row.place) }));
  }
}
