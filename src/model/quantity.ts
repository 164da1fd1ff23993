import type { Resources } from "./resources.ts";

const INT64_MAX = 2n ** 63n - 1n;

const BINARY_UNITS: ReadonlyArray<readonly [string, bigint]> = [
  ["Ei", 2n ** 60n],
  ["Pi", 2n ** 50n],
  ["Ti", 2n ** 40n],
  ["Gi", 2n ** 30n],
  ["Mi", 2n ** 20n],
  ["Ki", 2n ** 10n],
];
const DECIMAL_UNITS: ReadonlyArray<readonly [string, bigint]> = [
  ["E", 10n ** 18n],
  ["P", 10n ** 15n],
  ["T", 10n ** 12n],
  ["G", 10n ** 9n],
  ["M", 10n ** 6n],
  ["k", 10n ** 3n],
];
const MULTIPLIERS: ReadonlyMap<string, bigint> = new Map([["", 1n], ...BINARY_UNITS, ...DECIMAL_UNITS]);
const DIVISORS: ReadonlyMap<string, bigint> = new Map([
  ["m", 10n ** 3n],
  ["u", 10n ** 6n],
  ["n", 10n ** 9n],
]);

const KUBERNETES_QUANTITY =
  /^\+?(?=\.?\d)(?<whole>\d{0,30})(?:\.(?<fraction>\d{0,30}))?(?:[eE](?<exponent>[+-]?\d{1,2})|(?<suffix>[a-zA-Z]{0,2}))$/;

/** A Kubernetes quantity in the scheduler's units, rounded up as Kubernetes does. `name` is the Kubernetes name. */
export function parseKubernetesQuantity(name: string, text: string): bigint | undefined {
  const parts = KUBERNETES_QUANTITY.exec(text.trim())?.groups;
  if (!parts) return undefined;
  const { whole = "", fraction = "", exponent = "0", suffix = "" } = parts;
  if (!MULTIPLIERS.has(suffix) && !DIVISORS.has(suffix)) return undefined;

  const power = Number(exponent) - fraction.length + (name === "cpu" ? 3 : 0);
  const numerator = BigInt(whole + fraction) * (MULTIPLIERS.get(suffix) ?? 1n) * 10n ** BigInt(Math.max(power, 0));
  const denominator = (DIVISORS.get(suffix) ?? 1n) * 10n ** BigInt(Math.max(-power, 0));
  return (numerator + denominator - 1n) / denominator;
}

/** A Kubernetes resource list as the shim hands it to the core. Amounts that do not parse are left out. */
export function parseKubernetesResources(list: Readonly<Record<string, string | number>> | undefined): Resources {
  const resources = new Map<string, bigint>();
  for (const [name, text] of Object.entries(list ?? {})) {
    const amount = parseKubernetesQuantity(name, String(text));
    if (amount !== undefined) resources.set(name === "cpu" ? "vcore" : name, amount);
  }
  return resources;
}

export type QuantityError = "invalid quantity" | "invalid suffix" | "invalid quantity: overflow";

/** A quantity in queues.yaml, by the core's own narrower grammar, or the core's error. */
export function parseConfigQuantity(name: string, text: string): bigint | QuantityError {
  const parts = /^(?<digits>\d+)[ \t\n\f\r]*(?<suffix>[mkKMGTPE]i?)?$/.exec(text.trim())?.groups;
  if (!parts) return "invalid quantity";
  const { digits = "", suffix = "" } = parts;
  if (BigInt(digits) > INT64_MAX) return "invalid quantity: overflow";
  if (suffix === "m" && name === "vcore") return BigInt(digits);

  const multiplier = MULTIPLIERS.get(suffix);
  if (multiplier === undefined) return "invalid suffix";
  const amount = BigInt(digits) * multiplier * (name === "vcore" ? 1000n : 1n);
  return amount > INT64_MAX ? "invalid quantity: overflow" : amount;
}

export function parseConfigResources(list: Readonly<Record<string, string>> | undefined): Resources {
  const resources = new Map<string, bigint>();
  for (const [name, text] of Object.entries(list ?? {})) {
    const amount = parseConfigQuantity(name, text);
    if (typeof amount === "bigint") resources.set(name, amount);
  }
  return resources;
}

function isCountedInBytes(name: string): boolean {
  return name === "memory" || name.endsWith("storage") || name.startsWith("hugepages-");
}

/** The exact amount, spelt so that both queues.yaml and a pod spec accept it: `13`, `1250m`, `6Gi`, `150000M`. */
export function writeQuantity(name: string, amount: bigint): string {
  if (name === "vcore") return amount % 1000n === 0n ? String(amount / 1000n) : `${amount}m`;
  if (!isCountedInBytes(name) || amount === 0n) return String(amount);
  const [suffix, size] = [...BINARY_UNITS, ...DECIMAL_UNITS]
    .filter(([, unit]) => amount % unit === 0n)
    .sort(([, left], [, right]) => Number(right - left))[0] ?? ["", 1n];
  return `${amount / size}${suffix}`;
}

export function writeResources(resources: Iterable<readonly [string, bigint]>): Record<string, string> {
  return Object.fromEntries(Array.from(resources, ([name, amount]) => [name, writeQuantity(name, amount)]));
}

/** As a pod spec or an annotation takes them. */
export function writeKubernetesResources(resources: Iterable<readonly [string, bigint]>): Record<string, string> {
  const written = Object.entries(writeResources(resources));
  return Object.fromEntries(written.map(([name, amount]) => [name === "vcore" ? "cpu" : name, amount]));
}

/** The amount for a reader, without the resource's name: `1.25`, `8.4Gi`, `32G`, `150000 bytes`. */
export function formatAmount(name: string, amount: bigint): string {
  if (amount < 0n) return `-${formatAmount(name, -amount)}`;
  if (name === "vcore") return String(Number(amount) / 1000);
  if (!isCountedInBytes(name) || amount === 0n) return String(amount);

  const exact = writeQuantity(name, amount);
  if (/^\d{1,3}[MGTPE]$|^\d{1,3}Ki$/.test(exact)) return exact;
  const unit = BINARY_UNITS.find(([suffix, size]) => amount >= size && suffix !== "Ki");
  if (!unit) return `${amount} bytes`;
  return `${Number((Number(amount) / Number(unit[1])).toFixed(2))}${unit[0]}`;
}

/** `3 vcore`, `6Gi memory`, `2 nvidia.com/gpu`. */
export function formatResource(name: string, amount: bigint): string {
  return `${formatAmount(name, amount)}${isCountedInBytes(name) && amount < 2n ** 20n ? " of" : ""} ${name}`;
}

/** `3 of 8 vcore`. */
export function formatShare(name: string, part: bigint, whole: bigint): string {
  return `${formatAmount(name, part)} of ${formatResource(name, whole)}`;
}

/** `3 vcore, 6Gi memory`. The `pods: 1` that every request carries is left out. */
export function formatResources(resources: Resources): string {
  const rank = (name: string): number => ["memory", "vcore"].indexOf(name);
  const shown = [...resources].filter(([name, amount]) => amount !== 0n && (name !== "pods" || resources.size === 1));
  shown.sort(([left], [right]) => rank(right) - rank(left));
  return shown.map(([name, amount]) => formatResource(name, amount)).join(", ") || "nothing";
}
