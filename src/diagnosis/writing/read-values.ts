import { parseConfigResources, writeResources } from "../../model/quantity.ts";
import type { LimitHolder, WrittenResources } from "../../model/queue-config.ts";
import { scaleResources } from "../../model/resources.ts";
import type { Allowance, HolderAllowance, Team } from "../../model/written.ts";
import type { Clause, Reader } from "./clause.ts";
import { isValue, type QueueToken, type QueueWord } from "./queue-words.ts";
import { fillTo, MOST_TEAMS } from "./read-tree.ts";
import { weightOf } from "./shares.ts";
import { GPU, NUMBER, numberIn, tokensOf } from "./tokens.ts";

const PARTS: Readonly<Record<string, number>> = { half: 2, third: 3, quarter: 4, fifth: 5, tenth: 10 };

export function setShare(reader: Reader, team: Team, share: Pick<Team, "percent" | "weight">): void {
  const { vcore: _, memory: __, ...others } = team.size ?? {};
  Object.assign(team, { percent: undefined, weight: undefined, size: others }, share);
  reader.touched.add(team);
}

function numbersIn({ text }: QueueToken): number[] {
  return (text.match(new RegExp(NUMBER, "gi")) ?? []).map(numberIn);
}

export function splitAmong(reader: Reader, token: QueueToken, areCaps: boolean = false): void {
  const numbers = numbersIn(token);
  const arePercents = /%|percent/i.test(token.text) || numbers.reduce((sum, one) => sum + one) === 100;
  const fits = ({ teams }: Team): boolean => teams.length === numbers.length || teams.length === 0;
  const parents = [reader.listed, [reader.wish.root]].find((some) => some.every(fits)) ?? [];
  for (const parent of numbers.length <= MOST_TEAMS ? parents : []) {
    fillTo(parent, numbers.length);
    for (const [index, team] of parent.teams.entries()) {
      if (areCaps && arePercents) team.maxPercent = Math.min(numbers[index] ?? 0, 100);
      else setShare(reader, team, { [arePercents ? "percent" : "weight"]: numbers[index] });
    }
    token.isUsed = true;
  }
}

function percentOf({ kind, parts }: QueueToken): number | undefined {
  if (kind === "percent") return numberIn(parts[0]);
  if (kind !== "fraction") return undefined;
  const whole = PARTS[parts.at(-1)?.toLowerCase().replace(/s$/, "") ?? ""] ?? numberIn(parts[1]);
  return (100 * (parts.length > 1 ? numberIn(parts[0]) : 1)) / whole;
}

function limit(allowance: Allowance, value: QueueToken): boolean {
  const percent = percentOf(value);
  if (value.size) allowance.max = { ...allowance.max, ...value.size };
  else if (value.kind === "applications") allowance.maxApplications = Math.round(numberIn(value.parts[0]));
  else if (percent !== undefined && percent <= 100) allowance.maxPercent = percent;
  else return false;
  return true;
}

export function limitOf(team: Team, holder: LimitHolder): HolderAllowance {
  const known = team.limits?.find((one) => one.holder.kind === holder.kind && one.holder.name === holder.name);
  if (known) return known;
  const made = { holder };
  team.limits = [...(team.limits ?? []), made];
  return made;
}

function give(reader: Reader, team: Team, value: QueueToken, bound: QueueWord | undefined): boolean {
  if (value.kind === "number" && (bound === "max" || team.size?.vcore)) {
    const size = { vcore: String(Math.round(numberIn(value.text))) };
    reader.assumed.push(`I took ${value.text} for cores.`);
    return give(reader, team, { ...value, kind: "size", size }, bound);
  }
  if (value.size?.[GPU] === "0") team.max = { ...team.max, [GPU]: "0" };
  // A change of an amount means the one that the queue has.
  const isOnlyCapped = (name: string): boolean => team.max?.[name] !== undefined && team.size?.[name] === undefined;
  const isOfMax = reader.isEdit && !bound && !weightOf(team) && Object.keys(value.size ?? {}).some(isOnlyCapped);
  if (bound === "max" || isOfMax || value.kind === "applications") return limit(team, value);
  if (value.size) {
    team.size = { ...team.size, ...value.size };
    if (value.size.vcore) team.percent = undefined;
  } else if (value.kind === "rest") setShare(reader, team, { weight: 1 });
  else if (value.kind === "number" && !reader.isEdit) setShare(reader, team, { weight: numberIn(value.text) });
  else setShare(reader, team, { percent: percentOf(value) ?? numberIn(value.text) });
  return true;
}

/** A number alone corrects the amount that it says was wrong, and otherwise the cores. */
function corrected(size: WrittenResources, value: QueueToken, was: QueueToken | undefined): WrittenResources {
  const wasWrong = ([, old]: [string, string]): boolean => Number.parseFloat(old) === numberIn(was?.parts[0]);
  const [name, old] = Object.entries(size).find(wasWrong) ?? ["vcore", ""];
  return { [name]: `${Math.round(numberIn(value.text))}${name === "memory" ? old.replace(/^\d+/, "") : ""}` };
}

export function holdersIn(clause: Clause): LimitHolder[] {
  return clause.tokens.flatMap(({ kind, parts }) =>
    kind === "user" || kind === "group" ? (parts[0] ?? "").split(/,? and |, ?/).map((name) => ({ kind, name })) : [],
  );
}

/** `own` are the teams that the clause names, and `about` those that it speaks of all the same. */
export function readValues(
  reader: Reader,
  clause: Clause,
  own: Team[],
  about: Team[],
  was: QueueToken | undefined,
): void {
  const { root, each } = reader.wish;
  const everyone = reader.listed.flatMap(({ teams }) => teams);
  for (const token of clause.tokens.filter(({ kind }) => kind === "sizes")) {
    const sizes = numbersIn(token).flatMap((number) => tokensOf<QueueWord>(`${number} ${token.parts[1]}`, [], []));
    const bound = clause.has("max") ? "max" : undefined;
    token.isUsed =
      sizes.length === everyone.length && everyone.every((team, at) => give(reader, team, sizes[at] ?? token, bound));
  }
  for (const value of clause.tokens.filter(isValue)) {
    const bound = clause.boundOf(value);
    const isLimit = bound === "max" || value.kind === "applications" || own.length === 0;
    const holders: LimitHolder[] = clause.has("perUser") && each?.of !== "user" ? [{ kind: "user", name: "*" }] : [];
    if (isLimit && (own.length === 0 || clause.has("max"))) holders.push(...holdersIn(clause));
    const before = clause.tokens[clause.tokens.indexOf(value) - 1];
    const isPlain = value.kind === "size" && !bound && !clause.has("each");
    const isOfAll = about.length !== 1 || (own.length === 0 && about[0]?.percent !== undefined);
    const isCluster = clause.has("cluster") && (own.length !== 1 || before?.kind === "cluster");
    const isTotal = isPlain && (isCluster || (before && percentOf(before) !== undefined) || clause.has("shares"));

    if (
      value.size &&
      (before?.kind === "nodes" || before?.kind === "shares" || before?.kind === "cluster" || isTotal)
    ) {
      const nodes = before?.kind === "nodes" ? numberIn(Object.assign(before, { isUsed: true }).parts[0]) : 1;
      const size = scaleResources(parseConfigResources(value.size), Math.round(nodes));
      root.size = { ...root.size, ...writeResources(size) };
      value.isUsed = true;
    } else if (holders.length > 0) {
      const targets = (about.length === 1 ? about : [root]).flatMap((team) => holders.map((one) => limitOf(team, one)));
      value.isUsed = targets.every((one) => limit(one, value));
      if (value.isUsed) clause.take("perUser", "user", "group");
    } else if (
      each &&
      own.length === 0 &&
      (clause.has("perUser") || reader.subject.length === 0) &&
      (clause.has("namespaces", "userQueues", "each", "perUser") ||
        bound ||
        !root.size ||
        value.kind === "applications")
    ) {
      const size = value.kind === "number" ? corrected(each.max ?? {}, value, was) : value.size;
      if (bound === "guaranteed" && size) each.size = { ...each.size, ...size };
      value.isUsed = (bound === "guaranteed" && size !== undefined) || limit(each, { ...value, size });
      clause.take("perUser");
    } else if (isPlain && isOfAll && !(own.length > 0 && root.size?.[Object.keys(value.size ?? {})[0] ?? ""])) {
      root.size = { ...root.size, ...value.size };
      value.isUsed = true;
    } else if (value.kind === "number" && about.length === 0) {
      if (!reader.isEdit || !root.size || bound) continue;
      root.size = { ...root.size, ...corrected(root.size, value, was) };
      value.isUsed = true;
    } else if (value.kind === "rest" && own.length === 0) value.isUsed = true;
    else {
      const teams = about.length > 0 ? about : everyone;
      const isAmbiguous = value.kind === "number" && teams.length > 1 && !clause.has("each");
      value.isUsed = teams.length > 0 && !isAmbiguous && teams.every((team) => give(reader, team, value, bound));
    }
  }
}
