import type { EntryTally, LogCase } from "./entry-tally.ts";
import { isSettled, type LoggedPod } from "./pods.ts";
import type { LogTally } from "./tally.ts";

/** What is left of an entry's cases once those that another entry tells are taken out. */
export interface Incident {
  found: EntryTally;
  /** Those that still stand at the end of the log; or all, if none does. */
  cases: LogCase[];
  hasPassed: boolean;
  /** With those of the entries that are the same flood. */
  records: number;
}

/** A wait that is logged on every cycle cannot be silent for this long. */
const SILENCE_MS = 5000;

function podsBySubject({ pods, entries }: LogTally): Map<string | undefined, LoggedPod[]> {
  const subjects = [...entries.values()].flatMap(({ cases }) =>
    [...cases.values()].flatMap(({ subject }) => subject ?? []),
  );
  const bySubject = new Map<string | undefined, LoggedPod[]>(subjects.map((subject) => [subject, []]));
  for (const pod of pods.byUid.values()) {
    for (const subject of [pod.uid, pod.name, pod.name?.slice(pod.name.indexOf("/") + 1), pod.application]) {
      bySubject.get(subject)?.push(pod);
    }
  }
  return bySubject;
}

/** Tells whether the log shows a case to be over. */
function endings(tally: LogTally, endsAt: number): (found: EntryTally, one: LogCase) => boolean {
  const { pods } = tally;
  const bySubject = podsBySubject(tally);
  const noneWaits = !pods.isPartial && pods.waiting.length === 0;
  const movedSince = (pod: LoggedPod, time: number): boolean => pod.milestones.some((step) => !(step.time < time));
  return ({ entry, endings }, { subject, lastAt }) => {
    const endedAt = endings.get(subject ?? "");
    if (endedAt !== undefined && !(endedAt <= lastAt)) return true;
    if (entry.class !== "waiting") return false;
    if (subject !== undefined) {
      const own = bySubject.get(subject) ?? [];
      return own.every(isSettled) && own.some((pod) => movedSince(pod, lastAt));
    }
    if (!noneWaits || !(endsAt - lastAt > SILENCE_MS)) return false;
    return [...pods.byUid.values()].some((pod) => movedSince(pod, lastAt));
  };
}

/** A case without a subject could be about anything, so it goes with any other. */
function untoldCases({ found: { entry }, cases, hasPassed }: Incident, incidents: Map<string, Incident>): LogCase[] {
  const subjects = new Set(
    entry.partOf
      .flatMap((id) => incidents.get(id) ?? [])
      .filter((whole) => hasPassed || !whole.hasPassed || entry.class === "noise")
      .flatMap((whole) => whole.cases.map(({ subject }) => subject)),
  );
  if (subjects.has(undefined)) return [];
  return cases.filter(({ subject }) => (subject === undefined ? subjects.size === 0 : !subjects.has(subject)));
}

/** One for each thing that happened, however many entries its lines match. */
export function incidentsOf(tally: LogTally, endsAt: number): Incident[] {
  const isOver = endings(tally, endsAt);
  const incidents = new Map<string, Incident>();
  for (const found of tally.entries.values()) {
    const all = [...found.cases.values()];
    const open = all.filter((one) => !isOver(found, one));
    const hasPassed = open.length === 0 && !found.isPartial;
    const cases = open.length > 0 ? open : all;
    if (all.length > 0) incidents.set(found.entry.id, { found, cases, hasPassed, records: found.records });
  }
  const untold = new Map([...incidents.values()].map((incident) => [incident, untoldCases(incident, incidents)]));
  for (const [{ found }, cases] of untold) {
    const { partOf, flood } = found.entry;
    const whole = partOf
      .map((id) => incidents.get(id))
      .find((one) => flood && one?.found.entry.flood?.jira === flood.jira);
    if (whole && cases.length === 0) whole.records += found.records;
  }
  return [...untold].flatMap(([incident, cases]) => (cases.length > 0 ? { ...incident, cases } : []));
}
