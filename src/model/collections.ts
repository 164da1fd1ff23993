/** Optional fields too must be written out, so that a new one does not compile until someone has decided on it. */
export type EveryField<Whole> = { [Field in keyof Required<Whole>]: Whole[Field] };

export function lazy<Value>(compute: () => Value): () => Value {
  let held: { value: Value } | undefined;
  return (): Value => {
    held ??= { value: compute() };
    return held.value;
  };
}

/** Items without a key are left out. */
export function groupBy<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => string | undefined,
): Map<string, [Item, ...Item[]]> {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key === undefined) continue;
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Of items with one key, the last is kept. */
export function indexBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item> {
  const index = new Map<string, Item>();
  for (const item of items) index.set(keyOf(item), item);
  return index;
}

export function byName<Item extends { name: string }>(items: Iterable<Item>): Map<string, Item> {
  return indexBy(items, (item) => item.name);
}

export function orNone<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

export function distinct<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

export function total(amounts: Iterable<bigint>): bigint {
  let sum = 0n;
  for (const amount of amounts) sum += amount;
  return sum;
}

export function largest(amounts: Iterable<bigint>): bigint {
  let most = 0n;
  for (const amount of amounts) most = amount > most ? amount : most;
  return most;
}

export function largestFirst<Item>(items: Iterable<Item>, sizeOf: (item: Item) => bigint | number): Item[] {
  return [...items]
    .map((item) => ({ item, size: Number(sizeOf(item)) }))
    .sort((left, right) => right.size - left.size)
    .map(({ item }) => item);
}

/** For lists in which some entries apply only sometimes. */
export function present<Item>(...items: Array<Item | undefined | false | "">): Item[] {
  return items.filter((item): item is Item => Boolean(item));
}

/** Makes a value on first use, and keeps it. */
export function kept<Key, Value>(
  store: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  const known = store.get(key);
  if (known !== undefined) return known;
  const made = make();
  store.set(key, made);
  return made;
}

/** Keeps each result for as long as `owner` lives. Equal keys must ask for the same thing. */
export function memoByOwner<Value>(): (owner: object, key: string, compute: () => Value) => Value {
  const memos = new WeakMap<object, Map<string, Value>>();
  return (owner, key, compute) =>
    kept(
      kept(memos, owner, () => new Map()),
      key,
      compute,
    );
}

/** For plain data. Node's `isDeepStrictEqual` is far slower, and this is asked of every pod. */
export function isSameData(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (typeof left !== "object" || typeof right !== "object" || !left || !right) return false;
  if (Array.isArray(left) || Array.isArray(right)) {
    const isList = Array.isArray(left) && Array.isArray(right) && left.length === right.length;
    return isList && left.every((item, at) => isSameData(item, right[at]));
  }
  const [ours, theirs] = [left, right] as [Record<string, unknown>, Record<string, unknown>];
  for (const key in ours) if (!isSameData(ours[key], theirs[key])) return false;
  for (const key in theirs) if (!Object.hasOwn(ours, key)) return false;
  return true;
}
