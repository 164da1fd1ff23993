import { parseJson, textOf } from "../../evidence/fields.ts";
import { excerpt } from "../../model/phrases.ts";
import { shell } from "../../model/shell.ts";
import { type ApiServer, fieldsOfReply, pathOf, refusalOf } from "../kubernetes/api-server.ts";
import { SERVICES } from "../kubernetes/kinds.ts";
import type { HttpReply } from "../transport/endpoint.ts";
import { ReadError, Silence } from "../transport/read-error.ts";
import type { SchedulerHome } from "./finder.ts";

/** Gives the scheduler's own reply to a route. A failure on the way to it has no status, so it never reads as a 404. */
export type RestApi = (route: string) => Promise<HttpReply>;

/** The API server connects to the pod itself, and managed clusters open few of the nodes' ports to it. */
function closedOff({ namespace, service }: SchedulerHome, symptom: string): ReadError {
  const [name = "", port = ""] = service.split(":");
  return new ReadError(
    `${symptom}, most likely because a firewall, such as an EKS security group, closes port ${port} to the control plane; giving the scheduler's own URL avoids that`,
    undefined,
    `Open port ${port} of the nodes to the control plane, or give the scheduler's own URL: in the cluster, ` +
      `http://${name}.${namespace}.svc:${port}; from outside, run ` +
      shell`kubectl -n ${namespace} port-forward ${`svc/${name}`} ${`9080:${port}`}` +
      " and add --scheduler-url http://localhost:9080.",
  );
}

export function throughProxy(api: ApiServer): (home: SchedulerHome) => RestApi {
  const { endpoint } = api;
  // A scheduler that has answered once is not behind a firewall.
  let hasAnswered = false;
  let isProbing = false;

  async function ask(home: SchedulerHome, route: string): Promise<HttpReply> {
    const { namespace, service } = home;
    const path = `${pathOf(SERVICES, namespace)}/${service}/proxy${route}`;
    const reply = await endpoint.fetch(path, { awaited: "the scheduler" }).catch((error) => {
      if (hasAnswered || !(error instanceof Silence)) throw error;
      throw closedOff(home, `nothing came through the API server's proxy within ${endpoint.deadlineMs / 1000} s`);
    });
    const status = reply.status >= 300 ? fieldsOfReply(reply) : undefined;
    if (status?.kind !== "Status") {
      hasAnswered = true;
      return reply;
    }
    const message = textOf(status.message) ?? "";
    if (reply.status === 404 || message.includes("no endpoints available")) {
      throw new ReadError(`no running scheduler is behind Service ${namespace}/${service}`);
    }
    if (!message.includes("error trying to reach service")) throw new ReadError(refusalOf(reply).message);
    const unreached = "the API server could not reach the scheduler's pod";
    throw /i\/o timeout|timed out/.test(message) && !hasAnswered
      ? closedOff(home, unreached)
      : new ReadError(unreached);
  }

  // Even a deadlocked scheduler answers a route that it does not have, which tells it from a firewall.
  async function probe(home: SchedulerHome): Promise<void> {
    if (hasAnswered || isProbing) return;
    isProbing = true;
    await ask(home, "/ws/v1/ping").catch(() => {});
    isProbing = false;
  }

  return (home) => (route) => {
    const timer = setTimeout(() => void probe(home), endpoint.deadlineMs / 2);
    return ask(home, route).finally(() => clearTimeout(timer));
  };
}

export async function getText(rest: RestApi, route: string): Promise<string> {
  const reply = await rest(route);
  if (reply.status === 200) return reply.text;
  const message = textOf(fieldsOfReply(reply)?.message);
  throw new ReadError(
    `the scheduler answered ${reply.status}${message ? ` (${excerpt(message, 160)})` : ""}`,
    reply.status,
  );
}

export async function getJson(rest: RestApi, route: string): Promise<unknown> {
  const parsed = parseJson(await getText(rest, route));
  if ("value" in parsed) return parsed.value;
  throw new ReadError("the scheduler's address did not answer in JSON, as its REST API on port 9080 would");
}
