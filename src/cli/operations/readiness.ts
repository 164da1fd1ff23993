import type { Logger } from "pino";
import type { SlackApp } from "../../slack/slack-app.ts";
import { type Database, isDamage, tryWriting } from "../../store/database.ts";

const CHECK_EVERY_MS = 30_000;

/** Each is also what the log says to do about it. */
const TROUBLES = {
  damaged:
    "the database is damaged: stop the bot, and restore a backup or move the file away to start afresh (docs/operations.md)",
  unwritable: "the database cannot be written: free some space on its disk, and check that it is mounted for writing",
  token:
    "Slack refuses SLACK_BOT_TOKEN: reinstall the app, set the new token and restart; answers wait in the outbox until then",
};

/** Whether questions can be answered. It checks every half minute, and at once after any failure. */
export class Readiness {
  readonly #database: Database;
  readonly #slack: SlackApp;
  readonly #log: Logger;
  readonly #troubles = new Set<string>();
  #isAsking = false;

  constructor(database: Database, slack: SlackApp, log: Logger) {
    this.#database = database;
    this.#slack = slack;
    this.#log = log;
    setInterval(() => this.notice(), CHECK_EVERY_MS).unref();
  }

  hindrance(): string | undefined {
    const [first] = this.#troubles;
    return first ?? (this.#slack.isConnected() ? undefined : "not connected to Slack");
  }

  notice(error?: unknown): void {
    const failure = this.#failureToWrite();
    // Damage may lie in any page, so a write that works is no sign that it has gone.
    if (isDamage(error) || isDamage(failure)) this.#set(TROUBLES.damaged, true);
    else this.#set(TROUBLES.unwritable, failure !== undefined);
    if (this.#isAsking) return;
    this.#isAsking = true;
    void this.#slack.isTokenRefused().then((isRefused) => {
      this.#isAsking = false;
      this.#set(TROUBLES.token, isRefused);
    });
  }

  #failureToWrite(): unknown {
    try {
      tryWriting(this.#database);
      return undefined;
    } catch (error) {
      return error;
    }
  }

  #set(trouble: string, isPresent: boolean): void {
    if (isPresent && !this.#troubles.has(trouble)) {
      this.#troubles.add(trouble);
      this.#log.error(trouble);
    } else if (!isPresent && this.#troubles.delete(trouble)) this.#log.info({ trouble }, "mended");
  }
}
