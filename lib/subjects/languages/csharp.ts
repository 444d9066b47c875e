import {
  assignedName,
  declaredName,
  descendants,
  fieldText,
  lastNameIn,
  type SyntaxNode,
} from "../syntax-node";
import type { LanguageDefinition } from "./language";

/** Of xUnit, NUnit and MSTest, and teams' own kinds of fact, such as `SkippableFact`. */
const TEST_ATTRIBUTE = /^(\w*Fact|\w*Theory|Test|TestCase|TestCaseSource|(Data)?TestMethod)(Attribute)?$/;

function isCSharpTest(node: SyntaxNode, names: ReadonlySet<string>): boolean {
  return node.namedChildren
    .flatMap((child) => (child?.type === "attribute_list" ? descendants(child, ["attribute"]) : []))
    .map((attribute) => lastNameIn(fieldText(attribute, "name")) ?? "")
    .some((name) => TEST_ATTRIBUTE.test(name) || names.has(name));
}

export const csharp: LanguageDefinition = {
  name: "C#",
  extensions: ["cs"],
  grammar: "c-sharp",
  isGuessedForPastes: false,
  nodeTypes: {
    comments: ["comment"],
    containers: ["compilation_unit", "argument_list"],
    statementLists: ["block", "global_statement"],
    calls: ["invocation_expression"],
    blocks: ["block"],
    strings: [
      "string_literal",
      "verbatim_string_literal",
      "raw_string_literal",
      "interpolated_string_expression",
    ],
    wrappers: ["variable_declaration", "local_declaration_statement", "field_declaration"],
    decorators: [],
  },
  functions: {
    types: [
      "method_declaration",
      "constructor_declaration",
      "local_function_statement",
      "variable_declarator",
    ],
    nameOf: (node) => declaredName(node) ?? assignedName(node, ["lambda_expression"]),
  },
  definitions: { grep: "[]>)?[:alnum:]_] +[[:alnum:]_]+ *(<.*>)?\\([^;]*((\\{|=>).*)?$" },
  selectors: {
    catch: { types: ["catch_clause"] },
    throw: { types: ["throw_statement", "throw_expression"] },
    call: { types: ["invocation_expression", "object_creation_expression"] },
    class: {
      types: ["class_declaration", "record_declaration", "struct_declaration", "interface_declaration"],
    },
    if: { types: ["if_statement"], only: (node) => node.parent?.type !== "if_statement" },
    loop: { types: ["for_statement", "foreach_statement", "while_statement", "do_statement"] },
    import: { types: ["using_directive"] },
    string: {
      types: [
        "string_literal",
        "verbatim_string_literal",
        "raw_string_literal",
        "interpolated_string_expression",
      ],
    },
  },
  patterns: {
    expando: "µ",
    fragments: (pattern) =>
      pattern.endsWith(")")
        ? [
            {
              context: `${pattern};`,
              selector: pattern.startsWith("new ") ? "object_creation_expression" : "invocation_expression",
            },
          ]
        : [],
  },
  filesAround: (code) => [`class Sample {\n${code}\n}`, code, `try {} ${code}`, `var sample =\n${code};`],
  tests: {
    types: ["method_declaration", "local_function_statement"],
    isTest: isCSharpTest,
    around: (body) => `[Fact]\npublic void Works()\n{\n${body}\n}`,
    globs: { page: [], request: [], any: ["**/*{Test,Tests}.cs"] },
  },
  assertions: { calleeField: "function", emptyBlock: "" },
};
