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

/** A version never takes in a language, or a sort of test, that was added after it. */
export function selectionOfVersion(version: Version): Selection {
  const { languages } = version;
  return {
    ...selectionOfDraft(version),
    languages: languages ?? FIRST_LANGUAGES,
    skipsOneLineMatchers: !languages,
  };
}
