import { excerpt } from "../../model/phrases.ts";
import { addConfig } from "../config/add-config.ts";
import type { Contents } from "../contents.ts";
import { addDocuments } from "../documents.ts";
import { parseJson, type Reviver } from "../fields.ts";
import { LARGEST_CONFIG_BYTES } from "../limits.ts";

const KINDS_BY_KEY: ReadonlyArray<readonly [RegExp, string]> = [
  [/"format"\s*:\s*"yunikorn-bot/, "a bundle"],
  [
    /^\{\s*"[Tt]imestamp"\s*:\s*\d{19}|"(?:[Pp]artitions|[Aa]ppHistory|[Aa]pplications)"\s*:\s*(?:\[|null)/,
    "a state dump",
  ],
  [/"(?:apiVersion|kind)"\s*:/, "kubectl's JSON"],
  [
    /"(?:queuename|applicationID|applicationState|usedResource|hostName|nodeID|clusterId|HighestID|HealthChecks|queuePath)"\s*:/,
    "a reply of the scheduler",
  ],
];

/** Where the object or list that opens at `start` ends, or nothing if it never does. */
export function endOfJson(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at += 1) {
    const character = text[at];
    if (inString) {
      if (character === "\\") at += 1;
      else if (character === '"') inString = false;
    } else if (character === '"') inString = true;
    else if (character === "{" || character === "[") depth += 1;
    else if ((character === "}" || character === "]") && --depth === 0) return at + 1;
  }
  return undefined;
}

/** Reports damaged JSON if its start shows that it was meant for us, and tells whether it was. */
export function addDamagedJson(contents: Contents, name: string, json: string, syntaxError?: string): boolean {
  const head = json.slice(0, 2000);
  const kind = KINDS_BY_KEY.find(([key]) => key.test(head))?.[1];
  if (kind === undefined) return false;
  const damage =
    syntaxError === undefined ? "is cut off before its end" : `is not valid JSON (${excerpt(syntaxError, 100)})`;
  contents.problems.push({
    name,
    message: `${name} starts as ${kind} but ${damage}. Save the whole output straight to a file, and send that file.`,
  });
  return true;
}

/** Takes one whole JSON document, and tells whether it was ours. */
export function addJson(contents: Contents, name: string, json: string, reviver?: Reviver): boolean {
  const parsed = parseJson(json, reviver);
  if ("error" in parsed) return addDamagedJson(contents, name, json, parsed.error);
  if (addDocuments(contents, name, [parsed.value])) return true;
  if (/"isLeaf"\s*:/.test(json.slice(0, 5000))) {
    const message = `${name} looks like the scheduler's reply about queues, but its first queue has no queuename. Send the reply as it came.`;
    return contents.problems.push({ name, message }) > 0;
  }
  // JSON is YAML too, so the scheduler takes a configuration in this form.
  return json.length <= LARGEST_CONFIG_BYTES && addConfig(contents, name, json);
}
