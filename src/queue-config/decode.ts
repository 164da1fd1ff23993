import { isMap, isScalar, isSeq, type Node, type Pair, type YAMLMap } from "yaml";
import { isAtLeast, type Release } from "../model/release.ts";
import { isNull, readScalar, textOf } from "./go-scalar.ts";
import { keysIn, meantWord, shapeInWords, unknownKeyAdvice } from "./key-advice.ts";
import { blocker, type ConfigProblem, keyAs, quoted, type Replacement, valueAs } from "./problem.ts";
import { FILE, type FileEntry, isSection, type ScalarShape, type Section, type Shape } from "./schema.ts";
import type { YamlSource } from "./yaml-source.ts";

/** The line of a decoded object's key or list index, or else of the object itself. */
export type LineOf = (owner: object | undefined, key?: string | number) => number | undefined;

interface Decoded {
  file: FileEntry;
  problems: ConfigProblem[];
  lineOf: LineOf;
}

type Fields = Record<string, unknown>;
type Keyed = Section | { mapOf: ScalarShape };
type Lines = Map<string | number | undefined, number | undefined>;

interface Decoder {
  source: YamlSource;
  release: Release;
  /** Releases up to 1.3 decode with yaml.v2, which differs on merges, nulls in lists and quoted booleans. */
  isYamlV3: boolean;
  problems: ConfigProblem[];
  lines: Map<object, Lines>;
}

interface Slot {
  label: string;
  line: number | undefined;
}

/** One word may lack the brackets of a list, or have quotes too many. A fraction is no count without them either. */
function retyped(bare: string, written: string, shape: Shape): Replacement | undefined {
  if (/[ ,]/.test(bare) || (shape === "count" && Number(bare) % 1 > 0)) return undefined;
  const isListUnquoted = bare === "" || bare.startsWith("[");
  return valueAs(bare, typeof shape === "object" && "listOf" in shape && !isListUnquoted ? `[${written}]` : bare);
}

function refuseShape(decoder: Decoder, node: Node | undefined, shape: Shape, { label, line }: Slot): void {
  const written = decoder.source.text.slice(node?.range?.[0], node?.range?.[1]);
  const found = isScalar(node) ? quoted(written) : isSeq(node) ? "a list" : "a set of keys";
  const [message, correction] = [`${label} cannot be ${found}.`, `It takes ${shapeInWords(shape)}.`];
  const replacement = isScalar(node) ? retyped(textOf(node), written, shape) : undefined;
  decoder.problems.push(blocker("config-wrong-type", line, message, correction, replacement));
}

function keyOf(decoder: Decoder, pair: Pair): string {
  const key = decoder.source.resolve(pair.key);
  return isScalar(key) ? textOf(key) : "[…]";
}

export function isMerge(pair: Pair): boolean {
  return isScalar(pair.key) && pair.key.type === "PLAIN" && pair.key.value === "<<";
}

function refuseRepeat(decoder: Decoder, key: string, line: number | undefined, first: number | undefined): void {
  const message = `${quoted(key)} is set twice, here and on line ${first}.`;
  const correction = "Keep one. If a new list item starts here, put a dash before it.";
  decoder.problems.push(blocker("config-duplicate-key", line, message, correction));
}

/** A mistyped key is refused, then read as what was meant, so that one slip is not reported as several. */
function knownKey(decoder: Decoder, key: string, section: Section, line: number | undefined): string | undefined {
  const known = keysIn(section, decoder.release);
  if (known.includes(key)) return key;
  const message = `${quoted(key)} is not a key of ${section.noun}.`;
  const [meant, advice] = [meantWord(key, known), unknownKeyAdvice(key, section, decoder.release)];
  decoder.problems.push(blocker("config-unknown-key", line, message, advice, keyAs(key, meant)));
  return meant;
}

function merge(decoder: Decoder, pair: Pair, shape: Keyed, fields: Fields): void {
  const { source } = decoder;
  const merged = (isSeq(pair.value) ? pair.value.items : [pair.value]).map(source.resolve);
  for (const node of decoder.isYamlV3 ? merged : merged.reverse()) {
    if (isMap(node)) fill(decoder, node, shape, fields);
    else refuseShape(decoder, node, { mapOf: "text" }, { label: "`<<`", line: source.lineOf(pair.key) });
  }
}

/** In yaml.v3 the first value of a key stands and merges come last. In yaml.v2 each is decoded over the one before. */
function fill(decoder: Decoder, map: YAMLMap, shape: Keyed, fields: Fields): void {
  const { source, isYamlV3 } = decoder;
  const lines: Lines = decoder.lines.get(fields) ?? new Map([[undefined, source.lineOf(map)]]);
  decoder.lines.set(fields, lines);
  const seen: Lines = new Map();
  const pairs = isYamlV3 ? [...map.items.filter((pair) => !isMerge(pair)), ...map.items.filter(isMerge)] : map.items;

  for (const pair of pairs) {
    const [written, line] = [keyOf(decoder, pair), source.lineOf(pair.key)];
    const earlier = isYamlV3 || isSection(shape) ? seen : lines;
    if (earlier.has(written) && (isYamlV3 || !isMerge(pair))) {
      refuseRepeat(decoder, written, line, earlier.get(written));
      continue;
    }
    seen.set(written, line);
    if (isMerge(pair)) {
      merge(decoder, pair, shape, fields);
      continue;
    }
    if (isYamlV3 && isNull(source.resolve(pair.key))) continue;
    const key = isSection(shape) ? knownKey(decoder, written, shape, line) : written;
    if (key === undefined || (isYamlV3 && lines.has(key))) continue;
    lines.set(key, line);

    const inner = isSection(shape) ? (shape.keys[key] ?? "text") : shape.mapOf;
    const node = source.resolve(pair.value);
    const value = decodeValue(decoder, node, inner, { label: quoted(written), line }, fields[key]);
    if (value !== undefined) fields[key] = value;
    else if (!isSection(shape) && inner === "text" && isNull(node)) fields[key] = "";
    else delete fields[key];
  }
}

function decodeList(decoder: Decoder, items: unknown[], shape: Shape, slot: Slot): unknown[] {
  const list: unknown[] = [];
  const lines: Lines = new Map([[undefined, slot.line]]);
  decoder.lines.set(list, lines);
  for (const item of items) {
    const [node, line] = [decoder.source.resolve(item), decoder.source.lineOf(item)];
    let value = decodeValue(decoder, node, shape, { label: `An item of ${slot.label}`, line });
    if (isNull(node) && !decoder.isYamlV3) value = shape === "text" ? "" : {};
    if (value !== undefined) lines.set(list.push(value) - 1, line);
  }
  return list;
}

function decodeValue(decoder: Decoder, node: Node | undefined, shape: Shape, slot: Slot, earlier?: unknown): unknown {
  if (isNull(node)) return undefined;
  if (typeof shape === "string") {
    const reading = isScalar(node) ? readScalar(node, shape, decoder.isYamlV3) : undefined;
    if (!reading?.accepted) refuseShape(decoder, node, shape, slot);
    return reading?.value;
  }
  if ("listOf" in shape) {
    if (isSeq(node)) return decodeList(decoder, node.items, shape.listOf, slot);
    refuseShape(decoder, node, shape, slot);
    const isLoneItem = isScalar(node) === (shape.listOf === "text");
    return decodeList(decoder, isLoneItem ? [node] : [], shape.listOf, slot);
  }
  if (!isMap(node)) return void refuseShape(decoder, node, shape, slot);
  const fields: Fields = earlier ?? Object.create(null);
  fill(decoder, node, shape, fields);
  return fields;
}

/** Decodes as Go's strict decoder does, but carries on past each error. */
export function decodeConfig(source: YamlSource, release: Release): Decoded {
  const decoder: Decoder = { source, release, isYamlV3: isAtLeast(release, "1.4"), problems: [], lines: new Map() };
  const file = decodeValue(decoder, source.top, FILE, { label: "The file", line: source.lineOf(source.top) }) ?? {};
  const lineOf: LineOf = (owner, key) => {
    const lines = owner && decoder.lines.get(owner);
    return lines?.get(key) ?? lines?.get(undefined);
  };
  return { file, problems: decoder.problems, lineOf };
}
