import { whatIf } from "../../diagnosis/reports/what-if.ts";
import { wasSubmitted } from "../../evidence/kubernetes/listing.ts";
import { readConfigText } from "../../evidence/read-whole-text.ts";
import { workloadsOf } from "../../evidence/workloads/workloads.ts";
import { hasBlocker, plainAnswer } from "../../model/answer.ts";
import { NO_EVIDENCE } from "../../model/evidence.ts";
import type { Question } from "../../model/question.ts";
import { type Gathered, snapshotIn } from "../gather.ts";
import type { Report } from "../task.ts";
import { showsCluster } from "./uploads.ts";

const USAGE =
  "Tell me what to suppose: `what-if add 3 nodes like worker-1`, `what-if spark-7 ends`, or mention me with `what-if` and a queues.yaml or a manifest.";

/** What comes with the message is the change, apart from a dump or a listing, which shows the cluster. */
export async function reportWhatIf(question: Question<"what-if">, gathered: Gathered): Promise<Report> {
  const { task, uploads, earlier, knowledge } = gathered;
  const sent = uploads?.evidence.complete.has("pods") ? undefined : uploads?.configs.at(-1)?.text;
  const proposed = task.proposed ? await readConfigText(task.proposed) : sent;
  const manifests = question.manifests ?? uploads?.manifests.filter(({ object }) => !wasSubmitted(object)) ?? [];
  const workloads = workloadsOf(manifests);
  const { addNodes, end = [] } = question;
  if (proposed === undefined && !addNodes && end.length + workloads.length === 0) {
    return { answer: plainAnswer("declined", USAGE) };
  }

  const isEvidence = uploads !== undefined && showsCluster(uploads);
  const before =
    !uploads || isEvidence ? gathered : (earlier ?? { evidence: { ...NO_EVIDENCE, release: task.release } });
  const answer = whatIf(await snapshotIn(before), { proposed, addNodes, end, workloads, words: task.words }, knowledge);
  const file = proposed === undefined ? undefined : { name: "queues.yaml", text: proposed };
  const isOpen = !answer.forecast && !task.cluster && !hasBlocker(answer);
  return {
    answer,
    keepAs: isEvidence ? "evidence" : undefined,
    next: isOpen
      ? { question: { ...question, manifests: workloads.flatMap((one) => one.manifests) }, proposed: file }
      : undefined,
  };
}
