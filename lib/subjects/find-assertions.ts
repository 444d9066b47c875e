import {
  ASSERTING_CALL,
  MAY_ASSERT,
  READS_MARKUP,
  READS_PLACE,
  READS_TEXT,
  STANDARD_CALL,
  TAKES_CODE,
} from "./assertion-words";
import { descendants, type SyntaxNode } from "./syntax-tree";

export interface Assertion {
  /** The whole statement. */
  node: SyntaxNode;
  /** It checks text, not only a place, a status, a selector or a number. */
  isContent: boolean;
  /** The team's own call, when nothing shows what it checks. */
  unknownCall?: string;
}

const CALLS = ["call", "call_expression"];
const SERIES =
  /^(program|module|body_statement|block_body|block|then|else|do|begin|statement_block|statement_list)$/;
const BODIES = ["do_block", "block", "statement_block"];
const STRINGS = [
  "string",
  "regex",
  "template_string",
  "heredoc_beginning",
  "interpreted_string_literal",
  "raw_string_literal",
];
const GO_FAILURE = /^t\.(Error|Fatal|Fail)/;

/** `assert_text` for `page.assert_text`; the package is kept for `assert.Equal` and `t.Errorf`. */
function nameOf(node: SyntaxNode): string {
  if (node.type === "assert_statement") return "assert";
  if (node.type === "identifier") return node.text;
  const callee = (node.childForFieldName("method") ?? node.childForFieldName("function"))?.text ?? "";
  return /^(assert|require|t)\.\w+$/.test(callee) ? callee : (/[\w$?!]+$/.exec(callee)?.[0] ?? "");
}

function statementOf(call: SyntaxNode): SyntaxNode {
  let node = call;
  while (node.parent && !SERIES.test(node.parent.type)) {
    // The body of `it("...", () => expect(...))` stands in no series.
    if (node.parent.type === "arrow_function" && /^(it|test)\b/.test(node.parent.parent?.parent?.text ?? ""))
      break;
    node = node.parent;
  }
  return node;
}

/** In Go the check is the `if` round the failure. */
function guardOf(statement: SyntaxNode): SyntaxNode {
  const block = statement.parent?.type === "statement_list" ? statement.parent.parent : statement.parent;
  return block?.parent?.type === "if_statement" ? statementOf(block.parent) : statement;
}

function bodyOf(statement: SyntaxNode): SyntaxNode | undefined {
  return descendants(statement, BODIES)[0];
}

/** `x["key"]`, an empty string and a failure's message are not expected text. */
function isExpectedText(literal: SyntaxNode, name: string): boolean {
  const { parent } = literal;
  if (/element_reference|subscript|index_expression/.test(parent?.type ?? "")) return false;
  if (parent?.type === "assert_statement") return false;
  const isMessage =
    /^(assert|refute|assert_not)$/.test(name) && parent?.parent && nameOf(parent.parent) === name;
  return !isMessage && /[\p{L}\p{N}]/u.test(literal.text);
}

function checksContent(statement: SyntaxNode, call: SyntaxNode, name: string): boolean {
  // A block, as in `assert_difference do`, holds steps and assertions of their own.
  const isWrapper = call.childForFieldName("block") !== null || GO_FAILURE.test(name);
  const end = (isWrapper && bodyOf(statement)?.startIndex) || statement.endIndex;
  const text = statement.text.slice(0, end - statement.startIndex);
  const literals = descendants(statement, STRINGS).filter(({ startIndex }) => startIndex < end);
  const code = literals.reduce((rest, literal) => rest.replace(literal.text, '""'), text);
  if (READS_TEXT.test(code)) return true;
  if (READS_PLACE.test(code) || TAKES_CODE.test(name)) return false;
  if (/\bcy\b/.test(code)) return /contain|have\.(text|value)/.test(text);
  if (READS_MARKUP.test(code)) {
    return (
      /^assert_(select|dom)[ (]+"",\s*(?!\d|true|false|\w+:|\{)\S/.test(code) || /:contains\(/.test(text)
    );
  }
  return /^expect\(page\)/.test(code) || literals.some((literal) => isExpectedText(literal, name));
}

/** The statements under `root` that check something. `helpers` names the team's own content assertions. */
export function findAssertions(root: SyntaxNode, helpers: readonly string[]): Assertion[] {
  const found = new Map<number, Assertion>();
  for (const call of descendants(root, [...CALLS, "assert_statement", "identifier"])) {
    // Ruby calls a method by its bare name.
    if (call.type === "identifier" && !SERIES.test(call.parent?.type ?? "")) continue;
    const name = nameOf(call);
    const isHelper = helpers.includes(name);
    const isFinder = name === "contains" && call.text.startsWith("cy.");
    const isAsserting = ASSERTING_CALL.test(name) && !(name === "should" && call.childForFieldName("block"));
    if (!isHelper && !isFinder && !isAsserting && !MAY_ASSERT.test(name)) continue;

    const statement = statementOf(call);
    if (isFinder && /\.(click|type|check|select)\(/.test(statement.text)) continue;
    const node = GO_FAILURE.test(name) ? guardOf(statement) : statement;
    const isContent =
      isHelper ||
      isFinder ||
      found.get(node.id)?.isContent ||
      (isAsserting && checksContent(node, call, name));
    const unknownCall = isContent || STANDARD_CALL.test(name) ? undefined : name;
    found.set(node.id, { node, isContent, unknownCall });
  }
  return [...found.values()];
}
