import type { Knowledge } from "../../knowledge/knowledge.ts";
import type { Answer, Finding } from "../../model/answer.ts";
import { groupBy, largestFirst, present } from "../../model/collections.ts";
import { hasSource } from "../../model/evidence.ts";
import { guideLink, list, note } from "../../model/parts.ts";
import { counted, excerpt, listed } from "../../model/phrases.ts";
import type { CauseId } from "../../model/rules.ts";
import type { Application } from "../../model/scheduler.ts";
import { isLegacyMemory } from "../../queue-config/checks/quantities.ts";
import { findingOf } from "../finding.ts";
import { reportedGangRejection } from "../gates/gangs/reported.ts";
import { HIDDEN_BY_REJECTION } from "../gates/placement/causes.ts";
import { GANG_REJECTION } from "../gates/placement/check.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { answerFrom, describeEvidence } from "./facts.ts";
import { findingInFull, inOneLine } from "./fix-text.ts";

// Trouble that a state dump shows without naming a pod: it keeps none for a rejected or failed application,
// and 1.0 lists no requests at all.

const MOST_TOLD = 3;

interface Ending {
  rule: CauseId;
  because?: string;
  evidence: string[];
  fix: string;
}

function endingOf({ state, rejection = "", placeholders }: Application): Ending | undefined {
  if (state === "Rejected" && GANG_REJECTION.test(rejection)) {
    const cause = reportedGangRejection(rejection);
    const fix = cause.remedies()[0]?.summary ?? "";
    return { rule: cause.rule, because: cause.because, evidence: cause.explain(), fix };
  }
  if (state === "Rejected") {
    const isVague = rejection.includes("no placement rule matched");
    return {
      rule: "application-rejected",
      because: isVague ? "no placement rule matched" : undefined,
      evidence: [isVague ? HIDDEN_BY_REJECTION : `The scheduler said: "${excerpt(rejection, 300)}"`],
      fix: "Send me the description of one of its pods, which shows the queue that it asked for",
    };
  }
  const expired = placeholders.filter(({ timedOut }) => timedOut > 0);
  if (!state.startsWith("Fail") || expired.length === 0) return undefined;
  const tally = expired.map(({ taskGroup, timedOut, count }) => `${timedOut} of ${count} in ${excerpt(taskGroup, 60)}`);
  return {
    rule: "gang-timed-out",
    because: "its gang timed out",
    evidence: [`Placeholders that timed out: ${listed(tally)}.`],
    fix: "Make room for the whole gang, give it a longer placeholderTimeoutInSeconds, or use gangSchedulingStyle=Soft",
  };
}

function endedApplications(applications: readonly Application[], knowledge: Knowledge): Finding[] {
  const ended = applications.flatMap((application) => {
    const ending = endingOf(application);
    return ending ? { ...ending, application } : [];
  });
  const groups = largestFirst(
    groupBy(ended, ({ rule, because }) => `${rule} ${because}`).values(),
    ({ length }) => length,
  );
  return groups.map(([first, ...more]) => {
    const names = [first, ...more].map(({ application: { id, user } }) => `${excerpt(id, 80)} (user ${user})`);
    const [noun, verb] = more.length > 0 ? ["Applications", "were"] : ["Application", "was"];
    const fate = first.application.state === "Rejected" ? `${verb} rejected` : "failed";
    const { rule, because, evidence, fix } = first;
    const summary = `${noun} ${listed(names, 2)} ${fate}${because ? ` because ${because}` : ""}.`;
    return findingOf(knowledge, rule, "warning", summary, { evidence, fixes: [{ summary: fix }], pods: [] });
  });
}

function legacyLimits({ queues }: Snapshot, knowledge: Knowledge): Finding | undefined {
  const limits = [...(queues?.values() ?? [])].flatMap(({ path, max }) => {
    const memory = max?.get("memory");
    return path !== "root" && isLegacyMemory("memory", String(memory)) ? `${path} allows ${memory} bytes` : [];
  });
  if (limits.length === 0) return undefined;
  const summary = `No pod fits in ${counted(limits.length, "queue")} whose memory limit is in the units of before 1.0.`;
  const evidence = [`${listed(limits)}: a bare number meant megabytes then (YUNIKORN-1173).`];
  const fixes = [{ summary: "Add the suffix M to the number in queues.yaml" }];
  return findingOf(knowledge, "legacy-memory-units", "warning", summary, { evidence, fixes, pods: [] });
}

/** Adds such trouble to an answer that does not already tell of it, ahead of the closing note. */
export function withUnnamedTrouble(answer: Answer, snapshot: Snapshot, lead: string, knowledge: Knowledge): Answer {
  if (hasSource(snapshot.evidence, "live", "objects", "bundle")) return answer;
  const findings = present(
    legacyLimits(snapshot, knowledge),
    ...endedApplications(snapshot.evidence.applications ?? [], knowledge),
  ).filter(({ rule }) => !answer.findings.some((told) => told.rule === rule));
  if (findings.length === 0) return answer;
  const isShort = answer.findings.length === 0;
  const lines = findings.map((finding) => (isShort ? inOneLine(finding) : finding.summary));
  const closing = answer.body.findIndex(({ kind }) => kind === "note");
  return {
    ...answer,
    body: answer.body.toSpliced(closing < 0 ? Infinity : closing, 0, ...list(lead, lines, isShort ? 2 : MOST_TOLD)),
    details: [...answer.details, ...list(lead, findings.map(inOneLine), 40)],
    findings: [...answer.findings, ...findings],
  };
}

/** For someone who names a rejected or failed application by its id. */
export function answerEndedApplication(snapshot: Snapshot, id: string, knowledge: Knowledge): Answer | undefined {
  const named = snapshot.evidence.applications?.filter((application) => application.id.toLowerCase() === id) ?? [];
  const [finding] = endedApplications(largestFirst(named, ({ submittedAt = 0 }) => submittedAt).slice(0, 1), knowledge);
  if (!finding) return undefined;
  const status = finding.rule === "application-rejected" ? "needs-evidence" : "answered";
  const body = [...findingInFull(finding, snapshot), ...note(describeEvidence(snapshot)), ...guideLink(finding)];
  return answerFrom(snapshot, status, body, { findings: [{ ...finding, severity: "blocker" }] });
}
