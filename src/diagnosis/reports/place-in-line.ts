import type { Knowledge } from "../../knowledge/knowledge.ts";
import type { Answer, Part } from "../../model/answer.ts";
import { distinct, largestFirst } from "../../model/collections.ts";
import type { History } from "../../model/history.ts";
import { note, paragraph, verdict } from "../../model/parts.ts";
import { counted, formatDuration, ordinal } from "../../model/phrases.ts";
import { type Pod, podInWords } from "../../model/pod.ts";
import { isPlaceholder } from "../../model/pod-identity.ts";
import type { Question } from "../../model/question.ts";
import { hasTrait } from "../../model/rules.ts";
import type { Target } from "../../model/target.ts";
import { firstThatFits } from "../../render/text.ts";
import { offerPods } from "../answers/absent.ts";
import { describeEvidence } from "../answers/facts.ts";
import { isHeld } from "../answers/pod.ts";
import { answerWaitingPod } from "../answers/waiting-pod.ts";
import { namesOf } from "../fixes/endings.ts";
import { planFixes } from "../fixes.ts";
import { tellWait } from "../follow-ups/of-pod.ts";
import { withoutGangWait } from "../gates/cause.ts";
import { walk } from "../gates/walk.ts";
import { membersOf, podsInSight } from "../snapshot/search.ts";
import { situationOf } from "../snapshot/situation.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { whyPending } from "../why-pending.ts";
import { askForState } from "./backlog.ts";

/** A pod that was placed sooner found room at once, and says nothing of one that has to wait. */
const LEAST_WAIT_MS = 5000;
/** With fewer, the tenth and ninetieth percentiles are the luck of one or two pods. */
const FEWEST_WAITS = 20;
const MOST_WAITS = 200;

/** In the order in which they ended. One that spans a gap or a restart is not known whole. */
function waitsIn({ events, gaps, starts }: History, leaf: string): number[] {
  const queues = new Map<string | undefined, string | undefined>();
  const asked = new Map<string | undefined, number>();
  const waits: number[] = [];
  for (const { kind, at, uid, application, queue } of events) {
    if (kind === "submitted") queues.set(application, queue);
    if (kind === "asked") asked.set(uid, at);
    const since = kind === "allocated" && (queue ?? queues.get(application)) === leaf ? asked.get(uid) : undefined;
    if (since === undefined || at - since < LEAST_WAIT_MS) continue;
    const isBroken =
      gaps.some(({ from, to }) => from < at && to > since) || starts.some((start) => start > since && start < at);
    if (!isBroken) waits.push(at - since);
  }
  return waits;
}

function describeRecentWaits({ evidence: { history }, scope }: Snapshot, leaf: string | undefined): string | false {
  if (!history || leaf === undefined) return false;
  const waits = waitsIn(history, leaf)
    .slice(-MOST_WAITS)
    .sort((left, right) => left - right);
  const whose = scope.namespaces === "all" ? "" : " of yours";
  if (waits.length < FEWEST_WAITS) return `Too few pods${whose} have lately waited in ${leaf} to give a range.`;
  const [low = "", high = ""] = [0.1, 0.9].map((share) => formatDuration(waits[Math.floor(share * waits.length)] ?? 0));
  return `Of the last ${counted(waits.length, "pod")}${whose} that had to wait in ${leaf}, four in five waited ${low} to ${high}. That is the past, and no promise.`;
}

/** Those that wait, oldest first. A gang's placeholders stand for it only where no member does. */
function waitingAmong(snapshot: Snapshot, target: Target): Pod[] {
  const pods = podsInSight(snapshot, target);
  const name = target.name?.toLowerCase();
  const named = name === undefined ? pods : pods.filter((pod) => pod.name === name && (target.kind ?? "pod") === "pod");
  const waiting = (named.length > 0 || !name ? named : membersOf(snapshot, pods, name)).filter((pod) =>
    isHeld(snapshot, pod),
  );
  const real = waiting.filter((pod) => !isPlaceholder(pod));
  return largestFirst(real.length > 0 ? real : waiting, ({ createdAt = 0 }) => -createdAt);
}

export function reportLine(snapshot: Snapshot, { target }: Question<"line">, knowledge: Knowledge): Answer {
  if (snapshot.evidence.sources.length === 0) return askForState(snapshot, "what waits and what runs");
  const waiting = waitingAmong(snapshot, target);
  const [pod] = waiting;
  if (!pod) return whyPending(snapshot, target, knowledge);
  const owners = distinct(
    waiting.map((one) => (target.name ? one.namespace : situationOf(snapshot, one).task.applicationId)),
  );
  if (owners.length > 1)
    return offerPods(snapshot, "Which pod do you mean? Say `line NAMESPACE/POD`. These wait:", waiting);

  const diagnosis = walk(situationOf(snapshot, pod));
  const { blockers, queue } = diagnosis;
  const [cause] = withoutGangWait(blockers);
  const whole = answerWaitingPod(diagnosis, knowledge);
  if (!cause || whole.status !== "answered") return whole;
  if (!blockers.every((one) => hasTrait(one, "simulated"))) {
    const aside = paragraph(
      !hasTrait(cause, "vague") && "It does not just wait for its turn, so it has no place in line.",
    );
    return { ...whole, body: firstThatFits([() => whole.body.toSpliced(1, 0, ...aside), () => whole.body]) };
  }
  const plan = planFixes(diagnosis);
  const { sized, ahead, outlook, standstills, waiting: wait } = plan;
  const unit = blockers.some(({ rule }) => rule === "queue-max-applications" || rule === "user-max-applications")
    ? "application"
    : "pod";
  const before = distinct(ahead.map((start) => start[unit]));
  const isExact = ahead.every(({ because }) => because !== "chance" && because !== "queue");
  const place = before.length === 0 ? "first" : `${isExact ? "" : "at worst "}${ordinal(before.length + 1)}`;
  const { createdAt } = pod;
  const age =
    snapshot.now !== undefined &&
    createdAt !== undefined &&
    `It has waited ${formatDuration(snapshot.now - createdAt)}.`;
  const body = (isFull: boolean) => (): Part[] => [
    ...verdict(
      sized
        ? `${podInWords(pod)} is ${place} in line, and waits because ${cause.because}.`
        : `${podInWords(pod)} waits because ${cause.because}.`,
    ),
    ...paragraph(
      !sized && "I could not work out its place in line.",
      ...outlook,
      isFull && before.length > 0 && `Before it: ${namesOf(before)}.`,
    ),
    ...(wait && standstills.length === 0 && blockers[0] === cause
      ? paragraph(`It ${wait.prospect}.`, "I cannot tell when running work will end.")
      : tellWait(diagnosis, plan)),
    ...paragraph(age, standstills.length === 0 && describeRecentWaits(snapshot, queue)),
    ...note(isFull && "The details say what would start it sooner.", describeEvidence(snapshot)),
  ];
  return { ...whole, body: firstThatFits([true, false].map(body)) };
}
