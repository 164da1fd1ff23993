import { indexBy, orNone } from "../../model/collections.ts";
import { type Evidence, NO_EVIDENCE } from "../../model/evidence.ts";
import type { ClusterEvent, Workload } from "../../model/kubernetes.ts";
import { type Pod, podKey } from "../../model/pod.ts";
import { laterOf, timeOf } from "../fields.ts";
import { isSchedulerPod, readInstallation } from "../kubernetes/installation.ts";
import { isWorkloadKind } from "../kubernetes/listing.ts";
import { toDescribedPod } from "./described-pod.ts";
import { readEventLines } from "./events-table.ts";
import { childOf, indentOf, type Outline, toOutline, valueAt, wholeValueAt } from "./outline.ts";

const SECTION =
  /^(?:Name|Namespace|Priority(?: Class Name|ClassName)?|Runtime Class Name|Service Account|Node|Start Time|Labels|Annotations|Status|Termination Grace Period|Reason|Message|SeccompProfile|IPs?|Controlled By|NominatedNodeName|Resources|(?:Init |Ephemeral )?Containers|Readiness Gates|Conditions|Volumes|QoS Class|Overhead|Node-Selectors|Tolerations|Topology Spread Constraints|Events|Kind|Metadata|Spec|Parallelism|Suspend|Pod Template|StorageClass|Used By):/;
const FAR_IN = " ".repeat(200);

export interface Described {
  pods: Pod[];
  workloads: Workload[];
  events: ClusterEvent[];
  observedAt?: number;
}

export function startsSection(line: string): boolean {
  return SECTION.test(line);
}

export function startsDescription(lines: readonly string[], at: number): boolean {
  return /^\s*Name:\s+\S+\s*$/.test(lines[at] ?? "") && /^\s*Namespace:\s/.test(lines[at + 1] || (lines[at + 2] ?? ""));
}

function kindOf(outline: Outline): string | undefined {
  if (childOf(outline, "Parallelism")) return "Job";
  if (childOf(outline, "StorageClass")) return "PersistentVolumeClaim";
  if (childOf(outline, "Pod Template")) return "";
  const isPod = ["Node", "Containers", "Priority", "QoS Class"].some((key) => childOf(outline, key));
  return valueAt(outline, "Kind") ?? (isPod || valueAt(outline, "Status") === "Pending" ? "Pod" : undefined);
}

/** The line of `Events:`, or else the end of the last section. */
function endOfSections(lines: readonly string[], start: number, margin: number): number {
  let end = start + 1;
  for (let at = end; at < lines.length; at += 1) {
    const line = lines[at] ?? "";
    const indent = indentOf(line);
    if (indent > margin) {
      if (end === at) end += 1;
    } else if (startsDescription(lines, at)) break;
    else if (line.startsWith("Events:", indent)) return at;
    else if (SECTION.test(line.slice(indent)) || (line === "" && end === at)) end = at + 1;
  }
  return end;
}

/** Reads one object of `kubectl describe` into `found`, and gives the line after it. */
export function readDescription(lines: readonly string[], start: number, found: Described): number | undefined {
  // A chat trims the first line alone, so the second shows the margin.
  const margin = indentOf(lines[start + 1] || (lines[start + 2] ?? ""));
  const end = endOfSections(lines, start, margin);
  const body = lines.slice(start, end).map((line, at) => {
    if (at > 0 && indentOf(line) > margin) return line;
    // At the margin, anything but a section is the rest of a value that has a line break or was wrapped.
    return SECTION.test(line.trim()) ? line.trim() : FAR_IN + line;
  });
  const outline = toOutline(body);
  const hasEvents = lines[end]?.trimStart().startsWith("Events:") === true;
  const kind = kindOf(outline);
  if (kind === undefined) return undefined;

  const about = {
    kind,
    namespace: wholeValueAt(outline, "Namespace") ?? "",
    name: wholeValueAt(outline, "Name") ?? "",
  };
  // Without its name, it is no more than its events.
  if (about.name === "" || about.namespace === "") return end;
  if (kind === "Pod") found.pods.push(toDescribedPod(outline, hasEvents));
  else if (isWorkloadKind(kind))
    found.workloads.push({ ...about, suspended: valueAt(outline, "Suspend") === "true" || undefined });
  found.observedAt = laterOf(found.observedAt, timeOf(valueAt(outline, "Start Time")));
  if (!hasEvents) return end;
  const table = readEventLines(lines, end, about);
  for (const event of table.events) found.events.push(event);
  return table.end;
}

export function toDescribedEvidence(name: string, { pods, workloads, events, observedAt }: Described): Evidence {
  return {
    ...NO_EVIDENCE,
    ...readInstallation([], [], pods.find(isSchedulerPod)),
    sources: [{ kind: pods.length + workloads.length > 0 ? "describe" : "events", name, observedAt }],
    pods: pods.length > 0 ? indexBy(pods, podKey) : undefined,
    workloads: orNone(workloads),
    events,
  };
}
