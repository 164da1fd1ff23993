import { lintSource } from "@secretlint/core";
import { secretLintProfiler } from "@secretlint/profiler";
import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import { spanAt, type TextSpan } from "./span.ts";

// The profiler keeps every mark for good and searches them all for each new one, and has no switch.
secretLintProfiler.mark = (): void => undefined;

// With the comment filter, a pasted `secretlint-disable` would switch the others off.
const VENDOR_RULES = rules
  .filter((rule) => rule.meta.id !== "@secretlint/secretlint-rule-filter-comments")
  .map((rule) => ({ id: rule.meta.id, rule }));

// secretlint compares every report with every other, so it is given a piece at a time.
const PIECE_LENGTH = 32_000;
const PIECE_OVERLAP = 2000;

/** The tokens of the services that secretlint knows. */
export async function findVendorSecrets(text: string): Promise<TextSpan[]> {
  const spans: TextSpan[] = [];
  for (let offset = 0; offset < text.length; offset += PIECE_LENGTH) {
    const content = text.slice(offset, offset + PIECE_LENGTH + PIECE_OVERLAP);
    const { messages } = await lintSource({
      source: { content, filePath: "text", contentType: "text" },
      options: { config: { rules: VENDOR_RULES }, noPhysicFilePath: true },
    });
    for (const { range, data } of messages) {
      // Some rules give a range that starts at the key and has the length of the value, so the value is looked up.
      const value = Object.entries(data ?? {}).find(([name]) => name === name.toUpperCase())?.[1];
      const start = typeof value === "string" ? content.indexOf(value, range[0]) : -1;
      if (start >= 0) spans.push(spanAt(offset + start, String(value), "secret"));
      else spans.push({ start: offset + range[0], end: offset + range[1], kind: "secret" });
    }
  }
  return spans;
}
