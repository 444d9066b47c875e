import { RubricError } from "@/lib/base/errors";
import { gateMatcher } from "@/lib/rubrics/applies";
import { type Pattern, regexLinesOf } from "@/lib/rubrics/pattern-schema";
import type { SubjectKind } from "@/lib/subjects/kinds";
import { pathsOf, type State } from "@/lib/subjects/state";
import type { CodeScorer } from "../code-scorer";
import { lineAt, readText } from "./read-text";

const CHARS_SHOWN = 60;

export interface Found {
  field: string;
  line: number;
  text: string;
}

interface Finder {
  matches(state: State): Promise<boolean>;
  /** The place that decides it, if one does. */
  locate(state: State): Promise<Found | undefined>;
}

async function regexFinder(pattern: Pattern, subject: SubjectKind): Promise<Finder> {
  const { compileRegex } = await import("@/lib/subjects/regex");
  // Each when it is first needed, since a hook is waiting and the first line usually matches.
  const expressions = regexLinesOf(pattern).map((source) => {
    let compiled: ReturnType<typeof compileRegex> | undefined;
    return () => (compiled ??= compileRegex(source));
  });
  return {
    async matches(state) {
      const { text } = await readText(state, subject, pattern.field);
      return expressions.some((expression) => expression().test(text));
    },
    async locate(state) {
      const read = await readText(state, subject, pattern.field);
      const hit = expressions
        .map((expression) => expression().matcher(read.text))
        .find((each) => each.find());
      return hit && { field: read.field, line: lineAt(read, hit.start()), text: hit.group() ?? "" };
    },
  };
}

function pathsFinder(globs: readonly string[]): Finder {
  const isListed = gateMatcher(globs);
  return {
    async matches(state) {
      const paths = pathsOf(state);
      if (paths.length === 0) throw new RubricError("input", 'It has no path for "onlyPaths" to read.');
      return paths.every((path) => isListed(path));
    },
    async locate(state) {
      const at = pathsOf(state).findIndex((path) => !isListed(path));
      const field = state.files === undefined ? "path" : "files";
      return at < 0 ? undefined : { field, line: at + 1, text: "not among the paths" };
    },
  };
}

async function finderOf(pattern: Pattern, subject: SubjectKind): Promise<Finder> {
  const { rule, onlyPaths } = pattern;
  if (onlyPaths) return pathsFinder(onlyPaths);
  if (!rule) return regexFinder(pattern, subject);
  const { findRule } = await import("./find-rule");
  const locate = (state: State) => findRule(rule, state);
  return { matches: async (state) => (await locate(state)) !== undefined, locate };
}

export async function patternScorer(pattern: Pattern, subject: SubjectKind): Promise<CodeScorer> {
  const { matches, locate } = await finderOf(pattern, subject);
  const score = async (state: State) => Number((await matches(state)) !== !!pattern.not);
  return {
    score,
    async matchesIn(state) {
      const found = await locate(state);
      if (!found) return [];
      const { field, line, text } = found;
      const criterion = text.replace(/\s+/g, " ").trim().slice(0, CHARS_SHOWN);
      return [{ side: (await score(state)) === 1, criterion, field, line, strength: 1 }];
    },
  };
}
