import type { OpenInputs } from "../../engine/inquiry.ts";
import { kept } from "../../model/collections.ts";
import type { FetchedFile, FileRef, Replier } from "../../model/conversation.ts";
import type { Input } from "../../model/input.ts";
import { InputError } from "../../model/input-error.ts";
import { counted } from "../../model/phrases.ts";
import type { KeptMessage } from "../../store/threads.ts";

const MOST_EARLIER_MESSAGES = 10;

export function holdsEvidence({ textWithPaste, files }: KeptMessage): boolean {
  return textWithPaste !== undefined || files.length > 0;
}

/** Opens a thread's pastes and files for one turn. A file is downloaded once at most, and only if it is read. */
export class ThreadFiles {
  /** What could not be read, for the person to know. */
  readonly notes: Set<string> = new Set();
  readonly #replier: Replier;
  readonly #fetched = new Map<string, Promise<FetchedFile | InputError>>();

  constructor(replier: Replier) {
    this.#replier = replier;
  }

  /** Rejects if none of it can be had. */
  fresh(messages: KeptMessage[]): OpenInputs | undefined {
    if (!messages.some(holdsEvidence)) return undefined;
    return async () => {
      const inputs = await this.#open(messages, "your message");
      if (inputs.length === 0) throw new InputError([...this.notes].join("\n"));
      return inputs;
    };
  }

  /** A queues.yaml replaces the one before it. */
  earlier(messages: KeptMessage[]): OpenInputs | undefined {
    const config = messages.findLast(({ keptAs }) => keptAs === "config");
    const held = messages.filter((message) => message.keptAs === "evidence" || message === config);
    if (held.length === 0) return undefined;
    return () => {
      if (held.length > MOST_EARLIER_MESSAGES)
        this.notes.add(`Of the earlier evidence I read the last ${counted(MOST_EARLIER_MESSAGES, "message")} only.`);
      return this.#open(held.slice(-MOST_EARLIER_MESSAGES), "an earlier message");
    };
  }

  async release(): Promise<void> {
    for (const result of await Promise.allSettled(this.#fetched.values())) {
      if (result.status === "fulfilled" && !(result.value instanceof InputError)) await result.value.release();
    }
  }

  async #open(messages: KeptMessage[], pasteName: string): Promise<Input[]> {
    const inputs: Input[] = [];
    for (const { textWithPaste, files } of messages) {
      if (textWithPaste !== undefined) inputs.push({ name: pasteName, text: textWithPaste });
      for (const file of await Promise.all(files.map((reference) => this.#fetch(reference)))) {
        if (file instanceof InputError) this.notes.add(file.message);
        else inputs.push({ name: file.name, path: file.path });
      }
    }
    return inputs;
  }

  #fetch(file: FileRef): Promise<FetchedFile | InputError> {
    return kept(this.#fetched, file.id, () =>
      this.#replier.fetchFile(file).catch((error) => (error instanceof InputError ? error : Promise.reject(error))),
    );
  }
}
