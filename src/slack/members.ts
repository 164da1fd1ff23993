import type { webApi } from "@slack/bolt";
import { present } from "../model/collections.ts";
import type { SignedIn } from "./sign-in.ts";
import { persist } from "./web-api.ts";

/** What a payload says of where its sender belongs. */
export interface Origin {
  team?: string;
  enterprise?: string;
  /** Of the conversation, with another organisation. Only events tell. */
  isShared?: boolean;
}

export type IsMember = (origin: Origin) => boolean;

/** Tells the installing team's or enterprise's people from a Slack Connect guest. One of unknown origin is a guest. */
export async function readMembership(
  client: webApi.WebClient,
  { team_id: teamId, enterprise_id: enterpriseId, is_enterprise_install: isOrgWide }: SignedIn,
): Promise<IsMember> {
  const teams = new Set(present(teamId, enterpriseId));
  // A click names only its sender's workspace.
  for (let cursor: string | undefined = ""; isOrgWide && cursor !== undefined; ) {
    const page: webApi.AuthTeamsListResponse = await persist(() =>
      client.auth.teams.list({ cursor: cursor || undefined }),
    );
    for (const { id } of page.teams ?? []) if (id) teams.add(id);
    cursor = page.response_metadata?.next_cursor || undefined;
  }
  return ({ team, enterprise, isShared }) => {
    if (teams.has(team ?? "") || teams.has(enterprise ?? "")) return true;
    // All who are in a conversation that is not shared belong to one organisation.
    return isShared === false && (team === undefined || enterpriseId !== undefined);
  };
}
