import { assignedName, declaredName, fieldText, type SyntaxNode } from "../syntax-node";
import type { LanguageDefinition } from "./language";

function isPythonTest(node: SyntaxNode): boolean {
  const decorators = node.parent?.type === "decorated_definition" ? node.parent.namedChildren : [];
  const isFixture = decorators.some((each) => each?.type === "decorator" && /\bfixture\b/.test(each.text));
  return fieldText(node, "name").startsWith("test") && !isFixture;
}

export const python: LanguageDefinition = {
  name: "Python",
  extensions: ["py"],
  grammar: "python",
  isGuessedForPastes: true,
  nodeTypes: {
    comments: ["comment"],
    containers: ["module", "block", "argument_list"],
    statementLists: ["module", "block"],
    calls: ["call", "assert_statement", "identifier"],
    blocks: ["block"],
    strings: ["string"],
    wrappers: ["decorated_definition", "expression_statement"],
    decorators: [],
  },
  functions: {
    types: ["function_definition", "assignment"],
    nameOf: (node) => declaredName(node) ?? assignedName(node, ["lambda"]),
  },
  definitions: { grep: "def +[[:alnum:]_]+|[[:alnum:]_]+ *= *lambda" },
  selectors: {
    catch: { types: ["except_clause"] },
    throw: { types: ["raise_statement"] },
    call: { types: ["call"] },
    class: { types: ["class_definition"] },
    if: { types: ["if_statement"] },
    loop: { types: ["for_statement", "while_statement"] },
    import: { types: ["import_statement", "import_from_statement"] },
    string: { types: ["string"] },
  },
  patterns: { expando: "µ" },
  filesAround: (code) => [code, `try:\n    pass\n${code}`],
  tests: {
    types: ["function_definition"],
    isTest: isPythonTest,
    around: (body) => `def test_it_works():\n${body.replace(/^/gm, "    ")}`,
    globs: { page: ["**/{e2e,ui,functional,browser}/**/test_*.py"], request: [], any: ["**/test_*.py"] },
  },
  assertions: { calleeField: "function", emptyBlock: "pass" },
};
