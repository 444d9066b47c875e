import {
  assignedName,
  declaredName,
  fieldText,
  isAmong,
  lastNameIn,
  type SyntaxNode,
  siblingsBefore,
} from "../syntax-node";
import type { LanguageDefinition } from "./language";
import { placesIf } from "./places-if";
import { rustAssertions } from "./rust-assertions";

const COMMENTS = ["line_comment", "block_comment"];

/** `#[test]`, `#[tokio::test]`, `#[rstest]`, `#[test_case(1)]`; not `#[cfg(test)]`. */
function isRustTest(node: SyntaxNode, names: ReadonlySet<string>): boolean {
  return siblingsBefore(node, ["attribute_item", ...COMMENTS])
    .filter(({ type }) => type === "attribute_item")
    .map((item) => item.firstNamedChild?.firstNamedChild?.text ?? "")
    .some(
      (name) =>
        /(^|::)((\w+_)?test|rstest|proptest|quickcheck|test_case)$/.test(name) || isAmong(names, name),
    );
}

export const rust: LanguageDefinition = {
  name: "Rust",
  extensions: ["rs"],
  grammar: "rust",
  isGuessedForPastes: false,
  nodeTypes: {
    comments: COMMENTS,
    containers: ["source_file", "arguments"],
    statementLists: ["source_file", "block"],
    calls: ["call_expression", "macro_invocation"],
    blocks: ["block"],
    strings: ["string_literal", "raw_string_literal"],
    wrappers: [],
    decorators: ["attribute_item"],
  },
  functions: {
    types: ["function_item", "let_declaration"],
    nameOf: (node) => declaredName(node) ?? assignedName(node, ["closure_expression"]),
  },
  definitions: {
    others: { types: ["macro_definition"], nameOf: (node) => fieldText(node, "name") },
    grep: "(fn|macro_rules!) +(r#)?[[:alnum:]_]+|let +(mut +)?[[:alnum:]_]+ *= *(async +)?(move *)?\\|",
  },
  selectors: {
    // Rust has no clause for errors: these are what stand in its place.
    catch: {
      types: ["match_arm", "if_expression"],
      only: (node) =>
        /^(let )?Err\(/.test(fieldText(node, node.type === "match_arm" ? "pattern" : "condition")),
    },
    throw: {
      types: ["macro_invocation", "call_expression"],
      only: (node) => /^(panic|bail|Err)$/.test(lastNameIn(node.firstNamedChild?.text ?? "") ?? ""),
    },
    call: { types: ["call_expression", "macro_invocation"] },
    class: { types: ["struct_item", "enum_item", "trait_item"] },
    if: { types: ["if_expression"], only: (node) => node.parent?.type !== "else_clause" },
    loop: { types: ["for_expression", "while_expression", "loop_expression"] },
    import: { types: ["use_declaration"] },
    string: { types: ["string_literal", "raw_string_literal"] },
  },
  patterns: {
    expando: "µ",
    placesFor: (pattern) => [
      ["", ""],
      ["", ";"],
      ["const SAMPLE: () = ", ";"],
      ["type Sample = ", ";"],
      ...placesIf(pattern.includes("=>"), ["match sample { ", " }"]),
    ],
  },
  filesAround: (code) => [code, `fn sample() {\n${code}\n}`, `fn sample() {\nmatch sample {\n${code}\n}\n}`],
  tests: {
    types: ["function_item"],
    isTest: isRustTest,
    around: (body) => `#[test]\nfn it_works() {\n${body}\n}`,
    globs: { page: [], request: [], any: ["**/tests/**/*.rs"] },
  },
  assertions: { calleeField: "function", words: rustAssertions, asideStart: /#\[|\/\//, emptyBlock: "" },
};
