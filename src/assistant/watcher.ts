import { type Granted, permitFor } from "../access/permit.ts";
import type { Answer } from "../model/answer.ts";
import { kept } from "../model/collections.ts";
import { paragraph } from "../model/parts.ts";
import { podTarget } from "../model/target.ts";
import type { Post } from "../store/outbox.ts";
import type { Watch } from "../store/watches.ts";
import type { Services } from "./services.ts";
import { buttonsOf, questionAbout } from "./turn/controls.ts";

/** Few enough that people's own questions still find room among them. */
const READS_AT_ONCE = 20;

export function blockersIn({ findings }: Answer): string[] {
  return findings.filter(({ severity }) => severity === "blocker").map(({ rule }) => rule);
}

/** Looks at watched pods, and speaks once for each watch. */
export class Watcher {
  readonly #services: Services;
  /** Watches whose pod had a new blocker at the last look. */
  #suspects = new Set<string>();

  constructor(services: Services) {
    this.#services = services;
  }

  async look(): Promise<void> {
    const { store, onError } = this.#services;
    const reads = new Map<string, Promise<Answer | undefined>>();
    const watches = store.watches.all();
    this.#suspects = new Set(watches.map(({ key }) => key).filter((key) => this.#suspects.has(key)));
    while (watches.length > 0) {
      await Promise.all(watches.splice(0, READS_AT_ONCE).map((watch) => this.#lookAt(watch, reads).catch(onError)));
    }
  }

  async #lookAt(watch: Watch, reads: Map<string, Promise<Answer | undefined>>): Promise<void> {
    const { access, now } = this.#services;
    const { pod, cluster } = watch;
    const permit = permitFor(access, watch, { cluster, namespaces: [podTarget(pod).namespace ?? ""] });
    if (permit.kind !== "granted")
      return this.#end(watch, "I have stopped a watch, as the grant that it rested on no longer holds.");

    const answer = await kept(reads, JSON.stringify([cluster, pod, permit.scope]), () => this.#read(watch));
    const news = answer && this.#newsIn(watch, answer);
    if (answer && news) return this.#end(watch, news, permit, answer);
    if (now() < watch.expiresAt) return;
    const state = answer ? "It still waits" : "I cannot read its cluster just now";
    return this.#end(watch, `My watch on \`${pod}\` has run out. ${state}.`, permit);
  }

  /** A cluster that is away is no news of the pod. */
  async #read(watch: Watch): Promise<Answer | undefined> {
    const { engine, onError } = this.#services;
    const result = await engine({ question: questionAbout(watch.pod, watch.cluster), viewer: watch }).catch(onError);
    return result?.live && result.answer;
  }

  #newsIn({ key, pod, blockers }: Watch, answer: Answer): string | undefined {
    const { podState } = answer.facts;
    const wasSuspect = this.#suspects.delete(key);
    const isAnother = podState !== undefined && answer.facts.pod !== undefined && answer.facts.pod !== pod;
    if (podState === "gone" || isAnother) return `\`${pod}\` is gone.`;
    if (podState === "scheduled") return `\`${pod}\` has been scheduled.`;
    if (podState === "failed") return `\`${pod}\` has failed.`;
    const isHeldAnew = answer.status === "answered" && blockersIn(answer).some((rule) => !blockers.includes(rule));
    if (!isHeldAnew) return undefined;
    // A pod that is about to start passes through other states, so a new blocker must be seen twice.
    if (wasSuspect) return `\`${pod}\` still waits, but is now held by something else.`;
    this.#suspects.add(key);
    return undefined;
  }

  /** The outbox judges the place again when it posts. */
  #end(watch: Watch, news: string, permit?: Granted, answer?: Answer): void {
    const { store, now } = this.#services;
    const { user, isMember, cluster } = watch;
    const thread = store.threads.byKey(watch.thread);
    if (!thread || !store.watches.has(watch.key)) return;
    const isPublic = !watch.isPrivate && permit?.audience === "everyone";
    const live = permit && { cluster, scope: permit.scope };
    store.atomically(() => {
      const record = { question: questionAbout(watch.pod, cluster), sources: [], choices: [], live };
      const stored =
        answer &&
        store.answers.keep(thread.key, watch.key, { ...record, answer, privateTo: isPublic ? undefined : user });
      const post: Post = {
        place: { ...watch.place, thread: watch.place.thread ?? thread.root },
        user,
        isMember,
        to: isPublic ? "everyone" : "direct",
        gist: news,
        reply: {
          parts: [...paragraph(news), ...(answer?.body ?? [])],
          buttons: isPublic ? stored && buttonsOf(stored) : undefined,
        },
        grant: live && { ...live, judgedAt: 0 },
      };
      store.outbox.add(thread.key, post, { thread: thread.key });
      store.watches.remove(watch.key);
      store.threads.touch(thread.key, now());
    });
  }
}
