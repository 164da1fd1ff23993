import { distinct } from "../model/collections.ts";
import type { History, HistoryGap, SchedulerEvent } from "../model/history.ts";

const keyOf = ({ at, kind, application, uid, queue, node }: SchedulerEvent): string =>
  [at, kind, uid ?? application ?? queue, uid ? "" : node].join(" ");

/** A log adds what events lack: the names of pods that are gone and, before 1.7, who preempted. */
function withLog(history: History, log: History): History {
  const told = new Set(history.events.flatMap(({ kind, uid }) => (kind === "preempted" ? uid : [])));
  const added = log.events.filter(({ kind, uid, at }) => kind === "preempted" && !told.has(uid) && at >= history.from);
  const events = [...history.events, ...added].sort((left, right) => left.at - right.at);
  return { ...history, events, pods: new Map([...log.pods, ...history.pods]) };
}

export function mergeHistories(one: History | undefined, other: History | undefined): History | undefined {
  if (!one || !other) return one ?? other;
  if ((one.source === "log") !== (other.source === "log")) {
    return one.source === "log" ? withLog(other, one) : withLog(one, other);
  }
  const [early, late] = one.from <= other.from ? [one, other] : [other, one];
  const known = new Set(early.events.map(keyOf));
  const events = [...early.events, ...late.events.filter((event) => !known.has(keyOf(event)))];
  // A reply does not say where in the buffer it begins, so two that do not overlap may have lost what lay between.
  const why = late.starts[0] === late.from ? "restart" : "not-recording";
  const between: HistoryGap[] = early.to < late.from ? [{ from: early.to, to: late.from, why }] : [];
  return {
    source: [one, other].some(({ source }) => source === "recorder") ? "recorder" : one.source,
    from: early.from,
    to: Math.max(one.to, other.to),
    events: events.sort((left, right) => left.at - right.at),
    pods: new Map([...one.pods, ...other.pods]),
    gaps: [...early.gaps, ...between, ...late.gaps],
    starts: distinct([...one.starts, ...other.starts]).sort((left, right) => left - right),
    replayable: one.replayable ?? other.replayable,
    isCut: one.isCut || other.isCut,
  };
}
