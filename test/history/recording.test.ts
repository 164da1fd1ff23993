import { once } from "node:events";
import { statSync } from "node:fs";
import http from "node:http";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { Endpoint, wayTo } from "../../src/cluster/transport/endpoint.ts";
import { asFailure } from "../../src/cluster/transport/read-error.ts";
import { toSchedulerEvents } from "../../src/evidence/scheduler/events.ts";
import { Poller } from "../../src/history/poller.ts";
import { readHistory } from "../../src/history/read.ts";
import { ClusterRecord } from "../../src/history/record.ts";
import { checkHistory } from "../../src/history/status.ts";
import { expire, trim } from "../../src/history/upkeep.ts";
import { WHOLE_CLUSTER } from "../../src/model/scope.ts";
import { openHistory } from "../../src/store/history-file.ts";
import { EventBuffer } from "../support/event-buffer.ts";
import { RECORDS as R, type Task } from "../support/event-records.ts";
import { scratchFolder } from "../support/scratch.ts";

const [SECOND, HOUR, DAY] = [1000, 3_600_000, 86_400_000];
const T = Date.UTC(2026, 0, 10);
const KEPT = { days: 7, megabytes: 2000 };
const task = (uid: string, queue = "root.etl"): Task => ({ uid, application: `app-${uid}`, queue });
const [A, B, C] = [task("a"), task("b"), task("c", "root.web")];
const begun = (at: number, one: Task) => [...R.submitted(at, one), ...R.asked(at, one), ...R.allocated(at, one)];
const noise = (at: number, count: number) => Array.from({ length: count }, (_, n) => R.nodeAdded(at, `n${n}`)[0]);

/** A scheduler, and a recorder on a clock that the test sets. */
async function setUp() {
  const buffer = new EventBuffer();
  const state = { now: T, isAway: false };
  const server = http.createServer((request, response) =>
    state.isAway ? request.socket.destroy() : buffer.serve(request, response),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const endpoint = new Endpoint("the scheduler", wayTo(new URL(`http://127.0.0.1:${server.address().port}`)), 30_000);
  const path = join(scratchFolder(), "bot.db");
  const database = openHistory(path);
  onTestFinished(() => {
    for (const open of [endpoint, server, database]) open.close();
  });
  let [record, poller] = [];
  function restartBot() {
    record = new ClusterRecord(database, "prod", state.now);
    poller = new Poller(record, () => state.now);
  }
  restartBot();
  function poll(now: number) {
    state.now = now;
    return poller.poll((route) => endpoint.fetch(route)).catch(asFailure);
  }
  const read = (slice, scope = WHOLE_CLUSTER) =>
    readHistory(path, "prod", { slice, scope, beside: "holders" }, state.now);
  const story = (name: string, scope?) => read({ of: "story", target: { name } }, scope);
  const note = (uid: string, namespace: string, name: string) => record.note([{ uid, namespace, name }], state.now);
  const told = (name: string, uid = name) =>
    story(name)
      .events.filter((event) => event.uid === uid)
      .map(({ kind, at, isFound }) => `${isFound ? "found " : ""}${kind} ${Math.round((at - T) / SECOND)}`);
  return { buffer, state, path, database, poll, restartBot, read, story, note, told };
}

describe("the recorder", () => {
  it("keeps a preempted pod's story by name through its own restart and the scheduler's", async () => {
    const { buffer, poll, restartBot, note, story } = await setUp();
    buffer.add(
      R.queueAdded(T, "root"),
      begun(T + SECOND, A),
      R.submitted(T + 2 * SECOND, C),
      R.asked(T + 2 * SECOND, C),
    );
    note("a", "etl", "executor-1");
    note("c", "web", "frontend");
    await poll(T + 3 * SECOND);
    restartBot();
    buffer.add(R.preempted(T + 4 * SECOND, A, C), R.released(T + 4 * SECOND, A, "preempted"));
    await poll(T + 5 * SECOND);
    buffer.restart();
    await poll(T + 59 * SECOND);
    buffer.add(R.queueAdded(T + 60 * SECOND, "root"));
    await poll(T + 61 * SECOND);

    const history = story("executor-1");
    expect(history.events.filter(({ uid }) => uid === "a")).toMatchObject([
      { kind: "asked" },
      { kind: "allocated", queue: "root.etl", node: "worker-1", user: "svc-spark" },
      { kind: "preempted", message: "Preempted by c from application app-c in root.web" },
      { kind: "released", detail: "preempted" },
      { kind: "withdrawn" },
    ]);
    expect(history.pods.get("c")).toMatchObject({ name: "frontend", application: "app-c", queue: "root.web" });
    expect(history).toMatchObject({
      from: T,
      to: T + 61 * SECOND,
      starts: [T, T + 60 * SECOND],
      gaps: [{ from: T + 5 * SECOND, to: T + 60 * SECOND, why: "restart" }],
    });
  });

  it("gives the same events wherever the polls fall", async () => {
    const all = [...begun(T, A), ...R.asked(T + 1, { ...A, uid: "a2" }), ...R.released(T + 2, A)];
    const cuts = fc.uniqueArray(fc.integer({ min: 1, max: all.length - 1 }), { maxLength: 6 });
    const property = fc.asyncProperty(cuts, async (cuts) => {
      const { buffer, poll, story } = await setUp();
      const ends = [...cuts.toSorted((left, right) => left - right), all.length];
      for (const [at, end] of ends.entries()) {
        buffer.add(all.slice(ends[at - 1] ?? 0, end));
        await poll(T + 3);
      }
      expect(story("app-a").events).toEqual(toSchedulerEvents(all));
    });
    await fc.assert(property, { seed: 1, numRuns: 12 });
  });

  it("marks a wrapped buffer as a gap, and looks up what began and ended in it", async () => {
    const { buffer, poll, story, told } = await setUp();
    buffer.capacity = 20;
    buffer.add(begun(T, A));
    buffer.running = [A];
    await poll(T + SECOND);
    buffer.add(R.released(T + 10 * SECOND, A), begun(T + 20 * SECOND, B), begun(T + 20 * SECOND, C));
    buffer.add(noise(T + 100 * SECOND, 20), R.released(T + 110 * SECOND, C));
    buffer.running = [B];
    await poll(T + 120 * SECOND);

    expect(story("a").gaps).toEqual([{ from: T + SECOND, to: T + 100 * SECOND, why: "wrapped" }]);
    expect(told("a")).toEqual(["asked 0", "allocated 0", "found released 100"]);
    expect(told("b")).toEqual(["found allocated 100"]);
    expect(told("c")).toEqual(["found allocated 100", "released 110", "withdrawn 110"]);
  });

  it("catches a full buffer whose oldest event goes before it can be asked for", async () => {
    const { buffer, poll, story } = await setUp();
    buffer.capacity = 1000;
    buffer.add(noise(T, 2000), begun(T, A));
    buffer.meanwhile = () => buffer.add(noise(T, 30));
    expect(await poll(T + SECOND)).toBeUndefined();
    expect(story("a").events.map(({ kind }) => kind)).toContain("asked");
    expect(story("a").gaps).toEqual([]);
  });

  it("has no gap after an hour without the scheduler, unless the buffer wrapped meanwhile", async () => {
    const { buffer, state, poll, story, restartBot, told } = await setUp();
    buffer.capacity = 10;
    buffer.add(begun(T, A));
    buffer.running = [A];
    await poll(T + SECOND);
    async function away(at: number, records: unknown[]) {
      state.isAway = true;
      expect((await poll(at)).message).toContain("closed the connection");
      buffer.add(records);
      state.isAway = false;
      await poll(at + HOUR);
    }
    await away(T + 2 * SECOND, R.released(T + 60 * SECOND, A));
    expect([story("a").gaps, told("a").at(-1)]).toEqual([[], "withdrawn 60"]);
    await away(T + 2 * HOUR, noise(T + 2 * HOUR, 11));
    restartBot();
    buffer.add(noise(T + 4 * HOUR, 11));
    await poll(T + 5 * HOUR);
    expect(story("a").gaps.map(({ why }) => why)).toEqual(["unreachable", "not-recording"]);
  });

  it("marks the time when tracking was off, which no id shows, and tells doctor", async () => {
    const { buffer, poll, story, path } = await setUp();
    const now = Date.now();
    buffer.add(begun(now - 2 * HOUR, A));
    await poll(now - HOUR);
    buffer.isTracking = false;
    await poll(now);
    expect(checkHistory(path, ["prod"], KEPT)[0]).toMatchObject({
      ok: false,
      detail: expect.stringMatching(/^60 minutes behind.*tracking is disabled/),
      mend: expect.stringContaining("event.trackingEnabled"),
    });
    buffer.isTracking = true;
    await poll(now + SECOND);
    expect(story("a").gaps).toEqual([{ from: now - HOUR, to: now + SECOND, why: "tracking-off" }]);
    expect(checkHistory(path, ["prod"], KEPT)[0]).toMatchObject({ ok: true, detail: expect.stringContaining("1 gap") });
  });

  it("loses and doubles nothing for unknown records or replies that are cut short", async () => {
    const { buffer, poll, told, story } = await setUp();
    const odd = [null, 7, { type: 99, objectID: "x", timestampNano: T * 1e6 }, { type: 2, eventChangeDetail: "x" }];
    buffer.add(odd, begun(T, A), noise(T, 700), odd, R.released(T + SECOND, A));
    buffer.mostBytes = 60_000;
    expect((await poll(T + SECOND)).message).toContain("did not answer in JSON");
    for (let polls = 0; polls < 8; polls++) await poll(T + 2 * SECOND);
    expect(told("a")).toEqual(["asked 0", "allocated 0", "released 1", "withdrawn 1"]);
    expect(story("a")).toMatchObject({ gaps: [], to: T + 2 * SECOND });
  });

  it("keeps the pages that it read before one failed, and goes on from there", async () => {
    const { buffer, poll, told, story } = await setUp();
    buffer.add(begun(T, A), noise(T, 10_000), R.released(T + SECOND, A));
    let pages = 0;
    buffer.meanwhile = () => {
      buffer.mostBytes = ++pages === 2 ? 10 : Infinity;
    };
    expect((await poll(T + 2 * SECOND)).message).toContain("did not answer in JSON");
    expect(told("a")).toEqual(["asked 0", "allocated 0"]);
    await poll(T + 3 * SECOND);
    expect([told("a"), story("a").gaps]).toEqual([["asked 0", "allocated 0", "released 1", "withdrawn 1"], []]);
  });

  it("keeps the first and the last of a repeated report", async () => {
    const { buffer, poll, told } = await setUp();
    buffer.add(R.asked(T, A));
    for (const at of [1, 2, 3, 4]) buffer.add(R.unschedulable(T + at * SECOND, A, `taints (${at}x)`));
    buffer.add(R.unschedulable(T + 5 * SECOND, A, "ports (1x)"));
    await poll(T + 6 * SECOND);
    expect(told("a")).toEqual(["asked 0", "blocked 1", "blocked 4", "blocked 5"]);
  });
});

describe("a slice", () => {
  it("holds just the allocations that overlap the wait, however long they last", async () => {
    const lengths = fc.nat(9).chain((digits) => fc.nat(10 ** digits));
    const spans = fc.array(fc.tuple(lengths, fc.option(lengths)), { minLength: 30, maxLength: 60 });
    const [from, to] = [T + 10 * DAY, T + 10 * DAY + 5 * SECOND];
    const property = fc.asyncProperty(spans, async (spans) => {
      const { buffer, poll, story } = await setUp();
      const others = spans.map(([before, length], n) => {
        const start = to + 2 * SECOND - before;
        return { one: task(`p${n}`), start, end: length === null ? Infinity : start + length };
      });
      const lives = others.flatMap(({ one, start, end }) => [
        ...begun(start, one),
        ...(end < Infinity ? R.released(end, one) : []),
      ]);
      const all = [...R.queueAdded(T - 10 * DAY, "root"), ...lives, ...R.asked(from, A), ...R.allocated(to, A)];
      buffer.add(all.toSorted((left, right) => left.timestampNano - right.timestampNano));
      await poll(T + 30 * DAY);
      const of = (kind: string) =>
        story("a").events.flatMap((event) => (event.kind === kind && event.uid !== "a" ? event.uid : []));
      const alive = others.filter(({ start, end }) => start <= to && end >= from);
      expect(of("allocated").sort()).toEqual(alive.map(({ one }) => one.uid).sort());
      expect(of("released").sort()).toEqual(alive.flatMap(({ one, end }) => (end <= to ? one.uid : [])).sort());
    });
    await fc.assert(property, { seed: 2, numRuns: 10 });
  });

  it("has a queue's limit from before a change, though no event gave it", async () => {
    const { buffer, poll, read } = await setUp();
    buffer.queues = { "root.etl": 10_000 };
    buffer.add(R.queueAdded(T, "root"), R.queueAdded(T, "root.etl"));
    await poll(T + SECOND);
    buffer.add(R.queueMax(T + 2 * DAY, "root.etl", 14_000));
    await poll(T + 2 * DAY + HOUR);
    const limits = read({ of: "changes" }).events.filter(({ kind }) => kind === "queue-max");
    expect(limits.map(({ resources, isFound }) => [resources.get("vcore"), isFound])).toEqual([
      [10_000n, true],
      [14_000n, undefined],
    ]);
  });

  it("has a span's preemptions with both sides' names", async () => {
    const { buffer, poll, read, note } = await setUp();
    for (const one of [A, B, C]) note(one.uid, "etl", `pod-${one.uid}`);
    buffer.add(begun(T, A), begun(T, B), R.preempted(T + HOUR, B, C), R.released(T + HOUR, B, "preempted"));
    buffer.add(R.preempted(T + 2 * DAY, A, C), R.released(T + 2 * DAY, A, "preempted"));
    await poll(T + 2 * DAY + HOUR);
    const { events, pods } = read({ of: "preemptions" });
    expect(events.map(({ kind, uid }) => `${kind} ${uid}`)).toEqual(["allocated a", "preempted a", "released a"]);
    expect([...pods.values()].map(({ name }) => name)).toEqual(["pod-a", "pod-c"]);
  });

  it("has the recent waits of a pod's queue, for its place in line", async () => {
    const { buffer, poll, path } = await setUp();
    buffer.add(begun(T, task("old")), begun(T + 2 * DAY, B), begun(T + 2 * DAY, C));
    buffer.add(R.submitted(T + 2 * DAY, A), R.asked(T + 2 * DAY, A));
    await poll(T + 2 * DAY + HOUR);
    const slice = { of: "story", target: { name: "a" } };
    const { events } = readHistory(path, "prod", { slice, scope: WHOLE_CLUSTER, beside: "recent-waits" });
    expect(events.flatMap(({ kind, uid }) => (uid ? `${kind} ${uid}` : []))).toEqual([
      "asked b",
      "allocated b",
      "asked a",
    ]);
  });

  it("finds a name only in the asker's namespaces", async () => {
    const { buffer, poll, story, note } = await setUp();
    buffer.add(begun(T, A), begun(T, C));
    note("a", "etl", "driver");
    note("c", "web", "driver");
    await poll(T + SECOND);
    expect([...story("driver").pods.keys()]).toEqual(["a", "c"]);
    expect([...story("driver", { namespaces: ["etl"] }).pods.keys()]).toEqual(["a"]);
  });
});

describe("upkeep", () => {
  const rowsIn = (database) =>
    database
      .prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'")
      .pluck()
      .all()
      .reduce((sum, table) => sum + database.prepare(`SELECT count(*) FROM ${table}`).pluck().get(), 0);

  it("deletes what is older than its days, but for what still runs", async () => {
    const { buffer, poll, note, database, story, told } = await setUp();
    buffer.add(begun(T, A), begun(T, B), R.released(T + HOUR, B));
    note("a", "etl", "server");
    note("b", "etl", "batch");
    await poll(T + 8 * DAY);
    expire(database, KEPT, ["prod"], T + 8 * DAY);
    expect(told("server", "a")).toEqual(["allocated 0"]);
    expect(story("batch")).toMatchObject({ from: T + DAY, events: [], pods: new Map() });
    expect(database.prepare("SELECT name FROM applications").pluck().all()).toEqual(["app-a"]);
  });

  it("deletes everything of a cluster that has been left out for its days", async () => {
    const { buffer, poll, note, database } = await setUp();
    buffer.add(R.queueAdded(T, "root"), begun(T, A));
    note("a", "etl", "server");
    await poll(T + SECOND);
    expect(rowsIn(database)).toBeGreaterThan(5);
    expire(database, KEPT, [], T + 8 * DAY);
    expect(rowsIn(database)).toBe(0);
  });

  it("stays under its size by losing the oldest", async () => {
    const { buffer, poll, database, story, told } = await setUp();
    const tasks = Array.from({ length: 4000 }, (_, n) => task(`p${n}`));
    buffer.add(tasks.flatMap((one, n) => [...begun(T + n * SECOND, one), ...R.released(T + n * SECOND, one)]));
    await poll(T + 2 * HOUR);
    database.pragma("wal_checkpoint(TRUNCATE)");
    expect(statSync(database.name).size).toBeGreaterThan(2e6);
    expect(trim(database, { ...KEPT, megabytes: 2 })).toBe(true);
    database.pragma("wal_checkpoint(TRUNCATE)");
    expect(statSync(database.name).size).toBeLessThan(2e6);
    expect([told("p0").length, told("p3999").length]).toEqual([0, 4]);
    expect(story("p0").from).toBeGreaterThan(T);
  });
});
