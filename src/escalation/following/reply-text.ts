import { decodeEntities } from "../../model/html-entities.ts";
import { excerpt } from "../../model/phrases.ts";

const LONGEST_READ = 100_000;

/** From here on, a mail is a signature, the list's footer or the whole of an earlier mail. */
const END =
  /^(?:-- ?$|-{2,8} ?Original Message ?-{2,8}|[-_]{20,100}\n+(?:To unsubscribe|From:)|To unsubscribe, e-mail:|From: .{1,200}\n(?:Sent|Date): |Sent from my \w+$|Get Outlook for )/im;
/** Ends the line, or the two, that a mail program writes above a quotation. */
const ATTRIBUTION = /(?:wrote|writes|schrieb[^:]{0,200}|écrit ?|escribió|写道|寫道)[:：]$|\d{4}.{0,200}@.{0,100}[:：]$/;

/** The archive gives an HTML-only mail as it is. */
function withoutHtml(body: string): string {
  if (!/^\s*<(?:!doctype|html|head|body|div|p|meta)\b/i.test(body)) return body;
  let hidden = 0;
  let text = "";
  for (const [piece, closing, name = ""] of body.matchAll(/<(\/?)([!\w]{1,20})[^<>]*>|[^<]+/g)) {
    if (/^(?:blockquote|style|script|head)$/i.test(name)) hidden = Math.max(0, hidden + (closing ? -1 : 1));
    else if (hidden > 0) continue;
    else if (name === "") text += piece;
    else if (/^(?:br|p|div|li|tr)$/i.test(name)) text += "\n";
  }
  const decoded = decodeEntities(text);
  // What the attribution introduced is gone with its blockquote.
  return /<blockquote/i.test(body) ? `${decoded}\n>` : decoded;
}

function dropAttribution(kept: string[]): void {
  while (kept.at(-1) === "") kept.pop();
  if (!ATTRIBUTION.test(kept.at(-1)?.slice(-400) ?? "")) return;
  const last = kept.pop() ?? "";
  const opening = /^(?:On|Am|Le|El) .{0,40}\d/;
  if (!opening.test(last) && opening.test(kept.at(-1) ?? "")) kept.pop();
}

/** What the writer added. Answers between quoted lines stay. */
export function ownWords(body: string): string {
  const text = withoutHtml(body.slice(0, LONGEST_READ).replace(/\r\n?/g, "\n"));
  const kept: string[] = [];
  let wasQuoted = false;
  for (const line of text.slice(0, END.exec(text)?.index).split("\n")) {
    const isQuoted = /^ {0,3}>/.test(line);
    if (!isQuoted) kept.push(line.trimEnd());
    else if (!wasQuoted) {
      dropAttribution(kept);
      kept.push("");
    }
    wasQuoted = isQuoted;
  }
  return kept
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

/** The name in a From header, which anyone can set and the list may have rewritten. */
export function writerOf(from: string): string {
  const name = excerpt(from, 200)
    .replace(/<[^<>]*>$/, "")
    .replaceAll('"', "")
    .trim()
    .replace(/ via [\w-]+$/, "");
  return excerpt(name, 60) || "Someone";
}
