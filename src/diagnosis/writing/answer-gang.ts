import { type Answer, plainAnswer } from "../../model/answer.ts";
import { present } from "../../model/collections.ts";
import { code, paragraph, verdict } from "../../model/parts.ts";
import { listed } from "../../model/phrases.ts";
import { formatAmount, formatResource, formatResources, parseConfigResources } from "../../model/quantity.ts";
import type { WrittenResources } from "../../model/queue-config.ts";
import { isAtLeast, type Release } from "../../model/release.ts";
import { amountOf } from "../../model/resources.ts";
import { GROUP_NAME_KEY, GROUPS_KEY } from "../../model/task-groups.ts";
import type { GangWish, Members } from "../../model/written.ts";
import { answerSnippet, askBack, releaseInWords, unusedParts } from "./answer-parts.ts";
import { gangAnnotation } from "./gang-annotation.ts";
import { GPU, type Understood } from "./tokens.ts";

const RULE = "topic-gang-setup";

function assumptionsOf({ groups, isHard, timeoutSeconds }: GangWish, release: Release | undefined): string[] {
  const named = (test: (group: Members) => unknown): string => listed(groups.filter(test).map(({ name }) => name));
  const uncounted = named(({ count }) => count === undefined);
  const partial = named(({ size }) => !size.vcore || !size.memory);
  const untolerant = named(({ size, tolerations }) => Number(size[GPU]) > 0 && !tolerations?.length);
  return present(
    uncounted && `No number was given for ${uncounted}, so I wrote 1. Set \`minMember\` to the fewest that it needs.`,
    partial &&
      `Only one of CPU and memory was given for ${partial}. A pod that asks for the other too will not fit its placeholder.`,
    untolerant && `The GPU nodes have no taint. If they do, task group ${untolerant} needs the pods' tolerations too.`,
    groups.some(({ spread }) => spread?.length) &&
      !isAtLeast(release, "1.6") &&
      "Placeholders take spread constraints only from 1.6, so I left those out.",
    isHard === undefined &&
      `The style is the default, Soft: after ${timeoutSeconds === undefined ? "15 minutes" : "the timeout"}, the pods are scheduled one by one.`,
  );
}

export function answerGang(reading: Understood<GangWish>, release: Release | undefined): Answer {
  const { wish, unused } = reading;
  const unsized = wish.groups.filter(({ size }) => Object.keys(size).length === 0).map(({ name }) => `each ${name}`);
  if (unsized.length > 0 || wish.groups.length === 0) {
    return askBack(
      reading,
      `How much CPU and memory does ${listed(unsized) || "each pod"} ask for? Say "4 cores 8Gi", for example.`,
    );
  }
  const { annotations, total, memoryNotes, faults } = gangAnnotation(wish, release);
  if (faults.length > 0) return askBack(reading, "That would not make a working gang. What should change?", faults);

  const lines = Object.entries(annotations).map(([key, value]) =>
    key === GROUPS_KEY ? `  ${key}: |-\n${value.replace(/^/gm, "    ")}` : `  ${key}: ${JSON.stringify(value)}`,
  );
  const text = ["annotations:", ...lines].join("\n");
  const [first, ...others] = wish.groups.map(({ name }) => name);
  return answerSnippet({
    rule: RULE,
    opening: `Here are the annotations for ${others.length > 0 ? `the ${first}, the first pod` : "every pod"}, checked for ${releaseInWords(release)}.`,
    text,
    fix: { summary: "Add these annotations", snippet: text },
    after: [
      ...paragraph(others.length > 0 && "The other pods name their group:"),
      ...code(...others.slice(0, 6).map((name) => `${GROUP_NAME_KEY}: "${name}"`), others.length > 6 && "# and so on"),
      ...paragraph(
        `All need \`schedulerName: yunikorn\` and the same application id${wish.spark ? ", which Spark sets" : ", as the label `applicationId`"}.`,
        `The gang reserves ${formatResources(total)}, which must fit in its queue at once.`,
      ),
      ...unusedParts(unused),
    ],
    heading: "I assumed:",
    points: [...reading.assumed, ...memoryNotes, ...assumptionsOf(wish, release)],
    facts: { release, written: wish },
  });
}

/** Whether the gang that was written fits a queue's max. */
export function answerFit(wish: GangWish, max: WrittenResources, release: Release | undefined): Answer {
  const { total } = gangAnnotation(wish, release);
  const over = [...parseConfigResources(max)]
    .filter(([name, cap]) => amountOf(total, name) > cap)
    .map(([name, cap]) => `${formatResource(name, amountOf(total, name))} against a max of ${formatAmount(name, cap)}`);
  const [opening, rest] =
    over.length > 0
      ? [
          `No, it does not fit: the gang needs ${listed(over)}.`,
          "A gang that is larger than its queue's max is rejected at once. Lower `minMember`, or raise the max.",
        ]
      : [
          `Yes, it is within that max: the gang needs ${formatResources(total)}.`,
          "It starts once that much is free in the queue and its parents, and on the nodes.",
        ];
  const findings = [{ rule: RULE, severity: "info" as const, summary: opening, evidence: [rest], fixes: [] }];
  return {
    ...plainAnswer("answered", ...verdict(opening), ...paragraph(rest)),
    findings,
    facts: { release, written: wish },
  };
}
