import { RubricError } from "@/lib/base/errors";
import { readDraft } from "@/lib/rubrics/drafts";
import { listReleasedRubrics, listVersionNumbers } from "@/lib/rubrics/versions";

/** Throws for a name that has neither a version nor a draft. */
export function requireRubric(repo: string, rubric: string): string {
  if (listVersionNumbers(repo, rubric).length === 0) readDraft(repo, rubric);
  return rubric;
}

/** The rubric that was named, if it exists, or else every live one. */
export function rubricsNamed(repo: string, rubric: string | undefined): string[] {
  return rubric === undefined ? listReleasedRubrics(repo) : [requireRubric(repo, rubric)];
}

/** For a rubric without a release. A misspelt name is told apart from one that is not published. */
export function refuseNotLive(repo: string, rubric: string): never {
  requireRubric(repo, rubric);
  throw new RubricError(
    "not-found",
    `Rubric "${rubric}" has no live version. Make one with "rubric publish".`,
  );
}
