import type { Result } from "../../engine/inquiry.ts";
import type { Audience } from "../../model/conversation.ts";
import { note } from "../../model/parts.ts";
import type { Question } from "../../model/question.ts";
import { isNamed, podTarget, type Target } from "../../model/target.ts";
import type { KeptMessage } from "../../store/threads.ts";
import { withProgress } from "./progress.ts";
import { type Recalled, shownTo, withoutFollowUps } from "./recall.ts";
import { ThreadFiles } from "./thread-files.ts";
import type { Turn } from "./turn.ts";
import { narrowest } from "./turn-result.ts";

export interface ThreadQuestion {
  question: Question;
  /** The messages whose words, pastes and files go with it. */
  fresh?: KeptMessage[];
  /** Of the answer that it follows from. */
  audience?: Audience;
  /** What an alert or a forwarded message names. */
  subject?: Target;
}

/** The pod or application that the thread last turned to. A triage leaves it about none. */
function lastTargetIn(answers: Recalled[]): Target | undefined {
  for (const { question, answer } of answers.toReversed()) {
    if (answer.facts.pod) return podTarget(answer.facts.pod);
    if (question.kind === "why-pending") return isNamed(question.target) ? question.target : undefined;
  }
  return undefined;
}

/** Puts a question to the engine, with this message's evidence and the thread's. */
export async function inquire(turn: Turn, asked: ThreadQuestion): Promise<Result> {
  const { question, fresh = [], subject, audience = "everyone" } = asked;
  const { services, request, thread } = turn;
  const recalled = withoutFollowUps(turn.answers);
  const before = services.store.threads.messages(thread.key).filter(({ id }) => !fresh.some((one) => one.id === id));
  const files = new ThreadFiles(turn.replier);
  const result = await withProgress(turn, (onProgress) => {
    onProgress(audience);
    return services.engine({
      question,
      viewer: request,
      words: fresh.flatMap(({ words }) => words || []).join("\n"),
      uploads: files.fresh(fresh),
      files: files.earlier(before),
      release: thread.release,
      subject: subject ?? lastTargetIn(shownTo(audience, recalled)),
      usualCluster: recalled.findLast(({ live }) => live)?.live?.cluster,
      onProgress,
    });
  }).finally(() => files.release());
  const notes = [...files.notes].flatMap((text) => note(text));
  const answer = { ...result.answer, body: [...result.answer.body, ...notes] };
  return { ...result, answer, audience: narrowest(audience, result.audience) };
}
