import { isQuantity } from "./field-kinds.ts";
import { type MaskKind, spansOf, type TextSpan } from "./span.ts";

/** Words that follow "user" or "group" in a sentence without being anyone's name. */
const FOLLOWING_WORDS = new Set(
  `a about access account acl acls after again against all already also an and annotation any application applications
  are as at be because before both but by cache can cannot case config could did do does doesn each entry error exceeds
  filter first for from gets group groups guide had has have headroom here hits holds how i id identity if in info
  information interface into is isn it its just label level like limit limits list manager max maximum may member
  members membership might must name names needs no nor not now of on one only or other our over per placement pod pods
  queue queues quota quotas resolver resource resources rule rules runs same sees set should since so specific still
  submits than that the their them then there they this to too tracker trackers tries under until up usage use user
  users uses via wants was we were what when where whether which while who whose wildcard will with within without
  would yet you`.split(/\s+/),
);
const COMPOUND_WORD =
  /-(?:level|based|specific|wide|defined|facing|selectors?|affinity|pools?|side|sort\w*)$|^(?:anti|auto|non|re|per)-/;

const NAME = String.raw`(?<value>[\p{L}\d](?:[\p{L}\d_.:@-]{0,251}[\p{L}\d])?)`;
const QUOTE = String.raw`\\?["'\x60“‘]`;

function after(words: string, quote: string): RegExp {
  return new RegExp(
    String.raw`(?<![\w./-])(?:${words})(?: named| called)? ${quote}(?![a-z\d]{2,10}://)${NAME}`,
    "dgiu",
  );
}

function isMachineName(name: string): boolean {
  return (
    /[\d_.:@-]/.test(name) && !isQuantity(name) && !COMPOUND_WORD.test(name) && !/^root\.|^e\.g$|^i\.e$/.test(name)
  );
}

function isPersonalName(name: string): boolean {
  if (/[\d_.:@-]/.test(name)) return isMachineName(name);
  return !FOLLOWING_WORDS.has(name.toLowerCase()) && !/\p{L}{3}(?:ing|ed|ly|tions?|ments?)$/u.test(name);
}

const USER = "user ?name is|user is(?= \\S+[.,]|$)|user(?:name)?|logged in as";
const GROUP = "(?<!(?:task|node|policy|api|worker|security|resource|scaling|instance) )group";
const NODE = "nodes?|host(?:name)?|cordon|uncordon|drain";

const PHRASES: ReadonlyArray<[RegExp, MaskKind, ((name: string) => boolean)?]> = [
  [/\bsystem:serviceaccounts?:[a-z\d-]{1,63}(?::[a-z\d](?:[a-z\d.-]{0,251}[a-z\d])?)?/g, "user"],
  [after(USER, QUOTE), "user"],
  [after(USER, ""), "user", isPersonalName],
  [after("users", `(?:${QUOTE})?`), "user", isMachineName],
  [after(GROUP, QUOTE), "group"],
  [after(GROUP, ""), "group", isPersonalName],
  [after(NODE, QUOTE), "node"],
  [after(NODE, ""), "node", isMachineName],
  [/(?:\/home\/|[/\\]Users[/\\])(?<value>[\w.-]{1,64})/dg, "user"],
  [/\bnode\/(?<value>[a-z\d](?:[\w.-]{0,251}[a-z\d])?)/dg, "node", isMachineName],
  [/\bassigned \S{1,320} to (?:node )?(?<value>[a-z\d](?:[\w.-]{0,251}[a-z\d])?)/dg, "node", isMachineName],
  [/\bnode\b[a-z \t]{0,40}\{"name": ?"(?<value>[^"\n]{1,253})"/dgi, "node"],
];

/** Users, groups and nodes that a sentence introduces as such. */
export function findSpokenNames(text: string): TextSpan[] {
  return PHRASES.flatMap(([pattern, kind, accept]) => spansOf(text, pattern, kind, accept));
}
