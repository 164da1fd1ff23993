import { isCommonWord, isEverydayWord } from "./common-words.ts";
import { isQuantity } from "./field-kinds.ts";
import { replaceSpans, type TextSpan } from "./span.ts";

// An allow-list for the inside of a sentence: words, names, amounts and harmless settings. All else is code.

export const LEFT_OUT = "[...]";

export interface ProseToken extends TextSpan<"common" | "name" | "code"> {
  /** Without the punctuation around it. */
  text: string;
}

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー\u3000-\u303f\uff00-\uffef`;
const AMOUNT = String.raw`"?[a-z][\w./-]{0,80}"?: ?"?-?[\d.]{1,24}[a-zA-Z]{0,2}"?`;
/** Resources as Go and JSON print them, and a taint as Kubernetes does. */
const PRINTED = String.raw`(?:map\[|\{)(?:${AMOUNT}(?:,? |,)?){0,20}[\]}]|\{[a-z][\w./-]{0,100}: [a-z\d.-]{0,63}\}`;
const TOKEN = new RegExp(
  String.raw`(?<unspaced>[${UNSPACED}]+)|[("']{0,2}\x60(?<inline>[^\x60\n]{1,2000})\x60|[("']{0,2}(?<printed>${PRINTED})|[^\s${UNSPACED}]+`,
  "dgu",
);
const PUNCTUATED = /^[(["'“‘„«¿¡*_~@#:]{0,4}(?<core>.*?)[)\]"'”’»*_~.,;:!?…]{0,8}$/dsu;
const SIGN = /^(?:[-–—&+/•→<>%×]|->|=>|[<>]=|[\p{Extended_Pictographic}\p{M}\u200d]*)$/u;

const WORD =
  /^\p{L}[\p{Ll}\p{Lo}\p{M}]*(?:\p{Lu}\p{Ll}{2,}|I[dfnps]|O[fnr]|A[st]|To|By|Up|No|\p{Lu}{2,4}(?=\p{Lu}\p{Ll}{2}))*(?:\p{Lu}{1,4}s?)?$|^\p{Lu}+s?$|^\p{Lu}{2,5}(?:\p{Lu}\p{Ll}{2,})+$/u;
const NUMBER = /^\d[\d,]{0,24}[a-zA-Z%]{0,7}$/;
const TIME = /^\d{4}-\d\d-\d\dT[\d:.]{5,20}(?:Z|[+-][\d:]{4,5})?$/;
/** After a colon: a port, a time, a line, an image's tag or a taint's effect. Anything else may be `user:password`. */
const AFTER_COLON =
  /^(?:v?\d{1,5}(?:\.[\w.-]{1,20})?|latest|(?:scheduler|admission|web)-[a-z\d.-]+|(?:Prefer)?No(?:Schedule|Execute))$/;
const QUEUE = /^root(?:\.[\w<>@*-]{1,64})+$/;
const PUBLIC_LINK =
  /^https?:\/\/(?:[\w-]+\.)*(?:apache\.org|kubernetes\.io|k8s\.io|github\.com\/(?:apache|kube[\w-]+))(?:\/[\w./#-]*)?$/;
const ORIGIN = /^[a-z][a-z\d]{1,9}:\/\/[\w.-]{1,253}(?::\d{1,5})?(?=[/?]|$)(?![^?]*@)/;
const SETTING = /^(?<key>[\w./-]{1,160})(?:!?=|: )["']?(?<value>[^"']{1,200})["']?$/;
const HARMLESS_VALUE =
  /^(?:true|false|yunikorn|default|fifo|fair|stateaware|hard|soft|enabled|disabled|debug|info|\*)$/i;
const OF_LABELS = /label|selector|taint|tolerat|affinity/i;

const CREDENTIAL =
  /passw|passphr|passcode|passord|pwd|secret|token|credential|api.?key|(?:^|[/._-])(?:pw|pin|pass|passe|key|creds|auth|bearer|login|logon|identified|authenticat\w+)s?$|kennwort|wachtwoord|contraseña|clave|senha|parola|şifre|has[łl]o|heslo|lösenord|salasana|sandi|khẩu|парол|токен|ключ|密码|密碼|密钥|口令|令牌|パスワード|トークン|비밀번호|암호|토큰|पासवर्ड/iu;
const WORDS_BEFORE_CREDENTIAL = 4;
const WORDS_AFTER_CREDENTIAL = 10;
const LONGEST_COMMAND = 20;

function isNamePart(part: string, isAlone: boolean): boolean {
  if (part.length <= 5) return /^[\p{L}\p{M}\d%]*$/u.test(part);
  // Generated suffixes stand within a name. By itself, so long a run of letters and digits is a key.
  if (/\d/.test(part)) return NUMBER.test(part) || (/^[a-z\d]+$/.test(part) && part.length <= (isAlone ? 9 : 16));
  return part.length <= 60 && WORD.test(part);
}

function isName(text: string): boolean {
  if (text.length > 320 || text.startsWith("-")) return /^-\d+$|^--queue$/.test(text);
  if (TIME.test(text) || /^<[a-z]+(?:-\d+)?>$|^system:[a-z\d:.-]+$|^(?:[a-z\d-]+\/)?spark-[\da-f]{32}$/.test(text))
    return true;
  const [name = "", ...afterColons] = text.replace(/\(s\)?$/, "").split(":");
  const parts = name.split(/[-–—./_,'’+]|@(?=[\w-]+\.)/);
  return (
    afterColons.every((one) => AFTER_COLON.test(one)) && parts.every((part) => isNamePart(part, parts.length === 1))
  );
}

function isHarmlessSetting(text: string, allowsLabels: boolean): boolean {
  const { key = "", value = "" } = SETTING.exec(text)?.groups ?? {};
  if (value === "" || CREDENTIAL.test(key) || !isName(key)) return false;
  if (isQuantity(value) || QUEUE.test(value) || HARMLESS_VALUE.test(value)) return true;
  const isLabel = (allowsLabels && /^[a-z]/.test(key)) || /(?:yunikorn\.apache\.org|kubernetes\.io)\//.test(key);
  return isLabel && value.split(/[, ]/).every((one) => isName(one) || isHarmlessSetting(one, true));
}

function kindOf(text: string, allowsLabels: boolean): ProseToken["kind"] {
  const isAmount = isQuantity(text) && !/\d{4}/.test(text);
  if (isCommonWord(text) || isAmount || QUEUE.test(text) || PUBLIC_LINK.test(text)) return "common";
  return SIGN.test(text) || isName(text) || isHarmlessSetting(text, allowsLabels) ? "name" : "code";
}

/** Backticks hold a name, a harmless setting, or a program's message. A command has too few common words to pass. */
function kindOfInline(text: string, allowsLabels: boolean): ProseToken["kind"] {
  if (isHarmlessSetting(text, allowsLabels)) return "name";
  const tokens = tokensOf(text, allowsLabels);
  const isPlain = tokens.every(({ kind }) => kind !== "code") && (tokens.length === 1 || !CREDENTIAL.test(text));
  return isPlain && (tokens.length <= 2 || hasCommonWords(tokens)) ? "name" : "code";
}

export function hasCommonWords(tokens: readonly ProseToken[]): boolean {
  const words = tokens.filter(({ text }) => !SIGN.test(text));
  return words.filter(({ kind }) => kind === "common").length * 3 >= Math.max(words.length, 1);
}

/** `pool=gpu` is a label where labels are spoken of, and elsewhere may be anything. */
export function tokensOf(text: string, allowsLabels: boolean = OF_LABELS.test(text)): ProseToken[] {
  return [...text.matchAll(TOKEN)].flatMap(({ 0: whole, index, groups = {} }): ProseToken[] => {
    const { unspaced, inline, printed } = groups;
    const all = { start: index, end: index + whole.length, text: inline ?? whole };
    if (unspaced) return [{ ...all, kind: "common" }];
    if (printed) return [{ ...all, kind: CREDENTIAL.test(printed) ? "code" : "common" }];
    if (inline) return [{ ...all, start: index + whole.indexOf("`"), kind: kindOfInline(inline, allowsLabels) }];
    const [from, to] = PUNCTUATED.exec(whole)?.indices?.groups?.core ?? [0, whole.length];
    const core = whole.slice(from, to);
    const token = { start: index + from, end: index + to, text: core, kind: kindOf(core, allowsLabels) };
    // A private link keeps its host, which is masked later, and loses its path.
    const origin = token.kind === "code" ? (ORIGIN.exec(core)?.[0].length ?? 0) : 0;
    return [{ ...token, start: token.start + origin }];
  });
}

function speaksOfCredential(tokens: readonly ProseToken[], at: number): boolean {
  const pair = `${tokens[at - 1]?.text} ${tokens[at]?.text}`;
  if (
    /^(?:taint|label|topology|annotation|allocation|unknown) keys?$|^(?:to|i|we|they|not|can|will|would) (?:pass|pin)$| imagePullSecrets$/i.test(
      pair,
    )
  )
    return false;
  return CREDENTIAL.test(tokens[at]?.text ?? "") || /^(?:log|sign)\w* (?:in|on|into)$/i.test(pair);
}

/** A command without flags shows only by the verb before it, and by a row of words that make no sentence. */
function commandAfter(tokens: readonly ProseToken[], at: number): ProseToken[] {
  if (!/^(?:r[au]n|running|typed?|executed?|tried|did|called|used?|with)$/i.test(tokens[at]?.text ?? "")) return [];
  const following = tokens.slice(at + 1, at + 1 + LONGEST_COMMAND);
  const end = following.findIndex(({ text }) => isEverydayWord(text));
  const row = end < 0 ? following : following.slice(0, end);
  const uncommon = row.filter(({ kind }) => kind !== "common");
  return uncommon.length >= 4 && row[0] === uncommon[0] && /^[a-z]/.test(row[0]?.text ?? "") ? row : [];
}

/** Code runs on to the next common word, since an argument looks like any name. Near a credential, so does a password. */
function unsafeTokens(tokens: readonly ProseToken[]): ProseToken[] {
  const isNear = new Uint8Array(tokens.length);
  const isCue = tokens.map((_, at) => speaksOfCredential(tokens, at));
  for (const [at, cue] of isCue.entries()) {
    if (cue) isNear.fill(1, Math.max(0, at - WORDS_BEFORE_CREDENTIAL), at + 1 + WORDS_AFTER_CREDENTIAL);
  }
  let inCode = false;
  const commands = new Set(tokens.flatMap((_, at) => commandAfter(tokens, at)));
  return tokens.filter((token, at) => {
    const { kind, text } = token;
    const isArgument = inCode && /^-|[=:]$/.test(tokens[at - 1]?.text ?? "");
    inCode = kind === "code" || commands.has(token) || (inCode && (kind !== "common" || isArgument));
    const isBareCue = isCue[at] === true && /^[\p{L}\p{M}/]{1,14}$|^[a-z\d]+(?:[._][a-z\d]+){2,}$/iu.test(text);
    if (inCode) return !SIGN.test(text);
    return isNear[at] === 1 && kind === "name" && !isBareCue && !SIGN.test(text);
  });
}

/** The text with all but its words, names and amounts left out. */
export function keepWords(text: string, tokens: readonly ProseToken[] = tokensOf(text, true)): string {
  const gaps: ProseToken[] = [];
  for (const token of unsafeTokens(tokens).filter(({ start, end }) => end > start)) {
    const last = gaps.at(-1);
    if (last && /^[^\p{L}\d\n]{0,12}$/u.test(text.slice(last.end, token.start))) last.end = token.end;
    else gaps.push({ ...token });
  }
  return replaceSpans(text, gaps, ({ start }) => (text[start] === "/" ? `/${LEFT_OUT}` : LEFT_OUT));
}
