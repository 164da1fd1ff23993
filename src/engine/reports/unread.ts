import { identify } from "../../evidence/text/identify.ts";
import type { Knowledge } from "../../knowledge/knowledge.ts";
import { type Answer, hasProblems, plainAnswer, restsOnEvidence } from "../../model/answer.ts";
import { distinct, largestFirst } from "../../model/collections.ts";
import { note, paragraph, verdict } from "../../model/parts.ts";
import { listed } from "../../model/phrases.ts";
import { firstThatFits } from "../../render/text.ts";
import type { Gathered } from "../gather.ts";
import { fromKnowledge, isSpecific, onlySaysPending } from "./known.ts";

// What was not recognised is no question. It is searched only for the messages that the entries quote.

const READ =
  "I can check `kubectl describe pod`, events, a state dump or REST reply, queues.yaml, Helm values, a workload's manifest and the scheduler's log.";
const MOST_QUOTED_LINES = 5;
/** A real log has its own reader. These are lines that have lost their columns. */
const MOST_LOG_LINES = 20;
/** A shorter one is also everyday speech. */
const WORDS_OF_A_MESSAGE = 5;
const LONGEST_LINE = 1000;
/** Fewer words than these only hand the paste over. */
const WORDS_OF_A_QUESTION = 8;
/** Beside a known message in the asker's words, so few lines of a log are not the subject. */
const QUOTED_RECORDS = 3;

/** What was brought and not recognised, without the asker's own words. */
function unreadIn({ prose, task }: Gathered): string[] {
  const own = new Set(task.words?.split("\n").map((line) => line.trim()));
  const isOwn = (line: string): boolean => line.trim() !== "" && own.has(line.trim());
  const withoutWords = (text: string): string[] => text.split(/\n|`{3,}\w*/).filter((line) => !isOwn(line));
  return prose.map((text) => withoutWords(text).join("\n").trim()).filter((text) => text !== "");
}

/** The entries' messages that the text holds, flattened. */
async function heldMessages(knowledge: Knowledge, text: string): Promise<string[]> {
  const { documents } = (await import("../../knowledge/search/search-index.ts")).indexOf(knowledge);
  const whole = (await import("../../knowledge/search/words.ts")).flatten(text);
  return documents.flatMap(({ messages }) => messages.filter((message) => whole.includes(message)));
}

async function quotedLines(knowledge: Knowledge, texts: readonly string[]): Promise<string[]> {
  if (texts.length === 0) return [];
  const { indexOf } = await import("../../knowledge/search/search-index.ts");
  const { flatten } = await import("../../knowledge/search/words.ts");
  const { quotedLogEntry } = await import("../../knowledge/pasted-errors.ts");
  const { documents } = indexOf(knowledge);
  const lines = distinct(texts.flatMap((text) => text.split("\n"))).map((line) => line.slice(0, LONGEST_LINE));
  const held = await heldMessages(knowledge, lines.join("\n"));
  const flat = held.length > 0 ? lines.map(flatten) : [];
  // A message that was wrapped is on no one line, and stands for itself.
  const quotes = held.map((message) => lines[flat.findLastIndex((line) => line.includes(message))] ?? message);
  const telltales = documents.flatMap(({ telltale }) => (telltale ? new RegExp(telltale, "i") : []));
  const telling = lines.filter((line) => telltales.some((telltale) => telltale.test(line)));
  const logged = lines.slice(-MOST_LOG_LINES).filter((line) => quotedLogEntry(knowledge, line));
  return distinct([...quotes, ...telling, ...logged]).slice(0, MOST_QUOTED_LINES);
}

/** The knowledge base's answer to the asker's words, with what the scheduler `said` and any known message in the rest. */
export async function answerWords(gathered: Gathered, said: readonly string[] = []): Promise<Answer | undefined> {
  const { knowledge, task, evidence, pieces } = gathered;
  const errors = pieces.flatMap((piece) => (piece.kind === "rest-error" ? piece.message : []));
  const quoted = await quotedLines(knowledge, unreadIn(gathered));
  const text = distinct([task.words ?? "", ...said, ...errors, ...quoted])
    .join("\n")
    .trim();
  const known = text === "" ? undefined : await fromKnowledge(knowledge, text, evidence.release);
  if (!known || known.status === "answered") return known;
  // The rest of a line can drown the message that an entry holds.
  const [longest] = largestFirst(await heldMessages(knowledge, text), ({ length }) => length);
  const held =
    longest &&
    longest.trim().split(" ").length >= WORDS_OF_A_MESSAGE &&
    (await fromKnowledge(knowledge, longest, evidence.release));
  return held && held.status === "answered" ? held : known;
}

export async function quotesAnEntry(knowledge: Knowledge, lines: readonly string[]): Promise<boolean> {
  return (await quotedLines(knowledge, lines)).length > 0;
}

/** A fragment seldom decides anything alone, whereas the question around it may have a known answer. */
export async function orKnownAnswer(answer: Answer, gathered: Gathered): Promise<Answer> {
  const { question, words } = gathered.task;
  const showsLog =
    answer.log !== undefined &&
    (answer.log.records > QUOTED_RECORDS || !(await quotesAnEntry(gathered.knowledge, [words ?? ""])));
  const isTelling = hasProblems(answer) || answer.facts.podState !== undefined || showsLog;
  const wasSearched = answer.status === "answered" && !answer.log && !restsOnEvidence(answer);
  if (question.kind !== "question" || isTelling || wasSearched || !words) return answer;
  const known = await answerWords(gathered);
  if (!known || !isSpecific(known)) return answer;
  const isReport = answer.facts.evidenceKinds?.some((kind) => kind === "rest" || kind === "table");
  if (!isReport) return known;
  return {
    ...known,
    body: firstThatFits([2, 1, 0].map((told) => () => [...answer.body.slice(0, told), ...known.body])),
  };
}

/** Says what the thing is, and answers the words that came with it. */
export function answerUnread(gathered: Gathered, known: Answer | undefined): Answer {
  const { pieces, problems, task } = gathered;
  const kinds = distinct(pieces.flatMap((piece) => (piece.kind === "objects" ? piece.kinds : [])));
  const unread = unreadIn(gathered);
  const other =
    kinds.length > 0
      ? {
          what: `Kubernetes' ${kinds.length > 1 ? "kinds" : "kind"} ${listed(kinds, 5)}, in which I find nothing that decides scheduling`,
        }
      : unread.map(identify).find(Boolean);
  const isAsked = (task.words?.split(/\s+/).length ?? 0) >= WORDS_OF_A_QUESTION;
  const what = other && `What you sent is ${kinds.length > 0 ? "of " : ""}${other.what}.`;
  if (known && (known.status === "answered" ? !onlySaysPending(known) : isAsked && known.choices)) {
    return { ...known, body: [...known.body, ...note(what && `${what} I looked in it only for errors that I know.`)] };
  }
  if (!other && problems.length > 0) return plainAnswer("needs-evidence", ...verdict("I could not use what you sent."));
  if (known && !other && (unread.length === 0 || known.status === "answered")) return known;
  return plainAnswer(
    "needs-evidence",
    ...verdict(what ?? "I do not recognise what you sent.", unread.length > 0 && "It holds no error that I know."),
    ...paragraph(other?.instead, READ),
  );
}
