import { groupBy, present } from "../../model/collections.ts";
import { parseConfigResources } from "../../model/quantity.ts";
import { NO_RESOURCES, subtractResources } from "../../model/resources.ts";
import { lineageOf, type Queue } from "../../model/scheduler.ts";
import {
  type ApplicationInput,
  type ClusterInput,
  type NodeInput,
  podsOf,
  type Rules,
} from "../../simulation/input.ts";
import { withSubmission } from "../snapshot/queues.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { holderLimitsOf } from "../snapshot/usage.ts";
import { workOf } from "./work.ts";

const BARE_ROOT: Queue = {
  path: "root",
  isLeaf: false,
  isManaged: true,
  draining: false,
  allocated: NO_RESOURCES,
  properties: {},
};

/** With the queues that these new applications would create. */
export function rulesOf(snapshot: Snapshot, arriving: readonly ApplicationInput[]): Rules {
  let queues = snapshot.queues?.has("root") ? snapshot.queues : new Map([["root", BARE_ROOT]]);
  for (const [path, [first]] of groupBy(arriving, ({ queue }) => queue)) {
    const parents = lineageOf(path).slice(1).reverse();
    for (const parent of parents.filter((one) => !queues.has(one))) {
      queues = new Map(queues).set(parent, { ...BARE_ROOT, path: parent, isManaged: false });
    }
    queues = withSubmission(queues, path, snapshot.evidence.namespaces?.get(podsOf(first)[0]?.pod?.namespace ?? ""));
  }
  const hasLimits = [...snapshot.configured.values()].some(({ limits }) => limits.length > 0);
  return {
    queues,
    partition: snapshot.config,
    limitsOf({ id, queue, user, groups }) {
      if (!hasLimits || queue === undefined) return [];
      const limits = holderLimitsOf(snapshot, queue, { identity: { user, groups: [...groups] }, applicationId: id });
      return limits.map(({ queue: path, holder, limit: { maxResources, maxApplications } }) => ({
        ...{ queue: path, holder, maxApplications },
        max: parseConfigResources(maxResources),
      }));
    },
  };
}

/** Where the nodes are not known, one as large as the cluster. */
function wholeCluster({ queues }: Snapshot, applications: readonly ApplicationInput[]): NodeInput {
  const { max, allocated } = queues?.get("root") ?? BARE_ROOT;
  const names = (): string[] =>
    applications.flatMap((one) => podsOf(one).flatMap(({ ask }) => [...ask.resources.keys()]));
  const capacity = max ?? new Map(["vcore", "memory", "pods", ...names()].map((name) => [name, 2n ** 52n]));
  return { name: "", capacity, available: subtractResources(capacity, allocated), cordoned: false, reservedFor: [] };
}

export function clusterOf(snapshot: Snapshot): ClusterInput {
  const { evidence, release, now, hosts, usageFrom, queues } = snapshot;
  const work = snapshot.work?.() ?? workOf(snapshot);
  const { applications } = work;
  const arriving = applications.filter(({ queue = "" }) => !queues?.has(queue));
  const hasAsks = evidence.complete.has("pods") || snapshot.applications.every(({ asks }) => asks);
  return {
    ...work,
    release,
    now,
    namespaces: evidence.namespaces,
    rules: rulesOf(snapshot, arriving),
    nodes: hosts ?? [wholeCluster(snapshot, applications)],
    hidesReservations: !evidence.nodeAccounts,
    doubts: present<ClusterInput["doubts"][number]>(
      usageFrom === "nothing" && "queues",
      !snapshot.config && "config",
      !(snapshot.hasAllApplications && hasAsks) && "applications",
      !hosts?.every(({ available }) => available) && "nodes",
    ),
  };
}
