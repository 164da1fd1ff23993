import { randomUUID } from "node:crypto";
import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { AT_A_TERMINAL } from "../../access/grants.ts";
import type { FileRef, Replier, Reply, Request } from "../../model/conversation.ts";
import { chartToText } from "../../render/bars.ts";
import { partsForScreen } from "../print.ts";

/** A terminal has one thread. */
export const HERE = { ...AT_A_TERMINAL.place, thread: "chat" };

export function messageHere(text: string, files: FileRef[] = []): Request {
  return { ...AT_A_TERMINAL, kind: "message", id: randomUUID(), place: HERE, addressed: true, text, files };
}

function print({ parts, chart }: Reply): void {
  console.log(`${[partsForScreen(parts), chart ? chartToText(chart) : []].flat().join("\n\n")}\n`);
}

/** Buttons are left out: each has words that do the same. */
export function terminalReplier(onReply: (reply: Reply) => void = print): Replier {
  let posts = 0;
  const show = async (reply: Reply): Promise<void> => void onReply(reply);
  const replier: Replier = {
    post: (reply) => show(reply).then(() => String(++posts)),
    update: (id, reply) => show(reply).then(() => id),
    picture: async () => {},
    isShared: async () => false,
    lookUp: async () => ({ externallyShared: false, mayPost: true }),
    private: show,
    async file({ name, content }): Promise<boolean> {
      // A file that nobody could pick up is not worth leaving behind.
      if (!process.stdin.isTTY) return true;
      const path = join(await mkdtemp(join(tmpdir(), "yunikorn-bot-")), basename(name));
      await writeFile(path, content);
      console.log(`Saved as ${path}\n`);
      return true;
    },
    direct: async () => replier,
    openForm: async () => false,
    fetchFile: async ({ id, name }) => ({ name, path: id, release: async () => {} }),
    earlierMessages: async () => [],
  };
  return replier;
}
