import type { QueuesWish, Team } from "../../model/written.ts";
import { isValue, type QueueToken, type QueueWord } from "./queue-words.ts";

/** What the clauses so far have made the subject. */
export interface Reader {
  wish: QueuesWish;
  isEdit: boolean;
  assumed: string[];
  /** The teams whose share this message gave. */
  touched: Set<Team>;
  /** Those that new names go under. */
  parents: Team[];
  /** The parents of the last list of names, for shares that follow it. */
  listed: Team[];
  subject: Team[];
  isAboutEach: boolean;
}

export class Clause {
  readonly tokens: QueueToken[];
  constructor(tokens: QueueToken[]) {
    this.tokens = tokens;
  }
  has(...kinds: QueueWord[]): boolean {
    return this.tokens.some(({ kind }) => kinds.includes(kind));
  }
  /** The tokens of a kind, which then count as used. */
  take(...kinds: QueueWord[]): QueueToken[] {
    return this.tokens
      .filter(({ kind }) => kinds.includes(kind))
      .map((token) => Object.assign(token, { isUsed: true }));
  }
  /** Whether a value is a cap: "max 50 cores", or "20 cores guaranteed 50 cores max". */
  boundOf(value: QueueToken): QueueWord | undefined {
    const row = this.tokens.filter((one) => isValue(one) || one.kind === "max" || one.kind === "guaranteed");
    const at = row.indexOf(value);
    const near = isValue(row[0]) && !isValue(row.at(-1)) ? row.slice(at) : row.slice(0, at).reverse();
    return near.find((one) => !isValue(one))?.kind;
  }
}
