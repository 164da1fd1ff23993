import type { Prediction } from "../../knowledge/classifier.ts";
import { type Knowledge, ownEntriesOf } from "../../knowledge/knowledge.ts";
import { questionsIn } from "../../knowledge/questions-in.ts";
import { rankEntries, SURE } from "../../knowledge/rank-entries.ts";
import { isCovered, readRoute } from "../../knowledge/read-route.ts";
import type { RouteKind } from "../../knowledge/schema/examples.ts";
import { statedUpgrade } from "../../knowledge/stated-release.ts";
import { largestFirst } from "../../model/collections.ts";
import type { Question, Route } from "../../model/question.ts";
import { NEWEST_RELEASE, parseRelease } from "../../model/release.ts";
import { spanWordsIn } from "../../model/span.ts";
import type { Target } from "../../model/target.ts";
import { FAINT, LIKELY, PLAIN } from "../chances.ts";
import { targetNamedIn } from "./targets.ts";

/** Past this, a message tells of a trouble of its own, and a question in it is about that. */
const LONGEST_ROUTED = 300;

/** A pod for certain, where `half-empty` may be a word. */
function namesPod({ name }: Target): boolean {
  return name !== undefined && /\d/.test(name);
}

/** A name after "in" is a namespace, and one after "of" an application. */
function preemptions(words: string, { name, ...place }: Target): Question {
  const before = name && words.slice(0, words.indexOf(name)).match(/\w+/g)?.at(-1)?.toLowerCase();
  if (before !== "in" && (before === "of" || namesPod({ name }))) return { kind: "story", target: { name, ...place } };
  const target = before === "in" ? { namespace: name?.toLowerCase(), ...place } : place;
  return { kind: "preemptions", when: spanWordsIn(words), target };
}

/** Nothing where the words name one pod and the kind is about all of them: its diagnosis says more. */
const QUESTIONS: Record<RouteKind, (words: string, target: Target) => Question | false> = {
  guarantees: (_, target) => !namesPod(target) && { kind: "guarantees", queue: target.queue },
  usage: (text) => ({ kind: "usage", text }),
  user: (text) => ({ kind: "usage", text, isOfOne: true }),
  idle: (text, target) => !namesPod(target) && { kind: "idle", text },
  line: (_, target) => ({ kind: "line", target }),
  "restart-check": () => ({ kind: "restart-check" }),
  "upgrade-check": (words) => ({
    kind: "restart-check",
    upgradeTo:
      statedUpgrade(words)?.to ??
      parseRelease(/\b(?:to|for|against|out) \D{0,20}[\d.]+/.exec(words)?.[0]) ??
      NEWEST_RELEASE,
  }),
  health: (_, target) => !namesPod(target) && { kind: "health" },
  queue: (_, { queue }) => queue !== undefined && { kind: "queue", queue },
  "why-pending": (_, target) => ({ kind: "why-pending", target }),
  story: (_, target) => ({ kind: "story", target }),
  changes: (words) => ({ kind: "changes", when: spanWordsIn(words) }),
  preemptions,
  general: () => false,
};

/** Kinds that lie close, as `usage` and `user` do, share their likelihood, so it counts for the likeliest of them. */
function likeliestIn(knowledge: Knowledge, words: string): Prediction<RouteKind> {
  const [best, next] = readRoute(knowledge, words).filter(({ kind }) => kind !== "general");
  return { kind: best?.kind ?? "general", probability: (best?.probability ?? 0) + (next?.probability ?? 0) };
}

/** The search settles a doubt. It also finds an operator's own entries, which the build had no chance to learn from. */
function asksForEntry(knowledge: Knowledge, words: string, isInDoubt: boolean): boolean {
  const own = ownEntriesOf(knowledge);
  const [best] = isInDoubt || own.length > 0 ? rankEntries(knowledge, words) : [];
  if (!best || best.probability < SURE || isCovered(knowledge, best.id)) return false;
  return isInDoubt || own.some(({ id }) => id === best.id);
}

/** The question about the cluster that prose stands for, if it does. */
export function routeOf(knowledge: Knowledge, words: string, namespace?: string): Route | undefined {
  if (words.length > LONGEST_ROUTED) return undefined;
  // A greeting or a line of background weakens the question beside it, so each sentence is tried too.
  const sentences = questionsIn(words).flatMap((part) => part.split(/(?<=[.!])\s+/));
  const asked = sentences.length > 1 ? sentences.filter((one) => one.endsWith("?")) : [];
  const parts = asked.map((one) => likeliestIn(knowledge, one)).filter(({ probability }) => probability >= PLAIN);
  const whole = likeliestIn(knowledge, words);
  const [best = whole] = largestFirst([whole, ...parts], ({ probability }) => probability);
  const question = best.probability >= FAINT && QUESTIONS[best.kind](words, targetNamedIn(words, namespace));
  if (!question || asksForEntry(knowledge, words, best.probability < LIKELY)) return undefined;
  return { question, isSure: whole.probability >= PLAIN };
}
