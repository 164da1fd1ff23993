import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32, gzipSync } from "node:zlib";
import fc from "fast-check";
import { pack } from "tar-stream";
import { describe, expect, it } from "vitest";
import { MOST_ENTRIES, MOST_LAYERS } from "../../src/evidence/limits.ts";
import { readInputs } from "../../src/evidence/read-inputs.ts";
import { InputError } from "../../src/model/input-error.ts";
import { recording } from "../support/recordings.ts";
import { scratchFile, scratchFolder } from "../support/scratch.ts";
import { readFile, readPaste } from "./reading.ts";

const recorded = recording("1.9.0/volume-in-other-zone");
const [dump, described] = [recorded.text("dump"), recorded.text("describe")];
const PICTURE = Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1");

type Files = Record<string, string | Buffer>;

function tarOf(files: Files): Promise<Buffer> {
  const archive = pack();
  for (const [name, content] of Object.entries(files)) archive.entry({ name }, content);
  archive.finalize();
  return buffer(archive);
}

/** Stored entries: each after its local header, then the directory and its end record. */
function zipOf(files: Files): Buffer {
  const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  let [body, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [name, content] of Object.entries(files)) {
    const size = Buffer.byteLength(content);
    const header = Buffer.concat([Buffer.alloc(10), words(crc32(content), size, size, name.length)]);
    const entry = [words(0x02014b50), Buffer.alloc(2), header, Buffer.alloc(10), words(body.length), Buffer.from(name)];
    directory = Buffer.concat([directory, ...entry]);
    body = Buffer.concat([body, words(0x04034b50), header, Buffer.from(name), Buffer.from(content)]);
  }
  const end = words(0x06054b50, 0, Object.keys(files).length * 0x10001, directory.length, body.length);
  return Buffer.concat([body, directory, end, Buffer.alloc(2)]);
}

describe("a file that cannot be used", () => {
  const aliases = Array.from({ length: 9 }, (_, at) => `a${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`)}]`);
  it.each([
    ["nothing", "", "is empty"],
    ["a picture", PICTURE, "is a picture"],
    ["a program", Buffer.alloc(500, 1), "is a binary file"],
    ["xz", Buffer.from("\xfd7zXZ\0", "latin1"), "packed in a format that I cannot open"],
    ["the web UI", "<!doctype html><html><title>YuniKorn</title>", "port 9080"],
    ["a long table", "a,b,c\n".repeat(100_000), "not something that I can read"],
    ["half a dump", dump.slice(0, dump.length / 2), "starts as a state dump but is cut off"],
    ["a dump with a line missing", dump.replace(/"queuename": ?/, ""), "is not valid JSON"],
    ["broken YAML", "apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\n   labels: [", "cannot be read as YAML"],
    [
      "YAML that expands without end",
      ["kind: Pod", "a0: &a0 x", ...aliases].join("\n"),
      "aliases expand past the limit",
    ],
    ["gzip that expands without end", gzipSync(Buffer.from('{"a": "'.padEnd(2 ** 26, "a"))), "decompression bomb"],
    ["half a zip", zipOf({ dump }).subarray(0, 900), "zip archive that is cut off"],
    ["half a gzip", gzipSync(dump).subarray(0, 900), "gzip file that is cut off"],
    [
      "too many layers",
      Array(MOST_LAYERS + 1)
        .fill(0)
        .reduce((bytes) => gzipSync(bytes), dump),
      "layers deep",
    ],
  ])("is refused with its cause when it is %s", async (_, content, cause) => {
    const error = await readFile(content).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(cause);
  });

  it("is named when it does not exist", async () => {
    const path = join(scratchFolder(), "missing");
    await expect(readInputs([{ name: "missing", path }])).rejects.toThrow("missing does not exist");
  });

  it("does not keep the others from being read", async () => {
    const inputs = [{ name: "screenshot", path: scratchFile(PICTURE) }, ...recorded.inputs("dump")];
    const { evidence, problems } = await readInputs(inputs);
    expect(evidence.queues?.has("root")).toBe(true);
    expect(problems).toMatchObject([{ name: "screenshot" }]);
  });

  it("does not keep the others from being read when it is given as text", async () => {
    const inputs = [{ name: "paste", text: `kind: Pod\nspec: ${"[".repeat(200)}` }, ...recorded.inputs("dump")];
    const { evidence, problems } = await readInputs(inputs);
    expect(evidence.queues?.has("root")).toBe(true);
    expect(problems).toMatchObject([{ name: "paste", message: expect.stringContaining("levels deep") }]);
  });
});

describe("several files", () => {
  const files = { "a/dump.gz": gzipSync(dump), "../pod": described, picture: PICTURE, "__MACOSX/._pod": "\0\0\0" };
  it.each([
    ["a zip", async () => zipOf(files)],
    ["a gzipped tar", async () => gzipSync(await tarOf(files))],
    ["a tar in a zip", async () => zipOf({ inner: await tarOf(files) })],
  ])("are read from %s", async (_, packed) => {
    const { evidence, problems } = await readFile(await packed());
    expect(evidence.sources.map(({ kind }) => kind).sort()).toEqual(["describe", "dump"]);
    expect(problems).toMatchObject([{ message: expect.stringMatching(/^picture in .*is a picture/) }]);
  });

  it("are read from a folder, without its hidden files", async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "inner"));
    writeFileSync(join(folder, "inner", "anything"), dump);
    writeFileSync(join(folder, ".DS_Store"), PICTURE);
    expect(await readInputs([{ name: "folder", path: folder }])).toMatchObject({
      evidence: { sources: [{ kind: "dump" }] },
      problems: [],
    });
  });

  it("are read up to a limit, which is stated", async () => {
    const many = Object.fromEntries(Array.from({ length: MOST_ENTRIES }, (_, at) => [`.hidden-${at}`, "x"]));
    const { evidence, problems } = await readFile(await tarOf({ dump, ...many }));
    expect(evidence.queues?.has("root")).toBe(true);
    expect(problems).toMatchObject([{ message: expect.stringContaining(`limit of ${MOST_ENTRIES} files`) }]);
  });
});

describe("damaged input is read or refused, and never crashes the reader", () => {
  const readOrRefuse = (text: string) =>
    readPaste(text).then(
      ({ evidence }) => evidence.sources.length < 10,
      (error) => error instanceof InputError || Promise.reject(error),
    );

  it.each(["kubernetes", "dump"] as const)("with values of the wrong type in %s", async (file) => {
    const document = recorded.json(file);
    const wrong = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom("1e999", "-", "__proto__", 1e300, [[]], [null]),
    );
    const property = fc.asyncProperty(fc.integer({ min: 3, max: 200 }), fc.nat(), wrong, (every, offset, value) => {
      let count = offset;
      const marked = JSON.stringify(document, (key, was) => (key !== "" && ++count % every === 0 ? "WRONG" : was));
      return readOrRefuse(marked.replaceAll('"WRONG"', () => JSON.stringify(value)));
    });
    await fc.assert(property, { seed: 4, numRuns: 300 });
  });

  it("with lines of a description dropped, moved and cut", async () => {
    const lines = described.split("\n");
    const edit = fc.tuple(fc.nat(lines.length - 1), fc.nat(lines.length - 1), fc.nat(12), fc.nat(80));
    const property = fc.asyncProperty(fc.array(edit, { maxLength: 12 }), (edits) => {
      const edited = [...lines];
      for (const [to, from, start, end] of edits) edited[to] = lines[from].slice(start, end);
      return readOrRefuse(edited.join("\n"));
    });
    await fc.assert(property, { seed: 5, numRuns: 500 });
  });
});
