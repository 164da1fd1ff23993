import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { isBuiltin } from "node:module";
import { relative, resolve } from "node:path";
import { build } from "esbuild";

// Code is split by which lazy imports reach it, which cuts what every diagnosis needs into eighty files.
// With all of them reaching these modules, it stays in a few.
const COMMON = ["src/engine/engine.ts", "src/diagnosis/why-pending.ts"];
const fewChunks = {
  name: "few-chunks",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path: relative(".", resolve(resolveDir, path)), namespace: "lazy" } : undefined,
    );
    onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: [...COMMON.map((file) => `import "./${file}";`), `export * from ${JSON.stringify(`./${path}`)};`].join(
        "\n",
      ),
      resolveDir: ".",
    }));
  },
};

// Importing one of Node's modules loads all that its lazy properties lead to, such as streams for `fs`.
// Requiring it does not.
const lazyBuiltins = {
  name: "lazy-builtins",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^[^.]/ }, ({ path, kind }) =>
      isBuiltin(path) && kind !== "require-call" ? { path, namespace: "builtin" } : undefined,
    );
    onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({ contents: `module.exports = require("${path}");` }));
  },
};

// Nearly every command needs these packages and their 80 files. Each is given with its code and its licence.
const BUNDLED = {
  commander: ["index.js", "LICENSE"],
  dotenv: ["dist/index.cjs", "LICENSE"],
  "fastest-levenshtein": ["esm/mod.js", "LICENSE.md"],
  yaml: ["browser/index.js", "LICENSE"],
};

// Loading the source's hundreds of modules one by one would take a third of a diagnosis, so they are joined.
// Every output lies two folders below the package's root, which the source's relative paths rely on.
rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: ["src/cli/main.ts", "src/engine/worker.ts", "src/history/worker.ts", "src/knowledge/compile.ts"],
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  plugins: [fewChunks, lazyBuiltins],
  packages: "external",
  alias: Object.fromEntries(Object.entries(BUNDLED).map(([name, [code]]) => [name, `./node_modules/${name}/${code}`])),
  banner: { js: 'import { createRequire as requirer } from "node:module"; const require = requirer(import.meta.url);' },
  platform: "node",
  format: "esm",
  target: "node20",
});
for (const [name, [, licence]] of Object.entries(BUNDLED)) {
  copyFileSync(`node_modules/${name}/${licence}`, `dist/chunks/${name}.LICENSE`);
}
execFileSync(process.execPath, ["dist/knowledge/compile.js"], { stdio: "inherit" });
