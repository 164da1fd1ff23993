import { groupBy, kept } from "../model/collections.ts";
import type { LabelSelector, Labels, Pod } from "../model/pod.ts";
import { labelOf } from "./labels.ts";

// Matching every selector against every pod is quadratic. Nearly every selector requires some label to have a value.

interface Demand {
  key: string;
  values: string[];
}

function requiredValues({ matchLabels = {}, matchExpressions = [] }: LabelSelector): Demand[] {
  const required = Object.keys(matchLabels).map((key) => ({ key, values: [matchLabels[key] as string] }));
  for (const { key, operator, values } of matchExpressions) {
    if (operator === "In") required.push({ key, values: [...new Set(values)] });
  }
  return required;
}

/** Gives those of `items` that a selector may select, and some more. Each label is indexed on first use. */
export function byLabels<Item>(
  items: readonly Item[],
  labelsOf: (item: Item) => Labels | undefined,
): (selector: LabelSelector | undefined) => readonly Item[] {
  const indexes = new Map<string, ReadonlyMap<string, Item[]>>();
  const indexOf = (key: string): ReadonlyMap<string, Item[]> =>
    kept(indexes, key, () => groupBy(items, (item) => labelOf(labelsOf(item) ?? {}, key)));
  const sizeOf = (lists: readonly Item[][]): number => lists.reduce((sum, { length }) => sum + length, 0);
  return (selector) => {
    if (!selector) return [];
    let fewest: readonly Item[][] | undefined;
    for (const { key, values } of requiredValues(selector)) {
      const lists = values.map((value) => indexOf(key).get(value) ?? []);
      if (!fewest || sizeOf(lists) < sizeOf(fewest)) fewest = lists;
    }
    return fewest ? fewest.flat() : items;
  };
}

const podIndexes = new WeakMap<readonly Pod[], (selector: LabelSelector | undefined) => readonly Pod[]>();

/** The index lasts as long as `pods`, which must not change. */
export function candidatesAmong(pods: readonly Pod[], selector: LabelSelector | undefined): readonly Pod[] {
  return kept(podIndexes, pods, () => byLabels(pods, ({ labels }) => labels))(selector);
}

/** Gives those of `items` whose selector may select a pod with these labels, and some more. */
export function bySelector<Item>(
  items: Iterable<Item>,
  selectorOf: (item: Item) => LabelSelector | undefined,
): (labels: Labels) => Item[] {
  const byKey = new Map<string, Map<string, Item[]>>();
  const always: Item[] = [];
  const load = ({ key, values }: Demand): number =>
    values.reduce((sum, value) => sum + (byKey.get(key)?.get(value)?.length ?? 0), 0);
  const rarer = (best: Demand | undefined, one: Demand): Demand => (best && load(best) <= load(one) ? best : one);
  for (const item of items) {
    const selector = selectorOf(item);
    if (!selector) continue;
    // Under its rarest label, since one such as role=executor is common to every application.
    const rarest = requiredValues(selector).reduce(rarer, undefined);
    if (!rarest) always.push(item);
    else {
      const byValue = kept(byKey, rarest.key, () => new Map<string, Item[]>());
      for (const value of rarest.values) kept(byValue, value, (): Item[] => []).push(item);
    }
  }
  return (labels) =>
    always.concat(
      ...[...byKey].map(([key, byValue]) => {
        const value = labelOf(labels, key);
        return (value !== undefined && byValue.get(value)) || [];
      }),
    );
}
