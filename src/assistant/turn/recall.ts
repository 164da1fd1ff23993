import { covers, personalScope } from "../../access/grants.ts";
import { permitFor } from "../../access/permit.ts";
import { type Answer, hasProblems, restsOnEvidence } from "../../model/answer.ts";
import type { Audience, Request } from "../../model/conversation.ts";
import type { KeptAnswer } from "../../store/answers.ts";
import type { Services } from "../services.ts";
import { narrowest } from "./turn-result.ts";

/** An earlier answer that this person may see now. */
export type Recalled = KeptAnswer & { audience: Audience };

/** Judged by today's grants: one that has been withdrawn also closes the answers given under it. */
export function recall({ access }: Services, request: Request, kept: KeptAnswer): Recalled | undefined {
  const { live, privateTo } = kept;
  if (privateTo !== undefined && privateTo !== request.user) return undefined;
  const audience = privateTo === undefined ? "everyone" : "asker";
  if (!live) return { ...kept, audience };
  const permit = permitFor(access, request, { cluster: live.cluster, namespaces: live.scope.namespaces });
  return permit.kind === "granted" ? { ...kept, audience: narrowest(permit.audience, audience) } : undefined;
}

/** Oldest first, and without an answer from an earlier go at this same request. */
export function recallThread(services: Services, request: Request, thread: string): Recalled[] {
  return services.store.answers
    .inThread(thread)
    .flatMap((kept) => (kept.request !== request.id && recall(services, request, kept)) || []);
}

/** Follow-ups only retell the other answers. */
export function withoutFollowUps(recalled: Recalled[]): Recalled[] {
  return recalled.filter(({ question }) => question.kind !== "follow-up");
}

/** Those that a reply to this audience may build on. */
export function shownTo(audience: Audience, recalled: Recalled[]): Recalled[] {
  return recalled.filter((one) => audience === "asker" || one.audience === "everyone");
}

/** A channel's grant covers that channel only, so what leaves it needs the person's own. */
export function mayTakeAway({ access }: Services, request: Request, { live }: Recalled): boolean {
  return !live || covers(personalScope(access, live.cluster, request), live.scope.namespaces);
}

/** Whether an answer was worked out from evidence, and is not an entry's general text. */
export function isComputed(answer: Answer): boolean {
  return restsOnEvidence(answer) || Boolean(answer.facts.pod) || hasProblems(answer);
}
