import type { Subject } from "./state";
import type { SyntaxNode } from "./syntax-node";

/** Lines in which a subject may lie unseen. */
export interface UnreadPart {
  line: number;
  endLine: number;
  text: string;
  /** It completes "FILE is ...". */
  reason: string;
}

/** The outermost stretches that the grammar gave up on, or had to complete. */
function stumblesIn(node: SyntaxNode): SyntaxNode[] {
  if (!node.hasError) return [];
  const children = node.children.filter((child) => child !== null);
  return node.isError || children.some((child) => child.isMissing) ? [node] : children.flatMap(stumblesIn);
}

/** A stumble inside a subject loses nothing, since the judge reads that text anyway. */
export function unreadParts(
  root: SyntaxNode,
  source: string,
  subjects: readonly Subject[],
  language: string,
): UnreadPart[] {
  const stumbles = stumblesIn(root);
  if (stumbles.length === 0) return [];
  const lines = source.split("\n");
  for (const { line, endLine } of subjects) lines.fill("", line - 1, endLine);
  return stumbles.flatMap(({ startPosition, endPosition }) => {
    const own = lines.slice(startPosition.row, endPosition.row + 1).map((line) => line.trim());
    if (!own.some(Boolean)) return [];
    const line = startPosition.row + own.findIndex(Boolean) + 1;
    const endLine = startPosition.row + own.findLastIndex(Boolean) + 1;
    const where = line === endLine ? `line ${line}` : `lines ${line} to ${endLine}`;
    const reason = `not ${language} that the parser can read at ${where}`;
    return { line, endLine, text: own.filter(Boolean).join("\n"), reason };
  });
}
