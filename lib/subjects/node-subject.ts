import type { Definers, LanguageDefinition } from "./languages/language";
import type { Subject } from "./state";
import { descendants, excerpt, type SyntaxNode, siblingsBefore } from "./syntax-node";

export interface ParsedFile {
  root: SyntaxNode;
  source: string;
  language: LanguageDefinition;
}

/** Ruby's heredocs lie outside the statement that opens them. Gives the last of those, or the node itself. */
export function lastPartOf(node: SyntaxNode, root: SyntaxNode): SyntaxNode {
  if (!node.text.includes("<<")) return node;
  const isOwn = ({ startIndex }: SyntaxNode): boolean => startIndex < node.endIndex;
  if (descendants(node, ["heredoc_beginning"]).length === 0) return node;
  // Bodies come in the order in which they were opened.
  const last = descendants(root, ["heredoc_body"])[
    descendants(root, ["heredoc_beginning"]).findLastIndex(isOwn)
  ];
  return last && last.endIndex > node.endIndex ? last : node;
}

/** The code from one node to the end of another, and its lines. */
export function subjectOfNode({ root, source }: ParsedFile, node: SyntaxNode, first = node): Subject {
  const code = excerpt(source, first, lastPartOf(node, root).endIndex);
  const line = first.startPosition.row + 1;
  return { state: { code }, line, endLine: line + code.split("\n").length - 1 };
}

/** A function or a test as its author sees it: with its decorators, its `export` and its semicolon. */
export function subjectOfDeclaration(file: ParsedFile, declared: SyntaxNode): Subject {
  const { wrappers, decorators, comments } = file.language.nodeTypes;
  const isOnlyOne = (node: SyntaxNode): boolean =>
    node.parent?.namedChildren.filter((each) => each?.type === node.type).length === 1;
  let node = declared;
  while (node.parent && wrappers.includes(node.parent.type) && isOnlyOne(node)) node = node.parent;
  const before = decorators.length > 0 ? siblingsBefore(node, [...decorators, ...comments]) : [];
  return subjectOfNode(
    file,
    node,
    before.findLast(({ type }) => decorators.includes(type)),
  );
}

/** Each definition in a file, outer ones first. */
export function findDefined(file: ParsedFile, { types, nameOf }: Definers): (Subject & { name: string })[] {
  return descendants(file.root, types).flatMap((node) => {
    const name = nameOf(node);
    return name ? { name, ...subjectOfDeclaration(file, node) } : [];
  });
}
