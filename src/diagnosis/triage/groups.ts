import { distinct, groupBy, largestFirst } from "../../model/collections.ts";
import { counted } from "../../model/phrases.ts";
import type { Pod } from "../../model/pod.ts";
import { type Cause, withoutGangWait } from "../gates/cause.ts";
import { type Diagnosis, walk } from "../gates/walk.ts";
import { cachedByReads } from "../snapshot/reads.ts";
import { type PodTask, situationOf } from "../snapshot/situation.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";

export interface WaitingPod {
  task: PodTask;
  /** Of the first pod that the gates cannot tell from this one. */
  diagnosis: Diagnosis;
}

/** Walks the gates once for each kind of pod that they can tell apart. */
export function diagnoseAll(snapshot: Snapshot, pods: readonly Pod[]): WaitingPod[] {
  const diagnose = cachedByReads((task: PodTask) => walk({ snapshot, task }, { stopsEarly: true }));
  return pods.map((pod) => {
    const { task } = situationOf(snapshot, pod);
    return { task, diagnosis: diagnose(task) };
  });
}

/** The first blocker that the scheduler meets, unless that only says that a gang waits for another. */
export function rootCauseOf({ blockers }: Diagnosis): Cause | undefined {
  return withoutGangWait(blockers)[0] ?? blockers[0];
}

/** Pods that wait for one reason. */
export interface CauseGroup {
  /** Absent when none was found. */
  cause?: Cause;
  /** The evidence lacks something that a gate needs. */
  isPartial: boolean;
  members: WaitingPod[];
}

/** Largest first, and those without a cause last. */
export function groupByCause(waiting: readonly WaitingPod[]): CauseGroup[] {
  const byCause = groupBy(waiting, ({ diagnosis }) => {
    const cause = rootCauseOf(diagnosis);
    return cause ? `${cause.rule} ${cause.because}` : String(diagnosis.missing.length > 0);
  });
  const groups = [...byCause.values()].map((members): CauseGroup => {
    const [{ diagnosis }] = members;
    return { cause: rootCauseOf(diagnosis), isPartial: diagnosis.missing.length > 0, members };
  });
  return largestFirst(groups, ({ cause, members }) => (cause ? members.length : -1));
}

/** The one that is served last, so that a fix for it covers the requests ahead of it. */
export function newestOf({ members }: CauseGroup): PodTask | undefined {
  const since = ({ application, ask, pod }: PodTask): number =>
    (application?.submittedAt ?? 0) + (ask?.requestedAt ?? pod.createdAt ?? 0);
  return largestFirst(members, ({ task }) => since(task))[0]?.task;
}

export function countOf(members: readonly WaitingPod[]): string {
  const applications = distinct(members.map(({ task }) => task.applicationId)).length;
  const pods = counted(members.length, "pod");
  return members.length > 1 ? `${pods} in ${counted(applications, "application")}` : pods;
}

export function reasonOf({ cause, isPartial }: CauseGroup): string {
  return `${cause?.because ?? (isPartial ? "this evidence does not show why" : "every gate lets it through")}.`;
}

export function headlineOf(group: CauseGroup): string {
  return `${countOf(group.members)}: ${reasonOf(group)}`;
}
