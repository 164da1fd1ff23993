import { bugLine, bugsIn } from "../../knowledge/bugs.ts";
import type { Knowledge } from "../../knowledge/knowledge.ts";
import type { Answer, Finding, Fix, Part } from "../../model/answer.ts";
import { groupBy, indexBy, present } from "../../model/collections.ts";
import { list, note, paragraph, verdict } from "../../model/parts.ts";
import { counted, excerpt, listed } from "../../model/phrases.ts";
import { hasEnded, podInWords } from "../../model/pod.ts";
import { formatResources } from "../../model/quantity.ts";
import { filterResources, subtractResources, sumResources } from "../../model/resources.ts";
import { hasTrait } from "../../model/rules.ts";
import type { Ask } from "../../model/scheduler.ts";
import { firstThatFits } from "../../render/text.ts";
import { answerFrom, describeEvidence } from "../answers/facts.ts";
import { askFor, describeGaps, dumpGap, isLiveRead, objectsGap } from "../answers/gaps.ts";
import { toFinding } from "../answers/waiting-pod.ts";
import { findingOf } from "../finding.ts";
import type { Cause, Remedy } from "../gates/cause.ts";
import { schedulerDown } from "../gates/intake.ts";
import { refusedConfig } from "../gates/stored-config.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { heldBy } from "../snapshot/usage.ts";
import { type CauseGroup, countOf, groupByCause } from "../triage/groups.ts";
import { backlogOf, prospectOf } from "./backlog.ts";
import { starvedFinding, starvedQueues } from "./guarantees.ts";

const MOST_BUGS_SHOWN = 3;
const MOST_GROUPS_PLAYED = 6;
/** Pods come and go between two reads, so sources further apart than this cannot be compared. */
const SAME_MOMENT_MS = 120_000;
const RESTART =
  "If it is still so in a few minutes, save a state dump for a bug report, then restart the scheduler, which counts afresh";

function failedChecks({ evidence }: Snapshot, knowledge: Knowledge): Finding[] {
  const failed = evidence.health?.filter(({ succeeded }) => !succeeded) ?? [];
  return failed.map(({ name, message }) =>
    findingOf(knowledge, "health-check-failed", "warning", `Its own check "${name}" fails.`, {
      evidence: [excerpt(message, 250)],
    }),
  );
}

function canCompareWithPods({ evidence }: Snapshot): boolean {
  const times = evidence.sources.flatMap(({ observedAt }) => observedAt ?? []);
  return evidence.complete.has("pods") && Math.max(...times) - Math.min(...times) <= SAME_MOMENT_MS;
}

function allocationsWithoutPods(snapshot: Snapshot): Ask[] {
  const pods = [...(snapshot.evidence.pods?.values() ?? [])];
  const alive = new Set(pods.filter((pod) => !hasEnded(pod)).map(({ uid }) => uid));
  return snapshot.applications.flatMap(({ allocations }) => allocations.filter(({ uid }) => !alive.has(uid)));
}

function queuesAboveTheirApplications({ queues, applications }: Snapshot): string[] {
  const byQueue = groupBy(applications, ({ queue }) => queue);
  return [...(queues?.values() ?? [])].flatMap(({ path, isLeaf, allocated }) => {
    const held = sumResources(byQueue.get(path)?.map(heldBy) ?? []);
    const excess = filterResources(subtractResources(allocated, held), (_, amount) => amount > 0n);
    return isLeaf && excess.size > 0 ? `${path} counts ${formatResources(excess)} more than its applications hold` : [];
  });
}

function unaccountedUsage(snapshot: Snapshot, knowledge: Knowledge): Finding | undefined {
  if (snapshot.usageFrom !== "scheduler" || !snapshot.hasAllApplications) return undefined;
  const ghosts = canCompareWithPods(snapshot) ? allocationsWithoutPods(snapshot) : [];
  const leaks = queuesAboveTheirApplications(snapshot);
  const held = formatResources(sumResources(ghosts.map(({ resources }) => resources)));
  const names = ghosts.map(({ pod, uid }) => pod ?? uid);
  const evidence = present(
    ghosts.length > 0 &&
      `It counts ${held} for ${counted(ghosts.length, "pod")} that ended or are gone: ${listed(names, 2)}.`,
    leaks.length > 0 && `${listed(leaks, 2)}.`,
  );
  if (evidence.length === 0) return undefined;
  const fixes = [{ summary: RESTART }];
  return findingOf(knowledge, "usage-unaccounted", "warning", "It counts usage that no pod accounts for.", {
    evidence,
    fixes,
  });
}

/** Only a pod whose application already holds room, or one of a rollout, can be part of a deadlock. */
function standstills(snapshot: Snapshot, groups: readonly CauseGroup[]): Cause[] {
  const short = groups.filter(({ cause }) => cause && hasTrait(cause, "simulated")).slice(0, MOST_GROUPS_PLAYED);
  const found = short.flatMap(({ members }) => {
    const suspect =
      members.find(({ task }) => task.application?.allocations.length) ??
      members.find(({ task }) => task.pod.owners?.some(({ kind }) => kind === "ReplicaSet"));
    const cause = suspect && prospectOf(snapshot, suspect.task).standstill;
    return cause ? { cause, pod: suspect.task.pod } : [];
  });
  // A standstill's sentences are written about the pod for which it was found.
  return [...indexBy(found, ({ cause }) => cause.because).values()].map(({ cause, pod }) => ({
    ...cause,
    because: `${podInWords(pod)} waits, and ${cause.because}`,
  }));
}

export function reportHealth(snapshot: Snapshot, knowledge: Knowledge): Answer {
  const { evidence } = snapshot;
  const { health, release } = evidence;
  const backlog = backlogOf(snapshot);
  const groups = groupByCause(backlog);
  const causes = present(schedulerDown(snapshot), refusedConfig(snapshot), ...standstills(snapshot, groups));
  const starved = starvedQueues(snapshot, backlog).filter(({ prospect }) => !prospect?.startsUnaided);
  const faults = present(...failedChecks(snapshot, knowledge), unaccountedUsage(snapshot, knowledge));
  const untried = ({ summary, command }: Remedy): Fix => ({ summary, command });
  const findings = [
    ...causes.map((cause) => toFinding(cause, cause.remedies().map(untried), knowledge)),
    ...faults,
    ...starved.map((one) => starvedFinding(snapshot, one, knowledge)),
  ];
  const gaps = isLiveRead(evidence)
    ? evidence.gaps
    : present(
        !evidence.queues && dumpGap(snapshot, "the scheduler's own accounts"),
        evidence.queues &&
          !health && { what: "the scheduler's own checks", why: "they are at /ws/v1/scheduler/healthcheck" },
        !canCompareWithPods(snapshot) && objectsGap("whether each allocation still has its pod"),
        !snapshot.stored && { what: "whether the ConfigMap was accepted" },
      );
  const isUnknown = findings.length === 0 && !evidence.queues && !health;
  const opening =
    findings.length > 0
      ? `${counted(findings.length, "thing")} ${findings.length > 1 ? "need" : "needs"} action.`
      : "I find nothing wrong with the scheduler.";
  const lines = findings.map(({ summary, evidence: facts, fixes: [fix] }) =>
    present(summary, ...facts, fix && `${fix.summary}${fix.command ? `: \`${fix.command}\`` : "."}`).join(" "),
  );
  const bugs = release ? bugsIn(knowledge, release).map(bugLine) : [];
  const known = `Release ${release} has ${counted(bugs.length, "known bug")}, which need not affect you:`;
  const passed = health?.filter(({ succeeded }) => succeeded).length;
  const [largest] = groups;
  const body = (most: number, mostBugs: number) => (): Part[] => [
    ...verdict(isUnknown ? "I cannot see the scheduler's state." : opening),
    ...list(undefined, lines, most),
    ...paragraph(
      largest?.cause &&
        `${countOf(backlog)} ${backlog.length > 1 ? "wait" : "waits"}, ${groups.length > 1 ? `${largest.members.length} of them ` : ""}because ${largest.cause.because}. \`why-pending\` says more.`,
      health && `${passed} of its ${counted(health.length, "own check")} pass.`,
      snapshot.stored && !snapshot.stored.refusal && "Its ConfigMap is valid.",
    ),
    ...(mostBugs > 0 ? list(known, bugs, mostBugs) : []),
    ...(isUnknown ? askFor(gaps, "Send me what this gives:") : []),
    ...note(!isUnknown && describeGaps(gaps), describeEvidence(snapshot)),
  ];
  const bodies = [body(4, MOST_BUGS_SHOWN), body(4, 0), body(2, 0), body(1, 0)];
  return answerFrom(snapshot, isUnknown ? "needs-evidence" : "answered", firstThatFits(bodies), {
    details: [...list("Problems:", lines), ...list("Known bugs:", bugs)],
    findings,
    notChecked: gaps,
    facts: { worthEscalating: faults.length > 0 },
  });
}
