import { descendants, fieldText, type SyntaxNode } from "../syntax-node";

const TEST_CALLS = ["it", "fit", "test", "specify", "Deno.test", "QUnit.test"];

/** What may follow the name: `.only`, `.each(rows)`; not `.describe`, `.step` or `.beforeEach`. */
const MODIFIERS =
  /^(?:\s*\.(?:only|skip|ignore|fixme|fail|fails|failing|concurrent|sequential|serial))*(?:\s*\.(?:each|for|if|skipIf|runIf)\b[\s\S]*)?$/;

/** Their default export declares a test. */
const RUNNERS = /^["'](?:ava|tape|node:test|@playwright\/test)["']$/;

function namesTest(callee: string, names: Iterable<string>): boolean {
  return [...TEST_CALLS, ...names].some(
    (name) => callee.startsWith(name) && MODIFIERS.test(callee.slice(name.length)),
  );
}

export function isScriptTest(node: SyntaxNode, names: ReadonlySet<string>): boolean {
  const callee = fieldText(node, "function");
  if (!namesTest(callee, names)) return false;
  const [first, ...afterTitle] = node.childForFieldName("arguments")?.namedChildren ?? [];
  // Deno also takes a named function, or one object with a name and a function.
  if (callee.startsWith("Deno.") && /^(function_expression|object)$/.test(first?.type ?? "")) return true;
  return afterTitle.some((argument) => argument !== null && /function|call_expression/.test(argument.type));
}

/** `test.skip`, `base.extend({...})`, `mergeTests(a, b)` or `isCI ? it : it.skip`. */
function declaresTests(value: SyntaxNode | null, names: readonly string[]): boolean {
  if (!value) return false;
  if (/^(parenthesized|as|satisfies)_expression$/.test(value.type))
    return declaresTests(value.firstNamedChild, names);
  if (value.type === "ternary_expression")
    return ["consequence", "alternative"].some((side) => declaresTests(value.childForFieldName(side), names));
  if (value.type === "call_expression") {
    const callee = value.childForFieldName("function");
    if (callee?.text === "mergeTests") return true;
    if (callee && fieldText(callee, "property") === "extend")
      return declaresTests(callee.childForFieldName("object"), names);
  }
  return /^(identifier|member_expression|call_expression)$/.test(value.type) && namesTest(value.text, names);
}

function aliasOf(node: SyntaxNode, names: readonly string[]): string {
  if (node.type === "import_specifier")
    return namesTest(fieldText(node, "name"), names) ? fieldText(node, "alias") : "";
  if (node.type === "pair_pattern")
    return namesTest(fieldText(node, "key"), names) ? fieldText(node, "value") : "";
  if (node.type === "variable_declarator")
    return declaresTests(node.childForFieldName("value"), names) ? fieldText(node, "name") : "";
  const imported = node.firstNamedChild?.firstNamedChild;
  return imported?.type === "identifier" && RUNNERS.test(fieldText(node, "source")) ? imported.text : "";
}

/** In the order of the file, so that one alias can be made from another. */
export function scriptTestAliases(root: SyntaxNode, given: readonly string[]): string[] {
  const names = [...given];
  const types = ["import_statement", "import_specifier", "pair_pattern", "variable_declarator"];
  for (const node of descendants(root, types)) {
    const alias = aliasOf(node, names);
    if (alias && !names.includes(alias)) names.push(alias);
  }
  return names;
}
