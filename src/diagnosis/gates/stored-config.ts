import { isDeepStrictEqual } from "node:util";
import { present } from "../../model/collections.ts";
import { schedulerLogCommand } from "../../model/installation.ts";
import { parseConfigResources } from "../../model/quantity.ts";
import { configuredQueues, type QueueConfig } from "../../model/queue-config.ts";
import { hasTrait } from "../../model/rules.ts";
import { lineageOf } from "../../model/scheduler.ts";
import { afterRestart } from "../../queue-config/problem.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { asWarning, blocker, type Cause } from "./cause.ts";

/** The scheduler reports a few settings in its own spelling, so only those that decide a pod's fate are compared. */
function essenceOf(queue: QueueConfig | undefined): unknown {
  if (!queue) return undefined;
  const limits = queue.limits.map((one) => [
    one.users,
    one.groups,
    one.maxApplications || 0,
    parseConfigResources(one.maxResources),
  ]);
  const access = [queue.submitAcl ?? "", queue.adminAcl ?? ""];
  return [parseConfigResources(queue.max), queue.maxApplications || 0, access, limits, { ...queue.properties }];
}

/** Whether the stored file would treat this queue otherwise than the scheduler does now. Unknown if it cannot be read. */
function differsOnPath({ stored, config, configured, queues }: Snapshot, leaf: string): boolean | undefined {
  if (!stored?.config) return undefined;
  const written = configuredQueues(stored.config);
  return lineageOf(leaf).some((path) => {
    const mine = written.get(path);
    if (config) return !isDeepStrictEqual(essenceOf(mine), essenceOf(configured.get(path)));
    const running = queues?.get(path);
    if (path === "root" || running?.isManaged === false) return false;
    return !mine || !running || !isDeepStrictEqual(parseConfigResources(mine.max), running.max ?? new Map());
  });
}

export function refusedConfig(snapshot: Snapshot): Cause | undefined {
  const { refusal } = snapshot.stored ?? {};
  if (!refusal) return undefined;
  const where = refusal.line === undefined ? "" : `Line ${refusal.line}: `;
  return blocker(
    "config-not-applied",
    "the scheduler refused the latest queues.yaml",
    () => [
      `${where}${refusal.message}`,
      `It goes on with the configuration that it had. ${afterRestart(snapshot.stored?.inspection?.problems ?? [refusal])}`,
    ],
    () => [{ summary: (refusal.correction ?? "Correct that line").replace(/\.$/, ""), config: [] }],
  );
}

function notLoaded(snapshot: Snapshot, leaf: string): Cause {
  return blocker(
    "config-not-applied",
    "the scheduler does not run the queues.yaml that is stored",
    () => [`The stored file is valid, yet sets ${leaf} or a queue above it otherwise than the scheduler has it.`],
    () => [
      {
        summary: "If that is not just a matter of when the files were made, the scheduler's log says why",
        command: schedulerLogCommand(snapshot),
      },
    ],
  );
}

/** A ConfigMap that did not take effect is the pod's trouble only if it would have changed what holds the pod. */
export function checkStoredConfig(snapshot: Snapshot, leaf: string | undefined, blockers: readonly Cause[]): Cause[] {
  if (!snapshot.stored) return [];
  const refused = refusedConfig(snapshot);
  const isHeldByConfig = blockers.some((cause) => hasTrait(cause, "setInConfig"));
  const differs = leaf === undefined ? undefined : differsOnPath(snapshot, leaf);
  if (refused) return [isHeldByConfig && differs !== false ? refused : asWarning(refused)];
  const isComparable = snapshot.evidence.storedConfig?.configMap && snapshot.evidence.activeConfig;
  return present(isComparable && leaf !== undefined && differs && asWarning(notLoaded(snapshot, leaf)));
}
