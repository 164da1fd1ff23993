import type { Finding, Part } from "../model/answer.ts";
import { present } from "../model/collections.ts";
import { paragraph, verdict } from "../model/parts.ts";
import { compareReleases, isUnreleased, isWithin, NEWEST_RELEASE, type Release } from "../model/release.ts";
import { bugLine, fixStatus, isOld, jiraLink, mayHaveBug } from "./bugs.ts";
import { entriesOf, entryOf, type Knowledge } from "./knowledge.ts";
import type { BugEntry } from "./schema/bug.ts";
import type { Entry } from "./schema/entry.ts";
import type { TopicEntry } from "./schema/topic.ts";

const MOST_BUGS_NAMED = 3;
const MOST_CAVEATS = 2;

/** What an entry has to say to someone on a given release. */
export interface Passage {
  id: string;
  kind: Entry["kind"];
  title: string;
  text: string;
  snippet?: string;
  /** The snippet fetches what names every tenant. */
  revealsAllTenants?: boolean;
  note?: string;
  link?: string;
  /** It is the text for an older release. */
  isVariant?: boolean;
}

function lookalikeBugs(knowledge: Knowledge, topic: TopicEntry, release: Release | undefined): string | undefined {
  const bugs = topic.bugs
    .flatMap((id) => entryOf(knowledge, "bug", id) ?? [])
    .filter((bug) => (release ? mayHaveBug(release, bug) : !isOld(bug)))
    .slice(0, MOST_BUGS_NAMED);
  if (bugs.length === 0) return undefined;
  return `Known bugs that can look like this${release ? ` in ${release}` : ""}: ${bugs.map(bugLine).join("; ")}.`;
}

function caveats(knowledge: Knowledge, advice: string, release: Release): string[] {
  return entriesOf(knowledge, "feature")
    .filter(({ since }) => compareReleases(release, since) < 0)
    .filter(({ mentions }) => mentions.some((mention) => advice.includes(mention)))
    .slice(0, MOST_CAVEATS)
    .map(({ before }) => `On ${release}, ${before}`);
}

function topicPassage(knowledge: Knowledge, topic: TopicEntry, release: Release | undefined): Passage {
  const variant = release ? topic.variants.find((one) => isWithin(release, one.releases)) : undefined;
  const { answer, snippet } = variant ?? topic;
  const isTooOld = !variant && release && topic.since && compareReleases(release, topic.since) < 0;
  const text = isTooOld
    ? `This needs YuniKorn ${topic.since} or later, so upgrade from ${release} first. ${answer}`
    : [answer, ...(release && !variant ? caveats(knowledge, `${answer}\n${snippet}`, release) : [])].join(" ");
  return {
    id: topic.id,
    kind: topic.kind,
    title: topic.title,
    text,
    snippet,
    revealsAllTenants: topic.revealsAllTenants?.includes("snippet"),
    note: lookalikeBugs(knowledge, topic, release),
    link: topic.link,
    isVariant: Boolean(variant),
  };
}

function bugPassage(bug: BugEntry, release: Release | undefined, isNamed: boolean): Passage {
  const known = { id: bug.id, kind: bug.kind, title: bug.title, link: jiraLink(bug) };
  const status = `${bug.since ? `present from ${bug.since}, ` : ""}${fixStatus(bug)}`;
  if (release !== undefined && !mayHaveBug(release, bug)) {
    return { ...known, text: `YuniKorn ${release} does not have ${bug.jira} (${status}). ${bug.symptom}` };
  }
  const upgrade = bug.fixed && `Upgrade to ${bug.fixed} or later${release ? "" : " if your release is older"}.`;
  const opening = isNamed
    ? `${bug.jira} is a known bug (${status}).`
    : `This may be the known bug ${bug.jira} (${status}).`;
  return { ...known, text: present(opening, bug.symptom, upgrade, bug.workaround).join(" ") };
}

/** `isNamed`: the asker gave the bug's key, and did not just describe a symptom. */
export function passageOf(
  knowledge: Knowledge,
  entry: Entry,
  release: Release | undefined,
  isNamed = false,
): Passage | undefined {
  switch (entry.kind) {
    case "topic":
      return topicPassage(knowledge, entry, release);
    case "bug":
      return bugPassage(entry, release, isNamed);
    case "cause": {
      if (release && entry.releases && !isWithin(release, entry.releases)) return undefined;
      const { id, kind, title, meaning, fixes, guide } = entry;
      return { id, kind, title, text: [`A possible cause: ${title}.`, meaning, ...fixes].join(" "), link: guide };
    }
    case "change": {
      const { id, kind, title, action } = entry;
      const when = isUnreleased(entry.release) ? `Will change after ${NEWEST_RELEASE}` : `Changed in ${entry.release}`;
      return { id, kind, title, text: `${when}: ${title}. ${action}` };
    }
    case "log": {
      const { id, kind, title, meaning, fix, guide } = entry;
      return { id, kind, title, text: present(`${title}.`, meaning, fix).join(" "), link: guide };
    }
    default:
      return undefined;
  }
}

export function passageFinding({ id, title, text, snippet, link }: Passage): Finding {
  const fixes = snippet ? [{ summary: title, snippet }] : [];
  return { rule: id, severity: "info", summary: title, evidence: [text], fixes, ...(link && { guide: link }) };
}

export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.?])\s+(?=[A-Z`])/);
}

/** The first sentence as the verdict, and the rest below it. */
export function proseParts(text: string): Part[] {
  const [first, ...rest] = sentencesOf(text);
  return [...verdict(first), ...paragraph(...rest)];
}

export function codePart(code: string, revealsAllTenants: boolean | undefined): Part {
  return { kind: "code", text: code.trimEnd(), ...(revealsAllTenants && { revealsAllTenants }) };
}

/** The title and first sentence, for a list. */
export function passageLine(passage: Passage): string {
  return `${passage.title}. ${sentencesOf(passage.text)[0]}`;
}

/** With a label the passage is one possibility among others. Without, its first sentence is the verdict. */
export function passageParts(passage: Passage, label?: string): Part[] {
  const parts = label ? paragraph(`${label}: ${passage.title}. ${passage.text}`) : proseParts(passage.text);
  if (passage.snippet) parts.push(codePart(passage.snippet, passage.revealsAllTenants));
  if (passage.note) parts.push({ kind: "note", text: passage.note });
  if (passage.link) parts.push({ kind: "link", label: "Source", url: passage.link });
  return parts;
}
