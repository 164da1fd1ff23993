import { createHash } from "node:crypto";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import type { Logger } from "pino";
import { readAccess } from "../../access/access-file.ts";
import { createAssistant } from "../../assistant/assistant.ts";
import type { Answered } from "../../assistant/services.ts";
import { createEngine } from "../../engine/engine.ts";
import type { RunTask } from "../../engine/task.ts";
import { startWorkerPool } from "../../engine/workers/pool.ts";
import { createEscalation } from "../../escalation/escalation.ts";
import { createRecorder } from "../../history/recorder-thread.ts";
import { loadKnowledge } from "../../knowledge/knowledge.ts";
import { InputError } from "../../model/input-error.ts";
import { openSlack } from "../../slack/slack-app.ts";
import { lockDatabase, openDatabase } from "../../store/database.ts";
import { historyFileOf } from "../../store/history-file.ts";
import { Outbox } from "../../store/outbox.ts";
import { drain, logCrashes, stopSignal } from "../operations/lifetime.ts";
import { createLogger } from "../operations/logger.ts";
import { Metrics } from "../operations/metrics.ts";
import { Readiness } from "../operations/readiness.ts";
import { startOperationsServer } from "../operations/server.ts";
import { readOwnEntries } from "../own-knowledge.ts";
import { packageFacts } from "../package-files.ts";
import { readSettings, type Settings } from "../settings.ts";

const NO_TOKENS =
  "SLACK_BOT_TOKEN is not set. Set it and SLACK_APP_TOKEN, in the environment or in .env: docs/setup.md shows how. " +
  "To try the bot without Slack, run `yunikorn-bot chat`.";

/** Named after the database, so that a bot clears away its own leftovers and no other's. */
function downloadPrefix(database: string): string {
  return join(tmpdir(), `yunikorn-bot-${createHash("sha256").update(resolve(database)).digest("hex").slice(0, 12)}-`);
}

/** Wires the Slack app's parts together. Whatever a setting can get wrong fails here, before any request is taken. */
async function assemble(settings: Settings, log: Logger, metrics: Metrics) {
  if (!settings.slack) throw new InputError(NO_TOKENS);
  const ownEntries = await readOwnEntries(settings.knowledgeFolder);
  const access = await readAccess(settings.accessFile, settings.cluster);
  const lock = lockDatabase(settings.database);
  const database = openDatabase(settings.database);
  const { host, proxy } = settings;
  const connection = settings.slack.transport === "http" ? { ...settings.slack, host } : settings.slack;
  const slack = await openSlack({ ...connection, proxy }, downloadPrefix(settings.database), log);
  const workers = startWorkerPool(ownEntries);

  const readiness = new Readiness(database, slack, log);
  const outbox = new Outbox(database);

  function onError(error: unknown): void {
    metrics.failed();
    log.error({ err: error }, "failed");
    readiness.notice(error);
  }

  function onAnswer({ kind, outcome, rule, ms, agent }: Answered): void {
    metrics.answered({ kind, outcome, rule, ms });
    log.info({ kind, outcome, rule, agent, ms: Math.round(ms) }, "answered");
  }

  const recording = { ...settings.history, file: historyFileOf(settings.database), clusters: access.clusters };
  const recorder = createRecorder(recording, log, onError);
  const runTask: RunTask = (task, onProgress) => workers({ ...task, recordedIn: recorder.recordedIn }, onProgress);
  const knowledge = loadKnowledge(ownEntries);
  const escalator = createEscalation({ database, outbox, settings: settings.escalation, onError });
  const assistant = createAssistant({
    escalator,
    database,
    outbox,
    knowledge,
    runTask,
    replierFor: slack.replierFor,
    access,
    keepDays: settings.keepDays,
    onError,
    onAnswer,
  });
  const engine = createEngine({ knowledge, access, runTask });
  const wiring = { version: packageFacts().version, engine, knowledge, access, onAnswer, onError };
  const startMcp = async () =>
    settings.mcp && (await import("../../mcp/http.ts")).startMcpEndpoint({ ...settings.mcp, host }, wiring);
  metrics.follow({
    backlog: () => ({ slack: slack.backlog(), assistant: assistant.backlog(), workers: workers.backlog() }),
    outbox: escalator.mailCounts,
    isConnected: slack.isConnected,
    historyLag: recorder.lagSeconds,
    historyGaps: recorder.gaps,
  });
  return { lock, readiness, database, slack, assistant, escalator, recorder, startMcp };
}

/** Runs the Slack app until it is told to stop, and then ends the process. */
export async function serve(settings: Settings = readSettings()): Promise<never> {
  // V8 would let a heap grow to as much as four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=30");
  const log = createLogger(settings.logLevel);
  const metrics = new Metrics();
  const parts = await assemble(settings, log, metrics);
  const { lock, readiness, database, slack, assistant, escalator, recorder, startMcp } = parts;
  logCrashes(log);

  const address = { port: settings.operationsPort, host: settings.host };
  const operations = await startOperationsServer(address, {
    hindrance: () => readiness.hindrance(),
    metrics: metrics.registry,
  });
  const mcp = await startMcp().catch((error: unknown) => {
    operations.close();
    throw error;
  });
  const slackPort = await slack.start(assistant.handle).catch((error: unknown) => {
    operations.close();
    mcp?.stop();
    throw error;
  });
  assistant.start();
  escalator.start();
  recorder.start();
  const stopped = stopSignal();
  log.info(
    { transport: settings.slack?.transport, slackPort, mcpPort: mcp?.port, operationsPort: operations.port },
    "ready",
  );

  const signal = await stopped;
  slack.stop();
  mcp?.stop();
  const draining = drain(() => slack.backlog() + (mcp?.backlog() ?? 0), [assistant.stop(), escalator.stop()]);
  log.info({ signal }, "stopping");
  const isDrained = await draining;
  await Promise.all([slack.removeDownloads(), recorder.stop()]);
  log.info({ unfinished: isDrained ? 0 : assistant.backlog() }, "stopped");
  database.close();
  lock.close();
  // Unfinished work stays in the database. Were its workers closed first, it would be answered with a failure.
  process.exit();
}
