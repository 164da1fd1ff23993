import { basename } from "node:path";
import type { ClusterAddress } from "../model/cluster-address.ts";
import { distinct } from "../model/collections.ts";
import type { Input } from "../model/input.ts";
import { InputError } from "../model/input-error.ts";
import type { Flags } from "./flags.ts";
import { readCommandSettings } from "./settings.ts";

export function inputOf(path: string): Input {
  if (path === "") throw new InputError("A path is empty. Check the variable that should hold it.");
  return { name: path === "-" ? "standard input" : path, path };
}

export function inputsOf(paths: readonly string[] = []): Input[] {
  return distinct(paths).map(inputOf);
}

/** The flags, over the settings, over kubectl's current context. */
function clusterOf({ kubeconfig, context, schedulerUrl }: Flags): ClusterAddress {
  const configured = readCommandSettings().cluster;
  // A configured context or scheduler belongs to the configured cluster, and not to one that the flags name.
  const kept = kubeconfig === undefined && context === undefined ? configured : undefined;
  return {
    name: context ?? kept?.name ?? (kubeconfig ? basename(kubeconfig) : "the current context"),
    kubeconfig: kubeconfig ?? configured?.kubeconfig,
    context: context ?? kept?.context,
    schedulerUrl: schedulerUrl ?? kept?.schedulerUrl,
  };
}

/** For a command that can do without a cluster: it reads one only if a flag asks for that. */
export function askedClusterOf(flags: Flags): ClusterAddress | undefined {
  return (flags.live ?? flags.kubeconfig ?? flags.context ?? flags.schedulerUrl) ? clusterOf(flags) : undefined;
}

/** Files where `--from` names some, and otherwise the cluster. */
export function sourcesOf(flags: Flags): { inputs: Input[]; cluster?: ClusterAddress } {
  return { inputs: inputsOf(flags.from), cluster: flags.from ? askedClusterOf(flags) : clusterOf(flags) };
}
