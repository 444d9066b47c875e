import { RubricError } from "@/lib/base/errors";
import { validate } from "@/lib/base/files/validate";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { readVersionHistory } from "@/lib/rubrics/version-history";
import { type Release, releaseSchema } from "@/lib/rubrics/version-schema";
import { changeRelease } from "./release";

/** Null removes a limit, and one that is left out stays. */
export function setLimits(repo: string, rubric: string, changes: Record<string, number | null>): Release {
  return withWriteLock(repo, () => {
    const { release } = readVersionHistory(repo, rubric);
    // Changing a release that is not there would put the rubric live.
    if (!release)
      throw new RubricError(
        "not-found",
        `Rubric "${rubric}" is not live, and limits belong to a release. Publish or release it first.`,
      );
    const kept = Object.entries({ ...release.limits, ...changes }).filter(([, value]) => value !== null);
    const { limits } = validate(
      releaseSchema,
      { ...release, limits: Object.fromEntries(kept) },
      "Limits not set",
    );
    return changeRelease(repo, rubric, { limits });
  });
}
