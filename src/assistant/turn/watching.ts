import type { Result } from "../../engine/inquiry.ts";
import { saying } from "../../model/conversation.ts";
import { paragraph } from "../../model/parts.ts";
import { counted, formatDuration } from "../../model/phrases.ts";
import { blockersIn } from "../watcher.ts";
import { button } from "./controls.ts";
import { deliver } from "./deliver.ts";
import { inquire, type ThreadQuestion } from "./inquire.ts";
import type { Recalled } from "./recall.ts";
import type { Turn } from "./turn.ts";
import { type TurnResult, toAsker } from "./turn-result.ts";

const WATCH_MS = 24 * 60 * 60_000;
const MOST_WATCHES_EACH = 10;

/** Gives what to tell the person. */
async function begin(
  { services, request, thread, replier }: Turn,
  { answer, live, audience }: Pick<Result, "answer" | "live" | "audience">,
): Promise<string> {
  const { watches } = services.store;
  const { pod, podState } = answer.facts;
  if (!live)
    return "I can watch a pod only in a cluster that I read myself. `kubectl get pod NAME --watch` does the same.";
  if (!pod) return "Which pod? Say `watch NAMESPACE/POD`.";
  if (podState !== "waiting") return `\`${pod}\` is not waiting, so there is nothing to watch for.`;
  const others = watches
    .all()
    .filter((one) => one.user === request.user && (one.thread !== thread.key || one.pod !== pod));
  if (others.length >= MOST_WATCHES_EACH)
    return `I already watch ${counted(MOST_WATCHES_EACH, "pod")} for you, which is my limit. Say \`stop watching\` in one of their threads.`;
  // While Slack is away, what it said when the request came has to do.
  const { mayPost, externallyShared } = await replier.lookUp().catch(() => ({ ...request.place, mayPost: true }));
  watches.add({
    thread: thread.key,
    user: request.user,
    isMember: request.isMember,
    place: request.place,
    isPrivate: audience === "asker",
    cluster: live.cluster,
    pod,
    blockers: blockersIn(answer),
    expiresAt: services.now() + WATCH_MS,
  });
  const isHere = audience === "everyone" && mayPost && externallyShared !== undefined;
  const where = isHere ? "here" : "in a direct message";
  return `I am watching \`${pod}\` for ${formatDuration(WATCH_MS)}. I will tell you ${where} when it is scheduled, deleted, or held by something else.`;
}

function isWatching({ services, request, thread }: Turn): boolean {
  return services.store.watches.all().some((one) => one.thread === thread.key && one.user === request.user);
}

export async function watch(turn: Turn, basis: Recalled): Promise<TurnResult> {
  const text = await begin(turn, basis);
  return { audience: "everyone", reply: saying(text, isWatching(turn) ? [button("unwatch", basis)] : []) };
}

/** "watch ns/pod": how it stands now, and the watch. */
export async function watchNamed(turn: Turn, asked: ThreadQuestion): Promise<TurnResult> {
  const result = await inquire(turn, asked);
  const { answer, isRefused, clusters, error } = result;
  if (isRefused || clusters || error) return deliver(turn, asked, result);
  const body = [...answer.body, ...paragraph(await begin(turn, result))];
  return deliver(turn, asked, { ...result, answer: { ...answer, body } });
}

/** In a thread it ends the person's watches there, and as a slash command all of theirs. */
export function unwatch({ services, request, thread }: Turn): TurnResult {
  const { watches } = services.store;
  const isEverywhere = request.kind === "command";
  const own = watches.all().filter((one) => one.user === request.user && (isEverywhere || one.thread === thread.key));
  for (const { key } of own) watches.remove(key);
  const text =
    own.length > 0 ? `I have stopped watching ${counted(own.length, "pod")}.` : "I watch nothing for you here.";
  return toAsker(text);
}
