import type { Chunks } from "../../evidence/bytes/chunks.ts";
import { type Fields, fieldsOf, isFields, itemsOf, parseJson, textOf } from "../../evidence/fields.ts";
import { excerpt } from "../../model/phrases.ts";
import { DEADLINES_PER_READ, PAGE_SIZE } from "../limits.ts";
import { type Endpoint, type HttpReply, textOfBody } from "../transport/endpoint.ts";
import { noneOn, ReadError } from "../transport/read-error.ts";
import type { SharedReads } from "../transport/shared-reads.ts";

export interface ApiResource<Item> {
  /** Such as `batch/v1`, or `v1` for the core group. */
  apiVersion: string;
  resource: string;
  convert: (raw: Fields) => Item;
}

export interface Selection {
  namespace?: string;
  fields?: string;
  labels?: string;
}

export function pathOf(kind: ApiResource<unknown>, namespace?: string, name?: string): string {
  const root = kind.apiVersion.includes("/") ? "apis" : "api";
  const within = namespace === undefined ? "" : `/namespaces/${encodeURIComponent(namespace)}`;
  return `/${root}/${kind.apiVersion}${within}/${kind.resource}${name === undefined ? "" : `/${encodeURIComponent(name)}`}`;
}

export function fieldsOfReply({ text }: HttpReply): Fields | undefined {
  const { value } = parseJson(text);
  return isFields(value) ? value : undefined;
}

/** The API server's reason for a refusal, without the account's name. */
export function refusalOf(reply: HttpReply): ReadError {
  const { status } = reply;
  const message = textOf(fieldsOfReply(reply)?.message);
  if (status === 401) return new ReadError("the API server did not accept the credentials (401)", status);
  if (status === 429)
    return new ReadError("the API server is overloaded, and kept turning the request away (429)", status);
  const [, verb, resource] = /cannot (\w+) resource "([^"]+)"/.exec(message ?? "") ?? [];
  if (status === 403 && resource) return new ReadError(`this account may not ${verb} ${resource} (403)`, status);
  return new ReadError(`the API server answered ${status}${message ? ` (${excerpt(message, 160)})` : ""}`, status);
}

/** Reads of the Kubernetes API, as raw JSON. Equal reads by people who ask at once are made once. */
export class ApiServer {
  readonly endpoint: Endpoint;
  /** Of the kubeconfig's context. */
  readonly ownNamespace: string;
  private readonly shared: SharedReads;

  constructor(endpoint: Endpoint, ownNamespace: string, shared: SharedReads) {
    this.endpoint = endpoint;
    this.ownNamespace = ownNamespace;
    this.shared = shared;
  }

  async call(path: string, body?: unknown): Promise<Fields> {
    const reply = await this.endpoint.fetch(path, { body });
    if (reply.status >= 300) throw refusalOf(reply);
    const fields = fieldsOfReply(reply);
    if (fields) return fields;
    throw new ReadError("the kubeconfig's server did not answer in JSON, as a Kubernetes API server would");
  }

  /** For a log or a watch, which must end within `wholeMs`. */
  async stream(path: string, wholeMs: number): Promise<Chunks> {
    const { status, chunks } = await this.endpoint.open(path, wholeMs);
    if (status >= 300) throw refusalOf({ status, text: await textOfBody(this.endpoint.peer, chunks) });
    return chunks;
  }

  version(): Promise<string | undefined> {
    return this.shared.share("/version", async () => textOf((await this.call("/version")).gitVersion));
  }

  /** Gives nothing for an object that does not exist. */
  get<Item>(kind: ApiResource<Item>, namespace: string, name: string): Promise<Item | undefined> {
    const path = pathOf(kind, namespace, name);
    return this.shared.share(path, () => this.call(path).then(kind.convert, noneOn(404)));
  }

  /** Each page is converted as it arrives, so that only one is ever held as raw JSON. */
  list<Item>(kind: ApiResource<Item>, { namespace, fields, labels }: Selection = {}): Promise<readonly Item[]> {
    const query = new URLSearchParams({ limit: String(PAGE_SIZE) });
    if (fields !== undefined) query.set("fieldSelector", fields);
    if (labels !== undefined) query.set("labelSelector", labels);
    const path = pathOf(kind, namespace);
    return this.shared.share(`${path}?${query}`, async () => {
      const mostMs = this.endpoint.deadlineMs * DEADLINES_PER_READ;
      const started = performance.now();
      const items: Item[] = [];
      while (performance.now() - started < mostMs) {
        const page = await this.call(`${path}?${query}`);
        if (!("items" in page)) throw new ReadError(`the API server's list of ${kind.resource} was not a list`);
        for (const raw of itemsOf(page.items)) items.push(kind.convert(raw));
        const next = textOf(fieldsOf(page.metadata).continue);
        if (next === undefined) return items;
        query.set("continue", next);
      }
      throw new ReadError(`listing ${kind.resource} took more than ${mostMs / 1000} s`);
    });
  }
}
