import { phrase, type Token, tokensOf, type Vocabulary } from "./tokens.ts";

const NAME =
  "(?!(?:can|may|get|gets|has|have|is|are|and|only|with|max|in|to|of|should|each)\\b)[a-z_][\\w@:-]*(?:\\.[\\w@-]+)*";
const NAMES = `${NAME}(?:, ?${NAME}(?! ?\\d))*(?:,? and ${NAME}(?! ?\\d| for| gets| only| is))?`;
const TEAMS = "(?:teams|queues|departments|depts|tenants|groups|projects|orgs|business units)";
const TEAM = "(?:team|queue|department|dept|tenant|project|org)";
const NOT =
  "(?:no|not|never|without|disable|disabled|don't|dont|cannot|can't|cant|mustn'?t|shouldn'?t|(?:turn|switch) off|take out|remove|drop)";
const BETWEEN = "(?: (?:be|gets?|to|ever|any|the|allow|allowed to|want|need|able to))*";
const APPS =
  "(?:(?:running|concurrent|parallel) )?(?:apps?|applications?|jobs?)(?: running)?(?: at (?:once|a time|the same time))?";
const BORROW =
  "(?:borrow(?:ing|s)?|burst(?:ing)?|elastic)(?: (?:from each other|(?:idle|unused|spare|free)(?: capacity| resources)?|(?:when|if) (?:others are )?(?:idle|free)))*(?! (?:up )?to)";
const PREEMPT = "(?:pre-?empt\\w*|evict\\w*)";
const PERSON = "(?:user|person|student|developer|researcher|engineer|scientist|analyst)";
const EVERY = "(?:per|for (?:each|every))";

const FIRST = [
  // Alone, "2/3" is a split between two teams.
  [
    "fraction",
    phrase("(?:(?<=(?:has|have|gets?) |\\b\\d/\\d\\b.+)|(?=\\d/\\d\\b.+\\b\\d/\\d\\b))([1-9])/([2-9])(?!/)"),
  ],
  ["cluster", phrase("(?<=(?:%|percent|left|rest|half|thirds?|quarters?) )of(?= (?:an? |the |our )?\\d)")],
  ["word", phrase("(?<=, |and )it(?= ?(?:[.,;]|$|\\d))")],
  ["sizes", phrase("(#(?:(?:, #)+,? and #|(?: ?/ ?#)+)) ?(v?cores|v?cpus?|gpus|[gt]i?b?)")],
  ["filler", phrase("default(?= (?:quota|limit|max|cap|size))")],
  [
    "capped",
    phrase(
      `(?:nobody|no one|no ${TEAM}|${NOT})(?: (?:should|may|can|must|ever))* (?:go (?:over|above|beyond)|exceed|use more than) (?:their|its|the)(?: own)? (?:share|quota|guarantee)s?`,
    ),
  ],
  ["protected", phrase(`${NOT}${BETWEEN} (?:pre-?empt|evict)ed|non-?preempt[ai]ble|protect(?:ed)?`)],
  ["filler", phrase("queues?\\.ya?ml|queues? (?:config\\w*|file|setup|layout|hierarchy|tree|yaml)")],
  ["word", phrase("(?<=\\b(?:team|queue) )a|a(?= ?[,/:=]| (?:and|gets|has)\\b| \\d+ ?%(?! (?:share|cap)))")],
  ["nodes", phrase("(#) ?x? ?(?:worker |gpu )?(?:nodes|machines|servers)(?:,? (?:x|of|with|each|at|having|has))*")],
  [
    "onlyGpus",
    phrase(
      "(?:can|may|gets?|has|should)(?: use| have| get)?(?: the)? gpus|gpus (?:are |go )?only|all (?:of )?the gpus",
    ),
  ],
] as const satisfies Vocabulary<string>;

const REST = [
  [
    "shares",
    phrase(
      "(#%?(?: ?[/:-] ?#%?)+|#%(?:(?:,? and |, ?| )#%(?! (?:for|to)\\b))+|#(?:(?:, ?#)*,? and #|(?:, ?#)+)(?!\\.?\\d| ?(?!of\\b|split|percent|for\\b|on\\b|respectively)[a-z])|#(?: to #)+(?= ?(?:[,.?;]|$|of\\b|ratio|split|between)))(?: ?percent| ?%)?",
    ),
  ],
  ["percent", phrase("(#) ?(?:%|percent|pct)")],
  ["fraction", phrase("(?:(#|an?)[ -])?(half|thirds?|quarters?|fifths?|tenths?)")],
  ["rest", phrase("(?:the )?(?:rest|remainder|remaining|what(?:ever)?(?:'s| is) left(?: over)?|everything else)")],
  ["applications", phrase(`(#) ${APPS}|max[ _-]?(?:running )?app(?:lication)?s ?(?:[:=]|of|to)? ?(#)`)],
  ["count", phrase(`(#) (?:equal |sub-?|child )?${TEAMS}`)],
  [
    "namespaces",
    phrase(
      `(?:(?:one|a|1) )?queues? ${EVERY} namespace|(?:each|every) namespace(?: (?:gets|has|with|in|an?|its|own|queue))*|per[ -]namespace(?: queues?)?|namespace queues`,
    ),
  ],
  [
    "userQueues",
    phrase(
      `(?:(?:one|a|1) )?queues? ${EVERY} ${PERSON}|(?:each|every) ${PERSON}(?: (?:gets|has|with|in|an?|their|its|own|personal|private))+ queue|(?:per[ -]user|personal|user) queues`,
    ),
  ],
  [
    "perUser",
    phrase(
      `per[ -]${PERSON}|(?:each|every|any|no|one|a)(?: single| one)? ${PERSON}|nobody|no one|user (?=limit)|users(?= (?:to|at|limited|capped|max|can|get|may)\\b)`,
    ),
  ],
  [
    "group",
    phrase(`groups (${NAMES})(?! ?\\d)|group (${NAME})|(?!(?:the|a|for|by|to|only)\\b)(${NAME}) group(?! ${NAME})`),
  ],
  [
    "user",
    phrase(
      `users (${NAMES})|user (${NAME})|only (?!the |groups? |users? )(${NAMES})(?= (?:can|may) (?:submit|use|run)(?! (?:the )?gpus))`,
    ),
  ],
  ["noPreemption", phrase(`${NOT}${BETWEEN} ${PREEMPT}|${PREEMPT}:? (?:is )?(?:off|disabled)`)],
  [
    "preemption",
    phrase(
      `(?:(?:enable|add) )?${PREEMPT}(?: (?:back )?on| enabled)?|(?:take|get|claim) (?:(?:it|them|(?:their|its) share) back|back (?:their|its) share)|reclaim\\w*`,
    ),
  ],
  [
    "capped",
    phrase(
      `${NOT}${BETWEEN} ${BORROW}|(?:hard|strict|fixed(?=[ -]))(?:ly)?(?:[ -](?:caps?|capped|limits?|quotas?|max))?(?! (?:\\w+ )?(?:at |of )?#)`,
    ),
  ],
  ["borrows", phrase(`${BORROW}|(?:no|without|remove(?: the)?) (?:hard )?(?:caps?|max|limits?)|uncapped`)],
  ["equal", phrase("equal(?:ly)?|even(?:ly)?|the same (?:share|size)s?")],
  ["packs", phrase("bin[ -]?pack(?:ing|ed)?")],
  [
    "priority",
    phrase(
      "(high|top|low)(?:er|est)?[ -]prio(?:rity)?|prio(?:rity)?(?: offset)? ?[:=]? ?(-?\\d{1,6}|high|low)|(?:goes |comes )?(first)(?! \\w)|(priority)",
    ),
  ],
  [
    "max",
    phrase(
      `(?:hard |strict )?(?:max(?:imum)?|cap(?:ped|s)?|limit(?:ed|s)?|ceiling|quotas?)|at most|tops|(?:borrow |burst(?:ing)? )?up to|(?:borrow|burst(?:ing)?) to|(?:${NOT}${BETWEEN} )?(?:(?:use |have |take )?more than|exceed)|${NOT}${BETWEEN} (?:go|grow) (?:past|over|above|beyond)`,
    ),
  ],
  ["guaranteed", phrase("guarantee[ds]?|min(?:imum)?|at least|reserved?")],
  ["each", phrase(`each(?: ${TEAM})?|apiece|(?:per|every) ${TEAM}|all ${TEAMS}|everyone`)],
  ["cluster", phrase("cluster|total|capacity|altogether|overall|budget|pool|we have|we've got|out of|sharing")],
  ["sub", phrase("sub-?(?:queues?|teams?)|children|child queues?|(?:split|divided?) (?:it )?(?:in)?to|containing")],
  ["under", phrase("under(?:neath)?|inside|below|beneath")],
  ["open", phrase("\\(")],
  ["close", phrase("\\)")],
  ["add", phrase(`add|(?:another|one more|extra)(?= ${TEAM})`)],
  ["remove", phrase("remove|drop|delete|get rid of|take out|lose|scrap|ditch")],
  ["rename", phrase("rename|(?:call|name) them|(?:they are|they're) called")],
  ["noun", phrase(`${TEAMS}|${TEAM}|called|named|between|among|across`)],
  ["for", phrase("for|give|to")],
  ["only", phrase("only")],
  [
    "filler",
    phrase(
      "shares?|shared|split|divided?|ratio|weights?|weighted|resources|submit|access|restrict(?:ed)?|acls?|respectively|enabled?|parent|own",
    ),
  ],
] as const satisfies Vocabulary<string>;

export type QueueWord = Token<(typeof FIRST)[number][0] | (typeof REST)[number][0] | "name">["kind"];
export type QueueToken = Token<QueueWord>;

/** Kinds that say nothing by themselves. */
export const IDLE: readonly QueueWord[] = [
  "max",
  "guaranteed",
  "each",
  "cluster",
  "open",
  "close",
  "noun",
  "for",
  "only",
  "add",
];
const VALUES = ["size", "percent", "fraction", "number", "applications", "rest"];
const BEFORE_A_NAME: QueueWord[] = ["noun", "count", "sub", "under", "add", "rename"];
const SETTINGS: QueueWord[] = [
  "user",
  "group",
  "priority",
  "noPreemption",
  "protected",
  "capped",
  "borrows",
  "onlyGpus",
  "max",
];
const NO_NAME = new Set(
  `not nothing everything something was were been being multiple several many few different hierarchical nested separate
  through without automatically about because until tried gave went did says shows returns root`.split(/\s+/),
);

const is = (token: QueueToken | undefined, ...kinds: QueueWord[]): boolean =>
  token !== undefined && kinds.includes(token.kind);
export const isValue = (token: QueueToken | undefined): boolean => VALUES.includes(token?.kind ?? "");
const isJoint = (token: QueueToken | undefined): boolean => token?.kind === "comma" || token?.kind === "and";

/** Two words in a row are one name, such as data science, except in a list that has no commas. */
function withWordsJoined(tokens: QueueToken[], known: ReadonlySet<string>): QueueToken[] {
  const joined: QueueToken[] = [];
  for (const [index, token] of tokens.entries()) {
    const isNew = (one: QueueToken | undefined): boolean => one?.kind === "word" && !known.has(one.text.toLowerCase());
    const last = joined.at(-1);
    const isPair = isNew(token) && isNew(last) && !isNew(tokens[index - 2]) && !isNew(tokens[index + 1]);
    if (last && isPair && last.start + last.text.length + 1 === token.start) last.text += ` ${token.text}`;
    else joined.push(token);
  }
  return joined;
}

export const queueName = ({ text }: QueueToken): string =>
  text
    .toLowerCase()
    .replace(/^root\.|'s$/g, "")
    .replace(" ", "-");

/** One of the names that teams get when they are only counted. */
export const isNumbered = (token: QueueToken): boolean => /^team\d+$/.test(queueName(token));

/** Whether a word stands where a name does: beside a size or share or, if queues are being listed, in such a list. */
function standsAsName([earlier, before, after, later]: Array<QueueToken | undefined>, isListing: boolean): boolean {
  const isAmount = (token: QueueToken | undefined): boolean =>
    isValue(token) && (isListing || token?.kind !== "number");
  if (is(before, "word") || is(after, "word")) return false;
  if (isAmount(after) || (is(after, "for", "max", "guaranteed") && (isAmount(later) || is(later, "max", "guaranteed"))))
    return true;
  if ((is(before, "for") && isAmount(earlier)) || (is(before, "percent") && !is(earlier, "name"))) return true;
  if (!isListing) return false;
  const startsList = isJoint(after) && is(later, "word", "and");
  const followsName =
    isJoint(before) && (is(earlier, "name", "count") || isJoint(earlier)) && earlier?.parts[0] !== "last";
  return (
    followsName ||
    is(before, ...BEFORE_A_NAME) ||
    is(after, "noun", "sub", "priority", "open") ||
    (is(before, "for") && is(earlier, "name", "user", "group")) ||
    (startsList && (before === undefined || is(before, "for", "open", "stop", "size", "shares", "comma", "cluster")))
  );
}

function markNames(all: QueueToken[], known: Set<string>): void {
  const tokens = all.filter((token) => !is(token, "filler", "was"));
  const isListing = known.size === 0 || tokens.some((token) => is(token, "add", "rename", "count", "sub"));
  for (const [index, token] of tokens.entries()) {
    const name = queueName(token);
    if (token.kind !== "word" || !/^[\w.-]{1,64}$/.test(name) || name.split("-").some((one) => NO_NAME.has(one)))
      continue;
    const around = [-2, -1, 1, 2].map((step) => tokens[index + step]);
    const [, before, after, later] = around;
    const startsBareList =
      is(before, ...BEFORE_A_NAME) && /s$/.test(before?.text ?? "") && is(after, "word") && is(later, "word");
    const isInBareList = startsBareList || before?.parts[0] === "bare";
    if (!known.has(name) && !isNumbered(token) && !isInBareList && !standsAsName(around, isListing)) continue;
    const place = is(before, "and") ? "last" : isInBareList && is(after, "word") ? "bare" : "";
    Object.assign(token, { kind: "name", parts: [place] });
    known.add(name);
  }
}

/** Any word beside "queues" passes for a name. A real one also stands in a list, or by something that is said of it. */
export function hasLoneName(all: readonly QueueToken[]): boolean {
  const tokens = all.filter((token) => !is(token, "filler", "was", "for", "guaranteed"));
  const isBorneOut = (at: number, step: number): boolean => {
    const [next, further] = [tokens[at + step], tokens[at + 2 * step]];
    if (isJoint(next)) return is(further, "name", "and", "comma");
    if (is(next, "noun")) return /^(?:called|named)$/i.test(next?.text ?? "") || isValue(further);
    return isValue(next) || is(next, "name", "count", "sub", "under", "open", "shares", ...SETTINGS);
  };
  const names = tokens.flatMap((token, at) => (is(token, "name") && !isNumbered(token) ? { token, at } : []));
  const sure = names.filter(({ at }) => isBorneOut(at, 1) || isBorneOut(at, -1)).map(({ token }) => queueName(token));
  return names.some(({ token }) => !sure.includes(queueName(token)));
}

/** With no word taken for a queue's name. */
export function plainTokensOf(text: string): QueueToken[] {
  return tokensOf<QueueWord>(text, FIRST, REST);
}

export function queueTokensOf(text: string, names: readonly string[]): QueueToken[] {
  const known = new Set(names);
  const tokens = plainTokensOf(text);
  for (const token of tokens) if (token.kind !== "filler" && known.has(queueName(token))) token.kind = "word";
  const joined = withWordsJoined(tokens, known);
  markNames(joined, known);
  return joined;
}

/** Cuts the tokens into what is said of one team, or of one list of teams. A mark that ends one is its last token. */
export function clausesOf(all: readonly QueueToken[]): QueueToken[][] {
  const tokens = all.filter(({ kind }) => kind !== "filler");
  const clauses: QueueToken[][] = [[]];
  for (const [index, token] of tokens.entries()) {
    const clause = clauses.at(-1) ?? [];
    const [named, valued] = [clause.findLastIndex(({ kind }) => kind === "name"), clause.findIndex(isValue)];
    const isAfterValue = named >= 0 && valued > named && !clause.some(({ kind }) => kind === "under");
    const before = tokens[index - 1];
    const isNextPair = is(token, "name")
      ? (isAfterValue && !is(before, "under")) ||
        (named < 0 && clause.some((one) => is(one, "size")) && !clause.slice(valued).some((one) => is(one, "for")))
      : is(token, "percent") && valued >= 0 && named > valued;
    if (isNextPair || token.kind === "sub" || token.kind === "open") clauses.push([token]);
    else clause.push(token);

    const next = tokens.slice(index + 1).find((one) => !isJoint(one));
    const last = clause.findLast((one) => !isJoint(one));
    const isRepeated = next && clause.some((one) => one.kind === "name" && queueName(one) === queueName(next));
    const isSaid = (one: QueueToken | undefined): boolean => isValue(one) || is(one, ...SETTINGS);
    const hasOwnValue = clause.some(isSaid) && isSaid(tokens[index + 2]);
    const isList =
      last?.kind === "name" && last.parts[0] !== "last" && next?.kind === "name" && !isRepeated && !hasOwnValue;
    const goesOnLimiting =
      (is(token, "and") && is(next, "applications") && named >= 0 && valued >= 0) ||
      (is(next, "applications", "size") && clause.some(isValue) && clause.some((one) => is(one, "perUser")));
    if (is(token, "stop", "close") || (isJoint(token) && !isList && !goesOnLimiting)) clauses.push([]);
  }
  return clauses.filter((clause) => clause.length > 0);
}
