import { workloadsOf } from "../../evidence/workloads/workloads.ts";
import type { Answer } from "../../model/answer.ts";
import type { Evidence } from "../../model/evidence.ts";
import { isNamed, type Target } from "../../model/target.ts";
import { type Gathered, snapshotIn } from "../gather.ts";
import { checkAlone, fromKnowledge, isSpecific } from "./known.ts";
import { checkManifests } from "./manifests.ts";
import { answerUnread, answerWords, quotesAnEntry } from "./unread.ts";

// The report that a body of evidence calls for, by what it holds.

/** The diagnosis explains these better than an entry that quotes them. */
const EVERYDAY_EVENTS = ["Scheduling", "PodUnschedulable", "TaskCompleted"];
const QUOTA_TEXT = /map\[|not fit in/;

export function showsPods({ pods, applications }: Evidence): boolean {
  return pods !== undefined || applications !== undefined;
}

export async function diagnose(gathered: Gathered, target: Target): Promise<Answer> {
  const { whyPending } = await import("../../diagnosis/why-pending.ts");
  return whyPending(await snapshotIn(gathered), target, gathered.knowledge);
}

async function fromManifests(gathered: Gathered): Promise<Answer | undefined> {
  const workloads = workloadsOf((gathered.uploads ?? gathered).manifests);
  return workloads.length > 0 ? checkManifests(workloads, gathered) : undefined;
}

async function fromQuotaText(text: string, gathered: Gathered): Promise<Answer | undefined> {
  if (!QUOTA_TEXT.test(text)) return undefined;
  const { answerQuotaText } = await import("../../diagnosis/pasted/quota-text.ts");
  const answer = answerQuotaText(text, await snapshotIn(gathered), gathered.knowledge);
  const { knowledge, evidence } = gathered;
  // Amounts that are compared with no shortfall between them belong to some other message, such as a refusal.
  if (answer?.findings.length === 0 && text.split("map[").length > 2) {
    const known = await fromKnowledge(knowledge, text, evidence.release);
    if (known.status === "answered") return { ...known, body: [...known.body, ...answer.body.slice(0, 1)] };
  }
  // The numbers say that it is short of room. A known warning beside them says what to do about it.
  const rest = text.split("\n").filter((line) => !QUOTA_TEXT.test(line));
  const warnings = rest.filter((line) => /\b(?:WARN|ERROR)\b/.test(line));
  const isExplained = answer && (await quotesAnEntry(knowledge, warnings));
  if (!isExplained) return answer;
  // The warning is a symptom, so what the asker describes comes first.
  const search = (lines: string[]): Promise<Answer> => fromKnowledge(knowledge, lines.join("\n"), evidence.release);
  const described = await search(rest.filter((line) => !warnings.includes(line)));
  const known = isSpecific(described) ? described : await search(warnings);
  return known.status === "answered" ? { ...answer, body: [...answer.body.slice(0, 1), ...known.body] } : answer;
}

/** A table of pods, or replies of the REST API. */
async function fromPieces(gathered: Gathered): Promise<Answer | undefined> {
  const { pieces, evidence, knowledge } = gathered;
  const rows = pieces.flatMap((piece) => (piece.kind === "pod-table" ? piece.rows : []));
  if (rows.length > 0 && !evidence.queues)
    return (await import("../../diagnosis/reports/pod-table.ts")).reportPodTable(rows);
  if (pieces.length === 0 && !evidence.sources.some(({ kind }) => kind === "rest")) return undefined;
  const snapshot = await snapshotIn(gathered);
  if (evidence.health)
    return (await import("../../diagnosis/reports/health-report.ts")).reportHealth(snapshot, knowledge);
  return (await import("../../diagnosis/reports/reply-report.ts")).reportReplies(snapshot, pieces, knowledge);
}

/** So that the thread stays on the pod whose events were pasted. */
function aboutPodOf(diagnosis: Answer | undefined, answer: Answer): Answer {
  return { ...answer, facts: { pod: diagnosis?.facts.pod, ...answer.facts } };
}

/** For evidence that shows no pod: events, a manifest, a configuration, or only words. */
async function reportOnFragments(gathered: Gathered, target: Target): Promise<Answer> {
  const { evidence, prose, configs, pieces } = gathered;
  const events = evidence.events?.slice(-20).map(({ message }) => message) ?? [];
  const diagnosis = events.length > 0 || evidence.workloads ? await diagnose(gathered, target) : undefined;
  if (diagnosis?.status === "answered" && diagnosis.findings.length > 0) return diagnosis;

  const history = pieces.flatMap((piece) => (piece.kind === "event-history" ? piece.messages.slice(-1) : []));
  const computed =
    (await fromManifests(gathered)) ?? (await fromQuotaText([...prose, ...history, ...events].join("\n"), gathered));
  if (computed) return aboutPodOf(diagnosis, computed);
  const config = configs.at(-1);
  if (config && !diagnosis?.findings.length) return checkAlone(config.text, gathered);

  const shown = await fromPieces(gathered);
  if (shown && !diagnosis?.facts.podState) return shown;

  const unusual = evidence.events?.filter(({ reason }) => !EVERYDAY_EVENTS.includes(reason)).slice(-20) ?? [];
  const said = unusual.map(({ message }) => message);
  const known = await answerWords(gathered, said);
  if (!diagnosis)
    return isNamed(target) && evidence.sources.length > 0 ? diagnose(gathered, target) : answerUnread(gathered, known);
  return known && isSpecific(known) ? aboutPodOf(diagnosis, known) : diagnosis;
}

export async function reportOnContents(gathered: Gathered, target: Target): Promise<Answer> {
  const { evidence, logs } = gathered;
  if (!showsPods(evidence)) return logs?.answer() ?? reportOnFragments(gathered, target);
  const namesNoPod = !evidence.pods && !isNamed(target) && evidence.applications?.every(({ asks }) => !asks?.length);
  const isOnlyReplies = namesNoPod && evidence.sources.every(({ kind }) => kind === "rest");
  const diagnosis = (isOnlyReplies && (await fromPieces(gathered))) || (await diagnose(gathered, target));
  return logs?.answerBeside(diagnosis) ?? diagnosis;
}
