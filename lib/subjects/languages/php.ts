import {
  assignedName,
  declaredName,
  descendants,
  fieldText,
  isAmong,
  lastNameIn,
  type SyntaxNode,
} from "../syntax-node";
import type { LanguageDefinition } from "./language";
import { dropBareVariable, phpAssertions } from "./php-assertions";
import { respellPhpPattern } from "./php-patterns";

const CALLS = [
  "function_call_expression",
  "member_call_expression",
  "nullsafe_member_call_expression",
  "scoped_call_expression",
];

function docblockMark(node: SyntaxNode): SyntaxNode | undefined {
  const above = node.type === "method_declaration" ? node.previousNamedSibling : null;
  return above?.type === "comment" && /[\s*]@test(?![\w.-])/.test(above.text) ? above : undefined;
}

/** With whatever is chained to it, such as `->with([...])`. A title alone is only a reminder. */
function isPestTest(statement: SyntaxNode, names: ReadonlySet<string>): boolean {
  const chain = statement.firstNamedChild;
  let call = chain;
  while (call && /^member_(call|access)_expression$/.test(call.type)) call = call.childForFieldName("object");
  if (call?.type !== "function_call_expression") return false;
  const callee = fieldText(call, "function");
  const given = call.childForFieldName("arguments")?.namedChildCount ?? 0;
  const isChained = call.id !== chain?.id;
  if (callee === "arch") return isChained || given > 1;
  // With no title, `test()` is the test that is running.
  return (callee === "it" || callee === "test" || isAmong(names, callee)) && given > (isChained ? 0 : 1);
}

/** PHPUnit's three marks, and Pest's calls. */
function isPhpTest(node: SyntaxNode, names: ReadonlySet<string>): boolean {
  if (node.type === "expression_statement") return isPestTest(node, names);
  const visibility =
    node.namedChildren.find((child) => child?.type === "visibility_modifier")?.text ?? "public";
  if (visibility !== "public" || !declaredName(node)) return false;
  const list = node.childForFieldName("attributes");
  const attributes = list
    ? descendants(list, ["attribute"]).map((each) => each.firstNamedChild?.text ?? "")
    : [];
  return (
    fieldText(node, "name").startsWith("test") ||
    attributes.some((name) => lastNameIn(name) === "Test" || isAmong(names, name)) ||
    docblockMark(node) !== undefined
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
  definitions: { grep: "function +&?[[:alnum:]_]+|[[:alnum:]_]+ *= *(static +)?(function|fn) *\\(" },
  selectors: {
    catch: { types: ["catch_clause"] },
    throw: { types: ["throw_expression"] },
    call: { types: [...CALLS, "object_creation_expression"] },
    class: { types: ["class_declaration", "trait_declaration", "enum_declaration", "interface_declaration"] },
    if: { types: ["if_statement"], only: (node) => node.parent?.type !== "else_clause" },
    loop: { types: ["for_statement", "foreach_statement", "while_statement", "do_statement"] },
    import: {
      types: [
        "namespace_use_declaration",
        "require_expression",
        "require_once_expression",
        "include_expression",
        "include_once_expression",
      ],
    },
    string: { types: ["string", "encapsed_string", "heredoc", "nowdoc"] },
  },
  patterns: {
    expando: "µ",
    // Outside its tag, all of PHP is text.
    placesFor: () => [
      ["<?php ", ""],
      ["<?php ", ";"],
      ["<?php try {} ", ""],
      ["<?php class Sample { ", " }"],
      ["<?php class Sample { ", "; }"],
      ["<?php ", " class Sample {}"],
    ],
    respell: respellPhpPattern,
  },
  filesAround: (code) =>
    code.startsWith("<?php")
      ? [code]
      : [`class Sample {\n${code}\n}`, code, `try {} ${code}`, `${code};`].map((body) => `<?php\n${body}`),
  tests: {
    types: ["method_declaration", "expression_statement"],
    isTest: isPhpTest,
    markAbove: docblockMark,
    around: (body) => `public function testItWorks(): void\n{\n${body}\n}`,
    globs: { page: ["**/tests/Browser/**/*Test.php"], request: [], any: ["**/*Test.php"] },
  },
  assertions: {
    calleeField: "function",
    words: phpAssertions,
    asideStart: /#|\/\//,
    emptyBlock: "",
    mendOne: dropBareVariable,
  },
};
