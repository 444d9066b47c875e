/*
 * "The same subject" is three questions, from the strictest down:
 *
 *   caseIdOf      Would the judge be asked the very same thing?  Every field.
 *   subjectKeyOf  Is it the same work, seen again?               Its place and content: a change may be retitled.
 *   contentOf     Is it the same text, wherever it stands?       Its content alone: code may move.
 *
 * Labels and evidence store ids, and disputes and audits store keys, so neither may ever change for
 * a state that can be made today. Fields count by their role in `state-fields.ts`; context never does.
 */
import { canonicalJson, hashOf } from "@/lib/base/files/hash";
import type { StateAlone } from "./context";
import { CONTENT_FIELDS, fieldsWithRole, type StateField } from "./state-fields";

export function caseIdOf(state: StateAlone): string {
  return hashOf(state, 12);
}

/** What equal case ids stand for, without the hash. */
export function isSameState(a: StateAlone, b: StateAlone): boolean {
  return canonicalJson(a) === canonicalJson(b);
}

/** Stored keys hold these by position, present or not. Any other field is added by name, and only when present. */
const POSITIONAL_FIELDS: StateField[] = ["path", "comment", "code", "diff"];
const NAMED_FIELDS = fieldsWithRole("place", "content")
  .filter((field) => !POSITIONAL_FIELDS.includes(field))
  .sort();

export function subjectKeyOf(state: StateAlone): string {
  const named = NAMED_FIELDS.filter((field) => field in state).map((field) => [field, state[field]]);
  return hashOf([...POSITIONAL_FIELDS.map((field) => state[field]), ...named]);
}

/** One entry for each content field. It is never stored. */
export function contentOf(state: StateAlone): (string | undefined)[] {
  return CONTENT_FIELDS.map((field) => state[field]);
}
