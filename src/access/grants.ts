import type { ClusterAddress } from "../model/cluster-address.ts";
import { distinct } from "../model/collections.ts";
import type { Place, Request } from "../model/conversation.ts";
import type { Scope } from "../model/scope.ts";

/** In a grant: every channel that is not shared outside, or every person of our own organisation. */
export const EVERY = "*";

export interface Grant {
  clusters: readonly string[];
  namespaces: Scope["namespaces"];
  channels: readonly string[];
  /** Channels that are meant to be read by another organisation. */
  externalChannels: readonly string[];
  users: readonly string[];
}

export interface Access {
  clusters: readonly ClusterAddress[];
  grants: readonly Grant[];
  requestsPerMinute: number;
}

export type Viewer = Pick<Request, "user" | "isMember" | "place">;

export const AT_A_TERMINAL: Viewer = { user: "you", isMember: true, place: { channel: "terminal", kind: "direct" } };

/** An agent counts as a user, under a name that no Slack id can be. */
export const AGENT = "agent:";
/** Shorter than any token, so that one is never taken for the other. */
export const AGENT_NAME: RegExp = /^[\w.-]{1,30}$/;

/** It is no member, so that a grant to every person or channel does not cover it. */
export function agentViewer(name: string): Viewer {
  return { user: AGENT + name, isMember: false, place: { channel: "mcp", kind: "direct" } };
}

/** For a terminal, where the person's own credentials are the limit. */
export function ownAccess(cluster?: ClusterAddress): Access {
  const clusters = cluster ? [cluster] : [];
  const names = clusters.map(({ name }) => name);
  const everything: Grant = { clusters: names, namespaces: "all", channels: [], externalChannels: [], users: [EVERY] };
  return { clusters, grants: [everything], requestsPerMinute: Infinity };
}

/** A channel that may be shared outside is treated as if it were. */
export function isInternal(place: Place): boolean {
  return place.kind === "direct" || place.externallyShared === false;
}

function joined(grants: readonly Grant[], cluster: string): Scope | undefined {
  const lists = grants.filter((grant) => grant.clusters.includes(cluster)).map((grant) => grant.namespaces);
  if (lists.length === 0) return undefined;
  return { namespaces: lists.includes("all") ? "all" : distinct(lists.flat()) };
}

/** What a reply that the whole channel sees may name. */
export function channelScope(access: Access, cluster: string, place: Place): Scope | undefined {
  if (place.kind === "direct") return undefined;
  const applies = ({ channels, externalChannels }: Grant): boolean =>
    externalChannels.includes(place.channel) ||
    (isInternal(place) && (channels.includes(place.channel) || channels.includes(EVERY)));
  return joined(access.grants.filter(applies), cluster);
}

/** What a direct message or a private reply may name. */
export function personalScope(
  access: Access,
  cluster: string,
  { user, isMember = false, place }: Viewer,
): Scope | undefined {
  const applies = ({ users }: Grant): boolean =>
    users.includes(user) || (isMember && isInternal(place) && users.includes(EVERY));
  return joined(access.grants.filter(applies), cluster);
}

export function covers(scope: Scope | undefined, namespaces: Scope["namespaces"]): scope is Scope {
  if (scope === undefined) return false;
  return (
    scope.namespaces === "all" || (namespaces !== "all" && namespaces.every((one) => scope.namespaces.includes(one)))
  );
}
