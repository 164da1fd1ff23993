import { changesBetween } from "../../knowledge/bugs.ts";
import type { Knowledge } from "../../knowledge/knowledge.ts";
import { allItems, existsIn, reference } from "../../knowledge/reference/items.ts";
import type { Answer, Finding, Gap, Part } from "../../model/answer.ts";
import { groupBy, present } from "../../model/collections.ts";
import { list, paragraph, verdict } from "../../model/parts.ts";
import { counted, formatDuration, listed } from "../../model/phrases.ts";
import { hasEnded, type Pod } from "../../model/pod.ts";
import { isPlaceholder, requestedQueueOf } from "../../model/pod-identity.ts";
import type { Question } from "../../model/question.ts";
import { configuredQueues } from "../../model/queue-config.ts";
import { compareReleases, isAtLeast, isUnreleased, NEWEST_RELEASE, type Release } from "../../model/release.ts";
import type { CauseId } from "../../model/rules.ts";
import { type Application, RECOVERY_QUEUE } from "../../model/scheduler.ts";
import { gangPolicyOf, taskGroupsOf } from "../../model/task-groups.ts";
import { checkConfig } from "../../queue-config/check-config.ts";
import { afterRestart, type ConfigProblem, isBlocker } from "../../queue-config/problem.ts";
import { writeConfig } from "../../queue-config/write-config.ts";
import { firstThatFits } from "../../render/text.ts";
import { answerFrom } from "../answers/facts.ts";
import { isLiveRead, objectsGap, storedFileGap } from "../answers/gaps.ts";
import { findingOf } from "../finding.ts";
import { placeNow } from "../snapshot/placement.ts";
import { queuesUnder } from "../snapshot/queues.ts";
import { situationOf } from "../snapshot/situation.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { accountGaps, askForState, closingNote } from "./backlog.ts";

const MOST_IN_DETAILS = 50;

/** The scheduler as it would start: on the stored file, with no queue that the file does not have. */
interface Restart {
  snapshot: Snapshot;
  after: Snapshot;
  knowledge: Knowledge;
}

function idsOf(applications: readonly Application[]): string {
  return `${counted(applications.length, "application")} (${listed(
    applications.map(({ id }) => id),
    2,
  )})`;
}

/** Every blocker, and of the other problems those that the present release does not have. */
function configFindings({ snapshot, after, knowledge }: Restart): Finding[] {
  const text = snapshot.stored ? snapshot.evidence.storedConfig?.text : snapshot.config && writeConfig(snapshot.config);
  if (!text?.trim()) return [];
  const problemsOn = (release: Release | undefined): ConfigProblem[] => checkConfig(text, release).problems;
  const known = new Set(problemsOn(snapshot.release).map(({ message }) => message));
  const problems = problemsOn(after.release);
  const isNews = (problem: ConfigProblem): boolean =>
    isBlocker(problem) || (problem.severity === "warning" && !known.has(problem.message));
  return problems.filter(isNews).map((problem, at) => {
    const { rule, severity, line, message, correction } = problem;
    const where = snapshot.stored
      ? `The stored queues.yaml${line === undefined ? "" : `, line ${line}`}`
      : "The running configuration";
    return findingOf(knowledge, rule, severity, `${where}: ${message}`, {
      evidence: present(at === 0 && isBlocker(problem) && afterRestart(problems)),
      fixes: correction ? [{ summary: correction }] : [],
    });
  });
}

/** An application takes its queue from its first pod. */
function firstPodOf({ lookups }: Snapshot, { id }: Application): Pod | undefined {
  const pods = lookups.podsOfApplication(id).filter((pod) => !hasEnded(pod) && !isPlaceholder(pod));
  return pods.toSorted((left, right) => (left.createdAt ?? 0) - (right.createdAt ?? 0))[0];
}

/** Where it would be placed, or nothing if no rule would take it. Unless the rules can be replayed, it stays if its queue does. */
function queueAfter({ snapshot, after }: Restart, application: Application): string | undefined {
  const pod = firstPodOf(snapshot, application);
  const { identity } = (pod && situationOf(snapshot, pod).task) ?? {};
  const placement =
    pod && identity && placeNow(after, { pod, identity, requestedQueue: requestedQueueOf(pod, after.release) });
  if (placement) return placement.queue;
  const { isManaged, draining } = snapshot.queues?.get(application.queue) ?? {};
  return draining || (isManaged && after.config && !after.queues?.get(application.queue)?.isLeaf)
    ? undefined
    : application.queue;
}

function placementFindings(restart: Restart): Finding[] {
  const { snapshot, after, knowledge } = restart;
  const moves = snapshot.applications
    .filter(({ asks = [], allocations }) => asks.length + allocations.length > 0)
    .map((application) => {
      const isKept = application.allocations.length > 0 && isAtLeast(after.release, "1.4");
      return { application, to: queueAfter(restart, application) ?? (isKept ? RECOVERY_QUEUE : undefined) };
    })
    .filter(({ application, to }) => to !== application.queue);
  return [...groupBy(moves, ({ application, to }) => `${application.queue} ${to}`).values()].map((same) => {
    const [from, to] = [same[0].application.queue, same[0].to];
    const isGone =
      snapshot.queues?.get(from)?.draining || (snapshot.queues?.get(from)?.isManaged && !after.queues?.has(from));
    const who = `${from}${isGone ? ", which was removed from queues.yaml and is draining, still" : ""} has ${idsOf(same.map(({ application }) => application))}`;
    const fix = `Wait until that work has ended, or ${isGone ? "put the queue back" : "mend the placement rules or ACLs"} first.`;
    const harm = (rule: CauseId, fate: string): Finding =>
      findingOf(knowledge, rule, "warning", `${who} that ${fate}.`, { fixes: [{ summary: fix }] });
    if (to === undefined) return harm("placement-no-match", "no rule would place. Their pods would be set to Failed");
    if (to === RECOVERY_QUEUE) return harm("recovery-queue", `would go on in ${to}, outside every quota`);
    return from === RECOVERY_QUEUE
      ? findingOf(knowledge, "queue-differs", "info", `${who} that would return to ${to}.`)
      : harm("queue-differs", `would be placed in ${to}, and count against that`);
  });
}

/** At a start, the first pod's age is taken off the gang's timeout. */
function gangFindings({ snapshot, knowledge }: Restart): Finding[] {
  return snapshot.applications.flatMap((application) => {
    const { id, allocations } = application;
    const pods = snapshot.lookups.podsOfApplication(id).filter((pod) => !hasEnded(pod));
    const lacking = Math.max(
      application.asks?.filter(({ placeholder }) => placeholder).length ?? 0,
      pods.filter((pod) => isPlaceholder(pod) && !pod.nodeName).length,
    );
    if (lacking === 0) return [];
    const placed = allocations.filter(({ placeholder }) => placeholder).length;
    const first = pods.find(({ annotations }) => taskGroupsOf(annotations));
    const { timeoutSeconds, hard } = gangPolicyOf(first?.annotations ?? {});
    const left =
      first?.createdAt === undefined || snapshot.now === undefined
        ? undefined
        : first.createdAt + timeoutSeconds * 1000 - snapshot.now;
    if (placed === 0 && (left ?? 1) > 0) return [];
    const when =
      left === undefined
        ? "it may time out at once"
        : left > 0
          ? `it has ${formatDuration(left)} left`
          : "it would time out as soon as a placeholder is placed";
    const then = first ? (hard ? ", and then fails" : ", and then goes on without its gang") : "";
    const summary = `Gang ${id} has ${placed} of its ${counted(placed + lacking, "placeholder")}. After a restart its age counts against its timeout, so ${when}${then}.`;
    return findingOf(knowledge, "gang-waiting", "warning", summary, {
      fixes: [{ summary: "Wait until it is placed whole." }],
    });
  });
}

/** Settings, labels and annotations that are in use and that the new release no longer reads. */
function droppedFindings({ snapshot, after }: Restart): Finding[] {
  const { installation, pods = new Map<string, Pod>() } = snapshot.evidence;
  const work = [...pods.values()].filter(
    (pod) => pod.schedulerName === "yunikorn" && !isPlaceholder(pod) && !hasEnded(pod),
  );
  const dropped = allItems().filter((item) => existsIn(item, snapshot.release) && !existsIn(item, after.release));
  return dropped.flatMap(({ id, name, place, instead }) => {
    const field = place === "pod-label" ? "labels" : place === "pod-annotation" ? "annotations" : undefined;
    const carrying = field ? work.filter((pod) => name in pod[field]).length : 0;
    const user =
      place === "configmap" && name in (installation?.settings ?? {})
        ? "The ConfigMap sets"
        : carrying > 0 && `${counted(carrying, "pod")} ${carrying > 1 ? "carry" : "carries"}`;
    const summary = `${user} \`${name}\`, which ${after.release} no longer reads.`;
    return user ? { rule: id, severity: "warning", summary, evidence: present(instead), fixes: [] } : [];
  });
}

function kubernetesFindings({ snapshot, after: { release = NEWEST_RELEASE } }: Restart): Finding[] {
  const { topic, releases = [] } = reference().kubernetes ?? {};
  const version = /1\.\d+/.exec(snapshot.evidence.kubernetesVersion ?? "")?.[0];
  const oldest = releases.findLast((one) => compareReleases(one.release, release) === 0)?.oldest;
  if (!topic || !version || !oldest || compareReleases(version, oldest) >= 0) return [];
  const summary = `YuniKorn ${release} needs Kubernetes ${oldest} or later, and this cluster runs ${version}.`;
  return [{ rule: topic, severity: "warning", summary, evidence: [], fixes: [] }];
}

function gapsIn(snapshot: Snapshot): Gap[] {
  const { evidence, stored } = snapshot;
  const wasRead = stored || (isLiveRead(evidence) && evidence.gaps.length === 0);
  return present(
    !wasRead && storedFileGap(snapshot, "whether the stored queues.yaml would load"),
    !evidence.complete.has("pods") && objectsGap("where the rules would place each application"),
    ...accountGaps(snapshot),
  );
}

export function reportRestart(
  snapshot: Snapshot,
  { upgradeTo }: Question<"restart-check">,
  knowledge: Knowledge,
): Answer {
  if (!snapshot.hasAllApplications) return askForState(snapshot, "what runs and waits");
  const from = snapshot.evidence.release;
  const isUpgrade =
    upgradeTo !== undefined && !isUnreleased(upgradeTo) && (from === undefined || compareReleases(upgradeTo, from) > 0);
  const release = isUpgrade ? upgradeTo : snapshot.release;
  const config = snapshot.stored?.config ?? snapshot.config;
  const started = config && {
    config,
    configured: configuredQueues(config),
    queues: queuesUnder(config, new Map(), release),
  };
  const restart = { snapshot, after: { ...snapshot, ...started, release }, knowledge };

  const ofConfig = configFindings(restart);
  const isRefused = ofConfig.some(({ severity }) => severity === "blocker");
  const findings = [
    ...ofConfig,
    ...(isRefused ? [] : placementFindings(restart)),
    ...gangFindings(restart),
    ...(isUpgrade ? [...droppedFindings(restart), ...kubernetesFindings(restart)] : []),
  ];
  const harms = findings.filter(({ severity }) => severity !== "info").length;
  const gaps = gapsIn(snapshot);
  const act = isUpgrade ? `an upgrade to ${upgradeTo}` : "a restart";
  const changes = isUpgrade && from ? changesBetween(knowledge, from, upgradeTo) : [];
  const [opening] = present(
    isRefused && `No: ${act} is not safe now, since the queue configuration would not load.`,
    harms > 0 && `Not yet: ${act} now would put work at risk.`,
    gaps.length > 0 && `I cannot call ${act} safe: I see no harm, but could not check everything.`,
    changes.length > 0 && `I see nothing in the queues or the work that ${act} would harm, but read its changes first.`,
    `I see nothing that ${act} would harm now.`,
  );
  const aside =
    upgradeTo !== undefined &&
    !isUpgrade &&
    (isUnreleased(upgradeTo)
      ? `I know no release after ${NEWEST_RELEASE}, so this is for a restart only.`
      : `It runs ${from} already, so this is for a restart only.`);
  const lines = findings.map(({ summary, evidence, fixes }) =>
    [summary, ...evidence, ...fixes.map((fix) => fix.summary)].join(" "),
  );
  const body = (most: number) => (): Part[] => [
    ...verdict(opening),
    ...list(undefined, lines, most),
    ...paragraph(
      aside,
      snapshot.stored && !isRefused && "The stored queues.yaml would load.",
      !isRefused &&
        "Running pods keep running. Reservations, finished applications and the scheduler's events are lost.",
      changes.length > 0 &&
        `The upgrade crosses ${counted(changes.length, "breaking change")}, some in what I cannot see, such as Helm values and clients. The details list them.`,
    ),
    ...closingNote(snapshot, gaps),
  ];
  return answerFrom(snapshot, "answered", firstThatFits([5, 3, 1].map(body)), {
    details: [
      ...list(undefined, lines, MOST_IN_DETAILS),
      ...list(
        "Before you upgrade:",
        changes.map((one) => `${one.release}: ${one.title}. ${one.action}`),
      ),
    ],
    findings,
    notChecked: gaps,
  });
}
