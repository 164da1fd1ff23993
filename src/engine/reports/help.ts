import { type Answer, plainAnswer } from "../../model/answer.ts";
import { list } from "../../model/parts.ts";

export function help(commands: string[]): Answer {
  return plainAnswer(
    "answered",
    { kind: "verdict", text: "I find out why Apache YuniKorn does not schedule a pod, and what would fix it." },
    ...list("Type any of these after /yunikorn, or after a mention of me:", commands),
    "With a mention, you can also paste or upload a scheduler log, a state dump, `kubectl describe pod` or a manifest. Evidence adds up in a thread. There, ask more in your own words (an example, where it goes, who holds the queue, that it did not work), or say:",
    {
      kind: "list",
      items: [
        "`details`, `what about the other pod?`, `check again`, `we're on 1.4`",
        "`tell me when it starts`, `stop watching`",
        "`escalate` to draft a mail to the developers, `escalations` to list them",
        "`solved`, `not helpful`, `forget this thread`",
      ],
    },
    { kind: "note", text: "`clusters` lists what I may read for you here. I never change a cluster." },
  );
}
