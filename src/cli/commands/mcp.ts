import { once } from "node:events";
import { existsSync } from "node:fs";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { AT_A_TERMINAL } from "../../access/grants.ts";
import { createEngine } from "../../engine/engine.ts";
import { createServer } from "../../mcp/server.ts";
import { InputError } from "../../model/input-error.ts";
import type { Flags } from "../flags.ts";
import { localEngineOptions } from "../local-engine.ts";
import { packageFacts } from "../package-files.ts";
import { sourcesOf } from "../task-flags.ts";

/** Serves one agent, with the person's own credentials, until it closes standard input. */
export async function mcp(flags: Flags): Promise<void> {
  for (const path of flags.from ?? []) {
    if (path === "-") throw new InputError("Standard input carries MCP, so --from needs a file or a folder.");
    if (!existsSync(path)) throw new InputError(`${path} does not exist in ${process.cwd()}. Give its whole path.`);
  }
  const { inputs, cluster } = sourcesOf(flags);
  const options = await localEngineOptions(cluster);
  const engine = createEngine(options);
  if (process.stdin.isTTY) console.error("Serving MCP on standard input, for an agent to start: see docs/agents.md.");
  serveStdio(() =>
    createServer({
      version: packageFacts().version,
      knowledge: options.knowledge,
      ask: (inquiry) => engine({ ...inquiry, viewer: AT_A_TERMINAL }),
      files: inputs,
      withCluster: inputs.length > 0 && cluster !== undefined,
      release: flags.yunikornVersion,
      onError: (error) => console.error(error),
    }),
  );
  await once(process.stdin, "end");
  await options.runTask.close();
}
