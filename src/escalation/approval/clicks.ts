import type { Click, Requester } from "../../model/case.ts";
import { type Reply, saying } from "../../model/conversation.ts";
import { InputError } from "../../model/input-error.ts";
import { ACTIONS, attemptKey } from "../actions.ts";
import { isFirstMail, type Mail, type MailContext, nameOf } from "../context.ts";
import type { Draft } from "../draft/draft.ts";
import { reportPrivately, vulnerabilitySign } from "../draft/vulnerability.ts";
import { handOver } from "../sending/hand-over.ts";
import { closePrompt, revise } from "./drafting.ts";
import { stateOf } from "./listing.ts";
import { formOf } from "./preview.ts";
import { maySend, refuseOverLimit, refuseSecondMail, WHO_MAY_SEND } from "./rules.ts";

const APPROVED = "Approved. What becomes of it will show in the thread.";

function approve(context: MailContext, requester: Requester, mail: Mail, draft: Draft): undefined {
  const { escalations, mails, now } = context;
  const sign = vulnerabilitySign(draft);
  if (sign) throw new InputError(reportPrivately(sign));
  if (!maySend(context, requester.user, escalations.get(mail.escalation).asker)) throw new InputError(WHO_MAY_SEND);
  context.atomically(() => {
    if (isFirstMail(mail)) refuseSecondMail(context, mail.escalation);
    refuseOverLimit(context, mail);
    mails.change(mail.key, ["draft"], { state: "queued", approvedAt: now(), changedAt: now(), dueAt: now() });
    escalations.touch(mail.escalation, now());
    closePrompt(context, mail, APPROVED);
  });
}

async function actOnDraft(
  context: MailContext,
  requester: Requester,
  { action, values }: Click,
  mail: Mail,
  draft: Draft,
): Promise<Reply | undefined> {
  switch (action) {
    case ACTIONS.approve:
      return approve(context, requester, mail, draft);
    case ACTIONS.edit:
      return (await requester.openForm(formOf(mail, draft)))
        ? undefined
        : saying("Slack did not open the form. Please press the button again.");
    case ACTIONS.save:
      return revise(context, requester, mail, draft, values);
    case ACTIONS.cancel:
      context.mails.removeDraft(mail.key);
      return closePrompt(context, mail, "Cancelled. Nothing was sent.");
  }
}

/** After a refusal, or a try whose end is unknown. */
async function decide(context: MailContext, { action, key }: Click, mail: Mail): Promise<undefined> {
  const { mails, tell, now } = context;
  if (key !== attemptKey(mail) || (mail.state !== "unknown" && mail.state !== "failed")) {
    throw new InputError(`That has been decided. The ${nameOf(mail)} is ${stateOf(mail)}.`);
  }
  if (action === ACTIONS.take) return handOver(context, mail, mail.state);
  context.atomically(() => {
    if (action === ACTIONS.sendAgain) {
      if (mail.state === "failed" && isFirstMail(mail)) refuseSecondMail(context, mail.escalation);
      mails.change(mail.key, [mail.state], { state: "queued", changedAt: now(), dueAt: now() });
    } else if (action === ACTIONS.leave) {
      mails.change(mail.key, ["unknown"], { state: "submitted" });
      tell(mail.escalation, { reply: saying(`I will not send the ${nameOf(mail)} again.`) });
    }
  });
}

export async function act(context: MailContext, requester: Requester, click: Click): Promise<Reply | undefined> {
  const [key = "", attempt] = click.key.split(":");
  const mail = context.mails.get(key);
  if (!mail) {
    // An edit that is done again after a crash finds its old draft gone.
    if (context.mails.madeBy(requester.id, requester.user)) return undefined;
    throw new InputError(
      "That draft was replaced or cancelled, and was not sent. Use the newest, or say `escalate` in the thread.",
    );
  }
  const mayDecide = attempt !== undefined && context.settings.maintainers.includes(requester.user);
  if (requester.user !== mail.author && !mayDecide) {
    throw new InputError("Only the person who approved that mail, or a maintainer of this bot, can decide on it.");
  }
  if (attempt !== undefined) return decide(context, click, mail);
  if (mail.state === "draft" && mail.draft) return actOnDraft(context, requester, click, mail, mail.draft);
  if (click.action === ACTIONS.approve) return closePrompt(context, mail, APPROVED);
  throw new InputError(`It is too late for that: the ${nameOf(mail)} is ${stateOf(mail)}.`);
}
