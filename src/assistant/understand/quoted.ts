import { distinct, indexBy } from "../../model/collections.ts";
import type { Target } from "../../model/target.ts";
import { isQueuePath, looksLikeName, parseTarget, waitingIn } from "./targets.ts";

const LONGEST_READ = 8000;
const OBJECT = "[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?";
/** Prometheus' `job` is what it scraped, so a Job goes by `job_name`. */
const LABELS: ReadonlyArray<[kind: string | undefined, spelling: string]> = [
  [undefined, "pod(?:[_. ]?name)?"],
  [undefined, "app(?:lication)?[_. ]?id"],
  ["job", "job[_. ]name|kube_job"],
  ...["cronjob", "deployment", "statefulset", "daemonset"].map((kind): [string, string] => [kind, kind]),
];
/** A metric that is about no pod has the `pod` and `namespace` that it was scraped from. */
const EXPORTER = /kube-state-metrics|^yunikorn-scheduler-/;
const IN_A_SENTENCE = new RegExp(
  `\\b(pod|job|cronjob|deployment|statefulset|daemonset|sparkapplication|rayjob|raycluster)[ /](${OBJECT}(?:/${OBJECT})?)`,
  "gi",
);

/** The values of a label, as in `pod=a`, `kube_namespace:b` or `"pod": "c"`. */
function valuesOf(text: string, spelling: string): string[] {
  // Where the exporter has labels of its own, Prometheus renames those of the object.
  for (const prefix of ["exported_", "(?:(?:kube|kubernetes|k8s)[_.])?"]) {
    const label = new RegExp(
      `(?<![\\w./-])${prefix}(?:${spelling}) {0,3}[=:] {0,40}([a-z0-9](?:[\\w./-]*[a-z0-9])?)`,
      "gi",
    );
    const found = [...text.matchAll(label)].map(([, value = ""]) => value);
    if (found.length > 0) return found;
  }
  return [];
}

/** What an alert is about, by its labels or as in "Pod etl/orders-7 is not ready". Its pods come before their owners. */
function alertedIn(alert: string): Target[] {
  const text = alert.slice(0, LONGEST_READ).replace(/[*`"']|(?<!\w)_|_(?!\w)/g, "");
  const namespaces = valuesOf(text, "namespace(?:[_. ]?name)?");
  const targetOf = (names: Array<{ value: string; kind?: string }>): Target[] =>
    names.map(({ value, kind }, index) => {
      // Grouped alerts repeat their labels, each in the same order.
      const isPaired = namespaces.length === names.length;
      const isShared = distinct(namespaces).length === 1;
      const namespace = isPaired ? namespaces[index] : isShared ? namespaces[0] : undefined;
      return { ...parseTarget(value, namespace), ...(kind && kind !== "pod" && { kind }) };
    });
  const told = [...text.matchAll(IN_A_SENTENCE)]
    .map(([, kind = "", value = ""]) => ({ kind: kind.toLowerCase(), value }))
    .filter(({ value }) => looksLikeName(value));
  const [stated] = /\bkind ?: ?pod\b/i.test(text) ? valuesOf(text, "name") : [];
  const [pods = [], ...owners] = LABELS.map(([kind, label]) => valuesOf(text, label).map((value) => ({ value, kind })));
  const queues = valuesOf(text, "queue(?:[_. ]?name)?").filter(isQueuePath);
  const inSentences = told.filter(({ value }) => value.includes("/"));
  const own = pods.filter(({ value }) => !EXPORTER.test(value));
  const names = [inSentences, own, stated ? [{ value: stated }] : [], told, ...owners].find((some) => some.length > 0);
  const inNamespace = /\bin (?:the )?namespace ([a-z0-9-]+)/i.exec(text)?.[1];
  const places =
    queues.length > 0
      ? queues.map((queue) => ({ queue }))
      : pods.length > 0
        ? []
        : namespaces.map((namespace) => parseTarget(undefined, namespace));
  const targets = names
    ? targetOf(names).map((target) => (inNamespace ? { namespace: inNamespace, ...target } : target))
    : places;
  return [...indexBy(targets, (target) => JSON.stringify(target)).values()];
}

/** What someone else's message names, be it an alert or a colleague's "etl/orders-7 is stuck". */
export function namedIn(text: string): Target[] {
  const alerted = alertedIn(text);
  if (alerted.some(({ name }) => name)) return alerted;
  const { target } = waitingIn(text.slice(0, LONGEST_READ)) ?? {};
  return target?.name && target.namespace ? [target] : alerted;
}
