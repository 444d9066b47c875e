import { fieldText, type SyntaxNode } from "../syntax-node";
import { blankUnreadVariable } from "./go-unread-variables";
import type { LanguageDefinition } from "./language";

function isGoTest(node: SyntaxNode): boolean {
  return /^Test(?!Main$)(?![a-z])/.test(fieldText(node, "name"));
}

export const go: LanguageDefinition = {
  name: "Go",
  extensions: ["go"],
  grammar: "go",
  isGuessedForPastes: true,
  nodeTypes: {
    comments: ["comment"],
    containers: ["source_file", "block", "statement_list", "argument_list"],
    statementLists: ["block", "statement_list"],
    calls: ["call_expression", "identifier"],
    blocks: ["block"],
    strings: ["interpreted_string_literal", "raw_string_literal"],
  },
  tests: {
    types: ["function_declaration", "method_declaration"],
    isTest: isGoTest,
    around: (body) => `func TestItWorks(t *testing.T) {\n${body}\n}`,
    globs: { page: [], request: [], any: ["**/*_test.go"] },
  },
  assertions: { calleeField: "function", emptyBlock: "", mendOne: blankUnreadVariable },
};
