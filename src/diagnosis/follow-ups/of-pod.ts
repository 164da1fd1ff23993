import type { Part } from "../../model/answer.ts";
import { list, paragraph } from "../../model/parts.ts";
import { counted, formatDuration, listed } from "../../model/phrases.ts";
import { isHidden } from "../../model/pod.ts";
import { YUNIKORN_PREFIX } from "../../model/pod-identity.ts";
import { formatResources } from "../../model/quantity.ts";
import { hasTrait } from "../../model/rules.ts";
import { gangPolicyOf, gangSize, taskGroupNameOf, taskGroupsOf } from "../../model/task-groups.ts";
import { ageOf } from "../answers/unexplained.ts";
import { type FixPlan, planFixes } from "../fixes.ts";
import { withoutGangWait } from "../gates/cause.ts";
import { hiddenBulk } from "../gates/demand.ts";
import type { Diagnosis } from "../gates/walk.ts";
import { type FollowUp, scarceResource } from "./follow-up.ts";

const USER_INFO = `${YUNIKORN_PREFIX}user.info`;

export function tellUser({ situation: { task } }: FollowUp): Part[] {
  if (isHidden(task.pod, "spec") && !task.application) return [];
  const { user, groups } = task.identity;
  return paragraph(
    `The pod runs as user ${user}${groups.length > 0 ? `, in the ${groups.length > 1 ? "groups" : "group"} ${listed(groups, 5)}` : ""}.`,
    USER_INFO in task.pod.annotations &&
      `That is from its annotation ${USER_INFO}, which the admission controller fills in with whoever created the pod or its workload.`,
  );
}

export function tellNames({ situation: { task } }: FollowUp): Part[] {
  const { pod, applicationId } = task;
  const isIdKnown = task.application !== undefined || !isHidden(pod, "spec");
  return paragraph(
    `Pod ${pod.name} is in the namespace ${pod.namespace}${isIdKnown ? `, and belongs to the application ${applicationId}` : ""}.`,
    pod.nodeName !== undefined && `It is on node ${pod.nodeName}.`,
  );
}

export function tellClaims({ situation: { task } }: FollowUp): Part[] {
  const { claims = [], namespace } = task.pod;
  return paragraph(
    claims.length > 0 && `It mounts ${listed(claims)}, which must be in its own namespace, ${namespace}.`,
  );
}

export function tellSize(asked: FollowUp): Part[] {
  const { situation, blockers } = asked;
  const { size, reported } = situation.task;
  const requested = size.size > 0 ? size : reported.quota?.requested;
  const smaller = blockers.flatMap((cause) => cause.remedies()).find(({ lowersRequestTo }) => lowersRequestTo);
  return paragraph(
    requested && `The pod requests ${formatResources(requested)}.`,
    hiddenBulk(situation, scarceResource(asked)),
    smaller && `The room that is left would take a request of at most ${smaller.lowersRequestTo}.`,
  );
}

export function tellAge(asked: FollowUp): Part[] {
  const age = ageOf(asked);
  return paragraph(age !== undefined && `It was ${formatDuration(age)} old when this was read.`);
}

export function tellPriority({ situation: { task } }: FollowUp): Part[] {
  const priority = task.ask?.priority ?? task.pod.priority;
  return paragraph(priority !== undefined && `Its priority is ${priority}.`);
}

export function tellRelease({ situation: { snapshot } }: FollowUp): Part[] {
  return paragraph(snapshot.evidence.release && `This is YuniKorn ${snapshot.evidence.release}.`);
}

function describeTimeout({ situation: { task } }: Diagnosis): string | false {
  const { annotations } = task.pod;
  const { hard, timeoutSeconds } = gangPolicyOf(annotations);
  const then = hard
    ? "the style being Hard, the application fails"
    : "the style being Soft, its pods are scheduled one by one, without the gang; `gangSchedulingStyle=Hard` in the annotation `yunikorn.apache.org/schedulingPolicyParameters` would make it fail instead";
  return (
    taskGroupsOf(annotations) !== undefined &&
    `The placeholders time out ${timeoutSeconds} seconds after the first of them is placed. Then, ${then}.`
  );
}

export function tellGang(asked: FollowUp): Part[] {
  const { pod, application } = asked.situation.task;
  const { groups = [], cut } = taskGroupsOf(pod.annotations) ?? {};
  if (groups.length === 0) return [];
  const lines = groups.map(({ name, minMember, minResource }) => {
    const placed = application?.allocations.filter(({ placeholder, taskGroup }) => placeholder && taskGroup === name);
    return `${name}: ${counted(minMember, "member")} of ${formatResources(minResource)}${placed ? `, with ${counted(placed.length, "placeholder")} placed` : ""}`;
  });
  const own = taskGroupNameOf(pod.annotations);
  return [
    ...list(
      `The gang needs ${cut ? "at least " : ""}${formatResources(gangSize(groups))} at once, in these task groups:`,
      lines,
      6,
    ),
    ...paragraph(own !== undefined && `The pod names the group ${own}.`, describeTimeout(asked)),
  ];
}

/** What comes of doing nothing. */
export function tellWait(asked: Diagnosis, plan?: FixPlan): Part[] {
  const causes = withoutGangWait(asked.blockers);
  const lasting = causes.find((cause) => !hasTrait(cause, "lacksRoom") && !hasTrait(cause, "passes"));
  if (causes.length === 0 || (lasting && hasTrait(lasting, "vague")))
    return paragraph("I cannot tell whether waiting will do, as I do not know what holds it.", describeTimeout(asked));
  if (lasting) {
    const [fix] = lasting.remedies();
    return paragraph(
      `Waiting will not help: ${lasting.because}, and that does not pass by itself.`,
      asked.situation.task.pod.phase === "Failed"
        ? "A failed pod is never tried again."
        : "The pod stays Pending until that is changed.",
      fix && `${fix.summary}.`,
    );
  }
  const {
    waiting: wait,
    standstills: [standstill],
  } = plan ?? planFixes(asked);
  if (standstill) {
    const [fix] = standstill.remedies();
    const lead = hasTrait(standstill, "deadlock") ? "Waiting will not help" : "Waiting may not help";
    return paragraph(`${lead}, since ${standstill.because}.`, ...standstill.explain(), fix && `${fix.summary}.`);
  }
  return paragraph(
    "It starts by itself once enough running work ends: the scheduler keeps trying, and you need not submit it again. I cannot tell when that work will end.",
    causes.some(({ rule }) => rule === "held-by-quota") &&
      "That holds only if the pod alone fits under the max, which this evidence does not show.",
    wait && `${wait.summary}.`,
    describeTimeout(asked) || "It waits without a time limit.",
  );
}

export function tellPorts({ situation: { task } }: FollowUp): Part[] {
  const ports = task.pod.hostPorts?.map(({ port, protocol }) => `${port}/${protocol}`) ?? [];
  return paragraph(ports.length > 0 && `On its node it needs the host port ${listed(ports)}.`);
}
