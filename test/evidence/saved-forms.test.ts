import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { MOST_TEXT_BYTES } from "../../src/evidence/limits.ts";
import { recording } from "../support/recordings.ts";
import { evidenceOf, readFile, readPaste } from "./reading.ts";

const recorded = recording("1.9.0/queue-full+taint");
const listing = recorded.json("kubernetes");
const pod = listing.items.find(({ kind, metadata }) => kind === "Pod" && metadata.name === recorded.target.name);
const configMap = listing.items.find(({ data }) => data?.["queues.yaml"]);
const manyEvents = Array(30).fill(listing.items.filter(({ kind }) => kind === "Event"));
const long = { ...listing, items: [...listing.items, ...manyEvents.flat()] };
const described = recorded.text("describe");

const SAMPLES = {
  "a list in JSON": `${JSON.stringify(listing, null, 4)}\n`,
  "a long list in JSON": `${JSON.stringify(long, null, 4)}\n`,
  "a list in YAML": stringify(listing, { indentSeq: false, lineWidth: 0 }),
  "a long list in YAML": stringify(long, { indentSeq: false, lineWidth: 0, aliasDuplicateObjects: false }),
  "a pod in YAML": stringify(pod, { indentSeq: false }),
  "a ConfigMap": stringify(configMap),
  "a state dump": recorded.text("dump"),
  "a description": described,
};
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
const SAVED: Record<string, (text: string) => string | Buffer> = {
  "with Windows line ends": (text) => text.replaceAll("\n", "\r\n"),
  "by Notepad": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "by PowerShell": (text) => utf16(text.replaceAll("\n", "\r\n")),
  "in big-endian UTF-16": (text) => utf16(text).swap16(),
  gzipped: (text) => gzipSync(text),
  "between two prompts": (text) => `me@laptop:~$ kubectl get it -n team\n${text}me@laptop:~$ `,
  "under a warning": (text) => `Warning: Use tokens from the TokenRequest API instead.\n${text}`,
  "in colour": (text) => text.replace(/^( *"?\w+"?):/gm, "\x1b[34;1m$1\x1b[0m:"),
};
const PASTED: Record<string, (text: string) => string> = {
  "in a fence": (text) => `why is this stuck?\n\`\`\`${text}\`\`\`\nthanks`,
  "in a fence with a language": (text) => `\`\`\`yaml\n${text}\n\`\`\``,
  "between sentences": (text) => `Here is what I see:\n\n${text}\nAny idea what is wrong here?`,
  "quoted in mail": (text) => `On Monday someone wrote:\n${text.replace(/^/gm, "> ")}`,
  indented: (text) => text.replace(/^(?=.)/gm, "    "),
  "with no-break spaces": (text) => text.replace(/^ +/gm, (indent) => "\u00a0".repeat(indent.length)),
};

it("reads a description that was saved from a web page, with no-break spaces", async () => {
  expect(await evidenceOf(described.replaceAll(" ", "\u00a0"))).toEqual(await evidenceOf(described));
});

describe.each(Object.entries(SAMPLES))("%s", (kind, text) => {
  it.each(Object.entries(SAVED))("reads the same when saved %s", async (_, save) => {
    const [clean, { evidence, problems }] = [await evidenceOf(text), await readFile(save(text))];
    expect(clean.sources).toHaveLength(1);
    expect(problems).toEqual([]);
    expect(evidence).toEqual(clean);
  });

  it.each(kind.includes("long") ? [] : Object.entries(PASTED))("reads the same when pasted %s", async (_, paste) => {
    const { evidence, problems } = await readPaste(paste(text));
    expect(problems).toEqual([]);
    expect(evidence).toEqual(await evidenceOf(text));
  });
});

it.each(["a list", "a long list"])("reads %s the same in YAML as in JSON", async (kind) => {
  expect(await evidenceOf(SAMPLES[`${kind} in YAML`])).toEqual(await evidenceOf(SAMPLES[`${kind} in JSON`]));
});

it.each(Object.keys(SAMPLES).filter((kind) => kind.includes("long")))("reads %s the same as text", async (kind) => {
  expect(await readPaste(SAMPLES[kind])).toEqual(await readFile(SAMPLES[kind]));
});

it("holds a long text to the limit of a file", async () => {
  await expect(readPaste("kind: List\n".padEnd(MOST_TEXT_BYTES + 1, "# more\n"))).rejects.toThrow("limit of 32 MiB");
});

it("reads a manifest with a comment that has no space before it, as kubectl does", async () => {
  const text = 'kind: Pod\nmetadata:\n  name: "a"#mine\n';
  expect(await readFile(text)).toMatchObject({ manifests: [{ object: { metadata: { name: "a" } } }], problems: [] });
});

it("takes the question, the description and the configuration out of one message", async () => {
  const config = configMap.data["queues.yaml"];
  const reading = await readPaste(`my pod is stuck\n\`\`\`${described}\`\`\`\nwith this config\n\`\`\`${config}\`\`\``);
  expect(reading.prose).toEqual(["my pod is stuck\nwith this config"]);
  expect(reading.configs.map(({ text }) => text)).toEqual([config]);
  expect([...(reading.evidence.pods?.keys() ?? [])]).toEqual([recorded.pod]);
});

it.each([
  "note: this is only a question",
  "What does {this} mean?",
  "Name: Ada\nI have a question about queues",
  "partitions: can I have more than one of them?",
])("leaves %j as prose", async (text) => {
  expect(await readPaste(text)).toMatchObject({ prose: [text], problems: [], evidence: { sources: [] } });
});
