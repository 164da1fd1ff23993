import { distinct, largestFirst } from "../../model/collections.ts";
import { listed } from "../../model/phrases.ts";
import { amountOf } from "../../model/resources.ts";
import type { Application } from "../../model/scheduler.ts";
import { isWithheld } from "../../model/scope.ts";
import { type Remedy, type Waiting, waiting } from "../gates/cause.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { applicationsUnder, chargedApplications, heldBy } from "../snapshot/usage.ts";
import type { Ahead, Limit } from "./line.ts";
import { leastThat, starts, type Trials, tryOut } from "./trial.ts";

const MOST_TRIED_ALONE = 6;
const MOST_ENDINGS = 64;

/** Those that use the limit or, with none, the cluster, largest first. */
export function holdersOf(snapshot: Snapshot, { queue, limit, resource = "vcore" }: Limit): Application[] {
  const all = limit ? chargedApplications(snapshot, limit) : applicationsUnder(snapshot, queue);
  return largestFirst(
    all.filter(({ allocations }) => allocations.length > 0),
    (one) => amountOf(heldBy(one), resource),
  );
}

export function startsAfter(trials: Trials, ends: Remedy["ends"]): boolean {
  return starts(tryOut(trials, [{ summary: "", ends }]));
}

export function namesOf(ids: readonly string[], joiner: string = "and"): string {
  const named = ids.filter((id) => !isWithheld(id));
  const hidden = ids.length - named.length;
  return listed(hidden > 0 ? [...named, `${hidden === 1 ? "one" : hidden} of another tenant's`] : named, 3, joiner);
}

/** Which other applications would start the pod by ending. Those ahead of it may have to run and end too. */
export function waitForEndings(trials: Trials, holders: readonly Application[], ahead: Ahead): Waiting | undefined {
  const isOther = (id: string): boolean => id !== trials.situation.task.applicationId;
  const running = holders.map(({ id }) => id).filter(isOther);
  const all = distinct([...running, ...ahead.map(({ application }) => application).filter(isOther)]);
  // Behind a long line one run shows that all the others would be in vain.
  if (ahead.length > MOST_ENDINGS && !startsAfter(trials, { end: all.slice(0, MOST_ENDINGS) })) return undefined;
  const singles = running.slice(0, MOST_TRIED_ALONE).filter((id) => startsAfter(trials, { end: [id] }));
  const [first] = singles;
  if (first !== undefined) {
    const which = singles.length === 1 ? "one application" : `any one of ${singles.length} applications`;
    return waiting("Wait", `starts when ${which} ends (${namesOf(singles, "or")})`, { ends: { end: [first] } });
  }
  const count = leastThat(Math.min(all.length, MOST_ENDINGS), (some) =>
    startsAfter(trials, { end: all.slice(0, some) }),
  );
  if (count === undefined) return undefined;
  const end = all.slice(0, count);
  const which = count > running.length ? `, of which ${count - running.length} must first start` : ` (${namesOf(end)})`;
  return waiting("Wait", `starts once ${count} applications have ended${which}`, { ends: { end } });
}
