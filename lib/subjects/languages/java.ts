import { assignedName, declaredName, fieldText, isAmong, lastNameIn, type SyntaxNode } from "../syntax-node";
import { javaAssertions } from "./java-assertions";
import type { LanguageDefinition } from "./language";

const TEST_ANNOTATIONS = ["Test", "ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate"];

/** TestNG's methods that are no tests, though their class is marked. */
const SETUP_ANNOTATION = /^(Before|After|DataProvider$|Factory$|Override$)/;

function modifiersOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const modifiers = node?.firstNamedChild;
  return modifiers?.type === "modifiers" ? modifiers.children.filter((child) => child !== null) : [];
}

function annotationsOf(node: SyntaxNode | null | undefined): string[] {
  return modifiersOf(node)
    .map((modifier) => fieldText(modifier, "name"))
    .filter(Boolean);
}

function isJavaTest(node: SyntaxNode, names: ReadonlySet<string>): boolean {
  const isMark = (name: string): boolean =>
    TEST_ANNOTATIONS.includes(lastNameIn(name) ?? "") || isAmong(names, name);
  const annotations = annotationsOf(node);
  if (annotations.some(isMark)) return true;
  const isPublicVoid =
    modifiersOf(node).some(({ type }) => type === "public") && fieldText(node, "type") === "void";
  const owner = isPublicVoid ? node.parent?.parent : undefined;
  if (!owner || annotations.some((name) => SETUP_ANNOTATION.test(lastNameIn(name) ?? ""))) return false;
  // TestNG marks a whole class, and JUnit 3 goes by names.
  return (
    annotationsOf(owner).some(isMark) ||
    (/TestCase$/.test(fieldText(owner, "superclass")) && fieldText(node, "name").startsWith("test"))
  );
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
  definitions: {
    grep: [
      "[]>[:alnum:]_] +[[:alnum:]_]+ *\\([^;]*(\\{.*)?$",
      "^[[:space:]]*(public +)?[A-Z][[:alnum:]_]* *(\\([^;]*|\\(.*\\{.*|\\{)$",
      "[[:alnum:]_]+ *=( *(\\([^()]*\\)|[[:alnum:]_]+) *->|$)",
    ].join("|"),
  },
  selectors: {
    catch: { types: ["catch_clause"] },
    throw: { types: ["throw_statement"] },
    call: { types: ["method_invocation", "object_creation_expression"] },
    class: {
      types: ["class_declaration", "record_declaration", "enum_declaration", "interface_declaration"],
    },
    if: { types: ["if_statement"], only: (node) => node.previousSibling?.type !== "else" },
    loop: { types: ["for_statement", "enhanced_for_statement", "while_statement", "do_statement"] },
    import: { types: ["import_declaration"] },
    string: { types: ["string_literal"] },
  },
  patterns: {
    placesFor: () => [
      ["", ""],
      ["", ";"],
      ["Object sample = ", ";"],
      ["try {} ", ""],
      ["class Sample { ", " }"],
      ["class Sample { ", "; }"],
      ["", " class Sample {}"],
      ["", " sample;"],
    ],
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
  assertions: { calleeField: "name", words: javaAssertions, asideStart: /\/\//, emptyBlock: "" },
};
