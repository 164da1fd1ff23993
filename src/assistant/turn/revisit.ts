import { entryOf, type Knowledge } from "../../knowledge/knowledge.ts";
import { type Answer, type Fix, type Part, plainAnswer } from "../../model/answer.ts";
import { type OutgoingFile, saying } from "../../model/conversation.ts";
import { code, list, note, paragraph } from "../../model/parts.ts";
import { listed } from "../../model/phrases.ts";
import type { Question } from "../../model/question.ts";
import { compareReleases } from "../../model/release.ts";
import { podTarget } from "../../model/target.ts";
import type { KeptMessage } from "../../store/threads.ts";
import { button, CHOOSE, podsNamedIn, questionAbout } from "./controls.ts";
import { answerQuestion, deliver, filesOf } from "./deliver.ts";
import { inquire, type ThreadQuestion } from "./inquire.ts";
import { isComputed, type Recalled, shownTo, withoutFollowUps } from "./recall.ts";
import { holdsEvidence } from "./thread-files.ts";
import type { Turn } from "./turn.ts";
import { type TurnResult, toEveryone } from "./turn-result.ts";

const MOST_FINDINGS_EXPLAINED = 5;
const MOST_FILES = 4;
const MOST_PODS_NAMED = 10;
const STEPS = { restart: "Then restart the scheduler.", resubmit: "Then submit the application again." };

/** Why it is so: the numbers behind a diagnosis, or what an entry's cause means. */
export function explain(knowledge: Knowledge, { answer }: Recalled): Part[] {
  const { details, findings, facts } = answer;
  const computed = isComputed(answer) ? findings.slice(0, MOST_FINDINGS_EXPLAINED) : [];
  const meaning = entryOf(knowledge, "cause", computed[0]?.rule ?? "")?.meaning;
  const ruledOut = facts.ruledOut?.length ? `Checked, and not the trouble: ${listed(facts.ruledOut, 8)}.` : undefined;
  if (facts.pod === undefined && details.length > 0) return details;
  return [...computed.flatMap(({ summary, evidence }) => list(summary, evidence)), ...paragraph(meaning, ruledOut)];
}

/** The Details button. */
export function showDetails({ services }: Turn, basis: Recalled): TurnResult {
  const parts = basis.answer.details.length > 0 ? basis.answer.details : explain(services.knowledge, basis);
  if (parts.length > 0) return { audience: "everyone", reply: { parts } };
  const text = "That is all I have on it. Ask about one part of it, or send more evidence.";
  return { audience: "everyone", reply: saying(text, [button("not-helpful", basis)]) };
}

export function explainSimply({ answer }: Recalled): Part[] {
  const [first] = answer.body;
  const [fix] = answer.findings.flatMap(({ fixes }) => fixes);
  return [
    ...paragraph(
      first && "text" in first && `In short: ${first.text}`,
      isComputed(answer) && fix && `What to do: ${fix.summary}.`,
    ),
    ...(isComputed(answer) ? [] : answer.body.filter(({ kind }) => kind === "code").slice(0, 1)),
    ...note("Tell me which word is unclear, and I will explain it."),
  ];
}

function partsOf({ summary, snippet, command, checked, steps = [], risk }: Fix, file: string | undefined): Part[] {
  const outcome = checked?.enough
    ? "Checked: with it, nothing else blocks."
    : checked && `It is not enough alone: ${listed(checked.remaining)}`;
  const notes = paragraph(outcome, ...steps.map((step) => STEPS[step]), risk, file && `The whole file is ${file}.`);
  return [...paragraph(summary), ...code(snippet), ...code(command), ...notes];
}

/** Every fix, where the answer led with the best, and a file for each further queues.yaml. */
export function explainFixes({ answer }: Recalled): { answer: Answer; files: OutgoingFile[] } {
  const fixes = answer.findings.slice(0, MOST_FINDINGS_EXPLAINED).flatMap((finding) => finding.fixes);
  const files = filesOf(answer).slice(0, MOST_FILES);
  const fileOf = (fix: Fix): string | undefined => files.find(({ content }) => content === fix.queuesYaml)?.name;
  return {
    answer: plainAnswer("answered", ...fixes.flatMap((fix) => partsOf(fix, fileOf(fix)))),
    files: files.slice(1),
  };
}

/** "what about the other pod?" */
export async function otherPod(turn: Turn, basis: Recalled): Promise<TurnResult> {
  const { answer, live, audience } = basis;
  const cluster = live?.cluster;
  const recalled = shownTo(audience, withoutFollowUps(turn.answers));
  const seen = new Set(recalled.map((earlier) => earlier.answer.facts.pod));
  const others = podsNamedIn(answer).filter((pod) => !seen.has(pod));
  const [only] = others;
  if (only === undefined) {
    const namespace = answer.facts.pod && podTarget(answer.facts.pod).namespace;
    const target = live && namespace ? { namespace } : {};
    return answerQuestion(turn, { question: { kind: "why-pending", target, cluster }, audience });
  }
  if (others.length === 1) return answerQuestion(turn, { question: questionAbout(only, cluster), audience });

  const which = list("Which one?", others.slice(0, MOST_PODS_NAMED));
  const options = basis.choices.flatMap(({ label }, index) =>
    others.includes(label) ? [{ key: `${basis.key}:${index}`, label }] : [],
  );
  return { audience, reply: { parts: which, menu: { action: CHOOSE, label: "Look at a pod", options } } };
}

/** What was asked, narrowed to the pod that it turned out to be about. */
export function sameQuestion(
  { question, answer, live }: Recalled,
  cluster: string | undefined = live?.cluster,
): Question {
  const { pod, podState } = answer.facts;
  // A Job's pods are replaced, so a name that the person gave outlasts the pod's.
  const isNamed = question.kind === "why-pending" && question.target.name !== undefined;
  return pod && podState && !isNamed && question.kind !== "logs"
    ? questionAbout(pod, cluster)
    : { ...question, cluster };
}

function askForFresh({ facts }: Answer): string {
  const what = facts.pod ? `\`${facts.pod}\`` : "it";
  return `I saw ${what} only in what was pasted or uploaded here, and that has not changed. Run the same commands again, and send me the fresh output.`;
}

/** "check again". */
export async function checkAgain(turn: Turn, basis: Recalled, cluster?: string): Promise<TurnResult> {
  const { threads } = turn.services.store;
  const restsOnFiles = !basis.live && cluster === undefined && threads.messages(turn.thread.key).some(holdsEvidence);
  if (!restsOnFiles) return answerQuestion(turn, { question: sameQuestion(basis, cluster), audience: basis.audience });
  if (turn.thread.state !== "escalated") threads.setState(turn.thread.key, "waiting-for-evidence");
  return toEveryone(askForFresh(basis.answer), "needs-evidence");
}

/** The messages whose pastes and files an answer was made from. */
export function fromSources({ services, thread }: Turn, { sources }: Recalled): KeptMessage[] {
  return services.store.threads.messages(thread.key).filter(({ id }) => sources.includes(id));
}

/** "we're on 1.4": the last question again, with its own evidence, for that release. */
export async function withNewRelease(turn: Turn, basis: Recalled): Promise<TurnResult> {
  const { release } = turn.thread;
  const fresh = fromSources(turn, basis);
  const question = basis.question.kind === "bugs" ? { ...basis.question, release } : basis.question;
  const asked: ThreadQuestion = { question, fresh, audience: basis.audience };
  const result = await inquire(turn, asked);
  const { body, facts } = result.answer;
  if (JSON.stringify(body) !== JSON.stringify(basis.answer.body)) return deliver(turn, asked, result);
  const isOverruled = facts.release && release && compareReleases(facts.release, release) !== 0;
  const text = isOverruled
    ? `What I was given is from YuniKorn ${facts.release}, not ${release}, so my answer is for that.`
    : `Noted: YuniKorn ${release}. My answer is the same for it.`;
  return { audience: result.audience, reply: saying(text) };
}
