import { type Alias, isAlias, isMap, isNode, isScalar, isSeq, type Node, type Pair, visit, type YAMLMap } from "yaml";
import { isMerge } from "../decode.ts";
import { isNull, textOf } from "../go-scalar.ts";
import type { Path } from "../partition.ts";
import type { YamlSource } from "../yaml-source.ts";
import { columnOf, endOf, insertion, lineBreakOf, replacement, type Splice, startOf } from "./splices.ts";
import { flowCopy, type Value } from "./yaml-text.ts";

/** Sets the value at a path, making what is missing on the way. */
export interface Write {
  path: Path;
  value: Value;
  /** The value is a new item, which goes before the one at the path's last index. */
  inserts?: boolean;
}

/** Splices are in the file's order. Until `isDone` they only unshare, which changes no value. */
interface EditStep {
  splices: Splice[];
  isDone: boolean;
}

function nested(path: Path, value: Value): Value {
  return path.reduceRight<Value>((inner, key) => (typeof key === "number" ? [inner] : { [key]: inner }), value);
}

function done(splice: Splice): EditStep {
  return { splices: [splice], isDone: true };
}

function firstAliasOf(source: YamlSource, node: Node): Alias | undefined {
  let first: Alias | undefined;
  visit(source.top ?? null, {
    Alias(_, alias) {
      if (source.resolve(alias) === node) first ??= alias;
    },
  });
  return first;
}

/** An alias becomes a copy, and an anchor moves to its first alias, so that no other queue changes with this one. */
function unshared(source: YamlSource, node: Node): Splice[] | undefined {
  if (isAlias(node)) return [{ from: startOf(node), to: endOf(node), text: flowCopy(source, node) }];
  const heir = node.anchor && firstAliasOf(source, node);
  if (!heir) return undefined;
  const anchor = `&${node.anchor}`;
  const at = source.text.lastIndexOf(anchor, startOf(node));
  return [
    { from: source.text[at - 1] === " " ? at - 1 : at, to: at + anchor.length, text: "" },
    { from: startOf(heir), to: endOf(heir), text: `${anchor} ${flowCopy(source, node)}` },
  ];
}

function nameOf(source: YamlSource, { key }: Pair): string {
  const node = source.resolve(key);
  return isScalar(node) ? textOf(node) : "";
}

function ownPair(source: YamlSource, map: YAMLMap, key: string): Pair | undefined {
  return map.items.find((pair) => nameOf(source, pair) === key);
}

/** Where a map gets a key that it lacks: the value of its `<<` as written, and the pair at the far end. */
function merged(source: YamlSource, map: YAMLMap, key: string): { via: unknown; pair: Pair } | undefined {
  for (const via of map.items.filter(isMerge).flatMap(({ value }) => (isSeq(value) ? value.items : [value]))) {
    const node = source.resolve(via);
    const pair = isMap(node) && (ownPair(source, node, key) ?? merged(source, node, key)?.pair);
    if (pair) return { via, pair };
  }
  return undefined;
}

function overriding(source: YamlSource, map: YAMLMap, { key, value }: Pair): Splice {
  const merge = map.items.find(isMerge);
  const separator = map.flow ? ", " : lineBreakOf(source.text) + " ".repeat(columnOf(source.text, merge));
  const text = `${separator}${flowCopy(source, key)}: ${flowCopy(source, value)}`;
  return { from: endOf(merge), to: endOf(merge), text };
}

/** A queue's settings go above its children, where a reader looks for them. */
function placeForKey(source: YamlSource, map: YAMLMap): number {
  const children = map.items.findIndex((pair) => nameOf(source, pair) === "queues");
  return children > 0 ? children : map.items.length;
}

/** The next step towards a write, or nothing when the file has no place for it. */
export function stepTowards(
  source: YamlSource,
  { path, value, inserts }: Write,
  isYamlV3: boolean,
): EditStep | undefined {
  function from(node: unknown, rest: Path): EditStep | undefined {
    if (!isNode(node)) return undefined;
    const splices = unshared(source, node);
    if (splices) return { splices, isDone: false };
    const [key, ...deeper] = rest;
    if (key === undefined || isNull(node)) return done(replacement(source, node, nested(rest, value)));

    if (isSeq(node) && typeof key === "number") {
      const item = node.items.filter((candidate) => !isNull(source.resolve(candidate)))[key];
      if (!inserts || deeper.length > 0) return from(item, deeper);
      return done(insertion(source, node, item ? node.items.indexOf(item) : node.items.length, [value]));
    }
    if (!isMap(node) || typeof key !== "string") return undefined;
    const pair = ownPair(source, node, key);
    if (pair) return from(pair.value, deeper);
    const inherited = merged(source, node, key);
    if (!inherited) return done(insertion(source, node, placeForKey(source, node), nested(rest, value)));
    // yaml.v2 refuses a key that overrides a merged one, so there the change goes inside the `<<`.
    if (!isYamlV3 || !isAlias(inherited.via)) return from(inherited.via, rest);
    return { splices: [overriding(source, node, inherited.pair)], isDone: false };
  }
  return from(source.top, path);
}
