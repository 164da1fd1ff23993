import { isScalar, type Scalar, visit } from "yaml";
import type { Release } from "../../model/release.ts";
import { type ConfigCheck, checkConfig } from "../../queue-config/check-config.ts";
import { describeChange } from "../../queue-config/describe-change.ts";
import { endOf, startOf } from "../../queue-config/edit/splices.ts";
import { editConfig } from "../../queue-config/edit-config.ts";
import { textOf } from "../../queue-config/go-scalar.ts";
import type { ConfigProblem, Replacement } from "../../queue-config/problem.ts";

export interface Mended {
  text: string;
  /** `line` is absent where a change is not one line's. */
  changes: Array<{ line?: number | undefined; said: string }>;
  /** Blockers and warnings that only the owner can settle, by the lines of the text as it was given. */
  left: ConfigProblem[];
}

/** Each try reads the whole file again. */
const MOST_TRIES = 150;

interface Attempt {
  text: string;
  said: string;
}

function scalarsOn({ source }: ConfigCheck, line: number | undefined, { of, written }: Replacement): Scalar[] {
  const found: Scalar[] = [];
  visit(source.top ?? null, (key, node) => {
    const isOfKind = (key === "key") === (of === "key");
    if (isScalar(node) && isOfKind && textOf(node) === written && source.lineOf(node) === line) found.push(node);
  });
  return found;
}

function* syntaxAttempts(text: string): Generator<Attempt> {
  const starred = text.replace(/(?<=[:[,-] ?)\*(?=[ \t]*(?:[,\]#]|\r?$))/gm, '"*"');
  if (starred !== text) yield { text: starred, said: "put each `*` in quotes" };
  for (const width of [2, 4, 8]) {
    const spaced = text.replace(/^[ \t-]*\t/gm, (margin) => margin.replaceAll("\t", " ".repeat(width)));
    if (spaced !== text) yield { text: spaced, said: "indented with spaces in place of tabs" };
  }
}

function* attemptsAt(check: ConfigCheck, { line, replacement }: ConfigProblem): Generator<Attempt> {
  const { text } = check.source;
  if (!check.file) return yield* syntaxAttempts(text);
  if (!replacement) return;
  for (const node of scalarsOn(check, line, replacement)) {
    const [from, to, { by }] = [startOf(node), endOf(node), replacement];
    const written = text.slice(from, to);
    if (by !== written)
      yield { text: text.slice(0, from) + by + text.slice(to), said: `\`${written}\` is now \`${by}\`` };
  }
}

const faultsOf = ({ problems }: ConfigCheck): ConfigProblem[] => problems.filter(({ severity }) => severity !== "info");
const keyOf = ({ line, message }: ConfigProblem): string => `${line} ${message}`;

/** Whether a try settled the problem, and did not only trade it for another of the same rule on that line. */
function settles(before: ConfigCheck, after: ConfigCheck, problem: ConfigProblem): boolean {
  const alike = (check: ConfigCheck): number =>
    check.problems.filter(({ rule, line }) => rule === problem.rule && line === problem.line).length;
  const isGone = after.problems.every((one) => keyOf(one) !== keyOf(problem));
  if (!before.file) return after.file !== undefined || (isGone && /\*/.test(after.source.text));
  return isGone && after.file !== undefined && alike(after) < alike(before);
}

/** Makes each of the checker's corrections that leaves nothing to choose, in the text itself, and checks it again. */
export function mendConfig(text: string, release: Release): Mended {
  let check = checkConfig(text, release);
  let tries = 0;
  const changes: Mended["changes"] = [];
  const tried = new Set<string>();
  const nextProblem = (): ConfigProblem | undefined => {
    const open = faultsOf(check).filter((one) => !tried.has(keyOf(one)));
    // How an amount is spelt depends on its resource, so names come first.
    return open.find(({ rule }) => rule === "config-resource-name") ?? open[0];
  };
  for (let problem = nextProblem(); problem && tries < MOST_TRIES; problem = nextProblem()) {
    tried.add(keyOf(problem));
    for (const attempt of attemptsAt(check, problem)) {
      tries++;
      const after = checkConfig(attempt.text, release);
      if (!settles(check, after, problem)) continue;
      changes.push({ line: check.file && problem.line, said: attempt.said });
      check = after;
      break;
    }
  }
  changes.sort((left, right) => (left.line ?? 0) - (right.line ?? 0));
  const raised = check.file && editConfig(check, [], release);
  if (!raised) return { text: check.source.text, changes, left: faultsOf(check) };
  const remedies = raised.changes.map((change) => ({ said: describeChange(change) }));
  const left = faultsOf(check).filter(({ severity }) => severity !== "blocker");
  return { text: raised.text, changes: [...changes, ...remedies], left };
}
