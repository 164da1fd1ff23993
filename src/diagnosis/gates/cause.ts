import type { Fix, Severity } from "../../model/answer.ts";
import { groupBy, present } from "../../model/collections.ts";
import type { Sentence } from "../../model/parts.ts";
import type { Pod } from "../../model/pod.ts";
import type { ConfigChange } from "../../model/queue-config.ts";
import type { CauseId } from "../../model/rules.ts";
import type { Shortage } from "../snapshot/shortage.ts";
import type { Situation } from "../snapshot/situation.ts";
import { withPod } from "../snapshot/suppose.ts";
import type { HolderLimit } from "../snapshot/usage.ts";

/** A new value for one limit: a queue's own or, with `limit`, a user's or group's in it. */
export interface Raise {
  queue: string;
  limit?: HolderLimit;
  /** Absent for `maxapplications`. */
  resource?: string;
  amount: bigint;
}

/** A fix before it has been tried. */
export interface Remedy extends Omit<Fix, "queuesYaml" | "changes" | "checked" | "unchecked"> {
  config?: ConfigChange[];
  /** Makes the change in a copy of the evidence. With neither this nor `config`, the fix is offered unchecked. */
  trial?: (situation: Situation) => Situation;
  /** Applications that it ends, by id, and pods that it removes, as `namespace/name`. */
  ends?: { end?: string[]; remove?: string[] };
  /** How long it waits, where that is more than a few minutes. */
  waitsMs?: number;
  /** The limits that it raises and the nodes that it adds for the pod alone. Its line may call for more. */
  raises?: Raise[];
  nodes?: { count: number; times(count: number): Remedy };
  /** A way round that is worth telling only if the pod would then start. */
  onlyIfEnough?: boolean;
  changesPod?: boolean;
}

/** Sentences and fixes are made on demand: triage finds thousands of causes, and tells a few. */
export interface Cause {
  rule: CauseId;
  severity: Severity;
  /** Completes "The pod is waiting because". Pods with the same rule and clause are one group in triage. */
  because: string;
  /** The first two sentences must be enough on their own. */
  explain(): string[];
  /** Best first. */
  remedies(): Remedy[];
  shortages?: Shortage[];
}

/** What a gate needed and the evidence did not have. */
export type Missing =
  | "configuration"
  | "queues"
  | "user-usage"
  | "nodes"
  | "node-labels"
  | "pod-spec"
  | "claims"
  | "volumes"
  | "attach-limits";

export interface GateResult {
  causes: Cause[];
  /** Names of what was checked and is not the trouble. */
  passed?: string[];
  missing?: Missing[];
}

export const PASSES: GateResult = { causes: [] };

/** Sentences and remedies that do not apply may be left in the lists as `undefined` or `false`. */
export function blocker(
  rule: CauseId,
  because: string,
  explain: () => Sentence[],
  remedies: () => Array<Remedy | undefined | false> = () => [],
): Cause {
  return {
    rule,
    severity: "blocker",
    because,
    explain: () => present(...explain()),
    remedies: () => present(...remedies()),
  };
}

export function warning(...parts: Parameters<typeof blocker>): Cause {
  return asWarning(blocker(...parts));
}

/** A fix in the pod's template. */
export function changePod(summary: string, changes: Partial<Pod>): Remedy {
  return { summary, trial: (tried) => withPod(tried, changes), changesPod: true };
}

/** Doing nothing, as a fix. */
export interface Waiting extends Remedy {
  /** Completes "It": `starts when one application ends`. */
  prospect: string;
}

export function waiting(advice: string, prospect: string, until: Pick<Remedy, "ends" | "waitsMs"> = {}): Waiting {
  return { summary: `${advice}: it ${prospect}`, prospect, ends: {}, ...until, onlyIfEnough: true };
}

export function asWarning(cause: Cause): Cause {
  return { ...cause, severity: "warning" };
}

/** Says whose trouble it is, as in "For the executor: ". */
export function onBehalfOf(who: string, cause: Cause): Cause {
  return { ...cause, explain: () => cause.explain().map((text, at) => (at === 0 ? `For ${who}: ${text}` : text)) };
}

export function oncePerRule(causes: readonly Cause[]): Cause[] {
  return [...groupBy(causes, ({ rule }) => rule).values()].map(([first]) => first);
}

/** That a gang waits says only that something else holds its placeholders. */
export function withoutGangWait(causes: readonly Cause[]): Cause[] {
  return causes.filter(({ rule }) => rule !== "gang-waiting");
}

export function blockersOf({ causes }: GateResult): Cause[] {
  return causes.filter(({ severity }) => severity === "blocker");
}

export function joinResults(...results: GateResult[]): GateResult {
  return {
    causes: results.flatMap(({ causes }) => causes),
    passed: results.flatMap(({ passed = [] }) => passed),
    missing: results.flatMap(({ missing = [] }) => missing),
  };
}
