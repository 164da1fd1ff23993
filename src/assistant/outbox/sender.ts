import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { type Replier, saying } from "../../model/conversation.ts";
import { listed } from "../../model/phrases.ts";
import { TryLater } from "../../model/try-later.ts";
import type { QueuedPost } from "../../store/outbox.ts";
import type { Services } from "../services.ts";
import { deliveryOf } from "./delivery.ts";
import { redirected } from "./judge-place.ts";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 60_000;
const IDLE_POLL_MS = 25;
const PATIENCE_MS = 7 * 86_400_000;
/** For a post that Slack refuses, as against one that it cannot take just now. */
const MOST_REFUSALS = 3;
/** Pictures are drawn one at a time, hold up no answer, and are left out under a rush. */
const PICTURES = "pictures";
const MOST_WAITING_PICTURES = 20;

type SenderServices = Pick<Services, "store" | "access" | "replierFor" | "onError">;

/** Posts what is in the outbox, each post once, however long Slack takes and however often the bot dies. */
export class Sender {
  readonly #services: SenderServices;
  readonly #inHand = new Map<string, Promise<void>>();
  readonly #paused = new Map<string, NodeJS.Timeout>();
  readonly #refusals = new Map<number, number>();

  constructor(services: SenderServices) {
    this.#services = services;
    services.store.outbox.onAdded = (line) => void this.send(line);
  }

  get backlog(): number {
    return this.#inHand.size + this.#paused.size;
  }

  /** Resolves when the line is empty, or has to wait. */
  send(line: string): Promise<void> {
    if (this.#paused.has(line)) return Promise.resolve();
    const sending = this.#inHand.get(line) ?? this.#empty(line);
    this.#inHand.set(line, sending);
    return sending;
  }

  /** Takes up what a crash left behind, and resolves when no line can go on. */
  async sendAll(): Promise<void> {
    for (const line of this.#services.store.outbox.lines()) void this.send(line);
    while (this.#inHand.size > 0) await Promise.all(this.#inHand.values());
  }

  /** What Slack will not take in time stays in the outbox for the next start. */
  async idle(): Promise<void> {
    while (this.backlog > 0) await sleep(IDLE_POLL_MS);
  }

  async #empty(line: string): Promise<void> {
    const { store, onError } = this.#services;
    let queued: QueuedPost | undefined;
    try {
      // The transaction that added the post ends first.
      await nextTurn();
      for (queued = store.outbox.take(line); queued; queued = store.outbox.take(line)) await this.#post(line, queued);
    } catch (error) {
      const afterMs = error instanceof TryLater ? error.afterMs : undefined;
      if (afterMs === undefined) onError(error instanceof TryLater ? error.cause : error);
      if (queued && !(error instanceof TryLater)) this.#refusals.set(queued.number, this.#refusalsOf(queued) + 1);
      // The random share keeps a crowd of waiting answers from coming back all at once.
      const backOffMs =
        Math.min(FIRST_PAUSE_MS * 2 ** (queued?.attempts ?? 8), LONGEST_PAUSE_MS / 2) * (1 + Math.random());
      const resume = (): void => {
        this.#paused.delete(line);
        void this.send(line);
      };
      this.#paused.set(line, setTimeout(resume, Math.max(afterMs ?? 0, backOffMs / 2)).unref());
    } finally {
      this.#inHand.delete(line);
    }
  }

  #refusalsOf({ number }: QueuedPost): number {
    return this.#refusals.get(number) ?? 0;
  }

  async #post(line: string, queued: QueuedPost): Promise<void> {
    const { store, access, replierFor } = this.#services;
    const { number, post, attempts, queuedAt } = queued;
    const here = replierFor(post.place, post.user, post.occasion);
    // A picture that ends the process must not do so at every start.
    const isHopeless =
      this.#refusalsOf(queued) >= MOST_REFUSALS ||
      (line === PICTURES ? attempts > MOST_REFUSALS : Date.now() - queuedAt > PATIENCE_MS);
    const other = isHopeless ? undefined : await redirected(post, access, here);
    if (other && line !== PICTURES) return store.outbox.replace(number, other);
    const finish = isHopeless || other ? undefined : await this.#say(line, queued, here);
    store.atomically(() => {
      finish?.();
      store.outbox.remove(number);
    });
    this.#refusals.delete(number);
  }

  /** Gives what to write down as the post leaves the outbox. */
  async #say(line: string, queued: QueuedPost, here: Replier): Promise<(() => void) | undefined> {
    const { outbox, threads } = this.#services.store;
    const { post, thread: key } = queued;
    const { to, reply, files = [], slot, place } = post;
    const delivery = deliveryOf(outbox, queued);
    const replier = to === "direct" ? await here.direct() : here;
    if (line === PICTURES) return void (reply?.chart && (await replier.picture(reply.chart, delivery)));

    const earlier = slot === undefined ? undefined : outbox.messageIn(slot);
    let id: string | undefined;
    if (reply && to === "asker") await replier.private(reply, delivery);
    else if (reply) id = await (earlier ? replier.update(earlier, reply, delivery) : replier.post(reply, delivery));

    const record = (): void => {
      if (id === undefined) return;
      if (slot !== undefined) outbox.fill(slot, id);
      const thread = key !== undefined && to === "everyone" && place.thread === undefined && threads.byKey(key);
      if (thread) threads.addRoot(thread, id);
    };
    // People answer under the message while its files are still on their way.
    if (files.length > 0) record();
    // Slack has no files that only one person in a channel sees.
    const holder = files.length > 0 && to !== "direct" && id === undefined ? await here.direct() : replier;
    const failed: string[] = [];
    for (const file of files) if (!(await holder.file(file, delivery))) failed.push(file.name);
    return () => {
      record();
      const { user, isMember, grant } = post;
      const text = `I could not upload ${listed(failed)}. The message above has all that matters of it.`;
      if (failed.length > 0)
        outbox.add(line, { ...post, to: "asker", reply: saying(text), files: [], slot: undefined });
      if (id === undefined || !reply?.chart || outbox.lengthOf(PICTURES) >= MOST_WAITING_PICTURES) return;
      const picture = { place: { ...place, thread: place.thread ?? id }, reply: { parts: [], chart: reply.chart } };
      outbox.add(PICTURES, { ...picture, to, user, isMember, grant }, { thread: key });
    };
  }
}
