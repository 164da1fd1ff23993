import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { AT_A_TERMINAL, ownAccess } from "../../src/access/grants.ts";
import { createEngine } from "../../src/engine/engine.ts";
import { inProcess } from "../../src/engine/workers/in-process.ts";
import { partsToText } from "../../src/render/text.ts";
import { GROUP, gangOf, job } from "../diagnosis/manifests.ts";
import { FULL_PARENT } from "../serve/running-bot.ts";
import { knowledge } from "../support/answers.ts";
import { command } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";

// In these files, `# here` marks each line that must get an error, and no other line may.

const QUEUES = `partitions:
  - name: default
    placementrules:
      - name: provided
    queues:
      - name: root
        submitacl: "*"
        queues:
          - name: etl
            resources:
              max: {vcore: 8}
`;
const MISSPELT = QUEUES.replace("resources:", "resorces: # here");
const indented = (text: string, by: number) => text.replace(/^(?=.)/gm, " ".repeat(by));
const configMap = (value: string) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: yunikorn-configs\ndata:\n  queues.yaml: ${value}`;

const GANG = `apiVersion: batch/v1
kind: Job
metadata:
  name: train
  namespace: etl
spec:
  parallelism: 3
  template:
    metadata:
      labels:
        applicationId: train
        queue: root.etl
      annotations:
        yunikorn.apache.org/task-group-name: work
        yunikorn.apache.org/task-groups: |-
          [{"name": "work", "minMember": 3, "minResource": {"cpu": "2"}}]
    spec:
      containers:
        - {name: main, image: busybox, resources: {requests: {cpu: 2}}}
`;
const MISNAMED = GANG.replace("name: work", "name: wrok # here");
const SPARK = `apiVersion: sparkoperator.k8s.io/v1beta2
kind: SparkApplication
metadata: {name: pi}
spec:
  driver:
    cores: 1
    memory: 512m
    annotations:
      yunikorn.apache.org/task-group-name: driver
      yunikorn.apache.org/task-groups: |-
        [{"name": "driver", "minMember": 1, "minResource": {"cpu": "1", "memory": "1Gi"}},
         {"name": "executor", "minMember": 2, "minResource": {"cpu": "1", "memory": "1Gi"}}]
  executor:
    cores: 1
    instances: 2
    memory: 512m
    annotations:
      yunikorn.apache.org/task-group-name: executor
`;
const MEMBER = stringify(job(1, { labels: { applicationId: "train" }, annotations: { [GROUP]: "work" } }));

const engine = createEngine({ knowledge, access: ownAccess(), runTask: inProcess(knowledge) });
type Files = Record<string, string>;

async function review(texts: Files, from?: object[]) {
  const files = Object.entries(texts).map(([name, text]) => ({ name, text }));
  const question = { kind: "check-config", files } as const;
  const { answer, error } = await engine({ question, viewer: AT_A_TERMINAL, files: from && (async () => from as any) });
  const errors = answer.findings.filter(({ severity }) => severity === "blocker");
  return {
    ...answer,
    error,
    text: partsToText(answer.body),
    errors: errors.map(({ file, line }) => `${file}:${line}`),
  };
}

const marked = (texts: Files) =>
  Object.entries(texts).flatMap(([name, text]) =>
    text.split("\n").flatMap((line, at) => (line.includes("# here") ? `${name}:${at + 1}` : [])),
  );

describe("the files of a pull request", () => {
  it("name a line in the sentence only where it is counted within a packed file", async () => {
    const { text } = await review({ "q.yaml": MISSPELT, "cm.yaml": configMap(JSON.stringify(MISSPELT)) });
    expect(text).toContain("q.yaml:10: error: `resorces` is not a key");
    expect(text).toContain("cm.yaml:6: error: Line 10 of its text: `resorces` is not a key");
  });

  it.each<[string, Files]>([
    ["a bare file under comments", { "q.yaml": `# Ours\n\n${MISSPELT}` }],
    [
      "a later document",
      { "all.yaml": `${GANG}---\n# Source: x\n${configMap(`|\n${indented(MISSPELT, 4)}`)}---\n${MISNAMED}` },
    ],
    [
      "Helm's values",
      { "values.yaml": `replicaCount: 1\nyunikornDefaults:\n  queues.yaml: |\n${indented(MISSPELT, 4)}` },
    ],
    [
      "a file packed into one line",
      { "cm.yaml": configMap(`${JSON.stringify(QUEUES.replace("max", "mx"))} # here\n`) },
    ],
    ["a stray key after the queues", { "q.yaml": `${QUEUES}note: this is the file for our own cluster # here\n` }],
    [
      "a rule that makes the scheduler panic",
      { "q.yaml": QUEUES.replace("provided", "fixed\n        create: true\n        value: rooted # here") },
    ],
    ["an executor, and not its driver", { "s.yaml": SPARK.replace("name: executor", "name: executer # here") }],
    [
      "a role that names no group",
      { "s.yaml": SPARK.replace("executor:", "executor: # here").replace(/ {4}annotations:\n.*executor\n$/, "") },
    ],
    [
      "a parameter server, and not its worker",
      {
        "tf.yaml": stringify({
          apiVersion: "kubeflow.org/v1",
          kind: "TFJob",
          metadata: { name: "train" },
          spec: {
            tfReplicaSpecs: {
              Worker: { replicas: 3, template: parse(GANG).spec.template },
              PS: { template: parse(GANG.replace(/.*task-group-name.*\n/, "")).spec.template },
            },
          },
        }).replace("PS:", "PS: # here"),
      },
    ],
    ["an item of a list", { "l.yaml": `kind: List\nitems:\n-\n${indented(SPARK, 2)}-\n${indented(MISNAMED, 2)}` }],
    [
      "a manifest that does not parse",
      { "j.yaml": `${SPARK}---\n${GANG.replace("  parallelism: 3", "\tparallelism: 3 # here")}` },
    ],
    ["a queue that the new file lacks", { "q.yaml": QUEUES, "j.yaml": GANG.replace("root.etl", "root.elt # here") }],
    ["a gang above its queue's max", { "q.yaml": QUEUES.replace("8", "5"), "j.yaml": GANG.replace("|-", "|- # here") }],
    ["each of two versions of a Job", { "a.yaml": MISNAMED, "b.yaml": GANG, "c.yaml": MISNAMED }],
    ["a member whose gang nothing defines", { "m.yaml": MEMBER.replace(": work", ": work # here") }],
  ])("get an error at the real line of %s, also with Windows' line ends", async (_, texts) => {
    expect(marked(texts)).not.toEqual([]);
    expect((await review(texts)).errors).toEqual(marked(texts));
    const windows = Object.entries(texts).map(([name, text]) => [name, text.replaceAll("\n", "\r\n")]);
    expect((await review(Object.fromEntries(windows))).errors).toEqual(marked(texts));
  });

  it.each([QUEUES, GANG])("get an error for a Markdown fence, except in Markdown", async (text) => {
    const fenced = `\`\`\`yaml\n${text}\`\`\`\n`;
    expect((await review({ "a.yaml": fenced, "README.md": fenced })).errors).toEqual(["a.yaml:1"]);
  });

  it("point at the task group, inside the annotation", async () => {
    const { findings } = await review({ "s.yaml": SPARK.replace("instances: 2", "instances: 1") });
    expect(findings).toMatchObject([{ rule: "gang-unused-placeholders", line: 12 }]);
  });

  it.each<[string, Files, RegExp]>([
    ["sound files", { "q.yaml": QUEUES, "j.yaml": GANG }, /^Checked 2 files: no problems/],
    ["a gang that another file defines", { "m.yaml": MEMBER, "j.yaml": GANG }, /no problems/],
    [
      "queues for two clusters",
      { "a.yaml": QUEUES, "b.yaml": QUEUES, "j.yaml": GANG.replace("root.etl", "root.ml") },
      /give one valid/,
    ],
    [
      "a Helm template",
      { "j.yaml": GANG.replace("root.etl", "{{ .Values.queue }}") },
      /Not checked until rendered.*j\.yaml/,
    ],
    ["a patch", { "p.yaml": MEMBER.replace(/ {4}spec:.*/s, "") }, /p\.yaml:\d+: warning/],
    [
      "a namespace that is yet to be given",
      {
        "q.yaml": QUEUES.replace("provided", "tag\n        value: namespace"),
        "j.yaml": GANG.replace("  namespace: etl\n", ""),
      },
      /warning: .* default is taken/,
    ],
    [
      "other programs' files",
      {
        "rabbit/queues.yaml": "queues:\n  - name: mail\n    durable: true\n",
        "disks.yaml": "partitions:\n  - name: root\n    size: 5G\n",
        "worker.yaml": stringify({ ...job(1), metadata: { name: "mailer", labels: { queue: "mail" } } }),
        "empty.yaml": "",
      },
      /^Nothing to check/,
    ],
  ])("get no error for %s", async (_, texts, said) => {
    expect(await review(texts)).toMatchObject({ errors: [], text: expect.stringMatching(said) });
  });

  it("are tried against the evidence, where waiting is no fault, and against queues that replace its own", async () => {
    const inQueue = (queue: string, pods: number) =>
      stringify({
        ...job(pods, { labels: { applicationId: "new", queue }, annotations: gangOf(pods) }),
        metadata: { name: "new", namespace: "media-etl" },
      });
    const rulesOf = async (texts: Files) =>
      (await review(texts, FULL_PARENT.inputs())).findings
        .filter(({ file }) => file === "j.yaml")
        .map(({ rule }) => rule);
    expect(await rulesOf({ "j.yaml": inQueue("root.media.etl", 3) })).toEqual([]);
    expect(await rulesOf({ "j.yaml": inQueue("root.media.etl", 30) })).toEqual(["gang-exceeds-queue-max"]);
    expect(await rulesOf({ "j.yaml": inQueue("root.etl", 3), "q.yaml": QUEUES })).toEqual([]);
  });

  it("name the one that is past a limit", async () => {
    const { error } = await review({ "q.yaml": QUEUES, "deep.yaml": `${GANG}extra: ${"[".repeat(200)}` });
    expect(error?.message).toMatch(/^deep\.yaml: This YAML is nested/);
  });
});

describe("check-config", () => {
  function run(args: string[], env: object = {}) {
    const cwd = scratchFolder();
    const files = {
      "good.yaml": QUEUES,
      "bad.yaml": MISSPELT,
      "open.yaml": QUEUES.replace(/.*submitacl.*\n/, ""),
      "a,b/job.yaml": MISNAMED.replace("wrok", "50%"),
      "both.yaml": `${configMap(`|\n${indented(QUEUES, 4)}`)}---\n${GANG.replace("  parallelism", "\tparallelism")}`,
    };
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), text);
    }
    return command(["check-config", ...args], { cwd, env });
  }
  const [, , ...hookFlags] = parse(readFileSync(".pre-commit-hooks.yaml", "utf8"))[0].entry.split(" ");

  it.each([
    [["bad.yaml"], 1, /^YuniKorn \S+ would refuse this configuration: 1 problem\.\n\n- Line 10: /],
    [[...hookFlags, "bad.yaml"], 1, /^bad\.yaml:10: error: `resorces`.* \[config-unknown-key\]$/m],
    [["a,b/job.yaml"], 1, /^a,b\/job\.yaml:14: error: /m],
    [["both.yaml"], 1, /^both\.yaml:\d+: error: This line is indented with a tab/m],
    [["good.yaml", "open.yaml"], 0, /^open\.yaml:\d+: warning: /m],
    [["good.yaml", "open.yaml", "--strict"], 1, /1 warning/],
    [["bad.yaml", "absent.yaml"], 2, /^absent\.yaml does not exist/],
  ])("ends %j with %i", async (args, expected, said) => {
    const { status, stdout, stderr } = await run(args);
    expect([status, expected === 2 ? stdout : stderr, stdout + stderr]).toEqual([
      expected,
      "",
      expect.stringMatching(said),
    ]);
  });

  it("annotates in GitHub Actions, beside its JSON", async () => {
    const { stdout, stderr } = await run(["bad.yaml", "./a,b/job.yaml", "--json"], { GITHUB_ACTIONS: "true" });
    expect(JSON.parse(stdout).findings).toMatchObject([{ file: "bad.yaml", line: 10 }, { line: 14 }]);
    expect(stderr.trimEnd().split("\n")).toEqual([
      expect.stringMatching(/^::error file=bad\.yaml,line=10,title=config-unknown-key::`resorces`/),
      expect.stringMatching(/^::error file=a%2Cb\/job\.yaml,line=14,title=gang-unknown-task-group::.* 50%25,/),
    ]);
  });
});
