import { hasSource } from "../../model/evidence.ts";
import type { Sentence } from "../../model/parts.ts";
import { formatDuration, listed } from "../../model/phrases.ts";
import { isAtLeast } from "../../model/release.ts";
import { taskGroupNameOf } from "../../model/task-groups.ts";
import { blocker, type Cause } from "../gates/cause.ts";
import type { Diagnosis } from "../gates/walk.ts";
import { hasSaid } from "../snapshot/reported.ts";

/** A pod younger than this may simply not have had its turn. */
const SETTLING_MS = 30_000;

export function ageOf({ situation: { snapshot, task } }: Diagnosis): number | undefined {
  const since = task.pod.createdAt ?? task.ask?.requestedAt;
  return since === undefined || snapshot.now === undefined ? undefined : snapshot.now - since;
}

export function isFresh(diagnosis: Diagnosis): boolean {
  return (ageOf(diagnosis) ?? Infinity) < SETTLING_MS;
}

/** What the events, or their absence, narrow it down to when no gate can be computed. */
export function describeLeads({ situation: { snapshot, task }, missing }: Diagnosis): string | undefined {
  if (!missing.includes("queues")) return undefined;
  const { pod, reported } = task;
  const mayBeOld = !isAtLeast(snapshot.evidence.release ?? "1.0", "1.5");
  if (reported.signalled) {
    return `It is marked Unschedulable, so the resource limits of its queue and user allow it. That leaves the nodes (full, too small or closed to it)${mayBeOld ? " and, up to 1.4, maxapplications" : ""}.`;
  }
  if (hasSaid(reported, /is queued and waiting/)) {
    return `YuniKorn has taken it in, and has not asked for more nodes. That points at a limit that gives no event: the maxapplications of its queue or user${mayBeOld ? " or, up to 1.4, any quota" : ""}. A cluster without nodes looks the same.`;
  }
  if (reported.events.length > 0 || !hasSource(snapshot.evidence, "describe")) return undefined;
  const gang =
    taskGroupNameOf(pod.annotations) === undefined
      ? ""
      : " In a gang, older releases are also silent until every placeholder is placed.";
  return `It has no events. Either they have expired, as they do after an hour, or YuniKorn has not seen it: the scheduler is down, or the pod has another schedulerName, which describe does not print.${gang}`;
}

function describeHealth({ situation: { snapshot } }: Diagnosis): string {
  const { health } = snapshot.evidence;
  if (!health) return "The scheduler's health check is not in the evidence.";
  const failed = health.filter(({ succeeded }) => !succeeded).map(({ name }) => `"${name}"`);
  return failed.length > 0
    ? `The scheduler's health check fails on ${listed(failed)}.`
    : "The scheduler's health check passes.";
}

/** Every gate was computed and passes. This says what is known, and picks no cause. */
export function noBlockerFound(diagnosis: Diagnosis, outlook: readonly string[]): Cause {
  const { snapshot, task } = diagnosis.situation;
  const age = ageOf(diagnosis);
  const isUnknownToCore = snapshot.hasAllApplications && snapshot.usageFrom === "scheduler" && !task.application;
  const explain = (): Sentence[] => [
    age !== undefined &&
      `It has waited ${formatDuration(age)}${isFresh(diagnosis) ? ", so it may be about to start" : ""}.`,
    ...outlook,
    isUnknownToCore && `The scheduler's state does not list its application, ${task.applicationId}.`,
    describeHealth(diagnosis),
  ];
  const summary =
    "Check again in a minute. If it still waits, send me the scheduler's log, or take it to the developers";
  const cause = blocker("no-blocker-found", "every gate that I can check lets it through", explain, () => [
    { summary },
  ]);
  return { ...cause, severity: "info" };
}
