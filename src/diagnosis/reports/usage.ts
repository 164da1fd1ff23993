import type { Answer, Part } from "../../model/answer.ts";
import { distinct, groupBy, largestFirst, present } from "../../model/collections.ts";
import { list, paragraph, verdict } from "../../model/parts.ts";
import { capitalised, counted, listed } from "../../model/phrases.ts";
import {
  formatAmount,
  formatResource,
  formatResources,
  formatShare,
  parseConfigResources,
} from "../../model/quantity.ts";
import type { Question } from "../../model/question.ts";
import { amountOf, filterResources, type Resources, resourceIn, sumResources } from "../../model/resources.ts";
import { type Application, queuePathsIn } from "../../model/scheduler.ts";
import { isWithheld } from "../../model/scope.ts";
import { firstThatFits, partsToText } from "../../render/text.ts";
import { answerFrom, privateNamesIn } from "../answers/facts.ts";
import { isVisible } from "../gates/holders.ts";
import { holderName } from "../gates/user-limits.ts";
import { isOwnQueue, type Snapshot } from "../snapshot/snapshot.ts";
import { applicationsUnder, heldBy, holderLimitsOf, namespaceOf, usageOf } from "../snapshot/usage.ts";
import { accountGaps, askForState, closingNote } from "./backlog.ts";
import { fullPath, noSuchQueue } from "./queue-report.ts";

const MOST_IN_DETAILS = 50;

/** What applications can be added up by. A name that is two of these is taken for the first. */
const HOLDERS = {
  user: ({ user }) => [user],
  group: ({ groups = [] }) => groups,
  namespace: (application) => present(namespaceOf(application)),
  queue: ({ queue }) => [queue],
  application: ({ id }) => [id],
} satisfies Record<string, (application: Application) => string[]>;
type HolderKind = keyof typeof HOLDERS;

const NOUNS: ReadonlyArray<[RegExp, HolderKind]> = [
  [/\b(?:users?|who|whose|accounts?|persons?|people)\b/i, "user"],
  [/\bgroups?\b/i, "group"],
  [/\b(?:namespaces?|ns|tenants?)\b/i, "namespace"],
  [/\b(?:queues?|teams?)\b/i, "queue"],
  [/\b(?:app(?:lication)?s?|jobs?|workloads?)\b/i, "application"],
];

interface Holder {
  kind: HolderKind;
  name: string;
  applications: Application[];
  held: Resources;
}

/** The applications that were asked about, and how they are measured. */
interface Tally {
  snapshot: Snapshot;
  applications: Application[];
  resource: string;
  capacity: Resources;
  where: string;
}

function holdersBy(kind: HolderKind, { applications, resource }: Tally): Holder[] {
  const pairs = applications.filter(isVisible).flatMap((one) => HOLDERS[kind](one).map((name) => ({ name, one })));
  const holders = [...groupBy(pairs, ({ name }) => (name === "" || isWithheld(name) ? undefined : name))].map(
    ([name, own]) => {
      const members = own.map(({ one }) => one);
      return { kind, name, applications: members, held: sumResources(members.map(heldBy)) };
    },
  );
  return largestFirst(holders, ({ held }) => amountOf(held, resource));
}

function describeHeld({ held, applications, kind }: Holder, { resource, capacity }: Tally): string {
  const [amount, whole] = [amountOf(held, resource), amountOf(capacity, resource)];
  const percent = whole > 0n && amount > 0n && Math.round((100 * Number(amount)) / Number(whole));
  const share = percent === false ? "" : ` (${percent || "under 1"}% of the cluster)`;
  const others = filterResources(held, (name, some) => name !== resource && name !== "pods" && some > 0n);
  const running = applications.filter(({ allocations }) => allocations.length > 0).length;
  const within =
    kind === "application"
      ? `, for ${applications[0]?.user} in ${applications[0]?.queue}`
      : `, in ${counted(running, "application")}`;
  return `${formatResource(resource, amount)}${share}${others.size > 0 ? ` and ${formatResources(others)}` : ""}${within}`;
}

function holding(kind: HolderKind, tally: Tally): Holder[] {
  return holdersBy(kind, tally).filter(({ held }) => amountOf(held, tally.resource) > 0n);
}

function largestBy(kind: HolderKind, tally: Tally, most: number): string | false {
  const told = holding(kind, tally).map(
    ({ name, held }) => `${name} (${formatAmount(tally.resource, amountOf(held, tally.resource))})`,
  );
  return told.length > 0 && `By ${kind}: ${listed(told, most)}.`;
}

function byOtherKinds(kind: HolderKind, tally: Tally, most: number): Part[] {
  const others = (["user", "queue", "application"] as const).filter((other) => other !== kind);
  return paragraph(present(...others.map((other) => largestBy(other, tally, most))).join("\n"));
}

function tellTop(kind: HolderKind, tally: Tally, most: number): Part[] {
  const { resource, applications, where } = tally;
  const holders = holding(kind, tally);
  const [first] = holders;
  const tied = holders.filter(({ held }) => amountOf(held, resource) === amountOf(first?.held, resource));
  const hidden = amountOf(sumResources(applications.filter((one) => !isVisible(one)).map(heldBy)), resource);
  const among = hidden > 0n ? ", of those that you may see" : "";
  return [
    ...verdict(
      first
        ? `${capitalised(kind)}${tied.length > 1 ? "s" : ""} ${listed(tied.map(({ name }) => name))} ${tied.length > 1 ? "hold" : "holds"} the most ${resource}${where}${among}: ${formatResource(resource, amountOf(first.held, resource))}${tied.length > 1 ? " each" : ""}.`
        : `No ${kind} holds any ${resource}${where}${among}.`,
    ),
    ...list(
      undefined,
      holders.map((one) => `${one.name}: ${describeHeld(one, tally)}`),
      most + 2,
    ),
    ...byOtherKinds(kind, tally, most),
    ...paragraph(hidden > 0n && `Other tenants hold ${formatResource(resource, hidden)}.`),
  ];
}

function describeLimits({ applications }: Holder, snapshot: Snapshot): string[] {
  const limits = applications.flatMap(({ id, queue, user, groups = [] }) =>
    holderLimitsOf(snapshot, queue, { identity: { user, groups }, applicationId: id }),
  );
  return [...groupBy(limits, (one) => `${holderName(one)} in ${one.queue}`)].flatMap(([owner, [limit]]) => {
    const usage = usageOf(snapshot, limit);
    if (!usage) return [];
    const { maxResources, maxApplications } = limit.limit;
    const uses = [...parseConfigResources(maxResources)].map(([name, max]) =>
      formatShare(name, amountOf(usage.used, name), max),
    );
    const runs =
      Boolean(maxApplications) && `${usage.applications.length} of ${counted(maxApplications ?? 0, "application")}`;
    return `${owner}: ${listed(present(...uses, runs), 5)}`;
  });
}

function tellOne(holder: Holder, whole: Tally, most: number): Part[] {
  const { kind, name, applications } = holder;
  const tally = { ...whole, applications };
  const asks = applications.flatMap(({ asks = [] }) => asks);
  const limits = kind === "user" ? describeLimits(holder, whole.snapshot) : [];
  const wanted = formatResources(sumResources(asks.map(({ resources }) => resources)));
  return [
    ...verdict(`${capitalised(kind)} ${name} holds ${describeHeld(holder, tally)}${whole.where}.`),
    ...byOtherKinds(kind, tally, most),
    ...paragraph(
      asks.length > 0 && `${counted(asks.length, "more pod")} ${asks.length > 1 ? "wait" : "waits"}, for ${wanted}.`,
      kind === "user" && limits.length === 0 && whole.snapshot.config && "No user or group limit applies to this work.",
    ),
    ...list("Limits:", limits, most),
  ];
}

/** Its kind may stand before a name, as in "namespace etl". */
function holderIn(text: string, tally: Tally): Holder | undefined {
  const words = text
    .toLowerCase()
    .split(/\s+/)
    .map((word) => word.replace(/^\W+|(?:['’]s)?\W*$/g, ""));
  const named = (Object.keys(HOLDERS) as HolderKind[])
    .filter((kind) => kind !== "queue")
    .flatMap((kind) => holdersBy(kind, tally))
    .filter(({ name }) => words.includes(name.toLowerCase()));
  return named.find(({ kind, name }) => words[words.indexOf(name.toLowerCase()) - 1] === kind) ?? named[0];
}

export function reportUsage(snapshot: Snapshot, { text = "", isOfOne }: Question<"usage">): Answer {
  if (!snapshot.hasAllApplications) return askForState(snapshot, "what each application holds");
  const top = fullPath(queuePathsIn(text.toLowerCase())[0] ?? "root");
  if (top !== "root" && !(snapshot.queues?.has(top) && isOwnQueue(snapshot, top))) return noSuchQueue(snapshot, top);
  const capacity =
    snapshot.queues?.get("root")?.max ?? sumResources(snapshot.hosts?.map((host) => host.capacity) ?? []);
  const tally: Tally = {
    ...{ snapshot, capacity },
    applications: applicationsUnder(snapshot, top),
    resource: resourceIn(text, distinct([...capacity.keys(), "gpu"])) ?? "vcore",
    where: top === "root" ? "" : ` in ${top}`,
  };
  const holder = isOfOne ? holderIn(text, tally) : undefined;
  const [, kind = "user"] =
    largestFirst(
      NOUNS.filter(([noun]) => noun.test(text)),
      ([noun]) => -text.search(noun),
    )[0] ?? [];
  const tell = (most: number): Part[] => {
    if (holder) return tellOne(holder, tally, most);
    const [opening, ...rest] = tellTop(isOfOne ? "user" : kind, tally, most);
    const nobody = `You name no user, group or namespace that runs or waits for anything${tally.where}.`;
    return isOfOne
      ? [...verdict(nobody), ...paragraph(rest.length > 0 && "These do:"), ...rest]
      : present(opening, ...rest);
  };
  const details = tell(MOST_IN_DETAILS).slice(1);
  const body = firstThatFits([3, 1].map((most) => () => [...tell(most), ...closingNote(snapshot)]));
  return answerFrom(snapshot, "answered", body, {
    details,
    notChecked: accountGaps(snapshot),
    facts: { privateNames: privateNamesIn(partsToText([...body, ...details]), snapshot) },
  });
}
