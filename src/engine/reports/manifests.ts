import { SAYS_WRITE } from "../../diagnosis/writing/wish.ts";
import type { MergedContents } from "../../evidence/contents.ts";
import { wasSubmitted } from "../../evidence/kubernetes/listing.ts";
import { type WorkloadAsSent, workloadsOf } from "../../evidence/workloads/workloads.ts";
import { type Answer, hasBlocker, plainAnswer } from "../../model/answer.ts";
import { distinct } from "../../model/collections.ts";
import { type Question, targetOf } from "../../model/question.ts";
import { type Gathered, snapshotIn } from "../gather.ts";
import type { Report } from "../task.ts";
import { checkAlone, fromKnowledge } from "./known.ts";
import { orKnownAnswer } from "./unread.ts";

// A manifest is checked by itself, and tried against whatever shows the queues: a file, a dump or the cluster.

const ASKS_FOR_A_CHECK =
  /\b(?:will|would|can|does)\b.{0,40}\b(?:run|start|fit|work)\b|\b(?:right|wrong|ok|correct|check|valid)\b/i;

/** The task groups that the words ask for, or else what is wrong with the manifests. */
export async function checkManifests(workloads: WorkloadAsSent[], gathered: Gathered): Promise<Answer> {
  const { evidence, knowledge } = gathered;
  const { answerManifests } = await import("../../diagnosis/manifests/answer-manifests.ts");
  return (await writeFor(workloads, gathered)) ?? answerManifests(workloads, evidence.release, knowledge);
}

async function writeFor(workloads: WorkloadAsSent[], { task, evidence }: Gathered): Promise<Answer | undefined> {
  const { words, question } = task;
  if (!words) return undefined;
  const { writeWish } = await import("../../diagnosis/writing/write.ts");
  const templates = workloads.flatMap((workload) => workload.templates);
  if (templates.every(({ unsized, pod }) => !unsized?.length && pod.containers.length > 0)) {
    return writeWish(words, evidence.release, templates);
  }
  // A few of Spark's settings are part of the wish, which says for itself what it assumes.
  const isWish = question.kind === "question" && SAYS_WRITE.test(words);
  return isWish ? writeWish(question.text, evidence.release) : undefined;
}

async function tryOut(workloads: WorkloadAsSent[], gathered: Gathered): Promise<Answer | undefined> {
  const snapshot = await snapshotIn(gathered);
  if (!snapshot.queues && !snapshot.hosts) return undefined;
  const { willItRun } = await import("../../diagnosis/manifests/will-it-run.ts");
  return willItRun(snapshot, workloads, gathered.task.words ?? "", gathered.knowledge);
}

export async function reportOnCluster({ manifests }: Question<"will-it-run">, gathered: Gathered): Promise<Report> {
  const answer = await tryOut(workloadsOf(manifests), gathered);
  return { answer: answer ?? plainAnswer("needs-evidence", "I could not read the queues.") };
}

/** Those that came with the message or, if none did, the one that was sent last. */
function meantIn({ manifests, uploads, task }: Gathered): WorkloadAsSent[] {
  const all = workloadsOf(manifests.filter(({ object }) => !wasSubmitted(object)));
  if (!uploads) return all;
  const fresh = all.filter((workload) => workload.manifests.some((one) => uploads.manifests.includes(one)));
  return fresh.length > 0 || uploads.parts.length === 0 || task.subject?.name ? fresh : all.slice(-1);
}

function asksOfAnother(question: Question, workloads: WorkloadAsSent[], { evidence }: Gathered): boolean {
  const { name, namespace, queue } = targetOf(question);
  if (name !== undefined && workloads.some((workload) => workload.name === name)) return false;
  if (question.kind !== "question") return (name ?? namespace ?? queue) !== undefined;
  return [...(evidence.pods?.values() ?? [])].some((pod) => pod.name === name);
}

/** What happened to a pod says more than what might. */
function showsWhatHappened({ evidence, logNames }: MergedContents): boolean {
  const isOfSomePods = evidence.pods !== undefined && !evidence.complete.has("pods") && !evidence.queues;
  return (
    logNames.length > 0 || isOfSomePods || evidence.sources.some(({ kind }) => ["describe", "events"].includes(kind))
  );
}

/** Then it has been submitted, and its pods are what to ask about. */
function hasWaitingPods({ name, namespace }: WorkloadAsSent, { evidence }: Gathered): boolean {
  return [...(evidence.pods?.values() ?? [])].some(
    (pod) =>
      pod.nodeName === undefined &&
      (namespace ?? pod.namespace) === pod.namespace &&
      (pod.name === name || pod.name.startsWith(`${name}-`) || pod.owners?.some((owner) => owner.name === name)),
  );
}

function onCluster(workloads: WorkloadAsSent[]): Report["next"] {
  const namespaces = distinct(workloads.map(({ namespace = "default" }) => namespace));
  const manifests = workloads.flatMap((workload) => workload.manifests);
  const isWhole = workloads.some(({ templates }) => !templates[0]?.isPartial);
  return isWhole
    ? { question: { kind: "will-it-run", namespaces, manifests, target: { namespace: namespaces[0] } } }
    : undefined;
}

/** Undefined when the inputs are about something else than manifests that are yet to be submitted. */
export async function reportOnManifests(question: Question, gathered: Gathered): Promise<Report | undefined> {
  const { uploads, earlier, task } = gathered;
  const workloads = meantIn(gathered);
  if (workloads.length === 0 || showsWhatHappened(uploads ?? gathered)) return undefined;
  if (asksOfAnother(question, workloads, gathered)) return undefined;
  // A queues.yaml that follows a dump is a change to try on that cluster.
  const isProposal = uploads?.configs.length && uploads.manifests.length === 0 && earlier?.evidence.queues;
  if (isProposal || workloads.some((workload) => hasWaitingPods(workload, gathered))) return undefined;

  const isOnlyConfig = uploads?.configs.length && uploads.manifests.length === 0 && !uploads.evidence.queues;
  const keepAs = isOnlyConfig && !uploads.evidence.pods ? "config" : "evidence";
  const settled = (await writeFor(workloads, gathered)) ?? (await tryOut(workloads, gathered));
  if (settled) return { answer: settled, keepAs };
  const config = (uploads ?? gathered).configs.at(-1);
  const checked = config && (await checkAlone(config.text, gathered));
  if (checked && hasBlocker(checked)) return { answer: checked, keepAs };
  if (uploads && uploads.manifests.length === 0) return undefined;
  const alone = await checkManifests(workloads, gathered);
  const isCheck = question.kind !== "question" || !task.words || ASKS_FOR_A_CHECK.test(task.words);
  // A few lines that show nothing amiss only illustrate the question beside them.
  const isIllustration = workloads.every(({ manifests }) => manifests.every(({ object }) => !object.apiVersion));
  if (!isCheck && isIllustration && alone.status !== "answered") {
    return { answer: await fromKnowledge(gathered.knowledge, question.text, task.release) };
  }
  const answer = isCheck ? alone : await orKnownAnswer(alone, gathered);
  // Whoever asks what waits, some time after sending a manifest, means the cluster's own pods.
  const next = uploads || question.kind !== "why-pending" ? onCluster(workloads) : { question };
  return { answer, keepAs, next: answer === alone ? next : undefined };
}
