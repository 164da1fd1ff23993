import { BlockList, isIP } from "node:net";
import { ReadError } from "./read-error.ts";

export interface OutboundProxy {
  url: URL;
  /** Such as `HTTPS_PROXY`. Messages name this, since the URL may hold a password. */
  setting: string;
}

const PORTS: Readonly<Record<string, number>> = { "http:": 80, "https:": 443, "socks5:": 1080, "socks5h:": 1080 };
const NEVER_PROXIED = ["127.0.0.0/8", "::1"];

export function addressOf({ hostname, port, protocol }: URL): { host: string; port: number } {
  return { host: hostname.replace(/^\[|\]$/g, ""), port: Number(port || PORTS[protocol]) };
}

/** Go takes an address without a scheme as plain HTTP. */
export function urlOf(address: string): URL | null {
  return URL.parse(address.includes("://") ? address : `http://${address}`);
}

export function proxyAt(address: string, setting: string): OutboundProxy {
  const url = urlOf(address.trim());
  if (url?.hostname && url.protocol in PORTS) return { url, setting };
  throw new ReadError(
    `${setting} is not the URL of a proxy`,
    undefined,
    "Write it as http://HOST:PORT, https://HOST:PORT or socks5://HOST:PORT, with a password percent-encoded.",
  );
}

function isInRange(host: string, network: string, bits: string | undefined): boolean {
  const family = isIP(network);
  const width = family === 4 ? 32 : 128;
  if (isIP(host) < family || Number(bits) > width) return false;
  const range = new BlockList();
  range.addSubnet(network, Number(bits ?? width), family === 4 ? "ipv4" : "ipv6");
  return range.check(host, isIP(host) === 4 ? "ipv4" : "ipv6");
}

function isCoveredBy(entry: string, url: URL): boolean {
  const { host, port } = addressOf(url);
  const [, bracketed, plain, onlyPort] = /^(?:\[(.+)\]|([^:]+)):(\d+)$/.exec(entry) ?? [];
  if (onlyPort !== undefined && Number(onlyPort) !== port) return false;
  const name = bracketed ?? plain ?? entry;
  const [, network = name, bits] = /^(.+)\/(\d+)$/.exec(name) ?? [];
  if (isIP(network)) return isInRange(host, network, bits);
  if (isIP(host) || name === "") return false;
  // A leading dot leaves out the domain itself.
  return /^\*?\./.test(name) ? host.endsWith(name.replace("*", "")) : `.${host}`.endsWith(`.${name}`);
}

/** The proxy that kubectl would take from the environment. Node's libraries read no address ranges in NO_PROXY. */
export function proxyFor(url: URL): OutboundProxy | undefined {
  const read = (name: string): string => process.env[name] || process.env[name.toLowerCase()] || "";
  const setting = url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  if (read(setting) === "" || url.hostname === "localhost") return undefined;
  const exceptions = [...NEVER_PROXIED, ...read("NO_PROXY").toLowerCase().split(",")].map((entry) => entry.trim());
  if (exceptions.some((entry) => entry === "*" || isCoveredBy(entry, url))) return undefined;
  return proxyAt(read(setting), setting);
}
