import { groupBy, kept } from "../../model/collections.ts";
import { InputError } from "../../model/input-error.ts";
import type { Pod } from "../../model/pod.ts";
import { applicationIdOf } from "../../model/pod-identity.ts";
import { NO_RESOURCES, type Resources } from "../../model/resources.ts";
import { taskGroupsOf } from "../../model/task-groups.ts";
import type { ApplicationInput, RunOptions } from "../../simulation/input.ts";
import type { Outcome } from "../../simulation/outcome.ts";
import { type Simulation, simulate } from "../../simulation/simulate.ts";
import { askFor } from "../snapshot/asks.ts";
import type { Host } from "../snapshot/hosts.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { clusterOf, rulesOf } from "./cluster.ts";
import { placeholdersOf, toPodInput } from "./pods.ts";
import { newApplication } from "./work.ts";

/** It replaces any pod of its name. With task groups, a pod that begins an application brings its placeholders. */
export interface Submission {
  pod: Pod;
  /** In place of what its containers ask for. */
  size?: Resources;
  /** It is made only once the application's first pod has started, as a Spark executor is. */
  comesLater?: boolean;
}

/** To submit an application again, `end` it and `submit` its pods. */
export interface Supposition {
  /** A copy of the snapshot with another configuration, other queue limits, or other or more hosts. */
  under?: Snapshot;
  addHosts?: readonly Host[];
  /** Application ids. */
  end?: readonly string[];
  /** Pods, as `namespace/name`. */
  remove?: readonly string[];
  submit?: readonly Submission[];
}

export const MOST_SUBMITTED = 20_000;

const BUILT_IN_PRIORITIES = new Map([
  ["system-cluster-critical", 2_000_000_000],
  ["system-node-critical", 2_000_001_000],
]);

/** What the API server fills in from the pod's PriorityClass, which other pods of that class show too. */
function priorityOf(
  { evidence, lookups }: Snapshot,
  name: string | undefined,
): Pick<Pod, "priority" | "preemptionPolicy"> {
  const known =
    name === undefined
      ? [...(evidence.priorityClasses?.values() ?? [])].find(({ isDefault }) => isDefault)
      : (evidence.priorityClasses?.get(name) ?? [...lookups.pods().values()].find((pod) => pod.priorityClass === name));
  if (known) return { priority: known.priority, preemptionPolicy: known.preemptionPolicy };
  return { priority: name === undefined ? 0 : BUILT_IN_PRIORITIES.get(name) };
}

function submitted(snapshot: Snapshot, { end = [], submit = [] }: Supposition): ApplicationInput[] {
  const classes = new Map<string | undefined, Partial<Pod>>();
  const admit = ({ priority, priorityClass }: Pod): Partial<Pod> =>
    priority === undefined ? kept(classes, priorityClass, () => priorityOf(snapshot, priorityClass)) : {};
  return [...groupBy(submit, ({ pod }) => applicationIdOf(pod, snapshot.release))].map(([id, members]) => {
    const fresh = members.map(({ pod, size, comesLater }) => ({
      size,
      comesLater,
      pod: { ...pod, ...admit(pod), nodeName: undefined, createdAt: undefined },
    }));
    const first = fresh[0]?.pod as Pod;
    const live = end.includes(id) ? undefined : snapshot.applications.find((one) => one.id === id);
    const groups = live ? [] : (taskGroupsOf(first.annotations)?.groups ?? []);
    if (groups.reduce((sum, { minMember }) => sum + minMember, 0) > MOST_SUBMITTED) {
      throw new InputError(`I can play through a gang of at most ${MOST_SUBMITTED} members.`);
    }
    const isHeld =
      groups.length > 0 || (live?.asks?.length ? live.asks.every(({ placeholder }) => placeholder) : false);
    const pods = fresh.map(({ pod, size, comesLater }, index) => {
      const ask = { ...askFor(snapshot, pod, size), originator: index === 0 && !live };
      const follows = comesLater && index > 0 && !live;
      return { ...toPodInput(snapshot, ask, pod, isHeld || follows), follows };
    });
    const placeholders = groups.flatMap((group) => placeholdersOf(snapshot, first, id, group));
    const application = newApplication(snapshot, id, first, [...placeholders, ...pods]);
    return live ? { ...application, queue: live.queue } : application;
  });
}

const simulations = new WeakMap<Snapshot, { simulation: Simulation; applications: readonly ApplicationInput[] }>();

/** Plays the scheduler forward. Pass `snapshot` as it was built, and changes in `supposition`: what is prepared for it is kept. */
export function forecast(snapshot: Snapshot, supposition: Supposition = {}, options?: RunOptions): Outcome {
  let known = simulations.get(snapshot);
  if (!known) {
    const cluster = clusterOf(snapshot);
    const applications = cluster.applications.filter(({ queue = "" }) => !snapshot.queues?.has(queue));
    known = { simulation: simulate(cluster), applications };
    simulations.set(snapshot, known);
  }
  const { under = snapshot, addHosts = [], end, remove } = supposition;
  const submit = submitted(under, supposition);
  const isSame = under.queues === snapshot.queues && under.config === snapshot.config && submit.length === 0;
  const rules = isSame ? undefined : rulesOf(under, [...known.applications, ...submit]);
  const nodes = (under.hosts ?? []).filter((host, index) => host !== snapshot.hosts?.[index]).concat(addHosts);
  return known.simulation.run({ rules, nodes, end, remove, submit }, options);
}

/** True only if the watched pod starts in every order, and nothing casts doubt on that. */
export function surelyStarts({ watched, doubts }: Outcome): boolean {
  return watched?.starts === "always" && doubts.length === 0;
}

/** Empty nodes with the size, labels and lasting taints of `model`. */
export function hostsLike({ name: like, node, capacity }: Host, count: number): Host[] {
  const taints =
    node?.taints.filter(({ key }) => !/^node\.kubernetes\.io\/|ClusterAutoscaler$|\/disrupt/.test(key)) ?? [];
  return Array.from({ length: count }, (_, index) => {
    const name = `${like}+${index + 1}`;
    const labels = { ...node?.labels, "kubernetes.io/hostname": name };
    const fresh = node && { name, labels, taints, cordoned: false, allocatable: capacity };
    return {
      name,
      node: fresh,
      capacity,
      available: capacity,
      foreign: NO_RESOURCES,
      cordoned: false,
      reservedFor: [],
    };
  });
}
