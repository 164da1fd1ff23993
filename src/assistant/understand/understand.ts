import type { Knowledge } from "../../knowledge/knowledge.ts";
import { statedRelease, statedUpgrade } from "../../knowledge/stated-release.ts";
import { InputError } from "../../model/input-error.ts";
import { counted } from "../../model/phrases.ts";
import { routeIn } from "../../model/question.ts";
import { parseRelease } from "../../model/release.ts";
import { readCommand } from "./commands.ts";
import { type TypedFlags, takeFlags } from "./flags.ts";
import type { Intent, Utterance } from "./intent.ts";
import { readMove } from "./moves.ts";
import { splitPasted } from "./pasted.ts";
import { routeOf } from "./route.ts";
import { waitingIn } from "./targets.ts";

/** Slack's own limit is 40,000, which leaves room for pastes in a terminal. */
export const LONGEST_MESSAGE = 100_000;
/** Commands and names are looked for this far into a person's own words. */
const MOST_WORDS_READ = 2000;
const ASKS = /\?$|^(?:how|what|explain)\b/i;
const POINTS_AT_OWN = /\b(?:my|our|we|you|it|this|that|these|those|here|attached|now|root\.\w+)\b/i;

function intentOf(line: string, flags: TypedFlags, question: string, knowledge?: Knowledge): Intent {
  const move = flags.namespace || flags.queue ? undefined : readMove(line);
  if (move) return move === "help" ? { question: { kind: "help" } } : { move };
  const command = readCommand(line, flags);
  if (command) return command;
  const subject = waitingIn(line, flags.namespace);
  const route = knowledge && routeOf(knowledge, line, flags.namespace);
  // A diagnosis tells of a pod's past too.
  const wantsMore = route?.isSure && !["why-pending", "story"].includes(route.question.kind);
  if (subject?.isAllOfIt && !wantsMore) return { question: { kind: "why-pending", target: subject.target } };
  const target = subject?.target.name ? subject.target : undefined;
  const isGeneral = knowledge && !route && !subject && ASKS.test(line) && !POINTS_AT_OWN.test(line);
  return {
    question: { kind: "question", text: question, target, ...(route && { route }), ...(isGeneral && { isGeneral }) },
  };
}

/**
 * What a slash command, a mention or a line in the terminal asks for. `clusters` are the names that exist. With
 * `knowledge`, prose about the cluster gets its route.
 */
export function understand(message: string, clusters: readonly string[] = [], knowledge?: Knowledge): Utterance {
  if (message.length > LONGEST_MESSAGE) {
    throw new InputError(
      `That message is over the limit of ${counted(LONGEST_MESSAGE, "character")}. Send it as a file, which may be far larger.`,
    );
  }
  const text = message
    .trim()
    .replace(/^(?:\/yunikorn|yunikorn-bot)(?:\s+|$)|^[:,]\s+/i, "")
    .replace(/^ask(?::?\s+(?!the )|$)/i, "");
  const reply = /^reply(?::\s*|\s+|$)/i.exec(text);
  if (reply) return { text, words: text, move: { kind: "reply", text: text.slice(reply[0].length) } };

  const { words, pasted } = splitPasted(text);
  const { rest, flags } = takeFlags(words.slice(0, MOST_WORDS_READ), clusters);
  const named = clusters.find((name) => name.toLowerCase() === rest.toLowerCase());
  const cluster = flags.cluster ?? named;
  const intent = intentOf(named ? "" : rest, flags, text, knowledge);
  const namesOnlyRelease = intent.move?.kind === "release" || intent.question?.kind === "check-config";
  // The release that an upgrade would go to is not the one that runs.
  const { kind } = routeIn(intent.question)?.question ?? intent.question ?? {};
  const stated =
    kind === "bugs" ? undefined : kind === "restart-check" ? statedUpgrade(words)?.from : statedRelease(words);
  const release = flags.release ?? stated ?? (namesOnlyRelease ? parseRelease(rest) : undefined);
  const heard = { text, words, pasted, release };
  if (intent.question) return { ...heard, question: cluster ? { ...intent.question, cluster } : intent.question };
  const switchesCluster = cluster !== undefined && ["look", "again"].includes(intent.move.kind);
  return { ...heard, ...intent, ...(switchesCluster && { move: { kind: "again", cluster } }) };
}
