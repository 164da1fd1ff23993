import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Answered } from "../../assistant/services.ts";

/** Read at each scrape. */
export interface Gauges {
  backlog(): Record<string, number>;
  outbox(): Record<string, number>;
  isConnected(): boolean;
  /** In seconds, by cluster. */
  historyLag(): Record<string, number>;
  historyGaps(): Record<string, number>;
}

/** Every label comes from a closed set: none is a tenant's name or a person's word. */
export class Metrics {
  readonly registry: Registry = new Registry();
  readonly #answers = new Counter({
    name: "yunikorn_bot_answers_total",
    help: "Requests that were answered, by outcome and by the rule of the first finding",
    labelNames: ["kind", "outcome", "rule"],
    registers: [this.registry],
  });
  readonly #latency = new Histogram({
    name: "yunikorn_bot_answer_seconds",
    help: "Time taken to answer a request",
    labelNames: ["kind"],
    buckets: [0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60, 300],
    registers: [this.registry],
  });
  readonly #errors = new Counter({
    name: "yunikorn_bot_errors_total",
    help: "Failures that were not the asker's doing; each has a line in the log",
    registers: [this.registry],
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }

  answered({ kind, outcome, rule = "none", ms }: Answered): void {
    this.#answers.inc({ kind, outcome, rule });
    this.#latency.observe({ kind }, ms / 1000);
  }

  failed(): void {
    this.#errors.inc();
  }

  follow({ backlog, outbox, isConnected, historyLag, historyGaps }: Gauges): void {
    this.#gauge("yunikorn_bot_backlog", "Requests in hand; one may count at several stages", "stage", backlog);
    this.#gauge("yunikorn_bot_outbox", "Escalation mails by state", "state", outbox);
    this.#gauge(
      "yunikorn_bot_history_lag_seconds",
      "Time since the scheduler's events were last read to their end",
      "cluster",
      historyLag,
    );
    this.#gauge(
      "yunikorn_bot_history_gaps",
      "Stretches of the kept history whose events are lost",
      "cluster",
      historyGaps,
    );
    new Gauge({
      name: "yunikorn_bot_slack_connected",
      help: "1 while Slack can reach the bot",
      registers: [this.registry],
      collect() {
        this.set(Number(isConnected()));
      },
    });
  }

  #gauge(name: string, help: string, label: string, read: () => Record<string, number>): void {
    new Gauge({
      name,
      help,
      labelNames: [label],
      registers: [this.registry],
      collect() {
        this.reset();
        for (const [key, value] of Object.entries(read())) this.set({ [label]: key }, value);
      },
    });
  }
}
