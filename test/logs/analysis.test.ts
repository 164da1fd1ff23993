import fc from "fast-check";
import { expect, it } from "vitest";
import { readRecords } from "../../src/evidence/log/read-records.ts";
import { LogAnalysis } from "../../src/logs/log-analysis.ts";
import { answerTo, asInput, knowledge } from "../support/answers.ts";
import { WRAPPERS } from "../support/log-wrappers.ts";
import { analyzeLogs, zap } from "../support/logs.ts";
import { recording } from "../support/recordings.ts";

const LEVELS = ["DEBUG", "INFO", "WARN", "ERROR"];

it("counts every record, in any wrapper and however the bytes are cut into chunks", async () => {
  const levels = fc.array(fc.constantFrom(...LEVELS), { minLength: 3, maxLength: 40 });
  const property = fc.asyncProperty(
    levels,
    fc.constantFrom(...Object.values(WRAPPERS)),
    fc.integer({ min: 1, max: 900 }),
    async (written, wrap, size) => {
      const bytes = Buffer.from(wrap(written.map((level, at) => zap(at, level, "naïve message", { at })).join("")));
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      );
      const analysis = new LogAnalysis(knowledge, {});
      await analysis.read("log", chunks);
      const { log } = analysis.answer();
      expect(log.records).toBe(written.length);
      for (const level of LEVELS) expect(log.levels[level] ?? 0).toBe(written.filter((one) => one === level).length);
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 150 });
});

it("tells apart the messages of a flood that nearly repeat each other", async () => {
  const messages = ["disk (a.b) is slow", "disk (a-b) is slow", "disk (a.b) is slow again"];
  const turns = fc.sample(fc.nat(5), { seed: 5, numRuns: 9000 }).map((turn) => turn % messages.length);
  const lines = turns.map((turn, at) => zap(at, "WARN", messages[turn], at % 7 === 0 ? undefined : { at }));
  const seen = [];
  await readRecords(
    [Buffer.from(lines.join(""))],
    ({ heading, text, fieldsAt }) => seen.push([heading.message, JSON.parse(text.slice(fieldsAt) || "{}").at]),
    () => {},
  );
  expect(seen).toEqual(turns.map((turn, at) => [messages[turn], at % 7 === 0 ? undefined : at]));
});

it("finds the cause inside the flood of YUNIKORN-331, in that release's units", async () => {
  const error =
    "pre alloc check: requested resource map[memory:2000 vcore:2000] is larger than currently available map[memory:6400 pods:110 vcore:1250] resource on node-a";
  const line = `2020-10-06T08:11:04.002+0530\tDEBUG\tscheduler/scheduling_application.go:641\tskipping node for allocation: basic condition not satisfied\t{"node": "node-a", "allocationKey": "k", "error": "${error}"}\n`;
  const { text } = await analyzeLogs(line.repeat(300));
  for (const fact of ["YUNIKORN-331", "2 vcore", "1.25"]) expect(text).toContain(fact);
  expect(text).not.toContain("bytes");
});

it("calls Hadoop's -1 a reservation, and leaves real assignments alone", async () => {
  const assigned = (container: string) =>
    `2022-01-14 03:20:01,118 DEBUG org.apache.hadoop.yarn.server.resourcemanager.scheduler.fair.FSLeafQueue: Assigned container in queue:root.bi container:<${container}>\n`;
  expect((await analyzeLogs(assigned("memory:-1, vCores:0").repeat(3))).text).toMatch(
    /(?=.*reserv)(?=.*YARN-10705)(?=.*3\.4\.0)/s,
  );
  expect((await analyzeLogs(assigned("memory:2048, vCores:1").repeat(3))).text).not.toContain("YARN-10705");
});

it("groups warnings that no entry knows, and does not call a quiet log healthy", async () => {
  const unknown = await analyzeLogs([1, 2, 3].map((at) => zap(at, "ERROR", "an unheard-of trouble", { at })).join(""));
  expect(unknown.text).toMatch(/an unheard-of trouble.*3|3.*an unheard-of trouble/);
  const quiet = await analyzeLogs([1, 2, 3].map((at) => zap(at, "INFO", "all quiet")).join(""));
  expect(quiet.text).toContain("state dump");
  expect(quiet.text).not.toMatch(/is healthy/);
});

it("gives one answer for a log with a dump", async () => {
  const recorded = recording("1.9.0/parent-queue-full");
  const log = asInput([1, 2].map((at) => zap(at, "WARN", "an unheard-of trouble")).join(""));
  const answer = await answerTo({ kind: "analyze", inputs: [log, ...recorded.inputs("dump")] });
  expect(answer.log.records).toBe(2);
  expect(answer.findings.flatMap(({ pods = [] }) => pods)).toContain(recorded.pod);
});

it.each([
  ["1.7.0", "INFO\tcore\tscheduler/main.go:1\tBuild info: version=1.7.0", "debug"],
  ["1.6.3", "INFO\tcore\tscheduler/main.go:1\tBuild info: version=1.6.3", "ws/v1"],
  ["an unknown release", "INFO", "ws/v1"],
])("asks for the state dump by a route that %s has", async (_, columns, route) => {
  const { text } = await analyzeLogs(`2025-03-02T08:00:00.000Z\t${columns}\n`);
  expect(text).toContain(`/proxy/${route}/fullstatedump`);
});
