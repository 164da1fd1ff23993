import type { Access, Viewer } from "../../access/grants.ts";
import { permitFor } from "../../access/permit.ts";
import { type Replier, saying } from "../../model/conversation.ts";
import type { Post } from "../../store/outbox.ts";

/** What Slack said of a place this long ago is taken to hold still. */
const FRESH_MS = 5000;

const NO_LONGER_GRANTED =
  "I have news from a cluster, but the grant that it rested on no longer holds where you asked. The channel may have been shared with another organisation.";

/** Where a post that tells of a cluster may go at this moment. Nothing if that is where it was meant for. */
export async function redirected(post: Post, access: Access, replier: Replier): Promise<Post | undefined> {
  const { grant, to, place, occasion, gist } = post;
  if (!grant || Date.now() - grant.judgedAt < FRESH_MS) return undefined;
  const { externallyShared = gist ? undefined : place.externallyShared, mayPost } = await replier.lookUp();
  const need = { cluster: grant.cluster, namespaces: grant.scope.namespaces };
  const permit = permitFor(access, { ...post, place: { ...place, externallyShared } }, need);
  const isGranted = permit.kind === "granted";
  const isOpen = isGranted && (to !== "everyone" || permit.audience === "everyone");
  if (isOpen && (mayPost || to === "direct" || occasion?.responseUrl)) return undefined;

  const direct = { place, user: post.user, to: "direct" } as const;
  const inPerson: Viewer = { ...post, place: { ...place, kind: "direct" } };
  if (permitFor(access, inPerson, need).kind === "granted") {
    return { ...direct, reply: post.reply && { parts: post.reply.parts }, files: post.files };
  }
  // A channel's grant does not cover a direct message. Not knowing whether it is shared withdraws nothing.
  const isStillTheirs = isGranted || externallyShared === undefined;
  return { ...direct, reply: saying((isStillTheirs && gist) || NO_LONGER_GRANTED) };
}
