import type { Knowledge } from "../../knowledge/knowledge.ts";
import { type Answer, type Finding, plainAnswer } from "../../model/answer.ts";
import { guideLink, paragraph, verdict } from "../../model/parts.ts";
import { excerpt, listed } from "../../model/phrases.ts";
import { formatAmount, formatResource, formatResources } from "../../model/quantity.ts";
import { parseResourceMap, RESOURCE_MAP } from "../../model/resource-map.ts";
import { amountOf, type Resources, shortIn } from "../../model/resources.ts";
import type { CauseId } from "../../model/rules.ts";
import { askFor, dumpGap } from "../answers/gaps.ts";
import { findingOf } from "../finding.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";

const A_REQUEST = /(request|ask|need|resource)\w*\W*$/i;
const ROOM = /(avail|head\s?room|max|quota|capacity|free|limit)[^,]*$/i;

interface NamedLimit {
  rule: CauseId;
  /** What the room is the room of. */
  owner: string;
  meaning: string;
  isSettled?: boolean;
}

function limitNamedIn(text: string): NamedLimit {
  const queue = /\b(root(?:\.[\w-]+)*)/.exec(text)?.[1] ?? "its queue";
  if (/task group request/.test(text)) {
    const meaning =
      "A gang larger than the queue's max is rejected. Raise that max, or lower minMember or minResource, and submit it again.";
    return { rule: "gang-exceeds-queue-max", owner: `the max of ${queue}`, meaning, isSettled: true };
  }
  if (/user quota|user head\s?room/i.test(text)) {
    const meaning =
      "That is a limit for the user or their group, under limits in queues.yaml, and more nodes will not lift it. Raise its maxresources, or wait for their other pods to end.";
    return { rule: "user-quota", owner: "the user's quota", meaning };
  }
  const meaning =
    "A pod gets the least room on the path to root, so the max that binds may be a parent queue's, or the size of the cluster. Raise that max, ask for less, or wait for running pods to end.";
  return { rule: "held-by-quota", owner: queue, meaning };
}

function shortfalls(requested: Resources, room: Resources): string[] {
  return shortIn(room, requested)
    .filter((name) => room.has(name))
    .map((name) => {
      const [amount, left] = [amountOf(requested, name), amountOf(room, name)];
      return `${formatResource(name, amount - left)} short (it needs ${formatAmount(name, amount)}, with ${formatAmount(name, left)} available)`;
    });
}

/** Up to 1.4 the event gives no amounts. */
function answerBareEvent(text: string, snapshot: Snapshot, knowledge: Knowledge): Answer | undefined {
  const queue = /does not fit into (root[\w.:#/@-]{0,500}) queue/.exec(text)?.[1];
  if (queue === undefined) return undefined;
  const summary = `A pod of that application would take ${queue}, or a queue above it, over its max.`;
  return answerWith(findingOf(knowledge, "held-by-quota", "blocker", summary), limitNamedIn(text), snapshot);
}

function answerWith(finding: Finding, { meaning, isSettled }: NamedLimit, snapshot: Snapshot): Answer {
  const gaps = isSettled ? [] : [dumpGap(snapshot, "which limit binds, and who holds it")];
  const answer = plainAnswer(
    "answered",
    ...verdict(finding.summary),
    ...paragraph(meaning),
    ...askFor(gaps, "For that, send me:"),
    ...guideLink(finding),
  );
  return { ...answer, findings: [{ ...finding, evidence: [meaning] }], notChecked: gaps };
}

/** Computes on a quota event, or the scheduler's `map[...]` notation. Nothing for a text with neither. */
export function answerQuotaText(text: string, snapshot: Snapshot, knowledge: Knowledge): Answer | undefined {
  const line = text.replace(/\s+/g, " ");
  const maps = Array.from(line.matchAll(RESOURCE_MAP), ({ 0: map, index }) => ({
    lead: line.slice(Math.max(index - 60, 0), index).replace(/^.*[\][]/, ""),
    resources: parseResourceMap(map),
  }));
  const request = maps.findLast(({ lead }) => A_REQUEST.test(lead) && !ROOM.test(lead.slice(-20))) ?? maps[0];
  if (!request?.resources.size) return answerBareEvent(text, snapshot, knowledge);
  const room = maps.findLast((one) => one !== request && ROOM.test(one.lead));
  const short = room ? shortfalls(request.resources, room.resources) : [];
  if (short.length === 0) {
    // Two limits side by side, as in a refused configuration, are not a request and its room.
    const isRequest = A_REQUEST.test(request.lead) && !ROOM.test(request.lead);
    const amounts = maps.slice(0, 6).map(({ resources }) => formatResources(resources));
    return plainAnswer(
      "answered",
      ...verdict(`In the units that people type, that is ${amounts.join("; then ")}.`),
      ...paragraph(
        "The scheduler writes memory in bytes, and vcore in thousandths of a core.",
        room && isRequest && "The request fits in what is available.",
      ),
    );
  }
  const limit = limitNamedIn(text);
  const summary = `The request does not fit in ${excerpt(limit.owner)}: it is ${listed(short)}.`;
  return answerWith(findingOf(knowledge, limit.rule, "blocker", summary), limit, snapshot);
}
