import { describe, expect, it } from "vitest";
import { answerTo, asInput, editedInputs } from "../support/answers.ts";
import { eventsOf } from "../support/damage.ts";
import { recording } from "../support/recordings.ts";

const FULL_PARENT = recording("1.9.0/parent-queue-full");
const { target } = FULL_PARENT;
const ask = (id: string, ...files) =>
  answerTo({ target: recording(id).target, inputs: recording(id).inputs(...files) });

function withMaxOfParent(cores: number) {
  return editedInputs(FULL_PARENT, ({ items, configMap, dump }) => {
    configMap.data["queues.yaml"] = configMap.data["queues.yaml"].replace("'9'", String(cores));
    dump.config.Partitions[0].Queues[0].Queues[0].Resources.Max.vcore = String(cores);
    dump.queues[0].children.find(({ queuename }) => queuename === "root.media").maxResource.vcore = cores * 1000;
    for (const { requests = [] } of dump.applications) for (const request of requests) request.allocationLog = [];
    items.splice(0, Infinity, ...items.filter(({ kind }) => kind !== "Event"));
  });
}

describe("a queue's limit", () => {
  it("is told with its numbers, its holders and the smallest fix", async () => {
    const { text, findings } = await ask(FULL_PARENT.id);
    expect(text).toContain("root.media allows 9 vcore and 8 are in use. The pod needs 2, so it is 1 short.");
    expect(text).toContain("8 in root.media.backfill (4 applications, user svc-flink)");
    const before = FULL_PARENT.json("kubernetes").items.find(({ data }) => data?.["queues.yaml"]).data["queues.yaml"];
    expect(findings[0].fixes[0]).toMatchObject({
      queuesYaml: before.replace("'9'", "'10'"),
      changes: [{ set: "max", queue: "root.media", resource: "vcore", amount: "10000" }],
      checked: { enough: true },
    });
  });

  it("does not hold a pod that fits exactly, and then no cause is picked", async () => {
    const { blockers, rules, text } = await answerTo({ target, inputs: withMaxOfParent(10) });
    expect({ blockers, rules }).toEqual({ blockers: [], rules: ["no-blocker-found"] });
    expect(text).toMatch(/every gate.*It has waited.*health check/s);
  });

  it("tells a pod that can never fit from one that must wait", async () => {
    expect((await answerTo({ target, inputs: withMaxOfParent(2) })).blockers).toEqual(["queue-full"]);
    expect((await answerTo({ target, inputs: withMaxOfParent(1) })).blockers).toEqual(["request-exceeds-queue-max"]);
  });

  it("warns when the stored file differs from what the scheduler runs", async () => {
    const inputs = editedInputs(FULL_PARENT, ({ configMap: { data } }) => {
      data["queues.yaml"] = data["queues.yaml"].replace("'9'", "'90'");
    });
    expect((await answerTo({ target, inputs })).rules).toEqual(["queue-full", "config-not-applied"]);
  });
});

describe("a fix", () => {
  it("says what would block next", async () => {
    const { findings, text } = await ask("1.9.0/queue-full+taint");
    expect(findings[0].fixes[0].checked).toEqual({ enough: false, remaining: [expect.stringContaining("taint")] });
    expect(text).toContain("together these are enough");
  });

  it("includes the further step that it needs", async () => {
    expect((await ask("1.4.0/acl-denied")).findings[0].fixes[0].steps).toEqual(["resubmit"]);
  });

  it("mends the slip first, where that is enough", async () => {
    expect((await ask("1.6.3/gang-member-too-large")).text).toMatch(/\nFix: Make the pod match its task group/);
  });

  it("is not more room for a pod that outgrew its placeholder, on a release that strands it", async () => {
    const { findings } = await ask("1.4.0/gang-member-too-large");
    const enough = findings.flatMap(({ fixes }) => fixes.filter(({ checked }) => checked?.enough));
    expect(enough.map(({ summary }) => summary)).toEqual([
      expect.stringContaining("match its task group"),
      expect.stringContaining("Request at most"),
    ]);
  });

  it("is not called enough when a gate could not be computed", async () => {
    const { findings } = await ask("1.9.0/queue-full+taint", "dump");
    expect(findings[0].fixes.map(({ checked }) => checked?.enough)).not.toContain(true);
  });

  it("is not offered as an edit while the stored file is refused", async () => {
    const { findings, text } = await ask("1.9.0/config-rejected");
    expect(findings[1].fixes.filter(({ queuesYaml }) => queuesYaml)).toEqual([]);
    expect(text).toMatch(/\nFix: Write `370G`/);
  });
});

describe("a name", () => {
  const inputs = FULL_PARENT.inputs();
  const pod = FULL_PARENT.json("kubernetes").items.find(({ metadata }) => metadata.name === target.name);
  const id = Object.entries(pod.metadata.labels).find(([key]) => /app-?(lication)?id/i.test(key))?.[1] as string;

  it.each([target.name, target.name.toUpperCase(), id])("finds the pod as %s", async (name) => {
    expect((await answerTo({ target: { name }, inputs })).facts.pod).toBe(FULL_PARENT.pod);
  });

  it("that is a near miss is answered with the closest", async () => {
    const { status, facts } = await answerTo({ target: { name: target.name.replace("worker", "wroker") }, inputs });
    expect([status, facts.otherPods]).toEqual(["needs-evidence", [FULL_PARENT.pod]]);
  });

  it("is quoted in the command that is suggested", async () => {
    expect((await answerTo({ target: { name: "a;rm -rf $HOME" } })).text).toContain("pod 'a;rm -rf $HOME'");
  });

  it("of a Job without pods is answered from its events", async () => {
    const table = `LAST SEEN   TYPE      REASON         OBJECT      MESSAGE
2m          Warning   FailedCreate   job/train   Error creating: pods "train-x" is forbidden: exceeded quota: team, requested: requests.cpu=2, used: requests.cpu=10, limited: requests.cpu=10`;
    const { blockers, text } = await answerTo({ target: { name: "train" }, inputs: [asInput(table)] });
    expect(blockers).toEqual(["resource-quota-denied"]);
    expect(text).toContain("-n NAMESPACE describe resourcequota team");
  });
});

describe("a dump that does not name the pod", () => {
  it.each([
    ["1.9.0/gang-exceeds-queue-max", "gang-exceeds-queue-max"],
    ["1.9.0/gang-timed-out", "gang-timed-out"],
    ["1.9.0/queue-not-found", "application-rejected"],
    ["1.0.0/legacy-memory-units", "legacy-memory-units"],
  ])("of %s offers %s as a possibility only", async (id, rule) => {
    expect(await ask(id, "dump")).toMatchObject({ status: "needs-evidence", rules: [rule], blockers: [] });
  });

  it("answers for a rejected application by its id, to those who may see all", async () => {
    const recorded = recording("1.9.0/gang-exceeds-queue-max");
    const { applicationID } = recorded.json("dump").applications.find(({ rejectedMessage }) => rejectedMessage);
    const task = { target: { name: applicationID }, inputs: recorded.inputs("dump") };
    expect((await answerTo(task)).blockers).toEqual(["gang-exceeds-queue-max"]);
    expect((await answerTo({ ...task, scope: { namespaces: ["other"] } })).findings).toEqual([]);
  });
});

it("marks a command whose output names every tenant, and no other", async () => {
  const marks = async (file) =>
    (await ask("1.9.0/queue-full+taint", file)).body.flatMap((part) =>
      part.kind === "code" && part.revealsAllTenants ? part.text : [],
    );
  expect(await marks("describe")).toEqual([expect.stringContaining("partition/default/queues")]);
  expect(await marks("kubernetes")).toEqual([]);
});

it("says what a description's events narrow it down to", async () => {
  expect((await ask("1.9.0/nodes-fragmented", "describe")).text).toContain("That leaves the nodes");
  expect((await ask("1.9.0/scheduler-down", "describe")).text).toContain("It has no events");
});

it("shows another tenant's use as a total, without names or the whole file", async () => {
  const inputs = editedInputs(FULL_PARENT, ({ items, dump }) => {
    for (const { kind, spec, metadata } of items) if (kind === "Pod" && spec.nodeName) metadata.namespace = "other";
    for (const { allocationTags } of dump.applications.flatMap(({ allocations = [] }) => allocations))
      allocationTags["kubernetes.io/meta/namespace"] = "other";
    dump.rmDiagnostics = undefined;
  });
  const answer = await answerTo({ target, inputs, scope: { namespaces: [target.namespace] } });
  expect(answer.text).toContain("8 are in use");
  expect(JSON.stringify([answer.body, answer.details, answer.findings, answer.chart])).not.toMatch(
    /svc-flink|spark-561f9z5080|platform|queuesYaml/,
  );
});

it("records a pod's requests only where the evidence shows them", async () => {
  const described = FULL_PARENT.text("describe");
  const specOf = async (text: string) => (await answerTo({ inputs: [asInput(text)] })).facts.podSpec;
  expect(await specOf(described)).toContainEqual(expect.stringMatching(/^Requests: 2 vcore/));
  expect(await specOf(eventsOf(described))).toEqual([]);
});

it("asks for the log of the scheduler's Deployment by its real name", async () => {
  const inputs = editedInputs(FULL_PARENT, ({ items, configMap }) => {
    configMap.data["queues.yaml"] = configMap.data["queues.yaml"].replace("'9'", "'30'");
    const deployment = items.find(({ kind }) => kind === "Deployment");
    deployment.metadata.name = "batch-scheduler";
    deployment.spec.template.metadata = { labels: { component: "yunikorn-scheduler" } };
  });
  const { findings } = await answerTo({ target, inputs });
  expect(findings.find(({ rule }) => rule === "config-not-applied")?.fixes[0].command).toContain(
    "logs deployment/batch-scheduler",
  );
});
