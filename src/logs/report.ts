import type { Answer, Gap } from "../model/answer.ts";
import { distinct } from "../model/collections.ts";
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
import { singleRelease } from "./release.ts";

/** All that there is to say of a log, before it is cut to the length of a reply. */
export interface LogReport {
  overview: Overview;
  summary: string;
  /** Most important first. */
  findings: LogFinding[];
  limits: Gap[];
  shared: Pick<Answer, "log" | "facts">;
}

const WEB_CONTAINER = "log-web-container";
const MOST_QUOTED = 8;
const NAMING_FIELDS = {
  users: /"(?:user|username|userName)": ?"([^"]+)"/g,
  nodes: /"(?:node|nodeID|nodeName|targetNode)": ?"([^"]+)"/g,
  groups: /"groups?": ?\[?"([^"]+)"/g,
};

export function reportOf(context: LogContext): LogReport {
  const overview = overviewOf(context.tally);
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
  const facts: Answer["facts"] = {
    release: singleRelease(context.release),
    otherPods: waiting.flatMap(({ name }) => (name?.includes("/") ? name : [])).slice(0, MOST_QUOTED),
    logLines,
    privateNames: {
      users: names(NAMING_FIELDS.users),
      groups: names(NAMING_FIELDS.groups),
      nodes: names(NAMING_FIELDS.nodes),
    },
    evidenceKinds: ["log"],
    observedAt: overview.span.isKnown ? overview.span.last : undefined,
    worthEscalating: findings.some(({ rank, bugs }) => rank === "crash" || (rank === "fault" && bugs !== undefined)),
  };
  const summary = overviewWords(context, overview);
  const shared = { log: countsOf(context.tally), facts };
  return { overview, summary, findings, limits: limitsPassed(context.tally), shared };
}
