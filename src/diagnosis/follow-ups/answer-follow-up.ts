import { type Answer, type Gap, type Part, plainAnswer } from "../../model/answer.ts";
import { distinct } from "../../model/collections.ts";
import { code, gapCommand, LONGEST_REPLY, note, paragraph } from "../../model/parts.ts";
import { formatResources } from "../../model/quantity.ts";
import type { Question } from "../../model/question.ts";
import { type CauseId, hasTrait } from "../../model/rules.ts";
import { partsToText } from "../../render/text.ts";
import { describeEvidence } from "../answers/facts.ts";
import { dumpGap, isLiveRead, NODES_GAP, queuesGap } from "../answers/gaps.ts";
import { isHeld } from "../answers/pod.ts";
import { planFixes } from "../fixes.ts";
import { walk } from "../gates/walk.ts";
import { podsInSight, tracedPod } from "../snapshot/search.ts";
import { situationOf } from "../snapshot/situation.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { rootCauseOf } from "../triage/groups.ts";
import { tellChanged } from "./changed.ts";
import type { FollowUp } from "./follow-up.ts";
import { isOfRoom, tellHolders } from "./holders.ts";
import { tellLabels, tellRoom, tellTaints } from "./of-nodes.ts";
import {
  tellAge,
  tellClaims,
  tellGang,
  tellNames,
  tellPorts,
  tellPriority,
  tellRelease,
  tellSize,
  tellUser,
  tellWait,
} from "./of-pod.ts";
import { tellAccess, tellLimits, tellLine, tellQueues } from "./of-queues.ts";

/** One thing that evidence can show. `gap` is what would show it, where this evidence does not. */
interface Fact {
  tell(asked: FollowUp): Part[];
  gap?(snapshot: Snapshot): Gap;
}

const ofNodes = (what: string) => (): Gap => ({ ...NODES_GAP, what });
const HOLDERS: Fact = { tell: tellHolders, gap: (snapshot) => dumpGap(snapshot, "who holds it") };

/** By the nouns that ask for them, the most particular first. */
const FACTS: ReadonlyArray<Fact & { nouns: RegExp }> = [
  { nouns: /taint|tolerat|cordon/i, tell: tellTaints, gap: ofNodes("the nodes' taints") },
  {
    nouns: /label|selector|affinity|pool|zone|\bvalues\b|instance.type/i,
    tell: tellLabels,
    gap: ofNodes("the nodes' labels"),
  },
  { nouns: /gang|placeholder|task.?group|member|\btg\b|time.?out|style|\bfail|give up/i, tell: tellGang },
  { nouns: /claim|pvc|volume|disk|storage/i, tell: tellClaims },
  { nouns: /\bports?\b|hostport/i, tell: tellPorts },
  { nouns: /\bacl|(?<!how (?:many|much).*)allowed|may submit|can submit|access|permi/i, tell: tellAccess },
  { nouns: /\buser|(?<!task.?)\bgroups?\b|identity|account|\bas who|\bwho am/i, tell: tellUser },
  { nouns: /namespace|\bns\b|\bapp\w* ?id|which (?:pod|app|job)\b/i, tell: tellNames },
  { nouns: /ahead|in line|in front|before (?:me|mine|it)|position/i, tell: tellLine },
  { nouns: /priorit/i, tell: tellPriority },
  { nouns: /version|release/i, tell: tellRelease },
  { nouns: /how (?:long has|old)|since when/i, tell: tellAge },
  {
    nouns:
      /request|(?<!\bwho\b.*)\bask(?! (?:them|him|her|an?|the|my|our)\b)|\bneed|small|\bsize|\bbig|\bfit|container/i,
    tell: tellSize,
  },
  { nouns: /\bnodes?\b|machine|cluster|capacity/i, tell: tellRoom, gap: ofNodes("the room on the nodes") },
  {
    nouns:
      /limit|quota|\bmax|guarantee|parent|\bcap\b|headroom|\bslots?\b|queue.*\b(?:free|left|us(?:e|ed|ing)|room)\b|\b(?:free|left|used|room)\b.*queue/i,
    tell: tellLimits,
    gap: queuesGap,
  },
  { nouns: /\bqueues\b|\b(?:which|what|other|another) queue|\bleaf|child/i, tell: tellQueues },
];

const WHOLE: Record<"holders" | "changed" | "wait", Fact> = {
  holders: HOLDERS,
  changed: { tell: tellChanged },
  wait: { tell: tellWait },
};

const KEEPS_OUT: Partial<Record<CauseId, Fact["tell"]>> = {
  "node-selector": tellLabels,
  "topology-spread": tellLabels,
  "volume-node-affinity": tellLabels,
  "untolerated-taint": tellTaints,
  "nodes-cordoned": tellTaints,
};

const ROOM = /\b(?:free|left|available|room|spare|used|in use|usage|short\w*|missing)\b/i;

/** "How much is left?" is asked of whatever lacks room. */
function factsAskedFor(asked: FollowUp, isOfCause: boolean): Fact[] {
  const size: string[] = formatResources(asked.situation.task.size).match(/[\d.]+/g) ?? [];
  const quotesSize = asked.words.match(/(?<![\w.-])\d+(?:\.\d+)?/g)?.some((number) => size.includes(number));
  const countsMembers = /how many/i.test(asked.words) && asked.blockers.some(({ rule }) => rule === "gang-waiting");
  const named = FACTS.filter(
    ({ nouns, tell }) =>
      nouns.test(asked.words) || (tell === tellSize && quotesSize) || (tell === tellGang && countsMembers),
  );
  const isOfLimit = asked.blockers.some((cause) => hasTrait(cause, "setInConfig"));
  const ofRoom = FACTS.filter(({ tell }) => tell === (isOfLimit ? tellLimits : tellRoom) && ROOM.test(asked.words));
  // Of nodes that keep the pod out, "which?" asks for what does that, and not for their room.
  const keepsOut = asked.blockers.map(({ rule }) => KEEPS_OUT[rule]).find(Boolean);
  if (!keepsOut || ofRoom.length > 0) return distinct([...named, ...ofRoom]);
  const others = named.filter(({ tell }) => tell !== tellRoom);
  return others.length > 0 || (named.length === 0 && !isOfCause)
    ? others
    : FACTS.filter(({ tell }) => tell === keepsOut);
}

/** The numbers behind the verdict, which are what a bare "how much?" or "which one?" asks for. */
function tellCause(asked: FollowUp): Part[] {
  const cause = rootCauseOf(asked);
  if (!cause) return [];
  const [first] = cause.remedies();
  const fix = (first?.raises && planFixes(asked).sized) || first;
  return [
    ...paragraph(`It waits because ${cause.because}.`, ...cause.explain().slice(0, 4), fix && `${fix.summary}.`),
    ...code(fix?.config ? undefined : fix?.command),
  ];
}

/** Whoever asks of quotas or of nodes often takes them for the cause. */
function tellRuledOut({ blockers, words, situation }: FollowUp, facts: Fact[]): Part[] {
  const known = blockers.filter((cause) => !hasTrait(cause, "vague"));
  const limit = known.find((cause) => hasTrait(cause, "setInConfig"));
  const asksOf = (tell: Fact["tell"]): boolean => facts.some((fact) => fact.tell === tell);
  if (limit && situation.snapshot.queues && asksOf(tellRoom))
    return paragraph(`More nodes will not start it: it waits because ${limit.because}.`);
  const [cause] = known.length === blockers.length && !limit ? known : [];
  const isOfMax = cause && asksOf(tellLimits) && !/guarantee/i.test(words);
  return paragraph(isOfMax && `A higher quota will not start it: it waits because ${cause.because}.`);
}

function askToSee(gap: Gap, isDump: boolean, snapshot: Snapshot): Part[] {
  if (isLiveRead(snapshot.evidence)) return paragraph(`I could not read ${gap.what} in the cluster.`);
  const other = isDump ? "state dump" : "output, or a state dump";
  return [...paragraph(`What I have does not show ${gap.what}. Send me this ${other}:`), ...gapCommand(gap)];
}

/** More about a pod that was diagnosed. Declines, with no body, where the evidence has nothing to add. */
export function answerFollowUp(snapshot: Snapshot, { target = {}, text, wants }: Question<"follow-up">): Answer {
  const pod = podsInSight(snapshot, target).find(({ name }) => name === target.name) ?? tracedPod(snapshot, target);
  if (!pod) return plainAnswer("declined");
  const situation = situationOf(snapshot, pod);
  const waits = isHeld(snapshot, pod);
  const diagnosis = waits
    ? walk(situation)
    : { situation, built: snapshot, blockers: [], warnings: [], passed: [], missing: [] };
  const asked: FollowUp = { queue: situation.task.application?.queue, ...diagnosis, words: text };
  // "Who is in the way?" asks for the cause itself, where that is no want of room.
  const isOfCause =
    wants === "detail" || (wants === "holders" && asked.blockers.length > 0 && !asked.blockers.some(isOfRoom));
  const isDetail = wants === undefined || isOfCause;
  if (!waits && !isDetail) return plainAnswer("declined");

  const facts = isDetail ? factsAskedFor(asked, isOfCause) : [WHOLE[wants]];
  const told = facts.map((fact) => ({ fact, parts: fact.tell(asked) }));
  const gap = told.find(({ fact, parts }) => fact.gap && parts.length === 0)?.fact.gap?.(snapshot);
  const blocks = [tellRuledOut(asked, facts), ...told.map(({ parts }) => parts), isOfCause ? tellCause(asked) : []];
  const ending = gap && wants ? askToSee(gap, facts.includes(HOLDERS), snapshot) : note(describeEvidence(snapshot));
  const body: Part[] = [];
  for (const parts of blocks)
    if (partsToText([...body, ...parts, ...ending]).length <= LONGEST_REPLY) body.push(...parts);
  if (gap && wants) return { ...plainAnswer("needs-evidence", ...body, ...ending), notChecked: [gap] };
  return body.length > 0 ? plainAnswer("answered", ...body, ...ending) : plainAnswer("declined");
}
