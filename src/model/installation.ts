import type { Answer, CaseFacts } from "./answer.ts";
import type { Evidence } from "./evidence.ts";
import type { Labels } from "./pod.ts";
import { isAtLeast, type Release } from "./release.ts";
import { shell, shellWord } from "./shell.ts";

export const DEFAULTS_MAP = "yunikorn-defaults";
export const CONFIGS_MAP = "yunikorn-configs";
export const USUAL_NAMESPACE = "yunikorn";
export const USUAL_DEPLOYMENT = "yunikorn-scheduler";
export const SCHEDULER_CONTAINER = "yunikorn-scheduler-k8s";
export const SERVICE_NAME = "yunikorn-service";
export const REST_PORT = 9080;
export const USUAL_SERVICE: string = `${SERVICE_NAME}:${REST_PORT}`;

export function queuesKeyOf(settings: Labels | undefined): string {
  return `${settings?.["service.policyGroup"] || "queues"}.yaml`;
}

export function schedulerNamespaceOf({ evidence }: { evidence: Evidence }): string {
  return evidence.storedConfig?.configMap?.namespace ?? evidence.installation?.namespace ?? USUAL_NAMESPACE;
}

export function schedulerDeploymentOf({ evidence }: { evidence: Evidence }): string {
  return evidence.installation?.deployment?.name ?? USUAL_DEPLOYMENT;
}

export function schedulerLogCommand(holder: { evidence: Evidence }): string {
  return shell`kubectl -n ${schedulerNamespaceOf(holder)} logs deployment/${schedulerDeploymentOf(holder)} -c ${SCHEDULER_CONTAINER}`;
}

/** The scheduler's REST API through the API server, for `kubectl get --raw`. */
export function proxyPath(namespace: string, route: string): string {
  return `/api/v1/namespaces/${namespace}/services/${USUAL_SERVICE}/proxy/${route}`;
}

/** The older route redirects on newer releases, and kubectl follows it. So it serves where the release may be either. */
export function dumpRoute(oldest: Release | undefined): string {
  return `${oldest && isAtLeast(oldest, "1.7") ? "debug" : "ws/v1"}/fullstatedump`;
}

/** Either may hold the queues, and either may be missing. */
export function getConfigMapsCommand(namespace: string = USUAL_NAMESPACE): string {
  return shell`kubectl -n ${namespace} get configmap ${CONFIGS_MAP} ${DEFAULTS_MAP} --ignore-not-found -o yaml`;
}

/** Only in a command that names one of YuniKorn's own objects, since a person's pods may live in `yunikorn` too. */
const NAMESPACE_IN_COMMAND =
  /(?<=\bkubectl (?:[a-z-]+ )?-n )yunikorn(?= [^\n`]{0,80}yunikorn)|(?<=\bhelm [a-z ]{1,24}yunikorn[\w/ ]{0,24} -n )yunikorn(?![\w-])|(?<=\/namespaces\/)yunikorn(?=\/services\/)/g;
const DEPLOYMENT_IN_COMMAND = /(?<=\bkubectl [^\n`]{1,100} deploy(?:ment)?[ /])yunikorn-scheduler(?!\.?[\w-])/g;

/** The entries' commands are written for the usual namespace and Deployment. */
export function forInstallation(answer: Answer, found: CaseFacts = {}): Answer {
  const { schedulerNamespace = USUAL_NAMESPACE, schedulerDeployment = USUAL_DEPLOYMENT } = found;
  if (schedulerNamespace === USUAL_NAMESPACE && schedulerDeployment === USUAL_DEPLOYMENT) return answer;
  const moved = (key: string, value: unknown): unknown =>
    typeof value === "string" && key !== "queuesYaml"
      ? value
          .replace(NAMESPACE_IN_COMMAND, () => shellWord(schedulerNamespace))
          .replace(DEPLOYMENT_IN_COMMAND, () => shellWord(schedulerDeployment))
      : value;
  const facts = { ...answer.facts, schedulerNamespace, schedulerDeployment };
  return JSON.parse(JSON.stringify({ ...answer, facts }, moved));
}
