import { kept } from "../model/collections.ts";
import type { EventKind, History, HistoryGap, HistorySlice, PodNote, SchedulerEvent, Span } from "../model/history.ts";
import { preemptorIn } from "../model/kubernetes.ts";
import type { Resources } from "../model/resources.ts";
import type { Scope } from "../model/scope.ts";
import { readSpan } from "../model/span.ts";
import type { Target } from "../model/target.ts";
import type { Database } from "../store/database.ts";
import { readHistoryFile } from "../store/history-file.ts";
import { OPEN, readResources, TOPIC } from "./rows.ts";
import { MOST_LAG_MS, statusesIn } from "./status.ts";

export interface HistoryRequest {
  slice: HistorySlice;
  /** A name is looked for only here, so that another tenant's pods cannot crowd out the asker's. */
  scope: Scope;
  /** UIDs and application ids that the target is known by from other evidence. */
  aliases?: readonly string[];
  /** What a story needs of other pods: those that held the room while it waited, or the latest of its queue. */
  beside?: "holders" | "recent-waits";
}

/** Of one topic, or of the applications that are asked about. More would take too long to read. */
const MOST_EVENTS = 30_000;
const MOST_OWN_PODS = 3000;
/** A StatefulSet's pod has the same name each time. */
const MOST_NAMESAKES = 5;
const MOST_ALIASES = 20;
const [MOST_RECENT_PODS, RECENT_MS] = [2000, 86_400_000];
/** A shorter wait is the scheduler's own pace, and has no cause to look for. */
const SHORTEST_WAIT_MS = 1000;

type Maybe<Value> = Value | null;
type Text = Maybe<string>;
type EventRow = [
  ...[id: number, at: number, kind: EventKind, pod: Maybe<number>, uid: Text, application: Text],
  ...[queue: Text, node: Text, user: Text, detail: Text, message: Text, resources: Text, isFound: Maybe<number>],
];

/** What says which further events a slice needs. */
type PodEvent = { at: number; kind: EventKind; pod: Maybe<number>; detail: Text };

/** As one JSON text, which crosses into JavaScript several times faster than its rows would. */
const eventsFrom = (rows: string): string => `
  SELECT json_group_array(json_array(
    e.id, e.at, e.kind, e.pod, p.uid, a.name, iif(e.kind = 'allocated', coalesce(e.queue, a.queue), e.queue),
    e.node, e.user, e.detail, e.message, e.resources, e.is_found
  ))
  FROM (${rows}) chosen CROSS JOIN events e ON e.id = chosen.id
  LEFT JOIN pods p ON p.id = e.pod
  LEFT JOIN applications a ON a.id = coalesce(e.application, p.application)`;

const IN_LIST = "IN (SELECT value FROM json_each(:list))";
const NOTES = `
  SELECT json_group_array(json_array(
    uid, namespace, p.name, a.name, coalesce(p.queue, a.queue), user, created_at, is_placeholder, ending
  ))
  FROM pods p LEFT JOIN applications a ON a.id = p.application
  WHERE p.id ${IN_LIST} AND p.name IS NOT NULL`;
const GAPS = 'SELECT began_at AS "from", ended_at AS "to", why FROM gaps WHERE cluster = ? ORDER BY 2';
const DIGITS = JSON.stringify(Array.from(String(OPEN), (_, at) => at + 1));
/** One with a duration of N digits began less than 10^N before the span. */
const OVERLAPPING = `
  SELECT e.id, e.at, e.until, e.pod, e.released_by, e.queue, e.user, e.resources
  FROM json_each('${DIGITS}') digits CROSS JOIN events e INDEXED BY events_by_span
  WHERE e.cluster = :cluster AND e.topic = :topic AND length(e.until - e.at) = digits.value
    AND e.at BETWEEN :from - CAST(pow(10, digits.value) AS INTEGER) AND :to AND e.until >= :from
  LIMIT ${MOST_EVENTS + 1}`;

type Holding = [id: number, at: number, uid: string, releasedBy: Maybe<number>, until: number];
type HolderRow = Record<"application" | "queue" | "user" | "resources", Text> & {
  pod: number;
  count: number;
  holdings: string;
};

const HOLDERS = `
  SELECT a.name AS application, coalesce(held.queue, a.queue) AS queue, user, resources, pod, count, holdings
  FROM (
    SELECT p.application, e.queue, e.user, e.resources, max(e.pod) AS pod, count(*) AS count,
      json_group_array(json_array(e.id, e.at, p.uid, e.released_by, e.until)) AS holdings
    FROM (${OVERLAPPING}) e CROSS JOIN pods p ON p.id = e.pod
    GROUP BY p.application, p.namespace, e.queue, e.user, e.resources
  ) held LEFT JOIN applications a ON a.id = held.application`;

/** Collects one slice of one cluster's record. */
class SliceReader {
  readonly #database: Database;
  readonly #cluster: number;
  readonly #events = new Map<number, SchedulerEvent>();
  readonly #pods = new Set<number>();
  readonly #resources = new Map<string, Resources>();
  readonly #replayable: Span[] = [];
  #isCut = false;

  constructor(database: Database, cluster: number) {
    this.#database = database;
    this.#cluster = cluster;
  }

  changes(span: Span): void {
    this.#keepOverlapping(TOPIC.changes, span);
    this.#keepOverlapping(TOPIC.limits, span);
  }

  preemptions(span: Span): void {
    const ends = this.#keepOverlapping(TOPIC.preemptions, span);
    const victims = ends.flatMap(({ pod }) => pod ?? []);
    this.#keep(`SELECT id FROM events WHERE pod ${IN_LIST} AND kind = 'allocated'`, victims);
  }

  story(target: Target, { scope, aliases = [], beside }: HistoryRequest, now: number): void {
    const names = [target.name, ...aliases.slice(0, MOST_ALIASES)];
    const named = this.#podsNamed(target, scope, names);
    // A SparkApplication's name is in its driver's.
    const kin = named.length > 0 ? named : this.#podsNamed({ ...target, name: `${target.name}-driver` }, scope, []);
    const applications = this.#column(
      `SELECT id FROM applications WHERE name ${IN_LIST} AND cluster = :cluster
       UNION SELECT application FROM pods WHERE id IN (SELECT value FROM json_each(:kin))`,
      names,
      { kin: JSON.stringify(kin) },
    );
    const members = this.#column(
      `SELECT id FROM pods WHERE application ${IN_LIST} LIMIT ${MOST_OWN_PODS + 1}`,
      applications,
    );
    // All the pods of a namespace that state no id are one application, which never ends.
    const isVast = members.length > MOST_OWN_PODS;
    this.#isCut = isVast && named.length === 0;
    const pods = isVast && named.length > 0 ? named : members;
    for (const pod of [...pods, ...named]) this.#pods.add(pod);

    const own = this.#keep(`SELECT id FROM events WHERE pod ${IN_LIST}`, pods);
    const ofApplications = `SELECT id FROM events WHERE application ${IN_LIST} ORDER BY id DESC LIMIT ${MOST_EVENTS}`;
    this.#keep(ofApplications, applications);
    const [first] = own.sort((left, right) => left.at - right.at);
    if (beside === "recent-waits") this.#recentWaits(applications, now);
    if (!first || this.#isCut || beside !== "holders") return;

    this.changes({ from: first.at, to: now });
    const waits = waitsIn(named.length > 0 ? own.filter(({ pod }) => named.includes(pod ?? 0)) : own, now);
    const longest = waits.toSorted((left, right) => right.to - right.from - (left.to - left.from))[0];
    // A gang's pods wait for its placeholders before they are asked for.
    const placeholders = new Set(
      own.flatMap(({ pod, detail }) => (detail === "replaced" || detail === "timeout" ? pod : [])),
    );
    const ofPlaceholders = own.filter(({ pod }) => placeholders.has(pod));
    const [ofGang] = waitsIn(ofPlaceholders, now).sort((left, right) => right.to - left.to);
    for (const wait of new Set([...(named.length > 0 ? waits : [waits[0], longest]), ofGang])) {
      if (!wait || wait.to - wait.from < SHORTEST_WAIT_MS || this.#isCut) continue;
      this.#keepOverlapping(TOPIC.preemptions, wait);
      this.#holders(wait);
    }
  }

  finish(): Omit<History, "source" | "from" | "to"> {
    const events = Array.from(
      Float64Array.from(this.#events.keys()).sort(),
      (id) => this.#events.get(id) as SchedulerEvent,
    );
    // What was found is written later than the time that it holds from.
    events.sort((left, right) => left.at - right.at);
    const preemptors = events
      .filter(({ kind }) => kind === "preempted")
      .map(({ message = "" }) => preemptorIn(message)?.uid);
    for (const pod of this.#column(`SELECT id FROM pods WHERE uid ${IN_LIST} AND cluster = :cluster`, preemptors)) {
      this.#pods.add(pod);
    }
    const gaps = this.#database.prepare<[number], HistoryGap>(GAPS).all(this.#cluster);
    const starts = this.#column("SELECT at FROM starts WHERE cluster = :cluster ORDER BY at", []);
    return { gaps, starts, events, pods: this.#notes(), replayable: this.#replayable, isCut: this.#isCut || undefined };
  }

  /** These are most of a story's events, so they have only what a replay reads, and a note for each application. */
  #holders(wait: Span): void {
    const values = { cluster: this.#cluster, topic: TOPIC.allocations, ...wait };
    const groups = this.#database.prepare<object, HolderRow>(HOLDERS).all(values);
    this.#isCut ||= groups.reduce((sum, { count }) => sum + count, 0) > MOST_EVENTS;
    if (this.#isCut) return;
    for (const row of groups) {
      const [application, queue, user] = [row.application, row.queue, row.user].map((text) => text ?? undefined);
      const resources = this.#resourcesOf(row.resources);
      const add = (id: number, at: number, kind: EventKind, uid: string): unknown =>
        this.#events.has(id) || this.#events.set(id, { at, kind, uid, application, queue, user, resources });
      this.#pods.add(row.pod);
      for (const [id, at, uid, releasedBy, until] of JSON.parse(row.holdings) as Holding[]) {
        add(id, at, "allocated", uid);
        if (releasedBy !== null && until <= wait.to) add(releasedBy, until, "released", uid);
      }
    }
    this.#replayable.push(wait);
  }

  #resourcesOf(amounts: Text): Resources | undefined {
    return amounts === null ? undefined : kept(this.#resources, amounts, () => readResources(amounts));
  }

  #recentWaits(applications: readonly number[], now: number): void {
    const latest = `
      SELECT id FROM pods WHERE queue = (SELECT queue FROM applications WHERE id ${IN_LIST} ORDER BY id DESC)
        AND +cluster = :cluster ORDER BY id DESC LIMIT ${MOST_RECENT_PODS}`;
    const rows = `SELECT id FROM events WHERE pod IN (${latest}) AND kind IN ('asked', 'allocated') AND at > :since`;
    this.#keep(rows, applications, { since: now - RECENT_MS });
  }

  #column<Value = number>(query: string, list: readonly unknown[], more: object = {}): Value[] {
    const values = { cluster: this.#cluster, list: JSON.stringify(list), ...more };
    return this.#database.prepare<object, Value>(query).pluck().all(values);
  }

  #podsNamed({ name, namespace }: Target, { namespaces }: Scope, uids: readonly unknown[]): number[] {
    return this.#column(
      `SELECT id FROM pods WHERE uid ${IN_LIST} AND cluster = :cluster
       UNION SELECT * FROM (
         SELECT id FROM pods INDEXED BY pods_by_name
         WHERE name = :name AND cluster = :cluster AND namespace = coalesce(:namespace, namespace)
           AND (:scope IS NULL OR namespace IN (SELECT value FROM json_each(:scope)))
         ORDER BY id DESC LIMIT ${MOST_NAMESAKES}
       )`,
      uids,
      { name: name?.toLowerCase(), namespace, scope: namespaces === "all" ? null : JSON.stringify(namespaces) },
    );
  }

  #keepOverlapping(topic: number, { from, to }: Span): PodEvent[] {
    const ids = this.#column(OVERLAPPING, [], { topic, from, to });
    this.#isCut ||= ids.length > MOST_EVENTS;
    return ids.length > MOST_EVENTS ? [] : this.#keep("SELECT value AS id FROM json_each(:list)", ids);
  }

  /** Adds the events whose ids the query gives. */
  #keep(query: string, list: readonly unknown[], more: object = {}): PodEvent[] {
    const [text = "[]"] = this.#column<string>(eventsFrom(query), list, more);
    const rows: EventRow[] = JSON.parse(text);
    return rows.map(([id, at, kind, pod, uid, application, queue, node, user, detail, message, amounts, isFound]) => {
      if (pod !== null) this.#pods.add(pod);
      this.#events.set(id, {
        at,
        kind,
        uid: uid ?? undefined,
        application: application ?? undefined,
        queue: queue ?? undefined,
        node: node ?? undefined,
        user: user ?? undefined,
        detail: detail ?? undefined,
        message: message ?? undefined,
        resources: this.#resourcesOf(amounts),
        isFound: isFound ? true : undefined,
      });
      return { at, kind, pod, detail };
    });
  }

  #notes(): Map<string, PodNote> {
    const [text = "[]"] = this.#column<string>(NOTES, [...this.#pods]);
    const notes = new Map<string, PodNote>();
    for (const [uid, namespace, name, application, queue, user, createdAt, isPlaceholder, end] of JSON.parse(text)) {
      notes.set(uid, {
        uid,
        namespace,
        name,
        application: application ?? undefined,
        queue: queue ?? undefined,
        user: user ?? undefined,
        createdAt: createdAt ?? undefined,
        isPlaceholder: isPlaceholder ? true : undefined,
        end: end ?? undefined,
      });
    }
    return notes;
  }
}

/** Each pod's time from its first request until it was placed or gave up, the earliest first. */
function waitsIn(inOrder: readonly PodEvent[], now: number): Span[] {
  const waits = new Map<Maybe<number>, Span>();
  for (const { at, kind, pod } of inOrder) {
    const wait = waits.get(pod);
    if (!wait && kind === "asked") waits.set(pod, { from: at, to: now });
    else if (wait && (kind === "allocated" || kind === "withdrawn")) wait.to = Math.min(wait.to, at);
  }
  return [...waits.values()];
}

export function isUpToDate(file: string, cluster: string): boolean {
  const status = readHistoryFile(file, statusesIn)?.find(({ name }) => name === cluster);
  return status !== undefined && status.from !== null && Date.now() - status.to <= MOST_LAG_MS;
}

/** Nothing until the scheduler has answered the recorder once. */
export function readHistory(
  file: string,
  cluster: string,
  request: HistoryRequest,
  now: number = Date.now(),
): History | undefined {
  return readHistoryFile(file, (database) => {
    const status = statusesIn(database).find(({ name }) => name === cluster);
    if (!status || status.from === null) return undefined;
    const { id, from, to } = status;
    const { slice } = request;
    const reader = new SliceReader(database, id);
    if (slice.of === "story") reader.story(slice.target, request, to);
    else {
      const span = readSpan(slice.when, now);
      if (span) reader[slice.of](span);
    }
    return { source: "recorder", from, to, ...reader.finish() };
  });
}
