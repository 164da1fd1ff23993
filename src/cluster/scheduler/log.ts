import { type Chunks, counting } from "../../evidence/bytes/chunks.ts";
import { formatLimit } from "../../evidence/limits.ts";
import type { ReadLog } from "../../evidence/read-text.ts";
import type { Gap } from "../../model/answer.ts";
import { InputError } from "../../model/input-error.ts";
import { SCHEDULER_CONTAINER } from "../../model/installation.ts";
import type { Container, Pod } from "../../model/pod.ts";
import { shell } from "../../model/shell.ts";
import { type ApiServer, pathOf } from "../kubernetes/api-server.ts";
import { PODS } from "../kubernetes/kinds.ts";
import { DEADLINES_PER_READ, MOST_LOG_BYTES } from "../limits.ts";
import { asFailure, ReadError } from "../transport/read-error.ts";
import { SCHEDULER_LABEL, type SchedulerHome } from "./finder.ts";

function schedulerContainerOf(pod: Pod): Container | undefined {
  const mains = pod.containers.filter(({ role }) => role === "main");
  const looksLikeIt = ({ name, image }: Container): boolean => /scheduler/.test(name + image) && !/web/.test(name);
  return mains.find(({ name }) => name === SCHEDULER_CONTAINER) ?? mains.find(looksLikeIt) ?? mains[0];
}

/** Tells why the run was not read to its end, if it was not. What arrived before a failure still counts. */
async function readRun(
  api: ApiServer,
  path: string,
  read: (chunks: Chunks) => Promise<void>,
): Promise<string | undefined> {
  const chunks = await api.stream(path, api.endpoint.deadlineMs * DEADLINES_PER_READ);
  let bytes = 0;
  let cut: string | undefined;
  async function* untilCut(): Chunks {
    try {
      yield* counting(chunks, (more) => {
        bytes += more;
      });
    } catch (error) {
      cut = asFailure(error).message;
    }
  }
  await read(untilCut());
  return bytes >= MOST_LOG_BYTES ? `it is over the limit of ${formatLimit(MOST_LOG_BYTES)}` : cut;
}

/** Hands `read` the run before the last restart, if there was one, and then the current run. */
export async function readSchedulerLog(api: ApiServer, home: SchedulerHome, read: ReadLog): Promise<Gap[]> {
  const { namespace, pod } = home;
  const container = pod && schedulerContainerOf(pod);
  if (!pod || !container) {
    const command = shell`kubectl -n ${namespace} get deployment,pods`;
    throw new InputError(
      `No pod in namespace ${namespace} has the label ${SCHEDULER_LABEL}, so there is no log to read. See why with: ${command}`,
    );
  }
  // While it waits to be restarted, the kubelet serves the same ended run as both.
  const runs = container.restarts && !container.waiting ? [true, false] : [false];
  const gaps: Gap[] = [];
  let failures = 0;
  for (const previous of runs) {
    const what = previous ? "the scheduler's log before its restart" : "the scheduler's log";
    const command =
      shell`kubectl -n ${namespace} logs ${pod.name} -c ${container.name}` + (previous ? " --previous" : "");
    const query = new URLSearchParams({
      container: container.name,
      previous: String(previous),
      limitBytes: String(MOST_LOG_BYTES),
    });
    const path = `${pathOf(PODS, namespace, pod.name)}/log?${query}`;
    const name = previous ? `${pod.name} (previous run)` : pod.name;
    const outcome = await readRun(api, path, (chunks) => read(name, chunks)).catch(asFailure);
    if (outcome instanceof ReadError) {
      if (++failures === runs.length) throw outcome;
      gaps.push({ what, why: outcome.message, command });
    } else if (outcome !== undefined) gaps.push({ what: `the end of ${what}`, why: outcome, command });
  }
  return gaps;
}
