import type { SubjectKind } from "@/lib/subjects/kinds";
import type { Approach } from "./approach";
import type { Version } from "./version-schema";

/** The kinds that a build which reads only format 1 knows. */
export const FIRST_SUBJECTS: readonly SubjectKind[] = ["file", "test", "comment", "change"];

/** Format 2 exactly when a build that reads only format 1 would misread it. Such a build refuses the file. */
export function versionFormatOf({
  subject,
  select,
  applies,
  question,
  pattern,
  learned,
}: Pick<Version, "subject" | "select" | "applies"> & Approach): 1 | 2 {
  const isNew =
    !FIRST_SUBJECTS.includes(subject) ||
    select ||
    applies.when ||
    applies.testNames?.length ||
    question?.context?.length ||
    pattern ||
    learned;
  return isNew ? 2 : 1;
}
