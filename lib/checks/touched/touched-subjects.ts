import type { Globs } from "@/lib/rubrics/applies";
import { isCodeKind } from "@/lib/subjects/kinds";
import { narrowed, type Selection } from "@/lib/subjects/selection";
import type { Scope } from "../scope";
import type { Touched } from "./touched";
import { touchedChange } from "./touched-change";
import { touchedCode } from "./touched-code";

/** What the author of a scope wrote, in the files that the globs match. */
export function touchedSubjects(
  repo: string,
  scope: Scope,
  selection: Selection,
  globs: Globs,
): Promise<Touched> {
  const { subject } = selection;
  return isCodeKind(subject)
    ? touchedCode(scope, narrowed(selection, subject), globs)
    : touchedChange({ repo, scope, selection: narrowed(selection, subject), globs });
}
