import { isDeepStrictEqual } from "node:util";
import { entryOf, type Knowledge } from "../../knowledge/knowledge.ts";
import type { Answer, Finding, Fix, Gap, Part } from "../../model/answer.ts";
import { distinct, present } from "../../model/collections.ts";
import { code, guideLink, list, note, paragraph, verdict } from "../../model/parts.ts";
import { capitalised, listed } from "../../model/phrases.ts";
import { podInCommand, podInWords, podKey } from "../../model/pod.ts";
import { hidesMetadata } from "../../model/pod-identity.ts";
import { hasTrait } from "../../model/rules.ts";
import { firstThatFits, partsToText } from "../../render/text.ts";
import { applyFileCommand, introduceApplying } from "../config-commands.ts";
import { type CauseFinding, findingOf } from "../finding.ts";
import { type FixPlan, planFixes } from "../fixes.ts";
import { type Cause, withoutGangWait } from "../gates/cause.ts";
import { autoscalerReply } from "../gates/nodes/funnel.ts";
import { rejectionOf } from "../gates/placement/check.ts";
import type { Diagnosis } from "../gates/walk.ts";
import { podGap } from "./absent.ts";
import { pathChart } from "./charts.ts";
import { answerFrom, configOnPath, describeEvidence, privateNamesIn } from "./facts.ts";
import { describeCheck, describeFix, fixCode, fixInFull } from "./fix-text.ts";
import { askFor, describeGaps, gapsOf } from "./gaps.ts";
import { describeEvents, describePod } from "./pod-facts.ts";
import { describeLeads, isFresh, noBlockerFound } from "./unexplained.ts";

/** How much to tell. The first that fits a phone is used. */
const LENGTHS = [
  { sentences: 6, alternatives: 3, withCode: true },
  { sentences: 6, alternatives: 1, withCode: true },
  { sentences: 4, alternatives: 0, withCode: true },
  { sentences: 2, alternatives: 0, withCode: true },
  { sentences: 2, alternatives: 0, withCode: false },
] as const;

type Length = (typeof LENGTHS)[number];

interface Explanation {
  diagnosis: Diagnosis;
  plan: FixPlan;
  /** What the verdict rests on: the blockers or, with none, the news of that. */
  main: Finding[];
  warnings: CauseFinding[];
  gaps: Gap[];
  isUndecided: boolean;
}

export function toFinding(cause: Cause, fixes: Fix[], knowledge: Knowledge): CauseFinding {
  const evidence = cause.explain();
  return findingOf(knowledge, cause.rule, cause.severity, `${capitalised(cause.because)}.`, { evidence, fixes });
}

function verdictOf({ diagnosis: { blockers, situation }, warnings, isUndecided }: Explanation): string {
  const { task } = situation;
  const pod = podInWords(task.pod);
  if (blockers.length === 0) {
    return isUndecided
      ? `${pod} is waiting, and this evidence does not show why.`
      : `${pod} is waiting, though every gate that I can check lets it through.`;
  }
  const state =
    rejectionOf(task) !== undefined ? "was rejected" : task.pod.phase === "Failed" ? "failed" : "is waiting";
  const deadlock = warnings.find((finding) => hasTrait(finding, "deadlock"));
  return `${pod} ${state} because ${blockers.map(({ because }) => because).join(", and because ")}.${deadlock ? ` ${deadlock.summary}` : ""}`;
}

/** Two causes may offer one way out. */
function isSameFix(fix: Fix, other: Fix): boolean {
  return fix.lowersRequestTo ? fix.lowersRequestTo === other.lowersRequestTo : isDeepStrictEqual(fix, other);
}

function fixParts({ diagnosis, plan, main, warnings }: Explanation, length: Length): Part[] {
  const cures = warnings.flatMap(({ fixes }) => fixes.filter(({ checked }) => checked?.enough));
  const firsts = distinct(main.flatMap(({ fixes }) => fixes.slice(0, 1)));
  // Mending a slip, such as a mistyped queue or task group, comes before making room for its effects.
  const cure = [...cures, ...firsts.slice(0, 1)].find(({ checked }) => checked?.enough);
  // The refused file may already hold the change that the other blockers need.
  const leads = cure ? [cure] : main[0]?.rule === "config-not-applied" ? firsts.slice(0, 1) : firsts;
  const isOne = leads.length === 1;
  const told = leads.flatMap((fix, index) => {
    const isSameEdit =
      fix.queuesYaml !== undefined && leads.slice(0, index).some((one) => one.queuesYaml === fix.queuesYaml);
    const text = describeFix(fix, { withCheck: isOne, withRisk: length.sentences > 2 });
    return [
      ...paragraph(`${isOne ? "Fix" : `Fix ${index + 1}`}: ${text}`, isSameEdit && "The edit above has this too."),
      ...(length.withCode && !isSameEdit ? fixCode(fix, diagnosis.situation.snapshot) : []),
    ];
  });
  const others = distinct([...cures, ...main.flatMap(({ fixes }) => fixes)]).filter(
    (fix) => !leads.some((lead) => isSameFix(fix, lead)) && (firsts.length === 1 || fix.checked?.enough),
  );
  const alternatives = others.slice(0, length.alternatives).map((fix) => describeFix(fix));
  return [
    ...told,
    ...paragraph(!isOne && describeCheck(plan.together, "together these are")),
    ...list("Or:", alternatives),
  ];
}

function bodyOf(explanation: Explanation, length: Length): Part[] {
  const { diagnosis, plan, main, warnings, gaps, isUndecided } = explanation;
  const { snapshot, task } = diagnosis.situation;
  const passed = diagnosis.passed.length > 0 && !plan.meetsMore && `Not the trouble: ${listed(diagnosis.passed, 6)}.`;
  return [
    ...verdict(verdictOf(explanation)),
    ...main.flatMap(({ evidence }) =>
      paragraph(...evidence.filter((one) => !plan.outlook.includes(one)).slice(0, length.sentences)),
    ),
    ...paragraph(...plan.outlook),
    ...paragraph(isUndecided && main.length === 0 && describeLeads(diagnosis), autoscalerReply(task)),
    ...warnings.flatMap(({ rule, summary, evidence }) =>
      paragraph(
        hasTrait({ rule }, "toldWithSummary") && `Also: ${summary}`,
        ...evidence.slice(0, length.withCode ? 2 : 1),
      ),
    ),
    ...fixParts(explanation, length),
    ...(isUndecided ? askFor(gaps) : []),
    ...note(passed, !isUndecided && describeGaps(gaps), describeEvidence(snapshot)),
    ...guideLink(main[0]),
  ];
}

function detailsOf({ diagnosis, main, warnings, gaps }: Explanation, knowledge: Knowledge): Part[] {
  const { snapshot } = diagnosis.situation;
  const findings = [...main, ...warnings];
  const hasFile = findings.some(({ fixes }) => fixes.some(({ queuesYaml }) => queuesYaml));
  return [
    ...findings.flatMap(({ rule, summary, evidence, fixes }) => [
      ...paragraph(summary, ...evidence),
      ...paragraph(entryOf(knowledge, "cause", rule)?.meaning),
      ...fixes.flatMap((fix) => fixInFull(fix, snapshot)),
    ]),
    ...paragraph(hasFile && introduceApplying(snapshot)),
    ...code(hasFile && applyFileCommand(snapshot)),
    ...gaps.flatMap((gap) => askFor([gap], "This would show it:")),
  ];
}

/** Of a pod that is known only by its events, the whole description is the least to ask for. */
function gapsFor({ situation: { snapshot, task }, missing }: Diagnosis): Gap[] {
  const pod = podInCommand(task.pod);
  const gaps = gapsOf(snapshot, missing, pod);
  const lacksPod = hidesMetadata(pod) && !task.ask && missing.includes("pod-spec");
  return lacksPod
    ? [{ ...podGap({ namespace: pod.namespace, name: pod.name }), what: "the pod's labels and user" }, ...gaps]
    : gaps;
}

function tell(diagnosis: Diagnosis, knowledge: Knowledge): Explanation {
  const { blockers, missing } = diagnosis;
  const plan = planFixes(diagnosis);
  const last = blockers.findLast((cause) => hasTrait(cause, "simulated") && !hasTrait(cause, "vague"));
  const found = (cause: Cause): CauseFinding => {
    const told = cause === last ? { ...cause, explain: () => [...cause.explain(), ...plan.outlook] } : cause;
    return toFinding(told, plan.fixes.get(cause) ?? [], knowledge);
  };
  const isUndecided = missing.length > 0 && blockers.every((cause) => hasTrait(cause, "vague"));
  const isUnexplained = !isUndecided && withoutGangWait(blockers).length === 0;
  const nothing = isUnexplained ? [noBlockerFound(diagnosis, plan.outlook)] : [];
  return {
    diagnosis,
    plan,
    main: [...blockers.map(found), ...nothing.map((cause) => toFinding(cause, cause.remedies(), knowledge))],
    warnings: [...plan.standstills, ...diagnosis.warnings].map(found),
    gaps: gapsFor(diagnosis),
    isUndecided,
  };
}

/** The answer for a pod that has no node. */
export function answerWaitingPod(diagnosis: Diagnosis, knowledge: Knowledge): Answer {
  const { situation, queue, passed } = diagnosis;
  const { snapshot, task } = situation;
  const explanation = tell(diagnosis, knowledge);
  const details = detailsOf(explanation, knowledge);
  const told = partsToText(details);
  const configExcerpt = snapshot.config && queue !== undefined ? configOnPath(snapshot.config, queue, told) : undefined;
  const events = describeEvents(task.reported.events);
  const podSpec = describePod(task.pod, task.size);
  const names = privateNamesIn([told, configExcerpt, ...events, ...podSpec].join(" ").replaceAll("=", " "), snapshot);
  const { user, groups } = task.identity;
  const body = firstThatFits(LENGTHS.map((length) => () => bodyOf(explanation, length)));
  return answerFrom(snapshot, explanation.isUndecided ? "needs-evidence" : "answered", body, {
    details,
    findings: [...explanation.main, ...explanation.warnings],
    notChecked: explanation.gaps,
    chart: pathChart(diagnosis),
    facts: {
      pod: podKey(task.pod) || undefined,
      podState: task.pod.phase === "Failed" ? "failed" : "waiting",
      queue,
      ruledOut: passed,
      podSpec,
      events,
      configExcerpt,
      privateNames: {
        ...names,
        users: present(user !== "nobody" && user !== "" && user, ...(names?.users ?? [])),
        groups: [...groups, ...(names?.groups ?? [])],
      },
      worthEscalating: explanation.main.some(({ rule }) => rule === "no-blocker-found") && !isFresh(diagnosis),
    },
  });
}
