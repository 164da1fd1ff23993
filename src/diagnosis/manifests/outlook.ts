import { distinct, present } from "../../model/collections.ts";
import { listed } from "../../model/phrases.ts";
import { type Pod, podKey } from "../../model/pod.ts";
import { type Identity, requestedQueueOf } from "../../model/pod-identity.ts";
import { podSize } from "../../model/pod-size.ts";
import type { PodTemplate } from "../../model/pod-template.ts";
import { fitsIn, NO_RESOURCES } from "../../model/resources.ts";
import { hasTrait } from "../../model/rules.ts";
import { queuesAbove, requestedPath } from "../../model/scheduler.ts";
import { GROUPS_KEY } from "../../model/task-groups.ts";
import { blockersOf, type Cause, type Missing, onBehalfOf, oncePerRule } from "../gates/cause.ts";
import { checkTogether } from "../gates/gangs/check.ts";
import { placeholderSize, type UnplacedGroup, unplacedGroupsOf } from "../gates/gangs/placeholders.ts";
import { dependsOnNeighbours } from "../gates/nodes/neighbours.ts";
import { limitsUsers } from "../gates/user-limits.ts";
import { walk } from "../gates/walk.ts";
import { placeNow } from "../snapshot/placement.ts";
import { NOTHING_REPORTED } from "../snapshot/reported.ts";
import { type Situation, situationOf } from "../snapshot/situation.ts";
import { isOwnQueue, type Snapshot } from "../snapshot/snapshot.ts";
import { groupOf, type Plan, podsAtStart } from "./plan.ts";
import { playedOf } from "./played.ts";
import { admitsSomeone, goesByUser } from "./submitter.ts";

/** What would come of submitting a workload now. */
export interface Outlook {
  /** With `part`, its first pod or its gang starts and other pods wait. `open` is no blocker, and no certainty either. */
  fate: "rejected" | "never" | "waits" | "part" | "open" | "preempts" | "starts";
  /** From the simulation, where the gates have no cause to tell. */
  clause?: string;
  queue?: string;
  /** It would be the same if all other work ended. */
  isLasting: boolean;
  mayPreempt: boolean;
  /** Gravest first. */
  blockers: Cause[];
  warnings: Cause[];
  missing: Missing[];
  /** What else keeps the fate from being sure. */
  unknown: string[];
}

interface Walked extends Pick<Outlook, "queue" | "blockers" | "warnings" | "missing"> {
  first: Situation;
  /** What holds the first pod, or the gang. */
  ofFirst: Cause[];
}

const NOBODY: Identity = { user: "nobody", groups: [] };

/** A claim that does not exist may be created with the workload. A narrow grant hides the labels that affinity goes by. */
function asFarAsKnown({ evidence, scope }: Snapshot, pod: Pod): Pod {
  const claims = pod.claims?.filter((name) => evidence.claims?.has(podKey({ ...pod, name })));
  const apart = scope.namespaces !== "all" && {
    affinity: { nodeAffinity: pod.affinity?.nodeAffinity },
    spread: undefined,
  };
  return { ...pod, claims, ...apart };
}

/** The pod of a new application, as the admission controller would hand it to the scheduler. */
function arriving(snapshot: Snapshot, plan: Plan, template: PodTemplate, identity: Identity): Situation {
  const { [GROUPS_KEY]: _, ...annotations } = template.pod.annotations;
  const isOfGang = plan.groups.length > 0 && (template === plan.templates[0] || groupOf(plan, template));
  const pod: Pod = {
    ...asFarAsKnown(snapshot, template.pod),
    name: template.role,
    schedulerName: "yunikorn",
    annotations: isOfGang ? { ...annotations, [GROUPS_KEY]: plan.definer?.pod.annotations[GROUPS_KEY] ?? "" } : {},
  };
  const { size, applicationId, requestedQueue } = situationOf(snapshot, { ...template.pod, name: pod.name }).task;
  const application = snapshot.applications.find(({ id }) => id === applicationId);
  return {
    snapshot,
    task: {
      pod,
      size,
      applicationId,
      application,
      requestedQueue,
      identity,
      reported: NOTHING_REPORTED,
      resubmitted: !application,
    },
  };
}

/** Pods that find no placeholder to replace. `situations` has one for each of the plan's templates. */
function beyondTheGang(plan: Plan, situations: readonly Situation[]): UnplacedGroup[] {
  const free = new Map(plan.groups.map((group) => [group, group.minMember]));
  return plan.templates.flatMap((template, at) => {
    const [situation, group, count] = [situations[at], groupOf(plan, template), podsAtStart(template) ?? 1];
    if (!situation) return [];
    const fits = group && fitsIn(placeholderSize(situation, group), podSize(template.pod, situation.snapshot.release));
    const replacing = fits ? Math.min(count, free.get(group) ?? 0) : 0;
    if (group) free.set(group, (free.get(group) ?? 0) - replacing);
    const lacking = count - replacing;
    return lacking > 0 ? { group: template.role, lacking, members: count, placeholder: situation.task } : [];
  });
}

function walkAll(snapshot: Snapshot, plan: Plan, identity: Identity, isQueueKnown: boolean): Walked | undefined {
  const seen = isQueueKnown ? snapshot : { ...snapshot, config: undefined, stored: undefined };
  const own = plan.templates.map((template) => arriving(seen, plan, template, identity));
  // The application's first pod decides the queue for all.
  const situations = own.map((one) => ({ ...one, task: { ...one.task, requestedQueue: own[0]?.task.requestedQueue } }));
  const [first, ...later] = situations.map((situation) => walk(situation));
  if (!first) return undefined;
  const beyond = beyondTheGang(plan, situations);
  // The gates judge one pod or one gang. A workload needs room for its placeholders and for every pod that replaces none.
  const all = [...unplacedGroupsOf(first.situation, plan.groups, true), ...beyond];
  const together = checkTogether(first.situation, first.queue, all, "The whole workload");
  const isSingle = plan.groups.length === 0 && beyond.length === 1 && beyond[0]?.lacking === 1;
  const ofAll = beyond.length === 0 || isSingle ? [] : blockersOf(together);
  const starting = plan.templates
    .slice(1)
    .flatMap((template, at) => (podsAtStart(template) === 0 ? [] : (later[at] ?? [])));
  const ofEach = [first, ...starting].flatMap(({ blockers, situation }, at) =>
    at === 0 ? blockers : blockers.map((cause) => onBehalfOf(situation.task.pod.name, cause)),
  );
  const isOutgrown = ofEach.some(
    ({ rule }) => rule === "gang-exceeds-queue-max" || rule === "request-exceeds-queue-max",
  );
  // Where room is short, the figures for the whole workload say more than one pod's.
  const forAll = ofAll.filter((cause) => hasTrait(cause, "lacksRoom") && !(isOutgrown && cause.rule === "queue-full"));
  const blockers = oncePerRule([
    ...ofEach.map((cause) => forAll.find(({ rule }) => rule === cause.rule) ?? cause),
    ...forAll,
  ]);
  return {
    first: first.situation,
    queue: first.queue,
    blockers,
    warnings: first.warnings.filter((cause) => !hasTrait(cause, "ofGang")),
    missing: distinct([...[first, ...later].flatMap(({ missing }) => missing), ...(together.missing ?? [])]),
    ofFirst: first.blockers,
  };
}

/** The cluster once everything that YuniKorn runs has ended. */
function emptied(snapshot: Snapshot): Snapshot {
  const idle = { allocated: NO_RESOURCES, runningApplications: 0, allocatingApplications: undefined };
  return {
    ...snapshot,
    evidence: { ...snapshot.evidence, userUsage: undefined, groupUsage: undefined },
    queues: snapshot.queues && new Map([...snapshot.queues].map(([path, queue]) => [path, { ...queue, ...idle }])),
    applications: [],
    hasAllApplications: true,
    hosts: snapshot.hosts?.map((host) => ({ ...host, available: host.capacity, reservedFor: [] })),
  };
}

function doubtsAbout(snapshot: Snapshot, plan: Plan, walked: Walked): string[] {
  const pods = plan.templates.map(({ pod }) => pod);
  const isNarrow = snapshot.scope.namespaces !== "all";
  const minds = (pod: Pod): boolean => dependsOnNeighbours(pod) || pod.hostPorts !== undefined;
  const mindsOthers =
    pods.some(minds) || plan.groups.some((group) => minds({ ...walked.first.task.pod, ...group, labels: {} }));
  const unseen = distinct(
    pods.flatMap((pod) => pod.claims?.filter((name) => !asFarAsKnown(snapshot, pod).claims?.includes(name)) ?? []),
  );
  const unlisted = distinct(pods.flatMap(({ priorityClass }) => priorityClass ?? [])).filter(
    (name) => snapshot.evidence.priorityClasses?.has(name) === false,
  );
  const { namespace } = walked.first.task.pod;
  const isCreated = walked.queue !== undefined && !snapshot.queues?.has(walked.queue);
  return present(
    mindsOthers && isNarrow && "how affinity, spread or host ports keep its pods apart",
    isNarrow &&
      snapshot.lookups.boundPods().some(({ affinity }) => affinity?.podAntiAffinity) &&
      "other pods' anti-affinity",
    unseen.length > 0 && `its volume claims (I do not see ${listed(unseen)}, which must exist by then)`,
    unlisted.length > 0 && `its PriorityClass (I do not see ${listed(unlisted)}, which must exist by then)`,
    isCreated &&
      !snapshot.evidence.namespaces?.has(namespace) &&
      `any quota in the annotations of namespace ${namespace}`,
    plan.workloads.some(({ isSuspended }) => isSuspended) && "when it is resumed",
  );
}

function isLasting(cause: Cause): boolean {
  return (["lacksRoom", "needsOtherNodes", "lasts"] as const).some((trait) => hasTrait(cause, trait));
}

/** Its sentences say that nothing is in use, which is supposed here and not known. */
function whenIdle(cause: Cause): Cause {
  if (!hasTrait(cause, "lacksRoom")) return cause;
  return { ...cause, explain: () => [`Suppose that nothing else runs. ${cause.explain()[0]}`] };
}

/** How far placement goes by a user who is not known. */
function placementOfAnyone(snapshot: Snapshot, { task }: Situation): { isQueueKnown: boolean; guarded?: string } {
  const placed = task.application ? undefined : placeNow(snapshot, task);
  const rules = placed ? (snapshot.config?.placementRules ?? []) : [];
  const tried = placed?.rule === undefined ? rules : rules.slice(0, placed.refusals.length + 1);
  const guarded = placed?.refusals.find(
    ({ reason, queue = "" }) => reason === "acl" && admitsSomeone(snapshot, queue),
  )?.queue;
  return { isQueueKnown: !tried.some(goesByUser) && !(guarded && placed?.queue !== undefined), guarded };
}

/** Takes every pod of a workload through the gates. Without an identity, whatever goes by the user is left open. */
export function outlookOf(snapshot: Snapshot, plan: Plan, identity: Identity | undefined): Outlook | undefined {
  const [template] = plan.templates;
  if (!template) return undefined;
  const requested = requestedQueueOf(template.pod, snapshot.release);
  const isOthers = requested !== undefined && !isOwnQueue(snapshot, requestedPath(requested));
  const { isQueueKnown, guarded } =
    identity || isOthers
      ? { isQueueKnown: !isOthers, guarded: undefined }
      : placementOfAnyone(snapshot, arriving(snapshot, plan, template, NOBODY));
  const [now, idle] = [snapshot, emptied(snapshot)].map((one) => walkAll(one, plan, identity ?? NOBODY, isQueueKnown));
  if (!now || !idle) return undefined;

  const holdsForAnyone = ({ rule }: Cause): boolean =>
    identity !== undefined ||
    !(rule === "user-quota" || rule === "user-max-applications" || (rule === "acl-denied" && guarded));
  const lasting = idle.queue === now.queue ? idle.blockers.filter(holdsForAnyone).filter(isLasting) : [];
  const current = now.blockers.filter(holdsForAnyone);
  const rejections = current.filter((cause) => hasTrait(cause, "rejects"));
  const holdsFirst = ({ ofFirst }: Walked): Cause[] => ofFirst.filter(holdsForAnyone);
  const isNever = holdsFirst(idle).some(isLasting) && lasting.length > 0;
  const atOnce = isNever ? [] : current.filter(({ rule }) => holdsFirst(now).some((cause) => cause.rule === rule));
  const blockers = oncePerRule([...rejections, ...atOnce, ...lasting.map(whenIdle), ...current]).filter(
    (cause) =>
      cause.rule !== "queue-full" ||
      atOnce.includes(cause) ||
      !lasting.some(({ rule }) => rule === "request-exceeds-queue-max"),
  );
  const { queue, warnings } = now;
  const hidesFile = !isQueueKnown && snapshot.usageFrom !== "nothing";
  const missing = now.missing.filter((part) => !hidesFile || (part !== "configuration" && part !== "queues"));
  const hasGuarantee = queuesAbove(snapshot.queues ?? new Map(), queue ?? "").some(({ guaranteed }) => guaranteed);
  const couldPreempt =
    hasGuarantee && !isNever && rejections.length === 0 && current.some((cause) => hasTrait(cause, "lacksRoom"));
  const known = plan.templates.map((one) => ({ ...one, pod: asFarAsKnown(snapshot, one.pod) }));
  const isPlayed = isQueueKnown && !guarded && missing.length === 0 && (blockers.length === 0 || couldPreempt);
  const played = isPlayed ? playedOf(snapshot, { ...plan, templates: known }, identity ?? NOBODY) : undefined;
  const mayPreempt = couldPreempt && (played?.mayPreempt ?? true);
  const isSettled = played?.fate === "preempts";
  const unknown = present(
    ...plan.unknown,
    isOthers && "the queue that it names, which I may not show while no work of your namespaces is in it",
    !isQueueKnown && !isOthers && "its queue, which depends on its user",
    isQueueKnown && guarded && `whether the ACL of ${guarded} admits its user`,
    !identity && queue !== undefined && limitsUsers(snapshot, queue) && "the limits of its user",
    mayPreempt && !played?.fate && "whether its queue's guarantee lets it preempt",
    ...(blockers.length === 0 || isSettled ? [...(played?.unknown ?? []), ...doubtsAbout(snapshot, plan, now)] : []),
  );
  const fates: Array<[Outlook["fate"], boolean]> = [
    ["rejected", rejections.length > 0],
    ["never", isNever],
    ["preempts", isSettled && unknown.length === 0],
    ["waits", holdsFirst(now).length > 0],
    ["part", blockers.length > 0],
    ["open", unknown.length + missing.length > 0],
  ];
  const fate = fates.find(([, holds]) => holds)?.[0] ?? played?.fate ?? "open";
  return {
    fate,
    clause: played?.clause,
    isLasting: lasting.length > 0,
    mayPreempt,
    queue,
    blockers,
    warnings,
    missing,
    unknown,
  };
}
