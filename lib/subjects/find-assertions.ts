import {
  ASSERTING_CALL,
  MAY_ASSERT,
  READS_MARKUP,
  READS_PLACE,
  READS_TEXT,
  STANDARD_CALL,
  TAKES_CODE,
} from "./assertion-words";
import type { LanguageDefinition } from "./languages/language";
import { descendants, fieldText, type SyntaxNode } from "./syntax-node";

export interface Assertion {
  /** The whole statement. */
  node: SyntaxNode;
  /** It checks text, not only a place, a status, a selector or a number. */
  isContent: boolean;
  /** The team's own call, when nothing shows what it checks. */
  unknownCall?: string;
}

const GO_FAILURE = /^t\.(Error|Fatal|Fail)/;

/** `assert_text` for `page.assert_text`; the package is kept for `assert.Equal` and `t.Errorf`. */
function nameOf(node: SyntaxNode, language: LanguageDefinition): string {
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
  if (parent?.type === "assert_statement") return false;
  const isMessage =
    /^(assert|refute|assert_not)$/.test(name) && parent?.parent && nameOf(parent.parent, language) === name;
  return !isMessage && /[\p{L}\p{N}]/u.test(literal.text);
}

function checksContent(
  statement: SyntaxNode,
  call: SyntaxNode,
  name: string,
  language: LanguageDefinition,
): boolean {
  const { blocks, strings } = language.nodeTypes;
  // A block, as in `assert_difference do`, holds steps and assertions of their own.
  const isWrapper = call.childForFieldName("block") !== null || GO_FAILURE.test(name);
  const end = (isWrapper && descendants(statement, blocks)[0]?.startIndex) || statement.endIndex;
  const text = statement.text.slice(0, end - statement.startIndex);
  const literals = descendants(statement, strings).filter(({ startIndex }) => startIndex < end);
  const code = literals.reduce((rest, literal) => rest.replace(literal.text, '""'), text);
  if (READS_TEXT.test(code)) return true;
  if (READS_PLACE.test(code) || TAKES_CODE.test(name)) return false;
  if (/\bcy\b/.test(code)) return /contain|have\.(text|value)/.test(text);
  if (READS_MARKUP.test(code)) {
    return (
      /^assert_(select|dom)[ (]+"",\s*(?!\d|true|false|\w+:|\{)\S/.test(code) || /:contains\(/.test(text)
    );
  }
  return /^expect\(page\)/.test(code) || literals.some((literal) => isExpectedText(literal, name, language));
}

/** The statements under `root` that check something. `helpers` names the team's own content assertions. */
export function findAssertions(
  root: SyntaxNode,
  language: LanguageDefinition,
  helpers: readonly string[],
): Assertion[] {
  const found = new Map<number, Assertion>();
  for (const call of descendants(root, language.nodeTypes.calls)) {
    // A bare name is a call only when it is a whole statement.
    if (call.type === "identifier" && !language.nodeTypes.statementLists.includes(call.parent?.type ?? ""))
      continue;
    const name = nameOf(call, language);
    const isHelper = helpers.includes(name);
    const isFinder = name === "contains" && call.text.startsWith("cy.");
    const isAsserting = ASSERTING_CALL.test(name) && !(name === "should" && call.childForFieldName("block"));
    if (!isHelper && !isFinder && !isAsserting && !MAY_ASSERT.test(name)) continue;

    const statement = statementOf(call, language);
    if (isFinder && /\.(click|type|check|select)\(/.test(statement.text)) continue;
    const node = GO_FAILURE.test(name) ? guardOf(statement, language) : statement;
    const isContent =
      isHelper ||
      isFinder ||
      found.get(node.id)?.isContent ||
      (isAsserting && checksContent(node, call, name, language));
    const unknownCall = isContent || STANDARD_CALL.test(name) ? undefined : name;
    found.set(node.id, { node, isContent, unknownCall });
  }
  return [...found.values()];
}
