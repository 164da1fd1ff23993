import { LineCounter } from "yaml";
import { NO_EVIDENCE } from "../../model/evidence.ts";
import { excerpt } from "../../model/phrases.ts";
import { addConfig } from "../config/add-config.ts";
import { SCHEDULERS_CHECKSUM } from "../config/locate.ts";
import type { Contents } from "../contents.ts";
import { addDocuments } from "../documents.ts";
import { fieldsOf } from "../fields.ts";
import { formatLimit, LARGEST_CONFIG_BYTES, MOST_ALIASES, MOST_YAML_OBJECT_BYTES } from "../limits.ts";
import { toPartitionConfig } from "../partition-config.ts";
import { documentsOf, isFaultInGo } from "./yaml-tokens.ts";

const KUBERNETES = /^(?:- | {2})?kind: ["']?[A-Z]/m;

class UnreadableYaml extends Error {}

function parse(text: string): unknown {
  if (text.length > MOST_YAML_OBJECT_BYTES) {
    throw new UnreadableYaml(`one object in it is over the limit of ${formatLimit(MOST_YAML_OBJECT_BYTES)}`);
  }
  const lines = new LineCounter();
  const [document] = documentsOf(text, lines);
  const fault = document?.errors.find(isFaultInGo);
  if (fault) throw new UnreadableYaml(`${excerpt(fault.message, 130)} at line ${lines.linePos(fault.pos[0]).line}`);
  try {
    return document?.toJS({ maxAliasCount: MOST_ALIASES });
  } catch (error) {
    const reason = (error as Error).message;
    const isBomb = reason.includes("alias count");
    throw new UnreadableYaml(isBomb ? `its aliases expand past the limit of ${MOST_ALIASES}` : excerpt(reason, 150));
  }
}

/** The parser needs about a hundred times a text's size in memory, so a long list goes to it an item at a time. */
function parseDocument(text: string): unknown {
  const list = text.length > 100_000 ? /^items:\n(?=- )/m.exec(text) : null;
  if (!list) return parse(text);
  const rest = text.slice(list.index + list[0].length);
  const end = /\n[^-\s#]/.exec(rest)?.index ?? rest.length;
  const items = rest
    .slice(0, end + 1)
    .split(/^(?=- )/m)
    .flatMap(parse);
  return { ...fieldsOf(parse(text.slice(0, list.index) + rest.slice(end))), items };
}

function parseDocuments(text: string): unknown[] {
  return text.split(/^(?=---(?:\s|$))/m).flatMap((part) => {
    const document = parseDocument(part);
    const { kind, items } = fieldsOf(document);
    // kubectl prints `kind: List` after the items, so without it the list was cut short and proves no absence.
    return kind === undefined && Array.isArray(items) ? items : [document];
  });
}

/** The reply of `/ws/v1/config` is the configuration that the scheduler runs, and not one that is stored. */
function addActiveConfig(contents: Contents, name: string, text: string): boolean {
  const activeConfig = toPartitionConfig(parse(text.split(/^extra:/m, 1)[0] ?? ""));
  if (!activeConfig) return false;
  contents.configs.push({ name, text });
  contents.parts.push({ ...NO_EVIDENCE, sources: [{ kind: "rest", name }], activeConfig });
  return true;
}

/** Takes Kubernetes objects or a configuration, and tells whether the text was either. */
export function addYaml(contents: Contents, name: string, text: string): boolean {
  try {
    if (KUBERNETES.test(text) && addDocuments(contents, name, parseDocuments(text), text)) return true;
    return (SCHEDULERS_CHECKSUM.test(text) && addActiveConfig(contents, name, text)) || addConfig(contents, name, text);
  } catch (error) {
    if (!(error instanceof UnreadableYaml)) throw error;
    // The check of a configuration says itself where the YAML breaks, or that it is a template.
    if (text.length <= LARGEST_CONFIG_BYTES && addConfig(contents, name, text) && !/^kind: (?:Pod|List)/m.test(text))
      return true;
    const message = `${name} cannot be read as YAML: ${error.message}. Correct it, or send the output of kubectl get with -o json.`;
    contents.problems.push({ name, message });
    return true;
  }
}
