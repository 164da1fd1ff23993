import type { Input } from "../model/input.ts";
import { InputError } from "../model/input-error.ts";
import type { Manifest } from "../model/pod-template.ts";
import { readInputs } from "./read-inputs.ts";
import { workloadsOf } from "./workloads/workloads.ts";

/** Of an input that is said to hold something to submit. */
export async function readManifests(input: Input): Promise<Manifest[]> {
  const { manifests } = await readInputs([input]);
  if (workloadsOf(manifests).length > 0) return manifests;
  throw new InputError(
    `${input.name} holds nothing to submit. Give a manifest that creates pods, without a uid or a status.`,
  );
}
