import type { Question } from "./question.ts";
import type { Resources } from "./resources.ts";
import type { Target } from "./target.ts";

/** Each kind of event, with the fields that it has besides its time. */
export type EventKind =
  // application, queue
  | "submitted"
  // application, and in `detail` the new state, such as Running; `message` has the reason for a failure or rejection
  | "state"
  // application, and in `detail` whose maxapplications it is: queue or user
  | "held"
  | "admitted"
  // application, uid, resources
  | "asked"
  // application, uid, resources, and where the reply shows them node, queue and user
  | "allocated"
  // application, uid, resources, and in `detail` stopped, preempted, timeout, replaced or node-removed
  | "released"
  // application, uid, and in `detail` cancelled or timeout. It follows a release too
  | "withdrawn"
  // application, uid, message, and in `detail` what by: queue, user or nodes
  | "blocked"
  | "unblocked"
  // application, uid, message
  | "preempted"
  // uid, node
  | "reserved"
  // queue, and in `detail` dynamic for one that a placement rule made
  | "queue-added"
  | "queue-removed"
  // queue. Only a log has it
  | "queue-draining"
  // queue, resources. An empty list means that there is none
  | "queue-max"
  | "queue-guarantee"
  // queue, message
  | "quota-preemption"
  // queue, user (or a group's name), and in `detail` user or group
  | "limit-set"
  | "limit-removed"
  // node, and for the first and last resources
  | "node-added"
  | "node-removed"
  | "node-cordoned"
  | "node-uncordoned"
  | "node-resized";

export interface SchedulerEvent {
  at: number;
  kind: EventKind;
  application?: string;
  /** The pod's. */
  uid?: string;
  queue?: string;
  node?: string;
  user?: string;
  detail?: string;
  message?: string;
  resources?: Resources;
  /** No event said so. The recorder found it in the scheduler's state, and it was so by `at`, since some unknown time. */
  isFound?: true;
}

/** Events name a pod by its UID alone, so this is noted while the pod exists. */
export interface PodNote {
  uid: string;
  namespace: string;
  name: string;
  application?: string;
  queue?: string;
  user?: string;
  createdAt?: number;
  isPlaceholder?: boolean;
  /** As Kubernetes saw it: `Succeeded`, the reason for its failure such as `OOMKilled`, or `Deleted` before either. */
  end?: string;
}

export interface Span {
  from: number;
  to: number;
}

/** What a live read calls the two things without which it has no history, where it could not get them. */
export const SCHEDULER_STATE = "the scheduler's state";
export const EVENT_HISTORY = "the scheduler's event history";

export const GAP_CAUSES = ["wrapped", "unreachable", "tracking-off", "not-recording", "restart"] as const;

/** A stretch whose events are lost: the buffer wrapped before it was read, or the scheduler could not be read. */
export interface HistoryGap extends Span {
  why: (typeof GAP_CAUSES)[number];
}

/** What the scheduler did from `from` to `to`, or the slice of it that a question needs. */
export interface History extends Span {
  source: "recorder" | "scheduler" | "log";
  /** In the scheduler's order. A slice may begin before `from`, with what was allocated or set earlier. */
  events: readonly SchedulerEvent[];
  /** By UID. */
  pods: ReadonlyMap<string, PodNote>;
  gaps: readonly HistoryGap[];
  /** When a scheduler started, which announces every queue, node and running pod anew. */
  starts: readonly number[];
  /** In a slice, the times for which it has every allocation. */
  replayable?: readonly Span[];
  /** Other pods' events were too many and were left out, so nothing can be replayed or counted. */
  isCut?: boolean;
}

export const LIMIT_KINDS: readonly EventKind[] = ["queue-max", "queue-guarantee"];

export const CHANGE_KINDS: readonly EventKind[] = [
  ...LIMIT_KINDS,
  ...(["queue-added", "queue-removed", "queue-draining", "quota-preemption", "limit-set", "limit-removed"] as const),
  ...(["node-added", "node-removed", "node-cordoned", "node-uncordoned", "node-resized"] as const),
];

/** The part of the history that an answer reads. `when` is for `readSpan`. */
export type HistorySlice =
  /**
   * Every event of the applications that `target` names, by their id or by a pod's name. For the time that the pod (or
   * the application's pods) waited: `allocated` and `released` of all that was allocated, and every `preempted`. The
   * `CHANGE_KINDS` from then until now, and each queue's last of the `LIMIT_KINDS` before. The notes of all those pods,
   * and of whoever preempted one of its own.
   */
  | { of: "story"; target: Target }
  /** The `CHANGE_KINDS` in the span, and each queue's last of the `LIMIT_KINDS` before it. */
  | { of: "changes"; when?: string }
  /** In the span: `preempted`, and `released` unless stopped or replaced. Their `allocated`, and both sides' notes. */
  | { of: "preemptions"; when?: string };

export function isOfThePast({ kind }: Question): boolean {
  return kind === "story" || kind === "changes" || kind === "preemptions";
}

export function sliceFor(question: Question): HistorySlice | undefined {
  const target = "target" in question ? question.target : undefined;
  if (target?.name) return question.kind === "logs" ? undefined : { of: "story", target };

  return question.kind === "changes" || question.kind === "preemptions"
    ? { of: question.kind, when: question.when }
    : undefined;
}
