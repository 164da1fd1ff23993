import { z } from "zod";
import type { CompletePart, Evidence } from "../../model/evidence.ts";
import {
  type EventKind,
  GAP_CAUSES,
  type History,
  type HistoryGap,
  type PodNote,
  type SchedulerEvent,
} from "../../model/history.ts";
import type { ClusterEvent, Node, Taint, VolumeTraits } from "../../model/kubernetes.ts";
import {
  type Container,
  type HiddenPodPart,
  type LabelSelector,
  type NodeSelectorTerm,
  type Owner,
  POD_PARTS,
  type Pod,
  type PodAffinityTerm,
  type Requirement,
  type SpreadConstraint,
} from "../../model/pod.ts";
import type { LimitConfig, PlacementRule, QueueConfig } from "../../model/queue-config.ts";
import { parseRelease, type Release } from "../../model/release.ts";
import type { Application, Ask, NodeAccount, PlaceholderCount, Queue, UsageTracker } from "../../model/scheduler.ts";

// The bundle's format, version 1. It is also the list of all that may leave the cluster: other fields are dropped.
// A change that an older release could not read needs a new version, and this one must still open.

function mapOf<Value>(value: z.ZodType<Value>): z.ZodType<ReadonlyMap<string, Value>> {
  return z.codec(z.array(z.tuple([z.string(), value])), z.custom<ReadonlyMap<string, Value>>(), {
    decode: (entries) => new Map(entries as Array<[string, Value]>),
    encode: (map) => [...map] as never,
  });
}

/** Unlike `z.array`, it hands the model's type down to the item's shape. */
function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.array(item);
}

const text = z.string();
const texts = z.array(text);
const count = z.number();
const time = z.number().min(0).max(1e13);
const flag = z.boolean();
const labels = z.record(text, text);
const resources = z.codec(z.record(text, text.regex(/^-?\d{1,40}$/)), z.custom<ReadonlyMap<string, bigint>>(), {
  decode: (amounts) => new Map(Object.entries(amounts).map(([name, amount]) => [name, BigInt(amount)])),
  encode: (amounts) => Object.fromEntries([...amounts].map(([name, amount]) => [name, String(amount)])),
});
const release = z.custom<Release>((value) => typeof value === "string" && parseRelease(value) !== undefined);

/** In place of a field's schema: it never leaves the cluster. */
const LEFT_OUT = null;

type OptionalKeys<Model> = { [Key in keyof Model]-?: undefined extends Model[Key] ? Key : never }[keyof Model];

/**
 * The first shape's fields are required, and the second's optional. Between them they must name every field of the
 * model, so a new one does not compile until it is given a schema here or is `LEFT_OUT`.
 */
function shape<Model>(
  needed: NoInfer<{ [Key in Exclude<keyof Model, OptionalKeys<Model>>]: z.ZodType<Model[Key]> }>,
  rest: NoInfer<{ [Key in OptionalKeys<Model>]: z.ZodType<NonNullable<Model[Key]>> | typeof LEFT_OUT }>,
): z.ZodType<Model> {
  const kept = Object.entries<z.ZodType | null>(rest).flatMap(([key, field]) =>
    field ? [[key, field.optional()]] : [],
  );
  return z.object({ ...needed, ...Object.fromEntries(kept) }) as z.ZodType<Model>;
}

const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
const requirements: z.ZodType<Requirement[]> = listOf(shape({ key: text, operator: text }, { values: texts }));
const selector: z.ZodType<LabelSelector> = shape({}, { matchLabels: labels, matchExpressions: requirements });
const nodeTerms: z.ZodType<NodeSelectorTerm[]> = listOf(
  shape({}, { matchExpressions: requirements, matchFields: requirements }),
);
const podTerm: z.ZodType<PodAffinityTerm> = shape(
  { topologyKey: text },
  { labelSelector: selector, namespaces: texts, namespaceSelector: selector },
);
const owners: z.ZodType<Owner[]> = listOf(shape({ kind: text, name: text }, {}));

const container: z.ZodType<Container> = shape(
  { name: text, role: z.enum(["main", "init", "sidecar"]), requests: resources },
  {
    image: text,
    resizing: resources,
    waiting: shape({ reason: text }, { message: text }),
    lastEnd: shape({ reason: text }, { exitCode: count }),
    restarts: count,
  },
);
const spread: z.ZodType<SpreadConstraint> = shape(
  { maxSkew: count, topologyKey: text, whenUnsatisfiable: text },
  {
    labelSelector: selector,
    matchLabelKeys: texts,
    minDomains: count,
    nodeAffinityPolicy: text,
    nodeTaintsPolicy: text,
  },
);
const pod: z.ZodType<Pod> = shape(
  { namespace: text, name: text, labels, annotations: labels, containers: listOf(container) },
  {
    uid: text,
    createdAt: count,
    scheduledAt: count,
    deleting: flag,
    owners,
    schedulerName: text,
    nodeName: text,
    phase: text,
    reason: text,
    message: text,
    unscheduled: shape({}, { reason: text, message: text }),
    priority: count,
    priorityClass: LEFT_OUT,
    preemptionPolicy: text,
    overhead: resources,
    podLevelRequests: resources,
    nodeSelector: labels,
    spread: listOf(spread),
    gates: texts,
    claims: texts,
    usesResourceClaims: flag,
    tolerations: listOf(shape({}, { key: text, operator: text, value: text, effect: text })),
    affinity: shape(
      {},
      {
        nodeAffinity: shape({}, { [REQUIRED]: shape({}, { nodeSelectorTerms: nodeTerms }) }),
        podAffinity: shape({}, { [REQUIRED]: listOf(podTerm) }),
        podAntiAffinity: shape({}, { [REQUIRED]: listOf(podTerm) }),
      },
    ),
    hostPorts: listOf(shape({ port: count, protocol: text }, { hostIp: text })),
    hidden: z.array(z.enum(POD_PARTS)) as z.ZodType<readonly HiddenPodPart[]>,
  },
);
const taint: z.ZodType<Taint> = shape({ key: text, effect: text }, { value: text });
const node: z.ZodType<Node> = shape(
  { name: text, labels, taints: listOf(taint), cordoned: flag, allocatable: resources },
  { ready: flag },
);
const traits: z.ZodType<VolumeTraits> = shape({ accessModes: texts, bytes: count, isBlock: flag }, {});
const event: z.ZodType<ClusterEvent> = shape(
  {
    about: shape({ kind: text, name: text }, { namespace: text, uid: text }),
    type: text,
    reason: text,
    message: text,
    count,
  },
  { action: text, from: text, lastSeenAt: count, ageMs: count },
);

const ask: z.ZodType<Ask> = shape(
  { uid: text, resources, priority: count },
  {
    pod: text,
    requestedAt: count,
    nodeName: text,
    placeholder: flag,
    taskGroup: text,
    requiredNode: text,
    schedulingAttempted: flag,
    triggeredScaleUp: flag,
    triggeredPreemption: flag,
    originator: flag,
    preempted: flag,
    attempts: listOf(shape({ message: text, count, lastAt: count }, {})),
  },
);
const placeholders: z.ZodType<PlaceholderCount[]> = listOf(
  shape({ taskGroup: text, count, size: resources, replaced: count, timedOut: count }, {}),
);
const application: z.ZodType<Application> = shape(
  { id: text, queue: text, state: text, pastStates: texts, user: text, allocations: listOf(ask), placeholders },
  {
    groups: texts,
    stateTimes: z.array(count),
    submittedAt: count,
    rejection: text,
    asks: listOf(ask),
    backoffUntil: count,
  },
);
const queue: z.ZodType<Queue> = shape(
  {
    path: text,
    isLeaf: flag,
    isManaged: flag,
    draining: flag,
    allocated: resources,
    properties: labels,
  },
  {
    max: resources,
    guaranteed: resources,
    pending: resources,
    maxApplications: count,
    runningApplications: count,
    allocatingApplications: texts,
    template: shape({}, { max: resources, maxApplications: count }),
  },
);
const nodeAccount: z.ZodType<NodeAccount> = shape(
  {
    name: text,
    capacity: resources,
    available: resources,
    occupied: resources,
    schedulable: flag,
    reservedFor: texts,
  },
  {},
);
const usage: z.ZodType<UsageTracker> = shape(
  { queues: mapOf(shape({ used: resources, applications: texts }, {})) },
  { chargedGroups: labels },
);

const template = { max: labels, guaranteed: labels, maxApplications: count, properties: labels };
const limit: z.ZodType<LimitConfig> = shape(
  { users: texts, groups: texts },
  { description: LEFT_OUT, maxResources: labels, maxApplications: count },
);
const queueConfig: z.ZodType<QueueConfig> = z.lazy(() =>
  shape<QueueConfig>(
    { name: text, parent: flag, limits: listOf(limit), children: listOf(queueConfig) },
    { ...template, submitAcl: text, adminAcl: text, childTemplate: shape({}, template) },
  ),
);
const rule: z.ZodType<PlacementRule> = z.lazy(() =>
  shape<PlacementRule>(
    { name: text, create: flag },
    { value: text, parent: rule, filter: shape({ type: text, users: texts, groups: texts }, {}) },
  ),
);

const complete = z.codec(
  z.array(z.enum(["pods", "nodes", "applications", "claims"])),
  z.custom<ReadonlySet<CompletePart>>(),
  {
    decode: (parts) => new Set(parts),
    encode: (parts) => [...parts],
  },
);

const schedulerEvent: z.ZodType<SchedulerEvent> = shape(
  { at: time, kind: z.custom<EventKind>((value) => typeof value === "string") },
  {
    application: text,
    uid: text,
    queue: text,
    node: text,
    user: LEFT_OUT,
    detail: text,
    message: text,
    resources,
    isFound: z.literal(true),
  },
);
const podNote: z.ZodType<PodNote> = shape(
  { uid: text, namespace: text, name: text },
  { application: text, queue: text, user: LEFT_OUT, createdAt: time, isPlaceholder: flag, end: text },
);
const historyGap: z.ZodType<HistoryGap> = shape({ from: time, to: time, why: z.enum(GAP_CAUSES) }, {});
const history: z.ZodType<History> = shape(
  {
    source: z.enum(["recorder", "scheduler", "log"]),
    from: time,
    to: time,
    events: listOf(schedulerEvent),
    pods: mapOf(podNote),
    gaps: listOf(historyGap),
    starts: listOf(time),
  },
  { isCut: flag, replayable: listOf(shape({ from: time, to: time }, {})) },
);

export const evidenceFormat: z.ZodType<Omit<Evidence, "sources">> = shape(
  {
    complete,
    gaps: listOf(
      shape({ what: text }, { why: text, command: LEFT_OUT, revealsAllTenants: LEFT_OUT, hidesPods: LEFT_OUT }),
    ),
  },
  {
    release,
    releaseRange: shape({}, { since: release, until: release }),
    kubernetesVersion: text,
    pods: mapOf(pod),
    nodes: mapOf(node),
    events: listOf(event),
    namespaces: mapOf(shape({ name: text, labels, annotations: labels }, {})),
    claims: mapOf(
      shape(
        { namespace: text, name: text },
        {
          phase: text,
          volumeName: text,
          storageClass: text,
          deleting: flag,
          needs: traits,
          selector,
          selectedNode: text,
        },
      ),
    ),
    volumes: mapOf(
      shape(
        { name: text, labels },
        { nodeTerms, storageClass: text, offers: traits, driver: text, claim: text, isAvailable: flag },
      ),
    ),
    storageClasses: mapOf(
      shape({ name: text, waitsForConsumer: flag }, { provisioner: text, allowedTopologies: nodeTerms }),
    ),
    priorityClasses: LEFT_OUT,
    attachLimits: mapOf(listOf(shape({ driver: text, most: count }, { heldByOthers: count }))),
    namespaceLimits: listOf(
      shape({ kind: text, namespace: text, name: text, bounds: labels }, { used: labels, isScoped: flag }),
    ),
    history,
    workloads: listOf(
      shape(
        { kind: text, namespace: text, name: text },
        {
          owners,
          suspended: flag,
          status: text,
          pods: shape({ wanted: count, made: count }, {}),
          podRequests: resources,
        },
      ),
    ),
    installation: shape(
      { namespace: text },
      { deployment: shape({ name: text, replicas: count, readyReplicas: count }, {}), settings: labels },
    ),
    storedConfig: shape(
      { text },
      { configMap: shape({ namespace: text, name: text, key: text }, { isGzipped: flag, managedBy: text }) },
    ),
    queues: mapOf(queue),
    applications: listOf(application),
    nodeAccounts: mapOf(nodeAccount),
    activeConfig: shape(
      { root: queueConfig, placementRules: listOf(rule) },
      {
        preemptionEnabled: flag,
        quotaPreemptionEnabled: flag,
        nodeSorting: shape({}, { type: text, weights: labels }),
        groupResolver: text,
      },
    ),
    userUsage: mapOf(usage),
    groupUsage: mapOf(usage),
    schedulerObservedAt: count,
    health: listOf(shape({ name: text, succeeded: flag, message: text }, {})),
  },
);
