import { admissionSettingsFor } from "../diagnosis/gates/admission.ts";
import { present } from "../model/collections.ts";
import type { Evidence } from "../model/evidence.ts";
import type { History } from "../model/history.ts";
import type { Labels, Pod } from "../model/pod.ts";
import { applicationIdOf, identityOf, statedApplicationId, YUNIKORN_PREFIX } from "../model/pod-identity.ts";
import { GROUPS_KEY, taskGroupsOf } from "../model/task-groups.ts";
import { storageOfTenant } from "../predicates/volumes.ts";

// What of a cluster's evidence a stranger needs in order to judge one namespace's pod, and whose names are in it.

export type NameKind = "user" | "group" | "node" | "namespace" | "pod" | "application";

const READ_BY_THE_ENGINE =
  /^(?:applicationId|queue|placeholder|app|component|spark-app-selector|sparkoperator\.k8s\.io\/app-name|ray\.io\/cluster|(?:batch\.kubernetes\.io\/)?job-name|topology\.kubernetes\.io\/.*|kubernetes\.io\/(?:hostname|arch|os))$/;

function onlyKeys(labels: Labels, keeps: (key: string) => boolean): Labels {
  return Object.fromEntries(Object.entries(labels).filter(([key]) => keeps(key)));
}

export function mapValues<Value>(map: ReadonlyMap<string, Value> | undefined, change: (value: Value) => Value) {
  return map && new Map([...map].map(([key, value]) => [key, change(value)]));
}

function isYuniKorns(key: string): boolean {
  return key.includes(YUNIKORN_PREFIX);
}

/** The words of every selector, among which are the keys of the labels that can matter. */
function selectorWords({ pods, claims, volumes, storageClasses, storedConfig, activeConfig }: Evidence): Set<string> {
  const ofPod = ({ nodeSelector, affinity, spread, annotations }: Pod): unknown => [
    nodeSelector,
    affinity,
    spread,
    onlyKeys(annotations, isYuniKorns),
  ];
  const sources = [
    ...[...(pods?.values() ?? [])].map(ofPod),
    ...[...(volumes?.values() ?? [])].map(({ nodeTerms }) => nodeTerms ?? []),
    ...[...(claims?.values() ?? [])].map(({ selector }) => selector ?? []),
    ...[...(storageClasses?.values() ?? [])].map(({ allowedTopologies }) => allowedTopologies ?? []),
    activeConfig?.placementRules ?? storedConfig?.text ?? "",
  ];
  const words = sources.flatMap((source) => JSON.stringify(source).match(/[\w./-]+/g) ?? []);
  return new Set(words.map((word) => word.replace(/^kubernetes\.io\/label\//, "")));
}

/** Comments and the descriptions of limits are people's words. Every line keeps its number. */
function withoutRemarks(yaml: string): string {
  return yaml
    .replace(/^((?:[^"'#\n]|"[^"\n]*"|'[^'\n]*'|(?<=[^\s"'])[#"'])*?)[ \t]?(?<!\S)#.*$/gm, "$1")
    .replace(/(\blimit"?: +)(?:"[^"\n]*"|'[^'\n]*'|[^\s|>{["'](?:[^,}\n]|,(?! ?\w+:))*)/g, '$1"masked"');
}

/** A pod's task groups may carry annotations of any kind for their placeholders. */
function withoutInnerAnnotations(annotations: Labels): Labels {
  const groups = annotations[GROUPS_KEY] ?? "";
  if (!/annotations/i.test(groups) || taskGroupsOf(annotations)?.error) return annotations;
  return {
    ...annotations,
    [GROUPS_KEY]: groups.replace(/("annotations"\s*:\s*)\{(?:[^"}]|"(?:[^"\\]|\\.)*")*\}/gi, "$1{}"),
  };
}

/** What happened to the namespace's own pods, and to applications that had no other. */
function ownHistory(history: History, namespace: string | undefined, known: Set<string | undefined>): History {
  const pods = new Map([...history.pods].filter(([, pod]) => pod.namespace === namespace));
  const isOwn = (uid: string | undefined): boolean => uid !== undefined && (known.has(uid) || pods.has(uid));
  const applications = new Set(history.events.flatMap(({ uid, application }) => (isOwn(uid) && application) || []));
  for (const { uid, application = "" } of history.events) if (uid && !isOwn(uid)) applications.delete(application);
  const events = history.events.filter(({ uid, application = "" }) => isOwn(uid) || applications.has(application));
  return { ...history, pods, events, replayable: [] };
}

/** Without labels that nothing selects, annotations that are not YuniKorn's, and other namespaces' events and claims. */
export function withoutWhatIsIdle(evidence: Evidence, namespace: string | undefined): Evidence {
  const selected = selectorWords(evidence);
  const matters = (key: string): boolean => selected.has(key) || isYuniKorns(key) || READ_BY_THE_ENGINE.test(key);
  const labelled = <Item extends { labels: Labels }>(item: Item): Item => ({
    ...item,
    labels: onlyKeys(item.labels, matters),
  });
  const annotated = <Item extends { labels: Labels; annotations: Labels }>(item: Item): Item => ({
    ...labelled(item),
    annotations: withoutInnerAnnotations(onlyKeys(item.annotations, isYuniKorns)),
  });
  const isOwn = (item: { namespace?: string }): boolean => item.namespace === namespace;
  const storage = storageOfTenant(evidence, isOwn);
  const events = evidence.events?.filter(({ about }) => isOwn(about) || about.name === "");
  const ownPods = [...(evidence.pods?.values() ?? [])].filter(isOwn);
  const ownUids = new Set([...ownPods.map(({ uid }) => uid), ...(events ?? []).map(({ about }) => about.uid)]);
  const { installation, storedConfig, history } = evidence;
  return {
    ...evidence,
    pods: mapValues(evidence.pods, (pod) =>
      isOwn(pod) ? annotated(pod) : { ...annotated(pod), owners: undefined, claims: undefined },
    ),
    nodes: mapValues(evidence.nodes, labelled),
    namespaces: mapValues(evidence.namespaces, annotated),
    ...storage,
    volumes: mapValues(storage.volumes, labelled),
    events,
    history: history && ownHistory(history, namespace, ownUids),
    namespaceLimits: evidence.namespaceLimits?.filter(isOwn),
    workloads: evidence.workloads?.filter(isOwn),
    storedConfig: storedConfig && { ...storedConfig, text: withoutRemarks(storedConfig.text) },
    installation: installation && {
      ...installation,
      settings: {
        ...onlyKeys(installation.settings ?? {}, (key) => /^(?:log|service|event|health)\./.test(key)),
        ...admissionSettingsFor(installation.settings ?? {}, present(namespace)),
      },
    },
  };
}

/** People and machines, and the namespaces, pods and applications of other tenants. */
export function* privateNamesIn(evidence: Evidence, namespace: string | undefined): Generator<[string, NameKind]> {
  const all = (kind: NameKind, names: Iterable<string>) => [...names].map((name): [string, NameKind] => [name, kind]);
  const isOthers = (name: string): boolean => name !== namespace && name !== evidence.installation?.namespace;
  yield* all("node", [
    ...(evidence.nodes?.keys() ?? []),
    ...(evidence.nodeAccounts?.keys() ?? []),
    ...(evidence.history?.events.flatMap(({ node }) => node ?? []) ?? []),
    ...(evidence.attachLimits?.keys() ?? []),
    ...[...(evidence.claims?.values() ?? [])].flatMap(({ selectedNode }) => selectedNode ?? []),
  ]);
  yield* all("user", evidence.userUsage?.keys() ?? []);
  yield* all("group", evidence.groupUsage?.keys() ?? []);
  yield* all("namespace", [...(evidence.namespaces?.keys() ?? [])].filter(isOthers));
  const pods = [...(evidence.pods?.values() ?? [])];
  for (const pod of pods) {
    const { user, groups } = identityOf(pod);
    yield* [...all("user", [user]), ...all("group", groups), ...all("node", pod.nodeName ? [pod.nodeName] : [])];
    if (isOthers(pod.namespace)) yield* [...all("namespace", [pod.namespace]), ...all("pod", [pod.name])];
  }
  // Whoever preempted a pod may have left the cluster since.
  const preemptors = [
    ...(evidence.events ?? []).map(({ message }) => message),
    ...(evidence.history?.events ?? []).map(({ message = "" }) => message),
  ].flatMap((message) => /\bfrom application (\S+)/.exec(message)?.[1] ?? []);
  const own = new Set(
    pods.filter((pod) => pod.namespace === namespace).map((pod) => applicationIdOf(pod, evidence.release)),
  );
  for (const { application } of evidence.history?.events ?? []) if (application) own.add(application);
  const stated = pods.flatMap((pod) => statedApplicationId(pod, evidence.release) ?? []);
  const others = [...preemptors, ...stated].filter((id) => !own.has(id));
  yield* all("application", others);
  for (const { id, user, groups = [], allocations, asks = [] } of evidence.applications ?? []) {
    yield* [...all("user", [user]), ...all("group", groups), ...all("application", own.has(id) ? [] : [id])];
    for (const { pod = "" } of [...allocations, ...asks]) {
      const [itsNamespace = "", name = ""] = pod.split("/");
      if (isOthers(itsNamespace)) yield* [...all("namespace", [itsNamespace]), ...all("pod", [name])];
    }
  }
}
