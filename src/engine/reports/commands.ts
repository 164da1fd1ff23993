import { readConfigText } from "../../evidence/read-whole-text.ts";
import { plainAnswer } from "../../model/answer.ts";
import { getConfigMapsCommand, schedulerLogCommand } from "../../model/installation.ts";
import type { Question } from "../../model/question.ts";
import type { Gathered } from "../gather.ts";
import type { Report } from "../task.ts";
import { checkAlone } from "./known.ts";
import { reportOnInputs, reportOnProposal } from "./uploads.ts";

// Commands that are about one kind of file, and ask for it where there is none.

function askFor(what: string, command: string, lead: string): Report {
  const answer = plainAnswer("needs-evidence", `I do not have ${what}. ${lead}`, { kind: "code", text: command });
  return { answer: { ...answer, notChecked: [{ what, command }] } };
}

export async function reportLogs(question: Question<"logs">, gathered: Gathered): Promise<Report> {
  if (gathered.uploads) return reportOnInputs(question, gathered);
  if (gathered.logs) return { answer: gathered.logs.answer() };
  return askFor("the scheduler's log", `${schedulerLogCommand(gathered)} > scheduler.log`, "Send me what this gives:");
}

export async function reportConfig(question: Question<"check-config">, gathered: Gathered): Promise<Report> {
  const { task, evidence, uploads } = gathered;
  if (question.files) return (await import("./review.ts")).reportOnFiles(question.files, gathered);
  if (task.proposed) {
    const text = await readConfigText(task.proposed);
    const isOfObjects = "path" in task.proposed && /\bkind"?:/.test(text);
    const reviewed =
      isOfObjects && (await (await import("./review.ts")).reportOnWorkloads(task.proposed.name, text, gathered));
    return reviewed || reportOnProposal(text, gathered, evidence.sources.length > 0 ? gathered : undefined);
  }
  if (uploads) return reportOnInputs(question, gathered);
  if (evidence.storedConfig) return { answer: await checkAlone(evidence.storedConfig.text, gathered) };
  return askFor(
    "the queue configuration",
    getConfigMapsCommand(),
    "Mention me with your queues.yaml, pasted or as a file, and say which release it is for. A ConfigMap or Helm values will do:",
  );
}
