import { locateConfig } from "../../evidence/config/locate.ts";
import { type WorkloadAsSent, workloadsOf } from "../../evidence/workloads/workloads.ts";
import { readWritten, type WrittenObjects } from "../../evidence/workloads/written.ts";
import { InputError } from "../../model/input-error.ts";

/** One file of a repository, and what it holds for YuniKorn. */
export interface ReviewedFile extends Omit<WrittenObjects, "manifests"> {
  name: string;
  text: string;
  workloads: WorkloadAsSent[];
  hasConfig: boolean;
}

// A hook is given every file that changed, and other programs have partitions, queues and Jobs too.

const OF_A_WORKLOAD = /yunikorn|\bapplicationId"?:|\bqueue"?: *["']?root\b|\bgang-scheduling-enabled\b/i;
const OWN_WORDS = /yunikorn|\b(?:submitacl|adminacl|placementrules|nodesortpolicy|childtemplate)\b/i;
const PARTITIONS = /\bpartitions?\b/;
const QUEUES = /\bqueues\\?["']?\s*:/;
const ROOT = /\bname["']?: *["']?root\b/;
const DEFAULT = /\bname["']?: *["']?default\b/;

/** A file of that name is checked however broken it is. */
function holdsConfig(name: string, text: string): boolean {
  const has = (...signs: RegExp[]): boolean => signs.every((sign) => sign.test(text));
  if (/(?:^|[/\\])queues\.ya?ml$/.test(name) && has(PARTITIONS) && !has(/^kind: /m)) return true;
  const isOurs = OWN_WORDS.test(name) || has(OWN_WORDS) || has(QUEUES, ROOT) || has(PARTITIONS, DEFAULT);
  return (isOurs || has(PARTITIONS, QUEUES)) && locateConfig(text) !== undefined;
}

/** An input error of one among several files must say which. */
export function inFile<Value>(name: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
  }
}

export function readReviewed(name: string, whole: string): ReviewedFile {
  // What a page of documentation quotes is never applied.
  const text = /\.mdx?$/i.test(name) ? "" : whole;
  const { manifests, ...written } = readWritten(name, text, OF_A_WORKLOAD);
  return { ...written, name, text, workloads: workloadsOf(manifests), hasConfig: holdsConfig(name, text) };
}
