import { randomUUID } from "node:crypto";
import type { Answer } from "../model/answer.ts";
import type { Question } from "../model/question.ts";
import type { Scope } from "../model/scope.ts";
import { Table } from "./table.ts";

export interface AnswerRecord {
  question: Question;
  answer: Answer;
  /** The messages whose pastes and files were new to it. */
  sources: string[];
  /** What its menu offers. */
  choices: Array<{ label: string; question: Question }>;
  /** The cluster that was read for it, and what it may name. */
  live?: { cluster: string; scope: Scope };
  /** The only person who saw it. */
  privateTo?: string;
}

export type KeptAnswer = AnswerRecord & { key: string; thread: string; request: string };

type Row = Record<"key" | "thread" | "request" | "record", string>;

/** Follow-ups and an escalation look this far back. Buttons find their own answer however old it is. */
const MOST_RECALLED = 50;

function fromRow({ record, ...ids }: Row): KeptAnswer {
  return { ...ids, ...JSON.parse(record) };
}

export class Answers extends Table {
  /** A request that is done again replaces its answer, under the same key. */
  keep(thread: string, request: string, record: AnswerRecord): KeptAnswer {
    const upsert =
      "INSERT INTO answers VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET record = excluded.record RETURNING key";
    const [key = ""] = this.column<string>(upsert, randomUUID(), thread, request, JSON.stringify(record));
    return { key, thread, request, ...record };
  }

  byKey(key: string): KeptAnswer | undefined {
    const [row] = this.rows<Row>("SELECT * FROM answers WHERE key = ?", key);
    return row && fromRow(row);
  }

  /** Oldest first. */
  inThread(thread: string): KeptAnswer[] {
    const newest = "SELECT * FROM answers WHERE thread = ? ORDER BY rowid DESC LIMIT ?";
    return this.rows<Row>(newest, thread, MOST_RECALLED).reverse().map(fromRow);
  }
}
