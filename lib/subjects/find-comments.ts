import type { Subject } from "./state";
import { descendants, excerpt, lineBefore, type SyntaxNode } from "./syntax-tree";

/** A comment above a class is about its opening, not its every line. */
const MAX_CODE_LINES = 20;

/** Nodes that hold a series of statements, and so begin where their first statement does. */
const SERIES =
  /^(program|module|source_file|body_statement|block_body|block|then|statement_list|argument_list)$/;
const CLOSER = /^([})\]]|<\/)/;

interface Run {
  start: number;
  end: number;
  firstRow: number;
  lastRow: number;
  /** The code on the same line, for a comment that follows some. */
  beside: string;
}

function commentRuns(root: SyntaxNode, source: string): Run[] {
  const runs: Run[] = [];
  for (const comment of descendants(root, ["comment"])) {
    if (comment.startIndex === 0 && comment.text.startsWith("#!")) continue;
    const { parent } = comment;
    const node = parent?.type === "jsx_expression" && parent.namedChildCount === 1 ? parent : comment;
    const beside = lineBefore(source, node.startIndex).trim();
    const last = runs.at(-1);
    if (last && !last.beside && !beside && node.startPosition.row === last.lastRow + 1) {
      Object.assign(last, { end: node.endIndex, lastRow: node.endPosition.row });
    } else {
      const [firstRow, lastRow] = [node.startPosition.row, node.endPosition.row];
      runs.push({ start: node.startIndex, end: node.endIndex, firstRow, lastRow, beside });
    }
  }
  return runs;
}

/** The whole statement or definition that starts at the first word after an offset. */
function statementAfter(root: SyntaxNode, source: string, offset: number): SyntaxNode | undefined {
  const word = /\S/g;
  word.lastIndex = offset;
  const start = word.exec(source)?.index;
  if (start === undefined || CLOSER.test(source.slice(start, start + 2))) return undefined;

  let node = root.descendantForIndex(start, start + 1);
  // By its type, since `end` is a common name outside Ruby.
  if (!node || node.type === "comment" || node.type === "end") return undefined;
  while (node.parent?.startIndex === start && !SERIES.test(node.parent.type)) node = node.parent;
  return node;
}

/** Each run of comment lines, with the code under it. */
export function findComments(root: SyntaxNode, source: string): Subject[] {
  return commentRuns(root, source).map((run) => {
    const comment = excerpt(source, run.start, run.end);
    const under = run.beside ? undefined : statementAfter(root, source, run.end);
    const lines = under ? excerpt(source, under.startIndex, under.endIndex).split("\n", MAX_CODE_LINES) : [];
    return {
      state: { comment, code: under ? lines.join("\n") : run.beside },
      line: run.firstRow + 1,
      endLine: under ? under.startPosition.row + lines.length : run.lastRow + 1,
    };
  });
}
