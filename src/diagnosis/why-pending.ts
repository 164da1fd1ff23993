import type { Knowledge } from "../knowledge/knowledge.ts";
import type { Answer } from "../model/answer.ts";
import { groupBy, largestFirst } from "../model/collections.ts";
import type { Evidence } from "../model/evidence.ts";
import { note } from "../model/parts.ts";
import { counted, excerpt } from "../model/phrases.ts";
import { type Pod, podKey } from "../model/pod.ts";
import { isPlaceholder } from "../model/pod-identity.ts";
import type { Target } from "../model/target.ts";
import { answerAbsent, askForPod, askWhichPod } from "./answers/absent.ts";
import { answerWithoutPods, withMissingPods } from "./answers/no-pods.ts";
import { stuckContainerOf } from "./answers/placed-pod.ts";
import { answerPod, isHeld } from "./answers/pod.ts";
import { answerEndedApplication, withUnnamedTrouble } from "./answers/without-names.ts";
import { missingPodsOf } from "./answers/workload.ts";
import { dependsOnNeighbours } from "./gates/nodes/neighbours.ts";
import { withStory } from "./past/answer-story.ts";
import { snapshotOf } from "./snapshot/build.ts";
import { membersOf, nearMisses, podsInSight, tracedPod } from "./snapshot/search.ts";
import type { Snapshot } from "./snapshot/snapshot.ts";
import { answerTriage } from "./triage/answer-triage.ts";
import { groupByCause, rootCauseOf } from "./triage/groups.ts";
import { answerOverview, waitingIn } from "./triage/overview.ts";

const MOST_OTHER_PODS = 20;

function withOtherPods(answer: Answer, snapshot: Snapshot, pods: readonly Pod[]): Answer {
  const others = pods.filter((pod) => isHeld(snapshot, pod) && !isPlaceholder(pod) && podKey(pod) !== answer.facts.pod);
  return { ...answer, facts: { ...answer.facts, otherPods: others.slice(0, MOST_OTHER_PODS).map(podKey) } };
}

/** One pod speaks for an application, unless its pods wait for different reasons. */
function answerMembers(snapshot: Snapshot, name: string, members: Pod[], knowledge: Knowledge): Answer | undefined {
  const real = members.some((pod) => !isPlaceholder(pod)) ? members.filter((pod) => !isPlaceholder(pod)) : members;
  const waiting = waitingIn(snapshot, real);
  if (groupByCause(waiting).length > 1) return answerTriage(snapshot, waiting, ` in ${excerpt(name)}`, knowledge);
  const [oldest] = largestFirst(waiting, ({ task }) => -(task.pod.createdAt ?? 0));
  const pod = oldest?.task.pod ?? real.find(stuckContainerOf) ?? real[0];
  if (!pod) return undefined;
  const answer = withOtherPods(answerPod(snapshot, pod, knowledge), snapshot, real);
  const tally = `${excerpt(name)} has ${counted(real.length, "pod")}, and ${waiting.length || "none"} ${waiting.length > 1 ? "wait, all for this reason" : "waits"}.`;
  return real.length > 1 ? { ...answer, body: answer.body.toSpliced(1, 0, ...note(tally)) } : answer;
}

function answerNamed(snapshot: Snapshot, target: Target, name: string, knowledge: Knowledge): Answer {
  const pods = podsInSight(snapshot, target);
  const named = (target.kind ?? "pod") === "pod" ? pods.filter((pod) => pod.name === name) : [];
  const [pod] = named;
  if (named.length > 1) return askWhichPod(snapshot, target, named);
  if (pod) {
    const neighbours = pods.filter(({ namespace }) => namespace === pod.namespace);
    return withOtherPods(answerPod(snapshot, pod, knowledge), snapshot, neighbours);
  }

  const members = name === "" ? [] : membersOf(snapshot, pods, name);
  const oneEach = [...groupBy(members, ({ namespace }) => namespace).values()].map(([first]) => first);
  if (oneEach.length > 1) return askWhichPod(snapshot, target, oneEach);
  const traced = tracedPod(snapshot, { ...target, name });
  // A dump keeps no pod that has failed, so its absence there does not make it gone.
  if (traced && (name === "" || traced.phase === "Failed")) return answerPod(snapshot, traced, knowledge);
  const ofMembers = answerMembers(snapshot, name, members, knowledge);
  if (ofMembers)
    return withMissingPods(ofMembers, snapshot, missingPodsOf(snapshot, { ...target, name }, members, knowledge));
  const answer =
    answerWithoutPods(snapshot, { ...target, name }, knowledge) ?? answerEndedApplication(snapshot, name, knowledge);
  if (answer) return answer;

  if (traced) return answerPod(snapshot, traced, knowledge);
  if (name === "") return answerOverview(snapshot, {}, knowledge);
  const absent = answerAbsent(snapshot, target, nearMisses(podsInSight(snapshot, {}), name));
  return withUnnamedTrouble(absent, snapshot, "The dump does show this, which may or may not concern it:", knowledge);
}

/** With nothing named, a bundle is asked about the pod that it was collected for. */
function meantIn({ sources }: Evidence, target: Target): Target {
  const [namespace, name] = sources.findLast(({ subject }) => subject)?.subject?.split("/") ?? [];
  return name === undefined || (target.name ?? target.namespace ?? target.queue) ? target : { namespace, name };
}

/** How things stand now. */
export function standingOf(snapshot: Snapshot, asked: Target, knowledge: Knowledge): Answer {
  const { evidence } = snapshot;
  const target = meantIn(evidence, asked);
  if (evidence.sources.length === 0) return askForPod(target);
  const name = target.name?.toLowerCase();
  if (name !== undefined) return answerNamed(snapshot, target, name, knowledge);
  const overview = answerOverview(snapshot, target, knowledge);
  const isOfEverything = target.namespace === undefined && target.queue === undefined;
  return isOfEverything ? withUnnamedTrouble(overview, snapshot, "The dump also shows:", knowledge) : overview;
}

export function whyPending(snapshot: Snapshot, asked: Target, knowledge: Knowledge): Answer {
  const [target, answer] = [meantIn(snapshot.evidence, asked), standingOf(snapshot, asked, knowledge)];
  return target.name ? withStory(answer, snapshot, target, knowledge, false) : answer;
}

/** Whether a live read must go on to list every pod, which on a large cluster is most of its cost. */
export function needsEveryPod(evidence: Evidence, target: Target): boolean {
  const snapshot = snapshotOf(evidence);
  const pods = podsInSight(snapshot, target);
  const name = target.name?.toLowerCase();
  const meant =
    name === undefined ? pods : [...pods.filter((pod) => pod.name === name), ...membersOf(snapshot, pods, name)];
  const waiting = waitingIn(snapshot, meant);
  if (waiting.length > 0 && !(evidence.queues && evidence.nodeAccounts)) return true;
  // With no other cause, the anti-affinity of any running pod could be it.
  return waiting.some(
    ({ task, diagnosis }) => dependsOnNeighbours(task.pod) || task.pod.claims || !rootCauseOf(diagnosis),
  );
}
