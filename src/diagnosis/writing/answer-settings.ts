import type { Answer } from "../../model/answer.ts";
import { present } from "../../model/collections.ts";
import { paragraph } from "../../model/parts.ts";
import { listed } from "../../model/phrases.ts";
import type { QueueConfig } from "../../model/queue-config.ts";
import type { Release } from "../../model/release.ts";
import type { SettingsWish, Team } from "../../model/written.ts";
import { writeQueue } from "../../queue-config/write-config.ts";
import { answerSnippet, askBack, releaseInWords } from "./answer-parts.ts";
import { queuesFile } from "./queues-file.ts";
import type { Understood } from "./tokens.ts";

function pointsOn({ of, path, team }: SettingsWish): string[] {
  const { limits = [] } = team;
  const hasWildcard = limits.some(({ holder }) => holder.name === "*");
  return present(
    limits.length > 0 && !path && "On root, limits hold for the whole cluster.",
    hasWildcard && "The wildcard gives each user that amount, and must come last, after any named users.",
    limits.some(({ holder }) => holder.kind === "user") &&
      !hasWildcard &&
      'If there is an entry for `"*"`, put this before it.',
    limits.some(({ holder }) => holder.kind === "group") && "A group's members share its amount.",
    limits.length > 0 && "It needs real user names from the admission controller: otherwise everyone is `nobody`.",
    of === "template" && "Dynamic queues that exist keep their old values until they empty and are made again.",
    team.submitters && 'A parent\'s ACL admits too, so take `"*"` off root and the other parents.',
    team.max && "A resource that is not listed has no cap, and a max may not be above a parent's.",
    team.size && "The guarantees of siblings together may not be above their parent's guarantee or max.",
    team.maxApplications !== undefined && "Further applications wait. Queues below it must set `maxapplications` too.",
  );
}

/** It is checked in a file of its own, since the asker's is not known. */
export function answerSettings(reading: Understood<SettingsWish>, release: Release | undefined): Answer {
  const { wish } = reading;
  const name = wish.path?.split(".").at(-1) ?? "";
  const root: Team = { name: "root", teams: [{ ...wish.team, name: name || "yours" }] };
  const file = queuesFile({ kind: "queues", root }, release);
  if (file.leftOut.length > 0) return askBack(reading, `Your release lacks ${listed(file.leftOut)}, so upgrade first.`);
  if (file.faults.length > 0) return askBack(reading, "That would not work. What should change?", file.faults);

  const made = file.root.children[0] as QueueConfig;
  const { max, guaranteed, maxApplications } = made;
  const own = wish.of === "template" ? { parent: true, limits: [], children: [] } : made;
  const childTemplate = wish.of === "template" ? { max, guaranteed, maxApplications } : undefined;
  const text = writeQueue({ ...own, name, childTemplate });
  const place = wish.path ?? (childTemplate ? "the parent of the dynamic queues" : "the queue that it is for");
  return answerSnippet({
    rule: wish.topic,
    opening: `Add this to ${place}, in \`queues.yaml\` in the ConfigMap \`yunikorn-configs\`.`,
    text,
    fix: { summary: `Add this to ${place}`, snippet: text.trimEnd() },
    after: paragraph(`It is checked for ${releaseInWords(release)}, but not against the rest of your file.`),
    heading: "Mind:",
    points: pointsOn(wish),
    facts: { release, written: wish },
  });
}
