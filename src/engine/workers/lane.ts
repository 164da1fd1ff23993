import type { Entry } from "../../knowledge/schema/entry.ts";
import { kept } from "../../model/collections.ts";
import { InputError } from "../../model/input-error.ts";
import { counted } from "../../model/phrases.ts";
import type { Report, Task } from "../task.ts";
import { type Assignment, WorkerHandle, type WorkerLimits } from "./worker-handle.ts";

export interface LaneLimits extends WorkerLimits {
  workers: number;
  /** Tasks in each worker. */
  atOnce: number;
  /** Tasks of one person that may run. Fewer than there is room for keeps a way free for others. */
  eachAtOnce: number;
  waiting: number;
}

/** So that one person cannot fill the line. */
const SHARE_OF_WAITING = 0.2;
const SPARE_IDLE_MS = 60_000;

/** Workers for one size of task, which people get in turns. */
export class Lane {
  readonly #limits: LaneLimits;
  readonly #workers: WorkerHandle[];
  /** By person, the next to be served first. */
  readonly #waiting = new Map<string, Assignment[]>();
  #lastId = 0;

  constructor(limits: LaneLimits, ownEntries: readonly Entry[]) {
    this.#limits = limits;
    const onRoom = (ended: Assignment[], interrupted: Assignment[] = []): void => {
      for (const assignment of interrupted) this.#lineOf(assignment.task.asker).unshift(assignment);
      // Those who came while a task ran go before that person's next one.
      for (const { task } of ended) {
        const line = this.#waiting.get(task.asker);
        if (line && this.#waiting.delete(task.asker)) this.#waiting.set(task.asker, line);
      }
      this.#advance();
    };
    const spare = { ...limits, idleMs: limits.idleMs ?? SPARE_IDLE_MS };
    this.#workers = Array.from(
      { length: limits.workers },
      (_, at) => new WorkerHandle(at === 0 ? limits : spare, ownEntries, onRoom),
    );
  }

  get backlog(): number {
    return this.#allWaiting().length + this.#allRunning().length;
  }

  async run(task: Task, onProgress?: Assignment["onProgress"]): Promise<Report> {
    const { waiting } = this.#limits;
    const own = this.#waiting.get(task.asker)?.length ?? 0;
    const isTheirs = own >= waiting * SHARE_OF_WAITING;
    if (isTheirs || this.#allWaiting().length >= waiting) {
      const jobs = `${counted(isTheirs ? own : waiting, "such job")}${isTheirs ? " of yours" : ""}`;
      throw new InputError(`I am too busy: ${jobs} already wait, which is my limit. Ask again in a few minutes.`);
    }
    return new Promise((resolve, reject) => {
      this.#lineOf(task.asker).push({ id: ++this.#lastId, task, onProgress, resolve, reject });
      this.#advance();
    });
  }

  #allWaiting(): Assignment[] {
    return [...this.#waiting.values()].flat();
  }

  #allRunning(): Assignment[] {
    return this.#workers.flatMap(({ running }) => [...running.values()]);
  }

  #lineOf(asker: string): Assignment[] {
    return kept(this.#waiting, asker, () => []);
  }

  #advance(): void {
    const { atOnce, eachAtOnce } = this.#limits;
    for (const [asker, line] of this.#waiting) {
      const [worker] = this.#workers.toSorted((left, right) => left.running.size - right.running.size);
      if (!worker || worker.running.size >= atOnce) return;
      if (this.#allRunning().filter(({ task }) => task.asker === asker).length >= eachAtOnce) continue;
      const next = line.shift();
      if (next) worker.run(next);
      // The person moves to the end of the map, where this loop meets them again.
      this.#waiting.delete(asker);
      if (line.length > 0) this.#waiting.set(asker, line);
    }
  }
}
