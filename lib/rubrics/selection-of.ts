import { FIRST_LANGUAGES } from "@/lib/subjects/languages";
import type { Selection } from "@/lib/subjects/selection";
import type { Rubric } from "./rubric-schema";
import type { Version } from "./version-schema";

export function selectionOfDraft({
  subject,
  select,
  applies,
}: Pick<Rubric | Version, "subject" | "select" | "applies">): Selection {
  return { subject, select, when: applies.when, testNames: applies.testNames };
}

/** A version never takes in a language that was added after it. */
export function selectionOfVersion(version: Version): Selection {
  return { ...selectionOfDraft(version), languages: version.languages ?? FIRST_LANGUAGES };
}
