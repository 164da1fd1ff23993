import { groupBy, kept, lazy } from "../../model/collections.ts";
import type { Evidence } from "../../model/evidence.ts";
import type { ClusterEvent } from "../../model/kubernetes.ts";
import { hasEnded, POD_PARTS, type Pod, podKey } from "../../model/pod.ts";
import { applicationIdOf } from "../../model/pod-identity.ts";
import type { Release } from "../../model/release.ts";
import type { Application, Ask } from "../../model/scheduler.ts";
import { podTarget } from "../../model/target.ts";

export interface PendingAsk {
  ask: Ask;
  application: Application;
}

/** Indexes over the evidence. Each is built on first use, and shared by every trial of a fix. */
export interface Lookups {
  /** The evidence's pods, and those that only the scheduler's requests name. */
  pods(): ReadonlyMap<string, Pod>;
  boundPods(): readonly Pod[];
  podsOfApplication(id: string): readonly Pod[];
  eventsAbout(object: { namespace: string; name: string; uid?: string }, kind?: string): ClusterEvent[];
  /** Without the three that every pod gets on its way to a node, which are most of a cluster's. */
  notableEvents(): readonly ClusterEvent[];
  /** The live application of that id, or else the latest that ended. */
  application(id: string): Application | undefined;
  askOf(pod: Pod): PendingAsk | undefined;
}

const ENDED_STATES: ReadonlySet<string> = new Set(["Completed", "Failed", "Failing", "Rejected", "Expired"]);

export function isLive(application: Application): boolean {
  return !ENDED_STATES.has(application.state);
}

/** A pod of which no more than the name is known. */
export function unseenPod(key: string, applicationId: string | undefined): Pod {
  const { namespace = "", name = "" } = podTarget(key);
  return {
    namespace,
    name,
    labels: applicationId === undefined ? {} : { applicationId },
    annotations: {},
    containers: [],
    schedulerName: "yunikorn",
    hidden: POD_PARTS.filter((part) => part !== "schedulerName"),
  };
}

function withRequestedPods(evidence: Evidence): ReadonlyMap<string, Pod> {
  if (evidence.pods && evidence.complete.has("pods")) return evidence.pods;
  const pods = new Map(evidence.pods);
  for (const { id, asks = [], allocations } of evidence.applications?.filter(isLive) ?? []) {
    for (const { pod, uid, nodeName, requestedAt } of [...allocations, ...asks]) {
      if (pod === undefined || pods.has(pod)) continue;
      pods.set(pod, { ...unseenPod(pod, id), uid, nodeName, createdAt: requestedAt });
    }
  }
  return pods;
}

function pendingAsks(evidence: Evidence): Map<string, PendingAsk> {
  const requests = new Map<string, PendingAsk>();
  for (const application of evidence.applications ?? []) {
    for (const ask of application.asks ?? []) {
      requests.set(ask.uid, { ask, application });
      if (ask.pod !== undefined) requests.set(ask.pod, { ask, application });
    }
  }
  return requests;
}

function isRoutine({ type, reason }: ClusterEvent): boolean {
  return type === "Normal" && (reason === "Scheduling" || reason === "Scheduled" || reason === "PodBindSuccessful");
}

/** An index costs as much as about this many scans, and a question about one pod needs fewer. */
const SCANS_BEFORE_AN_INDEX = 4;

function searchOf<Item>(all: () => readonly Item[], keyOf: (item: Item) => string): (key: string) => Item[] {
  const scanned = new Map<string, Item[]>();
  const index = lazy(() => groupBy(all(), keyOf));
  return (key) =>
    scanned.size < SCANS_BEFORE_AN_INDEX
      ? kept(scanned, key, () => all().filter((item) => keyOf(item) === key))
      : (index().get(key) ?? []);
}

export function createLookups(evidence: Evidence, release: Release | undefined): Lookups {
  const pods = lazy(() => withRequestedPods(evidence));
  const boundPods = lazy(() => [...pods().values()].filter((pod) => pod.nodeName !== undefined && !hasEnded(pod)));
  const podsOfApplication = searchOf(
    () => [...pods().values()],
    (pod) => applicationIdOf(pod, release),
  );
  const events = searchOf(
    () => evidence.events ?? [],
    ({ about }) => about.name,
  );
  const applications = lazy(() => groupBy(evidence.applications ?? [], ({ id }) => id));
  const requests = lazy(() => pendingAsks(evidence));
  return {
    pods,
    boundPods,
    podsOfApplication,
    eventsAbout({ namespace, name, uid }, kind = "Pod"): ClusterEvent[] {
      return events(name).filter(
        ({ about }) =>
          (about.kind === kind || about.kind.toLowerCase() === kind.toLowerCase()) &&
          (namespace === "" || (about.namespace ?? namespace) === namespace) &&
          (!uid || (about.uid ?? uid) === uid),
      );
    },
    notableEvents: lazy(() => evidence.events?.filter((event) => !isRoutine(event)) ?? []),
    application(id): Application | undefined {
      const all = applications().get(id) ?? [];
      return all.find(isLive) ?? all.toSorted((a, b) => (b.submittedAt ?? 0) - (a.submittedAt ?? 0))[0];
    },
    askOf: (pod) => requests().get(pod.uid ?? podKey(pod)),
  };
}
