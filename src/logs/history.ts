import { fieldOf } from "../evidence/log/fields.ts";
import type { LogRecord } from "../evidence/log/record.ts";
import { isStart } from "../evidence/scheduler/events.ts";
import type { EventKind, History, PodNote, SchedulerEvent } from "../model/history.ts";
import { podTarget } from "../model/target.ts";
import { STEP_FIELDS } from "./pod-steps.ts";
import { isPlaceholder, keptField, type LoggedPod } from "./pods.ts";
import { TimeRange } from "./time-range.ts";

const MOST_EVENTS = 200_000;

const FIELDS = {
  application: ["victimApplicationID", "appID", "applicationID", "app"],
  queue: ["placed queue", "queueName", "queue"],
  node: ["targetNode", "nodeID"],
  uid: ["victimAllocationKey", "taskID", "allocationKey"],
};

type EventFields = [kind: EventKind, fields: Array<keyof typeof FIELDS>, detail?: string];

/** Besides a pod's own steps. */
const EVENT_FIELDS: ReadonlyMap<string, EventFields> = new Map<string, EventFields>([
  ["Added application to partition", ["submitted", ["application", "queue"]]],
  ["Application state transition", ["state", ["application"]]],
  ["Maximum number of running applications reached the queue limit", ["held", ["application", "queue"], "queue"]],
  ["Maximum number of running applications reached the user/group limit", ["held", ["application", "queue"], "user"]],
  ["Application is now runnable in queue", ["admitted", ["application"], "queue"]],
  ["Application is now runnable based on user/group quota", ["admitted", ["application"], "user"]],
  ["allocation ask is reserved", ["reserved", ["application", "uid", "queue"]]],
  ["try to release pod from application", ["released", ["application", "uid"]]],

  ["configured queue added to scheduler", ["queue-added", ["queue"]]],
  ["dynamic queue added to scheduler", ["queue-added", ["queue"], "dynamic"]],
  ["marking managed queue for deletion", ["queue-draining", ["queue"]]],
  ["adding node to partition", ["node-added", ["node"]]],
  ["Removing node from partition", ["node-removed", ["node"]]],
  ["removing node from partition", ["node-removed", ["node"]]],
]);

const KINDS_OF_STEP: Record<string, EventKind> = {
  asked: "asked",
  placed: "allocated",
  binding: "allocated",
  preempted: "preempted",
};
const TERMINATIONS: Record<string, string> = {
  PREEMPTED_BY_SCHEDULER: "preempted",
  TIMEOUT: "timeout",
  PLACEHOLDER_REPLACED: "replaced",
};

/** A scheduler's log, as the events that it would have reported. The log says nothing of a queue's or a node's room. */
export class LogHistory {
  private events: SchedulerEvent[] = [];
  private readonly notes = new Map<string, PodNote>();
  private readonly span = new TimeRange();
  private readonly isWanted: (pod: LoggedPod) => boolean;
  private isCut = false;

  constructor(isWanted: (pod: LoggedPod) => boolean) {
    this.isWanted = isWanted;
  }

  add(record: LogRecord): void {
    if (record.heading.layout !== "zap" || Number.isNaN(record.time)) return;
    this.span.add(record.time);
    const event = this.ofMessage(record) ?? this.ofStep(record);
    if (event && this.events.push(event) > MOST_EVENTS) this.makeRoom();
  }

  history(): History | undefined {
    if (!this.span.isKnown) return undefined;
    const queues = new Map(this.events.flatMap(({ application, queue }) => (queue ? [[application, queue]] : [])));
    const owners = new Map(this.events.flatMap(({ uid, application }) => (application ? [[uid, application]] : [])));
    const placed = new Map<string | undefined, SchedulerEvent>();
    const events = this.events
      .toSorted((left, right) => left.at - right.at)
      .flatMap((event): SchedulerEvent[] => {
        const { uid, kind, application = uid && owners.get(uid) } = event;
        if (kind === "allocated" && !placed.get(uid)?.node) placed.set(uid, { ...event, application });
        const [said, taker] = /^Preempted by \S+ from application (\S+)$/.exec(event.message ?? "") ?? [];
        const message = said ? queues.get(taker) && `${said} in ${queues.get(taker)}` : event.message;
        const isStopped = kind === "released" && !placed.delete(uid) && event.detail === "stopped";
        const lost = kind === "node-removed" ? [...placed.values()].filter(({ node }) => node === event.node) : [];
        for (const one of lost) placed.delete(one.uid);
        return [
          { ...event, application, message, kind: isStopped ? "withdrawn" : kind },
          ...lost.map((one) => ({ ...one, at: event.at, kind: "released", detail: "node-removed" }) as const),
        ];
      });
    const [{ first: from, last: to }, starts] = [this.span, events.filter(isStart).map(({ at }) => at)];
    return { source: "log", from, to, events, pods: this.notes, gaps: [], starts, isCut: this.isCut };
  }

  private ofMessage(record: LogRecord): SchedulerEvent | undefined {
    const [kind, fields = [], detail] = EVENT_FIELDS.get(record.heading.message) ?? [];
    if (!kind) return undefined;
    const event: SchedulerEvent = { at: record.time, kind, detail };
    for (const name of fields) event[name] = keptField(record, FIELDS[name]);
    if (kind === "state") event.detail = keptField(record, ["destination"]);
    if (kind === "released") event.detail = TERMINATIONS[fieldOf(record, ["terminationType"]) ?? ""] ?? "stopped";
    return event;
  }

  private ofStep(record: LogRecord): SchedulerEvent | undefined {
    const fields = STEP_FIELDS.get(record.heading.message);
    const uid = fields && keptField(record, fields.uid);
    if (!fields || !uid) return undefined;
    const [at, application] = [record.time, keptField(record, FIELDS.application)];
    if (fields.step === "by-state") {
      const { namespace = "", name = "" } = podTarget(keptField(record, ["taskAlias"]) ?? "");
      if (name && !this.notes.has(uid))
        this.notes.set(uid, { uid, namespace, name, application, isPlaceholder: isPlaceholder(name) });
      const isOver = fieldOf(record, ["destination"]) === "Completed";
      return isOver ? { at, kind: "released", uid, application, detail: "stopped" } : undefined;
    }
    const kind = KINDS_OF_STEP[fields.step];
    if (kind !== "preempted") return kind && { at, kind, uid, application, node: keptField(record, FIELDS.node) };
    const [taker, id, queue] = ["askAllocationKey", "askApplicationID", "queue"].map((name) =>
      keptField(record, [name]),
    );
    const by = taker ? `${taker} from application ${id}` : queue && `Quota change enforcement process in ${queue}`;
    return { at, kind, uid, application, message: by && `Preempted by ${by}` };
  }

  /** Lets go of the everyday steps of the older half, but for the application that was asked about. */
  private makeRoom(): void {
    const wanted = new Set<string | undefined>();
    for (const { uid, namespace, name, application } of this.notes.values()) {
      if (this.isWanted({ uid, name: `${namespace}/${name}`, application, milestones: [] })) wanted.add(application);
    }
    const matters = ({ application, kind }: SchedulerEvent): boolean =>
      application === undefined || kind === "preempted" || wanted.has(application);
    const older = this.events.splice(0, MOST_EVENTS / 2).filter(matters);
    this.events = [...older.slice(-MOST_EVENTS / 4), ...this.events];
    const kept = new Set(this.events.map(({ uid }) => uid));
    for (const uid of this.notes.keys()) if (!kept.has(uid)) this.notes.delete(uid);
    this.isCut = true;
  }
}
