import { fieldText, type SyntaxNode } from "../syntax-node";
import type { LanguageDefinition } from "./language";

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

function isRubyTest(node: SyntaxNode): boolean {
  if (node.type === "method") return fieldText(node, "name").startsWith("test_");
  return (
    (RUBY_TEST_CALLS.has(fieldText(node, "method")) || isOwnTestCall(node)) &&
    node.childForFieldName("receiver") === null &&
    node.childForFieldName("block") !== null
  );
}

export const ruby: LanguageDefinition = {
  name: "Ruby",
  extensions: ["rb", "rake"],
  grammar: "ruby",
  isGuessedForPastes: true,
  nodeTypes: {
    comments: ["comment"],
    containers: ["program", "module", "body_statement", "block_body", "block", "then", "argument_list"],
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
  },
  tests: {
    types: ["call", "method"],
    isTest: isRubyTest,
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
  assertions: { calleeField: "method", emptyBlock: "" },
};
