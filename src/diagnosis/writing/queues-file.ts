import { orNone } from "../../model/collections.ts";
import { formatResource, parseConfigResources, writeResources } from "../../model/quantity.ts";
import type { LimitConfig, PlacementRule, QueueConfig, WrittenResources } from "../../model/queue-config.ts";
import { isAtLeast, type Release } from "../../model/release.ts";
import { largerOfEach, NO_RESOURCES, type Resources, sumResources } from "../../model/resources.ts";
import type { Allowance, QueuesWish, Team } from "../../model/written.ts";
import { checkConfig } from "../../queue-config/check-config.ts";
import { writeConfig } from "../../queue-config/write-config.ts";
import { percentOfAll, sharesOf } from "./shares.ts";

export interface QueuesFile {
  text: string;
  root: QueueConfig;
  /** Why it must not be used: the wish contradicts itself, or the checker objects. */
  faults: string[];
  /** What the release cannot do, and was left out. */
  leftOut: string[];
  /** A share is of a size that was not given. */
  lacksTotal: boolean;
}

interface Writer extends Pick<QueuesFile, "faults" | "lacksTotal"> {
  wish: QueuesWish;
  release: Release | undefined;
  leftOut: Set<string>;
}

const ORDER = ["vcore", "memory"];

function written(amounts: Resources): WrittenResources | undefined {
  const rank = (name: string): number => (ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length);
  const sorted = [...amounts].sort(([left], [right]) => rank(left) - rank(right));
  return sorted.length > 0 ? writeResources(sorted) : undefined;
}

/** The value, if the release acts on it. */
function from<Value>(writer: Writer, since: Release, what: string, value: Value | undefined): Value | undefined {
  if (!value || isAtLeast(writer.release, since)) return value || undefined;
  writer.leftOut.add(`${what} (from ${since})`);
  return undefined;
}

function maxOf(writer: Writer, { max, maxPercent }: Allowance, total: Resources): Resources {
  if (maxPercent !== undefined && total.size === 0) writer.lacksTotal = true;
  return new Map([...(maxPercent === undefined ? [] : percentOfAll(total, maxPercent)), ...parseConfigResources(max)]);
}

function limitsOf(writer: Writer, { limits = [] }: Team, size: Resources): LimitConfig[] {
  const wildcardLast = limits.toSorted(
    (left, right) => Number(left.holder.name === "*") - Number(right.holder.name === "*"),
  );
  const all = wildcardLast.map((limit) => ({
    users: limit.holder.kind === "user" ? [limit.holder.name] : [],
    groups: limit.holder.kind === "group" ? [limit.holder.name] : [],
    maxResources: written(maxOf(writer, limit, size)),
    maxApplications: limit.maxApplications,
  }));
  return from(writer, "1.4", "user and group limits", orNone(all)) ?? [];
}

function propertiesOf(writer: Writer, { priority, isProtected }: Team): QueueConfig["properties"] {
  // 1.3 preempts whatever the partition's switch says.
  const ignoresSwitch = isAtLeast(writer.release, "1.3") && !isAtLeast(writer.release, "1.4");
  const isSpared =
    isAtLeast(writer.release, "1.3") && (isProtected || (ignoresSwitch && writer.wish.preemption === false));
  const offset = from(writer, "1.2", "priorities", priority);
  if (!offset && !isSpared) return undefined;
  return { ...(offset && { "priority.offset": String(offset) }), ...(isSpared && { "preemption.policy": "disabled" }) };
}

const isRestricted = (team: Team): boolean => team.submitters !== undefined || team.teams.some(isRestricted);

/** A parent's ACL opens all below it, so `*` goes on the highest queues that hold no restricted one. */
function aclOf(team: Team, isOpen: boolean): string | undefined {
  const names = (kind: string): string =>
    [...new Set(team.submitters?.filter((one) => one.kind === kind).map(({ name }) => name))].join(",");
  if (team.submitters) return `${names("user")} ${names("group")}`.trimEnd();
  return isOpen || isRestricted(team) ? undefined : "*";
}

interface Inherited {
  /** The parent's size, or its cap where it has no other. */
  total: Resources;
  share: Resources;
  hasAcl: boolean;
  isCapped?: boolean | undefined;
  maxApplications?: number | undefined;
}

function queueOf(writer: Writer, team: Team, above: Inherited): QueueConfig {
  const isRoot = team === writer.wish.root;
  const isCapped = team.isCapped ?? above.isCapped;
  const max = new Map([...(isCapped ? above.share : []), ...maxOf(writer, team, above.total)]);
  // The scheduler discards a max that has only zeros.
  if (max.size > 0 && ![...max.values()].some(Boolean)) {
    const cores = parseConfigResources(writer.wish.root.size).get("vcore");
    if (cores) max.set("vcore", above.total.get("vcore") || cores);
    else
      writer.faults.push(
        `A max of only zeros is discarded, so give ${team.name} a cap on cores too, or tell me the cluster's size.`,
      );
  }
  // A share gives way to a cap. A size that was spelt out does not, since the two then contradict each other.
  const lower = [...max].filter(([name, cap]) => cap < (above.share.get(name) ?? 0n) && !team.size?.[name]);
  const share = new Map([...above.share, ...lower]);
  const total = new Map([...max, ...share]);
  const shares = sharesOf(team.teams, total);
  for (const [name, amount] of sumResources(shares)) {
    const whole = total.get(name) ?? amount;
    const owner = isRoot ? "the cluster" : team.name;
    if (amount > whole)
      writer.faults.push(
        `The sizes add up to ${formatResource(name, amount)}, and ${owner} has ${formatResource(name, whole)}.`,
      );
  }
  if (total.size === 0 && team.teams.some(({ percent, weight }) => (percent ?? weight) !== undefined))
    writer.lacksTotal = true;

  const submitAcl = aclOf(team, above.hasAcl);
  const maxApplications = from(writer, "1.2", "`maxapplications`", team.maxApplications ?? above.maxApplications);
  const hasAcl = above.hasAcl || submitAcl !== undefined;
  const children = team.teams.map((child, index) =>
    queueOf(writer, child, { total, share: shares[index] ?? NO_RESOURCES, hasAcl, isCapped, maxApplications }),
  );
  const promised = sumResources(children.map(({ guaranteed }) => parseConfigResources(guaranteed)));
  const guaranteed = new Map([...largerOfEach(share, promised)].filter(([, amount]) => amount > 0n));
  return {
    name: team.name,
    parent: false,
    submitAcl,
    ...(!isRoot && { guaranteed: written(guaranteed), max: written(max), properties: propertiesOf(writer, team) }),
    maxApplications,
    limits: limitsOf(writer, team, total),
    children,
  };
}

/** Gives the parent of the queues that are made on demand its template, and gives the rule that makes them. */
function onDemand(writer: Writer, each: NonNullable<QueuesWish["each"]>, root: QueueConfig): PlacementRule {
  const name = `${each.of}s`;
  const parent = root.children.find((one) => one.name === name) ?? { name, parent: true, limits: [], children: [] };
  if (!root.children.includes(parent)) root.children.push(parent);
  const template = {
    guaranteed: written(parseConfigResources(each.size)),
    max: written(maxOf(writer, each, parseConfigResources(writer.wish.root.size))),
    maxApplications: from(writer, "1.2", "`maxapplications`", each.maxApplications),
  };
  const submitAcl = parent.submitAcl ?? (root.submitAcl ? undefined : "*");
  Object.assign(
    parent,
    { parent: true, submitAcl },
    Object.values(template).some(Boolean) && { childTemplate: template },
  );
  const rule = each.of === "user" ? { name: "user" } : { name: "tag", value: "namespace" };
  return { ...rule, create: true, parent: { name: "fixed", value: `root.${name}`, create: false } };
}

export function queuesFile(wish: QueuesWish, release: Release | undefined): QueuesFile {
  const writer: Writer = { wish, release, faults: [], leftOut: new Set(), lacksTotal: false };
  const total = parseConfigResources(wish.root.size);
  const root = queueOf(writer, wish.root, { total, share: total, hasAcl: false });
  const last = wish.each ? onDemand(writer, wish.each, root) : { name: "tag", value: "namespace", create: false };
  const text = writeConfig({
    root,
    placementRules: [...(wish.root.teams.length > 0 ? [{ name: "provided", create: false }] : []), last],
    preemptionEnabled: wish.preemption && from(writer, "1.3", "preemption", true),
    nodeSorting: wish.packsNodes ? { type: "binpacking" } : undefined,
  });
  const objections = checkConfig(text, release).problems.filter(({ severity }) => severity !== "info");
  const faults = writer.faults.length > 0 ? writer.faults : objections.map(({ message }) => message);
  return { text, root, faults, leftOut: [...writer.leftOut], lacksTotal: writer.lacksTotal };
}
