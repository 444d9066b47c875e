import { fieldText, type SyntaxNode } from "../syntax-node";
import type { AssertionWords } from "./language";

/** `Assert.Equal` keeps its class, and loses any type argument. */
function nameOf(call: SyntaxNode): string {
  const callee = call.childForFieldName("function");
  if (!callee) return "";
  const name = (fieldText(callee, "name") || callee.text).replace(/<.*/s, "");
  return fieldText(callee, "expression").endsWith("Assert") ? `Assert.${name}` : name;
}

/** xUnit, NUnit, MSTest, FluentAssertions, Shouldly and Playwright. */
export const csharpAssertions: AssertionWords = {
  nameOf,
  asserting: /^(Assert|Should|Expect|Verify)($|[A-Z.])/,
  standard: /^Assert\.|^(Should|Expect|Verify)$|^Should(Not)?(Be|Contain|Throw|Have|Start|End|Match)/,
  takesNoText: /Throw|^Assert\.(Fail|Pass|Ignore|Inconclusive|Multiple|All|Collection)/,
  readsText:
    /\.(Text|InnerText|TextContent|Content)\b|\bTo(Have|Contain)(Text|Title|Value)Async\b|ReadAsStringAsync/,
  isMessage: (name, place) =>
    place >= (/^Assert\.(Is)?(True|False|Null|NotNull)$/.test(name) ? 1 : 2) && name.startsWith("Assert."),
  isRemovable: (statement) => statement.type === "expression_statement",
};
