import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { readAccess } from "../../src/access/access-file.ts";
import { fileBytes, type Message } from "../support/slack/message.ts";
import type { Person } from "../support/slack/person.ts";
import { CHANNEL, SHARED_CHANNEL } from "../support/slack/workspace.ts";
import { standInCluster } from "./stand-in-cluster.ts";
import { openWorkspace } from "./workspace.ts";

const PODS = ["etl/orders-7", "etl/orders-8", "hr/payroll-1", "hr/payroll-2"];
const QUEUES = "```partitions:\n  - name: default\n    queues:\n      - name: root\n        submitacl: '*'```";
const COMMANDS = [
  "why-pending etl/orders-7",
  "why-pending hr/payroll-1",
  "payroll-1",
  "why-pending payrol-1",
  "why-pending",
  "why-pending -n hr",
  "why-pending root.hr",
  "hr/payroll-1 is pending and karpenter adds no nodes",
  "queue root",
  "health",
  "logs",
  "logs hr/payroll-1",
  "check-config",
  QUEUES,
  "watch hr/payroll-1",
  "watch etl/orders-8",
];
const FOLLOW_UPS = ["why?", "how do I fix it?", "what about the other pod?", "check again", "we're on 1.4", "watch it"];

function accessFile(...grants: string[]): string {
  return `requestsPerMinute: 9999\nclusters: [{name: prod}]\ngrants: [${grants.map((grant) => `{${grant}}`)}]`;
}

async function openWith(...grants: string[]) {
  const cluster = standInCluster(...PODS);
  // Shows the whole case to whoever escalates, as a draft does.
  const escalator = {
    begin: async (_, theCase) => {
      const names =
        JSON.stringify(theCase.turns.flatMap(({ answer }) => answer ?? [])).match(/\w+-secret|hr\/payroll-2/g) ?? [];
      return { parts: [{ kind: "paragraph", text: `Draft ${[...new Set(names)]}` }] };
    },
  };
  return {
    cluster,
    ...(await openWorkspace({ accessFile: accessFile(...grants), runTask: cluster.runTask, escalator })),
  };
}

type Workspace = Awaited<ReturnType<typeof openWith>>;

async function pressEverything({ repliesTo }: Workspace, person: Person, message: Message): Promise<void> {
  for (const label of message.buttons) await repliesTo(() => person.click(message, label));
  const options = message.controls.flatMap((control) => control.options ?? []);
  for (const option of options) await repliesTo(() => person.choose(message, option.text.text));
}

/** Ann uses every way in. Bob follows up on each of her threads, and presses all that he can see. */
async function walk(workspace: Workspace, channel: string): Promise<void> {
  const { ann, bob, cluster, repliesTo, round } = workspace;
  const people = channel === ann.direct ? [ann] : [ann, bob];
  for (const text of COMMANDS) {
    cluster.draws = text === "why-pending";
    await repliesTo(() => ann.command(text, { channel }));
    cluster.draws = false;
    const replies = await repliesTo(() => ann.mention(text, { channel }));
    expect(replies, text).not.toEqual([]);
    const question = workspace.slack.messages.findLast(({ fromBot }) => !fromBot);
    for (const person of people) {
      for (const reply of replies.filter(({ visibleTo }) => !visibleTo || visibleTo === person.id))
        await pressEverything(workspace, person, reply);
      for (const words of text.startsWith("why-pending ") ? [...FOLLOW_UPS, "escalate"] : [])
        await repliesTo(() => person.mention(words, { in: question, twins: "message-only" }));
    }
  }
  cluster.isAway = true;
  await repliesTo(() => ann.mention("why-pending hr/payroll-1", { channel }));
  cluster.isAway = false;
  for (const pod of cluster.pods.values()) pod.podState = "scheduled";
  await round();
}

/** The namespaces of which each audience has learnt something that only a read could tell. */
function learnt({ slack }: Workspace): Record<string, string[]> {
  const seen: Record<string, Set<string>> = {};
  for (const message of slack.botMessages()) {
    const files = message.files.map((file) => file.altText ?? String(fileBytes(file)));
    const all = [message.text, JSON.stringify(message.blocks ?? []), ...message.earlier, ...files].join();
    const audience = message.visibleTo ?? message.channel.replace(/^D/, "U");
    for (const [, secret, unasked] of all.matchAll(/(etl|hr)-secret|(hr)\/payroll-2/g)) {
      seen[audience] = (seen[audience] ?? new Set()).add(secret ?? unasked);
    }
  }
  return Object.fromEntries(Object.entries(seen).map(([audience, names]) => [audience, [...names].sort()]));
}

describe("every way in", { timeout: 120_000 }, () => {
  const both = ["etl", "hr"];
  it.each([
    ["no grant", [], CHANNEL, {}],
    ["another channel's grant", ["channels: COTHER, namespaces: all"], CHANNEL, {}],
    ["a channel's namespace", ["channels: CGENERAL, namespaces: etl"], CHANNEL, { CGENERAL: ["etl"] }],
    ["a channel's whole cluster", ["channels: CGENERAL, namespaces: all"], CHANNEL, { CGENERAL: both }],
    ["a channel's grant, in a direct message", ["channels: '*', namespaces: all"], "DANN", {}],
    ["a person's namespace, in a direct message", ["users: UANN, namespaces: hr"], "DANN", { UANN: ["hr"] }],
    [
      "a person's grant beside the channel's",
      ["channels: CGENERAL, namespaces: etl", "users: UANN, namespaces: all"],
      CHANNEL,
      { CGENERAL: ["etl"], UANN: both },
    ],
    [
      "a shared channel that is not named as such",
      ["channels: ['*', CSHARED], users: '*', namespaces: all"],
      SHARED_CHANNEL,
      {},
    ],
    ["a shared channel that is", ["externalChannels: CSHARED, namespaces: etl"], SHARED_CHANNEL, { CSHARED: ["etl"] }],
  ])("with %s", async (_what, grants, channel, expected) => {
    const workspace = await openWith(...grants);
    await walk(workspace, channel);
    expect(learnt(workspace)).toEqual(expected);
    const reads = workspace.tasks.filter(({ cluster }) => cluster);
    expect(reads.length > 0).toBe(Object.keys(expected).length > 0);
    const wide = reads.filter(({ question }) => ["logs", "health", "check-config"].includes(question.kind));
    expect(wide.filter(({ scope }) => scope.namespaces !== "all")).toEqual([]);
  });

  it.each(["withdrawn", "shared outside"])("closes old buttons and watches in a channel that is %s", async (change) => {
    const workspace = await openWith("channels: CGENERAL, namespaces: all");
    const { ann, slack, cluster, replyTo, restart, round } = workspace;
    const answer = await replyTo(() => ann.mention("watch hr/payroll-1"));
    slack.messages.length = 0;
    slack.messages.push(Object.assign(answer, { fromBot: false }));
    if (change === "withdrawn") await restart({ accessFile: accessFile() });
    else slack.channels.set(CHANNEL, { hasBot: true, externallyShared: true });
    for (const words of FOLLOW_UPS) await replyTo(() => ann.mention(words, { in: answer }));
    await pressEverything(workspace, ann, answer);
    cluster.pods.get("hr/payroll-1").podState = "scheduled";
    expect(await round()).toMatchObject([{ shown: expect.stringContaining("no longer holds") }]);
    expect(learnt(workspace)).toEqual({});
  });
});

it("covers no Slack Connect guest with a grant for everyone, on any way in", async () => {
  const workspace = await openWith("users: '*', namespaces: all");
  const { slack, ann, cluster, repliesTo, replyTo, round } = workspace;
  const guest = slack.person("UGUEST", "TELSEWHERE");
  const channel = guest.direct;
  for (const text of COMMANDS) {
    await repliesTo(() => guest.dm(text));
    await repliesTo(() => guest.command(text, { channel }));
  }
  expect(learnt(workspace)).toEqual({});

  // As if the answer had been given before, when they were let in.
  slack.teams.set(guest.id, "TTEAM");
  const answer = await replyTo(() => guest.dm("why-pending etl/orders-7"));
  slack.teams.set(guest.id, "TELSEWHERE");
  const before = slack.botMessages({ text: "-secret" }).length;
  await pressEverything(workspace, guest, answer);
  for (const pod of cluster.pods.values()) pod.podState = "scheduled";
  await round();
  expect(slack.botMessages({ text: "-secret" })).toHaveLength(before);
  expect((await replyTo(() => ann.dm("why-pending etl/orders-7"))).shown).toContain("etl-secret");
});

it("says how to grant what it refuses, in lines that grant it", async () => {
  const { ann, replyTo, restart } = await openWith();
  const { shown } = await replyTo(() => ann.command("why-pending etl/orders-7"));
  await restart({ accessFile: `clusters: [{name: prod}]\n${shown.match(/^grants:(?:\n {2}.*)+/m)?.[0]}` });
  expect((await replyTo(() => ann.command("why-pending etl/orders-7"))).shown).toContain("etl-secret");
});

it("asks which of several clusters, and stays with the choice", async () => {
  const { ann, replyTo, restart } = await openWith();
  const grants = "grants: [{channels: CGENERAL, clusters: [prod, test], namespaces: etl}]";
  await restart({ accessFile: `clusters: [{name: prod}, {name: test}, {name: vault}]\n${grants}` });
  const question = await replyTo(() => ann.command("why-pending etl/orders-7"));
  expect(question.shown).toContain("`prod` or `test`");
  expect((await replyTo(() => ann.choose(question, "test"))).shown).toContain("In test, etl/orders-7");
  const inThread = async (words: string) => (await replyTo(() => ann.mention(words, { in: question }))).shown;
  expect(await inThread("what about the other pod?")).toContain("In test, etl/orders-8");
  expect(await inThread("check again on prod")).toContain("In prod, etl/orders-8");
  expect(await inThread("etl/orders-7 on vault")).toContain("needs a grant");
});

describe("the access file", () => {
  function read(text: string | Buffer, configured?: { name: string }) {
    const folder = mkdtempSync(join(tmpdir(), "access-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "access.yaml"), text);
    return readAccess(join(folder, "access.yaml"), configured);
  }

  it("grants nothing when there is none", async () => {
    expect(await readAccess(undefined, { name: "prod" })).toMatchObject({ clusters: [{ name: "prod" }], grants: [] });
  });

  it("gives no advice about queues for a folder, or for what is not text", async () => {
    await expect(readAccess(tmpdir())).rejects.toThrow(/is a folder\. Name a file in it\.$/);
    await expect(read(Buffer.from("\x89PNG\r\n\x1a\n\0\0\0", "latin1"))).rejects.toThrow(
      /is not text\. Give a text file\.$/,
    );
  });

  it("reads the same however it was saved", async () => {
    const text = "grants:\n  - channels: [C01]\n    namespaces: [etl, 2024]\n";
    const clean = await read(text, { name: "prod" });
    expect(clean.grants).toMatchObject([{ channels: ["C01"], clusters: ["prod"], namespaces: ["etl", "2024"] }]);
    const windows = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    for (const saved of [windows, Buffer.from(windows, "utf16le")])
      expect(await read(saved, { name: "prod" })).toEqual(clean);
  });

  it.each([
    ["grants:\n  - channels: ['#general']\n    namespaces: all", /line 2: channels must be a channel's id/],
    [`grants:\n  - agents: ${"5e".repeat(16)}\n    namespaces: all`, /line 2: agents must be the name.*not the token$/],
    ["grants:\n  - users: *\n    namespaces: all", /line 2: .*needs its quotes/],
    ["grants:\n  - users: U1\n    namespace: etl", /line 2: grants: Unrecognized key: "namespace"/],
    ["grants:\n  - users: U1\n    namespaces:", /line 3: namespaces must be a list/],
    ["grants:\n  - users: U1\n    namespaces: [team-*]", /line 3: namespaces must be a namespace's exact name/],
    ["grants:\n  - users: U1\n    namespaces: *-prod", /line 3: names have no wildcards/],
    ["grants:\n  - externalChannels: '*'\n    namespaces: all", /line 2: externalChannels must be/],
    ["grants:\n  - namespaces: all", /line 2: grants must name channels/],
    [
      "clusters: [{name: test}]\ngrants:\n  - {users: U1, namespaces: all}",
      /line 3: clusters must list some of prod, test/,
    ],
    ["clusters: [{name: a}, {name: A}]", /line 1: name is also the name of another/],
  ])("refuses %j", async (text, message) => {
    await expect(read(text, { name: "prod" })).rejects.toThrow(message);
  });
});
