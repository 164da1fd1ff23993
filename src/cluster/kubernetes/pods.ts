import { distinct, orNone } from "../../model/collections.ts";
import type { Workload } from "../../model/kubernetes.ts";
import type { Pod } from "../../model/pod.ts";
import { APP_ID_KEY, isPlaceholder, statedApplicationId } from "../../model/pod-identity.ts";
import type { Target } from "../../model/target.ts";
import { taskGroupNameOf, taskGroupsOf } from "../../model/task-groups.ts";
import type { GapList } from "../gap-list.ts";
import { MOST_NARROW_READS } from "../limits.ts";
import { hasStatus, noneOn } from "../transport/read-error.ts";
import type { ApiServer, Selection } from "./api-server.ts";
import { CHILDREN, PODS, WORKLOADS } from "./kinds.ts";

/** The pods that a question is about, read without listing every pod. */
export interface AskedPods {
  /** Where they were looked for. Absent for the whole cluster. */
  namespace?: string;
  /** The pods that have the very name that was asked for. */
  named: readonly Pod[];
  /** Those and their applications' pods or, when no pod has the name, all that could be meant. */
  pods: readonly Pod[];
  workloads?: Workload[];
}

const WAITING = "status.phase=Pending";
/** The pods of a rejected application, or of a hard gang that timed out, are Failed. */
const FAILED = "status.phase=Failed";
export const NOT_SUCCEEDED = "status.phase!=Succeeded";

const ID_LABELS = ["applicationId", APP_ID_KEY, "spark-app-selector"];
const OWNER_LABELS = ["job-name", "sparkoperator.k8s.io/app-name", "ray.io/cluster"];

/** What people type is put in a path or a selector only if Kubernetes could have given that name. */
export function isObjectName(text: string): boolean {
  return /^[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?$/.test(text);
}

function isLabelValue(text: string): boolean {
  return /^[A-Za-z0-9](?:[\w.-]{0,61}[A-Za-z0-9])?$/.test(text);
}

export function isInGang(pod: Pod): boolean {
  return isPlaceholder(pod) || (taskGroupNameOf(pod.annotations) ?? taskGroupsOf(pod.annotations)) !== undefined;
}

async function listAll(api: ApiServer, selections: readonly Selection[]): Promise<Pod[]> {
  return (await Promise.all(selections.map((selection) => api.list(PODS, selection)))).flat();
}

async function podsNamed(api: ApiServer, namespace: string | undefined, name: string): Promise<readonly Pod[]> {
  if (!isObjectName(name)) return [];
  if (namespace === undefined) return api.list(PODS, { fields: `metadata.name=${name}` });
  const pod = await api.get(PODS, namespace, name);
  return pod ? [pod] : [];
}

function applicationOf(pod: Pod): Selection[] {
  const { namespace } = pod;
  const id = statedApplicationId(pod, undefined);
  if (id === undefined || !isLabelValue(id)) return isInGang(pod) ? [{ namespace }] : [];
  const keys = ID_LABELS.filter((key) => pod.labels[key] === id || isInGang(pod));
  const labelled = keys.map((key) => ({ namespace, labels: `${key}=${id}` }));
  // Members that state the id only in an annotation cannot be selected by it.
  return isInGang(pod) ? [...labelled, { namespace, fields: WAITING }] : labelled;
}

function candidatesFor(namespace: string | undefined, name: string | undefined): Selection[] {
  if (namespace !== undefined && name !== undefined) return [{ namespace }];
  const keys = name !== undefined && isLabelValue(name) ? [...ID_LABELS, ...OWNER_LABELS] : [];
  return [
    { namespace, fields: WAITING },
    { namespace, fields: FAILED },
    ...keys.map((key) => ({ labels: `${key}=${name}` })),
  ];
}

async function workloadsNamed(api: ApiServer, gaps: GapList, { namespace, name, kind }: Target): Promise<Workload[]> {
  if (name === undefined || !isObjectName(name)) return [];
  const lists = WORKLOADS.map((workloads) => {
    // 404 is an operator that is not installed. Leave to read these is optional, and missed only when one is asked for.
    const absent = workloads.resource === `${kind}s` ? noneOn(404) : noneOn(404, 403);
    const list = api.list(workloads, { namespace, fields: `metadata.name=${name}` }).catch(absent);
    return gaps.attempt(workloads.resource, list);
  });
  const named = (await Promise.all(lists)).flatMap((list) => list ?? []);
  const children = named.map(async (parent) => {
    const made = CHILDREN[parent.kind];
    const all = made && (await gaps.attempt(made.resource, api.list(made, { namespace: parent.namespace })));
    return all?.filter(({ owners }) => owners?.some((owner) => owner.name === name)) ?? [];
  });
  return [...named, ...(await Promise.all(children)).flat()];
}

async function readWithin(api: ApiServer, gaps: GapList, target: Target): Promise<AskedPods> {
  const { namespace, name, kind = "pod" } = target;
  if (namespace !== undefined && !isObjectName(namespace)) return { namespace, named: [], pods: [] };
  const named = name !== undefined && kind === "pod" ? await podsNamed(api, namespace, name) : [];
  const [only] = named;
  if (only) {
    const others = await gaps.attempt("the application's other pods", listAll(api, named.flatMap(applicationOf)));
    return { namespace: named.length === 1 ? only.namespace : namespace, named, pods: [...(others ?? []), ...named] };
  }
  const mayBeElsewhere = namespace !== undefined && name !== undefined && kind === "pod";
  const [candidates, elsewhere = [], workloads] = await Promise.all([
    listAll(api, candidatesFor(namespace, name)),
    mayBeElsewhere ? podsNamed(api, undefined, name).catch(noneOn(403)) : [],
    workloadsNamed(api, gaps, target),
  ]);
  // No label is common to the running pods of every kind of workload.
  const homes = namespace === undefined ? distinct(workloads.map((workload) => workload.namespace)) : [];
  const beside = homes.slice(0, MOST_NARROW_READS).map((home) => ({ namespace: home }));
  const pods = [...candidates, ...elsewhere, ...(await listAll(api, beside))];
  return { namespace, named, pods, workloads: orNone(workloads) };
}

export async function readSubjects(api: ApiServer, gaps: GapList, target: Target): Promise<AskedPods> {
  try {
    return await readWithin(api, gaps, target);
  } catch (error) {
    if (target.namespace !== undefined || !hasStatus(error, 403)) throw error;
    // Someone with rights in one namespace alone has it in their kubeconfig.
    const subjects = await readWithin(api, gaps, { ...target, namespace: api.ownNamespace });
    if (subjects.named.length === 0)
      gaps.failures.push({ what: `pods outside namespace ${api.ownNamespace}`, error, hidesPods: true });
    return subjects;
  }
}
