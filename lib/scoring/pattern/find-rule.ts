import { RubricError } from "@/lib/base/errors";
import { diffLinesOf } from "@/lib/subjects/hunks/diff-lines";
import { LANGUAGE_NAMES, LANGUAGES, type Language, languageOf } from "@/lib/subjects/languages";
import { matchRule, type Span } from "@/lib/subjects/match-rule";
import { whyCopyCannotParse } from "@/lib/subjects/parser-files";
import { placeInFile } from "@/lib/subjects/place-in-file";
import type { SelectorRule } from "@/lib/subjects/selectors";
import type { State } from "@/lib/subjects/state";
import { withSyntaxTree } from "@/lib/subjects/syntax-tree";
import type { Found } from "./pattern-scorer";
import { lineAt } from "./read-text";

const GUESSED = (Object.keys(LANGUAGES) as Language[]).filter((each) => LANGUAGES[each].isGuessedForPastes);

/** For a case with no path: the first in which the code parses and the rule means something. */
async function guessLanguage(rule: SelectorRule, code: string): Promise<Language | undefined> {
  for (const language of GUESSED) {
    const { source } = await placeInFile(code, language, { mayBeClause: true });
    if (await withSyntaxTree(language, source, (root) => root.hasError)) continue;
    if ("spans" in (await matchRule(rule, language, ""))) return language;
  }
  return undefined;
}

async function spansIn(rule: SelectorRule, code: string, path: string | undefined): Promise<Span[]> {
  const language = path ? languageOf(path) : await guessLanguage(rule, code);
  if (!language && !path)
    throw new RubricError(
      "input",
      "It has no path, and the rule fits no language that its code could be in.",
    );
  if (!language)
    throw new RubricError(
      "input",
      `A pattern's rule reads only ${LANGUAGE_NAMES}. Narrow the rubric's globs to those, or use "regex".`,
    );
  const lack = whyCopyCannotParse(language, true);
  if (lack) throw new RubricError("unfinished", `The file is ${lack}.`);
  const { source, before } = await placeInFile(code, language, { mayBeClause: true });
  const found = await matchRule(rule, language, source, "The pattern's rule");
  if ("fault" in found) throw new RubricError("input", found.fault);
  return found.spans
    .map(({ start, end }) => ({ start: start - before.length, end: end - before.length }))
    .filter(({ start }) => start >= 0 && start < code.length);
}

/** The unchanged lines are parsed too, but only what starts on an added one counts. */
async function findInDiff(rule: SelectorRule, state: State): Promise<Found | undefined> {
  // A change may well hold files that are not code.
  const files = diffLinesOf(state).filter(({ path }) => state.files === undefined || languageOf(path));
  for (const { path, lines } of files) {
    const kept = lines.filter(({ sign }) => sign !== "-");
    const added = new Set(kept.flatMap(({ sign, line }) => (sign === "+" ? line : [])));
    const read = { text: kept.map(({ text }) => text).join("\n"), lines: kept.map(({ line }) => line) };
    for (const { start, end } of added.size > 0 ? await spansIn(rule, read.text, path) : []) {
      const line = lineAt(read, start);
      if (added.has(line)) return { field: "diff", line, text: read.text.slice(start, end) };
    }
  }
  return undefined;
}

/** The first place where an ast-grep rule matches. It throws where the rule means nothing. */
export async function findRule(rule: SelectorRule, state: State): Promise<Found | undefined> {
  const { code: text, path } = state;
  if (text === undefined) return findInDiff(rule, state);
  const [span] = await spansIn(rule, text, path);
  return (
    span && { field: "code", line: lineAt({ text }, span.start), text: text.slice(span.start, span.end) }
  );
}
