import { getJson, type RestApi } from "../cluster/scheduler/rest-api.ts";
import { getApplications, getQueues } from "../cluster/scheduler/state.ts";
import { asFailure, hasStatus, ReadError } from "../cluster/transport/read-error.ts";
import { type Fields, fieldsOf, nanosecondTimeOf, numberOf, textOf } from "../evidence/fields.ts";
import { isStart, toSchedulerEvents } from "../evidence/scheduler/events.ts";
import type { HistoryGap, SchedulerEvent } from "../model/history.ts";
import type { ClusterRecord, Position } from "./record.ts";
import { KEEPS_NO_EVENTS, TRACKING_IS_OFF } from "./status.ts";

interface Page {
  instance: string;
  /** The id of its first record. */
  start: number;
  lowest: number;
  highest: number;
  records: Fields[];
  askedAt: number;
}

/** Where a page is read from, with the records just before it. */
type Cursor = Pick<Position, "instance" | "next" | "readTo" | "absence"> & { recent: Fields[] };

/** What one page adds to the record. */
interface Progress {
  resumed?: { at: number; why?: HistoryGap["why"] };
  events: SchedulerEvent[];
  end: Cursor & { instance: string };
  isAll: boolean;
}

/** The most that the scheduler gives in one reply, by default. */
const MOST_RECORDS = 10_000;
const FEWEST_RECORDS = 100;
/** Neighbouring pages change mostly the same parts of the file, which each commit writes anew. */
const PAGES_AT_ONCE = 6;
/** One event is made of several records, which lie within this many of each other. */
const NEIGHBOURS = 8;
const MOST_TRIES = 8;
/** A survey lists every application, which is work for the scheduler. */
const SURVEY_EVERY_MS = 60_000;

const timeOf = (record: Fields | undefined): number | undefined => nanosecondTimeOf(record?.timestampNano);

/** Copies one scheduler's buffer of events into its record. */
export class Poller {
  readonly #record: ClusterRecord;
  readonly #now: () => number;
  #count = MOST_RECORDS;
  #recent: Fields[] = [];
  /** Queues whose first limits are yet to be looked up, with when they were made. */
  readonly #newQueues = new Map<string, number>();
  #surveyedAt = -Infinity;

  constructor(record: ClusterRecord, now: () => number) {
    this.#record = record;
    this.#now = now;
  }

  /** Reads all that is new. A failure to read is written down too, and the next poll goes on from there. */
  async poll(rest: RestApi): Promise<void> {
    await this.#catchUp(rest);
    await this.#survey(rest);
  }

  async #catchUp(rest: RestApi): Promise<void> {
    try {
      while (!(await this.#readPages(rest)));
    } catch (error) {
      const failure = hasStatus(error, 404) ? new ReadError(KEEPS_NO_EVENTS, 404) : error;
      const { message } = asFailure(failure);
      this.#record.fail(message, message.includes(TRACKING_IS_OFF) ? "tracking-off" : "unreachable", this.#now());
      throw failure;
    }
  }

  async #fetch(rest: RestApi, start: number): Promise<Page> {
    const [askedAt, count] = [this.#now(), this.#count];
    // A reply that was cut short or too slow may get through if it is smaller.
    this.#count = Math.max(FEWEST_RECORDS, Math.floor(count / 4));
    const reply = fieldsOf(await getJson(rest, `/ws/v1/events/batch?start=${start}&count=${count}`));
    this.#count = Math.min(MOST_RECORDS, count * 2);
    const [instance, lowest, highest] = [
      textOf(reply.InstanceUUID),
      numberOf(reply.LowestID),
      numberOf(reply.HighestID),
    ];
    if (instance === undefined || lowest === undefined || highest === undefined) {
      throw new ReadError("the scheduler's reply was not a batch of events");
    }
    // Every item has an id, readable or not.
    const records = Array.isArray(reply.EventRecords) ? reply.EventRecords.map(fieldsOf) : [];
    return { instance, start, lowest, highest, records, askedAt };
  }

  /** From where the record stands or, if that is gone, from the oldest event that can be had. */
  async #nextPage(rest: RestApi, { instance, next }: Cursor): Promise<Page> {
    let page = await this.#fetch(rest, next);
    if (page.instance !== instance && next > 0) page = await this.#fetch(rest, 0);
    // A full buffer drops its oldest event with each new one, so each further try aims further ahead.
    for (let tries = 0, lead = 0; page.start < page.lowest; tries++) {
      if (tries === MOST_TRIES) throw new ReadError("the scheduler drops its events faster than they can be asked for");
      if (tries > 0) lead = 2 * (lead + page.lowest - page.start);
      page = await this.#fetch(rest, Math.min(page.lowest + lead, page.highest));
    }
    return page;
  }

  /** Whether that was all. What was read before a failure is written too. */
  async #readPages(rest: RestApi): Promise<boolean> {
    const pages: Progress[] = [];
    let cursor: Cursor = { ...this.#record.position(), recent: this.#recent };
    try {
      while (pages.length < PAGES_AT_ONCE) {
        const progress = progressOf(await this.#nextPage(rest, cursor), cursor);
        pages.push(progress);
        if (progress.isAll) return true;
        cursor = progress.end;
      }
      return false;
    } finally {
      this.#write(pages);
    }
  }

  #write(pages: readonly Progress[]): void {
    this.#record.atomically(() => {
      for (const { resumed, events, end } of pages) {
        if (resumed) this.#record.resume(resumed.at, resumed.why);
        this.#record.add(events);
        this.#record.advance(end.instance, end.next, end.readTo, this.#now());
      }
    });
    for (const { events, end } of pages) {
      this.#recent = end.recent;
      for (const { kind, queue = "", at } of events) if (kind === "queue-added") this.#newQueues.set(queue, at);
    }
  }

  /** Looks up what no event that was read has told: what ran and which limits held when the events resumed. */
  async #survey(rest: RestApi): Promise<void> {
    const record = this.#record;
    const { instance, wholeSince, isSurveyed } = record.position();
    const isDue = !isSurveyed && this.#now() >= this.#surveyedAt + SURVEY_EVERY_MS;
    if (wholeSince === null || !(isDue || (isSurveyed && this.#newQueues.size > 0))) return;
    if (isDue) this.#surveyedAt = this.#now();
    const made = new Map(this.#newQueues);
    const tree = getQueues(rest);
    const [queues, applications] = await Promise.all([tree, isDue ? getApplications(rest, tree) : []]);
    // Whatever happened before those replies is then in the record, and is not taken for something that was missed.
    await this.#catchUp(rest);
    const latest = record.position();
    if (latest.instance !== instance || latest.wholeSince !== wholeSince) return;

    record.atomically(() => {
      for (const queue of queues.values()) {
        const madeAt = made.get(queue.path);
        // Root's max follows the nodes.
        if (queue.path !== "root" && (isDue || madeAt)) record.findLimits(queue, Math.max(wholeSince + 1, madeAt ?? 0));
      }
      if (isDue) record.findAllocations(applications, wholeSince);
    });
    for (const [path, at] of made) if (this.#newQueues.get(path) === at) this.#newQueues.delete(path);
  }
}

function progressOf(page: Page, cursor: Cursor): Progress {
  const { instance, start, records, askedAt } = page;
  // A scheduler answers a moment before its first event, which tells when it started.
  if (instance !== cursor.instance && records.length === 0) throw new ReadError("the scheduler has no events yet");
  const next = start + records.length;
  const isAll = records.length === 0 || next > page.highest;
  const why = lossBefore(page, cursor);
  const recent = why ? [] : cursor.recent;
  const withRecent = recent.concat(records);
  const events = toSchedulerEvents(withRecent).slice(toSchedulerEvents(recent).length);
  const [first, last] = [events.find(isStart)?.at ?? timeOf(records.find(timeOf)), timeOf(records.findLast(timeOf))];
  const readTo = Math.max(isAll ? askedAt : 0, last ?? 0) || cursor.readTo;
  return {
    resumed: why || cursor.instance === null ? { at: (why !== "tracking-off" && first) || askedAt, why } : undefined,
    events,
    end: { instance, next, readTo, absence: null, recent: withRecent.slice(-NEIGHBOURS) },
    isAll,
  };
}

function lossBefore(page: Page, { instance, next, absence }: Cursor): HistoryGap["why"] | undefined {
  if (instance === null) return undefined;
  if (page.instance !== instance) return "restart";
  if (absence === "tracking-off") return absence;
  return page.start > next ? (absence ?? "wrapped") : undefined;
}
