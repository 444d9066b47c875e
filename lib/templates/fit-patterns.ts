import { gateMatcher, pathMatcher } from "@/lib/rubrics/applies";
import { type Pattern, regexLinesOf } from "@/lib/rubrics/pattern-schema";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import type { Variant } from "@/lib/rubrics/variant-schema";
import { type Language, languageOf } from "@/lib/subjects/languages";
import { findAssertingHelpers } from "./asserting-helpers";

/** The template knows Ruby's and JavaScript's frameworks. These are the others' ways to assert what a page shows. */
const UI_ASSERTIONS: Partial<Record<Language, string[]>> = {
  // Playwright, Django and Selenium
  python: [
    String.raw`\.(not_)?to_(have|contain)_(text|values?|title|accessible_\w+)\(|\.(not_)?to_be_checked\(`,
    String.raw`\bexpect\(\s*.*(_by_(text|label|placeholder|alt_text|title|role)\(|\bhas_text\b)`,
    String.raw`\bassert(Not)?(Contains|InHTML)\(|\bassert_(exact_)?(text|title|link_text)\(`,
    String.raw`\bassert(.*[(,]\n)*.*\.(text|title|page_source|content|data|inner_text|text_content|input_value)\b`,
  ],
  // Playwright, Selenide, Selenium and MockMvc
  java: [
    String.raw`\.(hasText|containsText|hasValues?|hasTitle|isChecked)\(|\.should\w*\([^;]*\b(text|exactText|value)\(`,
    String.raw`\bassert\w*\([^;]*(\.get(Text|Title|PageSource)\(|getBy(Text|Label|Placeholder|Role)\(|\.(textContent|innerText)\()`,
    String.raw`\bcontent\(\)\s*\.string\(`,
  ],
  // Playwright, Selenium and bUnit
  csharp: [
    String.raw`\.To(Have|Contain)(Text|Values?|Title)Async\(|\.ToBeCheckedAsync\(|\.MarkupMatches\(`,
    String.raw`\b(Expect\(|Assert\.)[^;]*(GetBy(Text|Label|Placeholder|Role)\(|\.(Text|TextContent|Title|PageSource)\b)`,
    String.raw`\.(Text|TextContent|Title)\.Should`,
  ],
  // Laravel, Dusk, Symfony and Codeception
  php: [
    String.raw`\bassert(Dont)?See\w*\(|\bassert(InputValue\w*|(Not)?Checked|Selected|Title\w*|(Any)?SelectorText\w+|PageTitle\w+)\(`,
    String.raw`->(see|dontSee)(Link|InField|InTitle)?\(`,
  ],
};

async function fitUiAssertions(
  repo: string,
  rubric: Rubric,
  pattern: Pattern,
  files: readonly string[],
): Promise<Pattern> {
  const tests = files.filter(pathMatcher(rubric.applies));
  const languages = [...new Set(tests.flatMap((path) => languageOf(path) ?? []))];
  const regex = [...regexLinesOf(pattern), ...languages.flatMap((language) => UI_ASSERTIONS[language] ?? [])];
  const helpers = await findAssertingHelpers(repo, { regex }, tests, files);
  return { regex: [...regex, ...(helpers.length > 0 ? [String.raw`\b(${helpers.join("|")})\b`] : [])] };
}

/** Those that match a file here, or all of them when none does. */
function fitPaths(globs: string[], files: readonly string[]): string[] {
  const used = globs.filter((glob) => files.some(gateMatcher(glob)));
  return used.length > 0 ? used : globs;
}

/** A template's variants, with its patterns fitted to a repository's files. */
export async function fitPatterns(
  repo: string,
  rubric: Rubric,
  files: readonly string[],
): Promise<Variant[]> {
  return Promise.all(
    rubric.variants.map(async (variant): Promise<Variant> => {
      const { pattern } = variant;
      if (pattern?.onlyPaths)
        return { id: variant.id, pattern: { onlyPaths: fitPaths(pattern.onlyPaths, files) } };
      if (!pattern || rubric.subject !== "test") return variant;
      return { id: variant.id, pattern: await fitUiAssertions(repo, rubric, pattern, files) };
    }),
  );
}
