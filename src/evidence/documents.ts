import { distinct } from "../model/collections.ts";
import { NO_EVIDENCE } from "../model/evidence.ts";
import { addConfig } from "./config/add-config.ts";
import { BUNDLE_FORMAT, type Contents } from "./contents.ts";
import { type Fields, fieldsOf, isFields, itemsOf, longListOf, textOf } from "./fields.ts";
import { isWorkloadKind, type Listed, readListing, toListed, wasSubmitted } from "./kubernetes/listing.ts";
import { LARGEST_CONFIG_BYTES, MOST_MANIFESTS } from "./limits.ts";
import { isStateDump, readStateDump } from "./scheduler/dump.ts";
import { toHistory } from "./scheduler/events.ts";
import { readRestPiece, readRestReply } from "./scheduler/replies.ts";

const HOLDS_CONFIG = /^(?:ConfigMap|HelmRelease|HelmChart|Application(?:Set)?)$/;

function isKubernetesObject(value: unknown): value is Fields {
  if (!isFields(value) || textOf(value.kind) === undefined) return false;
  return isFields(value.metadata) || isFields(value.spec) || "items" in value;
}

function addObjects(contents: Contents, name: string, documents: readonly Fields[], written?: string): void {
  const existing: Listed[] = [];
  const holders: Fields[] = [];
  let manifests = 0;
  function add(listed: Listed, isInList: boolean): void {
    const { kind = "", raw } = listed;
    const submitted = !raw || wasSubmitted(raw);
    const isWanted = submitted ? !isInList && isWorkloadKind(kind) : kind !== "ConfigMap";
    if (raw && isWanted && ++manifests <= MOST_MANIFESTS) contents.manifests.push({ name, object: raw });
    if (raw && HOLDS_CONFIG.test(kind)) holders.push(raw);
    // What was never submitted does not exist, but a ConfigMap or a namespace stands for the one in the cluster.
    if (submitted || kind === "ConfigMap" || kind === "Namespace") existing.push(listed);
  }

  let isWholeList = false;
  for (const document of documents) {
    const listedKind = /^(\w*)List$/.exec(String(document.kind))?.[1];
    if (listedKind === undefined) {
      add(toListed(document), false);
      continue;
    }
    isWholeList = !fieldsOf(document.metadata).continue;
    for (const item of longListOf(document.items, toListed)) {
      // The API server's own lists name the kind once, and not in each item.
      add(item.kind === undefined && item.raw ? toListed(item.raw, listedKind) : item, true);
    }
  }
  if (manifests > MOST_MANIFESTS) {
    contents.problems.push({
      name,
      message: `${name} has ${manifests} manifests, and only the first ${MOST_MANIFESTS} are read.`,
    });
  }
  const listing = existing.length === 0 && manifests > 0 ? undefined : readListing(name, existing, isWholeList);
  if (listing) contents.parts.push(listing);
  // As written, it has the sender's line numbers and both ConfigMaps.
  const text = listing?.pods || (written?.length ?? 0) > LARGEST_CONFIG_BYTES ? undefined : written;
  if (listing?.storedConfig) contents.configs.push({ name, text: text ?? listing.storedConfig.text });
  else if (text !== undefined && holders.length > 0) addConfig(contents, name, text);
  // Beside the scheduler's own ConfigMaps, no other stands for its configuration.
  else if (!listing?.installation?.settings) holders.some((raw) => addConfig(contents, name, JSON.stringify(raw)));
}

function addOther(contents: Contents, name: string, value: unknown): boolean {
  if (isFields(value) && value.format === BUNDLE_FORMAT) return contents.bundles.push({ name, raw: value }) > 0;
  const part = isFields(value) && isStateDump(value) ? readStateDump(name, value) : readRestReply(name, value);
  if (part) contents.parts.push(part);
  const piece = part ? undefined : readRestPiece(value);
  const history = toHistory(itemsOf(fieldsOf(value).EventRecords));
  if (history) contents.parts.push({ ...NO_EVIDENCE, sources: [{ kind: "rest", name }], history });
  if (piece) return contents.pieces.push(piece) > 0;
  return part !== undefined;
}

/** Takes what it knows among parsed JSON or YAML documents, and tells whether there was any. */
export function addDocuments(contents: Contents, name: string, values: readonly unknown[], written?: string): boolean {
  const documents = values.flatMap((value) => (Array.isArray(value) && isKubernetesObject(value[0]) ? value : [value]));
  const objects = documents.filter(isKubernetesObject);
  if (objects.length > 0) addObjects(contents, name, objects, written);
  const kinds = objects.map(({ kind }) => String(kind).slice(0, 80));
  if (kinds.length > 0) contents.pieces.push({ kind: "objects", kinds: distinct(kinds) });
  const others = documents.filter((value) => !isKubernetesObject(value) && addOther(contents, name, value));
  return objects.length + others.length > 0;
}
