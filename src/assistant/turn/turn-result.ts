import type { Result } from "../../engine/inquiry.ts";
import { type Audience, type OutgoingFile, type Reply, type Request, saying } from "../../model/conversation.ts";
import { InputError } from "../../model/input-error.ts";
import { isDiskFull } from "../../store/database.ts";
import type { Answered, Services } from "../services.ts";

/** What a turn comes to, and who may see it. */
export interface TurnResult extends Partial<Omit<Answered, "ms">> {
  audience: Audience;
  reply?: Reply;
  files?: OutgoingFile[];
  /** The read of a cluster that it tells of. */
  live?: Result["live"];
}

export function toEveryone(text: string, outcome?: Answered["outcome"]): TurnResult {
  return { audience: "everyone", reply: saying(text), outcome };
}

export function toAsker(text: string, outcome?: Answered["outcome"]): TurnResult {
  return { audience: "asker", reply: saying(text), outcome };
}

export function narrowest(...audiences: Array<Audience | undefined>): Audience {
  return audiences.includes("asker") ? "asker" : "everyone";
}

/** A refusal or an apology would otherwise show the channel a command that only its sender has seen. */
export function thoseWhoSaw(request: Request): Audience {
  return request.kind === "message" ? "everyone" : "asker";
}

function apologyFor(error: unknown): string {
  if (error instanceof InputError) return error.message;
  return isDiskFull(error)
    ? "My disk is full, so I could not work on that. Tell whoever runs me, and ask again when there is room."
    : "Something went wrong on my side, and it is in my log. Please ask again, and tell whoever runs me if it repeats.";
}

export function apologise({ onError }: Services, error: unknown, audience: Audience): TurnResult & { reply: Reply } {
  const isTheirs = error instanceof InputError && error.cause === undefined;
  if (!isTheirs) onError(error);
  return { audience, reply: saying(apologyFor(error)), outcome: isTheirs ? "bad-input" : "failed" };
}
