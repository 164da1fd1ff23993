import { AT_A_TERMINAL } from "../access/grants.ts";
import { createEngine } from "../engine/engine.ts";
import type { Inquiry, Result } from "../engine/inquiry.ts";
import { tuneForShortRun } from "../engine/workers/short-run.ts";
import type { ClusterAddress } from "../model/cluster-address.ts";
import type { Input } from "../model/input.ts";
import type { Flags } from "./flags.ts";
import { localEngineOptions } from "./local-engine.ts";
import { withProgressBar } from "./progress-bar.ts";

/** Asks the engine on this thread, which has nothing else to keep alive. The cluster is read together with `inputs`. */
export async function askOnce(
  inquiry: Omit<Inquiry, "viewer">,
  { inputs, cluster }: { inputs?: Input[]; cluster?: ClusterAddress },
  flags: Flags,
): Promise<Result> {
  const options = await localEngineOptions(cluster);
  tuneForShortRun();
  const result = await withProgressBar((draw) =>
    createEngine(options)({
      ...inquiry,
      viewer: AT_A_TERMINAL,
      files: inputs && (async () => inputs),
      withCluster: inputs !== undefined && cluster !== undefined,
      release: inquiry.release ?? flags.yunikornVersion,
      onProgress: (_, progress) => progress && draw?.(progress),
    }),
  ).finally(options.runTask.close);
  if (result.error) throw result.error;
  return result;
}
