/** What a cause implies. Code goes by these, and never by how an id is spelled. */
type Trait =
  /** Another queues.yaml could lift it, so a stored file that was refused may be the real trouble. */
  | "setInConfig"
  /** The pod needs another kind of node, so room on the present ones is not checked. */
  | "needsOtherNodes"
  /** It ends when running pods do, so a placeholder would have saved the pod. */
  | "lacksRoom"
  /** The simulation has the last word on it, since preemption or an ending can get a pod past it. */
  | "simulated"
  /** Those that hold the room wait for more of it themselves, so waiting is no fix. */
  | "deadlock"
  /** The application is refused when it is submitted. */
  | "rejects"
  /** It holds the pod on an idle cluster too, until someone changes a setting. */
  | "lasts"
  /** Though it is no want of room, it ends when other work does. */
  | "passes"
  /** One label or annotation shows it, so a patch that is laid over a manifest can have it too. */
  | "ofOneKey"
  /** Once it is computed, the gang's events have nothing to add. */
  | "ofGang"
  /** It says where the pod is held, and not by what, so missing evidence is asked for. */
  | "vague"
  /** It rests on the scheduler's word alone, so triage counts its pods as unsettled. */
  | "reportedOnly"
  /** As a warning, its sentences make no sense without its summary. */
  | "toldWithSummary"
  | "podIsGone";

/** One row for each entry in `knowledge/causes/`. */
export const CAUSES = {
  "acl-denied": ["setInConfig", "rejects"],
  "admission-denied": [],
  "application-backoff": ["passes"],
  "application-failed": [],
  "application-rejected": ["setInConfig", "vague"],
  "bind-failed": [],
  "cause-not-shown": [],
  "config-acl-names": [],
  "config-acl-syntax": [],
  "config-duplicate-key": [],
  "config-fixed-queue": [],
  "config-frees-pods": [],
  "config-guarantee": [],
  "config-helm-value": [],
  "config-leaves-over-quota": [],
  "config-limit-above-ancestor": [],
  "config-limit-above-queue": [],
  "config-limit-empty": [],
  "config-limit-names": [],
  "config-max-above-parent": [],
  "config-max-applications": [],
  "config-no-access": [],
  "config-no-effect": [],
  "config-node-sorting": [],
  "config-not-applied": ["toldWithSummary"],
  "config-open-ancestor": [],
  "config-partition": [],
  "config-placement-filter": [],
  "config-placement-rule": [],
  "config-property": [],
  "config-quantity": [],
  "config-queue-name": [],
  "config-removes-queue": [],
  "config-resource-name": [],
  "config-root-queue": [],
  "config-rule-order": [],
  "config-unknown-key": [],
  "config-vcore-units": [],
  "config-wrapping": [],
  "config-wrong-type": [],
  "config-yaml-syntax": [],
  "config-zero-max": [],
  "driver-deadlock": ["deadlock"],
  "gang-annotation-invalid": ["ofGang", "ofOneKey"],
  "gang-constraints-differ": ["ofGang"],
  "gang-deadlock": ["deadlock"],
  "gang-exceeds-queue-max": ["setInConfig", "ofGang", "rejects"],
  "gang-fell-back": ["toldWithSummary"],
  "gang-groups-overwritten": [],
  "gang-member-too-large": ["ofGang"],
  "gang-needs-fifo": ["setInConfig", "ofGang", "rejects"],
  "gang-not-formed": [],
  "gang-timed-out": ["ofGang"],
  "gang-unknown-task-group": ["ofGang"],
  "gang-unused-placeholders": ["ofGang"],
  "gang-waiting": ["ofGang", "vague", "simulated"],
  "health-check-failed": [],
  "held-by-quota": ["setInConfig", "vague", "reportedOnly", "passes"],
  "holders-terminating": [],
  "host-port-conflict": ["passes"],
  "legacy-memory-units": ["setInConfig", "lasts"],
  "manifest-setting-ignored": ["ofOneKey"],
  "no-application-id": ["lasts"],
  "no-blocker-found": [],
  "no-node-accepts": ["vague", "reportedOnly"],
  "no-nodes": [],
  "node-selector": ["needsOtherNodes"],
  "nodes-cordoned": [],
  "nodes-full": ["lacksRoom", "simulated"],
  "placement-no-match": ["setInConfig", "rejects"],
  "pod-affinity": [],
  "pod-ended": [],
  "pod-gone": ["podIsGone"],
  "pod-preempted": ["podIsGone"],
  "pvc-in-use": [],
  "pvc-missing": [],
  "pvc-unbound": [],
  "queue-differs": ["setInConfig"],
  "queue-draining": ["setInConfig", "rejects"],
  "queue-full": ["setInConfig", "lacksRoom", "simulated"],
  "queue-is-parent": ["setInConfig", "rejects"],
  "queue-max-applications": ["setInConfig", "simulated", "passes"],
  "queue-not-found": ["setInConfig", "rejects"],
  "queue-starved": [],
  "recovery-queue": ["toldWithSummary"],
  "request-exceeds-every-node": ["needsOtherNodes"],
  "request-exceeds-queue-max": ["setInConfig", "lasts"],
  "resource-claims-unsupported": ["lasts"],
  "resource-not-in-cluster": ["needsOtherNodes"],
  "resource-quota-denied": [],
  "rollout-deadlock": ["deadlock"],
  scheduled: [],
  "scheduled-not-started": [],
  "scheduler-down": [],
  "scheduling-gated": [],
  "stateaware-wait": ["passes"],
  "topology-spread": [],
  "untolerated-taint": ["lasts"],
  "usage-unaccounted": [],
  "user-max-applications": ["setInConfig", "simulated", "passes"],
  "user-quota": ["setInConfig", "lacksRoom", "simulated"],
  "volume-attach-limit": [],
  "volume-node-affinity": ["needsOtherNodes"],
  "workload-suspended": [],
  "workload-without-pods": [],
  "wrong-scheduler-name": ["toldWithSummary"],
} satisfies Record<string, Trait[]>;

export type CauseId = keyof typeof CAUSES;

export function hasTrait({ rule }: { rule: CauseId }, trait: Trait): boolean {
  const traits: Trait[] = CAUSES[rule];
  return traits.includes(trait);
}
