import { excerpt, listed } from "../../../model/phrases.ts";
import { QUEUE_KEY } from "../../../model/pod-identity.ts";
import type { LimitHolder } from "../../../model/queue-config.ts";
import { isAtLeast } from "../../../model/release.ts";
import { parentOf, RECOVERY_QUEUE } from "../../../model/scheduler.ts";
import { withoutWithheld } from "../../../model/scope.ts";
import { canStandInAcl } from "../../../queue-config/checks/names.ts";
import type { Placement, Refusal } from "../../../queue-config/placement/place.ts";
import { likelyMeant, openQueues } from "../../snapshot/placement.ts";
import type { Situation } from "../../snapshot/situation.ts";
import { resubmitted } from "../../snapshot/suppose.ts";
import { whyAnonymous, whyShared } from "../admission.ts";
import { blocker, type Cause, type Remedy, warning } from "../cause.ts";

function submitTo({ snapshot }: Situation, queue: string): Remedy {
  const label = isAtLeast(snapshot.release, "1.6") ? QUEUE_KEY : "queue";
  return {
    summary: `Submit it to ${queue} as a new application, with the label ${label}=${queue}`,
    steps: ["resubmit"],
    isResubmission: true,
    trial: (situation) => resubmitted(situation, queue),
  };
}

/** The first few that are open to the user. Each is tried, and told only if the pod would start there. */
export function otherQueues(situation: Situation, near: string): Remedy[] {
  return openQueues(situation, near)
    .filter(({ path }) => path !== near)
    .slice(0, 5)
    .map(({ path }) => ({ ...submitTo(situation, path), onlyIfEnough: true }));
}

function nearestQueue(situation: Situation, near: string): Remedy | undefined {
  const [nearest] = openQueues(situation, near);
  return nearest && submitTo(situation, nearest.path);
}

function describeRefusal({ rule, reason, queue: path = "", error }: Refusal): string {
  const queue = withoutWithheld(path);
  const effect = {
    "not-found": `gives ${queue}, which does not exist`,
    parent: `gives ${queue}, which is a parent`,
    acl: `gives ${queue}, whose ACL refuses the user`,
    draining: `gives ${queue}, which is draining`,
    filtered: "has a filter that leaves this user out",
    "no-value": "has no queue name to work from",
    error: `fails: ${error}`,
  }[reason];
  return `${rule === "default" ? "the fallback" : `rule ${rule}`} ${effect}`;
}

function otherRules(refusals: Refusal[], told: Refusal): string | false {
  const others = refusals.filter(({ rule, queue }) => rule !== told.rule || queue !== told.queue);
  return others.length > 0 && `Nothing else takes it: ${listed(others.map(describeRefusal))}.`;
}

function notFound(situation: Situation, queue: string, others: string | false): Cause {
  const meant = likelyMeant(situation, queue);
  const canAdd = situation.snapshot.queues?.get(parentOf(queue))?.isLeaf === false;
  const add: Remedy = { summary: `Add queue ${queue}`, config: [{ set: "new-leaf", queue }], steps: ["resubmit"] };
  return blocker(
    "queue-not-found",
    `queue ${queue} does not exist`,
    () => [
      `No placement rule creates it.${meant ? ` Did you mean ${meant}?` : ""}`,
      queue.includes("_dot_") && "A name that does not start with root. is one level, and its dots become _dot_.",
      others,
    ],
    () => [meant ? submitTo(situation, meant) : nearestQueue(situation, queue), canAdd && add],
  );
}

function aclDenied(situation: Situation, queue: string, others: string | false): Cause {
  const { snapshot, task } = situation;
  const { user, groups } = task.identity;
  const guard = [queue, parentOf(queue), "root"].find((path) => snapshot.configured.has(path)) ?? "root";
  const candidates: LimitHolder[] = [
    { kind: "user", name: user },
    ...groups.map((name): LimitHolder => ({ kind: "group", name })),
  ];
  const holder = candidates.find(({ kind, name }) => canStandInAcl(kind, name));
  const anonymous = user === "nobody" ? whyAnonymous(snapshot, task.pod.namespace) : undefined;
  const acl = snapshot.configured.get(guard)?.submitAcl;
  return blocker(
    "acl-denied",
    `user ${user} may not submit to ${queue}`,
    () => [
      `No submitacl or adminacl from there up to root names ${user}${groups.length > 0 ? `, or group ${listed(groups, 3, "or")}` : ", who has no groups"}.`,
      user === "nobody" &&
        `The pod carries no user information${anonymous ? `. ${anonymous.sentence}` : ", which the admission controller would add."}`,
      !canStandInAcl("user", user) && "An ACL cannot hold this user's name: the scheduler drops it without a warning.",
      acl && `The submitacl of ${guard} is "${excerpt(acl, 120)}".`,
      others,
    ],
    () => [
      anonymous?.remedy,
      holder && {
        summary: `Let ${holder.kind} ${holder.name} submit to ${guard}`,
        config: [{ set: "submit-access", queue: guard, holder }],
        steps: ["resubmit"],
        risk: user === "nobody" ? "That admits every pod without user information." : undefined,
      },
      ...otherQueues(situation, queue),
    ],
  );
}

/** The scheduler gives one text, "no placement rule matched", for all of these. */
export function refusedPlacement(situation: Situation, refusals: Refusal[], refusal: Refusal | undefined): Cause {
  const queue = refusal?.queue ?? "root";
  const others = refusal !== undefined && otherRules(refusals, refusal);
  switch (refusal?.reason) {
    case "not-found":
      return notFound(situation, queue, others);
    case "acl":
      return aclDenied(situation, queue, others);
    case "parent":
      return blocker(
        "queue-is-parent",
        `${queue} is a parent queue`,
        () => ["Applications run only in leaf queues.", others],
        () => [nearestQueue(situation, queue)],
      );
    case "draining":
      return blocker(
        "queue-draining",
        `queue ${queue} is draining`,
        () => ["It was removed from queues.yaml. What runs there may finish, but it takes nothing new.", others],
        () => [
          nearestQueue(situation, queue),
          {
            summary: `Put ${queue} back in queues.yaml`,
            config: [{ set: "new-leaf", queue }],
            steps: ["resubmit"],
            risk: "It comes back without the limits that it had.",
          },
        ],
      );
    default:
      return blocker(
        "placement-no-match",
        "no placement rule gives it a queue",
        () => [`In order: ${listed(refusals.map(describeRefusal), 5)}.`],
        () => [...otherQueues(situation, queue), { summary: "Change the placement rules", steps: ["resubmit"] }],
      );
  }
}

export const HIDDEN_BY_REJECTION =
  "That text stands for a queue that is missing, a parent, or draining, and for an ACL that refuses the user.";

export function applicationRejected({ snapshot }: Situation, message: string, wouldBePlaced: boolean): Cause {
  const hidesCause = message.includes("no placement rule matched") || message.includes("failed to find queue");
  return blocker(
    "application-rejected",
    "the scheduler refused its application",
    () => [
      message && `It said: "${excerpt(message, 300)}"`,
      wouldBePlaced && !message.endsWith("...")
        ? "The placement rules would take it now, so they may have changed since."
        : hidesCause &&
          `${HIDDEN_BY_REJECTION} ${snapshot.config ? "The pod's labels and annotations" : "The configuration"} would tell which.`,
    ],
    () => [
      wouldBePlaced && { summary: "Submit it again", steps: ["resubmit"], isResubmission: true, trial: resubmitted },
    ],
  );
}

/** The pod names one queue and waits in another. */
export function queueDiffers(situation: Situation, actual: string, named: string, now: Placement | undefined): Cause {
  const refusal = now?.refusals.find(({ rule }) => rule === "provided");
  const meant = refusal?.reason === "not-found" ? likelyMeant(situation, named) : undefined;
  const why = (): string => {
    if (!now) return "either the placement rules or an earlier pod of its application chose the queue";
    if (now.queue !== actual)
      return `it joined application ${situation.task.applicationId}, which keeps the queue that its first pod got`;
    const placer = now.rule ? `rule ${now.rule} placed it` : "it fell back to root.default";
    return `${refusal ? describeRefusal(refusal) : "the rules do not go by the label first"}, so ${placer}`;
  };
  const { snapshot, task } = situation;
  const shared = () =>
    now?.queue === actual ? undefined : whyShared(snapshot, task.pod.namespace, task.applicationId);
  const target = meant ?? (now?.queue === named ? named : undefined);
  return warning(
    "queue-differs",
    `it is in ${actual}, not ${named}`,
    () => [
      `The pod names ${named} but is in ${actual}: ${why()}.${meant ? ` Did you mean ${meant}?` : ""}`,
      shared()?.sentence,
    ],
    () => (target ? [{ ...submitTo(situation, target), ...shared()?.remedy }] : []),
  );
}

export function inRecoveryQueue({ snapshot, task }: Situation): Cause | undefined {
  if (task.application?.queue !== RECOVERY_QUEUE) return undefined;
  const named = task.requestedQueue?.toLowerCase();
  const isGone = named?.startsWith("root.") && snapshot.queues && !snapshot.queues.has(named);
  return warning(
    "recovery-queue",
    `its application is in ${RECOVERY_QUEUE}, where no queue's max holds it`,
    () => [
      `When the scheduler last started, the application was already running and no placement rule gave it a queue${named ? `. It names ${named}${isGone ? ", which no longer exists" : ""}` : ""}.`,
      "Its later pods go there too, and count against no queue but root.",
    ],
    () => [
      {
        summary: `Let it finish, or submit it again to a queue that takes it. To move it while it runs, ${isGone ? `put ${named} back` : "mend the rules or the ACL"} and restart the scheduler`,
      },
    ],
  );
}
