import type { CaseFacts } from "../../model/answer.ts";

const GREETING =
  /^(?:(?:hi|hello|hey|dear|good (?:morning|afternoon|evening))\b(?: (?:all|team|folks|everyone|there|guys|community))?|(?:a )?quick question|question)[\s,.:!-]+/i;
const SAYS_NOTHING =
  /^(?:(?:can|could) (?:some|any)(?:one|body)|any (?:ideas?|help)|please help|what(?:'s| is) (?:wrong|this|going on)|thanks?)\b/i;
const FEWEST_WORDS = 4;

function firstTellingSentence(words: string): string | undefined {
  return words
    .split(/(?<=[.?!]) |\n/)
    .map((sentence) => sentence.trim().replace(GREETING, ""))
    .find((sentence) => sentence.split(" ").length >= FEWEST_WORDS && !SAYS_NOTHING.test(sentence));
}

/** The symptom, and not the bot's verdict: a thread is escalated because that verdict is absent or in doubt. */
export function subjectLineOf(words: string, facts: CaseFacts, found: string | undefined): string {
  const waiting = facts.podState === "waiting" && `Pod stays pending${facts.queue ? ` in queue ${facts.queue}` : ""}`;
  const symptom = waiting || (firstTellingSentence(words) ?? found ?? (words || "Question from Slack"));
  const sentence = symptom.replace(/\.$/, "");
  return facts.release && !sentence.includes(facts.release) ? `YuniKorn ${facts.release}: ${sentence}` : sentence;
}
