import { fieldText, lastNameIn } from "../syntax-node";
import type { AssertionWords } from "./language";

/** The standard macros and insta's. `.expect("...")` only unwraps, and its text is a message. */
export const rustAssertions: AssertionWords = {
  nameOf: (call) =>
    lastNameIn(fieldText(call, call.type === "macro_invocation" ? "macro" : "function")) ?? "",
  asserting: /^(debug_)?assert($|_)/,
  standard: /^(debug_)?assert(_eq|_ne|_matches|_ok|_err|_status\w*)?$/,
  takesNoText: /^assert_(ok|err)$/,
  readsText: /_snapshot!|\.assert_text\w*\(/,
  isMessage: (name, place) => /assert(_eq|_ne)?$/.test(name) && place >= (name.endsWith("assert") ? 1 : 2),
  // A `match` or an `if` around it may give the test its value.
  isRemovable: (statement) =>
    statement.type === "macro_invocation" ||
    (statement.type === "expression_statement" &&
      /^(macro_invocation|call_expression|await_expression)$/.test(statement.firstNamedChild?.type ?? "")),
};
