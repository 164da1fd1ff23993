import type { ClusterAddress } from "../model/cluster-address.ts";
import { ApiServer } from "./kubernetes/api-server.ts";
import { Credentials } from "./kubernetes/credentials.ts";
import { loadKubeconfig } from "./kubernetes/kubeconfig.ts";
import { DEADLINE_MS, FRESH_FOR_MS } from "./limits.ts";
import { SchedulerFinder, type SchedulerHome } from "./scheduler/finder.ts";
import { type RestApi, throughProxy } from "./scheduler/rest-api.ts";
import { Endpoint, wayTo } from "./transport/endpoint.ts";
import { SharedReads } from "./transport/shared-reads.ts";

export interface Timing {
  deadlineMs?: number;
  freshForMs?: number;
  /** Whether the one who asks is also the one whom a credential plugin would ask to sign in. */
  waitsForSignIn?: boolean;
}

/** The ways into one cluster. */
export interface Connection {
  address: ClusterAddress;
  api: ApiServer;
  shared: SharedReads;
  findScheduler(): Promise<SchedulerHome>;
  /** Needs the scheduler's home only when it has to go through the proxy, and looks for it unless it is given. */
  restApi(home?: Promise<SchedulerHome>): Promise<RestApi>;
  close(): void;
}

export function openConnection(address: ClusterAddress, timing: Timing = {}): Connection {
  const { deadlineMs = DEADLINE_MS, freshForMs = FRESH_FOR_MS, waitsForSignIn: isAttended = false } = timing;
  const shared = new SharedReads(freshForMs);
  const context = loadKubeconfig(address);
  const credentials = new Credentials(address, context, { deadlineMs, isAttended });
  const api = new ApiServer(new Endpoint("the API server", credentials, deadlineMs), context.namespace, shared);
  const proxied = throughProxy(api);
  const finder = new SchedulerFinder(api);
  const findScheduler = (): Promise<SchedulerHome> => shared.share("scheduler's home", () => finder.find());
  // People paste the address of a route, or of a page of the web UI, as often as the server's.
  const base = address.schedulerUrl?.replace(/\/(?:ws\/v1\b|#).*$/, "");
  const direct = base === undefined ? undefined : new Endpoint("the scheduler", wayTo(new URL(base)), deadlineMs);
  return {
    address,
    api,
    shared,
    findScheduler,
    restApi: async (home) => (direct ? (route) => direct.fetch(route) : proxied(await (home ?? findScheduler()))),
    close() {
      credentials.close();
      api.endpoint.close();
      direct?.close();
    },
  };
}
