import type { Knowledge } from "../../knowledge/knowledge.ts";
import { rankEntries } from "../../knowledge/rank-entries.ts";
import { readFollowUp } from "../../knowledge/read-follow-up.ts";
import type { FollowUpKind } from "../../knowledge/schema/examples.ts";
import { statedRelease } from "../../knowledge/stated-release.ts";
import { FAIR, LIKELY, STRONG } from "../chances.ts";
import { choiceIn } from "../understand/choice.ts";

export const REFERS_BACK: RegExp =
  /\b(?:its?|that|them|they|those|these|this|there|then|instead|(?:the|which|an?other)(?: \w+)? one|one(?! \w))\b/i;
const WORDS_OF_A_WHOLE_QUESTION = 8;
const MOST_WORDS_ALONE = 6;
/** These can also open a conversation. */
const STANDING_ALONE: readonly FollowUpKind[] = [
  "new",
  "within",
  "nonsense",
  "insist",
  "variant",
  "correction",
  "no-access",
];

export function isWholeQuestion(words: string): boolean {
  return words.split(/\s+/).length >= WORDS_OF_A_WHOLE_QUESTION && !REFERS_BACK.test(words);
}

/** Whether words say nothing without what came before, as "why?" and "how do I fix it?" do not. */
export function onlyFollows(knowledge: Knowledge, words: string): boolean {
  if (words.split(/\s+/).length > MOST_WORDS_ALONE) return false;
  const [likeliest] = readFollowUp(knowledge, words);
  if (!likeliest || likeliest.probability < STRONG || STANDING_ALONE.includes(likeliest.kind)) return false;
  return (rankEntries(knowledge, words)[0]?.probability ?? 0) < FAIR;
}

/** Whether words more likely go on with a subject than open another. */
export function mayFollow(knowledge: Knowledge, words: string): boolean {
  const [likeliest] = readFollowUp(knowledge, words);
  return likeliest !== undefined && likeliest.kind !== "new";
}

/** "ok, will do" needs no reply, unless it is said to the bot. */
export function isSmallTalk(knowledge: Knowledge, words: string): boolean {
  const [likeliest] = choiceIn(words, 1) === undefined ? readFollowUp(knowledge, words) : [];
  return (
    likeliest !== undefined &&
    ["thanks", "nonsense"].includes(likeliest.kind) &&
    !statedRelease(words) &&
    likeliest.probability >= LIKELY
  );
}
