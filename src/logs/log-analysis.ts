import { LONGEST_LINE } from "../evidence/log/limits.ts";
import { readRecords } from "../evidence/log/read-records.ts";
import { entriesOf, type Knowledge } from "../knowledge/knowledge.ts";
import { type Answer, plainAnswer } from "../model/answer.ts";
import type { History } from "../model/history.ts";
import { InputError } from "../model/input-error.ts";
import { paragraph } from "../model/parts.ts";
import { excerpt } from "../model/phrases.ts";
import type { Release } from "../model/release.ts";
import type { Target } from "../model/target.ts";
import { LogHistory } from "./history.ts";
import type { LoggedPod } from "./pods.ts";
import { replyBeside, replyTo } from "./reply.ts";
import { type LogReport, reportOf } from "./report.ts";
import { LogTally } from "./tally.ts";
import { timelineOf, wantedBy } from "./timeline.ts";

export interface LogRequest {
  /** A pod whose timeline is asked for. */
  target?: Target;
  /** The asker's words, which may name such a pod too. */
  question?: string;
  /** As the asker stated it. The log's own word outranks it. */
  release?: Release;
  /** Whether to keep what happened, as events. */
  keepsHistory?: boolean;
}

/** Reads any number of logs as one body of evidence, and says what they mean. */
export class LogAnalysis {
  private readonly knowledge: Knowledge;
  private readonly request: LogRequest;
  private readonly isWanted: (pod: LoggedPod) => boolean;
  private readonly tally: LogTally;
  private readonly past: LogHistory | undefined;

  constructor(knowledge: Knowledge, request: LogRequest = {}) {
    this.knowledge = knowledge;
    this.request = request;
    this.isWanted = wantedBy(request.target, request.question);
    this.tally = new LogTally(entriesOf(knowledge, "log"), this.isWanted);
    this.past = request.keepsHistory ? new LogHistory(this.isWanted) : undefined;
  }

  readonly read = async (name: string, utf8Chunks: AsyncIterable<Buffer> | Iterable<Buffer>): Promise<void> => {
    const { tally } = this;
    const [recordsBefore, cutsBefore] = [tally.recordsIn(), tally.cutLines];
    tally.sources.push(name);
    await readRecords(
      utf8Chunks,
      (record) => {
        tally.add(record, name);
        this.past?.add(record);
      },
      (lines) => {
        tally.cutLines += lines;
      },
    );
    if (tally.cutLines === cutsBefore || tally.recordsIn() - recordsBefore > 1) return;
    throw new InputError(
      `${name} is one endless line, past the limit of ${LONGEST_LINE / 2 ** 20} MiB for a line. Save the log again with its line ends: kubectl logs ... > scheduler.log`,
    );
  };

  /** False also when all that was read is the start of an endless line. */
  get hasRecords(): boolean {
    return this.tally.recordsIn() > this.tally.cutLines;
  }

  history(): History | undefined {
    return this.past?.history();
  }

  answer(): Answer {
    if (this.tally.recordsIn() === 0) {
      const text =
        "I found no whole log record in this. Send the lines as the scheduler wrote them, each with its time and level, or upload the file.";
      return { ...plainAnswer("needs-evidence", text), log: { records: 0, levels: {} } };
    }
    const report = this.report();
    const timeline = timelineOf(report, [...this.tally.pods.byUid.values()].filter(this.isWanted));
    if (timeline) return timeline;
    const answer = replyTo(report);
    const name = this.request.target?.name;
    if (name === undefined) return answer;
    const reason =
      this.tally.pods.byUid.size > 0 && !report.release.candidates.includes("1.2.0")
        ? "It may have come before the log starts, or never have reached YuniKorn."
        : "A log names a waiting pod only from 1.3, and only as it arrives; try its UID.";
    const text = `I cannot follow ${excerpt(name, 100)} in this log. ${reason}`;
    return { ...answer, body: answer.body.toSpliced(1, 0, ...paragraph(text)) };
  }

  /** `diagnosis` is the answer from the dump or the objects that came with the logs. */
  answerBeside(diagnosis: Answer): Answer {
    return this.tally.recordsIn() === 0 ? diagnosis : replyBeside(this.report(), diagnosis);
  }

  private report(): LogReport {
    return reportOf(this.knowledge, this.tally, this.request.release);
  }
}
