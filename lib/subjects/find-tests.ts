import type { Language } from "./languages";
import type { Subject } from "./state";
import { descendants, excerpt, type SyntaxNode } from "./syntax-tree";

/** Scripts declare their tests with some of the same names. */
export const RUBY_TEST_CALLS = new Set([
  "it",
  "fit",
  "its",
  "specify",
  "example",
  "scenario",
  "fscenario",
  "test",
  "should",
]);

/** `it`, `test.only`, `it.each(rows)`; not `test.describe`, `test.step` or `test.beforeEach`. */
const SCRIPT_TEST_CALLEE =
  /^(?:it|fit|test|specify)(?:\s*\.(?:only|skip|fixme|fail|fails|failing|concurrent|sequential|serial))*(?:\s*\.(?:each|for|skipIf|runIf)\b[\s\S]*)?$/;

const field = (node: SyntaxNode, name: string) => node.childForFieldName(name)?.text ?? "";

/** A team's own kind of test, such as `view_test "shows the title" do`. */
function isOwnTestCall(node: SyntaxNode): boolean {
  const title = node.childForFieldName("arguments")?.firstNamedChild;
  return field(node, "method").endsWith("_test") && title?.type === "string";
}

function isRubyTest(node: SyntaxNode): boolean {
  if (node.type === "method") return field(node, "name").startsWith("test_");
  return (
    (RUBY_TEST_CALLS.has(field(node, "method")) || isOwnTestCall(node)) &&
    node.childForFieldName("receiver") === null &&
    node.childForFieldName("block") !== null
  );
}

function isScriptTest(node: SyntaxNode): boolean {
  if (!SCRIPT_TEST_CALLEE.test(field(node, "function"))) return false;
  const [, ...afterTitle] = node.childForFieldName("arguments")?.namedChildren ?? [];
  return afterTitle.some((argument) => argument !== null && /function|call_expression/.test(argument.type));
}

function isPythonTest(node: SyntaxNode): boolean {
  const decorators = node.parent?.type === "decorated_definition" ? node.parent.namedChildren : [];
  const isFixture = decorators.some((each) => each?.type === "decorator" && /\bfixture\b/.test(each.text));
  return field(node, "name").startsWith("test") && !isFixture;
}

function isGoTest(node: SyntaxNode): boolean {
  return /^Test(?!Main$)(?![a-z])/.test(field(node, "name"));
}

const SCRIPT = { types: ["call_expression"], isTest: isScriptTest };
const FINDERS: Record<Language, { types: string[]; isTest: (node: SyntaxNode) => boolean }> = {
  ruby: { types: ["call", "method"], isTest: isRubyTest },
  typescript: SCRIPT,
  tsx: SCRIPT,
  python: { types: ["function_definition"], isTest: isPythonTest },
  go: { types: ["function_declaration", "method_declaration"], isTest: isGoTest },
};

/** With its decorators or its semicolon. */
function wholeStatement(node: SyntaxNode): SyntaxNode {
  const { parent } = node;
  return parent?.type === "decorated_definition" || parent?.type === "expression_statement" ? parent : node;
}

/** The outermost tests of a file: a sub-test belongs to the test that holds it. */
export function findTests(root: SyntaxNode, source: string, language: Language): Subject[] {
  const { types, isTest } = FINDERS[language];
  const tests: Subject[] = [];
  let coveredUntil = 0;
  for (const node of descendants(root, types)) {
    if (node.startIndex < coveredUntil || !isTest(node)) continue;
    const test = wholeStatement(node);
    coveredUntil = test.endIndex;
    tests.push({
      state: { code: excerpt(source, test.startIndex, test.endIndex) },
      line: test.startPosition.row + 1,
      endLine: test.endPosition.row + 1,
    });
  }
  return tests;
}
