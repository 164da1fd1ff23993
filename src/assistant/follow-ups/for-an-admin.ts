import { plainAnswer } from "../../model/answer.ts";
import { present } from "../../model/collections.ts";
import { code, paragraph } from "../../model/parts.ts";
import { shell } from "../../model/shell.ts";
import { podTarget } from "../../model/target.ts";
import { ownFixOf } from "./aspects.ts";
import { type FollowUp, from, type ReplyPiece } from "./follow.ts";

/** A message to forward, with the pod's real names: for the fix where that is known, and else for the evidence. */
export function messageForAdmin({ subject: { diagnosis } }: FollowUp): ReplyPiece | undefined {
  const pod = diagnosis?.answer.facts.pod;
  if (!diagnosis || !pod) return undefined;
  const { status, findings, notChecked, facts } = diagnosis.answer;
  const opening = `Hi, my pod ${pod}${facts.queue ? ` in the queue ${facts.queue}` : ""} does not start under YuniKorn.`;
  const fix = ownFixOf(diagnosis.answer);
  const gaps = notChecked.filter(({ command }) => command).slice(0, 2);
  const forward = paragraph("Then ask an admin, or whoever runs the cluster. You can forward this:");
  if (status === "answered" && fix && (fix.checked || fix.snippet || gaps.length === 0)) {
    const [own] = findings.flatMap(({ fixes }) => fixes).filter((one) => one.lowersRequestTo ?? one.isResubmission);
    return from(diagnosis, [
      ...forward,
      ...code(
        present(opening, findings[0]?.summary, findings[0]?.evidence[0]).join(" "),
        `The fix would be: ${fix.summary}.`,
        fix.snippet,
      ),
      ...paragraph(own && own !== fix && `On your own you can do this: ${own.summary}.`),
    ]);
  }
  if (gaps.length === 0) return undefined;
  const { namespace = "" } = podTarget(pod);
  const body = [
    ...forward,
    ...code(
      present(
        opening,
        findings[0]?.summary,
        "Could you run this while it waits, and send me the output? It only reads.",
      ).join(" "),
      ...gaps.flatMap(({ what, command }) => [`# ${what}`, command]),
    ),
    ...paragraph(
      gaps.some(({ revealsAllTenants }) => revealsAllTenants) &&
        "A state dump or a list of queues names other tenants, so they may prefer to send it to me themselves.",
      `With your own access you can send \`${shell`kubectl -n ${namespace} get events`}\`, or what the web UI shows of your queue.`,
    ),
  ];
  return from(diagnosis, plainAnswer("needs-evidence", ...body));
}
