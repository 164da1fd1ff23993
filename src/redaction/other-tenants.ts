import { parseJson } from "../evidence/fields.ts";
import { isSchedulerPod } from "../evidence/kubernetes/installation.ts";
import { indexBy, kept } from "../model/collections.ts";
import type { Evidence } from "../model/evidence.ts";
import { type Labels, type Pod, podKey } from "../model/pod.ts";
import { applicationIdOf } from "../model/pod-identity.ts";
import type { Application } from "../model/scheduler.ts";
import { mapValues } from "./evidence.ts";
import { isCommonName } from "./redactor.ts";

// Every string of another tenant's object gets a stand-in unless it is allowed here, so a new field is masked unasked.
// Equal strings get equal stand-ins, and so selectors select what they did.

const OF_KUBERNETES_OR_YUNIKORN = new Set(
  `Pending Running Succeeded Failed Unknown Unschedulable SchedulingGated Never PreemptLowerPriority main init sidecar
  In NotIn Exists DoesNotExist Gt Lt Equal NoSchedule PreferNoSchedule NoExecute DoNotSchedule ScheduleAnyway Honor Ignore
  TCP UDP SCTP true false default-scheduler metadata.name New Accepted Starting Rejected Completing Completed Failing
  Expired Resuming vcore cpu memory pods ephemeral-storage applicationId queue placeholder app component job-name
  spark-app-selector`.split(/\s+/),
);
/** The keys of the JSON that YuniKorn's annotations hold. */
const JSON_FIELD =
  /^(?:name|minMember|minResource|labels|annotations|nodeSelector\w*|tolerations|key|operator|values?|effect|tolerationSeconds|(?:node|pod|podAnti)?affinity|(?:required|preferred)DuringSchedulingIgnoredDuringExecution|match(?:Labels|Expressions|Fields|LabelKeys)|(?:label|namespace)Selector|namespaces|topologyKey|topologySpreadConstraints|maxSkew|whenUnsatisfiable|minDomains|node(?:Affinity|Taints)Policy|user|groups)$/i;
const PUBLIC_KEY =
  /^(?:(?:internal\.)?yunikorn\.apache\.org\/(?:app-id|queue|parentqueue|username|user\.info|placeholder|task-groups|task-group-name|schedulingPolicyParameters|allow-preemption|namespace\.(?:quota|guaranteed|maxApps|max\.\w+))|(?:topology|node|batch)\.kubernetes\.io\/[a-z-]+|kubernetes\.io\/(?:hostname|arch|os|metadata\.name))$/;
const AMOUNT = /^\d{1,15}(?:\.\d{1,3})?(?:[kmMGTP]i?|Ki)?$/;
const UID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}(?:-\d+)?$/;
const GANG_PARAMETERS = /^(?:(?:placeholderTimeoutInSeconds=\d+|gangSchedulingStyle=(?:Hard|Soft)) ?)+$/;
/** Fields whose keys people choose. */
const KEYED = new Set(["labels", "annotations", "nodeSelector", "matchLabels", "chargedGroups"]);
/** Fields that hold only the model's own constants. */
const CONSTANT = new Set(["hidden", "role"]);

function wordsIn(value: unknown): string[] {
  const text = JSON.stringify(value, (_, inner) => (inner instanceof Map ? [...inner.keys()] : inner));
  return text.match(/[\w./:@-]+/g) ?? [];
}

/** What the asker can see anyway: their own pods, the queues, and the nodes' taints, resources and selected labels. */
function knownWords(
  { nodes, volumes, storageClasses, namespaces, queues, activeConfig, storedConfig }: Evidence,
  own: Pod[],
): Set<string> {
  const ownVolumes = [...(volumes?.values() ?? []), ...(storageClasses?.values() ?? [])];
  const known = new Set(wordsIn([own, ownVolumes, own.map(({ namespace }) => namespaces?.get(namespace))]));
  for (const { labels, taints, allocatable } of nodes?.values() ?? []) {
    const shown = Object.entries(labels).filter(([key]) => known.has(key) || PUBLIC_KEY.test(key));
    for (const word of wordsIn([shown, taints, allocatable])) known.add(word);
  }
  const configured = storedConfig?.text.match(/(?<=\b(?:name|value): ["']?)[\w./-]+/g) ?? [];
  for (const path of [...(queues?.keys() ?? []), ...configured, ...wordsIn(activeConfig?.placementRules ?? [])]) {
    for (const name of [path, ...path.split(".")]) known.add(name.replace(/^kubernetes\.io\/label\//, ""));
  }
  return known;
}

/** `getsStandIn` tells the names that are replaced later, wherever they stand. */
export function withOtherTenantsMasked(
  evidence: Evidence,
  namespace: string | undefined,
  getsStandIn: (text: string) => boolean,
): Evidence {
  const own = [...(evidence.pods?.values() ?? [])].filter((pod) => pod.namespace === namespace);
  const ownApplications = new Set(own.map((pod) => applicationIdOf(pod, evidence.release)));
  const known = new Set([...knownWords(evidence, own), ...ownApplications, evidence.installation?.namespace]);
  const standIns = new Map<string, string>();

  function isAllowed(text: string): boolean {
    if (text === "" || known.has(text) || OF_KUBERNETES_OR_YUNIKORN.has(text) || isCommonName(text)) return true;
    return getsStandIn(text) || [PUBLIC_KEY, AMOUNT, UID, GANG_PARAMETERS].some((shape) => shape.test(text));
  }

  function maskedText(text: string): string {
    if (isAllowed(text)) return text;
    const json = /^\s*[[{]/.test(text) && parseJson(text);
    if (json && "value" in json) return JSON.stringify(masked(json.value, "json"));
    // A pod's key, and a queue's path in any letter case.
    if (/^[\w.-]+\/[\w.-]+$/.test(text) && text.split("/").every(isAllowed)) return text;
    if (/^root\./i.test(text))
      return text
        .split(".")
        .map((name) => (known.has(name.toLowerCase()) ? name : maskedText(name)))
        .join(".");
    return kept(standIns, text, () => `masked-text-${standIns.size + 1}`);
  }

  function masked<Value>(value: Value, keys: "fields" | "chosen" | "json" = "fields"): Value {
    if (typeof value === "string") return maskedText(value) as Value;
    if (Array.isArray(value)) return value.map((item) => masked(item, keys)) as Value;
    if (value instanceof Map)
      return new Map([...value].map(([key, inner]) => [maskedText(key), masked(inner)])) as Value;
    if (typeof value !== "object" || value === null) return value;
    const entries = Object.entries(value).map(([key, inner]) => {
      if (keys === "fields") return [key, CONSTANT.has(key) ? inner : masked(inner, KEYED.has(key) ? "chosen" : keys)];
      return [keys === "json" && JSON_FIELD.test(key) ? key : maskedText(key), masked(inner, keys)];
    });
    return Object.fromEntries(entries);
  }

  const isOwnApplication = ({ id, allocations, asks = [] }: Application): boolean =>
    ownApplications.has(id) && [...allocations, ...asks].every(({ pod }) => pod?.startsWith(`${namespace}/`) ?? true);
  const pods = [...(evidence.pods?.values() ?? [])].map((pod) =>
    pod.namespace === namespace || isSchedulerPod(pod) ? pod : masked(pod),
  );
  return {
    ...evidence,
    pods: evidence.pods && indexBy(pods, podKey),
    nodes: mapValues(evidence.nodes, (node) => ({ ...node, labels: masked<Labels>(node.labels, "chosen") })),
    namespaces: mapValues(evidence.namespaces, (one) => (one.name === namespace ? one : masked(one))),
    applications: evidence.applications?.map((one) => (isOwnApplication(one) ? one : masked(one))),
    queues: mapValues(evidence.queues, (queue) => ({
      ...queue,
      allocatingApplications: masked(queue.allocatingApplications),
    })),
    userUsage: mapValues(evidence.userUsage, masked),
    groupUsage: mapValues(evidence.groupUsage, masked),
  };
}
