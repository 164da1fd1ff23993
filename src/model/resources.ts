/** Amounts in the scheduler's names and units: `vcore` in millicores, `memory` in bytes. Shared freely, so never changed. */
export type Resources = ReadonlyMap<string, bigint>;

export const NO_RESOURCES: Resources = new Map();

export function amountOf(resources: Resources | undefined, name: string): bigint {
  return resources?.get(name) ?? 0n;
}

export function sumResources(parts: Iterable<Resources>): Resources {
  const total = new Map<string, bigint>();
  for (const part of parts) {
    for (const [name, amount] of part) total.set(name, amountOf(total, name) + amount);
  }
  return total;
}

export function scaleResources(resources: Resources, factor: number): Resources {
  return new Map([...resources].map(([name, amount]) => [name, amount * BigInt(factor)]));
}

export function subtractResources(from: Resources, taken: Resources): Resources {
  return sumResources([from, scaleResources(taken, -1)]);
}

export function filterResources(resources: Resources, keeps: (name: string, amount: bigint) => boolean): Resources {
  return new Map([...resources].filter(([name, amount]) => keeps(name, amount)));
}

export function largerOfEach(left: Resources, right: Resources): Resources {
  const larger = new Map(left);
  for (const [name, amount] of right) {
    if (amount > (larger.get(name) ?? -1n)) larger.set(name, amount);
  }
  return larger;
}

/** The node test: a resource that `room` does not list counts as zero. */
export function fitsIn(room: Resources, request: Resources): boolean {
  for (const [name, amount] of request) {
    if (amount > 0n && amount > amountOf(room, name)) return false;
  }
  return true;
}

/** The resources for which `fitsIn` fails. */
export function shortIn(room: Resources | undefined, request: Resources): string[] {
  return [...request.keys()].filter((name) => amountOf(request, name) > amountOf(room, name));
}

/** The resource that someone's words name. A GPU goes by its vendor's name, which is one of `known`. */
export function resourceIn(words: string, known: Iterable<string>): string | undefined {
  if (/(?:\b|\d)gpus?\b/i.test(words)) return [...known].find((name) => name.includes("gpu"));
  if (/\b(?:mem|memory|ram)\b|\d ?[mgt]i?b?\b(?<!\dm)/i.test(words)) return "memory";
  return /(?:\b|\d)v?(?:cpu|core)s?\b/i.test(words) ? "vcore" : undefined;
}

export function namesResource(word: string): boolean {
  return resourceIn(word, ["gpu"]) !== undefined;
}
