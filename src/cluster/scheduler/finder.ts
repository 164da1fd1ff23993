import { type Fields, fieldsOf, itemsOf, labelsOf, numberOf } from "../../evidence/fields.ts";
import { SCHEDULER_COMPONENT } from "../../evidence/kubernetes/installation.ts";
import { nameOf, namespaceOf } from "../../evidence/kubernetes/objects.ts";
import { REST_PORT, SERVICE_NAME, USUAL_DEPLOYMENT, USUAL_NAMESPACE, USUAL_SERVICE } from "../../model/installation.ts";
import type { Pod } from "../../model/pod.ts";
import type { ApiServer } from "../kubernetes/api-server.ts";
import { DEPLOYMENTS, PODS, SERVICES } from "../kubernetes/kinds.ts";
import { asFailure, hasStatus, noneOn, ReadError } from "../transport/read-error.ts";

export const SCHEDULER_LABEL: string = `component=${SCHEDULER_COMPONENT}`;

export interface SchedulerHome {
  namespace: string;
  /** `name:port`, as the service proxy and its RBAC rule spell it. */
  service: string;
  /** The one that runs or, failing that, the newest. Absent when there is none, or pods may not be listed. */
  pod?: Pod;
}

function foremost(pods: readonly Pod[]): Pod | undefined {
  const rank = (pod: Pod): number =>
    Number(pod.phase === "Running") * 2 + Number(pod.phase === "Pending") - Number(pod.deleting ?? 0);
  return pods.toSorted((left, right) => rank(right) - rank(left) || (right.createdAt ?? 0) - (left.createdAt ?? 0))[0];
}

function restPortOf(service: Fields): number | undefined {
  const ports = itemsOf(fieldsOf(service.spec).ports);
  const isRest = ({ name, port, targetPort }: Fields): boolean =>
    name === "yunikorn-core" || port === REST_PORT || targetPort === REST_PORT || targetPort === "http1";
  return numberOf(ports.find(isRest)?.port);
}

function selects(service: Fields, pod: Pod | undefined): boolean {
  const selector = Object.entries(labelsOf(fieldsOf(service.spec).selector));
  return selector.length > 0 && selector.every(([key, value]) => pod?.labels[key] === value);
}

/** Finds YuniKorn in whichever namespace it was installed, and looks there first the next time. */
export class SchedulerFinder {
  private readonly api: ApiServer;
  private last?: SchedulerHome;

  constructor(api: ApiServer) {
    this.api = api;
  }

  async find(): Promise<SchedulerHome> {
    const { last } = this;
    const stayed = last && foremost((await this.podsIn(last.namespace).catch(noneOn(403))) ?? []);
    const { namespace, pod } = stayed ? { namespace: stayed.namespace, pod: stayed } : await this.search();
    this.last = { namespace, pod, service: await this.serviceIn(namespace, pod) };
    return this.last;
  }

  private podsIn(namespace?: string): Promise<readonly Pod[]> {
    return this.api.list(PODS, { namespace, labels: SCHEDULER_LABEL });
  }

  private async search(): Promise<Omit<SchedulerHome, "service">> {
    const { api } = this;
    const anywhere = await this.podsIn().catch(asFailure);
    if (anywhere instanceof ReadError && !hasStatus(anywhere, 403)) throw anywhere;
    const pod = anywhere instanceof ReadError ? undefined : foremost(anywhere);
    if (pod) return { namespace: pod.namespace, pod };

    // A scheduler that is scaled to zero still has its Service and its Deployment.
    const [service] = (await api.list(SERVICES, { fields: `metadata.name=${SERVICE_NAME}` }).catch(noneOn(403))) ?? [];
    const likely = service ? [namespaceOf(service)] : [this.last?.namespace ?? USUAL_NAMESPACE, api.ownNamespace];
    for (const namespace of new Set(likely)) {
      const [pods = [], deployment] = await Promise.all([
        this.podsIn(namespace).catch(noneOn(403)),
        api.get(DEPLOYMENTS, namespace, USUAL_DEPLOYMENT).catch(noneOn(403)),
      ]);
      if (service || deployment || pods.length > 0) return { namespace, pod: foremost(pods) };
    }
    throw new ReadError(
      anywhere instanceof ReadError
        ? "this account may not look for YuniKorn outside its own namespace (403)"
        : `YuniKorn was not found in this cluster (no pod has the label ${SCHEDULER_LABEL})`,
    );
  }

  private async serviceIn(namespace: string, pod: Pod | undefined): Promise<string> {
    const all = (await this.api.list(SERVICES, { namespace }).catch(noneOn(403))) ?? [];
    const serving = all.filter((service) => restPortOf(service) !== undefined);
    const service = serving.find((each) => nameOf(each) === SERVICE_NAME) ?? serving.find((each) => selects(each, pod));
    return service ? `${nameOf(service)}:${restPortOf(service)}` : USUAL_SERVICE;
  }
}
