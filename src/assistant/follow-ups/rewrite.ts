import { allTeams } from "../../diagnosis/writing/shares.ts";
import { IS_NO_WISH, mayBeWish } from "../../diagnosis/writing/wish.ts";
import { entryOf } from "../../knowledge/knowledge.ts";
import { hasProblems, plainAnswer } from "../../model/answer.ts";
import { FAINT, LIKELY, STRONG } from "../chances.ts";
import { fromSources } from "../turn/revisit.ts";
import { ask, type FollowUp, from, type ReplyPiece } from "./follow.ts";
import { ownDiagnosis, wordsAskedIn } from "./subject.ts";
import { idsInPlay } from "./within-subject.ts";

/** Whether words ask to change what was just written. Those that name one of its queues need less of a likeness. */
function isEdit(follow: FollowUp): boolean {
  const { written } = follow.subject.basis.answer.facts;
  if (!written || written.kind === "settings") return false;
  const names = written.kind === "queues" ? allTeams(written.root).map(({ name }) => name) : [];
  const isNamed = follow.words
    .toLowerCase()
    .split(/[^\w-]+/)
    .some((word) => names.includes(word));
  const isOrder = isNamed && !IS_NO_WISH.test(follow.words) && follow.aspects.length === 0;
  return follow.chance("edit") >= (isOrder ? FAINT : STRONG);
}

/** Values for the settings that the subject shows: "8 for root.vision". */
async function fillIn(follow: FollowUp): Promise<ReplyPiece | undefined> {
  const { knowledge, subject, words, chance } = follow;
  if (subject.basis.answer.facts.written || ownDiagnosis(subject) || !/\d|\w[.-]\w|called|named/.test(words))
    return undefined;
  if (chance("failed", "holders", "detail", "why", "restart", "risks", "since", "wait") >= LIKELY) return undefined;
  const { settingsLike } = await import("../../diagnosis/writing/read-settings.ts");
  const asked = wordsAskedIn(subject.line.at(-1) ?? subject.basis);
  const [written] = idsInPlay(follow).flatMap((id) => {
    const { snippet, example } = entryOf(knowledge, "topic", id) ?? {};
    return settingsLike(id, snippet ?? example ?? "", asked) ?? [];
  });
  // Only the subject's own entry says what a bare number counts.
  const isOwn = written && !subject.basis.answer.choices && follow.subjectIds.includes(written.topic);
  return (
    written && ask(follow, { kind: "rewrite", written: isOwn ? written : { ...written, unit: undefined }, text: words })
  );
}

/** An edit of what was written, or the corrected file after a check. */
export async function rewrite(follow: FollowUp): Promise<ReplyPiece | undefined> {
  const { turn, subject, words, chance } = follow;
  const written = subject.line.find(({ answer }) => answer.facts.written)?.answer.facts.written;
  const changed = written && (await ask(follow, { kind: "rewrite", written, text: words }));
  if (changed) return changed;
  const filled = await fillIn(follow);
  if (filled) return filled;
  const wished = mayBeWish(words)
    ? await ask(follow, { kind: "question", text: words, earlier: follow.context })
    : undefined;
  if (wished?.answer.facts.written) return wished;
  if (isEdit(follow)) {
    const text =
      "I did not understand that change, so what I wrote stands. Name what changes and its new value, such as `max 50 cores for NAME` or `8 workers`.";
    return from(subject.basis, plainAnswer("needs-evidence", text));
  }
  const isOfConfig = fromSources(turn, subject.basis).some(({ keptAs }) => keptAs === "config");
  return isOfConfig && hasProblems(subject.basis.answer) && chance("fix", "example", "edit") >= LIKELY
    ? ask(follow, { kind: "correct" })
    : undefined;
}
