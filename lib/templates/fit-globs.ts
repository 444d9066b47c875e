import { pathMatcher } from "@/lib/rubrics/applies";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { isGeneratedPath } from "@/lib/subjects/fit-state";
import { extensionOf, languageOf } from "@/lib/subjects/languages";

const SCRIPTS = "{ts,tsx,js,jsx}";

/** Where projects keep tests that drive a page, then where they keep any tests. */
const TEST_GLOBS = [
  [
    "spec/system/**/*_spec.rb",
    "spec/features/**/*_spec.rb",
    "spec/components/**/*_spec.rb",
    "test/system/**/*_test.rb",
    `**/{e2e,playwright}/**/*.{spec,test}.${SCRIPTS}`,
    `**/*.cy.${SCRIPTS}`,
    "**/*.{spec,test}.{tsx,jsx}",
    "**/{e2e,ui,functional,browser}/**/test_*.py",
  ],
  ["test/integration/**/*_test.rb"],
  ["spec/**/*_spec.rb", "test/**/*_test.rb", `**/*.{spec,test}.${SCRIPTS}`, "**/test_*.py", "**/*_test.go"],
];

/** Globs that match this repository's files, or the template's own when none does. */
export function fitGlobs(
  { subject, applies }: Pick<Rubric, "subject" | "applies">,
  allFiles: readonly string[],
): string[] {
  const files = allFiles.filter((path) => !isGeneratedPath(path));
  const matching = (globs: string[]) => globs.filter((glob) => files.some(pathMatcher({ include: [glob] })));
  let fitted: string[] | undefined;
  if (subject === "test") fitted = TEST_GLOBS.map(matching).find((globs) => globs.length > 0);
  if (subject === "comment") {
    fitted = [...new Set(files.filter(languageOf).map((path) => `**/*.${extensionOf(path)}`))].sort();
  }
  return fitted?.length ? fitted : applies.include;
}
