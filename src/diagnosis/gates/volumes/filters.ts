import { distinct, groupBy, present } from "../../../model/collections.ts";
import type { AttachLimit, Claim, Node, StorageClass, Volume } from "../../../model/kubernetes.ts";
import { counted, listed } from "../../../model/phrases.ts";
import { type NodeSelectorTerm, podInCommand, podKey } from "../../../model/pod.ts";
import { formatAmount } from "../../../model/quantity.ts";
import { shell } from "../../../model/shell.ts";
import { formatSelector, formatTerms, matchesAnyTerm } from "../../../predicates/labels.ts";
import {
  attachmentsOf,
  candidatesFor,
  claimOf,
  driverOf,
  provisionerOf,
  reaches,
  termsOfVolume,
} from "../../../predicates/volumes.ts";
import type { Situation } from "../../snapshot/situation.ts";
import { blocker, type Cause, type Missing } from "../cause.ts";
import { addNodes, allOf, byNode, describeExclusions, type Funnel, type NodeFilter } from "../nodes/funnel.ts";
import { addNodesMeeting, whatNodesHave } from "../nodes/selectors.ts";

// The nodes that a pod's volumes rule out.

interface VolumeSearch {
  filters: NodeFilter[];
  missing: Missing[];
}

const NO_BOUNDS: VolumeSearch = { filters: [], missing: [] };
const UNKNOWN: VolumeSearch = { filters: [], missing: ["volumes"] };

function volumeElsewhere(funnel: Funnel, claim: string, volume: Volume, terms: NodeSelectorTerm[]): Cause {
  return blocker(
    "volume-node-affinity",
    `volume ${volume.name} can be attached only where ${formatTerms(terms)}`,
    () => [`Claim ${claim} is bound to that volume. ${whatNodesHave(funnel, terms)}`, describeExclusions(funnel)],
    () => [
      addNodesMeeting(funnel, terms),
      { summary: "Use a new claim, of a storage class with volumeBindingMode: WaitForFirstConsumer" },
    ],
  );
}

function forBoundClaim({ snapshot }: Situation, { name, volumeName = "" }: Claim): VolumeSearch {
  const volume = snapshot.evidence.volumes?.get(volumeName);
  if (!volume) return UNKNOWN;
  const terms = termsOfVolume(volume);
  if (!terms) return NO_BOUNDS;
  const cause = (funnel: Funnel): Cause => volumeElsewhere(funnel, name, volume, terms);
  return {
    filters: [byNode((node) => matchesAnyTerm(node, terms), `its volume's ${formatTerms(terms)}`, cause)],
    missing: [],
  };
}

function describeNeeds({ needs, selector, storageClass }: Claim): string {
  const traits = present(
    needs && `at least ${formatAmount("memory", BigInt(needs.bytes))}`,
    ...(needs?.accessModes ?? []),
    needs?.isBlock && "volumeMode Block",
    selector && `the labels ${formatSelector(selector)}`,
  );
  return `of class ${storageClass}, with ${listed(traits, 6)}`;
}

function noFreeVolume(claim: Claim, elsewhere: readonly Volume[], funnel?: Funnel): Cause {
  const names = listed(elsewhere.map(({ name }) => name));
  return blocker(
    "pvc-unbound",
    `no free volume suits its claim ${claim.name}`,
    () => [
      `Storage class ${claim.storageClass} has no provisioner, so the claim can take only a PersistentVolume that exists and is Available.`,
      elsewhere.length > 0 && `${names} would do, but for a node that the pod cannot use.`,
      funnel && describeExclusions(funnel),
    ],
    () => [
      {
        summary: `Create a PersistentVolume ${describeNeeds(claim)}, on a node that the pod can use`,
        command: "kubectl get pv",
      },
    ],
  );
}

function outsideTopologies(funnel: Funnel, claim: Claim, { name, allowedTopologies: terms = [] }: StorageClass): Cause {
  return blocker(
    "pvc-unbound",
    `storage class ${name} makes volumes only where ${formatTerms(terms)}`,
    () => [
      `Claim ${claim.name} has no volume yet, and the class's allowedTopologies require that. ${whatNodesHave(funnel, terms)}`,
      describeExclusions(funnel),
    ],
    () => [
      addNodesMeeting(funnel, terms),
      { summary: "Create the claim again, with a class that serves the nodes that you have" },
    ],
  );
}

/** A claim that binds once a node is chosen takes a free volume there, or else has one made. */
function forWaitingClaim({ snapshot: { evidence } }: Situation, claim: Claim): VolumeSearch {
  const storageClass = evidence.storageClasses?.get(claim.storageClass ?? "");
  if (!storageClass?.waitsForConsumer) return NO_BOUNDS;
  if (!claim.needs) return UNKNOWN;
  const isMade = provisionerOf(evidence, claim) !== undefined;
  const terms = storageClass.allowedTopologies;
  if (isMade && !terms) return NO_BOUNDS;
  // A listing without a volume does not show whether none exists, or none was asked for.
  if (!isMade && !(evidence.volumes && evidence.complete.has("claims"))) return UNKNOWN;
  const free = candidatesFor(evidence, claim);
  const allows = (node: Node): boolean =>
    (isMade && matchesAnyTerm(node, terms ?? [])) || free.some((volume) => reaches(volume, node));
  const cause = (funnel: Funnel): Cause =>
    isMade ? outsideTopologies(funnel, claim, storageClass) : noFreeVolume(claim, free, funnel);
  return { filters: [byNode(allows, `where claim ${claim.name} can have a volume`, cause)], missing: [] };
}

function attachLimitReached(
  funnel: Funnel,
  driver: string,
  needed: number,
  limitOn: (node: string) => AttachLimit | undefined,
): Cause {
  const limits = distinct(funnel.hosts.flatMap(({ name }) => limitOn(name)?.most ?? [])).sort((a, b) => a - b);
  const isHopeless = limits.every((most) => most < needed);
  return blocker(
    "volume-attach-limit",
    `no node can attach ${needed === 1 ? "another volume" : `${needed} more volumes`} of ${driver}`,
    () => [
      `That driver's limit for a node is ${listed(limits.map(String), 3, "or")}, and the pod's ${counted(needed, "volume")} would pass it on ${allOf(funnel)}. Free CPU and memory do not help.`,
      describeExclusions(funnel),
    ],
    () =>
      isHopeless
        ? [{ summary: "Mount fewer volumes, or add a node of a type that attaches more" }]
        : [addNodes(funnel), { summary: `Let a pod with a volume of ${driver} end, which frees an attachment` }],
  );
}

function forAttachments({ snapshot: { evidence, lookups } }: Situation, claims: readonly Claim[]): VolumeSearch {
  const byDriver = groupBy(claims, (claim) => driverOf(evidence, claim)?.name);
  if (byDriver.size === 0) return NO_BOUNDS;
  const { attachLimits } = evidence;
  if (!attachLimits) return { filters: [], missing: ["attach-limits"] };
  const attachments = attachmentsOf(evidence, lookups.boundPods());
  const filters = [...byDriver].flatMap(([driver, own]) => {
    const limitOn = (node: string): AttachLimit | undefined =>
      attachLimits.get(node)?.find((limit) => limit.driver === driver);
    if (![...attachLimits.keys()].some(limitOn)) return [];
    const hasRoom = ({ name }: Node): boolean => {
      const { most = Infinity, heldByOthers = 0 } = limitOn(name) ?? {};
      const attached = attachments.on(name, driver);
      const fresh = own.filter((claim) => !attached.has(podKey(claim))).length;
      return fresh === 0 || heldByOthers + attached.size + fresh <= most;
    };
    return byNode(hasRoom, `their limit on volumes of ${driver}`, (funnel) =>
      attachLimitReached(funnel, driver, own.length, limitOn),
    );
  });
  // With pods or claims unseen, the count is only the least that it can be.
  const isCounted = filters.length === 0 || (attachments.isWhole && evidence.complete.has("pods"));
  return { filters, missing: isCounted ? [] : ["attach-limits"] };
}

export function volumeSearch(situation: Situation): VolumeSearch {
  const { snapshot, task } = situation;
  if (!task.pod.claims) return NO_BOUNDS;
  const claims = distinct(task.pod.claims).flatMap((name) => claimOf(snapshot.evidence, task.pod, name) ?? []);
  const searches = [
    ...claims.map((claim) => (claim.volumeName ? forBoundClaim : forWaitingClaim)(situation, claim)),
    forAttachments(situation, claims),
  ];
  return { filters: searches.flatMap(({ filters }) => filters), missing: searches.flatMap(({ missing }) => missing) };
}

export function reportedAttachLimit(): Cause {
  return blocker(
    "volume-attach-limit",
    "the nodes that have room cannot attach another volume",
    () => ['The scheduler reports "node(s) exceed max volume count". Each CSI driver has such a limit for a node.'],
    () => [{ summary: "Add a node, or let a pod with such a volume end" }],
  );
}

export function reportedNoVolume(
  { snapshot: { evidence }, task: { pod } }: Situation,
  name: string | undefined,
): Cause {
  const claim = name === undefined ? undefined : claimOf(evidence, pod, name);
  if (claim?.needs && evidence.storageClasses && !provisionerOf(evidence, claim)) return noFreeVolume(claim, []);
  return blocker(
    "pvc-unbound",
    `no node that has room can give ${name ? `its claim ${name}` : "one of its claims"} a volume`,
    () => [
      'The scheduler reports "node(s) didn\'t find available persistent volumes to bind". Either the class has no provisioner and no free volume suits, or its allowedTopologies leave those nodes out.',
    ],
    () => [
      {
        summary: "Create a volume that suits the claim, or add a node where its class makes one",
        command: shell`kubectl -n ${podInCommand(pod).namespace} describe pvc`,
      },
    ],
  );
}
