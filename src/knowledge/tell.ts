import { type Answer, type Part, plainAnswer } from "../model/answer.ts";
import { present } from "../model/collections.ts";
import { CONFIGS_MAP } from "../model/installation.ts";
import { isUnreleased, NEWEST_RELEASE, type Release } from "../model/release.ts";
import { fixStatus } from "./bugs.ts";
import type { Knowledge } from "./knowledge.ts";
import { codePart, type Passage, passageFinding, passageOf, passageParts, proseParts } from "./passage.ts";
import type { Entry } from "./schema/entry.ts";

export const ASPECTS = ["example", "where", "restart", "running", "default", "since", "risks"] as const;
export type Aspect = (typeof ASPECTS)[number];

const IN_HELM_VALUES = `If Helm keeps your configuration, that ConfigMap's keys go under \`yunikornDefaults\` instead.`;

interface Asker {
  release?: Release;
}

const NOTHING_ON: Record<Aspect, string> = {
  example: "I have no example",
  where: "I have nothing on where to set it",
  restart: "I do not know whether a restart is needed",
  running: "I do not know what happens to running jobs",
  default: "I know of no default",
  since: "I do not know the first release",
  risks: "I have no risks on record, which does not mean that there are none,",
};

export function tellPassage(passage: Passage): Answer {
  return { ...plainAnswer("answered", ...passageParts(passage)), findings: [passageFinding(passage)] };
}

/** One entry, as for a picked choice. Undefined for an id that has nothing to tell. */
export function tellEntry(knowledge: Knowledge, id: string, { release }: Asker = {}): Answer | undefined {
  const entry = knowledge.get(id);
  const passage = entry && passageOf(knowledge, entry, release);
  return passage && tellPassage(passage);
}

/** The entry, and then the topic that speaks for it. */
function entryAndTopic(knowledge: Knowledge, id: string): Entry[] {
  const entry = knowledge.get(id);
  const topic = entry?.kind === "cause" && entry.topic ? knowledge.get(entry.topic) : undefined;
  return present(entry, topic);
}

function releasesOf(entry: Entry): string | undefined {
  if (entry.kind === "change") {
    return isUnreleased(entry.release)
      ? `That is in no release yet. It comes after YuniKorn ${NEWEST_RELEASE}.`
      : `That changed in YuniKorn ${entry.release}.`;
  }
  if (entry.kind === "bug") {
    return `${entry.jira}: ${entry.since ? `present from ${entry.since}` : "its first release is not known"}, ${fixStatus(entry)}.`;
  }
  if (entry.kind !== "topic" && entry.kind !== "cause") return undefined;
  const since = entry.kind === "topic" ? entry.since : entry.releases?.since;
  return entry.availability ?? (since && `Since YuniKorn ${since}.`);
}

function aspectParts(knowledge: Knowledge, entry: Entry, aspect: Aspect, release: Release | undefined): Part[] {
  if (aspect === "since") return proseParts(releasesOf(entry) ?? "");
  if (entry.kind !== "topic" && entry.kind !== "cause") return [];
  if (aspect === "risks") return proseParts(entry.risks.join(" "));
  if (aspect === "where" && entry.where?.includes(CONFIGS_MAP) && !/yunikornDefaults|Helm/.test(entry.where))
    return proseParts(`${entry.where} ${IN_HELM_VALUES}`);
  if (aspect !== "example") return proseParts(entry[aspect] ?? "");
  const passage = passageOf(knowledge, entry, release);
  // The example is written for today's releases, so an older release's own snippet comes before it.
  const field = passage?.isVariant || !entry.example ? "snippet" : "example";
  const code = field === "snippet" ? passage?.snippet : entry.example;
  if (!code) return [];
  return [{ kind: "paragraph", text: "For example:" }, codePart(code, entry.revealsAllTenants?.includes(field))];
}

function answerAbout(entry: Entry, parts: Part[]): Answer {
  const summary = "title" in entry ? entry.title : entry.id;
  const finding = { rule: entry.id, severity: "info" as const, summary, evidence: [], fixes: [] };
  return { ...plainAnswer("answered", ...parts), findings: [finding] };
}

/** What an entry says on one aspect. Where it says nothing, the answer admits that, as `needs-evidence`. */
export function tellAspect(knowledge: Knowledge, id: string, aspect: Aspect, { release }: Asker = {}): Answer {
  const entries = entryAndTopic(knowledge, id);
  const [entry] = entries;
  const parts = entries.map((one) => aspectParts(knowledge, one, aspect, release)).find((some) => some.length > 0);
  if (entry && parts) return answerAbout(entry, parts);
  const passage = entry && passageOf(knowledge, entry, release);
  const answer = plainAnswer("needs-evidence", `${NOTHING_ON[aspect]} for ${passage ? `"${passage.title}"` : "that"}.`);
  if (passage?.link) answer.body.push({ kind: "link", label: "The source may say", url: passage.link });
  return answer;
}
