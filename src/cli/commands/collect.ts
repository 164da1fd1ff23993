import assert from "node:assert";
import { writeFile } from "node:fs/promises";
import { parseTarget } from "../../assistant/understand/targets.ts";
import { InputError } from "../../model/input-error.ts";
import { paragraph, verdict } from "../../model/parts.ts";
import { askOnce } from "../ask-once.ts";
import type { Flags } from "../flags.ts";
import { printAnswer } from "../print.ts";
import { readDraftSettings } from "../settings.ts";
import { sourcesOf } from "../task-flags.ts";

const CONTENTS =
  "Users, groups, nodes, addresses and other tenants' namespaces, pods and applications are masked. " +
  "Queues, taints, selectors and the names in your own namespace are not, so read it before you share it.";
const DIFFERS =
  "Masking changed the diagnosis, as it can where a placement rule matches users by a regular expression. " +
  "Post the output of why-pending beside it.";

async function save(path: string, text: string): Promise<void> {
  await writeFile(path, text, { flag: "wx", mode: 0o600 }).catch(({ code }: NodeJS.ErrnoException) => {
    const cause = code === "EEXIST" ? "already exists" : `cannot be written (${code})`;
    throw new InputError(`${path} ${cause}. Name another file with --output.`);
  });
}

export async function collect(name: string, flags: Flags & { output: string }): Promise<void> {
  const target = parseTarget(name, flags.namespace);
  if (target.name === undefined) throw new InputError("Name a pod, as NAMESPACE/POD.");
  const question = { kind: "collect", target, patterns: readDraftSettings().patterns } as const;
  const { answer, bundle } = await askOnce({ question }, sourcesOf(flags), flags);
  assert(bundle, "collect gives a bundle");
  await save(flags.output, bundle.text);
  const body = [
    ...verdict(`Wrote ${flags.output}. Upload it with a mention of the bot.`),
    ...paragraph(CONTENTS),
    ...paragraph(bundle.isFaithful ? "Checked: it gives the same diagnosis as its source." : DIFFERS),
    ...answer.body.slice(0, 1).flatMap((part) => ("text" in part ? paragraph(part.text) : part)),
  ];
  printAnswer({ ...answer, body }, flags);
}
