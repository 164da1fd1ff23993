import type { Answer, Part } from "../../model/answer.ts";
import type { Span } from "../../model/history.ts";
import { gapCommand, list, note, paragraph, type Sentence, verdict } from "../../model/parts.ts";
import { excerpt } from "../../model/phrases.ts";
import { readSpan } from "../../model/span.ts";
import { firstThatFits } from "../../render/text.ts";
import { answerFrom, describeEvidence } from "../answers/facts.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { historyGap, holesIn, overlap, type Past, pastOf, spanInWords } from "./past.ts";

interface SpanReport extends Partial<Pick<Answer, "findings">> {
  verdict: string;
  lines: string[];
  more: Sentence[];
}

const MOST_DETAILS = 200;

/** Frames what `tell` finds in a span. `during` is the part of the span that the history reaches, in words. */
export function answerSpan(
  snapshot: Snapshot,
  when: string | undefined,
  tell: (past: Past, span: Span, during: string) => SpanReport,
): Answer {
  if (!snapshot.evidence.history) {
    const gap = historyGap(snapshot);
    const body = [...verdict("I cannot see what happened earlier."), ...paragraph(gap.why), ...gapCommand(gap)];
    return answerFrom(snapshot, "needs-evidence", body, { notChecked: [gap] });
  }
  const past = pastOf(snapshot);
  const { history, now } = past;
  const span = readSpan(when, now);
  if (!span) {
    const text = `I cannot read "${excerpt(when ?? "", 80)}" as a time that has passed. Try \`last 2 hours\`, \`since 14:00\`, \`last night\` or \`2026-03-10\`.`;
    return answerFrom(snapshot, "declined", paragraph(text));
  }
  const holes = holesIn(past, span);
  if (past.holes.some((hole) => overlap(hole, span) >= span.to - span.from)) {
    const body = [...verdict(`I have no events for the time ${spanInWords(span, now)}.`), ...paragraph(...holes)];
    return answerFrom(snapshot, "answered", [...body, ...note(describeEvidence({ ...snapshot, now }))]);
  }
  const known = { from: Math.max(span.from, history.from), to: span.to };
  const { lines, more, findings = [], ...report } = tell(past, span, spanInWords(known, now));
  const bodyWith = (most: number) => (): Part[] => [
    ...verdict(report.verdict),
    ...list(undefined, lines, most),
    ...paragraph(...holes, history.isCut && "This is only a part of the events, so there may be more."),
    ...note(...more, describeEvidence({ ...snapshot, now })),
  ];
  return answerFrom(snapshot, "answered", firstThatFits([10, 6, 3].map(bodyWith)), {
    findings,
    details: lines.length > 3 ? list(undefined, lines, MOST_DETAILS) : [],
  });
}
