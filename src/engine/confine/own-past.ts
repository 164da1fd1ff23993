import { podNotesIn } from "../../diagnosis/past/past.ts";
import type { Snapshot } from "../../diagnosis/snapshot/snapshot.ts";
import { distinct } from "../../model/collections.ts";
import { isInScope, type Scope } from "../../model/scope.ts";

/** What was the asker's, including work that has ended. */
export interface OwnPast {
  uids: ReadonlySet<string>;
  /** Pods that are known to be another tenant's. */
  foreignUids: ReadonlySet<string>;
  applications: ReadonlySet<string>;
  /** Those whose id another tenant's pod has used too. What is said of such an application as a whole may be theirs. */
  shared: ReadonlySet<string>;
  queues: readonly string[];
}

export function ownPastIn(snapshot: Snapshot, scope: Scope): OwnPast {
  const { events = [], pods } = snapshot.evidence.history ?? {};
  const notes = [...podNotesIn(snapshot).values()];
  const uidsOf = (isOwn: boolean) =>
    new Set(notes.filter(({ namespace }) => isInScope(scope, namespace) === isOwn).map(({ uid }) => uid));
  const [uids, foreignUids] = [uidsOf(true), uidsOf(false)];
  const traces = [...notes, ...events];
  const applicationsOf = (whose: Set<string>) =>
    new Set(traces.flatMap(({ uid = "", application }) => (whose.has(uid) && application) || []));
  const [applications, shared] = [applicationsOf(uids), applicationsOf(foreignUids)];
  const isOwn = ({ uid, application = "" }: { uid?: string; application?: string }): boolean =>
    uid === undefined ? applications.has(application) && !shared.has(application) : uids.has(uid);
  const queues = [...(pods?.values() ?? []), ...events].flatMap((trace) => (isOwn(trace) && trace.queue) || []);
  return { uids, foreignUids, applications, shared, queues: distinct(queues) };
}
