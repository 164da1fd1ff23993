import type { Chart } from "./chart.ts";
import type { ConfigChange } from "./queue-config.ts";
import type { Release } from "./release.ts";
import type { Written } from "./written.ts";

// An Answer is plain JSON: it crosses threads, is stored, and is printed by `--json`.
// Its strings are text, never markup, except that a span in backticks may be shown as code.

export type Severity = "blocker" | "warning" | "info";

/** With its amount in decimal digits, since JSON has no whole numbers of that size. */
type AsJson<Change> = Change extends { amount: bigint } ? Omit<Change, "amount"> & { amount: string } : Change;

export interface Fix {
  summary: string;
  /** A short diff, or lines of YAML to paste. */
  snippet?: string;
  /** Ready to paste into a shell, with every name quoted. */
  command?: string;
  /** Where the change has to be made to stay, if the command alone does not say. */
  where?: string;
  /** The whole new file, when the fix changes it. */
  queuesYaml?: string;
  /** What it changes in queues.yaml, also where the file itself is not shown. */
  changes?: AsJson<ConfigChange>[];
  /** What came of applying it to a copy of the evidence, walking the gates again and playing the scheduler forward. */
  checked?: { enough: boolean; remaining: string[] };
  /** What the simulation could not work out, where that is why there is no `checked`. */
  unchecked?: string;
  /** Further steps that the release needs. */
  steps?: Array<"restart" | "resubmit">;
  /** Submitting again is the whole fix, and no further step. */
  isResubmission?: true;
  /** The smaller request that it gives the pod, such as `2 vcore`. */
  lowersRequestTo?: string;
  /** What it costs others. */
  risk?: string;
}

export interface Finding {
  /** The id of a knowledge entry. */
  rule: string;
  severity: Severity;
  summary: string;
  /** The numbers and quotations that show it, a sentence each. */
  evidence: string[];
  fixes: Fix[];
  /** In triage: each `namespace/name` that waits for this cause. */
  pods?: string[];
  guide?: string;
  /** Of several that were checked. */
  file?: string;
  /** In the file that was checked, whatever wraps its queues.yaml. */
  line?: number;
}

/** Something that could not be checked. */
export interface Gap {
  what: string;
  why?: string;
  /** The one command that would supply it. */
  command?: string;
  /** The command's output names every tenant, so it should not be posted in a shared channel. */
  revealsAllTenants?: boolean;
  /** The pod that was asked for may be among what could not be read. */
  hidesPods?: boolean;
}

/** With two columns, a name and sentences about it. With more, short cells that line up. */
export interface Table {
  kind: "table";
  columns: string[];
  rows: string[][];
}

export type Part =
  | { kind: "verdict" | "paragraph" | "note"; text: string }
  /** `revealsAllTenants` marks a command whose output names every tenant. */
  | { kind: "code"; text: string; revealsAllTenants?: true }
  | { kind: "list"; items: string[] }
  | Table
  | { kind: "link"; label: string; url: string };

export interface LogCounts {
  records: number;
  levels: Record<string, number>;
}

/** How many pods would start and be preempted, at least and at most. */
export interface Forecast {
  applications: Array<{ id: string; starts: [number, number] }>;
  preempts: [number, number];
}

/** What an answer was about, for follow-ups, watches and an escalation. */
export interface CaseFacts {
  release?: Release;
  kubernetesVersion?: string;
  /** Where YuniKorn was found, unless both are the usual ones. */
  schedulerNamespace?: string;
  schedulerDeployment?: string;
  /** `namespace/name`. */
  pod?: string;
  podState?: "waiting" | "scheduled" | "failed" | "gone";
  queue?: string;
  /** Other pods worth asking about: near misses, or others that wait. */
  otherPods?: string[];
  /** Gates that were checked and passed. */
  ruledOut?: string[];
  /** The pod's size, selector and task groups, a line each. */
  podSpec?: string[];
  /** The pod's newest events. */
  events?: string[];
  /** The part of queues.yaml on the pod's path, with the queues that compete with it. */
  configExcerpt?: string;
  logLines?: string[];
  /** Names in the evidence that redaction cannot know by their shape. */
  privateNames?: { users?: string[]; groups?: string[]; nodes?: string[] };
  /** The kinds of evidence that it rests on, such as `dump` or `log`. */
  evidenceKinds?: string[];
  /** When files were made. Absent for a live read. */
  observedAt?: number;
  /** No cause was found, or the evidence points at a scheduler bug. */
  worthEscalating?: boolean;
  /** The wish that a file or annotation was written from. */
  written?: Written;
}

/** An entry that the asker can turn to. */
export interface Topic {
  id: string;
  title: string;
}

export interface Answer {
  status: "answered" | "needs-evidence" | "declined";
  /** The reply as a person first sees it, verdict first. It already tells the findings and gaps that matter. */
  body: Part[];
  /** Behind the Details button, or `--verbose`. */
  details: Part[];
  /** Most important first. */
  findings: Finding[];
  notChecked: Gap[];
  /** The nearest entries, at most three, when it is unsure which is meant. */
  choices?: Topic[];
  /** Entries beside the one that it told. */
  related?: Topic[];
  log?: LogCounts;
  forecast?: Forecast;
  chart?: Chart;
  facts: CaseFacts;
}

/** An answer that only says something: help, a refusal, a question back. */
export function plainAnswer(status: Answer["status"], ...body: Array<Part | string>): Answer {
  const parts = body.map((part): Part => (typeof part === "string" ? { kind: "paragraph", text: part } : part));
  return { status, body: parts, details: [], findings: [], notChecked: [], facts: {} };
}

export function restsOnEvidence({ facts }: Answer): boolean {
  return Boolean(facts.evidenceKinds?.length);
}

/** A blocker or a warning. */
export function hasProblems({ findings }: Answer): boolean {
  return findings.some(({ severity }) => severity !== "info");
}

export function hasBlocker({ findings }: Answer): boolean {
  return findings.some(({ severity }) => severity === "blocker");
}
