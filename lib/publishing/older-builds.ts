import { isRubricError } from "@/lib/base/errors";
import { listReleasedRubrics, readLiveVersion } from "@/lib/rubrics/versions";
import type { SetupWarning } from "./setup-warning";

function liveFormatOf(repo: string, rubric: string): number {
  try {
    return readLiveVersion(repo, rubric)?.version.format ?? 1;
  } catch (error) {
    if (isRubricError(error)) return 1;
    throw error;
  }
}

/** For a version that is about to go live. One such file stops an older hook, so only the first is worth a word. */
export function olderBuildWarnings(repo: string, format = 1): SetupWarning[] {
  const released = listReleasedRubrics(repo);
  // Before the first release, nobody has a hook.
  if (format === 1 || released.length === 0 || released.some((name) => liveFormatOf(repo, name) >= format))
    return [];
  return [
    {
      problem: `A teammate with an older rubric-workbench cannot read this version, the first live one in format ${format}: their git hook would stop every commit, and their agent hook would check nothing.`,
      fix: "Have your team upgrade before you share it.",
    },
  ];
}

export const WAIVERS_WARNING: SetupWarning = {
  problem:
    "A teammate with an older rubric-workbench cannot read a release that allows waivers: their git hook would stop every commit.",
  fix: "Have your team upgrade before you share it.",
};
