import { closeSync, fsyncSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stateDump } from "./dump.ts";
import { listedItems } from "./listing.ts";
import { planCrowd, type Variant } from "./plan.ts";

/** Writes kubectl's listing and the state dump, each indented as its maker does. `nodes` is a multiple of 500. */
export function writeCrowd(folder: string, nodes: number, variant: Variant = "plain") {
  const crowd = planCrowd(nodes, variant);
  const [listing, dump] = ["kubernetes", "statedump"].map((file) => join(folder, `${file}-${nodes}-${variant}.json`));
  const file = openSync(listing, "w");
  let before = '{\n    "apiVersion": "v1",\n    "items": [\n';
  for (const item of listedItems(crowd)) {
    writeFileSync(file, before + JSON.stringify(item, null, 4).replace(/^/gm, "        "));
    before = ",\n";
  }
  writeFileSync(file, '\n    ],\n    "kind": "List"\n}\n');
  // Flushed, or the disk would still be writing during the first runs.
  fsyncSync(file);
  closeSync(file);
  writeFileSync(dump, JSON.stringify(stateDump(crowd), null, 2), { flush: true });

  const waiting: Record<string, number> = {};
  for (const { cause } of crowd.pods) if (cause) waiting[cause] = (waiting[cause] ?? 0) + 1;
  return { files: [listing, dump], pods: crowd.pods.length, waiting };
}
