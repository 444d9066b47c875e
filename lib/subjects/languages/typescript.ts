import { fieldText, type SyntaxNode } from "../syntax-node";
import type { LanguageDefinition } from "./language";

const SCRIPTS = "{ts,tsx,js,jsx}";

/** `it`, `test.only`, `it.each(rows)`; not `test.describe`, `test.step` or `test.beforeEach`. */
const SCRIPT_TEST_CALLEE =
  /^(?:it|fit|test|specify)(?:\s*\.(?:only|skip|fixme|fail|fails|failing|concurrent|sequential|serial))*(?:\s*\.(?:each|for|skipIf|runIf)\b[\s\S]*)?$/;

function isScriptTest(node: SyntaxNode): boolean {
  if (!SCRIPT_TEST_CALLEE.test(fieldText(node, "function"))) return false;
  const [, ...afterTitle] = node.childForFieldName("arguments")?.namedChildren ?? [];
  return afterTitle.some((argument) => argument !== null && /function|call_expression/.test(argument.type));
}

export const typescript: LanguageDefinition = {
  name: "TypeScript",
  extensions: ["ts", "mts", "cts"],
  grammar: "typescript",
  // The TSX grammar reads nearly all of it.
  isGuessedForPastes: false,
  nodeTypes: {
    comments: ["comment"],
    containers: ["program", "module"],
    statementLists: ["program", "module", "statement_block"],
    calls: ["call_expression", "identifier"],
    blocks: ["statement_block"],
    strings: ["string", "regex", "template_string"],
  },
  tests: {
    types: ["call_expression"],
    isTest: isScriptTest,
    around: (body) => `it("works", async () => {\n${body}\n});`,
    globs: {
      page: [
        `**/{e2e,playwright}/**/*.{spec,test}.${SCRIPTS}`,
        `**/*.cy.${SCRIPTS}`,
        "**/*.{spec,test}.{tsx,jsx}",
      ],
      request: [],
      any: [`**/*.{spec,test}.${SCRIPTS}`],
    },
  },
  assertions: { calleeField: "function", emptyBlock: "" },
};
