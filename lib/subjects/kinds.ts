import { isHunk } from "./hunks/cut-hunks";
import { change } from "./kinds/change";
import { comment } from "./kinds/comment";
import { file } from "./kinds/file";
import { functionKind } from "./kinds/function";
import { hunk } from "./kinds/hunk";
import type { ChangeKind, CodeKind } from "./kinds/kind";
import { message } from "./kinds/message";
import { node } from "./kinds/node";
import { test } from "./kinds/test";
import type { State } from "./state";
import type { StateField } from "./state-fields";

/** The subjects that are found in one file. */
const CODE_SUBJECT_KINDS = ["file", "test", "comment", "function", "node"] as const;
/** The subjects that are made from a commit or a PR. */
const CHANGE_SUBJECT_KINDS = ["change", "hunk", "message"] as const;
export const SUBJECT_KINDS = [...CODE_SUBJECT_KINDS, ...CHANGE_SUBJECT_KINDS] as const;

export type CodeSubjectKind = (typeof CODE_SUBJECT_KINDS)[number];
export type ChangeSubjectKind = (typeof CHANGE_SUBJECT_KINDS)[number];
export type SubjectKind = (typeof SUBJECT_KINDS)[number];

/** The browser and the command's help import this, so no kind may import Node, Zod or a parser. */
export const KINDS: Record<CodeSubjectKind, CodeKind> & Record<ChangeSubjectKind, ChangeKind> = {
  file,
  test,
  comment,
  function: functionKind,
  node,
  change,
  hunk,
  message,
};

export function isCodeKind(kind: SubjectKind): kind is CodeSubjectKind {
  return KINDS[kind].foundIn === "file";
}

/** What subjects of a kind are cut from: a change as a whole, each of its commits, or each file. */
export function cutPer(kind: SubjectKind): ChangeKind["per"] {
  return isCodeKind(kind) ? "file" : KINDS[kind].per;
}

const TELLTALES = SUBJECT_KINDS.flatMap((kind) => KINDS[kind].telltale ?? []);

/** The kinds that a state may be of. Neither a case nor a log line names its own, and a test looks just like a file. */
export function possibleKindsOf(state: State): SubjectKind[] {
  return SUBJECT_KINDS.filter((kind) =>
    TELLTALES.every((field) => field in state === KINDS[kind].fields.includes(field)),
  );
}

/** The kind that one of a state's fields gives away, if any does. */
export function evidentKindOf(state: State): SubjectKind | undefined {
  if (isHunk(state)) return "hunk";
  const telltale = TELLTALES.findLast((field) => field in state);
  return SUBJECT_KINDS.find((kind) => telltale !== undefined && KINDS[kind].telltale === telltale);
}

/** The field that holds the bulk of a state. */
export function bodyFieldOf(state: State): StateField {
  return KINDS[evidentKindOf(state) ?? "file"].body;
}

/** The field that its author wrote. */
export function editedFieldOf(state: State): StateField {
  return KINDS[evidentKindOf(state) ?? "file"].ownText;
}
