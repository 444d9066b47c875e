import { LANGUAGES, type Language } from "./languages";
import { withSyntaxTree } from "./syntax-tree";

/** A file in which a piece of code parses, and what stands around the code there. */
export interface PlacedCode {
  source: string;
  before: string;
  after: string;
}

/** A method is no file by itself, and PHP without its tag is text. Code that parses nowhere gets the likeliest place. */
export async function placeInFile(
  code: string,
  language: Language,
  { mayBeClause = false } = {},
): Promise<PlacedCode> {
  const files = LANGUAGES[language].filesAround(code);
  let source = files[0] ?? code;
  for (const file of source === code && !mayBeClause ? [] : files) {
    if (await withSyntaxTree(language, file, (root) => root.hasError)) continue;
    source = file;
    break;
  }
  const start = source.indexOf(code);
  return { source, before: source.slice(0, start), after: source.slice(start + code.length) };
}
