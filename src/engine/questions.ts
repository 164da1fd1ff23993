import type { Snapshot } from "../diagnosis/snapshot/snapshot.ts";
import type { Knowledge } from "../knowledge/knowledge.ts";
import { type Answer, plainAnswer } from "../model/answer.ts";
import { present } from "../model/collections.ts";
import { type Question, type QuestionKind, targetOf } from "../model/question.ts";
import type { Release } from "../model/release.ts";
import type { Scope } from "../model/scope.ts";
import { type Gathered, type Reads, snapshotIn } from "./gather.ts";
import { reportConfig, reportLogs } from "./reports/commands.ts";
import { help } from "./reports/help.ts";
import { reportBugs, reportEntry } from "./reports/known.ts";
import { reportOnCluster } from "./reports/manifests.ts";
import { reportOnInputs } from "./reports/uploads.ts";
import type { Report } from "./task.ts";

// A report is imported when it runs, so that a quick question pays for nothing else.

/** One kind of question. `help` is its line in the help, if people type it as a command. */
type Row<Kind extends QuestionKind> = { help?: string } & (
  | {
      reads: "knowledge";
      answer(question: Question<Kind>, knowledge: Knowledge, release?: Release): Promise<Answer> | Answer;
    }
  | {
      reads: Reads;
      /** The grant. Empty when any part of the cluster will do. */
      needs(question: Question<Kind>): Scope["namespaces"];
      answer(question: Question<Kind>, gathered: Gathered): Promise<Report>;
    }
);

const wholeCluster = (): "all" => "all";
const targetsNamespace = (question: Question): string[] => present(targetOf(question).namespace);

/** For a report that needs nothing but the state of the cluster. */
function ofSnapshot<Asked>(load: () => Promise<(snapshot: Snapshot, asked: Asked, knowledge: Knowledge) => Answer>) {
  return async (question: Asked, gathered: Gathered): Promise<Report> => ({
    answer: (await load())(await snapshotIn(gathered), question, gathered.knowledge),
    keepAs: "evidence",
  });
}

const ofThePast = {
  reads: "state",
  needs: targetsNamespace,
  answer: async (question: Question<"story" | "changes" | "preemptions">, gathered: Gathered): Promise<Report> =>
    (await import("./reports/past.ts")).reportPast(question, gathered),
} as const;

const QUESTIONS: { [Kind in QuestionKind]: Row<Kind> } = {
  "why-pending": {
    help: "`why-pending etl/orders-driver`: the cause and a checked fix. A Job's name or an application id will do. Alone, or with `-n etl`: everything that waits, grouped by cause.",
    reads: "state",
    needs: targetsNamespace,
    answer: reportOnInputs,
  },
  "will-it-run": { reads: "every-pod", needs: ({ namespaces }) => namespaces, answer: reportOnCluster },
  queue: {
    help: "`queue root.etl`: a queue's use and limits, who holds it and what waits.",
    reads: "state",
    needs: () => [],
    async answer({ queue }, gathered) {
      const { reportQueue } = await import("../diagnosis/reports/queue-report.ts");
      return { answer: reportQueue(await snapshotIn(gathered), queue, gathered.knowledge), keepAs: "evidence" };
    },
  },
  health: {
    help: "`health`: what needs action, such as a refused ConfigMap, a deadlock or a starved queue.",
    reads: "every-pod",
    needs: wholeCluster,
    async answer(_, gathered) {
      const { reportHealth } = await import("../diagnosis/reports/health-report.ts");
      const report = reportHealth(await snapshotIn(gathered), gathered.knowledge);
      return { answer: gathered.logs?.answerBeside(report) ?? report, keepAs: "evidence" };
    },
  },
  guarantees: {
    help: "`guarantees`: which queues wait under their guarantee, and which borrow.",
    reads: "state",
    needs: () => [],
    answer: ofSnapshot(async () => (await import("../diagnosis/reports/guarantees.ts")).reportGuarantees),
  },
  usage: {
    help: "`usage`: who holds the most. `usage alice`: what one user, group or namespace holds.",
    reads: "state",
    needs: () => [],
    answer: ofSnapshot(async () => (await import("../diagnosis/reports/usage.ts")).reportUsage),
  },
  idle: {
    help: "`idle`: how much is free while pods wait, and what keeps them from it.",
    reads: "state",
    needs: () => [],
    answer: ofSnapshot(async () => (await import("../diagnosis/reports/idle.ts")).reportIdle),
  },
  line: {
    help: "`line etl/orders-driver`: its place in line, and what must end first.",
    reads: "state",
    needs: targetsNamespace,
    answer: ofSnapshot(async () => (await import("../diagnosis/reports/place-in-line.ts")).reportLine),
  },
  "restart-check": {
    help: "`restart-check`, or `restart-check 1.9.0` for an upgrade: what it would harm now.",
    reads: "every-pod",
    needs: wholeCluster,
    answer: ofSnapshot(async () => (await import("../diagnosis/reports/restart-check.ts")).reportRestart),
  },
  story: {
    help: "`story etl/orders-driver`: how long a pod or an application waited, for what, and how it ended.",
    ...ofThePast,
  },
  changes: { help: "`changes last 2 hours`: what changed in the queues and the nodes.", ...ofThePast },
  preemptions: { help: "`preemptions last night`, or with `-n etl`: what was preempted, and for whom.", ...ofThePast },
  logs: {
    help: "`logs`: what the scheduler's log means. With a pod's name, that pod's timeline.",
    reads: "log",
    needs: wholeCluster,
    answer: reportLogs,
  },
  "check-config": {
    help: "`check-config 1.6.3`, with a queues.yaml: whether that release would load it.",
    reads: "every-pod",
    needs: wholeCluster,
    answer: reportConfig,
  },
  "what-if": {
    help: "`what-if add 3 nodes like worker-1`, `what-if spark-7 ends`, or with a queues.yaml or a manifest: who would start, wait or be preempted.",
    reads: "every-pod",
    needs: wholeCluster,
    answer: async (question, gathered) => (await import("./reports/what-if.ts")).reportWhatIf(question, gathered),
  },
  bugs: { help: "`bugs 1.5.0`: what an upgrade would cure and break.", reads: "knowledge", answer: reportBugs },
  question: {
    help: "`ask how do I turn on debug logging?`: any question about YuniKorn.",
    reads: "files",
    needs: wholeCluster,
    answer: reportOnInputs,
  },
  entry: { reads: "knowledge", answer: reportEntry },
  "follow-up": {
    reads: "state",
    needs: targetsNamespace,
    async answer(question, gathered) {
      const { answerFollowUp } = await import("../diagnosis/follow-ups/answer-follow-up.ts");
      return { answer: answerFollowUp(await snapshotIn(gathered), question) };
    },
  },
  rewrite: {
    reads: "knowledge",
    answer: async ({ written, text }, _, release) =>
      (await import("../diagnosis/writing/write.ts")).changeWritten(written, text, release) ?? plainAnswer("declined"),
  },
  correct: {
    reads: "files",
    needs: wholeCluster,
    async answer(_, { configs, evidence }) {
      const { correctedFile } = await import("../diagnosis/writing/corrected-file.ts");
      const config = configs.at(-1);
      return { answer: config ? correctedFile(config.text, evidence.release) : plainAnswer("declined") };
    },
  },
  analyze: { reads: "files", needs: wholeCluster, answer: reportOnInputs },
  collect: {
    reads: "state",
    needs: wholeCluster,
    answer: async (question, gathered) => (await import("./reports/collect.ts")).collect(question, gathered),
  },
  help: { reads: "knowledge", answer: () => help(Object.values(QUESTIONS).flatMap((row) => row.help ?? [])) },
};

/** Whoever shows one pod and speaks of idle nodes, or of last night, asks why that pod waits. */
export function yieldsToPod({ kind }: Question): boolean {
  return kind === "idle" || kind === "health" || kind === "changes";
}

export function rowOf<Kind extends QuestionKind>(question: Question<Kind>): Row<Kind> {
  return QUESTIONS[question.kind];
}
