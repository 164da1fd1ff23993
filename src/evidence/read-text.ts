import { indexBy } from "../model/collections.ts";
import { InputError } from "../model/input-error.ts";
import { type Chunks, chunksOfText, type Peeked, textWithin } from "./bytes/chunks.ts";
import { takeConfigFile } from "./config/add-config.ts";
import { addContents, type Contents, hasDocuments, noContents, type Problem } from "./contents.ts";
import { formatLimit, MOST_TEXT_BYTES } from "./limits.ts";
import { looksLikeLog } from "./log/recognise.ts";
import { identify } from "./text/identify.ts";
import { startMissing, startsInsideJson } from "./text/json-pieces.ts";
import { addLargeJson, startOfJson } from "./text/large-json.ts";
import { takeDocuments } from "./text/segments.ts";
import { manifestsAmong, manifestsWithin } from "./workloads/pasted.ts";

export type ReadLog = (name: string, utf8Chunks: AsyncIterable<Buffer>) => Promise<void>;

export interface TextSink {
  contents: Contents;
  readLog?: ReadLog;
  /** Files of which nothing was recognised. Alone they are told of in the answer, and beside others in a note. */
  unread: Problem[];
}

const SIGN_OF_A_DOCUMENT =
  /^[ \t>-]*(?:apiVersion:|kind:|partitions:|Name:\s|Events:|(?:NAMESPACE\s+)?(?:LAST SEEN|NAME\s+READY)\s)/m;

function somethingElse(name: string, head: string): InputError {
  const what = identify(head)?.what;
  return new InputError(
    `${name} is not something that I can read${what ? `: it is ${what}` : ""}. Send a scheduler log, a state dump, queues.yaml, or the output of kubectl describe pod, kubectl get events or kubectl get -o json.`,
  );
}

function refuseWebPage(name: string, head: string): void {
  if (!/^\s*<(?:!doctype html|html)/i.test(head)) return;
  throw new InputError(
    /slack/i.test(head)
      ? `${name} is Slack's sign-in page and not the file, which happens when the app lacks the files:read scope. Add the scope, reinstall the app and send the file again.`
      : `${name} is a web page and not the data behind it. The scheduler's REST API is on port 9080; save its reply with curl.`,
  );
}

async function addLog({ contents, readLog }: TextSink, name: string, chunks: Chunks): Promise<void> {
  contents.logNames.push(name);
  await readLog?.(name, chunks);
}

async function collect(name: string, chunks: Chunks): Promise<string> {
  const text = await textWithin(chunks, MOST_TEXT_BYTES);
  if (text !== undefined) return text;
  throw new InputError(
    `${name} is over the limit of ${formatLimit(MOST_TEXT_BYTES)} for YAML and tables. Send the output of kubectl get with -o json, which may be far larger.`,
  );
}

/** A text that is small enough to hold prose, log lines and several documents at once. Gives the prose. */
export async function readMixedText(sink: TextSink, name: string, text: string): Promise<string> {
  const found = noContents();
  const leftovers = takeDocuments(found, name, text);
  const isLog = looksLikeLog(text);
  if (isLog && !hasDocuments(found) && !text.includes("```")) {
    await addLog(sink, name, chunksOfText(text));
    return "";
  }
  found.manifests.push(...manifestsWithin(found.manifests), ...manifestsAmong(name, isLog ? [] : leftovers));
  addContents(sink.contents, found);
  const logs = leftovers.filter(looksLikeLog);
  if (logs.length > 0) await addLog(sink, name, chunksOfText(`${logs.join("\n")}\n`));
  if (logs.length + found.problems.length === 0 && !hasDocuments(found)) return text.trim();
  return leftovers.filter((leftover) => !looksLikeLog(leftover)).join("\n");
}

/** Of another program's log: its start, which shows whose it is, and each kind of warning or error once. */
function complaintsIn(log: string): string {
  const lines = log.split("\n").map((line) => line.slice(0, 1000));
  const complaints = lines.filter((line) => /WARN|ERROR|Exception|Error/.test(line));
  const kinds = indexBy(complaints, (line) => line.replace(/\d+/g, ""));
  return [...lines.slice(0, 40), ...[...kinds.values()].slice(-200)].join("\n");
}

async function readLargeText(sink: TextSink, name: string, head: string, chunks: Chunks): Promise<void> {
  if (looksLikeLog(head)) return addLog(sink, name, chunks);
  const found = noContents();
  const isColoured = head.includes("\x1b[");
  if (startsInsideJson(head)) throw new InputError(startMissing(name));
  if (startOfJson(head) !== undefined) await addLargeJson(found, name, head, chunks);
  else if (SIGN_OF_A_DOCUMENT.test(head) || isColoured) takeDocuments(found, name, await collect(name, chunks));
  else if (identify(head)?.isLog) found.prose.push(complaintsIn(await collect(name, chunks)));
  if (!hasDocuments(found) && found.problems.length + found.prose.length === 0) throw somethingElse(name, head);
  addContents(sink.contents, found);
}

/** A file's text, in UTF-8. Prose counts only in a file that was named itself, and not in a folder or an archive. */
export async function readTextFile(sink: TextSink, name: string, file: Peeked, takesProse: boolean): Promise<void> {
  const head = file.head.toString();
  refuseWebPage(name, head);
  if (!file.isWhole) return readLargeText(sink, name, head, file.chunks);
  if (head.trim() === "") throw new InputError(`${name} is empty. Check that the command that made it worked.`);

  const { contents } = sink;
  const count = (): number =>
    contents.parts.length +
    contents.bundles.length +
    contents.manifests.length +
    contents.pieces.filter(({ kind }) => kind !== "objects").length +
    contents.logNames.length +
    contents.problems.length;
  const before = count();
  const configs = contents.configs.length;
  const prose = await readMixedText(sink, name, head);
  const found = contents.configs.length - configs;
  if (found > 0 && count() - before === found && !head.includes("```")) takeConfigFile(contents, name, head);
  if (count() === before && !takesProse) throw somethingElse(name, head);
  const what = count() === before && identify(head)?.what;
  if (what) sink.unread.push({ name, message: `${name} is ${what}, so I have not used it.` });
  // What is left beside a damaged document is more of it.
  if (contents.problems.at(-1)?.name === name && !hasDocuments(contents)) return;
  if (takesProse && prose !== "") contents.prose.push(prose);
}
