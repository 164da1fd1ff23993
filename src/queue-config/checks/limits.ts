import { isDeepStrictEqual } from "node:util";
import { parseConfigResources } from "../../model/quantity.ts";
import { isAtLeast } from "../../model/release.ts";
import { isZero, limitLists, type Partition, type Queue } from "../partition.ts";
import { blocker, type Problems, quoted } from "../problem.ts";
import type { LimitEntry } from "../schema.ts";
import { HOLDER_KINDS, type HolderKind, holderNameRule } from "./names.ts";

function* checkHolders(kind: HolderKind, path: string, limits: LimitEntry[], partition: Partition): Problems {
  const { release, lineOf } = partition;
  const { pattern, words } = holderNameRule(kind, release);
  const rule = "config-limit-names";
  const seen = new Set<string>();
  for (const limit of limits) {
    const names = limit[`${kind}s`] ?? [];
    for (const [index, name] of names.entries()) {
      const [line, subject] = [lineOf(names, index), `${quoted(name)} in the limits of ${path}`];
      if (name !== "*" && !pattern.test(name)) {
        yield blocker(rule, line, `${subject} is not a valid ${kind} name.`, `It must ${words}.`);
      }
      if (!isAtLeast(release, "1.3")) continue;
      if (seen.has(name)) yield blocker(rule, line, `${subject} is named twice.`, `Keep one limit for each ${kind}.`);
      else if (seen.has("*")) yield blocker(rule, line, `${subject} comes after the wildcard.`, 'Put `"*"` last.');
      else if (kind === "group" && name === "*" && seen.size === 0 && names.length === 1) {
        const correction = 'Put a limit for a named group before it, or use `users: ["*"]` to limit each user.';
        yield blocker(rule, line, `${subject} has no named group before it.`, correction);
      }
      seen.add(name);
    }
  }
}

function* checkContent(limit: LimitEntry, { path }: Queue, { release, lineOf }: Partition): Problems {
  const rule = "config-limit-empty";
  const subject = limit.limit ? `The limit ${quoted(limit.limit)} of ${path}` : `A limit of ${path}`;
  if (!limit.users?.length && !limit.groups?.length) {
    yield blocker(rule, lineOf(limit), `${subject} names nobody.`, "Add `users` or `groups`.");
  }
  const written = Object.keys(limit.maxresources ?? {}).length;
  const amounts = parseConfigResources(limit.maxresources);
  if (written === 0 && !limit.maxapplications) {
    yield blocker(rule, lineOf(limit), `${subject} limits nothing.`, "Add `maxresources` or `maxapplications`.");
  } else if (written > 0 && amounts.size === written && isZero(amounts)) {
    if (limit.maxapplications && !isAtLeast(release, "1.4")) return;
    const correction = "Give one resource a value above 0. To keep someone out, use the ACL.";
    yield blocker(rule, lineOf(limit, "maxresources"), `${subject} has only zeros in \`maxresources\`.`, correction);
  }
}

function comparable(limits: LimitEntry[]): LimitEntry[] {
  return limits.map((limit) => ({ limit: "", maxapplications: 0, ...limit }));
}

export function* checkLimits(partition: Partition): Problems {
  const { entry, root, release, lineOf } = partition;
  const mustMatch = isAtLeast(release, "1.5") && entry.limits?.length;
  if (mustMatch && !isDeepStrictEqual(comparable(entry.limits ?? []), comparable(root.limits))) {
    const message = "The partition and root both have `limits`, and they differ.";
    yield blocker("config-root-queue", lineOf(entry, "limits"), message, "Keep only those on root.");
  }
  for (const { queue, limits } of limitLists(partition)) {
    for (const kind of HOLDER_KINDS) yield* checkHolders(kind, queue.path, limits, partition);
    for (const limit of limits) yield* checkContent(limit, queue, partition);
  }
}
