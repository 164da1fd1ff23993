import { randomUUID } from "node:crypto";
import type { Place } from "../model/conversation.ts";
import { Table } from "./table.ts";

export interface Watch {
  key: string;
  thread: string;
  user: string;
  isMember?: boolean;
  place: Place;
  /** Told in a direct message, and not in the thread. */
  isPrivate: boolean;
  cluster: string;
  /** `namespace/name`. */
  pod: string;
  /** The rules that held the pod when the watch began. */
  blockers: string[];
  expiresAt: number;
}

type Row = Omit<Watch, "place" | "isPrivate" | "isMember" | "blockers"> &
  Record<"place" | "blockers", string> &
  Record<"isPrivate" | "isMember", number>;

export class Watches extends Table {
  /** Renews the person's watch on that pod in that thread, if there is one. */
  add(watch: Omit<Watch, "key">): void {
    const { place, isPrivate, blockers } = watch;
    const replace = `REPLACE INTO watches
      VALUES (:key, :thread, :user, :place, :isPrivate, :cluster, :pod, :blockers, :expiresAt, :isMember)`;
    this.run(replace, {
      ...watch,
      key: randomUUID(),
      place: JSON.stringify(place),
      isPrivate: Number(isPrivate),
      isMember: Number(watch.isMember ?? false),
      blockers: JSON.stringify(blockers),
    });
  }

  all(): Watch[] {
    const select = `SELECT key, thread, user, place, private AS isPrivate, cluster, pod, blockers,
      expires_at AS expiresAt, member AS isMember FROM watches`;
    return this.rows<Row>(select).map((row) => ({
      ...row,
      place: JSON.parse(row.place),
      isPrivate: row.isPrivate === 1,
      isMember: row.isMember === 1,
      blockers: JSON.parse(row.blockers),
    }));
  }

  has(key: string): boolean {
    return this.rows("SELECT 1 FROM watches WHERE key = ?", key).length > 0;
  }

  remove(key: string): void {
    this.run("DELETE FROM watches WHERE key = ?", key);
  }
}
