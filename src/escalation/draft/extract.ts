import { describeEvents, describePod } from "../../diagnosis/answers/pod-facts.ts";
import { locateConfig } from "../../evidence/config/locate.ts";
import { readInputs } from "../../evidence/read-inputs.ts";
import { templatesOf } from "../../evidence/workloads/workloads.ts";
import type { CaseFacts } from "../../model/answer.ts";
import { InputError } from "../../model/input-error.ts";
import { podSize } from "../../model/pod-size.ts";
import type { Release } from "../../model/release.ts";
import { checkConfig } from "../../queue-config/check-config.ts";
import { writeConfig } from "../../queue-config/write-config.ts";

/** All that a mail may take from a paste. */
export type PastedFacts = Pick<CaseFacts, "podSpec" | "events" | "configExcerpt">;

const MOST_PODS = 3;
const AMOUNT = String.raw`(?:memory|vcore|cpu|pods|ephemeral-storage|maxapplications|[a-z.]+/gpu): "?[\d.]+[a-zA-Z]{0,3}"?`;
const QUOTA_LINE = new RegExp(
  String.raw`^ *(?:- name: [a-z][a-z\d_-]*|${AMOUNT}|(?:queues|resources|max|guaranteed):(?: \{(?:${AMOUNT},? ?)+\})?) *$`,
);

/** Written anew from what the scheduler would read, so without comments and unknown keys. */
function rewritten(pasted: string, release: Release | undefined): string | undefined {
  const file = locateConfig(pasted)?.files.at(-1);
  const config = file && checkConfig(file.text, release).config;
  return config && writeConfig(config);
}

/** A few lines out of queues.yaml are no configuration to the checker, and yet are often the whole question. */
function quotaLines(pasted: string): string | undefined {
  const lines = pasted.split(/```|\r?\n/).filter((line) => line.length < 200 && QUOTA_LINE.test(line));
  return lines.some((line) => /\b(?:max|guaranteed):/.test(line)) ? lines.join("\n") : undefined;
}

async function read(text: string, release: Release | undefined): Promise<PastedFacts> {
  const { evidence, manifests, configs } = await readInputs([{ name: "paste", text }]);
  const written = manifests.flatMap(({ object }) => templatesOf(object));
  const pods = [...[...(evidence.pods?.values() ?? [])].map((pod) => ({ role: pod.name, pod })), ...written];
  const lines = pods.slice(0, MOST_PODS).flatMap(({ role, pod }) => {
    const own = describePod(pod, podSize(pod, release));
    return pods.length > 1 && own.length > 0 ? [`Of ${role}:`, ...own.map((line) => `  ${line}`)] : own;
  });
  const config = configs.at(-1) ?? evidence.storedConfig;
  return {
    podSpec: lines,
    events: describeEvents(evidence.events ?? []),
    configExcerpt: (config && rewritten(config.text, release)) ?? quotaLines(text),
  };
}

/** The newest message that shows a thing speaks for it. One that cannot be read gives nothing. */
export async function extractFrom(messages: readonly string[], release: Release | undefined): Promise<PastedFacts> {
  const found: PastedFacts = {};
  for (const text of messages) {
    const extract = await read(text, release).catch((error) =>
      error instanceof InputError ? {} : Promise.reject(error),
    );
    Object.assign(
      found,
      Object.fromEntries(Object.entries<string | string[] | undefined>(extract).filter(([, value]) => value?.length)),
    );
  }
  return found;
}
