import { saying } from "../../model/conversation.ts";
import { button } from "./controls.ts";
import { wordsOf } from "./deliver.ts";
import type { Recalled } from "./recall.ts";
import type { Turn } from "./turn.ts";
import type { TurnResult } from "./turn-result.ts";

/** Solved, or Not helpful. */
export function rate(turn: Turn, basis: Recalled, verdict: "solved" | "not-helpful"): TurnResult {
  const { services, request, thread } = turn;
  const { feedback, threads } = services.store;
  const rule = basis.answer.findings[0]?.rule;
  const question = wordsOf(basis.question);
  const isNews = feedback.record({
    answer: basis.key,
    user: request.user,
    verdict,
    question,
    rule,
    at: services.now(),
  });
  const audience = isNews ? "everyone" : "asker";
  if (verdict === "solved") {
    threads.setState(thread.key, "solved");
    return { audience, reply: saying("Marked as solved.") };
  }
  if (thread.state === "solved") threads.setState(thread.key, "open");
  const text =
    "Sorry about that. I have noted it for those who write my answers. Send the exact error or more evidence, or escalate: I draft a mail to the developers, and nothing goes out until you approve it.";
  return { audience, reply: saying(text, [button("escalate", basis)]) };
}
