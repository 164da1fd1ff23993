import { type Answer, type Part, plainAnswer } from "../model/answer.ts";
import type { ClusterAddress } from "../model/cluster-address.ts";
import type { Audience } from "../model/conversation.ts";
import { list, note } from "../model/parts.ts";
import { excerpt, listed } from "../model/phrases.ts";
import type { Scope } from "../model/scope.ts";
import { type Access, AGENT, channelScope, covers, isInternal, personalScope, type Viewer } from "./grants.ts";

export interface Need {
  /** Empty when any part of the cluster will do. */
  namespaces: Scope["namespaces"];
  /** The one that the person named. */
  cluster?: string;
  /** The one that the thread was about, which settles a choice. */
  usual?: string;
}

export interface Granted {
  kind: "granted";
  cluster: ClusterAddress;
  scope: Scope;
  /** Under the person's own grant, only they may see a reply in a channel. */
  audience: Audience;
}

export interface Ambiguous {
  kind: "ambiguous";
  clusters: string[];
  audience: Audience;
}

export type Permit = Granted | Ambiguous | { kind: "refused"; answer: Answer } | { kind: "no-cluster" };

function grantsFor(access: Access, viewer: Viewer, cluster: ClusterAddress, need: Need): Granted[] {
  const shared = channelScope(access, cluster.name, viewer.place);
  if (covers(shared, need.namespaces)) return [{ kind: "granted", cluster, scope: shared, audience: "everyone" }];
  const own = personalScope(access, cluster.name, viewer);
  const audience = viewer.place.kind === "channel" ? "asker" : "everyone";
  return covers(own, need.namespaces) ? [{ kind: "granted", cluster, scope: own, audience }] : [];
}

function howToGrant({ user, place }: Viewer, { namespaces, cluster }: Need): Part {
  const own = user.startsWith(AGENT) ? `agents: [${user.slice(AGENT.length)}]` : `users: [${user}]`;
  const who =
    place.kind === "direct" ? own : `${isInternal(place) ? "channels" : "externalChannels"}: [${place.channel}]`;
  const what =
    namespaces === "all" ? "all" : `[${namespaces.map((one) => excerpt(one, 63)).join(", ") || "NAMESPACE"}]`;
  const where = cluster ? [`    clusters: [${excerpt(cluster, 63)}]`] : [];
  return { kind: "code", text: ["grants:", `  - ${who}`, ...where, `    namespaces: ${what}`].join("\n") };
}

function sharingNote({ place }: Viewer): Part[] {
  if (isInternal(place)) return [];
  return note(
    place.externallyShared
      ? "This channel is shared with another organisation, so only a grant under externalChannels covers it."
      : "Slack did not tell me whether this channel is shared with another organisation, so I take it that it is. Invite me to it, and ask again.",
  );
}

/** Says nothing about the cluster, not even whether the namespace or the cluster exists. */
function refusal(viewer: Viewer, need: Need): Answer {
  const { namespaces } = need;
  const cluster = need.cluster ? `cluster ${excerpt(need.cluster, 63)}` : "cluster";
  const what =
    namespaces === "all"
      ? `That needs a grant for the whole ${cluster}`
      : namespaces.length > 0
        ? `That needs a grant for namespace ${excerpt(listed(namespaces))}${need.cluster ? ` in ${cluster}` : ""}`
        : `That needs a grant to read ${need.cluster ? cluster : "the cluster"}`;
  const who = viewer.place.kind === "direct" ? "you have none" : "neither this channel nor you have one";
  return plainAnswer(
    "declined",
    { kind: "verdict", text: `${what}, and ${who}.` },
    "Whoever runs me can add it to the access file that YUNIKORN_BOT_ACCESS names, and restart me:",
    howToGrant(viewer, need),
    ...sharingNote(viewer),
    "Without a grant, I can still read what you paste or upload, such as the output of `kubectl describe pod`.",
  );
}

/** Whether a cluster may be read for this person in this place, which one, and who may see the reply. */
export function permitFor(access: Access, viewer: Viewer, need: Need): Permit {
  if (access.clusters.length === 0) return { kind: "no-cluster" };
  const granted = access.clusters
    .filter(({ name }) => need.cluster === undefined || name.toLowerCase() === need.cluster.toLowerCase())
    .flatMap((cluster) => grantsFor(access, viewer, cluster, need));
  const usual = granted.find(({ cluster }) => cluster.name === need.usual);
  if (usual) return usual;
  const shared = granted.filter(({ audience }) => audience === "everyone");
  const [first, ...others] = shared.length > 0 ? shared : granted;
  if (!first) return { kind: "refused", answer: refusal(viewer, need) };
  if (others.length === 0) return first;
  const clusters = [first, ...others].map(({ cluster }) => cluster.name);
  return { kind: "ambiguous", clusters, audience: first.audience };
}

function describeScopes(access: Access, scopeOf: (cluster: string) => Scope | undefined): string[] {
  return access.clusters.flatMap(({ name }) => {
    const namespaces = scopeOf(name)?.namespaces;
    if (!namespaces) return [];
    return `\`${name}\`: ${namespaces === "all" ? "the whole cluster" : listed(namespaces, 20)}`;
  });
}

/** For the person alone, since it lists their own grants. */
export function describeAccess(access: Access, viewer: Viewer): Answer {
  if (access.clusters.length === 0) {
    return plainAnswer("answered", "I am connected to no cluster here. I read what you paste or upload.");
  }
  const shared = describeScopes(access, (cluster) => channelScope(access, cluster, viewer.place));
  const own = describeScopes(access, (cluster) => personalScope(access, cluster, viewer));
  if (shared.length + own.length === 0) return refusal(viewer, { namespaces: [] });
  return plainAnswer(
    "answered",
    ...list("For everyone in this channel, I may read:", shared),
    ...list("For you, in private, I may read:", own),
  );
}
