import type { Gap, Part } from "../../model/answer.ts";
import { present } from "../../model/collections.ts";
import { type Evidence, hasSource } from "../../model/evidence.ts";
import { dumpRoute, getConfigMapsCommand, proxyPath, schedulerNamespaceOf } from "../../model/installation.ts";
import { gapCommand, paragraph } from "../../model/parts.ts";
import { listed } from "../../model/phrases.ts";
import type { Pod } from "../../model/pod.ts";
import { isPlaceholder } from "../../model/pod-identity.ts";
import { shell } from "../../model/shell.ts";
import { taskGroupNameOf } from "../../model/task-groups.ts";
import type { Missing } from "../gates/cause.ts";
import { dependsOnNeighbours } from "../gates/nodes/neighbours.ts";
import { situationOf } from "../snapshot/situation.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";

const NAMES: Record<Missing, string> = {
  configuration: "the queue configuration",
  queues: "the queues' limits and use",
  "user-usage": "each user's use",
  nodes: "the room on the nodes",
  "node-labels": "the nodes' labels and taints",
  "pod-spec": "the pod's full spec",
  claims: "its volume claims",
  volumes: "the volumes behind its claims, and who uses them",
  "attach-limits": "how many more volumes the nodes can attach",
};

const IN_A_DUMP: readonly Missing[] = ["configuration", "queues", "user-usage", "nodes"];

export function isLiveRead(evidence: Evidence): boolean {
  return hasSource(evidence, "live");
}

function restGap(snapshot: Snapshot, what: string, route: string, file: string): Gap {
  const path = proxyPath(schedulerNamespaceOf(snapshot), route);
  return { what, command: shell`kubectl get --raw ${path} > ${file}`, revealsAllTenants: true };
}

export function dumpGap(snapshot: Snapshot, what: string): Gap {
  return restGap(snapshot, what, dumpRoute(snapshot.release), "dump.json");
}

/** The whole tree, since a parent may be what binds, and one queue's own reply has no ancestors. */
export function queuesGap(snapshot: Snapshot): Gap {
  return restGap(snapshot, NAMES.queues, "ws/v1/partition/default/queues", "queues.json");
}

export function storedFileGap(snapshot: Snapshot, what: string): Gap {
  return { what, command: getConfigMapsCommand(schedulerNamespaceOf(snapshot)), revealsAllTenants: true };
}

export const NODES_GAP: Gap = { what: NAMES["node-labels"], command: "kubectl get nodes -o json > nodes.json" };

export function objectsGap(what: string, pod?: Pod): Gap {
  if (!pod || dependsOnNeighbours(pod)) {
    return {
      what,
      command: "kubectl get pods,nodes,pvc,pv,sc,csinodes -A -o json > objects.json",
      revealsAllTenants: true,
    };
  }
  return { what, command: shell`kubectl -n ${pod.namespace} get pods,nodes,pvc,pv,sc -o json > objects.json` };
}

/** What would settle it with fewer rights than a dump needs, going by what the scheduler has said so far. */
function leastGap(
  snapshot: Snapshot,
  missing: readonly Missing[],
  pod: Pod,
): { gap: Gap; fills?: Missing } | undefined {
  if (snapshot.evidence.queues || !missing.includes("queues")) return undefined;
  const { reported } = situationOf(snapshot, pod).task;
  const { namespace, name } = pod;
  if (snapshot.evidence.events === undefined && !hasSource(snapshot.evidence, "describe"))
    return { gap: { what: "its events", command: shell`kubectl -n ${namespace} describe pod ${name}` } };
  const isOfGang = taskGroupNameOf(pod.annotations) !== undefined && !isPlaceholder(pod);
  if (
    isOfGang &&
    !reported.quota &&
    !reported.signalled &&
    ![...snapshot.lookups.pods().values()].some(isPlaceholder)
  ) {
    const pending = shell`kubectl -n ${namespace} get pods --field-selector=status.phase=Pending -o name`;
    const command = `${pending} | grep -m1 /tg- | ${shell`xargs kubectl -n ${namespace} describe`}`;
    return { gap: { what: "its placeholders' events", command } };
  }
  return reported.quota?.limit === "queue" && !reported.signalled
    ? { gap: queuesGap(snapshot), fills: "queues" }
    : undefined;
}

/** The least that may settle it comes first, and then whatever would tell most. */
export function gapsOf(snapshot: Snapshot, missing: readonly Missing[], pod?: Pod): Gap[] {
  const { evidence } = snapshot;
  if (isLiveRead(evidence) && evidence.gaps.length > 0) return evidence.gaps;
  const hasDump = hasSource(evidence, "dump");
  const least = pod && !isLiveRead(evidence) ? leastGap(snapshot, missing, pod) : undefined;
  const fromDump = missing.filter((part) => IN_A_DUMP.includes(part) && !hasDump);
  const needsFile = hasDump && missing.includes("configuration");
  const fromObjects = missing.filter((part) => !fromDump.includes(part) && !(needsFile && part === "configuration"));
  const nameOf = (part: Missing): string => NAMES[part];
  const named = (parts: readonly Missing[]): string => listed(parts.map(nameOf), Infinity);
  const ofDump = fromDump.filter((part) => part !== least?.fills);
  return present(
    least?.gap,
    ofDump.length > 0 && dumpGap(snapshot, named(ofDump)),
    fromObjects.length > 0 && objectsGap(named(fromObjects), missing.includes("attach-limits") ? undefined : pod),
    needsFile && storedFileGap(snapshot, NAMES.configuration),
    ...evidence.gaps,
  );
}

export function describeGaps(gaps: readonly Gap[], most: number = 3): string | false {
  const names = gaps.map(({ what, why }) => (why ? `${what} (${why})` : what));
  const rest = names.length > most ? `; and ${names.length - most} more` : "";
  return names.length > 0 && `Not checked: ${names.slice(0, most).join("; ")}${rest}.`;
}

/** What is unknown, and the one command that would tell most of it. */
export function askFor(gaps: readonly Gap[], lead: string = "To settle it, send me what this gives:"): Part[] {
  const gap = gaps.find(({ command }) => command);
  return [...paragraph(describeGaps(gaps), gap && lead), ...gapCommand(gap)];
}
