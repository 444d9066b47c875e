import type { LanguageDefinition } from "../languages/language";
import type { ParsedFile } from "../node-subject";
import type { Subject } from "../state";
import { descendants, excerpt, type SyntaxNode, textBefore } from "../syntax-node";
import { filesWith } from "./files-with";
import type { CodeKind } from "./kind";

/** A comment above a class is about its opening, not its every line. */
const MAX_CODE_LINES = 20;

const CLOSER = /^([})\]]|<\/)/;

interface Run {
  first: SyntaxNode;
  end: number;
  lastRow: number;
  /** The code on the same line, for a comment that follows some. */
  beside: string;
}

function commentRuns(root: SyntaxNode, source: string, language: LanguageDefinition): Run[] {
  const runs: Run[] = [];
  for (const comment of descendants(root, language.nodeTypes.comments)) {
    if (comment.startIndex === 0 && comment.text.startsWith("#!")) continue;
    const { parent } = comment;
    const node = parent?.type === "jsx_expression" && parent.namedChildCount === 1 ? parent : comment;
    const beside = textBefore(source, node).trim();
    const last = runs.at(-1);
    // In Rust a doc comment takes its line break along.
    const lastRow = node.endPosition.row - (node.endPosition.column === 0 ? 1 : 0);
    if (last && !last.beside && !beside && node.startPosition.row === last.lastRow + 1) {
      Object.assign(last, { end: node.endIndex, lastRow });
    } else {
      runs.push({ first: node, end: node.endIndex, lastRow, beside });
    }
  }
  return runs;
}

/** The whole statement or definition that starts at the first word after an offset. */
function statementAfter(
  root: SyntaxNode,
  source: string,
  offset: number,
  language: LanguageDefinition,
): SyntaxNode | undefined {
  const { comments, containers } = language.nodeTypes;
  const word = /\S/g;
  word.lastIndex = offset;
  const start = word.exec(source)?.index;
  if (start === undefined || CLOSER.test(source.slice(start, start + 2))) return undefined;

  let node = root.descendantForIndex(start, start + 1);
  // By its type, since `end` is a common name outside Ruby.
  if (
    !node ||
    [node.type, node.parent?.type].some((type) => comments.includes(type ?? "")) ||
    node.type === "end"
  )
    return undefined;
  while (node.parent?.startIndex === start && !containers.includes(node.parent.type)) node = node.parent;
  return node;
}

/** What follows a node on the line where it ends, short of a comment or a closing bracket. */
function nextOnLine(node: SyntaxNode, comments: readonly string[]): SyntaxNode | undefined {
  let outer: SyntaxNode | null = node;
  while (outer && !outer.nextSibling) outer = outer.parent;
  const next = outer?.nextSibling;
  const isOnLine = next?.startPosition.row === node.endPosition.row;
  return isOnLine && !comments.includes(next.type) && !CLOSER.test(next.type) ? next : undefined;
}

/** A decorator alone is not the code that a comment is about, nor is a lone word or sign, such as the dot in a chain. */
function lastNodeOfCode(first: SyntaxNode, { nodeTypes }: LanguageDefinition): SyntaxNode {
  const { decorators, comments } = nodeTypes;
  let last = first;
  if (decorators.includes(first.type)) {
    while (last.nextSibling && [...decorators, ...comments].includes(last.type)) last = last.nextSibling;
    if (last.isNamed) return last;
  }
  const isFragment = !last.isNamed || last.type === "modifier" || last.parent?.type === "token_tree";
  for (
    let next = isFragment ? nextOnLine(last, comments) : undefined;
    next;
    next = nextOnLine(next, comments)
  )
    last = next;
  return last;
}

/** Each run of comment lines, with the code under it. */
function findComments({ root, source, language }: ParsedFile): Subject[] {
  return commentRuns(root, source, language).map((run) => {
    const comment = excerpt(source, run.first, run.end);
    const under = run.beside ? undefined : statementAfter(root, source, run.end, language);
    const lines = under
      ? excerpt(source, under, lastNodeOfCode(under, language).endIndex).split("\n", MAX_CODE_LINES)
      : [];
    return {
      state: { comment, code: under ? lines.join("\n") : run.beside },
      line: run.first.startPosition.row + 1,
      endLine: under ? under.startPosition.row + lines.length : run.lastRow + 1,
    };
  });
}

export const comment: CodeKind = {
  description: "A comment, with the code under it",
  fields: ["path", "comment", "code"],
  body: "code",
  telltale: "comment",
  contexts: ["function", "file", "definitions", "diff"],
  hook: "pre-commit",
  hasFileAround: true,
  isRepairedByDeleting: true,
  foundIn: "file",
  finder: { reads: "syntax", find: findComments },
  ownText: "comment",
  isPresumedGood: false,
  testsHeld: "none",
  pastCases: "deleted",
  missingFromPaste: "No comment was found. Paste one with the code under it.",
  sourcesOf: ({ comment = "", code = "" }, language) =>
    [`${comment}\n${code}`, `${code} ${comment}`].flatMap((text) => filesWith(text, language)),
};
