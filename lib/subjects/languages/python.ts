import { assignedName, declaredName, fieldText, isAmong, type SyntaxNode } from "../syntax-node";
import type { LanguageDefinition } from "./language";
import { placesIf } from "./places-if";

function isPythonTest(node: SyntaxNode, names: ReadonlySet<string>): boolean {
  const siblings = node.parent?.type === "decorated_definition" ? node.parent.namedChildren : [];
  const decorators = siblings.flatMap((each) => (each?.type === "decorator" ? each.text : []));
  if (decorators.some((text) => /\bfixture\b/.test(text))) return false;
  return (
    fieldText(node, "name").startsWith("test") ||
    decorators.some((text) => isAmong(names, /[\w.]+/.exec(text)?.[0] ?? ""))
  );
}

export const python: LanguageDefinition = {
  name: "Python",
  extensions: ["py"],
  grammar: "python",
  isGuessedForPastes: true,
  nodeTypes: {
    comments: ["comment"],
    containers: ["module", "block", "argument_list"],
    statementLists: ["module", "block"],
    calls: ["call", "assert_statement", "identifier"],
    blocks: ["block"],
    strings: ["string"],
    wrappers: ["decorated_definition", "expression_statement"],
    decorators: [],
  },
  functions: {
    types: ["function_definition", "assignment"],
    nameOf: (node) => declaredName(node) ?? assignedName(node, ["lambda"]),
  },
  definitions: { grep: "def +[[:alnum:]_]+|[[:alnum:]_]+ *= *lambda" },
  selectors: {
    catch: { types: ["except_clause"] },
    throw: { types: ["raise_statement"] },
    call: { types: ["call"] },
    class: { types: ["class_definition"] },
    if: { types: ["if_statement"] },
    loop: { types: ["for_statement", "while_statement"] },
    import: { types: ["import_statement", "import_from_statement"] },
    string: { types: ["string"] },
  },
  patterns: {
    expando: "µ",
    placesFor: (pattern) => [
      ["", "\n"],
      ["try: pass\n", "\n"],
      ["", "\ndef sample(): pass"],
      // An argument, such as `verify=False`, is written without spaces.
      ...placesIf(/^[\w$]+=/.test(pattern), ["sample(", ")"]),
    ],
  },
  filesAround: (code) => [code, `try:\n    pass\n${code}`],
  tests: {
    types: ["function_definition"],
    isTest: isPythonTest,
    around: (body) => `def test_it_works():\n${body.replace(/^/gm, "    ")}`,
    globs: { page: ["**/{e2e,ui,functional,browser}/**/test_*.py"], request: [], any: ["**/test_*.py"] },
  },
  assertions: { calleeField: "function", words: null, asideStart: /#/, emptyBlock: "pass" },
};
