import { dirname, join } from "node:path";
import type * as TreeSitter from "@vscode/tree-sitter-wasm";
import { copiedFiles, packageRequire } from "@/lib/base/package-files";
import { processWide } from "@/lib/base/process-wide";
import type { Language } from "./languages";

export type SyntaxNode = TreeSitter.Node;

const PACKAGE = "@vscode/tree-sitter-wasm";

async function loadParser(language: Language): Promise<TreeSitter.Parser> {
  const load = packageRequire();
  const copy = copiedFiles();
  const script = copy ? join(copy.folder, "tree-sitter.cjs") : load.resolve(PACKAGE);
  const folder = dirname(script);
  const runtime = load(script) as typeof TreeSitter;
  await processWide("tree-sitter", () => runtime.Parser.init({ locateFile: (file) => join(folder, file) }));
  const parser = new runtime.Parser();
  parser.setLanguage(await runtime.Language.load(join(folder, `tree-sitter-${language}.wasm`)));
  return parser;
}

/** The tree lives in WebAssembly memory, so `read` must not keep a node. */
export async function withSyntaxTree<T>(
  language: Language,
  source: string,
  read: (root: SyntaxNode) => T,
): Promise<T> {
  const parser = await processWide(`parser.${language}`, () => loadParser(language));
  const tree = parser.parse(source);
  if (!tree) throw new Error(`The ${language} parser gave no tree.`);
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}

/** Only a branch with enough nodes can be that deep, so nearly all of a tree is passed over. */
export function isDeeperThan(root: SyntaxNode, limit: number): boolean {
  let level = [root];
  for (let room = limit; level.length > 0; room--) {
    if (room === 0) return true;
    level = level
      .filter((node) => node.descendantCount > room)
      .flatMap((node) => node.namedChildren.filter((child) => child !== null));
  }
  return false;
}

export function descendants(root: SyntaxNode, types: string[]): SyntaxNode[] {
  return root.descendantsOfType(types).filter((node) => node !== null);
}

/** What stands on a line before an offset. */
export function lineBefore(source: string, offset: number): string {
  return offset === 0 ? "" : source.slice(source.lastIndexOf("\n", offset - 1) + 1, offset);
}

/** A stretch of source, less the indentation of its first line, so that nesting does not change a subject. */
export function excerpt(source: string, start: number, end: number): string {
  const indent = /^[ \t]*/.exec(lineBefore(source, start))?.[0] ?? "";
  return source
    .slice(start, end)
    .split("\n")
    .map((line, index) => (index > 0 && line.startsWith(indent) ? line.slice(indent.length) : line))
    .join("\n")
    .trimEnd();
}
