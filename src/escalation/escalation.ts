import type { Escalator } from "../model/case.ts";
import type { Database } from "../store/database.ts";
import type { Outbox } from "../store/outbox.ts";
import { act } from "./approval/clicks.ts";
import { begin, reply } from "./approval/drafting.ts";
import { listEscalations } from "./approval/listing.ts";
import { createMailContext, DAY_MS } from "./context.ts";
import { createFollower } from "./following/follower.ts";
import { sendNext } from "./sending/outbox.ts";
import type { EscalationSettings } from "./settings.ts";

const TICK_MS = 1000;

export interface EscalationOptions {
  database: Database;
  settings: EscalationSettings;
  /** Where its news and previews go, for the assistant to post. */
  outbox: Outbox;
  onError(error: unknown): void;
  now?: () => number;
}

export interface EscalationService extends Escalator {
  /** Does all that is due: sending and following. */
  work(): Promise<void>;
  /** Calls `work` each second. */
  start(): void;
  /** Resolves once the steps in hand have ended. */
  stop(): Promise<void>;
  /** Mails by state. */
  mailCounts(): Record<string, number>;
}

export function createEscalation(options: EscalationOptions): EscalationService {
  const { database, settings, outbox, onError, now = Date.now } = options;
  const context = createMailContext(database, outbox, settings, now);
  let timer: NodeJS.Timeout | undefined;
  let isStopped = false;
  let tidiedAt = 0;

  /** Repeats a step while it finds work, never twice at once. A slow relay or archive holds up only its own. */
  function lane(step: () => Promise<boolean>): () => Promise<void> {
    let running: Promise<void> | undefined;
    async function drain(): Promise<void> {
      while (!isStopped && (await step()));
    }
    return () => {
      running ??= drain()
        .catch(onError)
        .finally(() => {
          running = undefined;
        });
      return running;
    };
  }

  const send = lane(() => sendNext(context));
  const follow = lane(createFollower(context, onError));
  const tidy = lane(async () => {
    if (now() - tidiedAt < DAY_MS / 24) return false;
    tidiedAt = now();
    context.escalations.removeFinished(now() - DAY_MS);
    return false;
  });

  async function work(): Promise<void> {
    await Promise.all([send(), follow(), tidy()]);
  }

  return {
    begin: (requester, thread) => begin(context, requester, thread),
    reply: (requester, thread, text) => reply(context, requester, thread, text),
    act: (requester, click) => act(context, requester, click),
    list: async (requester) => listEscalations(context, requester.user),
    work,
    start() {
      timer = setInterval(work, TICK_MS).unref();
    },
    stop() {
      isStopped = true;
      clearInterval(timer);
      return work();
    },
    mailCounts: () => context.mails.countByState(),
  };
}
