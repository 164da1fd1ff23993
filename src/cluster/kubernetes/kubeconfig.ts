import { existsSync, readFileSync, statSync } from "node:fs";
import { isIPv6 } from "node:net";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { type Document, parseDocument } from "yaml";
import { type Fields, fieldsOf, isFields, itemsOf, textOf } from "../../evidence/fields.ts";
import type { ClusterAddress } from "../../model/cluster-address.ts";
import { distinct } from "../../model/collections.ts";
import { InputError } from "../../model/input-error.ts";
import { listed } from "../../model/phrases.ts";
import { urlOf } from "../transport/proxy.ts";

export type KubeconfigChoice = Pick<ClusterAddress, "kubeconfig" | "context">;

/** A cluster, user or context, as it is written, and the file that its paths are relative to. */
export interface Stanza {
  name: string;
  fields: Fields;
  file: string;
}

export interface KubeContext {
  name: string;
  namespace: string;
  server: URL;
  cluster: Stanza;
  user: Stanza;
}

interface Kubeconfig {
  file: string;
  content: Fields;
}

const SERVICE_ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount";

/** PowerShell saves in UTF-16. */
function readText(path: string): string {
  const bytes = readFileSync(path);
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
}

export function pathIn({ file }: Stanza, path: string): string {
  return resolve(dirname(file), path);
}

/** What is given in base64 as `NAME-data`, or else in the file that `NAME` names. */
export function pemOf(stanza: Stanza, name: string): string | undefined {
  const [data, path] = [textOf(stanza.fields[`${name}-data`]), textOf(stanza.fields[name])];
  return data ? Buffer.from(data, "base64").toString() : path && readFileSync(pathIn(stanza, path), "utf8");
}

export function readDocument(path: string): Document {
  return parseDocument(readText(path), { merge: true, uniqueKeys: false });
}

function readKubeconfig(file: string): Kubeconfig {
  let fault: string;
  try {
    const document = readDocument(file);
    const [error] = document.errors;
    const content: unknown = error ? undefined : (document.toJS() ?? {});
    if (isFields(content)) return { file, content };
    // The parser's own words quote the file, which holds credentials.
    fault = error ? `line ${error.linePos?.[0].line} is not YAML` : "it has no clusters or contexts";
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    fault = code === undefined ? "it is not YAML" : `it cannot be read: ${code}`;
  }
  throw new InputError(`${file} is not a usable kubeconfig (${fault}). Check it with kubectl.`);
}

function pathsOf({ kubeconfig }: KubeconfigChoice): string[] {
  if (kubeconfig !== undefined) {
    if (existsSync(kubeconfig)) return [kubeconfig];
    throw new InputError(`The kubeconfig ${kubeconfig} does not exist. Check the path.`);
  }
  const { KUBECONFIG } = process.env;
  return (KUBECONFIG ? distinct(KUBECONFIG.split(delimiter)) : [join(homedir(), ".kube", "config")]).filter(existsSync);
}

/** The pod's service account, as a kubeconfig in its folder would give it. */
function inClusterConfig(host: string): Kubeconfig {
  const name = "inClusterContext";
  const server = `https://${isIPv6(host) ? `[${host}]` : host}:${process.env.KUBERNETES_SERVICE_PORT ?? 443}`;
  const file = join(SERVICE_ACCOUNT, "namespace");
  if (!existsSync(file)) {
    throw new InputError("This pod has no service account token. Set automountServiceAccountToken, or a kubeconfig.");
  }
  const content = {
    "current-context": name,
    contexts: [{ name, context: { cluster: name, user: name, namespace: readText(file) } }],
    clusters: [{ name, cluster: { server, "certificate-authority": "ca.crt" } }],
    users: [{ name, user: { tokenFile: "token" } }],
  };
  return { file, content };
}

function stanzasOf(configs: readonly Kubeconfig[], kind: "cluster" | "user" | "context"): Stanza[] {
  return configs.flatMap(({ file, content }) =>
    itemsOf(content[`${kind}s`]).map((item) => ({ name: String(item.name), fields: fieldsOf(item[kind]), file })),
  );
}

/** A context of the files that kubectl would read, where the first to define a name wins, or else the pod's own. */
export function loadKubeconfig(choice: KubeconfigChoice): KubeContext {
  const configs = pathsOf(choice).map(readKubeconfig);
  const host = process.env.KUBERNETES_SERVICE_HOST;
  if (host && choice.kubeconfig === undefined && stanzasOf(configs, "context").length === 0) {
    configs.unshift(inClusterConfig(host));
  }
  if (configs.length === 0) {
    throw new InputError("No cluster is configured. Set KUBECONFIG or --kubeconfig, or give saved files with --from.");
  }
  const name = choice.context ?? configs.map(({ content }) => String(content["current-context"] ?? "")).find(Boolean);
  const contexts = stanzasOf(configs, "context");
  const context = contexts.find((each) => each.name === name);
  if (!context) {
    const known = listed(distinct(contexts.map((each) => each.name)), 5) || "none";
    throw new InputError(
      `The kubeconfig has no ${name ? `context named ${name}` : "current context"}. Its contexts: ${known}. Choose one with --context.`,
    );
  }
  const [cluster, user = { ...context, fields: {} }] = (["cluster", "user"] as const).map((kind) =>
    stanzasOf(configs, kind).find((each) => each.name === String(context.fields[kind])),
  );
  const server = urlOf(textOf(cluster?.fields.server) ?? "");
  if (!cluster || !server || !/^https?:$/.test(server.protocol)) {
    throw new InputError(
      `The kubeconfig's context ${name} names no cluster with a server's URL. Check it with kubectl.`,
    );
  }
  const namespace = String(context.fields.namespace ?? "").trim() || "default";
  return { name: context.name, namespace, server, cluster, user };
}

/** The same context as it is now. What was read stands while the file is half written, or if it was a pipe. */
export function reloadKubeconfig({ kubeconfig }: KubeconfigChoice, known: KubeContext): KubeContext {
  if (!statSync(known.cluster.file, { throwIfNoEntry: false })?.isFile()) return known;
  try {
    return loadKubeconfig({ kubeconfig, context: known.name });
  } catch (error) {
    if (error instanceof InputError) return known;
    throw error;
  }
}
