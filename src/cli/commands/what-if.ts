import { readManifests } from "../../evidence/read-manifests.ts";
import { hasBlocker } from "../../model/answer.ts";
import { InputError } from "../../model/input-error.ts";
import { askOnce } from "../ask-once.ts";
import { EXIT } from "../exit-status.ts";
import type { Flags } from "../flags.ts";
import { printAnswer } from "../print.ts";
import { inputOf, sourcesOf } from "../task-flags.ts";

interface WhatIfFlags extends Flags {
  config?: string;
  addNodes?: string;
  like?: string;
  end?: string[];
  submit?: string;
}

export async function whatIf(flags: WhatIfFlags): Promise<void> {
  const { config, addNodes: count, like, end, submit } = flags;
  if (like !== undefined && count === undefined) throw new InputError("--like needs --add-nodes, to say how many.");
  if (count !== undefined && !/^\d+$/.test(count)) throw new InputError("--add-nodes takes a whole number, such as 3.");
  if ((config ?? count ?? end ?? submit) === undefined) {
    throw new InputError("Say what to suppose, with --config, --add-nodes, --end or --submit.");
  }
  const addNodes = count === undefined ? undefined : { count: Number(count), like };
  const manifests = submit === undefined ? undefined : await readManifests(inputOf(submit));
  const proposed = config === undefined ? undefined : inputOf(config);
  const question = { kind: "what-if", addNodes, end, manifests } as const;
  const { answer } = await askOnce({ question, proposed }, sourcesOf(flags), flags);
  if (hasBlocker(answer)) process.exitCode = EXIT.refused;
  printAnswer(answer, flags);
}
