import type { Result } from "../../engine/inquiry.ts";
import type { Answer } from "../../model/answer.ts";
import { distinct, groupBy } from "../../model/collections.ts";
import type { OutgoingFile } from "../../model/conversation.ts";
import { forInstallation } from "../../model/installation.ts";
import { note } from "../../model/parts.ts";
import { excerpt } from "../../model/phrases.ts";
import type { Question } from "../../model/question.ts";
import type { KeptAnswer } from "../../store/answers.ts";
import { splitPasted } from "../understand/pasted.ts";
import { buttonsOf, choicesFor, menuOf } from "./controls.ts";
import { inquire, type ThreadQuestion } from "./inquire.ts";
import { shownTo } from "./recall.ts";
import type { Turn } from "./turn.ts";
import { apologise, narrowest, type TurnResult, thoseWhoSaw } from "./turn-result.ts";

const LONGEST_GAP = 300;
const DUMP_WARNING =
  "That output names every tenant's queues, applications or users. If this channel should not see those, send it to me in a direct message, with the pod's name. Or upload the masked file that `yunikorn-bot collect NAMESPACE/POD` writes.";
const FOR_AN_ADMIN = "If you may not run that, say so, and I write a message for an admin.";

/** Each different queues.yaml that the fixes offer, the first under the name that its command expects. */
export function filesOf({ findings }: Answer): OutgoingFile[] {
  const fixes = findings.flatMap((finding) => finding.fixes).filter(({ queuesYaml }) => queuesYaml);
  return [...groupBy(fixes, ({ queuesYaml }) => queuesYaml)].map(([content, same], index) => {
    const name = index === 0 ? "queues.yaml" : `queues-${index + 1}.yaml`;
    const made = same.flatMap(({ changes, summary }) => (changes ? summary : []));
    const title = made.length > 0 ? excerpt(`${name}: ${distinct(made).join(" ")}`) : name;
    return { name, title, content };
  });
}

/** What `gaps` shows of a question: the person's words without their paste, or else the command. */
export function wordsOf(question: Question): string {
  return ("text" in question && excerpt(splitPasted(question.text ?? "").words, LONGEST_GAP)) || `(${question.kind})`;
}

function asksForEveryTenant({ body }: Answer): boolean {
  return body.some((part) => part.kind === "code" && part.revealsAllTenants);
}

function isUnanswered(question: Question, { answer, isRefused, clusters, keepAs }: Result): boolean {
  if (question.kind === "follow-up") return answer.status === "declined";
  const isAboutEvidence = isRefused || clusters || keepAs || answer.notChecked.length > 0;
  return (
    question.kind === "question" && answer.status !== "answered" && answer.findings.length === 0 && !isAboutEvidence
  );
}

function keep(
  { services, request, thread }: Turn,
  { question, fresh = [] }: ThreadQuestion,
  result: Result,
): KeptAnswer {
  const { threads, answers, feedback } = services.store;
  const { answer, live, keepAs, audience } = result;
  if (keepAs) for (const message of fresh) threads.keep(thread.key, { ...message, keptAs: keepAs });
  if (answer.facts.release && audience === "everyone") threads.setRelease(thread.key, answer.facts.release);
  if (thread.state !== "escalated")
    threads.setState(thread.key, answer.status === "needs-evidence" ? "waiting-for-evidence" : "open");

  const kept = answers.keep(thread.key, request.id, {
    question,
    answer,
    sources: fresh.map(({ id }) => id),
    choices: choicesFor(question, result),
    live,
    privateTo: audience === "asker" ? request.user : undefined,
  });
  feedback.clear(kept.key);
  if (isUnanswered(question, result)) {
    const at = services.now();
    feedback.record({ answer: kept.key, user: "", verdict: "unanswered", question: wordsOf(question), at });
  }
  return kept;
}

/** An entry that follows a diagnosis is about the same installation. */
function withThreadsInstallation(turn: Turn, result: Result): Result {
  const answers = [...shownTo(result.audience, turn.answers), result].map(({ answer }) => answer.facts);
  const last = answers.findLast(
    ({ schedulerNamespace, evidenceKinds }) => schedulerNamespace ?? evidenceKinds?.includes("live"),
  );
  return { ...result, answer: forInstallation(result.answer, last) };
}

/** Keeps an answer in its thread, and gives it with its buttons, picture and file. */
export function deliver(turn: Turn, asked: ThreadQuestion, found: Result): TurnResult {
  const { services, request } = turn;
  const result = withThreadsInstallation(turn, found);
  const { answer, isRefused, clusters, live, error } = result;
  const audience = narrowest(result.audience, isRefused || error ? thoseWhoSaw(request) : undefined);
  if (error) return apologise(services, error, audience);
  const kept = services.store.atomically(() => keep(turn, asked, { ...result, audience }));
  const notes = asksForEveryTenant(answer)
    ? [...note(request.place.kind === "channel" && DUMP_WARNING), ...note(answer.facts.pod && FOR_AN_ADMIN)]
    : [];
  return {
    audience,
    live,
    reply: {
      parts: [...answer.body, ...notes],
      buttons: isRefused || clusters ? [] : buttonsOf(kept),
      menu: menuOf(kept),
      chart: answer.chart,
    },
    files: filesOf(answer).slice(0, 1),
    outcome: isRefused ? "refused" : answer.status,
    rule: answer.findings[0]?.rule,
  };
}

export async function answerQuestion(turn: Turn, asked: ThreadQuestion): Promise<TurnResult> {
  return deliver(turn, asked, await inquire(turn, asked));
}
