import { repoFile } from "@/lib/base/files/layout";
import { readBytesIfPresent } from "@/lib/base/files/read";
import type { Pattern } from "@/lib/rubrics/pattern-schema";
import { patternScorer } from "@/lib/scoring/pattern/pattern-scorer";
import { STANDARD_CALL } from "@/lib/subjects/assertion-words";
import { readOutline } from "@/lib/subjects/contexts/outline";
import { isGeneratedPath } from "@/lib/subjects/generated";
import { languageOf } from "@/lib/subjects/languages";
import { normalizeSource } from "@/lib/subjects/normalize-source";

/** A helper that signs in may check the page too, but a test that only calls it has asserted nothing of its own. */
const ASSERTING_NAME = /^(assert|refute|expect|verify|have|has|see|should|i_see|i_should|then)(_|[A-Z])/;
const TEST_FOLDER = /(^|\/)(tests?|specs?|e2e|playwright|cypress|features|__tests__)\//i;
const SUPPORT = /help|support|util|match|case|command|fixture|assert|page/i;
const MOST_FILES = 400;

/** The names of the team's own assertions whose code the pattern matches. */
export async function findAssertingHelpers(
  repo: string,
  pattern: Pattern,
  tests: readonly string[],
  files: readonly string[],
): Promise<string[]> {
  const support = files.filter(
    (path) => TEST_FOLDER.test(path) && SUPPORT.test(path) && !isGeneratedPath(path),
  );
  const languages = new Set(tests.map(languageOf));
  const paths = [...new Set([...support, ...tests])].filter((path) => languages.has(languageOf(path)));
  const { score } = await patternScorer(pattern, "function");
  const names = new Set<string>();
  for (const path of paths.slice(0, MOST_FILES)) {
    const [language, content] = [languageOf(path), readBytesIfPresent(repoFile(repo, path).path)];
    if (!language || !content) continue;
    for (const { name, state } of (await readOutline(language, normalizeSource(content.toString())))
      .definitions)
      if (ASSERTING_NAME.test(name) && !STANDARD_CALL.test(name) && (await score({ ...state, path })))
        names.add(name.replace(/\W/g, ""));
  }
  return [...names].sort();
}
