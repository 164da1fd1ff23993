import { judgeConfig } from "../../diagnosis/answer-config.ts";
import { whatIf } from "../../diagnosis/reports/what-if.ts";
import { answerReview, type CheckedFile } from "../../diagnosis/review/answer-review.ts";
import { inFile, type ReviewedFile, readReviewed } from "../../diagnosis/review/files.ts";
import type { TargetCluster } from "../../diagnosis/review/workloads.ts";
import { addConfig } from "../../evidence/config/add-config.ts";
import { locateConfig } from "../../evidence/config/locate.ts";
import { merged, noContents } from "../../evidence/contents.ts";
import { wasSubmitted } from "../../evidence/kubernetes/listing.ts";
import { readWholeText } from "../../evidence/read-whole-text.ts";
import { hasBlocker } from "../../model/answer.ts";
import type { Input } from "../../model/input.ts";
import { type Gathered, snapshotIn } from "../gather.ts";
import type { Report } from "../task.ts";
import { showsCluster } from "./uploads.ts";

/** A new queues.yaml outranks the cluster's, which it is to replace. One that is given as evidence outranks both. */
async function queuesFor(files: readonly CheckedFile[], gathered: Gathered): Promise<TargetCluster | undefined> {
  const given = await snapshotIn(gathered);
  const inEvidence = given.queues && { snapshot: given, name: gathered.task.files[0]?.name ?? "the cluster" };
  const holders = files.flatMap(({ name, text, checked }) => {
    const contents = noContents();
    const isWhole = checked && addConfig(contents, name, text) && contents.parts[0]?.storedConfig;
    return isWhole ? { name, checked, evidence: merged(contents).evidence } : [];
  });
  const [only, other] = holders;
  if (!only || (inEvidence && !showsCluster(gathered))) return inEvidence;
  if (other || hasBlocker(only.checked)) return undefined;
  return { snapshot: await snapshotIn({ evidence: { ...only.evidence, release: given.release } }), name: only.name };
}

async function review(read: readonly ReviewedFile[], gathered: Gathered): Promise<Report> {
  const { evidence, knowledge } = gathered;
  const cluster = showsCluster(gathered) ? await snapshotIn(gathered) : undefined;
  const check = (file: ReviewedFile): CheckedFile => {
    const judged = judgeConfig(file.text, (cluster ?? evidence).release, knowledge);
    const checked = cluster ? whatIf(cluster, { proposed: file.text }, knowledge, judged) : judged.answer;
    return { ...file, judged, checked };
  };
  const files = read.map((file) => (file.hasConfig ? inFile(file.name, () => check(file)) : file));
  return { answer: answerReview(files, await queuesFor(files, gathered), evidence.release, knowledge) };
}

/** The files of a pull request, each checked for what it turns out to hold. */
export async function reportOnFiles(inputs: readonly Input[], gathered: Gathered): Promise<Report> {
  const files: ReviewedFile[] = [];
  for (const input of inputs) {
    const text = await readWholeText(input);
    files.push(inFile(input.name, () => readReviewed(input.name, text)));
  }
  return review(files, gathered);
}

/** Nothing where a file that was said to be a configuration holds no workload. */
export async function reportOnWorkloads(name: string, text: string, gathered: Gathered): Promise<Report | undefined> {
  const file = readReviewed(name, text);
  const { hasConfig, workloads, broken, isTemplate } = file;
  // What kubectl lists beside the ConfigMap is not what was sent to be checked.
  const meant = workloads.filter(
    ({ manifests }) => !hasConfig || !manifests.some(({ object }) => wasSubmitted(object)),
  );
  const hasWorkloads =
    meant.length > 0 || broken.some((block) => !locateConfig(block.text)) || (isTemplate && !hasConfig);
  return hasWorkloads ? review([file], gathered) : undefined;
}
