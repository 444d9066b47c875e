import { dirname, join } from "node:path";
import type * as TreeSitter from "@vscode/tree-sitter-wasm";
import { RubricError } from "@/lib/base/errors";
import { copiedFolder, packageRequire } from "@/lib/base/package-files";
import { processWide } from "@/lib/base/process-wide";
import { LANGUAGES, type Language } from "./languages";
import { grammarName, whyCopyCannotParse } from "./parser-files";
import type { SyntaxNode } from "./syntax-node";

const PACKAGE = "@vscode/tree-sitter-wasm";

function scriptFile(): string {
  const copy = copiedFolder();
  return copy ? join(copy, "tree-sitter.cjs") : packageRequire().resolve(PACKAGE);
}

export function grammarFile(language: Language): string {
  return join(dirname(scriptFile()), grammarName(language));
}

async function loadParser(language: Language): Promise<TreeSitter.Parser> {
  const lack = whyCopyCannotParse(language);
  if (lack) throw new RubricError("unfinished", `A file is ${lack}.`);
  const script = scriptFile();
  const runtime = packageRequire()(script) as typeof TreeSitter;
  await processWide("tree-sitter", () =>
    runtime.Parser.init({ locateFile: (file) => join(dirname(script), file) }),
  );
  const parser = new runtime.Parser();
  parser.setLanguage(await runtime.Language.load(grammarFile(language)));
  return parser;
}

/** The tree lives in WebAssembly memory, so `read` must not keep a node. */
export async function withSyntaxTree<T>(
  language: Language,
  source: string,
  read: (root: SyntaxNode) => T,
): Promise<T> {
  const parser = await processWide(`parser.${language}`, () => loadParser(language));
  const tree = parser.parse(LANGUAGES[language].forParser?.(source) ?? source);
  if (!tree) throw new Error(`The ${language} parser gave no tree.`);
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}
