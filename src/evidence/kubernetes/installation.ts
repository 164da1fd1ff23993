import { present } from "../../model/collections.ts";
import type { Evidence } from "../../model/evidence.ts";
import { CONFIGS_MAP, DEFAULTS_MAP, queuesKeyOf, USUAL_DEPLOYMENT } from "../../model/installation.ts";
import type { Installation } from "../../model/kubernetes.ts";
import type { Labels, Pod } from "../../model/pod.ts";
import { parseRelease, type Release } from "../../model/release.ts";
import { gunzippedBase64 } from "../bytes/unpacking.ts";
import { type Fields, fieldsAt, fieldsOf, itemsOf, labelsOf, numberOf, textOf } from "../fields.ts";
import { nameOf, namespaceOf } from "./objects.ts";

/** The value of the label `component` on the scheduler's pod. */
export const SCHEDULER_COMPONENT = "yunikorn-scheduler";
const MOST_UNPACKED_CONFIG_BYTES = 32 * 2 ** 20;

export type InstallationParts = Pick<Evidence, "installation" | "storedConfig" | "release" | "gaps">;

export function isSchedulerPod(pod: Pod): boolean {
  return pod.labels.component === SCHEDULER_COMPONENT;
}

function releaseOfImage(image: string | undefined): Release | undefined {
  const [, repository = "", tag = ""] = /([^/:@]*):([^/:@]+)(?:@|$)/.exec(image?.slice(-400) ?? "") ?? [];
  const isScheduler = /yunikorn|scheduler/.test(repository + tag) && !/web|admission/.test(repository + tag);
  return isScheduler ? parseRelease(tag) : undefined;
}

/** A ConfigMap's keys as the shim reads them: `NAME.gz` in `binaryData` stands for `NAME`, and wins. */
function entriesOf(configMap: Fields, gaps: Evidence["gaps"]): Labels {
  const entries = { ...labelsOf(configMap.data) };
  for (const [key, packed] of Object.entries(labelsOf(configMap.binaryData))) {
    if (!key.endsWith(".gz")) continue;
    const text = gunzippedBase64(packed, MOST_UNPACKED_CONFIG_BYTES);
    if (text !== undefined) entries[key.slice(0, -".gz".length)] = text;
    else
      gaps.push({ what: `${key} in ConfigMap ${nameOf(configMap)}`, why: "it is not gzip, or unpacks to over 32 MiB" });
  }
  return entries;
}

/** By the marks that each leaves. Flux and Argo CD come first, since they may deploy through Helm. */
const MANAGERS = Object.entries({
  "Argo CD": /^argocd\.argoproj\.io\/(?:instance|tracking-id)$/,
  Flux: /^(?:kustomize|helm)\.toolkit\.fluxcd\.io\/name$/,
  Helm: /^meta\.helm\.sh\/release-name$/,
});

function managerOf(configMap: Fields): string | undefined {
  const { labels, annotations } = fieldsOf(configMap.metadata);
  const marks = Object.keys({ ...labelsOf(labels), ...labelsOf(annotations) });
  return MANAGERS.find(([, mark]) => marks.some((one) => mark.test(one)))?.[0];
}

function readConfigMaps(
  configMaps: readonly Fields[],
): Pick<InstallationParts, "storedConfig" | "gaps"> & { settings?: Labels } {
  const gaps: Evidence["gaps"] = [];
  const named = (name: string): Fields | undefined => configMaps.findLast((raw) => nameOf(raw) === name);
  const layers = present(named(DEFAULTS_MAP), named(CONFIGS_MAP)).map((raw) => ({
    raw,
    entries: entriesOf(raw, gaps),
  }));
  if (layers.length === 0) return { gaps };

  const all: Labels = Object.assign({}, ...layers.map(({ entries }) => entries));
  const key = queuesKeyOf(all);
  const holder = layers.findLast(({ entries }) => key in entries)?.raw;
  const settings = Object.fromEntries(Object.entries(all).filter(([name]) => !name.endsWith(".yaml")));
  if (!holder) return { gaps, settings };
  const isGzipped = `${key}.gz` in fieldsOf(holder.binaryData) || undefined;
  const configMap = {
    namespace: namespaceOf(holder),
    name: nameOf(holder),
    key,
    isGzipped,
    managedBy: managerOf(holder),
  };
  return { gaps, settings, storedConfig: { text: all[key] ?? "", configMap } };
}

function toDeployment(raw: Fields): Installation["deployment"] {
  if (raw.status === undefined) return undefined;
  return {
    name: nameOf(raw),
    replicas: numberOf(fieldsOf(raw.spec).replicas) ?? 1,
    readyReplicas: numberOf(fieldsOf(raw.status).readyReplicas) ?? 0,
  };
}

function isSchedulerDeployment(raw: Fields): boolean {
  const { component } = fieldsAt(raw, "spec", "template", "metadata", "labels");
  return nameOf(raw) === USUAL_DEPLOYMENT || component === SCHEDULER_COMPONENT;
}

export function readInstallation(
  configMaps: readonly Fields[],
  deployments: readonly Fields[],
  schedulerPod: Pod | undefined,
): InstallationParts {
  const deployment = deployments.findLast(isSchedulerDeployment);
  const ours = configMaps.filter((raw) => [DEFAULTS_MAP, CONFIGS_MAP].includes(nameOf(raw)));
  const home = deployment ? namespaceOf(deployment) : schedulerPod?.namespace;
  // The scheduler reads only its own namespace, so a copy that lies elsewhere has no effect.
  const { settings, ...stored } = readConfigMaps(ours.filter((raw) => home === undefined || namespaceOf(raw) === home));
  const namespace = home ?? textOf(fieldsOf(ours[0]?.metadata).namespace);
  const images = [
    ...(schedulerPod?.containers ?? []).map(({ image }) => image),
    ...itemsOf(fieldsAt(deployment, "spec", "template", "spec").containers).map(({ image }) => textOf(image)),
  ];
  return {
    ...stored,
    release: images.map(releaseOfImage).find(Boolean),
    installation:
      namespace === undefined ? undefined : { namespace, deployment: deployment && toDeployment(deployment), settings },
  };
}
