import { expect, it } from "vitest";
import { stillMissing } from "../../src/escalation/draft/missing.ts";
import { plainAnswer } from "../../src/model/answer.ts";
import { forInstallation } from "../../src/model/installation.ts";
import { answerTo, asInput } from "../support/answers.ts";
import { recording } from "../support/recordings.ts";
import { openWorkspace, QUESTION } from "./workspace.ts";

const FULL = recording("1.9.0/parent-queue-full");
const { namespace, name } = FULL.target;

it("keeps to the namespace where YuniKorn was found, for the rest of the thread", async () => {
  const { ann, replyTo } = await openWorkspace({});
  const objects = FULL.json("kubernetes");
  for (const { metadata } of objects.items) if (metadata.namespace === "yunikorn") metadata.namespace = "sched";
  const files = [
    { name: "all.json", content: JSON.stringify(objects) },
    { name: "dump.json", content: FULL.text("dump") },
  ];
  const first = await replyTo(() => ann.mention(`why is ${namespace}/${name} pending?`, { files }));
  const entry = await replyTo(() => ann.mention(`different question: ${QUESTION}`, { in: first }));
  for (const { shown } of [first, entry]) {
    expect(shown).toContain("kubectl -n sched ");
    expect(shown).not.toContain("-n yunikorn ");
  }
});

it.each([
  ["1.9", "1.9.0", "Noted: YuniKorn 1.9.0."],
  ["1.10.0", "1.1", "from YuniKorn 1.10.0, not 1.1,"],
])("compares the evidence's release %s with a stated %s by their parts", async (shown, stated, reply) => {
  const { ann, replyTo } = await openWorkspace({});
  const files = [{ name: "dump.json", content: FULL.text("dump").replaceAll('"1.9.0"', `"${shown}"`) }];
  const first = await replyTo(() => ann.mention(`why is ${namespace}/${name} pending?`, { files }));
  expect((await replyTo(() => ann.mention(`we're on ${stated}`, { in: first }))).shown).toContain(reply);
});

it.each([
  [
    "helm upgrade yunikorn yunikorn/yunikorn -n yunikorn -f v.yaml",
    "helm upgrade yunikorn yunikorn/yunikorn -n s -f v.yaml",
  ],
  ["kubectl logs -n yunikorn deploy/yunikorn-scheduler", "kubectl logs -n s deploy/yunikorn-scheduler"],
  ["/api/v1/namespaces/yunikorn/services/yunikorn-service", "/api/v1/namespaces/s/services/yunikorn-service"],
  ["kubectl -n yunikorn describe pod mine", "kubectl -n yunikorn describe pod mine"],
  ["kubectl -n yunikorn-jobs get cm yunikorn", "kubectl -n yunikorn-jobs get cm yunikorn"],
])("moves only a command on YuniKorn's own objects: %s", (text, moved) => {
  expect(forInstallation(plainAnswer("answered", text), { schedulerNamespace: "s" }).body[0].text).toBe(moved);
});

it.each([
  [
    "kubectl -n yunikorn logs deploy/yunikorn-scheduler -c yunikorn-scheduler-k8s",
    "kubectl -n s logs deploy/yk -c yunikorn-scheduler-k8s",
  ],
  ["kubectl -n yunikorn scale deployment yunikorn-scheduler.", "kubectl -n s scale deployment yk."],
  [
    "kubectl -n yunikorn get pod -l component=yunikorn-scheduler",
    "kubectl -n s get pod -l component=yunikorn-scheduler",
  ],
  ["kubectl get deployment yunikorn-scheduler-2", "kubectl get deployment yunikorn-scheduler-2"],
  ["Helm calls the deployment yunikorn-scheduler", "Helm calls the deployment yunikorn-scheduler"],
])("renames the Deployment only in a command: %s", (text, moved) => {
  const found = { schedulerNamespace: "s", schedulerDeployment: "yk" };
  expect(forInstallation(plainAnswer("answered", text), found).body[0].text).toBe(moved);
});

it("keeps to the name that the scheduler's Deployment has, in the thread and in a mail's draft", async () => {
  const { ann, replyTo, database } = await openWorkspace({});
  const deployment = {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: { name: "yk", namespace: "yunikorn", uid: "1" },
    spec: { template: { metadata: { labels: { component: "yunikorn-scheduler" } } } },
    status: { readyReplicas: 1 },
  };
  const objects = FULL.json("kubernetes");
  objects.items.push(deployment);
  const files = [{ name: "all.json", content: JSON.stringify(objects) }];
  const first = await replyTo(() => ann.mention(`why is ${namespace}/${name} pending?`, { files }));
  for (const words of ["logs", "different question: how do I restart the scheduler safely?"]) {
    const { shown } = await replyTo(() => ann.mention(words, { in: first }));
    expect(shown).toMatch(/deployment[ /]yk /);
    expect(shown).not.toMatch(/deployment[ /]yunikorn-scheduler/);
  }
  const { facts } = JSON.parse(database().prepare("SELECT record FROM answers").pluck().get()).answer;
  const commands = stillMissing({ ...facts, release: undefined }).map(({ command }) => command);
  expect(commands).toContain("kubectl -n yunikorn get deployment yk -o wide");
  expect(commands).toContain("kubectl -n yunikorn logs deployment/yk -c yunikorn-scheduler-k8s");
});

it("assumes no ConfigMap where it has seen none", async () => {
  const { text } = await answerTo({ inputs: [asInput(FULL.text("dump"))], target: FULL.target });
  expect(text).toMatch(/yunikorn-configs if you have one.*yunikornDefaults/);
  expect(text).not.toContain("edit configmap");
});
