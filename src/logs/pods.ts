import { fieldOf } from "../evidence/log/fields.ts";
import { detached, type LogRecord } from "../evidence/log/record.ts";
import { MOST_PODS } from "./limits.ts";
import { type ApplicationFact, type PodStep, STEP_OF_STATE, type StepFields } from "./pod-steps.ts";
import type { LogPosition } from "./quote.ts";

export interface Milestone extends LogPosition {
  step: PodStep;
  detail: string | undefined;
}

export interface LoggedPod {
  uid: string;
  /** `namespace/name` from 1.3; before that only the name, and only once it is bound or deleted. */
  name: string | undefined;
  application: string | undefined;
  milestones: Milestone[];
}

interface LoggedApplication {
  queue?: string;
  /** Logged only at DEBUG. */
  user?: string;
  failedAt?: number;
}

const LONGEST_NAME = 320;
const WAITING_STEPS: ReadonlySet<PodStep> = new Set(["seen", "asked", "reserved"]);

export function keptField(record: LogRecord, names: readonly string[] | undefined): string | undefined {
  const value = names && fieldOf(record, names);
  return value && detached(value.slice(0, LONGEST_NAME));
}

export function milestoneOf(pod: LoggedPod, step: PodStep): Milestone | undefined {
  return pod.milestones.find((milestone) => milestone.step === step);
}

/** Placed or gone. */
export function isSettled(pod: LoggedPod): boolean {
  return pod.milestones.some(({ step }) => !WAITING_STEPS.has(step));
}

/** A log shows a gang's placeholder only by its name, with or without the namespace. */
export function isPlaceholder(name: string = ""): boolean {
  return /(?:^|\/)tg-/.test(name);
}

export function labelOf(pod: LoggedPod): string {
  return pod.name ?? `${pod.uid}${pod.application ? ` (application ${pod.application})` : ""}`;
}

/** Joins the messages about each pod by its UID. The order in which they come does not matter. */
export class LoggedPods {
  readonly byUid: Map<string, LoggedPod> = new Map();
  readonly applications: Map<string, LoggedApplication> = new Map();
  /** Settled pods that were let go to make room. */
  forgotten = 0;
  /** A pod came when the limit was reached and none could be let go. */
  isPartial = false;
  private readonly isWanted: (pod: LoggedPod) => boolean;
  private turnedAway = 0;

  constructor(isWanted: (pod: LoggedPod) => boolean) {
    this.isWanted = isWanted;
  }

  /** Those that the log saw arrive, and never saw placed, deleted or failed with their application. */
  get waiting(): LoggedPod[] {
    return [...this.byUid.values()].filter((pod) => pod.milestones.length > 0 && !this.isOver(pod));
  }

  isOver(pod: LoggedPod): boolean {
    const failedAt = this.applications.get(pod.application ?? "")?.failedAt;
    // An id can be used again, and pods that come long after the failure belong to its next life.
    return isSettled(pod) || (failedAt !== undefined && !((milestoneOf(pod, "asked")?.time ?? 0) > failedAt));
  }

  addStep(record: LogRecord, fields: StepFields, source: string): void {
    const uid = fieldOf(record, fields.uid);
    const pod = uid === undefined ? undefined : (this.byUid.get(uid) ?? this.admit(uid));
    if (!pod) return;
    pod.application ??= keptField(record, fields.application);
    if (fields.name && !pod.name?.includes("/")) {
      const [namespace, name] = [fieldOf(record, ["namespace"]), keptField(record, fields.name)];
      pod.name = namespace && name ? detached(`${namespace.slice(0, LONGEST_NAME)}/${name}`) : (name ?? pod.name);
    }
    const step = this.stepOf(record, fields);
    if (!step) return;
    const known = milestoneOf(pod, step);
    const detail = known?.detail ?? (fields.step === "seen" ? undefined : keptField(record, fields.detail));
    if (known && !(record.time < known.time)) known.detail = detail;
    else if (known) Object.assign(known, { time: record.time, line: record.line, source, detail });
    else pod.milestones = pod.milestones.concat([{ step, time: record.time, line: record.line, source, detail }]);
  }

  addFact(record: LogRecord, fact: ApplicationFact): void {
    const id = keptField(record, ["applicationID", "appID", "ApplicationID"]);
    if (id === undefined) return;
    const application = this.applications.get(id) ?? {};
    if (fact === "queue") application.queue = keptField(record, ["placed queue"]);
    else if (fact === "user") application.user = keptField(record, ["User"]);
    else if (application.failedAt === undefined || record.time > application.failedAt)
      application.failedAt = record.time;
    if (!this.applications.has(id) && this.applications.size >= MOST_PODS) this.forgetApplications();
    if (this.applications.size < MOST_PODS) this.applications.set(id, application);
  }

  private stepOf(record: LogRecord, { step }: StepFields): PodStep | undefined {
    if (step === "by-state") return STEP_OF_STATE.get(fieldOf(record, ["destination"]) ?? "");
    // A pod that was already running when the scheduler started is added in a later state.
    return step === "seen" ? (STEP_OF_STATE.get(fieldOf(record, ["taskState"]) ?? "") ?? step) : step;
  }

  private admit(uid: string): LoggedPod | undefined {
    if (this.byUid.size >= MOST_PODS && !this.makeRoom()) return undefined;
    const pod = { uid: detached(uid.slice(0, LONGEST_NAME)), name: undefined, application: undefined, milestones: [] };
    this.byUid.set(pod.uid, pod);
    return pod;
  }

  /** A sweep that frees little is not repeated for a while, or a full table would cost a sweep for each record. */
  private makeRoom(): boolean {
    if (this.turnedAway++ % (MOST_PODS / 10) === 0) {
      for (const pod of this.byUid.values()) {
        if (!this.isOver(pod) || this.isWanted(pod)) continue;
        this.byUid.delete(pod.uid);
        this.forgotten += 1;
      }
      if (this.byUid.size < MOST_PODS * 0.9) this.turnedAway = 0;
    }
    this.isPartial ||= this.byUid.size >= MOST_PODS;
    return this.byUid.size < MOST_PODS;
  }

  private forgetApplications(): void {
    const needed = new Set(Array.from(this.byUid.values(), (pod) => pod.application));
    for (const id of this.applications.keys()) {
      if (!needed.has(id) || this.applications.size > MOST_PODS * 0.9) this.applications.delete(id);
    }
  }
}
