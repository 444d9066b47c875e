import { isRubricError } from "@/lib/base/errors";
import type { Version } from "@/lib/rubrics/version-schema";
import { readVersion } from "@/lib/rubrics/versions";

/** A log may tell of a version that is damaged, or on another branch. That must hide nothing else. */
export function readableVersion(repo: string, rubric: string, number: number): Version | undefined {
  try {
    return readVersion(repo, rubric, number);
  } catch (error) {
    if (isRubricError(error)) return undefined;
    throw error;
  }
}
