import { listed } from "../../model/phrases.ts";
import { isParent, limitLists, lineage, type Partition, type Queue } from "../partition.ts";
import { blocker, type ConfigProblem, loadFailure, type Problems, quoted, valueAs, warning } from "../problem.ts";
import { ACL_NAMES, canStandInAcl, HOLDER_KINDS, type HolderKind } from "./names.ts";

const ACL_KEYS = ["submitacl", "adminacl"] as const;
const ACL_FORM = "Write users, one space, then groups, with no space after a comma";

export function aclNames(acl: string): Record<HolderKind, string[]> {
  const [user = [], group = []] = acl.split(" ").map((field) => field.split(",").filter(Boolean));
  return { user, group };
}

export function admitsEveryone(acl: string | undefined): boolean {
  return acl?.split(" ").some((field) => field.trim() === "*") ?? false;
}

function spacingProblem(acl: string, subject: string, line: number | undefined): ConfigProblem | undefined {
  const tidy = acl.split(/\s+/).join(" ").replaceAll(" ,", ",").replaceAll(", ", ",").trimEnd();
  const meant = tidy.split(" ").length > 2 ? undefined : JSON.stringify(tidy);
  const [correction, replacement] = [meant ? `${ACL_FORM}: ${quoted(meant)}.` : `${ACL_FORM}.`, valueAs(acl, meant)];
  const [rule, message] = ["config-acl-syntax", `${subject} has more than one space.`] as const;
  if (acl.trim().split(/\s+/).length > 2) return blocker(rule, line, message, correction, replacement);
  if (acl.split(" ").length > 2) return loadFailure(rule, line, message, correction, replacement);
  if (!acl.includes(", ")) return undefined;
  return warning(rule, line, `In ${subject}, what follows the space is read as groups.`, correction, replacement);
}

function* checkNames(acl: string, subject: string, line: number | undefined, groups: Set<string>): Problems {
  if (admitsEveryone(acl)) return;
  const names = aclNames(acl);
  for (const kind of HOLDER_KINDS) {
    const dropped = names[kind].filter((name) => !canStandInAcl(kind, name));
    if (dropped.length === 0) continue;
    const message = `The scheduler drops the ${kind} ${listed(dropped.map(quoted))} from ${subject}.`;
    const correction = `In an ACL a ${kind} must ${ACL_NAMES[kind].words}. Grant access by another name.`;
    yield warning("config-acl-names", line, message, correction);
  }
  const group = names.user.find((name) => groups.has(name));
  if (group === undefined || names.group.length > 0) return;
  const message = `In ${subject}, ${quoted(group)} is read as a user, though the limits name it as a group.`;
  yield warning("config-acl-names", line, message, `Groups follow a space, inside quotes: ${quoted(`" ${group}"`)}.`);
}

function groupsInLimits(partition: Partition): Set<string> {
  const limits = limitLists(partition).flatMap((list) => list.limits);
  const users = new Set(limits.flatMap((limit) => limit.users ?? []));
  return new Set(limits.flatMap((limit) => limit.groups ?? []).filter((name) => !users.has(name)));
}

export function* checkAcls(partition: Partition): Problems {
  const groups = groupsInLimits(partition);
  for (const { entry, path } of partition.queues) {
    for (const key of ACL_KEYS) {
      const acl = entry[key];
      if (!acl) continue;
      const [subject, line] = [`${quoted(`${key}: "${acl}"`)} of ${path}`, partition.lineOf(entry, key)];
      const problem = spacingProblem(acl, subject, line);
      if (problem) yield problem;
      else yield* checkNames(acl, subject, line, groups);
    }
  }
}

function hasAcl({ entry }: Queue): boolean {
  return ACL_KEYS.some((key) => entry[key]?.trim());
}

function isOpen({ entry }: Queue): boolean {
  return ACL_KEYS.some((key) => admitsEveryone(entry[key]));
}

export function* checkAccess({ entry, queues, lineOf }: Partition): Problems {
  const closed = queues.filter((queue) => queue.children.length === 0 && !lineage(queue).some(hasAcl));
  if (closed[0] && entry.queues) {
    const places = closed.map((queue) => (isParent(queue) ? `queues under ${queue.path}` : queue.path));
    const message = `Nobody may submit to ${listed(places, 3, "or")}: there is no ACL on the way from root.`;
    const correction = 'Add a `submitacl` there or above; `"*"` admits everyone.';
    yield warning("config-no-access", lineOf(closed[0].entry), message, correction);
  }
  const undone = queues.filter((queue) => queue.entry.submitacl && !isOpen(queue) && lineage(queue).some(isOpen));
  const open = lineage(undone[0]).findLast(isOpen);
  if (!open) return;
  const message = `\`"*"\` on ${open.path} admits everyone to every queue below it, so the submitacl of ${listed(undone.map(({ path }) => path))} keeps nobody out.`;
  const correction = 'Move `"*"` down to the queues that are meant to be open.';
  yield warning("config-open-ancestor", lineOf(undone[0]?.entry, "submitacl"), message, correction);
}
