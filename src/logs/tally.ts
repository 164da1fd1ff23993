import { type Heading, isSerious, type LogRecord } from "../evidence/log/record.ts";
import type { LogEntry } from "../knowledge/schema/log.ts";
import { EntryTally } from "./entry-tally.ts";
import { MOST_CASES } from "./limits.ts";
import { firstMatch, Matcher, type Signature } from "./matcher.ts";
import { countUnknown, Messages, type MessageTally } from "./messages.ts";
import { APPLICATION_FACTS, type ApplicationFact, STEP_FIELDS, type StepFields } from "./pod-steps.ts";
import { type LoggedPod, LoggedPods } from "./pods.ts";
import { type RunEvent, Runs, runEventOf } from "./runs.ts";

/** What to do with every record of one heading, worked out once. For most, that is only to count it. */
interface Plan {
  level: { records: number };
  message: MessageTally | undefined;
  candidates: readonly Signature[];
  ends: readonly LogEntry[];
  step: StepFields | undefined;
  fact: ApplicationFact | undefined;
  runEvent: RunEvent | undefined;
}

/** Everything that is remembered of some logs, in memory that does not grow with their size. */
export class LogTally {
  readonly messages: Messages = new Messages();
  readonly runs: Runs = new Runs();
  readonly pods: LoggedPods;
  readonly entries: Map<LogEntry, EntryTally> = new Map();
  /** By layout, then by level. */
  readonly levels: Map<string, Map<string, { records: number }>> = new Map();
  readonly sources: string[] = [];
  cutLines = 0;
  private readonly matcher: Matcher;
  private readonly plans = new WeakMap<Heading, Plan>();
  private readonly allowance = { left: MOST_CASES };

  constructor(entries: readonly LogEntry[], isWanted: (pod: LoggedPod) => boolean) {
    this.matcher = new Matcher(entries);
    this.pods = new LoggedPods(isWanted);
  }

  recordsIn(layout?: string): number {
    const layouts = [...this.levels].filter(([name]) => layout === undefined || name === layout);
    return layouts.flatMap(([, levels]) => [...levels.values()]).reduce((sum, { records }) => sum + records, 0);
  }

  add(record: LogRecord, source: string): void {
    const plan = this.plans.get(record.heading) ?? this.planFor(record);
    const { message } = plan;
    const match = plan.candidates.length === 0 ? undefined : firstMatch(plan.candidates, record);
    plan.level.records += 1;
    if (message) {
      message.span.add(record.time);
      if (!match) countUnknown(message, record, source);
    } else if (!match) this.messages.untallied[isSerious(record.heading) ? "serious" : "routine"] += 1;
    if (match) this.tallyOf(match.signature.entry).add(record, match, source);
    for (const entry of plan.ends) this.tallyOf(entry).end(record);
    if (plan.step) this.pods.addStep(record, plan.step, source);
    if (plan.fact) this.pods.addFact(record, plan.fact);
    if (plan.runEvent) this.runs.add(record, plan.runEvent, source);
  }

  private tallyOf(entry: LogEntry): EntryTally {
    const known = this.entries.get(entry);
    if (known) return known;
    const tally = new EntryTally(entry, this.allowance);
    this.entries.set(entry, tally);
    return tally;
  }

  private planFor(record: LogRecord): Plan {
    const { heading } = record;
    const levels = this.levels.get(heading.layout) ?? new Map<string, { records: number }>();
    const level = levels.get(heading.level) ?? { records: 0 };
    this.levels.set(heading.layout, levels.set(heading.level, level));
    const isZap = heading.layout === "zap";
    const plan: Plan = {
      level,
      message: this.messages.tallyFor(record),
      candidates: this.matcher.candidates(heading),
      ends: isZap ? this.matcher.endedBy(heading) : [],
      step: isZap ? STEP_FIELDS.get(heading.message) : undefined,
      fact: isZap ? APPLICATION_FACTS.get(heading.message) : undefined,
      runEvent: runEventOf(heading),
    };
    if (isZap) this.plans.set(heading, plan);
    return plan;
  }
}
