import { type Answer, type CaseFacts, type Fix, type Part, plainAnswer } from "../../model/answer.ts";
import { code, list, note, paragraph, verdict } from "../../model/parts.ts";
import { excerpt, listed } from "../../model/phrases.ts";
import { NEWEST_RELEASE, type Release } from "../../model/release.ts";
import type { Written } from "../../model/written.ts";
import { firstThatFits } from "../../render/text.ts";
import type { Understood } from "./tokens.ts";

/** Something written, and what to say around it. */
export interface Snippet {
  /** The topic that speaks for it when people ask on. */
  rule: string;
  opening: string;
  text: string;
  fix: Fix;
  after: Part[];
  heading: string;
  points: string[];
  facts: CaseFacts;
}

export function releaseInWords(release: Release | undefined): string {
  return release ? `YuniKorn ${release}` : `YuniKorn ${NEWEST_RELEASE}, the newest`;
}

export function unusedParts(unused: string[]): Part[] {
  const quoted = unused.map((words) => `"${excerpt(words, 60)}"`);
  return paragraph(unused.length > 0 && `I could not use ${listed(quoted, 5)}, so it is not in there.`);
}

/** Where all will not fit on a phone, the text goes to the details first, and then the last points do. */
export function answerSnippet({ rule, opening, text, fix, after, heading, points, facts }: Snippet): Answer {
  const around = (middle: Part[], most: number): Part[] => [
    ...verdict(opening),
    ...middle,
    ...after,
    ...list(heading, points, most),
  ];
  const whole = around(code(text.trimEnd()), points.length);
  const apart = note("It is too long to show here, and is in the details.");
  const body = firstThatFits([() => whole, ...[points.length, 5, 2, 0].map((most) => () => around(apart, most))]);
  return {
    ...plainAnswer("answered", ...body),
    details: body === whole ? [] : [...code(text.trimEnd()), ...list(heading, points)],
    findings: [{ rule, severity: "info", summary: opening, evidence: points, fixes: [fix] }],
    facts,
  };
}

/** Nothing is shown, and the wish is kept so that the next message can complete it. */
export function askBack({ wish, unused }: Understood<Written>, question: string, reasons: string[] = []): Answer {
  const items = reasons.map((reason) => excerpt(reason, 250));
  const answer = plainAnswer(
    "needs-evidence",
    ...verdict(question),
    ...list(undefined, items, 4),
    ...unusedParts(unused),
  );
  return { ...answer, facts: { written: wish } };
}
