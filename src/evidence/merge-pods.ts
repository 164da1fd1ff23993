import { type EveryField, orNone } from "../model/collections.ts";
import type { Evidence } from "../model/evidence.ts";
import { type HiddenPodPart, hasEnded, type Labels, type Pod } from "../model/pod.ts";
import { statedApplicationId } from "../model/pod-identity.ts";
import { isAtLeast } from "../model/release.ts";

/** A pod only moves forward, so of two views the one that is further along is the later, whatever their files' times. */
function progressOf(pod: Pod): number {
  if (hasEnded(pod)) return 3;
  return pod.phase === "Running" ? 2 : Number(pod.nodeName !== undefined);
}

function withUncutValues(annotations: Labels, other: Labels): Labels {
  const uncut = (key: string, value: string): string | undefined => (value.endsWith("...") ? other[key] : undefined);
  return Object.fromEntries(Object.entries(annotations).map(([key, value]) => [key, uncut(key, value) ?? value]));
}

function showsSameState(left: Pod, right: Pod): boolean {
  const waitOf = ({ containers }: Pod): string | undefined =>
    containers.find(({ role, waiting }) => role === "main" && waiting)?.waiting?.reason;
  return (
    left.nodeName === right.nodeName &&
    left.phase === right.phase &&
    left.unscheduled?.reason === right.unscheduled?.reason &&
    waitOf(left) === waitOf(right)
  );
}

function filledIn(newer: Pod, older: Pod): Pod {
  if (!newer.hidden) return newer;
  if (!older.hidden && showsSameState(newer, older)) return older;

  const hidden = newer.hidden.filter((part) => older.hidden?.includes(part));
  const onlyOlderShows = newer.hidden.filter((part) => !hidden.includes(part));
  /** The newer view's value, unless it has none, or hides one of the `parts` that the field comes from. */
  const latest = <Field extends keyof Pod>(field: Field, ...parts: HiddenPodPart[]): Pod[Field] =>
    parts.some((part) => onlyOlderShows.includes(part)) ? older[field] : (newer[field] ?? older[field]);
  return {
    namespace: newer.namespace,
    name: newer.name,
    uid: latest("uid"),
    labels: latest("labels", "labels"),
    annotations: withUncutValues(latest("annotations", "annotations"), older.annotations),
    createdAt: latest("createdAt"),
    scheduledAt: latest("scheduledAt"),
    deleting: latest("deleting"),
    owners: latest("owners"),
    schedulerName: latest("schedulerName", "schedulerName"),
    nodeName: latest("nodeName"),
    phase: latest("phase"),
    reason: latest("reason"),
    message: latest("message"),
    // `kubectl describe` shows the condition without its reason.
    unscheduled: newer.unscheduled && (newer.unscheduled.reason ? newer.unscheduled : (older.unscheduled ?? {})),
    priority: latest("priority"),
    priorityClass: latest("priorityClass"),
    preemptionPolicy: latest("preemptionPolicy"),
    containers: latest("containers", "initContainers", "spec").map((container) => {
      const now = newer.containers.find(({ name }) => name === container.name);
      if (now) return { ...now, image: now.image ?? container.image };
      return newer.phase === older.phase ? container : { ...container, waiting: undefined };
    }),
    overhead: latest("overhead", "initContainers", "spec"),
    podLevelRequests: latest("podLevelRequests", "initContainers", "spec"),
    nodeSelector: latest("nodeSelector", "spec"),
    tolerations: latest("tolerations", "tolerations"),
    affinity: latest("affinity", "affinity"),
    spread: latest("spread", "spread"),
    hostPorts: latest("hostPorts", "hostPorts"),
    gates: latest("gates", "gates"),
    claims: latest("claims", "volumes"),
    usesResourceClaims: latest("usesResourceClaims"),
    hidden: orNone(hidden),
  } satisfies EveryField<Pod>;
}

function combine(older: Pod, newer: Pod): Pod {
  if (older.uid === undefined || newer.uid === undefined) {
    return progressOf(older) > progressOf(newer) ? newer : filledIn(newer, older);
  }
  if (older.uid !== newer.uid) return (older.createdAt ?? 0) > (newer.createdAt ?? Infinity) ? older : newer;
  // A pod's gates can only be removed, so a view that still has them says nothing of a pod that got a node.
  const pod = progressOf(older) > progressOf(newer) ? filledIn(older, newer) : filledIn(newer, older);
  return pod.gates && pod.nodeName !== undefined ? { ...pod, gates: undefined } : pod;
}

/** Creation times are cut to whole seconds, and the scheduler hears of a pod a moment after the API server. */
const HEARD_OF_WITHIN_MS = 3000;

function isGone(pod: Pod, witness: Evidence): boolean {
  const [source] = witness.sources;
  if (source?.kind === "live") return true;
  if (pod.createdAt === undefined || pod.createdAt + HEARD_OF_WITHIN_MS > (source?.observedAt ?? 0)) return false;
  if (source?.kind !== "dump") return true;
  const hasApplication = isAtLeast(witness.release, "1.4") || statedApplicationId(pod, witness.release) !== undefined;
  return pod.schedulerName === "yunikorn" && hasApplication && !hasEnded(pod);
}

export function mergePods(older: Evidence, newer: Evidence): Evidence["pods"] {
  if (!older.pods || !newer.pods) return newer.pods ?? older.pods;
  const pods = new Map<string, Pod>();
  const isWhole = newer.complete.has("pods");
  for (const [key, pod] of older.pods) {
    const later = newer.pods.get(key);
    if (later) pods.set(key, combine(pod, later));
    else if (!isWhole || !isGone(pod, newer)) pods.set(key, pod);
  }
  for (const [key, pod] of newer.pods) {
    if (!pods.has(key)) pods.set(key, pod);
  }
  return pods;
}
