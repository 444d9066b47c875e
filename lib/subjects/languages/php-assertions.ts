import { descendants, fieldText, lastNameIn, type SyntaxNode } from "../syntax-node";
import type { AssertionWords } from "./language";

function receiverOfLink(call: SyntaxNode): SyntaxNode | undefined {
  const receiver = call.childForFieldName("object");
  const isChained =
    receiver?.type.endsWith("call_expression") || call.parent?.type === "member_call_expression";
  return (isChained && fieldText(call, "name").startsWith("assert") && receiver) || undefined;
}

/** PHPUnit, Pest, Laravel, Dusk and Symfony. */
export const phpAssertions: AssertionWords = {
  nameOf: (call) => lastNameIn(fieldText(call, "name") || fieldText(call, "function")) ?? "",
  asserting: /^(assert|expect)($|[A-Z])/,
  standard:
    /^(assert|expect)$|^expect(Exception|NotTo)|^assert(Not)?(Equals|Same|True|False|Null|Empty|Count|InstanceOf|Is[A-Z]|Array|Contains|String|Greater|Less|File|Directory|Matches|That|Ok|Status|Successful|Created|NoContent|Found|Forbidden|Unauthorized|Redirect|Response|Path|Url|Route|View|Database|Session|Authenticated|Guest)/,
  takesNoText:
    /^expectException(Code)?$|^assert(Not)?(InstanceOf|File|Directory|Array(Not)?HasKey|Path|Url|Route|View|Database|Session)/,
  readsText:
    /\bassert(Dont)?See|\bassert(Any)?SelectorText|\bassert(Page)?Title|->(getContent|getText|text)\(/,
  isMessage: (name, place) =>
    place >= (/^assert(Not)?(True|False|Null|Empty|Is[A-Z]\w*)$/.test(name) ? 1 : 2),
  receiverOfLink,
  isRemovable: (statement) =>
    statement.type === "expression_statement" && statement.firstNamedChild?.type !== "assignment_expression",
};

/** A chain that has lost all its links leaves `$response;`. */
export function dropBareVariable(root: SyntaxNode, code: string): string | undefined {
  const bare = descendants(root, ["expression_statement"]).find(
    (statement) => statement.firstNamedChild?.type === "variable_name",
  );
  return bare && code.slice(0, bare.startIndex).trimEnd() + code.slice(bare.endIndex);
}
