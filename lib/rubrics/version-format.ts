import type { SubjectKind } from "@/lib/subjects/kinds";
import type { Version } from "./version-schema";

export const FIRST_SUBJECTS: readonly SubjectKind[] = ["file", "test", "comment", "change"];

/** Format 2 exactly when a build that reads only format 1 would misread it. Such a build refuses the file. */
export function versionFormatOf({
  subject,
  select,
  applies,
  question,
}: Pick<Version, "subject" | "select" | "applies" | "question">): 1 | 2 {
  const isNew =
    !FIRST_SUBJECTS.includes(subject) ||
    select ||
    applies.when ||
    applies.testNames?.length ||
    question?.context?.length;
  return isNew ? 2 : 1;
}
