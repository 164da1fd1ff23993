import { SPARK_LOG } from "../text/identify.ts";
import { LEVEL } from "./starts.ts";

// Between two columns: a tab, the same escaped by JSON wrappers, or what mail leaves of one.
const GAP = String.raw`(?:[\s>]|\\{1,8}t|\\u0009){1,24}`;

const LOG4J = new RegExp(
  String.raw`\d\d:\d\d:\d\d,\d{3}${GAP}${LEVEL}${GAP}(?:\[[^\]\n]{1,80}\]${GAP})?[\w.$]{1,200}(?::| \()`,
);

const SIGNS_OF_A_LOG: readonly RegExp[] = [
  new RegExp(String.raw`${LEVEL}${GAP}(?:[a-z][\w.]{0,60}${GAP})?[\w.@-]{1,60}\\?/[\w.-]{1,60}\.go:\d`),
  new RegExp(String.raw`\d\d:\d\d:\d\d\.\d{3}(?:Z|[+-]\d{4})${GAP}${LEVEL}${GAP}`),
  /"caller\\*": ?\\*"[\w.@/-]{1,120}\.go:\d/,
  // kubectl writes klog too, from these files.
  /[IWEF]\d{4} \d\d:\d\d:\d\d\.\d{6}\s+\d+\s(?!(?:portforward|memcache|cached_discovery|round_trippers|loader|helpers|proxy_server)\.go)[\w.-]{1,60}\.go:\d+\]/,
  /goroutine \d+ \[[\w ,.()]{1,60}\]:/,
  /(?:^|\n)[> ]{0,8}(?:panic: (?:runtime error|dispatcher)|fatal error: concurrent map|POTENTIAL DEADLOCK:)/,
  LOG4J,
  /\d{4}\/\d\d\/\d\d \d\d:\d\d:\d\d Starting yunikorn-web/,
];

// These can quote log lines: a container's termination message, a ConfigMap, an event.
const SIGNS_OF_ANOTHER_KIND: readonly RegExp[] = [
  /^\s*\{\s*"(?:apiVersion|kind)"\s*:/,
  /^(?:---\s*)?(?:apiVersion|kind): /,
  /^Name: +\S+\r?\n(?:Namespace|Roles): /,
];

/** Whether the start of a file, or a pasted message, holds log lines in any layout or wrapper that can be read. */
export function looksLikeLog(head: string): boolean {
  const afterPrompt = head.replace(/^\s*(?:[^\n]{0,80}kubectl [^\n]*\n)?/, "");
  if (SIGNS_OF_ANOTHER_KIND.some((sign) => sign.test(afterPrompt))) return false;
  const signs = SPARK_LOG.test(head) ? SIGNS_OF_A_LOG.filter((sign) => sign !== LOG4J) : SIGNS_OF_A_LOG;
  return signs.some((sign) => sign.test(head));
}
