import { isHidden, type Pod } from "./pod.ts";
import { isAtLeast, type Release } from "./release.ts";

export const YUNIKORN_PREFIX = "yunikorn.apache.org/";
export const ALLOW_PREEMPTION: string = `${YUNIKORN_PREFIX}allow-preemption`;
export const APP_ID_KEY: string = `${YUNIKORN_PREFIX}app-id`;
export const QUEUE_KEY: string = `${YUNIKORN_PREFIX}queue`;

export interface Identity {
  /** Empty when the evidence does not show it. */
  user: string;
  groups: string[];
  /** The evidence does not show all of its groups. */
  isPartial?: true;
}

function firstGiven(...values: Array<string | undefined>): string | undefined {
  return values.find((value) => value !== undefined && value !== "");
}

/** Whether a label or annotation that is not there may be on the pod all the same. */
export function hidesMetadata(pod: Pod): boolean {
  return isHidden(pod, "labels") || isHidden(pod, "annotations");
}

/** The id that the pod states, by the shim's order of precedence. */
export function statedApplicationId(pod: Pod, release: Release | undefined): string | undefined {
  const canonical = isAtLeast(release, "1.6") ? pod.labels[APP_ID_KEY] : undefined;
  return (
    canonical || firstGiven(pod.annotations[APP_ID_KEY], pod.labels.applicationId, pod.labels["spark-app-selector"])
  );
}

/** The id under which the shim submits the pod. Pods that state none share one for their whole namespace. Empty if unknown. */
export function applicationIdOf(pod: Pod, release: Release | undefined): string {
  const stated = statedApplicationId(pod, release);
  if (stated === undefined && hidesMetadata(pod)) return "";
  if (stated === undefined) return `yunikorn-${pod.namespace}-autogen`.slice(0, 63);
  const isUnique = stated.endsWith("-uniqueautogen") && pod.uid !== undefined && isAtLeast(release, "1.5");
  return isUnique ? stated.replace(/-uniqueautogen$/, `-${pod.uid}`) : stated;
}

/** As a label or an annotation, under any prefix. */
export function isQueueKey(key: string): boolean {
  return /(?:^|\/)queue$/.test(key);
}

/** The queue that the pod names, as written. */
export function requestedQueueOf(pod: Pod, release: Release | undefined): string | undefined {
  if (isAtLeast(release, "1.6")) return firstGiven(pod.labels[QUEUE_KEY], pod.annotations[QUEUE_KEY], pod.labels.queue);
  return firstGiven(pod.labels.queue, pod.annotations[QUEUE_KEY]);
}

export function identityOf(pod: Pod): Identity {
  const annotation = pod.annotations[`${YUNIKORN_PREFIX}user.info`];
  if (annotation === undefined) {
    const user = pod.labels[`${YUNIKORN_PREFIX}username`];
    return hidesMetadata(pod) ? { user: "", groups: [], isPartial: true } : { user: user || "nobody", groups: [] };
  }
  try {
    const { user, groups } = JSON.parse(annotation);
    return { user: String(user || "nobody"), groups: Array.isArray(groups) ? groups.map(String) : [] };
  } catch {
    // `kubectl describe` cuts a long group list short, and the user comes first.
    if (!annotation.endsWith("...")) return { user: "nobody", groups: [] };
    return { user: /"user"\s*:\s*"([^"]+)"/.exec(annotation)?.[1] ?? "", groups: [], isPartial: true };
  }
}

export function isPlaceholder(pod: Pod): boolean {
  const marks = [
    pod.annotations[`internal.${YUNIKORN_PREFIX}placeholder`],
    pod.annotations[`${YUNIKORN_PREFIX}placeholder`],
    pod.labels.placeholder,
  ];
  return marks.includes("true");
}
