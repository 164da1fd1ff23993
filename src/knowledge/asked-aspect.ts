import type { Answer, Part } from "../model/answer.ts";
import { code, paragraph } from "../model/parts.ts";
import type { Release } from "../model/release.ts";
import type { Knowledge } from "./knowledge.ts";
import { readFollowUp } from "./read-follow-up.ts";
import { closestSide, LIKENESS } from "./sides.ts";
import { statedRelease } from "./stated-release.ts";
import { type Aspect, tellAspect } from "./tell.ts";

/** The fields that are a sentence or two, and that an entry's answer often passes over. */
const SHORT_ASPECTS: readonly Aspect[] = ["where", "restart", "running", "default", "since"];
/** The kinds were learned from replies in threads, which are short, so a first question must be a clear case. */
const CLEAR = { probability: 0.9, fewestWords: 4, mostWords: 20 };

function aspectAskedIn(knowledge: Knowledge, question: string): Aspect | undefined {
  const sentences = question.trim().split(/(?<=[.?!])\s+/);
  const last = sentences.at(-1) ?? "";
  const words = last.split(/\s+/).length;
  const isQuestion = sentences.length === 1 || last.endsWith("?");
  if (!isQuestion || words < CLEAR.fewestWords || words > CLEAR.mostWords) return undefined;
  const [read] = readFollowUp(knowledge, last);
  // In a thread "and on 1.6?" asks since when. Here a release only says what the asker runs.
  if (!read || read.probability < CLEAR.probability || (read.kind === "since" && statedRelease(last))) return undefined;
  return SHORT_ASPECTS.find((aspect) => aspect === read.kind);
}

/** An entry's answer, with its own field or side question right after the verdict if the question asks for just that. */
export function withAskedAspect(knowledge: Knowledge, answer: Answer, question: string, release?: Release): Answer {
  const [finding] = answer.findings;
  if (!finding) return answer;
  const withParts = (...parts: Part[]): Answer => ({ ...answer, body: answer.body.toSpliced(1, 0, ...parts) });
  const { side, likeness = 0 } = closestSide(knowledge, [finding.rule], question) ?? {};
  if (side?.answer && likeness >= LIKENESS.plain)
    return withParts(...paragraph(side.answer), ...code(side.snippet?.trimEnd()));
  const aspect = aspectAskedIn(knowledge, question);
  const told = aspect && tellAspect(knowledge, finding.rule, aspect, { release });
  if (told?.status !== "answered") return answer;
  return withParts(...paragraph(...told.body.map((part) => "text" in part && part.text)));
}
