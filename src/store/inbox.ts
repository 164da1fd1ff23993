import type { Request } from "../model/conversation.ts";
import { Table } from "./table.ts";

export interface Job {
  number: number;
  request: Request;
  /** The key of its case. Absent for a click that belongs to none. */
  thread?: string;
  attempts: number;
}

function filesIn(request: Request): number {
  return request.kind === "message" ? request.files.length : 0;
}

/** Which requests have been taken, and those that are not finished. */
export class Inbox extends Table {
  /** Slack sends a mention twice, and one copy may lack the files. So a copy with more files is news. */
  newsIn(request: Request): "all" | "files" | "none" {
    const select = "SELECT files FROM handled WHERE channel = ? AND id = ?";
    const [files] = this.column<number>(select, request.place.channel, request.id);
    if (files === undefined) return "all";
    return filesIn(request) > files ? "files" : "none";
  }

  markHandled(request: Request, now: number): void {
    const upsert = "INSERT INTO handled VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET files = excluded.files";
    this.run(upsert, request.place.channel, request.id, filesIn(request), now);
  }

  add(request: Request, thread: string | undefined): Job {
    const insert = "INSERT INTO jobs (thread, request, attempts) VALUES (?, ?, 1) RETURNING number";
    const [number = 0] = this.column<number>(insert, thread, JSON.stringify(request));
    return { number, request, thread, attempts: 1 };
  }

  /** Oldest first. */
  unfinished(): number[] {
    return this.column<number>("SELECT number FROM jobs ORDER BY number");
  }

  /** Counts one more attempt. */
  retake(number: number): Job | undefined {
    const update = "UPDATE jobs SET attempts = attempts + 1 WHERE number = ? RETURNING thread, request, attempts";
    const [row] = this.rows<{ thread: string | null; request: string; attempts: number }>(update, number);
    return row && { number, request: JSON.parse(row.request), thread: row.thread ?? undefined, attempts: row.attempts };
  }

  finish(number: number): void {
    this.run("DELETE FROM jobs WHERE number = ?", number);
  }

  expire(before: number): void {
    this.run("DELETE FROM handled WHERE at < ?", before);
  }
}
