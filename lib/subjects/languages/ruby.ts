import { assignedName, fieldText, type SyntaxNode } from "../syntax-node";
import type { LanguageDefinition } from "./language";
import { placesIf } from "./places-if";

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

/** A team's own kind of test, such as `view_test "shows the title" do`. */
function isOwnTestCall(node: SyntaxNode): boolean {
  const title = node.childForFieldName("arguments")?.firstNamedChild;
  return fieldText(node, "method").endsWith("_test") && title?.type === "string";
}

function isBareCall(node: SyntaxNode, names: readonly string[]): boolean {
  return node.childForFieldName("receiver") === null && names.includes(fieldText(node, "method"));
}

function rubyFunctionName(node: SyntaxNode): string | undefined {
  if (node.type !== "assignment") return fieldText(node, "name");
  return assignedName(node, /^(lambda|proc)\b/.test(fieldText(node, "right")) ? ["call"] : ["lambda"]);
}

const DEFINING_CALLS = ["define", "define_method", "matcher", "scope"];

/** `RSpec::Matchers.define :have_section do` */
function definedByCall(node: SyntaxNode): string | undefined {
  const name = node.childForFieldName("arguments")?.firstNamedChild;
  const defines = DEFINING_CALLS.includes(fieldText(node, "method")) && name?.type === "simple_symbol";
  return defines ? name.text.slice(1) : undefined;
}

const SETUP_CALL =
  /^(before|after|around|setup|teardown|let!?|subject!?|define|matcher|Given|When|Then|step)$/;

/** Shoulda's `should validate_presence_of(:name)`. In a helper or a hook, the same words are RSpec's assertion. */
function isOneLineMatcher(node: SyntaxNode): boolean {
  const matcher = node.childForFieldName("arguments")?.firstNamedChild;
  if (
    !isBareCall(node, ["should", "should_not"]) ||
    node.childForFieldName("block") !== null ||
    !/^(call|identifier|element_reference)$/.test(matcher?.type ?? "")
  )
    return false;
  for (let outer = node.parent; outer; outer = outer.parent) {
    if (outer.type === "method" || SETUP_CALL.test(fieldText(outer, "method"))) return false;
  }
  return true;
}

function isRubyTest(node: SyntaxNode, names: ReadonlySet<string>): boolean {
  if (node.type === "method") return fieldText(node, "name").startsWith("test_");
  const method = fieldText(node, "method");
  if (node.childForFieldName("receiver"))
    return names.size > 0 && names.has(`${fieldText(node, "receiver")}.${method}`);
  if (names.has(method)) return true;
  if (node.childForFieldName("block") === null) return false;
  return RUBY_TEST_CALLS.has(method) || isOwnTestCall(node);
}

export const ruby: LanguageDefinition = {
  name: "Ruby",
  extensions: ["rb", "rake"],
  grammar: "ruby",
  isGuessedForPastes: true,
  nodeTypes: {
    comments: ["comment"],
    containers: ["program", "body_statement", "block_body", "block", "then", "argument_list"],
    statementLists: [
      "program",
      "module",
      "body_statement",
      "block_body",
      "block",
      "then",
      "else",
      "do",
      "begin",
    ],
    // A method may be called by its bare name.
    calls: ["call", "identifier"],
    blocks: ["do_block", "block"],
    strings: ["string", "regex", "heredoc_beginning"],
    wrappers: [],
    decorators: [],
  },
  functions: { types: ["method", "singleton_method", "assignment"], nameOf: rubyFunctionName },
  definitions: {
    others: { types: ["call"], nameOf: definedByCall },
    callsByBareName: true,
    grep: [
      "def +([[:alnum:]_]+\\.)?[^ (;]+",
      "[[:alnum:]_]+ *= *(->|lambda|proc)",
      `(${DEFINING_CALLS.join("|")})[ (]+:[[:alnum:]_]+[?!]?`,
    ].join("|"),
  },
  selectors: {
    catch: { types: ["rescue", "rescue_modifier"] },
    throw: {
      types: ["call", "identifier"],
      only: (node) =>
        node.type === "call"
          ? isBareCall(node, ["raise", "fail"])
          : node.text === "raise" && node.parent?.type !== "call",
    },
    call: { types: ["call"] },
    class: { types: ["class"] },
    if: { types: ["if", "unless", "if_modifier", "unless_modifier"] },
    loop: {
      types: ["while", "until", "for", "while_modifier", "until_modifier", "call"],
      only: (node) =>
        node.type !== "call" ||
        (/^(loop|times|(find_)?each(_\w+)?)$/.test(fieldText(node, "method")) &&
          node.childForFieldName("block") !== null),
    },
    import: { types: ["call"], only: (node) => isBareCall(node, ["require", "require_relative"]) },
    string: { types: ["string"] },
  },
  patterns: {
    expando: "µ",
    placesFor: (pattern) => [
      ["", "\n"],
      ["begin\n", "\nend"],
      ...placesIf(/:\s|=>/.test(pattern), ["sample(", ")"]),
    ],
    // A call's parentheses are optional, and without them the pattern matches either way.
    respell: (pattern) => pattern.replace(/(?<=[\w?!])\(\${3}\)$/, () => " $$$"),
  },
  filesAround: (code) => [code, `begin\n  nil\n${code}\nend`],
  tests: {
    types: ["call", "method"],
    isTest: isRubyTest,
    isOneLineMatcher,
    around: (body) => `it "works" do\n${body}\nend`,
    globs: {
      page: [
        "spec/system/**/*_spec.rb",
        "spec/features/**/*_spec.rb",
        "spec/components/**/*_spec.rb",
        "test/system/**/*_test.rb",
      ],
      request: ["test/integration/**/*_test.rb"],
      any: ["spec/**/*_spec.rb", "test/**/*_test.rb"],
    },
  },
  assertions: { calleeField: "method", words: null, asideStart: /#/, emptyBlock: "" },
};
