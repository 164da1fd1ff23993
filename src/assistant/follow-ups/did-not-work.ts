import { isDeepStrictEqual } from "node:util";
import { entryOf } from "../../knowledge/knowledge.ts";
import { type Answer, plainAnswer } from "../../model/answer.ts";
import { paragraph } from "../../model/parts.ts";
import { partsToText } from "../../render/text.ts";
import { inquire } from "../turn/inquire.ts";
import { sameQuestion } from "../turn/revisit.ts";
import { type FollowUp, from, fromEvidence, type ReplyPiece } from "./follow.ts";
import { matching } from "./sayings.ts";
import { ownDiagnosis } from "./subject.ts";

const MOST_AT_A_TIME = 2;
const ESCALATE = "Say `escalate`, and I draft a mail to the developers. Nothing goes out until you approve it.";

const causesIn = ({ findings }: Answer): unknown => findings.map(({ summary, evidence }) => [summary, evidence]);

/** Where the bot reads the cluster, the change may show. */
async function ifClusterChanged({ turn, subject }: FollowUp): Promise<ReplyPiece | undefined> {
  const diagnosis = ownDiagnosis(subject);
  if (!diagnosis?.live) return undefined;
  const question = sameQuestion(diagnosis);
  const result = await inquire(turn, { question, audience: diagnosis.audience });
  return isDeepStrictEqual(causesIn(result.answer), causesIn(diagnosis.answer)) ? undefined : { ...result, question };
}

function untoldCauses({ knowledge, subject, subjectIds, words, context }: FollowUp): string[] {
  const said = subject.followUps.map(({ answer }) => partsToText(answer.body)).join("\n");
  const untold = subjectIds
    .flatMap((id) => (entryOf(knowledge, "cause", id) ?? entryOf(knowledge, "topic", id))?.otherwise ?? [])
    .map((text) => paragraph(text))
    .filter((saying) => !said.includes(partsToText(saying)));
  const fitting = matching(knowledge, untold, words, context).filter(({ share }) => share >= 0.3);
  const ordered = new Set([...fitting.slice(0, 1).map(({ saying }) => saying), ...untold]);
  return [...ordered].slice(0, MOST_AT_A_TIME).map((saying) => partsToText(saying));
}

function askForFresh({ subject: { basis, isOfPod } }: FollowUp): string {
  if (basis.live)
    return "I have read the cluster again, and it shows the same as before, so the change has not reached it.";
  return !isOfPod
    ? "Send me the exact error or the configuration as it is now. For a pod, send its `kubectl describe pod` or a fresh state dump."
    : "My evidence is from before your change. Send me a fresh `kubectl describe pod` or state dump, and I will see what holds it now.";
}

/** Never the same reply twice: the arithmetic, the next causes, fresh evidence, and at last the developers. */
export async function tellNext(follow: FollowUp): Promise<ReplyPiece | undefined> {
  const { basis, isOfPod } = follow.subject;
  const told = follow.subject.followUps.map(({ answer }) => answer);
  const isNew = (answer: Answer): boolean => !told.some(({ body }) => isDeepStrictEqual(body, answer.body));
  const computed = (await ifClusterChanged(follow)) ?? (await fromEvidence(follow, "changed"));
  if (computed && isNew(computed.answer)) return computed;

  const items = untoldCauses(follow);
  const fresh = askForFresh(follow);
  const list = { kind: "list", items } as const;
  if (items.length > 0) {
    const body = isOfPod ? [`${fresh} Meanwhile, check:`, list] : ["Then check:", list, `If that is not it: ${fresh}`];
    return from(basis, plainAnswer("needs-evidence", ...body));
  }
  const spent = (...body: string[]): Answer => ({
    ...plainAnswer("needs-evidence", ...body),
    facts: { worthEscalating: true },
  });
  const last = told.filter(({ facts }) => facts.worthEscalating).length;
  const ending =
    last % 2 === 1 ? `I am out of ideas. ${ESCALATE}` : `Without new evidence I would only guess. ${ESCALATE}`;
  return from(basis, last === 0 ? spent(`I know of no other cause. ${fresh}`, ESCALATE) : spent(ending));
}
