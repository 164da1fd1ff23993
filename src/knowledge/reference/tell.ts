import { isUnreleased, RELEASES, type Release } from "../../model/release.ts";
import type { NamePlace } from "../schema/reference.ts";
import type { TopicEntry } from "../schema/topic.ts";
import { allItems, existsIn, type Item, itemIn, reference } from "./items.ts";
import { allowedFor } from "./values.ts";

const quote = (value: string): string => (value.includes('"') ? `'${value}'` : `"${value}"`);
const under = (path: string, line: string): string =>
  [...path.split(".").map((key) => `${key}:`), line].map((text, depth) => "  ".repeat(depth) + text).join("\n");
const keyUnder = (path: string) => (name: string, value: string) => under(path, `${name}: ${quote(value)}`);

const EXAMPLES: Partial<Record<NamePlace, (name: string, value: string) => string>> = {
  configmap: keyUnder("data"),
  property: keyUnder("properties"),
  "pod-label": keyUnder("metadata.labels"),
  "pod-annotation": keyUnder("metadata.annotations"),
  "namespace-annotation": keyUnder("metadata.annotations"),
  environment: (name, value) => `env:\n  - name: ${name}\n    value: ${quote(value)}`,
  parameter: (name, value) => `yunikorn.apache.org/schedulingPolicyParameters: "${name}=${value}"`,
  route: (_, value) => `curl localhost:9080${value}`,
  metric: (_, value) => value,
  helm: (name, value) => `--set ${name}=${value}`,
};

function exampleOf({ example, place, name, value }: Item): string | undefined {
  const shown = value ?? (place === "route" ? name : undefined);
  return example ?? (shown === undefined ? undefined : EXAMPLES[place]?.(name, shown));
}

const isComing = ({ since }: Item): boolean => since !== undefined && isUnreleased(since);

export function releasesOf(item: Item): string {
  const { since, until } = item;
  if (isComing(item)) return "is in no release yet, only in the development branch";
  if (since && since === until) return `exists only in ${since}`;
  if (until) return `${since ? `came with ${since} and ` : ""}is dropped after ${until}`;
  return since ? `came with ${since}` : "is in every release from 1.0";
}

/** Without a release, what older ones did is told too. */
function defaultOf(item: Item, release: Release | undefined): string | undefined {
  const current = itemIn(item, release).default;
  if (current === undefined) return undefined;
  const earlier = (item.earlier ?? []).filter((one) => one.default !== undefined);
  const others = release
    ? earlier.flatMap((one) => (one.default === current ? `After ${one.until} it is ${item.default}.` : []))
    : earlier.map((one) => `Up to ${one.until} it was ${one.default}.`);
  return [`Default: ${current}.`, ...others].join(" ");
}

const joined = (...sentences: Array<string | undefined | false>): string => sentences.filter(Boolean).join(" ");

/** All the facts of an item for a release. The first sentence is the verdict. */
function answerOf(item: Item, release: Release | undefined): string {
  const { name, what, meaning, instead } = item;
  if (!existsIn(item, release)) {
    const absence = isComing(item) ? "" : `, so ${release ? "your" : "the newest"} release does not have it`;
    const older = item.until && `Where it exists, it ${meaning}`;
    return joined(
      `The ${what} \`${name}\` ${releasesOf(item)}${absence}.`,
      instead,
      older || `It ${meaning}`,
      defaultOf(item, item.until),
    );
  }
  const facts = itemIn(item, release);
  const allowed = allowedFor(facts);
  return joined(
    `The ${what} \`${name}\` ${meaning}`,
    defaultOf(item, release),
    allowed && facts.type !== "block" && `It takes ${allowed.words}.`,
    facts.note,
    facts.where,
    facts.place !== "route" && facts.place !== "metric" && facts.restart,
    (item.since ?? item.until) && `It ${releasesOf(item)}.`,
  );
}

/** An item as a topic, so that it is told, offered and followed up like any other. */
export function topicOf(item: Item, release?: Release): TopicEntry {
  const told = (one: Release | undefined): Pick<TopicEntry, "answer" | "snippet"> => ({
    answer: answerOf(item, one),
    snippet: existsIn(item, one) ? exampleOf(itemIn(item, one)) : undefined,
  });
  const earlier = item.earlier ?? [];
  return {
    kind: "topic",
    id: item.id,
    title: `The ${item.what} ${item.name}`,
    ...told(release),
    variants: (item.since || item.until || item.earlier ? RELEASES : []).map((one) => ({
      releases: { since: one, until: one },
      ...told(one),
    })),
    example: exampleOf(item),
    revealsAllTenants: item.revealsAllTenants ? ["snippet", "example"] : undefined,
    where: item.where,
    restart: joined(item.restart, ...earlier.map(({ restart }) => restart)) || undefined,
    default: defaultOf(item, undefined) ?? `\`${item.name}\` has no default.`,
    availability: joined(
      `\`${item.name}\` ${releasesOf(item)}.`,
      item.instead && `On a release without it: ${item.instead}`,
      ...earlier.map(({ note }) => note),
    ),
    risks: [],
    otherwise: [],
    asks: item.asks ?? [],
    messages: [],
    bugs: [],
    link: item.link,
  };
}

export function referenceTopic(id: string): TopicEntry | undefined {
  const item = reference().items.get(id);
  return item && topicOf(item);
}

/** The items that have ways to ask for them without their name. */
export function searchedTopics(): TopicEntry[] {
  return allItems().flatMap((item) => (item.asks ? topicOf(item) : []));
}
