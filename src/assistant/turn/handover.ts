import type { CaseFacts } from "../../model/answer.ts";
import type { Case, CaseTurn, Escalator, Requester } from "../../model/case.ts";
import { distinct } from "../../model/collections.ts";
import type { Reply } from "../../model/conversation.ts";
import { InputError } from "../../model/input-error.ts";
import { paragraph } from "../../model/parts.ts";
import { counted } from "../../model/phrases.ts";
import type { KeptAnswer } from "../../store/answers.ts";
import type { KeptMessage } from "../../store/threads.ts";
import { mayTakeAway, withoutFollowUps } from "./recall.ts";
import type { Turn } from "./turn.ts";
import { apologise, type TurnResult } from "./turn-result.ts";

const NO_MAIL =
  "I cannot draft mail here. Write to dev@yunikorn.apache.org, which is public; `yunikorn-bot draft-mail` prints a redacted draft.";

/** The newest word on each fact wins, but every private name that any answer met is still to be masked. */
function joinedFacts(all: CaseFacts[]): CaseFacts {
  const stated = all.flatMap((facts) => Object.entries(facts).filter(([, value]) => value !== undefined));
  const names = (kind: "users" | "groups" | "nodes"): string[] =>
    distinct(all.flatMap(({ privateNames }) => privateNames?.[kind] ?? []));
  return {
    ...Object.fromEntries(stated),
    privateNames: { users: names("users"), groups: names("groups"), nodes: names("nodes") },
    evidenceKinds: distinct(all.flatMap(({ evidenceKinds }) => evidenceKinds ?? [])),
  };
}

/** An answer follows the last message that it read, or else the answer before it. */
function turnsOf(asker: string, messages: KeptMessage[], answers: KeptAnswer[]): CaseTurn[] {
  const turns = messages.map(({ user, words, textWithPaste }): CaseTurn[] => {
    const said = textWithPaste ?? words;
    return user === asker && said !== "" ? [{ said }] : [];
  });
  const opening: CaseTurn[] = [];
  let at = -1;
  for (const { request, sources, answer } of answers) {
    const own = messages.findLastIndex(({ id }) => id === request || sources.includes(id));
    at = Math.max(at, own);
    (turns[at] ?? opening).push({ answer });
  }
  return [...opening, ...turns.flat()];
}

function caseOf(turn: Turn): { theCase: Case; withheld: number } {
  const { services, request, thread } = turn;
  const { threads, feedback } = services.store;
  const recalled = withoutFollowUps(turn.answers);
  const answers = recalled.filter((one) => mayTakeAway(services, request, one));
  const theCase: Case = {
    key: thread.key,
    place: { ...request.place, thread: thread.root },
    asker: thread.asker,
    turns: turnsOf(thread.asker, threads.messages(thread.key), answers),
    facts: joinedFacts([{ release: thread.release }, ...answers.map(({ answer }) => answer.facts)]),
    unhelpful: feedback.isUnhelpful(thread.key),
  };
  return { theCase, withheld: recalled.length - answers.length };
}

export async function withEscalator(
  { services, request, replier }: Pick<Turn, "services" | "request" | "replier">,
  work: (escalator: Escalator, requester: Requester) => Promise<Reply | undefined>,
): Promise<TurnResult> {
  try {
    if (!services.escalator) throw new InputError(NO_MAIL);
    const { id, user, place } = request;
    const reply = await work(services.escalator, { id, user, place, openForm: (form) => replier.openForm(form) });
    return { audience: "asker", reply };
  } catch (error) {
    return apologise(services, error, "asker");
  }
}

export function escalate(turn: Turn): Promise<TurnResult> {
  return withEscalator(turn, async (escalator, requester) => {
    const { theCase, withheld } = caseOf(turn);
    if (theCase.turns.length + withheld === 0)
      throw new InputError("There is nothing to escalate yet. Ask me first, and then say `escalate` in that thread.");
    const reply = await escalator.begin(requester, theCase);
    if (withheld === 0) return reply;
    const text = `The draft leaves out ${counted(withheld, "answer")} that I read from the cluster under this channel's grant. Taking that elsewhere needs a grant of your own.`;
    return { parts: [...(reply?.parts ?? []), ...paragraph(text)] };
  });
}

export function replyToList(turn: Turn, text: string): Promise<TurnResult> {
  return withEscalator(turn, (escalator, requester) => escalator.reply(requester, caseOf(turn).theCase, text));
}
