import { z } from "zod";

const TIMEOUT_MS = 20_000;
const MOST_BYTES = 4 * 2 ** 20;
const HEADER_BYTES = 64 * 1024;
const USUAL_PAUSE_MS = 15 * 60_000;
const LONGEST_PAUSE_MS = 6 * 3_600_000;

const text = z.string().catch("");
const ENTRY = z.object({
  mid: z.string().min(1),
  "message-id": text,
  subject: text,
  epoch: z.number().catch(0),
  children: z.array(z.unknown()).catch([]),
});
const SEARCH = z.object({ emails: z.array(z.unknown()) });
const THREAD = z.object({ thread: ENTRY });
const EMAIL = z.object({ from: text, body: z.string().nullable() });

export interface ArchivedMail {
  /** The archive's own id. */
  mid: string;
  messageId: string;
  subject: string;
  epoch: number;
}

/** The archive gave no usable answer. `pauseMs` is set when it asked to be left alone. */
export class ArchiveError extends Error {
  override readonly name: string = "ArchiveError";
  readonly pauseMs?: number;

  constructor(message: string, pauseMs?: number) {
    super(`the list's archive ${message}`);
    this.pauseMs = pauseMs;
  }
}

/** Every entry of these trees. One that is not well formed is passed over. */
function flatten(roots: readonly unknown[]): ArchivedMail[] {
  const entries: ArchivedMail[] = [];
  const waiting = [...roots];
  for (const raw of waiting) {
    const { data } = ENTRY.safeParse(raw);
    if (!data) continue;
    const { mid, subject, epoch } = data;
    entries.push({ mid, subject, epoch, messageId: data["message-id"].trim() || mid });
    for (const child of data.children) waiting.push(child);
  }
  return entries;
}

function refusal({ status, headers }: Response): ArchiveError {
  if (status !== 429) return new ArchiveError(`answered ${status}`);
  const askedMs = Number(headers.get("retry-after")) * 1000;
  return new ArchiveError("asked for a pause", Math.min(askedMs > 0 ? askedMs : USUAL_PAUSE_MS, LONGEST_PAUSE_MS));
}

/** One list in Pony Mail (Foal), read without signing in. */
export class Archive {
  readonly #url: string;
  readonly #list: string;
  readonly #domain: string;

  constructor(url: string, address: string) {
    this.#url = url.replace(/\/$/, "");
    [this.#list = "", this.#domain = ""] = address.toLowerCase().split("@");
  }

  linkTo({ mid }: ArchivedMail): string {
    return `${this.#url}/thread/${encodeURIComponent(mid)}`;
  }

  /** The search is by word, so its hits are checked. */
  async withToken(token: string): Promise<ArchivedMail[]> {
    const query = { list: this.#list, domain: this.#domain, header_subject: token, emailsOnly: "1", d: "lte=60d" };
    const found = await this.#json("stats", query, SEARCH);
    if (!found) throw new ArchiveError("answered 404 to a search");
    return flatten(found.emails).filter(({ subject }) => subject.includes(token));
  }

  /** The mail and all that follow from it, or none until it is archived. The reply's `emails` has only the root. */
  async thread(messageId: string): Promise<ArchivedMail[]> {
    const found = await this.#json("thread", { id: messageId, listid: `<${this.#list}.${this.#domain}>` }, THREAD);
    return found ? flatten([found.thread]) : [];
  }

  async read({ mid }: ArchivedMail): Promise<{ from: string; body: string } | undefined> {
    const email = await this.#json("email", { id: mid }, EMAIL);
    return email && { from: email.from, body: email.body ?? "" };
  }

  /** Only the raw message shows an out-of-office reply for what it is. */
  async isAutomatic({ mid }: ArchivedMail): Promise<boolean> {
    const [headers = ""] = ((await this.#get("source", { id: mid }, HEADER_BYTES)) ?? "").split(/\r?\n\r?\n/, 1);
    return /^Auto-Submitted:[ \t]*auto-/im.test(headers);
  }

  async #json<Shape>(name: string, query: Record<string, string>, shape: z.ZodType<Shape>): Promise<Shape | undefined> {
    const body = await this.#get(name, query, MOST_BYTES);
    try {
      return body === undefined ? undefined : shape.parse(JSON.parse(body));
    } catch {
      throw new ArchiveError(`answered ${name}.lua with something other than Pony Mail's JSON`);
    }
  }

  /** Gives nothing for a 404, and stops reading after `mostBytes`. */
  async #get(name: string, query: Record<string, string>, mostBytes: number): Promise<string | undefined> {
    try {
      const response = await fetch(`${this.#url}/api/${name}.lua?${new URLSearchParams(query)}`, {
        headers: { "user-agent": "yunikorn-bot (follows the threads that its users started)" },
        redirect: "manual",
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      if (!response.ok) await response.body?.cancel();
      if (response.status === 404) return undefined;
      if (!response.ok) throw refusal(response);
      const chunks: Uint8Array[] = [];
      let bytes = 0;
      for await (const chunk of response.body ?? []) {
        chunks.push(chunk);
        bytes += chunk.length;
        if (bytes > mostBytes) break;
      }
      return Buffer.concat(chunks).toString();
    } catch (error) {
      throw error instanceof ArchiveError ? error : new ArchiveError("cannot be reached");
    }
  }
}
