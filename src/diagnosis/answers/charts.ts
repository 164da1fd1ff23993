import type { Chart, QueueBar } from "../../model/chart.ts";
import { amountOf } from "../../model/resources.ts";
import { type Queue, queuesAbove } from "../../model/scheduler.ts";
import type { Diagnosis } from "../gates/walk.ts";

export function barOf(queue: Queue, resource: string, requested: bigint, binding: boolean): QueueBar {
  const number = (amount: bigint | undefined): number | undefined =>
    amount === undefined ? undefined : Number(amount);
  return {
    queue: queue.path,
    resource,
    used: Number(amountOf(queue.allocated, resource)),
    guaranteed: number(queue.guaranteed?.get(resource)),
    max: number(queue.max?.get(resource)),
    requested: Number(requested),
    binding,
  };
}

/** Drawn only where a queue's limit binds, since elsewhere the bars would not show the cause. */
export function pathChart({ situation: { snapshot }, queue: leaf, blockers }: Diagnosis): Chart | undefined {
  const shortages = blockers.flatMap((cause) => cause.shortages ?? []);
  const [first] = shortages;
  if (!first || leaf === undefined || !snapshot.queues || snapshot.usageFrom === "nothing") return undefined;
  const binds = ({ path }: Queue): boolean =>
    shortages.some(({ queue, resource }) => queue === path && resource === first.resource);
  const bars = queuesAbove(snapshot.queues, leaf).map((queue) =>
    barOf(queue, first.resource, first.need, binds(queue)),
  );
  return { kind: "path", title: `${first.resource} from root to ${leaf}`, bars: bars.reverse() };
}
