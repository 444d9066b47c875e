import { readVersionHistory } from "@/lib/rubrics/version-history";
import { listReleasedRubrics } from "@/lib/rubrics/versions";

/** The rubric that was named, if it exists, or else every live one. */
export function rubricsNamed(repo: string, rubric: string | undefined): string[] {
  if (rubric === undefined) return listReleasedRubrics(repo);
  readVersionHistory(repo, rubric);
  return [rubric];
}
