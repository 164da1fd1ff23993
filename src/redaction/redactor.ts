import type { CaseFacts } from "../model/answer.ts";
import { findAddresses } from "./addresses.ts";
import { isCommonWord } from "./common-words.ts";
import { isQuantity } from "./field-kinds.ts";
import { findFields } from "./fields.ts";
import { createKnownValues } from "./known-values.ts";
import { findSecrets } from "./secrets.ts";
import { type MaskKind, replaceSpans, spansOf, type TextSpan, visible } from "./span.ts";
import { findSpokenNames } from "./spoken-names.ts";
import { findVendorSecrets } from "./vendor-secrets.ts";

export interface Masked {
  kind: MaskKind;
  standIn: string;
  /** What it stands for. Never given for a secret or an environment value. */
  original?: string;
}

export interface RedactorOptions {
  names?: CaseFacts["privateNames"];
  /** The operator's own. */
  patterns?: readonly RegExp[];
  /** What another redactor masked in texts that these continue. Its stand-ins keep their meaning. */
  earlier?: readonly Masked[];
}

export interface Redactor {
  /**
   * What one text reveals is masked in all of them, and in those of later calls, under the same stand-in. So is what
   * `unsent` reveals.
   */
  redact(texts: readonly string[], unsent?: readonly string[]): Promise<string[]>;
  /** The stand-ins that a redacted text holds. */
  maskedIn(text: string): Masked[];
}

const STAND_IN = /<(?:secret|env|account|mail|ip|host|node|registry|user|group|slack|private)-\d{1,7}>/g;
/** A name that happens to be a word of one of these is not masked there. */
const PUBLIC_TEXT = /\b(?:apache\.org|kubernetes\.io|nvidia\.com)\/[\w./#-]{0,200}|\bYUNIKORN-\d+/g;
const NOBODY_IN_PARTICULAR =
  /^(?:masked-[a-z]+-\d+|root|nobody|default|admins?|users?|groups?|nodes?|yunikorn|spark|flink|ray|localhost|system:(?:(?:un)?authenticated|serviceaccounts|masters|nodes|anonymous))$/i;

/** Names that every cluster has, and that the scheduler or a reader gives a meaning to. */
export function isCommonName(name: string): boolean {
  return name === "*" || NOBODY_IN_PARTICULAR.test(name);
}

function isWorthSeeking(value: string, kind: MaskKind): boolean {
  if (isCommonName(value) || isQuantity(value) || (kind === "secret" && isCommonWord(value))) return false;
  if (kind === "env") return value.length >= 8 && /\d/.test(value) && !/^root\./.test(value);
  return value.length >= (kind === "secret" ? 4 : 2);
}

function isPartOfLongerName(text: string, { start, end }: TextSpan): boolean {
  return /\w[._-]$/.test(text.slice(Math.max(0, start - 2), start)) || /^[._-]\w/.test(text.slice(end, end + 2));
}

function coverage(text: string, pattern: RegExp): (span: TextSpan) => boolean {
  const covered = new Uint8Array(text.length);
  for (const { index, 0: match } of text.matchAll(pattern)) covered.fill(1, index, index + match.length);
  return ({ start, end }) => covered[start] === 1 && covered[end - 1] === 1;
}

function sameName(name: string): string {
  return name.toLowerCase().replaceAll("_dot_", ".");
}

export function createRedactor({ names = {}, patterns = [], earlier = [] }: RedactorOptions = {}): Redactor {
  const known = createKnownValues();
  const fromUnsent = new Set<string>();
  const byValue = new Map<string, Masked>();
  const counts = new Map<MaskKind, number>();

  function learn(value: string, kind: MaskKind): void {
    if (!isWorthSeeking(value, kind)) return;
    known.add(value, kind);
    // The placement rule `user` makes a queue of the name, and a node is often called by its first label.
    if (kind === "user") known.add(value.replaceAll(".", "_dot_"), kind);
    if (kind === "node" && /^[a-z][\w-]*\d[\w-]*\./.test(value)) known.add(value.slice(0, value.indexOf(".")), kind);
    if (kind === "secret") learnPassword(value);
  }

  function learnPassword(credentials: string): void {
    const password = /^(?:[\w+:]{1,30}:\/\/)?[^:/]{0,200}:(?<password>[^@]{6,})/.exec(credentials)?.groups?.password;
    if (password !== undefined) known.add(password, "secret");
  }

  function standInFor(value: string, kind: MaskKind): string {
    const hidden = kind === "secret" || kind === "env";
    const key = hidden ? value : sameName(value);
    const given = byValue.get(key);
    if (given !== undefined) return given.standIn;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const standIn = `<${kind}-${counts.get(kind)}>`;
    byValue.set(key, hidden ? { kind, standIn } : { kind, standIn, original: value });
    return standIn;
  }

  async function find(text: string): Promise<TextSpan[]> {
    const isStandIn = coverage(text, STAND_IN);
    return [
      ...(await findVendorSecrets(text)),
      ...findSecrets(text),
      ...findFields(text, (kind) => kind !== "secret"),
      ...findSpokenNames(text),
      ...findAddresses(text),
      ...patterns.flatMap((pattern) => spansOf(text, pattern, "private")),
    ].filter((span) => !isStandIn(span) && (span.kind === "secret" || !isCommonName(text.slice(span.start, span.end))));
  }

  /** A group, or a database's user in a paste, often shares its name with a queue or a namespace, which stay readable. */
  function mayShareName(text: string, { start, end, kind }: TextSpan): boolean {
    return kind === "group" || (kind !== "secret" && fromUnsent.has(text.slice(start, end).toLowerCase()));
  }

  function mask(text: string, found: TextSpan[]): string {
    const isStandIn = coverage(text, STAND_IN);
    const isPublic = coverage(text, PUBLIC_TEXT);
    const repeats = known
      .find(text)
      .filter((span) => !isStandIn(span) && (span.kind === "secret" || !isPublic(span)))
      .filter((span) => !mayShareName(text, span) || !isPartOfLongerName(text, span));
    return replaceSpans(text, [...repeats, ...found], ({ start, end, kind }) =>
      standInFor(text.slice(start, end), kind),
    );
  }

  for (const masked of earlier) {
    const { kind, standIn, original } = masked;
    byValue.set(original === undefined ? standIn : sameName(original), masked);
    counts.set(kind, Math.max(counts.get(kind) ?? 0, Number(standIn.replace(/\D/g, ""))));
    if (original !== undefined) learn(original, kind);
  }
  for (const name of names.users ?? []) learn(name, "user");
  for (const name of names.groups ?? []) learn(name, "group");
  for (const name of names.nodes ?? []) learn(name, "node");

  return {
    async redact(texts: readonly string[], unsent: readonly string[] = []): Promise<string[]> {
      const read: Array<{ text: string; found: TextSpan[] }> = [];
      for (const text of texts.map(visible)) {
        const found = await find(text);
        for (const { start, end, kind } of found) learn(text.slice(start, end), kind);
        read.push({ text, found });
      }
      for (const text of unsent.map(visible)) {
        for (const { start, end, kind } of await find(text)) {
          const value = text.slice(start, end);
          if (known.find(value).length === 0) fromUnsent.add(value.toLowerCase());
          learn(value, kind);
        }
      }
      return read.map(({ text, found }) => mask(text, found));
    },
    maskedIn(text: string): Masked[] {
      const present = new Set(text.match(STAND_IN));
      return [...byValue.values()].filter(({ standIn }) => present.has(standIn));
    },
  };
}
