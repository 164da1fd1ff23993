import type { AddressInfo } from "node:net";
import { App, type Logger as BoltLogger, HTTPReceiver, SocketModeReceiver } from "@slack/bolt";
import type { Logger } from "pino";
import type { Dispatcher } from "undici";
import type { ReplierFor } from "../model/conversation.ts";
import { InputError } from "../model/input-error.ts";
import { boltLogger } from "./bolt-logger.ts";
import { Channels } from "./channels.ts";
import { Downloads } from "./downloads.ts";
import { type Handle, listen } from "./listeners.ts";
import { readMembership } from "./members.ts";
import { SlackReplier, type Workspace } from "./replier.ts";
import { NEEDED_SCOPES } from "./scopes.ts";
import { explainAppToken, type SlackAccess, signIn, useProxy } from "./sign-in.ts";
import { CALL_TIMEOUT_MS, createClient, isBadToken } from "./web-api.ts";

export interface SlackApp {
  replierFor: ReplierFor;
  /** Starts taking requests. Gives the port, if they come over HTTP. */
  start(handle: Handle): Promise<number | undefined>;
  isConnected(): boolean;
  /** Asks Slack. An outage is no verdict on the token. */
  isTokenRefused(): Promise<boolean>;
  /** Takes no more requests. Replies still go out. */
  stop(): void;
  /** Requests that are in hand. */
  backlog(): number;
  /** For work that will not be finished. */
  removeDownloads(): Promise<void>;
}

function logMissingScopes(granted: readonly string[] | undefined, log: Logger): void {
  for (const { scope, purpose, optional } of NEEDED_SCOPES) {
    if (granted && !granted.includes(scope))
      log[optional ? "info" : "warn"]({ scope, purpose }, "a Slack scope is missing");
  }
}

function createReceiver(
  access: SlackAccess,
  logger: BoltLogger,
  dispatcher?: Dispatcher,
): SocketModeReceiver | HTTPReceiver {
  if (access.transport === "http") return new HTTPReceiver({ signingSecret: access.signingSecret, logger });
  // The receiver has a client of its own, which would otherwise ignore the API's address.
  const retryConfig = { retries: 100, factor: 1.3, maxTimeout: 30_000 };
  const clientOptions = { slackApiUrl: access.apiUrl, timeout: CALL_TIMEOUT_MS, retryConfig };
  return new SocketModeReceiver({ appToken: access.appToken, logger, dispatcher, installerOptions: { clientOptions } });
}

/** Signs in to Slack. Downloads go to private folders whose paths start with `downloadPrefix`. */
export async function openSlack(access: SlackAccess, downloadPrefix: string, log: Logger): Promise<SlackApp> {
  const logger = boltLogger(log);
  const dispatcher = access.proxy && useProxy(access.proxy);
  const client = createClient(access.botToken, access.apiUrl, logger);
  const signedIn = await signIn(client);
  const identity = { botUserId: signedIn.user_id, botId: signedIn.bot_id };
  const isMember = await readMembership(client, signedIn);
  logMissingScopes(signedIn.response_metadata?.scopes, log);
  const downloads = new Downloads(client, downloadPrefix);
  await downloads.sweep();
  const slack: Workspace = { client, botUser: identity.botUserId, downloads, channels: new Channels(client), log };

  const receiver = createReceiver(access, logger, dispatcher);
  const clientOptions = { slackApiUrl: access.apiUrl };
  const app = new App({ token: access.botToken, ...identity, receiver, logger, clientOptions, convoStore: false });
  app.error(async (error) => log.error({ err: error.original ?? error }, "a request from Slack failed"));
  let started = false;
  let inHand = 0;
  app.use(async ({ next }) => {
    inHand++;
    await next().finally(() => inHand--);
  });

  async function connect(): Promise<number | undefined> {
    if (receiver instanceof HTTPReceiver && access.transport === "http") {
      const server = await receiver.start({ port: access.port, host: access.host }).catch(({ code }) => {
        throw new InputError(`Cannot listen on port ${access.port} (${code}). Change YUNIKORN_BOT_PORT.`);
      });
      return (server.address() as AddressInfo).port;
    }
    await app.start().catch((error) => Promise.reject(explainAppToken(error)));
    return undefined;
  }

  return {
    replierFor: (place, user, occasion) => new SlackReplier(slack, place, user, occasion),
    async start(handle) {
      listen(app, slack, isMember, handle);
      const port = await connect();
      started = true;
      return port;
    },
    isConnected: () => started && (receiver instanceof HTTPReceiver || receiver.client.websocket?.isActive() === true),
    isTokenRefused: () => client.auth.test().then(() => false, isBadToken),
    // Not awaited: over HTTP it waits for every client to hang up.
    stop() {
      if (started) receiver.stop().catch((error: unknown) => log.warn({ err: error }, "Bolt did not stop cleanly"));
      started = false;
    },
    removeDownloads: () => downloads.sweep(),
    backlog: () => inHand,
  };
}
