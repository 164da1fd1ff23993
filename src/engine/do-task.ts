import type { Problem } from "../evidence/contents.ts";
import { pastedPodIn } from "../evidence/unnamed-events.ts";
import type { Answer } from "../model/answer.ts";
import { forInstallation, schedulerDeploymentOf, schedulerNamespaceOf } from "../model/installation.ts";
import { list, note } from "../model/parts.ts";
import { counted } from "../model/phrases.ts";
import { aboutPod, type Route, routeIn, targetOf } from "../model/question.ts";
import { type Gathered, gather, type TaskContext } from "./gather.ts";
import { rowOf, yieldsToPod } from "./questions.ts";
import type { Report, Task } from "./task.ts";

const MOST_PROBLEMS_TOLD = 2;

function withProblems(answer: Answer, problems: readonly Problem[]): Answer {
  if (problems.length === 0) return answer;
  const told = problems.map(({ message }) => message);
  const rest = told.splice(MOST_PROBLEMS_TOLD);
  if (rest.length > 0) told.push(`${counted(rest.length, "more such note")} in the details.`);
  return {
    ...answer,
    body: [...answer.body, ...note(...told)],
    details: [...answer.details, ...list(undefined, rest)],
    notChecked: [...answer.notChecked, ...problems.map(({ name, message }) => ({ what: name, why: message }))],
  };
}

/** Files that show a whole cluster answer a route, or say what they lack. Others get their own report if they cannot. */
async function reportOnRoute(route: Route, gathered: Gathered, otherwise: () => Promise<Report>): Promise<Report> {
  const { uploads, evidence, task } = gathered;
  const pasted = uploads && pastedPodIn(uploads.parts, evidence);
  const isOfPod = pasted || (uploads && task.subject && !route.isSure);
  if (isOfPod && yieldsToPod(route.question)) return otherwise();
  const pod = pasted ?? task.subject;
  // "How much is the limit?" is about the pod at hand.
  if (!route.isSure && pod?.name !== undefined && targetOf(route.question).name === undefined) return otherwise();
  const question = aboutPod(route.question, pod);
  const row = rowOf(question);
  if (row.reads === "knowledge") return otherwise();
  const report = await row.answer(question, { ...gathered, task: { ...task, question } });
  const isOfCluster = evidence.complete.has("applications") || evidence.complete.has("pods");
  if (report.answer.status === "answered") return { ...report, keepAs: "evidence" };
  return isOfCluster && route.isSure ? { ...report, keepAs: "evidence", next: { question } } : otherwise();
}

/** Gathers, then judges. */
export async function doTask(task: Task, context: TaskContext): Promise<Report> {
  const { question } = task;
  const row = rowOf(question);
  if (row.reads === "knowledge") throw new Error(`${question.kind} reads no evidence`);
  const route = routeIn(question);
  const gathered = { ...(await gather({ ...task, question: route?.question ?? question }, row.reads, context)), task };
  const asTyped = (): Promise<Report> => row.answer(question, gathered);
  const report = await (route ? reportOnRoute(route, gathered, asTyped) : asTyped());
  const isOpen =
    report.answer.status === "needs-evidence" && !gathered.uploads && !task.proposed && row.reads !== "files";
  return {
    next: isOpen ? { question } : undefined,
    ...report,
    answer: forInstallation(withProblems(report.answer, gathered.problems), {
      schedulerNamespace: schedulerNamespaceOf(gathered),
      schedulerDeployment: schedulerDeploymentOf(gathered),
    }),
  };
}
