import { isMinified } from "../generated";
import { test } from "../kinds/test";
import { LANGUAGES, type Language } from "../languages";
import { findDefined, type ParsedFile } from "../node-subject";
import { MissingParserError, whyCopyCannotParse } from "../parser-files";
import type { Subject } from "../state";
import { descendants, fieldText, lastNameIn, type SyntaxNode } from "../syntax-node";
import { withSyntaxTree } from "../syntax-tree";

/** What context is made from, of one file. */
export interface Outline {
  /** Named functions and tests. */
  bodies: Subject[];
  definitions: (Subject & { name: string })[];
  calls: { name: string; line: number }[];
}

export const NO_OUTLINE: Outline = { bodies: [], definitions: [], calls: [] };

/** Larger files are mostly data, and a hook is waiting. */
const LARGEST_OUTLINED = 500_000;

/** Where the grammars keep the name of what is called. */
const CALLEE_FIELDS = ["method", "function", "name", "macro"];

function calleeOf(call: SyntaxNode): string | undefined {
  const callee = CALLEE_FIELDS.map((field) => fieldText(call, field)).find(Boolean) ?? "";
  return lastNameIn(callee.replace(/<[^<>]*>$/, ""));
}

/** Where a method may be called with no brackets, any name that is not a variable may be a call. */
function bareNames(root: SyntaxNode): SyntaxNode[] {
  const names = descendants(root, ["identifier"]);
  const isBound = ({ parent, startIndex }: SyntaxNode): boolean =>
    /parameters$/.test(parent?.type ?? "") ||
    (/(parameter|assignment)$/.test(parent?.type ?? "") && parent?.startIndex === startIndex);
  const variables = new Set(names.filter(isBound).map(({ text }) => text));
  return names.filter(({ text }) => !variables.has(text));
}

function outlineOf(file: ParsedFile): Outline {
  const { root, language } = file;
  const { others, callsByBareName } = language.definitions;
  const functions = findDefined(file, language.functions);
  const tests = test.finder.reads === "syntax" ? test.finder.find(file, { subject: "test" }, []) : [];
  const called = [
    ...descendants(root, language.selectors.call.types).map((node) => ({ node, name: calleeOf(node) })),
    ...(callsByBareName ? bareNames(root).map((node) => ({ node, name: node.text })) : []),
  ];
  return {
    bodies: [...functions, ...tests],
    definitions: [...functions, ...(others ? findDefined(file, others) : [])],
    calls: called
      .flatMap(({ node, name }) =>
        name ? { name, line: (node.childForFieldName("arguments") ?? node).startPosition.row + 1 } : [],
      )
      .sort((a, b) => a.line - b.line),
  };
}

export async function readOutline(language: Language, source: string): Promise<Outline> {
  if (source.length > LARGEST_OUTLINED || isMinified(source)) return NO_OUTLINE;
  const lack = whyCopyCannotParse(language);
  if (lack) throw new MissingParserError("unfinished", `Its context is ${lack}.`);
  return withSyntaxTree(language, source, (root) =>
    outlineOf({ root, source, language: LANGUAGES[language] }),
  );
}
