import { grepTree } from "@/lib/base/git/search";
import { readFileAt } from "@/lib/base/git/trees";
import { groupBy } from "@/lib/base/group-by";
import { isGeneratedPath } from "../generated";
import { LANGUAGES, type Language, languageOf } from "../languages";
import { normalizeSource } from "../normalize-source";
import { NO_OUTLINE, type Outline } from "./outline";

const MOST_DEFINITIONS = 20;
/** A name is all that links a call to its definition, so one that many files define, such as `create`, links to none. */
const MOST_DEFINERS = 2;
const MOST_FILES_READ = 6;

export interface Caller {
  path: string;
  line: number;
  endLine: number;
  language: Language;
  outline: Outline;
}

export type Outliner = (language: Language, source: string) => Promise<Outline>;

function once<Value>(kept: Map<string, Value>, key: string, make: () => Value): Value {
  const value = kept.get(key) ?? make();
  kept.set(key, value);
  return value;
}

/** Finds what code calls, among the files of one commit or tree. Git narrows them down, and only those few are parsed. */
export function definitionFinder(
  repo: string,
  tree: string,
  outline: Outliner,
): (caller: Caller) => Promise<string> {
  const indexes = new Map<string, Promise<Map<string, { path: string }[]>>>();
  const outlines = new Map<string, Promise<Outline>>();

  /** Languages that define things alike call each other, as TypeScript and JavaScript do. */
  async function readIndex(grep: string): Promise<Map<string, { path: string }[]>> {
    const extensions = Object.values(LANGUAGES).flatMap((each) =>
      each.definitions.grep === grep ? each.extensions : [],
    );
    const found = await grepTree(repo, tree, grep, extensions);
    const words = found.flatMap(({ path, text }) =>
      isGeneratedPath(path) ? [] : (text.match(/[\w$]+/g) ?? []).map((word) => ({ word, path })),
    );
    return groupBy(words, ({ word }) => word);
  }

  async function outlineAt(path: string): Promise<Outline> {
    const [language, source] = [languageOf(path), await readFileAt(repo, tree, path)];
    return language && source ? outline(language, normalizeSource(source)) : NO_OUTLINE;
  }

  const textsOf = (name: string, path: string, { definitions }: Outline): string[] =>
    definitions.flatMap((each) => (each.name === name ? `${path}:\n${each.state.code}` : []));

  async function elsewhere(name: string, { path: own, language }: Caller): Promise<string[]> {
    const { grep } = LANGUAGES[language].definitions;
    const index = await once(indexes, grep, () => readIndex(grep));
    const paths = [...new Set(index.get(name.replace(/[?!]$/, ""))?.map(({ path }) => path))].filter(
      (path) => path !== own,
    );
    if (paths.length > MOST_FILES_READ) return [];
    const byFile = await Promise.all(
      paths.map(async (path) => textsOf(name, path, await once(outlines, path, () => outlineAt(path)))),
    );
    return byFile.filter((texts) => texts.length > 0).length > MOST_DEFINERS ? [] : byFile.flat();
  }

  return async (caller) => {
    const { path, line, endLine, outline: own } = caller;
    const isInside = (each: { line: number }): boolean => each.line >= line && each.line <= endLine;
    const texts: string[] = [];
    for (const name of new Set(own.calls.filter(isInside).map((call) => call.name))) {
      if (texts.length >= MOST_DEFINITIONS) break;
      const near = own.definitions.filter((each) => each.name === name);
      // The judge already reads what the subject itself defines.
      if (near.some(isInside)) continue;
      texts.push(...(near.length > 0 ? textsOf(name, path, own) : await elsewhere(name, caller)));
    }
    return texts.slice(0, MOST_DEFINITIONS).join("\n\n");
  };
}
