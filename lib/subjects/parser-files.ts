import { existsSync } from "node:fs";
import { join } from "node:path";
import { RubricError } from "@/lib/base/errors";
import { copiedFolder } from "@/lib/base/package-files";
import { LANGUAGES, type Language } from "./languages";

export const AST_GREP_SCRIPT = "ast-grep.cjs";
export const AST_GREP_FILES = [AST_GREP_SCRIPT, "ast-grep.wasm", "web-tree-sitter.wasm"];

export function grammarName(language: Language): string {
  return `tree-sitter-${LANGUAGES[language].grammar}.wasm`;
}

export class MissingParserError extends RubricError {}

/** The Action is copied with only what its repository needed then. The reason completes "The file is ...". */
export function whyCopyCannotParse(language: Language, usesAstGrep = false): string | undefined {
  const copy = copiedFolder();
  if (!copy) return undefined;
  const has = (name: string): boolean => existsSync(join(copy, name));
  const lacking = !has(grammarName(language))
    ? `the grammar of ${LANGUAGES[language].name}`
    : usesAstGrep && !AST_GREP_FILES.every(has) && "ast-grep";
  return lacking
    ? `not read, since this copy of the Action lacks ${lacking}. Run "rubric install action" on this branch, and commit what it writes`
    : undefined;
}
