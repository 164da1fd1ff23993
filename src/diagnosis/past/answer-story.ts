import type { Knowledge } from "../../knowledge/knowledge.ts";
import { type Answer, type Gap, type Part, plainAnswer } from "../../model/answer.ts";
import { distinct, largestFirst, present } from "../../model/collections.ts";
import { gapCommand, list, note, paragraph, verdict } from "../../model/parts.ts";
import { type Pod, podKey } from "../../model/pod.ts";
import { applicationIdOf } from "../../model/pod-identity.ts";
import { isInScope, isWithheld } from "../../model/scope.ts";
import { shell } from "../../model/shell.ts";
import type { Target } from "../../model/target.ts";
import { firstThatFits } from "../../render/text.ts";
import { answerFrom, describeEvidence, timeOfFiles } from "../answers/facts.ts";
import { findingInFull } from "../answers/fix-text.ts";
import { preemptionOf } from "../answers/victim.ts";
import { findingOf } from "../finding.ts";
import { membersOf, podsInSight } from "../snapshot/search.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { livesOf } from "./lives.ts";
import { historyGap, type Past, pastOf } from "./past.ts";
import { applicationStory, podStory, type Story, statesStory } from "./story.ts";

/** Without a history there is only the length of a wait to add, and a short one is no news. */
const WORTH_TELLING_MS = 10_000;

function storyOfPod(past: Past, uid: string, pod: Pod | undefined): Story | undefined {
  const { history, snapshot, notes } = past;
  const application =
    history.events.find((event) => event.uid === uid && event.application)?.application ??
    notes().get(uid)?.application;
  if (application === undefined || isWithheld(application)) return undefined;
  const life = livesOf(past, application).find((one) => one.uid === uid);
  if (life) return podStory(past, life, pod);
  const bare = pod && podStory(past, { uid, application, events: [] }, pod);
  const states = statesStory(past, application);
  if (!bare || (pod.nodeName !== undefined && pod.scheduledAt === undefined)) return states;
  return snapshot.evidence.history ? bare : { ...bare, lines: states?.lines ?? [] };
}

/** A pod by its name or UID, or else an application by its id or by the workload that made it. */
function storyOf(past: Past, { namespace, kind = "pod", name: typed = "" }: Target): Story | undefined {
  const { snapshot, history } = past;
  const name = typed.toLowerCase();
  const pods = podsInSight(snapshot, { namespace });
  const isInSight = (one: { namespace: string }): boolean =>
    (namespace ?? one.namespace) === one.namespace && isInScope(snapshot.scope, one.namespace);
  const named = (wanted: string) => [...past.notes().values()].filter((one) => one.name === wanted && isInSight(one));
  const notes = kind === "pod" ? named(name) : [];
  if (distinct(notes.map((one) => one.namespace)).length > 1) return undefined;
  const pod = pods.find((one) => (kind === "pod" && one.name === name) || one.uid === name);
  const lastSeen = ({ uid }: { uid: string }): number => history.events.findLastIndex((event) => event.uid === uid);
  const uid = pod?.uid ?? largestFirst(notes, lastSeen)[0]?.uid ?? history.events.find((one) => one.uid === name)?.uid;
  if (uid !== undefined) return storyOfPod(past, uid, pod);

  const known = [
    ...history.events.map(({ application }) => application),
    ...(snapshot.evidence.applications ?? []).map(({ id }) => id),
  ];
  const members = largestFirst(membersOf(snapshot, pods, name), ({ createdAt = 0 }) => createdAt);
  const [driver] = largestFirst(named(`${name}-driver`), lastSeen);
  const id =
    known.find((one) => one?.toLowerCase() === name) ??
    (members[0] && applicationIdOf(members[0], snapshot.release)) ??
    (driver && history.events[lastSeen(driver)]?.application);
  return id === undefined || isWithheld(id) ? undefined : applicationStory(past, id);
}

/** The scheduler's events have the story, and Kubernetes' have the pod's name. */
function askForBoth({ namespace = "NAMESPACE" }: Target, gap: Gap): Answer {
  const names = shell`kubectl -n ${namespace} get pods,events -o json > pods.json`;
  const both = { ...gap, command: present(gap.command, names).join("\n") };
  const text =
    "I cannot see your cluster. Its scheduler remembers the last few hours, so run this and send me both files:";
  return { ...plainAnswer("needs-evidence", text, ...gapCommand(both)), notChecked: [both] };
}

/** For what the present does not show at all. */
function fromStoryAlone(past: Past, { subject, life, state }: Story, knowledge: Knowledge): Answer {
  const { snapshot } = past;
  const victim = life && { lead: `${subject} is gone`, uid: life.uid, events: [] };
  const finding =
    (victim && preemptionOf(snapshot, victim, knowledge)) ??
    (life && state === "gone" ? findingOf(knowledge, "pod-gone", "info", `${subject} is gone.`) : undefined) ??
    (state === "scheduled" ? findingOf(knowledge, "scheduled", "info", `${subject} was scheduled.`) : undefined);
  const known = life && past.notes().get(life.uid);
  return answerFrom(
    snapshot,
    "answered",
    [...(finding ? findingInFull(finding, snapshot) : []), ...note(describeEvidence(snapshot))],
    {
      findings: present(finding),
      facts: { pod: known && podKey(known), podState: state, queue: life && past.queueOf(life.application) },
    },
  );
}

/**
 * Adds the past to `now`, the diagnosis of how things stand. What is wrong now leads; the story does if it
 * `isAsked` for, or if it is an application's.
 */
export function withStory(
  now: Answer,
  snapshot: Snapshot,
  target: Target,
  knowledge: Knowledge,
  isAsked: boolean,
): Answer {
  const isWaiting = now.facts.podState === "waiting" || now.findings.some(({ pods }) => pods?.length);
  const hasHistory = snapshot.evidence.history !== undefined;
  if (!isAsked && (isWaiting || (!hasHistory && now.facts.podState !== "scheduled"))) return now;
  const past = pastOf(snapshot);
  const story = storyOf(past, target);
  const gap = hasHistory ? undefined : historyGap(snapshot);
  const asking = gap ? [...paragraph(gap.why), ...gapCommand(gap)] : [];
  if (!story && isAsked && gap && snapshot.evidence.sources.length === 0) return askForBoth(target, gap);
  if (!story && isAsked && !isWaiting)
    return { ...now, body: [...now.body, ...(now.findings.length > 0 ? asking : [])] };
  if (!story || (!isAsked && !hasHistory && story.waited < WORTH_TELLING_MS)) return now;

  const base =
    now.findings.length > 0 && now.findings[0]?.rule !== "pod-gone" ? now : fromStoryAlone(past, story, knowledge);
  const [first] = base.findings;
  const told = base.body.filter(({ kind }) => kind !== "note" && kind !== "link");
  const links = base.body.filter(({ kind }) => kind === "link");
  const hasTrouble = !isWaiting && first !== undefined && first.severity !== "info";
  const leads = !first || (!hasTrouble && (isAsked || !story.life));
  const dated = leads && hasHistory ? { ...snapshot, now: past.now } : snapshot;
  const remarks = leads
    ? [describeEvidence(dated)]
    : base.body.flatMap((part) => (part.kind === "note" ? part.text : []));
  const isZoneUntold = story.lines.length > 0 && timeOfFiles(dated) === undefined;
  const [opening = "", ...rest] = story.headline;
  const sentences = [`${leads || !story.life ? story.subject : hasTrouble ? "The pod" : "It"} ${opening}`, ...rest];
  const standing = isWaiting ? [`Now: ${first?.summary ?? "It still waits."}`, "`why-pending` gives the fix."] : [];
  const bodyWith = (most: number) => (): Part[] => {
    const account = [...list(undefined, story.lines, most), ...(isAsked ? asking : [])];
    const ending = [...note(...story.caveats, ...remarks, isZoneUntold && "Times are UTC."), ...links];
    if (!leads) return [...told, ...paragraph(...sentences), ...account, ...ending];
    const state = story.life && first?.rule === "pod-ended" ? [first.summary, ...first.evidence] : standing;
    return [...verdict(...sentences), ...account, ...paragraph(...state), ...ending];
  };
  return {
    ...base,
    status: isWaiting ? base.status : "answered",
    body: firstThatFits([story.lines.length, 3, 1].map(bodyWith)),
    details: story.lines.length > 3 ? [...list(undefined, story.lines), ...base.details] : base.details,
    notChecked: present(...base.notChecked, isAsked && gap),
    chart: story.timeline ?? base.chart,
  };
}
