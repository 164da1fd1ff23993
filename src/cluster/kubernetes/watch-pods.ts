import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { type Fields, fieldsOf, numberOf, parseJson, textOf } from "../../evidence/fields.ts";
import type { Pod } from "../../model/pod.ts";
import { hasStatus, ReadError } from "../transport/read-error.ts";
import { type ApiServer, pathOf, refusalOf } from "./api-server.ts";
import { PODS } from "./kinds.ts";

const OF_YUNIKORN = "spec.schedulerName=yunikorn";
const WATCH_SECONDS = 300;
/** Hearing of every pod anew shows which still exist. */
const LIST_EVERY_MS = 6 * 3_600_000;
const LIST_UNWATCHED_EVERY_MS = 60_000;

const versionOf = (object: Fields): string | undefined => textOf(fieldsOf(object.metadata).resourceVersion);

/** Tells of every pod of YuniKorn's, and then of each change. It may tell of one twice. */
export class PodWatch {
  readonly #onPod: (pod: Pod, isDeleted: boolean) => void;
  #version = "";
  #listedAt = -Infinity;
  #listEveryMs = LIST_EVERY_MS;

  constructor(onPod: (pod: Pod, isDeleted: boolean) => void) {
    this.#onPod = onPod;
  }

  /** Lasts some minutes. The next call goes on from where this one ended or failed. */
  async follow(api: ApiServer): Promise<void> {
    if (Date.now() >= this.#listedAt + this.#listEveryMs) await this.#list(api);
    try {
      await this.#watch(api);
    } catch (error) {
      // 410 is a version too old to go on from.
      this.#listEveryMs = hasStatus(error, 410) ? 0 : LIST_UNWATCHED_EVERY_MS;
      if (!hasStatus(error, 410)) throw error;
    }
  }

  /** A watch can begin with all that exist, but not on every etcd. */
  async #list(api: ApiServer): Promise<void> {
    const version = versionOf(await api.call(`${pathOf(PODS)}?limit=1`)) ?? "";
    for (const pod of await api.list(PODS, { fields: OF_YUNIKORN })) this.#onPod(pod, false);
    [this.#version, this.#listedAt, this.#listEveryMs] = [version, Date.now(), LIST_EVERY_MS];
  }

  async #watch(api: ApiServer): Promise<void> {
    const query = new URLSearchParams({
      watch: "true",
      fieldSelector: OF_YUNIKORN,
      resourceVersion: this.#version,
      allowWatchBookmarks: "true",
      timeoutSeconds: String(WATCH_SECONDS),
    });
    const chunks = await api.stream(`${pathOf(PODS)}?${query}`, WATCH_SECONDS * 1000 + api.endpoint.deadlineMs);
    for await (const line of createInterface({ input: Readable.from(chunks) })) {
      const parsed = parseJson(line);
      if (!("value" in parsed)) throw new ReadError("the API server's watch of pods was cut short");
      const { type, object: raw } = fieldsOf(parsed.value);
      const object = fieldsOf(raw);
      if (type === "ERROR") throw refusalOf({ status: numberOf(object.code) ?? 500, text: JSON.stringify(object) });
      if (type !== "BOOKMARK") this.#onPod(PODS.convert(object), type === "DELETED");
      this.#version = versionOf(object) ?? this.#version;
    }
  }
}
