import {
  ASSERTING_CALL,
  MAY_ASSERT,
  READS_MARKUP,
  READS_PLACE,
  READS_TEXT,
  STANDARD_CALL,
  TAKES_CODE,
} from "./assertion-words";
import type { AssertionWords, LanguageDefinition } from "./languages/language";
import { descendants, fieldText, type SyntaxNode } from "./syntax-node";

export interface Assertion {
  /** The whole statement, or one call of a chain. */
  node: SyntaxNode;
  /** For a call of a chain, what comes before it and is no part of it. */
  receiver?: SyntaxNode;
  text: string;
  /** It checks text, not only a place, a status, a selector or a number. */
  isContent: boolean;
  /** The team's own call, when nothing shows what it checks. */
  unknownCall?: string;
}

const GO_FAILURE = /^t\.(Error|Fatal|Fail)/;

/** `assert_text` for `page.assert_text`; the package is kept for `assert.Equal` and `t.Errorf`. */
function nameOf(node: SyntaxNode, language: LanguageDefinition): string {
  if (language.assertions.words) return language.assertions.words.nameOf(node);
  if (node.type === "assert_statement") return "assert";
  if (node.type === "identifier") return node.text;
  const callee = fieldText(node, language.assertions.calleeField);
  return /^(assert|require|t)\.\w+$/.test(callee) ? callee : (/[\w$?!]+$/.exec(callee)?.[0] ?? "");
}

function statementOf(call: SyntaxNode, language: LanguageDefinition): SyntaxNode {
  let node = call;
  while (node.parent && !language.nodeTypes.statementLists.includes(node.parent.type)) {
    // The body of `it("...", () => expect(...))` stands in no series.
    if (node.parent.type === "arrow_function" && /^(it|test)\b/.test(node.parent.parent?.parent?.text ?? ""))
      break;
    node = node.parent;
  }
  return node;
}

/** In Go the check is the `if` round the failure. */
function guardOf(statement: SyntaxNode, language: LanguageDefinition): SyntaxNode {
  const block = statement.parent?.type === "statement_list" ? statement.parent.parent : statement.parent;
  return block?.parent?.type === "if_statement" ? statementOf(block.parent, language) : statement;
}

/** `x["key"]`, an empty string and a failure's message are not expected text. */
function isExpectedText(literal: SyntaxNode, name: string, language: LanguageDefinition): boolean {
  const { parent } = literal;
  if (/element_reference|subscript|index_expression/.test(parent?.type ?? "")) return false;
  if (parent?.parent?.type === "bracketed_argument_list") return false;
  if (parent?.type === "assert_statement") return false;
  const isMessage =
    /^(assert|refute|assert_not)$/.test(name) && parent?.parent && nameOf(parent.parent, language) === name;
  return !isMessage && /[\p{L}\p{N}]/u.test(literal.text);
}

/** By its place among the call's arguments. Those of a Rust macro are only tokens, so commas are counted. */
function isMessage(literal: SyntaxNode, call: SyntaxNode, name: string, words: AssertionWords): boolean {
  const list = call.lastNamedChild;
  if (!list || literal.startIndex < list.startIndex || literal.endIndex > list.endIndex) return false;
  const commas = list.children.filter((child) => child?.type === ",");
  const place = commas.filter((comma) => comma && comma.startIndex < literal.startIndex).length;
  const edges = [list.startIndex, ...commas.map((comma) => comma?.startIndex ?? 0), list.endIndex - 1];
  const { text, startIndex } = list;
  const given = edges
    .slice(1)
    .map((end, index) => text.slice((edges[index] ?? 0) + 1 - startIndex, end - startIndex).trim());
  return words.isMessage(name, place, given);
}

function checksContent(
  { node: statement, receiver }: Pick<Assertion, "node" | "receiver">,
  call: SyntaxNode,
  name: string,
  language: LanguageDefinition,
): boolean {
  const { blocks, strings } = language.nodeTypes;
  // A block, as in `assert_difference do`, holds steps and assertions of their own.
  const isWrapper = call.childForFieldName("block") !== null || GO_FAILURE.test(name);
  const end = (isWrapper && descendants(statement, blocks)[0]?.startIndex) || statement.endIndex;
  const start = receiver?.endIndex ?? statement.startIndex;
  const text = statement.text.slice(start - statement.startIndex, end - statement.startIndex);
  const literals = descendants(statement, strings).filter(
    ({ startIndex }) => start <= startIndex && startIndex < end,
  );
  const code = literals.reduce((rest, literal) => rest.replace(literal.text, '""'), text);
  const { words } = language.assertions;
  if (words?.takesNoText.test(name)) return false;
  if (READS_TEXT.test(code) || words?.readsText.test(code)) return true;
  if (READS_PLACE.test(code) || TAKES_CODE.test(name)) return false;
  if (/\bcy\b/.test(code)) return /contain|have\.(text|value)/.test(text);
  if (READS_MARKUP.test(code)) {
    return (
      /^assert_(select|dom)[ (]+"",\s*(?!\d|true|false|\w+:|\{)\S/.test(code) || /:contains\(/.test(text)
    );
  }
  const isExpected = (literal: SyntaxNode): boolean =>
    isExpectedText(literal, name, language) && !(words && isMessage(literal, call, name, words));
  return /^expect\(page\)/.test(code) || literals.some(isExpected);
}

/** The statements under `root` that check something. `helpers` names the team's own content assertions. */
export function findAssertions(
  root: SyntaxNode,
  language: LanguageDefinition,
  helpers: readonly string[],
): Assertion[] {
  const { words } = language.assertions;
  const { asserting = ASSERTING_CALL, standard = STANDARD_CALL } = words ?? {};
  const found = new Map<number, Assertion>();
  for (const call of descendants(root, language.nodeTypes.calls)) {
    // A bare name is a call only when it is a whole statement.
    if (call.type === "identifier" && !language.nodeTypes.statementLists.includes(call.parent?.type ?? ""))
      continue;
    const name = nameOf(call, language);
    const isHelper = helpers.includes(name);
    const isFinder = name === "contains" && call.text.startsWith("cy.");
    const isAsserting = asserting.test(name) && !(name === "should" && call.childForFieldName("block"));
    if (!isHelper && !isFinder && !isAsserting && !MAY_ASSERT.test(name)) continue;

    const statement = statementOf(call, language);
    if (isFinder && /\.(click|type|check|select)\(/.test(statement.text)) continue;
    const receiver = words?.receiverOfLink?.(call);
    const whole = GO_FAILURE.test(name) ? guardOf(statement, language) : statement;
    const node = receiver ? call : whole;
    const isContent =
      isHelper ||
      isFinder ||
      found.get(node.id)?.isContent ||
      (isAsserting && checksContent({ node, receiver }, call, name, language));
    const unknownCall = isContent || standard.test(name) ? undefined : name;
    const text = node.text.slice(receiver ? receiver.endIndex - node.startIndex : 0).trim();
    found.set(node.id, { node, receiver, text, isContent, unknownCall });
  }
  return [...found.values()];
}
