import type { Request } from "../../model/conversation.ts";
import { note } from "../../model/parts.ts";
import type { Job } from "../../store/inbox.ts";
import type { Post } from "../../store/outbox.ts";
import { UNRECORDED } from "../outbox/delivery.ts";
import type { Services } from "../services.ts";
import { isForEscalation } from "./controls.ts";
import { answerWords } from "./dispatch.ts";
import { withEscalator } from "./handover.ts";
import { answerClick } from "./make-move.ts";
import { recallThread } from "./recall.ts";
import type { Turn } from "./turn.ts";
import { apologise, type TurnResult, thoseWhoSaw, toAsker, toEveryone } from "./turn-result.ts";

const INTERRUPTED =
  "I was interrupted each time I worked on that, so I have given up. Please ask again, about less at a time.";
/** Past this, the job itself may be what ends the process. */
const MOST_ATTEMPTS = 3;

/** Jobs of one line are done in order, and so are their posts. */
export function lineOf({ thread, number }: Job): string {
  return thread ?? `job ${number}`;
}

/** Gives a request one message for all to see: word of progress, then the answer, then that to a fuller copy of it. */
function slotOf({ place, id }: Request): string {
  return `${place.channel} ${id}`;
}

async function respond(outside: Omit<Turn, "thread" | "answers">, key: string | undefined): Promise<TurnResult> {
  const { services, request } = outside;
  if (request.kind === "action" && isForEscalation(request)) {
    const result = await withEscalator(outside, (escalator, requester) => escalator.act(requester, request));
    return { ...result, kind: "escalation" };
  }
  const thread = key === undefined ? undefined : services.store.threads.byKey(key);
  if (!thread) return toAsker("That thread has expired or was forgotten. Please ask again.");
  const turn = { ...outside, thread, answers: recallThread(services, request, thread.key) };
  return request.kind === "action" ? answerClick(turn, request) : answerWords(turn, request);
}

/** Ends with an answer or a clear message in the outbox, and the job struck off in the same transaction. */
export async function doJob(services: Services, job: Job): Promise<void> {
  const { outbox, inbox, atomically } = services.store;
  const { user, isMember, occasion, place: typedIn } = job.request;
  const [line, slot, started] = [lineOf(job), slotOf(job.request), performance.now()];
  const judgedAt = job.attempts > 1 ? 0 : Date.now();
  const replier = services.replierFor(typedIn, user, occasion);
  // Events say whether their channel is shared. Commands and clicks do not.
  const place = { ...typedIn, externallyShared: typedIn.externallyShared ?? (await replier.isShared()) };
  const request = { ...job.request, place };
  const post = (content: Omit<Post, "place" | "user">): void =>
    outbox.add(line, { place, user, isMember, occasion, ...content }, { thread: job.thread });

  let hasToldProgress = false;
  function meanwhile(text: string): void {
    // Dropped while other words are on their way, and where the first could not be replaced.
    if (outbox.lengthOf(line) > 0 || (hasToldProgress && outbox.messageIn(slot) === undefined)) return;
    hasToldProgress = true;
    post({ to: "everyone", reply: { parts: note(text) }, slot });
  }

  const result: TurnResult =
    job.attempts > MOST_ATTEMPTS
      ? toEveryone(INTERRUPTED, "failed")
      : await respond({ services, request, replier, meanwhile }, job.thread).catch((error) =>
          apologise(services, error, thoseWhoSaw(request)),
        );
  const { audience: to, reply, files, live, kind = request.kind, outcome = "answered", rule } = result;
  try {
    atomically(() => {
      if (reply) post({ to, reply, files, slot, grant: live && { ...live, judgedAt } });
      const isPublicWordLeft = to === "asker" && (hasToldProgress || outbox.messageIn(slot) !== undefined);
      if (isPublicWordLeft) post({ to: "everyone", reply: { parts: note("I answered in private.") }, slot });
      inbox.finish(job.number);
    });
  } catch (error) {
    // The job stays, and is done again at a later round.
    if (job.attempts === 1) await replier.private(apologise(services, error, "asker").reply, UNRECORDED);
    return;
  }
  services.onAnswer({ kind, outcome, rule, ms: performance.now() - started });
}
