import { type Document, isCollection, isNode, isPair, isScalar, LineCounter, type Node, visit } from "yaml";
import { InputError } from "../../model/input-error.ts";
import { excerpt } from "../../model/phrases.ts";
import type { Manifest, WrittenKey } from "../../model/pod-template.ts";
import type { Block } from "../config/pasted-block.ts";
import { type Fields, fieldsOf } from "../fields.ts";
import { formatLimit, MOST_ALIASES, MOST_YAML_OBJECT_BYTES } from "../limits.ts";
import { documentsOf, isFaultInGo } from "../text/yaml-tokens.ts";
import { manifestsWithin } from "./pasted.ts";

/** The Kubernetes objects of a file in a repository, which unlike a paste is YAML or JSON from end to end. */
export interface WrittenObjects {
  manifests: Manifest[];
  /** Objects that do not parse. */
  broken: Required<Block>[];
  /** Some object is YAML only once Helm or Jinja has rendered it. */
  isTemplate: boolean;
}

const KIND = /^[ \t{-]*"?kind"?: *["']?[A-Z]/m;

function keysIn(node: unknown, text: string, lineAt: (offset: number) => number): WrittenKey[] {
  const keys: WrittenKey[] = [];
  visit(isNode(node) ? node : null, {
    Pair(_, { key, value }, path) {
      if (!isScalar(key) || !key.range) return;
      const scalar = isScalar(value) ? value : undefined;
      keys.push({
        name: String(key.value),
        line: lineAt(key.range[0]),
        above: path.flatMap((one) => (isPair(one) ? String(one.key) : [])),
        value: scalar && String(scalar.value),
        source: text.slice(key.range[0], scalar?.range?.[1] ?? key.range[1]),
      });
    },
  });
  return keys;
}

/** `{{ .Values.queue }}` parses, as a map whose key is a map. */
function hasMapAsKey(node: Node | null): boolean {
  let found = false;
  visit(node, {
    Pair(_, { key }) {
      found ||= isCollection(key);
    },
  });
  return found;
}

function objectIn(document: Document): Fields {
  try {
    return fieldsOf(document.toJS({ maxAliasCount: MOST_ALIASES }));
  } catch (error) {
    throw new InputError(`Its aliases cannot be expanded (${excerpt((error as Error).message, 150)}).`);
  }
}

/** Each object of a list, or the one, with the node that it is written at. */
function objectsIn(document: Document): Array<[Fields, unknown]> {
  const whole = objectIn(document);
  if (!String(whole.kind).endsWith("List") || !Array.isArray(whole.items)) return [[whole, document.contents]];
  return whole.items.map((item, at) => [fieldsOf(item), document.getIn(["items", at])]);
}

/** Only the documents that `wanted` matches are parsed. Each manifest has its `keys`. */
export function readWritten(name: string, file: string, wanted: RegExp): WrittenObjects {
  const found: WrittenObjects = { manifests: [], broken: [], isTemplate: false };
  let linesAbove = 0;
  for (const text of file.replace(/\r\n?/g, "\n").split(/^(?=---(?:\s|$))/m)) {
    const block = { text, linesAbove };
    linesAbove += text.split("\n").length - 1;
    if (!/\bkind"?:/.test(text) || !wanted.test(text)) continue;
    if (text.length > MOST_YAML_OBJECT_BYTES) {
      throw new InputError(`One object is over the limit of ${formatLimit(MOST_YAML_OBJECT_BYTES)}.`);
    }
    const lines = new LineCounter();
    const [document] = documentsOf(text, lines);
    if (!document) continue;
    const isBroken = document.errors.some(isFaultInGo);
    if (/\{[{%]/.test(text) && (isBroken || hasMapAsKey(document.contents))) found.isTemplate ||= KIND.test(text);
    else if (isBroken) found.broken.push(...(KIND.test(text) ? [block] : []));
    else {
      for (const [object, node] of objectsIn(document)) {
        const keys = keysIn(node, text, (offset) => lines.linePos(offset).line + block.linesAbove);
        const held = manifestsWithin([{ name, object }]);
        found.manifests.push(...[{ name, object }, ...held].map((one) => ({ ...one, keys })));
      }
    }
  }
  return found;
}
