import { isAtLeast, type Release } from "../../model/release.ts";

export type HolderKind = "user" | "group";

export const HOLDER_KINDS: readonly HolderKind[] = ["user", "group"];

/** Which names a setting takes, and the same in words. */
export interface NameRule {
  pattern: RegExp;
  words: string;
}

function holderNames(marks: string, ending: string = ""): NameRule {
  return {
    pattern: new RegExp(`^[_a-zA-Z][a-zA-Z0-9${marks}]*${ending}$`),
    words: `start with a letter or _, then use letters, digits and ${[...marks].join(" ")}`,
  };
}

function queueNames(marks: string): NameRule {
  return {
    pattern: new RegExp(`^[a-zA-Z0-9${marks}]{1,64}$`),
    words: `1 to 64 letters, digits and ${[...marks].join(" ")}`,
  };
}

/** ACLs never followed when limits and filters widened their patterns. */
export const ACL_NAMES: Record<HolderKind, NameRule> = { user: holderNames("_.@-", "[$]?"), group: holderNames("_-") };
const NAMES_FROM_1_3 = { user: holderNames(":_.@-", "[$]?"), group: holderNames(":_.-") };
const NAMES_FROM_1_6 = { ...NAMES_FROM_1_3, user: holderNames(":#/_.@-", "[$]?") };
const QUEUE_NAMES = queueNames("_-");
const QUEUE_NAMES_FROM_1_6 = queueNames("_:#/@-");

/** The scheduler drops from an ACL any name that fails this, such as a service account's. */
export function canStandInAcl(kind: HolderKind, name: string): boolean {
  return ACL_NAMES[kind].pattern.test(name);
}

export function holderNameRule(kind: HolderKind, release: Release): NameRule {
  if (isAtLeast(release, "1.6")) return NAMES_FROM_1_6[kind];
  return (isAtLeast(release, "1.3") ? NAMES_FROM_1_3 : ACL_NAMES)[kind];
}

export function queueNameRule(release: Release): NameRule {
  return isAtLeast(release, "1.6") ? QUEUE_NAMES_FROM_1_6 : QUEUE_NAMES;
}
