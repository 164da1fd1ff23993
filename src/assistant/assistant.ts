import { setImmediate as yieldToRequests } from "node:timers/promises";
import { createEngine } from "../engine/engine.ts";
import type { EngineOptions } from "../engine/inquiry.ts";
import { type Request, saying } from "../model/conversation.ts";
import { counted, formatDuration } from "../model/phrases.ts";
import { conversationsIn } from "../store/conversations.ts";
import type { Database } from "../store/database.ts";
import type { Outbox } from "../store/outbox.ts";
import { type Admission, admit } from "./intake/admit.ts";
import { RateLimit } from "./intake/rate-limit.ts";
import { WorkQueue } from "./intake/work-queue.ts";
import { UNRECORDED } from "./outbox/delivery.ts";
import { Sender } from "./outbox/sender.ts";
import type { Services } from "./services.ts";
import { lineOf } from "./turn/do-job.ts";
import { apologise } from "./turn/turn-result.ts";
import { Watcher } from "./watcher.ts";

type Optional = "keepDays" | "progressMs" | "now" | "onAnswer";

export interface AssistantOptions
  extends EngineOptions,
    Omit<Services, "store" | "engine" | Optional>,
    Partial<Pick<Services, Optional>> {
  database: Database;
  /** The one that escalation writes to. */
  outbox?: Outbox;
}

export interface Assistant {
  /** Writes the request down before it first waits. Resolves once it is answered, or its answer has to wait, and never rejects. */
  handle(request: Request): Promise<void>;
  /** Does a round now, and another every half minute. */
  start(): void;
  /** Takes up unfinished work and posts, looks at watched pods, and deletes expired threads. */
  round(): Promise<void>;
  /** Ends the rounds, and resolves when the work in hand is done. */
  stop(): Promise<void>;
  backlog(): number;
}

const KEEP_DAYS = 30;
const PROGRESS_MS = 4000;
const ROUND_MS = 30_000;
const DAY_MS = 86_400_000;
const EXPIRED_AT_A_TIME = 200;

async function expire({ store, now, keepDays }: Services): Promise<void> {
  const before = now() - keepDays * DAY_MS;
  store.inbox.expire(before);
  store.outbox.expireSlots(before);
  while (store.threads.expire(before, EXPIRED_AT_A_TIME) === EXPIRED_AT_A_TIME) await yieldToRequests();
  store.scrub();
}

/** The one door: every command, message and click goes through `handle`. */
export function createAssistant({ database, outbox, ...options }: AssistantOptions): Assistant {
  const services: Services = {
    ...options,
    engine: createEngine(options),
    store: conversationsIn(database, outbox),
    keepDays: options.keepDays ?? KEEP_DAYS,
    progressMs: options.progressMs ?? PROGRESS_MS,
    now: options.now ?? Date.now,
    onAnswer: options.onAnswer ?? (() => {}),
  };
  const limit = new RateLimit(services.access.requestsPerMinute);
  const queue = new WorkQueue(services);
  const sender = new Sender(services);
  const watcher = new Watcher(services);
  /** Requests that could not be written down, so that their twins get no second apology. */
  const unwritten = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  let currentRound: Promise<void> | undefined;

  async function receive(request: Request): Promise<void> {
    const { place, user, occasion } = request;
    const id = `${place.channel} ${request.id}`;
    if (unwritten.has(id)) return;
    let admission: Admission;
    try {
      admission = admit(services, limit, request);
    } catch (error) {
      unwritten.add(id);
      const { reply } = apologise(services, error, "asker");
      if (request.kind !== "message" || request.addressed)
        await services.replierFor(place, user, occasion).private(reply, UNRECORDED);
      return;
    }
    if (admission.kind === "accepted") {
      await queue.run(admission.job);
      return sender.send(lineOf(admission.job));
    }
    if (admission.kind === "ignored") return;
    services.onAnswer({ kind: request.kind, outcome: "rate-limited", ms: 0 });
    const most = counted(limit.perMinute, "request");
    const wait = formatDuration(Math.ceil(admission.waitMs / 1000) * 1000);
    const reply = saying(`I take ${most} a minute from each person. Send that again in ${wait}.`);
    services.store.outbox.add(id, { place, user, occasion, to: "asker", reply });
    await sender.send(id);
  }

  async function doRound(): Promise<void> {
    unwritten.clear();
    limit.forgetIdle(services.now());
    queue.resume();
    void sender.sendAll().catch(services.onError);
    await expire(services);
    await watcher.look();
  }

  function round(): Promise<void> {
    currentRound ??= doRound()
      .catch(services.onError)
      .finally(() => {
        currentRound = undefined;
      });
    return currentRound;
  }

  return {
    handle: (request) => receive(request).catch(services.onError),
    start() {
      void round();
      timer = setInterval(round, ROUND_MS).unref();
    },
    round,
    async stop() {
      clearInterval(timer);
      await Promise.all([currentRound, queue.idle()]);
      await sender.idle();
    },
    backlog: () => queue.backlog + sender.backlog,
  };
}
