import type { types } from "@slack/bolt";
import type { Part } from "../model/answer.ts";
import { list, note, paragraph, verdict } from "../model/parts.ts";
import { partToBlock, plainText } from "./blocks.ts";

const HOME: Part[] = [
  ...verdict("Ask about a pod"),
  ...list(undefined, [
    "`/yunikorn why-pending namespace/pod` names the cause and a fix.",
    "`/yunikorn why-pending` groups everything that waits by cause.",
  ]),
  ...verdict("Or bring what you have"),
  ...paragraph(
    "Mention me, or write to me under Messages, with a question, a scheduler log, a state dump, the output of `kubectl describe pod` or a queues.yaml. What you add to a thread builds on what is already there.",
  ),
  ...paragraph("`/yunikorn help` shows every command."),
  ...note("I only read clusters, keep no uploads, and send no mail until you have approved its text."),
];

export function homeView(): types.HomeView {
  return {
    type: "home",
    blocks: [{ type: "header", text: plainText("YuniKorn troubleshooting") }, ...HOME.map(partToBlock)],
  };
}
