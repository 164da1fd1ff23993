import { present } from "../../../model/collections.ts";
import { isPlaceholder } from "../../../model/pod-identity.ts";
import { fitsIn, scaleResources, shortIn, sumResources } from "../../../model/resources.ts";
import { hasTrait } from "../../../model/rules.ts";
import { type TaskGroup, type TaskGroupsAnnotation, taskGroupNameOf } from "../../../model/task-groups.ts";
import { sortPolicyOf } from "../../snapshot/queues.ts";
import { hasSaid } from "../../snapshot/reported.ts";
import { queueShortages } from "../../snapshot/shortage.ts";
import type { Situation } from "../../snapshot/situation.ts";
import { resubmitted } from "../../snapshot/suppose.ts";
import { asWarning, blockersOf, type Cause, type GateResult, joinResults, onBehalfOf } from "../cause.ts";
import { checkNodes } from "../nodes/check.ts";
import { GANG_REJECTION, rejectionOf } from "../placement/check.ts";
import { isLegacy } from "../queue-limits/check.ts";
import { checkQuotas, checkRoom } from "../room.ts";
import {
  constraintsDiffer,
  gangExceedsMax,
  gangNeedsFifo,
  gangTimedOut,
  gangWaiting,
  invalidTaskGroups,
  memberTooLarge,
  strandsLargeMembers,
  unknownTaskGroup,
} from "./causes.ts";
import {
  occupy,
  placeholderSize,
  sizeOfPlaceholders,
  taskGroupsFor,
  type UnplacedGroup,
  unplacedGroupsOf,
} from "./placeholders.ts";
import { hasTimedOutHard, hasTimedOutSoft } from "./reported.ts";

/** How the pod fails to match its task group, which matters only if it then finds no room of its own. */
function mismatchOf(situation: Situation, { groups, cut }: TaskGroupsAnnotation): Cause | undefined {
  const { pod, size, application } = situation.task;
  const name = taskGroupNameOf(pod.annotations);
  if (name === undefined) return undefined;
  const group = groups.find((one) => one.name === name);
  if (group) {
    const over = shortIn(placeholderSize(situation, group), size);
    return over.length > 0 ? memberTooLarge(situation, group, over) : undefined;
  }
  const known = application?.placeholders.map(({ taskGroup }) => taskGroup) ?? [];
  if (known.includes(name) || (cut && known.length === 0)) return undefined;
  return unknownTaskGroup(name, cut ? known : groups.map((one) => one.name));
}

function withRoomToSpare({ snapshot }: Situation, mismatch: Cause): Cause {
  return mismatch.rule === "gang-member-too-large" && strandsLargeMembers(snapshot.release)
    ? mismatch
    : asWarning(mismatch);
}

/** The two tests that reject a gang when it is submitted. */
function checkAdmission(situation: Situation, leaf: string, groups: TaskGroup[]): Cause[] {
  const { snapshot } = situation;
  const policy = sortPolicyOf(snapshot.queues?.get(leaf));
  const need = sizeOfPlaceholders(situation, groups);
  const shortages = queueShortages(snapshot, leaf, need).filter((shortage) => !isLegacy(shortage));
  return present(
    policy === "fair" && gangNeedsFifo(situation, leaf, policy),
    shortages.some((one) => one.need > one.max) && gangExceedsMax(situation, leaf, groups, shortages),
  );
}

/** A placeholder's own fixes belong in its task group, where the trial of a changed pod cannot follow. */
function ofTaskGroup(cause: Cause, group: string): Cause {
  return {
    ...onBehalfOf(`a placeholder of ${group}`, cause),
    remedies: () =>
      cause.remedies().flatMap((remedy) => {
        if (!remedy.changesPod) return remedy;
        const summary = `${remedy.summary}. The same must go into task group ${group}`;
        return remedy.onlyIfEnough ? [] : { ...remedy, summary, trial: undefined };
      }),
  };
}

/** Quotas and nodes for several groups of pods that must all fit at once. `tell` rewords what the nodes say of one group. */
export function checkTogether(
  situation: Situation,
  leaf: string | undefined,
  unplaced: readonly UnplacedGroup[],
  who: string,
  tell: (cause: Cause, group: string) => Cause = (cause) => cause,
): GateResult {
  const need = sumResources(unplaced.map(({ lacking, placeholder }) => scaleResources(placeholder.size, lacking)));
  const quotas = checkQuotas(situation, leaf, { need, who, isGang: true });
  let { snapshot } = situation;
  const searches = unplaced.map((one) => {
    const search = checkNodes({ snapshot, task: one.placeholder }, { count: one.lacking });
    if (snapshot.hosts && search.usable) snapshot = { ...snapshot, hosts: occupy(snapshot.hosts, search.usable, one) };
    return { ...search, causes: search.causes.map((cause) => tell(cause, one.group)) };
  });
  return joinResults(quotas, ...searches);
}

function checkPlaceholders(situation: Situation, leaf: string | undefined, unplaced: UnplacedGroup[]): GateResult {
  const own = checkNodes(situation, { ignoresRoom: true });
  return joinResults(checkTogether(situation, leaf, unplaced, "The gang still", ofTaskGroup), { ...own, passed: [] });
}

function checkMember(situation: Situation, leaf: string | undefined, mismatch: Cause | undefined): GateResult {
  const { pod, size, application, ask } = situation.task;
  const group = ask?.taskGroup ?? taskGroupNameOf(pod.annotations);
  const own = application?.allocations.filter((one) => one.placeholder && one.taskGroup === group) ?? [];
  const replaceable = own.filter(({ resources }) => fitsIn(resources, size));
  if (replaceable.length > 0) {
    const search = checkNodes(situation, { ignoresRoom: true });
    const isUsable = search.usable?.some(({ name }) => replaceable.some(({ nodeName }) => nodeName === name)) ?? true;
    if (isUsable) return search;
    return joinResults(checkNodes(situation, {}), { causes: [constraintsDiffer(group ?? "", own.length)] });
  }
  const room = checkRoom(situation, leaf);
  if (!mismatch) return room;
  const lacksRoom = blockersOf(room).some((cause) => hasTrait(cause, "lacksRoom"));
  return joinResults(
    { causes: [lacksRoom || situation.task.reported.quota ? mismatch : withRoomToSpare(situation, mismatch)] },
    room,
  );
}

/** Quotas and nodes for a member of a gang. Nothing for any other pod. */
export function checkGang(situation: Situation, leaf: string | undefined): GateResult | undefined {
  const { task } = situation;
  if (isPlaceholder(task.pod) || task.ask?.placeholder) return undefined;
  const annotation =
    taskGroupsFor(situation) ?? (task.application?.placeholders.length ? { groups: [], cut: true } : undefined);
  if (!annotation) return undefined;
  if (annotation.error)
    return joinResults({ causes: [invalidTaskGroups(annotation.error)] }, checkRoom(situation, leaf));
  if (hasTimedOutSoft(task))
    return joinResults({ causes: [gangTimedOut(situation, false)] }, checkRoom(situation, leaf));

  const timedOut = hasTimedOutHard(task);
  const rejection = rejectionOf(task);
  const hasPlaceholders = situation.snapshot.lookups.podsOfApplication(task.applicationId).some(isPlaceholder);
  const hasBegun = task.application || hasPlaceholders || hasSaid(task.reported, /placeholder|is queued/);
  const isFresh = task.resubmitted || timedOut || rejection !== undefined || !hasBegun;
  const mismatch = mismatchOf(situation, annotation);
  const groups = annotation.cut ? [] : annotation.groups;
  const unplaced = unplacedGroupsOf(timedOut ? resubmitted(situation) : situation, groups, isFresh);
  if (!isFresh && unplaced.length === 0) return checkMember(situation, leaf, mismatch);

  const mayBeRejected =
    isFresh && !timedOut && (rejection === undefined || GANG_REJECTION.test(rejection) || !rejection.includes(":"));
  const refusals = mayBeRejected && leaf !== undefined ? checkAdmission(situation, leaf, groups) : [];
  const rest =
    unplaced.length > 0 ? checkPlaceholders(situation, leaf, unplaced) : { causes: [], missing: ["pod-spec" as const] };
  const isOutgrown = refusals.some(({ rule }) => rule === "gang-exceeds-queue-max");
  const causes = present(
    timedOut && gangTimedOut(situation, true),
    !isFresh && gangWaiting(situation, unplaced),
    ...refusals,
    ...rest.causes.filter(({ rule }) => !isOutgrown || rule !== "queue-full"),
    mismatch && withRoomToSpare(situation, mismatch),
  );
  return { ...rest, causes };
}
