import { isRubricError } from "@/lib/base/errors";
import { readDraft } from "./drafts";
import type { Release, Version } from "./version-schema";
import { describeMisnamed, hasExpired, listVersionNumbers, readRelease, readVersion } from "./versions";

export interface DamagedVersion {
  version: number;
  error: string;
  /** The number inside the file, when all that is wrong is its name. */
  holds?: number;
}

export interface VersionHistory {
  release: Release | null;
  expired: boolean;
  /** Newest first. */
  versions: Version[];
  /** Those that cannot be read. They hide no other. */
  damaged: DamagedVersion[];
}

/** A damaged live version is an error, except to a caller that offers to replace it. */
export function readVersionHistory(
  repo: string,
  rubric: string,
  { keepsDamagedLive = false }: { keepsDamagedLive?: boolean } = {},
): VersionHistory {
  const numbers = listVersionNumbers(repo, rubric).reverse();
  // With no versions, this tells a misspelt rubric from an unpublished one.
  if (numbers.length === 0) readDraft(repo, rubric);
  const release = readRelease(repo, rubric) ?? null;
  const versions: Version[] = [];
  const damaged: DamagedVersion[] = [];
  for (const version of numbers) {
    try {
      const found = readVersion(repo, rubric, version);
      const error = describeMisnamed(repo, rubric, version, found);
      if (error) damaged.push({ version, error, holds: found.version });
      else versions.push(found);
    } catch (error) {
      if (!isRubricError(error) || (version === release?.version && !keepsDamagedLive)) throw error;
      damaged.push({ version, error: error.message });
    }
  }
  return { release, expired: release !== null && hasExpired(release), versions, damaged };
}
