import type { Database } from "./database.ts";

/** Runs a table's statements. Their values are given in order, or by name in one object. `undefined` is stored as NULL. */
export abstract class Table {
  protected readonly database: Database;

  constructor(database: Database) {
    this.database = database;
  }

  /** Gives the number of rows that it changed. */
  protected run(statement: string, ...values: unknown[]): number {
    return this.database.prepare(statement).run(...values).changes;
  }

  protected rows<Row>(statement: string, ...values: unknown[]): Row[] {
    return this.database.prepare<unknown[], Row>(statement).all(...values);
  }

  /** The first value of each row. */
  protected column<Value>(statement: string, ...values: unknown[]): Value[] {
    return this.database
      .prepare<unknown[], Value>(statement)
      .pluck()
      .all(...values);
  }
}
