import type { Statement } from "better-sqlite3";
import { isStart } from "../evidence/scheduler/events.ts";
import { kept } from "../model/collections.ts";
import type { HistoryGap, PodNote, SchedulerEvent } from "../model/history.ts";
import { NO_RESOURCES, type Resources } from "../model/resources.ts";
import type { Application, Queue } from "../model/scheduler.ts";
import type { Database } from "../store/database.ts";
import { OPEN, TOPIC, topicOf, writeResources } from "./rows.ts";

/** How far one cluster has been read. */
export interface Position {
  instance: string | null;
  next: number;
  readTo: number;
  wholeSince: number | null;
  isSurveyed: number;
  absence: HistoryGap["why"] | null;
}

interface KnownApplication {
  id: number;
  queue: string | null;
}

interface KnownPod extends KnownApplication {
  application: number | null;
}

/** A pod that is seen again is written again no sooner than this. */
const SEEN_AGAIN_MS = 3_600_000;

const NOTE = `
  INSERT INTO pods (cluster, uid, application, namespace, name, user, created_at, is_placeholder, ending, seen_at)
  VALUES (:cluster, ?, ?, ?, ?, ?, ?, ?, ?, ?)
  ON CONFLICT DO UPDATE SET
    namespace = excluded.namespace, name = excluded.name, user = coalesce(user, excluded.user),
    created_at = coalesce(created_at, excluded.created_at),
    is_placeholder = coalesce(is_placeholder, excluded.is_placeholder), seen_at = excluded.seen_at
  WHERE name IS NULL OR (user IS NULL AND excluded.user IS NOT NULL)
    OR seen_at < excluded.seen_at - ${SEEN_AGAIN_MS}`;

/** Apart from the note, since SQLite rewrites the index of each column that is set, changed or not. */
const ENDING = "UPDATE pods SET ending = ? WHERE uid = ? AND cluster = :cluster AND ending IS NULL";

const UNRELEASED = `SELECT id FROM events WHERE pod = ? AND kind = 'allocated' AND +until = ${OPEN}`;

/** Writes one cluster's history. */
export class ClusterRecord {
  readonly #database: Database;
  readonly #statements = new Map<string, Statement>();
  readonly #cluster: number;
  readonly #amounts = new WeakMap<Resources, string>();
  // For one transaction, since upkeep may delete their rows between two.
  readonly #applications = new Map<string, KnownApplication>();
  readonly #pods = new Map<string, KnownPod>();

  constructor(database: Database, name: string, now: number) {
    this.#database = database;
    this.#cluster = database
      .prepare(
        `INSERT INTO clusters (name, read_to, polled_at) VALUES (:name, :now, :now)
       ON CONFLICT DO UPDATE SET polled_at = :now, absence = coalesce(absence, 'not-recording') RETURNING id`,
      )
      .pluck()
      .get({ name, now }) as number;
  }

  atomically(work: () => void): void {
    this.#applications.clear();
    this.#pods.clear();
    this.#database.transaction(work)();
  }

  position(): Position {
    return this.#sql(
      `SELECT instance, next, read_to AS readTo, whole_since AS wholeSince, is_surveyed AS isSurveyed, absence
       FROM clusters WHERE id = :cluster`,
    ).get() as Position;
  }

  advance(instance: string, next: number, readTo: number, now: number): void {
    this.#sql(
      `UPDATE clusters SET instance = ?, next = ?, read_to = ?, polled_at = ?, trouble = NULL, absence = NULL
       WHERE id = :cluster`,
    ).run(instance, next, readTo, now);
  }

  /** That tracking was off is remembered through later failures, since no id will show what it lost. */
  fail(trouble: string, absence: HistoryGap["why"], now: number): void {
    this.#sql(
      `UPDATE clusters SET trouble = ?, absence = iif(absence IS 'tracking-off', absence, ?), polled_at = ?
       WHERE id = :cluster`,
    ).run(trouble, absence, now);
  }

  /** The events from `at` on are whole, and those before it are lost. Without `why`, the record begins here. */
  resume(at: number, why?: HistoryGap["why"]): void {
    const gap = "INSERT INTO gaps SELECT id, min(read_to, :at), :at, :why FROM clusters WHERE id = :cluster";
    if (why) this.#sql(gap).run({ at, why });
    if (why === "restart") this.#started(at);
    // A new scheduler announces the running pods anew. After any other gap, the survey says which have ended.
    const topics = why === "restart" ? [TOPIC.limits, TOPIC.allocations] : [TOPIC.limits];
    for (const topic of topics) {
      this.#sql(
        `UPDATE events SET until = max(at, :at)
         WHERE cluster = :cluster AND topic = :topic AND length(until - at) = length(${OPEN})`,
      ).run({ topic, at });
    }
    this.#sql(
      "UPDATE clusters SET kept_from = coalesce(kept_from, :at), whole_since = :at, is_surveyed = 0 WHERE id = :cluster",
    ).run({ at });
  }

  add(events: readonly SchedulerEvent[]): void {
    const since = this.position().wholeSince ?? 0;
    for (const event of events) {
      if (isStart(event)) this.#started(event.at);
      this.#add(event, since);
    }
  }

  note(notes: readonly PodNote[], now: number): void {
    // Most changes to a pod leave its note as it is, and the first word on its end is the cause.
    const latest = new Map<string, PodNote>();
    for (const note of notes) if (!latest.get(note.uid)?.end) latest.set(note.uid, note);
    this.atomically(() => {
      for (const { uid, namespace, name, application, user, createdAt, isPlaceholder, end } of latest.values()) {
        const id = application === undefined ? null : this.#application(application, now).id;
        this.#sql(NOTE).run(uid, id, namespace, name, user, createdAt, isPlaceholder ? 1 : null, end, now);
        if (end) this.#sql(ENDING).run(end, uid);
      }
    });
  }

  /** Adds what the scheduler lists and no event told of, and ends what ran before `since` and is no longer listed. */
  findAllocations(applications: readonly Application[], since: number): void {
    const unended = this.#sql(
      `SELECT uid FROM events e JOIN pods p ON p.id = e.pod
       WHERE e.cluster = :cluster AND topic = ${TOPIC.allocations} AND length(until - at) = length(${OPEN}) AND at < ?`,
    );
    const gone = new Set(unended.pluck().all(since) as string[]);
    for (const { id: application, queue, user, allocations } of applications) {
      for (const { uid, resources, nodeName: node } of allocations) {
        gone.delete(uid);
        if (this.#wasAllocated(this.#pod(uid, this.#application(application, since, queue), since), since)) continue;
        this.#add({ kind: "allocated", at: since + 1, application, uid, user, node, resources, isFound: true }, since);
      }
    }
    for (const uid of gone) this.#add({ kind: "released", at: since, uid, isFound: true }, since);
    this.#sql("UPDATE clusters SET is_surveyed = 1 WHERE id = :cluster").run();
  }

  /** No event gives the limits that a queue begins with. They have held since `at`, unless an event has set them. */
  findLimits({ path: queue, max, guaranteed }: Queue, at: number): void {
    const set = this.#sql(
      `SELECT kind FROM events WHERE topic = ${TOPIC.limits} AND queue = ? AND until > ? AND +cluster = :cluster`,
    )
      .pluck()
      .all(queue, at);
    for (const [kind, resources = NO_RESOURCES] of [
      ["queue-max", max],
      ["queue-guarantee", guaranteed],
    ] as const) {
      if (!set.includes(kind)) this.#add({ kind, at, queue, resources, isFound: true }, at);
    }
  }

  /** In the text, `:cluster` is this record's cluster, and needs no value. */
  #sql(text: string): Statement {
    return kept(this.#statements, text, () => this.#database.prepare(text.replaceAll(":cluster", `${this.#cluster}`)));
  }

  #started(at: number): void {
    this.#sql("INSERT INTO starts SELECT :cluster, :at EXCEPT SELECT cluster, at FROM starts").run({ at });
  }

  #application(name: string, at: number, queue?: string): KnownApplication {
    const known = kept(this.#applications, name, () => {
      const found = this.#sql("SELECT id, queue FROM applications WHERE name = ? AND cluster = :cluster").get(name);
      if (found) return found as KnownApplication;
      const adding = this.#sql("INSERT INTO applications (cluster, name, seen_at) VALUES (:cluster, ?, ?)");
      return { id: Number(adding.run(name, at).lastInsertRowid), queue: null };
    });
    if (queue !== undefined && queue !== known.queue) {
      known.queue = queue;
      this.#sql("UPDATE applications SET queue = ? WHERE id = ?").run(queue, known.id);
    }
    return known;
  }

  /** The scheduler's word on a pod's application outranks its labels. It keeps its queue if that id is used again. */
  #pod(uid: string, owner: KnownApplication | undefined, at: number): number {
    const { id: application = null, queue = null } = owner ?? {};
    const known = kept(this.#pods, uid, () => {
      const found = this.#sql("SELECT id, application, queue FROM pods WHERE uid = ? AND cluster = :cluster").get(uid);
      if (found) return found as KnownPod;
      const adding = this.#sql(
        "INSERT INTO pods (cluster, uid, application, queue, seen_at) VALUES (:cluster, ?, ?, ?, ?)",
      );
      return { id: Number(adding.run(uid, application, queue, at).lastInsertRowid), application, queue };
    });
    if (owner && (known.application !== application || (queue && !known.queue))) {
      if (known.application !== application) {
        this.#sql("UPDATE pods SET application = ? WHERE id = ?").run(application, known.id);
      }
      this.#sql("UPDATE pods SET queue = ? WHERE id = ?").run(queue, known.id);
      Object.assign(known, { application, queue });
    }
    return known.id;
  }

  #wasAllocated(pod: number, since: number): boolean {
    const query = "SELECT 1 FROM events WHERE pod = ? AND kind = 'allocated' AND +until > ?";
    return this.#sql(query).get(pod, since) !== undefined;
  }

  /** Whether it held anything. Row by row, since a statement that may change several first copies each page. */
  #release(pod: number, at: number, by: number | bigint): boolean {
    const held = this.#sql(UNRELEASED).pluck().all(pod);
    for (const id of held)
      this.#sql("UPDATE events SET until = max(at, ?), released_by = ? WHERE id = ?").run(at, by, id);
    return held.length > 0;
  }

  /** A pod that no node takes is reported every 15 seconds for as long as it waits. The first and the last are kept. */
  #dropRepeat(pod: number, { message = "" }: SchedulerEvent): void {
    const query = "SELECT id, message FROM events WHERE pod = ? ORDER BY id DESC LIMIT 2";
    const [last, earlier] = this.#sql(query).all(pod) as Array<{ id: number; message: string | null }>;
    const wordsOf = (text?: string | null): string | undefined => text?.replace(/\d+/g, "");
    if (last && [last, earlier].every((one) => wordsOf(one?.message) === wordsOf(message))) {
      this.#sql("DELETE FROM events WHERE id = ?").run(last.id);
    }
  }

  #add(event: SchedulerEvent, since: number): void {
    const { at, kind, uid, node, user, detail, message, resources, isFound } = event;
    const application =
      event.application === undefined ? undefined : this.#application(event.application, at, event.queue);
    const pod = uid === undefined ? undefined : this.#pod(uid, application, at);
    const topic = topicOf(event);
    const queue = kind === "allocated" ? application?.queue : event.queue;
    if (kind === "blocked" && pod !== undefined) this.#dropRepeat(pod, event);
    if (topic === TOPIC.limits || kind === "queue-removed") {
      this.#sql(
        `UPDATE events SET until = max(at, :at)
         WHERE topic = ${TOPIC.limits} AND queue = :queue AND until = ${OPEN} AND +cluster = :cluster
           AND :kind IN (kind, 'queue-removed')`,
      ).run({ at, queue, kind });
    }
    const until = topic === TOPIC.allocations || topic === TOPIC.limits ? OPEN : at;
    const owner = pod === undefined ? application?.id : null;
    const amounts = resources && kept(this.#amounts, resources, () => writeResources(resources));
    const { lastInsertRowid: id } = this.#sql(
      `INSERT INTO events (cluster, at, until, kind, topic, pod, application, queue, node, user, detail, message, resources, is_found)
       VALUES (:cluster, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ).run(at, until, kind, topic, pod, owner, queue, node, user, detail, message, amounts, isFound && 1);
    if (kind !== "released" || pod === undefined) return;
    if (this.#release(pod, at, id) || this.#wasAllocated(pod, since)) return;
    // It began while nothing was recorded.
    const began = { at: Math.min(since + 1, at - 1), application: event.application, uid, resources };
    this.#add({ ...began, kind: "allocated", isFound: true }, since);
    this.#release(pod, at, id);
  }
}
