import { snapshotOf } from "../../src/diagnosis/snapshot/build.ts";
import { whyPending } from "../../src/diagnosis/why-pending.ts";
import { tuneForShortRun } from "../../src/engine/workers/short-run.ts";
import { readInputs } from "../../src/evidence/read-inputs.ts";
import { loadKnowledge } from "../../src/knowledge/knowledge.ts";

// NAMESPACE POD FILE...: how long the pod's answer takes, once the files are read.
const [namespace, name, ...files] = process.argv.slice(2);
tuneForShortRun();
const { evidence } = await readInputs(files.map((path) => ({ name: path, path })));
const knowledge = loadKnowledge();
const started = performance.now();
const [{ rule, fixes }] = whyPending(snapshotOf(evidence), { namespace, name }, knowledge).findings;
const seconds = (performance.now() - started) / 1000;
console.log(JSON.stringify({ rule, seconds, checked: fixes.filter(({ checked }) => checked?.enough).length }));
