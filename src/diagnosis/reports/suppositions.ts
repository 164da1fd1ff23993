import { distinct, groupBy, largestFirst, present } from "../../model/collections.ts";
import { InputError } from "../../model/input-error.ts";
import { counted, excerpt, listed } from "../../model/phrases.ts";
import { applicationIdOf } from "../../model/pod-identity.ts";
import { type PlannedWorkload, UNKNOWN_SPARK_ID } from "../../model/pod-template.ts";
import { formatResources } from "../../model/quantity.ts";
import type { Question } from "../../model/question.ts";
import type { PartitionConfig } from "../../model/queue-config.ts";
import { hostsLike, type Supposition } from "../forecast/forecast.ts";
import { submissionsOf } from "../forecast/workloads.ts";
import { plansOf } from "../manifests/plan.ts";
import { submitterOf } from "../manifests/submitter.ts";
import type { Host } from "../snapshot/hosts.ts";
import { membersOf } from "../snapshot/search.ts";
import { type Snapshot, withConfig } from "../snapshot/snapshot.ts";

/** What a `what-if` asks, with names as they were typed. */
export interface WhatIf extends Pick<Question<"what-if">, "addNodes" | "end"> {
  /** The text of a queues.yaml. */
  proposed?: string;
  workloads?: readonly PlannedWorkload[];
  /** They may name the user who submits. */
  words?: string;
}

export interface Supposed {
  supposition: Supposition & { under: Snapshot };
  /** Each change, as the subject of a sentence. */
  changes: string[];
  isOnlyConfig: boolean;
  assumed: string[];
  /** What the manifests leave open. */
  unknown: string[];
}

const MOST_NODES = 10_000;

/** Without a name, a node of the commonest size. */
function modelNode({ hosts = [] }: Snapshot, like: string | undefined): Host {
  const alike = groupBy(hosts, ({ capacity }) => formatResources(capacity));
  const [usual = []] = largestFirst(alike.values(), ({ length }) => length);
  const name = like?.toLowerCase().replace(/^(?:nodes?|no)\//, "");
  const model =
    name === undefined ? usual[0] : hosts.find((host) => host.name === name || host.name.startsWith(`${name}.`));
  if (model) return model;
  const known =
    hosts.length > 0 ? `There are ${listed(hosts.map((host) => host.name))}.` : "The evidence shows no nodes.";
  throw new InputError(`I find no node ${like === undefined ? "to copy" : excerpt(like, 80)}. ${known}`);
}

/** By its id, or else by the name of one of its pods or of its workload. */
function applicationNamed(snapshot: Snapshot, typed: string): string {
  const { applications, lookups, release } = snapshot;
  const exact =
    applications.find(({ id }) => id === typed) ??
    applications.find(({ id }) => id.toLowerCase() === typed.toLowerCase());
  if (exact) return exact.id;
  const [name = "", namespace] = typed.toLowerCase().split("/").reverse();
  const all = [...lookups.pods().values()];
  const within = all.filter((pod) => pod.namespace === namespace);
  const pods = within.length > 0 ? within : all;
  const meant = [...pods.filter((pod) => pod.name === name), ...membersOf(snapshot, pods, name)];
  const ids = distinct(meant.map((pod) => applicationIdOf(pod, release))).filter((id) =>
    applications.some((one) => one.id === id),
  );
  const [only] = ids;
  if (only === undefined)
    throw new InputError(
      `No application ${excerpt(typed, 80)} runs or waits. Give its id, or the name of one of its pods.`,
    );
  if (ids.length > 1)
    throw new InputError(`${excerpt(typed, 80)} could be ${listed(ids, 3, "or")}. Give the application's id.`);
  return only;
}

export function suppose(before: Snapshot, asked: WhatIf, config: PartitionConfig | undefined): Supposed {
  const { addNodes, workloads = [], words = "" } = asked;
  if (addNodes && !(addNodes.count >= 1 && addNodes.count <= MOST_NODES)) {
    throw new InputError(`I can try adding from 1 to ${counted(MOST_NODES, "node")}.`);
  }
  const under = config ? withConfig(before, config) : before;
  const model = addNodes && modelNode(before, addNodes.like);
  const addHosts = model && hostsLike(model, addNodes.count);
  const end = distinct((asked.end ?? []).map((name) => applicationNamed(before, name)));
  const plans = plansOf(workloads, before.release).flatMap((plan, at) => {
    const pod = plan.templates[0]?.pod;
    if (!pod) return [];
    const { identity, sentence } = submitterOf(before, pod, words);
    const isSparks = applicationIdOf(pod, before.release) === UNKNOWN_SPARK_ID;
    const id = isSparks ? (plan.workloads[0]?.name ?? `spark-${at + 1}`) : undefined;
    return { plan, sentence, pods: submissionsOf(under, plan, identity, id) };
  });
  return {
    supposition: { under, addHosts, end, submit: plans.flatMap(({ pods }) => pods) },
    changes: present(
      config && "this configuration",
      addHosts && `adding ${counted(addHosts.length, "node")} like ${model.name}`,
      end.length > 0 && `the end of ${listed(end)}`,
      plans.length > 0 && `submitting ${listed(plans.map(({ plan }) => plan.title))}`,
    ),
    isOnlyConfig: config !== undefined && !addHosts && end.length + plans.length === 0,
    assumed: present(
      plans[0]?.sentence,
      addHosts && "The new nodes are taken to be empty: DaemonSets would use some of their room.",
      addHosts && "Rarely, a node that joins goes to a pod out of its turn, which these counts leave out.",
    ),
    unknown: distinct(plans.flatMap(({ plan }) => plan.unknown)),
  };
}
