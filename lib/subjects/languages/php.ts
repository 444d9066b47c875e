import { assignedName, declaredName, fieldText, type SyntaxNode } from "../syntax-node";
import type { LanguageDefinition } from "./language";

const CALLS = [
  "function_call_expression",
  "member_call_expression",
  "nullsafe_member_call_expression",
  "scoped_call_expression",
];

/** PHPUnit's three marks, and Pest's calls. */
function isPhpTest(node: SyntaxNode, names: ReadonlySet<string>): boolean {
  if (node.type === "function_call_expression") {
    const callee = fieldText(node, "function");
    return callee === "it" || callee === "test" || names.has(callee);
  }
  const above = node.previousNamedSibling;
  return (
    fieldText(node, "name").startsWith("test") ||
    /[[\\,] *Test *[\],]/.test(fieldText(node, "attributes")) ||
    (above?.type === "comment" && /@test\b/.test(above.text))
  );
}

export const php: LanguageDefinition = {
  name: "PHP",
  extensions: ["php"],
  grammar: "php",
  isGuessedForPastes: false,
  nodeTypes: {
    comments: ["comment"],
    containers: ["program", "arguments"],
    statementLists: ["program", "compound_statement"],
    calls: CALLS,
    blocks: ["compound_statement"],
    strings: ["string", "encapsed_string", "heredoc", "nowdoc"],
    wrappers: ["expression_statement"],
    decorators: [],
  },
  functions: {
    types: ["function_definition", "method_declaration", "assignment_expression"],
    nameOf: (node) => declaredName(node) ?? assignedName(node, ["anonymous_function", "arrow_function"]),
  },
  definitions: { grep: "function +&?[[:alnum:]_]+" },
  selectors: {
    catch: { types: ["catch_clause"] },
    throw: { types: ["throw_expression"] },
    call: { types: [...CALLS, "object_creation_expression"] },
    class: { types: ["class_declaration", "trait_declaration", "enum_declaration", "interface_declaration"] },
    if: { types: ["if_statement"], only: (node) => node.parent?.type !== "else_clause" },
    loop: { types: ["for_statement", "foreach_statement", "while_statement", "do_statement"] },
    import: { types: ["namespace_use_declaration"] },
    string: { types: ["string", "encapsed_string", "heredoc", "nowdoc"] },
  },
  patterns: {
    expando: "µ",
    // Outside its tag, all of PHP is text.
    fragments: (pattern) => {
      const call = /->[^(]*\([^>]*$/.test(pattern) ? "member_call_expression" : "function_call_expression";
      return [{ context: `<?php ${pattern};`, selector: call }];
    },
  },
  filesAround: (code) =>
    [`class Sample {\n${code}\n}`, code, `try {} ${code}`, `${code};`].map((body) => `<?php\n${body}`),
  tests: {
    types: ["method_declaration", "function_call_expression"],
    isTest: isPhpTest,
    around: (body) => `public function testItWorks(): void\n{\n${body}\n}`,
    globs: { page: ["**/tests/Browser/**/*Test.php"], request: [], any: ["**/*Test.php"] },
  },
  assertions: { calleeField: "function", emptyBlock: "" },
};
