import type { EventKind, History, SchedulerEvent } from "../../model/history.ts";
import type { Resources } from "../../model/resources.ts";
import { type Fields, fieldsOf, nanosecondTimeOf, numberOf, textOf } from "../fields.ts";
import { schedulerResourcesOf } from "../resource-lists.ts";

// The numbers are those of EventRecord in the scheduler interface.
export const REQUEST = 1;
const [APP, NODE, QUEUE, USER_GROUP] = [2, 3, 4, 5];
const [NONE, SET, ADD, REMOVE] = [0, 1, 2, 3];
const ON_NODE = 303;

type Role = "application" | "uid" | "queue" | "node" | "user";

/** What `objectID` and `referenceID` are. */
const ROLES: Record<number, [Role, Role]> = {
  [REQUEST]: ["uid", "application"],
  [APP]: ["application", "uid"],
  [NODE]: ["node", "uid"],
  [QUEUE]: ["queue", "application"],
  [USER_GROUP]: ["user", "queue"],
};

const STATES = {
  202: "Rejected",
  204: "Accepted",
  205: "Starting",
  206: "Running",
  207: "Completing",
  208: "Completed",
};
const LATER_STATES = { 209: "Failing", 210: "Failed", 211: "Resuming" };
const RELEASES = { 500: "stopped", 501: "preempted", 502: "timeout", 503: "replaced", 504: "node-removed" };

type KindAndDetail = [kind: EventKind, detail?: string];
type Row = [type: number, change: number, detail: number, ...KindAndDetail];

function rows(type: number, change: number, kind: EventKind, details: Record<number, string>): Row[] {
  return Object.entries(details).map(([code, detail]) => [type, change, Number(code), kind, detail]);
}

const ROWS: Row[] = [
  ...rows(APP, SET, "state", { ...STATES, ...LATER_STATES }),
  ...rows(APP, NONE, "held", { 213: "queue", 215: "user" }),
  ...rows(APP, NONE, "admitted", { 214: "queue", 216: "user" }),
  ...rows(APP, REMOVE, "released", RELEASES),
  ...rows(APP, REMOVE, "withdrawn", { 100: "cancelled", 102: "timeout" }),
  ...rows(USER_GROUP, SET, "limit-set", { 600: "user", 601: "group" }),
  ...rows(USER_GROUP, REMOVE, "limit-removed", { 600: "user", 601: "group" }),
  [APP, REMOVE, 202, "state", "Rejected"],
  [APP, ADD, 200, "allocated"],
  [APP, ADD, 201, "asked"],
  [NODE, ADD, 0, "node-added"],
  [NODE, REMOVE, 300, "node-removed"],
  [NODE, SET, 304, "node-resized"],
  [NODE, ADD, 306, "reserved"],
  [QUEUE, ADD, 0, "queue-added"],
  [QUEUE, ADD, 401, "queue-added", "dynamic"],
  [QUEUE, REMOVE, 0, "queue-removed"],
  [QUEUE, REMOVE, 401, "queue-removed", "dynamic"],
  [QUEUE, SET, 403, "queue-max"],
  [QUEUE, SET, 404, "queue-guarantee"],
  [QUEUE, ADD, 405, "submitted"],
  [QUEUE, SET, 407, "quota-preemption"],
];

const codeOf = (type: unknown, change: unknown, detail: unknown): number =>
  (numberOf(type) ?? 0) * 1e5 + (numberOf(change) ?? 0) * 1e4 + (numberOf(detail) ?? 0);

const KINDS_BY_CODE = new Map(ROWS.map(([type, change, detail, ...rest]) => [codeOf(type, change, detail), rest]));
const [PLACED, CHARGED, CORDON] = [codeOf(NODE, ADD, ON_NODE), codeOf(USER_GROUP, ADD, 603), codeOf(NODE, SET, 302)];

/** A request's events have no code, only words. */
const REQUESTS: [RegExp, ...KindAndDetail][] = [
  [/^Preempted by /, "preempted"],
  [/ does not fit in(?:to \S+)? queue/, "blocked", "queue"],
  [/ has become schedulable in queue /, "unblocked", "queue"],
  [/ exceeds the available user quota/, "blocked", "user"],
  [/ fits in the available user quota/, "unblocked", "user"],
  [/^(?:Unschedulable request|Predicate failed) /, "blocked", "nodes"],
];

/** 1.5 names an allocation by its pod's UID and a count. */
const COUNTED_UID = /^([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})-\d+$/;
const LONGEST_MESSAGE = 1000;
const WORDY: ReadonlySet<EventKind> = new Set(["state", "blocked", "preempted", "quota-preemption"]);

function resourcesIn({ resource }: Fields): Resources {
  const [list, amounts]: [Fields, Record<string, unknown>] = [fieldsOf(fieldsOf(resource).resources), {}];
  for (const name in list) amounts[name] = fieldsOf(list[name]).value ?? 0;
  return schedulerResourcesOf(amounts);
}

function kindOf(code: number, type: unknown, message: string): KindAndDetail | undefined {
  if (code === CORDON) return [message.endsWith("true") ? "node-uncordoned" : "node-cordoned"];
  if (type !== REQUEST) return KINDS_BY_CODE.get(code);
  const [, kind, detail] = REQUESTS.find(([pattern]) => pattern.test(message)) ?? [];
  return kind && [kind, detail];
}

/** 1.4, which has no events of users, gives an allocation an id of its own. The node's record beside it has the UID. */
function uidOnNode(record: Fields, beside: Fields | undefined): string | undefined {
  if (beside?.type !== NODE || beside.eventChangeDetail !== ON_NODE) return undefined;
  const isSame = beside.eventChangeType === record.eventChangeType && resourcesIn(beside) === resourcesIn(record);
  return isSame ? textOf(beside.referenceID)?.replace(COUNTED_UID, "$1") : undefined;
}

/**
 * The `EventRecords` of one reply. The three records of an allocation (its node, its user and queue, its application)
 * become one event. Records that repeat another, and those of an unknown type, are left out.
 */
export function toSchedulerEvents(records: readonly Fields[]): SchedulerEvent[] {
  const events: SchedulerEvent[] = [];
  const nodes = new Map<string | undefined, string | undefined>();
  let charged: Fields | undefined;
  const mayBeOldest = !records.some(({ type }) => type === USER_GROUP);
  for (const [index, record] of records.entries()) {
    const code = codeOf(record.type, record.eventChangeType, record.eventChangeDetail);
    const [object, reference] = [textOf(record.objectID), textOf(record.referenceID)?.replace(COUNTED_UID, "$1")];
    if (code === PLACED) nodes.set(reference, object);
    if (code === CHARGED) charged = record;
    const message = textOf(record.message)?.slice(0, LONGEST_MESSAGE);
    const [kind, detail] = kindOf(code, record.type, message ?? "") ?? [];
    const [at, roles] = [nanosecondTimeOf(record.timestampNano), ROLES[numberOf(record.type) ?? 0]];
    if (!kind || !at || !roles || !object) continue;
    // Root's max follows the nodes, and its event has the amount from before the change.
    if (kind === "queue-max" && object === "root") continue;

    const event: SchedulerEvent = { at, kind, [roles[0]]: object };
    const resources = resourcesIn(record);
    if (reference) event[roles[1]] = reference;
    if (detail) event.detail = detail;
    if (message && WORDY.has(kind)) event.message = message;
    if (resources.size > 0 || kind === "queue-max" || kind === "queue-guarantee") event.resources = resources;
    if (mayBeOldest && (kind === "allocated" || kind === "released")) {
      event.uid = uidOnNode(record, records[kind === "allocated" ? index - 1 : index + 1]) ?? event.uid;
    }
    if (kind === "allocated" && charged) {
      if (resourcesIn(charged) === resources) {
        [event.user, event.queue] = [textOf(charged.objectID), textOf(charged.referenceID)];
      }
      charged = undefined;
    }
    events.push(event);
  }
  for (const event of events) if (event.kind === "allocated") event.node = nodes.get(event.uid);
  return events;
}

/** A scheduler's first event is the making of its root queue. */
export function isStart({ kind, queue }: SchedulerEvent): boolean {
  return kind === "queue-added" && queue === "root";
}

/** From the `EventRecords` of `/ws/v1/events/batch`. Nothing where they hold no event. */
export function toHistory(records: readonly Fields[]): History | undefined {
  const events = toSchedulerEvents(records);
  const [first, last] = [events[0], events.at(-1)];
  if (!first || !last) return undefined;
  const starts = events.filter(isStart).map(({ at }) => at);
  return { source: "scheduler", from: first.at, to: last.at, events, pods: new Map(), gaps: [], starts };
}
