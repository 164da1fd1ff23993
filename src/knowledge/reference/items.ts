import { indexBy, lazy } from "../../model/collections.ts";
import { compareReleases, isWithin, NEWEST_RELEASE, type Release } from "../../model/release.ts";
import { readCompiled } from "../compiled.ts";
import type { Entry } from "../schema/entry.ts";
import type { KubernetesSupport, ReferenceList } from "../schema/reference.ts";

/** One name, with all that its list says of it. */
export type Item = Omit<ReferenceList, "kind" | "items"> & Omit<ReferenceList["items"][number], "where">;

export interface Reference {
  /** By id, in the order of their lists. */
  items: ReadonlyMap<string, Item>;
  kubernetes: KubernetesSupport | undefined;
}

export function isReference(entry: Entry): boolean {
  return entry.kind === "reference" || entry.kind === "kubernetes-support";
}

function itemsOf({ kind: _, items, ...shared }: ReferenceList): Item[] {
  return items.map((item) => {
    const slug = item.name.toLowerCase().match(/[a-z\d]+/g) ?? [];
    return { ...shared, ...item, where: item.where ?? shared.where, id: [shared.id, ...slug].join("-") };
  });
}

/** Read on first use, so that a diagnosis does not pay for it. */
export const reference: () => Reference = lazy(() => {
  const entries = readCompiled("reference");
  const items = entries.flatMap((entry) => (entry.kind === "reference" ? itemsOf(entry) : []));
  const kubernetes = entries.find((entry) => entry.kind === "kubernetes-support");
  return { items: indexBy(items, ({ id }) => id), kubernetes };
});

export function allItems(): Item[] {
  return [...reference().items.values()];
}

export function existsIn(item: Item, release: Release | undefined): boolean {
  return isWithin(release ?? NEWEST_RELEASE, { since: item.since, until: item.until });
}

/** The item as it is in a release. An unknown release is taken for the newest. */
export function itemIn(item: Item, release: Release | undefined): Item {
  const holding = (item.earlier ?? []).filter(({ until }) => compareReleases(release ?? NEWEST_RELEASE, until) <= 0);
  return holding.reduceRight<Item>((facts, { until: _, ...earlier }) => Object.assign(facts, earlier), { ...item });
}
