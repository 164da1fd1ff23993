import { excerpt } from "../../model/phrases.ts";
import type { Release } from "../../model/release.ts";
import type { NamePlace } from "../schema/reference.ts";
import { allItems, existsIn, type Item, itemIn } from "./items.ts";
import { itemsUnder, nearestTo } from "./names.ts";
import { releasesOf } from "./tell.ts";
import { allowedFor } from "./values.ts";

export interface NameProblem {
  fault: "unknown" | "misplaced" | "not-in-release" | "value";
  /** A sentence on what is wrong, and one on what to do where that is known. */
  message: string;
  correction?: string;
}

/** Labels and annotations belong to anyone, so only those in YuniKorn's domain can be unknown. */
const SHARED_PLACES: ReadonlySet<NamePlace> = new Set(["pod-label", "pod-annotation", "namespace-annotation"]);
const OWN_DOMAIN = /^[\w.]*yunikorn[\w.]*\//i;

function valueProblem(item: Item, value: string, release: Release | undefined): NameProblem | undefined {
  const allowed = allowedFor(itemIn(item, release));
  if (allowed && !allowed.accepts(value)) {
    const message = `\`${excerpt(value, 80)}\` is not a value that \`${item.name}\` takes.`;
    return { fault: "value", message, correction: `Write ${allowed.words}.` };
  }
  if (item.type !== "parameters") return undefined;
  const pairs = value.split(" ").filter(Boolean);
  return pairs
    .map((pair) => pair.split("="))
    .map(([name = "", own]) => checkName("parameter", name, own, release))
    .find(Boolean);
}

function unknownName(place: NamePlace, name: string, here: Item[]): NameProblem | undefined {
  const isOurs = !SHARED_PLACES.has(place) || OWN_DOMAIN.test(name);
  const elsewhere = isOurs ? allItems().find((item) => item.name === name && !item.ordinary) : undefined;
  if (elsewhere) {
    const message = `\`${name}\` is not read here: it is among the ${elsewhere.what}s.`;
    return { fault: "misplaced", message, correction: elsewhere.where };
  }
  const nearest = nearestTo(name, here);
  const isMiscased = nearest?.item.name.toLowerCase() === name.toLowerCase() && !nearest.item.ordinary;
  if (!isOurs && !isMiscased) return undefined;
  const meant = nearest?.isSlip ? nearest.item : undefined;
  const message = `YuniKorn has no ${here.at(-1)?.what} \`${excerpt(name, 120)}\`, so it is ignored.`;
  return { fault: "unknown", message, correction: meant && `Write \`${meant.name}\`.` };
}

/**
 * What is wrong with a name, and with its value if that is given, in a release. A Helm key is given as its dotted path.
 * Other programs' labels and annotations pass.
 */
export function checkName(
  place: NamePlace,
  name: string,
  value: string | undefined,
  release: Release | undefined,
): NameProblem | undefined {
  const here = allItems().filter((item) => item.place === place);
  const item = here.find((one) => one.name === name || (one.type === "block" && name.startsWith(`${one.name}.`)));
  if (!item) {
    const isSection = place === "helm" && itemsUnder(name, here).some((one) => one.name.startsWith(name));
    return isSection ? undefined : unknownName(place, name, here);
  }
  if (!existsIn(item, release)) {
    const message = `The ${item.what} \`${item.name}\` ${releasesOf(item)}, so this release ignores it.`;
    return { fault: "not-in-release", message, correction: item.instead };
  }
  return value === undefined ? undefined : valueProblem(item, value, release);
}
