import type { Severity } from "../model/answer.ts";
import { excerpt } from "../model/phrases.ts";
import type { ConfigChange } from "../model/queue-config.ts";
import type { CauseId } from "../model/rules.ts";

/** Other text for one key or value on a problem's line. */
export interface Replacement {
  of: "key" | "value";
  /** As YAML reads it, without its quotes. */
  written: string;
  /** As it is to stand in the file. */
  by: string;
}

export interface ConfigProblem {
  rule: CauseId;
  /** `blocker` exactly when the scheduler would refuse the file, or the chart ignore the value. */
  severity: Severity;
  line?: number;
  /** Where `line` is counted within a packed file, the line of the key that holds that file. */
  heldAt?: number;
  message: string;
  correction?: string;
  /** The correction, where it leaves nothing to choose. */
  replacement?: Replacement;
  /** A change that settles it and takes nothing from any queue. */
  remedy?: ConfigChange;
  /** `validate-conf` lets it through, and the scheduler then fails to load it. */
  passesValidation?: boolean;
  /** A reload refuses it, yet the scheduler starts with it, and then has no placement rules. */
  losesRules?: boolean;
  /** It loads, and the scheduler panics later. */
  crashes?: boolean;
}

export type Problems = Generator<ConfigProblem>;

type AddProblem = (
  rule: CauseId,
  line: number | undefined,
  message: string,
  correction: string,
  replacement?: Replacement,
) => ConfigProblem;

function reporter(severity: Severity, more?: Partial<ConfigProblem>): AddProblem {
  return (rule, line, message, correction, replacement) => ({
    rule,
    severity,
    line,
    message,
    correction,
    replacement,
    ...more,
  });
}

export const blocker: AddProblem = reporter("blocker");
export const loadFailure: AddProblem = reporter("blocker", { passesValidation: true });
export const warning: AddProblem = reporter("warning");
export const remark: AddProblem = reporter("info");

export function keyAs(written: string, by: string | undefined): Replacement | undefined {
  return by === undefined ? undefined : { of: "key", written, by };
}

export function valueAs(written: string, by: string | undefined): Replacement | undefined {
  return by === undefined ? undefined : { of: "value", written, by };
}

export function isBlocker({ severity }: ConfigProblem): boolean {
  return severity === "blocker";
}

/** What comes of starting the scheduler with a file that a reload refused. */
export function afterRestart(problems: readonly ConfigProblem[]): string {
  return problems.filter(isBlocker).every(({ losesRules }) => losesRules)
    ? "Do not restart it: it would start with no placement rules, reject every application, and set running and new pods to Failed."
    : "It would not start after a restart until this is corrected.";
}

/** Text of the user's inside a sentence. Runs of spaces are kept, since in an ACL they are the fault. */
export function quoted(text: string): string {
  const shown = text.length > 80 ? excerpt(text, 80) : text;
  return `\`${shown.replace(/[\p{Cc}\u2028\u2029]/gu, " ").replaceAll("`", "'") || '""'}\``;
}
