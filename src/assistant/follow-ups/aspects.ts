import { entryOf, type Knowledge } from "../../knowledge/knowledge.ts";
import { type RankedEntry, rankEntries } from "../../knowledge/rank-entries.ts";
import { readFollowUp } from "../../knowledge/read-follow-up.ts";
import { reference } from "../../knowledge/reference/items.ts";
import { ASPECTS, type Aspect, tellAspect } from "../../knowledge/tell.ts";
import type { Answer, Fix, Part } from "../../model/answer.ts";
import { distinct, present } from "../../model/collections.ts";
import { code, paragraph } from "../../model/parts.ts";
import { listed } from "../../model/phrases.ts";
import { compareReleases } from "../../model/release.ts";
import { partsToText } from "../../render/text.ts";
import { LIKELY, POSSIBLE } from "../chances.ts";
import { isComputed, type Recalled } from "../turn/recall.ts";
import { tellExample } from "./example.ts";
import { type FollowUp, from, type ReplyPiece, together } from "./follow.ts";
import { codeIn, settingsIn } from "./sayings.ts";
import { entryIdsOf, entryTitleOf, inPlay, podOf } from "./subject.ts";

const BETWEEN_CLAUSES = /[,;?.]\s+|\s+(?:and|also|plus)\s+/i;

const isAspect = (kind: string): kind is Aspect => (ASPECTS as readonly string[]).includes(kind);

/** "Where does it go, and do I restart?" asks for two. */
export function aspectsIn(knowledge: Knowledge, words: string, chance: FollowUp["chance"]): Aspect[] {
  const clauses = words.split(BETWEEN_CLAUSES, 4).flatMap((clause) => readFollowUp(knowledge, clause).slice(0, 1));
  const ofClauses = clauses.filter(({ probability }) => probability >= LIKELY).map(({ kind }) => kind);
  const ofWhole = ASPECTS.filter((aspect) => chance(aspect) >= POSSIBLE).sort((a, b) => chance(b) - chance(a));
  return distinct([...ofClauses.filter(isAspect), ...ofWhole]);
}

/** The fix that was computed from evidence or written to order, and so has the asker's own values. */
export function ownFixOf(answer: Answer): Fix | undefined {
  return isComputed(answer) || answer.facts.written ? answer.findings.flatMap(({ fixes }) => fixes)[0] : undefined;
}

function ofFix({ summary, snippet, where, command, changes = [], steps = [], risk }: Fix, aspect: Aspect): Part[] {
  const queues = distinct(changes.map(({ queue }) => queue));
  switch (aspect) {
    case "example":
      return (snippet ?? command) ? [...paragraph(`${summary}:`), ...code(snippet), ...code(command)] : [];
    case "where":
      if (queues.length === 0) return command ? [...paragraph(`${summary}.`, where), ...code(command)] : [];
      return [...paragraph(`In queues.yaml, at ${listed(queues)}. ${summary}.`, where), ...code(snippet)];
    case "restart":
      return paragraph(
        steps.includes("restart") && "Yes: on your release this change needs a restart of the scheduler.",
        steps.join() === "resubmit" && "The scheduler needs no restart.",
        steps.includes("resubmit") && "The application has to be submitted again.",
      );
    case "risks":
      return paragraph(risk);
    default:
      return [];
  }
}

/** An entry's field may be a bare value. The reference's items say what theirs is. */
function asDefault(answer: Answer): Answer {
  if (reference().items.has(answer.findings[0]?.rule ?? "")) return answer;
  const body = answer.body.map((part, at) =>
    at === 0 && "text" in part ? { ...part, text: `By default: ${part.text}` } : part,
  );
  return { ...answer, body };
}

function ofEntry({ knowledge, release, words }: FollowUp, id: string, aspect: Aspect): Answer {
  if (aspect === "example") return tellExample(knowledge, id, words, release);
  const answer = tellAspect(knowledge, id, aspect, { release });
  if (answer.status !== "answered") return answer;
  if (aspect === "default") return asDefault(answer);
  // A setting's place is told in words that fit all of its kind, so its own line follows.
  if (aspect === "where" && reference().items.has(id)) {
    const line = codeIn(tellAspect(knowledge, id, "example", { release }).body);
    return { ...answer, body: [...answer.body, ...line] };
  }
  const since = aspect === "since" ? entryOf(knowledge, "topic", id)?.since : undefined;
  const isTooOld = release && since && compareReleases(release, since) < 0;
  return { ...answer, body: [...paragraph(isTooOld && `Your ${release} is too old for it.`), ...answer.body] };
}

/** The topic that explains a setting knows what the setting's own item does not. */
function topicsNaming({ knowledge, context, release }: FollowUp, id: string): string[] {
  const name = reference().items.get(id)?.name;
  const ranked = name ? rankEntries(knowledge, context, { release, isAboutYuniKorn: true, without: [id] }) : [];
  const names = ({ text, snippet }: RankedEntry): boolean => `${text} ${snippet}`.includes(name ?? "");
  return ranked
    .filter((one) => one.kind === "topic" && names(one))
    .slice(0, 1)
    .map((one) => one.id);
}

function ofOne(follow: FollowUp, basis: Recalled, aspect: Aspect): ReplyPiece | undefined {
  const fix = ownFixOf(basis.answer);
  const own = fix ? ofFix(fix, aspect) : [];
  // What the entry says in general would contradict these, or bury the real values.
  const isWhole =
    aspect === "restart" ? Boolean(fix?.steps?.length) : aspect === "example" && fix?.snippet?.includes("\n");
  const ids = isWhole ? [] : entryIdsOf(follow.knowledge, basis.answer);
  const firstOf = (some: string[]): Answer | undefined =>
    some.map((id) => ofEntry(follow, id, aspect)).find(({ status }) => status === "answered");
  const isOfEffect = aspect === "running" || aspect === "risks";
  const known = firstOf(ids) ?? (isOfEffect && firstOf(ids.flatMap((id) => topicsNaming(follow, id))));
  return together(from(basis, own), known && from(basis, known));
}

/** A follow-up to a diagnosis may have brought up a setting that the fix does not touch. */
function whereOfLast(follow: FollowUp): ReplyPiece | undefined {
  const { basis, followUps } = follow.subject;
  const last = followUps.at(-1);
  if (!last || !isComputed(basis.answer) || last.answer.status !== "answered") return undefined;
  const before = partsToText(basis.answer.body);
  const item = settingsIn(partsToText(last.answer.body), follow.release).find(
    ({ name, place }) => place !== "route" && !before.includes(name),
  );
  const where = item && ofEntry(follow, item.id, "where");
  return item && where?.status === "answered"
    ? from(last, [...paragraph(`As for \`${item.name}\`:`), ...where.body])
    : undefined;
}

const textOf = (told: ReplyPiece | undefined): string => partsToText(told?.answer.body ?? []);

function titleOf({ knowledge }: FollowUp, { answer }: Recalled): string {
  return podOf(answer) ? "your pod" : `"${entryTitleOf(knowledge, answer) ?? "that"}"`;
}

/** A thread that has wandered may mean where it is or where it began, so each of the two says which it is. */
export function tellOfSubject(follow: FollowUp, aspect: Aspect): ReplyPiece | undefined {
  const having = inPlay(follow.subject).flatMap((basis) => {
    const one = ofOne(follow, basis, aspect);
    return one ? { basis, title: titleOf(follow, basis), told: one } : [];
  });
  const [near] = having;
  const others = having.filter(
    ({ title, told }) =>
      title !== near?.title && !textOf(near?.told).includes(textOf(told)) && !textOf(told).includes(textOf(near?.told)),
  );
  const own = others.find(({ basis }) => basis === follow.subject.basis);
  // An example of what the thread has left behind would be too much to read, unless it has the asker's own values.
  const left = aspect === "example" ? others.find(({ basis }) => ownFixOf(basis.answer)) : others.at(-1);
  const far = own ?? left;
  const pair = present(...(far && ownFixOf(far.basis.answer) ? [far, near] : [near, far]));
  const both = together(...pair.map((one) => together(from(one.basis, paragraph(`As for ${one.title}:`)), one.told)));
  const told = far && near && both ? { ...both, answer: { ...near.told.answer, body: both.answer.body } } : near?.told;
  return aspect === "where" ? together(told, whereOfLast(follow)) : told;
}
