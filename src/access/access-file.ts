import { dirname, resolve } from "node:path";
import { type Document, isNode, LineCounter, parseDocument, visit } from "yaml";
import { z } from "zod";
import { readWholeText } from "../evidence/read-whole-text.ts";
import type { ClusterAddress } from "../model/cluster-address.ts";
import { InputError } from "../model/input-error.ts";
import { type Access, AGENT, AGENT_NAME, EVERY } from "./grants.ts";

const REQUESTS_PER_MINUTE = 20;

// A message follows the name of its key. Ours continue that name, and Zod's own are whole sentences.
const must = (what: string): string => ` must ${what}`;
const inZodsWords: z.core.$ZodErrorMap = (issue) => `: ${z.config().localeError?.(issue)}`;

/** One value may stand for a list of one. */
function listOf(pattern: RegExp, expected: string): z.ZodType<string[]> {
  const item = z.string(must(`be ${expected}`)).regex(pattern, must(`be ${expected}`));
  return z.preprocess((value) => [value ?? []].flat().map(String), z.array(item));
}

const CHANNEL_ID = "a channel's id, such as C0123ABCD, which is at the foot of the channel's details";
const NAME = /^\S+$/;

const GRANT = z
  .strictObject({
    channels: listOf(/^(?:\*|[CG][A-Z0-9]+)$/, `${CHANNEL_ID}, or "*"`).default([]),
    externalChannels: listOf(/^[CG][A-Z0-9]+$/, CHANNEL_ID).default([]),
    users: listOf(/^(?:\*|[UW][A-Z0-9]+)$/, 'a member id, such as U0123ABCD, from the profile\'s menu, or "*"').default(
      [],
    ),
    agents: listOf(AGENT_NAME, "the name that a token has in YUNIKORN_BOT_MCP_TOKENS, and not the token").default([]),
    clusters: listOf(NAME, "a cluster's name").optional(),
    namespaces: z.preprocess(
      (value) => (value === "all" ? EVERY : value),
      listOf(/^(?:\*|[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?)$/, "a namespace's exact name, in lower case").refine(
        (names) => names.length > 0,
        must("be a list of namespaces, or all"),
      ),
    ),
  })
  .refine(
    (grant) => grant.channels.length + grant.externalChannels.length + grant.users.length + grant.agents.length > 0,
    must("name channels, externalChannels, users or agents"),
  );

const CLUSTER = z.strictObject({
  name: z.string(must("be a name for people to type")).regex(NAME, must("be one word")),
  context: z.string().optional(),
  kubeconfig: z.string().optional(),
  schedulerUrl: z
    .url({ protocol: /^https?$/, error: must("be a URL that starts with http:// or https://") })
    .optional(),
});

const ACCESS_FILE = z.strictObject({
  clusters: z.array(CLUSTER).nullish(),
  grants: z.array(GRANT).nullish(),
  requestsPerMinute: z.int().positive().default(REQUESTS_PER_MINUTE),
});

type AccessFile = z.infer<typeof ACCESS_FILE>;

interface Problem {
  path: PropertyKey[];
  message: string;
}

function namingProblems({ clusters, grants }: AccessFile, names: string[]): Problem[] {
  const problems: Problem[] = [];
  const lowered = names.map((name) => name.toLowerCase());
  for (const [index, { name }] of (clusters ?? []).entries()) {
    if (lowered.indexOf(name.toLowerCase()) !== lowered.lastIndexOf(name.toLowerCase()))
      problems.push({ path: ["clusters", index, "name"], message: " is also the name of another cluster" });
  }
  for (const [index, grant] of (grants ?? []).entries()) {
    const isClear = grant.clusters?.every((name) => names.includes(name)) ?? names.length === 1;
    if (isClear) continue;
    const message =
      names.length > 0
        ? must(`list some of ${names.join(", ")}`)
        : " needs a cluster: add one under `clusters` at the top, or set YUNIKORN_BOT_CLUSTER";
    problems.push({ path: ["grants", index, "clusters"], message });
  }
  return problems;
}

function located(document: Document, lines: LineCounter, { path, message }: Problem): string {
  const nodes = path.map((_key, index) => document.getIn(path.slice(0, index + 1), true));
  const { line } = lines.linePos(nodes.findLast(isNode)?.range?.[0] ?? 0);
  const name = path.findLast((key) => typeof key === "string") ?? "the file";
  return `line ${line}: ${name}${message}`;
}

function parseAccess(text: string, path: string, configured: ClusterAddress | undefined): Access {
  const lines = new LineCounter();
  const document = parseDocument(text, { lineCounter: lines, prettyErrors: false });
  function refuse(problems: string[]): never {
    throw new InputError([`Change the access file ${path} (see docs/access.md):`, ...problems].join("\n- "));
  }
  const [broken] = document.errors;
  if (broken) {
    const hint = broken.code === "BAD_ALIAS" ? ' A "*" needs its quotes.' : "";
    refuse([`line ${lines.linePos(broken.pos[0]).line}: ${broken.message}.${hint}`]);
  }
  visit(document, {
    Alias(_key, alias) {
      if (!alias.resolve(document))
        refuse([`line ${lines.linePos(alias.range?.[0] ?? 0).line}: names have no wildcards.`]);
    },
  });
  const { data, error } = ACCESS_FILE.safeParse(document.toJS() ?? {}, { error: inZodsWords });
  if (error) refuse(error.issues.map((issue) => located(document, lines, issue)));

  const listed = (data.clusters ?? []).map((cluster) => ({
    ...cluster,
    context: cluster.context ?? (cluster.kubeconfig ? undefined : cluster.name),
    kubeconfig: cluster.kubeconfig ? resolve(dirname(path), cluster.kubeconfig) : configured?.kubeconfig,
  }));
  const isListed = listed.some(({ name }) => name === configured?.name);
  const clusters = configured && !isListed ? [configured, ...listed] : listed;
  const names = clusters.map(({ name }) => name);
  const problems = namingProblems(data, names);
  if (problems.length > 0) refuse(problems.map((problem) => located(document, lines, problem)));

  const grants = (data.grants ?? []).map(({ agents, ...grant }) => ({
    ...grant,
    users: [...grant.users, ...agents.map((name) => AGENT + name)],
    clusters: grant.clusters ?? names,
    namespaces: grant.namespaces.includes(EVERY) ? ("all" as const) : grant.namespaces,
  }));
  return { clusters, grants, requestsPerMinute: data.requestsPerMinute };
}

/** `configured` is the cluster that the settings name. Without a file, nobody may read it. */
export async function readAccess(path: string | undefined, configured?: ClusterAddress): Promise<Access> {
  if (path === undefined) return parseAccess("", "", configured);
  return parseAccess(await readWholeText({ name: `The access file ${path}`, path }), path, configured);
}
