import { Table } from "./table.ts";

export interface Rating {
  answer: string;
  /** Empty for the bot's own admission that it had no answer. */
  user: string;
  verdict: "solved" | "not-helpful" | "unanswered";
  question: string;
  /** The entry that the answer led with. */
  rule?: string;
  at: number;
}

/** A question that the bot failed, with all the times that it did. */
export interface KnowledgeGap {
  question: string;
  verdict: "not-helpful" | "unanswered";
  rule: string | null;
  times: number;
  lastAt: number;
}

export class Feedback extends Table {
  /** Gives false if this person has said so already. */
  record(rating: Rating): boolean {
    const upsert = `INSERT INTO feedback VALUES (:answer, :user, :verdict, :question, :rule, :at)
      ON CONFLICT DO UPDATE SET verdict = excluded.verdict, at = excluded.at WHERE verdict != excluded.verdict`;
    return this.run(upsert, { rule: null, ...rating }) > 0;
  }

  /** For an answer that has been replaced. */
  clear(answer: string): void {
    this.run("DELETE FROM feedback WHERE answer = ?", answer);
  }

  isUnhelpful(thread: string): boolean {
    const any = "SELECT 1 FROM answers JOIN feedback ON answer = key WHERE thread = ? AND verdict = 'not-helpful'";
    return this.rows(any, thread).length > 0;
  }

  /** The most frequent first. */
  gaps(): KnowledgeGap[] {
    const grouped = `SELECT question, verdict, rule, count(DISTINCT answer) AS times, max(at) AS lastAt FROM feedback
      WHERE verdict != 'solved' GROUP BY lower(question), verdict, rule ORDER BY times DESC, lastAt DESC`;
    return this.rows<KnowledgeGap>(grouped);
  }
}
