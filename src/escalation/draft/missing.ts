import type { CaseFacts } from "../../model/answer.ts";
import { getConfigMapsCommand, USUAL_DEPLOYMENT, USUAL_NAMESPACE } from "../../model/installation.ts";
import { shell, shellWord } from "../../model/shell.ts";

export const MISSING = "missing";

export interface MissingEvidence {
  what: string;
  command: string;
}

/** What a committer would ask for first, and the thread does not hold. */
export function stillMissing(facts: CaseFacts): MissingEvidence[] {
  const read = (...kinds: string[]): boolean => kinds.some((kind) => facts.evidenceKinds?.includes(kind));
  const kubectl = shell`kubectl -n ${facts.schedulerNamespace ?? USUAL_NAMESPACE}`;
  const deployment = shellWord(facts.schedulerDeployment ?? USUAL_DEPLOYMENT);
  const missing: Array<MissingEvidence & { had: unknown }> = [
    {
      what: "the YuniKorn release",
      command: `${kubectl} get deployment ${deployment} -o wide`,
      had: facts.release,
    },
    { what: "the Kubernetes release", command: "kubectl version", had: facts.kubernetesVersion },
    {
      what: "the queue configuration",
      command: getConfigMapsCommand(facts.schedulerNamespace),
      had: facts.configExcerpt,
    },
    {
      what: "the scheduler's log",
      command: `${kubectl} logs deployment/${deployment} -c yunikorn-scheduler-k8s`,
      had: facts.logLines?.length || read("log"),
    },
    {
      what: "the scheduler's state",
      command: "yunikorn-bot collect NAMESPACE/POD",
      had: facts.podState !== "waiting" || read("dump", "rest", "live", "bundle"),
    },
  ];
  return missing.filter(({ had }) => !had).map(({ what, command }) => ({ what, command }));
}
