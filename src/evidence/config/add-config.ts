import { type Evidence, NO_EVIDENCE } from "../../model/evidence.ts";
import { CONFIGS_MAP } from "../../model/installation.ts";
import type { Contents } from "../contents.ts";
import { locateConfig } from "./locate.ts";

/** Takes a text that holds queues, a part of them or Helm's values, and tells whether it did. */
export function addConfig(contents: Contents, name: string, text: string): boolean {
  const located = locateConfig(text);
  if (!located) return false;
  const file = located.files.at(-1);
  const why = located.fragment ? "it is only a part of queues.yaml" : located.template && "it is a template";
  // The last is the one that is checked, so a whole file goes after the others.
  contents.configs[file ? "push" : "unshift"]({ name, text });
  contents.parts.push({
    ...NO_EVIDENCE,
    sources: [{ kind: "config", name }],
    gaps: why ? [{ what: `the queue configuration in ${name}`, why }] : [],
    storedConfig: file && { text: file.text },
  });
  return true;
}

/**
 * A file with nothing but configuration in it is checked whole, so that none of its lines is passed over. Of two such
 * files the later is checked, unless the scheduler would prefer the earlier.
 */
export function takeConfigFile(contents: Contents, name: string, text: string): void {
  const storedIn = (file: string): Evidence | undefined =>
    contents.parts.find(({ sources, storedConfig, pods }) => sources[0]?.name === file && storedConfig && !pods);
  const rankOf = (file: string): number =>
    Number(storedIn(file)?.storedConfig?.configMap?.name === CONFIGS_MAP) - Number(!storedIn(file));
  const others = contents.configs.filter((config) => config.name !== name);
  const rival = others.at(-1)?.name;
  const yields = rival !== undefined && rankOf(rival) > rankOf(name);
  contents.configs = yields ? [{ name, text }, ...others] : [...others, { name, text }];
  if (rival === undefined || !storedIn(rival) || !storedIn(name)) return;
  const [taken, skipped] = yields ? [rival, name] : [name, rival];
  const message = `${skipped} holds a queues.yaml too, and I took the one in ${taken}. Send it alone to have it checked.`;
  contents.problems.push({ name: skipped, message });
}
