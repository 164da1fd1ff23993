import type { Answer } from "../../model/answer.ts";
import { distinct, groupBy, present } from "../../model/collections.ts";
import { type EventKind, LIMIT_KINDS, type SchedulerEvent, type Span } from "../../model/history.ts";
import { counted, listed } from "../../model/phrases.ts";
import { formatResources } from "../../model/quantity.ts";
import { filterResources, sumResources } from "../../model/resources.ts";
import { isWithheld } from "../../model/scope.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { withoutAnnouncements } from "./announcements.ts";
import { answerSpan } from "./answer-span.ts";
import { clock, type Past } from "./past.ts";

interface Change extends Span {
  text: string;
  /** It happens by itself all day, so it comes after what people did. */
  isRoutine?: boolean;
}

/** `all` are the events of that limit. */
function limitChange(event: SchedulerEvent, all: readonly SchedulerEvent[] = []): string {
  const { kind, queue, resources } = event;
  const earlier = all.findLast(({ at }) => at < event.at);
  const before = earlier?.resources && (earlier.resources.size > 0 ? formatResources(earlier.resources) : "none");
  const now = resources?.size ? `set to ${formatResources(resources)}` : "removed";
  return `The ${kind === "queue-max" ? "max" : "guarantee"} of ${queue} was ${now}${before ? ` (it was ${before})` : ""}.`;
}

const VERBS: Partial<Record<EventKind, string>> = {
  "queue-added": "added",
  "queue-removed": "removed",
  "node-added": "added",
  "node-removed": "removed",
  "node-cordoned": "cordoned",
  "node-uncordoned": "uncordoned",
  "node-resized": "resized",
};

/** Events of one kind, as one sentence. */
function bulkChange(events: readonly [SchedulerEvent, ...SchedulerEvent[]]): string {
  const [{ kind, detail, node }] = events;
  const names = distinct(events.map((event) => event.node ?? event.queue ?? ""));
  if (kind === "quota-preemption") return `Pods were preempted to enforce the max of ${listed(names)}.`;
  if (kind === "queue-draining") return `${listed(names)} left queues.yaml, and began to drain.`;
  if (kind === "limit-set" || kind === "limit-removed") {
    const whose = listed(distinct(events.map(({ user }) => user ?? "")));
    return kind === "limit-set"
      ? `The limits of ${detail} ${whose} in ${listed(names)} were applied. Any reload does that, and the event has no amount.`
      : `The limits of ${detail} ${whose} in ${listed(names)} were removed.`;
  }
  const noun = node ? "node" : present(detail, "queue").join(" ");
  const added = kind === "node-added" && events.some(({ resources }) => resources);
  const size = sumResources(events.flatMap(({ resources }) => resources ?? []));
  const amounts = filterResources(size, (name) => /^(?:vcore|memory)$|gpu/.test(name));
  return `${counted(names.length, noun)} ${names.length > 1 ? "were" : "was"} ${VERBS[kind]}${added ? `, with ${formatResources(amounts)}` : ""}: ${listed(names)}.`;
}

function changesIn(past: Past, { from, to }: Span): Change[] {
  const within = (at: number): boolean => at >= from && at <= to;
  const events = withoutAnnouncements(past.history).filter(
    ({ at, queue, user }) => within(at) && !isWithheld(`${queue} ${user}`),
  );
  const isLimit = ({ kind }: SchedulerEvent): boolean => LIMIT_KINDS.includes(kind);
  const limits = groupBy(past.history.events.filter(isLimit), ({ kind, queue }) => `${kind} ${queue}`);
  const bulks = groupBy(events, (event) => (isLimit(event) ? undefined : `${event.kind} ${event.detail}`));
  const changes: Change[] = [
    ...past.history.starts.filter(within).map((at) => ({ from: at, to: at, text: "The scheduler started." })),
    ...events.filter(isLimit).map((event) => ({
      from: event.at,
      to: event.at,
      text: limitChange(event, limits.get(`${event.kind} ${event.queue}`)),
      isRoutine: past.snapshot.queues?.get(event.queue ?? "")?.isManaged === false,
    })),
    ...[...bulks.values()].map((own) => ({
      from: own[0].at,
      to: (own.at(-1) ?? own[0]).at,
      text: bulkChange(own),
      isRoutine: own[0].detail === "dynamic" || own[0].kind === "limit-set",
    })),
  ];
  return changes.sort(
    (left, right) => Number(left.isRoutine ?? false) - Number(right.isRoutine ?? false) || right.to - left.to,
  );
}

/** What changed in the queues and the nodes, newest first. */
export function reportChanges(snapshot: Snapshot, when: string | undefined): Answer {
  return answerSpan(snapshot, when, (past, span, during) => {
    const lines = changesIn(past, span).map(({ from, to, text }) => {
      const times = distinct([from, to].map((at) => clock(at, past.now)));
      return `${times.join(" to ")}: ${text}`;
    });
    const queues = [...(snapshot.queues?.values() ?? [])];
    const draining = queues.filter(({ draining, path }) => draining && !isWithheld(path)).map(({ path }) => path);
    const isLog = past.history.source === "log";
    return {
      verdict: lines.length > 0 ? `${counted(lines.length, "change")} ${during}.` : `I see no change ${during}.`,
      lines,
      more: [
        !isLog &&
          draining.length > 0 &&
          `Taken out of queues.yaml at a time that no event has, and draining: ${listed(draining)}.`,
        isLog
          ? "The log does not show a change of a queue's limits, or a cordon."
          : "A change of maxapplications, an ACL, a property, a placement rule or a node's taints leaves no event.",
      ],
    };
  });
}
