import { type CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { Inquiry, Result } from "../engine/inquiry.ts";
import type { Knowledge } from "../knowledge/knowledge.ts";
import type { Input } from "../model/input.ts";
import { InputError } from "../model/input-error.ts";
import { answerToJson } from "../render/json.ts";
import { OUTPUT } from "./output.ts";
import { RELEASE, TOOLS, type Tool } from "./tools.ts";

export interface ServerOptions extends Pick<Inquiry, "release" | "withCluster"> {
  version: string;
  knowledge: Knowledge;
  /** The engine, for this caller. */
  ask(inquiry: Omit<Inquiry, "viewer">): Promise<Result>;
  /** Called before anything is done for a call. Throws `InputError` to turn it away. */
  admit?(): void;
  /** Evidence for every call, which whoever started the server chose. */
  files?: Input[];
  hasSeveralClusters?: boolean;
  /** A fault of the bot's own. Its message may quote anything, so the caller does not get it. */
  onError(error: unknown): void;
}

const INSTRUCTIONS =
  "Troubleshoots the Apache YuniKorn scheduler by computing with its own arithmetic. Prefer these tools to reading " +
  "YuniKorn's events, which often name the wrong queue. They only read, and never apply a fix. With the status " +
  "needs-evidence, run the command that the result gives, and call again with its output in `files`.";

const MOST_FILES = 20;

/** No argument is a path, so a caller reads nothing of this machine's. */
const COMMON = z.object({
  files: z
    .array(z.strictObject({ name: z.string().min(1).max(200), text: z.string() }))
    .max(MOST_FILES)
    .optional()
    .describe("Evidence as text: kubectl describe or get -o json, a state dump, queues.yaml, a log"),
  cluster: z.string().max(200).optional().describe("The name of the cluster to read"),
  release: RELEASE.optional().describe("The YuniKorn release, where the evidence does not show it"),
  verbose: z.boolean().optional().describe("Also give the details"),
});

function failure(text: string): CallToolResult {
  return { isError: true, content: [{ type: "text", text }] };
}

async function call(options: ServerOptions, tool: Tool, given: z.output<typeof COMMON>): Promise<CallToolResult> {
  options.admit?.();
  const { files: sent = [], cluster, release, verbose } = given;
  const asked = await tool.inquire(given, sent, options.knowledge);
  const evidence = tool.files === "uploads" ? [] : sent;
  const files = tool.files === "none" ? [] : [...(options.files ?? []), ...evidence];
  const { answer, error } = await options.ask({
    ...asked,
    question: cluster ? { ...asked.question, cluster } : asked.question,
    files: async () => files,
    withCluster: files.length > 0 ? options.withCluster : asked.withCluster,
    release: release ?? asked.release ?? options.release,
  });
  if (error) throw error;
  const text = JSON.stringify(answerToJson(answer, verbose));
  return { content: [{ type: "text", text }], structuredContent: JSON.parse(text) };
}

/** Each kind of question that has a tool, for one caller. */
export function createServer(options: ServerOptions): McpServer {
  const server = new McpServer(
    { name: "yunikorn-bot", version: options.version },
    { instructions: INSTRUCTIONS, capabilities: { tools: { listChanged: false } } },
  );
  const { files, cluster, release, verbose } = COMMON.shape;
  const sources = options.hasSeveralClusters ? { files, cluster } : { files };
  for (const [kind, tool] of Object.entries(TOOLS)) {
    if (!tool) continue;
    const definition = {
      description: tool.description,
      inputSchema: z.strictObject({ ...(tool.files !== "none" && sources), release, verbose, ...tool.operands }),
      outputSchema: OUTPUT,
      annotations: { readOnlyHint: true, openWorldHint: false },
    };
    server.registerTool(tool.name ?? kind.replaceAll("-", "_"), definition, (given) =>
      call(options, tool, given as z.output<typeof COMMON>).catch((error: unknown) => {
        if (error instanceof InputError) return failure(error.message);
        options.onError(error);
        return failure("Something went wrong on my side. Whoever runs me can see what in my log.");
      }),
    );
  }
  return server;
}
