import { byName, indexBy, present } from "../model/collections.ts";
import type { CompletePart, Evidence } from "../model/evidence.ts";
import { EVENT_HISTORY, SCHEDULER_STATE } from "../model/history.ts";
import { type Pod, podKey } from "../model/pod.ts";
import { shell } from "../model/shell.ts";
import type { Target } from "../model/target.ts";
import type { Connection } from "./connection.ts";
import { GapList } from "./gap-list.ts";
import type { ApiServer } from "./kubernetes/api-server.ts";
import { readEvents, withEndedPods } from "./kubernetes/events.ts";
import { NAMESPACES, NODES, PODS, PRIORITY_CLASSES } from "./kubernetes/kinds.ts";
import { readNamespaceLimits } from "./kubernetes/namespace-limits.ts";
import { NOT_SUCCEEDED, readSubjects } from "./kubernetes/pods.ts";
import { readStorage, type Storage } from "./kubernetes/storage.ts";
import { readHistory } from "./scheduler/history.ts";
import { fetchInstallation } from "./scheduler/installation.ts";
import { readSchedulerState } from "./scheduler/state.ts";

export interface GatherOptions {
  /** Whether to list every pod of the cluster. A function decides from all the other evidence. */
  everyPod?: boolean | ((evidence: Evidence) => boolean);
  /** Whether to read the scheduler's events. What still waits is explained by the present. */
  history?: boolean | "unless-waiting";
}

type TargetObjects = Pick<Evidence, "events" | "workloads" | "namespaceLimits"> & {
  pods: readonly Pod[];
  storage: Storage;
  isWaiting: boolean;
};

async function readTargetObjects(api: ApiServer, gaps: GapList, target: Target): Promise<TargetObjects> {
  const subjects = await readSubjects(api, gaps, target);
  const { namespace, pods, workloads } = subjects;
  const listEvents = namespace === undefined ? "kubectl get events -A" : shell`kubectl -n ${namespace} get events`;
  const [events, storage] = await Promise.all([
    gaps.attempt("events", readEvents(api, subjects, target.name), listEvents),
    readStorage(api, gaps, pods),
  ]);
  const isWaiting = subjects.named.some(({ nodeName, phase }) => nodeName === undefined && phase === "Pending");
  const namespaceLimits = await readNamespaceLimits(api, gaps, workloads, events);
  return { pods, workloads, events, storage, isWaiting, namespaceLimits };
}

function podsCommand({ namespace }: Target): string {
  return namespace === undefined ? "kubectl get pods -A -o json" : shell`kubectl -n ${namespace} get pods -o json`;
}

function withPods(evidence: Evidence, pods: readonly Pod[], storage: Storage, isWhole: boolean): Evidence {
  const complete = new Set<CompletePart>(isWhole ? ["pods"] : []);
  if (evidence.nodes) complete.add("nodes");
  if (evidence.applications) complete.add("applications");
  if (storage.claims) complete.add("claims");
  return { ...evidence, ...storage, pods: indexBy(pods, podKey), complete };
}

/** Reads all sources side by side. It fails, with a ReadError, only when neither pods nor queues could be read. */
export async function gather(connection: Connection, target: Target, options: GatherOptions): Promise<Evidence> {
  const { everyPod } = options;
  const { api, shared, address } = connection;
  const gaps = new GapList();
  const home = connection.findScheduler();
  const asking = readTargetObjects(api, gaps, target);
  const [asked, nodes, namespaces, kubernetesVersion, priorityClasses, installed, scheduler] = await Promise.all([
    gaps.attempt("pods", asking, podsCommand(target)),
    gaps.attempt("nodes", api.list(NODES), "kubectl get nodes -o json"),
    gaps.attempt("namespaces", api.list(NAMESPACES), "kubectl get namespaces -o json"),
    api.version().catch(() => undefined),
    // Only a pod that is yet to be submitted needs them, and the simulation says so where it lacks one.
    everyPod === true ? api.list(PRIORITY_CLASSES).catch(() => undefined) : undefined,
    gaps.attempt(
      "YuniKorn's installation",
      home.then(async (found) => ({ pod: found.pod, parts: await fetchInstallation(api, gaps, found) })),
    ),
    gaps.attempt(
      SCHEDULER_STATE,
      shared.share("scheduler's state", async () => readSchedulerState(await connection.restApi(home))),
    ),
  ]);
  const state = scheduler?.state ?? {};
  if (!state.queues) await asking;
  gaps.failures.push(...(scheduler?.gaps.failures ?? []));
  const readsHistory = options.history === "unless-waiting" ? asked?.isWaiting === false : options.history;
  const history =
    readsHistory && state.queues
      ? await gaps.attempt(
          EVENT_HISTORY,
          shared.share("scheduler's events", async () => readHistory(await connection.restApi(home))),
        )
      : undefined;

  const base: Evidence = {
    ...installed?.parts,
    ...state,
    sources: [{ kind: "live", name: address.name, observedAt: Date.now() }],
    complete: new Set(),
    gaps: [],
    release: state.release ?? installed?.parts.release,
    kubernetesVersion,
    nodes: nodes && byName(nodes),
    namespaces: namespaces && byName(namespaces),
    priorityClasses: priorityClasses && byName(priorityClasses),
    events: asked?.events,
    workloads: asked?.workloads,
    namespaceLimits: asked?.namespaceLimits,
    history: history && (options.history === true ? await withEndedPods(api, history) : history),
  };
  const withGaps = (evidence: Evidence): Evidence => ({
    ...evidence,
    gaps: [...gaps.gaps(), ...(installed?.parts.gaps ?? [])],
  });
  const pods = [...present(installed?.pod), ...(asked?.pods ?? [])];
  const narrow = withPods(base, pods, asked?.storage ?? {}, false);
  if (!asked) return withGaps({ ...narrow, pods: undefined });
  if (!(typeof everyPod === "function" ? everyPod(withGaps(narrow)) : everyPod)) return withGaps(narrow);

  const all = await gaps.attempt(
    "the other pods on the nodes",
    api.list(PODS, { fields: NOT_SUCCEEDED }),
    podsCommand({}),
  );
  if (!all) return withGaps(narrow);
  return withGaps(withPods(base, [...all, ...pods], await readStorage(api, gaps, [...all, ...pods]), true));
}
