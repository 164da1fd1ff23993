import type { Replier, Request } from "../../model/conversation.ts";
import type { Thread } from "../../store/threads.ts";
import type { Services } from "../services.ts";
import type { Recalled } from "./recall.ts";

/** One request, being answered in its thread. */
export interface Turn {
  services: Services;
  request: Request;
  replier: Replier;
  thread: Thread;
  /** The earlier answers in it that this person may see, oldest first. */
  answers: Recalled[];
  /** Tells everyone that slow work goes on. The response then replaces it. */
  meanwhile(text: string): void;
}
