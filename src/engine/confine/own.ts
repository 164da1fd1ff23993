import { randomInt } from "node:crypto";
import { placeNow } from "../../diagnosis/snapshot/placement.ts";
import { situationOf } from "../../diagnosis/snapshot/situation.ts";
import type { Snapshot } from "../../diagnosis/snapshot/snapshot.ts";
import { distinct, indexBy, kept, present } from "../../model/collections.ts";
import type { Pod } from "../../model/pod.ts";
import { applicationIdOf, type Identity, identityOf } from "../../model/pod-identity.ts";
import { type Application, type Ask, lineageOf } from "../../model/scheduler.ts";
import { isInScope, type Scope, WITHHELD } from "../../model/scope.ts";
import { taskGroupsOf } from "../../model/task-groups.ts";
import { type OwnPast, ownPastIn } from "./own-past.ts";

/** What is the asker's, and so what they know already. All else gets a stand-in. */
export interface Own {
  applications: ReadonlySet<string>;
  /** Those that their work is in or would go to, with the queues above. */
  queues: ReadonlySet<string>;
  identities: readonly Identity[];
  past: OwnPast;
  /** Equal texts get equal stand-ins, so that the gates compare them as they would the texts. */
  standIn(text: string): string;
  /** The text itself if their own objects have it too. */
  word(text: string): string;
  /** The id itself if the application is theirs. */
  application(id: string): string;
  /** The path itself if it is theirs, or is what their pods ask for. */
  path(queue: string): string;
}

function addStrings(value: unknown, found: Set<string>): void {
  if (typeof value === "string") found.add(value);
  else if (value && typeof value === "object") {
    for (const [key, inner] of Object.entries(value)) addStrings(inner, found.add(key));
  }
}

function newStandIns(): Own["standIn"] {
  // They start at random, so that nobody can name one in a pod or a question.
  const first = 2 ** 28 + randomInt(2 ** 31);
  const given = new Map<string, string>();
  return (text) => kept(given, text, () => `${WITHHELD}${(first + given.size).toString(16)}`);
}

/** `planned` are the first pods of workloads that the asker is about to submit. */
export function ownIn(snapshot: Snapshot, scope: Scope, planned: readonly Pod[]): Own {
  const { evidence, lookups, release } = snapshot;
  const isOwnAsk = ({ pod }: Ask): boolean => isInScope(scope, pod?.split("/")[0]);
  const pods = [...lookups.pods().values()].filter(({ namespace }) => isInScope(scope, namespace));
  const waiting = pods.filter(({ nodeName }) => nodeName === undefined).map((pod) => situationOf(snapshot, pod).task);
  const ids = new Set(pods.map((pod) => applicationIdOf(pod, release)));
  const asksOf = ({ asks = [], allocations }: Application): Ask[] => [...asks, ...allocations];
  const applications = snapshot.applications.filter((one) => ids.has(one.id) || asksOf(one).some(isOwnAsk));
  // An application that another tenant began keeps that tenant's user.
  const owners = applications.filter((one) => asksOf(one).every((ask) => !ask.pod || isOwnAsk(ask)));
  const identities = [...pods.map(identityOf), ...owners.map(({ user, groups = [] }) => ({ user, groups }))];

  const words = new Set(["*", "kubernetes.io/metadata.name", ...(scope.namespaces === "all" ? [] : scope.namespaces)]);
  addStrings([identities, waiting.map(({ pod }) => [pod, taskGroupsOf(pod.annotations)?.groups])], words);
  for (const namespace of evidence.namespaces?.values() ?? []) {
    if (isInScope(scope, namespace.name)) addStrings(namespace.labels, words);
  }

  // Anyone can write any user or queue into a manifest, so it is placed without a queue, and as users that they have.
  const users = indexBy<Identity>([{ user: "nobody", groups: [] }, ...identities], JSON.stringify);
  const arriving = planned
    .filter(({ namespace }) => isInScope(scope, namespace))
    .flatMap((pod) => [...users.values()].map((identity) => ({ pod, identity })));
  const placements = [...waiting, ...arriving].flatMap((task) => placeNow(snapshot, task) ?? []);
  const past = ownPastIn(snapshot, scope);
  const queues = present(
    "root",
    ...past.queues,
    ...distinct(applications.map(({ queue }) => queue)),
    ...distinct([...placements.map(({ queue }) => queue), ...waiting.map(({ reported }) => reported.quota?.queue)]),
  ).flatMap(lineageOf);
  // A fixed rule's queue is the file's word, whereas the others come from the pod.
  const refused = placements.flatMap(({ refusals }) => refusals.filter(({ rule }) => rule !== "fixed"));
  const named = new Set([
    ...queues,
    "root.default",
    ...refused.flatMap(({ queue }) => (queue ? lineageOf(queue) : [])),
  ]);

  const ownIds = new Set([...ids, ...applications.map(({ id }) => id)]);
  const standIn = newStandIns();
  function path(queue: string): string {
    const dot = queue.lastIndexOf(".");
    if (named.has(queue) || queue === "") return queue;
    return dot < 0 ? standIn(queue) : `${path(queue.slice(0, dot))}.${standIn(queue.slice(dot + 1))}`;
  }
  return {
    applications: ownIds,
    queues: new Set(queues),
    identities: [...indexBy(identities, JSON.stringify).values()],
    past,
    standIn,
    word: (text) => (words.has(text) ? text : standIn(text)),
    application: (id) => (ownIds.has(id) ? id : standIn(id)),
    path,
  };
}
