import { bugLine, mayHaveBug } from "../knowledge/bugs.ts";
import { entryOf } from "../knowledge/knowledge.ts";
import type { LogEntry } from "../knowledge/schema/log.ts";
import { distinct, present } from "../model/collections.ts";
import { counted, excerpt, listed } from "../model/phrases.ts";
import { compareReleases } from "../model/release.ts";
import { type LogContext, type LogFinding, shownQuote } from "./context.ts";
import { type LogCase, PLACEHOLDER } from "./entry-tally.ts";
import { type Incident, incidentsOf } from "./incidents.ts";
import { labelOf } from "./pods.ts";
import type { TimeRange } from "./time-range.ts";
import { resourcesIn, shareAndRate, shortfallOf, withReadableResources } from "./wording.ts";

const MOST_CASES_TOLD = 5;
const LONGEST_VALUE = 240;
const FLOOD = { records: 100, share: 0.2, perSecond: 10, longRecords: 5000 };

/** A large share of the log, or a high rate kept up for long. */
export function isFlood(records: number, total: number, span: TimeRange): boolean {
  const isFast = records >= FLOOD.longRecords && records >= (FLOOD.perSecond * span.milliseconds) / 1000;
  return records >= FLOOD.records && records >= total * (isFast ? FLOOD.share / 4 : FLOOD.share);
}

/** An entry's sentence with this case's values in it, and pods by name where the log gives one. */
export function caseSentence({ tally, release }: LogContext, { compare }: LogEntry, one: LogCase): string | undefined {
  if (one.sentence === undefined) return undefined;
  const [wants, has] = [one.values.get("wants"), one.values.get("has")];
  const shortfall =
    compare && wants && has
      ? shortfallOf(resourcesIn(wants, release), resourcesIn(has, release), compare.unlisted)
      : undefined;
  const sentence = one.sentence.replace(PLACEHOLDER, (_, name: string) => {
    if (shortfall && (name === "wants" || name === "has")) return shortfall[name];
    const value = one.values.get(name) ?? "";
    const pod = tally.pods.byUid.get(value);
    if (pod) return labelOf(pod);
    const user = tally.pods.applications.get(value)?.user;
    if (user) return `${value} (user ${user})`;
    return excerpt(withReadableResources(value, release), LONGEST_VALUE).replace(/\.$/, "");
  });
  return sentence + (shortfall?.rest ?? "");
}

/** The issue that made the line flood or mislead, if the log's release may have it. */
function floodIssue({ release }: LogContext, { flood }: LogEntry): { short: string; told: string } | undefined {
  if (!flood) return undefined;
  const { jira, also, since, fixed, product, quiet } = flood;
  const has = (one: string): boolean =>
    (!since || compareReleases(one, since) >= 0) && (!fixed || compareReleases(one, fixed) < 0);
  if (!product && !release.candidates.some(has)) return undefined;
  const verb = product || release.candidates.every(has) ? "are" : "may be";
  const status = fixed ? `fixed in ${product ? `${product} ` : ""}${fixed}` : "which no release has fixed yet";
  const short = `${jira}${also ? ` and ${also}` : ""}, ${status}`;
  return { short, told: `These lines ${verb} a known issue: ${short}.${quiet ? ` ${quiet}` : ""}` };
}

function lookalikes({ knowledge, release }: LogContext, cases: LogCase[]): string | undefined {
  const bugs = distinct(cases.flatMap((one) => one.bugs))
    .flatMap((id) => entryOf(knowledge, "bug", id) ?? [])
    .filter((bug) => release.candidates.some((one) => mayHaveBug(one, bug)));
  if (bugs.length === 0) return undefined;
  return `It may be ${listed(bugs.slice(0, 3).map(bugLine), 3, "or")}.`;
}

function mostTellingFirst(left: LogCase, right: LogCase): number {
  return +!left.sentence - +!right.sentence || +left.isEcho - +right.isEcho || right.count - left.count;
}

function findingOf(context: LogContext, { found, hasPassed, records, ...incident }: Incident): LogFinding {
  const { entry, span, times, isPartial } = found;
  const total = context.tally.recordsIn();
  const cases = incident.cases.toSorted(mostTellingFirst);
  const told = cases.some((one) => one.sentence && !one.isEcho) ? cases.filter((one) => !one.isEcho) : cases;
  const sentences = distinct(told.slice(0, 50).flatMap((one) => caseSentence(context, entry, one) ?? []));
  const subjects = new Set(told.map((one) => one.subject)).size;
  const floods = isFlood(records, total, span);
  const issue = floodIssue(context, entry);
  const isWhole = cases.length === found.cases.size;
  const repeats =
    subjects > 1
      ? `In all, ${isPartial ? "over " : ""}${counted(subjects, "is affected", "are affected")}.`
      : times > 1 && isWhole && !floods && !issue && `Logged ${counted(times, "time")}.`;
  const volume = floods
    ? `It floods the log: ${shareAndRate(records, total, span)}.`
    : issue && records > 1 && `It takes ${shareAndRate(records, total, span)}.`;
  const quote = cases[0]?.quote;
  const quieting = floods && quote?.isDebug && "Setting the log level back to INFO quiets it.";
  const calm = hasPassed ? "passed" : entry.class;
  const isQuiet = calm === "check" || calm === "passed" || calm === "noise";
  return {
    rule: entry.id,
    rank: floods && isQuiet ? "flood" : calm,
    title: entry.title,
    facts: sentences.slice(0, MOST_CASES_TOLD),
    extent: present(repeats, hasPassed && "It was over before the log ends.").join(" ") || undefined,
    flood: present(volume, issue?.told ?? quieting).join(" ") || undefined,
    issue: issue?.short,
    meaning: entry.meaning,
    bugs: lookalikes(context, cases),
    fix: hasPassed ? undefined : entry.fix,
    quote: shownQuote(quote, context),
    records,
    guide: entry.guide,
  };
}

/** One finding for each incident that the entries know. */
export function entryFindings(context: LogContext, endsAt: number): LogFinding[] {
  return incidentsOf(context.tally, endsAt).map((incident) => findingOf(context, incident));
}
