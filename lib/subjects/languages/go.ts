import { assignedName, declaredName, fieldText, isAmong, type SyntaxNode } from "../syntax-node";
import { blankUnreadVariable } from "./go-unread-variables";
import type { LanguageDefinition } from "./language";

function isGoTest(node: SyntaxNode, names: ReadonlySet<string>): boolean {
  if (node.type === "call_expression") return names.size > 0 && isAmong(names, fieldText(node, "function"));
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
    wrappers: ["var_declaration"],
    decorators: [],
  },
  functions: {
    types: [
      "function_declaration",
      "method_declaration",
      "short_var_declaration",
      "assignment_statement",
      "var_spec",
    ],
    nameOf: (node) => declaredName(node) ?? assignedName(node, ["func_literal"]),
  },
  definitions: { grep: "^func +(\\([^)]*\\) *)?[[:alnum:]_]+|[[:alnum:]_]+ *:?= *func" },
  selectors: {
    // Go has no clause for errors: this is what stands in its place.
    catch: {
      types: ["if_statement"],
      only: (node) => /\b(err\w*|\w+Err(or)?|Err(or)?(\(\))?) != nil/.test(fieldText(node, "condition")),
    },
    throw: { types: ["call_expression"], only: (node) => fieldText(node, "function") === "panic" },
    call: { types: ["call_expression"] },
    class: { types: ["type_declaration"] },
    if: { types: ["if_statement"], only: (node) => node.parent?.type !== "if_statement" },
    loop: { types: ["for_statement"] },
    import: { types: ["import_spec"] },
    string: { types: ["interpreted_string_literal", "raw_string_literal"] },
  },
  patterns: {
    expando: "µ",
    placesFor: () => [
      ["func sample() {\n", "\n}"],
      ["", "\n"],
      ["var sample = ", "\n"],
      ["var sample ", "\n"],
      ["var sample = Sample{", "}\n"],
    ],
  },
  filesAround: (code) => [code, `func sample() {\n${code}\n}`, `import (\n${code}\n)`],
  tests: {
    types: ["function_declaration", "method_declaration", "call_expression"],
    isTest: isGoTest,
    around: (body) => `func TestItWorks(t *testing.T) {\n${body}\n}`,
    globs: { page: [], request: [], any: ["**/*_test.go"] },
  },
  assertions: {
    calleeField: "function",
    words: null,
    asideStart: /\/\//,
    emptyBlock: "",
    mendOne: blankUnreadVariable,
  },
};
