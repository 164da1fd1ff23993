import { type Ambiguous, type Granted, type Permit, permitFor } from "../access/permit.ts";
import { plainAnswer } from "../model/answer.ts";
import type { Audience } from "../model/conversation.ts";
import { InputError } from "../model/input-error.ts";
import { listed } from "../model/phrases.ts";
import type { Question } from "../model/question.ts";
import { WHOLE_CLUSTER } from "../model/scope.ts";
import type { EngineOptions, Inquiry, Result } from "./inquiry.ts";
import { rowOf } from "./questions.ts";
import type { Report, Task, TaskQuestion } from "./task.ts";

type Inputs = Pick<Task, "files" | "uploads">;
type Reported = Result & Pick<Report, "next">;

const NO_INPUTS: Inputs = { files: [], uploads: [] };

/** An InputError as a result, since even its message is for one audience. */
export function failure(error: unknown, audience: Audience): Result {
  if (!(error instanceof InputError)) throw error;
  return { answer: plainAnswer("declined", error.message), audience, error };
}

function askWhichCluster({ clusters, audience }: Ambiguous): Result {
  const names = clusters.map((name) => `\`${name}\``);
  const text = `Which cluster: ${listed(names, 10, "or")}? You can also add \`--cluster NAME\` to a command.`;
  return { answer: plainAnswer("needs-evidence", text), audience, clusters };
}

/** Where one inquiry's evidence comes from: its files, and whichever cluster the asker may read. */
export class Sources {
  readonly options: EngineOptions;
  readonly inquiry: Inquiry;

  constructor(options: EngineOptions, inquiry: Inquiry) {
    this.options = options;
    this.inquiry = inquiry;
  }

  /** Files come first, as they may be of a cluster that the bot does not see. */
  async consult(question: Question): Promise<Result> {
    const { withCluster, proposed: given, files: openFiles, uploads: openUploads } = this.inquiry;
    const uploads = (await openUploads?.()) ?? [];
    const files = question.cluster === undefined || uploads.length > 0 ? ((await openFiles?.()) ?? []) : [];
    // A file that is said to be a configuration is checked as one, however broken it is.
    const proposed = given ?? (question.kind === "check-config" && uploads.length === 1 ? uploads.pop() : undefined);
    const asked = { question, proposed };
    const hasInputs = files.length + uploads.length > 0 || proposed !== undefined;
    if (withCluster || (!hasInputs && rowOf(question).reads !== "files"))
      return this.#askCluster(asked, { files, uploads });

    const { next, ...result } = await this.#run(asked, {
      files: hasInputs ? files : (this.options.recording ?? []),
      uploads,
    });
    const live =
      next && (await this.tryCluster({ ...next, question: { ...next.question, cluster: question.cluster } }));
    const isSettled = live?.answer.status === "answered" && live.answer.facts.podState !== "gone";
    return isSettled ? { ...live, keepAs: result.keepAs === "evidence" ? "evidence" : undefined } : result;
  }

  async tryFiles(question: Question): Promise<Result | undefined> {
    const files = question.cluster === undefined ? ((await this.inquiry.files?.()) ?? []) : [];
    return files.length > 0 ? this.#run({ question }, { files, uploads: [] }) : undefined;
  }

  /** The cluster's answer, where there is just one to read and it can be read. */
  async tryCluster(asked: TaskQuestion): Promise<Result | undefined> {
    const { kind } = this.#permit(asked.question);
    if (kind !== "granted" && !(kind === "no-cluster" && this.options.recording)) return undefined;
    const result = await this.#askCluster(asked, NO_INPUTS);
    return result.error ? undefined : result;
  }

  /** Without a cluster, the task has no evidence and says what to run and paste. */
  async #askCluster(asked: TaskQuestion, inputs: Inputs): Promise<Result> {
    const permit = this.#permit(asked.question);
    switch (permit.kind) {
      case "granted":
        return this.#run(asked, inputs, permit);
      case "refused":
        return { answer: permit.answer, audience: "everyone", isRefused: true };
      case "ambiguous":
        return askWhichCluster(permit);
      case "no-cluster":
        return this.#run(asked, { ...inputs, files: [...(this.options.recording ?? []), ...inputs.files] });
    }
  }

  #permit(question: Question): Permit {
    const { viewer, usualCluster: usual } = this.inquiry;
    const row = rowOf(question);
    const namespaces = "needs" in row ? row.needs(question) : [];
    return permitFor(this.options.access, viewer, { namespaces, cluster: question.cluster, usual });
  }

  /** The only place where a task is made. What people paste or upload is in sight where they did so, and needs no grant. */
  async #run(asked: TaskQuestion, inputs: Inputs, granted?: Granted): Promise<Reported> {
    const { words, subject, release, viewer, onProgress } = this.inquiry;
    const { cluster, scope = WHOLE_CLUSTER, audience = "everyone" } = granted ?? {};
    onProgress?.(audience);
    try {
      const task: Task = { ...asked, ...inputs, asker: viewer.user, words, subject, release, cluster, scope };
      const report = await this.options.runTask(task, (progress) => onProgress?.(audience, progress));
      return { ...report, audience, live: cluster && { cluster: cluster.name, scope } };
    } catch (error) {
      return failure(error, audience);
    }
  }
}
