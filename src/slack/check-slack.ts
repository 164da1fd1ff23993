import { webApi } from "@slack/bolt";
import type { Logger } from "pino";
import type { Check } from "../model/check.ts";
import { InputError } from "../model/input-error.ts";
import { listed } from "../model/phrases.ts";
import { boltLogger } from "./bolt-logger.ts";
import { SAMPLES } from "./samples.ts";
import { NEEDED_SCOPES } from "./scopes.ts";
import { explainAppToken, type SlackAccess, signIn, useProxy } from "./sign-in.ts";
import { createClient, persist, refusalOf } from "./web-api.ts";

const VALIDATE_PATIENCE_MS = 5000;

function failed(what: string, error: unknown): Check {
  if (!(error instanceof InputError)) throw error;
  return { what, ok: false, detail: error.message };
}

/** Slack checks the samples itself, and posts nothing. */
async function checkBlocks(client: webApi.WebClient): Promise<Check> {
  const what = "Block Kit";
  for (const [name, sample] of Object.entries(SAMPLES)) {
    try {
      await persist(() => client.blocks.validate(sample), { patienceMs: VALIDATE_PATIENCE_MS });
    } catch (error) {
      const refusal = refusalOf(error);
      if (!(error instanceof webApi.WebAPIPlatformError) || !/^invalid_(?:blocks|view)/.test(refusal ?? "")) {
        const detail = `not checked: blocks.validate gave ${refusal ?? "no answer"}`;
        return { what, ok: false, optional: true, detail };
      }
      const { errors = [] }: webApi.BlocksValidateResponse = error.data;
      const reasons = errors.slice(0, 3).map(({ message, pointer }) => `${message} at ${pointer}`);
      const mend = "This is a fault of the bot's: please report it. A refused answer is sent again as plain text.";
      return { what, ok: false, detail: `Slack refuses ${name}: ${reasons.join("; ") || refusal}`, mend };
    }
  }
  return { what, ok: true, detail: `Slack accepts ${listed(Object.keys(SAMPLES))}` };
}

async function checkBotToken(access: SlackAccess, log: Logger): Promise<Check[]> {
  try {
    const client = createClient(access.botToken, access.apiUrl, boltLogger(log));
    const { team, response_metadata: granted } = await signIn(client);
    const ofScopes = NEEDED_SCOPES.map(({ scope, purpose, optional }): Check => {
      const what = `scope ${scope}`;
      if (granted?.scopes?.includes(scope)) return { what, ok: true, detail: "granted" };
      const mend = "Add it under OAuth & Permissions, and reinstall the app.";
      return { what, ok: false, optional, detail: `missing; the bot needs it to ${purpose}`, mend };
    });
    return [
      { what: "SLACK_BOT_TOKEN", ok: true, detail: `signed in to ${team ?? "Slack"}` },
      ...ofScopes,
      await checkBlocks(client),
    ];
  } catch (error) {
    return [failed("SLACK_BOT_TOKEN", error)];
  }
}

/** It asks for a socket's address and does not connect, so a running bot loses no events. */
async function checkTransport(access: SlackAccess, log: Logger): Promise<Check> {
  if (access.transport === "http") {
    return {
      what: "SLACK_SIGNING_SECRET",
      ok: true,
      detail: "set; only a request from Slack can show that it is right",
    };
  }
  const what = "SLACK_APP_TOKEN";
  return createClient(access.appToken, access.apiUrl, boltLogger(log))
    .apps.connections.open()
    .then(
      () => ({ what, ok: true, detail: "opens Socket Mode" }),
      (error) => failed(what, explainAppToken(error)),
    );
}

export async function checkSlack(access: SlackAccess, log: Logger): Promise<Check[]> {
  if (access.proxy) useProxy(access.proxy);
  return (await Promise.all([checkBotToken(access, log), checkTransport(access, log)])).flat();
}
