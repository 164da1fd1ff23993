import { present } from "../../model/collections.ts";
import { listed } from "../../model/phrases.ts";
import type { PodTemplate } from "../../model/pod-template.ts";
import { writeResources } from "../../model/quantity.ts";
import type { Release } from "../../model/release.ts";
import type { GangWish, Members } from "../../model/written.ts";
import { requestsOf } from "../gates/gangs/manifest.ts";
import { numberIn, phrase, type Token, tokensOf, type Understood, unusedIn, type Vocabulary } from "./tokens.ts";

const ROLE =
  "(driver|exec(?:utor)?|(?:[gc]pu[ -])?worker|head|master|launcher|chief|evaluator|trainer|coordinator|leader|parameter[ -]server|ps|job[ -]?manager|task[ -]?manager|pod|replica|member|node|rank)(s)?(?: (?:pod|node|replica)s?)?";
const ONE_OF_A_KIND = /^(driver|head|master|launcher|chief|coordinator|leader|jobmanager)$/;
const ANY_MEMBER = /^(pod|replica|member|node|rank)$/;
const TIME = "(#) ?(s|m|h)(?:ec(?:ond)?|in(?:ute)?|(?:ou)?r)?s?";
/** With its unit in letters, a time needs no word before it, as "5m" does, which may be memory. */
const SPELLED_TIME = "(#)[ -]?(s(?=ec)|m(?=in)|h(?=our|r))(?:ec(?:ond)?|in(?:ute)?|(?:ou)?r)s?(?! ?members?)";
const SECONDS_IN: Readonly<Record<string, number>> = { s: 1, m: 60, h: 3600 };
const OVERHEAD = "(?:memory ?)?overhead";

const FIRST = [
  ["role", phrase("(#) ?x? ([gc]pu[ -]worker)(s)")],
  ["count", phrase("(?:parallelism|replicas|min ?members?|instances)(?: of| ?[:=])? ?(#)")],
  [
    "included",
    phrase(
      `${OVERHEAD}(?: is)?(?: already)? (?:included|counted|in there)|(?:includ(?:es|ing)|incl\\.?|no|without)(?: the)? ${OVERHEAD}`,
    ),
  ],
  ["factor", phrase(`(#) ?% ${OVERHEAD}|${OVERHEAD} ?(?:factor)? ?(?:[:=]|of|is|to)? ?(?:(#) ?%|(0\\.\\d+))`)],
  ["overhead", phrase(`(#) ?([mg])i?b? (?:of )?${OVERHEAD}|${OVERHEAD} ?(?:[:=]|of|is|to)? ?(#) ?([mg])i?b?`)],
  [
    "timeout",
    phrase(
      `(?:time ?out|times out|wait(?:ing)?|give up|gives up)(?: (?:of|to|after|is|for|at most|up to)|:)* ${TIME}|${TIME} time ?out|(?:after|within) ${TIME}|(?:(?:if|unless|when) [^,.;\\d]{1,60} )?(?:in|for|than) ${SPELLED_TIME}`,
    ),
  ],
  ["timeout", phrase(`${SPELLED_TIME}(?: (?:tops|max|at most))?(?: to [^,.;\\d]{1,30}(?=[,.;]|$))?`)],
] as const satisfies Vocabulary<string>;

const REST = [
  [
    "filler",
    phrase(
      "task[ -]?groups?|gang(?:[ -]schedul\\w+)?|annotations?|all[ -]or[ -]nothing|json|job|app|application|cluster|style|mode|spark-submit",
    ),
  ],
  ["role", phrase(`(?:(#|an?) ?x? )?(?:(?:spark|ray|flink|pytorch|training|mpi) )?${ROLE}`)],
  ["spark", phrase("(?:spark|(pyspark|python|sparkr)|scala|java)(?: \\d\\.\\d+(?:\\.\\d+)?(?! ?[a-z]))?")],
  [
    "hard",
    phrase(
      "(?:hard|strict)(?: (?:instead of|rather than|not) soft)?|(?:(?:otherwise|else) )?(?:fail|abort|kill)(?: (?:it|the job))?",
    ),
  ],
  ["soft", phrase("soft(?: (?:instead of|rather than|not) hard)?")],
  [
    "toleration",
    phrase(
      "(?:tolerat\\w+|taint(?:ed)?)(?: (?:for|the|taint|with|is))* ([\\w./-]*[./=][\\w./=-]*\\w)(?::(NoSchedule|NoExecute))?",
    ),
  ],
  ["selector", phrase("(?:node ?selector|on nodes(?: (?:with|labell?ed))?):? ([\\w./-]+) ?[=:] ?([\\w.-]*\\w)")],
  ["per", phrase("per|for(?: each| every| the)?")],
  ["remove", phrase("remove|drop|without")],
  [
    "filler",
    phrase(
      "each|every|apiece|x|give|add|one|request(?:s|ing)?|sized?|memory|(?:kube)?ray|ddp|flink|pytorch|torch|tensorflow|mpi|training|distributed|plain|together|manifest|ones?|count|number",
    ),
  ],
] as const satisfies Vocabulary<string>;

type Kind = (typeof FIRST)[number][0] | (typeof REST)[number][0];
type GangToken = Token<Kind>;

const SPARK_SETTING =
  /(?:--conf )?(?:--|spark\.)(?:(driver|executor)[.-](cores|memory|memoryOverhead|instances)|num-executors)[ =]+(\w+)/gi;
const SPARK_DEFAULTS = { vcore: "1", memory: "1Gi" };

/** spark-submit's flags and Spark's settings, said as people say them. */
function inWords(text: string): string {
  return text.replace(SPARK_SETTING, (_, role = "executor", setting = "instances", value) => {
    const said = { instances: "", cores: " cores", memory: "", memoryoverhead: " overhead" }[
      String(setting).toLowerCase()
    ];
    return `. spark ${role} ${value}${/^memory/i.test(setting) && /^\d+$/.test(value) ? "m" : ""}${said} .`;
  });
}

/** The group that a bare size or number is most likely about. */
function largestOf({ groups }: GangWish): Members | undefined {
  return groups.findLast(({ name }) => !ONE_OF_A_KIND.test(name)) ?? groups.at(-1);
}

function groupFor(wish: GangWish, { parts }: GangToken, isEdit: boolean): Members {
  const role = parts.find((part) => new RegExp(`^${ROLE}$`, "i").test(part)) ?? "";
  const name = role
    .toLowerCase()
    .replace(/^exec$/, "executor")
    .replace(/ ?-?manager/, "manager")
    .replace(" ", "-");
  const known =
    wish.groups.find((one) => one.name === name) ??
    (ANY_MEMBER.test(name) || (isEdit && name === "worker") ? largestOf(wish) : undefined);
  const isOther = known && known.name !== name && ONE_OF_A_KIND.test(known.name);
  const group: Members = known && !isOther ? known : { name: ANY_MEMBER.test(name) ? "worker" : name, size: {} };
  if (!wish.groups.includes(group)) wish.groups.push(group);
  if (parts[0] !== role) group.count = numberIn(parts[0]);
  else if (ONE_OF_A_KIND.test(name)) group.count ??= 1;
  return group;
}

/** Reads words as changes to an earlier wish, or to an empty one. */
export function readGang(words: string, previous?: GangWish): Understood<GangWish> {
  const [text, assumed] = [inWords(words), new Set<string>()];
  const wish: GangWish = structuredClone(previous) ?? { kind: "gang", groups: [] };
  const all = tokensOf<Kind>(text, FIRST, REST);
  const tokens = all.filter(({ kind }) => kind !== "filler" && kind !== "was");
  const owners = new Map<GangToken | undefined, Members>();
  for (const token of tokens)
    if (token.kind === "role") owners.set(token, groupFor(wish, token, previous !== undefined));
  const isSpark = tokens.some(({ kind }) => kind === "spark") && wish.groups.some(({ name }) => name === "driver");
  if (isSpark || wish.groups.some(({ name }) => name === "executor")) wish.spark ??= "jvm";

  let current: Members[] = [];
  for (const [index, token] of tokens.entries()) {
    const { kind, parts, size } = token;
    const [before, next, later] = [tokens[index - 1], tokens[index + 1], tokens[index + 2]];
    const named = owners.get(token);
    const isJoined = before?.kind === "and" && tokens[index - 2]?.kind === "role";
    const sharesSize = ({ name, size: own }: Members): boolean =>
      Object.keys(own).length === 0 && (name !== "driver" || /\b(both|all)\b(?![ -]or)/i.test(text));
    if (named) current = isJoined && current.every(sharesSize) ? [...current, named] : [named];
    if (size && current.length > 1)
      assumed.add(`The same size is meant for ${listed(current.map(({ name }) => name))}.`);
    const follower =
      next?.kind === "per"
        ? owners.get(later)
        : current.length === 0 || before?.kind === "and" || before?.kind === "comma"
          ? owners.get(next)
          : undefined;
    const isForAll =
      (kind === "selector" || kind === "toleration") &&
      (current.length === 0 || before?.kind === "comma" || before?.kind === "stop");
    const groups = follower
      ? [follower]
      : isForAll
        ? wish.groups
        : current.length > 0
          ? current
          : present(largestOf(wish));
    const set = (change: (group: Members) => Partial<Members>): boolean =>
      groups.map((group) => Object.assign(group, change(group))).length > 0;

    token.isUsed = true;
    if (size)
      token.isUsed = set((one) => ({
        size: { ...one.size, ...size },
        ...(size.memory && { isHeap: one.isHeap ?? true }),
      }));
    else if (kind === "count" || (kind === "number" && (before?.kind === "role" || previous)))
      token.isUsed = set(() => ({ count: numberIn(parts[0]) }));
    else if (kind === "overhead")
      token.isUsed = wish.spark !== undefined && set(() => ({ overhead: `${parts[0]}${parts[1]}` }));
    else if (kind === "factor") wish.overheadFactor = numberIn(parts[0]) / (token.text.includes("%") ? 100 : 1);
    else if (kind === "timeout")
      wish.timeoutSeconds = Math.round(numberIn(parts[0]) * (SECONDS_IN[parts[1]?.toLowerCase() ?? ""] ?? 1));
    else if (kind === "hard" || kind === "soft") wish.isHard = kind === "hard";
    else if (kind === "spark" && parts[0] && wish.spark) wish.spark = "python";
    else if (kind === "selector")
      token.isUsed = set((one) => ({ nodeSelector: { ...one.nodeSelector, [parts[0] ?? ""]: parts[1] ?? "" } }));
    else if (kind === "toleration") {
      const [key, value] = (parts[0] ?? "").split("=");
      const toleration = { key, operator: value ? "Equal" : "Exists", value, effect: parts[1] };
      token.isUsed = set((one) => ({ tolerations: [...(one.tolerations ?? []), toleration] }));
    } else if (kind === "remove" && owners.has(next))
      wish.groups = wish.groups.filter((one) => one !== owners.get(next));
    else token.isUsed = kind === "role" || kind === "included" || kind === "spark";
  }
  if (tokens.some(({ kind }) => kind === "included")) for (const group of wish.groups) group.isHeap = false;
  // Task groups are read from the driver, so a Spark gang must have one.
  if (wish.spark && !wish.groups.some(({ name }) => name === "driver"))
    wish.groups.push({ name: "driver", count: 1, size: {} });
  const isAnySized = wish.groups.some(({ size }) => Object.keys(size).length > 0);
  for (const group of wish.groups.filter(({ size }) => wish.spark && isAnySized && !(size.vcore && size.memory))) {
    Object.assign(group, { size: { ...SPARK_DEFAULTS, ...group.size }, isHeap: group.isHeap || !group.size.memory });
    assumed.add(`What you left out for the ${group.name} is Spark's default: 1 core, and a heap of 1g.`);
  }
  // The annotations go on the first group's pod, which must be the one that is made first.
  wish.groups.sort((left, right) => Number(ONE_OF_A_KIND.test(right.name)) - Number(ONE_OF_A_KIND.test(left.name)));
  return { wish: JSON.parse(JSON.stringify(wish)), unused: unusedIn(text, all, ["per"]), assumed: [...assumed] };
}

/** The gang that a manifest's pods make. Their sizes are what the scheduler would be asked for. */
export function gangOf(templates: readonly PodTemplate[], release: Release | undefined): GangWish {
  const groups: Members[] = [];
  for (const template of templates.filter(({ count }) => count !== 0)) {
    const { nodeSelector, tolerations, affinity, spread } = template.pod;
    const words = template.role.toLowerCase().match(/[a-z\d]+/g) ?? [];
    const name =
      words
        .slice(words[1] === "group" ? 2 : 1)
        .join("-")
        .slice(0, 30)
        .replace(/-$/, "") || "worker";
    groups.push({
      name: groups.some((one) => one.name === name) ? `${name}-${groups.length + 1}` : name,
      count: template.count,
      size: writeResources(requestsOf(template, release)),
      nodeSelector,
      tolerations,
      affinity,
      spread,
    });
  }
  return { kind: "gang", groups, spark: templates.some(({ memoryNote }) => memoryNote) ? "jvm" : undefined };
}
