import type { Contents } from "../contents.ts";
import { addDocuments } from "../documents.ts";
import { fieldsOf, parseJson } from "../fields.ts";
import { looksLikeLog } from "../log/recognise.ts";

// JSON that has lost its start: the end of a terminal's scrollback, or what grep picked out.

const MEMBER = /^\s*"[^"\n]{1,300}"\s*:/;
const JSON_LINE = /^\s*(?:"|[[\]{}]+,?\s*$|\.{3}|--$)/;
/** A reply as the scheduler sends it is one line. */
const INSIDE_ONE_LINE = /^[^\s{[]{0,300}?"\w+":(?:[^,]{1,500},"[^"]{1,100}":){3}/;
const OURS =
  /"(?:schedulerName|queuename|applicationID|allocationKey|nodeID|PlacementRules|resourceVersion|containerStatuses|schedulingState|involvedObject|queuePath|totalApplications|totalContainers|rmBuildInformation)"\s*:/;

export function startMissing(name: string): string {
  return `${name} is only part of the scheduler's or kubectl's JSON: its start is cut off, so I have read none of it. Save the whole output straight to a file, and send that file.`;
}

/** Whether what follows a whole value shows it to be an item of something larger. */
export function goesOn(after: string): boolean {
  return /^\s*(?:,\s*(?:["{]|$)|[\]}])/.test(after.slice(0, 200));
}

export function startsInsideJson(head: string): boolean {
  const [first = "", second = ""] = head.trimStart().slice(0, 20_000).split("\n", 2);
  const isInside = MEMBER.test(first) || INSIDE_ONE_LINE.test(first) || (!/[{[]/.test(first) && MEMBER.test(second));
  return isInside && OURS.test(head);
}

/** One queue's lines are taken if they give both its limit and its use, since a field that was left out is unknown. */
function addQueueLines(contents: Contents, name: string, text: string): boolean {
  if (text.match(/"queuename"/g)?.length !== 1 || !/^\s*"queuename"/.test(text)) return false;
  const members = text.replace(/^\s*(?:\.{3}|--),?\s*$/gm, "").trimEnd();
  const queue = fieldsOf(parseJson(`{${members.replace(/,$/, "")}}`).value);
  if (!queue.maxResource || !queue.allocatedResource) return false;
  return addDocuments(contents, name, [{ isLeaf: false, isManaged: true, childNames: [], ...queue }]);
}

/** Takes the run of JSON's lines that starts here, and gives its end and whether it was ours. */
export function takeJsonPiece(
  contents: Contents,
  name: string,
  lines: readonly string[],
  start: number,
): { end: number; isOurs: boolean } {
  let end = start + 1;
  while (end < lines.length && JSON_LINE.test(lines[end] ?? "")) end += 1;
  const text = lines.slice(start, end).join("\n");
  const isOurs = OURS.test(text) && !looksLikeLog(text);
  const message = startMissing(name);
  const isTold = contents.problems.some((problem) => problem.name === name);
  if (isOurs && !addQueueLines(contents, name, text) && !isTold) contents.problems.push({ name, message });
  return { end, isOurs };
}

export function mayBeJsonPiece(line: string): boolean {
  return MEMBER.test(line) || INSIDE_ONE_LINE.test(line.slice(0, 10_000));
}
