import type { webApi } from "@slack/bolt";
import type { Logger } from "pino";
import type { Delivery } from "../model/conversation.ts";
import { TryLater } from "../model/try-later.ts";
import type { Destination } from "./send.ts";
import { orLater, postTo, unlessRefused } from "./web-api.ts";

/** Gives false if Slack refuses it. Each file has words that stand without it, so that is only logged. */
export async function upload(
  { client, log }: { client: webApi.WebClient; log: Logger },
  to: Destination,
  file: { name: string; title?: string; bytes: () => Promise<Buffer> | Buffer; altText?: string },
  delivery: Delivery,
): Promise<boolean> {
  const { name, title = name, altText } = file;
  async function store(): Promise<string | undefined> {
    const body = await file.bytes();
    const { upload_url: url = "", file_id: id } = await orLater(
      client.files.getUploadURLExternal({ filename: name, length: body.length, alt_txt: altText }),
    );
    await orLater(postTo(url, { body }));
    return id;
  }
  async function share(id: string): Promise<string> {
    const place = to.thread_ts ? { channel_id: to.channel, thread_ts: to.thread_ts } : { channel_id: to.channel };
    await orLater(client.files.completeUploadExternal({ ...place, files: [{ id, title }] }));
    return id;
  }
  async function findShared(id: string): Promise<string | undefined> {
    const info = await unlessRefused(client.files.info({ file: id }));
    return Object.keys(info?.file?.shares ?? {}).length > 0 ? id : undefined;
  }

  try {
    // Nobody sees a file until it is shared, so storing it twice does no harm.
    const id = await delivery.once(`store ${name}`, store);
    if (id !== undefined)
      await delivery.once(
        `share ${name}`,
        () => share(id),
        () => findShared(id),
      );
    return true;
  } catch (error) {
    if (error instanceof TryLater) throw error;
    log.warn({ err: error }, "a file could not be uploaded");
    return false;
  }
}
