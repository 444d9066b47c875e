import * as z from "zod";
import { RubricError } from "@/lib/base/errors";
import { patchAdding, pathsInPatch } from "@/lib/base/git/patch";
import { extractSubjects } from "./extract-subjects";
import { type ChangeSubjectKind, isCodeKind, KINDS } from "./kinds";
import { LANGUAGES } from "./languages";
import { normalizeSource } from "./normalize-source";
import { narrowed, type Selection } from "./selection";
import type { State } from "./state";

export const pasteSchema = z.object({
  text: z.string(),
  /** The file's path, or a change's title. */
  name: z.string().trim().optional(),
});
export type Paste = z.infer<typeof pasteSchema>;

const GUESSES = Object.values(LANGUAGES)
  .filter(({ isGuessedForPastes }) => isGuessedForPastes)
  .map(({ extensions }) => `pasted.${extensions[0]}`);

/** A patch is read as one. Any other text is a message, or lines that were added. */
function pastedChange(selection: Selection<ChangeSubjectKind>, name: string, text: string): State[] {
  const { per, subjectsOf } = KINDS[selection.subject];
  const isPatch = /^@@ /m.test(text);
  const patch = per === "file" && !isPatch ? patchAdding(name, text) : text;
  const paths = per === "commit" ? [] : pathsInPatch(patch);
  return subjectsOf({ title: name, message: text, paths, patch }).map(({ state: { path, ...state } }) =>
    per === "file" && (path || name) ? { path: path || name, ...state } : state,
  );
}

/** Pasted text, cut as a file would be, whatever `when` says. With no path, each language is tried and the state has none. */
export async function pastedStates(selection: Selection, { text, name = "" }: Paste): Promise<State[]> {
  const source = normalizeSource(text);
  if (source.trim() === "")
    throw new RubricError("input", "There is nothing to score. Paste some code first.");
  const { subject } = selection;
  if (!isCodeKind(subject)) return pastedChange(narrowed(selection, subject), name, source);
  for (const path of name ? [name] : GUESSES) {
    const { subjects } = await extractSubjects({ ...selection, subject, when: undefined }, path, source);
    const states = subjects.map(({ state }) => state);
    if (states.length > 0) return name ? states : states.map(({ path: _guess, ...state }) => state);
  }
  const { missingFromPaste } = KINDS[subject];
  if (missingFromPaste) throw new RubricError("input", missingFromPaste);
  return [{ ...(name && { path: name }), code: source.trim() }];
}
