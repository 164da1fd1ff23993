import { fieldsOf } from "../evidence/fields.ts";
import type { Check } from "../model/check.ts";
import { USUAL_NAMESPACE, USUAL_SERVICE } from "../model/installation.ts";
import { counted } from "../model/phrases.ts";
import { isAtLeast } from "../model/release.ts";
import type { Connection } from "./connection.ts";
import type { ApiServer } from "./kubernetes/api-server.ts";
import { PERMISSIONS, type Permission } from "./permissions.ts";
import { SCHEDULER_LABEL, type SchedulerHome } from "./scheduler/finder.ts";
import { getQueues, getRelease } from "./scheduler/state.ts";
import { asFailure, hasStatus, ReadError } from "./transport/read-error.ts";

const REVIEWS = "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews";
const PROXY = "services/proxy";

export function nextStepAfter(error: ReadError): string {
  if (error.nextStep) return error.nextStep;
  if (hasStatus(error, 401)) return "Renew the credentials, and check them with kubectl get pods.";
  if (hasStatus(error, 403)) return "yunikorn-bot doctor lists the permissions that are missing.";
  return "Check the cluster with kubectl get nodes, and ask again.";
}

/** A review only asks the API server a question, and stores nothing. */
async function isAllowed(api: ApiServer, resourceAttributes: Record<string, string | undefined>): Promise<boolean> {
  return fieldsOf((await api.call(REVIEWS, { spec: { resourceAttributes } })).status).allowed === true;
}

async function checkPermission(api: ApiServer, permission: Permission, home: SchedulerHome): Promise<Check> {
  const { scope, apiGroup: group, verbs, purpose, optional } = permission;
  const [resource, subresource] = permission.resource.split("/");
  const names = permission.resource === PROXY ? [home.service] : permission.resourceNames;
  const namespace = scope === "scheduler" ? home.namespace : undefined;
  const reviews = verbs.flatMap((verb) =>
    (names ?? [undefined]).map((name) => isAllowed(api, { namespace, verb, group, resource, subresource, name })),
  );
  const ok = (await Promise.all(reviews)).every(Boolean);
  const rule = JSON.stringify({ apiGroups: [group], resources: [permission.resource], verbs, resourceNames: names });
  const role = namespace === undefined ? "ClusterRole" : `Role in namespace ${namespace}`;
  return {
    what: `${verbs.join(", ")} ${permission.resource}`,
    ok,
    optional,
    detail: ok ? "allowed" : `not allowed; it is needed for ${purpose}`,
    mend: ok ? undefined : `Add this rule to the bot's ${role}: ${rule}`,
  };
}

async function checkRestApi(connection: Connection): Promise<Check> {
  const what = "Scheduler's REST API";
  const isDirect = connection.address.schedulerUrl !== undefined;
  try {
    const rest = await connection.restApi();
    const [release, queues] = await Promise.all([getRelease(rest), getQueues(rest)]);
    const way = isDirect ? "at its URL" : "through the service proxy";
    const ok = isAtLeast(release, "1.0");
    return {
      what,
      ok,
      detail: `YuniKorn ${release ?? "of an unknown release"} with ${counted(queues.size, "queue")}, ${way}`,
      mend: ok ? undefined : "Live reads need YuniKorn 1.0 or later. Logs of older releases can still be uploaded.",
    };
  } catch (error) {
    const mend = isDirect
      ? "Check that the scheduler runs, that its URL leads to port 9080, and that a NetworkPolicy lets the bot in."
      : `Check that the scheduler runs and that ${PROXY} is allowed, or set the scheduler's URL.`;
    const { message, nextStep } = asFailure(error);
    return { what, ok: false, detail: message, mend: nextStep ?? mend };
  }
}

export async function checkAccess(connection: Connection): Promise<Check[]> {
  const { api, address } = connection;
  try {
    const version = await api.version();
    const [found, restApi] = await Promise.all([connection.findScheduler().catch(asFailure), checkRestApi(connection)]);
    const isLost = found instanceof ReadError;
    const home = isLost ? { namespace: USUAL_NAMESPACE, service: USUAL_SERVICE } : found;
    const needed = PERMISSIONS.filter(({ resource }) => resource !== PROXY || address.schedulerUrl === undefined);
    return [
      { what: "API server", ok: true, detail: `Kubernetes ${version}` },
      {
        what: "YuniKorn's installation",
        ok: !isLost,
        detail: isLost ? found.message : `in namespace ${home.namespace}`,
        mend: isLost ? `Look for it with kubectl get pods -A -l ${SCHEDULER_LABEL}, in the same context.` : undefined,
      },
      ...(await Promise.all(needed.map((permission) => checkPermission(api, permission, home)))),
      restApi,
    ];
  } catch (error) {
    const failure = asFailure(error);
    const mend = hasStatus(failure, 403) ? "Use a kubeconfig whose user has credentials." : nextStepAfter(failure);
    return [{ what: "API server", ok: false, detail: failure.message, mend }];
  }
}
