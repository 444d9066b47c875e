import type * as TreeSitter from "@vscode/tree-sitter-wasm";

export type SyntaxNode = TreeSitter.Node;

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

export function fieldText(node: SyntaxNode, name: string): string {
  return node.childForFieldName(name)?.text ?? "";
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
