import {
  assignedName,
  declaredName,
  descendants,
  fieldText,
  lastNameIn,
  type SyntaxNode,
} from "../syntax-node";
import type { LanguageDefinition } from "./language";

const TEST_ANNOTATIONS = ["Test", "ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate"];

function isJavaTest(node: SyntaxNode, names: ReadonlySet<string>): boolean {
  const modifiers = node.firstNamedChild;
  if (modifiers?.type !== "modifiers") return false;
  return descendants(modifiers, ["annotation", "marker_annotation"])
    .map((annotation) => lastNameIn(fieldText(annotation, "name")) ?? "")
    .some((name) => TEST_ANNOTATIONS.includes(name) || names.has(name));
}

export const java: LanguageDefinition = {
  name: "Java",
  extensions: ["java"],
  grammar: "java",
  isGuessedForPastes: false,
  nodeTypes: {
    comments: ["line_comment", "block_comment"],
    containers: ["program", "argument_list"],
    statementLists: ["program", "block", "constructor_body"],
    calls: ["method_invocation", "assert_statement"],
    blocks: ["block"],
    strings: ["string_literal"],
    wrappers: ["local_variable_declaration", "field_declaration"],
    decorators: [],
  },
  functions: {
    types: [
      "method_declaration",
      "constructor_declaration",
      "compact_constructor_declaration",
      "variable_declarator",
    ],
    nameOf: (node) => declaredName(node) ?? assignedName(node, ["lambda_expression"]),
  },
  definitions: { grep: "[]>[:alnum:]_] +[[:alnum:]_]+ *\\([^;]*(\\{.*)?$" },
  selectors: {
    catch: { types: ["catch_clause"] },
    throw: { types: ["throw_statement"] },
    call: { types: ["method_invocation", "object_creation_expression"] },
    class: {
      types: ["class_declaration", "record_declaration", "enum_declaration", "interface_declaration"],
    },
    if: { types: ["if_statement"], only: (node) => node.parent?.type !== "if_statement" },
    loop: { types: ["for_statement", "enhanced_for_statement", "while_statement", "do_statement"] },
    import: { types: ["import_declaration"] },
    string: { types: ["string_literal"] },
  },
  patterns: {
    fragments: (pattern) =>
      pattern.endsWith(")")
        ? [
            {
              context: `${pattern};`,
              selector: pattern.startsWith("new ") ? "object_creation_expression" : "method_invocation",
            },
          ]
        : [],
  },
  filesAround: (code) =>
    [code, `void sample() {\n${code}\n}`, `void sample() {\ntry {} ${code}\n}`, `Object sample =\n${code};`]
      .map((member) => `class Sample {\n${member}\n}`)
      .concat(code),
  tests: {
    types: ["method_declaration"],
    isTest: isJavaTest,
    around: (body) => `@Test\nvoid works() {\n${body}\n}`,
    globs: { page: [], request: [], any: ["**/src/test/**/*.java"] },
  },
  assertions: { calleeField: "name", emptyBlock: "" },
};
