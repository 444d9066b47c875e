import { assignedName, declaredName, fieldText, type SyntaxNode } from "../syntax-node";
import type { LanguageDefinition } from "./language";

const SCRIPTS = "{ts,tsx,js,jsx}";

const NAME = "[[:alnum:]_$]+";

const TEST_CALLS = ["it", "fit", "test", "specify"];

/** What may follow the name: `.only`, `.each(rows)`; not `.describe`, `.step` or `.beforeEach`. */
const MODIFIERS =
  /^(?:\s*\.(?:only|skip|fixme|fail|fails|failing|concurrent|sequential|serial))*(?:\s*\.(?:each|for|skipIf|runIf)\b[\s\S]*)?$/;

/** `Cypress.Commands.add("login", ...)` */
function cypressCommandName(node: SyntaxNode): string | undefined {
  if (fieldText(node, "function") !== "Cypress.Commands.add") return undefined;
  return node.childForFieldName("arguments")?.firstNamedChild?.text.slice(1, -1);
}

function isScriptTest(node: SyntaxNode, names: ReadonlySet<string>): boolean {
  const callee = fieldText(node, "function");
  const isNamed = (name: string): boolean =>
    callee.startsWith(name) && MODIFIERS.test(callee.slice(name.length));
  if (![...TEST_CALLS, ...names].some(isNamed)) return false;
  const [, ...afterTitle] = node.childForFieldName("arguments")?.namedChildren ?? [];
  return afterTitle.some((argument) => argument !== null && /function|call_expression/.test(argument.type));
}

export const typescript: LanguageDefinition = {
  name: "TypeScript",
  extensions: ["ts", "mts", "cts"],
  grammar: "typescript",
  // The TSX grammar reads nearly all of it.
  isGuessedForPastes: false,
  nodeTypes: {
    comments: ["comment"],
    containers: ["program", "module"],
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
      ...["variable_declarator", "assignment_expression", "pair", "public_field_definition"],
    ],
    nameOf: (node) =>
      declaredName(node) ??
      assignedName(node, ["arrow_function", "function_expression", "generator_function"]),
  },
  definitions: {
    others: { types: ["call_expression"], nameOf: cypressCommandName },
    grep: [
      `function\\*? +${NAME}`,
      `${NAME} *(:[^=]*)?[=:] *(async|function|[(<]|${NAME} *=>)`,
      `^[[:space:]]+([a-z]+ +)*${NAME} *(<.*>)?\\((.*\\{.*)?$`,
      `Commands\\.add\\(.${NAME}`,
    ].join("|"),
  },
  selectors: {
    catch: { types: ["catch_clause"] },
    throw: { types: ["throw_statement"] },
    call: { types: ["call_expression", "new_expression"] },
    class: { types: ["class_declaration", "abstract_class_declaration"] },
    if: { types: ["if_statement"], only: (node) => node.parent?.type !== "else_clause" },
    loop: { types: ["for_statement", "for_in_statement", "while_statement", "do_statement"] },
    import: { types: ["import_statement"] },
    string: { types: ["string", "template_string"] },
  },
  patterns: {},
  filesAround: (code) => [code, `try {} ${code}`, `class Sample {\n${code}\n}`, `sample = {\n${code}\n}`],
  tests: {
    types: ["call_expression"],
    isTest: isScriptTest,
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
  assertions: { calleeField: "function", emptyBlock: "" },
};
