import { groupBy, orNone } from "../../../model/collections.ts";
import { podInCommand } from "../../../model/pod.ts";
import { formatResource, writeKubernetesResources } from "../../../model/quantity.ts";
import type { ConfigChange } from "../../../model/queue-config.ts";
import type { Queue } from "../../../model/scheduler.ts";
import { shell } from "../../../model/shell.ts";
import { QUOTA_ANNOTATION, templateOwnerOf, writtenQuotaOf } from "../../snapshot/queues.ts";
import type { Shortage } from "../../snapshot/shortage.ts";
import type { Situation } from "../../snapshot/situation.ts";
import { resubmitted } from "../../snapshot/suppose.ts";
import type { Remedy } from "../cause.ts";

// Where a queue's max is set, and so where it must be raised.

interface MaxRaise {
  queue: string;
  resource: string;
  amount: bigint;
  written?: string;
}

type MaxSource = { from: "file" } | { from: "template"; owner: string } | { from: "annotation" };

function sourceOf({ snapshot, task }: Situation, queue: Queue | undefined): MaxSource {
  if (!queue || queue.isManaged || !snapshot.queues) return { from: "file" };
  const namespace = snapshot.evidence.namespaces?.get(task.pod.namespace);
  const owner = templateOwnerOf(snapshot.queues, queue.path);
  if (writtenQuotaOf(namespace) || !owner?.template?.max) return { from: "annotation" };
  const isCopy = [...(queue.max ?? [])].every(([name, amount]) => owner.template?.max?.get(name) === amount);
  return namespace || isCopy ? { from: "template", owner: owner.path } : { from: "annotation" };
}

export function describeSource(situation: Situation, path: string): string | undefined {
  const source = sourceOf(situation, situation.snapshot.queues?.get(path));
  if (source.from === "file") return undefined;
  if (source.from === "annotation") return `That limit comes from the namespace's annotation ${QUOTA_ANNOTATION}.`;
  return `That limit was copied from the child template of ${source.owner} when the queue was created.`;
}

function annotate({ task }: Situation, queue: Queue, raises: MaxRaise[]): Remedy {
  const max = new Map([...(queue.max ?? []), ...raises.map(({ resource, amount }) => [resource, amount] as const)]);
  const quota = JSON.stringify(writeKubernetesResources(max));
  const name = task.pod.namespace;
  return {
    summary: "Raise the namespace's quota, which the queue takes up when a new application arrives",
    command: shell`kubectl annotate namespace ${podInCommand(task.pod).namespace} --overwrite ${`${QUOTA_ANNOTATION}=${quota}`}`,
    steps: ["resubmit"],
    trial({ snapshot, task: tried }): Situation {
      const old = snapshot.evidence.namespaces?.get(name);
      const namespace = { name, labels: {}, ...old, annotations: { ...old?.annotations, [QUOTA_ANNOTATION]: quota } };
      const evidence = { ...snapshot.evidence, namespaces: new Map(snapshot.evidence.namespaces).set(name, namespace) };
      return resubmitted({ snapshot: { ...snapshot, evidence }, task: tried });
    },
  };
}

/** A created queue never reads its template again, but takes its limits from the file once the file names it. */
function declaration({ path, max = new Map() }: Queue): ConfigChange[] {
  const limits = [...max].map(([resource, amount]): ConfigChange => ({ set: "max", queue: path, resource, amount }));
  return [{ set: "new-leaf", queue: path }, ...limits];
}

export function raiseMax(situation: Situation, raises: MaxRaise[]): Remedy {
  const queues = raises.flatMap(({ queue }) => situation.snapshot.queues?.get(queue) ?? []);
  const created = queues.find(({ isManaged }) => !isManaged);
  const config = raises.map(
    ({ queue, resource, amount, written }): ConfigChange => ({ set: "max", queue, resource, amount, written }),
  );
  if (created && sourceOf(situation, created).from === "annotation") {
    const above = config.filter(({ queue }) => queue !== created.path);
    const own = raises.filter(({ queue }) => queue === created.path);
    return { ...annotate(situation, created, own), config: orNone(above) };
  }
  const [first, ...above] = [...groupBy(raises, ({ queue }) => queue)].map(([queue, own]) => ({
    queue,
    to: own
      .map(({ resource, amount, written }) => (written ? `${written} ${resource}` : formatResource(resource, amount)))
      .join(" and "),
  }));
  const action = created ? `Declare ${created.path} in queues.yaml with a max of` : `Set the max of ${first?.queue} to`;
  return {
    summary: [`${action} ${first?.to}`, ...above.map(({ queue, to }) => `that of ${queue} to ${to}`)].join(
      created ? ", and set " : ", and ",
    ),
    config: [...(created ? declaration(created) : []), ...config],
  };
}

export function raiseToFit(situation: Situation, shortages: readonly Shortage[]): Remedy {
  const raises = shortages.map(({ queue, resource, used, need }) => ({ queue, resource, amount: used + need }));
  return { ...raiseMax(situation, raises), raises };
}
