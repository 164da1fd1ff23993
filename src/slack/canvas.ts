import { decodeEntities } from "../model/html-entities.ts";
import { aligned } from "../render/text.ts";

/** The words of a canvas, which Slack serves as HTML, with its code between fences. Nothing for any other page. */
export function canvasText(html: string): string | undefined {
  if (!html.includes("quip-canvas-content")) return undefined;
  const lines: string[] = [];
  let rows: string[][] = [];
  let [text, isCode, isInCell] = ["", false, false];
  function endLine(): void {
    // Each line of a code block may be a paragraph of its own.
    if (isCode && lines.at(-1) === "```") lines.splice(-1, 1, text, "```");
    else if (isCode) lines.push("```", text, "```");
    else if (text.trim() !== "") lines.push(text.trim());
    [text, isCode] = ["", false];
  }
  for (const [piece, tag = ""] of html.matchAll(/<(\/?\w+)[^<>]*>|[^<]+/g)) {
    if (tag === "") text += decodeEntities(piece);
    else if (tag === "br") text += "\n";
    else if (tag === "tr") rows.push([]);
    else if (/^\/?t[dh]$/.test(tag)) {
      isInCell = !tag.startsWith("/");
      if (!isInCell) rows.at(-1)?.push(text);
      text = "";
    } else if (tag === "/table") {
      lines.push("```", aligned(rows), "```", "");
      rows = [];
    } else if (/^\/?(?:p|pre|li|h\d|div)$/.test(tag) && !isInCell) {
      endLine();
      isCode = tag === "pre" || piece.includes("prettyprint");
    }
  }
  return lines.join("\n");
}
