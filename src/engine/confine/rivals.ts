import { workOf } from "../../diagnosis/forecast/work.ts";
import type { Snapshot, Work } from "../../diagnosis/snapshot/snapshot.ts";
import { kept, lazy } from "../../model/collections.ts";
import type { NodeSelectorTerm, Pod, Requirement } from "../../model/pod.ts";
import { ALLOW_PREEMPTION } from "../../model/pod-identity.ts";
import { isInScope, type Scope } from "../../model/scope.ts";
import { nodeTermsOf } from "../../predicates/labels.ts";
import { affinityTermsOf } from "../../predicates/neighbours.ts";
import type { ApplicationInput, PodInput } from "../../simulation/input.ts";
import type { Own } from "./own.ts";
import { confinedSelector, confinedTerm, foreignAsk, foreignPod } from "./work.ts";

// The simulation must place other tenants' pods too, so it is given more of them than the gates are.

export function confinedWork(snapshot: Snapshot, scope: Scope, own: Own): Work {
  const ofNodes = lazy(() => {
    const words = new Set(["", "metadata.name"]);
    for (const { name, labels, taints } of snapshot.evidence.nodes?.values() ?? []) {
      const ofTaints = taints.flatMap(({ key, value = "" }) => [key, value]);
      for (const word of [name, ...Object.entries(labels).flat(), ...ofTaints]) words.add(word);
    }
    return words;
  });
  const nodeWord = (text: string): string =>
    ofNodes().has(text) || /^-?\d+$|^node\.kubernetes\.io\//.test(text) ? text : own.word(text);
  const requirement = ({ key, operator, values }: Requirement): Requirement => ({
    key: nodeWord(key),
    operator,
    values: values?.map(nodeWord),
  });
  const nodeTerms = (terms: NodeSelectorTerm[]): NodeSelectorTerm[] =>
    terms.map((term) => ({
      matchExpressions: term.matchExpressions?.map(requirement),
      matchFields: term.matchFields?.map(requirement),
    }));

  /** The asker's running pods get stand-ins for labels too, or other tenants' selectors would miss them. */
  function confinedPod(pod: Pod): Pod {
    const isOwn = isInScope(scope, pod.namespace);
    if (isOwn && !pod.nodeName) return pod;
    const annotations = pod.annotations[ALLOW_PREEMPTION] === "false" ? { [ALLOW_PREEMPTION]: "false" } : {};
    const bare = Object.assign(foreignPod(pod, own), { annotations }, isOwn && { name: pod.name });
    if (pod.nodeName) return bare;
    const terms = nodeTermsOf(pod);
    return {
      ...bare,
      hidden: pod.hidden,
      preemptionPolicy: pod.preemptionPolicy,
      tolerations: pod.tolerations?.map(({ key, value, operator, effect }) => ({
        key: key && nodeWord(key),
        value: value && nodeWord(value),
        operator,
        effect,
      })),
      spread: pod.spread?.map((constraint) => ({
        ...constraint,
        topologyKey: nodeWord(constraint.topologyKey),
        labelSelector: confinedSelector(constraint.labelSelector, own),
        matchLabelKeys: constraint.matchLabelKeys?.map(own.word),
      })),
      affinity: {
        ...bare.affinity,
        nodeAffinity: {
          requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: terms && nodeTerms(terms) },
        },
        podAffinity: {
          requiredDuringSchedulingIgnoredDuringExecution: affinityTermsOf(pod, "podAffinity").map((term) =>
            confinedTerm(term, own),
          ),
        },
      },
    };
  }

  const made = new Map<Pod, Pod>();
  const confinedOnce = (pod: Pod): Pod => kept(made, pod, () => confinedPod(pod));

  function confinedInput(input: PodInput): PodInput {
    const { key, ask, volumeTerms, isHeld, doubt } = input;
    const pod = input.pod && confinedOnce(input.pod);
    if (isInScope(scope, key.split("/")[0])) return { ...input, pod };
    const { taskGroup, originator, preempted, triggeredPreemption, schedulingAttempted } = ask;
    const bare = foreignAsk(ask, own);
    const flags = { originator, preempted, triggeredPreemption, schedulingAttempted };
    return {
      key: bare.pod ?? bare.uid,
      ask: Object.assign(bare, flags, { taskGroup: taskGroup && own.word(taskGroup) }),
      pod,
      isHeld,
      doubt,
      volumeTerms: volumeTerms?.map(nodeTerms),
    };
  }

  function confinedApplication(application: ApplicationInput): ApplicationInput {
    const { id, queue, user, groups, chargedGroup, submittedAt, isRunning, hasSlot, pods, resting } = application;
    return {
      id: own.application(id),
      queue: queue && own.path(queue),
      user: own.word(user),
      groups: groups.map(own.word),
      chargedGroup: chargedGroup && own.word(chargedGroup),
      submittedAt,
      isRunning,
      hasSlot,
      pods: pods.map(confinedInput),
      resting: resting && { count: resting.count, pods: () => resting.pods().map(confinedInput) },
    };
  }

  const { applications, otherPods, isOtherLeaving, boundPods } = workOf(snapshot);
  return {
    applications: applications.map(confinedApplication),
    otherPods: () => otherPods().map(confinedOnce),
    isOtherLeaving,
    boundPods: boundPods.map(confinedOnce),
  };
}
