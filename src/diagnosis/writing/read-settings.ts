import { isDeepStrictEqual } from "node:util";
import type { LimitHolder } from "../../model/queue-config.ts";
import type { SettingsWish, Team } from "../../model/written.ts";
import { Clause } from "./clause.ts";
import { IDLE, isValue, plainTokensOf, type QueueToken } from "./queue-words.ts";
import { holdersIn, limitOf } from "./read-values.ts";
import { numberIn, type Understood, unusedIn } from "./tokens.ts";

const EVERYONE: LimitHolder = { kind: "user", name: "*" };
const PATH = /^root(?:\.[\w-]{1,64}){1,8}$/i;
const BEFORE_A_NAME = /\b(?:called|named|name is|name's|except(?: for)?) $/i;
const LOOKS_LIKE_A_NAME = /^(?!per-)[a-z]\w*(?:[-_.@]\w+|\d)[\w.@-]*$/i;
const EXCEPTS = /^(?:except|else|name|everybody|him|her|his)$/i;
/** Of the words that it cannot use, in a whole question and in a reply. */
const MOST_SPARE = { alone: 0, reply: 2 };

/** Turns the words that name a queue, a user or a group into what they name. */
function markNames(text: string, tokens: QueueToken[], wish: SettingsWish): void {
  const isOfHolders = wish.of === "limits" || wish.of === "acl";
  const holder = /\bgroups?\b/i.test(text) || wish.topic === "topic-group-limits" ? "group" : "user";
  for (const [at, token] of tokens.entries()) {
    if (token.kind !== "word") continue;
    const isOfQueue = [tokens[at - 1], tokens[at + 1]].some((one) => /^queue$/i.test(one?.text ?? ""));
    const isNamed = BEFORE_A_NAME.test(text.slice(0, token.start)) || LOOKS_LIKE_A_NAME.test(token.text);
    if (PATH.test(token.text)) wish.path = token.text.toLowerCase();
    else if (isNamed && isOfHolders && !isOfQueue) Object.assign(token, { kind: holder, parts: [token.text] });
    else if (isNamed && PATH.test(`root.${token.text}`)) wish.path = `root.${token.text.toLowerCase()}`;
    else if (/^everybody$/i.test(token.text)) token.kind = "each";
    else if (!EXCEPTS.test(token.text)) continue;
    token.isUsed = token.kind === "word";
  }
}

function holdersOf(clause: Clause, { of }: SettingsWish): LimitHolder[] {
  const named = holdersIn(clause);
  const isOfEveryone = clause.has("perUser") || (of === "limits" && clause.has("each", "rest"));
  return named.length > 0 || !isOfEveryone ? named : [EVERYONE];
}

function give(wish: SettingsWish, to: Team | ReturnType<typeof limitOf>, value: QueueToken, isMax: boolean): boolean {
  const number = Math.round(numberIn(value.parts[0]));
  const unit = value.kind === "applications" ? "applications" : value.kind === "number" ? wish.unit : undefined;
  const size = value.size ?? (unit && unit !== "memory" && { [unit]: String(number) });
  if (!size) return false;
  wish.unit = Object.keys(size)[0];
  if (unit === "applications") to.maxApplications = number;
  else if (isMax) to.max = { ...to.max, ...size };
  else if ("teams" in to) to.size = { ...to.size, ...size };
  else return false;
  return true;
}

function read(text: string, previous: SettingsWish): Understood<SettingsWish> & { tokens: QueueToken[] } {
  const wish = structuredClone(previous);
  const { team } = wish;
  const tokens = plainTokensOf(text);
  markNames(text, tokens, wish);
  const ends = tokens.flatMap(({ kind }, at) => (["comma", "and", "stop"].includes(kind) ? at + 1 : []));
  const clauses = [0, ...ends].map((start, at) => new Clause(tokens.slice(start, ends[at])));
  const first = clauses.map((clause) => holdersOf(clause, wish)).find((some) => some.length > 0);
  let holders = first ?? (wish.of === "limits" ? [team.limits?.at(-1)?.holder ?? EVERYONE] : []);
  const hasValues = tokens.some((one) => isValue(one) && one.kind !== "rest");
  for (const clause of clauses) {
    const own = holdersOf(clause, wish);
    if (own.length > 0) holders = own;
    if (hasValues) clause.take("user", "group", "perUser", "rest");
    else if (wish.of === "acl" && clause.take("user", "group").length > 0)
      team.submitters = [...(team.submitters ?? []), ...own];
    for (const value of clause.tokens.filter((one) => isValue(one) && !one.isUsed)) {
      const bound = clause.boundOf(value) ?? (holders.length > 0 ? "max" : wish.of);
      const limits = holders.map((holder) => limitOf(team, holder));
      team.limits &&= [...team.limits.filter((one) => !limits.includes(one)), ...limits];
      value.isUsed = (limits.length > 0 ? limits : [team]).every((to) => give(wish, to, value, bound !== "guaranteed"));
    }
  }
  if (team.limits) wish.of = "limits";
  return { wish: JSON.parse(JSON.stringify(wish)), unused: unusedIn(text, tokens, IDLE), assumed: [], tokens };
}

/** Every amount found its place, none is the cluster's or negated, and few other words are left over. */
function isClear({ wish: { team }, tokens }: ReturnType<typeof read>, mostSpare: number): boolean {
  const spare = tokens.filter(
    ({ kind, isUsed }) => !isUsed && ![...IDLE, "filler", "comma", "and", "stop", "was"].includes(kind),
  );
  const isIdle = ({ kind, text }: QueueToken): boolean => kind === "word" && !/^(?:not|never)$|n'?t$/i.test(text);
  return (
    Boolean(team.max ?? team.size ?? team.maxApplications ?? team.limits ?? team.submitters) &&
    !tokens.some(({ kind, text }) => kind === "cluster" && !/^(?:total|overall|altogether)$/i.test(text)) &&
    spare.length <= mostSpare &&
    spare.every(isIdle)
  );
}

/** What the words add to the settings. Nothing unless they were understood, and changed something. */
export function changeSettings(text: string, previous: SettingsWish): Understood<SettingsWish> | undefined {
  const reading = read(text, previous);
  const isChanged = !isDeepStrictEqual([reading.wish.path, reading.wish.team], [previous.path, previous.team]);
  return isChanged && isClear(reading, MOST_SPARE.reply) ? reading : undefined;
}

/** The settings that a topic's snippet shows, with the values of the question that found it. */
export function settingsLike(topic: string, snippet: string, asked: string): SettingsWish | undefined {
  const shapes = [
    ["limits", /^limits:|^\s+groups: .*\n\s+max/m],
    ["template", /^\s*childtemplate:/m],
    ["acl", /^submitacl:/],
    ["max", /^\s*(?:max: \{|maxapplications:)/m],
    ["guaranteed", /^\s*guaranteed: \{/m],
  ] as const;
  const shown = shapes.find(([, pattern]) => pattern.test(snippet))?.[0];
  if (!shown) return undefined;
  const bounds = plainTokensOf(asked).filter(({ kind }) => kind === "max" || kind === "guaranteed");
  const isOfGuarantee = shown === "max" && bounds.length > 0 && bounds.every(({ kind }) => kind === "guaranteed");
  const of = isOfGuarantee ? "guaranteed" : shown;
  // A bare number is taken only for the one thing that the snippet is there to show.
  const counted = /\bmax: \{([\w.]+\/\w+|pods):/.exec(snippet)?.[1];
  const unit = counted ?? (/maxapplications/.test(snippet) && !/resources/.test(snippet) ? "applications" : undefined);
  const empty: SettingsWish = { kind: "settings", of, unit, topic, team: { name: "", teams: [] } };
  // A question tells of amounts that are there as well as of those that are wanted, so only a stated bound counts.
  const { wish, tokens } = read(asked, { ...empty, unit: undefined });
  const values = tokens.filter(isValue);
  const isBound = values.length === 1 && values[0]?.isUsed && tokens.some(({ kind }) => kind === "max");
  return isBound ? wish : { ...empty, path: wish.path };
}

/** A whole message that sets a bound for a user, a group or one named queue. */
export function readSettingsWish(text: string): Understood<SettingsWish> | undefined {
  const reading = read(text, { kind: "settings", of: "max", topic: "", team: { name: "", teams: [] } });
  const { wish, tokens } = reading;
  const isBound = tokens.some(({ kind }) => kind === "max" || kind === "guaranteed");
  if (!isBound || !(wish.path ?? wish.team.limits) || !isClear(reading, MOST_SPARE.alone)) return undefined;
  const ofQueue = wish.team.maxApplications ? "topic-max-applications" : "topic-guaranteed-and-max";
  return { ...reading, wish: { ...wish, topic: wish.team.limits ? "topic-user-limits" : ofQueue } };
}
