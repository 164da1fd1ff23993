import { randomUUID } from "node:crypto";
import type { Audience, OutgoingFile, Reply, Request } from "../model/conversation.ts";
import type { Scope } from "../model/scope.ts";
import { Table } from "./table.ts";

/** Something that the bot has to say. */
export interface Post extends Pick<Request, "place" | "user" | "isMember" | "occasion"> {
  /** `direct` is the person's direct messages, wherever the place is. */
  to: Audience | "direct";
  reply?: Reply;
  /** They follow the reply. */
  files?: OutgoingFile[];
  /** Posts with the same slot are one message: each replaces the one before. */
  slot?: string;
  /** The read of a cluster that it tells of, and when the place was last known to be open to that. */
  grant?: { cluster: string; scope: Scope; judgedAt: number };
  /** As much of it as a direct message may say without a grant of the person's own. */
  gist?: string;
}

/** What a post goes with when that is forgotten. */
interface PostOwner {
  thread?: string;
  escalation?: string;
}

/** By name: when a call to Slack was begun, or the id that it gave. */
export type Steps = Record<string, { triedAt?: number; id?: string }>;

export interface QueuedPost {
  number: number;
  thread?: string;
  post: Post;
  mark: string;
  steps: Steps;
  attempts: number;
  queuedAt: number;
}

type Row = Omit<QueuedPost, "post" | "steps" | "thread"> & { post: string; steps: string; thread: string | null };

/** All that is still to be posted, written in the same transaction as the change that it tells of. */
export class Outbox extends Table {
  /** Called inside that transaction. */
  onAdded: (line: string) => void = () => {};

  /** The posts of one line go out in order, and one that has to wait holds back no other line. */
  add(line: string, post: Post, { thread, escalation }: PostOwner = {}): void {
    const insert = `INSERT INTO posts (line, thread, escalation, post, mark, queued_at)
      VALUES (?, (SELECT key FROM threads WHERE key = ?), ?, ?, ?, ?)`;
    this.run(insert, line, thread, escalation, JSON.stringify(post), randomUUID(), Date.now());
    this.onAdded(line);
  }

  lines(): string[] {
    return this.column<string>("SELECT DISTINCT line FROM posts");
  }

  lengthOf(line: string): number {
    return this.column<number>("SELECT count(*) FROM posts WHERE line = ?", line)[0] ?? 0;
  }

  /** The first of a line, with one more attempt counted. */
  take(line: string): QueuedPost | undefined {
    const update = `UPDATE posts SET attempts = attempts + 1
      WHERE number = (SELECT min(number) FROM posts WHERE line = ?)
      RETURNING number, thread, post, mark, steps, attempts, queued_at AS queuedAt`;
    const [row] = this.rows<Row>(update, line);
    return row && { ...row, thread: row.thread ?? undefined, post: JSON.parse(row.post), steps: JSON.parse(row.steps) };
  }

  /** False if the post has been forgotten meanwhile. */
  saveSteps(number: number, steps: Steps): boolean {
    return this.run("UPDATE posts SET steps = ? WHERE number = ?", JSON.stringify(steps), number) > 0;
  }

  replace(number: number, post: Post): void {
    this.run("UPDATE posts SET post = ?, steps = '{}' WHERE number = ?", JSON.stringify(post), number);
  }

  remove(number: number): void {
    this.run("DELETE FROM posts WHERE number = ?", number);
  }

  messageIn(slot: string): string | undefined {
    return this.column<string>("SELECT message FROM slots WHERE slot = ?", slot)[0];
  }

  fill(slot: string, message: string): void {
    this.run("REPLACE INTO slots VALUES (?, ?, ?)", slot, message, Date.now());
  }

  expireSlots(before: number): void {
    this.run("DELETE FROM slots WHERE at < ?", before);
  }
}
