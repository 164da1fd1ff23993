import { readAccess } from "../../access/access-file.ts";
import type { Access } from "../../access/grants.ts";
import { openCluster } from "../../cluster/cluster.ts";
import { checkMail } from "../../escalation/sending/check-mail.ts";
import { checkHistory } from "../../history/status.ts";
import type { Check } from "../../model/check.ts";
import type { ClusterAddress } from "../../model/cluster-address.ts";
import { counted } from "../../model/phrases.ts";
import { printable } from "../../render/text.ts";
import { checkSlack } from "../../slack/check-slack.ts";
import { inspectDatabase } from "../../store/database.ts";
import { historyFileOf } from "../../store/history-file.ts";
import { EXIT } from "../exit-status.ts";
import type { Flags } from "../flags.ts";
import { createLogger } from "../operations/logger.ts";
import { printJson } from "../print.ts";
import { readSettings, type Settings } from "../settings.ts";
import { askedClusterOf } from "../task-flags.ts";

interface Section {
  title: string;
  checks: Check[];
}

const RELAY_PATIENCE_MS = 10_000;

function unset(what: string, detail: string, mend: string): Check[] {
  return [{ what, ok: false, optional: true, detail, mend }];
}

function databaseCheck(path: string): Check {
  try {
    return { what: "SQLite", ok: true, detail: inspectDatabase(path) };
  } catch (error) {
    return { what: "SQLite", ok: false, detail: (error as Error).message };
  }
}

async function slackChecks({ slack, proxy }: Settings): Promise<Check[]> {
  if (slack) return checkSlack({ ...slack, proxy }, createLogger("silent"));
  return unset("Tokens", "not set, so the bot runs only in a terminal", "docs/setup.md shows how to get them.");
}

async function mailChecks({ escalation: { relay, recipient } }: Settings): Promise<Check[]> {
  if (!relay)
    return unset(
      "SMTP",
      "not set, so people send approved drafts themselves",
      "Set YUNIKORN_BOT_SMTP_URL and YUNIKORN_BOT_MAIL_FROM.",
    );
  return checkMail({ ...relay, timeoutMs: RELAY_PATIENCE_MS }, recipient);
}

async function clusterSection(address: ClusterAddress): Promise<Section> {
  const cluster = openCluster(address, { waitsForSignIn: true });
  return { title: `Cluster ${address.name}`, checks: await cluster.checkAccess().finally(cluster.close) };
}

async function accessSections(access: Access | Error, flags: Flags): Promise<Section[]> {
  const asked = askedClusterOf(flags);
  if (asked) return [await clusterSection(asked)];
  const title = "Access";
  if (access instanceof Error)
    return [{ title, checks: [{ what: "YUNIKORN_BOT_ACCESS", ok: false, detail: access.message }] }];
  const { clusters, grants } = access;
  if (clusters.length === 0) {
    const mend = "Set YUNIKORN_BOT_CLUSTER, or add --live to check kubectl's current context.";
    return [
      { title, checks: unset("Cluster", "none is set, so the bot works from what people paste and upload", mend) },
    ];
  }
  const granted: Check =
    grants.length > 0
      ? { what: "Grants", ok: true, detail: counted(grants.length, "grant") }
      : {
          what: "Grants",
          ok: false,
          detail: "none, so every read of a cluster is refused",
          mend: "Point YUNIKORN_BOT_ACCESS at a file of grants: docs/access.md.",
        };
  return [{ title, checks: [granted] }, ...(await Promise.all(clusters.map(clusterSection)))];
}

function historySections(access: Access | Error, { database, history }: Settings): Section[] {
  const names = access instanceof Error ? [] : access.clusters.map(({ name }) => name);
  return names.length > 0 ? [{ title: "History", checks: checkHistory(historyFileOf(database), names, history) }] : [];
}

function lineOf({ what, ok, optional, detail, mend }: Check): string {
  const mark = ok ? "ok  " : optional ? "note" : "FAIL";
  return `  ${mark}  ${what}: ${detail}${mend ? `\n        ${mend}` : ""}`;
}

export async function doctor(flags: Flags): Promise<void> {
  const settings = readSettings();
  const access = await readAccess(settings.accessFile, settings.cluster).catch((error: Error) => error);
  const [slack, clusters, mail] = await Promise.all([
    slackChecks(settings),
    accessSections(access, flags),
    mailChecks(settings),
  ]);
  const sections = [
    { title: "Slack", checks: slack },
    ...clusters,
    { title: "Mail", checks: mail },
    { title: "Database", checks: [databaseCheck(settings.database)] },
    ...historySections(access, settings),
  ];
  const failures = sections.flatMap(({ checks }) => checks).filter(({ ok, optional }) => !ok && !optional).length;
  if (failures > 0) process.exitCode = EXIT.refused;
  if (flags.json) return printJson({ ok: failures === 0, sections });
  const blocks = sections.map(({ title, checks }) => [title, ...checks.map(lineOf)].join("\n"));
  console.log(
    printable([...blocks, failures > 0 ? `${counted(failures, "check")} failed.` : "All is well."].join("\n\n")),
  );
}
