import { randomUUID } from "node:crypto";
import type { CaseState } from "../model/case.ts";
import type { FileRef } from "../model/conversation.ts";
import type { Release } from "../model/release.ts";
import { Table } from "./table.ts";

export interface Thread {
  key: string;
  channel: string;
  /** The first message of the thread. Absent until a slash command's answer is posted. */
  root?: string;
  asker: string;
  state: CaseState;
  release?: Release;
}

export interface KeptMessage {
  id: string;
  user: string;
  /** The person's own words, unless they only steer the bot. */
  words: string;
  /** All of its text, if something was pasted into it. */
  textWithPaste?: string;
  files: FileRef[];
  /** Without it, later turns do not read the paste and the files. */
  keptAs?: "evidence" | "config";
}

type Row = Omit<Thread, "root" | "release"> & { root: string | null; release: string | null };

const THREAD = `SELECT key, channel, asker, state, release,
  (SELECT root FROM roots WHERE thread = key ORDER BY rowid LIMIT 1) AS root FROM threads`;

/** Cases, and what people said in them. */
export class Threads extends Table {
  open(channel: string, asker: string, now: number): Thread {
    const key = randomUUID();
    this.run("INSERT INTO threads VALUES (?, ?, ?, 'open', NULL, ?)", key, channel, asker, now);
    return { key, channel, asker, state: "open" };
  }

  /** A case has several roots where it goes on outside its first thread, as it does in a direct conversation. */
  addRoot({ key, channel }: Thread, root: string): void {
    this.run("INSERT OR IGNORE INTO roots VALUES (?, ?, ?)", channel, root, key);
  }

  byKey(key: string): Thread | undefined {
    return this.#find("key = ?", key);
  }

  byRoot(channel: string, root: string): Thread | undefined {
    return this.#find("key = (SELECT thread FROM roots WHERE channel = ? AND root = ?)", channel, root);
  }

  latestIn(channel: string, since: number): Thread | undefined {
    return this.#find("channel = ? AND updated_at >= ? ORDER BY updated_at DESC, rowid DESC LIMIT 1", channel, since);
  }

  touch(key: string, now: number): void {
    this.run("UPDATE threads SET updated_at = ? WHERE key = ?", now, key);
  }

  setState(key: string, state: CaseState): void {
    this.run("UPDATE threads SET state = ? WHERE key = ?", state, key);
  }

  setAsker(key: string, asker: string): void {
    this.run("UPDATE threads SET asker = ? WHERE key = ?", asker, key);
  }

  setRelease(key: string, release: Release): void {
    this.run("UPDATE threads SET release = ? WHERE key = ?", release, key);
  }

  /** A message that is kept again keeps its place. */
  keep(key: string, { id, user, ...message }: KeptMessage): void {
    const upsert = "INSERT INTO messages VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET message = excluded.message";
    this.run(upsert, key, id, user, JSON.stringify(message));
  }

  /** Oldest first. */
  messages(key: string): KeptMessage[] {
    const select = "SELECT id, user, message FROM messages WHERE thread = ? ORDER BY rowid";
    const rows = this.rows<Record<"id" | "user" | "message", string>>(select, key);
    return rows.map(({ id, user, message }) => ({ id, user, ...JSON.parse(message) }));
  }

  /** Those that hold something, and that the person began or has words or files in. Oldest first. */
  ofPerson(user: string, channel?: string): string[] {
    const select = `SELECT key FROM threads WHERE ${channel === undefined ? "" : "channel = :channel AND"} (
      EXISTS (SELECT 1 FROM messages WHERE thread = threads.key AND :user IN (user, asker))
      OR (asker = :user AND EXISTS (SELECT 1 FROM answers WHERE thread = threads.key))
    ) ORDER BY updated_at, rowid`;
    return this.column<string>(select, { user, channel });
  }

  /** `mails` are the approved ones, which outlast their thread. */
  contentsOf(keys: string[]): Record<"messages" | "answers" | "watches" | "drafts" | "mails", number> {
    const count = (from: string): number => {
      const select = `SELECT count(*) FROM ${from} thread IN (SELECT value FROM json_each(?))`;
      return this.column<number>(select, JSON.stringify(keys))[0] ?? 0;
    };
    const mails = "mails JOIN escalations ON escalations.key = escalation WHERE";
    return {
      messages: count("messages WHERE"),
      answers: count("answers WHERE"),
      watches: count("watches WHERE"),
      drafts: count(`${mails} state = 'draft' AND`),
      mails: count(`${mails} state != 'draft' AND`),
    };
  }

  /** With its messages, answers, feedback, watches and drafts, and all that waits to be posted in it. */
  forget(key: string): void {
    this.run("DELETE FROM threads WHERE key = ?", key);
  }

  /** A few at a time, so that a long pause in the bot's running does not end in a long stall. */
  expire(before: number, most: number): number {
    const oldest = "SELECT key FROM threads WHERE updated_at < ? ORDER BY updated_at LIMIT ?";
    return this.run(`DELETE FROM threads WHERE key IN (${oldest})`, before, most);
  }

  #find(condition: string, ...values: Array<string | number>): Thread | undefined {
    const [row] = this.rows<Row>(`${THREAD} WHERE ${condition}`, ...values);
    return row && { ...row, root: row.root ?? undefined, release: row.release ?? undefined };
  }
}
