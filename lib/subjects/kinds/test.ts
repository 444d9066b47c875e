import type { LanguageDefinition } from "../languages/language";
import type { Subject } from "../state";
import { descendants, excerpt, type SyntaxNode } from "../syntax-node";
import type { CodeKind } from "./kind";

/** With its decorators or its semicolon. */
function wholeStatement(node: SyntaxNode): SyntaxNode {
  const { parent } = node;
  return parent?.type === "decorated_definition" || parent?.type === "expression_statement" ? parent : node;
}

/** The outermost tests of a file: a sub-test belongs to the test that holds it. */
function findTests(root: SyntaxNode, source: string, language: LanguageDefinition): Subject[] {
  const { types, isTest } = language.tests;
  const tests: Subject[] = [];
  let coveredUntil = 0;
  for (const node of descendants(root, types)) {
    if (node.startIndex < coveredUntil || !isTest(node)) continue;
    const test = wholeStatement(node);
    coveredUntil = test.endIndex;
    tests.push({
      state: { code: excerpt(source, test) },
      line: test.startPosition.row + 1,
      endLine: test.endPosition.row + 1,
    });
  }
  return tests;
}

export const test: CodeKind = {
  description: "A test",
  fields: ["path", "code"],
  body: "code",
  telltale: null,
  hook: "pre-commit",
  hasFileAround: true,
  isRepairedByDeleting: false,
  foundIn: "file",
  finder: { reads: "syntax", find: findTests },
  ownText: "code",
  isPresumedGood: true,
  testsHeld: "one",
  pastCases: "earlier",
  missingFromPaste: null,
  sourcesOf: ({ code = "" }, language) => (language ? [`${code}\n`, `${language.tests.around(code)}\n`] : []),
};
