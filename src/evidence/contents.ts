import type { Evidence } from "../model/evidence.ts";
import type { Piece } from "../model/piece.ts";
import type { Manifest } from "../model/pod-template.ts";
import type { Fields } from "./fields.ts";
import { mergeEvidence } from "./merge.ts";

export const BUNDLE_FORMAT = "yunikorn-bot bundle";

export interface Problem {
  name: string;
  /** Whole sentences that name the input: the cause, then the next step. */
  message: string;
}

/** What files and pastes turned out to hold. */
export interface Contents {
  /** Oldest first. */
  parts: Evidence[];
  /** Read last, since only they need the schema library. */
  bundles: Array<{ name: string; raw: Fields }>;
  /** Queue configurations as they were written, whether they parse or not. */
  configs: Array<{ name: string; text: string }>;
  /** Objects as their author wrote them. */
  manifests: Manifest[];
  pieces: Piece[];
  /** Words, and whatever was not recognised. */
  prose: string[];
  logNames: string[];
  /** Inputs that could not be used, or only in part. */
  problems: Problem[];
}

export type MergedContents = Contents & { evidence: Evidence };

export function noContents(): Contents {
  return { parts: [], bundles: [], configs: [], manifests: [], pieces: [], prose: [], logNames: [], problems: [] };
}

export function hasDocuments({ parts, bundles, manifests, pieces }: Contents): boolean {
  return parts.length + bundles.length + manifests.length + pieces.length > 0;
}

export function addContents(contents: Contents, more: Contents): void {
  for (const key of Object.keys(noContents()) as Array<keyof Contents>) {
    Object.assign(contents, { [key]: [...contents[key], ...more[key]] });
  }
}

export function merged(contents: Contents): MergedContents {
  return { ...contents, evidence: mergeEvidence(contents.parts) };
}

/** Oldest first. */
export function joinContents(all: readonly MergedContents[]): MergedContents {
  if (all.length === 1 && all[0]) return all[0];
  const joined = noContents();
  for (const one of all) addContents(joined, one);
  return merged(joined);
}
