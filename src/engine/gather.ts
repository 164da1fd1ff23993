import type { Cluster } from "../cluster/cluster.ts";
import type { Snapshot } from "../diagnosis/snapshot/snapshot.ts";
import { joinContents, type MergedContents, merged, noContents } from "../evidence/contents.ts";
import { readInputs } from "../evidence/read-inputs.ts";
import type { ReadLog } from "../evidence/read-text.ts";
import { workloadsOf } from "../evidence/workloads/workloads.ts";
import type { Knowledge } from "../knowledge/knowledge.ts";
import type { LogAnalysis } from "../logs/log-analysis.ts";
import type { Gap } from "../model/answer.ts";
import type { Evidence } from "../model/evidence.ts";
import { isOfThePast } from "../model/history.ts";
import type { Input, Progress } from "../model/input.ts";
import { InputError } from "../model/input-error.ts";
import { targetOf } from "../model/question.ts";
import type { Scope } from "../model/scope.ts";
import { isNamed } from "../model/target.ts";
import { withHistory } from "./recorded.ts";
import type { Task } from "./task.ts";

/** All that a task's files and cluster hold, each read once. */
export interface Gathered extends MergedContents {
  task: Task;
  knowledge: Knowledge;
  /** Under a narrow grant. `evidence` is then this one's, and nothing else of the cluster is kept. */
  confined?: Snapshot;
  /** What came with the message, on its own. */
  uploads?: MergedContents;
  /** What the thread held before, on its own. */
  earlier?: MergedContents;
  /** Absent when nothing held a log. */
  logs?: LogAnalysis;
}

/** Of a cluster. With `files` none is asked unbidden, and `state` lists every pod only if it must. */
export type Reads = "files" | "state" | "every-pod" | "log";

export interface TaskContext {
  knowledge: Knowledge;
  live?: Pick<Cluster, "gather" | "schedulerLog">;
  onProgress?: (progress: Progress) => void;
}

export async function snapshotIn({ evidence, confined }: Pick<Gathered, "evidence" | "confined">): Promise<Snapshot> {
  return confined ?? (await import("../diagnosis/snapshot/build.ts")).snapshotOf(evidence);
}

/** What a server says as it fails may name any tenant, and there is then no evidence to tell by. */
function refuse(error: unknown, { namespaces }: Scope): never {
  if (namespaces === "all" || !(error instanceof InputError)) throw error;
  throw new InputError("I could not read the cluster. Whoever runs me can see why with `yunikorn-bot doctor`.");
}

async function gatherLive(live: Pick<Cluster, "gather">, task: Task, isEveryPodRead: boolean): Promise<Evidence> {
  const target = targetOf(task.question);
  const { needsEveryPod } = await import("../diagnosis/why-pending.ts");
  return withHistory(task, (withBuffer) =>
    live.gather(target, {
      everyPod: isEveryPodRead || ((narrow) => needsEveryPod(narrow, target)),
      history: withBuffer && (isOfThePast(task.question) || task.question.kind === "line" || "unless-waiting"),
    }),
  );
}

export async function gather(
  task: Task,
  reads: Reads,
  { knowledge, live, onProgress }: TaskContext,
): Promise<Gathered> {
  const { question, words, release, scope } = task;
  const target = targetOf(question);
  let logs: LogAnalysis | undefined;
  const readLog: ReadLog = async (name, chunks) => {
    const request = {
      target: isNamed(target) ? target : task.subject,
      question: words,
      release,
      keepsHistory: isOfThePast(question),
    };
    logs ??= new (await import("../logs/log-analysis.ts")).LogAnalysis(knowledge, request);
    await logs.read(name, chunks);
  };
  const withRelease = (found: MergedContents): MergedContents => ({
    ...found,
    evidence: { ...found.evidence, release: found.evidence.release ?? release },
  });
  async function read(inputs: Input[], isRequired: boolean): Promise<MergedContents | undefined> {
    if (inputs.length === 0) return undefined;
    const found = await readInputs(inputs, { onProgress, readLog, isRequired });
    const refusal = found.problems.find(({ name }) => found.logNames.includes(name));
    const hasOnlyBadLogs = !logs?.hasRecords && found.logNames.length === inputs.length;
    if (refusal && isRequired && hasOnlyBadLogs) throw new InputError(refusal.message);
    return found;
  }

  const earlier = await read(task.files, task.uploads.length === 0);
  const uploads = await read(task.uploads, true);
  const ofCluster = noContents();
  if (live && reads === "log") {
    const gaps = await live.schedulerLog(readLog);
    const told = ({ what, why }: Gap): string => `Not read: ${what}${why ? ` (${why})` : ""}.`;
    ofCluster.problems = gaps.map((gap) => ({ name: gap.what, message: told(gap) }));
  } else if (live)
    ofCluster.parts = [await gatherLive(live, task, reads === "every-pod").catch((error) => refuse(error, scope))];

  const all = withRelease(
    joinContents([earlier, uploads, live && merged(ofCluster)].filter((one) => one !== undefined)),
  );
  if (scope.namespaces !== "all") {
    const planned = question.kind === "will-it-run" ? workloadsOf(question.manifests) : [];
    const pods = planned.flatMap(({ templates }) => templates[0]?.pod ?? []);
    const confined = (await import("./confine/snapshot.ts")).confine(await snapshotIn(all), scope, pods);
    return { ...noContents(), evidence: confined.evidence, confined, task, knowledge };
  }
  return {
    ...all,
    task,
    knowledge,
    uploads: uploads && withRelease(uploads),
    earlier: earlier && withRelease(earlier),
    logs,
  };
}
