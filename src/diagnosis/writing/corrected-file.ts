import { type Answer, plainAnswer } from "../../model/answer.ts";
import { InputError } from "../../model/input-error.ts";
import { list, note, verdict } from "../../model/parts.ts";
import { capitalised, counted, excerpt } from "../../model/phrases.ts";
import { NEWEST_RELEASE, type Release } from "../../model/release.ts";
import type { ConfigProblem } from "../../queue-config/problem.ts";
import { checkLocated, fileOf, findConfig } from "../../queue-config/wrapping.ts";
import { answerSnippet, releaseInWords } from "./answer-parts.ts";
import { mendConfig } from "./mend-config.ts";

const LARGEST_MENDED = 50_000;
const MOST_LEFT_SHOWN = 4;

/** The queues.yaml in a text, with the checker's corrections made. Throws `InputError` when the text holds none. */
export function correctedFile(input: string, release: Release | undefined): Answer {
  const located = findConfig(input);
  const isBroken = located.broken.length > 0;
  if (!isBroken && !fileOf(located)) throw new InputError("This holds no rendered queues.yaml that I could correct.");
  const { text, linesAbove = 0 } = (!isBroken && fileOf(located)) || {};
  const isPart = located.fragment !== undefined;
  const problems = checkLocated(located, release ?? NEWEST_RELEASE).filter(
    ({ rule }) => isBroken || rule === "config-wrapping",
  );
  if (text !== undefined && text.length > LARGEST_MENDED) {
    return plainAnswer(
      "declined",
      "I correct files of up to 50,000 characters. For this one, go by the check's lines.",
    );
  }
  const mended = text === undefined ? { text: "", changes: [], left: [] } : mendConfig(text, release ?? NEWEST_RELEASE);
  const placed = (line: number | undefined, words: string, above: number = linesAbove): string =>
    excerpt(line === undefined ? capitalised(words) : `Line ${line + above}: ${words}`, 260);
  const told = (above: number) => (one: ConfigProblem) =>
    placed(one.line, `${one.message} ${one.correction ?? ""}`, above);
  const left = [
    ...problems.filter(({ severity }) => severity !== "info").map(told(0)),
    ...mended.left.map(told(linesAbove)),
  ];
  const isRefused = text === undefined || mended.left.some(({ severity }) => severity === "blocker");
  const facts = { release, evidenceKinds: ["config"] };
  const leftParts = list("These are yours to settle:", left, MOST_LEFT_SHOWN);
  const details = left.length > MOST_LEFT_SHOWN ? list("Not corrected:", left) : [];

  if (mended.changes.length === 0) {
    const opening =
      left.length > 0
        ? "I could make none of the corrections, since each needs a choice."
        : `There is nothing to correct for ${releaseInWords(release)}.`;
    return { ...plainAnswer("answered", ...verdict(opening), ...leftParts), details, facts };
  }
  const summary = `Here is your queues.yaml with ${counted(mended.changes.length, "correction")}`;
  const answer = answerSnippet({
    rule: "topic-validate-config",
    opening: `${summary}, checked for ${releaseInWords(release)}. It would ${isRefused ? "still be refused" : "now load"}.`,
    text: mended.text,
    // Only what is whole and loads is offered as the file to apply.
    fix: { summary: "Use the corrected file", [isRefused || isPart ? "snippet" : "queuesYaml"]: mended.text },
    after: [
      ...leftParts,
      ...note(isPart && "This is only the part that you sent, under the keys that belong above it."),
    ],
    heading: "What I changed:",
    points: mended.changes.map(({ line, said }) => `${placed(line, said)}.`),
    facts,
  });
  return { ...answer, details: [...answer.details, ...details] };
}
