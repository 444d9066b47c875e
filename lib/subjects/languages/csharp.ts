import {
  assignedName,
  declaredName,
  descendants,
  fieldText,
  isAmong,
  lastNameIn,
  type SyntaxNode,
} from "../syntax-node";
import { csharpAssertions } from "./csharp-assertions";
import type { LanguageDefinition } from "./language";
import { placesIf } from "./places-if";

/** Of xUnit, NUnit and MSTest, and teams' own kinds of fact, such as `SkippableFact`. */
const TEST_ATTRIBUTE = /^(\w*Fact|\w*Theory|Test|TestCase|TestCaseSource|\w*TestMethod)(Attribute)?$/;

function isCSharpTest(node: SyntaxNode, names: ReadonlySet<string>): boolean {
  return node.namedChildren
    .flatMap((child) => (child?.type === "attribute_list" ? descendants(child, ["attribute"]) : []))
    .map((attribute) => fieldText(attribute, "name").replace(/<.*/s, ""))
    .some((name) => TEST_ATTRIBUTE.test(lastNameIn(name) ?? "") || isAmong(names, name));
}

/** The grammar takes `#if` only around whole members and statements, and `params` only before an array. */
const UNKNOWN_TO_GRAMMAR = /^[ \t]*#[ \t]*(?:if|elif|else|endif)\b[^/\n]*|(?<=[(,] ?)params(?= [\w.]+<)/gm;

export const csharp: LanguageDefinition = {
  name: "C#",
  extensions: ["cs"],
  grammar: "c-sharp",
  isGuessedForPastes: false,
  forParser: (source) => source.replace(UNKNOWN_TO_GRAMMAR, (text) => " ".repeat(text.length)),
  nodeTypes: {
    comments: ["comment"],
    containers: ["compilation_unit", "argument_list"],
    statementLists: ["block", "global_statement", "arrow_expression_clause"],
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
  definitions: {
    grep: [
      "[]>)?[:alnum:]_] +([[:alnum:]_<>]+\\.)?[[:alnum:]_]+ *(<.*>)?\\([^;]*((\\{|=>).*)?$",
      "^[[:space:]]*[A-Z][[:alnum:]_]*\\([^;]*$",
      "[[:alnum:]_]+ *= *(async +|static +)?(\\([^()]*\\)|[[:alnum:]_]+) *=>",
    ].join("|"),
  },
  selectors: {
    catch: { types: ["catch_clause"] },
    throw: { types: ["throw_statement", "throw_expression"] },
    call: {
      types: ["invocation_expression", "object_creation_expression", "implicit_object_creation_expression"],
    },
    class: {
      types: [
        "class_declaration",
        "record_declaration",
        "struct_declaration",
        "enum_declaration",
        "interface_declaration",
      ],
    },
    if: { types: ["if_statement"], only: (node) => node.previousSibling?.type !== "else" },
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
    placesFor: (pattern) => [
      ["", ""],
      ["", ";"],
      ["var sample = ", ";"],
      ["try {} ", ""],
      ["", " class Sample {}"],
      // In a class, the grammar would read `if (...) {...}` as a constructor.
      ...placesIf(
        !/^(if|for|foreach|while|using|lock|switch|fixed)\b/.test(pattern),
        ["class Sample { ", " }"],
        ["class Sample { ", "; }"],
      ),
    ],
  },
  filesAround: (code) => [`class Sample {\n${code}\n}`, code, `try {} ${code}`, `var sample =\n${code};`],
  tests: {
    types: ["method_declaration", "local_function_statement"],
    isTest: isCSharpTest,
    around: (body) => `[Fact]\npublic void Works()\n{\n${body}\n}`,
    globs: { page: [], request: [], any: ["**/*{Test,Tests}.cs"] },
  },
  assertions: { calleeField: "function", words: csharpAssertions, asideStart: /\/\//, emptyBlock: "" },
};
