import type { Fix } from "../model/answer.ts";
import { present } from "../model/collections.ts";
import { formatResource } from "../model/quantity.ts";
import { amountOf, sumResources } from "../model/resources.ts";
import { hasTrait } from "../model/rules.ts";
import { describeChange } from "../queue-config/describe-change.ts";
import { placeOfQueues } from "./config-commands.ts";
import { waitForEndings } from "./fixes/endings.ts";
import { type Grown, grow } from "./fixes/grow.ts";
import type { Ahead } from "./fixes/line.ts";
import {
  aheadIn,
  bindingOf,
  describeAlsoMet,
  describeOutlook,
  mayPreempt,
  startsUnaided,
  waitOutDelay,
} from "./fixes/outlook.ts";
import { describeVictims, hasPreempted } from "./fixes/preemption.ts";
import { standstillOf } from "./fixes/standstills.ts";
import { budgetAmong, type Edit, type Trial, type Trials, tryOut, type Verdict, verdictOf } from "./fixes/trial.ts";
import type { Cause, Remedy, Waiting } from "./gates/cause.ts";
import type { Diagnosis } from "./gates/walk.ts";
import type { Snapshot } from "./snapshot/snapshot.ts";

export interface FixPlan {
  /** Best first, for every blocker, warning and standstill. One fix may lead for several blockers. */
  fixes: ReadonlyMap<Cause, Fix[]>;
  /** What came of applying each blocker's first fix, all at once. */
  together: Verdict;
  /** Its place in line, and why it does not preempt. */
  outlook: string[];
  /** The limits and nodes that start it with its line, where the simulation found them. */
  sized?: Remedy;
  /** Those that such a fix starts first. */
  ahead: Ahead;
  /** With them it would be held by a gate that lets it through alone. */
  meetsMore: boolean;
  /** What starts it with no change: time, or other applications' endings. */
  waiting?: Waiting;
  /** Why the room will not come free by itself. */
  standstills: Cause[];
}

const MOST_ORDERS = 128;
/** Triage tries fixes only where preparing the simulation costs next to nothing. */
const TRIAGE = { mostPods: 1000, work: 1_000_000 };

function configParts(snapshot: Snapshot, remedy: Remedy, edit: Edit | undefined): Partial<Fix> {
  const { where, command: editing } = placeOfQueues(snapshot);
  const command = present(editing, remedy.command).join("\n") || undefined;
  const made = edit?.changes ?? remedy.config ?? [];
  const changes = made.map((change) => ("amount" in change ? { ...change, amount: String(change.amount) } : change));
  if (edit?.isOfStoredFile) {
    // A bundle's copy of the file has stand-ins for names, and applying it would lock the real users out.
    const isMasked = snapshot.evidence.sources.some(({ kind }) => kind === "bundle");
    return { where, command, snippet: edit.diff, queuesYaml: isMasked ? undefined : edit.text, changes };
  }
  const lines = made.map((change) => `# ${describeChange(change)}`);
  return { where, command, snippet: lines.join("\n") || undefined, changes };
}

function describeExcess(
  { situation: { snapshot } }: Trials,
  { raises = [], nodes }: Remedy,
  { tried }: Trial,
): string | undefined {
  const hosts = snapshot.hosts?.length ?? 0;
  if (nodes && nodes.count > Math.max(hosts, 3)) {
    return "That more than doubles the cluster, which is absurd for one pod: shorten the line, or give the pod a higher priority.";
  }
  const size = tried.snapshot.hosts
    ? sumResources(tried.snapshot.hosts.map(({ capacity }) => capacity))
    : snapshot.queues?.get("root")?.max;
  const over = size && raises.find(({ resource, amount }) => resource && amount > amountOf(size, resource))?.resource;
  return over && `That is more than the cluster's ${formatResource(over, amountOf(size, over))}, so it limits nothing.`;
}

/** `edit` may hold other blockers' changes too. */
function toFix(trials: Trials, remedy: Remedy, trial: Trial, edit: Edit | undefined = trial.edit): Fix {
  const { snippet, where, command, steps, isResubmission, lowersRequestTo } = remedy;
  const verdict = trials.budget ? verdictOf(trial) : {};
  const victims = verdict.checked?.enough && !remedy.ends && describeVictims(trial.outcome());
  const risk = present(
    remedy.risk,
    victims && `The scheduler then evicts ${victims}.`,
    describeExcess(trials, remedy, trial),
  );
  const summary = !trials.budget && isSeed(remedy) ? `${remedy.summary}, which makes room for one` : remedy.summary;
  const config = remedy.config && configParts(trials.snapshot, remedy, edit);
  return {
    summary,
    snippet,
    where,
    command,
    risk: risk.join(" ") || undefined,
    steps,
    isResubmission,
    lowersRequestTo,
    ...verdict,
    ...config,
  };
}

function isSeed({ raises, nodes }: Remedy): boolean {
  return Boolean(raises ?? nodes);
}

function remediesOf(cause: Cause, { blockers }: Diagnosis): Remedy[] {
  // The refused file may already hold the very change, and no other can load until it does.
  const waitsOnFile = cause.rule !== "config-not-applied" && blockers.some(({ rule }) => rule === "config-not-applied");
  return cause.remedies().filter(({ config }) => !(config && waitsOnFile));
}

/** A setting that evicts nobody, then one that does, then new nodes. */
function cheapestFirst(trials: Trials, grown: Grown | undefined, seeds: Remedy[], mayLift: boolean): Grown[] {
  const lifted = mayLift || grown?.remedy.nodes ? grow(trials, seeds, [], "preemption") : undefined;
  const isOffered =
    lifted && lifted.remedy.summary !== grown?.remedy.summary && verdictOf(lifted.trial).checked?.enough;
  const other = isOffered ? lifted : undefined;
  return grown?.remedy.nodes ? present(other, grown) : present(grown, other);
}

export function trialsFor({ built, situation, queue }: Diagnosis, isBrief: boolean): Trials {
  const { size } = built.lookups.pods();
  const budget = !isBrief ? budgetAmong(size) : size > TRIAGE.mostPods ? undefined : { left: TRIAGE.work };
  // Chance counts for more the more pods compete, and an order costs more the larger the cluster.
  const waiting = size > 200 || isBrief ? 2 : size - built.lookups.boundPods().length;
  return {
    situation,
    snapshot: built,
    leaf: queue,
    budget,
    mostOrders: Math.min(8 * Math.max(waiting, 1), MOST_ORDERS),
  };
}

/**
 * Tries every remedy, or with `most` only so many of each cause, as triage does. The blockers' first fixes share one
 * new queues.yaml, so that applying it settles them all.
 */
export function planFixes(diagnosis: Diagnosis, { most = Infinity } = {}): FixPlan {
  const { blockers, warnings, situation } = diagnosis;
  const isBrief = most < Infinity;
  const trials = trialsFor(diagnosis, isBrief);
  const offered = new Map(
    [...blockers, ...warnings].map((cause) => [cause, remediesOf(cause, diagnosis).slice(0, most)]),
  );
  const firsts = blockers
    .flatMap((cause) => offered.get(cause)?.slice(0, 1) ?? [])
    .filter(({ onlyIfEnough }) => !onlyIfEnough);
  const [seeds, beside] = [firsts.filter(isSeed), firsts.filter((remedy) => !isSeed(remedy))];
  const isOnlyRoom = blockers.every((cause) => hasTrait(cause, "simulated"));

  const unaided = isOnlyRoom && !isBrief ? tryOut(trials, []).outcome() : undefined;
  const binding = bindingOf(trials, unaided);
  const grown = seeds.length > 0 && trials.budget ? grow(trials, seeds, beside, "nodes") : undefined;
  const mayLift = binding !== undefined && mayPreempt(trials, binding.limit);
  const isLiftable = binding && beside.length === 0 && seeds.length > 0 && !hasPreempted(situation);
  const ways = isLiftable ? cheapestFirst(trials, grown, seeds, mayLift) : present(grown);
  const leads = [...(grown ? [grown.remedy] : seeds), ...beside];
  const together = leads.length > 1 ? (grown?.trial ?? tryOut(trials, leads)) : undefined;
  const shared = ways.map(({ remedy, trial }) =>
    toFix(trials, remedy, beside.length > 0 ? tryOut(trials, [remedy]) : trial, trial.edit),
  );

  function fixesFrom(remedies: readonly Remedy[]): Fix[] {
    let hasOtherQueue = false;
    return remedies.flatMap((remedy) => {
      if (grown && seeds.includes(remedy)) return shared;
      const sized =
        remedy.nodes &&
        !seeds.includes(remedy) &&
        !isBrief &&
        blockers.length === 1 &&
        grow(trials, [remedy], [], "nodes");
      if (sized) return toFix(trials, sized.remedy, sized.trial);
      const isOtherQueue = remedy.onlyIfEnough === true && remedy.isResubmission === true;
      if ((isOtherQueue && hasOtherQueue) || (remedy.onlyIfEnough && (trials.budget?.left ?? 0) <= 0)) return [];
      const fix = toFix(trials, remedy, tryOut(trials, [remedy]), leads.includes(remedy) ? together?.edit : undefined);
      if (remedy.onlyIfEnough && !fix.checked?.enough) return [];
      hasOtherQueue ||= isOtherQueue;
      return fix;
    });
  }

  const standstills = present(binding && blockers.length > 0 && standstillOf({ trials, ...binding }));
  const fixes = new Map(standstills.map((cause) => [cause, fixesFrom(cause.remedies())]));
  for (const [cause, remedies] of offered) fixes.set(cause, fixesFrom(remedies));
  const ahead = grown ? aheadIn(grown) : [];
  const first = blockers.find((cause) => offered.get(cause)?.length);
  const ifEnough = (wait: Waiting | undefined | false): { wait: Waiting; fix: Fix } | undefined => {
    const [fix] = fixesFrom(present(wait));
    return wait && fix ? { wait, fix } : undefined;
  };
  const unchanged = ifEnough(startsUnaided(unaided));
  const delayed = ifEnough(waitOutDelay(unaided));
  const ended = ifEnough(
    first && binding && standstills.length === 0 && waitForEndings(trials, binding.holders, ahead),
  );
  if (first)
    fixes.set(
      first,
      present(
        unchanged?.fix,
        ...(fixes.get(first) ?? []).toSpliced(Math.max(shared.length, 1), 0, ...present(delayed?.fix, ended?.fix)),
      ),
    );
  const alsoMet = grown && ahead.length > 0 ? describeAlsoMet(seeds, grown.remedy) : undefined;
  const outlook = isBrief ? [] : describeOutlook(trials, unaided, binding, ahead, standstills[0], alsoMet);
  const verdict = together && !isBrief ? verdictOf(together) : {};
  return {
    fixes,
    together: verdict,
    outlook,
    standstills,
    ahead,
    meetsMore: alsoMet !== undefined,
    sized: grown?.remedy,
    waiting: (unchanged ?? delayed ?? ended)?.wait,
  };
}
