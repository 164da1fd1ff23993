import type { Knowledge } from "../../knowledge/knowledge.ts";
import type { Answer, Gap, Part } from "../../model/answer.ts";
import { present } from "../../model/collections.ts";
import { guideLink, list, note, paragraph, verdict } from "../../model/parts.ts";
import { capitalised } from "../../model/phrases.ts";
import type { Pod } from "../../model/pod.ts";
import { applicationIdOf, isQueueKey } from "../../model/pod-identity.ts";
import { isUnrendered, type PlannedWorkload } from "../../model/pod-template.ts";
import { withoutWithheld } from "../../model/scope.ts";
import { firstThatFits } from "../../render/text.ts";
import { answerFrom, describeEvidence } from "../answers/facts.ts";
import { inOneLine } from "../answers/fix-text.ts";
import { describeGaps, gapsOf } from "../answers/gaps.ts";
import { type CauseFinding, findingOf } from "../finding.ts";
import type { Cause } from "../gates/cause.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { assumptionsOf, describeSizes, describeTotal, flawFindings } from "./describe.ts";
import { flawsIn } from "./flaws.ts";
import { type Outlook, outlookOf } from "./outlook.ts";
import { type Plan, plansOf, unrenderedKeysOf } from "./plan.ts";
import { type Submitter, submitterOf } from "./submitter.ts";

interface Judged {
  outlook: Outlook;
  headline: string;
  findings: CauseFinding[];
  gaps: Gap[];
  /** All but the headline, with lists cut to `most`. */
  parts(most: number): Part[];
}

const MOST_PLANS = 10;
const MOST_TEMPLATES = 30;
const GRAVEST_FIRST: ReadonlyArray<Outlook["fate"]> = [
  "rejected",
  "never",
  "waits",
  "part",
  "open",
  "preempts",
  "starts",
];

/** An operator that writes task groups sets the scheduler's name too. */
function needsAdmissionController({ templates, workloads }: Plan): boolean {
  return !workloads[0]?.groupsBy && templates.some(({ pod }) => pod.schedulerName !== "yunikorn");
}

function headlineOf(
  plan: Plan,
  { fate, queue, blockers, isLasting, mayPreempt, clause }: Outlook,
  user: string | undefined,
): string {
  const where = `${queue ? ` in ${queue}` : ""}${user ? `, as user ${user}` : ""}`;
  const because = `because ${blockers[0]?.because ?? clause}`;
  const unless = mayPreempt ? " unless it can preempt" : "";
  const fates: Record<Outlook["fate"], string> = {
    rejected: `would be rejected${user ? ` for user ${user}` : ""}, ${because}`,
    never: `can never fit${where}, however much other work ends, ${because}`,
    waits: `would wait${where}${unless && `,${unless}`}, ${because}`,
    part: `would not start in full${where}: some of its pods ${isLasting ? "can never run beside the rest" : `would wait${unless}`}, ${because}`,
    open: `${queue ? `would go to queue ${queue}${user ? `, as user ${user}` : ""}, and ` : ""}is held by nothing that I could check. Whether it starts at once is unknown`,
    preempts: `would start${where}, ${clause}`,
    starts: `would start now${where}${needsAdmissionController(plan) ? ", provided that the admission controller hands it to YuniKorn" : ""}`,
  };
  return withoutWithheld(`${capitalised(plan.title)} ${fates[fate]}.`);
}

/** Nothing was submitted, so there is no pod to run a command on, and nothing to submit again. */
function toFinding(cause: Cause, knowledge: Knowledge): CauseFinding {
  const remedies = cause.remedies().filter(({ onlyIfEnough }) => !onlyIfEnough);
  const lead = cause.severity === "blocker" ? "It would be held because" : "Mind that";
  return findingOf(knowledge, cause.rule, cause.severity, `${lead} ${cause.because}.`, {
    evidence: cause.explain(),
    fixes: remedies.map(({ summary, snippet, risk }) => ({ summary, snippet, risk })),
  });
}

/** Task groups that the first pod may lack, or that are not rendered, reserve nothing that can be counted on. */
function asSubmitted(plan: Plan, snapshot: Snapshot): Plan {
  if (!plan.definer || !flawsIn(plan, snapshot.release).some(({ rule }) => rule === "gang-not-formed")) return plan;
  const groups = plan.definer.comesLater ? [] : plan.groups;
  return { ...plan, groups, unknown: [...plan.unknown, "whether its gang forms"] };
}

/** An application that exists keeps its queue and its user, and has read its task groups already. */
function joining(snapshot: Snapshot, pod: Pod): Submitter | undefined {
  const application = snapshot.applications.find(({ id }) => id === applicationIdOf(pod, snapshot.release));
  if (!application) return undefined;
  const { id, user, groups = [] } = application;
  const sentence = `Application ${id} exists already, so these pods would join it, with its queue and user and with no gang of their own.`;
  return { identity: { user, groups }, sentence: withoutWithheld(sentence) };
}

export function judge(snapshot: Snapshot, written: Plan, words: string, knowledge: Knowledge): Judged | undefined {
  const { release } = snapshot;
  const [first] = written.templates;
  const joined = first && joining(snapshot, first.pod);
  const plan = joined ? { ...written, groups: [] } : asSubmitted(written, snapshot);
  const hidesQueue =
    first && (first.isPartial || isUnrendered(first.pod.namespace) || unrenderedKeysOf(first).some(isQueueKey));
  if (!first || hidesQueue || plan.templates.length > MOST_TEMPLATES) return undefined;
  const { identity, sentence } = joined ?? submitterOf(snapshot, first.pod, words);
  const outlook = outlookOf(snapshot, plan, identity);
  if (!outlook) return undefined;

  const causes = [...outlook.blockers, ...outlook.warnings].map((cause) => toFinding(cause, knowledge));
  const flaws = flawFindings(written, release, knowledge).filter(
    ({ rule }) => !causes.some((one) => one.rule === rule),
  );
  const gaps = [...outlook.unknown.map((what) => ({ what })), ...gapsOf(snapshot, outlook.missing, first.pod)];

  const isFileOnly = snapshot.usageFrom === "nothing" && !snapshot.hosts;
  const assumed = present(
    ...assumptionsOf(plan, release),
    sentence,
    plan.workloads[0]?.namespace === undefined && "It names no namespace, so default is taken.",
    needsAdmissionController(plan) && "It does not set schedulerName to yunikorn, so the admission controller must.",
    outlook.fate === "starts" && "Kubernetes' own ResourceQuota and LimitRange are not checked.",
  );
  const lines = causes.map((finding, at) =>
    inOneLine({
      ...finding,
      summary: at === 0 && outlook.blockers.length > 0 ? "" : finding.summary,
      evidence: finding.evidence.slice(0, 2),
    }),
  );
  const parts = (most: number): Part[] => [
    ...list(undefined, lines, most),
    ...paragraph(describeTotal(plan, release)),
    ...list("In the manifest:", flaws.map(inOneLine), most),
    ...paragraph(
      isFileOnly && "A queues.yaml shows neither the queues' use nor the nodes, so both are unknown.",
      describeGaps(isFileOnly ? gaps.slice(0, outlook.unknown.length) : gaps, most + 1),
    ),
    ...list("What YuniKorn is asked for, per pod:", most > 3 ? describeSizes(plan, release) : [], most),
    ...note(...(most > 1 ? assumed : [sentence])),
  ];
  return { outlook, headline: headlineOf(plan, outlook, identity?.user), findings: [...causes, ...flaws], gaps, parts };
}

/** Whether workloads that are not submitted yet would start. Undefined when they do not even show which queue they ask for. */
export function willItRun(
  snapshot: Snapshot,
  workloads: readonly PlannedWorkload[],
  words: string,
  knowledge: Knowledge,
): Answer | undefined {
  const plans = plansOf(workloads, snapshot.release);
  const judged = plans
    .slice(0, MOST_PLANS)
    .flatMap((plan) => judge(snapshot, plan, words, knowledge) ?? [])
    .sort((a, b) => GRAVEST_FIRST.indexOf(a.outlook.fate) - GRAVEST_FIRST.indexOf(b.outlook.fate));
  const [gravest, ...others] = judged;
  if (!gravest) return undefined;
  const findings = judged.flatMap((one) => one.findings);
  const body = (most: number): Part[] => [
    ...verdict(gravest.headline),
    ...gravest.parts(most),
    ...list(
      "Also, each as if it were submitted alone:",
      others.map(({ headline }) => headline),
      most,
    ),
    ...note(
      judged.length < plans.length && `Only ${judged.length} of its ${plans.length} applications were tried.`,
      describeEvidence(snapshot),
    ),
    ...guideLink(findings[0]),
  ];
  const answer = answerFrom(snapshot, "answered", firstThatFits([6, 3, 2, 1].map((most) => () => body(most))), {
    details: judged.flatMap(({ headline, parts }) => [...paragraph(headline), ...parts(100)]),
    findings,
    notChecked: judged.flatMap(({ gaps }) => gaps),
  });
  return { ...answer, facts: { ...answer.facts, evidenceKinds: [...(answer.facts.evidenceKinds ?? []), "manifest"] } };
}
