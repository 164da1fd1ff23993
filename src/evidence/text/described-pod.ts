import { orNone, present } from "../../model/collections.ts";
import type {
  Container,
  HiddenPodPart,
  HostPort,
  Labels,
  Pod,
  Requirement,
  SpreadConstraint,
  Toleration,
} from "../../model/pod.ts";
import { requestsOf } from "../kubernetes/pod.ts";
import { kubernetesResourcesOf, unlessEmpty } from "../resource-lists.ts";
import { cutShort, looksWhole } from "./cuts.ts";
import { CUT, childOf, keyOf, listAt, type Outline, restOf, valueAt, wholeValueAt } from "./outline.ts";

const NEVER_SHOWN: readonly HiddenPodPart[] = ["schedulerName", "affinity", "gates"];

function pairsOf(list: readonly string[]): Labels {
  const pairs = list.filter((pair) => pair.includes("=") && !pair.endsWith(CUT));
  return Object.fromEntries(pairs.map((pair) => [pair.slice(0, pair.indexOf("=")), pair.slice(pair.indexOf("=") + 1)]));
}

function amountsOf(entry: Outline | undefined): Labels {
  return Object.fromEntries((entry?.children ?? []).map((child) => [keyOf(child), restOf(child)]));
}

function linesOf(entry: Outline): string[] {
  const lines: string[] = [];
  const waiting = entry.children.toReversed();
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    lines.push(next.text);
    for (const child of next.children.toReversed()) waiting.push(child);
  }
  return lines;
}

/** A long value starts on the line after its key, and each of its lines is cut short. It ends at the first cut. */
function annotationsOf(outline: Outline): Labels {
  const section = childOf(outline, "Annotations");
  const first = valueAt(outline, "Annotations");
  if (!section || first === undefined) return {};
  const annotations = new Map<string, string[]>();
  let value: string[] = [];
  for (const line of [first, ...linesOf(section)]) {
    const [, key, rest] = /^([\w./-]+):(?:\s+(.*))?$/.exec(line) ?? [];
    if (key !== undefined) {
      value = rest === undefined ? [] : [rest];
      annotations.set(key, value);
    } else if (!value.at(-1)?.endsWith(CUT) && line !== CUT) value.push(line);
  }
  return Object.fromEntries(
    [...annotations].flatMap(([key, lines]) => (lines[0] === CUT ? [] : [[key, lines.join("\n")]])),
  );
}

function toContainer(entry: Outline, role: Container["role"]): Container {
  const state = childOf(entry, "State");
  const end = [state, childOf(entry, "Last State")].find((found) => found && restOf(found) === "Terminated");
  const restarts = valueAt(entry, "Restart Count");
  return {
    name: keyOf(entry),
    image: valueAt(entry, "Image"),
    role,
    requests: requestsOf({
      requests: amountsOf(childOf(entry, "Requests")),
      limits: amountsOf(childOf(entry, "Limits")),
    }),
    waiting:
      state && restOf(state) === "Waiting"
        ? { reason: valueAt(state, "Reason") ?? "", message: valueAt(state, "Message") }
        : undefined,
    lastEnd: end && { reason: valueAt(end, "Reason") ?? "", exitCode: Number(valueAt(end, "Exit Code")) || 0 },
    restarts: restarts === undefined ? undefined : Number(restarts) || 0,
  };
}

function hostPortsOf(container: Outline): HostPort[] {
  const written = valueAt(container, "Host Port") ?? valueAt(container, "Host Ports") ?? "";
  return [...written.matchAll(/\b([1-9]\d{0,4})\/(\w+)/g)].map(([, port, protocol = ""]) => ({
    port: Number(port),
    protocol,
  }));
}

function claimsOf(podName: string, volume: Outline): string[] {
  if (valueAt(volume, "Type")?.startsWith("EphemeralVolume")) return [`${podName}-${keyOf(volume)}`];
  const claim = wholeValueAt(volume, "ClaimName");
  return claim === undefined ? [] : [claim];
}

function toToleration(line: string): Toleration {
  const [, key, value, effect] = line.startsWith("op=")
    ? []
    : (/^([^\s=:]*)(?:=([^\s:]*))?(?::(\w+))?/.exec(line) ?? []);
  return { key: key || undefined, operator: line.includes("op=Exists") ? "Exists" : "Equal", value, effect };
}

function toRequirement(written: string): Requirement {
  const [, absent, key = "", relation, values] =
    /^(!?)([^\s=!]+)(?: ?(=|!=|in|notin) ?\(?([^)]*))?/.exec(written) ?? [];
  if (relation === undefined) return { key, operator: absent ? "DoesNotExist" : "Exists" };
  return { key, operator: relation === "=" || relation === "in" ? "In" : "NotIn", values: values?.split(",") };
}

function toSpread(line: string): SpreadConstraint[] {
  const parts = /^([^\s:]+):(\w+) when max skew (\d+) is exceeded(?: for selector (.{1,2000}))?/.exec(line);
  if (!parts) return [];
  const [, topologyKey = "", whenUnsatisfiable = "", maxSkew, selector] = parts;
  const terms = selector === "<none>" ? [] : selector?.split(/,(?![^(]*\))/);
  const labelSelector = terms && { matchExpressions: terms.map(toRequirement) };
  return [{ topologyKey, whenUnsatisfiable, maxSkew: Number(maxSkew), labelSelector }];
}

function isCut(section: Outline): boolean {
  return [section.text, ...linesOf(section)].some((line) => line.endsWith(CUT));
}

/** A paste may stop anywhere, so only a section that another follows is known to be whole. */
function withLastSectionCut(outline: Outline): Outline {
  const last = outline.children.at(-1);
  if (!last || looksWhole(linesOf(last).at(-1) ?? last.text)) return outline;
  const cut = (entry: Outline): Outline => {
    const child = entry.children.at(-1);
    return child
      ? { ...entry, children: entry.children.with(-1, cut(child)) }
      : { ...entry, text: cutShort(entry.text) };
  };
  return cut(outline);
}

/** People paste only the part that they think matters, so a section that is missing or cut is unknown. */
function hiddenPartsOf(outline: Outline, containers: readonly Outline[], isEnded: boolean): HiddenPodPart[] {
  const lacks = (key: string): boolean => {
    const section = childOf(outline, key);
    return !section || isCut(section);
  };
  const isFollowed = (key: string): boolean =>
    isEnded || outline.children.slice(0, -1).some((one) => keyOf(one) === key);
  const amounts = containers.flatMap(({ children }) =>
    children.filter((one) => /^(?:Requests|Limits):/.test(one.text)),
  );
  // kubectl itself cuts long values, and those are marked one by one.
  const hasCutKey = listAt(outline, "Annotations").some(
    (line) => line.endsWith(`: ${CUT}`) || (line.endsWith(CUT) && !line.includes(":")),
  );
  return present<HiddenPodPart>(
    ...NEVER_SHOWN,
    (containers.length === 0 || lacks("Node-Selectors") || amounts.some(isCut)) && "spec",
    containers.length === 0 && "initContainers",
    containers.length === 0 && "hostPorts",
    (containers.length === 0 || !childOf(outline, "Volumes") || !isFollowed("Volumes") || hasCutClaim(outline)) &&
      "volumes",
    lacks("Tolerations") && "tolerations",
    (!childOf(outline, "Tolerations") ||
      listAt(outline, "Topology Spread Constraints").some((line) => line.endsWith(CUT))) &&
      "spread",
    (lacks("Labels") || !isFollowed("Labels")) && "labels",
    (!childOf(outline, "Annotations") || !isFollowed("Annotations") || hasCutKey) && "annotations",
  );
}

function hasCutClaim(outline: Outline): boolean {
  return childOf(outline, "Volumes")?.children.some((volume) => valueAt(volume, "ClaimName")?.endsWith(CUT)) ?? false;
}

export function toDescribedPod(pasted: Outline, isEnded: boolean): Pod {
  const outline = isEnded ? pasted : withLastSectionCut(pasted);
  const name = valueAt(outline, "Name") ?? "";
  const sectionOf = (key: string): Outline[] => childOf(outline, key)?.children ?? [];
  const containersOf = (key: string): Outline[] => sectionOf(key).filter(({ children }) => children.length > 0);
  const wholeLinesAt = (key: string): string[] => listAt(outline, key).filter((line) => !line.endsWith(CUT));
  const status = wholeValueAt(outline, "Status");
  const deleting = status?.startsWith("Terminating") || undefined;
  const [ownerKind, ownerName] = wholeValueAt(outline, "Controlled By")?.split("/") ?? [];
  const priority = Number(valueAt(outline, "Priority"));
  const nodeSelector = listAt(outline, "Node-Selectors");
  return {
    namespace: valueAt(outline, "Namespace") ?? "default",
    name,
    labels: pairsOf(listAt(outline, "Labels")),
    annotations: annotationsOf(outline),
    deleting,
    owners: ownerKind && ownerName ? [{ kind: ownerKind, name: ownerName }] : undefined,
    nodeName: valueAt(outline, "Node")?.split("/")[0] || undefined,
    phase: deleting ? undefined : status,
    reason: wholeValueAt(outline, "Reason"),
    message: valueAt(outline, "Message"),
    unscheduled: sectionOf("Conditions").some(({ text }) => /^PodScheduled\s+False/.test(text)) ? {} : undefined,
    priority: Number.isNaN(priority) ? undefined : priority,
    containers: [
      ...containersOf("Init Containers").map((entry) => toContainer(entry, "init")),
      ...containersOf("Containers").map((entry) => toContainer(entry, "main")),
    ],
    overhead: unlessEmpty(kubernetesResourcesOf(amountsOf(childOf(outline, "Overhead")))),
    podLevelRequests: unlessEmpty(kubernetesResourcesOf(amountsOf(childOf(childOf(outline, "Resources"), "Requests")))),
    nodeSelector: nodeSelector.length > 0 ? pairsOf(nodeSelector) : undefined,
    tolerations: orNone(wholeLinesAt("Tolerations").map(toToleration)),
    spread: orNone(wholeLinesAt("Topology Spread Constraints").flatMap(toSpread)),
    hostPorts: orNone(containersOf("Containers").flatMap(hostPortsOf)),
    claims: orNone(sectionOf("Volumes").flatMap((volume) => claimsOf(name, volume))),
    hidden: hiddenPartsOf(outline, containersOf("Containers"), isEnded),
  };
}
