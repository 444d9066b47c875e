import { readDraft } from "./drafts";
import type { Release, Version } from "./version-schema";
import { hasExpired, listVersionNumbers, readRelease, readVersion } from "./versions";

export interface VersionHistory {
  release: Release | null;
  expired: boolean;
  /** Newest first. */
  versions: Version[];
}

export function readVersionHistory(repo: string, rubric: string): VersionHistory {
  const numbers = listVersionNumbers(repo, rubric).reverse();
  // With no versions, this tells a misspelt rubric from an unpublished one.
  if (numbers.length === 0) readDraft(repo, rubric);
  const release = readRelease(repo, rubric) ?? null;
  return {
    release,
    expired: release !== null && hasExpired(release),
    versions: numbers.map((number) => readVersion(repo, rubric, number)),
  };
}
