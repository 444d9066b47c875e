import { pathMatcher } from "@/lib/rubrics/applies";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { isGeneratedPath } from "@/lib/subjects/generated";
import type { SubjectKind } from "@/lib/subjects/kinds";
import { extensionOf, LANGUAGES, languageOf } from "@/lib/subjects/languages";

/** Where projects keep tests that drive a page, then tests that make requests, then any tests. */
const TEST_GLOBS = (["page", "request", "any"] as const).map((sort) => [
  ...new Set(Object.values(LANGUAGES).flatMap(({ tests }) => tests.globs[sort])),
]);

function testGlobs(files: readonly string[]): string[] {
  const matching = (globs: string[]) => globs.filter((glob) => files.some(pathMatcher({ include: [glob] })));
  return TEST_GLOBS.map(matching).find((globs) => globs.length > 0) ?? [];
}

function sourceGlobs(files: readonly string[]): string[] {
  return [...new Set(files.filter(languageOf).map((path) => `**/*.${extensionOf(path)}`))].sort();
}

/** Null for a kind that any file may give. */
const FITTERS: Record<SubjectKind, ((files: readonly string[]) => string[]) | null> = {
  file: null,
  test: testGlobs,
  comment: sourceGlobs,
  function: sourceGlobs,
  node: sourceGlobs,
  change: null,
  hunk: null,
  message: null,
};

/** Globs that match this repository's files, or the template's own when none does. */
export function fitGlobs(
  { subject, applies }: Pick<Rubric, "subject" | "applies">,
  allFiles: readonly string[],
): string[] {
  const files = allFiles.filter((path) => !isGeneratedPath(path));
  const fitted = FITTERS[subject]?.(files);
  return fitted?.length ? fitted : applies.include;
}
