import { type Command, InvalidArgumentError, Option } from "commander";
import { parseRelease, type Release } from "../model/release.ts";

/** Every flag that a command may have been given. */
export interface Flags {
  json?: boolean;
  verbose?: boolean;
  from?: string[];
  yunikornVersion?: Release;
  live?: boolean;
  kubeconfig?: string;
  context?: string;
  schedulerUrl?: string;
  namespace?: string;
  queue?: string;
  thread?: string;
}

export function releaseArgument(text: string): Release {
  const release = parseRelease(text);
  if (!release) throw new InvalidArgumentError("Give a YuniKorn release, such as 1.6.3.");
  return release;
}

export function repeatedArgument(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function urlArgument(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError("Give a URL, such as http://localhost:9080.");
}

const FLAG_GROUPS = {
  output: () => [
    new Option("--json", "print one JSON object"),
    new Option("-v, --verbose", "also print the details and queue bars"),
  ],
  files: () => [
    new Option("--from <path>", "a file or folder of evidence, or - for standard input; repeat it for more").argParser(
      repeatedArgument,
    ),
  ],
  release: () => [
    new Option("--yunikorn-version <release>", "the release in use, where the evidence does not show it").argParser(
      releaseArgument,
    ),
  ],
  cluster: () => [
    new Option("--live", "read the cluster, even where files or text would be enough"),
    new Option("--kubeconfig <path>", "the kubeconfig file to use"),
    new Option("--context <name>", "the kubeconfig context to use"),
    new Option("--scheduler-url <url>", "the scheduler's REST API (default: through the API server)").argParser(
      urlArgument,
    ),
  ],
  namespace: () => [
    new Option("-n, --namespace <name>", "look only in this namespace"),
    new Option("-A, --all-namespaces", "look in every namespace (the default)"),
  ],
} satisfies Record<string, () => Option[]>;

export type FlagGroup = keyof typeof FLAG_GROUPS;

export function withFlags(command: Command, ...groups: FlagGroup[]): Command {
  for (const option of groups.flatMap((group) => FLAG_GROUPS[group]())) command.addOption(option);
  return command;
}
