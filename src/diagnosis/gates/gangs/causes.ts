import { closest } from "fastest-levenshtein";
import { counted, formatDuration, listed } from "../../../model/phrases.ts";
import { formatAmount, formatResource, formatResources } from "../../../model/quantity.ts";
import { isAtLeast, type Release } from "../../../model/release.ts";
import { amountOf, type Resources } from "../../../model/resources.ts";
import { GROUP_NAME_KEY, gangPolicyOf, type TaskGroup } from "../../../model/task-groups.ts";
import type { Shortage } from "../../snapshot/shortage.ts";
import type { Situation } from "../../snapshot/situation.ts";
import { resubmitted, withPod, withSize } from "../../snapshot/suppose.ts";
import { sortFifo } from "../applications.ts";
import { asWarning, blocker, type Cause, warning } from "../cause.ts";
import { hiddenBulk } from "../demand.ts";
import { otherQueues } from "../placement/causes.ts";
import { describeSource, raiseToFit } from "../queue-limits/raise-max.ts";
import type { UnplacedGroup } from "./placeholders.ts";

export function gangWaiting({ task }: Situation, unplaced: UnplacedGroup[]): Cause {
  const lacks = unplaced.map(
    ({ group, lacking, members, placeholder }) =>
      `${group} lacks ${lacking} of its ${members} (${formatResources(placeholder.size)} each)`,
  );
  const holdsNothing = task.application?.allocations.length === 0;
  const timeout = formatDuration(gangPolicyOf(task.pod.annotations).timeoutSeconds * 1000);
  return blocker("gang-waiting", "its gang's placeholders are not all placed", () => [
    `No real pod starts until they are${lacks.length > 0 ? `, and task group ${listed(lacks)}` : ""}.`,
    holdsNothing && `The timeout of ${timeout} starts only with the first placed one, so it may never fire.`,
  ]);
}

export function gangExceedsMax(situation: Situation, leaf: string, groups: TaskGroup[], all: Shortage[]): Cause {
  const outgrown = all.filter(({ need, max }) => need > max);
  const [first] = outgrown;
  const { queue = leaf, resource = "" } = first ?? {};
  const sum = groups.map(
    (one) => `${one.minMember} × ${formatAmount(resource, amountOf(one.minResource, resource))} for ${one.name}`,
  );
  const cause = blocker(
    "gang-exceeds-queue-max",
    `its gang needs more ${resource} than queue ${queue} may ever use`,
    () => [
      first &&
        `The task groups add up to ${formatResource(resource, first.need)}${resource === "pods" || sum.length === 0 ? "" : ` (${listed(sum)})`}, and the max of ${queue} is ${formatAmount(resource, first.max)}.`,
      describeSource(situation, queue),
    ],
    () => [
      { ...raiseToFit(situation, all), steps: ["resubmit"] },
      { summary: "Lower minMember or minResource until the gang fits", steps: ["resubmit"] },
      ...otherQueues(situation, leaf),
    ],
  );
  return { ...cause, shortages: outgrown };
}

export function gangNeedsFifo(situation: Situation, leaf: string, policy: string): Cause {
  return blocker(
    "gang-needs-fifo",
    `queue ${leaf} takes no gangs`,
    () => [`It sorts applications ${policy}, and gang scheduling works only in a queue that sorts fifo.`],
    () => [sortFifo(leaf, ["resubmit"]), ...otherQueues(situation, leaf)],
  );
}

export function gangTimedOut({ task }: Situation, isHard: boolean): Cause {
  const { timeoutSeconds } = gangPolicyOf(task.pod.annotations);
  const waited = `Its placeholders were not all placed within placeholderTimeoutInSeconds=${timeoutSeconds}`;
  const summary = "Give it a longer placeholderTimeoutInSeconds, or gangSchedulingStyle=Soft if it can start short";
  const cause = blocker(
    "gang-timed-out",
    "its gang timed out",
    () => [
      isHard
        ? `${waited}, and with gangSchedulingStyle=Hard that fails the application.`
        : `${waited}. The style is Soft, so they were released and the pods now go one by one.`,
    ],
    () => [isHard && { summary, steps: ["resubmit"] }],
  );
  return isHard ? cause : asWarning(cause);
}

/** The placeholder that is dropped for being too small goes uncounted, so the pod waits for it for ever. */
export function strandsLargeMembers(release: Release | undefined): boolean {
  return !isAtLeast(release, "1.6.1");
}

export function againstMinResource(size: Resources, { minResource }: TaskGroup, name: string): string {
  return `${formatResource(name, amountOf(size, name))} against ${formatAmount(name, amountOf(minResource, name))}`;
}

export function memberTooLarge(situation: Situation, group: TaskGroup, resources: string[]): Cause {
  const { size } = situation.task;
  const comparisons = resources.map((name) => againstMinResource(size, group, name));
  const reserved = new Map(resources.map((name) => [name, amountOf(group.minResource, name)]));
  return blocker(
    "gang-member-too-large",
    `it is larger than the placeholders of task group ${group.name}`,
    () => [
      `It asks for ${listed(comparisons)} in the group's minResource, so it cannot take a placeholder's place.`,
      strandsLargeMembers(situation.snapshot.release)
        ? "Before 1.6.1 it then waits however much room there is (YUNIKORN-2926)."
        : "It needs room of its own.",
      hiddenBulk(situation, resources[0] ?? ""),
    ],
    () => [
      {
        summary: `Make the pod match its task group: request at most ${formatResources(reserved)}`,
        steps: ["resubmit"],
        lowersRequestTo: formatResources(reserved),
        trial: (tried) => resubmitted(withSize(tried, reserved)),
      },
      { summary: `Raise minResource of ${group.name} to ${formatResources(size)}`, steps: ["resubmit"] },
    ],
  );
}

export function unknownTaskGroup(name: string, groups: string[]): Cause {
  const meant = groups.length > 0 ? (groups.find((group) => name.includes(group)) ?? closest(name, groups)) : undefined;
  return blocker(
    "gang-unknown-task-group",
    `it names task group ${name}, which its application does not define`,
    () => [
      `The ${groups.length === 1 ? "one group is" : "groups are"} ${listed(groups, 5)}. No placeholder is the pod's, so it needs room beside all of them.`,
    ],
    () => [
      {
        summary: "Name one of those groups",
        snippet: meant && `${GROUP_NAME_KEY}: ${JSON.stringify(meant)}`,
        steps: ["resubmit"],
        trial: (tried) =>
          resubmitted(
            withPod(tried, { annotations: { ...tried.task.pod.annotations, [GROUP_NAME_KEY]: meant ?? "" } }),
          ),
      },
    ],
  );
}

export function invalidTaskGroups(error: string): Cause {
  return warning(
    "gang-annotation-invalid",
    "its task-groups annotation cannot be read",
    () => [`Its task-groups annotation is ignored, so it runs without a gang: ${error}.`],
    () => [{ summary: "Correct the annotation", steps: ["resubmit"] }],
  );
}

export function constraintsDiffer(group: string, placeholders: number): Cause {
  return warning(
    "gang-constraints-differ",
    "its placeholders stand on nodes that it cannot use",
    () => [`It cannot use the nodes of the ${counted(placeholders, "placeholder")} of task group ${group}.`],
    () => [{ summary: "Give the task group the pod's nodeSelector, tolerations and affinity", steps: ["resubmit"] }],
  );
}
