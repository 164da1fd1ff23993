import { present } from "../../model/collections.ts";
import { counted, listed } from "../../model/phrases.ts";
import type { Move } from "../understand/intent.ts";
import type { Turn } from "./turn.ts";
import { type TurnResult, toAsker, toEveryone } from "./turn-result.ts";

const MAILS_STAY = "A mail that was approved for the list is kept, so that it can be sent and followed.";

type Extent = (Move & { kind: "forget" })["extent"];

/** The threads that the words mean here, and how a sentence calls them. */
function meant({ services, request, thread }: Turn, extent: Extent): { keys: string[]; name: string } {
  const { threads } = services.store;
  const { place, user } = request;
  if (extent === "person") return { keys: threads.ofPerson(user), name: "all the threads that you took part in" };
  const here = threads.ofPerson(user, place.channel);
  if (place.kind === "direct" && extent === "conversation") return { keys: here, name: "our direct conversation" };
  if (here.includes(thread.key)) return { keys: [thread.key], name: "this thread" };
  // In a direct conversation people speak of the last case without opening its thread, however long ago it was.
  const isTopOfDirect = place.kind === "direct" && (place.thread ?? request.id) === request.id;
  return isTopOfDirect ? { keys: here.slice(-1), name: "our last thread" } : { keys: [], name: "this thread" };
}

export function forget(turn: Turn, extent: Extent): TurnResult {
  const { services, request, thread } = turn;
  const { threads, atomically, scrub } = services.store;
  const isInChannel = request.place.kind === "channel";
  const { keys, name } = meant(turn, extent);
  if (keys.length === 0 && isInChannel && extent !== "person") {
    if (request.kind === "command") {
      return toAsker("Mention me in the thread that I should forget. `forget me` deletes all that you took part in.");
    }
    if (threads.contentsOf([thread.key]).answers > 0) {
      return toAsker("Only someone whose words or files I keep of this thread can have me forget it.");
    }
  }

  const { messages, answers, watches, drafts, mails } = threads.contentsOf(keys);
  atomically(() => {
    for (const key of keys) threads.forget(key);
  });
  const isScrubbed = scrub();
  const went = present(
    keys.length > 1 && counted(keys.length, "thread"),
    messages > 0 && `${counted(messages, "message")} with any pastes`,
    answers > 0 && counted(answers, "answer"),
    watches > 0 && counted(watches, "watch", "watches"),
    drafts > 0 && counted(drafts, "mail draft"),
  );
  const left = threads.ofPerson(request.user).length;
  const text = present(
    went.length > 0
      ? `I have deleted what I kept of ${name}: ${listed(went, 5)}.`
      : `I keep nothing of ${name}, so nothing was deleted.`,
    !isScrubbed && "A backup is reading my database, so its log holds a copy until that ends.",
    mails > 0 && MAILS_STAY,
    !isInChannel &&
      left > 0 &&
      `I still keep ${counted(left, "other thread")} of yours; \`forget me\` deletes those too.`,
    "Slack's own messages stay.",
  ).join(" ");
  return isInChannel && extent === "person" ? toAsker(text) : toEveryone(text);
}
