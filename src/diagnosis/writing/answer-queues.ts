import type { Answer } from "../../model/answer.ts";
import { present } from "../../model/collections.ts";
import { paragraph } from "../../model/parts.ts";
import { listed } from "../../model/phrases.ts";
import { formatResources, parseConfigResources } from "../../model/quantity.ts";
import { configuredQueues } from "../../model/queue-config.ts";
import { isAtLeast, type Release } from "../../model/release.ts";
import { filterResources, subtractResources, sumResources } from "../../model/resources.ts";
import type { QueuesWish } from "../../model/written.ts";
import { answerSnippet, askBack, releaseInWords, unusedParts } from "./answer-parts.ts";
import { type QueuesFile, queuesFile } from "./queues-file.ts";
import { allTeams, weightOf } from "./shares.ts";
import type { Understood } from "./tokens.ts";

function assumptionsOf(
  { root, each, preemption }: QueuesWish,
  file: QueuesFile,
  release: Release | undefined,
): string[] {
  const queues = [...configuredQueues({ root: file.root, placementRules: [] })];
  const teams = allTeams(root);
  const borrowing = queues.filter(([, { guaranteed, max }]) => guaranteed && !max?.vcore && !max?.memory);
  const isGuaranteed = queues.some(([, { guaranteed }]) => guaranteed);
  const [firstLeaf] = queues.find(([, { children, parent }]) => children.length === 0 && !parent) ?? [];
  const unsized = root.size ? teams.filter((team) => team.weight === undefined && weightOf(team) > 0) : [];
  const promised = sumResources(file.root.children.map(({ guaranteed }) => parseConfigResources(guaranteed)));
  const spare = filterResources(
    subtractResources(parseConfigResources(root.size), promised),
    (_, amount) => amount > 0n,
  );
  const fallback = each ? `its ${each.of}'s queue` : "the queue named like its namespace, or is rejected";
  const preempts = isAtLeast(release, "1.3") && preemption !== false;
  return present(
    unsized.length > 0 &&
      `${listed(unsized.map(({ name }) => name))} had no share, so ${unsized.length > 1 ? "they split" : "it gets"} what is left.`,
    spare.size > 0 && isGuaranteed && `Guaranteed to nobody: ${formatResources(spare)}.`,
    borrowing.length > 0 && "Shares are guarantees. A queue without a `max` may borrow whatever is idle.",
    isGuaranteed &&
      preempts &&
      preemption === undefined &&
      "Preemption stays on, so a queue below its guarantee takes it back.",
    borrowing.length > 0 && !preempts && "Without preemption, what was borrowed comes back only as pods end.",
    preemption &&
      preempts &&
      !isGuaranteed &&
      !each?.size &&
      "Nothing will be preempted until a queue has a guarantee.",
    teams.length > 0 &&
      !queues.some(([, { guaranteed, max }]) => guaranteed ?? max) &&
      "No sizes were given, so no queue has a guarantee or a cap.",
    each &&
      `Each ${each.of}'s queue is made on demand under root.${each.of}s${each.max && !each.size ? ", and its size is a cap" : ""}.`,
    firstLeaf && `A pod picks its queue with the label \`queue: ${firstLeaf}\`. Otherwise it goes to ${fallback}.`,
    teams.some(({ priority }) => priority) && "Priority is an offset that is added to the pods' own.",
    teams.some(({ submitters }) => submitters)
      ? "Queues for which you named nobody are open to all."
      : "Anyone may submit to any queue.",
  );
}

export function answerQueues(reading: Understood<QueuesWish>, release: Release | undefined): Answer {
  const { wish, unused, assumed } = reading;
  if (wish.root.teams.length === 0 && !wish.each)
    return askBack(reading, "Which queues should it have? Name them, with their shares.");
  const file = queuesFile(wish, release);
  if (file.lacksTotal) {
    return askBack(
      reading,
      'How large is the cluster? queues.yaml takes no percentages, so I need a size to work them out from, such as "200 cores and 800Gi".',
    );
  }
  if (file.faults.length > 0)
    return askBack(reading, "That would not make a working queues.yaml. What should change?", file.faults);

  const total = wish.root.size ? formatResources(parseConfigResources(wish.root.size)) : "";
  const leftOut = file.leftOut.length > 0 && `I left out what your release lacks: ${listed(file.leftOut, 4)}.`;
  return answerSnippet({
    rule: "topic-define-queues",
    opening: `Here is a queues.yaml${total && ` for ${total}`}, checked for ${releaseInWords(release)}.`,
    text: file.text,
    fix: { summary: "Use this queues.yaml", queuesYaml: file.text },
    after: [
      ...unusedParts(unused),
      ...paragraph(leftOut, "It replaces the whole key `queues.yaml` in the ConfigMap `yunikorn-configs`."),
    ],
    heading: "I assumed:",
    points: [...assumed, ...assumptionsOf(wish, file, release)],
    facts: { release, written: wish },
  });
}
