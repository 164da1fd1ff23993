import type { Fix } from "../../model/answer.ts";
import { largestFirst, lazy } from "../../model/collections.ts";
import { counted } from "../../model/phrases.ts";
import { type Pod, podKey } from "../../model/pod.ts";
import { isPlaceholder, QUEUE_KEY } from "../../model/pod-identity.ts";
import { hasTrait } from "../../model/rules.ts";
import { withoutWithheld } from "../../model/scope.ts";
import { type ConfigEdit, editConfig } from "../../queue-config/edit-config.ts";
import { writeConfig } from "../../queue-config/write-config.ts";
import type { Budget } from "../../simulation/input.ts";
import type { Outcome } from "../../simulation/outcome.ts";
import { forecast, MOST_SUBMITTED, type Supposition } from "../forecast/forecast.ts";
import { describeHold, gapsOfDoubts } from "../forecast/words.ts";
import { type Remedy, withoutGangWait } from "../gates/cause.ts";
import { taskGroupsFor } from "../gates/gangs/placeholders.ts";
import { walk } from "../gates/walk.ts";
import type { Situation } from "../snapshot/situation.ts";
import { type Snapshot, withConfig } from "../snapshot/snapshot.ts";
import { resubmitted, withoutReport } from "../snapshot/suppose.ts";

export interface Edit extends ConfigEdit {
  /** It was made in the operator's own text, and not in one written from the scheduler's report. */
  isOfStoredFile: boolean;
}

/** What all the trials for one pod share. */
export interface Trials {
  situation: Situation;
  /** As it was built, since the simulation keeps what it has prepared for that. */
  snapshot: Snapshot;
  leaf?: string;
  /** Without one, nothing is played. */
  budget?: Budget;
  mostOrders: number;
}

/** Remedies, made in a copy of the evidence. */
export interface Trial {
  edit?: Edit;
  tried: Situation;
  /** Each remedy could be made. */
  isMade: boolean;
  outcome(): Outcome | undefined;
}

export type Verdict = Pick<Fix, "checked" | "unchecked">;

/** Steps for one pod's answer. They are fewer on a large cluster, where each is slower and preparing takes long. */
export function budgetAmong(pods: number): Budget {
  return { left: Math.max(12_000_000 - 500 * pods, 5_000_000) };
}

/** An edit reads the file once for each change, and a character of it costs about this many steps of the simulation. */
const WORK_FOR_A_CHARACTER = 10;

function editFor({ stored, config, release }: Snapshot, remedies: readonly Remedy[]): Edit | undefined {
  if (!remedies.some((remedy) => remedy.config)) return undefined;
  const changes = remedies.flatMap((remedy) => remedy.config ?? []);
  const ofStored = stored?.inspection && editConfig(stored.inspection, changes, release);
  if (ofStored) return { ...ofStored, isOfStoredFile: true };
  const ofActive = config && changes.length > 0 ? editConfig(writeConfig(config), changes, release) : undefined;
  return ofActive && { ...ofActive, isOfStoredFile: false };
}

/** The application's pods as they are submitted again, the one that began it first. */
function podsAgain({ snapshot, task }: Situation): Supposition["submit"] {
  const { pod, size, requestedQueue: queue, applicationId } = task;
  const moved = (one: Pod): Pod =>
    queue === undefined
      ? one
      : {
          ...one,
          labels: { ...one.labels, queue, [QUEUE_KEY]: queue },
          annotations: { ...one.annotations, [QUEUE_KEY]: queue },
        };
  const mates = snapshot.lookups
    .podsOfApplication(applicationId)
    .filter((one) => podKey(one) !== podKey(pod) && !isPlaceholder(one) && one.phase !== "Succeeded");
  const all = [{ pod: moved(pod), size }, ...mates.map((one) => ({ pod: moved(one) }))];
  return largestFirst(all, (one) => -(one.pod.createdAt ?? 0));
}

function suppositionOf({ situation, snapshot }: Trials, tried: Situation, remedies: readonly Remedy[]): Supposition {
  const { pod, size, applicationId } = tried.task;
  const end = remedies.flatMap(({ ends }) => ends?.end ?? []);
  const remove = remedies.flatMap(({ ends }) => ends?.remove ?? []);
  if (!tried.task.resubmitted) {
    const isChanged = pod !== situation.task.pod || size !== situation.task.size;
    return { under: tried.snapshot, end, remove, submit: isChanged ? [{ pod, size }] : [] };
  }
  // The simulation gives the old placeholders' room back itself.
  const before = new Map(snapshot.hosts?.map(({ name, available }) => [name, available]));
  const hosts = tried.snapshot.hosts?.map((host) => {
    const available = before.get(host.name) ?? host.available;
    return available === host.available ? host : { ...host, available };
  });
  return { under: { ...tried.snapshot, hosts }, end: [...end, applicationId], remove, submit: podsAgain(tried) };
}

function play(trials: Trials, tried: Situation, remedies: readonly Remedy[]): Outcome | undefined {
  const { snapshot, budget } = trials;
  const members = taskGroupsFor(tried)?.groups.reduce((sum, { minMember }) => sum + minMember, 0) ?? 0;
  if (!budget || snapshot.usageFrom === "nothing" || members > MOST_SUBMITTED) return undefined;
  const options = {
    watch: podKey(tried.task.pod),
    stopsAtFailure: remedies.length > 0,
    withinMs: remedies.find(({ waitsMs }) => waitsMs)?.waitsMs,
    mostOrders: trials.mostOrders,
    budget,
  };
  return forecast(snapshot, suppositionOf(trials, tried, remedies), options);
}

export function tryOut(trials: Trials, remedies: readonly Remedy[]): Trial {
  const { situation, budget } = trials;
  const edit = editFor(situation.snapshot, remedies);
  if (budget && edit) budget.left -= edit.text.length * edit.changes.length * WORK_FOR_A_CHARACTER;
  let tried = withoutReport(edit ? { ...situation, snapshot: withConfig(situation.snapshot, edit.config) } : situation);
  for (const { trial } of remedies) tried = trial?.(tried) ?? tried;
  if (remedies.some(({ steps }) => steps?.includes("resubmit")) && !tried.task.resubmitted) tried = resubmitted(tried);
  // Beside others, a remedy that is only a step, such as submitting again, is made by taking that step.
  const isMade = remedies.every(({ config, trial, ends, steps }) =>
    config ? edit : (trial ?? ends ?? (remedies.length > 1 && steps)),
  );
  return { edit, tried, isMade, outcome: lazy(() => play(trials, tried, remedies)) };
}

export function isOutOfWork(outcome: Outcome | undefined): boolean {
  return outcome?.doubts.some(({ kind }) => kind === "work") ?? false;
}

export function starts({ outcome }: Trial): boolean {
  return outcome()?.watched?.starts === "always" && !isOutOfWork(outcome());
}

/** The gates judge what the simulation does not know of. With a gate that could not be computed, finding nothing proves nothing. */
export function verdictOf(trial: Trial): Verdict {
  if (!trial.isMade) return {};
  const { blockers, missing } = walk(trial.tried);
  const remaining = withoutGangWait(blockers).map(({ because }) => withoutWithheld(because));
  if (blockers.some((cause) => !hasTrait(cause, "simulated"))) return { checked: { enough: false, remaining } };
  const outcome = missing.length === 0 ? trial.outcome() : undefined;
  const [doubt] = outcome ? gapsOfDoubts(trial.tried.snapshot, outcome.doubts) : [];
  if (!outcome?.watched || outcome.doubts.length > 0) return doubt ? { unchecked: withoutWithheld(doubt.what) } : {};
  const { hold, ahead } = outcome.watched;
  if (!hold) return { checked: { enough: true, remaining: [] } };
  const line =
    ahead.length > 0 ? `, once ${counted(ahead.length, "other pod")} ${ahead.length > 1 ? "have" : "has"} started` : "";
  const reasons = remaining.length > 0 && ahead.length === 0 ? remaining : [withoutWithheld(describeHold(hold)) + line];
  return { checked: { enough: false, remaining: reasons } };
}

/** The least count from 1 to `most` that works, if more never does harm. */
export function leastThat(most: number, works: (count: number) => boolean): number | undefined {
  let [failed, enough] = [0, 1];
  if (most < 1) return undefined;
  for (; !works(enough); [failed, enough] = [enough, Math.min(most, enough * 2)]) if (enough === most) return undefined;
  while (enough - failed > 1) {
    const middle = (failed + enough) >> 1;
    if (works(middle)) enough = middle;
    else failed = middle;
  }
  return enough;
}
