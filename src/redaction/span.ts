export type MaskKind =
  "secret" | "env" | "account" | "mail" | "ip" | "host" | "node" | "registry" | "user" | "group" | "slack" | "private";

/** A stretch of text to mask. */
export interface TextSpan<Kind = MaskKind> {
  start: number;
  end: number;
  kind: Kind;
}

export function spanAt(start: number, value: string, kind: MaskKind): TextSpan {
  return { start, end: start + value.length, kind };
}

/** Each match that passes `accept`: its group `value` if it has one, which needs the flag `d`, or else all of it. */
export function spansOf(
  text: string,
  pattern: RegExp,
  kind: MaskKind,
  accept: (value: string) => boolean = () => true,
): TextSpan[] {
  const spans: TextSpan[] = [];
  for (const match of text.matchAll(pattern)) {
    const value = match.groups?.value ?? match[0];
    const start = match.indices?.groups?.value?.[0] ?? match.index;
    if (value !== "" && accept(value)) spans.push(spanAt(start, value, kind));
  }
  return spans;
}

/** In order and apart. Spans that overlap become one, of the kind that starts first or, failing that, was listed first. */
function joinOverlaps<Kind>(spans: ReadonlyArray<TextSpan<Kind>>): Array<TextSpan<Kind>> {
  const joined: Array<TextSpan<Kind>> = [];
  for (const span of spans.toSorted((left, right) => left.start - right.start || right.end - left.end)) {
    const last = joined.at(-1);
    if (last === undefined || span.start >= last.end) joined.push({ ...span });
    else {
      last.end = Math.max(last.end, span.end);
      if (span.kind === "secret") last.kind = span.kind;
    }
  }
  return joined;
}

export function replaceSpans<Kind>(
  text: string,
  spans: ReadonlyArray<TextSpan<Kind>>,
  replacement: (span: TextSpan<Kind>) => string,
): string {
  let result = "";
  let copied = 0;
  for (const span of joinOverlaps(spans)) {
    result += text.slice(copied, span.start) + replacement(span);
    copied = span.end;
  }
  return result + text.slice(copied);
}

/** Invisible characters would split a secret for the patterns and not for a reader. */
export function visible(text: string): string {
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/\p{Zs}/gu, " ")
    .replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}]/gu, "");
}
