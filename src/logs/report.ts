import type { Knowledge } from "../knowledge/knowledge.ts";
import type { CaseFacts, Gap, LogCounts } from "../model/answer.ts";
import { distinct } from "../model/collections.ts";
import type { Release } from "../model/release.ts";
import {
  finalShutdown,
  podsNotPlaced,
  uncleanRestarts,
  unknownFloods,
  unknownWarnings,
  waitingPods,
} from "./computed-findings.ts";
import { type LogContext, type LogFinding, matters, RANKS } from "./context.ts";
import { entryFindings } from "./entry-findings.ts";
import { countsOf, limitsPassed, type Overview, overviewOf, overviewWords } from "./overview.ts";
import { releaseOf, singleRelease } from "./release.ts";
import type { LogTally } from "./tally.ts";

/** All that there is to say of a log, before it is cut to the length of a reply. */
export interface LogReport extends LogContext {
  overview: Overview;
  summary: string;
  /** Most important first. */
  findings: LogFinding[];
  limits: Gap[];
  log: LogCounts;
  facts: CaseFacts;
}

const WEB_CONTAINER = "log-web-container";
const MOST_QUOTED = 8;

/** `stated` is the release that the asker gave. */
export function reportOf(knowledge: Knowledge, tally: LogTally, stated: Release | undefined): LogReport {
  const context: LogContext = { knowledge, tally, release: releaseOf(tally, knowledge, stated) };
  const overview = overviewOf(tally);
  const waiting = waitingPods(context);
  const byRank = (left: LogFinding, right: LogFinding): number => RANKS.indexOf(left.rank) - RANKS.indexOf(right.rank);
  const isWebAlone = overview.components[0] === "web";
  const known = entryFindings(context, overview.span.last)
    .filter(({ rule }) => isWebAlone || rule !== WEB_CONTAINER)
    .sort((left, right) => right.records - left.records || (left.rule < right.rule ? -1 : 1));
  const findings = [
    ...known.filter(({ rank }) => rank !== "check"),
    ...uncleanRestarts(context, overview.restarts),
    ...finalShutdown(context),
    ...unknownFloods(context),
    ...podsNotPlaced(context, waiting, overview.span.last),
    ...known.filter(({ rank }) => rank === "check"),
    ...unknownWarnings(context),
  ].sort(byRank);
  const logLines = findings
    .filter(matters)
    .flatMap(({ quote }) => quote?.text ?? [])
    .slice(0, MOST_QUOTED);
  const quoted = findings.map(({ quote }) => quote?.text).join("\n");
  const names = (pattern: RegExp): string[] => distinct(Array.from(quoted.matchAll(pattern), ([, name = ""]) => name));
  const facts: CaseFacts = {
    release: singleRelease(context.release),
    otherPods: waiting.flatMap(({ name }) => (name?.includes("/") ? name : [])).slice(0, MOST_QUOTED),
    logLines,
    privateNames: {
      users: names(/"(?:user|username|userName)": ?"([^"]+)"/g),
      groups: names(/"groups?": ?\[?"([^"]+)"/g),
      nodes: names(/"(?:node|nodeID|nodeName|targetNode)": ?"([^"]+)"/g),
    },
    evidenceKinds: ["log"],
    observedAt: overview.span.isKnown ? overview.span.last : undefined,
    worthEscalating: findings.some(({ rank, bugs }) => rank === "crash" || (rank === "fault" && bugs !== undefined)),
  };
  const summary = overviewWords(context, overview);
  return { ...context, overview, summary, findings, limits: limitsPassed(tally), log: countsOf(tally), facts };
}
