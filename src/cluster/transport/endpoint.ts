import http, { type ClientRequest, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import https from "node:https";
import { pipeline, Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { createGunzip } from "node:zlib";
import { type Chunks, textWithin } from "../../evidence/bytes/chunks.ts";
import { formatLimit } from "../../evidence/limits.ts";
import { MOST_REPLY_BYTES } from "../limits.ts";
import { agentFor, type Destination, proxyFailure, proxyHeadersOf, proxyRefusal, relayOf } from "./agent.ts";
import { proxyFor } from "./proxy.ts";
import { networkFailure, ReadError, Silence, tooSlow } from "./read-error.ts";
export interface HttpReply {
  status: number;
  text: string;
}

interface StreamedReply {
  status: number;
  chunks: Chunks;
}

export interface Call {
  /** A form, or else JSON. It makes the request a POST. */
  body?: unknown;
  /** Who is waited for, where the server only passes the request on. */
  awaited?: string;
}

/** A destination, and the credentials for it. */
export interface Way extends Destination {
  headers?: OutgoingHttpHeaders;
}

export interface WaySource {
  current(): Promise<Way>;
  /** After a 401. Gives nothing if there are no other credentials to try. */
  renew?(refused: Way): Promise<Way | undefined>;
}

/** A server that is known by its URL, behind the environment's proxy if there is one. */
export function wayTo(url: URL, more: Pick<Way, "tls" | "headers"> = {}): WaySource {
  return { current: async () => ({ url, proxy: proxyFor(url), ...more }) };
}

export async function textOfBody(peer: string, chunks: Chunks): Promise<string> {
  const text = await textWithin(chunks, MOST_REPLY_BYTES);
  if (text !== undefined) return text;
  throw new ReadError(`${peer} sent a reply over the limit of ${formatLimit(MOST_REPLY_BYTES)}`);
}

/** How long a server that sheds load, or is starting or stopping, wants us to wait. */
function retryAfterMs({ statusCode = 0, headers }: IncomingMessage): number | undefined {
  const asked = headers["retry-after"];
  if (statusCode !== 429 && (statusCode < 500 || asked === undefined)) return undefined;
  return Math.max(100, 1000 * (/^\d+$/.test(asked ?? "") ? Number(asked) : 1));
}

/** The scheduler and the API server refuse in JSON. */
function isProxysOwn({ statusCode = 0, headers }: IncomingMessage): boolean {
  return [403, 407, 502, 503, 504].includes(statusCode) && !headers["content-type"]?.includes("json");
}

/** One request, over all its tries. */
interface Exchange extends Call {
  path: string;
  signal: AbortSignal;
  request?: ClientRequest;
}

/** One HTTP server, with kept connections and a deadline on every request. Redirects are not followed. */
export class Endpoint {
  /** Such as `the API server`. */
  readonly peer: string;
  readonly deadlineMs: number;
  private readonly ways: WaySource;
  private pool?: { destination: string; agent: http.Agent };

  constructor(peer: string, ways: WaySource, deadlineMs: number) {
    this.peer = peer;
    this.ways = ways;
    this.deadlineMs = deadlineMs;
  }

  async fetch(path: string, call: Call = {}): Promise<HttpReply> {
    const { status, chunks } = await this.open(path, this.deadlineMs, call);
    return { status, text: await textOfBody(this.peer, chunks) };
  }

  /** The reply must start within the deadline, and end within `wholeMs`. The caller must read the chunks. */
  async open(path: string, wholeMs: number, call: Call = {}): Promise<StreamedReply> {
    const way = await this.ways.current();
    const reply = await this.openBy(way, path, wholeMs, call);
    if (reply.status !== 401) return reply;
    const text = await textOfBody(this.peer, reply.chunks);
    const renewed = await this.ways.renew?.(way);
    if (renewed) return this.openBy(renewed, path, wholeMs, call);
    return { status: reply.status, chunks: Readable.from([Buffer.from(text)]) };
  }

  close(): void {
    this.pool?.agent.destroy();
  }

  private async openBy(way: Way, path: string, wholeMs: number, call: Call): Promise<StreamedReply> {
    const { peer, deadlineMs } = this;
    const controller = new AbortController();
    const { signal } = controller;
    const exchange: Exchange = { ...call, path, signal };
    const limit = (ms: number, why: () => ReadError): NodeJS.Timeout =>
      setTimeout(() => controller.abort(why()), ms).unref();
    const failure = (error: unknown): ReadError => networkFailure(peer, signal.aborted ? signal.reason : error);
    const endsAt = performance.now() + deadlineMs;
    const toStart = limit(deadlineMs, () => this.whyNoReply(way, exchange));
    const toEnd = limit(wholeMs, () => new ReadError(tooSlow(call.awaited ?? peer, wholeMs)));
    try {
      let response = await this.send(way, exchange);
      for (let ms = retryAfterMs(response); ms && performance.now() + ms < endsAt; ms = retryAfterMs(response)) {
        response.resume();
        await sleep(ms, undefined, { signal });
        response = await this.send(way, exchange);
      }
      const relay = relayOf(way);
      if (relay && isProxysOwn(response)) {
        response.resume();
        throw proxyRefusal(relay, response.statusCode);
      }
      const body =
        response.headers["content-encoding"] === "gzip" ? pipeline(response, createGunzip(), () => {}) : response;
      async function* chunks(): Chunks {
        try {
          yield* body;
        } catch (error) {
          throw failure(error);
        } finally {
          clearTimeout(toEnd);
        }
      }
      return { status: response.statusCode ?? 0, chunks: chunks() };
    } catch (error) {
      clearTimeout(toEnd);
      throw failure(error);
    } finally {
      clearTimeout(toStart);
    }
  }

  private whyNoReply({ proxy }: Way, { request, awaited }: Exchange): ReadError {
    const within = `within ${this.deadlineMs / 1000} s`;
    if (proxy && !request?.socket) return proxyFailure(proxy, `made no connection to ${this.peer} ${within}`);
    if (!request?.socket?.connecting) return new Silence(tooSlow(awaited ?? this.peer, this.deadlineMs));
    return new ReadError(
      `no connection to ${this.peer} was made ${within}, as when a firewall or a NetworkPolicy is in the way`,
    );
  }

  /** A connection belongs to the certificate that it was made with, so a new one gets new connections. */
  private agentOf({ url, proxy, tls }: Way): http.Agent {
    const destination = JSON.stringify([url, proxy, tls]);
    if (this.pool?.destination !== destination) {
      this.pool = { destination, agent: agentFor({ url, proxy, tls }, this.deadlineMs) };
    }
    return this.pool.agent;
  }

  private send(way: Way, exchange: Exchange): Promise<IncomingMessage> {
    const { url } = way;
    const { body, signal } = exchange;
    const isForm = body instanceof URLSearchParams;
    const relay = relayOf(way);
    return new Promise((resolve, reject) => {
      let isAnswered = false;
      const request = (url.protocol === "http:" ? http : https).request(url, {
        agent: this.agentOf(way),
        signal,
        // Given apart from the URL, so that nothing in a name is resolved as `..`.
        path: (relay ? url.origin : "") + url.pathname.replace(/\/+$/, "") + exchange.path,
        method: body === undefined ? "GET" : "POST",
        headers: {
          ...way.headers,
          ...(relay && proxyHeadersOf(relay)),
          "user-agent": "yunikorn-bot",
          "accept-encoding": "gzip",
          ...(body !== undefined && { "content-type": `application/${isForm ? "x-www-form-urlencoded" : "json"}` }),
        },
      });
      exchange.request = request;
      // A request that still waits for its connection tells of nothing until it has one.
      const giveUp = (): void => reject(signal.reason);
      signal.addEventListener("abort", giveUp);
      request.on("close", () => signal.removeEventListener("abort", giveUp));
      request.on("response", (response) => {
        isAnswered = true;
        resolve(response);
      });
      request.on("error", (error: NodeJS.ErrnoException) => {
        // The server may have closed a kept connection just as it was used again.
        const wasStale = !isAnswered && request.reusedSocket && ["ECONNRESET", "EPIPE"].includes(error.code ?? "");
        if (wasStale) resolve(this.send(way, exchange));
        else reject(error);
      });
      // With a string, Node would encode the headers' bytes a second time.
      request.end(body === undefined ? undefined : Buffer.from(isForm ? String(body) : JSON.stringify(body)));
    });
  }
}
