import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type CaseContent, draftFirstMail } from "../../src/escalation/draft/compose.ts";
import { mailBody, mailSubject, wholeMail } from "../../src/escalation/draft/mail-text.ts";
import { vulnerabilitySign } from "../../src/escalation/draft/vulnerability.ts";
import { ownWords, writerOf } from "../../src/escalation/following/reply-text.ts";
import { answerTo, asInput } from "../support/answers.ts";
import { FORMATS, KINDS, plantedText } from "../support/planted-secrets.ts";
import { recording } from "../support/recordings.ts";
import { PASTED_FORMS, SECRETS, SPOKEN_FORMS } from "../support/secret-forms.ts";
import { DIAGNOSIS, story } from "./stories.ts";

const draftOf = async (told: CaseContent) => (await draftFirstMail(told, [])).draft;

async function mailOf(told: CaseContent) {
  const draft = await draftOf(told);
  return wholeMail({ recipient: "dev@example.test", subject: mailSubject(draft, "ybtoken"), body: mailBody(draft) });
}

const withAnswer = (changes) => story({ answer: { ...DIAGNOSIS, ...changes } });
const withFacts = (facts) => withAnswer({ facts: { ...DIAGNOSIS.facts, ...facts } });

async function mailAbout(said: string, asked: object = { kind: "analyze", inputs: [asInput(said)] }) {
  return mailOf(story({ said, answer: await answerTo(asked) }));
}

const PLACES: Record<string, (text: string) => CaseContent> = {
  words: (text) => story({ said: text, facts: {} }),
  log: (text) => withFacts({ logLines: [text] }),
  events: (text) => withFacts({ podSpec: [], events: [text] }),
  configuration: (text) => withFacts({ configExcerpt: text }),
  finding: (text) => withAnswer({ findings: [{ ...DIAGNOSIS.findings[0], evidence: [text] }] }),
  gap: (text) => withAnswer({ notChecked: [{ what: "nodes", why: text }] }),
};

describe("the mail", () => {
  it("keeps the diagnosis when a what-if followed it", async () => {
    const told = story();
    const findings = [{ ...DIAGNOSIS.findings[0], summary: "More nodes would free nothing." }];
    told.turns.push({ answer: { ...DIAGNOSIS, findings, forecast: { applications: [], preempts: [0, 0] } } });
    expect(await mailOf(told)).toContain("- Its parent queue root.retail is full.");
  });

  it("says what is missing, then the question, the findings and the evidence", async () => {
    expect(await mailOf(story({ unhelpful: true }))).toBe(`To: dev@example.test
Subject: YuniKorn 1.9.0: Pod stays pending in queue root.retail.etl [ybtoken]

Not supplied yet
----------------
- the Kubernetes release
- the scheduler's log

Question
--------
Hi all, my driver never starts, and the API is at <ip-1>.

Setting
-------
YuniKorn: 1.9.0
Pod: etl/orders-driver, waiting
Queue: root.retail.etl

What the bot found
------------------
- Its parent queue root.retail is full.
  root.retail allows 13 vcore and uses 12.
  All 12 are held by <user-1> on <node-1>.

Checked and ruled out
---------------------
- placement
- user limits

Could not be checked
--------------------
- volumes: the dump does not show them

Suggested by the bot, and marked as not helpful
-----------------------------------------------
- Raise root.retail to 15 vcore. (enough, by the bot's calculation)

Queue configuration (the relevant part)
---------------------------------------
- name: retail
  submitacl: <user-1>
  resources:
    max: {vcore: 13}

--${" "}
Drafted by yunikorn-bot for the person who asked. Names in <angle brackets> stand for private ones,
and [square brackets] mark what was left out.`);
  });

  it("has the bot's turns between the asker's, and none of the bugs that it listed on the side", async () => {
    const bugs = await answerTo({ kind: "bugs", release: "1.4.0" });
    const diagnosis = {
      ...DIAGNOSIS,
      body: [{ kind: "verdict", text: "Pod etl/orders-driver waits for root.retail." }],
    };
    const turns = [{ said: "why is it stuck?" }, { answer: diagnosis }, { said: "is this right?" }, { answer: bugs }];
    const mail = await mailOf(story({ turns } as any));
    expect(mail).toContain(
      "stuck?\n\n> The bot: Pod etl/orders-driver waits for root.retail. Fix: Raise root.retail to 15 vcore.\n\nis this right?",
    );
    for (const told of [mail, await mailOf(story({ answer: bugs }))]) expect(told).not.toMatch(/YUNIKORN-\d/);
  });

  it("shows the queue that holds the quota beside the pod's own, and no other", async () => {
    const { target, inputs } = recording("1.9.0/parent-queue-full");
    const mail = await mailAbout("why is it stuck?", { target, inputs: inputs() });
    expect(mail.match(/(?<=- name: )\w+/g)).toEqual(["default", "provided", "root", "media", "etl", "backfill"]);
  });

  it("takes the size and the events from a pasted description, and says that the rest is left out", async () => {
    const described = recording("1.9.0/parent-queue-full")
      .text("describe")
      .replace("Environment:  <none>", "Args:\n      plumtree");
    const mail = await mailAbout(`why is it stuck?\n${described}`);
    expect(mail).toMatch(/stuck\?\n\[\d+ pasted lines left out\]\n\nSetting.*Requests: 2 vcore, 6Gi memory/s);
    expect(mail).toMatch(/does not fit in queue 'root.media.etl' \(requested map\[memory:6442450944/);
    expect(mail).not.toMatch(/plumtree|Burstable/);
  });

  it("takes the task groups from a pasted manifest", async () => {
    const groups =
      '[{"name": "workers", "minMember": 4, "minResource": {"cpu": "2"}, "annotations": {"a": "plumtree"}}]';
    const manifest = `apiVersion: v1\nkind: Pod\nmetadata:\n  name: p\n  annotations:\n    yunikorn.apache.org/task-groups: '${groups}'\nspec:\n  containers:\n  - name: c\n    args: [plumtree]`;
    const mail = await mailAbout(`is this right?\n${manifest}`);
    expect(mail).toContain("Task group workers: 4 members of 2 vcore");
    expect(mail).not.toContain("plumtree");
  });

  it("takes the quotas from a few pasted lines of queues.yaml", async () => {
    const quota = "- name: etl\n  resources:\n    max: {memory: 1.5Gi, cpu: 40}";
    const mail = await mailOf(story({ said: `is this right?\n${quota}\n  note: plumtree`, facts: {} }));
    expect(mail).toContain(`-\n${quota}\n\n`);
  });

  it("quotes a log line that an entry knows, and of another only the scheduler's own message", async () => {
    const line = (message: string, fields: object) =>
      `2025-03-02T08:00:00.104Z\tERROR\tcore.scheduler.context\tscheduler/context.go:533\t${message}\t${JSON.stringify(fields)}`;
    const error = "failed to place application a-1: application rejected: no placement rule matched";
    const known = line("Failed to add application to partition (placement rejected)", {
      applicationID: "a-1",
      error,
      dsn: "plumtree",
    });
    const mail = await mailAbout(
      `what is this?\n${known}\n${line("hook went sideways", { error: "etl/plumtree was turned away" })}`,
    );
    expect(mail).toContain(`{"applicationID": "a-1", "error": "${error}", "dsn": "[...]"}`);
    expect(mail).toContain("hook went sideways [...]");
    expect(mail).not.toContain("plumtree");
  });

  it.each([
    [
      ["Hi team! Can someone help with this? Preemption never starts for my gang. Thanks"],
      "Preemption never starts for my gang",
    ],
    [["what is wrong?"], "Its parent queue root.retail is full"],
  ])("takes its subject from %j when no pod waits", async ([said], subject) => {
    expect((await draftOf(story({ said, facts: {} }))).subject).toBe(subject);
  });

  it("stays under 8,000 characters, and keeps a share of every section", async () => {
    const long = fc
      .tuple(fc.lorem({ maxCount: 12 }), fc.nat(1500), fc.constantFrom("\n", " ", "😀"))
      .map(([line, count, end]) => (line + end).repeat(count + 1));
    await fc.assert(
      fc.asyncProperty(long, long, long, async (said, configExcerpt, line) => {
        const facts = { ...DIAGNOSIS.facts, configExcerpt, logLines: [line] };
        const mail = await mailOf(story({ said: `So it is ${said}`, answer: { ...DIAGNOSIS, facts } }));
        expect(mail.length).toBeLessThan(8000);
        expect(mail.isWellFormed()).toBe(true);
        for (const kept of ["allows 13 vcore", "Queue configuration", "Log lines"]) expect(mail).toContain(kept);
      }),
      { seed: 6, numRuns: 15 },
    );
  });
});

describe("planted secrets", () => {
  it.each(Object.keys(PLACES))("of every kind and format do not get from the %s into the mail", async (place) => {
    for (const [kind, arbitrary] of Object.entries(KINDS)) {
      const [planted] = fc.sample(arbitrary, { seed: place.length * 100 + kind.length, numRuns: 1 });
      for (const [name, format] of Object.entries(FORMATS)) {
        const told = PLACES[place](format(planted));
        expect(JSON.stringify(told)).toContain(planted.secret);
        expect(await mailOf(told), `${kind} in ${name}`).not.toContain(planted.secret);
      }
    }
  });

  it.each(Object.entries({ ...PASTED_FORMS, ...SPOKEN_FORMS }))(
    "in %s stay out, and the question stays in",
    async (_, form) => {
      for (const secret of SECRETS) {
        for (const fence of ["\n", "\n```\n"]) {
          const said = `Executors wait in root.etl.${fence}${form.replace("§", secret)}${fence}What did we miss?`;
          const mail = await mailOf(story({ said, facts: {} }));
          expect(mail).not.toContain(secret);
          expect(mail).toMatch(/Executors wait in root.etl.\n.*\nWhat did we miss\?/s);
        }
      }
    },
  );

  it("leave not even a half where the text is cut", async () => {
    await fc.assert(
      fc.asyncProperty(
        plantedText,
        fc.nat(200),
        fc.constantFrom(100, 3900, 5200),
        async ({ secret, text }, shift, cut) => {
          const padded = `${"so it goes ".repeat(600).slice(0, cut - 100 + shift)}\n${text}\n${"and on ".repeat(900)}`;
          const mail = await mailOf(story({ said: padded, facts: {} }));
          expect(mail).not.toContain(secret.slice(0, 10));
        },
      ),
      { seed: 6, numRuns: 40 },
    );
  });
});

it.each([
  ["I found a vulnerability in the admission controller", true],
  ["any user can impersonate another with this annotation", true],
  ["a pod can bypass the queue\nACL", true],
  ["is 1.5 affected by CVE-2024-24786?", true],
  ["my securityContext is ignored and the source of it is unclear, please escalate", false],
  ["how do I bypass the admission controller for one namespace?", false],
])("%j looks like a security report: %s", async (words, expected) => {
  expect(vulnerabilitySign(await draftOf(story({ said: words }))) !== undefined).toBe(expected);
});

describe("a reply from the list", () => {
  it.each([
    [
      "top-posted",
      "Raise it.\r\n\r\nOn Mon, 3 Mar 2025 at 10:00, Bot <bo...@example.test>\r\nwrote:\r\n\r\n> help\r\n",
      "Raise it.",
    ],
    [
      "inline",
      "On 2025/03/03 10:00:00 Bot wrote:\n> why?\n\nQuota.\n\n> > and?\n> so?\nRestart.",
      "Quota.\n\nRestart.",
    ],
    ["signed", "Raise it.\n\n-- \nA Committer", "Raise it."],
    ["from Outlook", `Raise it.\n${"_".repeat(32)}\nFrom: Bot\nSent: Monday\n\nhelp`, "Raise it."],
    ["in Chinese", "调大配额。\n\nBot <bo...@example.test> 于2025年3月3日周一 10:00写道：\n\n> help", "调大配额。"],
    [
      "in HTML",
      "<div>Use &lt;1&gt;<br>now</div><div>On 3 March, Bot wrote:</div><blockquote><p>help</p></blockquote>",
      "Use <1>\nnow",
    ],
    ["with entities", "<p>Don&#8217;t set&#160;it &#x3E; 13 &constructor;</p>", "Don’t set it > 13 &constructor;"],
    ["with YAML", "Try:\n---\nmax:\n  vcore: 15 # > 13", "Try:\n---\nmax:\n  vcore: 15 # > 13"],
  ])("%s keeps its own words only", (_, body, words) => {
    expect(ownWords(body)).toBe(words);
  });

  it("is named after its writer", () => {
    const froms = ['"Ana B" <an...@example.test>', "Ana B via dev <de...@example.test>", ""];
    expect(froms.map(writerOf)).toEqual(["Ana B", "Ana B", "Someone"]);
  });
});
