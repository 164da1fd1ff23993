import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { correctedFile } from "../../src/diagnosis/writing/corrected-file.ts";
import { apportion } from "../../src/diagnosis/writing/shares.ts";
import { changeWritten, writeWish } from "../../src/diagnosis/writing/write.ts";
import { templatesOf } from "../../src/evidence/workloads/workloads.ts";
import { readEntries } from "../../src/knowledge/read-entries.ts";
import { checkName } from "../../src/knowledge/reference/check-name.ts";
import { parseConfigResources } from "../../src/model/quantity.ts";
import { configuredQueues } from "../../src/model/queue-config.ts";
import { RELEASES } from "../../src/model/release.ts";
import { sumResources } from "../../src/model/resources.ts";
import { checkConfig } from "../../src/queue-config/check-config.ts";
import { opened } from "../support/answers.ts";

const releases = RELEASES.filter((one) => one >= "1");
const fixOf = (answer) => answer.findings[0]?.fixes[0];
const configOf = (answer) => checkConfig(fixOf(answer).queuesYaml, undefined).config;
const queuesOf = (answer) => Object.fromEntries(configuredQueues(configOf(answer)));
const coresOf = (answer) =>
  configOf(answer)
    .root.children.map(({ name, guaranteed }) => `${name} ${guaranteed?.vcore}`)
    .join(", ");
const annotationsOf = (answer) => parse(fixOf(answer).snippet).annotations;
const groupsOf = (answer) => JSON.parse(annotationsOf(answer)["yunikorn.apache.org/task-groups"]);

/** What was written goes through JSON between messages, as it does in a thread. */
function talk(first, ...changes) {
  const change = (answer, words) => changeWritten(JSON.parse(JSON.stringify(answer.facts.written)), words, undefined);
  return changes.reduce(change, writeWish(first, undefined));
}

const TEAMS = "three teams, 40/40/20 of 200 cores and 800Gi, with preemption";
const SPARK = "a driver of 1 core 2g and 10 executors with 4 cores 8g";

describe("settings for one queue", () => {
  it.each([
    [["limit user bob to 12 cores"], { limits: [{ users: ["bob"], maxresources: { vcore: 12 } }] }],
    [["cap root.ml.train at 8 gpus"], [{ name: "train", resources: { max: { "nvidia.com/gpu": 8 } } }]],
    [
      ["each user max 5 jobs", "ci-bot gets 40", "in root.dev"],
      [
        {
          name: "dev",
          limits: [
            { users: ["ci-bot"], maxapplications: 40 },
            { users: ["*"], maxapplications: 5 },
          ],
        },
      ],
    ],
  ])("%j", ([first, ...changes], settings) => {
    expect(parse(fixOf(talk(first, ...changes)).snippet)).toEqual(settings);
  });

  it("are not written for a release that would ignore them", () => {
    expect(writeWish("limit user bob to 12 cores", "1.3").status).toBe("needs-evidence");
  });
});

it.each([
  "saw queues growing past 50 cores",
  "found the queues that grow have no cap. how to give all of them 10 cores",
  "on-demand queues are unlimited, want 20 cores on each",
  "user bob takes 12 cores",
])("writes nothing from words that only pass for a wish: %s", (words) => {
  expect(writeWish(words, undefined)).toBeUndefined();
});

describe("queues.yaml from words", () => {
  it.each([
    [[TEAMS], "team1 80, team2 80, team3 40"],
    [[TEAMS, "make it 300"], "team1 120, team2 120, team3 60"],
    [[TEAMS, "add a team"], "team1 60, team2 60, team3 30, team4 50"],
    [[TEAMS, "rename team1 to ml", "remove team3", "ml gets 60%"], "ml 120, team2 80"],
    [[TEAMS, "team3 gets half, the rest split evenly"], "team1 50, team2 50, team3 100"],
    [["queues for a, b and c with weights 3, 5 and 2. 150 cpu in total"], "a 45, b 75, c 30"],
    [["split 48 cores between web and it, 2 to 1"], "web 32, it 16"],
    [["write queues small, medium and large with 10, 50 and 200 cores"], "small 10, medium 50, large 200"],
    [["write queues: root.eng.web 30%, root.eng.db 20%, root.sales 50%, 240 cores"], "eng 120, sales 120"],
    [["we have web, bi and ops sharing 80 cores, 50/25/25, able to take back their share"], "web 40, bi 20, ops 20"],
    [["90 cores. etl should have 2/3 and bi 1/3"], "etl 60, bi 30"],
    [["write queues: prod 80 cores, dev gets what is left of 120 cores"], "prod 80, dev 40"],
    [["split 96 cores between prod, dev and test 2:1:1"], "prod 48, dev 24, test 24"],
    [["10 nodes of 16 cores. 75% for prod, 25% for data science"], "prod 120, data-science 40"],
    [["write queues: web 30 cores, etl the rest, 100 cores in total"], "web 30, etl 70"],
    [["create queues etl and ml, 70/30", "we have 50 cpus"], "etl 35, ml 15"],
  ])("%j", ([first, ...changes], cores) => {
    expect(coresOf(talk(first, ...changes))).toBe(cores);
  });

  it("writes caps, sub-queues, access, limits and priorities where they were said", () => {
    const queues = queuesOf(
      talk(
        "100 cores, eng 60% (batch 70%, stream 30%), hr 40%. only group People may submit to hr. max 10 cores per user",
        "stream has high priority",
        "cap hr at 50 cores and 5 apps",
        "give batch 2 GPUs",
      ),
    );
    expect(queues.root).toMatchObject({
      submitAcl: undefined,
      limits: [{ users: ["*"], maxResources: { vcore: "10" } }],
    });
    expect(queues["root.eng"]).toMatchObject({ submitAcl: "*", guaranteed: { vcore: "60", "nvidia.com/gpu": "2" } });
    expect(queues["root.eng.stream"]).toMatchObject({
      guaranteed: { vcore: "18" },
      properties: { "priority.offset": "100" },
    });
    expect(queues["root.hr"]).toMatchObject({ submitAcl: " People", max: { vcore: "50" }, maxApplications: 5 });
  });

  it("keeps a setting with the team or the user that it was said of", () => {
    const answer = talk(
      "128 cores. prod gets 70% and can't be preempted, dev 30%. limit each user to 8 cores and 3 jobs",
    );
    expect(configOf(answer).preemptionEnabled).toBeUndefined();
    expect(queuesOf(answer)).toMatchObject({
      root: { limits: [{ maxResources: { vcore: "8" }, maxApplications: 3 }] },
      "root.prod": { properties: { "preemption.policy": "disabled" }, maxApplications: undefined },
    });
    expect(opened(answer).text).not.toContain("nobody");
  });

  it("changes the amount that a queue has, its cap and its name", () => {
    const capped = "write queues: web max 10 cores 40Gi, db max 20 cores 80Gi";
    const [, db] = talk(capped, "db needs 96Gi").facts.written.root.teams;
    expect([db.max, db.size]).toEqual([{ vcore: "20", memory: "96Gi" }, undefined]);
    const { teams } = talk(TEAMS, "team3 mustnt go above 60 cores", "name it lab instead of team3").facts.written.root;
    expect(teams[2]).toMatchObject({ name: "lab", percent: 20, max: { vcore: "60" } });
  });

  it("makes a queue for each namespace from a template", () => {
    const { root, placementRules } = configOf(talk("generate a config with a queue per namespace, max 20 cores each"));
    expect(root.children).toMatchObject([{ name: "namespaces", childTemplate: { max: { vcore: "20" } } }]);
    expect(placementRules).toMatchObject([{ name: "tag", create: true, parent: { value: "root.namespaces" } }]);
  });

  it("turns preemption off in the way that the release obeys", () => {
    const { written } = talk(TEAMS).facts;
    expect(configOf(changeWritten(written, "no preemption", "1.6.3")).preemptionEnabled).toBe(false);
    expect(queuesOf(changeWritten(written, "no preemption", "1.3.0"))["root.team1"].properties).toEqual({
      "preemption.policy": "disabled",
    });
  });

  it.each([
    [`${TEAMS}. Write queues.yaml, and page the oncall`, /could not use "page the oncall"/],
    [`${TEAMS}, max 3 apps per user, on yunikorn 1.2`, /lacks: user and group limits \(from 1.4\) and preemption/],
    ["write queues for 100 cores: a 80%, b 45%", /came to 125%/],
    ["write queues: prod 150 cores, dev 100 cores, cluster of 200 cores", /add up to 250 vcore/],
    ["write a queues.yaml for two teams, 60/40", /How large is the cluster/],
  ])("says what it did not do: %s", (words, said) => {
    expect(opened(talk(words)).text).toMatch(said);
  });

  it("gives shares that add up, and a file that every release loads", () => {
    const extras = [
      "hard caps",
      "no preemption",
      "with preemption",
      "max 7 apps each",
      "max 1 core per user",
      "team1 has low priority",
      "team2 with sub-queues x and y",
      "a queue per user",
      "only group ops may submit to team2",
    ];
    const weights = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 9 });
    fc.assert(
      fc.property(weights, fc.integer({ min: 90, max: 900 }), fc.subarray(extras), (ratio, cores, said) => {
        const words = [`${ratio.length} teams, ${ratio.join(":")} of ${cores} cores and ${cores * 3}Gi`, ...said].join(
          ". ",
        );
        for (const release of releases) {
          const answer = writeWish(words, release);
          const { problems, config } = checkConfig(fixOf(answer).queuesYaml, release);
          expect(problems.filter(({ severity }) => severity !== "info")).toEqual([]);
          const given = sumResources(config.root.children.map(({ guaranteed }) => parseConfigResources(guaranteed)));
          expect(given).toEqual(parseConfigResources({ vcore: `${cores}`, memory: `${cores * 3}Gi` }));
          expect(opened(answer).text.length).toBeLessThan(1800);
          expect(opened(answer).text).not.toContain("could not use");
        }
      }),
      { seed: 14, numRuns: 15 },
    );
  });

  it("apportions any amount exactly, each part within a grain of its due", () => {
    const weights = fc.array(fc.integer({ min: 1, max: 100 }), { minLength: 1, maxLength: 12 });
    fc.assert(
      fc.property(fc.bigInt(1n, 10n ** 7n), weights, (whole, some) => {
        const parts = apportion("vcore", whole, some);
        const all = some.reduce((sum, one) => sum + one);
        expect(parts.reduce((sum, one) => sum + one)).toBe(whole);
        for (const [index, part] of parts.entries())
          expect(Math.abs(Number(part) - (Number(whole) * some[index]) / all)).toBeLessThan(1000);
      }),
      { seed: 14 },
    );
  });
});

describe("task groups", () => {
  it("adds Spark's overhead, and keeps it through changes", () => {
    expect(groupsOf(talk(SPARK, "20 executors"))).toEqual([
      { name: "driver", minMember: 1, minResource: { cpu: "1", memory: "2432Mi" } },
      { name: "executor", minMember: 20, minResource: { cpu: "4", memory: "9011Mi" } },
    ]);
    expect(groupsOf(talk(SPARK, "it's pyspark"))[1].minResource.memory).toBe("11468Mi");
    expect(groupsOf(talk(`${SPARK}, including overhead`, "6g each"))[1].minResource.memory).toBe("6Gi");
  });

  it.each([
    ["write task groups: --num-executors 30 --executor-memory 16g", "1 driver 1408Mi, 30 executor 18022Mi"],
    [
      "task groups for 3 gpu workers of 8Gi, 9 cpu workers of 4Gi and a 2Gi head",
      "1 head 2Gi, 3 gpu-worker 8Gi, 9 cpu-worker 4Gi",
    ],
    ["write the gang for a Job with parallelism 20, each pod 512Mi", "20 worker 512Mi"],
  ])("reads %s, with the first pod first", (words, groups) => {
    const told = groupsOf(talk(words)).map(
      ({ name, minMember, minResource }) => `${minMember} ${name} ${minResource.memory}`,
    );
    expect(told.join(", ")).toBe(groups);
  });

  it.each(["fail it if they are not all there in 3 min", "3 minutes max to fill up, else abort"])(
    "takes a time for the timeout, never for a count: %s",
    (words) => {
      const { timeoutSeconds, isHard, groups } = talk(SPARK, words).facts.written;
      expect([timeoutSeconds, isHard, groups.map(({ count }) => count)]).toEqual([180, true, [1, 10]]);
    },
  );

  it("writes annotations that each release reads", () => {
    const annotations = annotationsOf(talk("6 workers with 2 cpu, 500Mi and a gpu each, fail after 5 min"));
    expect(annotations["yunikorn.apache.org/schedulingPolicyParameters"]).toBe(
      "placeholderTimeoutInSeconds=300 gangSchedulingStyle=Hard",
    );
    for (const release of releases) {
      for (const [name, value] of Object.entries(annotations))
        expect(checkName("pod-annotation", name, `${value}`, release)).toBeUndefined();
    }
  });

  it("takes sizes and constraints from a manifest", () => {
    const containers = ["main", "proxy"].map((name) => ({
      name,
      resources: { requests: { cpu: "750m", memory: "1Gi" } },
    }));
    const spec = { containers, nodeSelector: { pool: "batch" }, tolerations: [{ key: "batch", operator: "Exists" }] };
    const templates = templatesOf({
      kind: "Job",
      metadata: { name: "crunch" },
      spec: { parallelism: 5, template: { spec } },
    });
    expect(groupsOf(writeWish("write the task groups for this", undefined, templates))).toEqual([
      {
        name: "crunch",
        minMember: 5,
        minResource: { cpu: "1500m", memory: "2Gi" },
        nodeSelector: spec.nodeSelector,
        tolerations: spec.tolerations,
      },
    ]);
    expect(writeWish("are the task groups of this right?", undefined, templates)).toBeUndefined();
  });

  it("says whether the gang fits a max", () => {
    expect(opened(talk(SPARK, "would that fit a queue of 40 cores?")).text).toMatch(/^No.*41 vcore/);
  });
});

describe("what is no wish", () => {
  it("is any question that a topic answers", () => {
    const asks = readEntries("knowledge/topics").entries.flatMap((topic) => topic.asks);
    const taken = asks.filter((text) => writeWish(text, undefined));
    expect(taken.length, taken.join("\n")).toBeLessThan(asks.length / 500);
  });

  it.each([
    "where does it go?",
    "does team1 lose its 80 cores when idle?",
    "thanks, that helps",
    "gave it 64Gi, no luck",
    "",
  ])("changes nothing: %s", (words) => {
    expect(talk(TEAMS, words)).toBeUndefined();
  });

  it("never throws, runs long or shows a file that the checker refuses", () => {
    const words =
      "write queues.yaml team teams a b ml root 0 3 150% 40% 60/40 0:0 cores 8Gi 2 gpus max each per user namespace , . ( ) and under add remove rename workers driver 99999999 half".split(
        " ",
      );
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...words), { maxLength: 25 }), (some) => {
        for (const answer of [
          talk(`write queues ${some.join(" ")}`),
          talk(TEAMS, some.join(" ")),
          talk(SPARK, some.join(" ")),
        ]) {
          if (!answer) continue;
          expect(opened(answer).text.length).toBeLessThan(1800);
          const file = fixOf(answer)?.queuesYaml;
          if (file)
            expect(checkConfig(file, undefined).problems.filter(({ severity }) => severity === "blocker")).toEqual([]);
        }
      }),
      { seed: 14, numRuns: 100 },
    );
  });
});

describe("the corrected file", () => {
  const fileWith = (queue) =>
    `partitions:\n  - name: default\n    queues:\n      - name: root # ours\n        submitacl: "*"\n        queues:\n          - name: a\n${queue.replace(/^/gm, " ".repeat(12))}\n`;

  it.each([
    ["maxApplications: '5'", "maxapplications: 5"],
    ["resources: {max: {cpu: 1.5, memory: 16GB}}", "resources: {max: {vcore: 1500m, memory: 16G}}"],
    ["resources: {max: {memory: 150000}}", "resources: {max: {memory: 150000M}}"],
    ["adminacl: *", 'adminacl: "*"'],
    ["adminacl: ann, bob ops", 'adminacl: "ann,bob ops"'],
    [`adminacl: ${"a".repeat(80)}, bob`, `adminacl: "${"a".repeat(80)},bob"`],
    ["limits: [{users: ann, maxapplications: 1}]", "limits: [{users: [ann], maxapplications: 1}]"],
    ["properties: {preemption.dealy: 10s}", "properties: {preemption.delay: 10s}"],
    ["resources: {guaranteed: {vcore: 8}, max: {vcore: 4}}", "resources: {guaranteed: {vcore: 8}, max: {vcore: 8}}"],
  ])("mends %s, and keeps the rest as it was", (faulty, right) => {
    expect(fixOf(correctedFile(fileWith(faulty), "1.6.3")).queuesYaml).toBe(fileWith(right));
  });

  it("names what needs a choice, and invents no value for it", () => {
    const answer = correctedFile(fileWith("Parent: true\nweight: 3\nproperties: {preemption.delay: 60}"), undefined);
    expect(opened(answer).text).toMatch(
      /still be refused.*parent: true.*delay: 60.*yours to settle.*Line 9: `weight`/s,
    );
    expect(fixOf(answer).queuesYaml).toBeUndefined();
  });

  it.each(["1.5", "64"])("guesses no unit for memory: %s", (amount) => {
    expect(opened(correctedFile(fileWith(`resources: {max: {memory: ${amount}}}`), undefined)).text).toMatch(
      /none of the corrections/,
    );
  });

  it.each([
    ["a delay of 300", fileWith("properties: {preemption.delay: 300}")],
    ["a delay of 30d", fileWith("properties: {preemption.delay: 30d}")],
    ["a filter for *a", `${fileWith("parent: true")}    placementrules: [{name: user, filter: {users: ["*a"]}}]\n`],
  ])("does not put the example from a correction in place of %s", (_, text) => {
    expect(opened(correctedFile(text, undefined)).text).toMatch(/none of the corrections/);
  });

  it("says so when there is nothing to correct", () => {
    expect(opened(correctedFile(fileWith("parent: true"), undefined)).text).toMatch(/nothing to correct/);
  });
});
