import type { webApi } from "@slack/bolt";
import { type Dispatcher, EnvHttpProxyAgent, setGlobalDispatcher } from "undici";
import { InputError } from "../model/input-error.ts";
import { isOutage, persist, refusalOf } from "./web-api.ts";

export type SlackAccess = { botToken: string; apiUrl?: string; proxy?: { url: string; except: string } } & (
  | { transport: "socket"; appToken: string }
  | { transport: "http"; signingSecret: string; port: number; host?: string }
);

export type SignedIn = webApi.AuthTestResponse & { user_id: string; bot_id: string };

const SIGN_IN_PATIENCE_MS = 5000;

function explain(error: unknown, setting: string, remedy: string): unknown {
  if (isOutage(error))
    return new InputError(
      "Slack cannot be reached. Check the network, and YUNIKORN_BOT_PROXY or SLACK_API_URL if set.",
    );
  const refusal = refusalOf(error);
  return refusal ? new InputError(`Slack refused ${setting} (${refusal}). ${remedy}`) : error;
}

export function explainAppToken(error: unknown): unknown {
  return explain(
    error,
    "SLACK_APP_TOKEN",
    "Make an app-level token with the connections:write scope under Basic Information.",
  );
}

export async function signIn(client: webApi.WebClient): Promise<SignedIn> {
  const remedy = "Copy the Bot User OAuth Token from OAuth & Permissions in the Slack app's settings.";
  const identity = await persist(() => client.auth.test(), { patienceMs: SIGN_IN_PATIENCE_MS }).catch((error) =>
    Promise.reject(explain(error, "SLACK_BOT_TOKEN", remedy)),
  );
  const { user_id, bot_id } = identity;
  if (!user_id || !bot_id) throw new InputError(`SLACK_BOT_TOKEN is not a bot's token. ${remedy}`);
  return { ...identity, user_id, bot_id };
}

/** Routes every `fetch` and download of this thread. Only the socket has to be told. */
export function useProxy({ url, except }: NonNullable<SlackAccess["proxy"]>): Dispatcher {
  const dispatcher = new EnvHttpProxyAgent({ httpProxy: url, httpsProxy: url, noProxy: except });
  setGlobalDispatcher(dispatcher);
  return dispatcher;
}
