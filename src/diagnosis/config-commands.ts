import type { Fix } from "../model/answer.ts";
import type { Evidence } from "../model/evidence.ts";
import { CONFIGS_MAP, DEFAULTS_MAP, queuesKeyOf, schedulerNamespaceOf } from "../model/installation.ts";
import { shell } from "../model/shell.ts";

// Where a change to YuniKorn's configuration takes effect and stays. Helm owns yunikorn-defaults, so no command writes
// to it. A gzipped queues.yaml wins over a plain one, so that is the one to change.

type WithEvidence = { evidence: Evidence };
type WhereToEdit = Pick<Fix, "command" | "where">;

/** The chart does not create it, and one that is empty changes nothing. */
function createUnlessSeen(known: WithEvidence): string[] {
  const inNamespace = shell`kubectl -n ${schedulerNamespaceOf(known)}`;
  if (known.evidence.storedConfig?.configMap?.name === CONFIGS_MAP) return [];
  return [`${inNamespace} get configmap ${CONFIGS_MAP} || ${inNamespace} create configmap ${CONFIGS_MAP}`];
}

/** A patch, since `kubectl apply` or `replace` would drop the ConfigMap's other keys. */
export function applyFileCommand(known: WithEvidence): string {
  const { storedConfig, installation } = known.evidence;
  const { key = queuesKeyOf(installation?.settings), isGzipped } = storedConfig?.configMap ?? {};
  const plain = key === "queues.yaml" ? key : `${key}=queues.yaml`;
  const file = isGzipped ? `${key}.gz` : plain;
  return [
    ...createUnlessSeen(known),
    ...(isGzipped ? [shell`gzip -c queues.yaml > ${file}`] : []),
    shell`kubectl create configmap ${CONFIGS_MAP} --from-file=${file} --dry-run=client -o json | kubectl -n ${schedulerNamespaceOf(known)} patch configmap ${CONFIGS_MAP} --type=merge --patch-file=/dev/stdin`,
  ].join("\n");
}

export function introduceApplying({ evidence }: WithEvidence): string {
  const lead = "To apply the whole new file, saved as queues.yaml";
  if (evidence.storedConfig?.configMap?.name === CONFIGS_MAP) return `${lead}:`;
  return `${lead}, without Helm. From then on it shadows any queues in the Helm values:`;
}

export function placeOfQueues(known: WithEvidence): WhereToEdit {
  const { namespace, name, key, isGzipped, managedBy } = known.evidence.storedConfig?.configMap ?? {};
  if (namespace === undefined || key === undefined) {
    return {
      where: `Change it in the ConfigMap ${CONFIGS_MAP} if you have one, or else under \`yunikornDefaults\` in the Helm values.`,
    };
  }
  if (name === DEFAULTS_MAP) {
    return {
      where: `Change \`${key}\` under \`yunikornDefaults\` in the Helm values, since Helm reverts an edit of ${DEFAULTS_MAP}. Or put the whole file into ${CONFIGS_MAP}, which then shadows the values.`,
    };
  }
  const where = managedBy && `${managedBy} manages ${CONFIGS_MAP} and may revert an edit, so change its source too.`;
  if (!isGzipped) return { where, command: shell`kubectl -n ${namespace} edit configmap ${CONFIGS_MAP}` };
  const path = `jsonpath={.binaryData.${`${key}.gz`.replaceAll(".", "\\.")}}`;
  const fetch = shell`kubectl -n ${namespace} get configmap ${CONFIGS_MAP} -o ${path} | base64 -d | gunzip > queues.yaml`;
  return { where, command: [fetch, "vi queues.yaml", applyFileCommand(known)].join("\n") };
}

export function placeOfSettings(known: WithEvidence): WhereToEdit {
  const edit = shell`kubectl -n ${schedulerNamespaceOf(known)} edit configmap ${CONFIGS_MAP}`;
  return {
    where: `A key in ${CONFIGS_MAP} shadows the same one under \`yunikornDefaults\` in the Helm values.`,
    command: [...createUnlessSeen(known), edit].join("\n"),
  };
}
