import { InputError } from "../../model/input-error.ts";
import { counted } from "../../model/phrases.ts";
import type { Pod } from "../../model/pod.ts";
import { APP_ID_KEY, applicationIdOf, type Identity, YUNIKORN_PREFIX } from "../../model/pod-identity.ts";
import { GROUPS_KEY } from "../../model/task-groups.ts";
import { type Plan, podsAtStart } from "../manifests/plan.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { MOST_SUBMITTED, type Submission } from "./forecast.ts";

export function podsIn({ templates }: Plan): number {
  return templates.reduce((sum, template) => sum + (podsAtStart(template) ?? 1), 0);
}

/** The pods of one application, as its controller and the admission controller would hand them to the scheduler. */
export function submissionsOf(
  snapshot: Snapshot,
  plan: Plan,
  identity: Identity | undefined,
  id?: string,
): Submission[] {
  if (podsIn(plan) > MOST_SUBMITTED) {
    throw new InputError(`I can play through at most ${counted(MOST_SUBMITTED, "new pod")} of one application.`);
  }
  const [first] = plan.templates;
  if (!first) return [];
  const application = id ?? applicationIdOf(first.pod, snapshot.release);
  const common = {
    [APP_ID_KEY]: application,
    [GROUPS_KEY]: (plan.groups.length > 0 && plan.definer?.pod.annotations[GROUPS_KEY]) || "[]",
    ...(identity && { [`${YUNIKORN_PREFIX}user.info`]: JSON.stringify(identity) }),
  };
  const name = plan.workloads[0]?.name ?? application;
  return plan.templates.flatMap((template, at) => {
    const labels = { ...template.pod.labels, ...(APP_ID_KEY in template.pod.labels && { [APP_ID_KEY]: application }) };
    const pod: Pod = { ...template.pod, labels, annotations: { ...template.pod.annotations, ...common } };
    return Array.from({ length: podsAtStart(template) ?? 1 }, (_, copy) => ({
      // No real pod has such a name, so none is replaced.
      pod: { ...pod, name: `${name}+${at}.${copy}`, uid: undefined },
      comesLater: template.comesLater,
    }));
  });
}
