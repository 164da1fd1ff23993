import type { Finding, Fix, Part } from "../../model/answer.ts";
import { present } from "../../model/collections.ts";
import { schedulerDeploymentOf, schedulerNamespaceOf } from "../../model/installation.ts";
import { code, paragraph, verdict } from "../../model/parts.ts";
import { listed } from "../../model/phrases.ts";
import { shell } from "../../model/shell.ts";
import type { Verdict } from "../fixes/trial.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";

export function describeCheck({ checked, unchecked }: Verdict, lead: string = "this is"): string | undefined {
  if (!checked) return unchecked && `Unchecked: I could not work out ${unchecked}.`;
  if (checked.enough) return `Checked: ${lead} enough.`;
  return `Checked: it would then still wait, because ${listed(checked.remaining, 2, "and because")}.`;
}

function describeSteps({ steps = [], isResubmission }: Fix): string[] {
  return present(
    steps.includes("restart") && "Then restart the scheduler.",
    steps.includes("resubmit") && !isResubmission && "Then submit the application again.",
  );
}

/** The fix in a sentence or three, without anything to paste. */
export function describeFix(fix: Fix, { withCheck = true, withRisk = true } = {}): string {
  const check = withCheck && describeCheck(fix);
  return present(`${fix.summary}.`, ...describeSteps(fix), check, withRisk && fix.risk).join(" ");
}

export function fixCode({ snippet, where, command, steps }: Fix, snapshot: Snapshot): Part[] {
  const restart = shell`kubectl -n ${schedulerNamespaceOf(snapshot)} rollout restart deployment ${schedulerDeploymentOf(snapshot)}`;
  return [...code(snippet), ...paragraph(where), ...code(command, steps?.includes("restart") && restart)];
}

export function fixInFull(fix: Fix, snapshot: Snapshot): Part[] {
  return [...paragraph(describeFix(fix)), ...fixCode(fix, snapshot)];
}

/** A finding that is the whole answer. */
export function findingInFull({ summary, evidence, fixes }: Finding, snapshot: Snapshot): Part[] {
  return [...verdict(summary), ...paragraph(...evidence), ...fixes.flatMap((fix) => fixInFull(fix, snapshot))];
}

export function inOneLine({ summary, evidence, fixes: [fix] }: Finding): string {
  return present(summary, ...evidence, fix && `Fix: ${fix.summary}.`).join(" ");
}
