import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { planCrowd, VARIANTS } from "./crowd/plan.ts";
import { writeCrowd } from "./crowd/write.ts";
import { type Benchmark, median, runNode } from "./measure.ts";

const NODES = 5000;
const RUNS = 3;
/** With other shapes of pod: one trouble that a max mends, and one that takes more nodes. */
const SHAPED = ["queue-full", "request-exceeds-every-node"];
/** Where the build puts its own code, so that it finds the packages and the knowledge. */
const TIMER = join(import.meta.dirname, "../../dist/chunks/time-answer.js");

/** The last in line for each trouble, each time in a new process, so that no code is warm. */
export const run: Benchmark = async (report) => {
  const folder = mkdtempSync(join(tmpdir(), "bench-fixes-"));
  const entryPoints = [join(import.meta.dirname, "time-answer.ts")];
  // As in the product. The package's build for Node reads the environment at every token.
  const alias = { yaml: "./node_modules/yaml/browser/index.js" };
  buildSync({
    entryPoints,
    alias,
    outfile: TIMER,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
  });
  try {
    for (const variant of VARIANTS) {
      const wanted = variant === "full nodes" ? ["nodes-full"] : SHAPED;
      const { files } = writeCrowd(folder, NODES, variant);
      const lasts = new Map(planCrowd(NODES, variant).pods.map((pod) => [pod.cause, pod]));
      for (const [cause, { namespace, name }] of lasts) {
        if (!cause || (variant !== "plain" && !wanted.includes(cause))) continue;
        const what = `${variant}, ${cause}`;
        const runs = Array.from({ length: RUNS }, () => JSON.parse(runNode([TIMER, namespace, name, ...files]).output));
        const [{ rule, checked }] = runs;
        if (rule !== cause) throw new Error(`${name} waits for ${cause}, and not for ${rule}`);
        const value = median(runs.map(({ seconds }) => seconds));
        report({ what: `${what}, beyond reading the files`, value, unit: "s", atMost: 1 });
        // Hundreds of sizes that each pick a node to reserve are past the limit of work, which must hold the time too.
        const isPastLimit = variant === "full nodes" || (variant === "distinct shapes" && cause !== "queue-full");
        report({ what, value: checked, unit: "checked fixes", atLeast: isPastLimit ? undefined : 1 });
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
    rmSync(TIMER);
  }
};
