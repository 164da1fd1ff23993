import { statSync } from "node:fs";
import dotenv from "dotenv";
import { AGENT_NAME } from "../access/grants.ts";
import type { EscalationSettings } from "../escalation/settings.ts";
import type { Retention } from "../history/upkeep.ts";
import type { McpSettings } from "../mcp/http.ts";
import type { ClusterAddress } from "../model/cluster-address.ts";
import { InputError } from "../model/input-error.ts";
import type { SlackAccess } from "../slack/sign-in.ts";
import { readEscalation, readPatterns, readRecipient } from "./mail-settings.ts";
import { type Environment, isServiceLink, OWN_PREFIX, readTextFile, SettingReader } from "./setting-reader.ts";

export interface Settings {
  /** Absent without tokens. */
  slack?: SlackAccess;
  /** Absent without a token for an agent. */
  mcp?: McpSettings;
  /** The cluster that the Slack app reads. Absent unless a setting names one. */
  cluster?: ClusterAddress;
  /** The address that the Slack app's ports listen on. Absent is every interface. */
  host?: string;
  /** For /healthz, /readyz and /metrics. */
  operationsPort: number;
  /** An outbound proxy for Slack and the list's archive, and the hosts that are reached without it. */
  proxy?: { url: string; except: string };
  /** Who may ask about what (docs/access.md). */
  accessFile?: string;
  /** How long a thread is kept after its last turn. */
  keepDays?: number;
  history: Retention;
  escalation: EscalationSettings;
  /** The SQLite file. */
  database: string;
  /** A folder of the operator's own knowledge entries. */
  knowledgeFolder?: string;
  logLevel: "debug" | "info" | "warn" | "error" | "silent";
}

const ROTATING_TOKEN =
  "is a rotating token (xoxe), which expires after 12 hours, and the bot cannot renew it. Slack cannot turn an app's " +
  "token rotation off, so create the app anew from deploy/slack-manifest.json, and use its xoxb- token";

const TOKEN_PAIRS =
  "must be NAME:TOKEN pairs, separated by commas. A name has up to 30 letters, digits and dashes, and a token at " +
  "least 32, as from `openssl rand -hex 32`";

function readSlack(read: SettingReader): SlackAccess | undefined {
  if (read.text("SLACK_BOT_TOKEN")?.startsWith("xoxe")) read.refuse("SLACK_BOT_TOKEN", ROTATING_TOKEN);
  const botToken = read.matching("SLACK_BOT_TOKEN", /^xoxb-\S+$/, "the Bot User OAuth Token, which starts with xoxb-");
  const appToken = read.matching("SLACK_APP_TOKEN", /^xapp-\S+$/, "an app-level token, which starts with xapp-");
  const signingSecret = read.text("SLACK_SIGNING_SECRET");
  const apiUrl = read.url("SLACK_API_URL");
  const port = read.integer("YUNIKORN_BOT_PORT", 0, 65_535) ?? 3000;
  if (!botToken) {
    if (appToken || signingSecret)
      read.refuse("SLACK_BOT_TOKEN", "is missing. It is under OAuth & Permissions in the Slack app's settings");
    return undefined;
  }
  if (appToken) return { transport: "socket", botToken, appToken, apiUrl };
  if (signingSecret) return { transport: "http", botToken, signingSecret, port, apiUrl };
  return read.refuse(
    "SLACK_APP_TOKEN",
    "is missing. Set it for Socket Mode, or SLACK_SIGNING_SECRET to take requests over HTTP",
  );
}

function readMcp(read: SettingReader): McpSettings | undefined {
  const port = read.integer("YUNIKORN_BOT_MCP_PORT", 0, 65_535) ?? 3001;
  const tokens = new Map<string, string>();
  for (const pair of read.list("YUNIKORN_BOT_MCP_TOKENS")) {
    const [, name = "", token = ""] = /^([^:]*):([\w.~+/=-]{32,})$/.exec(pair) ?? [];
    if (!AGENT_NAME.test(name)) return read.refuse("YUNIKORN_BOT_MCP_TOKENS", TOKEN_PAIRS);
    if (tokens.has(name) || [...tokens.values()].includes(token))
      return read.refuse("YUNIKORN_BOT_MCP_TOKENS", "has a name or a token twice. Give each agent its own");
    tokens.set(name, token);
  }
  return tokens.size > 0 ? { port, tokens } : undefined;
}

/** KUBECONFIG alone names no cluster: a bot started on an administrator's laptop must not share that access by accident. */
function readCluster(read: SettingReader): ClusterAddress | undefined {
  const name = read.text("YUNIKORN_BOT_CLUSTER");
  const kubeconfig = read.existingPath("YUNIKORN_BOT_KUBECONFIG");
  const context = read.text("YUNIKORN_BOT_CONTEXT");
  const schedulerUrl = read.url("YUNIKORN_BOT_SCHEDULER_URL");
  if (name || kubeconfig || context) return { name: name ?? context ?? "default", kubeconfig, context, schedulerUrl };
  if (schedulerUrl)
    read.refuse("YUNIKORN_BOT_CLUSTER", "is missing. YUNIKORN_BOT_SCHEDULER_URL needs a cluster to belong to");
  return undefined;
}

function readProxy(read: SettingReader): Settings["proxy"] {
  const url = read.url("YUNIKORN_BOT_PROXY");
  return url ? { url, except: read.text("NO_PROXY") ?? "" } : undefined;
}

/** The environment, over `.env` in the current folder. Python's users have a folder of that name. */
function readEnvironment(): Environment {
  if (!statSync(".env", { throwIfNoEntry: false })?.isFile()) return process.env;
  const text = readTextFile(".env");
  const written = dotenv.parse(text);
  const skipped = Array.from(text.matchAll(/^[ \t]*(?:export +|set +)?([\w-]+)/gm), ([, name = ""]) => name).find(
    (name) => OWN_PREFIX.test(name) && !(name in written),
  );
  if (skipped) throw new InputError(`The line of ${skipped} in .env cannot be read. Write it as ${skipped}=VALUE.`);
  const given = Object.entries(process.env).filter(([name, value]) => !isServiceLink(name, value));
  return { ...written, ...Object.fromEntries(given) };
}

/** Names all that are wrong in one InputError. */
function checked<Values>(environment: Environment, readAll: (read: SettingReader) => Values): Values {
  const read = new SettingReader(environment);
  const values = readAll(read);
  read.finish();
  return values;
}

export function readSettings(environment: Environment = readEnvironment()): Settings {
  return checked(environment, (read) => ({
    slack: readSlack(read),
    mcp: readMcp(read),
    cluster: readCluster(read),
    host: read.text("YUNIKORN_BOT_HOST"),
    operationsPort: read.integer("YUNIKORN_BOT_OPERATIONS_PORT", 0, 65_535) ?? 9464,
    proxy: readProxy(read),
    accessFile: read.existingPath("YUNIKORN_BOT_ACCESS"),
    keepDays: read.integer("YUNIKORN_BOT_KEEP_DAYS", 1, 3650),
    history: {
      days: read.integer("YUNIKORN_BOT_HISTORY_DAYS", 0, 3650) ?? 7,
      megabytes: read.integer("YUNIKORN_BOT_HISTORY_MEGABYTES", 1, 1_000_000) ?? 2000,
    },
    escalation: readEscalation(read),
    database: read.text("YUNIKORN_BOT_DATABASE") ?? "data/yunikorn-bot.db",
    knowledgeFolder: read.existingPath("YUNIKORN_BOT_KNOWLEDGE"),
    logLevel: read.oneOf("YUNIKORN_BOT_LOG_LEVEL", ["debug", "info", "warn", "error", "silent"]) ?? "info",
  }));
}

/** The settings that commands in a terminal use. A mistake in Slack's or the mail's does not stop those. */
export function readCommandSettings(): Pick<Settings, "cluster" | "knowledgeFolder"> {
  return checked(readEnvironment(), (read) => ({
    cluster: readCluster(read),
    knowledgeFolder: read.existingPath("YUNIKORN_BOT_KNOWLEDGE"),
  }));
}

/** For the commands that redact. */
export function readDraftSettings(): Pick<EscalationSettings, "recipient" | "patterns"> {
  return checked(readEnvironment(), (read) => ({ recipient: readRecipient(read), patterns: readPatterns(read) }));
}
