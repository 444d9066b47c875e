import { fieldText, type SyntaxNode } from "../syntax-node";
import type { AssertionWords } from "./language";

/** A `catch` does not compile once nothing in its `try` can throw what it names. */
function isRemovable(statement: SyntaxNode): boolean {
  for (let outer = statement.parent; outer; outer = outer.parent)
    if (outer.type === "try_statement") return false;
  return statement.type === "expression_statement" || statement.type === "assert_statement";
}

const isText = (argument = ""): boolean => /^(\(\) -> |String\.format\()?"/.test(argument);

/** JUnit 4 puts a message first; JUnit 5 and TestNG put it last. */
function isMessage(name: string, place: number, given: readonly string[]): boolean {
  if (name === "assertWithMessage") return true;
  if (/^assert(True|False|(Not)?Null)$/.test(name)) return given.length > 1 && isText(given[place]);
  return /(Equals|Same|That)$/.test(name) && given.length === 3 && place === (isText(given[2]) ? 2 : 0);
}

/** JUnit, TestNG, AssertJ, Hamcrest, Truth, MockMvc and Selenide. */
export const javaAssertions: AssertionWords = {
  nameOf: (call) => (call.type === "assert_statement" ? "assert" : fieldText(call, "name")),
  asserting: /^(assert|should)($|[A-Z])|^andExpect/,
  standard:
    /^assert(That\w*|WithMessage|True|False|(Not)?(Null|Same|Equals)|(Array|Iterable)Equals|Throws\w*|DoesNotThrow|InstanceOf|All|Timeout\w*)?$|^andExpect|^should(Not)?(Be|Have)?$/,
  takesNoText: /^assert(Throws\w*|DoesNotThrow|All|Timeout\w*)$/,
  readsText: /\b(getText|getTitle|getContentAsString|content|text|exactText|hasText|containsText)\(/,
  isMessage,
  receiverOfLink: (call) =>
    (fieldText(call, "name").startsWith("andExpect") && call.childForFieldName("object")) || undefined,
  isRemovable,
};
