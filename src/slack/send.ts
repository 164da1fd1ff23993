import type { webApi } from "@slack/bolt";
import type { Delivery } from "../model/conversation.ts";
import { type Page, toPlainPages } from "./pages.ts";
import { isRefusal, orLater, postTo, unlessRefused } from "./web-api.ts";

/** Sends one message, and gives its id if it has one. `step` tells it from the others of its reply. */
export type Send = (page: Page, step: string) => Promise<string | undefined>;

export interface Destination {
  channel: string;
  thread_ts?: string;
}

const AS_TEXT = { parse: "none", mrkdwn: false, unfurl_links: false, unfurl_media: false } as const;
const BLOCK_REFUSALS =
  /^(?:invalid_blocks|invalid_blocks_format|invalid_attachments|msg_blocks_too_long|msg_too_long)$/;
/** Allows for Slack's clock differing from ours, and for a call that it took its time over. */
const SLACK_SECONDS = 120;

/** Slack has no key against double posts, so a post carries a mark by which it can be found in the history. */
export function postMessage(client: webApi.WebClient, to: Destination, delivery: Delivery): Send {
  async function find(mark: string, triedAt: number): Promise<string | undefined> {
    const at = (seconds: number): string => (triedAt / 1000 + seconds).toFixed(6);
    const span = { channel: to.channel, oldest: at(-SLACK_SECONDS), latest: at(SLACK_SECONDS), limit: 999 };
    const history = await unlessRefused<{ messages?: Array<{ ts?: string; blocks?: Array<{ block_id?: string }> }> }>(
      to.thread_ts ? client.conversations.replies({ ...span, ts: to.thread_ts }) : client.conversations.history(span),
    );
    return history?.messages?.find((message) => message.blocks?.[0]?.block_id === mark)?.ts;
  }
  return ({ text, blocks }, step) =>
    delivery.once(
      step,
      async (mark) => {
        const marked = blocks.map((block, index) => (index === 0 ? { ...block, block_id: mark } : block));
        return (await orLater(client.chat.postMessage({ ...to, ...AS_TEXT, text, blocks: marked }))).ts;
      },
      find,
    );
}

export async function updateMessage(client: webApi.WebClient, channel: string, ts: string, page: Page): Promise<void> {
  await orLater(client.chat.update({ channel, ts, ...AS_TEXT, text: page.text, blocks: page.blocks }));
}

export function postEphemeral(client: webApi.WebClient, to: Destination, user: string, delivery: Delivery): Send {
  return ({ text, blocks }, step) =>
    delivery.once(
      step,
      async () => void (await orLater(client.chat.postEphemeral({ ...to, user, ...AS_TEXT, text, blocks }))),
    );
}

export function postToResponseUrl(url: string, delivery: Delivery): Send {
  return ({ text, blocks }, step) => {
    const body = JSON.stringify({ response_type: "ephemeral", replace_original: false, ...AS_TEXT, text, blocks });
    const headers = { "content-type": "application/json" };
    return delivery.once(step, async () => void (await orLater(postTo(url, { headers, body }))));
  };
}

/** Sends pages in order and gives the first id. One whose blocks are refused goes again as plain text. */
export async function sendPages(pages: Page[], send: Send, name: string = ""): Promise<string | undefined> {
  const ids: Array<string | undefined> = [];
  for (const [number, page] of pages.entries()) {
    const step = `${name}${number}`;
    try {
      ids.push(await send(page, step));
    } catch (error) {
      if (!isRefusal(error, BLOCK_REFUSALS)) throw error;
      for (const [part, plain] of toPlainPages(page).entries()) ids.push(await send(plain, `${step}-plain${part}`));
      const controls = page.blocks.filter((block) => block.type === "actions");
      // The words are out. If it was the buttons that Slack refused, the reply stands without them.
      if (controls.length > 0)
        ids.push(await unlessRefused(send({ text: "…", blocks: controls, parts: [] }, `${step}-controls`)));
    }
  }
  return ids[0];
}
