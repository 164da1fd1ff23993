import { present } from "../../model/collections.ts";
import { counted, formatDuration, listed } from "../../model/phrases.ts";
import type { ConfigChange } from "../../model/queue-config.ts";
import { isAtLeast } from "../../model/release.ts";
import { type Application, type Queue, queuesAbove } from "../../model/scheduler.ts";
import { SORT_POLICY, sortPolicyOf } from "../snapshot/queues.ts";
import { derive } from "../snapshot/reads.ts";
import { hasSaid } from "../snapshot/reported.ts";
import { needsSlot, type Situation } from "../snapshot/situation.ts";
import { showsUseOf } from "../snapshot/snapshot.ts";
import { withQueue } from "../snapshot/suppose.ts";
import { applicationsUnder, type HolderLimit, holderLimitsOf, usageOf } from "../snapshot/usage.ts";
import { blocker, blockersOf, type Cause, type GateResult, PASSES, type Raise, type Remedy } from "./cause.ts";
import { otherQueues } from "./placement/causes.ts";
import { holderName, notesOn, raiseLimits } from "./user-limits.ts";

/** `raises` are of queues' own `maxapplications`, leaf first. */
export function raiseCount({ snapshot: { release, configured, queues } }: Situation, raises: Raise[]): Remedy {
  const needsRestart = !isAtLeast(release, "1.6");
  const [{ queue = "", amount = 0n } = {}] = raises;
  const written = configured.get(queue)?.maxApplications ?? Infinity;
  if (needsRestart && configured.has(queue) && written >= amount && raises.length === 1) {
    return {
      summary: "Make the scheduler take up the value that queues.yaml already has",
      steps: ["restart"],
      trial: (tried) => withQueue(tried, queue, { maxApplications: written }),
      raises,
    };
  }
  const isCreated = (path: string): boolean => queues?.get(path)?.isManaged === false;
  const values = raises.map((one) => `of ${one.queue} to ${one.amount}`);
  return {
    summary: `Raise maxapplications ${listed(values)}${isCreated(queue) ? ", by declaring it in queues.yaml" : ""}`,
    config: raises.flatMap((one): ConfigChange[] => [
      ...(isCreated(one.queue) ? [{ set: "new-leaf", queue: one.queue } as const] : []),
      { set: "max-applications", queue: one.queue, count: Number(one.amount) },
    ]),
    steps: needsRestart ? ["restart"] : undefined,
    raises,
  };
}

function queueMaxApplications(situation: Situation, leaf: string, full: [Queue, ...Queue[]]): Cause {
  const [{ path, maxApplications = 0, runningApplications = 0 }] = full;
  return blocker(
    "queue-max-applications",
    `${path === leaf ? "queue" : "parent queue"} ${path} already runs as many applications as it may`,
    () => [
      `It has maxapplications: ${maxApplications}, and runs ${counted(runningApplications, "application")}. The scheduler puts no event on the pod for this.`,
      !isAtLeast(situation.snapshot.release, "1.6") &&
        "Up to 1.5 a new value takes effect only after a restart (YUNIKORN-2798).",
    ],
    () => [
      raiseCount(
        situation,
        full.map((one) => ({ queue: one.path, amount: BigInt((one.runningApplications ?? 0) + 1) })),
      ),
      ...otherQueues(situation, leaf),
    ],
  );
}

export function sortFifo(queue: string, steps?: Remedy["steps"]): Remedy {
  return {
    summary: `Sort ${queue} fifo`,
    config: [{ set: "property", queue, key: SORT_POLICY, value: "fifo" }],
    steps,
    risk: "The queue's applications are then served oldest first.",
  };
}

function stateAwareWait(queue: string, rivalState: string): Cause {
  return blocker(
    "stateaware-wait",
    `queue ${queue} starts one application at a time`,
    () => [
      `Its sort policy is stateaware, and ${rivalState === "Starting" ? "another application is Starting, which lasts until its second pod or for 5 minutes" : "an older application has not started yet"}.`,
    ],
    () => [sortFifo(queue)],
  );
}

function backoff(remainingMs: number): Cause {
  return blocker(
    "application-backoff",
    "its application is resting after too many pods found no node",
    () => [
      `The rest lasts another ${formatDuration(remainingMs)}. Each pass starts from the first request, so pods behind those that cannot be placed may never be tried.`,
    ],
    () => [
      { summary: "Mend or delete the application's oldest waiting pods, or raise application.unschedasks.backoff" },
    ],
  );
}

interface FullHolder {
  limit: HolderLimit;
  running: number;
}

function userMaxApplications(full: [FullHolder, ...FullHolder[]]): Cause {
  const [{ limit, running }] = full;
  return blocker(
    "user-max-applications",
    `${holderName(limit)} already runs as many applications as it may in ${limit.queue}`,
    () => [
      `Its limit there has maxapplications: ${limit.limit.maxApplications}, and it runs ${counted(running, "application")}. The scheduler puts no event on the pod for this.`,
      ...notesOn(limit),
    ],
    () => [
      raiseLimits(full.map((one) => ({ queue: one.limit.queue, limit: one.limit, amount: BigInt(one.running + 1) }))),
    ],
  );
}

function checkStateAware({ snapshot, task }: Situation, leaf: string): Cause | undefined {
  if (isAtLeast(snapshot.release, "1.6") || sortPolicyOf(snapshot.queues?.get(leaf)) !== "stateaware") return undefined;
  const rivals = applicationsUnder(snapshot, leaf).filter(
    ({ state, asks }) => state === "Starting" || (state === "Accepted" && asks?.length !== 0),
  );
  const rivalState = derive(task, ({ applicationId, application }) => {
    const isOlder = ({ submittedAt = 0 }: Application): boolean => submittedAt < (application?.submittedAt ?? Infinity);
    return rivals.find((one) => one.id !== applicationId && (one.state === "Starting" || isOlder(one)))?.state;
  });
  return rivalState === undefined ? undefined : stateAwareWait(leaf, rivalState);
}

/** Where the applications are not listed, a pod that the scheduler has tried, or that a pod made, may be of one that runs. */
function mayHaveSlot({ snapshot, task }: Situation): boolean {
  return derive(task, ({ application, applicationId, reported, pod }) => {
    if (application || snapshot.hasAllApplications) return !application && applicationId === "";
    const wasTried = reported.quota !== undefined || reported.signalled || reported.refusals.length > 0;
    return (
      wasTried || !hasSaid(reported, /is queued and waiting/) || (pod.owners ?? []).some(({ kind }) => kind === "Pod")
    );
  });
}

export function checkApplicationLimits(situation: Situation, leaf: string): GateResult {
  const { snapshot, task } = situation;
  if (!needsSlot(task)) return PASSES;
  if (!snapshot.queues || snapshot.usageFrom === "nothing") return { causes: [], missing: ["queues"] };

  const limited = queuesAbove(snapshot.queues, leaf).filter(({ maxApplications }) => maxApplications);
  if (mayHaveSlot(situation)) return { causes: [], missing: limited.length > 0 ? ["queues"] : [] };

  const isAmong = (ids: readonly string[] = []): boolean => derive(task, (own) => ids.includes(own.applicationId));
  const [queue, ...moreQueues] = (isAtLeast(snapshot.release, "1.2") ? limited : []).filter(
    ({ maxApplications = 0, runningApplications = 0, allocatingApplications }) =>
      runningApplications >= maxApplications && !isAmong(allocatingApplications),
  );
  const usages = holderLimitsOf(snapshot, leaf, task)
    .filter(({ limit }) => limit.maxApplications)
    .map((limit) => ({ limit, running: usageOf(snapshot, limit)?.applications }));
  const [holder, ...moreHolders] = usages.flatMap(({ limit, running }): FullHolder[] =>
    running && running.length >= (limit.limit.maxApplications ?? 0) && !isAmong(running)
      ? [{ limit, running: running.length }]
      : [],
  );
  const causes = present(
    queue && queueMaxApplications(situation, leaf, [queue, ...moreQueues]),
    holder && userMaxApplications([holder, ...moreHolders]),
    checkStateAware(situation, leaf),
  );
  if (usages.some(({ running }) => !running)) return { causes, missing: ["user-usage"] };
  if (!showsUseOf(snapshot, leaf)) return { causes, missing: ["queues"] };
  return { causes, passed: causes.length === 0 ? ["application limits"] : [] };
}

export function checkBackoff({ snapshot, task }: Situation, found: GateResult): GateResult {
  const remaining = (task.application?.backoffUntil ?? 0) - (snapshot.evidence.schedulerObservedAt ?? Infinity);
  return remaining > 0 && blockersOf(found).length === 0 ? { causes: [backoff(remaining)] } : PASSES;
}
