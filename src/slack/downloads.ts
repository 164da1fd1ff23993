import { createWriteStream } from "node:fs";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { webApi } from "@slack/bolt";
import { type Dispatcher, request } from "undici";
import type { FetchedFile, FileRef } from "../model/conversation.ts";
import { InputError } from "../model/input-error.ts";
import { excerpt, formatDuration } from "../model/phrases.ts";
import { canvasText } from "./canvas.ts";
import { isRefusal, persist, refusalOf } from "./web-api.ts";

export interface DownloadLimits {
  bytes: number;
  deadlineMs: number;
  silenceMs: number;
}

const LIMITS: DownloadLimits = { bytes: 2 ** 30, deadlineMs: 600_000, silenceMs: 30_000 };
/** It is turned into text in the thread that keeps the socket alive. */
const CANVAS_BYTES = 4 * 2 ** 20;
const MOST_REDIRECTS = 5;
const LOOK_UP_PATIENCE_MS = 30_000;

const GONE = "it has been deleted, or I may not see it. Please upload it again";
const NO_SCOPE = "An administrator needs to add the `files:read` scope to this app and reinstall it";
const SIGN_IN = `Slack sent its sign-in page instead. ${NO_SCOPE}`;

class Unreadable extends Error {}

function tooLarge(bytes: number): Unreadable {
  const limit = `${bytes / 2 ** 20} MiB`;
  return new Unreadable(`it is larger than my limit of ${limit} for an upload. Please gzip it, or send a part`);
}

/** Gives the number of bytes. */
async function receive(body: Dispatcher.ResponseData["body"], path: string, most: number): Promise<number> {
  let received = 0;
  body.on("data", (chunk: Buffer) => {
    received += chunk.length;
    if (received > most) body.destroy(tooLarge(most));
  });
  await pipeline(body, createWriteStream(path, { mode: 0o600, highWaterMark: 1 << 20 }));
  return received;
}

/** Whether the bot's token may go to this address. */
export function isSlack(url: URL, apiUrl: string): boolean {
  if (url.origin === new URL(apiUrl).origin) return true;
  return url.protocol === "https:" && url.port === "" && /(?:^|\.)slack(?:-gov)?\.com$/.test(url.hostname);
}

/** Brings uploaded files to disk, each in a private folder whose path starts with `prefix`. */
export class Downloads {
  readonly #client: webApi.WebClient;
  readonly #prefix: string;
  readonly #limits: DownloadLimits;

  constructor(client: webApi.WebClient, prefix: string, limits: DownloadLimits = LIMITS) {
    this.#client = client;
    this.#prefix = prefix;
    this.#limits = limits;
  }

  /** Removes what a crash left behind. */
  async sweep(): Promise<void> {
    const parent = dirname(this.#prefix);
    const leftovers = (await readdir(parent)).filter((name) => name.startsWith(basename(this.#prefix)));
    await Promise.allSettled(leftovers.map((name) => rm(join(parent, name), { recursive: true })));
  }

  async fetch({ id, name }: FileRef): Promise<FetchedFile> {
    let folder: string | undefined;
    async function release(): Promise<void> {
      if (folder) await rm(folder, { recursive: true, force: true });
    }
    try {
      const file = await this.#lookUp(id);
      folder = await mkdtemp(this.#prefix);
      const path = join(folder, "upload");
      const response = await this.#open(new URL(file.url));
      await (file.isCanvas ? this.#saveCanvas(response, path) : this.#save(response, file.size, path));
      return { name: file.name ?? name, path, release };
    } catch (error) {
      await release();
      throw new InputError(`I could not read \`${excerpt(name, 80)}\`: ${this.#explain(error)}.`, { cause: error });
    }
  }

  async #lookUp(id: string): Promise<{ name?: string; url: string; size: number; isCanvas: boolean }> {
    const { file = {} } = await persist(() => this.#client.files.info({ file: id }), {
      patienceMs: LOOK_UP_PATIENCE_MS,
    });
    const { name, mode, size = 0, url_private_download: url = file.url_private } = file;
    if (mode === "hidden_by_limit")
      throw new Unreadable("this workspace's plan hides older files. Please upload it again");
    if (file.is_external) throw new Unreadable("it is a link to another service. Please upload the file itself");
    if (mode === "list") throw new Unreadable("it is a Slack list. Please paste the rows that matter");
    if (mode === "tombstone" || !url) throw new Unreadable(GONE);
    if (size > this.#limits.bytes) throw tooLarge(this.#limits.bytes);
    return { name, url, size, isCanvas: mode === "quip" || mode === "canvas" };
  }

  /** Redirects are followed by hand, to decide at each address whether it gets the token. */
  async #open(start: URL): Promise<Dispatcher.ResponseData> {
    const { slackApiUrl, token } = this.#client;
    const { deadlineMs, silenceMs } = this.#limits;
    const timing = { signal: AbortSignal.timeout(deadlineMs), headersTimeout: silenceMs, bodyTimeout: silenceMs };
    let url = start;
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      if (url.protocol !== "https:" && url.protocol !== new URL(slackApiUrl).protocol) break;
      const headers = isSlack(url, slackApiUrl) ? { authorization: `Bearer ${token}` } : {};
      const response = await request(url, { headers, ...timing });
      const { statusCode } = response;
      const { location } = response.headers;
      if (statusCode === 200) return response;
      await response.body.dump();
      if (statusCode === 404 || statusCode === 410) throw new Unreadable(GONE);
      if (statusCode >= 400 || typeof location !== "string") {
        throw new Unreadable(`Slack answered HTTP ${statusCode}. Please try again in a moment`);
      }
      url = new URL(location, url);
    }
    throw new Unreadable("Slack's address for it does not lead to a file. Please upload it again");
  }

  async #save({ body, headers }: Dispatcher.ResponseData, size: number, path: string): Promise<void> {
    const received = await receive(body, path, this.#limits.bytes);
    if (received !== size && String(headers["content-type"]).startsWith("text/html")) throw new Unreadable(SIGN_IN);
    if (received < size) throw new Unreadable("the download broke off. Please try again");
  }

  /** A canvas comes as HTML, and not in the size that Slack states. */
  async #saveCanvas({ body }: Dispatcher.ResponseData, path: string): Promise<void> {
    await receive(body, path, Math.min(CANVAS_BYTES, this.#limits.bytes));
    const text = canvasText(await readFile(path, "utf8"));
    if (text === undefined) throw new Unreadable("Slack did not let me open that canvas. Please paste what it says");
    await writeFile(path, text);
  }

  #explain(error: unknown): string {
    if (error instanceof Unreadable) return error.message;
    if (refusalOf(error) === "missing_scope") return `I may not read files. ${NO_SCOPE}`;
    if (isRefusal(error, /not_found|deleted|not_visible|access_denied/)) return GONE;
    const { code, name, syscall } = error as NodeJS.ErrnoException;
    if (/^(?:ENOSPC|EDQUOT|EFBIG)$/.test(String(code))) return "my disk is full. Please tell whoever runs this bot";
    if (syscall === "mkdtemp") return "I cannot write to my temporary folder. Please tell whoever runs this bot";
    if (name === "TimeoutError")
      return `the download took over ${formatDuration(this.#limits.deadlineMs)}. Please gzip it`;
    return "Slack did not deliver it. Please try again in a moment";
  }
}
