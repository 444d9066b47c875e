import { fieldText, type SyntaxNode } from "../syntax-node";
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
  },
  tests: {
    types: ["function_definition"],
    isTest: isPythonTest,
    around: (body) => `def test_it_works():\n${body.replace(/^/gm, "    ")}`,
    globs: { page: ["**/{e2e,ui,functional,browser}/**/test_*.py"], request: [], any: ["**/test_*.py"] },
  },
  assertions: { calleeField: "function", emptyBlock: "pass" },
};
