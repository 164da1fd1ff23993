import type { Labels, Pod } from "./pod.ts";
import type { CauseId } from "./rules.ts";

/** An object as its author wrote it, with the name of its file. */
export interface Manifest {
  name: string;
  object: Readonly<Record<string, unknown>>;
  /** Where it was read from a file of a repository. */
  keys?: WrittenKey[];
}

export interface WrittenKey {
  name: string;
  line: number;
  /** The keys that it stands under. */
  above: string[];
  value?: string;
  /** The file's text from the key to the end of that value. */
  source: string;
}

/** A label or annotation of a template, and words that follow one another in its value. */
export interface Spot {
  template?: PodTemplate;
  key?: string;
  within?: string[];
}

/** Stands for the application id that Spark makes up for each run. */
export const UNKNOWN_SPARK_ID = "spark-ID";

/** Pods that a manifest would create, and that do not exist yet. */
export interface PodTemplate {
  /** How to call them in a sentence, such as `the executor`. */
  role: string;
  /** The key that they stand under in the manifest, in any case, with or without `Spec` after it. */
  roleKey?: string;
  /** How many run at once. Absent where the manifest does not say. */
  count?: number;
  /** How many there are to begin with, where their number then changes. */
  initialCount?: number;
  pod: Pod;
  /** How the memory request comes about, where the manifest does not spell it out. */
  memoryNote?: string;
  /** Resources that the pod will ask for, in amounts that the manifest does not give. */
  unsized?: string[];
  /** Something that was not sent adds to the pod, so what it lacks here is unknown and not absent. */
  isPartial?: boolean;
  /** It is made only after another pod of the workload, so it cannot be the one that defines the gang. */
  comesLater?: boolean;
  /** YuniKorn's labels and annotations whose values are not strings. */
  unquoted?: string[];
}

/** Something wrong that a manifest shows by itself. */
export interface Flaw {
  rule: CauseId;
  summary: string;
  evidence: string[];
  fix: string;
  at?: Spot;
  /** The workload may well run as its author wants, so it fails no check. */
  mayBeMeant?: boolean;
}

/** A manifest, as its controller or operator would turn it into pods. */
export interface PlannedWorkload {
  /** As the subject of a sentence, such as `Job nightly`. */
  title: string;
  name?: string;
  namespace?: string;
  templates: PodTemplate[];
  /** The workload's own metadata, where it is known not to reach the pods. */
  stranded?: { labels: Labels; annotations: Labels };
  /** The operator that writes the task groups, and how to mend one that does not suit its pods. */
  groupsBy?: { operator: string; fix: string };
  /** Defaults and conditions that the pods were computed with, a sentence each. */
  assumed?: string[];
  /** What else it takes to know the pods, such as `the driver's pod template`. */
  unseen?: string[];
  flaws?: Flaw[];
  isSuspended?: boolean;
}

/** A value that Helm, a shell or the like has yet to fill in. Spark fills in its own two. */
export function isUnrendered(value: string | undefined): boolean {
  return /\{\{(?!(?:APP|EXECUTOR)_ID\}\})\s*[-.$\w]|\{%|\$[{(A-Za-z_]|^<[\w -]+>$/.test(value ?? "");
}
