import type { Labels } from "../model/pod.ts";

// Outside data is read through these, so that a value of the wrong type counts as absent.

export type Fields = Readonly<Record<string, unknown>>;

export const NO_FIELDS: Readonly<Record<string, never>> = Object.freeze({});
const NO_ITEMS: readonly never[] = Object.freeze([]);

export type Reviver = (key: string, value: unknown) => unknown;

/** It has either the value or the error. */
export function parseJson(text: string, reviver?: Reviver): { value?: unknown; error?: string } {
  try {
    return { value: JSON.parse(text, reviver) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : NO_FIELDS;
}

export function fieldsAt(value: unknown, ...path: string[]): Fields {
  return path.reduce((fields, key) => fieldsOf(fields[key]), fieldsOf(value));
}

/** The objects of a list. It is the list itself when it holds nothing else. */
export function itemsOf(value: unknown): readonly Fields[] {
  if (!Array.isArray(value)) return NO_ITEMS;
  return value.every(isFields) ? value : value.filter(isFields);
}

/** An empty string is absent too, since Go writes one for a field that is not set. */
export function textOf(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

export function numberOf(value: unknown): number | undefined {
  return typeof value === "number" && Number.isFinite(value) ? value : undefined;
}

export function flagOf(value: unknown): true | undefined {
  return value === true ? true : undefined;
}

function isScalar(value: unknown): boolean {
  return typeof value !== "object" && value !== undefined;
}

export function textsOf(value: unknown): string[] {
  return Array.isArray(value) ? value.filter(isScalar).map(String) : [];
}

export function labelsOf(value: unknown): Labels {
  const fields = fieldsOf(value);
  for (const key in fields) {
    if (typeof fields[key] === "string") continue;
    const scalars = Object.entries(fields).filter(([, entry]) => isScalar(entry));
    return Object.fromEntries(scalars.map(([name, entry]) => [name, String(entry)]));
  }
  return fields as Labels;
}

export function timeOf(value: unknown): number | undefined {
  const time = typeof value === "string" ? Date.parse(value) : Number.NaN;
  return time > 0 ? time : undefined;
}

export function nanosecondTimeOf(value: unknown): number | undefined {
  return typeof value === "number" && value > 0 && value < 1e19 ? Math.floor(value / 1e6) : undefined;
}

export function laterOf(left: number | undefined, right: number | undefined): number | undefined {
  return left === undefined || (right !== undefined && right > left) ? right : left;
}

/** Stands in a long list for a run of its items that were converted while the document was being read. */
export class ConvertedItems {
  readonly items: readonly unknown[];

  constructor(items: readonly unknown[]) {
    this.items = items;
  }
}

/** Converts a list that `LongListCutter` knows, and with the function that it uses for that list. */
export function longListOf<Item>(value: unknown, convert: (item: Fields) => Item): Item[] {
  const all: Item[] = [];
  for (const item of itemsOf(value)) {
    if (item instanceof ConvertedItems) for (const converted of item.items) all.push(converted as Item);
    else all.push(convert(item));
  }
  return all;
}

/** Converts a list, or gives nothing for an empty one. */
export function someOf<Item>(value: unknown, convert: (item: Fields) => Item): Item[] | undefined {
  const items = itemsOf(value);
  return items.length > 0 ? items.map(convert) : undefined;
}
