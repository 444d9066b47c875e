import type { Span } from "../match-rule";
import { type ParsedFile, subjectOfNode } from "../node-subject";
import type { Selection } from "../selection";
import type { Subject } from "../state";
import { descendants } from "../syntax-node";
import { filesWith } from "./files-with";
import type { CodeKind } from "./kind";

function findNodes(file: ParsedFile, { select }: Selection, matched: readonly Span[]): Subject[] {
  const { root, language } = file;
  const picker = typeof select === "string" ? language.selectors[select] : undefined;
  // A keyword may have the type of the node that it opens.
  const nodes = picker
    ? descendants(root, picker.types).filter((node) => node.isNamed && (picker.only?.(node) ?? true))
    : matched.flatMap(({ start, end }) => root.descendantForIndex(start, end) ?? []);
  return nodes.map((node) => subjectOfNode(file, node));
}

export const node: CodeKind = {
  description: "A piece of syntax, such as a catch block",
  fields: ["path", "code"],
  body: "code",
  ownText: "code",
  telltale: null,
  contexts: ["function", "file", "definitions", "diff"],
  hook: "pre-commit",
  hasFileAround: true,
  isRepairedByDeleting: true,
  foundIn: "file",
  finder: { reads: "syntax", find: findNodes },
  isPresumedGood: true,
  testsHeld: "none",
  pastCases: null,
  missingFromPaste: null,
  sourcesOf: ({ code = "" }, language) => filesWith(code, language),
};
