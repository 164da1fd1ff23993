import { groupBy, largestFirst, present } from "../../../model/collections.ts";
import type { Taint } from "../../../model/kubernetes.ts";
import { listed } from "../../../model/phrases.ts";
import { isHidden, type Toleration } from "../../../model/pod.ts";
import { shell, shellWord } from "../../../model/shell.ts";
import { formatTaint, isSystemTaint, toleratesCordon, untoleratedTaints } from "../../../predicates/taints.ts";
import { copiesIn, type Host } from "../../snapshot/hosts.ts";
import type { PodTask, Situation } from "../../snapshot/situation.ts";
import { withHosts, withPod } from "../../snapshot/suppose.ts";
import { blocker, type Cause, type Remedy } from "../cause.ts";
import { allOf, describeExclusions, type Funnel, type NodeFilter } from "./funnel.ts";

const MOST_UNCORDONED = 6;

function nodesCordoned(funnel: Funnel): Cause {
  const names = funnel.hosts.map(({ name }) => name);
  const { size } = funnel.situation.task;
  const roomiest = largestFirst(funnel.hosts, ({ available, capacity }) => copiesIn(available ?? capacity, size, 100));
  const freed = roomiest.slice(0, MOST_UNCORDONED).map(({ name }) => name);
  const uncordon = (host: Host): Host => (freed.includes(host.name) ? { ...host, cordoned: false } : host);
  return blocker(
    "nodes-cordoned",
    `${allOf(funnel)} ${names.length === 1 ? "is" : "are"} cordoned`,
    () => [`Marked unschedulable: ${listed(names)}.`, describeExclusions(funnel)],
    () => [
      {
        summary: names.length > freed.length ? `Uncordon the ${freed.length} with the most room` : "Uncordon them",
        command: `kubectl uncordon ${freed.map(shellWord).join(" ")}`,
        risk: "Ask first: someone may be draining them for maintenance.",
        trial: (tried) => withHosts(tried, (all) => all.map(uncordon)),
      },
    ],
  );
}

function tolerationFor({ key, value, effect }: Taint): Toleration {
  return value ? { key, operator: "Equal", value, effect } : { key, operator: "Exists", effect };
}

export function tolerate(taints: Taint[]): Remedy {
  const tolerations = taints.map(tolerationFor);
  const lineOf = ([key, value]: [string, unknown]): string[] =>
    present(value !== undefined && `${key}: ${JSON.stringify(value)}`);
  const items = tolerations.map((toleration) => Object.entries(toleration).flatMap(lineOf));
  return {
    summary: "If the pod belongs on those nodes, give it the toleration",
    snippet: `tolerations:\n${items.map((lines) => `  - ${lines.join("\n    ")}`).join("\n")}`,
    risk: "The taint may keep those nodes for other work.",
    trial: (tried) => withPod(tried, { tolerations: [...(tried.task.pod.tolerations ?? []), ...tolerations] }),
    changesPod: true,
  };
}

/** The sets of taints on these nodes, those that a user may fairly tolerate first. */
export function taintSetsOf(hosts: readonly Host[], tolerations: Toleration[] | undefined): Array<[Taint[], Host[]]> {
  const taintsOn = ({ node }: Host): Taint[] => (node ? untoleratedTaints(node, tolerations) : []);
  const sets = [...groupBy(hosts, (host) => taintsOn(host).map(formatTaint).join()).values()].map(
    (members): [Taint[], Host[]] => [taintsOn(members[0]), members],
  );
  return largestFirst(sets, ([taints, { length }]) =>
    taints.some(({ key }) => isSystemTaint(key)) ? -1 / length : length,
  );
}

function nodesTainted(funnel: Funnel): Cause {
  const sets = taintSetsOf(funnel.hosts, funnel.situation.task.pod.tolerations);
  const [taints = [], [sample] = []] = sets[0] ?? [];
  const named = (set: Taint[]): string => listed(set.map(formatTaint));
  const node = sample?.name ?? "";
  const removal = `${taints[0]?.key}:${taints[0]?.effect}-`;
  const remove = { summary: "Remove the taint from a node", command: shell`kubectl taint node ${node} ${removal}` };
  const mend = {
    summary: "That taint marks a node's role or condition. Mend the node, or add one for ordinary work",
    command: shell`kubectl describe node ${node}`,
  };
  return blocker(
    "untolerated-taint",
    `it does not tolerate the taint ${named(taints)}`,
    () => [
      sets.length === 1
        ? `That taint is on ${allOf(funnel)}.`
        : `Taints close ${allOf(funnel)}: ${listed(sets.map(([set, { length }]) => `${named(set)} on ${length}`))}.`,
      describeExclusions(funnel),
    ],
    () => (taints.some(({ key }) => isSystemTaint(key)) ? [mend] : [tolerate(taints), remove]),
  );
}

/** A state dump leaves tolerations out, so there a taint counts only if the scheduler has complained of one. */
export function countsTaints({ pod, reported }: PodTask): boolean {
  return !isHidden(pod, "tolerations") || reported.refusals.some((text) => /taint/i.test(text));
}

function taintFilter(tolerations: Toleration[] | undefined): NodeFilter {
  const named = (refused: readonly Host[]): string[] =>
    taintSetsOf(refused, tolerations).flatMap(([taints]) => taints.map(formatTaint));
  return {
    keeps: ({ node }) => !node?.taints.length || untoleratedTaints(node, tolerations).length === 0,
    key: `taints ${JSON.stringify(tolerations)}`,
    name: (refused) => `the taint ${listed(named(refused), 2, "or")}`,
    cause: nodesTainted,
  };
}

export function cordonAndTaintFilters({ task }: Situation): NodeFilter[] {
  const ignoresCordon = toleratesCordon(task.pod.tolerations);
  const cordon: NodeFilter = {
    keeps: ({ cordoned }) => !cordoned || ignoresCordon,
    key: `cordon ${ignoresCordon}`,
    name: () => "a cordon",
    cause: nodesCordoned,
  };
  return present(cordon, countsTaints(task) && taintFilter(task.pod.tolerations));
}
