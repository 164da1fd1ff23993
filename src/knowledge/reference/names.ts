import { distance } from "fastest-levenshtein";
import { groupBy, lazy } from "../../model/collections.ts";
import { literalPattern } from "../../model/literal-pattern.ts";
import { allItems, type Item } from "./items.ts";

/** One way to write an item's name. */
export interface Spelling {
  item: Item;
  text: string;
  isWhole: boolean;
  /** It is an everyday word too, and so does not by itself show that the item is meant. */
  isOrdinary: boolean;
}

const LONGEST_NAME = 200;
const PLACEHOLDER = /\{\w+\}/;
/** The prefixes that only YuniKorn's names have, and those that its settings share with other programs. */
const OWN_SHAPE =
  /^(\/?ws\/v\d\/.|\/debug\/.|yunikorn_\w+_|(internal\.)?yunikorn\.apache\.org\/|admissioncontroller\.)/i;
const SETTING_SHAPE =
  /^((service|kubernetes|log|event|health)\.[a-z][\w-]*|log\.[\w.]+\.level|(application|priority|preemption|quota)(\.[a-z][\w-]*)+)$/i;
const FILE_OR_HOST =
  /\.(go|ya?ml|json|properties|conf|xml|txt|log|gz|py|js|ts|java|io|com|org|net|svc|local|default)$|\.svc\./i;
const WEB_PAGE = /^yunikorn\.apache\.org\/(docs|community|release-announce|blog|assets|v1\w*)\b/i;

/** The name itself, and what is left of it without each of its prefixes. */
function spellingsOf(item: Item): Spelling[] {
  const { name, place } = item;
  const cuts = [...name.matchAll(place === "metric" ? /_/g : /[./]/g)].map(({ index }) => name.slice(index + 1));
  const domainless = cuts.filter((text) => !/^(apache\.)?org\//.test(text) && !PLACEHOLDER.test(text));
  const isWord = (text: string): boolean => /^[a-z]+$/.test(text);
  return [
    { item, text: name, isWhole: true, isOrdinary: item.ordinary === true },
    ...(item.also ?? []).map((text) => ({ item, text, isWhole: false, isOrdinary: false })),
    ...domainless.map((text) => {
      // Without its prefix, a Helm value mostly reads as a field of Kubernetes.
      const isOrdinary = isWord(text) || (place === "helm" && !/namespaces$/i.test(text));
      return { item, text, isWhole: false, isOrdinary };
    }),
  ];
}

function patternOf({ name, place }: Item): RegExp {
  const body = name.split(PLACEHOLDER).map(literalPattern);
  if (place === "metric") return new RegExp(`^${body.join("[\\w{}<>]+")}(_bucket|_sum|_count)?$`, "i");
  return new RegExp(`^${body.join("[^/]+").replace(/^\\?\/(ws\\?\/v1\\?\/)?/, "/?($1)?")}$`, "i");
}

const allNames = lazy(() => ({
  bySpelling: groupBy(allItems().flatMap(spellingsOf), ({ text }) => text.toLowerCase()),
  patterns: allItems()
    .filter(({ place }) => place === "route" || place === "metric")
    .map((item) => ({ item, pattern: patternOf(item) })),
}));

/** All that a word can name, in any letter case. */
export function spellingsFor(word: string): Spelling[] {
  if (word.length > LONGEST_NAME) return [];
  const { bySpelling, patterns } = allNames();
  const spelled = bySpelling.get(word.toLowerCase());
  if (spelled || !/[/_]/.test(word)) return spelled ?? [];
  const matched = patterns.filter(({ pattern }) => pattern.test(word));
  return matched.map(({ item }) => ({ item, text: word, isWhole: true, isOrdinary: false }));
}

/** It looks like a name of YuniKorn's, whether or not it is one. */
export function hasShapeOfName(word: string): boolean {
  if (word.length > LONGEST_NAME || WEB_PAGE.test(word)) return false;
  return OWN_SHAPE.test(word) || (SETTING_SHAPE.test(word) && !FILE_OR_HOST.test(word));
}

/** The start that several names share, such as `admissionController.filtering`. */
export function itemsUnder(prefix: string, among: readonly Item[] = allItems()): Item[] {
  const start = prefix.toLowerCase();
  return among.filter(({ name }) => [".", "/"].some((cut) => name.toLowerCase().startsWith(start + cut)));
}

const squeezed = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, "");
const wordsOf = (name: string): string[] =>
  (name.replace(/^.*apache\.org\//i, "").match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) =>
    word.toLowerCase().replace(/s$/, ""),
  );

export interface Nearest {
  item: Item;
  /** It is so near that it was surely meant. */
  isSlip: boolean;
}

/** A slip of the fingers if there is one, and otherwise the name with most of the same words. */
export function nearestTo(written: string, among: readonly Item[] = allItems()): Nearest | undefined {
  const word = written.slice(0, LONGEST_NAME);
  const [plain, words] = [squeezed(word), new Set(wordsOf(word))];
  const rated = among.map((item) => {
    const spellings = spellingsOf(item).filter(({ isWhole, isOrdinary }) => isWhole || !isOrdinary);
    const slips = Math.min(...spellings.map(({ text }) => distance(plain, squeezed(text))));
    const own = new Set(wordsOf(item.name));
    const shared = [...words].filter((one) => own.has(one)).length;
    return { item, slips, likeness: shared / (words.size + own.size - shared) };
  });
  const [slip] = rated.toSorted((left, right) => left.slips - right.slips);
  const ownPart = squeezed(word.replace(/^.*apache\.org\/|^\/?ws\/v1\//i, ""));
  if (slip && slip.slips <= (ownPart.length > 11 ? 2 : 1)) return { item: slip.item, isSlip: true };
  const prefix = /^[a-z]+[._]/i.exec(word)?.[0].toLowerCase() ?? "";
  const siblings = rated.filter(({ item }) => item.name.toLowerCase().startsWith(prefix));
  const [like] = (siblings.length > 0 ? siblings : rated).toSorted(
    (left, right) => right.likeness - left.likeness || left.slips - right.slips,
  );
  return like && { item: like.item, isSlip: like.likeness === 1 };
}
