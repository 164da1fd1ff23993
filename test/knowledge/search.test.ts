import { describe, expect, it } from "vitest";
import { answerQuestion } from "../../src/knowledge/answer-question.ts";
import { loadKnowledge } from "../../src/knowledge/knowledge.ts";
import { rankEntries } from "../../src/knowledge/rank-entries.ts";
import { entrySchema } from "../../src/knowledge/schema/entry.ts";
import weights from "../../src/knowledge/search/weights.json" with { type: "json" };
import { knowledge, opened } from "../support/answers.ts";
import { accuracyOf, leftOutTrials } from "./left-out.ts";

const ask = (text: string, asking = {}, known = knowledge) => opened(answerQuestion(known, text, asking));

it("finds entries by asks that are left out of the index", () => {
  const accuracy = accuracyOf(leftOutTrials(1, 2), weights);
  expect(accuracy.first).toBeGreaterThan(0.52);
  expect(accuracy.amongThree).toBeGreaterThan(0.68);
  expect(accuracy.oursDeclined).toBeLessThan(0.025);
});

describe("one answer", () => {
  it.each([
    ["What is YuniKorn?", "topic-what-is-yunikorn"],
    ["what are task groups", "topic-gang-setup"],
    ["whats a queue in yunikorn", "topic-terms"],
    ["explain preemption", "topic-preemption-setup"],
  ])("explains a basic term: %s", (question, id) => expect(ask(question).rules).toEqual([id]));

  it("tells one entry, and names its neighbours", () => {
    const { rules, related, text } = ask("how do I give every user a quota");
    expect(rules).toHaveLength(1);
    expect(related.length).toBeGreaterThan(0);
    for (const { id, title } of related)
      expect([rules[0], text]).not.toContainEqual(expect.stringContaining(title), id);
  });

  it("asks which is meant, by number, and tells none as the answer", () => {
    const { status, choices, body, rules, text } = ask("yunikorn limits");
    expect({ status, rules }).toEqual({ status: "needs-evidence", rules: [] });
    expect(choices.length).toBeLessThanOrEqual(3);
    expect(body.map(({ kind }) => kind)).not.toContain("verdict");
    for (const [at, { title }] of choices.entries()) expect(text).toContain(`${at + 1}. ${title}`);
  });

  it.each([
    "How do I turn on debug logging? And can the scheduler run with two replicas for HA?",
    "how do I turn on debug logging, also can the scheduler run with two replicas for HA",
    "1. how to turn on debug logging 2. scheduler with two replicas for HA",
  ])("answers both questions of %j", (question) => {
    const { rules, text } = ask(question);
    expect(rules).toEqual(["topic-log-level", "topic-high-availability"]);
    expect(text.length).toBeLessThanOrEqual(1800);
  });

  it.each([
    "what is this? ```failed to defragment placeholder ledger: gang checksum mismatch in queue shard```",
    "ERROR core.scheduler unable to rebalance preemption lattice for partition default",
    'yunikorn says "cannot hydrate queue snapshot: epoch went backwards"',
  ])("says that it does not know the error in %j", (question) => {
    const { status, rules, choices, text } = ask(question);
    expect({ status, rules, choices }).toEqual({ status: "needs-evidence", rules: [], choices: undefined });
    expect(text).toContain("do not know that error");
  });

  it("finds a log entry by its quoted message", () => {
    const log = {
      kind: "log",
      id: "own-log",
      title: "The moon set",
      class: "noise",
      meaning: "It is day.",
      source: "Us",
    };
    const own = loadKnowledge([
      entrySchema.parse({ ...log, match: [{ message: "moon went below the queue" }], must: ["x"], mustNot: ["y"] }),
    ]);
    expect(ask("why do I keep seeing `Moon went below the queue`?", {}, own).rules).toEqual(["own-log"]);
  });
});

describe("what it is not for", () => {
  it("names the other product, and answers once the asker insists", () => {
    const question = "how do I set a weight on a volcano queue";
    expect(ask(question)).toMatchObject({ status: "declined", text: expect.stringContaining("about Volcano") });
    expect(ask(question, { isAboutYuniKorn: true }).status).not.toBe("declined");
  });

  it("does not take a denial of YuniKorn for its name", () => {
    expect(ask("how do I set a weight on a volcano queue? we don't use yunikorn").status).toBe("declined");
    expect(ask("there are no yunikorn events on my pending pod").status).not.toBe("declined");
  });

  it.each([
    "¿Cómo puedo limitar la memoria de una cola?",
    "为什么我的 pod 一直 Pending",
    "Warum bleibt mein Pod in der Queue hängen",
  ])("asks for English in reply to %j", (question) =>
    expect(ask(question)).toMatchObject({ status: "needs-evidence", text: expect.stringContaining("in English") }),
  );

  it("answers the error that a message in another language quotes", () => {
    const { rules, text } = ask(
      "¿Por qué falla mi pod con esto? ```application rejected: no placement rule matched```",
    );
    expect(rules).toEqual(["topic-no-rule-matched"]);
    expect(text).toContain("in English");
  });
});

it("ranks with the thread's earlier words, and without what was told", () => {
  const first = (text: string, asking = {}) => rankEntries(knowledge, text, asking)[0].id;
  expect(first("and for Ray?", { earlier: "how can I gang schedule spark jobs" })).toBe("topic-ray");
  expect(first("how do I turn it off", { earlier: "what is preemption" })).toBe("topic-disable-preemption");
  expect(first("how do I change the log level", { without: ["topic-log-level"] })).not.toBe("topic-log-level");
});

describe("an operator's entries", () => {
  const own = loadKnowledge(
    [
      {
        kind: "topic",
        id: "who-owns-ml",
        title: "Who owns the ML queues",
        answer: "The ML platform team owns root.ml.",
        asks: ["who owns root.ml", "who can raise the limit of the training queue"],
      },
      {
        kind: "topic",
        id: "topic-web-ui",
        title: "Our dashboard",
        answer: "Open yk.example.com.",
        asks: ["where is the web ui"],
      },
      {
        kind: "vocabulary",
        id: "own-words",
        synonyms: [
          ["placeholder", "seatwarmer"],
          ["deadlock", "gridlock"],
        ],
        onTopic: ["batchlandia"],
        related: ["shift"],
        offTopic: ["zorblax"],
      },
    ].map((entry) => entrySchema.parse(entry)),
  );

  it.each([
    ["who is the owner of the ML queues", "who-owns-ml"],
    ["what are seatwarmers", "topic-placeholders"],
    ["how do I turn on gridlock detection", "topic-deadlock-detection"],
    ["how do I change the log level", "topic-log-level"],
  ])("join the index: %s", (question, id) => expect(ask(question, {}, own).rules).toEqual([id]));

  it("replace the built-in entry of the same id", () => {
    expect(ask("how do I open the web UI", {}, own).text).toBe("Open yk.example.com.");
  });

  it("say what is on and off topic", () => {
    expect(ask("how do I restart zorblax", {}, own).status).toBe("declined");
    expect(ask("how do I set a weight on a volcano queue in batchlandia", {}, own).status).not.toBe("declined");
  });

  it("leave the built-in words on topic, and a file's name only with its dot", () => {
    expect(ask("volcano queues.yml example", {}, own).status).not.toBe("declined");
    expect(ask("volcano queues yml example", {}, own).status).toBe("declined");
    expect(ask("how do I write rabbitmq queues yaml definitions", {}, own).status).toBe("declined");
  });
});
