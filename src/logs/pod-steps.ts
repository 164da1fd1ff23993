export type PodStep = "seen" | "asked" | "reserved" | "placed" | "binding" | "preempted" | "failed" | "ended";

/** What a message tells of the pod whose UID it carries. Each list holds the names that a field has had. */
export interface StepFields {
  step: PodStep | "by-state";
  uid: string[];
  application?: string[];
  name?: string[];
  detail?: string[];
}

const APPLICATION = ["appID", "applicationID", "app"];
const ASKED: StepFields = { step: "asked", uid: ["ask"], application: APPLICATION, detail: ["pendingDelta"] };
const PLACED: StepFields = {
  step: "placed",
  uid: ["allocationKey", "allocKey"],
  application: APPLICATION,
  detail: ["targetNode", "nodeID"],
};
const ENDED: StepFields = { step: "ended", uid: ["podUID", "taskID"], name: ["podName"] };

export const STEP_FIELDS: ReadonlyMap<string, StepFields> = new Map([
  ["task added", { step: "seen", uid: ["taskID"], application: APPLICATION, detail: ["taskState"] }],
  ["Task state transition", { step: "by-state", uid: ["task"], application: APPLICATION, name: ["taskAlias"] }],
  ["ask added successfully to application", ASKED],
  ["Ask added successfully to application", ASKED],
  ["allocation ask is reserved", { step: "reserved", uid: ["allocationKey"], detail: ["node"] }],
  ["scheduler allocation processed", PLACED],
  ["scheduler replace placeholder processed", PLACED],
  ["allocation proposal confirmed", PLACED],
  ["recovered allocation", PLACED],
  ["recovering allocations for app", PLACED],
  ["added existing allocation", PLACED],
  ["bind pod to node", { step: "binding", uid: ["podUID"], name: ["podName"], detail: ["nodeID"] }],
  [
    "Preempting task",
    { step: "preempted", uid: ["victimAllocationKey", "allocationKey"], detail: ["askApplicationID"] },
  ],
  ["Preempting victim for quota change preemption", { step: "preempted", uid: ["allocationKey"] }],
  ["task failed", { step: "failed", uid: ["taskID"], application: APPLICATION, detail: ["reason"] }],
  ["task completes", ENDED],
  ["delete pod", ENDED],
  ["task removed", ENDED],
  ["set task as Completed", ENDED],
  ["ask removed successfully from application", { step: "ended", uid: ["ask"] }],
]);

/** The shim's task states. */
export const STEP_OF_STATE: ReadonlyMap<string, PodStep> = new Map([
  ["Pending", "seen"],
  ["Scheduling", "asked"],
  ["Allocated", "placed"],
  ["Bound", "binding"],
  ["Rejected", "failed"],
  ["Failed", "failed"],
  ["Killed", "ended"],
  ["Completed", "ended"],
]);

export type ApplicationFact = "queue" | "user" | "failed";

/** What a message tells of a whole application. */
export const APPLICATION_FACTS: ReadonlyMap<string, ApplicationFact> = new Map([
  ["AddApplication", "user"],
  ["Added application to partition", "queue"],
  ["app is rejected by scheduler", "failed"],
  ["failApplication reason", "failed"],
  ["Failed to add application to partition (placement rejected)", "failed"],
  ["Failed to add application to partition (user rejected)", "failed"],
]);
