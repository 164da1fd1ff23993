import { present } from "../../../model/collections.ts";
import type { Evidence } from "../../../model/evidence.ts";
import type { Claim } from "../../../model/kubernetes.ts";
import { excerpt, listed } from "../../../model/phrases.ts";
import { isHidden, type Pod, podInCommand, podKey } from "../../../model/pod.ts";
import { shell } from "../../../model/shell.ts";
import { attachmentsOf, claimOf, provisionerOf } from "../../../predicates/volumes.ts";
import { lastSaid } from "../../snapshot/reported.ts";
import type { PodTask, Situation } from "../../snapshot/situation.ts";
import { withPod } from "../../snapshot/suppose.ts";
import { blocker, type Cause, type GateResult, PASSES, type Remedy } from "../cause.ts";
import { reportedAttachLimit, reportedNoVolume, volumeSearch } from "./filters.ts";

const UNBOUND = /unbound immediate PersistentVolumeClaims/;

function asIfBound(names: string[]): Remedy["trial"] {
  return (situation) =>
    withPod(situation, { claims: situation.task.pod.claims?.filter((name) => !names.includes(name)) });
}

function missingClaims({ pod }: PodTask, names: string[], deleting: boolean): Cause {
  return blocker(
    "pvc-missing",
    `its PersistentVolumeClaim ${listed(names)} ${deleting ? "is being deleted" : "does not exist"}`,
    () => [
      `The scheduler holds a pod back until every claim that it mounts exists in ${pod.namespace ? `namespace ${pod.namespace}` : "its namespace"}, and looks again each second.`,
    ],
    () => [
      {
        summary: `${deleting ? "Let the deletion finish and create" : "Create"} ${listed(names)}, or correct claimName in the pod`,
        command: shell`kubectl -n ${podInCommand(pod).namespace} get pvc`,
        trial: asIfBound(names),
      },
    ],
  );
}

function whyUnbound({ name, storageClass }: Claim, { storageClasses }: Evidence): string {
  if (!storageClass) return `${name} names no storage class, so it waits for a volume made by hand.`;
  const known = storageClasses?.get(storageClass);
  if (!known) return `${name} asks for storage class ${storageClass}${storageClasses ? ", which does not exist" : ""}.`;
  return `${name} asks for storage class ${storageClass}, whose provisioner ${known.provisioner} has supplied no volume.`;
}

function unboundClaims({ snapshot, task: { pod } }: Situation, names: string[]): Cause {
  const [first] = names;
  const claim = snapshot.evidence.claims?.get(`${pod.namespace}/${first}`);
  const complaint = claim && snapshot.lookups.eventsAbout(claim, "PersistentVolumeClaim").at(-1);
  return blocker(
    "pvc-unbound",
    first ? `its PersistentVolumeClaim ${listed(names)} has no volume` : "one of its claims has no volume",
    () => [
      claim && whyUnbound(claim, snapshot.evidence),
      complaint && `Its last event: "${complaint.message.slice(0, 200)}"`,
      "No node takes a pod until such a claim is bound.",
    ],
    () => [
      {
        summary: "Get the claim a volume. Its events say what the provisioner lacks",
        command: shell`kubectl -n ${podInCommand(pod).namespace} describe pvc` + (first ? shell` ${first}` : ""),
        trial: asIfBound(names),
      },
    ],
  );
}

/** Unknown when the claim's storage class is not in the evidence: it may be one that binds only once a node is chosen. */
function isUnbound(claim: Claim, { storageClasses }: Evidence): boolean | undefined {
  if (claim.phase === "Bound" || claim.volumeName) return claim.phase === "Lost";
  if (!claim.storageClass) return true;
  return storageClasses && !storageClasses.get(claim.storageClass)?.waitsForConsumer;
}

/** The scheduler has chosen a node, and binds the pod only once this claim has its volume. */
export function claimInProvision(evidence: Evidence, pod: Pod): Claim | undefined {
  if (!pod.claims || pod.phase !== "Pending") return undefined;
  return pod.claims
    .map((name) => claimOf(evidence, pod, name))
    .find((claim) => claim?.selectedNode && !claim.volumeName);
}

function notProvisioned({ snapshot }: Situation, claim: Claim): Cause {
  const provisioner = provisionerOf(snapshot.evidence, claim) ?? `the provisioner of class ${claim.storageClass}`;
  const complaint = snapshot.lookups
    .eventsAbout(claim, "PersistentVolumeClaim")
    .findLast(({ type }) => type === "Warning");
  return blocker(
    "pvc-unbound",
    `${provisioner} has not yet made the volume for its claim ${claim.name}`,
    () => [
      `The scheduler chose node ${claim.selectedNode}, and binds the pod only once the volume exists.`,
      complaint
        ? `The claim's last warning: "${excerpt(complaint.message, 250)}"`
        : "I see no error on the claim. If this lasts, the provisioner is not running or does not serve that class.",
      "After service.volumeBindTimeout, 10 minutes by default, the scheduler gives up, and the pod must be created again.",
    ],
    () => [
      {
        summary: `Check that ${provisioner} runs, and read its log and the claim's events`,
        command: shell`kubectl -n ${claim.namespace} describe pvc ${claim.name}`,
      },
    ],
  );
}

function claimInUse(name: string | undefined, holder: Pod | undefined): Cause {
  const rollout = holder?.owners?.some(({ kind }) => kind === "ReplicaSet");
  return blocker(
    "pvc-in-use",
    `another pod holds ${name ? `its claim ${name}` : "one of its claims"}, which is ReadWriteOncePod`,
    () => [
      holder && `Pod ${podKey(holder)} mounts it${holder.deleting ? ", and is still terminating" : ""}.`,
      "Such a claim serves one pod in the whole cluster, so every node refuses this one.",
    ],
    () => [
      {
        summary: `Let ${holder?.name ?? "that pod"} end, or give this pod a claim of its own`,
      },
      rollout && { summary: "If this is a rolling update, set the Deployment's strategy to Recreate" },
    ],
  );
}

function exclusiveClaims({ snapshot, task: { pod } }: Situation, claims: readonly Claim[]): GateResult {
  const { evidence, lookups } = snapshot;
  const exclusive = claims.filter(({ needs }) => needs?.accessModes.includes("ReadWriteOncePod"));
  const causes = exclusive.flatMap((claim) => {
    const holders = attachmentsOf(evidence, lookups.boundPods()).holders.get(podKey(claim));
    const holder = holders?.find(({ name }) => name !== pod.name);
    return holder ? claimInUse(claim.name, holder) : [];
  });
  const isSettled =
    exclusive.length === causes.length ||
    (evidence.complete.has("pods") && attachmentsOf(evidence, lookups.boundPods()).showsEveryMount);
  return { causes, missing: isSettled ? [] : ["volumes"] };
}

/** What every node that had room refused it for, where the evidence is too little to compute it from. */
function refusedByAll(situation: Situation, suspects: string[]): Cause | undefined {
  const { refusals } = situation.task.reported;
  const only = suspects.length === 1 ? suspects[0] : undefined;
  const all = (pattern: RegExp): boolean =>
    refusals.length > 0 && refusals.every((text) => pattern.test(text) && !/nodes are available: .*, \d+ /.test(text));
  if (refusals.some((text) => /ReadWriteOncePod/.test(text))) return claimInUse(only, undefined);
  if (all(/exceed max volume count/)) return reportedAttachLimit();
  return all(/didn't find available persistent volumes/) ? reportedNoVolume(situation, only) : undefined;
}

function fromEvents(situation: Situation, suspects: string[]): GateResult {
  const { task } = situation;
  const last = lastSaid(task.reported, /persistentvolumeclaim "|is queued and waiting/)?.message ?? "";
  const [, name, state] = /persistentvolumeclaim "([^"]+)" (not found|is being deleted)/.exec(last) ?? [];
  if (name && !task.ask) return { causes: [missingClaims(task, [name], state !== "not found")] };
  if (!task.reported.refusals.some((text) => UNBOUND.test(text))) {
    return { causes: present(refusedByAll(situation, suspects)), missing: suspects.length > 0 ? ["claims"] : [] };
  }
  return { causes: [unboundClaims(situation, suspects.length === 1 ? suspects : [])] };
}

export function checkClaims(situation: Situation): GateResult {
  const { evidence } = situation.snapshot;
  const { pod } = situation.task;
  if (isHidden(pod, "volumes")) return fromEvents(situation, []);
  if (!pod.claims?.length) return PASSES;

  const claims = pod.claims.map((name) => ({ name, claim: claimOf(evidence, pod, name) }));
  const isWhole = evidence.complete.has("claims");
  const namesWhere = (test: (claim: Claim | undefined) => boolean | undefined): string[] =>
    claims.filter(({ claim }) => test(claim)).map(({ name }) => name);
  const absent = namesWhere((claim) => !claim && isWhole);
  const deleting = namesWhere((claim) => claim?.deleting);
  const unbound = namesWhere((claim) => claim && !claim.deleting && isUnbound(claim, evidence));
  const unknown = namesWhere((claim) => (claim ? isUnbound(claim, evidence) === undefined : !isWhole));
  const known = claims.flatMap(({ claim }) => claim ?? []);
  const provisioning = claimInProvision(evidence, pod);
  const exclusive = exclusiveClaims(situation, known);
  const causes = present(
    absent.length + deleting.length > 0 &&
      missingClaims(situation.task, absent.length > 0 ? absent : deleting, absent.length === 0),
    unbound.length > 0 && unboundClaims(situation, unbound),
    provisioning && notProvisioned(situation, provisioning),
    ...exclusive.causes,
  );
  if (causes.length > 0) return { causes };
  if (unknown.length > 0) return fromEvents(situation, unknown);

  const { filters, missing: unseen } = volumeSearch(situation);
  const missing = [...unseen, ...(exclusive.missing ?? [])];
  const suspects = namesWhere((claim) => !claim?.volumeName);
  if (missing.length > 0) return { causes: present(refusedByAll(situation, suspects)), missing };
  // Whether a claim that depends on the node is the trouble shows only in the search for one.
  const isClear = filters.length === 0 && !situation.task.reported.refusals.some((text) => /volume/i.test(text));
  return { causes, passed: isClear ? ["volume claims"] : [] };
}
