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
  if (format === 1 || listReleasedRubrics(repo).some((name) => liveFormatOf(repo, name) >= format)) return [];
  return [
    {
      problem: `This is the first live version in format ${format}, which an older rubric-workbench cannot read. Its git hook will stop every commit, and its agent hook will check nothing.`,
      fix: "Have your team upgrade before you share it.",
    },
  ];
}
