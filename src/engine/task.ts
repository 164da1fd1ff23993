import type { Answer } from "../model/answer.ts";
import type { ClusterAddress } from "../model/cluster-address.ts";
import type { Input, Progress } from "../model/input.ts";
import type { Question } from "../model/question.ts";
import type { Release } from "../model/release.ts";
import type { Scope } from "../model/scope.ts";
import type { Target } from "../model/target.ts";

/** A question with all that it may read. It crosses to a worker, so it holds only data. */
export interface Task {
  question: Question;
  /** People get the workers in turns. */
  asker: string;
  /** The asker's own words, which may name a pod in a log. */
  words?: string;
  /** Evidence, oldest first. */
  files: Input[];
  /** What came with the message, and may be anything. */
  uploads: Input[];
  /** A queues.yaml to check. */
  proposed?: Input;
  /** What the thread is about. */
  subject?: Target;
  /** As the asker stated it. The evidence's own word outranks it. */
  release?: Release;
  cluster?: ClusterAddress;
  /** The file in which that cluster's history is recorded. */
  recordedIn?: string;
  scope: Scope;
}

/** A question, and the queues.yaml that it is about. */
export type TaskQuestion = Pick<Task, "question" | "proposed">;

export interface Report {
  answer: Answer;
  /** What to keep the uploads as. Without it, later turns do not read them. */
  keepAs?: "evidence" | "config";
  /** What a cluster could settle, where the files could not. */
  next?: TaskQuestion;
  /** A faithful one gives the same causes as its source. */
  bundle?: { text: string; isFaithful: boolean };
}

/** Rejects with an InputError when the person should be told why there is no answer. */
export type RunTask = (task: Task, onProgress?: (progress: Progress) => void) => Promise<Report>;

/** `close` lets go of connections and threads. */
export type TaskRunner = RunTask & { close(): Promise<void> };
