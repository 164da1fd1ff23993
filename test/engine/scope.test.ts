import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import { snapshotOf } from "../../src/diagnosis/snapshot/build.ts";
import { confine } from "../../src/engine/confine/snapshot.ts";
import { doTask } from "../../src/engine/do-task.ts";
import { exit } from "../../src/engine/exit.ts";
import { readInputs } from "../../src/evidence/read-inputs.ts";
import { TOOLS } from "../../src/mcp/tools.ts";
import { plainAnswer } from "../../src/model/answer.ts";
import { InputError } from "../../src/model/input-error.ts";
import type { QuestionKind } from "../../src/model/question.ts";
import { job } from "../diagnosis/manifests.ts";
import { answerTo, editedInputs, knowledge, resultOf } from "../support/answers.ts";
import { RECORDINGS, type Recording, recording } from "../support/recordings.ts";
import { MARKER, withPlantedTenants } from "./planted-tenants.ts";

const scopeOf = ({ target }: Recording) => ({ namespaces: [target.namespace] });
const everything = (value: unknown) => inspect(value, { depth: null, maxArrayLength: null, maxStringLength: null });

describe.each(RECORDINGS.map(recording))("under a grant for one namespace of $id", (recorded) => {
  const { target } = recorded;
  const scope = scopeOf(recorded);

  async function planted() {
    const original = snapshotOf(await recorded.evidence());
    const own = original.applications.filter(({ asks = [], allocations }) =>
      [...asks, ...allocations].some(({ pod }) => pod?.startsWith(`${target.namespace}/`)),
    );
    const { facts } = await answerTo({ target, inputs: recorded.inputs() });
    const inputs = withPlantedTenants(recorded, [facts.queue ?? "", ...own.map(({ queue }) => queue)]);
    return { inputs, snapshot: snapshotOf((await readInputs(inputs)).evidence) };
  }

  it("gives diagnosis none of another tenant's strings", async () => {
    const { snapshot } = await planted();
    const confined = confine(snapshot, scope);
    expect(everything(snapshot)).toContain(MARKER);
    expect(
      everything([confined, confined.lookups.pods(), confined.work()]).match(new RegExp(`.*${MARKER}.*`, "g")),
    ).toBeNull();
  });

  it("names none of them in any kind of answer, and still finds the pod's first cause", async () => {
    const { inputs, snapshot } = await planted();
    const queues = [...(snapshot.queues?.keys() ?? [])];
    const others = [...snapshot.lookups.pods().values()].filter(({ name }) => name.includes(MARKER)).slice(0, 2);
    const foreignQueue = queues.filter((one) => one.includes(MARKER)).slice(0, 1);
    const nearly = (name: string) => name.replace(MARKER, "");
    const questions: Record<QuestionKind, object[]> = {
      "why-pending": [
        ...[target, {}, { name: target.name }, { namespace: target.namespace }].map((one) => ({ target: one })),
        ...others.flatMap(({ name, namespace }) =>
          [{ name }, { name: nearly(name) }, { name, namespace }].map((one) => ({ target: one })),
        ),
        ...queues.slice(0, 4).map((queue) => ({ target: { queue } })),
      ],
      queue: queues.flatMap((queue) => [{ queue }, ...(queue.includes(MARKER) ? [{ queue: nearly(queue) }] : [])]),
      question: [
        { text: "my pod is pending" },
        ...others.map(({ name }) => ({ text: "is it stuck", target: { name } })),
      ],
      "check-config": [{}],
      "what-if": [{ addNodes: { count: 1 } }],
      health: [{}],
      guarantees: [{}, ...foreignQueue.flatMap((queue) => [{ queue }, { queue: nearly(queue) }])],
      usage: [
        ...["", "groups", "namespaces", ...foreignQueue].map((text) => ({ text })),
        { text: snapshot.applications.flatMap(({ id, user }) => [id, user]).join(" "), isOfOne: true },
      ],
      idle: [{}],
      line: [target, {}, ...others.slice(0, 1).map(({ name }) => ({ name }))].map((one) => ({ target: one })),
      "restart-check": [{}],
      story: [target, ...others.flatMap(({ name, uid }) => [{ name }, { name: uid }])].map((one) => ({ target: one })),
      changes: [{}],
      preemptions: [{}, ...queues.slice(0, 4).map((queue) => ({ target: { queue } }))],
      logs: [{}],
      analyze: [{}],
      collect: [{ target, patterns: [] }],
      "will-it-run": queues.map((queue) => {
        const object = { ...job(40, { labels: { queue } }), metadata: { name: "train", namespace: target.namespace } };
        return { manifests: [{ name: "job.yaml", object }], namespaces: [target.namespace] };
      }),
      "follow-up": [
        ...["holders", "wait", "changed"].map((wants) => ({ target, wants, text: "it is 3 now" })),
        ...[
          "taints labels gang claims",
          "user namespace line size",
          "nodes",
          "limits",
          "queues",
          ...queues.map((one) => `max of ${one}`),
        ].map((text) => ({ target, wants: "detail", text })),
        ...queues.map((text) => ({ target, wants: "holders", text })),
      ],
      entry: [{ id: "queue-full" }],
      rewrite: [],
      correct: [{}],
      bugs: [{}],
      help: [{}],
    };
    // Tests are not type-checked, and that table has every kind.
    expect(Object.keys(questions).sort()).toEqual(Object.keys(TOOLS).sort());
    for (const [kind, each] of Object.entries(questions)) {
      for (const operands of each) {
        const told = JSON.stringify(await resultOf({ kind, ...operands, inputs, scope }));
        const typed = JSON.stringify(operands).match(new RegExp(`[\\w.-]*${MARKER}[\\w.-]*`, "g")) ?? [];
        const unasked = typed.reduce((rest, name) => rest.replaceAll(name, ""), told);
        expect(unasked, `${kind} ${JSON.stringify(operands)}`).not.toMatch(new RegExp(`${MARKER}|withheld[\\da-f]{8}`));
      }
    }

    const [whole, narrow] = [await answerTo({ target, inputs }), await answerTo({ target, inputs, scope })];
    expect(narrow.blockers).toEqual(whole.blockers);
    expect(narrow.status).toBe(whole.status);
  });
});

describe("another tenant's", () => {
  const FULL = recording("1.9.0/parent-queue-full");
  const ask = (recorded: Recording, inputs, scope?) => answerTo({ target: recorded.target, inputs, scope });
  const withQueue = (yaml: string) =>
    editedInputs(FULL, ({ configMap }) => {
      const [, indent] = /^( +)- name: media$/m.exec(configMap.data["queues.yaml"]);
      configMap.data["queues.yaml"] = configMap.data["queues.yaml"].replace(
        `${indent}- name: media`,
        `${indent}- ${yaml}\n$&`,
      );
    });

  it("part of a refused queues.yaml is neither quoted nor raised", async () => {
    const inputs = withQueue("{name: vault, resources: {max: {vcore: 77}, guaranteed: {vcore: 99}}}");
    expect(JSON.stringify(await ask(FULL, inputs))).toContain("vault");
    const narrow = await ask(FULL, inputs, scopeOf(FULL));
    expect(narrow.rules).toContain("config-not-applied");
    expect(JSON.stringify(narrow)).not.toMatch(/vault|\b77\b|\b99\b/);
    expect(narrow.text).toContain("grant for the whole cluster");
  });

  it("grant still shows a fault in its own part of that file", async () => {
    const rejected = recording("1.9.0/config-rejected");
    const [whole, narrow] = [
      await ask(rejected, rejected.inputs()),
      await ask(rejected, rejected.inputs(), scopeOf(rejected)),
    ];
    expect(narrow.findings[0].evidence).toEqual(whole.findings[0].evidence);
  });

  it("queue is not offered for a mistyped one, and its numbers stay hidden from a pod that names it", async () => {
    const mistyped = recording("1.9.0/queue-not-found");
    const meant = /Did you mean (root[\w.-]*\w)\?/.exec((await ask(mistyped, mistyped.inputs())).text)[1];
    const alone = editedInputs(mistyped, ({ pod }) => {
      pod.metadata.namespace = "newcomer";
    });
    const target = { ...mistyped.target, namespace: "newcomer" };
    const narrow = await answerTo({ target, inputs: alone, scope: { namespaces: ["newcomer"] } });
    expect(narrow.blockers).toEqual(["queue-not-found"]);
    expect(JSON.stringify(narrow)).not.toContain(meant);

    const naming = editedInputs(FULL, ({ pod }) => {
      Object.assign(pod.metadata, { namespace: "newcomer", uid: "new", labels: { queue: "root.media" } });
    });
    const asked = { target: { ...FULL.target, namespace: "newcomer" }, inputs: naming.slice(0, 1) };
    expect((await answerTo(asked)).text).toContain("root.media allows 9");
    expect(JSON.stringify(await answerTo({ ...asked, scope: { namespaces: ["newcomer"] } }))).not.toContain("allows");
  });

  it("queue is not shown to a manifest that names it, though anyone may submit there", async () => {
    const tryIn = (queue: string, namespace: string) => {
      const object = { ...job(40, { labels: { queue } }), metadata: { name: "train", namespace } };
      const asked = { kind: "will-it-run", manifests: [{ name: "job.yaml", object }], namespaces: [namespace] };
      return answerTo({ ...asked, inputs: FULL.inputs(), scope: { namespaces: [namespace] } });
    };
    expect((await tryIn("root.media.etl", FULL.target.namespace)).text).toContain("root.media allows 9");
    const { text } = await tryIn("root.media.etl", "newcomer");
    expect(text).toContain("which I may not show");
    expect(text).not.toMatch(/allows|does not exist/);
  });

  it("anti-affinity is told without its selector, even one made of the pod's own labels", async () => {
    const crowded = recording("1.9.0/pod-anti-affinity");
    const inputs = editedInputs(crowded, ({ items, pod }) => {
      const [term] = pod.spec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution;
      pod.metadata.labels.tier = "gold";
      for (const other of items.filter((one) => one !== pod && one.spec?.nodeName && one.kind === "Pod")) {
        const repelling = { ...term, labelSelector: { matchLabels: { tier: "gold" } }, namespaceSelector: {} };
        other.metadata.namespace = "others";
        other.spec.affinity = { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [repelling] } };
      }
      pod.spec.affinity = undefined;
    }).slice(0, 1);
    expect((await ask(crowded, inputs)).text).toContain("tier=gold");
    const narrow = await ask(crowded, inputs, scopeOf(crowded));
    expect(narrow.blockers).toContain("pod-affinity");
    expect(JSON.stringify(narrow)).not.toContain("tier");
  });
});

it("lets nothing out that speaks of a stand-in, whichever sentence forgot to ask", () => {
  const queue = "root.withheld1a2b3c4d";
  const bar = { resource: "vcore", used: 7, max: 8, requested: 1, binding: true };
  const answer = {
    ...plainAnswer(
      "answered",
      { kind: "verdict", text: `It waits for ${queue}.` },
      `${queue} is full. It allows 8.`,
      "Ours is not.",
      {
        kind: "list",
        items: [`${queue}: 7`, "root.ours: 1"],
      },
      {
        kind: "table",
        columns: ["Uses", "Queue"],
        rows: [
          ["7", queue],
          ["1", "root.ours"],
        ],
      },
    ),
    chart: {
      kind: "queues" as const,
      title: "Queues",
      bars: [
        { ...bar, queue },
        { ...bar, queue: "root.ours" },
      ],
    },
    facts: { queue, otherPods: ["theirs/withheld1a2b3c4e", "ours/a"] },
  };
  const live = { cluster: "prod", scope: { namespaces: ["ours"] } };
  const left = exit({ answer, audience: "everyone", live }).answer;
  expect(left.body).toEqual([
    { kind: "verdict", text: "It waits for (withheld)." },
    { kind: "paragraph", text: "Ours is not." },
    { kind: "list", items: ["root.ours: 1"] },
    { kind: "table", columns: ["Uses", "Queue"], rows: [["1", "root.ours"]] },
  ]);
  expect([left.chart.bars.map((one) => one.queue), left.facts]).toEqual([["root.ours"], { otherPods: ["ours/a"] }]);
});

it("quotes a failing server only under a grant for the whole cluster, and never a secret in an error", async () => {
  const live = { gather: () => Promise.reject(new InputError(`It answered 500 (${MARKER}, password=hunter2x).`)) };
  const failureUnder = (namespaces) =>
    doTask(
      { question: { kind: "why-pending", target: {} }, files: [], uploads: [], scope: { namespaces } },
      { knowledge, live },
    ).catch(
      (error) => exit({ answer: plainAnswer("declined", error.message), audience: "everyone", error }).error.message,
    );
  expect(await failureUnder(["ours"])).not.toContain(MARKER);
  expect(await failureUnder("all")).toContain(`${MARKER}, password=<secret>`);
});
