import { mayBeWish } from "../diagnosis/writing/wish.ts";
import { type Answer, restsOnEvidence } from "../model/answer.ts";
import { lazy } from "../model/collections.ts";
import { aboutPod, type Question } from "../model/question.ts";
import type { Target } from "../model/target.ts";
import type { Result } from "./inquiry.ts";
import { foundItsSubject, fromKnowledge, onlySaysPending, withEntry } from "./reports/known.ts";
import type { Sources } from "./sources.ts";

/** Looks for what may be no pod at all, so a miss or a refusal is not worth telling. */
async function lookFor(sources: Sources, question: Question): Promise<Result | undefined> {
  const inFiles = await sources.tryFiles(question);
  if (inFiles && foundItsSubject(inFiles.answer)) return inFiles;
  const live = await sources.tryCluster({ question });
  return live && foundItsSubject(live.answer) ? live : undefined;
}

/** The evidence answers. With none at hand, a sure route says what to send, and then what an entry says in general. */
async function byRoute(
  sources: Sources,
  question: Question,
  isSure: boolean,
  known: () => Promise<Answer>,
): Promise<Result | undefined> {
  if (!isSure) {
    // Words that may mean something else are not worth a refusal, or a choice between clusters.
    const inFiles = await sources.tryFiles(question);
    const result = inFiles?.answer.status === "answered" ? inFiles : await sources.tryCluster({ question });
    const { status, facts } = result?.answer ?? {};
    if (status === "answered" && (facts?.podState !== "gone" || facts.pod)) return result;
    if ((await known()).status !== "declined") return undefined;
  }
  const result = await sources.consult(question);
  if (result.live || result.clusters || result.error || restsOnEvidence(result.answer) || result.answer.log)
    return result;
  return { ...result, answer: withEntry(result.answer, await known()) };
}

/** Prose that names a pod in the evidence gets its diagnosis. Other prose is a question for the knowledge base. */
export async function answerProse(
  sources: Sources,
  { text, target, route, cluster, earlier }: Question<"question">,
): Promise<Result> {
  const { release, subject = {} } = sources.inquiry;
  const written = mayBeWish(text) && (await import("../diagnosis/writing/write.ts")).writeWish(text, release);
  if (written) return { answer: written, audience: "everyone" };

  const known = lazy(() => fromKnowledge(sources.options.knowledge, text, release, earlier));
  const routed =
    route && (await byRoute(sources, { ...aboutPod(route.question, subject), cluster }, route.isSure, known));
  if (routed) return routed;

  const about = (pods: Target): Question => ({ kind: "why-pending", target: pods, cluster });
  const found = target && (await lookFor(sources, about(target)));
  if (found) return found;

  const answer = await known();
  const isAboutAPod = target?.namespace !== undefined || /\bpending\b|^\S+$/i.test(text);
  if (target && (onlySaysPending(answer) || (answer.status !== "answered" && isAboutAPod))) {
    return sources.consult(about(target));
  }
  return (onlySaysPending(answer) && (await lookFor(sources, about(subject)))) || { answer, audience: "everyone" };
}
