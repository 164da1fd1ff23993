import { type Answer, type Finding, type Part, plainAnswer } from "../model/answer.ts";
import { list, note, paragraph, verdict } from "../model/parts.ts";
import { counted } from "../model/phrases.ts";
import { compareReleases, isUnreleased, NEWEST_RELEASE, type Release } from "../model/release.ts";
import { entriesOf, type Knowledge } from "./knowledge.ts";
import type { BugEntry } from "./schema/bug.ts";
import type { ChangeEntry } from "./schema/change.ts";

const WORST_FIRST: ReadonlyArray<BugEntry["impact"]> = ["hang", "crash", "accounting", "scheduling", "noise"];
const OLDEST_COMMON_RELEASE: Release = "1.4.0";
const MOST_BUGS_SHOWN = 5;
const MOST_CHANGES_SHOWN = 9;
const MOST_GAINED_SHOWN = 2;

/** `1.5` may be `1.5.0`, so it is not credited with what came in `1.5.2`. */
function hasReached(release: Release, milestone: Release): boolean {
  return compareReleases(release.split(".").length === 2 ? `${release}.0` : release, milestone) >= 0;
}

export function mayHaveBug(release: Release, bug: BugEntry): boolean {
  if (bug.since !== undefined && compareReleases(release, bug.since) < 0) return false;
  return bug.fixed === undefined || !hasReached(release, bug.fixed);
}

/** Few still run a release that has it, so it is not brought up unless the asker's is known. */
export function isOld({ fixed }: BugEntry): boolean {
  return fixed !== undefined && compareReleases(fixed, OLDEST_COMMON_RELEASE) <= 0;
}

/** The known bugs that a release has or may have, worst first. */
export function bugsIn(knowledge: Knowledge, release: Release): BugEntry[] {
  const rank = (bug: BugEntry): number => (bug.since ? 0 : WORST_FIRST.length / 2) + WORST_FIRST.indexOf(bug.impact);
  return entriesOf(knowledge, "bug")
    .filter((bug) => mayHaveBug(release, bug))
    .sort((left, right) => rank(left) - rank(right));
}

export function jiraLink(bug: BugEntry): string {
  return `https://issues.apache.org/jira/browse/${bug.jira}`;
}

export function fixStatus(bug: BugEntry): string {
  return bug.fixed ? `fixed in ${bug.fixed}` : "no release has a fix yet";
}

export function bugLine(bug: BugEntry): string {
  return `${bug.jira}: ${bug.title} (${fixStatus(bug)})`;
}

function bugFinding(bug: BugEntry): Finding {
  const fixes = bug.fixed ? [{ summary: `Upgrade to ${bug.fixed} or later.` }] : [];
  return {
    rule: bug.id,
    severity: "info",
    summary: bugLine(bug),
    evidence: [bug.symptom],
    fixes,
    guide: jiraLink(bug),
  };
}

export function changesBetween(knowledge: Knowledge, from: Release, to: Release): ChangeEntry[] {
  return entriesOf(knowledge, "change")
    .filter((change) => !hasReached(from, change.release) && compareReleases(to, change.release) >= 0)
    .sort((left, right) => compareReleases(left.release, right.release));
}

function section(heading: string, lines: string[], most: number): Part[] {
  const rest = lines.length > most ? [`and ${lines.length - most} more, in the details`] : [];
  return list(heading, [...lines.slice(0, most), ...rest]);
}

/** What the main branch has changed so far. Nothing more can be said of a release that is not out. */
function comingChanges(knowledge: Knowledge): Part[] {
  const coming = entriesOf(knowledge, "change").filter((change) => isUnreleased(change.release));
  return list(
    `On the main branch, for the release after ${NEWEST_RELEASE}:`,
    coming.map((change) => change.title),
  );
}

/** What an upgrade from a release would cure, and what it would break. */
export function answerBugs(knowledge: Knowledge, release: Release, target: Release = NEWEST_RELEASE): Answer {
  const unknown = [target, release].find(isUnreleased);
  if (unknown === undefined) return compareBugs(knowledge, release, target);
  const known = compareBugs(knowledge, isUnreleased(release) ? NEWEST_RELEASE : release, NEWEST_RELEASE);
  const text = `I know no YuniKorn ${unknown}: the newest release that I know is ${NEWEST_RELEASE}.`;
  const summary = known.body.flatMap((part) => (part.kind === "verdict" ? paragraph(part.text) : []));
  return { ...known, body: [...verdict(text), ...summary, ...comingChanges(knowledge)] };
}

function compareBugs(knowledge: Knowledge, release: Release, target: Release): Answer {
  const bugs = bugsIn(knowledge, release);
  const cured = bugs.filter((bug) => bug.fixed !== undefined && compareReleases(target, bug.fixed) >= 0);
  const remaining = bugs.filter((bug) => !cured.includes(bug));
  const isCurrent = compareReleases(release, target) >= 0;
  const gained = isCurrent ? [] : bugsIn(knowledge, target).filter((bug) => !bugs.includes(bug));
  const changes = changesBetween(knowledge, release, target);
  const summary = isCurrent
    ? `YuniKorn ${release} has ${counted(remaining.length, "known bug")}.${release === NEWEST_RELEASE ? " It is the newest release that I know." : ""}`
    : `Upgrading YuniKorn from ${release} to ${target} cures ${counted(cured.length, "known bug")} and crosses ${counted(changes.length, "breaking change")}.`;
  const answer = plainAnswer(
    "answered",
    ...verdict(summary),
    ...section("It cures:", cured.map(bugLine), MOST_BUGS_SHOWN),
    ...section(
      "It breaks:",
      changes.map((change) => `${change.release}: ${change.title}`),
      MOST_CHANGES_SHOWN,
    ),
    ...section(`New in ${target}:`, gained.map(bugLine), MOST_GAINED_SHOWN),
    ...section("Known bugs:", isCurrent ? remaining.map(bugLine) : [], MOST_CHANGES_SHOWN),
    ...note("These are the notable bugs, not all of Jira. Where a bug's start is unknown, it is counted in."),
  );
  const details = [
    ...list("Cured:", cured.map(bugLine)),
    ...list(
      "Before you upgrade:",
      changes.map((change) => `${change.release}: ${change.title}. ${change.action}`),
    ),
    ...list(`Known in ${target}:`, [...gained, ...remaining].map(bugLine)),
    ...(compareReleases(target, NEWEST_RELEASE) === 0 ? comingChanges(knowledge) : []),
  ];
  return { ...answer, details, findings: bugs.map(bugFinding), facts: { release } };
}
