import type { Target } from "../../model/target.ts";

const KINDS: ReadonlyArray<[RegExp, string]> = [
  [/^(?:pods?|po)$/i, "pod"],
  [/^jobs?(?:\.batch)?$/i, "job"],
  [/^sparkapp(?:lication)?s?(?:\.[\w.]+)?$/i, "sparkapplication"],
  [/^rayclusters?(?:\.ray\.io)?$/i, "raycluster"],
  [/^rayjobs?(?:\.ray\.io)?$/i, "rayjob"],
  [/^(?:deploy|deployments?)(?:\.apps)?$/i, "deployment"],
  [/^(?:sts|statefulsets?)(?:\.apps)?$/i, "statefulset"],
  [/^(?:ds|daemonsets?)(?:\.apps)?$/i, "daemonset"],
  [/^(?:cj|cronjobs?)(?:\.batch)?$/i, "cronjob"],
];

/** Either side of a slash in ordinary writing, as in "cpu/memory" or "and/or". */
const EVERYDAY_WORD =
  /^(?:\d+|.|and|or|on|off|yes|no|up|down|in|out|cpus?|gpus?|mem|memory|v?cores?|ram|disk|min|max|guaranteed|requests?|limits?|quotas?|users?|groups?|nodes?|pods?|jobs?|apps?|queues?|parent|child|leaf|drivers?|executors?|head|workers?|taints?|tolerations?|affinity|selectors?|labels?|annotations?|fifo|fair|soft|hard|tag|provided|pending|running|failed|stuck|waiting|new|accepted|spark|ray|flink|ci|cd|eks|gke|aks|pvc?)$/i;

/** As in "our 8-core pod" or "a 30-minute wait". */
const SIZE =
  /^[\d.]+-?(?:v?core|v?cpu|gpu|[mgt]i?b?|gig|node|pod|replica|member|executor|worker|second|minute|hour|day)s?$/i;
const QUEUE_PATH = /^root(?:\.[\w:#/@-]+)*$/i;
const NAME = /^[a-z0-9][\w.-]{0,252}$/i;
const NAMESPACE = /^[a-z0-9][a-z0-9-]{0,62}$/i;

export function kindOf(word: string): string | undefined {
  return KINDS.find(([spelling]) => spelling.test(word))?.[1];
}

export function isQueuePath(word: string): boolean {
  return QUEUE_PATH.test(word);
}

/** Without the quotes, emphasis and punctuation that writing puts around a name. */
export function bareWord(word: string): string {
  return word.match(/[^\s"'`*_(<[](?:.*[^\s"'`*_)>\].,;:?!])?/)?.[0].replace(/^[.,;:?!]$/, "") ?? "";
}

/** `name`, `namespace/name`, `kind/name`, `namespace/kind/name`, `namespace/` or a queue's path. */
export function parseTarget(word: string | undefined, namespace?: string): Target {
  const within = (own: string | undefined): Target => (own ? { namespace: own.toLowerCase() } : {});
  if (!word) return within(namespace);
  if (isQueuePath(word)) return { ...within(namespace), queue: word };
  const pieces = word.split("/");
  const name = pieces.pop();
  // `jobs/x` is more often a namespace than kubectl's plural, unless the namespace was given apart.
  const last = pieces.at(-1) ?? "";
  const kind = namespace || pieces.length > 1 || !/s$/.test(last) ? kindOf(last) : undefined;
  if (kind) pieces.pop();
  return { ...within(pieces[0] ?? namespace), ...(kind && { kind }), ...(name && name !== "*" && { name }) };
}

/** Whether a word on its own reads as the name of an object, and not as English, a version or a Jira key. */
export function looksLikeName(word: string): boolean {
  const pieces = word.split("/");
  if (SIZE.test(word) || pieces.length > 3 || !pieces.every((piece) => NAME.test(piece))) return false;
  if (pieces.length > 1) {
    return NAMESPACE.test(pieces[0] ?? "") && !pieces.every((piece) => EVERYDAY_WORD.test(piece));
  }
  if (
    /^(?:v?[\d.-]+x?|\d+[a-z]{1,3}|k[38]s|ec2|s3|(?:yunikorn|yarn)-[\d.]+|root\..*|.*\.(?:ya?ml|json|txt|log))$/i.test(
      word,
    )
  )
    return false;
  return /[a-z]/i.test(word) && /\d|[a-z][-_][a-z]/i.test(word);
}

const WAITING =
  /\b(?:pending|stuck|wait(?:s|ing)?|hang(?:s|ing)?|blocked|queued|unschedul(?:able|ed)|(?:not|never|won'?t|doesn'?t|isn'?t|can'?t|hasn'?t|didn'?t|don'?t|aren'?t)\b.{0,80}?\b(?:start|schedul|run|com(?:e|ing) up|placed)\w*)\b/i;
const ASKS_ABOUT = /\b(?:(?:what|how) about|wrong with|happened to|look at|check|diagnose|status of|timeline)\b/i;
const NOUN = /^(?:pods?|jobs?|app(?:lication)?|driver|executor|sparkapplication|raycluster|rayjob|named|called)$/i;

/** Words that add nothing to "why is it pending?". */
const FILLER = new Set(
  `a about again all am an and any anybody anyone anything app application applications apps are aren't arent at be
  been being blocked called can can't cant check cluster come coming could currently day days diagnose didn't didnt do
  does doesn't doesnt don't dont driver everything executor executors folks for forever from get gets getting going
  got hang hanging hangs happened has hasn't have hello help here hey hi hour hours how i i'm idea ideas in is isn't
  isnt it it's its job jobs just keeps know like list long look me min mins minutes my named namespace never new not
  now ns of on one our out please pls pod pods pending placed queue queued raycluster rayjob remains right run running
  schedule scheduled scheduling show since sits sitting so some someone something sparkapplication start started
  starting starts state status stay stays still stuck team tell thanks that the there these this time timeline to
  unschedulable unscheduled up us wait waiting waits was we what what's whats which why will with won't wont wrong yet
  you yunikorn`.split(/\s+/),
);

export interface NamedTarget {
  target: Target;
  /** Nothing else is said, so that only a diagnosis would answer it. */
  isAllOfIt: boolean;
}

function namespaceIn(words: readonly string[]): string | undefined {
  const isNamespace = (word: string | undefined): word is string =>
    word !== undefined && NAMESPACE.test(word) && !FILLER.has(word.toLowerCase());
  for (const [index, word] of words.entries()) {
    if (!/^(?:namespace|ns)$/i.test(word)) continue;
    const [lead, before, after] = [words[index - 2], words[index - 1], words[index + 1]];
    if (/^(?:in|the|my|our)$/i.test(lead ?? "") && isNamespace(before)) return before;
    if (isNamespace(after)) return after;
  }
  return undefined;
}

/** In "why is X pending" and "X is stuck", X is a name whatever it looks like. */
function onlyUnknownWord(words: readonly string[], unknown: readonly string[]): string | undefined {
  const [word] = unknown;
  if (unknown.length !== 1 || word === undefined || !NAME.test(word) || EVERYDAY_WORD.test(word)) return undefined;
  if (/^(?:yunikorn|scheduler|gangs?|placeholders?|preemption|\d.*)$/i.test(word)) return undefined;
  const at = words.indexOf(word);
  return /^(?:is|isn'?t|pod|job|app)$/i.test(words[at - 1] ?? "") && at < words.length - 1 ? word : undefined;
}

/** The pod or application that prose names, whatever it asks about it, or else the namespace or queue. */
export function targetNamedIn(prose: string, givenNamespace?: string): Target {
  const words = prose.split(/\s+/).map((word) => bareWord(word).replace(/['’]s$/, ""));
  const namespace = givenNamespace ?? namespaceIn(words);
  const names = words.filter((word) => word !== namespace && looksLikeName(word));
  const isCalled = (word: string, at: number): boolean =>
    NOUN.test(words[at - 1] ?? "") &&
    !/^(?:my|our|the|this|that|an?)$/i.test(words[at - 2] ?? "") &&
    NAME.test(word) &&
    !FILLER.has(word.toLowerCase());
  const name =
    names.find((word) => word.includes("/")) ??
    names.find((word) => /\d/.test(word)) ??
    names.at(-1) ??
    words.find(isCalled);
  const queue = words.find((word) => word.includes(".") && isQueuePath(word));
  return { ...parseTarget(name, namespace), ...(name === undefined && queue && { queue }) };
}

/** What prose says is waiting, or asks to have looked at. Nothing if it does neither. */
export function waitingIn(prose: string, givenNamespace?: string): NamedTarget | undefined {
  const waits = WAITING.test(prose);
  if (!waits && !ASKS_ABOUT.test(prose) && !/^and\b/i.test(prose)) return undefined;
  const words = prose.split(/\s+/).map(bareWord).filter(Boolean);
  const stated = givenNamespace ?? namespaceIn(words);
  const queue = words.find((word) => word.includes(".") && isQueuePath(word));
  const unknown = words.filter(
    (word) => !FILLER.has(word.toLowerCase()) && word !== stated && word !== queue && !/^v?[\d.]+[mhd]?$/.test(word),
  );
  const before = (word: string): string => words[words.indexOf(word) - 1] ?? "";
  const place = unknown.find((word) => /^in$/i.test(before(word)) && NAMESPACE.test(word));
  const others = unknown.filter((word) => word !== place);
  const names = others.filter(looksLikeName);
  const name =
    names.find((word) => word.includes("/")) ??
    names.find((word) => NOUN.test(before(word))) ??
    names[0] ??
    onlyUnknownWord(words, others);
  if (name === undefined && !waits) return undefined;
  const isAllOfIt = others.every((word) => word === name);
  // "in X" is a namespace only in a sentence that has nothing else in it: "pending in Kubernetes" is not.
  const isPlace = isAllOfIt && place !== undefined && !/^(?:kubernetes|k8s|eks|gke|aks)$/i.test(place);
  const target = parseTarget(name, stated ?? (isPlace ? place : undefined));
  return { target: name === undefined && queue ? { ...target, queue } : target, isAllOfIt };
}
