import { type Answer, type CaseFacts, type Part, plainAnswer } from "../../model/answer.ts";
import { distinct, present } from "../../model/collections.ts";
import { hasSource } from "../../model/evidence.ts";
import type { PartitionConfig, QueueConfig } from "../../model/queue-config.ts";
import { isWithinQueue, queuePathsIn } from "../../model/scheduler.ts";
import { writeConfig } from "../../queue-config/write-config.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { isLiveRead } from "./gaps.ts";

const MOST_OTHER_QUEUES = 8;

/** The moment that files show. A live read is of now. */
export function timeOfFiles({ evidence, now }: Snapshot): number | undefined {
  return isLiveRead(evidence) ? undefined : now;
}

/** An answer, with what every one from this evidence records of it. */
export function answerFrom(
  snapshot: Snapshot,
  status: Answer["status"],
  body: Part[],
  rest: Partial<Answer> = {},
): Answer {
  const { release, kubernetesVersion, sources } = snapshot.evidence;
  const evidenceKinds = distinct(sources.map(({ kind }) => kind));
  const facts = { release, kubernetesVersion, evidenceKinds, observedAt: timeOfFiles(snapshot) };
  return { ...plainAnswer(status, ...body), ...rest, facts: { ...facts, ...rest.facts } };
}

function along(queue: QueueConfig, path: string, leaves: readonly string[]): QueueConfig {
  const children = queue.children.flatMap((child) => {
    const childPath = `${path}.${child.name.toLowerCase()}`;
    return leaves.some((leaf) => isWithinQueue(leaf, childPath)) ? along(child, childPath, leaves) : [];
  });
  return { ...queue, parent: queue.parent || queue.children.length > 0, children };
}

/** The pod's queue and those above it, and the others that `told` names, such as the one that holds the quota. */
export function configOnPath(config: PartitionConfig, leaf: string, told: string): string {
  const named = distinct(queuePathsIn(told)).slice(0, MOST_OTHER_QUEUES);
  return writeConfig({ ...config, root: along(config.root, "root", [leaf, ...named]) });
}

/** The users, groups and nodes that the answer's own text names, which redaction cannot know by their shape. */
export function privateNamesIn(told: string, snapshot: Snapshot): CaseFacts["privateNames"] {
  const applications = snapshot.evidence.applications ?? [];
  const limits = [...snapshot.configured.values()].flatMap((queue) => queue.limits);
  const words = new Set(told.split(/[^\w.@:-]+/).flatMap((word) => [word, word.replace(/[.:]+$/, "")]));
  const named = (names: string[]): string[] => distinct(names).filter((name) => words.has(name));
  return {
    users: named([...applications.map(({ user }) => user), ...limits.flatMap(({ users }) => users)]),
    groups: named([...applications, ...limits].flatMap(({ groups = [] }) => groups)),
    nodes: named(snapshot.hosts?.map(({ name }) => name) ?? []),
  };
}

/** The release, and for files the time that they show. */
export function describeEvidence(snapshot: Snapshot): string {
  const { evidence } = snapshot;
  const time = timeOfFiles(snapshot);
  return present(
    hasSource(evidence, "bundle") && "Names that start with masked- are the bundle's stand-ins.",
    evidence.release && `YuniKorn ${evidence.release}.`,
    time !== undefined && `As of ${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC.`,
  ).join(" ");
}
