import { isIP } from "node:net";
import { isCommonWord } from "./common-words.ts";
import { type FieldKind, isBlank, isEnvironmentName, isQuantity, kindOfField } from "./field-kinds.ts";
import { type MaskKind, spanAt, spansOf, type TextSpan } from "./span.ts";

// One reader serves JSON, JSON inside a string, YAML, XML, log fields, properties, query strings, calls and commands.
const SEPARATORS = [
  // `name: K, value: V`, however a language prints it.
  String.raw`(?<pair>(?:[\s,]|\\[n"]|["']){1,120}[Vv]alue\\{0,3}["']?[:=][ \t]{0,4}|</name>(?:[^<]|<(?!value>|name>)){0,400}<value>)`,
  String.raw`\]?[ \t]{0,8}(?<separator>=>|->|:=|[:=])[ \t]{0,80}`,
  String.raw`(?<call>(?<=["']),\s{0,80}(?=\\{0,7}["'])|(?<=\([\w.-]+)[,]|(?<=<[\w.-]+)>)`,
  String.raw`[ \t]{1,40}(?!\\\n)|(?: \\)?\n[ \t]{0,80}(?:- )?`,
];
const KEY = new RegExp(
  String.raw`(?<![\w.-])(?<key>[\w.-]{1,160})(?:\\{0,7}["'\x60*])?(?:${SEPARATORS.join("|")})`,
  "g",
);
const OPENING_QUOTE = /\\{0,7}["'`“‘]/y;
const REST_OF_LINE = /[^\n]*/y;
const BARE_WORD =
  /\{[^{}\n]{1,200}[}…]|(?:(?!&\w{1,40}=|;\w{1,40}=|,ValueFrom:|<\/|\\n|["'][,}\]\s]|["']$)\S){1,8000}/y;
const BARE_NAMES = /[\p{L}\d][\p{L}\d_.:@$/,-]{0,1000}/uy;
const INLINE_LIST = /\[[^[\]]{0,8000}\]?/y;
const YAML_LIST =
  /(?:\n[ \t]{0,80}- {1,4}(?:"[^"\n]{1,200}"|'[^'\n]{1,200}'|\S{0,200}[^\s:])[ \t]{0,80}(?=\n|$)){1,2000}/y;
const NEXT_LINE_ALONE = /\n[ \t]{0,80}(?=\S{0,2000}[^\s:](?:\n|$))/y;
const NAME = /[\p{L}\d](?:[\p{L}\d_.:@$-]{0,251}[\p{L}\d$])?/gu;

interface Value {
  start: number;
  text: string;
}

function take(pattern: RegExp, text: string, start: number): Value | undefined {
  pattern.lastIndex = start;
  const taken = pattern.exec(text)?.[0];
  return taken === undefined ? undefined : { start, text: taken };
}

function quotedValue(text: string, at: number): Value | undefined {
  const opening = take(OPENING_QUOTE, text, at)?.text;
  if (opening === undefined) return undefined;
  const closing = opening.replace("“", "”").replace("‘", "’");
  const start = at + opening.length;
  let end = start;
  while (end < text.length && text[end] !== "\n" && !text.startsWith(closing, end)) {
    end += text[end] === "\\" && closing.length === 1 ? 2 : 1;
  }
  return { start, text: text.slice(start, end) };
}

/** The lines from the line break at `start` on that are indented by more than `indent`. */
function indentedBlock(text: string, start: number, indent: number): string {
  return take(new RegExp(`(?:\\n[ \\t]{${indent + 1}}[^\\n]*){0,2000}`, "y"), text, start)?.text ?? "";
}

/** Where a key opens its line, as in YAML, how far it is indented. */
function indentOfKey(text: string, keyStart: number): number | undefined {
  const before = text.slice(Math.max(0, keyStart - 80), keyStart);
  const line = before.slice(before.lastIndexOf("\n") + 1);
  return line.length < 80 && /^[ \t-]*$/.test(line) ? line.length : undefined;
}

/** A value that is masked whole. In YAML it runs to the end of its line, or of its block. */
function wholeValue(text: string, at: number, indent: number | undefined): Value | undefined {
  const quoted = quotedValue(text, at);
  if (quoted !== undefined) return quoted;
  const wrapped = take(NEXT_LINE_ALONE, text, at);
  if (wrapped !== undefined) return take(BARE_WORD, text, at + wrapped.text.length);
  const scheme = take(/(?:Bearer|Basic|Token|Digest) /iy, text, at)?.text ?? "";
  if (indent === undefined || scheme !== "") return take(BARE_WORD, text, at + scheme.length);
  const line = take(REST_OF_LINE, text, at)?.text ?? "";
  if (!/^[|>][+-]?\s*$/.test(line)) return { start: at, text: line.trimEnd() };
  const block = indentedBlock(text, at + line.length, indent);
  return { start: at + line.length + block.length - block.trimStart().length, text: block.trim() };
}

function namesValue(text: string, at: number): Value | undefined {
  return (
    quotedValue(text, at) ?? take(INLINE_LIST, text, at) ?? take(YAML_LIST, text, at) ?? take(BARE_NAMES, text, at)
  );
}

function namesIn({ start, text }: Value, kind: MaskKind): TextSpan[] {
  const unescaped = text.replace(/\\[nt](?=\s)|\b[a-z\d]{2,10}:\/\/|\bhttps?:?$/g, (written) =>
    " ".repeat(written.length),
  );
  const spans = spansOf(unescaped, NAME, kind, (name) => !isBlank(name) && !isQuantity(name) && !isIP(name));
  return spans.map((span) => ({ ...span, start: span.start + start, end: span.end + start }));
}

function spansIn(value: Value, kind: FieldKind): TextSpan[] {
  if (kind === "secret" || kind === "env") {
    const harmless = isBlank(value.text) || (kind === "env" && isQuantity(value.text));
    return harmless ? [] : [spanAt(value.start, value.text, kind)];
  }
  if (kind !== "acl") return namesIn(value, kind);
  const users = value.text.split(" ", 1)[0] ?? "";
  const groups = { start: value.start + users.length, text: value.text.slice(users.length).split("#", 1)[0] ?? "" };
  return [...namesIn({ start: value.start, text: users }, "user"), ...namesIn(groups, "group")];
}

function valueAt(text: string, match: RegExpExecArray, kind: FieldKind): Value | undefined {
  const at = match.index + match[0].length;
  const indent = match.groups?.separator === ":" ? indentOfKey(text, match.index) : undefined;
  if (kind === "secret" || kind === "env" || kind === "acl") return wholeValue(text, at, indent);
  return namesValue(text, at);
}

function kindAt({ groups: { key = "", separator, pair, call } = {} }: RegExpExecArray): FieldKind | undefined {
  const kind = kindOfField(key);
  if (separator !== undefined) return kind ?? (isEnvironmentName(key, separator) ? "env" : undefined);
  if (pair !== undefined) return kind === "secret" ? kind : isEnvironmentName(key, "=") ? "env" : undefined;
  if (key.startsWith("--")) return kind;
  // Only a flag or a property of several words takes its value after a mere space.
  return kind === "secret" &&
    (call !== undefined || /[._].+[._]|[._]pass(?:word)?$|^[A-Z]+_[A-Z]+$|^[A-Z]+PASSWORD$/.test(key))
    ? kind
    : undefined;
}

/** Go chains its errors with colons, so `cannot get token: not found` holds no value. */
function isNextClause(text: string, match: RegExpExecArray, value: Value): boolean {
  const isInSentence =
    /^[a-z]+(?:: |" : | )$/i.test(match[0]) && /[a-z] "?$/i.test(text.slice(Math.max(0, match.index - 3), match.index));
  const isBare = value.start === match.index + match[0].length;
  if (isBare && isCommonWord(value.text.replace(/[.,]$/, ""))) return /\s$/.test(match[0]);
  return isInSentence && isBare && !/^p/i.test(match[0]) && /^[A-Za-z][a-z/-]*[.,:]?$/.test(value.text);
}

/** Values that their key gives away. */
export function findFields(text: string, isWanted: (kind: FieldKind) => boolean): TextSpan[] {
  const spans: TextSpan[] = [];
  const keys = new RegExp(KEY);
  for (let match = keys.exec(text); match !== null; match = keys.exec(text)) {
    const kind = kindAt(match);
    const value = kind && isWanted(kind) ? valueAt(text, match, kind) : undefined;
    if (kind === undefined || value === undefined || (kind === "secret" && isNextClause(text, match, value))) continue;
    for (const span of spansIn(value, kind)) spans.push(span);
    keys.lastIndex = value.start + value.text.length;
  }
  return spans;
}
