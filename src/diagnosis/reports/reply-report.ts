import type { Knowledge } from "../../knowledge/knowledge.ts";
import type { Answer, Finding } from "../../model/answer.ts";
import { groupBy, largestFirst, present } from "../../model/collections.ts";
import { hasSource } from "../../model/evidence.ts";
import { gapCommand, list, note, paragraph, verdict } from "../../model/parts.ts";
import { counted, excerpt, listed } from "../../model/phrases.ts";
import type { PartitionSummary, Piece } from "../../model/piece.ts";
import { formatAmount, formatResources, formatShare } from "../../model/quantity.ts";
import { amountOf, filterResources, type Resources, subtractResources, sumResources } from "../../model/resources.ts";
import type { CauseId } from "../../model/rules.ts";
import type { Application, NodeAccount, Queue, UsageTracker } from "../../model/scheduler.ts";
import { podGap } from "../answers/absent.ts";
import { answerFrom, describeEvidence } from "../answers/facts.ts";
import { findingOf } from "../finding.ts";
import { shortagesUnder } from "../snapshot/shortage.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { heldBy } from "../snapshot/usage.ts";

// What a reply of the scheduler's REST API shows, where no pod is there to be diagnosed.

const MOST_LINES = 5;

interface Showing {
  headline: string;
  lines?: string[];
  /** What it leaves open. */
  caveat?: string | false;
  findings?: Finding[];
}

const REST_ERRORS: ReadonlyArray<readonly [RegExp, string]> = [
  [/partition/i, "The partition is nearly always `default`; `/ws/v1/partitions` lists them."],
  [/queue/i, "Give the whole path, from root. A queue that a placement rule created is removed when it is empty."],
  [
    /application/i,
    "The id is the applicationId, not a pod's name. One that was rejected or has ended is under `applications/rejected` or `applications/completed`.",
  ],
  [
    /user|group/i,
    "A user is tracked only while they hold resources, and a group only if a limit in queues.yaml also names it.",
  ],
  [/node/i, "Give the node's name as `kubectl get nodes` prints it."],
];

function inWords(resources: Resources): string {
  return formatResources(
    filterResources(resources, (name, amount) => amount > 0n && !/^(?:pods|ephemeral)/.test(name)),
  );
}

function describeUse(used: Resources, max: Resources | undefined): string {
  const names = [...(max?.keys() ?? [])].filter(
    (name) => ["vcore", "memory"].includes(name) || (name !== "pods" && amountOf(used, name) > 0n),
  );
  const shares = largestFirst(names, (name) => Number(name === "vcore")).map((name) =>
    formatShare(name, amountOf(used, name), amountOf(max, name)),
  );
  return shares.length > 0 ? listed(shares) : inWords(used);
}

function queueTrouble(queue: Queue, knowledge: Knowledge): Finding[] {
  const { path, max, allocated, pending, maxApplications, runningApplications = 0 } = queue;
  if (!pending) return [];
  const short = shortagesUnder(path, max, allocated, pending).slice(0, 2);
  const pods = Number(amountOf(pending, "pods"));
  const amounts = short.map(
    ({ resource, max: limit, used, need }) =>
      `it uses ${formatShare(resource, used, limit)}, which leaves ${formatAmount(resource, used < limit ? limit - used : 0n)}, and ${pods > 0 ? counted(pods, "waiting pod") : "what waits"} ${pods > 1 ? "ask" : "asks"} for ${formatAmount(resource, need)}`,
  );
  const state = short.some(({ max: limit, used }) => used >= limit)
    ? "is full"
    : "has too little room for all that waits";
  const found = (rule: CauseId, summary: string, fix: string): Finding =>
    findingOf(knowledge, rule, "warning", summary, { fixes: [{ summary: fix }] });
  const lacks = `${state}: ${amounts.join("; ")}.`;
  const raise = `Raise the max of ${path}, or wait for its running pods to end. More nodes will not lift this limit`;
  return present(
    short.length > 0 &&
      (path === "root"
        ? found("nodes-full", `The cluster ${lacks}`, "Add nodes, or wait for running pods to end")
        : found("queue-full", `Queue ${path} ${lacks}`, raise)),
    runningApplications >= (maxApplications ?? Infinity) &&
      found(
        "queue-max-applications",
        `Queue ${path} runs ${counted(runningApplications, "application")} and has maxapplications: ${maxApplications}, so no new one starts there.`,
        `Raise maxapplications of ${path}, or wait for one to end`,
      ),
  );
}

function ofQueues(queues: readonly Queue[], knowledge: Knowledge): Showing {
  const findings = queues.toReversed().flatMap((queue) => queueTrouble(queue, knowledge));
  const busy = largestFirst(
    queues.filter(
      ({ isLeaf, allocated, pending }) => queues.length === 1 || (isLeaf && (allocated.size > 0 || pending)),
    ),
    ({ pending }) => Number(pending !== undefined),
  );
  const lines = busy.map(
    ({ path, allocated, max, pending, draining }) =>
      `${path} uses ${describeUse(allocated, max)}${max ? "" : ", with no max of its own"}${pending ? `; ${inWords(pending)} waiting` : ""}${draining ? "; it is draining" : ""}`,
  );
  const [first, ...more] = findings;
  if (first)
    return {
      headline: first.summary,
      lines: more.map(({ summary }) => summary),
      caveat: `Fix: ${first.fixes[0]?.summary}.`,
      findings,
    };
  const waits = queues.some(({ pending }) => pending);
  return {
    headline: `That shows ${counted(queues.length, "queue")}, ${waits ? "and what waits is within the limits that it shows" : "with nothing waiting"}.`,
    lines,
    caveat: waits && "That leaves a queue that it does not show, a user's or group's limit, and the nodes.",
  };
}

function ofUsage(trackers: ReadonlyMap<string, UsageTracker>, noun: string): Showing {
  const ranked = largestFirst(trackers, ([, { queues }]) => amountOf(queues.get("root")?.used, "vcore"));
  const lines = ranked.map(([name, { queues }]) => {
    const paths = [...queues.keys()];
    const leaves = paths.filter((path) => !paths.some((other) => other.startsWith(`${path}.`)));
    const { used = new Map(), applications = [] } = queues.get("root") ?? {};
    return `${excerpt(name, 80)} holds ${inWords(used)} with ${counted(applications.length, "application")}, in ${listed(leaves)}`;
  });
  const caveat =
    "With queues.yaml and the description of a pod that waits, I can tell whether a limit of theirs holds it.";
  return { headline: `That shows the usage of ${counted(trackers.size, noun)}.`, lines, caveat };
}

function ofNodes(nodes: readonly NodeAccount[]): Showing {
  const capacity = sumResources(nodes.map((node) => node.capacity));
  const used = subtractResources(capacity, sumResources(nodes.map(({ available }) => available)));
  const open = nodes.filter(({ schedulable }) => schedulable);
  const roomiest = ["vcore", "memory"].flatMap((name) => {
    const [node] = largestFirst(open, ({ available }) => amountOf(available, name));
    return node
      ? `The most ${name} free on one node is ${formatAmount(name, amountOf(node.available, name))}, on ${node.name}`
      : [];
  });
  const foreign = sumResources(nodes.map(({ occupied }) => occupied));
  const reserved = nodes.filter(({ reservedFor }) => reservedFor.length > 0).length;
  return {
    headline: `That shows ${counted(nodes.length, "node")}, with ${describeUse(used, capacity)} in use.`,
    lines: present(
      ...roomiest,
      open.length < nodes.length && `Not schedulable: ${counted(nodes.length - open.length, "node")}`,
      foreign.size > 0 && `Other schedulers' pods hold ${inWords(foreign)}`,
      reserved > 0 && `Reserved for a pod that waits: ${counted(reserved, "node")}`,
    ),
    caveat: "It shows no labels or taints.",
  };
}

function ofApplications(applications: readonly Application[]): Showing {
  const states = [...groupBy(applications, ({ state }) => state)].map(([state, same]) => `${same.length} ${state}`);
  const ranked = largestFirst(applications, (one) =>
    one.rejection ? Infinity : Number(amountOf(heldBy(one), "vcore")),
  );
  const lines = ranked.map((one) => {
    const fate = one.rejection
      ? `was rejected: "${excerpt(one.rejection, 160)}"`
      : `is ${one.state} in ${one.queue}, and holds ${inWords(heldBy(one))}`;
    return `${excerpt(one.id, 80)} (user ${one.user}) ${fate}`;
  });
  return {
    headline: `That shows ${counted(applications.length, "application")}: ${listed(states, 5)}.`,
    lines,
    caveat: "It names no pod that waits.",
  };
}

function ofPartition({ name, capacity, used, nodes, applications }: PartitionSummary): Showing {
  const full = [...capacity]
    .filter(([resource, amount]) => amount > 0n && amountOf(used, resource) >= amount)
    .map(([resource]) => resource);
  const states = Object.entries(applications).flatMap(([state, count]) =>
    state === "total" ? [] : `${count} ${state}`,
  );
  const use =
    capacity.size === 0 ? "has no capacity, so no node has registered" : `has allocated ${describeUse(used, capacity)}`;
  return {
    headline: `Partition ${name} ${use}${nodes ? `, on ${counted(nodes, "node")}` : ""}.${full.length > 0 ? ` Its ${listed(full)} is full.` : ""}`,
    lines: present(states.length > 0 && `Applications: ${listed(states, 6)}`),
    caveat: "Accepted" in applications && "An application that is Accepted has no real pod running yet.",
  };
}

function ofScheduler({ evidence: { release, activeConfig }, configured }: Snapshot): Showing {
  if (activeConfig) {
    const headline = `That is the configuration in force, with ${counted(configured.size, "queue")}.`;
    return { headline, lines: [...configured.keys()] };
  }
  if (!release) return { headline: "That is the scheduler's build information, and names no release that I know." };
  return {
    headline: `The scheduler runs YuniKorn ${release}.`,
    caveat: `\`bugs ${release}\` lists what an upgrade would cure.`,
  };
}

function ofPiece(piece: Piece): Showing[] {
  switch (piece.kind) {
    case "partitions":
      return piece.partitions.map(ofPartition);
    case "placement-rules":
      return [
        {
          headline: "Those are the placement rules in force. The first that gives a queue open to the user wins.",
          lines: piece.rules,
        },
      ];
    case "event-history":
      return [
        {
          headline: `That is the scheduler's event history, with ${counted(piece.count, "record")}.`,
          lines: piece.messages.toReversed().map((message) => excerpt(message, 250)),
        },
      ];
    case "rest-error": {
      const headline = `That is an error reply of the scheduler's REST API: ${piece.status}, "${excerpt(piece.message)}".`;
      return [{ headline, caveat: REST_ERRORS.find(([subject]) => subject.test(piece.message))?.[1] }];
    }
    default:
      return [];
  }
}

/** Nothing where the evidence holds no reply. */
export function reportReplies(snapshot: Snapshot, pieces: readonly Piece[], knowledge: Knowledge): Answer | undefined {
  const { queues, userUsage, groupUsage, nodeAccounts, applications } = snapshot.evidence;
  const showings = present<Showing>(
    queues && ofQueues([...queues.values()], knowledge),
    applications && ofApplications(applications),
    nodeAccounts && ofNodes([...nodeAccounts.values()]),
    userUsage && ofUsage(userUsage, "user"),
    groupUsage && ofUsage(groupUsage, "group"),
    ...pieces.flatMap(ofPiece),
  );
  if (showings.length === 0 && hasSource(snapshot.evidence, "rest")) showings.push(ofScheduler(snapshot));
  if (showings.length === 0) return undefined;
  const body = showings
    .slice(0, 3)
    .flatMap(({ headline, lines = [], caveat }, at) => [
      ...(at === 0 ? verdict : paragraph)(headline),
      ...list(undefined, lines, showings.length > 1 ? 2 : MOST_LINES),
      ...paragraph(caveat),
    ]);
  const closing = [
    ...paragraph("For why one pod waits, add what this prints:"),
    ...gapCommand(podGap({})),
    ...note(describeEvidence(snapshot)),
  ];
  return answerFrom(snapshot, "answered", [...body, ...closing], {
    details: showings.flatMap(({ headline, lines = [] }) => list(headline, lines, 50)),
    findings: showings.flatMap(({ findings = [] }) => findings),
    facts: {
      evidenceKinds: ["rest"],
      privateNames: {
        users: [...(userUsage?.keys() ?? []), ...(applications ?? []).map(({ user }) => user)],
        groups: [...(groupUsage?.keys() ?? [])],
        nodes: [...(nodeAccounts?.keys() ?? [])],
      },
    },
  });
}
