import { assignedName, declaredName, fieldText, type SyntaxNode } from "../syntax-node";
import type { LanguageDefinition } from "./language";
import { placesIf } from "./places-if";
import { isScriptTest, scriptTestAliases } from "./script-tests";

const SCRIPTS = "{ts,tsx,js,jsx}";

const NAME = "[[:alnum:]_$]+";

const FUNCTION_VALUES = ["arrow_function", "function_expression", "generator_function"];

/** These give back the function that they were given. */
const SEE_THROUGH_CALL = /^(React\.)?(memo|forwardRef|useCallback)$/;

function isFunctionValue(node: SyntaxNode | null | undefined): boolean {
  if (!node) return false;
  if (/^(parenthesized|as|satisfies)_expression$/.test(node.type))
    return isFunctionValue(node.firstNamedChild);
  return node.type === "call_expression" && SEE_THROUGH_CALL.test(fieldText(node, "function"))
    ? isFunctionValue(node.childForFieldName("arguments")?.firstNamedChild)
    : FUNCTION_VALUES.includes(node.type);
}

const ASSIGNMENTS = ["variable_declarator", "assignment_expression", "pair", "public_field_definition"];

function scriptFunctionName(node: SyntaxNode): string | undefined {
  if (ASSIGNMENTS.includes(node.type)) return assignedName(node, isFunctionValue);
  const name = declaredName(node);
  if (!name || !FUNCTION_VALUES.includes(node.type)) return name;
  // `app.use(function logger() {})` counts by itself. One that is assigned has been counted.
  let holder = node.parent;
  while (holder && (holder.type === "arguments" || isFunctionValue(holder))) holder = holder.parent;
  return holder && ASSIGNMENTS.includes(holder.type) && scriptFunctionName(holder) ? undefined : name;
}

/** `Cypress.Commands.add("login", ...)` */
function cypressCommandName(node: SyntaxNode): string | undefined {
  if (fieldText(node, "function") !== "Cypress.Commands.add") return undefined;
  return node.childForFieldName("arguments")?.firstNamedChild?.text.slice(1, -1);
}

export const typescript: LanguageDefinition = {
  name: "TypeScript",
  extensions: ["ts", "mts", "cts"],
  grammar: "typescript",
  // The TSX grammar reads nearly all of it.
  isGuessedForPastes: false,
  nodeTypes: {
    comments: ["comment"],
    containers: ["program"],
    statementLists: ["program", "module", "statement_block"],
    calls: ["call_expression", "identifier"],
    blocks: ["statement_block"],
    strings: ["string", "regex", "template_string"],
    wrappers: ["expression_statement", "export_statement", "lexical_declaration", "variable_declaration"],
    decorators: ["decorator"],
  },
  functions: {
    types: [
      ...["function_declaration", "generator_function_declaration", "method_definition"],
      ...["function_expression", "generator_function", ...ASSIGNMENTS],
    ],
    nameOf: scriptFunctionName,
  },
  definitions: {
    others: { types: ["call_expression"], nameOf: cypressCommandName },
    grep: [
      `function[ *]+${NAME}`,
      `${NAME}["']?[?!]? *(:[^=]*)?[=:] *(async|function|[(<]|${NAME} *=>|(React\\.)?(memo|forwardRef|useCallback))`,
      `(const|let) +${NAME}(:.*)? =$`,
      `^[[:space:]]+([a-z]+ +)*[*#]?${NAME} *(<.*>)?\\((.*\\{.*)?$`,
      `Commands\\.add\\(.${NAME}`,
    ].join("|"),
  },
  selectors: {
    catch: { types: ["catch_clause"] },
    throw: { types: ["throw_statement"] },
    call: { types: ["call_expression", "new_expression"] },
    class: { types: ["class_declaration", "abstract_class_declaration", "class"] },
    if: { types: ["if_statement"], only: (node) => node.parent?.type !== "else_clause" },
    loop: { types: ["for_statement", "for_in_statement", "while_statement", "do_statement"] },
    import: {
      types: ["import_statement", "call_expression"],
      only: (node) =>
        node.type === "import_statement" || /^(require|import)$/.test(fieldText(node, "function")),
    },
    string: { types: ["string", "template_string"] },
  },
  patterns: {
    placesFor: (pattern) => [
      ["", ""],
      ["try {} ", ""],
      ["sample = ", ""],
      ["let sample: ", ""],
      ...placesIf(
        /^@|^(public|private|protected|static|readonly) |\}$/.test(pattern),
        ["class Sample { ", " }"],
        ["", " class Sample {}"],
      ),
      ...placesIf(pattern.includes(":"), ["sample = { ", " }"]),
    ],
  },
  filesAround: (code) => [code, `try {} ${code}`, `class Sample {\n${code}\n}`, `sample = {\n${code}\n}`],
  tests: {
    types: ["call_expression"],
    isTest: isScriptTest,
    aliasesIn: scriptTestAliases,
    around: (body) => `it("works", async () => {\n${body}\n});`,
    globs: {
      page: [
        `**/{e2e,playwright}/**/*.{spec,test}.${SCRIPTS}`,
        `**/*.cy.${SCRIPTS}`,
        "**/*.{spec,test}.{tsx,jsx}",
      ],
      request: [],
      any: [`**/*.{spec,test}.${SCRIPTS}`],
    },
  },
  assertions: { calleeField: "function", words: null, asideStart: /\/\//, emptyBlock: "" },
};
