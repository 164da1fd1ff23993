import type { Knowledge } from "../../knowledge/knowledge.ts";
import { rankEntries, SURE } from "../../knowledge/rank-entries.ts";
import type { Answer } from "../../model/answer.ts";
import { distinct, present } from "../../model/collections.ts";
import { partsToText } from "../../render/text.ts";
import type { Recalled } from "../turn/recall.ts";
import { splitPasted } from "../understand/pasted.ts";

/** What a thread is about, as far as this person may see it. */
export interface Subject {
  /** The last entry, diagnosis or written file. */
  basis: Recalled;
  /** The basis, and then those that it grew out of. */
  line: Recalled[];
  /** The subject before those, which "it" may still mean. */
  before?: Recalled;
  /** The last diagnosis of a pod, which a question on the side does not displace. */
  diagnosis?: Recalled;
  /** The basis is that diagnosis. */
  isOfPod: boolean;
  /** The follow-ups that the basis has had. */
  followUps: Recalled[];
}

function isSubject({ question, answer: { status, findings, facts, choices } }: Recalled): boolean {
  const isOffer = choices !== undefined && question.kind === "question" && !splitPasted(question.text).pasted;
  const isOfSomething = status === "answered" || findings.length > 0 || facts.pod !== undefined || isOffer;
  return question.kind !== "follow-up" && isOfSomething;
}

/** A triage is asked about the pod of its largest group. */
export function podOf({ facts, findings }: Answer): string | undefined {
  return facts.pod ?? findings[0]?.pods?.[0];
}

export function subjectIn(recalled: Recalled[]): Subject | undefined {
  const subjects = recalled.filter(isSubject).reverse();
  const [basis] = subjects;
  if (!basis) return undefined;
  const start = subjects.findIndex(({ question }) => !("earlier" in question && question.earlier));
  return {
    basis,
    line: start < 0 ? subjects : subjects.slice(0, start + 1),
    before: start < 0 ? undefined : subjects[start + 1],
    diagnosis: subjects.find(({ answer }) => podOf(answer) !== undefined),
    isOfPod: podOf(basis.answer) !== undefined,
    followUps: recalled.slice(recalled.indexOf(basis) + 1),
  };
}

/** The entries behind an answer: a cause comes with its topic, and an offer of choices has its likeliest. */
export function entryIdsOf(knowledge: Knowledge, { findings, choices, facts, body }: Answer): string[] {
  if (choices) return choices.slice(0, 1).map(({ id }) => id);
  // Where the evidence shows no cause, what it does show has a topic.
  if (facts.pod && findings.length === 0) {
    const shown = body.find(({ kind }) => kind === "paragraph");
    const [topic] = shown ? rankEntries(knowledge, partsToText([shown]), { isAboutYuniKorn: true }) : [];
    return topic?.kind === "topic" && topic.probability >= SURE ? [topic.id] : [];
  }
  const telling = findings.filter(({ rule }) => rule !== "gang-waiting").concat(findings);
  return distinct(
    telling.slice(0, 2).flatMap(({ rule }) => {
      const entry = knowledge.get(rule);
      return present(entry?.id, entry?.kind === "cause" && entry.topic);
    }),
  );
}

/** What was last shown beside the subject, the subject, and what it grew out of: all that "it" may mean, nearest first. */
export function inPlay({ line, followUps }: Subject): Recalled[] {
  const own = line.flatMap(({ answer }) => answer.findings.map(({ rule }) => rule));
  const shown = followUps.findLast(({ answer }) => answer.findings.some(({ rule }) => !own.includes(rule)));
  return present(shown, ...line.slice(0, 3), line.at(-1));
}

/** The diagnosis, if the subject is it or grew out of it. */
export function ownDiagnosis({ diagnosis, line }: Subject): Recalled | undefined {
  return diagnosis && line.includes(diagnosis) ? diagnosis : undefined;
}

export function wordsAskedIn({ question }: Recalled): string {
  return question.kind === "question" ? splitPasted(question.text).words : "";
}

export function entryTitleOf(knowledge: Knowledge, answer: Answer): string | undefined {
  const entry = knowledge.get(entryIdsOf(knowledge, answer)[0] ?? "");
  return entry && "title" in entry ? entry.title : undefined;
}

/** What the subject is called, for a search that should lean its way. */
export function contextOf(knowledge: Knowledge, { basis, isOfPod }: Subject): string {
  const asked = !isOfPod && !basis.answer.facts.written && wordsAskedIn(basis);
  return present(asked, entryTitleOf(knowledge, basis.answer)).join("\n");
}
