import type { Gap } from "../model/answer.ts";
import { distinct, groupBy } from "../model/collections.ts";
import { listed } from "../model/phrases.ts";
import { asFailure, type ReadError } from "./transport/read-error.ts";

/** The reads of one gathering that failed, while the rest went on. */
export class GapList {
  readonly failures: Array<{ what: string; error: ReadError; command?: string; hidesPods?: true }> = [];

  /** Gives nothing for a read that fails, and notes why. */
  async attempt<Result>(what: string, read: Promise<Result>, command?: string): Promise<Result | undefined> {
    try {
      return await read;
    } catch (error) {
      this.failures.push({ what, error: asFailure(error), command });
      return undefined;
    }
  }

  /** One gap for each cause, in an order that does not depend on which read ended first. */
  gaps(): Gap[] {
    const failures = this.failures.toSorted((left, right) => left.what.localeCompare(right.what, "en"));
    return [...groupBy(failures, ({ error }) => error.message)].map(([why, alike]) => {
      const commands = new Set(alike.map(({ command }) => command));
      return {
        what: listed(distinct(alike.map(({ what }) => what)), 6),
        why,
        command: commands.size === 1 ? alike[0].command : undefined,
        hidesPods: alike.find(({ hidesPods }) => hidesPods)?.hidesPods,
      };
    });
  }
}
