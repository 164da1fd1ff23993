import type { types, webApi } from "@slack/bolt";
import type { Logger } from "pino";
import type { Chart } from "../model/chart.ts";
import {
  type Delivery,
  type EarlierMessage,
  type FetchedFile,
  type FileRef,
  type Form,
  type Occasion,
  type OutgoingFile,
  type Place,
  type Replier,
  type Reply,
  saying,
} from "../model/conversation.ts";
import { note } from "../model/parts.ts";
import { chartAltText, chartToPng } from "../render/picture.ts";
import { askedBlock } from "./blocks.ts";
import type { Channels } from "./channels.ts";
import type { Downloads } from "./downloads.ts";
import { readAppMessage, readMessage } from "./incoming.ts";
import { formToModal } from "./modal.ts";
import { type Page, toPages } from "./pages.ts";
import {
  type Destination,
  postEphemeral,
  postMessage,
  postToResponseUrl,
  type Send,
  sendPages,
  updateMessage,
} from "./send.ts";
import { upload } from "./uploads.ts";
import { isRefusal, orLater, refusalOf } from "./web-api.ts";

export interface Workspace {
  client: webApi.WebClient;
  botUser: string;
  downloads: Downloads;
  channels: Channels;
  log: Logger;
}

const MAY_NOT_POST = /^(?:not_in_channel|channel_not_found|is_archived|user_not_in_channel|restricted_action.*)$/;
const URL_SPENT = /used_url|expired_url/;
/** Of the five that it takes, one may have gone to word of progress. */
const RESPONSE_URL_POSTS = 4;
const MOST_EARLIER_MESSAGES = 200;

const INVITE = "Invite me to the channel, or write to me directly";
const NOT_A_MEMBER = note(`Only you see this, as I may not post here. ${INVITE}, for threads and files.`);

export class SlackReplier implements Replier {
  readonly #slack: Workspace;
  readonly #place: Place;
  readonly #user: string;
  readonly #occasion: Occasion;
  /** The message that this replier's first post made the root of a thread. */
  #ownRoot: string | undefined;

  constructor(slack: Workspace, place: Place, user: string, occasion: Occasion = { atTopLevel: false }) {
    this.#slack = slack;
    this.#place = { ...place };
    this.#user = user;
    this.#occasion = occasion;
  }

  async post(reply: Reply, delivery: Delivery): Promise<string | undefined> {
    try {
      return await sendPages(toPages(reply, this.#thread ? [] : this.#heading), this.#poster(delivery));
    } catch (error) {
      if (!isRefusal(error, MAY_NOT_POST)) throw error;
      await this.#respond(toPages({ ...reply, parts: [...reply.parts, ...NOT_A_MEMBER] }), delivery);
      return undefined;
    }
  }

  async update(messageId: string, reply: Reply, delivery: Delivery): Promise<string | undefined> {
    const post = this.#poster(delivery);
    const isRoot = this.#thread === undefined;
    let updated = false;
    try {
      const send: Send = async (page, step) => {
        if (updated) return post(page, step);
        await updateMessage(this.#slack.client, this.#place.channel, messageId, page);
        if (isRoot) this.#ownRoot = messageId;
        updated = true;
        return messageId;
      };
      return await sendPages(toPages(reply, isRoot ? this.#heading : []), send, "more");
    } catch (error) {
      if (!isRefusal(error, /^(?:message_not_found|cant_update_message|edit_window_closed)$/)) throw error;
      return this.post(reply, delivery);
    }
  }

  file({ content, ...file }: OutgoingFile, delivery: Delivery): Promise<boolean> {
    return upload(this.#slack, this.#destination, { ...file, bytes: () => Buffer.from(content) }, delivery);
  }

  async picture(chart: Chart, delivery: Delivery): Promise<void> {
    const file = {
      name: chart.kind === "timeline" ? "timeline.png" : "queues.png",
      bytes: () => chartToPng(chart),
      altText: chartAltText(chart),
    };
    await upload(this.#slack, this.#destination, file, delivery);
  }

  /** Its successor, `agents.sessions.setStatus`, takes no text and is only for apps that are declared as agents. */
  async showStatus(text: string): Promise<boolean> {
    if (!this.#thread) return false;
    const status = text && `is ${text.charAt(0).toLowerCase()}${text.slice(1)}`;
    const shown = { channel_id: this.#place.channel, thread_ts: this.#thread, status };
    // Without a message of ours, Slack rotates its own, such as "Generating response…".
    return this.#slack.client.assistant.threads
      .setStatus({ ...shown, loading_messages: text ? [text] : undefined })
      .then(
        () => true,
        () => false,
      );
  }

  async private(reply: Reply, delivery: Delivery): Promise<void> {
    const { client } = this.#slack;
    const { channel, kind } = this.#place;
    const to = this.#occasion.atTopLevel ? { channel } : this.#destination;
    const pages = toPages(reply);
    try {
      // A direct message is private already, and outlasts an ephemeral one.
      await sendPages(
        pages,
        kind === "direct" ? postMessage(client, to, delivery) : postEphemeral(client, to, this.#user, delivery),
      );
    } catch (error) {
      if (!isRefusal(error, MAY_NOT_POST)) throw error;
      await this.#respond(pages, delivery);
    }
  }

  async direct(): Promise<Replier> {
    return new SlackReplier(this.#slack, { channel: await this.#directChannel(), kind: "direct" }, this.#user);
  }

  async openForm(form: Form): Promise<boolean> {
    const { triggerId } = this.#occasion;
    if (!triggerId) return false;
    const opening = this.#slack.client.views.open({ trigger_id: triggerId, view: formToModal(form, this.#place) });
    return opening.then(
      () => true,
      // It opened before a crash.
      (error) => refusalOf(error) === "exchanged_trigger_id",
    );
  }

  isShared(): Promise<boolean | undefined> {
    return this.#slack.channels.isShared(this.#place.channel);
  }

  async lookUp(): ReturnType<Replier["lookUp"]> {
    const { channel, kind } = this.#place;
    // A command can also be typed between two people, where the bot has no place.
    if (kind === "direct") return { externallyShared: false, mayPost: channel === (await this.#directChannel()) };
    return this.#slack.channels.lookUp(channel);
  }

  fetchFile(file: FileRef): Promise<FetchedFile> {
    return this.#slack.downloads.fetch(file);
  }

  /** One try only: some installs may make this call once a minute. */
  async earlierMessages(): Promise<EarlierMessage[] | undefined> {
    const { client, botUser } = this.#slack;
    if (!this.#thread) return [];
    const thread = { channel: this.#place.channel, ts: this.#thread, limit: MOST_EARLIER_MESSAGES };
    const history = await client.conversations.replies(thread).catch(() => undefined);
    return history?.messages?.flatMap(
      (message) => readMessage(message, botUser) ?? readAppMessage(message, botUser) ?? [],
    );
  }

  get #thread(): string | undefined {
    return this.#place.thread ?? this.#ownRoot;
  }

  get #destination(): Destination {
    return { channel: this.#place.channel, thread_ts: this.#thread };
  }

  get #heading(): types.KnownBlock[] {
    const { command } = this.#occasion;
    return command && this.#place.kind === "channel" ? [askedBlock(this.#user, command)] : [];
  }

  /** A long root continues in its thread, except in a direct message, where all of it should be in sight. */
  #poster(delivery: Delivery): Send {
    const first = this.#destination;
    return async (page, step) => {
      const to = this.#place.kind === "direct" ? first : this.#destination;
      const id = await postMessage(this.#slack.client, to, delivery)(page, step);
      if (!this.#thread) this.#ownRoot = id;
      return id;
    };
  }

  async #directChannel(): Promise<string> {
    const { channel } = await orLater(this.#slack.client.conversations.open({ users: this.#user }));
    return channel?.id ?? this.#user;
  }

  /** Where the bot may not post. Access was granted for the channel, so a direct message only says that much. */
  async #respond(pages: Page[], delivery: Delivery): Promise<void> {
    const { responseUrl } = this.#occasion;
    if (responseUrl) {
      const cutOff = toPages(saying(`Slack lets me say no more here. ${INVITE}, for the whole answer.`));
      const shown = pages.length > RESPONSE_URL_POSTS ? [...pages.slice(0, RESPONSE_URL_POSTS - 1), ...cutOff] : pages;
      try {
        await sendPages(shown, postToResponseUrl(responseUrl, delivery), "response");
        return;
      } catch (error) {
        if (!isRefusal(error, URL_SPENT)) throw error;
      }
    }
    const to = { channel: await this.#directChannel() };
    const notice = saying(`I have an answer for you, but may not post where you asked. ${INVITE}, and ask again.`);
    await sendPages(toPages(notice), postMessage(this.#slack.client, to, delivery), "notice");
  }
}
